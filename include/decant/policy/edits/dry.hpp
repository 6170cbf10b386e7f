#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "decant/core/checks.hpp"
#include "decant/core/numerics/math.hpp"
#include "decant/policy/edits/repeats.hpp"
#include "decant/policy/overlay_writer.hpp"
#include "decant/policy/token_set.hpp"

namespace decant { inline namespace DECANT_ABI {

/// "Don't repeat yourself". If the history's last n tokens also stand earlier, the token that followed them there
/// loses multiplier * base^(n - allowed_length), for its longest such n of at least `allowed_length`.
struct Dry {
  float multiplier = 0;  ///< At least 0, which is off.
  float base = 1.75F;    ///< At least 1.
  Count allowed_length = 2;
  Count window = -1;  ///< Only so many of the last tokens count; -1 means all.

  /// No repeat reaches back over one of these, and none of them is penalised. A long list is much faster if it ascends.
  Span<const Token> breakers{};

  bool placeholders = false;  ///< An id outside the vocabulary breaks a repeat too.

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks()
        .non_negative("dry_multiplier", multiplier)
        .real("dry_base", base, base >= 1, "be finite and at least 1")
        .within("dry_allowed_length", allowed_length, 1, detail::longest_ngram)
        .at_least("dry_window", window, -1)
        .error();
  }

  DECANT_HOST_DEVICE static bool only_lowers() { return true; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    const auto tokens = detail::Stretch::last(window).of(history);
    if (detail::flush(multiplier) == 0 || tokens.empty()) return;
    const auto allowed = static_cast<std::size_t>(allowed_length);
    const detail::TokenSet stops(row.team(), breakers);
    const std::size_t longest =
        detail::unbroken_tail(row.team(), tokens.last(allowed + longest_excess),
                              [&](Token token) { return stops.has(token) || (placeholders && !row.has(token)); });
    if (longest < allowed) return;

    detail::Repeats<std::remove_reference_t<decltype(row)>, decltype(history.tokens),
                    detail::longest_ngram + longest_excess>
        repeats(row, history.tokens, tokens.size(), {allowed, longest});
    const auto mark_at = [&](std::size_t i) {
      const detail::Repeat repeat = repeats[i];
      if (repeat.length == 0 || stops.has(repeat.follower)) return detail::Mark{};
      return detail::Mark{repeat.follower, repeat.length};
    };
    row.update_largest(repeats.size(), mark_at, [&](float z, std::uint32_t n) {
      return detail::narrow(z - detail::power(base, static_cast<double>(n - allowed)) * multiplier);
    });
  }
  DECANT_HOST_DEVICE void plan(detail::IndexPlan& index) const {
    if (detail::flush(multiplier) != 0 && window != 0) index.add_repeats(allowed_length);
  }

 private:
  /// A repeat counts for at most so many tokens past `allowed_length`.
  static constexpr std::size_t longest_excess = 64;
};

}}
