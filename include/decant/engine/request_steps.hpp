// A request's built-in policies and a user's own, together in the form that `policy/pipeline.hpp` runs.
#pragma once

#include <cstdint>

#include "decant/engine/inputs.hpp"
#include "decant/policy/chain.hpp"
#include "decant/policy/pipeline.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A mask, as an edit.
struct AllowedByMask {
  const std::int32_t* mask;

  DECANT_HOST_DEVICE void edit(auto& row, const auto& /*history*/) const { row.allow_lasting_mask(mask); }
};

/// Within a request a user's edit may not lift a ban, since constraints and speculation count on bans that hold.
template <class Edit>
struct UsersEdit {
  const Edit& inner;
  bool may_lift_bans;

  DECANT_HOST_DEVICE bool only_lowers() const { return inner.only_lowers(); }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    row.run_users(may_lift_bans, [&] { inner.edit(row, history); });
  }
};

/// The edits alone, which is all that a beam has. `Own` is the `Chain` of the user's policies.
template <class Own>
struct RequestEdits {
  const Rules* rules;  // Null if there are none, as are the next two.
  const HistoryIndex* history_index;
  const std::int32_t* mask;  // Beside any that the row was scanned with.
  ChainSteps<Own> own;
  bool own_may_lift_bans = false;

  DECANT_HOST_DEVICE bool has_built_in_edits() const { return rules != nullptr && rules->edits.has_any(); }
  DECANT_HOST_DEVICE bool has_edits() const { return mask != nullptr || own.has_edits() || has_built_in_edits(); }
  DECANT_HOST_DEVICE const HistoryIndex* index() const { return history_index; }

  DECANT_HOST_DEVICE bool may_walk_history() const {
    return own.has_edits() || (history_index == nullptr && rules != nullptr && rules->wants_index);
  }

  template <class Fn>
  DECANT_HOST_DEVICE void each_edit(const Fn& fn) const {
    const auto users = [&] {
      if (mask != nullptr) fn(AllowedByMask{mask});
      own.each_edit([&]<class Edit>(const Edit& edit) { fn(UsersEdit<Edit>{edit, own_may_lift_bans}); });
    };
    StoredEdits::each(rules == nullptr ? nullptr : &rules->edits, Unpacker{rules}, fn, users);
  }
};

template <class Own>
struct RequestSteps : RequestEdits<Own> {
  static constexpr bool has_users_draw = Own::has_draw;

  const DecodingCuts& cuts;
  bool wants_kept_set = false;  ///< What follows the draw will ask for it, so the draw may as well have it.

  DECANT_HOST_DEVICE RequestSteps(const Sampler& sampler, const RowState& state, const ChainSteps<Own>& users = {})
      : RequestEdits<Own>{rules_of(state), index_of(state), state.mask, users}, cuts(sampler.cuts) {}

  DECANT_HOST_DEVICE std::int64_t needs_best() const { return cuts.needs_best(this->own.cuts_need_best()); }

  DECANT_HOST_DEVICE void cut(auto& kept) const {
    cuts.cut_around(kept, [&] { this->own.cut(kept); });
    if (wants_kept_set) kept.interval();
  }

  DECANT_HOST_DEVICE Token draw(auto& kept) const { return this->own.draw(kept); }
};

}}}
