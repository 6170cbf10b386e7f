// Finds the rank or the radius at which a count or a weight is reached, without sorting the row. Each round divides
// what is left into bins, and keeps the bin in which the target falls.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/select.hpp"
#include "decant/cuda/block/histogram.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Which bin a token falls in, and how much it adds there.
struct Binning {
  int shift = 0;  ///< A bin is 2 to the power of this wide.

  Rank best = no_rank;  ///< The bins count ranks down from here. Without it, they count the band's radii from `least`.
  Band band{};
  std::int32_t least = 0;

  bool weighs = false;
  Weigher weigher{};

  __device__ Binning measured_by(Counting /*measure*/) const { return *this; }
  __device__ Binning measured_by(Weighing measure) const { return {shift, best, band, least, true, measure.weigher}; }

  __device__ Histogram::Entry entry_of(Rank rank) const {
    const std::int32_t place = best != no_rank ? 0 : band.radius_of(logit_in(rank)) - least;
    const Rank distance = best != no_rank ? best - rank : static_cast<Rank>(greater(place, 0));
    return {static_cast<std::uint32_t>(distance >> shift), place < 0 ? 0 : weighs ? weigher(logit_in(rank)) : 1};
  }
};

/// A ranking's `histogram` fills the block's, and returns an interval that holds all the tokens that it has seen.
__device__ __noinline__ inline Interval histogram_of(Span<const Rank> ranks, Binning binning) {
  Histogram& histogram = Histogram::cleared();
  for (std::size_t i = threadIdx.x; i < ranks.size(); i += team_size) histogram.add({binning.entry_of(ranks[i])});
  return {};
}

/// The last rank of the shortest prefix of `interval` whose measure reaches `target`, or `interval.worst`.
template <class Ranking, class Measure>
__device__ Rank narrow_to_rank(Ranking& ranking, const Interval interval, Measure measure, std::uint64_t target) {
  for (Interval rest = interval.from(ranking.top()); rest.worst <= rest.best;) {
    if (const List list = ranking.sorted(rest, short_list); list.complete) {
      return first_reaching(list.ranks, measure, target, interval.worst);
    }
    const int shift = greater(bit_width(rest.best - rest.worst) - bin_bits, 0);
    const Interval seen = ranking.histogram(rest, Binning{shift, rest.best}.measured_by(measure));
    const Crossing crossing = scratch<Histogram>().cross_at(target);
    if (crossing.bin == bins) break;
    target -= crossing.before;
    rest.best -= Rank{crossing.bin} << shift;
    rest.worst = rest.best - lesser(rest.best - rest.worst, (Rank{1} << shift) - 1);
    rest = rest.from(seen.best).down_to(seen.worst);  // Ties fill a small part of their bin.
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
    const Binning binning{shift, no_rank, band, least};
    ranking.histogram(band.within(most), binning.measured_by(measure));
    const Crossing crossing = scratch<Histogram>().cross_at(target);
    if (crossing.bin == bins) break;
    target -= crossing.before;
    least += static_cast<std::int32_t>(crossing.bin << shift);
    most = lesser(most, least + (1 << shift) - 1);
  }
  return most;
}

}}}
