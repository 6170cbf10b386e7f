// The order of tokens: by logit descending, then by id ascending.
#pragma once

#include <cstdint>

#include "decant/core/limits.hpp"
#include "decant/core/numerics/floats.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A logit as an integer of the same order. Zeros and subnormals share one level, and neighbours differ by 1.
using Level = std::uint32_t;

DECANT_HOST_DEVICE inline Level level_of(float logit) {
  const std::uint32_t bits = bits_of(logit);
  const std::uint32_t size = greater(bits & ~sign_bit, least_normal_bits - 1) - (least_normal_bits - 1);
  return bits >= sign_bit ? sign_bit - size : sign_bit + size;
}

DECANT_HOST_DEVICE inline float logit_at(Level level) {
  if (level == sign_bit) return 0;
  return float_of(level > sign_bit ? level - sign_bit + (least_normal_bits - 1)
                                   : sign_bit | (sign_bit - level + (least_normal_bits - 1)));
}

/// What to compare raw logits with: `z >= threshold_at(level)` exactly when z has that level or a higher one, whether
/// or not the processor flushes subnormals.
DECANT_HOST_DEVICE inline float threshold_at(Level level) {
  return level == sign_bit ? float_of(sign_bit | (least_normal_bits - 1)) : logit_at(level);
}

inline constexpr Level lowest_level = sign_bit - (infinity_bits - least_normal_bits);
inline constexpr Level highest_level = sign_bit + (infinity_bits - least_normal_bits);

/// A token with its logit. The higher rank is the better token.
using Rank = std::uint64_t;

/// Below every token's rank.
inline constexpr Rank no_rank = 0;

/// The lowest rank that a token of this level can have.
DECANT_HOST_DEVICE constexpr Rank first_rank(Level level) { return Rank{level} << 32; }

/// The highest rank that a token of this level can have.
DECANT_HOST_DEVICE constexpr Rank last_rank(Level level) { return first_rank(level) | 0xffffffff; }

DECANT_HOST_DEVICE inline Rank rank_of(float logit, Token token) {
  return last_rank(level_of(logit)) - static_cast<std::uint32_t>(token);
}

DECANT_HOST_DEVICE constexpr Level level_in(Rank rank) { return static_cast<Level>(rank >> 32); }
DECANT_HOST_DEVICE constexpr Token token_in(Rank rank) { return static_cast<Token>(~rank); }
DECANT_HOST_DEVICE inline float logit_in(Rank rank) { return logit_at(level_in(rank)); }

/// The tokens ranked from `best` down to `worst`, both included. The default holds every finite logit.
struct Interval {
  Rank best = last_rank(highest_level);
  Rank worst = first_rank(lowest_level);

  bool operator==(const Interval&) const = default;

  DECANT_HOST_DEVICE constexpr bool contains(Rank rank) const { return worst <= rank && rank <= best; }
  DECANT_HOST_DEVICE constexpr bool contains(Interval other) const {
    return worst <= other.worst && other.best <= best;
  }
  DECANT_HOST_DEVICE constexpr Interval above(Rank rank) const { return {best, greater(worst, rank + 1)}; }
  DECANT_HOST_DEVICE constexpr Interval down_to(Rank rank) const { return {best, greater(worst, rank)}; }
  DECANT_HOST_DEVICE constexpr Interval from(Rank rank) const { return {lesser(best, rank), worst}; }
};

/// Ids are grouped by 256. A group shares one noise in the race, and a back end keeps its largest logit.
inline constexpr std::int32_t group_size = 256;

static_assert(limits::vocab + group_size <= INT32_MAX, "the ids that pad the last group must fit a Token");

DECANT_HOST_DEVICE constexpr std::int32_t groups_in(std::int32_t vocab) { return divide_up(vocab, group_size); }

}}}
