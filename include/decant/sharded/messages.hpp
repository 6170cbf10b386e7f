// What the ranks send each other about a row. All are plain structs, so the ranks must run the same build of decant.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/sharded/needs.hpp"
#include "decant/sharded/part.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

/// The start of a survey, and all that is sent about a row that has been gathered.
struct Header {
  std::uint64_t checksum;  ///< Of what the rank was asked for this row.
  bool call_failed;        ///< The rank's call has thrown, and the rest of its messages mean nothing.

  /// In a survey, the route that the call has chosen beforehand. On the host that is only ever `gather` or not.
  Route route = Route::one_exchange;
};

/// The first exchange. It has one size for every request, so that ranks which disagree can still find that out.
struct Survey {
  Header header;
  Needs needs;
  Status status;    ///< Of the edited part, or `idle` if the row is not worked on.
  Status unedited;  ///< Only for a given token.
  Others others;
  bool overflows;  ///< Its front does not fit.
  std::uint8_t best_count;
  std::uint8_t front_count;
  std::uint8_t raw_count;
  float given_raw;  ///< The raw logit of the given token; -inf if it is another part's.

  /// The best tokens in order, and from the end backwards the front.
  Rank ranks[most_listed];
  float raw_logits[most_listed];
  double front_times[most_front];
  Rank raw_best[most_raw];

  DECANT_HOST_DEVICE static std::size_t place_of_front(std::size_t i) { return most_listed - 1 - i; }
};

/// The second exchange: a part's share of the sums that need the row's top. Weights are integers, so the shares add up
/// to the same bits as one pass over the row would give.
struct Sums {
  Weight total;
  Weight raw_total;
  std::uint64_t raw_depths;

  // For each token that may still win, what lies above it.
  Weight above[most_front];
  std::int32_t raw_count_above[most_front];
};

static_assert(sizeof(Survey) + sizeof(Sums) <= 2000, "the manual promises 2 KB for each row and rank");

/// One exchange: what this rank sends, and what it then has of all ranks, one after another.
template <class Message>
struct Mail {
  Message* own = nullptr;
  const Message* all = nullptr;
  std::int64_t tasks = 0;
  std::size_t ranks = 0;

  DECANT_HOST_DEVICE const Message& from(std::size_t rank, std::int64_t task) const {
    return all[Count(rank) * tasks + task];
  }
};

DECANT_HOST_DEVICE inline const Header& header_of(const Header& header) { return header; }
DECANT_HOST_DEVICE inline const Header& header_of(const Survey& survey) { return survey.header; }

/// Whether the ranks can go on with a row together. Each comes to the same answer. Comparing with its own message also
/// shows a communicator that has left old ones in place.
template <class Team, class Message>
DECANT_HOST_DEVICE Status agreement(Team& team, const Mail<Message>& mail, std::int64_t task) {
  const std::uint64_t worst = team.largest(mail.ranks, [&](std::size_t rank) {
    const Header& header = header_of(mail.from(rank, task));
    return header.call_failed ? 2U : header.checksum != header_of(mail.own[task]).checksum ? 1U : 0U;
  });
  return worst == 2 ? Status::invalid_argument : worst == 1 ? Status::ranks_disagree : Status::ok;
}

}}}
