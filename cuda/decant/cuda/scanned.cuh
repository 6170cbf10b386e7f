#pragma once

#include <cstdint>

#include "decant/cuda/histogram.cuh"
#include "decant/cuda/summary.cuh"

namespace decant::inline DECANT_ABI::detail::device {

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
    each_summary([&](const Summary& summary) { top = greater(top, summary.best); });
    top = block_max(top);
    if (threadIdx.x == 0) top_ = top;
    __syncthreads();
  }

  __device__ __noinline__ void refresh(Stale stale) {
    walk<visiting_depth>(
        [&](std::uint32_t group, const Summary& summary) {
          if (group >= groups()) return false;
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

  /// The slice's tokens in a clipped interval that is not empty.
  __device__ std::uint32_t within(const Slice& slice, Interval interval) const {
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

  /// Calls `fn(rank)` for each token of the interval, on some lane. It has no barrier.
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

  template <class Fn>
  __device__ void each_summary(Fn fn) const {
#pragma unroll 1
    for (std::uint32_t group = threadIdx.x; group < groups(); group += team_size) fn(Summary{summaries_[group]});
  }

  /// Asks `choose(group, summary)` about each group on one lane, and calls `fn(slice)` on that lane's whole warp if it
  /// says yes. All lanes ask equally often; past the row's end, about empty summaries, which they must not choose.
  template <int depth, class Choose, class Fn, class Stop = Never>
  __device__ void walk(Choose choose, Fn fn, Stop stop = {}) const {
    const Reader reader(view_);
    const std::uint32_t end = groups();
#pragma unroll 1
    for (std::uint32_t first = 0; first < end; first += team_size) {
      // Neighbours go to different warps, since real vocabularies have their likely tokens together.
      const auto group_at = [&](std::uint32_t lane) { return first + lane * team_warps + warp_in_block(); };
      const std::uint32_t own = group_at(lane_in_warp());
      std::uint32_t chosen = __ballot_sync(all_lanes, choose(own, own < end ? Summary{summaries_[own]} : Summary{}));
      while (chosen != 0 && !__any_sync(all_lanes, stop())) {
        read_groups<depth>(
            reader, end, [&] { return chosen == 0 ? end : group_at(take_lowest_bit(chosen)); }, fn);
      }
    }
  }

  /// Within `walk`'s `fn`: the value that the lane which chose the slice's group has.
  template <class T>
  __device__ static T from_chooser(const Slice& slice, T value) {
    return __shfl_sync(all_lanes, value, static_cast<int>(slice.group / team_warps % warp_size));
  }

 private:
  __device__ bool is_touched(std::uint32_t group) const {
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

}
