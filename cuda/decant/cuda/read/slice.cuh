// A warp holds a group as eight neighbouring logits for each lane.
//
// The lanes' slices start at the group's first aligned address, and wrap around its end. So they can be read in 16-byte
// loads whatever the row's alignment.
#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/numerics/rank.hpp"
#include "decant/cuda/block/warp.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

inline constexpr std::uint32_t slice_size = group_size / warp_size;
inline constexpr std::uint32_t group_words = group_size / 32;

static_assert(slice_size == 8, "a slice of f32 is two loads of 16 bytes");

/// A lane's logits from one group. A choice among them is a word with bit i for `logits[i]`.
///
/// Subnormals may remain. Levels, thresholds and weights treat them as 0; any other arithmetic must `flush` them.
struct Slice {
  std::uint32_t group;
  std::uint32_t offset;  ///< Of `logits[0]` in the group.
  float logits[slice_size];

  __device__ std::uint32_t first_id() const { return group * group_size; }
  __device__ Token token(std::uint32_t i) const { return static_cast<Token>(first_id() + (offset + i) % group_size); }

  template <class Test>
  __device__ std::uint32_t where(Test test) const {
    std::uint32_t chosen = 0;
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) chosen |= test(logits[i]) ? 1U << i : 0;
    return chosen;
  }

  /// Bans the others.
  __device__ void keep(std::uint32_t chosen) {
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) logits[i] = (chosen >> i & 1) != 0 ? logits[i] : banned();
  }

  // An index that is known only at run time would move the array out of its registers, so these two select.
  __device__ float at(std::uint32_t i) const {
    float logit = logits[0];
#pragma unroll
    for (std::uint32_t j = 1; j < slice_size; ++j) logit = i == j ? logits[j] : logit;
    return logit;
  }

  __device__ void set(std::uint32_t i, float logit) {
#pragma unroll
    for (std::uint32_t j = 0; j < slice_size; ++j) logits[j] = i == j ? logit : logits[j];
  }

  /// Calls `fn(i, rank)` for each chosen logit. It is for sparse choices: there is one copy of `fn`, in a loop.
  template <class Fn>
  __device__ void each(std::uint32_t chosen, Fn fn) const {
    for (; chosen != 0; chosen &= chosen - 1) {
      const std::uint32_t i = lowest_bit(chosen);
      fn(i, rank_of(at(i), token(i)));
    }
  }

  /// The least logit that a token of this group needs in order to reach `rank`, whose level is finite or the next
  /// above. Ties reach it in the groups before its own, and do not in those after. In its own only some do, and
  /// `some_suffice` says whether that is enough.
  __device__ float threshold_of(Rank rank, bool some_suffice = true) const {
    DECANT_ASSERT(level_in(rank) >= lowest_level && level_in(rank) <= highest_level + 1);
    const std::uint32_t pivot = ~low_word(rank) / group_size;
    return threshold_at(level_in(rank) + (group + (some_suffice ? 0 : 1) > pivot ? 1 : 0));
  }

  /// The interval's tokens, and maybe others that tie with its ends.
  __device__ std::uint32_t around(Interval interval) const {
    const float least = threshold_of(interval.worst);
    const float above = threshold_of(interval.best + 1, false);
    return where([=](float logit) { return logit >= least && logit < above; });
  }

  /// The tokens ranked at or above such a rank.
  __device__ std::uint32_t reaching(Rank rank) const {
    const float least = threshold_of(rank);
    std::uint32_t chosen = where([=](float logit) { return logit >= least; });
    if (group == ~low_word(rank) / group_size) {
      each(chosen, [&](std::uint32_t i, Rank other) { chosen ^= other < rank ? 1U << i : 0; });
    }
    return chosen;
  }

  /// The lowest id of a chosen logit, or 2^32 - 1.
  __device__ std::uint32_t lowest_id(std::uint32_t chosen) const {
    if (chosen == 0) return 0xffffffff;
    const std::uint32_t wrapped = chosen & 0xffU << lesser(group_size - offset, slice_size);
    return static_cast<std::uint32_t>(token(lowest_bit(wrapped != 0 ? wrapped : chosen)));
  }
};

}}}
