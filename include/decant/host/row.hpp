#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>

#include "decant/core/assert.hpp"
#include "decant/core/numerics/nucleus.hpp"
#include "decant/core/select.hpp"
#include "decant/host/pool.hpp"
#include "decant/host/race.hpp"
#include "decant/host/scanned.hpp"
#include "decant/host/team.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// The host's answers to the questions in `core/contract/row.hpp`. It remembers the last interval that it sorted, and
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
    DECANT_ASSERT(row_.view().has(token));
    const auto id = static_cast<std::size_t>(token);
    return row_.cell_maxima()[id / group_logits * cells + id % cells];
  }

  DECANT_OUTLINE Rank floor(std::uint32_t n) const {
    DECANT_ASSERT(status() == Status::ok);
    // Each maximum is a token of its own. The groups' give a first bound, and their cells' a close one.
    const Kernels& kernels = row_.kernels();
    const Span<const float> groups = row_.group_maxima();
    const Span<const float> maxima = row_.cell_maxima();
    Reaching bound{lowest_finite(), 0};
    Span<const float> candidates = maxima;
    if (std::size_t{2} * n <= groups.size()) bound = kernels.nth_largest(groups.data(), groups.size(), n, bound.value);
    if (bound.count >= n && bound.count <= tile_groups * cells) candidates = row_.cells_reaching(bound.value);
    bound =
        kernels.nth_largest(candidates.data(), candidates.size(), n, bound.count < n ? lowest_finite() : bound.value);
    if (bound.count < n) return Interval{}.worst;
    if (bound.count <= std::size_t{2} * n) return first_rank(level_of(bound.value));

    // Among ties the lowest ids rank first, so the group of the nth such cell is the last that matters.
    std::size_t cell = 0;
    for (std::size_t seen = 0; (seen += maxima[cell] >= bound.value ? 1U : 0U) < n;) ++cell;
    return rank_of(bound.value, Scanned::first_of(cell / cells + 1) - 1);
  }

  DECANT_OUTLINE bool is_short(Interval interval) const { return listed_.contains(interval.from(top())); }

  DECANT_OUTLINE List sorted(Interval interval, std::uint32_t limit) {
    DECANT_ASSERT(limit <= longest_list);
    interval = interval.from(top());
    if (interval.worst > interval.best) return {{}, true};
    if (!is_short(interval)) {
      const Groups groups = row_.groups_reaching(interval.worst);
      if (interval.best == top() && groups.size() > limit + 1) return {};
      listed_ = nothing;
      listed_count_ = 0;
      for (const std::uint32_t group : groups) {
        listed_count_ += row_.ranks_in(group, interval, list_ + listed_count_);
        if (listed_count_ > limit) return {};
      }
      std::sort(list_, list_ + listed_count_, std::greater<>());
      listed_ = interval;
    }
    const Span<const Rank> ranks = from_list(interval);
    return {ranks, ranks.size() <= limit};
  }

  template <class Fn>
  void visit(Interval interval, Fn fn) const {
    if (is_short(interval)) {
      for (const Rank rank : from_list(interval)) fn(rank);
      return;
    }
    Rank ranks[group_logits];
    for (const std::uint32_t group : row_.groups_reaching(interval.worst)) {
      for (const Rank rank : Span<const Rank>(ranks, row_.ranks_in(group, interval, ranks))) fn(rank);
    }
  }

  DECANT_OUTLINE std::int64_t count(Interval interval) const {
    if (is_short(interval)) return static_cast<std::int64_t>(from_list(interval).size());
    std::size_t sum = 0;
    for (const std::uint32_t group : row_.groups_reaching(interval.worst)) sum += row_.count(group, interval);
    return static_cast<std::int64_t>(sum);
  }

  template <Summand kind>
  std::uint64_t total(Interval interval, const Weigher& weigher) {
    return total(kind, interval, weigher);
  }

  DECANT_OUTLINE Rank nth(Interval interval, std::uint64_t n) {
    DECANT_ASSERT(n >= 1);
    if (is_short(interval.down_to(listed_.worst))) {
      const Span<const Rank> ranks = from_list(interval);
      if (n <= ranks.size()) return ranks[n - 1];
      if (is_short(interval)) return interval.worst;
    }
    const Interval prefix = prefix_counting(*this, interval, n);
    if (const List list = sorted(prefix, short_list); list.complete) {
      return n <= list.ranks.size() ? list.ranks[n - 1] : interval.worst;
    }
    const Rank rank = rank_in_pool(prefix, {}, n);
    if (n <= short_list) sorted(interval.down_to(rank), short_list);  // For what follows a top-k, even amid ties.
    return rank;
  }

  DECANT_OUTLINE Rank reach(Interval interval, const Weigher& weigher, Weight target, Weight total) {
    const Interval prefix = prefix_weighing(*this, interval, weigher, target, total);
    const List list = sorted(prefix, short_list);
    if (list.complete) return first_reaching(list.ranks, Weighing{weigher}, target, prefix.worst);
    return rank_in_pool(prefix, {.weigher = weigher, .weighed = true}, target);
  }

  template <class Measure>
  std::int32_t radius(const Band& band, Measure /*measure*/, std::uint64_t target, std::int32_t most) const {
    DECANT_ASSERT(most >= 0);
    const Order order{band.weigher, band.centre, std::is_same_v<Measure, Weighing>};
    const Keys keys{0, static_cast<std::uint32_t>(most)};
    Pool pool = pool_of(band.within(most), order, keys, !row_.is_whole(band.whole));
    return static_cast<std::int32_t>(pool.find(target).value_or(keys.most));
  }

  DECANT_OUTLINE Split estimate(Interval interval, Rank rank, const Weigher& weigher, Effort effort) const {
    DECANT_ASSERT(status() == Status::ok && starts_at_token(row_.view(), interval));
    return effort == Effort::glance ? glance(interval, rank, weigher) : rough(interval, rank, weigher);
  }

  template <class Stake>
  Rank race(Interval interval, const Weigher& weigher, const Noise& noise, const Stake& stake) const {
    DECANT_ASSERT(starts_at_token(row_.view(), interval));
    Race<Stake> race(row_, weigher, noise, stake);
    const Rank winner = is_short(interval) ? race.among(from_list(interval)) : race.over(interval);
    DECANT_ASSERT(winner == no_rank || interval.contains(winner));
    return winner;
  }

 private:
  static constexpr Interval nothing{0, 1};

  /// The part of the interval that is listed.
  DECANT_OUTLINE Span<const Rank> from_list(Interval interval) const {
    const Rank* const end = list_ + listed_count_;
    const Rank* const first = std::lower_bound<const Rank*>(list_, end, interval.best, std::greater<>());
    return {first, std::upper_bound(first, end, interval.worst, std::greater<>()) - first};
  }

  DECANT_OUTLINE Pool pool_of(Interval interval, const Order& order, Keys keys, bool clips) const {
    return is_short(interval) ? Pool(row_, order, keys, from_list(interval)) : Pool(row_, order, keys, interval, clips);
  }

  /// For an order by rank.
  DECANT_OUTLINE Pool pool_of(Interval interval, const Order& order) const {
    interval = interval.from(top());
    const bool splits_ties = (interval.best < top() && low_word(~interval.best) != 0) || low_word(interval.worst) != 0;
    return pool_of(interval, order, {Order::key_at(level_in(interval.best)), Order::key_at(level_in(interval.worst))},
                   splits_ties);
  }

  DECANT_OUTLINE std::uint64_t total(Summand kind, Interval interval, const Weigher& weigher) {
    if (!row_.is_whole(interval)) sorted(interval, short_list);  // What follows may then need no pass.
    if (!row_.is_whole(interval) || is_short(interval)) return pool_of(interval, {weigher}).total(kind);
    std::uint64_t sum = 0;
    for (std::size_t first = 0; first < row_.groups(); first += tile_groups) {
      const Span<const float> tile = row_.open_tile(first);
      sum += row_.kernels().total(kind, tile.data(), tile.size() / group_logits, &row_.group_maxima()[first], weigher);
    }
    return sum;
  }

  /// The rank at which the running measure reaches `target`, or `interval.worst`. The pool gives its logit. The tokens
  /// that share it measure the same and rank by id, so counting finds it among them.
  DECANT_OUTLINE Rank rank_in_pool(Interval interval, const Order& order, std::uint64_t target) const {
    const std::optional<std::uint32_t> key = pool_of(interval, order).find(target);
    if (!key) return interval.worst;
    const Level level = Order::level_at(*key);
    const Interval ties = interval.from(last_rank(level)).down_to(first_rank(level));
    std::uint64_t left = divide_up(target, order.measure_of(logit_at(level)));
    const std::uint32_t* group = row_.groups_reaching(ties.worst).data();
    for (std::size_t count = 0; (count = row_.count(*group, ties)) < left; left -= count) ++group;
    Rank ranks[group_logits];
    row_.ranks_in(*group, ties, ranks);
    DECANT_ASSERT(left >= 1 && interval.contains(ranks[left - 1]));
    return ranks[left - 1];
  }

  /// Weighs the tokens above `rank` if they are few. The cells' maxima below it bound the rest from below.
  Split glance(Interval interval, Rank rank, const Weigher& weigher) const {
    if (!row_.is_whole(interval)) return {};
    const Groups groups = row_.groups_reaching(rank + 1);
    if (groups.size() > row_.group_maxima().size() / 3) return {};
    Weight exact_above = 0;
    Rank ranks[group_logits];
    std::size_t seen = 0;
    for (const std::uint32_t group : groups) {
      const std::size_t count = row_.ranks_in(group, interval.above(rank), ranks);
      if ((seen += count) > longest_list) return {};
      for (std::size_t i = 0; i < count; ++i) exact_above += weigher(logit_in(ranks[i]));
    }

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
    const auto add = [&](Span<const float> logits, std::size_t first) {
      const auto sums_from = [&](float least) {
        return row_.kernels().rough(logits.data(), logits.size(), weigher, least);
      };
      const RoughSums sums = sums_from(first <= pivot ? with_ties : without_ties);
      const bool holds_pivot = pivot - first < logits.size() / group_logits;
      all += static_cast<double>(sums.all);
      above_high += static_cast<double>(sums.above);
      above_low += static_cast<double>(holds_pivot ? sums_from(without_ties).above : sums.above);
    };
    if (row_.is_whole(interval)) {
      for (std::size_t first = 0; first < row_.groups(); first += tile_groups) add(row_.open_tile(first), first);
    } else {
      for (const std::uint32_t group : row_.groups_reaching(interval.worst))
        add({row_.open(group, interval), group_logits}, group);
    }
    return Split::from_rough(static_cast<float>(above_low), static_cast<float>(above_high), static_cast<float>(all));
  }

  Scanned row_;
  Team team_;
  Rank* list_;
  std::size_t listed_count_ = 0;
  Interval listed_ = nothing;
};

static_assert(RowWithCeiling<Row>);

}}}
