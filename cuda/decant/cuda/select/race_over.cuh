// The race over a whole row, which opens few of its groups.
#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/cuda/block/race.cuh"
#include "decant/cuda/select/scanned.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// What a race keeps about a window of groups.
struct Field {
  float starts[window_size];  ///< The least time in each.
  std::uint32_t waiting;
  Rank entrants[team_size];  ///< Tokens that the warps have found, for all lanes to enter together.

  __device__ float& start(std::uint32_t group) { return starts[group % window_size]; }
};

__device__ inline Rank true_rank(const Scanned& row, Rank bound) {
  if (row.lowered) out_of_line([&] { bound = row.under_layers(bound); });
  return bound;
}

/// The groups' best tokens set the pace. A group is opened only if its second best could keep up with that, were it to
/// have the group's least time. The interval must be clipped.
template <class Stake>
__device__ __noinline__ Rank race_over(const Scanned& row, Interval interval, Weigher weigher, Noise noise,
                                       Stake stake) {
  DECANT_ASSERT(row.is_clipped(interval));
  Race<Stake> race(weigher, noise, stake);
  Field& field = scratch<Field>();

  const auto could_keep_up = [&](std::uint32_t group) {
    const Rank rest = row.summaries[group].rest;
    return rest >= interval.worst && race.height(logit_in(rest)) >= race.bar(field.start(group));
  };
  const auto find_entrants = [&](const Slice& slice) {
    if (slice.group == row.groups().end) return;
    const Rank best = row.summaries[slice.group].best;
    const float bar = race.bar(field.start(slice.group));
    slice.each(slice.where([&](float logit) { return race.height(logit) >= bar; }),
               [&](std::uint32_t /*i*/, Rank rank) {
                 if (token_in(rank) == token_in(best) || rank < interval.worst) return;
                 if (const std::uint32_t index = Team::fetch_add(field.waiting, 1); index < team_size) [[likely]] {
                   field.entrants[index] = rank;
                 } else if (const Rank entrant = true_rank(row, rank); interval.contains(entrant)) {
                   race.enter_alone(entrant);
                 }
               });
  };
  return race.run([&] {
    row.groups().each_window([&](Groups window) {
      Groups items = window;
      // One loop enters the best tokens and then the others, since its code is long.
#pragma unroll 1
      for (bool bests = true;; bests = false) {
        items.each([&](std::uint32_t i) {
          const Summary summary = bests ? row.summaries[i] : Summary{true_rank(row, field.entrants[i])};
          if (greater(summary.best, summary.rest) < interval.worst) return;
          const float start =
              race.enter(bests ? i : group_of(summary.best), interval.contains(summary.best) ? summary.best : no_rank);
          if (bests) field.start(i) = start;
        });
        if (!bests) break;
        if (threadIdx.x == 0) field.waiting = 0;
        row.open<Shows::bounds>(window, could_keep_up, find_entrants);
        __syncthreads();
        items = {0, lesser<std::uint32_t>(field.waiting, team_size)};
      }
      __syncthreads();
    });
  });
}

}}}
