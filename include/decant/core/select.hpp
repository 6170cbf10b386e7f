// The first steps toward a place in a row's ranking, which every back end's `nth` and `reach` share.
#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/backend.hpp"
#include "decant/core/limits.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Sorting this many tokens costs about as much as a histogram.
inline constexpr std::uint32_t short_list = 192;
static_assert(short_list <= longest_list);

/// A prefix of `interval` that holds `n` tokens if it has so many, and is cheap to find.
template <class Row>
DECANT_HOST_DEVICE Interval prefix_counting(Row& row, Interval interval, std::uint64_t n) {
  if (interval.best < row.top() || n >= static_cast<std::uint64_t>(row.view().vocab)) return interval;
  return interval.down_to(row.floor(static_cast<std::uint32_t>(n)));
}

/// A prefix of `interval` that weighs at least `target`, and is cheap to find. It first tries heads of up to `longest`
/// tokens.
template <class Row>
DECANT_HOST_DEVICE Interval prefix_weighing(Row& row, Interval interval, Weigher weigher, Weight target, Weight total,
                                            std::uint32_t longest = short_list) {
  DECANT_ASSERT(target >= 1 && target <= total);
  // Most nuclei end near the top.
  for (std::uint32_t n = 24; n <= longest && interval.best >= row.top() && !row.is_short(interval); n *= 7) {
    if (target > n * top_weight) continue;
    const Interval head = interval.down_to(row.floor(n));
    if (row.template total<Summand::weight>(head, weigher) >= target) return head;
  }
  if (row.is_short(interval)) return interval;
  // Tokens lighter than this cannot together fill what lies past the target.
  const Weight light = (total - target) / static_cast<Weight>(row.view().vocab);
  return interval.down_to(first_rank(weigher.lowest_weighing(greater(light, Weight{1}))));
}

/// The first of these sorted ranks at which the running measure reaches `target`, or else `otherwise`.
template <class Measure>
DECANT_HOST_DEVICE Rank first_reaching(Span<const Rank> ranks, Measure measure, std::uint64_t target, Rank otherwise) {
  for (const Rank rank : ranks) {
    const std::uint64_t part = measure(rank);
    if (part >= target) return rank;
    target -= part;
  }
  return otherwise;
}

/// The best `n` ranks of a row's interval, or all if it has fewer. `n` is at most `longest_list`.
template <class Row>
DECANT_HOST_DEVICE Span<const Rank> best_of(Row& row, Interval interval, std::uint32_t n) {
  static_assert(limits::top_logprobs <= longest_list, "a report's best tokens come from one list");
  const List list = row.sorted(interval.down_to(row.nth(interval, n)), n);
  DECANT_ASSERT(list.complete);
  return list.ranks;
}

}}}
