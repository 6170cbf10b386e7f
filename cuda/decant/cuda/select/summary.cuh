// The scan: the one pass over a whole row, which leaves 16 bytes for each group.
#pragma once

#include <cstdint>

#include "decant/cuda/block/ranks.cuh"
#include "decant/cuda/block/reader.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Most groups have at most one token near the top, and are never opened again.
struct alignas(16) Summary {
  Rank best = no_rank;  ///< Or `invalid_rank`.
  Rank rest = no_rank;  ///< No other token ranks higher, and the second best has this level.

  /// From the best token and the second best's level. A level below `floor` stands for no token.
  __device__ static Summary of(Level level, std::uint32_t id, Level second, Level floor = lowest_level) {
    if (level < floor) return {};
    const Rank best = last_rank(level) - id;
    return {best, second < floor ? no_rank : lesser(last_rank(second) - id / group_size * group_size, best - 1)};
  }

  /// A rank that the second best token reaches, or `no_rank`.
  __device__ Rank second_at_least() const { return rest & ~Rank{group_size - 1}; }
};

static_assert(sizeof(Summary) == sizeof(uint4) && alignof(Summary) == alignof(uint4), "a summary is one load or store");

/// A whole warp calls this together, and its first lane writes the result. Logits below `floor` are banned.
__device__ inline void summarise(const Slice& slice, Summary* summaries, Level floor = lowest_level) {
  float first = banned();
  float second = banned();
  bool valid = true;
#pragma unroll
  for (const float logit : slice.logits) {
    valid &= logit <= largest_float;
    second = fmaxf(second, fminf(first, logit));
    first = fmaxf(first, logit);
  }
  const Level level = warp_max(valid ? level_of(first) : level_in(invalid_rank));
  const float least = threshold_at(level);
  const std::uint32_t own = slice.lowest_id(slice.where([=](float logit) { return logit >= least; }));
  const std::uint32_t id = warp_min(own);
  const Level next = warp_max(level_of(own == id ? second : first));
  if (lane_in_warp() == 0) {
    summaries[slice.group] =
        level > highest_level ? Summary{invalid_rank, no_rank} : Summary::of(level, id, next, floor);
  }
}

/// One block's share of a row: it is number `part` of `parts`. It is inlined so that its kernel's cap on registers
/// binds it, which under `-rdc=true` a function of its own would exceed.
__device__ __forceinline__ void scan(Source source, Summary* summaries, std::uint32_t part, std::uint32_t parts) {
  const Reader reader(source);
  const auto groups = static_cast<std::uint32_t>(groups_in(source.vocab));
  const std::uint32_t step = parts * scan_warps;
  for (std::uint32_t first = part * scan_warps + warp_in_block(); first < groups; first += streaming_depth * step) {
    const InFlight<streaming_depth> batch(reader, groups, [=](std::uint32_t i) { return first + i * step; });
    batch.receive(reader, [=](const Slice& slice) { summarise(slice, summaries, level_of(highest_fill) + 1); });
  }
}

}}}
