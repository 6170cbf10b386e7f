// Finds a place in a row's ranking without sorting the row: the shared part of every back end's `nth` and `reach`.
#pragma once

#include <cstdint>

#include "decant/core/backend.hpp"

namespace decant::inline DECANT_ABI::detail {

/// Sorting this many tokens costs about as much as one more histogram.
inline constexpr std::uint32_t short_list = 192;

/// The last rank of the shortest prefix of `interval` whose measure reaches `target`, or `interval.worst`. Each round
/// divides the interval into bins and keeps the one in which the target falls.
template <class Row, class Measure>
DECANT_HOST_DEVICE Rank select(Row& row, const Interval interval, Measure measure, std::uint64_t target) {
  for (Interval rest = interval.from(row.top()); rest.worst <= rest.best;) {
    if (const List list = row.sorted(rest, short_list); list.complete) {
      for (const Rank rank : list.ranks) {
        const std::uint64_t part = measure(rank);
        if (part >= target) return rank;
        target -= part;
      }
      break;
    }
    const int shift = greater(bit_width(rest.best - rest.worst) - bin_bits, 0);
    const Rank best = rest.best;
    const Crossing crossing = row.cross(
        rest, [=](Rank rank) { return static_cast<std::uint32_t>((best - rank) >> shift); }, measure, target);
    if (crossing.bin == bins) break;
    target -= crossing.before;
    rest.best -= Rank{crossing.bin} << shift;
    rest.worst = rest.best - lesser(rest.best - rest.worst, (Rank{1} << shift) - 1);
    rest = rest.from(crossing.seen.best).down_to(crossing.seen.worst);
  }
  return interval.worst;
}

template <class Row>
DECANT_HOST_DEVICE Rank select_by_count(Row& row, Interval interval, std::uint64_t n) {
  const Rank floor = interval.best >= row.top() && n < static_cast<std::uint64_t>(row.view().vocab)
                         ? row.floor(static_cast<std::uint32_t>(n))
                         : no_rank;
  return select(
      row, interval.down_to(floor), [](Rank /*rank*/) { return std::uint64_t{1}; }, n);
}

/// A prefix of `interval` that weighs at least `target`, and is cheap to find.
template <class Row>
DECANT_HOST_DEVICE Interval prefix_weighing(Row& row, Interval interval, Weigher weigher, Weight target, Weight total) {
  // Most nuclei end near the top.
  for (std::uint32_t n = 24; n < short_list && interval.best >= row.top() && !row.is_short(interval); n *= 7) {
    if (target > n * top_weight) continue;
    const Interval head = interval.down_to(row.floor(n));
    if (row.template total<Summand::weight>(head, weigher) >= target) return head;
  }
  if (row.is_short(interval)) return interval;
  // Tokens lighter than this cannot together fill what lies past the target.
  const Weight light = (total - target) / static_cast<Weight>(row.view().vocab);
  return interval.down_to(first_rank(weigher.lowest_weighing(greater(light, Weight{1}))));
}

/// A token's weight, as a measure for `select`.
struct Weighing {
  Weigher weigher;

  DECANT_HOST_DEVICE Weight operator()(Rank rank) const { return weigher(logit_in(rank)); }
};

template <class Row>
DECANT_HOST_DEVICE Rank select_by_weight(Row& row, Interval interval, Weigher weigher, Weight target, Weight total) {
  return select(row, prefix_weighing(row, interval, weigher, target, total), Weighing{weigher}, target);
}

/// The best `n` ranks of a row's interval, or all if it has fewer. `n` is at most `longest_list`.
template <class Row>
DECANT_HOST_DEVICE Span<const Rank> best_of(Row& row, Interval interval, std::uint32_t n) {
  return row.sorted(interval.down_to(row.nth(interval, n)), n).ranks;
}

}
