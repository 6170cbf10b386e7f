// What the engine form writes. Every array lies in the back end's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/engine/inputs.hpp"

namespace decant::inline DECANT_ABI {

/// About a row's chosen token, of the kind that the row's options ask for. All 0 if they ask for none, or it failed.
struct Report {
  float logprob = 0;        ///< -inf for a forced token whose raw logit is not finite.
  std::int32_t rank = 0;    ///< 1 for the best token.
  std::int32_t listed = 0;  ///< How many of the row's entries in `Outputs::top` are filled.

  bool operator==(const Report&) const = default;
};

struct TokenLogprob {
  Token token = no_token;
  float logprob = 0;

  bool operator==(const TokenLogprob&) const = default;
};

struct Outputs {
  Span<Token> tokens{};
  Span<Status> statuses{};

  // The rest is optional.
  Span<StopReason> stops{};
  Span<Report> reports{};

  /// The same number of entries for each row, best first. A row lists no more than it asks for, and never a banned
  /// token. The entries left over are `no_token` with -inf.
  Span<TokenLogprob> top{};

  /// For each row, every token's processed log-probability: -inf unless it is kept.
  Span<float> distribution{};
};

namespace detail {

template <Backend B>
std::optional<Error> validate_outputs(const B& backend, const Outputs& outputs, const Logits& logits) {
  const auto rows = static_cast<std::size_t>(logits.rows());
  return MemoryChecks(backend)
      .array("tokens", outputs.tokens, rows)
      .array("statuses", outputs.statuses, rows)
      .optional_array("stops", outputs.stops, rows)
      .optional_array("reports", outputs.reports, rows)
      .optional_array("top", outputs.top, divide_up(outputs.top.size(), rows) * rows)
      .optional_array("distribution", outputs.distribution, rows * static_cast<std::size_t>(logits.vocab()))
      .error();
}

}
}
