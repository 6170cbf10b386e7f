// One round of speculation: its drafts, and what each of its places sees.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/engine/own_policies.hpp"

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

/// The drafts that an output of this length has use for. The last token before the length limit needs none.
DECANT_HOST_DEVICE inline std::int64_t drafts_wanted(std::int64_t max_new_tokens, std::int64_t length) {
  return greater<std::int64_t>(max_new_tokens - length - 1, 0);
}

/// The ratio is exact only for a draw by probability, and greedy decoding needs none. Matching serves any draw.
DECANT_HOST_DEVICE inline bool is_by_ratio(Verification mode, const Sampler& sampler, bool has_own_draw) {
  return mode == Verification::ratio && !sampler.cuts.is_greedy() && !has_own_draw;
}

/// What the pipeline needs to work on one place.
template <class Own>
struct PlaceInputs {
  RequestSteps<Own> steps;
  DraftHistory history;
  Noise noise;
};

/// What the jobs of a round share. Place j of a sequence is the position that follows j of its drafts.
template <class Own>
struct Round {
  Inputs inputs;
  Span<Token> drafts;
  Span<std::int32_t> counts;
  std::int64_t gamma;
  std::int64_t vocab;  // The target's.
  Verification mode;
  OwnPolicies<Own> own;
  MaskSupply supply;

  Round(const Inputs& given, const Drafts& proposed, std::int64_t target_vocab, OwnPolicies<Own> policies = {},
        MaskSupply masks = {})
      : inputs(given),
        drafts(proposed.tokens),
        counts(proposed.counts),
        gamma(proposed.gamma),
        vocab(target_vocab),
        mode(proposed.mode),
        own(policies),
        supply(masks) {}

  bool has_edits() const { return Own::has_edits || !inputs.states.empty(); }

  DECANT_HOST_DEVICE Span<Token> drafts_of(std::int64_t sequence) const {
    return drafts.subspan(static_cast<std::size_t>(sequence * gamma), static_cast<std::size_t>(gamma));
  }

  DECANT_HOST_DEVICE bool is_token(Token draft) const { return draft >= 0 && draft < vocab; }

  DECANT_HOST_DEVICE bool is_by_ratio(std::int64_t entry) const {
    return detail::is_by_ratio(mode, inputs.options[entry].sampler(), own.has_draw(entry));
  }

  /// The most drafts that a state has use for.
  DECANT_HOST_DEVICE std::int64_t room(const RowState& state) const {
    if (!is_sound(state)) return 0;
    if (state.rules == nullptr) return gamma;
    return lesser(gamma, drafts_wanted(rules_of(state)->max_new_tokens, Count(history_of(state).output().size())));
  }

  /// The drafts of a sequence that is not idle.
  DECANT_HOST_DEVICE std::int64_t count(std::int64_t sequence, const RowState& state) const {
    return counts.empty() ? room(state) : greater<std::int64_t>(lesser<std::int64_t>(counts[sequence], room(state)), 0);
  }

  /// No round gets past a draft outside the vocabulary. A user's policy is spared such places, since it may use a token
  /// as an index.
  DECANT_HOST_DEVICE bool can_reach([[maybe_unused]] std::int64_t sequence, [[maybe_unused]] std::int64_t place) const {
    if constexpr (!Own::is_empty) {
      for (const Token draft : drafts_of(sequence).first(static_cast<std::size_t>(place))) {
        if (!is_token(draft)) return false;
      }
    }
    return true;
  }

  /// A drafter's ids past the target's are banned.
  DECANT_HOST_DEVICE Source within_vocab(Source source) const {
    source.vocab = static_cast<std::int32_t>(lesser<std::int64_t>(source.vocab, vocab));
    return source;
  }

  /// A place sees its sequence's past, and then the drafts before it.
  DECANT_HOST_DEVICE PlaceInputs<Own> inputs_at(std::int64_t sequence, std::int64_t entry, std::int64_t place) const {
    RowState state = state_of(inputs, entry);
    if (state.mask != nullptr) state.mask += place * Bitmask::words_for(vocab);
    const Span<const Token> tail = drafts_of(sequence).first(static_cast<std::size_t>(place));
    const Sampler& sampler = inputs.options[entry].sampler();
    return {{sampler, state, own.after(entry, history_of(state), tail)},
            {history_of(state), tail},
            sampler.noise(inputs.positions[entry] + static_cast<std::uint64_t>(place))};
  }
};

inline std::optional<Error> validate_round(const Drafts& drafts) {
  return Checks()
      .within("gamma", drafts.gamma, 1, limits::gamma)
      .within("mode", static_cast<int>(drafts.mode), 0, static_cast<int>(Verification::match))
      .error();
}

}

}}
