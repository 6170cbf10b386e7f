#include <benchmark/benchmark.h>

#include <string>

#include "decant/host/host.hpp"
#include "harness.hpp"

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  benchmark::AddCustomContext("isa", std::string(to_string(decant::Host().isa())));
  benchmark::AddCustomContext("compiler", __VERSION__);
  bench::add_sampling();
  bench::add_requests();
  bench::add_cliffs();
  bench::add_threads();
  bench::add_beam();
  bench::add_speculation();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
