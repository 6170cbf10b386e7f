// The choice of γ, on a machine whose times are made up; and the look-up drafter's index.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "decant/search/gamma_tuner.hpp"
#include "decant/search/lookup_index.hpp"
#include "support/turns.hpp"

namespace test { namespace {

struct Machine {
  double draft;
  std::function<double(std::size_t drafts)> pass;
  std::function<double(int position)> acceptance;
};

/// Tokens for the time of a plain pass, over 20 outputs of 400 tokens. Times jitter, and one in 25 is three times too
/// long. Without a count, the tuner chooses.
double speed_up(const Machine& machine, std::optional<std::size_t> fixed = {}) {
  Dice dice(1);
  const auto timed = [&](double time) { return time * (0.9 + dice.below(200) / 1000.0) * (dice.one_in(25) ? 3 : 1); };
  double spent = 0;
  int tokens = 0;
  for (int output = 0; output < 20; ++output) {
    decant::detail::GammaTuner tuner(15, {}, 1, false);
    for (int position = 0; position < 400;) {
      const std::size_t count = fixed.value_or(tuner.count_for(0));
      const std::size_t asked = !fixed && tuner.wants_rehearsal() ? 1 : count;
      decant::Verdict verdict{static_cast<std::int32_t>(asked)};
      while (verdict.accepted < verdict.drafted &&
             dice.below(1000) < 1000 * machine.acceptance(position + verdict.accepted))
        ++verdict.accepted;
      const double drafting = machine.draft * static_cast<double>(asked);
      const std::int32_t sequence = 0;
      tuner.record({asked, count, timed(drafting), timed(machine.pass(count)) * (position == 0 ? 30 : 1)},
                   {&sequence, 1}, {&verdict, asked == 0 ? 0 : 1});
      spent += drafting + machine.pass(count);
      const int gained = count == 0 ? 1 : verdict.accepted + 1;
      position += gained;
      tokens += gained;
    }
  }
  return tokens / spent;
}

TEST_CASE("a γ that tunes itself comes close to the best fixed one, which may be none", "[speculation][auto]") {
  const std::function<double(std::size_t)> passes[] = {
      [](std::size_t drafts) { return 1 + 0.01 * static_cast<double>(drafts); },
      [](std::size_t drafts) { return 1 + 0.25 * static_cast<double>(drafts); },
      [](std::size_t drafts) { return 1 + 0.8 * static_cast<double>(drafts); },
      [](std::size_t drafts) { return static_cast<double>((drafts + 4) >> 2); },  // Tiles of four tokens.
  };
  for (std::size_t kind = 0; kind < std::size(passes); ++kind) {
    for (const double draft : {0.0, 0.1, 1.0}) {
      for (const double acceptance : {0.0, 0.3, 0.6, 0.9}) {
        const Machine machine{draft, passes[kind], [=](int /*position*/) { return acceptance; }};
        double best = 0;
        for (std::size_t count = 0; count <= 15; ++count) best = std::max(best, speed_up(machine, count));
        const double tuned = speed_up(machine);
        CAPTURE(kind, draft, acceptance, best, tuned);
        CHECK(tuned >= 0.95);
        // It finds the edges of tiles only by trying what lies beyond them.
        CHECK(tuned >= (kind == 3 ? 0.8 : 0.88) * best);
      }
    }
  }
}

TEST_CASE("where the acceptance changes, a tuned γ beats every fixed one", "[speculation][auto]") {
  const Machine machine{0.1, [](std::size_t drafts) { return 1 + 0.15 * static_cast<double>(drafts); },
                        [](int position) { return position < 200 ? 0.05 : 0.97; }};
  const double tuned = speed_up(machine);
  for (std::size_t count = 0; count <= 15; ++count) CHECK(tuned > speed_up(machine, count));
}

TEST_CASE("with given costs the choices are pinned, since by ratio a seed's tokens follow from them",
          "[speculation][auto]") {
  decant::detail::GammaTuner tuner(15, decant::PassCosts{0.1F, 0.15F}, 1, true);
  Dice dice(3);
  std::string counts;
  for (int round = 0; round < 70; ++round) {
    const std::size_t count = tuner.count_for(0);
    decant::Verdict verdict{static_cast<std::int32_t>(count)};
    while (verdict.accepted < verdict.drafted && round >= 25 && !dice.one_in(30)) ++verdict.accepted;
    const std::int32_t sequence = 0;
    tuner.record({count, count}, {&sequence, 1}, {&verdict, count == 0 ? 0 : 1});
    counts += "0123456789abcdef"[count];
  }
  CHECK(counts == "11100001000000000000000000000112373777bbbfffffffbffbffffffffffffffffff");
}

TEST_CASE("the look-up's index proposes what its search does", "[speculation]") {
  Dice dice(2);
  std::size_t proposed = 0;
  for (int run = 0; run < 200; ++run) {
    const int shortest = dice.pick({1, 2, 3, 20});
    const decant::NgramLookup lookup(shortest, dice.pick({shortest, shortest + 2, 64}));
    decant::detail::LookupIndex index(lookup);
    const Tokens pool = dice.pick<Tokens>({{0}, {0, 1}, {-1, 0, 1, 2, INT32_MAX}});
    Tokens context;
    for (int turn = 0; turn < 30; ++turn) {
      for (const decant::Token token : dice.tokens(pool, 1, dice.pick({1, 1, 20}))) context.push_back(token);
      Tokens expected(5);
      Tokens found(5);
      const std::size_t count = lookup.propose(context, expected);
      REQUIRE(index.propose(context, found) == count);
      REQUIRE(found == expected);
      proposed += count;
    }
  }
  CHECK(proposed > 10000);
}

}}
