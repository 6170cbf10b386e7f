// Chi-square tests, with fixed seeds, of whole speculated outputs against the target's exact probabilities.
#include <catch2/catch.hpp>
#include <cmath>
#include <map>
#include <vector>

#include "decant/search/speculate.hpp"
#include "support/search_reference.hpp"

namespace {

using decant::Sampled;
using test::Tokens;

constexpr int outputs = 2500;

// Honest outputs lie within this 99,999 times in 100,000. Too close a fit fails as well.
constexpr double limit = 4.5;

/// The chi-square statistic as a normal deviate (Wilson and Hilferty). Rare outputs are pooled.
double deviate(const decant::Generation& generation, const std::map<Tokens, double>& odds) {
  std::map<Tokens, double> seen;
  for (const decant::Completion& completion : generation.completions) {
    if (!odds.contains(completion.tokens)) FAIL("impossible output " << Catch::Detail::stringify(completion.tokens));
    ++seen[completion.tokens];
  }
  double statistic = 0;
  double freedom = -1;
  double expected = 0;
  double observed = 0;
  for (const auto& [tokens, p] : odds) {
    expected += p * outputs;
    observed += seen[tokens];
    if (expected < 8) continue;
    statistic += (observed - expected) * (observed - expected) / expected;
    ++freedom;
    expected = observed = 0;
  }
  REQUIRE(freedom >= 10);
  const double variance = 2 / (9 * freedom);
  return (std::cbrt(statistic / freedom) - (1 - variance)) / std::sqrt(variance);
}

test::Problem problem_with(const Sampled& sampled, const decant::Edits& edits = {}) {
  return {{sampled, edits, {.eos = {3}, .max_new_tokens = 5}},
          {.seed = 3, .vocab_size = 4, .eos_tokens = {3}, .eos_slope = 1, .eos_onset = 12},
          {0, 1, 2, 0, 0, 2, 1}};
}

/// The target's logits, mixed with this share of another model's.
template <class Model>
Model drafter_for(const test::Problem& problem, float error, int vocab = 4) {
  test::Toy toy = problem.toy;
  toy.vocab_size = vocab;
  Model drafter(toy);
  drafter.logits = [=](const Tokens& context) {
    std::vector<float> row = toy.logits(context);
    const std::vector<float> other = test::Toy{.seed = 99, .vocab_size = vocab}.logits(context);
    for (std::size_t i = 0; i < row.size(); ++i) row[i] += error * (other[i] - row[i]);
    return row;
  };
  return drafter;
}

template <class Model, class Drafter>
void check_exact(const test::Problem& problem, Drafter drafter,
                 decant::SpeculateOptions options = {.gamma = 3, .first_pass = false}) {
  auto target = problem.model<Model>();
  const std::map<Tokens, double> odds = test::reference::odds_of_outputs(problem);
  options.generate = problem.options();
  options.generate.completions = outputs;
  const decant::Speculation honest =
      decant::speculate(test::rig, target, drafter, problem.prompt, problem.request, options);
  CHECK(std::abs(deviate(honest, odds)) < limit);
  CHECK(honest.acceptance_rate() > 0.05);
  CHECK(honest.acceptance_rate() < 0.9);
  if (options.mode == decant::Verification::match) return;

  options.skip_adjustment = true;
  CHECK(deviate(decant::speculate(test::rig, target, drafter, problem.prompt, problem.request, options), odds) > limit);
}

using Model = test::CachedToyModel;

}

TEST_CASE("speculation is exact with cuts", "[speculation][distribution]") {
  const test::Problem problem =
      problem_with({.seed = 1, .temperature = 1.6F, .top_k = 3, .top_p = 0.85F, .min_p = 0.1F});
  check_exact<Model>(problem, drafter_for<Model>(problem, 0.6F));
  check_exact<Model>(problem, drafter_for<Model>(problem, 0.6F), {.mode = decant::Verification::match});
}

TEST_CASE("speculation is exact with penalties, bans and a constraint", "[speculation][distribution]") {
  test::Problem problem = problem_with(
      {.seed = 2, .temperature = 2},
      {.repetition_penalty = 1.2F, .frequency_penalty = 0.8F, .bad_words = {{1, 1, 2}}, .min_new_tokens = 3});
  check_exact<Model>(problem, drafter_for<Model>(problem, 0.7F));
  problem.constrained = true;
  check_exact<Model>(problem, drafter_for<Model>(problem, 1), {.gamma = 2});
}

TEST_CASE("speculation is exact with a poor drafter, whatever its vocabulary", "[speculation][distribution]") {
  const test::Problem problem = problem_with({.seed = 3, .temperature = 1.3F});
  for (const int vocab : {3, 6}) check_exact<Model>(problem, drafter_for<Model>(problem, 2, vocab));
}

TEST_CASE("speculation is exact with the n-gram drafter", "[speculation][distribution]") {
  check_exact<Model>(problem_with({.seed = 4, .temperature = 1.3F}), decant::NgramLookup(1, 3));
}

TEST_CASE("speculation is exact for an encoder-decoder pair", "[speculation][distribution]") {
  test::Problem problem = problem_with({.seed = 5, .temperature = 1.3F, .top_p = 0.95F}, {.presence_penalty = 0.5F});
  problem.translates = true;
  check_exact<test::CachedToyTranslator>(problem, drafter_for<test::CachedToyTranslator>(problem, 0.7F));
}

TEST_CASE("speculation is exact with a γ that tunes itself", "[speculation][distribution]") {
  const test::Problem problem = problem_with({.seed = 6, .temperature = 1.3F});
  // At these costs one rejection, or one acceptance, changes the next round's γ.
  const decant::SpeculateOptions options{
      .gamma = 3, .first_pass = false, .auto_gamma = true, .costs = {{0.25F, 0.25F}}};
  check_exact<Model>(problem, drafter_for<Model>(problem, 1), options);
  check_exact<Model>(problem, decant::NgramLookup(1, 3), options);
}

TEST_CASE("speculation is exact with a short vocabulary", "[speculation][distribution]") {
  const test::Problem problem = problem_with({.seed = 7, .temperature = 1.3F}, {.presence_penalty = 0.5F});
  Model drafter({.vocab_size = 3});
  drafter.logits = [whole = drafter_for<Model>(problem, 0.5F).logits](const Tokens& context) {
    const std::vector<float> row = whole(context);
    return std::vector{row[2], row[0], row[3]};
  };
  for (const decant::Verification mode : {decant::Verification::ratio, decant::Verification::match}) {
    check_exact<Model>(problem, drafter, {.mode = mode, .gamma = 3, .first_pass = false, .d2t = {2, -1, 1}});
  }
}
