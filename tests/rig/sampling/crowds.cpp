// Cuts that fall among more tokens than a back end sorts, on rows made to defeat its histograms.
#include <bit>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstdint>
#include <vector>

#include "support/cases.hpp"
#include "support/sampling.hpp"

namespace {

using test::Step;

/// Most logits lie within a few floats of each other, and the rest ever farther off. Around 0 they are subnormal.
test::Row crowd(test::Cases& cases, std::size_t vocab) {
  const auto centre = std::bit_cast<std::uint32_t>(cases.among({0.0F, 1.0F, -3.5F, 0x1p-126F}));
  const std::size_t values = cases.among({std::size_t{1}, std::size_t{2}, std::size_t{9}, std::size_t{5000}});
  test::Row row(vocab);
  for (float& logit : row) {
    const std::size_t spread = cases.one_in(50) ? std::size_t{1} << cases.below(25) : values;
    logit = std::bit_cast<float>(centre + static_cast<std::uint32_t>(cases.below(spread)));
    if (cases.one_in(30)) logit = cases.one_in(2) ? -logit : -INFINITY;
  }
  return row;
}

}

TEST_CASE("a cut inside a crowd of nearly equal logits keeps the reference's tokens", "[large]") {
  for (int seed = 0; seed < test::scaled(100, 8); ++seed) {
    test::Cases cases(static_cast<std::uint64_t>(seed));
    const std::size_t vocab = 300 + cases.below(static_cast<std::size_t>(test::scaled(24000, 2000)));
    const test::Row row = crowd(cases, vocab);
    const Step top_k{.kind = Step::top_k, .k = static_cast<std::int64_t>(1 + cases.below(vocab))};
    const Step top_p{Step::top_p, 1 - cases.fraction()};
    const Step temperature{Step::temperature, cases.among({1.0F, 1e-6F, 50.0F})};
    const auto logits = test::placed(row);
    for (const std::vector<Step>& steps :
         {std::vector{top_k}, {temperature, top_p}, {top_k, top_p}, {temperature, top_p, {Step::count}, top_k}}) {
      CAPTURE(seed, steps.size());
      CHECK(test::reports(logits, steps)[0] == test::expected_report(row, steps));
    }
  }
}
