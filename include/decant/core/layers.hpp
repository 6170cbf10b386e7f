// Edits of many tokens, which a row applies only to the logits that it reads.
//
// A long history penalises thousands of tokens, and nearly all lie too low to matter. Writing each to the overlay would
// cost more than the rest of the step, so a row that can takes the whole edit as a *layer* of its view.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/numerics/penalty.hpp"
#include "decant/core/span.hpp"
#include "decant/core/tally.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Biases in order of token, of which none is positive.
struct SortedBiases {
  Span<const Token> tokens{};
  const float* biases = nullptr;

  /// The index of the first bias for this token or a later one.
  DECANT_HOST_DEVICE std::size_t first_from(Token token) const {
    std::size_t first = 0;
    for (std::size_t left = tokens.size(); left > 0;) {
      const std::size_t half = left / 2;
      first += tokens[first + half] < token ? left - half : 0;
      left = half;
    }
    return first;
  }

  /// Applies bias i to any logit. A ban also covers a NaN.
  DECANT_HOST_DEVICE float apply(std::size_t i, float z) const {
    if (is_banned(biases[i])) return banned();
    return is_finite(z) ? biased(flush(z), biases[i]) : z;
  }

  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE float apply_all(Token token, float z) const {
    for (std::size_t i = first_from(token); i < tokens.size() && tokens[i] == token; ++i) z = apply(i, z);
    return z;
  }
};

struct PenaltyLayer {
  Tally tally{};
  Penalty penalty{};

  DECANT_HOST_DEVICE bool counts() const { return !penalty.scales && penalty.frequency != 0; }

  /// For any logit of a member.
  DECANT_HOST_DEVICE float apply(Token token, float z) const {
    return is_finite(z) ? penalty(flush(z), counts() ? tally.count_of_member(token) : 1) : z;
  }
};

/// A request's layers, in the order in which they apply.
struct Layers {
  static constexpr std::size_t most_penalties = 2;

  SortedBiases biases{};
  PenaltyLayer penalties[most_penalties]{};
  std::size_t penalty_count = 0;

  DECANT_HOST_DEVICE Span<const PenaltyLayer> each_penalty() const { return {penalties, penalty_count}; }

  DECANT_HOST_DEVICE bool only_lower() const {
    bool lower = true;
    DECANT_ROLLED
    for (const PenaltyLayer& layer : each_penalty()) lower = lower && layer.penalty.only_lowers();
    return lower;
  }

  DECANT_OUTLINE DECANT_HOST_DEVICE float apply(Token token, float z) const {
    if (!biases.tokens.empty()) z = biases.apply_all(token, z);
    DECANT_ROLLED
    for (const PenaltyLayer& layer : each_penalty()) {
      if (layer.tally.has(token)) z = layer.apply(token, z);
    }
    return z;
  }
};

}}}
