// Edits that depend on the length of the output. Their lists lie in the back end's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/history.hpp"
#include "decant/core/numerics/math.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Once the output has g > start tokens, adds |z| * (factor^(g - start) - 1) to each EOS. A factor above 1 shortens the
/// output, one below 1 lengthens it, and 1 is off.
struct EosLengthPenalty {
  Span<const Token> eos{};
  Count start = 0;
  float factor = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().at_least("eos_penalty_start", start, 0).positive("eos_penalty_factor", factor).error();
  }
  DECANT_HOST_DEVICE bool only_lowers() const { return factor <= 1; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    const std::int64_t excess = Count(history.output().size()) - start;
    if (factor == 1 || excess <= 0) return;
    const detail::Exact gain = detail::power(factor, static_cast<double>(excess)) - 1.0;
    row.update_each(
        eos.size(), [&](std::size_t i) { return detail::holds(eos.first(i), eos[i]) ? no_token : eos[i]; },
        [=](std::size_t /*i*/, float z) { return detail::narrow(z + gain * (z < 0 ? -z : z)); });
  }
};

/// Bans EOS until the output has `length` tokens, unless that would leave no candidate. It belongs after other bans.
struct MinNewTokens {
  Span<const Token> eos{};
  Count length = 0;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().at_least("min_new_tokens", length, 0).error();
  }
  DECANT_HOST_DEVICE static bool only_lowers() { return true; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    if (Count(history.output().size()) < length && !eos.empty() && row.has_other_than(eos)) row.ban(eos);
  }
};

/// Makes the output's token at `index` one of these, each as likely as the others, even if they are banned.
struct ForcedTokens {
  Span<const Token> tokens{};
  Count index = 0;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const { return detail::Checks().at_least("index", index, 0).error(); }
  /// Where it forces, no earlier logit counts at all, which serves as well.
  DECANT_HOST_DEVICE static bool only_lowers() { return true; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    if (Count(history.output().size()) == index) row.force(tokens);
  }
};

}}
