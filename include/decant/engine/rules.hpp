// A request's edits and stop rules as one block of bytes that jobs read in place: a `Rules`, then its lists.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "decant/engine/edit_table.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

using StoredEdits = decltype(stored_form<Request>(edit_table));

/// What the edits that are on want of an index.
template <std::same_as<StoredEdits> Edits>
DECANT_HOST_DEVICE IndexPlan plan_index(const Edits& edits, Unpacker lists) {
  IndexPlan plan;
  const auto ask = [&]([[maybe_unused]] const auto& edit) {
    if constexpr (requires { edit.plan(plan); }) edit.plan(plan);
  };
  Edits::each(&edits, lists, ask, [] {});
  return plan;
}

struct Rules {
  /// Tells this version's bytes from another's, and from memory that `pack` never wrote.
  static constexpr std::uint32_t own_stamp = 0xdec00000 | DECANT_VERSION_MAJOR << 12 | DECANT_VERSION_MINOR;

  std::uint32_t stamp = own_stamp;
  bool forces_last = false;
  bool wants_index = false;
  Packed<Token> eos;
  PackedPhrases stop_sequences;
  Count max_new_tokens;
  Count least_for_sequences;  // A shorter output is not ended by one.
  Packed<Token> named;        // `Logprobs::tokens`.
  StoredEdits edits;
  std::uint64_t checksum = 0;  // Of all the above, by which the ranks of a `Sharded` compare their requests.

  /// Likewise for the whole history. Only the `Batch` of a `Sharded` keeps it, in each slot's own copy of the rules.
  mutable std::uint64_t history_checksum = 0;

  DECANT_HOST_DEVICE Unpacker lists() const { return {this}; }

  DECANT_HOST_DEVICE bool is_eos(Token token) const { return holds(lists()(eos), token); }

  /// Why an output of `length` tokens ends, if it does. `back(i)` is the token i places before its last.
  template <class Back>
  DECANT_HOST_DEVICE StopReason stop_reason(std::int64_t length, Back back) const {
    if (length == 0) return StopReason::none;
    // A forced last token is often an EOS, which must not hide that the output was cut short.
    if (length == max_new_tokens && forces_last) return StopReason::length;
    if (is_eos(back(0))) return StopReason::eos;
    const Phrases sequences = lists()(stop_sequences);
    DECANT_ROLLED
    for (std::size_t s = 0; s < sequences.size() && length >= least_for_sequences; ++s) {
      const Span<const Token> sequence = sequences[s];
      const std::int64_t size = Count(sequence.size());
      std::int64_t matched = 0;
      DECANT_ROLLED
      while (matched < lesser(size, length) && back(matched) == sequence[size - 1 - matched]) ++matched;
      if (matched == size) return StopReason::sequence;
    }
    return length >= max_new_tokens ? StopReason::length : StopReason::none;
  }
};

static_assert(std::is_trivially_copyable_v<Rules> && alignof(Rules) <= 8, "`pack` promises that 8 is enough");

}}}
