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
  std::size_t first_from(Token token) const {
    std::size_t first = 0;
    for (std::size_t left = tokens.size(); left > 0;) {
      const std::size_t half = left / 2;
      first += tokens[first + half] < token ? left - half : 0;
      left = half;
    }
    return first;
  }

  /// Applies bias i to any logit. A ban also covers a NaN.
  float apply(std::size_t i, float z) const {
    if (is_banned(biases[i])) return banned();
    return is_finite(z) ? biased(flush(z), biases[i]) : z;
  }
};

struct PenaltyLayer {
  Tally tally{};
  Penalty penalty{};

  /// For any logit of a member.
  float apply(Token token, float z) const {
    const bool counts = !penalty.scales && penalty.frequency != 0;
    return is_finite(z) ? penalty(flush(z), counts ? tally.count_of_member(token) : 1) : z;
  }
};

/// A request's layers, in the order in which they apply.
struct Layers {
  static constexpr std::size_t most_penalties = 2;

  SortedBiases biases{};
  PenaltyLayer penalties[most_penalties]{};
  std::size_t penalty_count = 0;

  Span<const PenaltyLayer> each_penalty() const { return {penalties, penalty_count}; }

  bool only_lower() const {
    bool lower = true;
    for (const PenaltyLayer& layer : each_penalty()) lower = lower && layer.penalty.only_lowers();
    return lower;
  }

  DECANT_OUTLINE float apply(Token token, float z) const {
    for (std::size_t i = biases.first_from(token); i < biases.tokens.size() && biases.tokens[i] == token; ++i) {
      z = biases.apply(i, z);
    }
    for (const PenaltyLayer& layer : each_penalty()) {
      if (layer.tally.has(token)) z = layer.apply(token, z);
    }
    return z;
  }
};

}}}
