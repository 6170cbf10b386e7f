#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "decant/core/nucleus.hpp"
#include "decant/core/select.hpp"
#include "decant/host/race.hpp"
#include "decant/host/scanned.hpp"
#include "decant/host/team.hpp"

namespace decant::inline DECANT_ABI::detail::host {

/// The host's answers to the questions in `core/backend.hpp`. It remembers the last interval that it sorted, and
/// answers from that list whenever it can.
class Row {
 public:
  using Team = host::Team;

  Row(const Kernels& kernels, Scratch& scratch, int which, const Source& source)
      : row_(kernels, scratch, which, source), list_(scratch.rows[which].list.data()) {}

  Team& team() { return team_; }
  View& view() { return row_.view(); }
  Status status() const { return row_.status(); }
  Rank top() const { return row_.top(); }

  void refresh(Stale stale) {
    row_.refresh(stale);
    listed_ = nothing;
  }

  float ceiling(Token token) const {
    const auto id = static_cast<std::size_t>(token);
    return row_.cell_maxima()[id / group_logits * cells + id % cells];
  }

  Rank floor(std::uint32_t n) const {
    // Each maximum is a token of its own. The groups' give a first bound, and their cells' a close one.
    const Kernels& kernels = row_.kernels();
    const Span<const float> groups = row_.group_maxima();
    const Span<const float> maxima = row_.cell_maxima();
    Reaching bound{-largest_float, 0};
    Span<const float> candidates = maxima;
    if (std::size_t{2} * n <= groups.size()) bound = kernels.nth_largest(groups.data(), groups.size(), n, bound.value);
    if (bound.count >= n && bound.count <= tile_groups * cells) candidates = row_.cells_reaching(bound.value);
    bound =
        kernels.nth_largest(candidates.data(), candidates.size(), n, bound.count < n ? -largest_float : bound.value);
    if (bound.count < n) return Interval{}.worst;
    if (bound.count <= std::size_t{2} * n) return first_rank(level_of(bound.value));

    // Among ties the lowest ids rank first, so the group of the nth such cell is the last that matters.
    std::size_t cell = 0;
    for (std::size_t seen = 0; (seen += maxima[cell] >= bound.value ? 1U : 0U) < n;) ++cell;
    return rank_of(bound.value, Scanned::first_of(cell / cells + 1) - 1);
  }

  bool is_short(Interval interval) const { return listed_.contains(interval.from(top())); }

  List sorted(Interval interval, std::uint32_t limit) {
    interval = interval.from(top());
    if (interval.worst > interval.best) return {{}, true};
    if (!is_short(interval)) {
      const Span<const std::uint32_t> groups = row_.groups_reaching(interval.worst);
      if (interval.best == top() && groups.size() > limit + 1) return {};
      listed_ = nothing;
      Rank* end = list_;
      const auto too_many = [&] { return end > list_ + limit; };
      row_.visit(
          groups, interval, [&](Rank rank) { *end++ = rank; }, too_many);
      if (too_many()) return {};
      std::sort(list_, end, std::greater<>());
      listed_ = interval;
      listed_count_ = static_cast<std::size_t>(end - list_);
    }
    const Span<const Rank> ranks = from_list(interval);
    return {ranks, ranks.size() <= limit};
  }

  template <class Fn>
  void visit(Interval interval, Fn fn) const {
    if (is_short(interval)) {
      for (const Rank rank : from_list(interval)) fn(rank);
    } else {
      row_.visit(row_.groups_reaching(interval.worst), interval, fn, [] { return false; });
    }
  }

  std::int64_t count(Interval interval) const {
    if (is_short(interval)) return static_cast<std::int64_t>(from_list(interval).size());
    std::size_t sum = 0;
    for (const std::uint32_t group : row_.groups_reaching(interval.worst)) {
      sum += row_.kernels().clip(row_.open(group), Scanned::first_of(group), interval, row_.scratch().tile.data());
    }
    return static_cast<std::int64_t>(sum);
  }

  template <Summand kind>
  std::uint64_t total(Interval interval, const Weigher& weigher) {
    std::uint64_t sum = 0;
    if (is_short(interval) || (!row_.is_whole(interval) && sorted(interval, short_list).complete)) {
      for (const Rank rank : from_list(interval)) sum += term<kind>(weigher, logit_in(rank));
      return sum;
    }
    row_.sweep(interval, [&](const float* logits, std::size_t first, std::size_t groups) {
      sum += row_.kernels().total[static_cast<int>(kind)](logits, groups, row_.group_maxima().data() + first, weigher);
    });
    return sum;
  }

  Rank nth(Interval interval, std::uint64_t n) {
    if (is_short(interval.down_to(listed_.worst))) {
      const Span<const Rank> ranks = from_list(interval);
      if (n <= ranks.size()) return ranks[n - 1];
      if (is_short(interval)) return interval.worst;
    }
    const Rank rank = select_by_count(*this, interval, n);
    if (n <= short_list) sorted(interval.down_to(rank), short_list);  // For what follows a top-k, even amid ties.
    return rank;
  }

  Rank reach(Interval interval, const Weigher& weigher, Weight target, Weight total) {
    Interval rest = prefix_weighing(*this, interval, weigher, target, total);
    if (!sorted(rest, short_list).complete) rest = band_reaching(interval, rest.worst, weigher, target);
    return select(*this, rest, Weighing{weigher}, target);
  }

  template <class Bin, class Measure>
  Crossing cross(Interval interval, Bin bin, Measure measure, std::uint64_t target) const {
    std::uint64_t* const histogram = row_.scratch().histogram.data();
    std::fill_n(histogram, bins, 0);
    Interval seen{interval.worst, interval.best};
    visit(interval, [&](Rank rank) {
      histogram[bin(rank)] += measure(rank);
      seen = {greater(seen.best, rank), lesser(seen.worst, rank)};
    });
    Crossing crossing{0, 0, seen};
    for (; crossing.bin < bins && crossing.before + histogram[crossing.bin] < target; ++crossing.bin) {
      crossing.before += histogram[crossing.bin];
    }
    return crossing;
  }

  Split estimate(Interval interval, Rank rank, const Weigher& weigher, Effort effort) const {
    return effort == Effort::glance ? glance(interval, rank, weigher) : rough(interval, rank, weigher);
  }

  template <class Stake>
  Rank race(Interval interval, const Weigher& weigher, const Noise& noise, const Stake& stake) const {
    Race<Stake> race(row_, weigher, noise, stake);
    return is_short(interval) ? race.among(from_list(interval)) : race.over(interval);
  }

 private:
  static constexpr Interval nothing{0, 1};

  /// The part of the interval that is listed.
  Span<const Rank> from_list(Interval interval) const {
    const Rank* const end = list_ + listed_count_;
    const Rank* const first = std::lower_bound<const Rank*>(list_, end, interval.best, std::greater<>());
    return {first, std::upper_bound(first, end, interval.worst, std::greater<>()) - first};
  }

  /// The thin band of depths, no lower than `floor`, in which the running weight reaches `target`. It takes the weight
  /// above that band off the target.
  Interval band_reaching(Interval interval, Rank floor, const Weigher& weigher, Weight& target) const {
    const auto deepest = static_cast<std::uint64_t>(weigher.depth(logit_in(floor)));
    const int shift = greater(bit_width(deepest) - depth_bin_bits, 0);
    Weight* const histogram = row_.scratch().histogram.data();
    std::fill_n(histogram, depth_bins + cells, 0);
    row_.sweep(row_.is_whole(interval) ? interval : interval.down_to(floor),
               [&](const float* logits, std::size_t /*first*/, std::size_t groups) {
                 row_.kernels().bin_weights(logits, groups, weigher, shift, histogram);
               });
    std::int32_t bin = 0;
    for (; histogram[bin] < target; ++bin) target -= histogram[bin];
    interval = interval.down_to(greater(floor, first_rank(weigher.lowest_within(((bin + 1) << shift) - 1))));
    return bin == 0 ? interval : interval.from(first_rank(weigher.lowest_within((bin << shift) - 1)) - 1);
  }

  /// Weighs the tokens above `rank` if they are few. The cells' maxima below it bound the rest from below.
  Split glance(Interval interval, Rank rank, const Weigher& weigher) const {
    if (!row_.is_whole(interval)) return {};
    const Span<const std::uint32_t> groups = row_.groups_reaching(rank + 1);
    if (groups.size() > row_.group_maxima().size() / 3) return {};
    Weight exact_above = 0;
    row_.visit(
        groups, interval.above(rank), [&](Rank other) { exact_above += weigher(logit_in(other)); },
        [] { return false; });

    const Span<const float> maxima = row_.cell_maxima();
    double all = 0;
    double reaching = 0;
    for (std::size_t first = 0; first < maxima.size(); first += tile_groups * group_logits) {
      const std::size_t n = lesser(tile_groups * group_logits, maxima.size() - first);
      const RoughSums sums = row_.kernels().rough(maxima.data() + first, n, weigher, threshold_at(level_in(rank)));
      all += static_cast<double>(sums.all);
      reaching += static_cast<double>(sums.above);
    }
    const auto above = static_cast<float>(exact_above);
    const float below = Split::from_rough(0, static_cast<float>(reaching), static_cast<float>(all)).rest_least;
    return {above, above, below + static_cast<float>(weigher(logit_in(rank))), Split::unknown};
  }

  Split rough(Interval interval, Rank rank, const Weigher& weigher) const {
    // A tie with `rank` lies above it before its group and below it after. Within its tile, it may be either.
    const auto pivot = static_cast<std::size_t>(token_in(rank)) / group_logits;
    const float with_ties = threshold_at(level_in(rank));
    const float without_ties = threshold_at(level_in(rank) + 1);
    double all = 0;
    double above_low = 0;
    double above_high = 0;
    row_.sweep(interval, [&](const float* logits, std::size_t first, std::size_t groups) {
      const auto sums_from = [&](float least) {
        return row_.kernels().rough(logits, groups * group_logits, weigher, least);
      };
      const RoughSums sums = sums_from(first <= pivot ? with_ties : without_ties);
      all += static_cast<double>(sums.all);
      above_high += static_cast<double>(sums.above);
      above_low += static_cast<double>(pivot - first < groups ? sums_from(without_ties).above : sums.above);
    });
    return Split::from_rough(static_cast<float>(above_low), static_cast<float>(above_high), static_cast<float>(all));
  }

  Scanned row_;
  Team team_;
  Rank* list_;
  std::size_t listed_count_ = 0;
  Interval listed_ = nothing;
};

}
