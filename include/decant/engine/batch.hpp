#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/core/token_copy.hpp"
#include "decant/engine/sample.hpp"
#include "decant/engine/slots/constraints.hpp"
#include "decant/engine/slots/free_slots.hpp"
#include "decant/engine/slots/tenant.hpp"
#include "decant/engine/speculation/drafts.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

inline std::optional<Error> validate_room(std::int64_t size, std::int64_t capacity, std::int64_t wanted = 1) {
  return Checks()
      .that(size < capacity || wanted == 0, ErrorCode::invalid_state, "the batch is full: all ", size,
            " slots are taken")
      .that(wanted <= capacity - size, ErrorCode::invalid_state, "the batch has ", capacity - size, " free slots, for ",
            wanted, " requests")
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

template <Backend B, Policy... Own>
class Batch;

/// The Error that `batch.admit` would throw for these arguments, if any.
template <Backend B, class... Own, AnyRequest R = Request>
[[nodiscard]] std::optional<Error> validate(const Batch<B, Own...>& batch, const R& request, SpanArgument<Token> prompt,
                                            SpanArgument<Token> output = {}) {
  if (batch.capacity() == 0) return detail::moved_from("Batch");
  using Policies = Chain<Own...>;
  const detail::Applicant<Policies> applicant{detail::plain_part(request), detail::policies_in<Policies>(request),
                                              prompt, output};
  return detail::Checks()
      .also(applicant.validate(batch.vocab()))
      .also(detail::validate_room(batch.size(), batch.capacity()))
      .error();
}

/// Requests that come and go, each with its history and stop state in the back end's memory. `Own` are the types of any
/// policies of your own; each slot has its own values of them, from a `RequestWith`, or none.
///
/// A request's tokens depend on neither its slot nor its batch mates. A call that throws leaves the batch as it was.
/// `step`, `draft` and `verify` do not wait for the device, and a CUDA graph can capture them, unless a slot has a
/// user's constraint.
template <Backend B, Policy... Own>
class Batch {
  using Policies = Chain<Own...>;
  static_assert(detail::can_run<B, Policies>());

 public:
  Batch(B& backend, Count slots, Count vocab)
      : backend_(static_cast<const Handle&>(backend)),
        vocab_(vocab),
        tenants_(checked_size(slots, vocab)),
        free_(tenants_.size()),
        arrangement_(backend_, tenants_.size()),
        constraints_(backend_, slots),
        options_(detail::allocate<RowOptions>(backend, slots)),
        positions_(detail::allocate<std::uint64_t>(backend, slots)),
        states_(detail::allocate<RowState>(backend, slots)),
        idle_(detail::allocate<std::uint8_t>(backend, slots)),
        progress_(detail::allocate<Progress>(backend, slots)) {
    if constexpr (!Policies::is_empty) policies_ = detail::allocate<detail::SlotPolicies<Policies>>(backend, slots);
    backend.reserve({slots, vocab, true}, 1);
    backend.launch(slots, AssignJob{view(), {}});
  }

  std::int64_t capacity() const { return Count(tenants_.size()); }
  std::int64_t size() const { return tenants_.empty() ? 0 : size_; }
  std::int64_t vocab() const { return vocab_; }
  bool contains(Slot slot) const { return slot >= 0 && slot < capacity() && tenants_[index(slot)].has_value(); }

  /// Takes the lowest free slot, with room for the request's `max_new_tokens`. A request that was released goes on with
  /// the same tokens if it brings its `output`. The tokens lie in the host's memory.
  template <AnyRequest R = Request>
  Slot admit(const R& request, SpanArgument<Token> prompt, SpanArgument<Token> output = {},
             AnyConstraint constraint = {}) {
    begin_change("admitting a request");
    detail::raise_if(validate(*this, request, prompt, output));
    const detail::Raised flag(constraining_);
    const Applicant applicant{detail::plain_part(request), detail::policies_in<Policies>(request), prompt, output};
    return move_in(Tenant(backend_, applicant, std::move(constraint), vocab_), output.size());
  }

  /// Admits all of them, and gives their slots in order; or throws, and admits none.
  std::vector<Slot> admit(SpanArgument<Admission<Own...>> admissions) {
    begin_change("admitting requests");
    detail::raise_if(detail::validate_room(size_, capacity(), Count(admissions.size())));
    const auto applicant = [](const Admission<Own...>& given) {
      return Applicant{given.request, given.policies ? &*given.policies : nullptr, given.prompt, given.output};
    };
    for (std::size_t i = 0; i < admissions.size(); ++i) {
      if (const std::optional<Error> error = applicant(admissions[i]).validate(vocab_)) {
        detail::raise(error->code(), "admission ", i, ": ", error->what());
      }
    }
    const detail::Raised flag(constraining_);
    std::vector<Tenant> tenants;
    std::vector<Assignment> assignments;
    std::vector<Slot> slots;
    std::size_t constrained = constrained_;
    for (const Admission<Own...>& next : admissions) {
      const Tenant& tenant = tenants.emplace_back(backend_, applicant(next), next.constraint, vocab_);
      slots.push_back(free_.first_from(slots.empty() ? 0 : slots.back() + 1));
      assignments.push_back(tenant.assignment(slots.back(), next.output.size()));
      if (tenant.tracker) ++constrained;
    }
    constraints_.reserve(backend_, constrained);
    assign(assignments);
    for (std::size_t i = 0; i < slots.size(); ++i) keep(slots[i], std::move(tenants[i]));
    return slots;
  }

  /// Copies a slot into the lowest free one. The copy draws the same tokens unless it gets a stream of its own.
  Slot fork(Slot parent, std::optional<Count> stream = {}) {
    begin_change("forking a slot");
    const Tenant& from = tenant_in(parent);
    detail::raise_if(detail::validate_room(size_, capacity()));
    return move_in(Tenant(backend_, from, stream), 0, parent);
  }

  /// Gives a slot another request, as if it were admitted anew with its prompt and its output. Its constraint carries
  /// on. It waits for the device, and costs about as much as `admit`.
  template <AnyRequest R = Request>
  void update(Slot slot, const R& request) {
    begin_change("updating a slot");
    const Tenant& before = tenant_in(slot);
    std::vector<Token> tokens;
    detail::fetch<Token>(backend_, {before.tokens.data(), Count(before.prompt_length) + progress(slot).length}, tokens);
    const Span<const Token> history(tokens);
    const Applicant applicant{detail::plain_part(request), detail::policies_in<Policies>(request),
                              history.first(before.prompt_length), history.last(tokens.size() - before.prompt_length)};
    detail::raise_if(applicant.validate(vocab_));
    Tenant after(backend_, applicant, {}, vocab_);
    detail::RoundRules rules(applicant.request);
    Assignment assignment = after.assignment(slot, applicant.output.size());
    if (before.tracker) assignment.state.mask = before.tracker->masks();
    backend_.launch(1, AssignJob{view(), assignment});

    after.tracker = std::move(tenants_[index(slot)]->tracker);
    if (after.tracker) after.tracker->follow_rules(std::move(rules));
    longest_top_ = detail::greater<std::int64_t>(longest_top_, after.options.plan().top);
    tenants_[index(slot)] = std::move(after);
  }

  /// Adds tokens to a slot's output without a draw, up to the first that ends it. A slot that had stopped or failed
  /// goes on, unless it is at its length limit. The tokens lie in the host's memory. It waits for the device.
  Progress append(Slot slot, SpanArgument<Token> tokens) {
    begin_change("appending to a slot");
    const Tenant& tenant = tenant_in(slot);
    detail::TokenChecks(vocab_).tokens("append", tokens, limits::history).raise();
    Buffer<Token> placed = detail::allocate<Token>(backend_, Count(tokens.size()));
    backend_.upload(placed.data(), tokens);
    std::vector<Token> whole;
    if (tenant.tracker) {
      whole = output(slot);
      whole.insert(whole.end(), tokens.begin(), tokens.end());
    }
    backend_.launch(1, detail::AppendJob<Policies>{view(), slot, placed});
    const Progress now = progress(slot);
    if (tenant.tracker) tenant.tracker->expect(std::move(whole), static_cast<std::size_t>(now.length));
    return now;
  }

  /// Takes back the last `count` tokens of a slot's output, and any stop or failure with them. It waits for the device.
  void rewind(Slot slot, Count count) {
    begin_change("rewinding a slot");
    const Tenant& tenant = tenant_in(slot);
    const std::int64_t length = progress(slot).length;
    detail::Checks().within("the number of tokens to rewind", count, 0, length, ErrorCode::invalid_state).raise();
    const auto kept = static_cast<std::size_t>(length - count);
    backend_.launch(1, AssignJob{view(), tenant.assignment(slot, kept)});
    if (tenant.tracker) tenant.tracker->cut_to(kept);
  }

  void release(Slot slot) {
    begin_change("releasing a slot");
    tenant_in(slot);
    backend_.launch(1, AssignJob{view(), {slot}});
    forget(slot);
  }

  /// Releases all of them; or throws, and releases none.
  void release(SpanArgument<Slot> slots) {
    begin_change("releasing slots");
    check_distinct(slots);
    std::vector<Assignment> assignments;
    for (const Slot slot : slots) {
      tenant_in(slot);
      assignments.push_back({slot});
    }
    assign(assignments);
    for (const Slot slot : slots) forget(slot);
  }

  /// So that `release({})` releases nothing, and not slot 0. `progress` has the like.
  void release(std::initializer_list<Slot> slots) { release(SpanArgument<Slot>(slots)); }

  /// From now on, sequence i of each step belongs to `slots[i]`, and the other slots wait. At first it belongs to slot
  /// i. A sequence is idle if it has `no_slot`, or if its slot is free or has stopped. It reads row i of the logits, or
  /// else `rows[i]`, as in `Inputs::rows`. The lists lie in the host's memory.
  void arrange(SpanArgument<Slot> slots, SpanArgument<std::int32_t> rows = {}) {
    begin_change("arranging the slots");
    for (const Slot slot : slots) {
      if (slot != no_slot) tenant_in(slot);
    }
    check_distinct(slots);
    arrangement_.set(backend_, slots, rows);
  }

  /// Picks and appends a token for each sequence. All arguments lie in the back end's memory, and the outputs and the
  /// mask have a row for each sequence. The stop reason of an idle sequence is that of its slot.
  void step(const Logits& logits, const Outputs& outputs, const Bitmask& mask = {}, const RowMap& map = {}) {
    const Call call = begin_call(logits, mask, map, {}, outputs.tokens.size());
    detail::Checks().also(same_vocab(logits)).also(detail::validate_outputs(backend_, outputs, call.inputs)).raise();
    Outputs measured = detail::with_top_width(outputs, longest_top_);
    measured.stops = {};  // The slots know better.
    detail::run_rows(backend_, detail::SampleJob<Policies>{call.inputs, measured, own(), prepare(call, {})},
                     detail::AdvanceJob<Policies>{view(), call.sequences, outputs});
  }

  /// `decant::draft` for the batch's sequences, which it leaves as they are.
  void draft(const Logits& logits, const Drafts& drafts, Count index, const Bitmask& mask = {},
             const RowMap& map = {}) {
    detail::raise_if(detail::validate_round(drafts, index));
    const Call call = begin_call(logits, mask, map, {}, drafts.counts.size());
    detail::raise_if(detail::validate_draft_arrays(backend_, call.inputs, drafts));
    const detail::Round round(call.inputs, drafts, vocab_, own(), prepare(call, {drafts, index, index}));
    detail::run_drafts(backend_, round, index);
  }

  /// `decant::verify` for the batch's sequences. It appends their new tokens; rejected drafts leave no trace.
  void verify(const Logits& logits, const Drafts& drafts, const VerifyOutputs& results, const Bitmask& mask = {},
              const RowMap& map = {}) {
    detail::raise_if(detail::validate_round(drafts));
    detail::raise_if(detail::validate_ragged(drafts, logits, results.verdicts.size(), arrangement_.names_rows(map)));
    const Call call = begin_call(logits, mask, map, detail::places_of(drafts), results.verdicts.size());
    detail::Checks()
        .also(same_vocab(logits))
        .also(detail::validate_verify_arrays(backend_, call.inputs, drafts, results))
        .raise();
    VerifyOutputs measured = results;
    measured.outputs = detail::with_top_width(results.outputs, longest_top_);
    const detail::Round round(call.inputs, drafts, vocab_, own(), prepare(call, {drafts, 0, drafts.gamma}));
    const detail::CommitJob<Policies> commit{view(), call.sequences,
                                             detail::run_places(backend_, round, drafts, measured)};
    backend_.launch(Count(results.verdicts.size()), commit);
  }

  /// It waits for the device, as do the calls below.
  Progress progress(Slot slot) const {
    tenant_in(slot);
    return detail::fetch(backend_, progress_.data() + slot);
  }

  /// That of each slot, with one wait.
  std::vector<Progress> progress(SpanArgument<Slot> slots) const {
    for (const Slot slot : slots) tenant_in(slot);
    if (slots.empty()) return {};
    const auto [lowest, highest] = std::minmax_element(slots.begin(), slots.end());
    std::vector<Progress> between;
    detail::fetch<Progress>(backend_, {progress_.data() + *lowest, *highest - *lowest + 1}, between);
    std::vector<Progress> wanted(slots.size());
    for (std::size_t i = 0; i < slots.size(); ++i) wanted[i] = between[index(slots[i] - *lowest)];
    return wanted;
  }

  std::vector<Progress> progress(std::initializer_list<Slot> slots) const {
    return progress(SpanArgument<Slot>(slots));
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
    return std::make_exception_ptr(Error(ErrorCode::invalid_state,
                                         "the slot has a constraint, which a captured graph cannot ask for its mask; "
                                         "nor can a step whose RowMap lies on the device"));
  }

 protected:
  // For the batch of a `Sharded`, which plans its exchanges before a call.

  template <class Fn>
  void each_options(Fn fn) const {
    for (const std::optional<Tenant>& tenant : tenants_) {
      if (tenant) fn(tenant->options);
    }
  }

  bool names_rows(const RowMap& map) const { return arrangement_.names_rows(map); }

 private:
  template <class T>
  using Buffer = detail::BufferOf<B, T>;
  using Handle = typename B::Handle;
  using Applicant = detail::Applicant<Policies>;
  using Tenant = detail::Tenant<Handle, Policies>;
  using Assignment = detail::Assignment<Policies>;
  using AssignJob = detail::AssignJob<Policies>;

  /// A `step`, a `draft` or a `verify`.
  struct Call {
    RowMap map;
    detail::Sequences sequences;
    Inputs inputs;
  };

  static std::size_t checked_size(Count slots, Count vocab) {
    detail::Checks().within("slots", slots, 1, limits::rows).within("vocab", vocab, 1, limits::vocab).raise();
    return static_cast<std::size_t>(slots);
  }

  static std::size_t index(Slot slot) { return static_cast<std::size_t>(slot); }

  static void check_distinct(Span<const Slot> slots) {
    std::vector<Slot> sorted(slots.begin(), slots.end());
    std::sort(sorted.begin(), sorted.end());
    const auto twice = std::adjacent_find(std::upper_bound(sorted.begin(), sorted.end(), no_slot), sorted.end());
    if (twice != sorted.end()) detail::raise(ErrorCode::invalid_state, "slot ", *twice, " is listed twice");
  }

  detail::Slots<Policies> view() const {
    return {options_.data(),  positions_.data(), states_.data(),         idle_.data(),
            progress_.data(), policies_.data(),  detail::takes_slices<B>};
  }

  detail::OwnPolicies<Policies> own() const { return {.slots = policies_.data()}; }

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

  Slot move_in(Tenant tenant, std::size_t output_length, Slot parent = no_slot) {
    const Slot slot = free_.first_from(0);
    if (tenant.tracker) constraints_.reserve(backend_, constrained_ + 1);
    backend_.launch(1, AssignJob{view(), tenant.assignment(slot, output_length, parent)});
    keep(slot, std::move(tenant));
    return slot;
  }

  void assign(const std::vector<Assignment>& assignments) {
    if (assignments.empty()) return;
    const auto list = detail::uploaded(backend_, assignments);
    backend_.launch(Count(list.size()), AssignJob{view(), {}, list.data()});
  }

  /// The host's side of a change, which follows the back end's and cannot fail.
  void keep(Slot slot, Tenant tenant) {
    longest_top_ = detail::greater<std::int64_t>(longest_top_, tenant.options.plan().top);
    if (tenant.tracker) ++constrained_;
    tenants_[index(slot)] = std::move(tenant);
    free_.set_taken(slot, true);
    ++size_;
  }

  void forget(Slot slot) {
    if (tenants_[index(slot)]->tracker) --constrained_;
    tenants_[index(slot)].reset();
    free_.set_taken(slot, false);
    --size_;
  }

  std::optional<Error> same_vocab(const Logits& logits) const {
    return detail::Checks()
        .that(logits.vocab() == vocab_, ErrorCode::invalid_shape, "logits has ", logits.vocab(),
              " tokens in a row; the batch has ", vocab_)
        .error();
  }

  /// Checks the logits, the mask and the map, for sequences that each have so many places. The caller's outputs have
  /// room for `outputs` sequences.
  Call begin_call(const Logits& logits, const Bitmask& mask, const RowMap& map, detail::Places places,
                  Count outputs) const {
    check_usable();
    detail::raise_if(validate(logits));
    const detail::Sequences sequences = arrangement_.sequences_of(backend_, map, places.blocks_in(logits), outputs);
    const Inputs inputs{logits, options_, positions_, mask, states_, idle_, sequences.slots, sequences.rows};
    detail::raise_if(detail::validate_logits_and_mask(backend_, inputs, places, vocab_));
    return {map, sequences, inputs};
  }

  /// Once all of a call's arguments have passed: reads its map, and has each user's constraint write its masks.
  detail::MaskSupply prepare(const Call& call, const detail::MaskedPlaces& places) {
    const detail::Sequences on_host = arrangement_.prepare(backend_, call.map, call.sequences);
    const detail::Raised flag(constraining_);
    return constraints_.ask(backend_, view(), on_host, places,
                            [&](Slot slot) { return contains(slot) ? tenant_in(slot).tracker.get() : nullptr; });
  }

  mutable Handle backend_;
  std::int64_t vocab_;
  std::int64_t size_ = 0;
  std::size_t constrained_ = 0;   // The slots that have a constraint.
  std::int64_t longest_top_ = 0;  // The most that any request has asked for.
  bool constraining_ = false;
  std::vector<std::optional<Tenant>> tenants_;  // Empty once the batch has been moved from.
  detail::FreeSlots free_;
  detail::Arrangement<Handle> arrangement_;
  detail::Constraints<Handle> constraints_;

  Buffer<RowOptions> options_;
  Buffer<std::uint64_t> positions_;
  Buffer<RowState> states_;
  Buffer<std::uint8_t> idle_;
  Buffer<Progress> progress_;
  Buffer<detail::SlotPolicies<Policies>> policies_;
};

}}
