// Chi-square tests with fixed seeds. The probabilities come from an f64 softmax, not from the integer weights.
#include <catch2/catch.hpp>
#include <cmath>
#include <map>
#include <vector>

#include "support/cases.hpp"
#include "support/engine_rows.hpp"
#include "support/sampling.hpp"

namespace {

using decant::Sampled;
using decant::Token;
using Odds = std::map<Token, double>;

enum Axis { seeds, positions, streams };

std::vector<Token> draws_along(Axis axis, const test::Row& row, Sampled options, int count) {
  std::vector<test::EngineRow> rows;
  for (int i = 0; i < count; ++i) {
    if (axis == seeds) options.seed = i;
    if (axis == streams) options.stream = i;
    rows.push_back({options, axis == positions ? static_cast<std::uint64_t>(i) : 0});
  }
  std::vector<Token> tokens;
  const test::Stored stored(std::vector(rows.size(), row));
  for (const test::Outcome outcome : test::engine_results(stored.logits(), rows).outcomes) {
    tokens.push_back(outcome.token);
  }
  return tokens;
}

Odds kept_odds(const test::Row& row, const Sampled& options) {
  test::reference::Kept kept(row);
  Odds odds;
  double total = 0;
  for (const Token token : kept.apply(options).tokens()) {
    total += odds[token] = std::exp(double{row[static_cast<std::size_t>(token)]} / options.temperature);
  }
  for (auto& entry : odds) entry.second /= total;
  return odds;
}

/// The chi-square statistic as a normal deviate (Wilson and Hilferty). Rare tokens are pooled.
double deviate(const std::vector<Token>& tokens, const Odds& odds) {
  Odds seen;
  for (const Token token : tokens) {
    if (!odds.contains(token)) FAIL("token " << token << " was cut, yet drawn");
    ++seen[token];
  }
  double statistic = 0;
  double freedom = -1;
  double expected = 0;
  double observed = 0;
  for (const auto& [token, p] : odds) {
    expected += p * static_cast<double>(tokens.size());
    observed += seen[token];
    if (expected < 8) continue;
    statistic += (observed - expected) * (observed - expected) / expected;
    ++freedom;
    expected = observed = 0;
  }
  const double variance = 2 / (9 * freedom);
  return (std::cbrt(statistic / freedom) - (1 - variance)) / std::sqrt(variance);
}

// Honest draws pass this 99,999 times in 100,000. Too close a fit fails as well.
constexpr double limit = 4.5;

}

TEST_CASE("draws follow the kept distribution", "[distribution]") {
  // Three groups of ids, since members of one group share part of their noise.
  test::Row row(600, -INFINITY);
  test::Cases cases(1);
  for (std::size_t id = 0; id < row.size(); id += 7) row[id] = 5 * cases.fraction();
  std::vector<Sampled> all{{.seed = 1, .temperature = 0.7F, .top_k = 40, .top_p = 0.9F},
                           {.seed = 2},
                           {.seed = 3, .temperature = 1.5F, .top_p = 0.6F},
                           {.seed = 4, .temperature = 0.2F, .min_p = 0.1F, .temperature_last = true}};
  if (test::Rig::is_emulated()) all.erase(all.begin() + 1, all.end());
  for (const Sampled& options : all) {
    for (const Axis axis : {seeds, positions, streams}) {
      CAPTURE(axis, std::uint64_t{options.seed});
      CHECK(std::fabs(deviate(draws_along(axis, row, options, test::scaled(8000, 48)), kept_odds(row, options))) <
            limit);
    }
  }
}

TEST_CASE("draws at neighbouring seeds, positions and streams are independent", "[distribution]") {
  const test::Row row{0, 1, 0.5F, -1};
  const Sampled options{.seed = 9};
  Odds pair_odds;
  for (const auto& [first, p] : kept_odds(row, options)) {
    for (const auto& [second, q] : kept_odds(row, options)) pair_odds[first * 4 + second] = p * q;
  }
  for (const Axis axis : {seeds, positions, streams}) {
    const std::vector<Token> tokens = draws_along(axis, row, options, test::scaled(20000, 64));
    std::vector<Token> pairs;
    for (std::size_t i = 0; i < tokens.size(); i += 2) pairs.push_back(tokens[i] * 4 + tokens[i + 1]);
    CAPTURE(axis);
    CHECK(std::fabs(deviate(pairs, pair_odds)) < limit);
    if (test::Rig::is_emulated()) break;
    // The test has the power to tell.
    CHECK(deviate(tokens, kept_odds(row, {.seed = 9, .temperature = 1.2F})) > limit);
  }
}
