// Sequences that name their slots and their rows of logits.
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <vector>

#include "decant/decant.hpp"
#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::ErrorCode;
using decant::no_slot;
using decant::Slot;
using decant::Status;
using decant::StopReason;
using Numbers = std::vector<std::int32_t>;

constexpr int vocab = 12;
constexpr Outcome idle{0, Status::idle};
constexpr Outcome unmapped{0, Status::invalid_argument};

/// Row i wants the token i, and then the token 11.
Stored counting_rows(std::size_t count) {
  std::vector<Row> rows(count, Row(vocab));
  for (std::size_t i = 0; i < count; ++i) {
    rows[i][i] = 9;
    rows[i][11] = 5;
  }
  return Stored(rows);
}

decant::Batch<Rig> greedy_batch(int admitted) {
  decant::Batch<Rig> batch(rig, 6, vocab);
  for (int i = 0; i < admitted; ++i) batch.admit({}, {0});
  return batch;
}

TEST_CASE("sequences may share a row and leave others out, and have their own outputs and mask rows") {
  const bool mapped = GENERATE(false, true);
  const Numbers slots{2, no_slot, 0, 3, 1};
  const Numbers rows{6, 1, 6, -1, 4};
  const auto placed_slots = placed(slots);
  const auto placed_rows = placed(rows);
  decant::Batch<Rig> batch = greedy_batch(4);
  if (!mapped) batch.arrange(slots, rows);

  const Stored stored = counting_rows(8);
  const auto words = placed<std::int32_t>({-1, -1, ~(1 << 6), -1, -1});
  const Outputs outputs(5);
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses}, {words, 5},
             mapped ? decant::RowMap{placed_slots, placed_rows} : decant::RowMap{});
  CHECK(outputs.fetch() == std::vector<Outcome>{{6}, idle, {11}, idle, {4}});
  const std::vector<Tokens> wanted{{11}, {4}, {6}, {}};
  for (Slot slot = 0; slot < 4; ++slot) CHECK(batch.output(slot) == wanted[static_cast<std::size_t>(slot)]);
}

TEST_CASE("completions that share the row of one prefill draw what each would draw alone") {
  const Toy toy{.seed = 3, .vocab_size = vocab};
  Alone alone{request_of("sampled(seed=4, temperature=5) edits(repetition_penalty=1.5)"), {1, 2}};
  decant::Batch<Rig> batch(rig, 5, vocab);
  Numbers slots{batch.admit(alone.request, alone.prompt)};
  for (int stream = 1; stream < 5; ++stream) slots.push_back(batch.fork(0, stream));
  batch.arrange(slots, Numbers(5, 0));
  const Row row = alone.logits(toy);
  const Stored stored({row});
  const Outputs outputs(5);
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses});
  for (const Slot slot : slots) {
    Alone completion = alone;
    std::get<decant::Sampled>(completion.request.decoding).stream = slot;
    completion.step(row);
    CHECK(batch.output(slot) == completion.output);
  }
}

TEST_CASE("a slot that a map names twice, or gives a row past the logits, fails its sequences and stays as it was") {
  decant::Batch<Rig> batch = greedy_batch(4);
  const auto slots = placed<Slot>({1, 0, 1, 2, 99, 3});
  const auto rows = placed<std::int32_t>({0, 1, 1, 2, 0, 0});
  const Stored stored = counting_rows(2);
  const Outputs outputs(6);
  const auto stops = Rig::allocate<StopReason>(6);
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses, stops}, {}, {slots, rows});
  CHECK(outputs.fetch() == std::vector<Outcome>{unmapped, {1}, unmapped, unmapped, idle, {0}});
  constexpr StopReason error = StopReason::error;
  constexpr StopReason none = StopReason::none;
  CHECK(fetched(stops) == std::vector{error, none, error, error, none, none});
  CHECK(batch.progress({0, 1, 2, 3}) == std::vector<decant::Progress>{{1}, {0}, {0}, {1}});
}

TEST_CASE("a sequence with a negative row gives its slot's stop reason, and does not claim the slot") {
  decant::Batch<Rig> batch = greedy_batch(1);
  batch.admit(request_of("stop(max_new_tokens=1)"), {0}, {4});
  batch.admit(request_of("stop(max_new_tokens=1)"), {0});
  const auto slots = placed<Slot>({1, 0, 0, 2, 2});
  const auto rows = placed<std::int32_t>({-1, -1, 1, 0, -1});
  const Stored stored = counting_rows(2);
  const Outputs outputs(5);
  const auto stops = Rig::allocate<StopReason>(5);
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses, stops}, {}, {slots, rows});
  CHECK(outputs.fetch() == std::vector<Outcome>{idle, idle, {1}, {0}, idle});
  // The last sequence does not see what another does to its slot in the same step.
  CHECK(fetched(stops) ==
        std::vector{StopReason::length, StopReason::none, StopReason::none, StopReason::length, StopReason::none});
}

TEST_CASE("a map that the host cannot read ends a slot with a constraint, and says why") {
  decant::Batch<Rig> batch = greedy_batch(1);
  batch.admit({}, {0}, {}, NoThrees{vocab});
  const auto slots = placed<Slot>({1, 0});
  const Stored stored = counting_rows(2);
  const Outputs outputs(2);
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses}, {}, {slots});
  CHECK(outputs.fetch() == std::vector<Outcome>{{0, Status::constraint_failed}, {1}});
  CHECK_THROWS_WITH(std::rethrow_exception(batch.cause(1)), Catch::Contains("RowMap"));

  batch.rewind(1, 0);
  batch.arrange({1, 0}, {0, 0});
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses});
  CHECK(outputs.fetch() == std::vector<Outcome>{{11}, {0}});
}

TEST_CASE("in a round a sequence names one row of the drafter's logits, and one block of the target's") {
  const bool mapped = GENERATE(false, true);
  decant::Batch<Rig> batch = greedy_batch(3);
  const auto slots = placed<Slot>({2, 0, 1});
  const auto rows = placed<std::int32_t>({2, 0, 2});
  const decant::RowMap map = mapped ? decant::RowMap{slots, rows} : decant::RowMap{};
  if (!mapped) batch.arrange(fetched(slots), fetched(rows));

  const auto drafted = Rig::allocate<decant::Token>(3);
  const auto counts = Rig::allocate<std::int32_t>(3);
  const decant::Drafts drafts{.gamma = 1, .tokens = drafted, .counts = counts};
  const Stored drafter = counting_rows(3);
  batch.draft(drafter.logits(), drafts, 0, {}, map);
  CHECK(fetched(drafted) == Tokens{2, 0, 2});

  const Stored target = counting_rows(8);
  const Outputs outputs(6);
  const auto verdicts = Rig::allocate<decant::Verdict>(3);
  batch.verify(target.logits(), drafts, {{outputs.tokens, outputs.statuses}, verdicts}, {}, map);
  CHECK(batch.output(0) == Tokens{0, 1});
  CHECK(batch.output(1) == Tokens{4});
  CHECK(batch.output(2) == Tokens{4});
}

TEST_CASE("the engine form takes each sequence's row") {
  const Stored stored = counting_rows(3);
  const auto options = placed(std::vector<decant::RowOptions>(4));
  const auto positions = placed(std::vector<std::uint64_t>(4));
  const auto rows = placed<std::int32_t>({2, -1, 3, 2});
  const Outputs outputs(4);
  decant::sample(rig, {.logits = stored.logits(), .options = options, .positions = positions, .rows = rows},
                 {outputs.tokens, outputs.statuses});
  CHECK(outputs.fetch() == std::vector<Outcome>{{2}, idle, unmapped, {2}});
}

TEST_CASE("a map that does not fit its call is refused, and nothing is stepped") {
  decant::Batch<Rig> batch = greedy_batch(3);
  const Stored stored = counting_rows(2);
  const auto refuses = [&](const char* part, int sequences, const decant::RowMap& map = {}) {
    const Outputs outputs(sequences);
    check_refusal(refusal_of([&] {
                    batch.step(stored.logits(), {outputs.tokens, outputs.statuses}, {}, map);
                  }),
                  ErrorCode::invalid_shape, {part});
    CHECK(batch.progress({0, 1, 2}) == std::vector<decant::Progress>(3));
  };
  const auto two = placed<std::int32_t>({0, 1});
  const auto three = placed<std::int32_t>({0, 1, 2});
  const auto seven = placed(Numbers(7));
  refuses("rows, but no slots", 2, {{}, two});
  refuses("3 slots and no rows", 3, {three});
  refuses("map: rows has 2", 3, {three, two});
  refuses("tokens has 2", 2, {three, three});
  refuses("7 sequences", 7, {seven, seven});

  check_refusal(refusal_of([&] { batch.arrange({0, 1}, {0}); }), ErrorCode::invalid_shape, {"rows has 1"});
  check_refusal(refusal_of([&] { batch.arrange(Numbers(7, no_slot)); }), ErrorCode::invalid_shape, {"sequences is 7"});
  batch.arrange({0, 1, 2}, {0, 0, 1});
  refuses("room for 2 sequences", 2);
  batch.arrange({0, 1}, {0, 2});
  refuses("named the row 2", 2);
}

}}
