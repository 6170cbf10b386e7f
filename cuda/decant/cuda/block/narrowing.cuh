// Finds the rank or the radius at which a count or a weight is reached, without sorting the row. Each round divides
// what is left into bins, and keeps the bin in which the target falls.
#pragma once

#include <cstdint>

#include "decant/core/select.hpp"
#include "decant/cuda/block/histogram.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// The bin in which the running measure of the interval's tokens reaches `target`.
template <class Ranking, class Bin, class Measure>
__device__ __noinline__ Crossing cross(const Ranking& ranking, Interval interval, Bin bin, Measure measure,
                                       std::uint64_t target) {
  Histogram& histogram = Histogram::cleared();
  ranking.visit(interval, [&](Rank rank) { histogram.add(bin(rank), measure(rank)); });
  return histogram.cross(target);
}

/// The last rank of the shortest prefix of `interval` whose measure reaches `target`, or `interval.worst`.
template <class Ranking, class Measure>
__device__ Rank narrow_to_rank(Ranking& ranking, const Interval interval, Measure measure, std::uint64_t target) {
  for (Interval rest = interval.from(ranking.top()); rest.worst <= rest.best;) {
    if (const List list = ranking.sorted(rest, short_list); list.complete) {
      return first_reaching(list.ranks, measure, target, interval.worst);
    }
    const int shift = greater(bit_width(rest.best - rest.worst) - bin_bits, 0);
    const Rank best = rest.best;
    const Crossing crossing = cross(
        ranking, rest, [=](Rank rank) { return static_cast<std::uint32_t>((best - rank) >> shift); }, measure, target);
    if (crossing.bin == bins) break;
    target -= crossing.before;
    rest.best -= Rank{crossing.bin} << shift;
    rest.worst = rest.best - lesser(rest.best - rest.worst, (Rank{1} << shift) - 1);
  }
  return interval.worst;
}

/// The least radius whose tokens measure `target`, or `most` if none up to that does.
template <class Ranking, class Measure>
__device__ std::int32_t narrow_to_radius(Ranking& ranking, const Band band, Measure measure, std::uint64_t target,
                                         std::int32_t most) {
  std::int32_t least = 0;
  while (least < most) {
    const int shift = greater(bit_width(static_cast<std::uint64_t>(most - least)) - bin_bits, 0);
    const auto past_least = [=](Rank rank) { return band.radius_of(logit_in(rank)) - least; };
    const Crossing crossing = cross(
        ranking, band.within(most),
        [=](Rank rank) { return static_cast<std::uint32_t>(greater(past_least(rank), 0) >> shift); },
        [=](Rank rank) { return past_least(rank) < 0 ? std::uint64_t{0} : measure(rank); }, target);
    if (crossing.bin == bins) break;
    target -= crossing.before;
    least += static_cast<std::int32_t>(crossing.bin << shift);
    most = lesser(most, least + (1 << shift) - 1);
  }
  return most;
}

}}}
