// Bounds on how a row's weight divides at a rank. They decide nearly every nucleus without an exact sum.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/numerics/nucleus.hpp"
#include "decant/host/scanned.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// Answers `estimate` for one row. It remembers what it has learnt about the rough weight of the whole row.
class Estimates {
 public:
  Split of(Scanned& row, Interval interval, Rank rank, const Weigher& weigher, Effort effort) {
    if (!row.is_whole(interval)) {
      if (effort != Effort::rough) return {};
      const Sums sums = over(row, row.groups_reaching(interval.worst), interval, rank, weigher);
      return split(sums, {sums.all, sums.all});
    }
    if (weigher != weigher_) whole_ = {};
    weigher_ = weigher;
    if (effort == Effort::recall) return recall(row, rank);
    if (effort == Effort::glance) return glance(row, rank);
    return effort == Effort::look ? look(row, rank) : rough(row, rank);
  }

 private:
  /// Rough weights: of all the logits added, and of those above the rank without and with its doubtful ties.
  struct Sums {
    double all = 0;
    double above_low = 0;
    double above_high = 0;

    /// A tie with `rank` lies above it before its group and below it after. Within its tile, it may be either.
    DECANT_OUTLINE void add(const Scanned& row, Span<const float> logits, std::size_t first, Rank rank,
                            const Weigher& weigher) {
      const auto pivot = static_cast<std::size_t>(token_in(rank)) / group_logits;
      const auto from = [&](Level level) {
        return row.kernels().rough(logits.data(), logits.size(), weigher, threshold_at(level));
      };
      const RoughSums sums = from(level_in(rank) + (first <= pivot ? 0 : 1));
      const bool holds_pivot = pivot - first < logits.size() / group_logits;
      all += static_cast<double>(sums.all);
      above_high += static_cast<double>(sums.above);
      above_low += static_cast<double>(holds_pivot ? from(level_in(rank) + 1).above : sums.above);
    }
  };

  /// Bounds on a rough weight. They are both 0 until it is known.
  struct Bounds {
    double least = 0;
    double most = 0;
  };

  static Split split(const Sums& sums, Bounds whole) {
    const auto low = static_cast<float>(sums.above_low);
    const auto high = static_cast<float>(sums.above_high);
    Split split = Split::from_rough(low, high, static_cast<float>(whole.most));
    split.rest_least = Split::from_rough(low, high, static_cast<float>(whole.least)).rest_least;
    return split;
  }

  DECANT_OUTLINE static Sums over(const Scanned& row, Groups groups, Interval interval, Rank rank,
                                  const Weigher& weigher) {
    Sums sums;
    const bool whole = row.is_whole(interval);
    for (const std::uint32_t group : groups) {
      sums.add(row, {whole ? row.open(group) : row.open(group, interval), group_logits}, group, rank, weigher);
    }
    return sums;
  }

  /// Over one value for each cell. Those that reach the level count as above.
  DECANT_OUTLINE Sums of_cells(const Scanned& row, Span<const float> values, Level level) const {
    Sums sums;
    for (std::size_t first = 0; first < values.size(); first += tile_groups * group_logits) {
      const std::size_t n = lesser(tile_groups * group_logits, values.size() - first);
      const RoughSums part = row.kernels().rough(values.data() + first, n, weigher_, threshold_at(level));
      sums.all += static_cast<double>(part.all);
      sums.above_high = sums.above_low += static_cast<double>(part.above);
    }
    return sums;
  }

  /// The rough weight of such values outside some groups.
  DECANT_OUTLINE Bounds outside(const Scanned& row, Span<const float> values, Groups groups) const {
    const double all = of_cells(row, values, lowest_level).all;
    double inside = 0;
    for (; !groups.empty(); groups = groups.last(groups.size() - groups.first(Scanned::cells_at_once).size())) {
      inside += of_cells(row, row.cells_of(groups.first(Scanned::cells_at_once), values), lowest_level).all;
    }
    const double rounding = all * 0x1p-14;
    return {greater(all - inside - rounding, 0.0), all - inside + rounding};
  }

  /// Each cell holds a token that reaches its floor, which can show that `rank` lies far down.
  Split recall(Scanned& row, Rank rank) const {
    if (whole_.most == 0) return {};
    Span<const float> floors = row.cell_floors();
    if (const Groups groups = row.groups_reaching(rank); groups.size() <= Scanned::cells_at_once) {
      floors = row.cells_of(groups, floors);
    }
    return split({0, of_cells(row, floors, level_in(rank) + 1).above_low, whole_.most}, whole_);
  }

  /// Weighs the tokens above `rank` if they are few. The cells below it bound the rest from below.
  DECANT_OUTLINE Split glance(Scanned& row, Rank rank) const {
    if (whole_.most != 0) return {};
    const Groups higher = row.groups_reaching(row.has_loose_maxima() ? rank : rank + 1);
    if (higher.size() > row.group_maxima().size() / 3) return {};
    Weight exact_above = 0;
    Rank ranks[group_logits];
    std::size_t seen = 0;
    for (const std::uint32_t group : higher) {
      const std::size_t count = row.ranks_in(group, Interval{}.above(rank), ranks);
      if ((seen += count) > longest_list) return {};
      for (std::size_t i = 0; i < count; ++i) exact_above += weigher_(logit_in(ranks[i]));
    }
    // A floor that lies below `rank` says that its token does too only if it is also the cell's maximum.
    Sums below;
    if (row.has_loose_maxima()) {
      below.all = outside(row, row.cell_floors(), higher).least;
    } else {
      below = of_cells(row, row.cell_maxima(), level_in(rank));
    }
    const auto above = static_cast<float>(exact_above);
    const float rest = split(below, {below.all, below.all}).rest_least + static_cast<float>(weigher_(logit_in(rank)));
    return {above, above, rest, Split::unknown};
  }

  /// Weighs the groups with the highest maxima. Any other token weighs no more than its cell's maximum.
  DECANT_OUTLINE Split look(Scanned& row, Rank rank) {
    const std::size_t wanted = row.groups_reaching(rank).size() + 24;
    if (wanted > row.groups() / 4) return {};
    if (whole_.most != 0) return split(over(row, row.groups_reaching(rank + 1), {}, rank, weigher_), whole_);
    const Groups groups = row.groups_reaching(first_rank(lesser(row.level_of_best(wanted), level_in(rank))));
    if (groups.size() > row.groups() / 2) return {};
    const Bounds light = outside(row, row.cell_maxima(), groups);
    const double light_least = row.has_loose_maxima() ? outside(row, row.cell_floors(), groups).least : light.least;
    const Sums heavy = over(row, groups, {}, rank, weigher_);
    const Bounds whole{heavy.all + light_least, heavy.all + light.most * cells};
    if (whole.most < whole.least * 1.02) whole_ = whole;
    return split(heavy, whole);
  }

  DECANT_OUTLINE Split rough(Scanned& row, Rank rank) {
    if (whole_.most != 0 && whole_.least == whole_.most) {
      const Groups above = row.groups_reaching(rank + 1);
      if (above.size() < row.groups() * 3 / 4) return split(over(row, above, {}, rank, weigher_), whole_);
    }
    Sums sums;
    for (std::size_t first = 0; first < row.groups(); first += tile_groups) {
      sums.add(row, row.open_tile(first), first, rank, weigher_);
    }
    whole_ = {sums.all, sums.all};
    return split(sums, whole_);
  }

  Weigher weigher_{};
  Bounds whole_;  // For that weigher.
};

}}}
