// What the engine form reads. Every array lies in the back end's memory and is read when the work runs, so a captured
// CUDA graph sees new values on each replay.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/core/backend.hpp"
#include "decant/core/bitmask.hpp"
#include "decant/core/logits.hpp"
#include "decant/core/memory_checks.hpp"
#include "decant/engine/rules.hpp"
#include "decant/engine/validate.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// A `Logprobs` as a plain struct. Its list of tokens lies in the request's `Rules`.
struct ReportPlan {
  LogprobKind kind = LogprobKind::none;
  std::int32_t top = 0;
  bool names_tokens = false;
  bool entropy = false;
  bool kept = false;
};

}

/// A validated `Decoding`, and which log-probabilities to report, as a plain struct. The default is greedy.
class RowOptions {
 public:
  RowOptions() = default;

  /// Throws `Error` for a bad option, and for a `Beam`.
  explicit RowOptions(const Decoding& decoding, const Logprobs& logprobs = {}) {
    detail::Checks().also(detail::validate_unsearched(decoding)).also(detail::validate_logprobs(logprobs)).raise();
    sampler_ = detail::Sampler(decoding);
    plan_ = {logprobs.kind, static_cast<std::int32_t>(logprobs.top), !logprobs.tokens.empty(), logprobs.entropy,
             logprobs.kept};
  }

  /// The same options for another completion of the seed.
  RowOptions with_stream(Count stream) const {
    detail::Checks().stream(stream).raise();
    RowOptions other = *this;
    other.sampler_.stream = static_cast<std::uint32_t>(stream);
    return other;
  }

  /// Without the `tokens`, which `pack` holds.
  Logprobs logprobs() const { return {plan_.kind, plan_.top, {}, plan_.entropy, plan_.kept}; }

  /// For decant's own use, as is all that has a type from `detail`.
  DECANT_HOST_DEVICE const detail::Sampler& sampler() const { return sampler_; }
  DECANT_HOST_DEVICE const detail::ReportPlan& plan() const { return plan_; }

 private:
  detail::Sampler sampler_;
  detail::ReportPlan plan_;
};

/// What a row's edits and stop rules need. The default has none. What it points to lies in the back end's memory.
struct RowState {
  const std::byte* rules = nullptr;  ///< From `pack`.

  /// The prompt and the output fill the first `length`. They are only read.
  Span<Token> tokens{};
  Count length = 0;
  Count prompt_length = 0;

  /// One row of a `Bitmask`, beside any that the step has; for `draft` and `verify`, gamma + 1 rows without gaps.
  const std::int32_t* mask = nullptr;

  /// Optional: from `make_index`. Only `update_indexes` writes to it.
  std::byte* index = nullptr;
};

/// A call serves some sequences. Sequence i has row i of the mask and of each output, and row i of the logits unless
/// `rows` says otherwise.
struct Inputs {
  Logits logits{};
  Span<const RowOptions> options{};
  Span<const std::uint64_t> positions{};

  // The rest is optional.
  Bitmask mask{};
  Span<const RowState> states{};
  Span<const std::uint8_t> idle{};  ///< Where it is not 0, the logits are not read and the status is `idle`.

  /// Sequence i takes its options, position, state and idle mark from index `entries[i]`, in place of i. An index
  /// outside those arrays makes it idle.
  Span<const std::int32_t> entries{};

  /// Each sequence's row of logits, which others may share; for `verify`, its block of gamma + 1 rows. A negative one
  /// makes the sequence idle, and one past the last fails it.
  Span<const std::int32_t> rows{};
};

namespace detail {

/// How many rows of the outputs each sequence of a call has. It has as many of the logits, unless the call is ragged.
struct Places {
  std::int64_t count = 1;
  std::int64_t ragged_sequences = 0;  ///< 0 if it is not.

  /// How many sequences these logits have rows for.
  std::int64_t blocks_in(const Logits& logits) const {
    return ragged_sequences != 0 ? ragged_sequences : logits.rows() / count;
  }
};

inline std::int64_t sequences_in(const Inputs& inputs, Places places = {}) {
  return inputs.rows.empty() ? places.blocks_in(inputs.logits) : std::int64_t{Count(inputs.rows.size())};
}

/// The row at one of the `places` of a sequence that is not idle. It has no logits if `rows` points past them.
DECANT_HOST_DEVICE inline Source source_for(const Inputs& inputs, std::int64_t sequence, std::int64_t place = 0,
                                            std::int64_t places = 1) {
  const std::int64_t row = (inputs.rows.empty() ? sequence : inputs.rows[sequence]) * places + place;
  if (row >= inputs.logits.rows()) return {};
  return source_of(inputs.logits, row, inputs.mask.row(sequence * places + place));
}

/// Where a sequence's options lie, or -1 if its entry or its row makes it idle.
DECANT_HOST_DEVICE inline std::int64_t named_entry(const Inputs& inputs, std::int64_t sequence) {
  const std::int64_t entry = inputs.entries.empty() ? sequence : inputs.entries[sequence];
  const std::int64_t row = inputs.rows.empty() ? 0 : inputs.rows[sequence];
  // Without a branch between them, the device waits for both reads at once.
  return (entry | row | (Count(inputs.options.size()) - 1 - entry)) < 0 ? -1 : entry;
}

DECANT_HOST_DEVICE inline bool is_marked_idle(const Inputs& inputs, std::int64_t entry) {
  return (inputs.idle.empty() ? 0 : inputs.idle[entry]) != 0;
}

/// The same, and also -1 if it is marked as idle.
DECANT_HOST_DEVICE inline std::int64_t entry_of(const Inputs& inputs, std::int64_t sequence) {
  const std::int64_t entry = named_entry(inputs, sequence);
  return entry < 0 || is_marked_idle(inputs, entry) ? -1 : entry;
}

DECANT_HOST_DEVICE inline RowState state_of(const Inputs& inputs, std::int64_t entry) {
  return inputs.states.empty() ? RowState{} : inputs.states[entry];
}

DECANT_HOST_DEVICE inline const Rules* rules_of(const RowState& state) {
  return reinterpret_cast<const Rules*>(state.rules);
}

/// The `Logprobs::tokens` of a request, whose rules may be null.
DECANT_HOST_DEVICE inline Span<const Token> named_in(const Rules* rules) {
  return rules == nullptr ? Span<const Token>() : rules->lists()(rules->named);
}

DECANT_HOST_DEVICE inline HistoryIndex* index_of(const RowState& state) {
  return reinterpret_cast<HistoryIndex*>(state.index);
}

/// Whether a state's index is one of this history.
DECANT_HOST_DEVICE inline bool has_index_of(const RowState& state, const History& history) {
  return reinterpret_cast<std::uintptr_t>(state.index) % alignof(HistoryIndex) == 0 &&
         index_of(state)->describes(history);
}

DECANT_HOST_DEVICE inline History history_of(const RowState& state) {
  return {state.tokens.first(static_cast<std::size_t>(state.length)), state.prompt_length};
}

/// Whether a state that a caller has put together can be read.
DECANT_HOST_DEVICE inline bool is_sound(const RowState& state) {
  if (state.length < 0 || state.length > Count(state.tokens.size()) || !is_sound(history_of(state))) return false;
  if (state.index != nullptr && !has_index_of(state, history_of(state))) return false;
  if (state.rules == nullptr) return true;
  return reinterpret_cast<std::uintptr_t>(state.rules) % alignof(Rules) == 0 &&
         rules_of(state)->stamp == Rules::own_stamp;
}

/// A bit for each place of a round.
struct PlaceSet {
  std::uint32_t words[limits::nodes / 32] = {};

  DECANT_HOST_DEVICE bool has(std::int64_t place) const { return (words[place / 32] >> place % 32 & 1) != 0; }
  void add(std::int64_t place) { words[place / 32] |= 1U << place % 32; }

  bool operator==(const PlaceSet&) const = default;
};

/// Tells which of a `Batch`'s slots have the masks of their constraints. The default is for rows with masks of their
/// own.
struct MaskSupply {
  const PlaceSet* missing = nullptr;  ///< For each slot, the places where its constraint threw or was not asked.
  bool asked = false;                 ///< The host asked the constraints for this call. A graph's replay cannot.

  DECANT_HOST_DEVICE bool lacks(std::int64_t slot, const RowState& state, std::int64_t place) const {
    return missing != nullptr && state.mask != nullptr && (!asked || missing[slot].has(place));
  }
};

/// Why the state's output ends, if it does, once the tokens `more` follow it.
DECANT_HOST_DEVICE inline StopReason stop_reason_of(const RowState& state, Span<const Token> more = {}) {
  if (state.rules == nullptr) return StopReason::none;
  const Span<const Token> output = history_of(state).output();
  const std::int64_t added = Count(more.size());
  const std::int64_t length = Count(output.size()) + added;
  return rules_of(state)->stop_reason(
      length, [=](std::int64_t i) { return i < added ? more[added - 1 - i] : output[length - 1 - i]; });
}

/// Checks what a `Batch` does not make itself. The mask is for `vocab`
/// tokens, or for as many as a drafter has, if they are fewer.
template <Backend B>
std::optional<Error> validate_logits_and_mask(const B& backend, const Inputs& inputs, Places places,
                                              std::int64_t vocab) {
  if (std::optional<Error> error = validate(inputs.logits)) return error;
  const std::int64_t rows = sequences_in(inputs, places) * places.count;
  const bool ragged = places.ragged_sequences != 0;
  const std::int64_t masks = ragged ? inputs.logits.rows() : rows;
  MemoryChecks checks(backend);
  checks
      .that(ragged || inputs.logits.rows() % places.count == 0, ErrorCode::invalid_shape, "logits has ",
            inputs.logits.rows(), " rows; each sequence needs ", places.count)
      .within("the rows of all sequences", rows, 1, limits::rows, ErrorCode::invalid_shape)
      .also(validate(inputs.mask, masks, vocab) ? validate(inputs.mask, masks, lesser(vocab, inputs.logits.vocab()))
                                                : std::nullopt);
  return checks.reaches("logits", inputs.logits.data()).reaches("mask", inputs.mask.row(0)).error();
}

template <Backend B>
std::optional<Error> validate_inputs(const B& backend, const Inputs& inputs, Places places, std::int64_t vocab) {
  if (std::optional<Error> error = validate_logits_and_mask(backend, inputs, places, vocab)) return error;
  const auto sequences = static_cast<std::size_t>(sequences_in(inputs, places));
  const std::size_t entries = inputs.entries.empty() ? sequences : greater(inputs.options.size(), std::size_t{1});
  return MemoryChecks(backend)
      .optional_array("rows", inputs.rows, sequences)
      .optional_array("entries", inputs.entries, sequences)
      .array("options", inputs.options, entries)
      .array("positions", inputs.positions, entries)
      .optional_array("states", inputs.states, entries)
      .optional_array("idle", inputs.idle, entries)
      .error();
}

}
}}
