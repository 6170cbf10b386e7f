// The step that draws a round's drafts from a drafter's logits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/engine/speculation/round.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

template <class Own = Chain<>>
struct DraftJob {
  using Policies = Own;

  static constexpr int sources = 1;

  Round<Own> round;
  std::int64_t place;

  /// A sequence drafts on while it has room, has drafted so far, and has not drafted an EOS.
  DECANT_HOST_DEVICE bool drafts_on(std::int64_t sequence) const {
    const std::int64_t entry = entry_of(round.inputs, sequence);
    if (entry < 0) return false;
    const RowState state = state_of(round.inputs, entry);
    const Span<const Token> room = round.drafts.room_of(sequence).first(round.room(state)).drafts;
    if (place >= Count(room.size()) || (place > 0 && round.drafts.counts[sequence] < place)) return false;
    if (round.supply.lacks(entry, state, place) || !round.can_follow(path_of(sequence))) return false;
    return place == 0 || state.rules == nullptr || !rules_of(state)->is_eos(room[place - 1]);
  }

  DECANT_HOST_DEVICE Span<const Token> path_of(std::int64_t sequence) const {
    return round.drafts.room_of(sequence).first(place).drafts;
  }

  DECANT_HOST_DEVICE Source source(std::int64_t sequence, int /*which*/) const {
    return drafts_on(sequence) ? round.within_vocab(source_for(round.inputs, sequence)) : Source{};
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t sequence, Row& row) const {
    Outcome draft;
    const bool well_formed = round.drafts.is_well_formed(row.team(), sequence);
    if (is_idle(row) || !well_formed) {
      row.status();  // It must be asked before `counts` changes.
      draft = {0, Status::idle};
    } else {
      const std::int64_t entry = entry_of(round.inputs, sequence);
      const PlaceInputs<Own> at = round.inputs_at(entry, place, path_of(sequence));
      // To be matched, a draft shares the noise of the target's own draw.
      const Purpose purpose = round.is_by_ratio(sequence, entry) ? Purpose::draft : Purpose::draw;
      draft = pick_token(row, at.steps, at.history, at.noise.with(purpose));
    }
    row.team().once([&] {
      const Span<Token> room = round.drafts.room_of(sequence).drafts;
      if (well_formed && place < Count(room.size())) room[place] = draft.token;
      const auto before = static_cast<std::int32_t>(place);
      std::int32_t& count = round.drafts.counts[sequence];
      count = draft.status == Status::ok ? before + 1 : place == 0 ? 0 : lesser(count, before);
    });
  }
};

template <Backend B, class Own>
void run_drafts(B& backend, const Round<Own>& round, std::int64_t place) {
  backend.run({sequences_in(round.inputs), round.vocab, round.has_edits()}, DraftJob<Own>{round, place});
}

inline std::optional<Error> validate_round(const Drafts& drafts, Count index) {
  if (std::optional<Error> error = validate_round(drafts)) return error;
  return Checks()
      .that(!has_trees(drafts), ErrorCode::unsupported, "draft draws chains, not trees")
      .within("index", index, 0, drafts.gamma - 1)
      .error();
}

/// For a valid round and valid inputs.
template <Backend B>
std::optional<Error> validate_draft_arrays(const B& backend, const Inputs& inputs, const Drafts& drafts) {
  const auto sequences = static_cast<std::size_t>(sequences_in(inputs));
  if (std::optional<Error> error = validate_layout(backend, drafts, sequences)) return error;
  return MemoryChecks(backend).array("drafts: counts", drafts.counts, sequences).error();
}

}

/// The Error that `draft` would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const B& backend, const Inputs& inputs, const Drafts& drafts, Count index,
                                            Count vocab) {
  detail::Checks checks;
  checks.also(detail::validate_round(drafts, index)).within("vocab", vocab, 1, limits::vocab);
  if (checks.passed()) checks.also(detail::validate_inputs(backend, inputs, {}, vocab));
  if (checks.passed()) checks.also(detail::validate_draft_arrays(backend, inputs, drafts));
  return checks.error();
}

/// Draws each sequence's draft number `index` from a drafter's logits, with the request's own edits and cuts and the
/// noise that the mode calls for. The positions and states are those before the round, and `vocab` is the target's.
/// A sequence whose row fails just has no more drafts; an unused draft is 0.
template <Backend B>
void draft(B& backend, const Inputs& inputs, const Drafts& drafts, Count index, Count vocab) {
  detail::raise_if(validate(backend, inputs, drafts, index, vocab));
  detail::run_drafts(backend, detail::Round<Chain<>>(inputs, drafts, vocab), index);
}

/// The same with policies of your own.
template <Backend B, ChainRange Range>
void draft(B& backend, const Inputs& inputs, const Drafts& drafts, Count index, Count vocab, const Range& policies) {
  detail::raise_if(validate(backend, inputs, drafts, index, vocab));
  detail::run_drafts(backend, detail::Round(inputs, drafts, vocab, detail::checked_policies(backend, inputs, policies)),
                     index);
}

}}
