#pragma once

#include <cstdint>

#include "decant/core/numerics/rank.hpp"
#include "decant/cuda/block/ranks.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// What the scan leaves of a group. Most groups have at most one token near the top, and are never opened again.
struct alignas(16) Summary {
  Rank best = no_rank;  ///< Or `invalid_rank`.
  Rank rest = no_rank;  ///< No other token ranks higher, and the second best has this level.

  /// From the best token and the second best's level. A level below `floor` stands for no token.
  __device__ static Summary of(Level level, std::uint32_t id, Level second, Level floor = lowest_level) {
    if (level < floor) return {};
    const Rank best = last_rank(level) - id;
    return {best, second < floor ? no_rank : lesser(last_rank(second) - id / group_size * group_size, best - 1)};
  }

  /// For a group that holds NaN or +inf, or whose summary is out of date.
  __device__ static Summary invalid() { return {invalid_rank, no_rank}; }

  __device__ bool names_token() const { return best != no_rank && best != invalid_rank; }

  /// A rank that the second best token reaches, or `no_rank`.
  __device__ Rank second_at_least() const { return rest & ~Rank{group_size - 1}; }
};

static_assert(sizeof(Summary) == sizeof(uint4) && alignof(Summary) == alignof(uint4), "a summary is one load or store");

}}}
