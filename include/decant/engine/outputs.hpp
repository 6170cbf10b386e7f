// What the engine form writes. Every array lies in the back end's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/engine/inputs.hpp"

namespace decant { inline namespace DECANT_ABI {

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

  /// How many entries of `top` each row has; the array may then hold spare rows. Without it, the rows share all of
  /// `top`, and if there are several, some request must ask for as many as that gives each.
  Count top_width = 0;

  /// The rows whose distributions are wanted. `distribution` then holds just those, in this order, and the other rows
  /// pay nothing for it. The part for a number that is no row's stays as it was. For `verify`, a row is a place.
  Span<const std::int32_t> distribution_rows{};
};

namespace detail {

DECANT_HOST_DEVICE inline std::size_t top_width_of(const Outputs& outputs) {
  if (outputs.top.empty()) return 0;
  return outputs.top_width > 0 ? static_cast<std::size_t>(outputs.top_width)
                               : outputs.top.size() / outputs.tokens.size();
}

/// Whether `top` may be an array with spare rows, in which the caller would look for each row's entries elsewhere. A
/// request that asks for the whole width rules that out.
DECANT_HOST_DEVICE inline bool is_top_in_doubt(const Outputs& outputs, std::int64_t asked) {
  return outputs.top_width == 0 && outputs.tokens.size() > 1 && asked < Count(top_width_of(outputs));
}

/// What keeps a sequence's place in a round, or its row in a step, from being worked on; or `ok`. The host cannot see
/// these faults, since the options, the states and the map to the rows lie in the back end's memory.
template <class Row>
DECANT_HOST_DEVICE Status obstacle_to(Row& row, const Inputs& inputs, const Outputs& outputs, MaskSupply supply,
                                      std::int64_t entry, std::int64_t place) {
  const RowState state = state_of(inputs, entry);
  if (is_idle(row) || !is_sound(state)) return Status::invalid_argument;
  if (supply.lacks(entry, state, place)) return Status::constraint_failed;
  const std::int64_t asked = inputs.options[entry].logprobs().top;
  if (asked == 0 || !is_top_in_doubt(outputs, asked)) return Status::ok;
  bool filled = false;
  out_of_line([&] {
    filled = row.team().any(inputs.options.size(), [&](std::size_t i) {
      return inputs.options[i].logprobs().top >= Count(top_width_of(outputs));
    });
  });
  return filled ? Status::ok : Status::invalid_argument;
}

/// Rows of logits may have gaps, and an array that lies wholly in one does not count.
inline bool overlaps(Span<const float> array, const Logits& logits) {
  const auto address = [](const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); };
  const std::uintptr_t row_bytes = static_cast<std::uintptr_t>(logits.vocab()) * size_of(logits.element());
  for (std::int64_t row = 0; !array.empty() && row < logits.rows(); ++row) {
    const std::uintptr_t start = address(logits.row(row));
    if (start < address(array.end()) && address(array.data()) < start + row_bytes) return true;
  }
  return false;
}

template <Backend B>
std::optional<Error> validate_outputs(const B& backend, const Outputs& outputs, const Inputs& inputs,
                                      std::int64_t places = 1) {
  const auto rows = static_cast<std::size_t>(sequences_in(inputs, places) * places);
  MemoryChecks checks(backend);
  checks.within("top_width", outputs.top_width, 0, limits::vocab, ErrorCode::invalid_shape);
  if (!checks.passed()) return checks.error();
  const std::size_t top_size = outputs.top_width == 0
                                   ? divide_up(outputs.top.size(), rows) * rows
                                   : greater(outputs.top.size(), rows * static_cast<std::size_t>(outputs.top_width));
  const std::size_t named = outputs.distribution_rows.size();
  checks.that(named == 0 || !outputs.distribution.empty(), ErrorCode::invalid_shape,
              "distribution_rows names rows, but distribution is empty");
  checks.that(!overlaps(outputs.distribution, inputs.logits), ErrorCode::invalid_shape,
              "distribution overlaps the logits, which are still read while it is written");
  return checks.array("tokens", outputs.tokens, rows)
      .array("statuses", outputs.statuses, rows)
      .optional_array("stops", outputs.stops, rows)
      .optional_array("reports", outputs.reports, rows)
      .optional_array("top", outputs.top, top_size)
      .optional_array("distribution_rows", outputs.distribution_rows, named)
      .optional_array("distribution", outputs.distribution,
                      (named != 0 ? named : rows) * static_cast<std::size_t>(inputs.logits.vocab()))
      .error();
}

}
}}
