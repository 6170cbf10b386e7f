// Whisper's timestamp rules, as a policy with a state. It uses only decant's public interface, so you can copy it.
#pragma once

#include <cstdint>
#include <optional>

#include "decant/decant.hpp"

namespace example {

/// Holds an output to the form `<|0.00|> text <|2.40|><|2.40|> text <|5.00|>`: each segment of text lies between two
/// timestamps, and time never goes back. It bans what transformers' `WhisperTimeStampLogitsProcessor` bans.
///
/// Whisper's ids are its text, then the special tokens from `eos` to `no_timestamps`, then the timestamps in order.
/// The defaults are those of the multilingual models before large-v3.
struct WhisperTimestamps {
  decant::Token eos = 50257;
  decant::Token no_timestamps = 50363;
  std::int32_t max_initial_index = 50;  ///< The latest timestamp that may open the output, from 0. -1 allows any.

  static constexpr bool on_device = true;

  std::optional<decant::Error> validate() const {
    const auto refuse = [](const char* message) { return decant::Error(decant::ErrorCode::invalid_option, message); };
    if (eos < 0) return refuse("eos must be at least 0");
    if (no_timestamps <= eos) return refuse("no_timestamps must be above eos");
    if (no_timestamps == INT32_MAX) return refuse("no_timestamps must lie in the vocabulary");
    if (max_initial_index < -1) return refuse("max_initial_index must be at least 0, or -1 to allow any");
    return {};
  }

  // doc: whisper
  /// What the output ends with.
  enum class Last { nothing, opening_timestamp, text, closing_timestamp };

  struct State {
    Last last = Last::nothing;
    decant::Token latest = decant::no_token;  ///< The latest timestamp.
  };

  DECANT_HOST_DEVICE void advance(State& state, decant::Token token) const noexcept {
    if (token <= no_timestamps) {
      state.last = Last::text;
    } else {
      state = {state.last == Last::text ? Last::closing_timestamp : Last::opening_timestamp, token};
    }
  }

  DECANT_HOST_DEVICE void edit(auto& row, const auto& /*history*/, const State& state) const {
    const decant::Token first = no_timestamps + 1;  // The timestamps are the ids in [first, end).
    const decant::Token end = row.vocab();
    row.ban(no_timestamps);
    if (state.last == Last::nothing) {  // An early timestamp opens the output.
      row.ban_range(0, first);
      if (max_initial_index >= 0 && max_initial_index < end - first) row.ban_range(first + max_initial_index + 1, end);
    } else if (state.last == Last::opening_timestamp) {  // No timestamp follows.
      row.ban_range(first, end);
    } else if (state.last == Last::text) {  // A segment ends later than it began.
      row.ban_range(first, state.latest + 1);
    } else {  // The output ends, or the next segment opens. It may do so at the same time.
      row.ban_range(0, eos);
      row.ban_range(first, state.latest);
    }
    // A timestamp must come if all of them together are likelier than any other token.
    if (row.log_sum_exp(first, end) > row.top(0, first)) row.ban_range(0, first);
  }
  // doc: end
};

static_assert(decant::Edit<WhisperTimestamps> && decant::DevicePolicy<WhisperTimestamps>);

}
