// The *front* of a part: its few tokens that could win the draw, whatever the other parts hold.
//
// A token's time does not depend on the logits, and its weight never rises as its rank falls. So under any cut that
// keeps a prefix of the ranking, a token loses if a better-ranked one has a clearly lower time. It also loses to any
// token of the same prefix that has a much lower score, though the weights will be taken against another top, and
// rounded anew.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/numerics/race.hpp"
#include "decant/sharded/needs.hpp"
#include "decant/sharded/part.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

struct Entrant {
  Rank rank;
  double time;
};

/// What the lanes share while they look for a front.
struct Field {
  static constexpr std::uint32_t capacity = 256;

  Entrant entrants[capacity];
  std::uint32_t count;  // More than the capacity if some were lost.
  std::uint32_t kept;
  double limit;  // On the scores that are of interest in this race.

  template <class Team>
  DECANT_HOST_DEVICE void add(Entrant entrant) {
    if (const std::uint32_t i = Team::fetch_add(count, 1); i < capacity) entrants[i] = entrant;
  }
};

/// A stake that notes each token that comes near the winner. By its ceiling, the race must ask about all of those.
///
/// Why a token y that scores `margin` times worse than the winner w cannot win the whole row: rounding down has cost
/// y's weight here less than half. To win, y must beat the row's top, whose score is at most 23 / 2^40. So if w has a
/// `trusted` time, it weighs over 50 in the whole row, and rounding costs it under 2%.
template <class Team>
struct NearWinners {
  static constexpr double margin = 2.25;
  static constexpr double trusted = 0x1p-30;

  Field* field;
  const SliceView* view;
  Noise noise;
  Token base;

  DECANT_HOST_DEVICE static double ceiling() { return margin; }
  DECANT_HOST_DEVICE Token first_id() const { return base; }

  DECANT_HOST_DEVICE double operator()(Token token, Weight weight) const {
    if (weight == 0) return 0;
    const auto size = static_cast<double>(weight);
    const double time = time_of(noise, base + token).value();
    if (time <= field->limit * size) field->add<Team>({rank_of((*view)[base + token], base + token), time});
    if (time < trusted) return 0;
    if constexpr (Team::serial) field->limit = lesser(field->limit, margin * time / size);
    return size;
  }
};

template <class Row>
class FrontFinder {
  using Team = typename Row::Team;

 public:
  DECANT_HOST_DEVICE FrontFinder(Part<Row>& part, Field& field, const Noise& noise)
      : part_(part), team_(part.team()), field_(field), noise_(noise) {}

  /// Calls `write(i, entrant)` for each token of the front, in no order, and returns their number. If that is above
  /// `most_front`, they were not all written.
  template <class Write>
  DECANT_HOST_DEVICE std::uint32_t find(const Needs& needs, Write write) {
    team_.once([&] { field_.count = field_.kept = 0; });
    if (part_.has_body()) search_body({logit_in(part_.body().top()), needs.draw_scale}, needs.prefixes);
    search_edge();
    const std::uint32_t count = field_.count;
    if (count > Field::capacity) return count;
    team_.each(count, [&](std::size_t i) {
      if (is_outrun(i, count)) return;
      if (const std::uint32_t place = Team::fetch_add(field_.kept, 1); place < most_front)
        write(place, field_.entrants[i]);
    });
    return field_.kept;
  }

 private:
  using Stake = NearWinners<Team>;

  static constexpr double unlimited = 0x1p900;

  /// It is quicker to time so many tokens than to race among them.
  static constexpr std::uint32_t few = Team::serial ? 12 : 128;

  /// The winner of the whole body wins each prefix that holds it. For the others, the tokens above it race again.
  DECANT_HOST_DEVICE void search_body(const Weigher& weigher, bool prefixes) {
    Row& body = part_.body();
    for (Interval field = Interval{}.from(body.top()); field.worst <= field.best && field_.count <= Field::capacity;) {
      if (field.worst != Interval{}.worst || body.is_short(field)) {
        if (const List list = body.sorted(field, few); list.complete) return enter(list.ranks);
      }
      const Rank winner = race(field, weigher);
      if (winner == no_rank || !prefixes) return;
      field = field.above(winner);
    }
  }

  DECANT_HOST_DEVICE void enter(Span<const Rank> ranks) {
    team_.each(ranks.size(), [&](std::size_t i) { add(part_.rank_in_whole(ranks[i])); });
  }

  DECANT_HOST_DEVICE void add(Rank rank) { field_.add<Team>({rank, time_of(noise_, token_in(rank)).value()}); }

  /// One lane tightens the limit as it goes, and then drops what it noted too early. Many lanes would all note their
  /// first token, so they race once for the limit, and again for the entrants.
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE Rank race(Interval field, const Weigher& weigher) {
    const Stake stake{&field_, &part_.view(), noise_, part_.base()};
    const std::uint32_t before = field_.count;
    Rank winner = no_rank;
    DECANT_ROLLED
    for (int pass = Team::serial ? 1 : 0; pass < 2; ++pass) {
      team_.once([&] {
        field_.limit = pass == 0 ? -1 : winner == no_rank ? unlimited : Stake::margin * score(winner, weigher);
      });
      winner = part_.body().race(field, weigher, noise_, stake);
    }
    team_.once([&] {
      if (!Team::serial || field_.count > Field::capacity) return;
      std::uint32_t kept = before;
      for (const Entrant entrant : Span<const Entrant>(field_.entrants + before, field_.count - before)) {
        if (entrant.time <= field_.limit * static_cast<double>(weigher(logit_in(entrant.rank))))
          field_.entrants[kept++] = entrant;
      }
      field_.count = kept;
    });
    return winner;
  }

  DECANT_HOST_DEVICE double score(Rank in_body, const Weigher& weigher) const {
    return finish_of(part_.rank_in_whole(in_body), weigher, noise_, OwnWeight{}).score;
  }

  /// The edge lies within one group. Its earliest token is in the front, and then the earliest above that.
  DECANT_HOST_DEVICE void search_edge() {
    const Span<const Rank> edge = part_.edge();
    if (edge.empty()) return;
    const Token first = part_.view().first;
    const PhiloxWords group = noise_(group_noise + static_cast<std::uint32_t>(first / group_size));
    std::uint64_t* const keys = part_.spare();
    team_.each(edge.size(), [&](std::size_t i) {
      keys[i] = edge[i] == no_rank ? 0 : earliness_in_group(noise_, group, first + static_cast<Token>(i)) + 1;
    });
    for (Rank floor = no_rank;;) {
      const std::uint64_t earliest =
          team_.largest(edge.size(), [&](std::size_t i) { return edge[i] > floor ? keys[i] : 0; });
      if (earliest == 0) break;
      floor = team_.largest(edge.size(), [&, floor](std::size_t i) {
        if (keys[i] != earliest || edge[i] <= floor) return no_rank;
        add(edge[i]);
        return edge[i];
      });
    }
    team_.once([] {});  // So that every lane sees the count.
  }

  /// Whether a better-ranked entrant has a clearly lower time. A race may have noted a token twice, and the first
  /// stays.
  DECANT_HOST_DEVICE bool is_outrun(std::size_t i, std::size_t count) const {
    const Entrant own = field_.entrants[i];
    const double clearly_lower = own.time * (1 - 0x1p-40);
    for (std::size_t j = 0; j < count; ++j) {
      const Entrant other = field_.entrants[j];
      if (other.rank > own.rank ? other.time < clearly_lower : other.rank == own.rank && j < i) return true;
    }
    return false;
  }

  Part<Row>& part_;
  Team& team_;
  Field& field_;
  Noise noise_;
};

}}}
