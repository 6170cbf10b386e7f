// A batch's state in the back end's memory.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/engine/index.hpp"
#include "decant/engine/own_policies.hpp"

namespace decant { inline namespace DECANT_ABI {

/// The number of a request in a `Batch`, from 0 up.
using Slot = std::int32_t;

/// Stands for a sequence that has no slot, such as the padding of a captured graph.
inline constexpr Slot no_slot = -1;

/// How far a request has come.
struct Progress {
  std::int32_t length = 0;  ///< Of its output.
  StopReason stop = StopReason::none;
  Status status = Status::ok;  ///< Says what failed, if `stop` is `error`.

  bool operator==(const Progress&) const = default;
};

namespace detail {

/// Each array has an element for each slot.
template <class Own>
struct Slots {
  RowOptions* options;
  std::uint64_t* positions;
  RowState* states;
  std::uint8_t* idle;
  Progress* progress;
  SlotPolicies<Own>* policies;  // Null if `Own` is empty.
  bool sums_histories;          // It keeps `Rules::history_checksum`.

  /// Works out all that follows from a slot's state. A free slot has no rules.
  DECANT_HOST_DEVICE void update_progress(Slot slot, Status status) const {
    set_progress(slot, states[slot], stop_reason_of(states[slot]), status);
  }

  /// Returns the slot's stop reason, also if it was idle.
  DECANT_HOST_DEVICE StopReason append(Slot slot, Span<const Token> tokens, Status status) const {
    if (status == Status::idle) return progress[slot].stop;
    // It reads first, and nothing that it has written: on the device each such read waits for L2.
    RowState state = states[slot];
    const StopReason stop = stop_reason_of(state, tokens);
    DECANT_ROLLED
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const std::size_t place = static_cast<std::size_t>(state.length) + i;
      state.tokens[place] = tokens[i];
      if (sums_histories) rules_of(state)->history_checksum += checksum_at(place, tokens[i]);
    }
    states[slot].length = state.length = state.length + Count(tokens.size());
    update_index(state);
    if constexpr (Own::keeps_state) {
      if (policies[slot].chain != nullptr) advance_state(*policies[slot].chain, policies[slot].state, tokens);
    }
    return set_progress(slot, state, stop, status);
  }

  DECANT_HOST_DEVICE StopReason set_progress(Slot slot, const RowState& state, StopReason stop, Status status) const {
    if (status != Status::ok) stop = StopReason::error;
    positions[slot] = static_cast<std::uint64_t>(state.length);
    progress[slot] = {static_cast<std::int32_t>(state.length - state.prompt_length), stop, status};
    idle[slot] = state.rules == nullptr || stop != StopReason::none ? 1 : 0;
    return stop;
  }
};

}
}}
