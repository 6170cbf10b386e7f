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
#include "decant/host/estimates.hpp"
#include "decant/host/guess.hpp"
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

  static constexpr bool recalls_estimates = true;

  Row(const Kernels& kernels, Scratch& scratch, int which, const Source& source)
      : row_(kernels, scratch, which, source), list_(scratch.rows[which].list.data()) {}

  Team& team() { return team_; }
  View& view() { return row_.view(); }
  Layers& layers() { return layers_; }
  Rank top() const { return row_.top(); }

  /// The first scan waits for this or for `refresh`, so that one pass can serve the masks that edits bring.
  Status status() {
    if (row_.awaits_scan()) refresh(Stale::all);
    return row_.status();
  }

  DECANT_OUTLINE void refresh(Stale stale) {
    const std::optional<Span<Rank>> few = row_.refresh(stale);
    listed_ = nothing;
    estimates_ = {};
    weighed_ = {};
    if (!few || row_.status() != Status::ok) return;
    listed_count_ = few->size();
    row_.kernels().sort(list_, listed_count_);
    listed_ = Interval{}.from(top());
  }

  float ceiling(Token token) const {
    DECANT_ASSERT(row_.view().has(token));
    const auto id = static_cast<std::size_t>(token);
    return row_.cell_maxima()[id / group_logits * cells + id % cells];
  }

  DECANT_OUTLINE Rank floor(std::uint32_t n) {
    DECANT_ASSERT(row_.status() == Status::ok);
    for (std::size_t groups = std::size_t{2} * n;; groups *= 2) {
      if (row_.has_loose_maxima()) row_.tighten(row_.level_of_best(groups));
      const Rank floor = floor_of_maxima(n);
      if (row_.is_tight_from(level_in(floor))) return floor;
    }
  }

  DECANT_OUTLINE bool is_short(Interval interval) const { return listed_.contains(interval.from(top())); }

  DECANT_OUTLINE List sorted(Interval interval, std::uint32_t limit) {
    DECANT_ASSERT(limit <= longest_list);
    interval = interval.from(top());
    if (interval.worst > interval.best) return {{}, true};
    if (!is_short(interval)) {
      const Groups groups = row_.groups_reaching(interval.worst);
      if (interval.best == top() && groups.size() > limit + 1 && row_.is_tight_from(level_in(interval.worst)))
        return {};
      listed_ = nothing;
      listed_count_ = 0;
      for (const std::uint32_t group : groups) {
        listed_count_ += row_.ranks_in(group, interval, list_ + listed_count_);
        if (listed_count_ > limit) return {};
      }
      row_.kernels().sort(list_, listed_count_);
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

  DECANT_OUTLINE void write_log_softmax(Interval interval, const LogSoftmax& logprob, Span<float> all) const {
    const bool whole = row_.is_whole(interval);
    for (const std::uint32_t group : row_.groups_reaching(interval.worst)) {
      const std::size_t first = group * group_logits;
      row_.kernels().log_softmax(whole ? row_.open(group) : row_.open(group, interval),
                                 lesser(group_logits, all.size() - first), logprob, &all[first]);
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
    const Rank rank = rank_in_pool(prefix, {}, n).rank;
    if (n <= short_list) sorted(interval.down_to(rank), short_list);  // For what follows a top-k, even amid ties.
    return rank;
  }

  DECANT_OUTLINE Rank reach(Interval interval, const Weigher& weigher, Weight target, Weight total) {
    const bool guesses = row_.is_whole(interval) && can_guess_level(row_);
    const Interval prefix = prefix_weighing(*this, interval, weigher, target, total, guesses ? 24 : short_list);
    const Rank guess = guesses && !is_short(prefix) ? first_rank(guess_level(row_, weigher, target, total)) : no_rank;
    if (guess <= prefix.worst) {
      const List list = sorted(prefix, short_list);
      if (list.complete) return first_reaching(list.ranks, Weighing{weigher}, target, prefix.worst);
    }
    const Order order{.weigher = weigher, .weighed = true};
    Reached reached = rank_in_pool(prefix.down_to(guess), order, target);
    if (reached.measure < target) {
      const Reached rest = rank_in_pool(prefix.from(guess - 1), order, target - reached.measure);
      reached = {rest.rank, reached.measure + rest.measure};
    }
    weighed_ = {interval.down_to(reached.rank), weigher, reached.measure};
    return reached.rank;
  }

  template <class Measure>
  std::int32_t radius(const Band& band, Measure /*measure*/, std::uint64_t target, std::int32_t most) const {
    DECANT_ASSERT(most >= 0);
    const Order order{band.weigher, band.centre, std::is_same_v<Measure, Weighing>};
    const Keys keys{0, static_cast<std::uint32_t>(most)};
    Pool pool = pool_of(band.within(most), order, keys, !row_.is_whole(band.whole));
    return static_cast<std::int32_t>(pool.find(target).value_or(keys.most));
  }

  DECANT_OUTLINE Split estimate(Interval interval, Rank rank, const Weigher& weigher, Effort effort) {
    DECANT_ASSERT(row_.status() == Status::ok && starts_at_token(row_.view(), interval));
    return estimates_.of(row_, interval, rank, weigher, effort);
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

  struct Reached {
    Rank rank;
    std::uint64_t measure;  ///< Of the tokens down to it.
  };

  /// The last weight that took a pass to find.
  struct Weighed {
    Interval interval = nothing;
    Weigher weigher{};
    Weight weight = 0;
  };

  Rank floor_of_maxima(std::uint32_t n) const {
    // Each maximum is a token of its own. The groups' give a first bound, and their cells' a close one.
    const Kernels& kernels = row_.kernels();
    const Span<const float> groups = row_.group_maxima();
    const Span<const float> maxima = row_.cell_maxima();
    Reaching bound{lowest_finite(), 0};
    Span<const float> candidates = maxima;
    if (std::size_t{2} * n <= groups.size()) bound = kernels.nth_largest(groups.data(), groups.size(), n, bound.value);
    if (bound.count >= n) {
      // They can be more than that count, since all subnormals have the level of 0.
      const Groups reaching = row_.groups_reaching(first_rank(level_of(bound.value)));
      if (reaching.size() <= Scanned::cells_at_once) candidates = row_.cells_of(reaching, maxima);
    }
    bound =
        kernels.nth_largest(candidates.data(), candidates.size(), n, bound.count < n ? lowest_finite() : bound.value);
    if (bound.count < n) return Interval{}.worst;
    if (bound.count <= std::size_t{2} * n) return first_rank(level_of(bound.value));

    // Among ties the lowest ids rank first, so the group of the nth such cell is the last that matters.
    std::size_t cell = 0;
    for (std::size_t seen = 0; (seen += maxima[cell] >= bound.value ? 1U : 0U) < n;) ++cell;
    return rank_of(bound.value, Scanned::first_of(cell / cells + 1) - 1);
  }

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
    if (kind == Summand::weight && interval == weighed_.interval && weigher == weighed_.weigher) return weighed_.weight;
    if (!row_.is_whole(interval)) sorted(interval, short_list);  // What follows may then need no pass.
    if (!row_.is_whole(interval) || is_short(interval)) return pool_of(interval, {weigher}).total(kind);
    std::uint64_t sum = 0;
    for (std::size_t first = 0; first < row_.groups(); first += tile_groups) {
      const Span<const float> tile = row_.open_tile(first);
      sum += row_.kernels().total(kind, tile.data(), tile.size() / group_logits, &row_.group_maxima()[first], weigher);
    }
    if (kind == Summand::weight) weighed_ = {interval, weigher, sum};
    return sum;
  }

  /// The rank at which the running measure reaches `target`, or `interval.worst`. The pool gives its logit. The tokens
  /// that share it measure the same and rank by id, so counting finds it among them.
  DECANT_OUTLINE Reached rank_in_pool(Interval interval, const Order& order, std::uint64_t target) const {
    std::uint64_t lacking = target;
    const std::optional<std::uint32_t> key = pool_of(interval, order).find(lacking);
    if (!key) return {interval.worst, target - lacking};
    const Level level = Order::level_at(*key);
    const Interval ties = interval.from(last_rank(level)).down_to(first_rank(level));
    const std::uint64_t each = order.measure_of(logit_at(level));
    std::uint64_t left = divide_up(lacking, each);
    const std::uint64_t measure = target - lacking + left * each;
    const std::uint32_t* group = row_.groups_reaching(ties.worst).data();
    for (std::size_t count = 0; (count = row_.count(*group, ties)) < left; left -= count) ++group;
    Rank ranks[group_logits];
    row_.ranks_in(*group, ties, ranks);
    DECANT_ASSERT(left >= 1 && interval.contains(ranks[left - 1]));
    return {ranks[left - 1], measure};
  }

  Scanned row_;
  Layers layers_;
  Estimates estimates_;
  Weighed weighed_;
  Team team_;
  Rank* list_;
  std::size_t listed_count_ = 0;
  Interval listed_ = nothing;
};

static_assert(RowWithCeiling<Row> && RowWithLayers<Row> && RowWithLogSoftmax<Row>);

}}}
