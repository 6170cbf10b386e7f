// One round of speculation: its drafts, and what each of its places sees.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/engine/own_policies.hpp"
#include "decant/engine/speculation/layout.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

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

/// What the jobs of a round share. A sequence has a place for each node of its `Tree`.
template <class Own>
struct Round {
  Inputs inputs;
  DraftLayout drafts;
  std::int64_t vocab;  // The target's.
  OwnPolicies<Own> own;
  MaskSupply supply;

  Round(const Inputs& given, const Drafts& proposed, std::int64_t target_vocab, OwnPolicies<Own> policies = {},
        MaskSupply masks = {})
      : inputs(given), drafts(proposed), vocab(target_vocab), own(policies), supply(masks) {}

  bool has_edits() const { return Own::has_edits || !inputs.states.empty(); }

  DECANT_HOST_DEVICE bool is_token(Token draft) const { return draft >= 0 && draft < vocab; }

  DECANT_HOST_DEVICE bool is_by_ratio(std::int64_t sequence, std::int64_t entry) const {
    return detail::is_by_ratio(drafts.mode_of(sequence), inputs.options[entry].sampler(), own.has_draw(entry));
  }

  /// The longest chain of drafts that a state has use for.
  DECANT_HOST_DEVICE std::int64_t room(const RowState& state) const {
    if (!is_sound(state)) return 0;
    if (state.rules == nullptr) return drafts.gamma;
    return drafts_wanted(rules_of(state)->max_new_tokens, Count(history_of(state).output().size()));
  }

  /// The drafts of a sequence that is not idle.
  DECANT_HOST_DEVICE Tree tree_of(std::int64_t sequence, std::int64_t entry) const {
    const Tree tree = drafts.in_use(sequence);
    return tree.is_chain() ? tree.first(room(state_of(inputs, entry))) : tree;
  }

  /// What the task of a sequence's first place checks for all of them. A tree whose root is not the last token has
  /// likely been given without one.
  template <class Team>
  DECANT_HOST_DEVICE bool is_well_formed(Team& team, std::int64_t sequence, std::int64_t entry) const {
    if (drafts.first_children == nullptr) return drafts.is_well_formed(team, sequence);
    const RowState state = state_of(inputs, entry);
    const Token root = drafts.tokens[drafts.first_draft(sequence) - 1];
    return root < 0 || !is_sound(state) || state.length == 0 || state.tokens[state.length - 1] == root;
  }

  /// No round gets past a draft outside the vocabulary. A user's policy is spared such places, since it may use a token
  /// as an index.
  DECANT_HOST_DEVICE bool can_follow([[maybe_unused]] Span<const Token> path) const {
    if constexpr (!Own::is_empty) {
      for (const Token draft : path) {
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

  /// A place sees its sequence's past, and then the drafts on its path.
  DECANT_HOST_DEVICE PlaceInputs<Own> inputs_at(std::int64_t entry, std::int64_t node, Span<const Token> path) const {
    RowState state = state_of(inputs, entry);
    if (state.mask != nullptr) state.mask += node * Bitmask::words_for(vocab);
    const Sampler& sampler = inputs.options[entry].sampler();
    return {{sampler, state, own.after(entry, history_of(state), path)},
            {history_of(state), path},
            sampler.noise(inputs.positions[entry] + path.size())};
  }
};

}}}
