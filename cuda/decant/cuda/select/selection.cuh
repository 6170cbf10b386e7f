#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/cuda/block/narrowing.cuh"
#include "decant/cuda/select/estimate.cuh"
#include "decant/cuda/select/floor.cuh"
#include "decant/cuda/select/race_over.cuh"
#include "decant/cuda/select/refresh.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Select's answers to the questions in `core/contract/row.hpp`: from the last interval that it sorted if it can, and
/// otherwise from the summaries and the groups that they cannot rule out. It lies in shared memory.
///
/// A job asks from many places, so few answers are inlined.
class Selection {
 public:
  static constexpr bool takes_shortcuts = true;

  /// Every row's summaries.
  struct Storage {
    Summary* summaries;
    std::int64_t groups;

    __device__ Summary* of(std::int64_t row) const { return summaries + row * groups; }
  };

  /// One lane calls these, and then all call `start`, and maybe `refresh`.
  __device__ void attach(const Storage& storage, std::int64_t row) {
    row_.summaries = storage.of(row);
    row_.lowered = false;
    refresher_.reset();
  }

  __device__ void show(const View& view) {
    row_.view = view;
    listed_ = {0, 1};
    estimator_.forget();
  }

  /// Waits for the crew's scan.
  __device__ void start() {
    orders().meet();
    if (row_.view.logits != nullptr) find_top(row_);
  }

  __device__ void refresh(Stale stale) { refresher_.refresh(row_, stale); }

  __device__ static void expect_layers(const View& view) { fetch_tallies(view); }

  __device__ Scanned& scanned() { return row_; }
  __device__ Layers& layers() { return row_.layers; }
  __device__ const View& view() const { return row_.view; }
  __device__ Rank top() const { return row_.top; }
  __device__ __noinline__ Rank floor(std::uint32_t n) const { return floor_of(row_, n); }
  __device__ bool is_short(Interval interval) const { return listed_.contains(row_.clip(interval)); }

  __device__ __noinline__ List sorted(Interval interval, std::uint32_t limit) {
    if (!has_room(interval)) return {{}, true};
    if (!is_short(interval) && !make_list(row_.clip(interval), limit)) return {};
    const Ranks ranks = from_list(interval);
    return {ranks, ranks.size() <= limit};
  }

  template <class Fn>
  __device__ void visit(Interval interval, Fn fn) const {
    if (is_short(interval)) {
      for (std::uint32_t i = threadIdx.x; i < listed_count_; i += team_size) {
        if (interval.contains(list_[i])) fn(list_[i]);
      }
    } else if (has_room(interval)) {
      row_.visit(row_.groups(), row_.clip(interval), fn);
    }
  }

  __device__ __noinline__ Interval histogram(Interval interval, Binning binning) const {
    if (is_short(interval) || !has_room(interval)) {
      return histogram_of(is_short(interval) ? from_list(interval) : Ranks{}, binning);
    }
    const Totals seen = orders().run(FillHistogram{{{row_.clip(interval)}}, binning}, row_);
    return {seen.first, ~seen.second};
  }

  __device__ __noinline__ std::int64_t count(Interval interval) const {
    if (is_short(interval)) return static_cast<std::int64_t>(from_list(interval).size());
    return has_room(interval) ? static_cast<std::int64_t>(orders().run(CountTokens{{row_.clip(interval)}}, row_).first)
                              : 0;
  }

  template <Summand kind>
  __device__ __noinline__ std::uint64_t total(Interval interval, Weigher weigher) const {
    if (is_short(interval)) return total_of<kind>(listed(), interval, weigher);
    return kind == Summand::weight ? weigh(interval, weigher).first : sum(interval, weigher, kind);
  }

  __device__ __noinline__ Rank nth(Interval interval, std::uint64_t n) {
    // Unlike the host, a block sorts its longest list sooner than it makes one more histogram.
    const bool from_top = interval.best >= top();
    const bool is_listed = listed_.best == top() && (n <= listed_count_ || is_short(interval));
    if (from_top && has_room(interval) && n <= longest_list) [[likely]] {
      if (is_listed || make_list<Code::inlined>(
                           row_.clip(interval).down_to(floor_of(row_, static_cast<std::uint32_t>(n))), longest_list))
          [[likely]] {
        return n <= listed_count_ ? greater(list_[n - 1], interval.worst) : interval.worst;
      }
    }
    return narrow_to_nth(interval, n);
  }

  __device__ __noinline__ Rank reach(Interval interval, Weigher weigher, Weight target, Weight total) {
    return is_short(interval) ? reach_in(listed(), interval, weigher, target).last
                              : narrow_to_weight(interval, weigher, target, total);
  }

  __device__ Head nucleus(Interval interval, Weigher weigher, float p) {
    if (!is_short(interval)) return nucleus_by_depth(interval, weigher, p);
    return reach_in(listed(), interval, weigher,
                    nucleus_weight(p, total_of<Summand::weight>(listed(), interval, weigher)));
  }

  __device__ Census census(Interval interval, Weigher weigher, Rank rank) const {
    if (is_short(interval)) return {total<Summand::weight>(interval, weigher), count(interval.above(rank))};
    const Totals totals = weigh(interval, weigher, rank);
    return {totals.first, static_cast<std::int64_t>(totals.second)};
  }

  __device__ __noinline__ Split estimate(Interval interval, Rank rank, Weigher weigher, Effort effort) {
    return estimator_.split(row_, interval, rank, weigher, effort);
  }

  template <class Stake>
  __device__ Rank race(Interval interval, Weigher weigher, Noise noise, Stake stake) const {
    if (is_short(interval)) return race_among(listed(), interval, weigher, noise, stake);
    return race_over(row_, row_.clip(interval), weigher, noise, stake);
  }

 private:
  __device__ static Orders& orders() { return shared<Orders>(); }

  __device__ Ranks listed() const { return {list_, listed_count_}; }
  __device__ Ranks from_list(Interval interval) const { return part_in(listed(), interval); }

  __device__ Totals weigh(Interval interval, Weigher weigher, Rank counts_above = no_rank) const {
    return has_room(interval) ? orders().run(SumWeights{{row_.clip(interval)}, weigher, counts_above}, row_) : Totals{};
  }

  __device__ __noinline__ std::uint64_t sum(Interval interval, Weigher weigher, Summand kind) const {
    return has_room(interval) ? orders().run(SumTerms{{row_.clip(interval)}, weigher, kind}, row_).first : 0;
  }

  /// One pass finds the total, and the bin in which the nucleus ends. That bin's tokens are then listed.
  __device__ __noinline__ Head nucleus_by_depth(Interval interval, Weigher weigher, float p) {
    const WeighByDepth pass{{{row_.clip(interval)}}, weigher};
    orders().run(pass, row_);
    Weight target = 0;
    const Crossing crossing =
        scratch<Histogram>().cross([&](Weight total) { return target = nucleus_weight(p, total); });
    const Interval bin = pass.interval_of(crossing.bin);
    if (!make_list(bin, longest_list)) [[unlikely]] {
      return {narrow_within(bin, weigher, target - crossing.before)};
    }
    const Head head = reach_in(listed(), bin, weigher, target - crossing.before);
    return {head.last, crossing.before + head.weight};
  }

  __device__ __noinline__ Rank narrow_within(Interval interval, Weigher weigher, Weight target) {
    return narrow_to_rank(*this, interval, Weighing{weigher}, target);
  }

  __device__ __noinline__ Rank narrow_to_nth(Interval interval, std::uint64_t n) {
    if (is_short(interval.down_to(listed_.worst))) {
      const Ranks ranks = from_list(interval);
      if (n <= ranks.size()) return ranks[n - 1];
      if (is_short(interval)) return interval.worst;
    }
    return narrow_to_rank(*this, prefix_counting(*this, interval, n), Counting{}, n);
  }

  __device__ Rank narrow_to_weight(Interval interval, Weigher weigher, Weight target, Weight total) {
    return narrow_within(prefix_weighing(*this, interval, weigher, target, total), weigher, target);
  }

  __device__ bool has_room(Interval interval) const { return row_.clip(interval).worst <= row_.clip(interval).best; }

  /// Fails if there are more than `limit` tokens.
  template <Code code = Code::shared>
  __device__ bool make_list(Interval interval, std::uint32_t limit) {
    const std::uint64_t found = orders().run<code>(Gather{{interval}, limit}, row_).first;
    if (found > limit) return false;
    const auto count = static_cast<std::uint32_t>(found);
    if (threadIdx.x == 0) {
      listed_ = interval;
      listed_count_ = count;
    }
    const Rank* const gathered = scratch<Gather::Gathered>().ranks;
    if (count <= team_size) [[likely]] {
      counting_sort(gathered, list_, count);
    } else {
      merge_sort(gathered, list_, count);
    }
    return true;
  }

  Scanned row_;
  Refresher refresher_;
  Estimator estimator_;
  Interval listed_;  // An empty interval if there is no list.
  std::uint32_t listed_count_;
  Rank list_[longest_list];
};

}}}
