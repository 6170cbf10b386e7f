// What the cuts keep.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <numeric>
#include <set>
#include <vector>

#include "support/kept_set.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace {

using decant::Sampled;
using test::Row;
using Tokens = std::vector<decant::Token>;

Tokens kept(const Row& row, const Sampled& options) { return test::kept_set(row, options).tokens; }
Tokens nucleus(const Row& row, float p, int min_tokens = 1) {
  return kept(row, {.seed = 1, .top_p = p, .min_tokens = min_tokens});
}

Row logs_of(Row odds) {
  for (float& each : odds) each = std::log(each);
  return odds;
}

Tokens first(int count) {
  Tokens tokens(static_cast<std::size_t>(count));
  std::iota(tokens.begin(), tokens.end(), 0);
  return tokens;
}

}

TEST_CASE("the nucleus is the smallest prefix whose mass reaches p", "[nucleus]") {
  const Row row = logs_of({1, 5, 1, 3});
  CHECK(nucleus(row, 0.499F) == Tokens{1});
  CHECK(nucleus(row, 0.5F) == Tokens{1});
  CHECK(nucleus(row, 0.501F) == Tokens{1, 3});
  CHECK(nucleus(row, 0.8F) == Tokens{1, 3});
  CHECK(nucleus(row, 0.801F) == Tokens{0, 1, 3});
  CHECK(nucleus(row, 0.901F) == Tokens{0, 1, 2, 3});
  CHECK(test::kept_set(row, Sampled{.seed = 1, .top_p = 0.7F}).has({0.625, 0.375}));
}

TEST_CASE("the nucleus keeps the crossing token, and breaks ties by lowest id", "[nucleus][faults]") {
  CHECK(nucleus(Row(4), 0.25F) == first(1));
  CHECK(nucleus(Row(4), 0.5F) == first(2));
  CHECK(nucleus(Row(4), 0.51F) == first(3));
  CHECK(nucleus(Row(4096), 0.5F) == first(2048));
}

TEST_CASE("no cut keeps fewer than min_tokens, nor a banned token to make up the number", "[nucleus]") {
  const Row row{0, 30, -INFINITY, 1, 1};
  CHECK(nucleus(row, 0.5F, 2) == Tokens{1, 3});
  CHECK(nucleus(row, 0.5F, 5) == Tokens{0, 1, 3, 4});
  CHECK(kept(row, {.seed = 1, .top_k = 1, .min_tokens = 3}) == Tokens{1, 3, 4});
  CHECK(kept(row, {.seed = 1, .min_p = 1, .min_tokens = 2}) == Tokens{1, 3});
}

TEST_CASE("a top-p of 1 keeps the full softmax", "[nucleus][faults]") {
  CHECK(nucleus({0, -20, -200}, 1) == first(3));
  CHECK(test::kept_set(logs_of({1, 2, 5}), Sampled{.seed = 1, .top_p = 1}).has({0.125, 0.25, 0.625}));
}

TEST_CASE("a tiny top-p keeps only the best token", "[nucleus][faults]") {
  for (const float p : {1e-9F, 0x1p-126F}) {
    CHECK(nucleus({1, 3, 2}, p) == Tokens{1});
    CHECK(test::outcome(Row(3000), Sampled{.seed = 1, .top_p = p}) == test::Outcome{0});
  }
}

TEST_CASE("a huge logit does not overflow the nucleus", "[nucleus]") {
  CHECK(nucleus({1e6F, 1, 1}, 0.9F) == Tokens{0});
  CHECK(test::kept_set({1e6F, 1, 1}, Sampled{1}).has({1, 0, 0}));
  CHECK(test::outcome({-3e38F, 3e38F, 1}, Sampled{.seed = 1, .top_p = 0.9F}) == test::Outcome{1});
}

TEST_CASE("a vocabulary of one works with every cut", "[nucleus]") {
  const Sampled options{.seed = 1, .temperature = 3, .top_k = 5, .top_p = 0.3F, .min_p = 1, .min_tokens = 4};
  CHECK(test::outcome({-7}, options) == test::Outcome{0});
  CHECK(test::kept_set({-7}, options).has({1}));
}

TEST_CASE("a cut token is never drawn", "[nucleus]") {
  // At this temperature the cut tokens hold nearly all the weight.
  const Row row = rows::make("broad", 1500, 1);
  const test::Stored stored(std::vector(static_cast<std::size_t>(test::scaled(2000, 8)), row));
  for (Sampled options : {Sampled{.seed = 1, .top_k = 5}, {.seed = 2, .top_p = 0.5F}, {.seed = 3, .min_p = 0.3F}}) {
    options.temperature = 50;
    options.temperature_last = true;
    const Tokens allowed = kept(row, options);
    std::set<decant::Token> drawn;
    for (const test::Outcome outcome : test::outcomes(stored.logits(), options)) drawn.insert(outcome.token);
    CHECK(std::includes(allowed.begin(), allowed.end(), drawn.begin(), drawn.end()));
    CHECK(drawn.size() >= (test::Rig::is_emulated() ? 2 : allowed.size()));
  }
}

TEST_CASE("a decimal top-p keeps exactly that share of equal tokens", "[nucleus][faults]") {
  for (const int n : {10, test::scaled(1000, 0)}) {
    for (int count = 1; count < n; ++count) {
      const float p = static_cast<float>(count) / static_cast<float>(n);
      CHECK(nucleus(Row(static_cast<std::size_t>(n)), p) == first(count));
    }
  }
}

TEST_CASE("a top-k that is off or too large keeps every unbanned token", "[faults]") {
  for (const int k : {3, 4, INT32_MAX, 0, -1}) CHECK(kept({2, -INFINITY, 1}, {.seed = 1, .top_k = k}) == Tokens{0, 2});
  CHECK(kept({2, -INFINITY, 1}, {.seed = 1, .top_k = UINT64_MAX}) == Tokens{0, 2});
}

TEST_CASE("the nucleus is a share of what top-k keeps", "[nucleus][faults]") {
  CHECK(kept(logs_of({8, 5, 4, 3}), {.seed = 1, .top_k = 2, .top_p = 0.6F}) == Tokens{0});
}

TEST_CASE("the temperature comes before the nucleus, unless it is asked to come last", "[nucleus][faults]") {
  const Row row = logs_of({6, 3, 1});
  Sampled options{.seed = 1, .temperature = 2, .top_p = 0.85F};
  CHECK(test::kept_set(row, options).has({0.472734, 0.334273, 0.192993}));
  options.temperature_last = true;
  CHECK(test::kept_set(row, options).has({0.585786, 0.414214}));
}

TEST_CASE("the temperature comes before min-p, unless it is asked to come last", "[faults]") {
  CHECK(kept({0, -1, -3}, {.seed = 1, .min_p = 0.1F}) == first(2));
  CHECK(kept({0, -1, -3}, {.seed = 1, .temperature = 2, .min_p = 0.1F}) == first(3));
  CHECK(kept({0, -1, -3}, {.seed = 1, .temperature = 2, .min_p = 0.1F, .temperature_last = true}) == first(2));
}

TEST_CASE("min-p keeps a token that stands on its boundary", "[faults]") {
  const Row row = logs_of({1, 2, 3, 4, 5, 6, 7, 8, 9, 10});
  for (std::size_t tenths = 1; tenths <= 10; ++tenths) {
    CHECK(kept(row, {.seed = 1, .min_p = static_cast<float>(tenths) / 10}).size() == 11 - tenths);
  }
}

TEST_CASE("one token far above a huge plateau is the whole nucleus", "[nucleus][faults]") {
  Row row(262144);
  row[5] = 30;
  const test::Report alone{{5}, 1, decant::top_weight};
  const auto logits = test::placed(row);
  CHECK(test::reports(logits, {{test::Step::top_p, 0.9F}})[0] == alone);
  CHECK(test::outcome(row, Sampled{.seed = 1, .top_p = 0.9F}) == alone.outcome);
}
