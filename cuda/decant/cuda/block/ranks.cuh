// A team's work on a list of ranks, best first: Select's short list in shared memory, or Sort's whole row.
#pragma once

#include <cstdint>
#include <cub/block/block_merge_sort.cuh>

#include "decant/core/assert.hpp"
#include "decant/core/backend.hpp"
#include "decant/cuda/block/race.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

using Ranks = Span<const Rank>;

/// Stands for a NaN or +inf. It is above every token's rank.
inline constexpr Rank invalid_rank = ~Rank{0};

__device__ inline Status status_of(Rank top) {
  return top == no_rank ? Status::no_candidate : top == invalid_rank ? Status::invalid_logit : Status::ok;
}

__device__ inline std::uint32_t group_of(Rank rank) { return static_cast<std::uint32_t>(token_in(rank)) / group_size; }

/// How many are at least `rank`. A round probes one index for each lane, so two rounds search 2^16 ranks.
__device__ inline std::uint32_t count_reaching(Ranks ranks, Rank rank) {
  std::uint32_t known = 0;
  for (auto open = static_cast<std::uint32_t>(ranks.size()); open != 0;) {
    const std::uint32_t step = divide_up<std::uint32_t>(open, team_size);
    const std::uint32_t probe = (threadIdx.x + 1) * step - 1;
    const auto passed =
        step * static_cast<std::uint32_t>(__syncthreads_count(probe < open && ranks[known + probe] >= rank));
    known += passed;
    open = lesser(open - passed, step - 1);
  }
  return known;
}

__device__ inline Ranks part_in(Ranks ranks, Interval interval) {
  if (ranks.empty() || interval.worst > interval.best) return {};
  const std::uint32_t first = ranks[0] <= interval.best ? 0 : count_reaching(ranks, interval.best + 1);
  return ranks.subspan(first, count_reaching(ranks, interval.worst) - first);
}

// The next three pass over the ranks that lie outside the interval.

template <Summand kind>
__device__ std::uint64_t total_of(Ranks ranks, Interval interval, Weigher weigher) {
  std::uint64_t total = 0;
#pragma unroll 1
  for (std::uint32_t i = threadIdx.x; i < ranks.size(); i += team_size) {
    if (interval.contains(ranks[i])) total += term<kind>(weigher, logit_in(ranks[i]));
  }
  return block_sum(total);
}

/// The shortest prefix that weighs at least `target`. If there is none, it ends at `interval.worst`.
__device__ inline Head reach_in(Ranks ranks, Interval interval, Weigher weigher, Weight target) {
  Weight passed = 0;
#pragma unroll 1
  for (std::uint32_t first = 0; first < ranks.size(); first += team_size) {
    const std::uint32_t i = first + threadIdx.x;
    const Rank rank = i < ranks.size() ? ranks[i] : no_rank;
    const Weight weight = i < ranks.size() && interval.contains(rank) ? weigher(logit_in(rank)) : 0;
    const auto [before, total] = block_prefix(weight);
    const Head own{rank, passed + before + weight};
    if (passed + total >= target) return broadcast(own.weight - weight < target && own.weight >= target, own);
    passed += total;
  }
  return {interval.worst, passed};
}

template <class Stake>
__device__ __noinline__ Rank race_among(Ranks ranks, Interval interval, Weigher weigher, Noise noise, Stake stake) {
  Race<Stake> race(weigher, noise, stake);
  return race.run([&] {
#pragma unroll 1
    for (std::uint32_t i = threadIdx.x; i < ranks.size(); i += team_size) {
      if (interval.contains(ranks[i])) race.enter(group_of(ranks[i]), ranks[i]);
    }
  });
}

static_assert(longest_list % team_size == 0, "each lane sorts the same number of ranks");

using ListSort = cub::BlockMergeSort<Rank, team_size, longest_list / team_size>;

/// Sorts up to `longest_list` ranks that every lane can see. They may lie in the scratch memory, or at `sorted`.
__device__ __noinline__ inline void merge_sort(const Rank* ranks, Rank* sorted, std::uint32_t count) {
  DECANT_ASSERT(count <= longest_list);
  constexpr int items = longest_list / team_size;
  const std::uint32_t first = threadIdx.x * items;
  Rank own[items];
  for (int i = 0; i < items; ++i) own[i] = first + i < count ? ranks[first + i] : no_rank;
  __syncthreads();
  ListSort(scratch<ListSort::TempStorage>()).Sort(own, [](Rank a, Rank b) { return a > b; });
  for (int i = 0; i < items; ++i) {
    if (first + i < count) sorted[first + i] = own[i];
  }
  __syncthreads();
}

/// The same for up to `team_size` distinct ranks that lie elsewhere. A rank's index is the number of better ones.
__device__ inline void counting_sort(const Rank* ranks, Rank* sorted, std::uint32_t count) {
  DECANT_ASSERT(count <= team_size);
  const Rank own = threadIdx.x < count ? ranks[threadIdx.x] : no_rank;
  std::uint32_t index = 0;
  if (own != no_rank) {
#pragma unroll 8
    for (std::uint32_t i = 0; i < count; ++i) index += ranks[i] > own ? 1 : 0;
  }
  if (own != no_rank) sorted[index] = own;
  __syncthreads();
}

}}}
