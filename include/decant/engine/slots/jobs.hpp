// A batch's state in the back end's memory, and the jobs that change it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/engine/speculation/verify.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A place in a `Batch`, from 0 up.
using Slot = std::int32_t;

/// How far a request has come.
struct Progress {
  std::int32_t length = 0;  ///< Of its output.
  StopReason stop = StopReason::none;
  Status status = Status::ok;  ///< Says what failed, if `stop` is `error`.

  bool operator==(const Progress&) const = default;
};

namespace detail {

struct Slots {
  RowOptions* options;
  std::uint64_t* positions;
  RowState* states;
  std::uint8_t* idle;
  Progress* progress;

  /// Works out all that follows from a slot's state. A free slot has no rules.
  DECANT_HOST_DEVICE void settle(std::int64_t slot, Status status) const {
    const RowState& state = states[slot];
    const StopReason stop = status == Status::ok ? stop_reason_of(state) : StopReason::error;
    positions[slot] = static_cast<std::uint64_t>(state.length);
    progress[slot] = {static_cast<std::int32_t>(state.length - state.prompt_length), stop, status};
    idle[slot] = state.rules == nullptr || stop != StopReason::none ? 1 : 0;
  }

  /// Returns the slot's stop reason, also if it was idle. A row that has no slot has -1.
  DECANT_HOST_DEVICE StopReason append(std::int64_t slot, Span<const Token> tokens, Status status) const {
    if (slot < 0) return StopReason::none;
    if (status != Status::idle) {
      RowState& state = states[slot];
      for (std::size_t i = 0; i < tokens.size(); ++i) state.tokens[state.length + Count(i)] = tokens[i];
      state.length = state.length + Count(tokens.size());
      settle(slot, status);
    }
    return progress[slot].stop;
  }
};

/// Sets the slots from `first` on.
struct PlaceJob {
  Slots slots;
  Slot first;
  RowOptions options{};
  RowState state{};
  Slot parent = -1;  // A slot whose tokens and status to take.

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    RowState placed = state;
    if (parent >= 0) {
      const History history = history_of(slots.states[parent]);
      team.each(history.tokens.size(), [&](std::size_t i) { placed.tokens[i] = history.tokens[i]; });
      placed.length = history.tokens.size();
    }
    team.once([&] {
      slots.options[first + task] = options;
      slots.states[first + task] = placed;
      slots.settle(first + task, parent >= 0 ? slots.progress[parent].status : Status::ok);
    });
  }
};

/// Appends the tokens of a step.
struct AdvanceJob {
  Slots slots;
  const Slot* rows;
  Outputs outputs;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t row, Team& team) const {
    team.once([&] {
      const Status status = outputs.statuses[row];
      const StopReason stop = slots.append(rows[row], {&outputs.tokens[row], status == Status::ok ? 1 : 0}, status);
      if (!outputs.stops.empty()) outputs.stops[row] = stop;
    });
  }
};

/// Decides a round, and appends its tokens.
struct CommitJob {
  Slots slots;
  const Slot* rows;
  VerdictJob decide;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t sequence, Team& team) const {
    decide(sequence, team);
    team.once([&] {
      Verdict& verdict = decide.results.verdicts[sequence];
      const Token* const tokens = &decide.results.outputs.tokens[sequence * (decide.round.gamma + 1)];
      verdict.stop = slots.append(rows[sequence], {tokens, verdict.count}, verdict.status);
    });
  }
};

}
}}
