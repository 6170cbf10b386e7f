// Runs with DECANT_ISA=quantum, and without exceptions: the calls that return a status go on, and `sample` aborts.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "decant/decant.hpp"

int main() {
  const std::vector<float> row{1, 2};
  const auto error = decant::validate(row, {}, 0);
  if (!error || error->code() != decant::ErrorCode::unsupported) return 1;
  if (decant::try_sample(row, {}, 0).status != decant::Status::invalid_argument) return 1;
  if (decant::Host({.isa = decant::Isa::scalar}).isa() != decant::Isa::scalar) return 1;

  // CTest counts any signal as a failure.
  std::signal(SIGABRT, [](int /*signal*/) { std::_Exit(0); });
  decant::sample(row, {}, 0);
  return 1;
}
