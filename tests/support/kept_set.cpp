#include "support/kept_set.hpp"

#include <algorithm>
#include <cmath>

#include "decant/engine/sample.hpp"
#include "support/sampling.hpp"

namespace test {

bool KeptSet::has(const std::vector<double>& expected) const {
  return std::equal(probabilities.begin(), probabilities.end(), expected.begin(), expected.end(),
                    [](double a, double b) { return std::fabs(a - b) <= 1e-6; });
}

KeptSet kept_set(const Row& row, const decant::Decoding& decoding, const std::vector<std::uint32_t>& mask) {
  const auto logits = placed(row);
  const auto options = placed<decant::RowOptions>({decant::RowOptions(decoding)});
  const auto positions = placed<std::uint64_t>({0});
  const auto placed_mask = placed(mask);
  Outputs outputs(1);
  auto distribution = Rig::allocate<float>(row.size());
  decant::sample(rig, {logits, options, positions, mask.empty() ? decant::Bitmask{} : decant::Bitmask{placed_mask, 1}},
                 {.tokens = outputs.tokens, .statuses = outputs.statuses, .distribution = distribution});

  KeptSet kept;
  decant::Token token = 0;
  for (const float logprob : fetched(distribution)) {
    if (logprob != -INFINITY) {
      kept.tokens.push_back(token);
      kept.probabilities.push_back(std::exp(double{logprob}));
    }
    ++token;
  }
  return kept;
}

}
