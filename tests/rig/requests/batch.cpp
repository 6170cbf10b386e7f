// `Batch`, against requests that the reference decodes alone.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "decant/decant.hpp"
#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"

namespace {

using namespace test;
using decant::ErrorCode;
using decant::Slot;
using decant::Status;
using decant::StopReason;

constexpr int vocab = 37;

/// Does everything to a batch and to a model of it, and checks that they agree.
class Twins {
 public:
  explicit Twins(int slots) : batch(rig, slots, vocab), rows_(static_cast<std::size_t>(slots)) {
    std::iota(rows_.begin(), rows_.end(), 0);
  }

  decant::Batch<Rig> batch;
  std::map<Slot, Alone> slots;
  std::shared_ptr<int> fuse = std::make_shared<int>(-1);
  std::map<StopReason, int> stops_seen;

  Slot admit(Alone alone) {
    alone.status = Status::ok;
    const decant::AnyConstraint constraint = alone.constrained ? NoThrees{vocab, fuse} : decant::AnyConstraint();
    return enter(batch.admit(alone.request, alone.prompt, alone.output, constraint), alone);
  }

  Slot fork(Slot parent, std::optional<decant::Count> stream = {}) {
    Alone child = slots.at(parent);
    auto* const sampled = std::get_if<decant::Sampled>(&child.request.decoding);
    if (sampled != nullptr && stream) sampled->stream = *stream;
    return enter(batch.fork(parent, stream), child);
  }

  void rewind(Slot slot, std::size_t count) {
    batch.rewind(slot, count);
    Alone& alone = slots.at(slot);
    alone.output.resize(alone.output.size() - count);
    alone.status = Status::ok;
  }

  void update(Slot slot, const decant::Request& request) {
    batch.update(slot, request);
    slots.at(slot).request = request;
    slots.at(slot).status = Status::ok;
  }

  void append(Slot slot, const Tokens& tokens) {
    Alone& alone = slots.at(slot);
    alone.status = Status::ok;
    for (const decant::Token token : tokens) {
      if (std::ssize(alone.output) == alone.request.stop.max_new_tokens) break;
      alone.output.push_back(token);
      if (alone.stop() != StopReason::none) break;
    }
    REQUIRE(batch.append(slot, tokens) ==
            decant::Progress{static_cast<std::int32_t>(alone.output.size()), alone.stop()});
  }

  Alone release(Slot slot) {
    batch.release(slot);
    return std::move(slots.extract(slot).mapped());
  }

  void arrange(std::vector<Slot> order) {
    batch.arrange(order);
    order.resize(rows_.size(), -1);
    rows_ = order;
  }

  /// Idle rows are NaN, as is the one that is `spoilt`. `masks` is empty, or has one for each row.
  void step(std::size_t count, const std::vector<Mask>& masks = {}, std::size_t spoilt = SIZE_MAX) {
    std::vector<Row> rows(count, Row(vocab, NAN));
    Mask words;
    for (std::size_t i = 0; i < count; ++i) {
      if (is_running(rows_[i]) && i != spoilt) rows[i] = slots.at(rows_[i]).logits(toy_);
      if (!masks.empty()) words.insert(words.end(), masks[i].begin(), masks[i].end());
    }
    const Stored stored(rows);
    const auto placed_words = placed(words);
    Outputs outputs(std::ssize(rows));
    auto stops = Rig::allocate<StopReason>(count);
    auto reports = Rig::allocate<decant::Report>(count);
    batch.step(stored.logits(), {outputs.tokens, outputs.statuses, stops, reports},
               masks.empty() ? decant::Bitmask() : decant::Bitmask(placed_words, count));

    const std::vector<Outcome> outcomes = outputs.fetch();
    const std::vector<StopReason> reasons = fetched(stops);
    const std::vector<decant::Report> reported = fetched(reports);
    for (std::size_t i = 0; i < count; ++i) {
      Answer expected{.outcome = {0, Status::idle}};
      if (is_running(rows_[i])) {
        expected = slots.at(rows_[i]).step(rows[i], masks.empty() ? Mask{} : masks[i]);
        expected.distribution.clear();
        expected.report.listed = 0;
        ++stops_seen[expected.stop];
      } else if (slots.contains(rows_[i])) {
        expected.stop = slots.at(rows_[i]).stop();
      }
      REQUIRE(difference({outcomes[i], reasons[i], reported[i]}, expected) == "");
    }
  }

  void check() const {
    REQUIRE(batch.size() == std::ssize(slots));
    for (Slot slot = -1; slot <= batch.capacity(); ++slot) REQUIRE(batch.contains(slot) == slots.contains(slot));
    for (const auto& [slot, alone] : slots) {
      REQUIRE(batch.output(slot) == alone.output);
      REQUIRE(batch.progress(slot) ==
              decant::Progress{static_cast<std::int32_t>(alone.output.size()), alone.stop(), alone.status});
    }
  }

 private:
  bool is_running(Slot slot) const { return slots.contains(slot) && slots.at(slot).stop() == StopReason::none; }

  Slot enter(Slot slot, const Alone& alone) {
    Slot lowest_free = 0;
    while (slots.contains(lowest_free)) ++lowest_free;
    REQUIRE(slot == lowest_free);
    slots.emplace(slot, alone);
    return slot;
  }

  Toy toy_{.seed = 8, .vocab_size = vocab};
  std::vector<Slot> rows_;
};

Tokens likely_tokens() { return best_tokens(Toy{.seed = 8, .vocab_size = vocab}.logits({}), 12); }

Alone random_alone(Dice& dice) {
  const Tokens pool = likely_tokens();
  const Tokens prompt = dice.tokens(pool, 0, 6);
  return {dice.request(pool, prompt, 0, 6), prompt, dice.one_in(3)};
}

void random_step(Dice& dice, Twins& twins) {
  const auto count = static_cast<int>(twins.batch.capacity()) - dice.pick({0, 0, 0, 2});
  std::vector<Mask> masks(static_cast<std::size_t>(dice.one_in(3) ? count : 0));
  for (Mask& mask : masks) mask = dice.mask(vocab);
  twins.step(static_cast<std::size_t>(count), masks, static_cast<std::size_t>(dice.below(20 * count)));
}

void random_move(Dice& dice, Twins& twins) {
  std::vector<Slot> taken;
  for (const auto& entry : twins.slots) taken.push_back(entry.first);
  const bool has_room = twins.batch.size() < twins.batch.capacity();
  const int move = dice.below(19);
  if (taken.empty() || (move < 3 && has_room)) {
    twins.admit(random_alone(dice));
    return;
  }
  const Slot slot = dice.pick(taken);
  if (move == 3 && has_room) {
    twins.fork(slot, dice.one_in(2) ? std::optional<decant::Count>(dice.below(9)) : std::nullopt);
  } else if (move == 4 || move == 5) {
    twins.rewind(slot, static_cast<std::size_t>(dice.between(0, static_cast<int>(twins.slots.at(slot).output.size()))));
  } else if (move == 6 || move == 7) {
    twins.release(slot);
  } else if (move == 8) {
    twins.admit(twins.release(slot));
  } else if (move == 9) {
    for (int i = 0; i < 4; ++i) std::iter_swap(taken.begin(), std::ranges::find(taken, dice.pick(taken)));
    if (dice.one_in(3)) taken.pop_back();
    twins.arrange(taken);
  } else if (move == 10) {
    const Alone& alone = twins.slots.at(slot);
    const Tokens history = Turn{.prompt = alone.prompt, .output = alone.output}.history();
    twins.update(slot, dice.request(likely_tokens(), history, alone.output.size(), 6));
  } else if (move == 11) {
    twins.append(slot, dice.tokens(likely_tokens(), 0, 5));
  } else {
    random_step(dice, twins);
  }
}

}

TEST_CASE("any sequence of calls on a batch gives each request the tokens that it gets alone") {
  std::map<StopReason, int> stops;
  for (int seed = 0; seed < scaled(60, 8); ++seed) {
    Dice dice(static_cast<std::uint64_t>(seed));
    Twins twins(3 + seed % 4);
    for (int move = 0; move < scaled(250, 120); ++move) {
      INFO("seed " << seed << ", move " << move);
      random_move(dice, twins);
      twins.check();
    }
    for (const auto& [reason, count] : twins.stops_seen) stops[reason] += count;
  }
  for (const StopReason reason : {StopReason::none, StopReason::eos, StopReason::length, StopReason::error}) {
    CHECK(stops[reason] > 0);
  }
}

TEST_CASE("a request goes on with the same tokens after a fork, a rewind, or a release and a return") {
  const Alone alone{
      request_of("sampled(seed=5, temperature=2) edits(frequency_penalty=0.4) stop(max_new_tokens=6)"), {1, 2}, true};
  Twins twins(5);
  for (int i = 0; i < 3; ++i) twins.admit(alone);
  for (int i = 0; i < 3; ++i) twins.step(3);
  const Alone preempted = twins.release(0);
  const Slot copy = twins.fork(1);
  const Slot other_stream = twins.fork(1, 1);
  const Slot returned = twins.admit(preempted);
  twins.rewind(2, 2);
  for (int i = 0; i < 5; ++i) twins.step(5);
  const Tokens output = twins.batch.output(1);
  CHECK(output.size() == 6);
  for (const Slot slot : {copy, returned, 2}) CHECK(twins.batch.output(slot) == output);
  CHECK(twins.batch.output(other_stream) != output);
}

TEST_CASE("appended tokens meet the stop rules one by one") {
  const auto appended = [](const char* line) {
    decant::Batch<Rig> batch(rig, 1, vocab);
    const Slot slot = batch.admit(request_of(line), {}, {1});
    const StopReason stop = batch.append(slot, {2, 3, 4}).stop;
    return std::pair<Tokens, StopReason>(batch.output(slot), stop);
  };
  CHECK(appended("stop(eos=[3])") == std::pair(Tokens{1, 2, 3}, StopReason::eos));
  CHECK(appended("stop(sequences=[[1, 2]])") == std::pair(Tokens{1, 2}, StopReason::sequence));
  CHECK(appended("stop(max_new_tokens=3)") == std::pair(Tokens{1, 2, 3}, StopReason::length));
  CHECK(appended("stop(max_new_tokens=1)") == std::pair(Tokens{1}, StopReason::length));
  // A tool's result follows the token that stopped the model.
  CHECK(appended("stop(eos=[1])") == std::pair(Tokens{1, 2, 3, 4}, StopReason::none));
}

TEST_CASE("appended tokens count as output") {
  decant::Batch<Rig> batch(rig, 1, 3);
  const Slot slot = batch.admit(request_of("edits(frequency_penalty=0.75)"), {2});
  batch.append(slot, {0, 0});
  const Stored stored({{3, 2, 0}});
  const Outputs outputs(1);
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses});
  CHECK(batch.output(slot) == Tokens{0, 0, 1});
  CHECK(batch.progress(slot).length == 3);
}

TEST_CASE("a constraint follows an append of any length, also through an update and a fork") {
  Twins twins(2);
  const Slot slot = twins.admit({request_of("sampled(seed=4) stop(max_new_tokens=5)"), {1}, true});
  twins.step(2);
  twins.update(slot, request_of("sampled(seed=5) stop(max_new_tokens=400)"));
  Dice dice(1);
  for (int i = 0; i < 2; ++i) twins.append(slot, dice.tokens(likely_tokens(), 100, 150));
  twins.fork(slot, 1);
  for (int i = 0; i < 4; ++i) twins.step(2);
  twins.check();
}

TEST_CASE("a prompt's placeholders are admitted on request, and touch no other slot") {
  const char* const edits = "edits(repetition_penalty=2, no_repeat_ngram=1, dry_multiplier=1";
  Twins twins(2);
  const Tokens prompt{1, -1, -1, vocab, 64, INT32_MAX, 2};
  check_refusal(decant::validate(twins.batch, request_of(edits + std::string(")")), prompt), ErrorCode::invalid_option,
                {"prompt holds the token -1"});
  const decant::Request request = request_of(edits + std::string(", placeholders=true)"));
  twins.admit({request, prompt});
  twins.admit({request, {3}});
  for (int i = 0; i < 4; ++i) twins.step(2);
  twins.check();
  check_refusal(decant::validate(twins.batch, request, {}, {-1}), ErrorCode::invalid_option, {"output holds"});
}

TEST_CASE("a refused call names its cause, and leaves the batch as it was") {
  Twins twins(3);
  const decant::Request good = request_of("sampled(seed=1) edits(repetition_penalty=1.2) stop(max_new_tokens=9)");
  twins.admit({good, {1}, true});
  twins.admit({good, {2}});
  twins.step(3);
  decant::Batch<Rig>& batch = twins.batch;

  const auto refuses = [&](ErrorCode code, const char* part, const std::function<void()>& call) {
    check_refusal(refusal_of(call), code, {part});
    twins.check();
  };
  const auto admit = [&](const decant::Request& request) { batch.admit(request, Tokens{0}); };
  constexpr ErrorCode option = ErrorCode::invalid_option;
  refuses(option, "prompt holds the token 37", [&] { batch.admit(good, Tokens{0, 37}); });
  refuses(option, "output holds the token -1", [&] { batch.admit(good, {}, Tokens{-1}); });
  refuses(option, "output holds 10 tokens", [&] { batch.admit(good, {}, Tokens(10)); });
  refuses(option, "suppress holds the token 37", [&] { admit(request_of("edits(suppress=[37])")); });
  refuses(option, "bad_words holds an empty phrase", [&] { admit({.edits = {.bad_words = {{1}, {}}}}); });
  refuses(option, "plus max_new_tokens", [&] { admit({.stop = {.max_new_tokens = decant::limits::history}}); });
  refuses(ErrorCode::unsupported, "beam", [&] { admit({decant::Beam{}}); });
  CHECK_FALSE(decant::validate(batch, good, Tokens{0, 36}));
  check_refusal(decant::validate(batch, good, Tokens{0, 37}), option, {"prompt holds the token 37"});
  refuses(ErrorCode::unsupported, "TextStream", [&] { admit(request_of("stop(strings=['.'])")); });
  refuses(ErrorCode::unsupported, "TextStream", [&] { batch.update(0, request_of("stop(strings=['.'])")); });
  refuses(ErrorCode::unsupported, "beam", [&] { batch.update(0, {decant::Beam{}}); });
  refuses(option, "suppress holds the token 37", [&] { batch.update(0, request_of("edits(suppress=[37])")); });
  refuses(option, "append holds the token 37", [&] { batch.append(0, {1, 37}); });
  twins.append(1, {5});
  refuses(option, "output holds 2 tokens", [&] { batch.update(1, request_of("stop(max_new_tokens=1)")); });
  refuses(option, "stream is -1", [&] { batch.fork(0, -1); });

  constexpr ErrorCode state = ErrorCode::invalid_state;
  for (const Slot slot : {2, 3, -1}) {
    refuses(state, "released", [&] { batch.fork(slot); });
    refuses(state, "released", [&] { batch.rewind(slot, 0); });
    refuses(state, "released", [&] { batch.release(slot); });
    refuses(state, "released", [&] { batch.update(slot, good); });
    refuses(state, "released", [&] { batch.append(slot, {1}); });
    refuses(state, "released", [&] { batch.progress(slot); });
    refuses(state, "released", [&] { batch.output(slot); });
  }
  for (const Slot slot : {2, 3, -2}) refuses(state, "released", [&] { batch.arrange({1, slot}); });
  refuses(state, "twice", [&] { batch.arrange(std::vector<Slot>{1, 0, 1, 1}); });
  refuses(state, "rewind is 2", [&] { batch.rewind(0, 2); });
  refuses(state, "rewind is -1", [&] { batch.rewind(0, -1); });

  const auto logits = placed(Row(std::size_t{4} * vocab));
  const auto words = placed(Mask(8, ~0U));
  const auto step = [&](int rows, int width, int results, const decant::Bitmask& mask) {
    Outputs outputs(results);
    batch.step({logits.data(), rows, width}, {outputs.tokens, outputs.statuses}, mask);
  };
  constexpr ErrorCode shape = ErrorCode::invalid_shape;
  refuses(shape, "mask has 1 words", [&] { step(3, vocab, 3, {words.data(), 3, 1}); });
  refuses(shape, "mask has 2 rows", [&] { step(3, vocab, 3, {words.data(), 2, 2}); });
  refuses(shape, "the batch has 37", [&] { step(3, vocab - 1, 3, {}); });
  refuses(shape, "the batch has 3 slots", [&] { step(4, vocab, 4, {}); });
  refuses(shape, "tokens has 2", [&] { step(3, vocab, 2, {}); });

  twins.fork(0);
  refuses(state, "full", [&] { admit(good); });
  refuses(state, "full", [&] { batch.fork(1); });
  twins.step(3);
  twins.check();

  refuses(option, "slots is 0", [] { const decant::Batch<Rig> empty(rig, 0, vocab); });
  refuses(option, "vocab is 0", [] { const decant::Batch<Rig> empty(rig, 1, 0); });
}

TEST_CASE("a constraint that throws in any of its calls fails its own slot, which a rewind brings back") {
  // The last admission advances one constraint by two tokens. The step rewinds the other, and asks both for a mask.
  for (int calls = 0; calls < 5; ++calls) {
    INFO(calls);
    Twins twins(3);
    const decant::Request request = request_of("sampled(seed=2)");
    twins.admit({request, {3}});
    twins.admit({request, {1}, true});
    for (int i = 0; i < 3; ++i) twins.step(2);
    twins.rewind(1, 2);

    *twins.fuse = calls;
    twins.admit({.request = request, .constrained = true, .output = {4, 7}});
    const Stored stored(std::vector(3, Row(vocab)));
    const Outputs outputs(3);
    twins.batch.step(stored.logits(), {outputs.tokens, outputs.statuses});
    const Slot failed = calls == 2 || calls == 3 ? 1 : 2;
    CHECK_THROWS_WITH(std::rethrow_exception(twins.batch.cause(failed)), "the constraint failed");
    for (Slot slot = 0; slot < 3; ++slot) {
      CHECK(twins.batch.progress(slot).status == (slot == failed ? Status::constraint_failed : Status::ok));
      twins.batch.rewind(slot, slot == failed ? 0 : 1);
    }
    twins.check();
    twins.step(3);
    twins.check();
  }
}

TEST_CASE("a mask's rows may lie apart") {
  decant::Batch<Rig> batch(rig, 2, vocab);
  for (int i = 0; i < 2; ++i) batch.admit({}, {});
  const Stored stored({Row(vocab), Row(vocab)});
  const auto words = placed<std::int32_t>({0, 2, -1, -1, -1, INT32_MIN, 0});
  Outputs outputs(2);
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses}, {words.data(), 2, 2, 5});
  CHECK(outputs.fetch() == std::vector<Outcome>{{33}, {31}});
}
