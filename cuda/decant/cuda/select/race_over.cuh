// The race over a whole row, which opens few of its groups.
#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/cuda/block/race.cuh"
#include "decant/cuda/select/scanned.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// The `Start` of each group in a window.
class Starts {
 public:
  __device__ Start operator[](std::uint32_t group) const {
    return {times_[group % window_size], members_[group % window_size]};
  }

  __device__ void set(std::uint32_t group, Start start) {
    times_[group % window_size] = start.time;
    members_[group % window_size] = static_cast<std::uint8_t>(start.member);
  }

 private:
  static_assert(group_size <= UINT8_MAX + 1, "a group's member is kept in a byte");

  float times_[window_size];
  std::uint8_t members_[window_size];
};

/// The groups' best tokens set the pace. A group is opened only if its second best could keep up with that, were it to
/// have the group's least time. The interval must be clipped.
template <class Stake>
__device__ Rank race_over(const Scanned& row, Interval interval, Weigher weigher, Noise noise, Stake stake) {
  DECANT_ASSERT(row.is_clipped(interval));
  Race<Stake> race(weigher, noise, stake);
  Starts& starts = shared<Starts>();

  const auto enter_best = [&](std::uint32_t group) {
    const Rank best = row.summary(group).best;
    if (best < interval.worst) return;
    const Start start = start_of(noise, group);
    starts.set(group, start);
    if (best <= interval.best) race.enter(best, start);
  };
  const auto could_keep_up = [&](std::uint32_t group, const Summary& summary) {
    return summary.rest >= interval.worst && race.height(logit_in(summary.rest)) >= race.bar(starts[group]);
  };
  const auto enter_others = [&](const Slice& slice) {
    const Start start = starts[slice.group];
    const Interval others = interval.from(row.summary(slice.group).rest);
    const float bar = race.bar(start);
    slice.each(slice.where([&](float logit) { return race.height(logit) >= bar; }),
               [&](std::uint32_t /*i*/, Rank rank) {
                 if (others.contains(rank)) race.enter(rank, start);
               });
  };
  return race.run([&] {
    row.each_window([&](Window window) {
      Scanned::each_group(window, enter_best);
      row.open<visiting_depth>(window, could_keep_up, enter_others);
      __syncthreads();
    });
  });
}

}}}
