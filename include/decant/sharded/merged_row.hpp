// A row that answers the questions of `core/contract/row.hpp` from what the ranks have exchanged.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/select.hpp"
#include "decant/sharded/merged.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

/// It knows the logits of the listed tokens. Any other reads as banned.
struct MergedView : View {
  const Merged* merged = nullptr;
  bool raw = false;

  DECANT_HOST_DEVICE float operator[](Token token) const {
    if (raw && merged->needs.scores) return merged->given_raw;
    for (std::uint32_t i = 0; i < merged->count; ++i) {
      if (token_in(merged->ranks[i]) == token) return raw ? merged->raw_logits[i] : logit_in(merged->ranks[i]);
    }
    return banned();
  }
};

/// After a small top-k, the listed tokens are all that matter, and it answers as a row that has no others. Otherwise
/// the list has gaps, and it answers only what `needs_of` has foreseen. Any other question gets a harmless answer, and
/// sets `lacks`: the row must then be gathered.
template <class AnyTeam>
class MergedRow {
 public:
  using Team = AnyTeam;

  /// `sums` has no ranks before the second exchange.
  DECANT_HOST_DEVICE MergedRow(Team& team, const Source& source, const Merged& merged, const Mail<Sums>& sums,
                               std::int64_t task)
      : team_(team), view_{{source}, &merged}, merged_(merged), sums_(sums), task_(task), status_(merged.unedited) {}

  DECANT_HOST_DEVICE bool lacks() const { return lacks_; }

  DECANT_HOST_DEVICE Team& team() { return team_; }
  DECANT_HOST_DEVICE MergedView& view() { return view_; }
  DECANT_HOST_DEVICE void refresh(Stale /*stale*/) { lacks_ = true; }
  DECANT_HOST_DEVICE Status status() const { return view_.logits == nullptr ? Status::idle : status_; }
  DECANT_HOST_DEVICE void show_edited() { status_ = merged_.status; }

  DECANT_HOST_DEVICE void show_raw() {
    require(merged_.needs.raw_best > 0);
    view_.raw = true;
    status_ = merged_.raw_count > 0 ? Status::ok : Status::no_candidate;
  }

  DECANT_HOST_DEVICE Rank top() const { return listed()[0]; }
  DECANT_HOST_DEVICE static Rank floor(std::uint32_t /*n*/) { return Interval{}.worst; }
  DECANT_HOST_DEVICE bool is_short(Interval /*interval*/) const { return !view_.raw && !merged_.needs.races; }

  DECANT_HOST_DEVICE std::int64_t count(Interval interval) {
    if (!view_.raw) return Count(all_in(interval).size());
    const std::size_t i = contender_below(interval, merged_.raw_contenders);
    return Count(sum_of([&](const Sums& part) { return static_cast<std::uint64_t>(part.raw_count_above[i]); }));
  }

  template <class Fn>
  DECANT_HOST_DEVICE void visit(Interval interval, Fn fn) {
    const Span<const Rank> ranks = all_in(interval);
    team_.each(ranks.size(), [&](std::size_t i) { fn(ranks[i]); });
  }

  DECANT_HOST_DEVICE Rank nth(Interval interval, std::uint64_t n) {
    require(is_short(interval) || (interval.best >= top() && n <= known_best()));
    const Span<const Rank> ranks = listed_in(interval);
    return n <= ranks.size() ? ranks[n - 1] : interval.worst;
  }

  DECANT_HOST_DEVICE List sorted(Interval interval, std::uint32_t limit) {
    const bool has_all = listed().size() < known_best();
    require(is_short(interval) || has_all || interval.worst >= listed()[known_best() - 1]);
    const Span<const Rank> ranks = listed_in(interval);
    return {ranks.first(limit), ranks.size() <= limit};
  }

  template <Summand kind>
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE std::uint64_t total(Interval interval, const Weigher& weigher) {
    if (is_short(interval)) {
      const Span<const Rank> ranks = listed_in(interval);
      return team_.sum(ranks.size(), [&](std::size_t i) { return term<kind>(weigher, logit_in(ranks[i])); });
    }
    const bool whole = interval.contains(Interval{}.from(top()));
    if (view_.raw) {
      require(whole && (kind == Summand::weight || (kind == Summand::weighted_depth && merged_.needs.raw_entropy)));
      const std::uint64_t sum =
          sum_of([](const Sums& part) { return kind == Summand::weight ? part.raw_total : part.raw_depths; });
      return lacks_ ? top_weight : sum;
    }
    require(kind == Summand::weight && is_of_nucleus(weigher));
    const std::uint64_t sum = whole ? sum_of([](const Sums& part) { return part.total; })
                                    : weight_above(contender_below(interval, merged_.contenders));
    return lacks_ ? top_weight : sum;
  }

  /// With gaps in the list, it gives the last contender of the prefix. The draw among either prefix is the same.
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE Rank reach(Interval interval, const Weigher& weigher, Weight target,
                                                      Weight /*total*/) {
    if (is_short(interval)) return first_reaching(listed_in(interval), Weighing{weigher}, target, interval.worst);
    require(!view_.raw && is_of_nucleus(weigher) && interval.contains(Interval{}.from(top())));
    for (std::size_t i = 0; !lacks_ && i < merged_.contender_count; ++i) {
      if (weight_above(i) < target) return merged_.contenders[i];
    }
    return top();
  }

  template <class Measure>
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE std::int32_t radius(const Band& band, Measure measure, std::uint64_t target,
                                                               std::int32_t most) {
    const Span<const Rank> ranks = all_in(band.whole);
    const auto radius_of = [&](Rank rank) { return band.radius_of(logit_in(rank)); };
    const std::uint64_t room = team_.largest(ranks.size(), [&](std::size_t i) {
      std::uint64_t within = 0;
      for (const Rank rank : ranks) within += radius_of(rank) <= radius_of(ranks[i]) ? measure(rank) : 0;
      return static_cast<std::uint64_t>(within >= target ? greater(most - radius_of(ranks[i]), 0) : 0);
    });
    return most - static_cast<std::int32_t>(room);
  }

  DECANT_HOST_DEVICE static Split estimate(Interval /*interval*/, Rank /*rank*/, const Weigher& /*weigher*/,
                                           Effort /*effort*/) {
    return {};
  }

  template <class Stake>
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE Rank race(Interval interval, const Weigher& weigher, const Noise& noise,
                                                     const Stake& stake) {
    if (is_short(interval)) {
      const Span<const Rank> ranks = listed_in(interval);
      return first_to_finish(team_, ranks.size(),
                             [&](std::size_t i) { return finish_of(ranks[i], weigher, noise, stake); });
    }
    require(std::is_same_v<Stake, OwnWeight> && !view_.raw && noise.purpose == Purpose::draw &&
            interval.best == top() && weigher == Weigher{logit_in(top()), merged_.needs.draw_scale});
    for (std::size_t i = 0; i < merged_.contender_count; ++i) {
      if (interval.contains(merged_.contenders[i])) return merged_.contenders[i];
    }
    lacks_ = true;
    return top();
  }

 private:
  DECANT_HOST_DEVICE void require(bool known) { lacks_ = lacks_ || !known; }

  DECANT_HOST_DEVICE Span<const Rank> listed() const {
    return view_.raw ? Span<const Rank>(merged_.raw_best, merged_.raw_count)
                     : Span<const Rank>(merged_.ranks, merged_.count);
  }

  /// The list has no gap among so many of its first.
  DECANT_HOST_DEVICE std::size_t known_best() const { return view_.raw ? merged_.needs.raw_best : merged_.needs.best; }

  DECANT_HOST_DEVICE Span<const Rank> listed_in(Interval interval) const {
    const std::size_t first = count_above(listed(), interval.best);
    return listed().subspan(first, greater(count_above(listed(), interval.worst - 1), first) - first);
  }

  DECANT_HOST_DEVICE Span<const Rank> all_in(Interval interval) {
    require(is_short(interval));
    return listed_in(interval);
  }

  DECANT_HOST_DEVICE bool is_of_nucleus(const Weigher& weigher) const {
    return merged_.needs.nucleus && weigher == Weigher{logit_in(top()), merged_.needs.cuts_scale};
  }

  /// The contender that the interval holds all tokens above.
  DECANT_HOST_DEVICE std::size_t contender_below(Interval interval, const Rank* contenders) {
    for (std::size_t i = 0; i < merged_.contender_count && interval.best >= top(); ++i) {
      if (greater(contenders[i], Interval{}.worst) + 1 == interval.worst) return i;
    }
    lacks_ = true;
    return 0;
  }

  DECANT_HOST_DEVICE Weight weight_above(std::size_t contender) {
    return sum_of([=](const Sums& part) { return part.above[contender]; });
  }

  template <class Share>
  DECANT_HOST_DEVICE std::uint64_t sum_of(const Share& share) {
    require(sums_.ranks != 0);
    return team_.sum(sums_.ranks, [&](std::size_t rank) { return share(sums_.from(rank, task_)); });
  }

  Team& team_;
  MergedView view_;
  const Merged& merged_;
  Mail<Sums> sums_;
  std::int64_t task_;
  Status status_;
  bool lacks_ = false;
};

}}}
