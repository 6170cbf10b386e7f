// The calls for many slots at once, and how often a batch waits for its back end.
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/decant.hpp"
#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::ErrorCode;
using decant::Progress;
using decant::Slot;
using Slots = std::vector<Slot>;

constexpr int vocab = 20;
const Toy toy{.seed = 8, .vocab_size = vocab};

template <class Call>
std::size_t waits_of(Call call) {
  const std::size_t before = Rig::waits;
  call();
  return Rig::waits - before;
}

TEST_CASE("many requests are admitted and released without a wait, and stepped and read with one") {
  std::vector<Alone> twins;
  for (int i = 0; i < 5; ++i) {
    twins.push_back({{decant::Sampled{.seed = i, .temperature = 4}}, {i, 1}, i != 1});
    // An output that is longer than any round's.
    while (decant::Count(twins.back().output.size()) < std::int64_t{40} * i)
      twins.back().step(twins.back().logits(toy));
  }
  std::vector<decant::Admission<>> admissions;
  for (const Alone& twin : twins) {
    admissions.push_back({twin.request, twin.prompt, twin.output});
    if (twin.constrained) admissions.back().constraint = NoThrees{vocab};
  }

  decant::Batch<Rig> batch(rig, 8, vocab);
  for (int i = 0; i < 4; ++i) batch.admit({}, {0});
  CHECK(waits_of([&] { batch.release({2, 0}); }) == 0);
  Slots slots;
  CHECK(waits_of([&] { slots = batch.admit(admissions); }) == 0);
  CHECK(slots == Slots{0, 2, 4, 5, 6});
  CHECK(batch.size() == 7);

  batch.arrange(slots);
  const Outputs outputs(5);
  for (int turn = 0; turn < 2; ++turn) {
    std::vector<Row> rows;
    for (Alone& twin : twins) twin.step(rows.emplace_back(twin.logits(toy)));
    const Stored stored(rows);
    CHECK(waits_of([&] { batch.step(stored.logits(), {outputs.tokens, outputs.statuses}); }) == 1);
  }
  for (std::size_t i = 0; i < slots.size(); ++i) CHECK(batch.output(slots[i]) == twins[i].output);

  std::vector<Progress> progress;
  CHECK(waits_of([&] { progress = batch.progress({6, 1, 2, 6}); }) == 1);
  CHECK(progress == std::vector<Progress>{{162}, {0}, {42}, {162}});

  const auto drafted = Rig::allocate<decant::Token>(10);
  const auto counts = Rig::allocate<std::int32_t>(5);
  const decant::Drafts drafts{decant::Verification::match, 2, drafted, counts};
  const Stored drafter(std::vector(5, Row(vocab)));
  for (int i = 0; i < 2; ++i) CHECK(waits_of([&] { batch.draft(drafter.logits(), drafts, i); }) == 1);
  const Stored target(std::vector(15, Row(vocab)));
  const Outputs places(15);
  const auto verdicts = Rig::allocate<decant::Verdict>(5);
  CHECK(waits_of([&] { batch.verify(target.logits(), drafts, {{places.tokens, places.statuses}, verdicts}); }) == 1);
  for (const decant::Verdict& verdict : fetched(verdicts)) CHECK(verdict.count == 3);

  batch.arrange({1, 2, 3});
  const Stored three(std::vector(3, Row(vocab)));
  const Outputs unconstrained(3);
  CHECK(waits_of([&] { batch.step(three.logits(), {unconstrained.tokens, unconstrained.statuses}); }) == 0);
}

TEST_CASE("a call for many slots that is refused names the culprit, and changes none") {
  decant::Batch<Rig> batch(rig, 4, vocab);
  const Tokens good{1};
  const Tokens bad{vocab};
  CHECK(batch.admit({{.prompt = good}, {.prompt = good}}) == Slots{0, 1});

  const auto refuses = [&](ErrorCode code, const char* part, const auto& call) {
    check_refusal(refusal_of(call), code, {part});
    CHECK(batch.size() == 2);
    CHECK(batch.progress({0, 1}) == std::vector<Progress>(2));
  };
  refuses(ErrorCode::invalid_option, "admission 1: prompt", [&] { batch.admit({{.prompt = good}, {.prompt = bad}}); });
  refuses(ErrorCode::invalid_state, "2 free slots, for 3", [&] { batch.admit(std::vector<decant::Admission<>>(3)); });
  refuses(ErrorCode::invalid_state, "slot 3", [&] { batch.release({0, 3}); });
  refuses(ErrorCode::invalid_state, "slot 1 is listed twice", [&] { batch.release({1, 0, 1}); });
  refuses(ErrorCode::invalid_state, "slot -1", [&] { batch.release({0, decant::no_slot}); });
  refuses(ErrorCode::invalid_state, "slot 2", [&] { batch.progress({0, 2}); });

  batch.release({});
  CHECK(batch.progress({}).empty());
  CHECK(batch.admit(std::vector<decant::Admission<>>()).empty());
  CHECK(batch.admit({}, good) == 2);
}

}}
