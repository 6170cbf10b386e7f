// What a captured graph cannot do: change a batch's slots, ask a user's constraint, or move on to the next draw.
#include <catch2/catch.hpp>
#include <exception>
#include <random>
#include <vector>

#include "cuda/device/graph.hpp"
#include "decant/decant.hpp"
#include "support/refusal.hpp"
#include "support/rig_jobs.hpp"
#include "support/rounds.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::Status;

struct OnlyZero {
  static void allow(decant::Span<std::int32_t> mask) { mask[0] = 1; }
  static void advance(decant::Token /*token*/) {}
  static void rewind(std::size_t /*count*/) {}
};

TEST_CASE("a replay follows new links, and widens its rows again", "[device]") {
  decant::Batch<Rig> batch(rig, 1, 8);
  batch.admit({}, {0});
  decant::ShortVocabulary vocabulary(rig, Ints{4, 4, 4}, 8, 3);
  const Stored stored({row_for(0, 3), row_for(1, 3), row_for(2, 3)});
  RoundArrays round(1, 2);
  const decant::Span<std::int32_t> children = round.keep(Ints{1, -1, -1});
  const decant::Drafts drafts{.mode = decant::Verification::match,
                              .gamma = 2,
                              .tokens = round.keep(Tokens{-1, 4, 4}),
                              .first_children = children,
                              .next_siblings = round.keep(Ints(3, -1))};
  Rig::reserve({.tasks = 3, .vocab = 8, .edits = true}, 2);
  const Graph graph([&] { batch.verify(vocabulary.widen(stored.logits()), drafts, round.results); });
  graph.replay();
  const Ints others{2, -1, -1};
  Rig::upload<std::int32_t>(children.data(), others);
  graph.replay();
  CHECK(batch.output(0) == Tokens{4, 5, 4, 6});
}

TEST_CASE("a replay ends a slot whose constraint it cannot ask, and serves the others", "[device]") {
  const bool verifies = GENERATE(false, true);
  const std::int64_t places = verifies ? 2 : 1;
  decant::Batch<Rig> batch(rig, 2, 3);
  batch.admit({}, {0});
  const Stored stored(std::vector(static_cast<std::size_t>(2 * places), Row{1, 3, 2}));
  const Outputs outputs(2 * places);
  const auto drafts = placed<decant::Token>({2, 2});
  const auto verdicts = Rig::allocate<decant::Verdict>(2);
  const auto step = [&] {
    if (!verifies) return batch.step(stored.logits(), {outputs.tokens, outputs.statuses});
    batch.verify(stored.logits(), {.gamma = 1, .tokens = drafts}, {{outputs.tokens, outputs.statuses}, verdicts});
  };
  Rig::reserve({.tasks = 4, .vocab = 3, .edits = true}, 2);
  const Graph graph(step);

  // A plain step first, so that a stale mask lies ready.
  batch.admit({}, {0}, {}, OnlyZero{});
  step();
  graph.replay();
  CHECK(batch.output(0) == std::vector<decant::Token>{1, 1});
  CHECK(batch.output(1) == std::vector<decant::Token>{0});
  CHECK(outputs.fetch()[static_cast<std::size_t>(places)] == Outcome{0, Status::constraint_failed});
  CHECK_THROWS_WITH(std::rethrow_exception(batch.cause(1)), Catch::Contains("captured graph"));
}

TEST_CASE("a replay follows a map in device memory, and a later arrangement with rows", "[device]") {
  const bool mapped = GENERATE(true, false);
  decant::Batch<Rig> batch(rig, 3, 3);
  for (int i = 0; i < 3; ++i) batch.admit({}, {0});
  const Stored stored({{1, 3, 2}, {1, 2, 3}});
  const Outputs outputs(2);
  const auto slots = placed<decant::Slot>({0, 1});
  const auto rows = placed<std::int32_t>({0, 1});
  const decant::RowMap map = mapped ? decant::RowMap{slots, rows} : decant::RowMap{};
  const Graph graph([&] { batch.step(stored.logits(), {outputs.tokens, outputs.statuses}, {}, map); });
  const auto replay = [&](const std::vector<decant::Slot>& new_slots, const std::vector<std::int32_t>& new_rows) {
    Rig::upload<decant::Slot>(slots.data(), new_slots);
    Rig::upload<std::int32_t>(rows.data(), new_rows);
    if (!mapped) batch.arrange(new_slots, new_rows);
    graph.replay();
  };
  replay({2, 0}, {1, 1});
  replay({decant::no_slot, 2}, {0, 0});
  CHECK(batch.output(0) == std::vector<decant::Token>{2});
  CHECK(batch.output(1).empty());
  CHECK(batch.output(2) == std::vector<decant::Token>{2, 1});
}

TEST_CASE("no change of a batch's slots enters a graph", "[device]") {
  decant::Batch<Rig> batch(rig, 2, 3);
  batch.admit({}, {0});
  const Stored stored({{1, 3, 2}});
  const Outputs outputs(1);
  const Graph graph([&] {
    const auto refused = [](const auto& change, const char* action) {
      check_refusal(refusal_of(change), decant::ErrorCode::invalid_state, {action, "captured"});
    };
    refused([&] { batch.release(0); }, "releasing");
    refused([&] { batch.admit({}, {0}); }, "admitting");
    refused([&] { batch.fork(0); }, "forking");
    refused([&] { batch.rewind(0, 0); }, "rewinding");
    refused([&] { batch.arrange({0}); }, "arranging");
    batch.step(stored.logits(), {outputs.tokens, outputs.statuses});
  });
  graph.replay();
  CHECK(batch.size() == 1);
  CHECK(batch.output(0) == std::vector<decant::Token>{1});
}

TEST_CASE("a draw that each replay would repeat is not captured", "[device]") {
  const Stored stored({{1, 3, 2}});
  const Outputs outputs(1);
  const auto histories = placed(std::vector<decant::History>(1));
  std::mt19937_64 rng(1);
  Rig::reserve({1, 3, true}, 1);
  const Graph graph([&] {
    const auto sample = [&](auto&&... how) { decant::sample(rig, stored.logits(), how...); };
    constexpr decant::ErrorCode code = decant::ErrorCode::invalid_state;
    check_refusal(refusal_of([&] { sample(decant::Sampled{1}, 0, outputs.tokens, outputs.statuses); }), code,
                  {"one position"});
    check_refusal(refusal_of([&] {
                    sample(StandardChain({}, {}, {}, {}, {}), rng, outputs.tokens, outputs.statuses, histories);
                  }),
                  code, {"a generator"});
    sample(decant::Greedy{}, 0, outputs.tokens, outputs.statuses);
  });
  graph.replay();
  CHECK(outputs.fetch()[0] == Outcome{1});
  CHECK(rng == std::mt19937_64(1));
}

}}
