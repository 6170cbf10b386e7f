// The one way from a scanned row to its token: edit, cut, draw. Chains, requests, drafts, verification and beams are
// all put together from these functions.
//
// They take the policies as *steps*, which are a `ChainSteps` or a `RequestSteps`:
//   has_edits(), each_edit(fn(policy))    the edits that are on, in order
//   index()                               that of the history, or null
//   may_walk_history()                    whether an edit may do so, where the row takes layers
//   needs_best()                          how many of the best tokens can matter to the cuts and the draw
//   cut(kept), draw(kept)
//   has_users_draw                        a constant: `draw` may return any id
#pragma once

#include <cstdint>

#include "decant/policy/editor.hpp"
#include "decant/policy/kept.hpp"
#include "decant/policy/traits.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Edits from the one at index `first` on may pass over the tokens below `floor`. The default allows nothing.
struct Shortcut {
  Level floor = lowest_level;
  int first = 0;
};

/// Penalties over a long history mostly lower tokens that were out of reach anyway. If only the best few tokens matter,
/// the edits at the end that only lower logits can first try the tokens near the top alone.
template <class Row, class Steps>
DECANT_HOST_DEVICE Shortcut shortcut_for(Row& row, const Steps& steps, std::int64_t history_length,
                                         std::int64_t needed) {
  if (RowWithLayers<Row> && !steps.may_walk_history()) return {};
  const std::int64_t nearest = 2 * lesser(needed, +all_tokens) + 24;
  if (history_length <= 2 * nearest || nearest >= row.view().vocab || row.status() != Status::ok) return {};
  int count = 0;
  int first = 0;
  steps.each_edit([&](const auto& policy) {
    ++count;
    if (!only_lowers(policy)) first = count;
  });
  if (first == count) return {};
  return {level_in(row.floor(static_cast<std::uint32_t>(nearest))), first};
}

template <class Row, class Steps, class Past>
DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE Status apply_edits(Row& row, const Steps& steps, const Past& history,
                                                            std::int64_t needed) {
  const std::int32_t* const first_mask = row.view().mask;
  for (Shortcut shortcut = shortcut_for(row, steps, Count(history.tokens.size()), needed);; shortcut = {}) {
    Editor<Row> editor(row, steps.index());
    int index = 0;
    steps.each_edit([&](const auto& policy) {
      if (index++ == shortcut.first) editor.pass_over_below(shortcut.floor);
      out_of_line([&] { policy.edit(editor, history); });
    });
    editor.finish();
    // The shortcut holds if enough tokens have stayed above the floor.
    if (!editor.passed_over_any() || row.status() != Status::ok) return row.status();
    if (level_in(row.nth(Interval{}, static_cast<std::uint64_t>(needed))) >= shortcut.floor) return Status::ok;
    drop_edits(row, first_mask);
  }
}

/// Applies the edits, and returns the row's status. Afterwards the best `needed` tokens are right, and the others may
/// not be.
template <class Row, class Steps, class Past>
DECANT_HOST_DEVICE Status edit_row(Row& row, [[maybe_unused]] const Steps& steps, [[maybe_unused]] const Past& history,
                                   [[maybe_unused]] std::int64_t needed) {
  if constexpr (RemoteRow<Row>) {
    row.show_edited();
    return row.status();
  } else {
    return steps.has_edits() ? apply_edits(row, steps, history, needed) : row.status();
  }
}

/// The row's status must be `ok`.
template <class Row, class Steps>
DECANT_HOST_DEVICE Kept<Row> cut_row(Row& row, const Steps& steps, const Noise& noise) {
  Kept<Row> kept(row, noise);
  steps.cut(kept);
  return kept;
}

/// It fails if a policy has misused `kept`, or draws an id that is no candidate.
template <class Row, class Steps>
DECANT_HOST_DEVICE Outcome draw_token(Kept<Row>& kept, const Steps& steps) {
  const Token token = steps.draw(kept);
  const View& view = kept.row().view();
  const bool no_candidate = Steps::has_users_draw && (!view.has(token) || is_banned(view[token]));
  return kept.misused() || no_candidate ? Outcome{0, Status::invalid_argument} : Outcome{token};
}

/// All three. If there is a token, `report(kept, token)` follows, and is given `kept` to use up.
template <class Row, class Steps, class Past, class Report>
DECANT_HOST_DEVICE Outcome pick_token(Row& row, const Steps& steps, const Past& history, const Noise& noise,
                                      Report report) {
  if (const Status status = edit_row(row, steps, history, steps.needs_best()); status != Status::ok) return {0, status};
  Kept<Row> kept = cut_row(row, steps, noise);
  const Outcome outcome = draw_token(kept, steps);
  if (outcome.status == Status::ok) report(moved(kept), outcome.token);
  return outcome;
}

template <class Row, class Steps, class Past>
DECANT_HOST_DEVICE Outcome pick_token(Row& row, const Steps& steps, const Past& history, const Noise& noise) {
  return pick_token(row, steps, history, noise, [](Kept<Row>&& /*kept*/, Token /*token*/) {});
}

}}}
