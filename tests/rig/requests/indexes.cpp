// An index changes no token: whatever has happened to a slot, its next step is the one that its history defines.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "decant/decant.hpp"
#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::Slot;
using decant::Status;
using decant::Token;

/// Uses each part of an index in turn. A short output or window gets a hash table, and a long one an array.
decant::Request indexed_request(Dice& dice, const Tokens& pool) {
  decant::Request request{decant::Sampled{.seed = dice.below(1000)}};
  decant::Edits& edits = request.edits;
  request.stop.max_new_tokens = dice.pick({30, 80, 400});
  if (!dice.one_in(4)) edits.repetition_penalty = dice.pick({0.9F, 1.2F});
  edits.repetition_window = dice.pick({-1, -1, 1, 2, 13, 40, 300});
  if (dice.one_in(2)) edits.frequency_penalty = dice.pick({-0.01F, 0.1F});
  if (dice.one_in(3)) edits.presence_penalty = 0.3F;
  if (dice.one_in(2)) edits.dry_multiplier = 0.2F;
  edits.dry_allowed_length = dice.pick({1, 2, 2, 6});
  edits.dry_window = dice.pick({-1, -1, 25});
  if (dice.one_in(3)) edits.no_repeat_ngram = dice.pick({1, 2, 3, 4});
  edits.repetition_spares_prompt = dice.one_in(3);
  edits.no_repeat_window = dice.pick({-1, -1, 25});
  if (dice.one_in(3)) edits.repetition_exempt = edits.no_repeat_exempt = dice.tokens(pool, 1, 4);
  if (dice.one_in(3)) request.thinking = dice.thinking(pool);
  return request;
}

/// A batch, and each of its slots as the reference has it. Every step's whole distribution is compared.
class IndexedSlots {
 public:
  static constexpr int vocab = 300;
  static constexpr int slots = 3;
  static constexpr int gamma = 3;

  explicit IndexedSlots(std::uint64_t seed) : dice_(seed), row_(vocab, -9) {
    for (int i = 0; i < 14; ++i) pool_.push_back(dice_.below(vocab));
    for (const Token token : pool_)
      row_[static_cast<std::size_t>(token)] = static_cast<float>(dice_.between(-4, 9)) / 4;
  }

  void move() {
    const Slot slot = dice_.below(slots);
    std::optional<Alone>& twin = twins_[static_cast<std::size_t>(slot)];
    if (!twin) return admit_or_fork();
    const int choice = dice_.below(16);
    if (choice == 0) {
      batch_.release(slot);
      twin.reset();
    } else if (choice < 3 || twin->stop() != decant::StopReason::none) {
      const int count = dice_.between(0, std::min(static_cast<int>(twin->output.size()), dice_.pick({3, 50})));
      batch_.rewind(slot, count);
      twin->output.resize(twin->output.size() - static_cast<std::size_t>(count));
      twin->status = Status::ok;
    } else {
      advance(slot, *twin, choice < 8 ? gamma : 0);
    }
  }

 private:
  void admit_or_fork() {
    const Slot parent = dice_.below(slots);
    if (const std::optional<Alone> twin = twins_[static_cast<std::size_t>(parent)]) {
      twins_[static_cast<std::size_t>(batch_.fork(parent))] = twin;
      return;
    }
    const Alone twin{indexed_request(dice_, pool_), dice_.tokens(pool_, 0, 200), false, {}, dice_.tokens(pool_, 0, 25)};
    twins_[static_cast<std::size_t>(batch_.admit(twin.request, twin.prompt, twin.output))] = twin;
  }

  /// A step, or a round whose drafts are right up to a random place.
  void advance(Slot slot, Alone& twin, std::size_t drafts) {
    INFO(describe({{}, twin.request, twin.prompt, twin.output}));
    const auto right = static_cast<std::size_t>(dice_.between(0, static_cast<int>(drafts)));
    std::vector<Answer> expected;
    Tokens drafted;
    while (expected.size() <= right && twin.stop() == decant::StopReason::none) {
      expected.push_back(twin.step(row_));
      drafted.push_back((expected.back().outcome.token + (drafted.size() == right ? 1 : 0)) % vocab);
    }
    drafted.resize(drafts, pool_[0]);

    const Stored stored(std::vector(drafts + 1, row_));
    const Outputs outputs(decant::Count(drafts + 1));
    const auto distribution = Rig::allocate<float>((drafts + 1) * vocab);
    const decant::Outputs wanted{.tokens = outputs.tokens, .statuses = outputs.statuses, .distribution = distribution};
    batch_.arrange({slot});
    if (drafts == 0) {
      batch_.step(stored.logits(), wanted);
    } else {
      const auto tokens = placed(drafted);
      const auto verdict = Rig::allocate<decant::Verdict>(1);
      batch_.verify(stored.logits(), {decant::Verification::match, drafts, tokens}, {wanted, verdict});
    }
    REQUIRE(batch_.output(slot) == twin.output);
    const Row all = fetched(distribution);
    for (std::size_t place = 0; place < expected.size(); ++place) {
      Answer actual = expected[place];
      actual.distribution.assign(&all[place * vocab], &all[place * vocab] + vocab);
      REQUIRE(difference(actual, expected[place]) == "");  // NOLINT(readability-container-size-empty): to print it
    }
  }

  Dice dice_;
  Row row_;
  Tokens pool_;
  decant::Batch<Rig> batch_{rig, slots, vocab};
  std::optional<Alone> twins_[slots];
};

TEST_CASE("a slot's index stays right through admissions, steps, forks, rewinds and drafts", "[index]") {
  for (int seed = 0; seed < scaled(40, 2); ++seed) {
    IndexedSlots slots(static_cast<std::uint64_t>(seed));
    for (int move = 0; move < scaled(150, 70); ++move) {
      INFO("seed " << seed << ", move " << move);
      slots.move();
    }
  }
}

TEST_CASE("with an index that is behind by any number of tokens, every edit gives the reference's answer", "[index]") {
  Dice dice(12);
  for (int trial = 0; trial < scaled(150, 4); ++trial) {
    const Row row =
        rows::make(dice.pick({"broad", "flat", "tied"}), dice.pick({40, 700, 2500}), static_cast<std::uint64_t>(trial));
    const Tokens pool = best_tokens(row, dice.pick({6U, 60U, 2000U}));
    std::vector<Turn> turns(6, {row});
    for (Turn& turn : turns) {
      turn.prompt = dice.tokens(pool, 0, dice.pick({4, 300}));
      turn.output = dice.tokens(pool, 0, dice.pick({4, 150}));
      turn.request = dice.request(pool, turn.history(), turn.output.size());
      turn.unindexed = dice.pick({0U, 0U, 1U, 4U, 1000U});
      if (dice.one_in(4)) turn.own_mask = dice.mask(static_cast<int>(row.size()));
    }
    const std::vector<Answer> actual = answers(turns, {every_element[trial % 4]});
    for (std::size_t i = 0; i < turns.size(); ++i) {
      INFO(describe(turns[i]));
      REQUIRE(difference(actual[i], reference::answer(turns[i])).empty());
    }
  }
}

TEST_CASE("a count goes past 65,535 and back, and a window of that size slides", "[index]") {
  constexpr int vocab = 6;
  Alone twin{
      request_of("sampled(seed=1) edits(frequency_penalty=0.00001, repetition_penalty=9, repetition_window=65537) "
                 "stop(max_new_tokens=70000) logprobs(kind=processed)"),
      {4, 5}};
  twin.output = Tokens(65534, 2);
  const Row row{-50, -50, 40, -50, 3, 3};
  const Stored stored({row});
  decant::Batch<Rig> batch(rig, 1, vocab);
  batch.admit(twin.request, twin.prompt, twin.output);
  const Outputs outputs(1);
  const auto distribution = Rig::allocate<float>(vocab);
  for (int turn = 0; turn < 16; ++turn) {
    if (turn == 10) {
      CHECK(std::ranges::count(twin.output, 2) > 65536);
      batch.rewind(0, 9);
      twin.output.resize(twin.output.size() - 9);
    }
    batch.step(stored.logits(), {.tokens = outputs.tokens, .statuses = outputs.statuses, .distribution = distribution});
    const Answer expected = twin.step(row);
    Answer actual = expected;
    actual.outcome = outputs.fetch()[0];
    actual.distribution = fetched(distribution);
    REQUIRE(difference(actual, expected).empty());
  }
}

/// An engine's own history and index, for one sequence.
class Owned {
 public:
  Owned(const decant::Request& request, const Tokens& prompt)
      : rules_(placed(decant::pack(request, 4))),
        index_(placed(decant::make_index(request, 4, {prompt, prompt.size()}))),
        prompt_length_(prompt.size()) {}

  /// Gives the state these tokens, of which the first `length` count.
  void hold(const Tokens& tokens, std::size_t length) {
    tokens_ = placed(tokens);
    states_ = placed<decant::RowState>({{rules_.data(), tokens_, length, prompt_length_, nullptr, index_.data()}});
  }

  void update() const { decant::update_indexes(rig, states_); }

  Outcome sample() const {
    const Stored stored({{4, 3, 2, 1}});
    const auto options = placed(std::vector<decant::RowOptions>(1));
    const auto positions = placed<std::uint64_t>({0});
    const Outputs outputs(1);
    decant::sample(rig, {stored.logits(), options, positions, {}, states_}, {outputs.tokens, outputs.statuses});
    return outputs.fetch()[0];
  }

 private:
  Rig::Buffer<std::byte> rules_;
  Rig::Buffer<std::byte> index_;
  std::size_t prompt_length_;
  Rig::Buffer<Token> tokens_;
  Rig::Buffer<decant::RowState> states_;
};

TEST_CASE("an engine's index follows its history, and one that is ahead of it fails its row", "[index]") {
  constexpr Outcome refused{0, Status::invalid_argument};
  Owned owned(request_of("edits(repetition_penalty=100) stop(max_new_tokens=2)"), {0, 0});
  owned.hold({0, 0, 1}, 3);
  CHECK(owned.sample() == Outcome{2});
  owned.update();
  CHECK(owned.sample() == Outcome{2});

  SECTION("past the room that it has") {
    owned.hold({0, 0, 1, 1, 2}, 5);
    owned.update();
    CHECK(owned.sample() == Outcome{3});
  }
  SECTION("back") {
    owned.hold({0, 0, 1}, 2);
    CHECK(owned.sample() == refused);
    owned.update();
    CHECK(owned.sample() == Outcome{1});
  }
  SECTION("but not back over a token that was replaced, although its last one is still there") {
    owned.hold({0, 0, 1, 1}, 4);
    owned.update();
    owned.hold({0, 0, 2, 1}, 3);
    owned.update();
    CHECK(owned.sample() == refused);
  }
  SECTION("but not into another prompt") {
    owned.hold({3, 0, 1, 2}, 4);
    owned.update();
    CHECK(owned.sample() == refused);
  }
  SECTION("but not over a token that was replaced before the update") {
    owned.hold({0, 0, 2}, 3);
    owned.update();
    CHECK(owned.sample() == refused);
  }
}

TEST_CASE("an engine's index notices a replaced token however far it is rewound", "[index]") {
  const bool replaced = GENERATE(false, true);
  Owned owned(request_of("edits(repetition_penalty=100) stop(max_new_tokens=400)"), {0, 0});
  Tokens history(302, 1);
  history[0] = history[1] = 0;
  for (const std::size_t length : {150U, 140U, 302U}) {
    owned.hold(history, length);
    owned.update();
  }
  history[2] = replaced ? 2 : 1;
  owned.hold(history, 3);
  owned.update();
  CHECK(owned.sample() == (replaced ? Outcome{0, Status::invalid_argument} : Outcome{2}));
}

TEST_CASE("a request without edits that read the whole history has no index", "[index]") {
  const Tokens prompt{1, 2};
  const auto bytes = [&](const char* line) { return decant::make_index(request_of(line), 1000, {prompt, 2}).size(); };
  CHECK(bytes("edits(token_biases=[1: 2], bad_words=[[1, 2]], min_new_tokens=3)") == 0);
  CHECK(bytes("edits(repetition_window=64, dry_base=2)") == 0);
  CHECK(bytes("edits(repetition_penalty=1.1, repetition_window=0)") == 0);
  CHECK(bytes("edits(presence_penalty=1)") > 0);
  check_refusal(refusal_of([&] {
                  decant::make_index(decant::Request{}, 1000, {prompt, 3});
                }),
                decant::ErrorCode::invalid_shape, {"prompt_length is 3"});
}

}}
