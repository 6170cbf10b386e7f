#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/limits.hpp"
#include "decant/cuda/read/reader.cuh"
#include "decant/cuda/select/summary.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Consecutive groups.
struct Groups {
  std::uint32_t first;
  std::uint32_t end;

  /// Number `part` of so many equal parts.
  __device__ Groups share(std::uint32_t part, std::uint32_t parts) const {
    const std::uint32_t size = divide_up(end - first, parts);
    return {lesser(first + part * size, end), lesser(first + (part + 1) * size, end)};
  }

  /// Calls `fn(group)` on one lane for each.
  template <class Fn>
  __device__ void each(Fn fn) const {
#pragma unroll 1
    for (std::uint32_t group = first + threadIdx.x; group < end; group += team_size) fn(group);
  }

  /// Calls `fn(window)` on all lanes, for up to `size` groups at a time.
  template <std::uint32_t size = window_size, class Fn>
  __device__ void each_window(Fn fn) const {
#pragma unroll 1
    for (std::uint32_t start = first; start < end; start += size) fn(Groups{start, lesser(start + size, end)});
  }
};

struct Never {
  __device__ bool operator()() const { return false; }
};

/// A view with the summaries of its groups, and the ways for a block to walk it. It lies in shared memory, where one
/// lane at a time may change it.
struct Scanned {
  View view;
  Layers layers;  ///< What `view.layers` points to, if it is not null.
  Summary* summaries;
  Rank top;

  /// Layers have lowered tokens since the scan. In a group that has not been read again since, `best` is then the true
  /// rank of the token that led it, or `no_rank`. Its `rest` is only a bound on the others, and may lie above `best`.
  bool lowered;

  __device__ Groups groups() const { return {0, static_cast<std::uint32_t>(groups_in(view.vocab))}; }

  /// A rank that a token of the group other than its `best` reaches, or `no_rank`.
  __device__ Rank second_in(const Summary& summary) const { return lowered ? no_rank : summary.second_at_least(); }

  /// The true rank of a token that was read without the layers of a `lowered` row, or `no_rank`.
  __device__ Rank under_layers(Rank rank) const {
    if (view.touches(token_in(rank))) return rank;  // The overlay's values have been through them.
    const float logit = layers.apply(token_in(rank), logit_in(rank));
    return is_banned(logit) ? no_rank : rank_of(logit, token_in(rank));
  }

  /// The part of an interval that can hold tokens.
  __device__ Interval clip(Interval interval) const { return interval.from(top).down_to(Interval{}.worst); }
  __device__ bool is_clipped(Interval interval) const { return clip(interval).contains(interval); }

  /// Whether a clipped interval holds every token.
  __device__ bool is_whole(Interval interval) const {
    return interval.best == top && interval.worst == Interval{}.worst;
  }

  /// The slice's tokens in a clipped interval that is not empty.
  __device__ std::uint32_t within(const Slice& slice, Interval interval) const {
    DECANT_ASSERT(is_clipped(interval) && interval.worst <= interval.best);
    std::uint32_t chosen = slice.reaching(interval.worst);
    if (interval.best != top) [[unlikely]] {
      chosen &= ~slice.reaching(interval.best + 1);
    }
    return chosen;
  }

  /// Calls `fn(group, summary)` on one lane for each group. A lane reads two at a time, so that the loads overlap.
  template <class Fn>
  __device__ void each_summary(Fn fn) const {
    const Summary* const all = summaries;
    const std::uint32_t end = groups().end;
#pragma unroll 1
    for (std::uint32_t group = threadIdx.x; group < end; group += 2 * team_size) {
      const Summary first = all[group];
      const Summary second = all[lesser(group + team_size, end - 1)];
      fn(group, first);
      if (group + team_size < end) fn(group + team_size, second);
    }
  }

  /// Asks `choose(group)` about each group of a window on one lane, and returns how many were chosen. The warps take
  /// those in turn, and a whole warp calls `fn(slice)` for each; and then for some that lie past the row's end, and are
  /// all banned. A warp gives up once `stop()` holds for one of its lanes. It begins with a barrier, and ends without
  /// one.
  template <Shows shows = Shows::view, int depth = 1, class Choose, class Fn, class Stop = Never>
  __device__ std::uint32_t open(Groups window, Choose choose, Fn fn, Stop stop = {}) const {
    DECANT_ASSERT(window.end - window.first <= window_size);
    Queue& queue = shared<Queue>();
    Team::once([&] { queue.size = 0; });
#pragma unroll 1
    for (std::uint32_t first = window.first + warp_in_block() * warp_size; first < window.end; first += team_size) {
      const std::uint32_t group = first + lane_in_warp();
      queue.add(group, group < window.end && choose(group));
    }
    __syncthreads();
    const std::uint32_t size = queue.size;
    if (warp_in_block() >= size) return size;

    const Reader<depth, shows> reader(view, shows != Shows::bounds || !lowered);
    const auto request = [&, past = groups().end](std::uint32_t first) {
      return reader.request([&](std::uint32_t i) {
        const std::uint32_t index = first + i * team_warps;
        // The passes after the scan run backwards: what it read last is the likeliest to be still in the cache.
        return index < size ? std::uint32_t{queue.groups[shows == Shows::source ? index : size - 1 - index]} : past;
      });
    };
    // A block has too few warps to hide the memory's latency, so each works on one batch while the next is on its way.
    auto batch = request(warp_in_block());
#pragma unroll 1
    for (std::uint32_t index = warp_in_block(); index < size;) {
      const auto next = request(index += depth * team_warps);
      reader.receive(batch, fn);
      if (__any_sync(all_lanes, stop())) break;
      batch = next;
    }
    return size;
  }

  /// `open` for any number of groups, of which `choose(summary)` picks.
  template <class Choose, class Fn, class Stop = Never>
  __device__ void walk(Groups some, Choose choose, Fn fn, Stop stop = {}) const {
    some.each_window([&](Groups window) {
      open(
          window, [&](std::uint32_t group) { return choose(Summary(summaries[group])); }, fn, stop);
    });
  }

  /// Covers a clipped interval that is not empty: by `on_rank(rank)` where a group's best is its only token there, and
  /// by `on_slice(slice)` elsewhere.
  template <class OnRank, class OnSlice, class Stop = Never>
  __device__ void cover(Groups some, Interval interval, OnRank on_rank, OnSlice on_slice, Stop stop = {}) const {
    const auto choose = [&](const Summary& summary) {
      if (summary.rest >= interval.worst) return true;
      if (interval.contains(summary.best)) on_rank(summary.best);
      return false;
    };
    walk(some, choose, on_slice, stop);
  }

  /// Calls `fn(rank)` for each token of such an interval, on some lane.
  template <class Fn, class Stop = Never>
  __device__ void visit(Groups some, Interval interval, Fn fn, Stop stop = {}) const {
    const auto on_slice = [&](const Slice& slice) {
      slice.each(slice.around(interval), [&](std::uint32_t /*i*/, Rank rank) {
        if (interval.contains(rank)) fn(rank);
      });
    };
    cover(some, interval, fn, on_slice, stop);
  }

 private:
  static_assert(groups_in(limits::vocab) <= UINT16_MAX + 1, "the queue keeps a group's number in 16 bits");

  struct Queue {
    std::uint32_t size;
    std::uint16_t groups[window_size];

    /// A whole warp calls this together.
    __device__ void add(std::uint32_t group, bool chosen) {
      const std::uint32_t all = __ballot_sync(all_lanes, chosen);
      std::uint32_t first = 0;
      if (lane_in_warp() == 0) first = Team::fetch_add(size, __popc(all));
      first = __shfl_sync(all_lanes, first, 0);
      if (chosen) groups[first + __popc(all & ~(all_lanes << lane_in_warp()))] = static_cast<std::uint16_t>(group);
    }
  };
};

}}}
