#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/contract/row.hpp"
#include "decant/core/numerics/nucleus.hpp"
#include "decant/core/view.hpp"
#include "decant/cuda/block/narrowing.cuh"
#include "decant/cuda/block/ranks.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// The row of `core/contract/row.hpp`: a lane's own view, and its team's `Selection` or `Sorting`.
/// The ranking works from a copy of the view in shared memory.
template <class Ranking>
class Row {
 public:
  using Team = device::Team;

  __device__ Row(Ranking& ranking, const View& view, const typename Ranking::Storage& storage, std::int64_t row)
      : ranking_(ranking), view_(view) {
    Team::once([&] {
      ranking_.attach(storage, row);
      ranking_.show(view_);
    });
  }

  __device__ Team& team() { return team_; }
  __device__ View& view() { return view_; }
  __device__ Layers& layers() requires Ranking::takes_shortcuts { return ranking_.layers(); }

  __device__ Status status() const {
    if (!started_) start();
    return is_idle() ? Status::idle : status_of(ranking_.top());
  }

  __device__ Rank top() const { return ranking().top(); }

  __device__ __noinline__ void refresh(Stale stale) {
    if (is_idle()) return;
    DECANT_ASSERT(!view_.edited || view_.overlay.values != nullptr);
    DECANT_ASSERT(stale != Stale::shift || view_.shifted);
    if constexpr (Ranking::takes_shortcuts) {
      if (view_.layers != nullptr) ranking_.expect_layers(view_);
    }
    if (!started_) start();
    Team::once([&] { ranking_.show(view_); });
    ranking_.refresh(stale);
  }

  __device__ Rank floor(std::uint32_t n) const { return ranking().floor(n); }
  __device__ bool is_short(Interval interval) const { return ranking().is_short(interval); }
  __device__ std::int64_t count(Interval interval) const { return ranking().count(interval); }

  __device__ List sorted(Interval interval, std::uint32_t limit) {
    DECANT_ASSERT(limit <= longest_list);
    return ranking().sorted(interval, limit);
  }

  __device__ Rank nth(Interval interval, std::uint64_t n) {
    DECANT_ASSERT(n >= 1);
    const Rank rank = ranking().nth(interval, n);
    DECANT_ASSERT(rank == interval.worst || interval.contains(rank));
    return rank;
  }

  template <class Fn>
  __device__ void visit(Interval interval, Fn fn) const {
    __syncthreads();
    ranking().visit(interval, fn);
    __syncthreads();
  }

  template <Summand kind>
  __device__ std::uint64_t total(Interval interval, Weigher weigher) {
    return ranking().template total<kind>(interval, weigher);
  }

  __device__ Rank reach(Interval interval, Weigher weigher, Weight target, Weight total) {
    DECANT_ASSERT(target >= 1 && target <= total);
    const Rank rank = ranking().reach(interval, weigher, target, total);
    DECANT_ASSERT(interval.contains(rank));
    return rank;
  }

  __device__ Head nucleus(Interval interval, Weigher weigher, float p) requires Ranking::takes_shortcuts {
    const Head head = ranking().nucleus(interval, weigher, p);
    DECANT_ASSERT(interval.contains(head.last));
    return head;
  }

  __device__ Census census(Interval interval, Weigher weigher, Rank rank) requires Ranking::takes_shortcuts {
    return ranking().census(interval, weigher, rank);
  }

  template <class Measure>
  __device__ std::int32_t radius(const Band& band, Measure measure, std::uint64_t target, std::int32_t most) const {
    DECANT_ASSERT(most >= 0);
    return narrow_to_radius(ranking(), band, measure, target, most);
  }

  __device__ Split estimate(Interval interval, Rank rank, Weigher weigher, Effort effort) const {
    DECANT_ASSERT(starts_at_token(view_, interval));
    return effort == Effort::recall || effort == Effort::look ? Split{}
                                                              : ranking().estimate(interval, rank, weigher, effort);
  }

  template <class Stake>
  __device__ Rank race(Interval interval, Weigher weigher, Noise noise, Stake stake) const {
    DECANT_ASSERT(starts_at_token(view_, interval));
    const Rank winner = ranking().race(interval, weigher, noise, stake);
    DECANT_ASSERT(winner == no_rank || interval.contains(winner));
    return winner;
  }

 private:
  __device__ bool is_idle() const { return view_.logits == nullptr; }

  /// The job's first steps need no logit, so they run while the row is on its way.
  __device__ __noinline__ void start() const {
    ranking_.start();
    started_ = true;
  }

  /// For the questions that only a row with candidates can answer.
  __device__ Ranking& ranking() const {
    DECANT_ASSERT(status() == Status::ok);
    return ranking_;
  }

  Ranking& ranking_;
  View view_;
  Team team_;
  mutable bool started_ = false;
};

}}}
