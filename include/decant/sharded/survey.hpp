// What a rank does with its part of a row before the first exchange.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/sharded/front.hpp"
#include "decant/sharded/messages.hpp"
#include "decant/sharded/tasks.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

/// As `show_raw_logits` shows it. It is -inf for another part's token.
DECANT_HOST_DEVICE inline float raw_logit(const SliceView& view, Token token) {
  if (!view.has(token)) return banned();
  SliceView raw = view;
  raw.layers = nullptr;
  raw.finite_only = true;
  return raw.underlying(token);
}

/// Fills in all but the header.
template <class Row>
DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE void survey_part(Part<Row>& part, const Task& task, Survey& out) {
  auto& team = part.team();
  const Needs& needs = task.needs;
  const Status unedited = needs.scores ? part.status() : Status::idle;
  const Others others = edit_part(part, task.steps, task.history);
  const Status status = part.status();
  const SliceView& view = part.view();

  const std::size_t best = status == Status::ok && needs.best > 0 ? part.list_best(needs.best, out.ranks) : 0;
  std::uint32_t front = 0;
  if (status == Status::ok && needs.races) {
    team.template with_shared<Field>([&](Field& field) {
      front = FrontFinder(part, field, task.noise).find(needs, [&](std::size_t i, const Entrant& entrant) {
        out.ranks[Survey::place_of_front(i)] = entrant.rank;
        out.front_times[i] = entrant.time;
      });
    });
  }
  const bool overflows = front > most_front;
  if (overflows) front = 0;

  std::size_t raw = 0;
  if (needs.raw_best > 0) {
    team.each(best + front, [&](std::size_t i) {
      const std::size_t place = i < best ? i : Survey::place_of_front(i - best);
      out.raw_logits[place] = raw_logit(view, token_in(out.ranks[place]));
    });
    show_raw_logits(part);
    if (part.status() == Status::ok) raw = part.list_best(needs.raw_best, out.raw_best);
  }
  team.once([&] {
    out.needs = needs;
    out.status = status;
    out.unedited = needs.scores ? unedited : status;
    out.others = others;
    out.overflows = overflows;
    out.best_count = static_cast<std::uint8_t>(best);
    out.front_count = static_cast<std::uint8_t>(front);
    out.raw_count = static_cast<std::uint8_t>(raw);
    out.given_raw = raw_logit(view, task.given);
  });
}

}}}
