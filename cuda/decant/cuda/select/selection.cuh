#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/cuda/block/narrowing.cuh"
#include "decant/cuda/select/estimate.cuh"
#include "decant/cuda/select/race_over.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Select's answers to the questions in `core/contract/row.hpp`: from the last interval that it sorted if it can, and
/// otherwise from the summaries and the groups that they cannot rule out. It lies in shared memory.
///
/// A job asks from many places, so the answers are not inlined.
class Selection {
 public:
  /// Every row's summaries.
  struct Storage {
    Summary* summaries;
    std::int64_t groups;

    __device__ Summary* of(std::int64_t row) const { return summaries + row * groups; }
  };

  /// One lane calls these, and then all call `start` or `refresh`.
  __device__ void attach(const Storage& storage, std::int64_t row) { row_.attach(storage.of(row)); }
  __device__ void show(const View& view) {
    row_.show(view);
    listed_ = {0, 1};
    estimator_.forget();
  }

  __device__ void start() { row_.find_top(); }
  __device__ void refresh(Stale stale) { row_.refresh(stale); }

  __device__ const View& view() const { return row_.view(); }
  __device__ Rank top() const { return row_.top(); }
  __device__ Rank floor(std::uint32_t n) const { return row_.floor(n); }
  __device__ bool is_short(Interval interval) const { return listed_.contains(row_.clip(interval)); }

  __device__ __noinline__ List sorted(Interval interval, std::uint32_t limit) {
    interval = row_.clip(interval);
    if (interval.worst > interval.best) return {{}, true};
    if (!is_short(interval)) return make_list(interval, limit) ? List{{list_, listed_count_}, true} : List{};
    const Ranks ranks = from_list(interval);
    return {ranks, ranks.size() <= limit};
  }

  template <class Fn>
  __device__ void visit(Interval interval, Fn fn) const {
    if (is_short(interval)) {
      for (std::uint32_t i = threadIdx.x; i < listed_count_; i += team_size) {
        if (interval.contains(list_[i])) fn(list_[i]);
      }
    } else {
      row_.visit(interval, fn);
    }
  }

  __device__ __noinline__ std::int64_t count(Interval interval) const {
    if (is_short(interval)) return static_cast<std::int64_t>(from_list(interval).size());
    return static_cast<std::int64_t>(row_.sum(interval, [](float /*logit*/) { return std::uint64_t{1}; }));
  }

  template <Summand kind>
  __device__ __noinline__ std::uint64_t total(Interval interval, Weigher weigher) const {
    if (is_short(interval)) return total_of<kind>(from_list(interval), weigher);
    return row_.sum(interval, [=](float logit) { return term<kind>(weigher, logit); });
  }

  __device__ __noinline__ Rank nth(Interval interval, std::uint64_t n) {
    if (is_short(interval.down_to(listed_.worst))) {
      const Ranks ranks = from_list(interval);
      if (n <= ranks.size()) return ranks[n - 1];
      if (is_short(interval)) return interval.worst;
    }
    // Unlike the host, a team sorts its longest list sooner than it makes one more histogram.
    if (interval.best >= top() && n <= longest_list) {
      const List list = sorted(interval.down_to(floor(static_cast<std::uint32_t>(n))), longest_list);
      if (list.complete) return n <= list.ranks.size() ? list.ranks[n - 1] : interval.worst;
    }
    return narrow_to_rank(*this, prefix_counting(*this, interval, n), Counting{}, n);
  }

  __device__ __noinline__ Rank reach(Interval interval, Weigher weigher, Weight target, Weight total) {
    if (is_short(interval)) return reach_in(from_list(interval), weigher, target, interval.worst);
    return narrow_to_rank(*this, prefix_weighing(*this, interval, weigher, target, total), Weighing{weigher}, target);
  }

  __device__ __noinline__ Split estimate(Interval interval, Rank rank, Weigher weigher, Effort effort) {
    return estimator_.split(row_, interval, rank, weigher, effort);
  }

  template <class Stake>
  __device__ __noinline__ Rank race(Interval interval, Weigher weigher, Noise noise, Stake stake) const {
    if (is_short(interval)) return race_among(from_list(interval), weigher, noise, stake);
    return race_over(row_, row_.clip(interval), weigher, noise, stake);
  }

 private:
  __device__ Ranks from_list(Interval interval) const { return part_in({list_, listed_count_}, interval); }

  /// Fails, as early as it can, if there are more than `limit` tokens.
  __device__ bool make_list(Interval interval, std::uint32_t limit) {
    DECANT_ASSERT(limit <= longest_list);
    Team::once([&] {
      listed_ = {0, 1};
      listed_count_ = 0;
    });
    row_.visit(
        interval,
        [&](Rank rank) {
          if (const std::uint32_t index = Team::fetch_add(listed_count_, 1); index < limit) list_[index] = rank;
        },
        [&] { return peek(listed_count_) > limit; });
    __syncthreads();
    const std::uint32_t count = listed_count_;
    if (count > limit) return false;
    if (threadIdx.x == 0) listed_ = interval;
    if (count <= team_size) {
      counting_sort(list_, count);
    } else {
      merge_sort(list_, count);
    }
    return true;
  }

  Scanned row_;
  Estimator estimator_;
  Interval listed_;  // An empty interval if there is no list.
  std::uint32_t listed_count_;
  Rank list_[longest_list];
};

}}}
