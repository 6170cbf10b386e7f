#pragma once

#include <cstdint>

#include "decant/core/numerics/nucleus.hpp"
#include "decant/core/view.hpp"
#include "decant/cuda/block/narrowing.cuh"
#include "decant/cuda/block/ranks.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// What a token is sorted by. Invalid logits come first, and bans last.
__device__ inline Rank sort_key(const View& view, Token token) {
  const float logit = view[token];
  return is_finite(logit) ? rank_of(logit, token) : is_banned(logit) ? no_rank : invalid_rank;
}

/// Sort's answers to the questions in `core/contract/row.hpp`, all from the sorted row. It lies in shared memory.
class Sorting {
 public:
  /// It has none of the optional parts of a row, so that it checks those of Select.
  static constexpr bool takes_shortcuts = false;

  /// Every row's keys, sorted, and as much room again.
  struct Storage {
    Rank* keys;
    Rank* spare;
    std::int64_t stride;
  };

  /// One lane calls these, and then all call `start` or `refresh`.
  __device__ void attach(const Storage& storage, std::int64_t row) {
    keys_ = storage.keys + row * storage.stride;
    spare_ = storage.spare + row * storage.stride;
  }
  __device__ void show(const View& view) { view_ = view; }

  __device__ void start() {}

  /// Edits come after the segmented sort, so the team sorts its row again: in tiles, which it then merges.
  __device__ void refresh(Stale /*stale*/) {
    Rank* from = keys_;
    Rank* to = spare_;
    Team::each(size(), [&](std::size_t id) { from[id] = sort_key(view_, static_cast<Token>(id)); });
    for (std::uint32_t first = 0; first < size(); first += longest_list) {
      merge_sort(from + first, from + first, lesser(size() - first, longest_list));
    }
    for (std::uint32_t run = longest_list; run < size(); run *= 2) {
      merge_runs(from, to, run);
      ::cuda::std::swap(from, to);
    }
    Team::once([&] {
      keys_ = from;
      spare_ = to;
    });
  }

  __device__ Rank top() const { return keys_[0]; }
  __device__ Rank floor(std::uint32_t n) const { return nth({}, greater(n, 1U)); }
  __device__ static bool is_short(Interval /*interval*/) { return true; }

  __device__ List sorted(Interval interval, std::uint32_t limit) const {
    const Ranks ranks = part(interval);
    return {ranks, ranks.size() <= limit};
  }

  template <class Fn>
  __device__ void visit(Interval interval, Fn fn) const {
    const Ranks ranks = part(interval);
    for (std::size_t i = threadIdx.x; i < ranks.size(); i += team_size) fn(ranks[i]);
  }

  __device__ Interval histogram(Interval interval, Binning binning) const {
    return histogram_of(part(interval), binning);
  }

  __device__ std::int64_t count(Interval interval) const { return static_cast<std::int64_t>(part(interval).size()); }

  template <Summand kind>
  __device__ __noinline__ std::uint64_t total(Interval interval, Weigher weigher) const {
    return total_of<kind>(part(interval), interval, weigher);
  }

  __device__ __noinline__ Rank nth(Interval interval, std::uint64_t n) const {
    const Ranks ranks = part(interval);
    return n <= ranks.size() ? ranks[n - 1] : interval.worst;
  }

  __device__ __noinline__ Rank reach(Interval interval, Weigher weigher, Weight target, Weight /*total*/) const {
    return reach_in(part(interval), interval, weigher, target).last;
  }

  __device__ static Split estimate(Interval /*interval*/, Rank /*rank*/, Weigher /*weigher*/, Effort /*effort*/) {
    return {};
  }

  template <class Stake>
  __device__ Rank race(Interval interval, Weigher weigher, Noise noise, Stake stake) const {
    return race_among(part(interval), interval, weigher, noise, stake);
  }

 private:
  __device__ std::uint32_t size() const { return static_cast<std::uint32_t>(view_.vocab); }
  __device__ __noinline__ Ranks part(Interval interval) const {
    return part_in({keys_, size()}, interval.down_to(no_rank + 1));
  }

  /// How many of the first `count` ranks of a merge come from the left run, which wins ties. It is a binary search.
  /// CUB's `MergePath` is not documented, and its signature differs between toolkits.
  __device__ static std::uint32_t taken_from_left(Ranks left, Ranks right, std::uint32_t count) {
    std::uint32_t fewest = count - lesser(count, static_cast<std::uint32_t>(right.size()));
    std::uint32_t most = lesser(count, static_cast<std::uint32_t>(left.size()));
    while (fewest < most) {
      const std::uint32_t probe = (fewest + most) / 2;
      if (left[probe] >= right[count - 1 - probe]) {
        fewest = probe + 1;
      } else {
        most = probe;
      }
    }
    return fewest;
  }

  /// Merges each pair of sorted runs. A lane finds where its stretch of the output starts, and merges from there.
  __device__ void merge_runs(const Rank* from, Rank* to, std::uint32_t run) const {
    constexpr std::uint32_t stretch = 16;
    static_assert((longest_list & (longest_list - 1)) == 0 && longest_list % stretch == 0,
                  "a mask finds the start of a pair of runs, and no stretch crosses into the next");
    Team::each(divide_up(size(), stretch), [&](std::size_t item) {
      const auto first = static_cast<std::uint32_t>(item) * stretch;
      const std::uint32_t start = first & ~(2 * run - 1);
      const std::uint32_t middle = lesser(start + run, size());
      const std::uint32_t end = lesser(middle + run, size());
      std::uint32_t left =
          start + taken_from_left({from + start, middle - start}, {from + middle, end - middle}, first - start);
      std::uint32_t right = middle + (first - left);
      for (std::uint32_t i = first; i < lesser(first + stretch, end); ++i) {
        to[i] = right == end || (left < middle && from[left] >= from[right]) ? from[left++] : from[right++];
      }
    });
  }

  View view_;
  Rank* keys_;
  Rank* spare_;
};

}}}
