#pragma once

#include <cstdint>

#include "decant/core/numerics/nucleus.hpp"
#include "decant/core/view.hpp"
#include "decant/cuda/block/narrowing.cuh"
#include "decant/cuda/block/ranks.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// The `Row` of `core/backend.hpp`: a lane's own view, and its team's `Selection` or `Sorting`.
///
/// The ranking works from a copy of the view in shared memory. So nothing takes the address of a lane's state, which
/// can stay in registers.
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
    if (!is_idle()) ranking_.start();
  }

  __device__ Team& team() { return team_; }
  __device__ View& view() { return view_; }
  __device__ Status status() const { return is_idle() ? Status::idle : status_of(top()); }
  __device__ Rank top() const { return ranking_.top(); }

  __device__ void refresh(Stale stale) {
    if (is_idle()) return;
    Team::once([&] { ranking_.show(view_); });
    ranking_.refresh(stale);
  }

  __device__ Rank floor(std::uint32_t n) const { return ranking_.floor(n); }
  __device__ bool is_short(Interval interval) const { return ranking_.is_short(interval); }
  __device__ List sorted(Interval interval, std::uint32_t limit) { return ranking_.sorted(interval, limit); }
  __device__ std::int64_t count(Interval interval) const { return ranking_.count(interval); }
  __device__ Rank nth(Interval interval, std::uint64_t n) { return ranking_.nth(interval, n); }

  template <class Fn>
  __device__ void visit(Interval interval, Fn fn) const {
    __syncthreads();
    ranking_.visit(interval, fn);
    __syncthreads();
  }

  template <Summand kind>
  __device__ std::uint64_t total(Interval interval, Weigher weigher) {
    return ranking_.template total<kind>(interval, weigher);
  }

  __device__ Rank reach(Interval interval, Weigher weigher, Weight target, Weight total) {
    return ranking_.reach(interval, weigher, target, total);
  }

  template <class Measure>
  __device__ std::int32_t radius(const Band& band, Measure measure, std::uint64_t target, std::int32_t most) const {
    return narrow_to_radius(ranking_, band, measure, target, most);
  }

  __device__ Split estimate(Interval interval, Rank rank, Weigher weigher, Effort effort) const {
    return ranking_.estimate(interval, rank, weigher, effort);
  }

  template <class Stake>
  __device__ Rank race(Interval interval, Weigher weigher, Noise noise, Stake stake) const {
    return ranking_.race(interval, weigher, noise, stake);
  }

 private:
  __device__ bool is_idle() const { return view_.logits == nullptr; }

  Ranking& ranking_;
  View view_;
  Team team_;
};

}}}
