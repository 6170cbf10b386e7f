#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <numeric>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/core/token_copy.hpp"
#include "decant/engine/pack.hpp"
#include "decant/engine/sample.hpp"
#include "decant/engine/slots/constraint_tracker.hpp"
#include "decant/engine/slots/jobs.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

inline std::optional<Error> validate_room(std::int64_t size, std::int64_t capacity) {
  return Checks()
      .that(size < capacity, ErrorCode::invalid_state, "the batch is full: all ", size, " slots are taken")
      .error();
}

/// Holds a flag up for as long as it lives.
class Raised {
 public:
  explicit Raised(bool& flag) : flag_(flag) { flag_ = true; }
  Raised(const Raised&) = delete;
  Raised& operator=(const Raised&) = delete;
  ~Raised() { flag_ = false; }

 private:
  bool& flag_;
};

}

template <Backend B>
class Batch;

/// The Error that `batch.admit` would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const Batch<B>& batch, const Request& request, SpanArgument<Token> prompt,
                                            SpanArgument<Token> output = {}) {
  if (batch.capacity() == 0) return detail::moved_from("Batch");
  if (std::optional<Error> error = validate(request, batch.vocab())) return error;
  const std::int64_t room = request.stop.max_new_tokens;
  return detail::TokenChecks(batch.vocab())
      .tokens("prompt", prompt, limits::history)
      .tokens("output", output, room)
      .within("the prompt's length plus max_new_tokens", Count(prompt.size()) + room, 1, limits::history)
      .also(detail::validate_unsearched(request.decoding))
      .also(detail::validate_room(batch.size(), batch.capacity()))
      .error();
}

/// Requests that come and go, each with its history and stop state in the back end's memory.
///
/// A request's tokens depend on neither its slot nor its batch mates. A call that throws leaves the batch as it was.
/// `step`, `draft` and `verify` do not wait for the device, and a CUDA graph can capture them, unless a slot has a
/// user's constraint.
template <Backend B>
class Batch {
 public:
  Batch(B& backend, Count slots, Count vocab)
      : backend_(static_cast<const Handle&>(backend)),
        vocab_(vocab),
        tenants_(checked_size(slots, vocab)),
        arrangement_(tenants_.size()),
        options_(detail::allocate<RowOptions>(backend, slots)),
        positions_(detail::allocate<std::uint64_t>(backend, slots)),
        states_(detail::allocate<RowState>(backend, slots)),
        idle_(detail::allocate<std::uint8_t>(backend, slots)),
        progress_(detail::allocate<Progress>(backend, slots)),
        masked_places_(detail::allocate<std::int32_t>(backend, slots)) {
    std::iota(arrangement_.begin(), arrangement_.end(), 0);
    rows_ = detail::place(backend, arrangement_);
    backend.reserve({slots, vocab, true}, 1);
    backend.launch(slots, detail::PlaceJob{view(), 0});
  }

  std::int64_t capacity() const { return Count(tenants_.size()); }
  std::int64_t size() const { return tenants_.empty() ? 0 : size_; }
  std::int64_t vocab() const { return vocab_; }
  bool contains(Slot slot) const { return slot >= 0 && slot < capacity() && tenants_[index(slot)].has_value(); }

  /// Takes the lowest free slot, with room for the request's `max_new_tokens`. A request that was released goes on with
  /// the same tokens if it brings its `output`. The tokens lie in the host's memory.
  Slot admit(const Request& request, SpanArgument<Token> prompt, SpanArgument<Token> output = {},
             AnyConstraint constraint = {}) {
    begin_change("admitting a request");
    detail::raise_if(validate(*this, request, prompt, output));
    const std::vector<std::byte> rules = pack(request, vocab_);
    const std::int64_t room = request.stop.max_new_tokens;
    const RowOptions options(request.decoding, request.logprobs);
    const Slot slot = free_slot();

    Tenant tenant{options, prompt.size(), detail::place(backend_, rules),
                  detail::allocate<Token>(backend_, Count(prompt.size()) + room), nullptr};
    if (constraint)
      tenant.tracker = std::make_unique<ConstraintTracker>(backend_, std::move(constraint), request, vocab_);
    backend_.template upload<Token>(tenant.tokens.data(), prompt);
    backend_.template upload<Token>(tenant.tokens.data() + prompt.size(), output);
    settle(slot, std::move(tenant), output.size(), -1);
    longest_top_ = detail::greater<std::int64_t>(longest_top_, request.logprobs.top);
    return slot;
  }

  /// Copies a slot into the lowest free one. The copy draws the same tokens unless it gets a stream of its own.
  Slot fork(Slot parent, std::optional<Count> stream = {}) {
    begin_change("forking a slot");
    const Tenant& from = tenant_in(parent);
    const RowOptions options = stream ? from.options.with_stream(*stream) : from.options;
    const Slot slot = free_slot();

    Tenant tenant{options, from.prompt_length, backend_.template allocate<std::byte>(from.rules.size()),
                  backend_.template allocate<Token>(from.tokens.size()), nullptr};
    if (from.tracker) tenant.tracker = std::make_unique<ConstraintTracker>(backend_, *from.tracker);
    backend_.copy(tenant.rules.data(), Span<const std::byte>(from.rules));
    settle(slot, std::move(tenant), 0, parent);
    return slot;
  }

  /// Takes back the last `count` tokens of a slot's output, and any stop or failure with them. It waits for the device.
  void rewind(Slot slot, Count count) {
    begin_change("rewinding a slot");
    const Tenant& tenant = tenant_in(slot);
    const std::int64_t length = progress(slot).length;
    detail::Checks().within("the number of tokens to rewind", count, 0, length, ErrorCode::invalid_state).raise();
    const auto kept = static_cast<std::size_t>(length - count);
    backend_.launch(1, detail::PlaceJob{view(), slot, tenant.options, tenant.state(kept)});
    if (tenant.tracker) tenant.tracker->cut_to(kept);
  }

  void release(Slot slot) {
    begin_change("releasing a slot");
    tenant_in(slot);
    backend_.launch(1, detail::PlaceJob{view(), slot});
    tenants_[index(slot)].reset();
    first_free_ = detail::lesser(first_free_, slot);
    --size_;
  }

  /// From now on, sequence i of each step belongs to `slots[i]`, and the other slots wait. At first it belongs to slot
  /// i. A sequence whose slot is free or has stopped is idle. The list lies in the host's memory.
  void arrange(SpanArgument<Slot> slots) {
    begin_change("arranging the slots");
    std::vector<Slot> rows(tenants_.size(), -1);
    std::vector<bool> seen(tenants_.size());
    for (std::size_t i = 0; i < slots.size(); ++i) {
      tenant_in(slots[i]);
      if (seen[index(slots[i])]) detail::raise(ErrorCode::invalid_state, "slot ", slots[i], " is listed twice");
      seen[index(slots[i])] = true;
      rows[i] = slots[i];
    }
    backend_.upload(rows_.data(), Span<const Slot>(rows));
    arrangement_ = std::move(rows);
  }

  /// Picks and appends a token for each row of logits. All three arguments lie in the back end's memory. The stop
  /// reason of an idle row is that of its slot.
  void step(const Logits& logits, const Outputs& outputs, const Bitmask& mask = {}) {
    const Inputs inputs = inputs_for(logits, mask, 1);
    detail::Checks().also(same_vocab(logits)).also(validate(backend_, inputs, outputs)).raise();
    const Outputs measured = with_top_width(outputs);
    detail::run_rows(backend_, {inputs, measured, constrain(inputs, {}, 0, 0)});
    backend_.launch(logits.rows(), detail::AdvanceJob{view(), rows_.data(), outputs});
  }

  /// `decant::draft` for the batch's sequences, which it leaves as they are.
  void draft(const Logits& logits, const Drafts& drafts, Count index, const Bitmask& mask = {}) {
    const Inputs inputs = inputs_for(logits, mask, 1);
    detail::raise_if(validate(backend_, inputs, drafts, index, vocab_));
    detail::run_drafts(backend_, {inputs, drafts, vocab_, constrain(inputs, drafts, index, index)}, index);
  }

  /// `decant::verify` for the batch's sequences. It appends their new tokens; rejected drafts leave no trace.
  void verify(const Logits& logits, const Drafts& drafts, const VerifyOutputs& results, const Bitmask& mask = {}) {
    detail::raise_if(detail::validate_round(drafts));
    const Inputs inputs = inputs_for(logits, mask, drafts.gamma + 1);
    detail::Checks().also(same_vocab(logits)).also(validate(backend_, inputs, drafts, results)).raise();
    const Outputs measured = with_top_width(results.outputs);
    const detail::Round round(inputs, drafts, vocab_, constrain(inputs, drafts, 0, drafts.gamma));
    detail::run_places(backend_, round, drafts, measured);
    backend_.launch(Count(results.verdicts.size()), detail::CommitJob{view(), rows_.data(), {round, results}});
  }

  /// It waits for the device, as do the next two.
  Progress progress(Slot slot) const {
    tenant_in(slot);
    return detail::fetch(backend_, progress_.data() + slot);
  }

  TokenCopy output(Slot slot) const {
    const Tenant& tenant = tenant_in(slot);
    TokenCopy tokens;
    detail::fetch<Token>(backend_, {tenant.tokens.data() + tenant.prompt_length, progress(slot).length}, tokens);
    return tokens;
  }

  /// Why a slot has the status `constraint_failed`: what its constraint threw, or an `Error`. Null for any other
  /// status.
  std::exception_ptr cause(Slot slot) const {
    if (progress(slot).status != Status::constraint_failed) return nullptr;
    if (std::exception_ptr thrown = tenant_in(slot).tracker->failure()) return thrown;
    return std::make_exception_ptr(
        Error(ErrorCode::invalid_state, "the slot has a constraint, which a captured graph cannot ask for its mask"));
  }

 private:
  template <class T>
  using Buffer = detail::BufferOf<B, T>;
  using Handle = typename B::Handle;
  using ConstraintTracker = detail::ConstraintTracker<Handle>;

  /// What the host holds for an occupied slot.
  struct Tenant {
    RowOptions options;
    std::size_t prompt_length;
    Buffer<std::byte> rules;
    Buffer<Token> tokens;
    std::unique_ptr<ConstraintTracker> tracker;

    RowState state(std::size_t output_length) const {
      return {rules.data(), tokens, prompt_length + output_length, prompt_length, tracker ? tracker->masks() : nullptr};
    }
  };

  static std::size_t checked_size(Count slots, Count vocab) {
    detail::Checks().within("slots", slots, 1, limits::rows).within("vocab", vocab, 1, limits::vocab).raise();
    return static_cast<std::size_t>(slots);
  }

  static std::size_t index(Slot slot) { return static_cast<std::size_t>(slot); }

  detail::Slots view() const {
    return {options_.data(), positions_.data(), states_.data(), idle_.data(), progress_.data()};
  }

  void check_usable() const {
    if (tenants_.empty()) detail::raise(detail::moved_from("Batch"));
    if (constraining_)
      detail::raise(ErrorCode::invalid_state, "a constraint may not change the batch that is asking it");
  }

  /// A graph would replay the device's side of a change, and not the host's.
  void begin_change(std::string_view action) const {
    check_usable();
    backend_.refuse_capture(action);
  }

  const Tenant& tenant_in(Slot slot) const {
    if (tenants_.empty()) detail::raise(detail::moved_from("Batch"));
    if (!contains(slot)) detail::raise(ErrorCode::invalid_state, "slot ", slot, " is released or was never admitted");
    return *tenants_[index(slot)];
  }

  Slot free_slot() {
    detail::raise_if(detail::validate_room(size_, capacity()));
    while (contains(first_free_)) ++first_free_;
    return first_free_;
  }

  void settle(Slot slot, Tenant tenant, std::size_t output_length, Slot parent) {
    backend_.launch(1, detail::PlaceJob{view(), slot, tenant.options, tenant.state(output_length), parent});
    tenants_[index(slot)] = std::move(tenant);
    ++size_;
  }

  std::optional<Error> same_vocab(const Logits& logits) const {
    return detail::Checks()
        .that(logits.vocab() == vocab_, ErrorCode::invalid_shape, "logits has ", logits.vocab(),
              " tokens in a row; the batch has ", vocab_)
        .error();
  }

  Inputs inputs_for(const Logits& logits, const Bitmask& mask, std::int64_t places) const {
    check_usable();
    detail::raise_if(validate(logits));
    const std::int64_t sequences = logits.rows() / places;
    detail::Checks()
        .that(sequences <= capacity(), ErrorCode::invalid_shape, "logits has rows for ", sequences,
              " sequences; the batch has ", capacity(), " slots")
        .raise();
    return {logits, options_, positions_, mask, states_, idle_, {rows_.data(), sequences}};
  }

  /// Here the host knows what the requests ask for, so a doubt about `top` is an Error and not a row's status. It is
  /// one even before any request asks for a list, so that it does not wait for a client to set it off.
  Outputs with_top_width(Outputs outputs) const {
    const std::size_t width = detail::top_width_of(outputs);
    detail::Checks()
        .that(!detail::is_top_in_doubt(outputs, longest_top_), ErrorCode::invalid_shape, "top has ", width,
              " entries for each of ", outputs.tokens.size(), " rows, and no request asks for more than ", longest_top_,
              "; if it has spare rows or wider ones, give the entries in a row as top_width")
        .raise();
    outputs.top_width = width;
    return outputs;
  }

  /// Has each user's constraint write its masks for the places from `first` to `last`.
  detail::MaskSupply constrain(const Inputs& inputs, const Drafts& drafts, std::int64_t first, std::int64_t last) {
    const detail::Raised flag(constraining_);
    detail::MaskSupply supply{masked_places_.data()};
    for (std::size_t sequence = 0; sequence < inputs.entries.size(); ++sequence) {
      const Slot slot = arrangement_[sequence];
      if (!contains(slot) || !tenant_in(slot).tracker || progress(slot).stop != StopReason::none) continue;
      supply.asked = true;
      Token tokens[limits::gamma] = {};
      const bool counted = last > 0 && !drafts.counts.empty();
      const std::int64_t given = counted ? detail::fetch(backend_, &drafts.counts[sequence]) : last;
      const std::int64_t count = detail::greater<std::int64_t>(detail::lesser(given, last), 0);
      if (count < first) continue;
      if (count > 0)
        backend_.download(tokens, Span<const Token>(&drafts.tokens[Count(sequence) * drafts.gamma], count));
      tenant_in(slot).tracker->update(backend_, {states_.data() + slot, masked_places_.data() + slot}, {tokens, count},
                                      static_cast<std::size_t>(first));
    }
    return supply;
  }

  mutable Handle backend_;
  std::int64_t vocab_;
  std::int64_t size_ = 0;
  Slot first_free_ = 0;           // No lower slot is free.
  std::int64_t longest_top_ = 0;  // The most that any request has asked for.
  bool constraining_ = false;
  std::vector<std::optional<Tenant>> tenants_;  // Empty once the batch has been moved from.
  std::vector<Slot> arrangement_;

  Buffer<RowOptions> options_;
  Buffer<std::uint64_t> positions_;
  Buffer<RowState> states_;
  Buffer<std::uint8_t> idle_;
  Buffer<Progress> progress_;
  Buffer<std::int32_t> masked_places_;
  Buffer<Slot> rows_;
};

}}
