// Applies a request's edits to a scanned row, and takes them back.
#pragma once

#include <cstdint>

#include "decant/engine/inputs.hpp"
#include "decant/policy/editor.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Drops the edits, and every mask but this one.
template <class Row>
DECANT_HOST_DEVICE void undo_edits(Row& row, const std::int32_t* mask) {
  View& view = row.view();
  if (!view.edited && view.mask == mask) return;
  const Stale stale = view.mask == mask ? Stale::touched : Stale::all;
  view.edited = false;
  view.mask = mask;
  row.refresh(stale);
}

/// Makes an unedited row show its finite logits alone.
template <class Row>
DECANT_HOST_DEVICE void keep_finite(Row& row) {
  if (row.status() != Status::invalid_logit) return;
  row.view().finite_only = true;
  row.refresh(Stale::invalid);
}

/// Only the best `horizon` tokens will matter, unless that is 0.
///
/// Penalties over a long history mostly lower tokens that were out of reach anyway. So they first try the tokens near
/// the top alone, which is enough if `horizon` of those stay there.
template <class Row>
DECANT_HOST_DEVICE void edit_row(Row& row, const RowState& state, std::int64_t horizon) {
  const Rules* const rules = rules_of(state);
  if (state.mask == nullptr && (rules == nullptr || !rules->has_edits)) return;
  const History history = history_of(state);
  const std::int32_t* const first_mask = row.view().mask;

  const std::int64_t nearest = 2 * lesser<std::int64_t>(horizon, limits::vocab) + 24;
  const bool worth_trying = horizon > 0 && Count(history.tokens.size()) > 2 * nearest && nearest < row.view().vocab &&
                            state.mask == nullptr && rules->only_lowers && row.status() == Status::ok;
  for (Level floor = worth_trying ? level_in(row.floor(static_cast<std::uint32_t>(nearest))) : lowest_level;;) {
    Editor<Row> editor(row, floor);
    editor.allow_mask(state.mask);
    if (rules != nullptr) rules->edit(editor, history);
    editor.finish();
    if (floor == lowest_level || row.status() != Status::ok) return;
    if (level_in(row.nth(Interval{}, static_cast<std::uint64_t>(horizon))) >= floor) return;
    undo_edits(row, first_mask);
    floor = lowest_level;
  }
}

}}}
