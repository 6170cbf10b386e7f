// The jobs that change a batch's slots.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/engine/slots/arrangement.hpp"
#include "decant/engine/speculation/verify.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// What a slot is to hold. The default frees it.
template <class Own>
struct Assignment {
  Slot slot = 0;
  RowOptions options{};
  RowState state{};
  const Own* policies = nullptr;
  Slot parent = no_slot;  ///< A slot whose tokens and status to take.
};

/// Task i carries out `many[i]`; or without those, `one` for the ith slot from its own on.
template <class Own = Chain<>>
struct AssignJob {
  Slots<Own> slots;
  Assignment<Own> one;
  const Assignment<Own>* many = nullptr;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    const Assignment<Own>& given = many != nullptr ? many[task] : one;
    const Slot slot = many != nullptr ? given.slot : given.slot + static_cast<Slot>(task);
    const bool forks = given.parent != no_slot;
    RowState state = given.state;
    if (forks) {
      const History history = history_of(slots.states[given.parent]);
      team.each(history.tokens.size(), [&](std::size_t i) { state.tokens[i] = history.tokens[i]; });
      state.length = history.tokens.size();
    }
    if (slots.sums_histories && state.rules != nullptr) {
      const std::uint64_t checksum = checksum_of(team, state.tokens.data(), 0, static_cast<std::size_t>(state.length));
      team.once([&] { rules_of(state)->history_checksum = checksum; });
    }
    team.once([&] {
      slots.options[slot] = given.options;
      slots.states[slot] = state;
      update_index(state);
      if constexpr (!Own::is_empty) {
        // A fork works its state out too. A copy of the parent's could point into the parent's prompt.
        slots.policies[slot] =
            given.policies != nullptr ? steps_of(*given.policies, history_of(state)) : SlotPolicies<Own>();
      }
      slots.update_progress(slot, forks ? slots.progress[given.parent].status : Status::ok);
    });
  }
};

/// Appends the tokens of a step, and gives their stop reasons.
template <class Own = Chain<>>
struct AdvanceJob {
  Slots<Own> slots;
  Sequences sequences;
  Outputs outputs;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t sequence, Team& team) const {
    team.once([&] {
      const Status status = outputs.statuses[sequence];
      const Token token = outputs.tokens[sequence];
      const Slot slot = sequences.slot_to_advance(sequence);
      const StopReason unplaced = status == Status::idle ? StopReason::none : StopReason::error;
      const StopReason stop =
          slot == no_slot ? unplaced : slots.append(slot, {&token, status == Status::ok ? 1 : 0}, status);
      if (!outputs.stops.empty()) outputs.stops[sequence] = stop;
    });
  }
};

/// Appends given tokens to one slot, up to the first that ends its output.
template <class Own = Chain<>>
struct AppendJob {
  Slots<Own> slots;
  Slot slot;
  Span<const Token> tokens;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t /*task*/, Team& team) const {
    team.once([&] {
      const RowState state = slots.states[slot];
      const Span<const Token> fitting = tokens.first(state.tokens.size() - static_cast<std::size_t>(state.length));
      std::size_t count = lesser<std::size_t>(fitting.size(), 1);
      while (count < fitting.size() && stop_reason_of(state, fitting.first(count)) == StopReason::none) ++count;
      slots.append(slot, fitting.first(count), Status::ok);
    });
  }
};

/// Decides a round, and appends its tokens.
template <class Own = Chain<>>
struct CommitJob {
  Slots<Own> slots;
  Sequences sequences;
  VerdictJob<Own> decide;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t sequence, Team& team) const {
    decide(sequence, team);
    team.once([&] {
      const Slot slot = sequences.slot_to_advance(sequence);
      if (slot == no_slot) return;
      Verdict& verdict = decide.results.verdicts[sequence];
      const Token* const tokens = &decide.results.outputs.tokens[sequence * decide.round.drafts.places()];
      verdict.stop = slots.append(slot, {tokens, verdict.count}, verdict.status);
    });
  }
};

}}}
