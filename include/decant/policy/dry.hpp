#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/core/math.hpp"
#include "decant/policy/editor.hpp"
#include "decant/policy/penalties.hpp"

namespace decant::inline DECANT_ABI {

/// "Don't repeat yourself". If the history's last n tokens also stand earlier, the token that followed them there
/// loses multiplier * base^(n - allowed_length), for its longest such n of at least `allowed_length`.
struct Dry {
  /// A repeat counts for at most so many tokens past `allowed_length`.
  static constexpr std::size_t longest_excess = 64;

  float multiplier = 0;  ///< At least 0, which is off.
  float base = 1.75F;    ///< At least 1.
  Count allowed_length = 2;
  Count window = -1;             ///< Only so many of the last tokens count; -1 means all.
  Span<const Token> breakers{};  ///< No repeat reaches back over one of these, and none of them is penalised.

  static constexpr bool on_device = true;
  std::optional<Error> validate() const {
    return detail::Checks()
        .non_negative("dry_multiplier", multiplier)
        .real("dry_base", base, base >= 1, "be finite and at least 1")
        .within("dry_allowed_length", allowed_length, 1, 1024)
        .at_least("dry_window", window, -1)
        .error();
  }

  DECANT_HOST_DEVICE void edit(auto& row, const History& history) const {
    const Span<const Token> tokens = detail::recent(history, window);
    if (detail::flush(multiplier) == 0 || tokens.empty()) return;
    const auto allowed = static_cast<std::size_t>(allowed_length);
    const std::size_t last = tokens.size() - 1;
    const std::size_t longest = unbroken(row, tokens.last(allowed + longest_excess));
    if (longest < allowed) return;

    const auto repeat_ending_at = [&](std::size_t i) {
      std::size_t n = 0;
      while (n < longest && n <= i && tokens[i - n] == tokens[last - n]) ++n;
      if (n < allowed || is_breaker(tokens[i + 1])) return detail::Mark{};
      return detail::Mark{tokens[i + 1], static_cast<std::uint32_t>(n)};
    };
    row.update_largest(last, repeat_ending_at, [&](float z, std::uint32_t n) {
      return detail::narrow(z - detail::power(base, static_cast<double>(n - allowed)) * multiplier);
    });
  }

 private:
  DECANT_HOST_DEVICE bool is_breaker(Token token) const { return detail::holds(breakers, token); }

  /// How many tokens follow the last breaker.
  DECANT_HOST_DEVICE std::size_t unbroken(auto& row, Span<const Token> tokens) const {
    return tokens.size() - row.team().largest(tokens.size(), [&](std::size_t i) {
      return is_breaker(tokens[i]) ? std::uint64_t{i + 1} : 0;
    });
  }
};

}
