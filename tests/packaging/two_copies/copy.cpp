// Compiled once against each copy of decant, with REPORT as a name for its function.
#include <decant.hpp>
#include <string>
#include <vector>

std::string REPORT() {
  const std::vector<float> row{1, 3, 2};
  const decant::Token token = decant::sample(row, decant::Sampled{.seed = 1, .top_p = 0.5F}, 0);
  return std::to_string(token) + " " + std::string(decant::to_string(decant::Isa::scalar));
}
