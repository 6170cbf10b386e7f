#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/limits.hpp"
#include "decant/cuda/block/histogram.cuh"
#include "decant/cuda/select/summary.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Up to `window_size` consecutive groups.
struct Window {
  std::uint32_t first;
  std::uint32_t end;
};

/// A view with the summaries of its groups, and the ways for a team to walk it. It lies in shared memory.
class Scanned {
 public:
  /// One lane calls these, and then all call `find_top` or `refresh`.
  __device__ void attach(Summary* summaries) { summaries_ = summaries; }
  __device__ void show(const View& view) { view_ = view; }

  __device__ const View& view() const { return view_; }
  __device__ Rank top() const { return top_; }
  __device__ std::uint32_t groups() const { return static_cast<std::uint32_t>(groups_in(view_.vocab)); }

  __device__ __noinline__ void find_top() {
    Rank top = no_rank;
    each_window([&](Window window) {
    // Without a branch, so that these first reads of the summaries overlap.
#pragma unroll
      for (std::uint32_t i = 0; i < window_size; i += team_size) {
        top = greater(top, summaries_[lesser(window.first + i + threadIdx.x, window.end - 1)].best);
      }
    });
    top = block_max(top);
    if (threadIdx.x == 0) top_ = top;
    __syncthreads();
  }

  __device__ __noinline__ void refresh(Stale stale) {
    walk<visiting_depth>(
        [&](std::uint32_t group, const Summary& summary) {
          if (stale == Stale::touched) return is_touched(group);
          if (stale == Stale::invalid) return summary.best == invalid_rank;
          return stale == Stale::all || !try_shift(summaries_[group]);
        },
        [&](const Slice& slice) { summarise(slice, summaries_); });
    __syncthreads();
    find_top();
  }

  /// The nth best of the two tokens that each summary vouches for, to within an eighth of n.
  __device__ __noinline__ Rank floor(std::uint32_t n) const {
    const auto each_known = [&](auto fn) {
      each_summary([&](const Summary& summary) {
        if (summary.best != no_rank) fn(summary.best);
        if (summary.rest != no_rank) fn(summary.second_at_least());
      });
    };
    if (n > 2 * groups()) return Interval{}.worst;
    Rank least = top_;
    each_known([&](Rank rank) { least = lesser(least, rank); });
    std::uint64_t wanted = n;
    for (Interval range{top_, block_min(least)};;) {
      const int shift = greater(bit_width(range.best - range.worst) - bin_bits, 0);
      Histogram& histogram = Histogram::cleared();
      each_known([&](Rank rank) {
        if (range.contains(rank)) histogram.add(static_cast<std::uint32_t>((range.best - rank) >> shift), 1);
      });
      const Crossing crossing = histogram.cross(wanted);
      if (crossing.bin == bins) return Interval{}.worst;
      wanted -= crossing.before;
      range.best -= Rank{crossing.bin} << shift;
      range.worst = range.best - lesser(range.best - range.worst, (Rank{1} << shift) - 1);
      if (shift == 0 || histogram[crossing.bin] <= wanted + n / 8 + 2) return range.worst;
    }
  }

  /// The part of an interval that can hold tokens.
  __device__ Interval clip(Interval interval) const { return interval.from(top_).down_to(Interval{}.worst); }
  __device__ bool is_clipped(Interval interval) const { return clip(interval).contains(interval); }

  /// The slice's tokens in a clipped interval that is not empty.
  __device__ std::uint32_t within(const Slice& slice, Interval interval) const {
    DECANT_ASSERT(is_clipped(interval) && interval.worst <= interval.best);
    const std::uint32_t chosen = slice.reaching(interval.worst);
    return interval.best == top_ ? chosen : chosen & ~slice.reaching(interval.best + 1);
  }

  /// Covers an interval: by `on_rank(rank)` where a group's best is its only token there, and by
  /// `on_slice(slice, chosen)` elsewhere. A warp gives up once `stop()` holds for one of its lanes.
  template <class OnRank, class OnSlice, class Stop>
  __device__ void cover(Interval interval, OnRank on_rank, OnSlice on_slice, Stop stop) const {
    interval = clip(interval);
    if (interval.worst > interval.best) return;
    walk<visiting_depth>(
        [&](std::uint32_t /*group*/, const Summary& summary) {
          if (summary.rest >= interval.worst) return true;
          if (interval.contains(summary.best)) on_rank(summary.best);
          return false;
        },
        [&](const Slice& slice) { on_slice(slice, within(slice, interval)); }, stop);
  }

  struct Never {
    __device__ bool operator()() const { return false; }
  };

  /// Calls `fn(rank)` for each token of the interval, on some lane.
  template <class Fn, class Stop = Never>
  __device__ void visit(Interval interval, Fn fn, Stop stop = {}) const {
    cover(
        interval, fn,
        [&](const Slice& slice, std::uint32_t chosen) {
          slice.each(chosen, [&](std::uint32_t /*i*/, Rank rank) { fn(rank); });
        },
        stop);
  }

  /// The sum of `term(logit)` over the interval. `term` must be harmless outside it.
  template <class Term>
  __device__ std::uint64_t sum(Interval interval, Term term) const {
    std::uint64_t total = 0;
    cover(
        interval, [&](Rank rank) { total += term(logit_in(rank)); },
        [&](const Slice& slice, std::uint32_t chosen) {
#pragma unroll
          for (std::uint32_t i = 0; i < slice_size; ++i) {
            const std::uint64_t part = term(slice.logits[i]);
            total += (chosen >> i & 1) != 0 ? part : 0;
          }
        },
        Never{});
    return block_sum(total);
  }

  __device__ Summary summary(std::uint32_t group) const { return summaries_[group]; }

  template <class Fn>
  __device__ void each_summary(Fn fn) const {
    each_group({0, groups()}, [&](std::uint32_t group) { fn(summary(group)); });
  }

  /// Calls `fn(group)` on one lane for each.
  template <class Fn>
  __device__ static void each_group(Window window, Fn fn) {
#pragma unroll 1
    for (std::uint32_t group = window.first + threadIdx.x; group < window.end; group += team_size) fn(group);
  }

  /// Calls `fn(window)` on all lanes for each.
  template <class Fn>
  __device__ void each_window(Fn fn) const {
#pragma unroll 1
    for (std::uint32_t first = 0; first < groups(); first += window_size) {
      fn(Window{first, lesser(first + window_size, groups())});
    }
  }

  /// Asks `choose(group, summary)` about each group on one lane, and calls `fn(slice)` on a whole warp for each that is
  /// chosen. It begins with a barrier, and ends without one.
  template <int depth, class Choose, class Fn, class Stop = Never>
  __device__ void open(Window window, Choose choose, Fn fn, Stop stop = {}) const {
    DECANT_ASSERT(window.end - window.first <= window_size);
    Queue& queue = shared<Queue>();
    Team::once([&] { queue.size = 0; });
    each_group(window, [&](std::uint32_t group) {
      if (choose(group, summary(group)))
        queue.groups[Team::fetch_add(queue.size, 1)] = static_cast<std::uint16_t>(group);
    });
    __syncthreads();
    const std::uint32_t size = queue.size;
    if (warp_in_block() >= size) return;

    const Reader reader(view_);
    const auto request = [&, end = groups()](std::uint32_t first) {
      return InFlight<depth>(reader, end, [&](std::uint32_t i) {
        return first + i * team_warps < size ? std::uint32_t{queue.groups[first + i * team_warps]} : end;
      });
    };
    // A team has too few warps to hide the memory's latency, so each works on one batch while the next is on its way.
    InFlight<depth> batch = request(warp_in_block());
#pragma unroll 1
    for (std::uint32_t index = warp_in_block(); index < size && !__any_sync(all_lanes, stop());) {
      const InFlight<depth> next = request(index += depth * team_warps);
      batch.receive(reader, fn);
      batch = next;
    }
  }

  /// `open` for the whole row.
  template <int depth, class Choose, class Fn, class Stop = Never>
  __device__ void walk(Choose choose, Fn fn, Stop stop = {}) const {
    each_window([&](Window window) { open<depth>(window, choose, fn, stop); });
  }

 private:
  static_assert(groups_in(limits::vocab) <= UINT16_MAX + 1, "the queue keeps a group's number in 16 bits");

  struct Queue {
    std::uint32_t size;
    std::uint16_t groups[window_size];
  };

  __device__ bool is_touched(std::uint32_t group) const {
    static_assert(group_words * sizeof(std::uint32_t) == 2 * sizeof(uint4));
    DECANT_ASSERT(view_.overlay.touched != nullptr);
    const auto* const words = reinterpret_cast<const uint4*>(view_.overlay.touched + group * group_words);
    const uint4 low = words[0];
    const uint4 high = words[1];
    return (low.x | low.y | low.z | low.w | high.x | high.y | high.z | high.w) != 0;
  }

  /// Fails if rounding makes the two best tokens tie, since a lower id may then lead the group.
  __device__ bool try_shift(Summary& summary) const {
    const Summary old = summary;
    if (old.best == no_rank || old.best == invalid_rank) return true;
    const auto shifted = [&](Rank rank) { return rank == no_rank ? 0 : level_of(view_.shift(logit_in(rank))); };
    if (shifted(old.best) == shifted(old.rest)) return false;
    summary = Summary::of(shifted(old.best), ~low_word(old.best), shifted(old.rest));
    return true;
  }

  View view_;
  Summary* summaries_;
  Rank top_;
};

}}}
