// Logits that are not finite, that tie, or that lie at the ends of their type's range.
#include <catch2/catch.hpp>
#include <cfloat>
#include <cmath>
#include <vector>

#include "support/audits.hpp"
#include "support/kept_set.hpp"
#include "support/sampling.hpp"

namespace {

using decant::Sampled;
using decant::Status;
using test::Outcome;
using Tokens = std::vector<decant::Token>;

/// Checks that each spelling of "take the best" picks this token.
template <class T>
void check_best(const std::vector<T>& row, decant::Token token) {
  const auto logits = test::placed(row);
  CHECK(test::outcomes(logits, decant::Greedy{})[0] == Outcome{token});
  CHECK(test::outcomes(logits, Sampled{.seed = 1, .temperature = 0})[0] == Outcome{token});
  CHECK(test::outcomes(logits, Sampled{.seed = 1, .top_k = 1})[0] == Outcome{token});
}

}

TEST_CASE("a row with NaN, +inf or no candidate fails without harming its batch mates", "[faults]") {
  const test::Stored stored({{1, 3, 2}, {1, NAN, 2}, {0, INFINITY, 1}, test::Row(3, -INFINITY), {5, 4, 3}});
  const std::vector<Outcome> expected{
      {1}, {0, Status::invalid_logit}, {0, Status::invalid_logit}, {0, Status::no_candidate}, {0}};
  CHECK(test::outcomes(stored.logits(), Sampled{.seed = 1, .temperature = 0}) == expected);
  CHECK(test::outcomes(stored.logits(), Sampled{.seed = 1, .top_k = 1}) == expected);
}

TEST_CASE("every kind of NaN is seen, in every type and every part of a row", "[faults]") {
  CHECK(test::audit_non_finite(777).faults() == "");
  if (!test::Rig::is_emulated()) CHECK(test::audit_non_finite(50257).faults() == "");
}

TEST_CASE("a masked NaN or +inf does not fail the row", "[faults]") {
  const test::KeptSet kept = test::kept_set({NAN, 1, INFINITY, 2}, Sampled{1}, {0b1010});
  CHECK(kept.tokens == Tokens{1, 3});
  CHECK(kept.has({0.268941, 0.731059}));
}

TEST_CASE("a small temperature does not overflow f16", "[faults]") {
  const test::Stored stored({{12, 11.5F, -4}, {11.5F, 12, -4}}, {decant::Element::f16});
  CHECK(test::outcomes(stored.logits(), Sampled{.seed = 1, .temperature = 1e-4F}) == std::vector<Outcome>{{0}, {1}});
}

TEST_CASE("a temperature whose reciprocal overflows takes the best", "[faults]") {
  for (const float temperature : {1e-40F, FLT_MIN, 1e-35F}) {
    CHECK(test::outcome({1, 2}, Sampled{.seed = 1, .temperature = temperature}) == Outcome{1});
  }
}

TEST_CASE("only a temperature of 0 is greedy", "[faults]") {
  CHECK(test::kept_set({2, 2, 1}, Sampled{.seed = 1, .temperature = 1e-6F}).has({0.5, 0.5, 0}));
  CHECK(test::kept_set({2, 2, 1}, Sampled{.seed = 1, .temperature = FLT_MIN}).has({0.5, 0.5, 0}));
  CHECK(test::kept_set({2, 2, 1}, Sampled{.seed = 1, .temperature = 0, .min_tokens = 2}).tokens == Tokens{0});
}

TEST_CASE("only the differences between logits matter", "[faults]") {
  for (const float top : {1000.0F, -1000.0F, 1e7F}) {
    CHECK(test::kept_set({top, top - 1}, Sampled{1}).has({0.731059, 0.268941}));
  }
}

TEST_CASE("logits that their type makes equal go to the lowest id", "[faults]") {
  check_best<float>({17.01F, 3, 17.05F}, 2);
  check_best<decant::BFloat16>({{0x4188}, {0x4040}, {0x4188}}, 0);
  check_best<double>({1, 0, 1 + 0x1p-25}, 0);
}

TEST_CASE("top-k keeps exactly k tokens of a tie", "[faults]") {
  const test::KeptSet kept = test::kept_set({1, 4, 4, 4, 0}, Sampled{.seed = 1, .top_k = 2});
  CHECK(kept.tokens == Tokens{1, 2});
  CHECK(kept.has({0.5, 0.5}));
}

TEST_CASE("both zeros and all subnormal logits tie", "[faults]") {
  check_best<float>({-0.0F, 0.0F, -1}, 0);
  check_best<float>({-FLT_MIN, -1e-40F, 1e-40F}, 1);
}

TEST_CASE("an f64 logit rounds to the nearest f32, and stays finite", "[elements]") {
  check_best<double>({1, 1 + 0x1p-24, 1 + 0x1.0001p-24}, 2);
  check_best<double>({3e38, 1e39, DBL_MAX}, 1);
  check_best<double>({-HUGE_VAL, -DBL_MAX, -1e39, -9983.9999, -9983.999, -9983.9991}, 4);
  check_best<double>({-1e-300, 0x1.fffffdp-127, 0x1.fffffep-127, FLT_MIN}, 2);
}

TEST_CASE("an f16 subnormal is not zero", "[elements]") {
  // Long enough for a vector to read it.
  std::vector<decant::Float16> row(300, {0});
  row[100] = {1};
  check_best(row, 100);
}
