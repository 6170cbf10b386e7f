// One round of speculation: its drafts, and the step that draws them from a drafter's logits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/engine/edit_row.hpp"
#include "decant/policy/kept.hpp"

namespace decant { inline namespace DECANT_ABI {

enum class Verification : std::int32_t {
  ratio,  ///< Accept with probability p / q. The output is distributed as the target's, and accepts the most.
  match,  ///< Accept while the drafts equal the target's own draws. The output equals plain decoding.
};

/// The arrays lie in the back end's memory.
struct Drafts {
  Verification mode = Verification::ratio;
  Count gamma = 5;
  Span<Token> tokens{};  ///< `gamma` for each sequence.

  /// How many each sequence has. `draft` writes these; for `verify`, none means that all have `gamma`.
  Span<std::int32_t> counts{};

  /// For `verify` by ratio: the drafter's logits before any edit, `gamma` rows for each sequence. Without them each
  /// draft counts as certain, which is exact for any drafter but accepts fewer. Ids past the target's are banned.
  /// With them, a draft that `draft` would not have drawn is `invalid_draft`, and none may be dropped for being the
  /// token that it is.
  std::optional<Logits> logits{};

  /// After a rejection, draw from p in place of the positive part of p - q. This biases the output.
  bool skip_adjustment = false;
};

namespace detail {

/// What the jobs of a round share. Place j of a sequence is the position that follows j of its drafts.
struct Round {
  Inputs inputs;
  Span<Token> drafts;
  Span<std::int32_t> counts;
  std::int64_t gamma;
  std::int64_t vocab;  // The target's.
  Verification mode;
  MaskSupply supply;

  Round(const Inputs& given, const Drafts& proposed, std::int64_t target_vocab, MaskSupply masks = {})
      : inputs(given),
        drafts(proposed.tokens),
        counts(proposed.counts),
        gamma(proposed.gamma),
        vocab(target_vocab),
        mode(proposed.mode),
        supply(masks) {}

  DECANT_HOST_DEVICE Span<Token> drafts_of(std::int64_t sequence) const {
    return drafts.subspan(static_cast<std::size_t>(sequence * gamma), static_cast<std::size_t>(gamma));
  }

  /// The most drafts that a state has use and room for. The last token before the length limit needs none.
  DECANT_HOST_DEVICE std::int64_t room(const RowState& state) const {
    if (!is_sound(state)) return 0;
    if (state.rules == nullptr) return gamma;
    const History history = history_of(state);
    const std::int64_t wanted = rules_of(state)->max_new_tokens - Count(history.output().size()) - 1;
    const std::int64_t free = Count(state.tokens.size() - history.tokens.size());
    return greater(lesser(lesser(gamma, wanted), free), std::int64_t{0});
  }

  /// The drafts of a sequence that is not idle.
  DECANT_HOST_DEVICE std::int64_t count(std::int64_t sequence, const RowState& state) const {
    return counts.empty() ? room(state) : greater<std::int64_t>(lesser<std::int64_t>(counts[sequence], room(state)), 0);
  }

  DECANT_HOST_DEVICE Source drafter_source(const Logits& logits, std::int64_t row, const std::int32_t* mask) const {
    Source source = source_of(logits, row, mask);
    source.vocab = static_cast<std::int32_t>(lesser(logits.vocab(), vocab));
    return source;
  }

  /// The state as a place sees it. Tasks that stage one sequence's drafts at once write the same tokens, and each
  /// reads only what it has written itself.
  template <class Team>
  DECANT_HOST_DEVICE RowState stage(Team& team, RowState state, std::int64_t sequence, std::int64_t place) const {
    if (state.mask != nullptr) state.mask += place * Bitmask::words_for(vocab);
    if (state.rules == nullptr || !rules_of(state)->has_edits) return state;
    const std::size_t length = history_of(state).tokens.size();
    team.each(static_cast<std::size_t>(place),
              [&](std::size_t i) { state.tokens[length + i] = drafts_of(sequence)[i]; });
    state.length = Count(length) + place;
    return state;
  }
};

struct DraftJob {
  static constexpr int sources = 1;

  Round round;
  std::int64_t place;

  /// A sequence drafts on while it has room, has drafted so far, and has not drafted an EOS.
  DECANT_HOST_DEVICE bool drafts_on(std::int64_t sequence) const {
    const std::int64_t entry = entry_of(round.inputs, sequence);
    if (entry < 0) return false;
    const RowState state = state_of(round.inputs, entry);
    if (place >= round.room(state) || (place > 0 && round.counts[sequence] < place)) return false;
    if (round.supply.lacks(entry, state, place)) return false;
    return place == 0 || state.rules == nullptr || !rules_of(state)->is_eos(round.drafts_of(sequence)[place - 1]);
  }

  DECANT_HOST_DEVICE Source source(std::int64_t task, int /*which*/) const {
    return drafts_on(task) ? round.drafter_source(round.inputs.logits, task, round.inputs.mask.row(task)) : Source{};
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Row& row) const {
    Token token = no_token;
    if (row.status() != Status::idle) {
      const std::int64_t entry = entry_of(round.inputs, task);
      const Sampler& sampler = round.inputs.options[entry].sampler();
      edit_row(row, round.stage(row.team(), state_of(round.inputs, entry), task, place), sampler.cuts.horizon());
      if (row.status() == Status::ok) {
        Kept<Row> kept(row, sampler.noise(round.inputs.positions[entry] + static_cast<std::uint64_t>(place)));
        sampler.cuts.cut(kept);
        token = kept.draw_for(round.mode == Verification::ratio ? Purpose::draft : Purpose::draw);
      }
    }
    row.team().once([&] {
      round.drafts_of(task)[place] = greater(token, 0);
      const auto before = static_cast<std::int32_t>(place);
      round.counts[task] = token != no_token ? before + 1 : place == 0 ? 0 : lesser(round.counts[task], before);
    });
  }
};

template <Backend B>
void run_drafts(B& backend, const Round& round, std::int64_t place) {
  backend.run({round.inputs.logits.rows(), round.vocab, !round.inputs.states.empty()}, DraftJob{round, place});
}

inline std::optional<Error> validate_round(const Drafts& drafts) {
  return Checks()
      .within("gamma", drafts.gamma, 1, limits::gamma)
      .within("mode", static_cast<int>(drafts.mode), 0, static_cast<int>(Verification::match))
      .error();
}

}

/// The Error that `draft` would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const B& backend, const Inputs& inputs, const Drafts& drafts, Count index,
                                            Count vocab) {
  detail::MemoryChecks checks(backend);
  checks.also(detail::validate_round(drafts)).within("vocab", vocab, 1, limits::vocab);
  if (!checks.passed()) return checks.error();
  checks.within("index", index, 0, drafts.gamma - 1).also(detail::validate_inputs(backend, inputs, 1, vocab));
  if (!checks.passed()) return checks.error();
  const auto sequences = static_cast<std::size_t>(inputs.logits.rows());
  return checks.array("drafts: tokens", drafts.tokens, sequences * static_cast<std::size_t>(drafts.gamma))
      .array("drafts: counts", drafts.counts, sequences)
      .error();
}

/// Draws each sequence's draft number `index` from a drafter's logits, with the request's own edits and cuts and the
/// noise that the mode calls for. The positions and states are those before the round, and `vocab` is the target's.
/// A sequence whose row fails just has no more drafts; an unused draft is 0.
template <Backend B>
void draft(B& backend, const Inputs& inputs, const Drafts& drafts, Count index, Count vocab) {
  detail::raise_if(validate(backend, inputs, drafts, index, vocab));
  detail::run_drafts(backend, {inputs, drafts, vocab}, index);
}

}}
