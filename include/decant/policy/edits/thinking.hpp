#pragma once

#include <cstddef>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/policy/history_index.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Once `budget` tokens follow the start phrase without an end phrase, forces the end phrase, or the rest of it if the
/// history ends with a part. It overrides bans, but waits while a `Bitmask` or a constraint forbids the token. The
/// phrases lie in the back end's memory.
struct ThinkingBudget {
  Span<const Token> start{};
  Span<const Token> end{};
  Count budget = -1;  ///< -1 is off.

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks()
        .at_least("thinking: budget", budget, -1)
        .that(budget < 0 || !(start.empty() || end.empty()), ErrorCode::invalid_option,
              "a thinking budget needs both a start phrase and an end phrase")
        .error();
  }
  /// Where it forces, no earlier logit counts at all, which serves as well.
  DECANT_HOST_DEVICE static bool only_lowers() { return true; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    if (budget < 0) return;
    const detail::Delimiters delimiters{start, end};
    const detail::HistoryIndex* const index = row.index();
    const bool indexed = index != nullptr && index->follows(delimiters);
    const std::size_t open =
        delimiters.open_passage(history, indexed ? index->length() : 0, indexed ? index->open_passage() : 0);
    if (open == 0 || Count(history.tokens.size() - open) < budget) return;

    std::size_t written = detail::lesser(end.size() - 1, history.tokens.size() - open);
    while (written > 0 && !history.ends_with(end.first(written))) --written;
    if (row.given_masks_allow(end[written])) row.force(end.subspan(written, 1));
  }
  DECANT_HOST_DEVICE void plan(detail::IndexPlan& index) const {
    if (budget >= 0) index.delimiters = {start, end};
  }
};

}}
