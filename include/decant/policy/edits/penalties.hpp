// Edits that discourage tokens which the history already holds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/history.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// The last `window` tokens; all of them for a window of -1.
template <class Past>
DECANT_HOST_DEVICE auto recent(const Past& history, Count window) {
  return window < 0 ? history.tokens : history.tokens.last(static_cast<std::size_t>(window));
}

}

/// Divides a positive logit by `penalty` and multiplies any other, once for each distinct token of the prompt and the
/// output. 1 is off.
struct RepetitionPenalty {
  float penalty = 1;
  Count window = -1;  ///< Only so many of the last tokens count; -1 means all.

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().positive("repetition_penalty", penalty).at_least("repetition_window", window, -1).error();
  }
  DECANT_HOST_DEVICE bool only_lowers() const { return penalty >= 1; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    if (penalty == 1) return;
    row.update_distinct(detail::recent(history, window), [r = penalty](float z, std::uint32_t /*count*/) {
      return detail::narrow(z > 0 ? detail::Exact(z) / r : detail::Exact(z) * r);
    });
  }
};

/// Subtracts n * frequency + presence from a token that stands n > 0 times in the output.
struct FrequencyPenalty {
  float frequency = 0;
  float presence = 0;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().finite("frequency_penalty", frequency).finite("presence_penalty", presence).error();
  }
  DECANT_HOST_DEVICE bool only_lowers() const { return frequency >= 0 && presence >= 0; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    const float f = detail::flush(frequency);
    const float a = detail::flush(presence);
    if (f == 0 && a == 0) return;
    row.update_distinct(history.output(), [=](float z, std::uint32_t count) {
      return detail::narrow(detail::Exact(detail::fused_multiply_add(-static_cast<float>(count), f, z)) - a);
    });
  }
};

/// Subtracts `presence` from each token of the output: `FrequencyPenalty{0, presence}`.
struct PresencePenalty {
  float presence = 0;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const { return FrequencyPenalty{0, presence}.validate(); }
  DECANT_HOST_DEVICE bool only_lowers() const { return presence >= 0; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    FrequencyPenalty{0, presence}.edit(row, history);
  }
};

}}
