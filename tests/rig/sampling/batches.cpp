// A draw depends on the seed, the stream and the position alone.
#include <catch2/catch.hpp>
#include <cmath>
#include <cstdint>
#include <set>
#include <vector>

#include "support/cases.hpp"
#include "support/engine_rows.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace {

using decant::Sampled;
using test::Outcome;
using test::Row;

std::vector<Outcome> sequence(const Sampled& options, std::uint64_t first_position) {
  const auto logits = test::placed(rows::make("flat", 500, 1));
  std::vector<Outcome> all(static_cast<std::size_t>(test::scaled(32, 4)));
  for (Outcome& outcome : all) outcome = test::outcomes(logits, options, first_position++)[0];
  return all;
}

}

TEST_CASE("one seed gives one sequence, and every bit of a seed, stream or position counts") {
  const std::vector<Outcome> base = sequence({.seed = 7}, 0);
  CHECK(sequence({.seed = 8}, 0) != base);
  CHECK(sequence({.seed = 7 + (1ULL << 63)}, 0) != base);
  CHECK(sequence({.seed = 7, .stream = 1U << 31}, 0) != base);
  CHECK(sequence({.seed = 7}, 1ULL << 32) != base);
  CHECK(sequence({.seed = 7}, 0) == base);
}

TEST_CASE("row i of a batch is that row alone with stream + i") {
  test::Cases cases(3);
  const std::vector<Row> rows = cases.batch(static_cast<std::size_t>(test::scaled(300, 6)), 700);
  Sampled options{.seed = 5, .temperature = 1.5F, .top_p = 0.9F, .stream = UINT32_MAX - 2};
  const std::vector<Outcome> together = test::outcomes(test::Stored(rows).logits(), options, 11);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    CHECK(together[i] == test::outcome(rows[i], options, 11));
    options.stream = static_cast<std::uint32_t>(options.stream + 1);
  }
}

TEST_CASE("equal rows of a batch draw independently") {
  std::set<decant::Token> drawn;
  const test::Stored stored(std::vector(8, Row(4096)));
  for (const Outcome outcome : test::outcomes(stored.logits(), Sampled{1})) drawn.insert(outcome.token);
  CHECK(drawn.size() == 8);
}

TEST_CASE("a row's tokens depend on neither its index nor its batch mates", "[faults]") {
  std::vector<Row> rows(8, Row(4));
  rows[1][2] = NAN;
  rows[4].assign(4, -INFINITY);
  const test::Stored stored(rows);
  std::vector<test::EngineRow> options(8);
  options[2].decoding = options[4].decoding = options[5].decoding = Sampled{11};
  options[6].idle = true;
  for (int step = 0; step < test::scaled(64, 4); ++step) {
    options[5].position = static_cast<std::uint64_t>(step);
    const Outcome alone = test::outcome(rows[5], Sampled{11}, options[5].position);
    CHECK(test::engine_results(stored.logits(), options).outcomes[5] == alone);
    CHECK(alone == test::reference::sample(rows[5], Sampled{11}, options[5].position));
  }
}

TEST_CASE("a banned or weightless token loses even with the best time of all", "[faults]") {
  for (int position = 0; position < test::scaled(50, 1); ++position) {
    const test::reference::Noise noise{1, static_cast<std::uint64_t>(position)};
    decant::Token slowest = 0;
    for (decant::Token token = 1; token < 2000; ++token) {
      if (noise.time(token) > noise.time(slowest)) slowest = token;
    }
    for (const float others : {-INFINITY, -28.0F}) {
      Row row(2000, others);
      row[static_cast<std::size_t>(slowest)] = 0;
      CHECK(test::outcome(row, Sampled{1}, noise.position) == Outcome{slowest});
    }
  }
}
