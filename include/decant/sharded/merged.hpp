// Merges the surveys of a row. Every rank does so, and comes to the same result.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/numerics/race.hpp"
#include "decant/sharded/messages.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

/// What all ranks know of a row after the first exchange.
struct Merged {
  Status verdict;  ///< Unless it is `ok`, the row fails with it, and the rest means nothing.
  Needs needs;
  Status status;
  Status unedited;
  bool has_others;  ///< Some part has `Others::some`.

  /// The row's best tokens, and then any that win some prefix of its ranking. All are in order.
  std::uint32_t count;
  Rank ranks[most_listed];
  float raw_logits[most_listed];

  std::uint32_t raw_count;
  Rank raw_best[most_raw];
  float given_raw;

  /// The tokens that the second exchange is about: the winner of the whole row, and then of what lies above each.
  std::uint32_t contender_count;
  Rank contenders[most_front];
  Rank raw_contenders[most_front];  // `no_rank` for one that has no raw logit.
};

/// The best of `finish_at(i)` for each i < n.
template <class Team, class FinishAt>
DECANT_HOST_DEVICE Rank first_to_finish(Team& team, std::size_t n, const FinishAt& finish_at) {
  if constexpr (Team::serial) {
    Finish leader;
    for (std::size_t i = 0; i < n; ++i) {
      if (const Finish finish = finish_at(i); finish.beats(leader)) leader = finish;
    }
    return leader.rank;
  } else {
    // Positive scores are ordered like their bits. With a rank's words swapped, the lowest id is the largest.
    const auto lead_of = [](const Finish& finish) { return ~bit_cast<std::uint64_t>(finish.score); };
    const auto swapped = [](Rank rank) { return rank << 32 | rank >> 32; };
    const std::uint64_t lead = team.largest(n, [&](std::size_t i) { return lead_of(finish_at(i)); });
    return swapped(team.largest(n, [&](std::size_t i) {
      const Finish finish = finish_at(i);
      return lead_of(finish) == lead ? swapped(finish.rank) : no_rank;
    }));
  }
}

/// How many of some sorted ranks lie above this one.
DECANT_HOST_DEVICE inline std::size_t count_above(Span<const Rank> ranks, Rank rank) {
  std::size_t above = 0;
  for (std::size_t left = ranks.size(); left > 0; left /= 2)
    above += ranks[above + left / 2] > rank ? left - left / 2 : 0;
  return above;
}

DECANT_HOST_DEVICE inline Rank raw_rank(float raw_logit, Token token) {
  return is_finite(raw_logit) ? rank_of(raw_logit, token) : no_rank;
}

template <class Team>
class Merger {
 public:
  DECANT_HOST_DEVICE Merger(Team& team, const Mail<Survey>& mail, std::int64_t task, Merged& out)
      : team_(team), mail_(mail), task_(task), out_(out) {}

  /// `taken` is the most that the call's exchanges can serve.
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE void run(Route taken) {
    Status verdict = agreement(team_, mail_, task_);
    const Survey& first = from(0);
    const bool works = verdict == Status::ok && first.status != Status::idle;
    if (works) has_others_ = any([](const Survey& survey) { return survey.others == Others::some; });
    if (works && first.needs.route > lesser(taken, Route::two_exchanges)) verdict = Status::needs_gather;
    team_.once([&] {
      out_.verdict = verdict;
      out_.status = out_.unedited = Status::idle;
      out_.count = out_.raw_count = out_.contender_count = 0;
    });
    if (works && verdict == Status::ok) merge(first.needs);
  }

 private:
  DECANT_HOST_DEVICE const Survey& from(std::size_t rank) const { return mail_.from(rank, task_); }
  DECANT_HOST_DEVICE bool counts(const Survey& survey) const { return !has_others_ || survey.others != Others::none; }

  template <class Test>
  DECANT_HOST_DEVICE bool any(const Test& test) {
    return team_.any(mail_.ranks, [&](std::size_t rank) { return test(from(rank)); });
  }

  template <class StatusOf>
  DECANT_HOST_DEVICE Status status_of_all(const StatusOf& status_of) {
    const std::uint64_t worst = team_.largest(mail_.ranks, [&](std::size_t rank) {
      const Status status = status_of(from(rank));
      return status == Status::invalid_logit ? 2U : status == Status::ok ? 1U : 0U;
    });
    return worst == 2 ? Status::invalid_logit : worst == 1 ? Status::ok : Status::no_candidate;
  }

  DECANT_HOST_DEVICE void merge(const Needs& needs) {
    const Status status =
        status_of_all([&](const Survey& own) { return counts(own) ? own.status : Status::no_candidate; });
    const Status unedited = needs.scores ? status_of_all([](const Survey& own) { return own.unedited; }) : status;
    const Level given = !needs.scores ? 0 : static_cast<Level>(team_.largest(mail_.ranks, [&](std::size_t rank) {
      return level_of(from(rank).given_raw);
    }));
    const std::uint32_t raw_count = merge_best(
        needs.raw_best, [](const Survey& own) { return Span<const Rank>(own.raw_best, own.raw_count); },
        [&](std::size_t place, const Survey& own, std::size_t i) { out_.raw_best[place] = own.raw_best[i]; });
    const std::uint32_t count = merge_best(
        status == Status::ok ? needs.best : 0,
        [&](const Survey& own) { return Span<const Rank>(own.ranks, counts(own) ? own.best_count : 0); },
        [&](std::size_t place, const Survey& own, std::size_t i) { list(place, own.ranks[i], own.raw_logits[i]); });
    team_.once([&] {
      out_.needs = needs;
      out_.status = status;
      out_.unedited = unedited;
      out_.has_others = has_others_;
      out_.count = count;
      out_.raw_count = raw_count;
      out_.given_raw = given < lowest_level ? banned() : logit_at(given);
    });
    if (status == Status::ok && needs.races) out_of_line([&] { merge_fronts(needs); });
  }

  DECANT_HOST_DEVICE void list(std::size_t place, Rank rank, float raw_logit) {
    out_.ranks[place] = rank;
    out_.raw_logits[place] = raw_logit;
  }

  /// Calls `write(place, survey, i)` for each of the best n of all the surveys' sorted lists, and counts them.
  template <class ListOf, class Write>
  DECANT_HOST_DEVICE std::uint32_t merge_best(std::uint32_t n, const ListOf& list_of, const Write& write) {
    if (n == 0) return 0;
    const Rank floor = floor_of(n, list_of);
    const auto ranks = static_cast<std::uint32_t>(mail_.ranks);
    const std::uint64_t count = team_.sum(mail_.ranks * n, [&](std::size_t item) {
      const std::size_t i = static_cast<std::uint32_t>(item) / ranks;
      const std::size_t rank = item - i * ranks;
      const Span<const Rank> own = list_of(from(rank));
      if (i >= own.size() || own[i] < floor) return 0U;
      std::size_t place = i;
      for (std::size_t other = 0; n > 1 && other < mail_.ranks && place < n; ++other) {
        if (other != rank) place += count_above(list_of(from(other)), own[i]);
      }
      if (place < n) write(place, from(rank), i);
      return place < n ? 1U : 0U;
    });
    return static_cast<std::uint32_t>(count);
  }

  /// At least n tokens reach it, or all do: those of one full list, or an equal share of each list.
  template <class ListOf>
  DECANT_HOST_DEVICE Rank floor_of(std::uint32_t n, const ListOf& list_of) {
    const auto nth = [&](std::size_t rank, std::size_t place) {
      const Span<const Rank> own = list_of(from(rank));
      return place <= own.size() ? own[place - 1] : no_rank;
    };
    const Rank of_one = team_.largest(mail_.ranks, [&](std::size_t rank) { return nth(rank, n); });
    if (n == 1) return of_one;
    const std::size_t share = divide_up(std::size_t{n}, mail_.ranks);
    return greater(of_one, ~team_.largest(mail_.ranks, [&](std::size_t rank) { return ~nth(rank, share); }));
  }

  /// The row's top is known now, and with it the true weights. So the fronts race for the contenders.
  DECANT_HOST_DEVICE void merge_fronts(const Needs& needs) {
    const Weigher weigher{logit_in(out_.ranks[0]), needs.draw_scale};
    const std::size_t longest = team_.largest(mail_.ranks, [&](std::size_t rank) { return from(rank).front_count; });
    const auto each_entrant = [&](auto use) {
      return [&, use](std::size_t item) {
        const Survey& own = from(item / longest);
        const std::size_t i = item % longest;
        return use(own, i, i < own.front_count && counts(own) ? own.ranks[Survey::place_of_front(i)] : no_rank);
      };
    };
    bool overflows = any([&](const Survey& own) { return own.overflows && counts(own); });
    std::uint32_t count = 0;
    for (Rank floor = no_rank; !overflows && floor != out_.ranks[0] && (count == 0 || needs.prefixes); ++count) {
      floor =
          first_to_finish(team_, mail_.ranks * longest, each_entrant([&](const Survey& own, std::size_t i, Rank rank) {
                            if (rank <= floor) return Finish{};
                            return finish_at(rank, own.front_times[i], static_cast<double>(weigher(logit_in(rank))));
                          }));
      DECANT_ASSERT(floor != no_rank);
      overflows = count == most_front || floor == no_rank;
      if (overflows) break;
      team_.each(mail_.ranks * longest, each_entrant([&](const Survey& own, std::size_t i, Rank rank) {
                   if (rank != floor) return;
                   out_.contenders[count] = rank;
                   out_.raw_contenders[count] = raw_rank(own.raw_logits[Survey::place_of_front(i)], token_in(rank));
                 }));
    }
    team_.once([&] {
      if (overflows) out_.verdict = Status::needs_gather;
      out_.contender_count = count;
      for (std::uint32_t i = count; i-- > 0;) {
        const Rank raw = out_.raw_contenders[i];
        if (out_.contenders[i] >= out_.ranks[out_.count - 1]) continue;
        list(out_.count++, out_.contenders[i], raw == no_rank ? banned() : logit_in(raw));
      }
    });
  }

  Team& team_;
  const Mail<Survey>& mail_;
  std::int64_t task_;
  Merged& out_;
  bool has_others_ = false;
};

}}}
