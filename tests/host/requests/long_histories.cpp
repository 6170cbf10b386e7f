#include <algorithm>
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "decant/host/team.hpp"
#include "support/allocations.hpp"
#include "support/batch_driver.hpp"
#include "support/turns.hpp"

using test::Tokens;

TEST_CASE("DRY and n-gram bans are exact on histories that repeat within repeats") {
  test::Dice dice(8);
  const Tokens pool{0, 1, 2, 3, 4, 5};
  for (int trial = 0; trial < 300; ++trial) {
    // Each round repeats all that came before, and now and then breaks off, so matches overlap and end anywhere.
    Tokens history = dice.tokens(pool, 1, 2);
    const std::size_t length = trial % 50 == 0 ? 2500 : dice.pick({9U, 40U, 200U});
    while (history.size() < length) {
      const Tokens unit(history.begin(), history.begin() + dice.between(1, static_cast<int>(history.size())));
      for (int copies = dice.between(1, 4); copies > 0; --copies)
        history.insert(history.end(), unit.begin(), unit.end());
      if (dice.one_in(3)) history.push_back(dice.pick(pool));
    }
    history.resize(length);

    test::Turn turn{.row = test::Row(pool.size()), .request = {decant::Sampled{.seed = 1}}, .prompt = history};
    decant::Edits& edits = turn.request.edits;
    const int n = length > 1024 ? dice.pick({300, 1024}) : dice.pick({1, 2, 3, 5, 8, 30});
    if (dice.one_in(2)) {
      edits.no_repeat_ngram = n;
    } else {
      edits = {
          .dry_multiplier = 0.5F, .dry_base = 1.05F, .dry_allowed_length = n, .dry_breakers = dice.tokens(pool, 0, 3)};
    }
    INFO(describe(turn));
    const test::Answer expected = test::reference::answer(turn);
    REQUIRE(test::difference(test::answer(turn), expected).empty());

    // After a long stretch without repeats, an index links few enough places to be used.
    turn.output = turn.prompt;
    turn.prompt = Tokens(trial % 3 == 0 ? 16 * std::min<std::size_t>(length, 200) : 0, 6);
    turn.row.push_back(0);
    turn.unindexed = dice.pick({0U, 1U, 5U});
    REQUIRE(test::difference(test::answer(turn), test::reference::answer(turn)).empty());
  }
}

TEST_CASE("DRY finds each breaker of a list in any order") {
  test::Dice dice(9);
  Tokens pool(40);
  std::iota(pool.begin(), pool.end(), 0);
  decant::detail::host::Team team;
  for (int trial = 0; trial < 200; ++trial) {
    Tokens list = dice.tokens(pool, 0, 30);
    if (trial % 2 == 0) std::ranges::sort(list);
    if (trial % 4 == 0) list.push_back(dice.pick(pool));
    const decant::detail::TokenSet breakers(team, list);
    CAPTURE(list);
    for (const decant::Token token : pool) REQUIRE(breakers.has(token) == (std::ranges::count(list, token) > 0));
  }
}

TEST_CASE("a constraint takes in a long output, and the slot holds no second copy of it", "[memory]") {
  constexpr int vocab = 40;
  const decant::Request request = test::request_of("sampled(seed=3) stop(max_new_tokens=100000)");
  for (const int length : {1023, 1024, 1025, 3000}) {
    test::BatchDriver driver(test::rig, 1, vocab);
    const Tokens output = test::Dice(1).tokens({1, 2, 3, 4}, length, length);
    struct Recorder {
      Tokens* seen;
      static void allow(decant::Span<std::int32_t> mask) { mask[0] = -1; }
      void advance(decant::Token token) const { seen->push_back(token); }
      static void rewind(std::size_t /*count*/) {}
    };
    Tokens seen;
    seen.reserve(output.size());
    const std::size_t bytes = test::peak_bytes_of([&] { driver.batch.admit(request, {}, output, Recorder{&seen}); });
    CHECK(bytes <= 100000 * sizeof(decant::Token) + 4096);
    driver.step(0);
    CHECK(seen == output);
  }
}
