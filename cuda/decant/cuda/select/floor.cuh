#pragma once

#include <cstdint>

#include "decant/cuda/select/scanned.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// A rank that n of the tokens reach for which the summaries vouch, if there are so many. Each warp finds its part of
/// the n among its own groups, so for a small n about twice as many reach it.
__device__ inline Rank floor_of(const Scanned& row, std::uint32_t n) {
  constexpr int held = 4;
  const std::uint32_t groups = row.groups().end;
  if (n > lesser<std::uint32_t>(2 * groups, held * team_size)) return Interval{}.worst;

  // A model's best tokens crowd into neighbouring groups, which therefore go to different warps.
  Rank known[held] = {};  // The lane's best, in order.
  const auto insert = [&](Rank rank, int first) {
#pragma unroll
    for (int i = first; i < held; ++i) {
      const bool better = rank > known[i];
      const Rank other = better ? known[i] : rank;
      known[i] = better ? rank : known[i];
      rank = other;
    }
  };
#pragma unroll 1
  for (std::uint32_t group = lane_in_warp() * team_warps + warp_in_block(); group < groups; group += team_size) {
    const Summary summary = row.summaries[group];
    insert(summary.best, 0);
    insert(row.second_in(summary), 1);
  }

  const std::uint32_t own_groups = (groups + team_warps - 1 - warp_in_block()) / team_warps;
  Rank last = invalid_rank;
#pragma unroll 1
  for (std::uint32_t taken = 0; taken * groups < n * own_groups && last != no_rank; ++taken) {
    last = warp_max(known[0]);
    if (known[0] != last) continue;
#pragma unroll
    for (int i = 0; i < held; ++i) known[i] = i + 1 < held ? known[i + 1] : no_rank;
  }
  return greater(block_min(last), Interval{}.worst);
}

}}}
