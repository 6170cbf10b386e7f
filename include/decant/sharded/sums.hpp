// What a rank does with its part of a row between the two exchanges.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/sharded/merged_row.hpp"
#include "decant/sharded/tasks.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

DECANT_HOST_DEVICE inline bool awaits_sums(const Merged& merged) {
  return merged.verdict == Status::ok && (merged.status == Status::ok || merged.unedited == Status::ok) &&
         merged.needs.route == Route::two_exchanges;
}

/// If the token is given, or the first exchange has decided it, it is the one contender for a raw report.
template <class Team>
DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE void name_contender(Team& team, const Source& source, const Task& task,
                                                             Merged& merged) {
  MergedRow<Team> row(team, source, merged, {}, 0);
  const Token token = task.needs.scores ? task.given : pick_token(row, task.steps, task.history, task.noise).token;
  row.show_raw();
  const Rank raw = raw_rank(row.view()[token], token);
  team.once([&] {
    merged.contender_count = 1;
    merged.raw_contenders[0] = raw;
  });
}

template <class Row>
DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE void sum_part(Part<Row>& part, const Task& task, const Merged& merged,
                                                       Sums& out) {
  auto& team = part.team();
  const Needs& needs = task.needs;
  const auto write = [&](auto& place, auto value) { team.once([&] { place = value; }); };
  if (needs.nucleus) {
    const Others others = edit_part(part, task.steps, task.history);
    const bool counts = part.status() == Status::ok && (!merged.has_others || others != Others::none);
    const Weigher weigher{logit_in(merged.ranks[0]), needs.cuts_scale};
    const auto weight_above = [&](Rank rank) {
      return counts ? part.template total_above<Summand::weight>(rank, weigher) : 0;
    };
    write(out.total, weight_above(no_rank));
    for (std::size_t i = 0; i < merged.contender_count; ++i) write(out.above[i], weight_above(merged.contenders[i]));
  }
  if (merged.raw_count == 0) return;

  show_raw_logits(part);
  const bool counts = part.status() == Status::ok;
  const Weigher weigher{logit_in(merged.raw_best[0]), Weigher::scale_for(1)};
  write(out.raw_total, counts ? part.template total_above<Summand::weight>(no_rank, weigher) : 0);
  if (needs.raw_entropy)
    write(out.raw_depths, counts ? part.template total_above<Summand::weighted_depth>(no_rank, weigher) : 0);
  for (std::size_t i = 0; i < merged.contender_count; ++i)
    write(out.raw_count_above[i], static_cast<std::int32_t>(counts ? part.count_above(merged.raw_contenders[i]) : 0));
}

}}}
