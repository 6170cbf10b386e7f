// Edits that discourage tokens which the history already holds.
#pragma once

#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/numerics/penalty.hpp"
#include "decant/policy/history_index.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Divides a positive logit by `penalty` and multiplies any other, once for each distinct token of the prompt and the
/// output. 1 is off.
struct RepetitionPenalty {
  float penalty = 1;
  Count window = -1;           ///< Only so many of the last tokens count; -1 means all.
  bool spares_prompt = false;  ///< Only the output's tokens count.
  Span<const Token> exempt{};  ///< These are never penalised. A long list is much faster if it ascends.

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().positive("repetition_penalty", penalty).at_least("repetition_window", window, -1).error();
  }
  DECANT_HOST_DEVICE bool only_lowers() const { return penalty >= 1; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    if (penalty != 1) row.penalise(stretch(), history, {.scales = true, .repetition = penalty}, exempt);
  }
  DECANT_HOST_DEVICE void plan(detail::IndexPlan& index) const {
    if (penalty != 1 && window != 0) index.add_tally(stretch());
  }

 private:
  DECANT_HOST_DEVICE detail::Stretch stretch() const { return detail::Stretch::last(window, spares_prompt); }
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
    if (is_on()) {
      row.penalise({detail::Scope::output}, history,
                   {.frequency = detail::flush(frequency), .presence = detail::flush(presence)});
    }
  }
  DECANT_HOST_DEVICE void plan(detail::IndexPlan& index) const {
    if (is_on()) index.add_tally({detail::Scope::output});
  }

 private:
  DECANT_HOST_DEVICE bool is_on() const { return detail::flush(frequency) != 0 || detail::flush(presence) != 0; }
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
