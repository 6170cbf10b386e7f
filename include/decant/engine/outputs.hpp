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
  float entropy = 0;        ///< Of the whole distribution, in nats, if the options ask for it.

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

  /// For `LogprobKind::both`, whose other arrays are raw. It lists nothing.
  Span<Report> processed_reports{};

  /// `named_width` entries for each row: its `Logprobs::tokens` in their order, and then `no_token` with -inf.
  Span<TokenLogprob> named{};
  Count named_width = 0;

  // For `Logprobs::kept`: the tokens that the cuts leave, in any of three forms.
  Span<std::int32_t> kept_counts{};
  Span<Token> kept_tokens{};  ///< `kept_width` entries for each row: the best so many, and then `no_token`.
  Count kept_width = 0;
  Span<std::int32_t> kept_masks{};  ///< The rows of a `Bitmask`, without gaps.
};

namespace detail {

DECANT_HOST_DEVICE inline std::size_t top_width_of(const Outputs& outputs) {
  if (outputs.top.empty()) return 0;
  return outputs.top_width > 0 ? static_cast<std::size_t>(outputs.top_width)
                               : outputs.top.size() / outputs.statuses.size();
}

/// Whether `top` may be an array with spare rows, in which the caller would look for each row's entries elsewhere. A
/// request that asks for the whole width rules that out.
DECANT_HOST_DEVICE inline bool is_top_in_doubt(const Outputs& outputs, std::int64_t asked) {
  return outputs.top_width == 0 && outputs.statuses.size() > 1 && asked < Count(top_width_of(outputs));
}

/// For a call whose host knows the most that any request asks for. A doubt about `top` is then an Error and not a row's
/// status. It is one even before any request asks for a list, so that it does not wait for a client to set it off.
inline Outputs with_top_width(Outputs outputs, std::int64_t longest) {
  const std::size_t width = top_width_of(outputs);
  Checks()
      .that(!is_top_in_doubt(outputs, longest), ErrorCode::invalid_shape, "top has ", width, " entries for each of ",
            outputs.statuses.size(), " rows, and no request asks for more than ", longest,
            "; if it has spare rows or wider ones, give the entries in a row as top_width")
      .raise();
  outputs.top_width = width;
  return outputs;
}

/// What keeps a sequence's place in a round, or its row in a step, from being worked on; or `ok`. The host cannot see
/// these faults, since the options, the states and the map to the rows lie in the back end's memory.
template <class Row>
DECANT_HOST_DEVICE Status obstacle_to(Row& row, const Inputs& inputs, const Outputs& outputs, MaskSupply supply,
                                      std::int64_t entry, std::int64_t place) {
  const RowState state = state_of(inputs, entry);
  if (is_idle(row) || !is_sound(state)) return Status::invalid_argument;
  if (supply.lacks(entry, state, place)) return Status::constraint_failed;
  const ReportPlan& plan = inputs.options[entry].plan();
  if (plan.names_tokens && named_in(rules_of(state)).empty()) return Status::invalid_argument;
  if (plan.top == 0 || !is_top_in_doubt(outputs, plan.top)) return Status::ok;
  bool filled = false;
  out_of_line([&] {
    filled = row.team().any(inputs.options.size(), [&](std::size_t i) {
      return inputs.options[i].plan().top >= Count(top_width_of(outputs));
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

inline std::optional<Error> validate_apart(Span<const float> distribution, const Logits& logits) {
  return Checks()
      .that(!overlaps(distribution, logits), ErrorCode::invalid_shape,
            "distribution overlaps the logits, which are still read while it is written")
      .error();
}

/// Checks all but the tokens and the stop reasons, which `score` does not write.
template <Backend B>
std::optional<Error> validate_reports(const B& backend, const Outputs& outputs, const Inputs& inputs,
                                      Places places = {}) {
  const auto rows = static_cast<std::size_t>(sequences_in(inputs, places) * places.count);
  MemoryChecks checks(backend);
  checks.within("top_width", outputs.top_width, 0, limits::vocab, ErrorCode::invalid_shape)
      .within("named_width", outputs.named_width, outputs.named.empty() ? 0 : 1, limits::top_logprobs,
              ErrorCode::invalid_shape)
      .within("kept_width", outputs.kept_width, outputs.kept_tokens.empty() ? 0 : 1, limits::kept_list,
              ErrorCode::invalid_shape);
  if (!checks.passed()) return checks.error();
  const std::size_t top_size = outputs.top_width == 0
                                   ? divide_up(outputs.top.size(), rows) * rows
                                   : greater(outputs.top.size(), rows * static_cast<std::size_t>(outputs.top_width));
  const std::size_t named = outputs.distribution_rows.size();
  checks.that(named == 0 || !outputs.distribution.empty(), ErrorCode::invalid_shape,
              "distribution_rows names rows, but distribution is empty");
  if (!takes_slices<B> && !outputs.distribution.empty())
    checks.also(validate_apart(outputs.distribution, inputs.logits));
  checks.that(outputs.reports.empty() || outputs.reports.data() != outputs.processed_reports.data(),
              ErrorCode::invalid_shape, "reports and processed_reports are one array");
  const auto for_each_row = [&](std::int64_t width) { return rows * static_cast<std::size_t>(width); };
  return checks.array("statuses", outputs.statuses, rows)
      .optional_array("reports", outputs.reports, rows)
      .optional_array("processed_reports", outputs.processed_reports, rows)
      .optional_array("named", outputs.named, for_each_row(outputs.named_width))
      .optional_array("kept_counts", outputs.kept_counts, rows)
      .optional_array("kept_tokens", outputs.kept_tokens, for_each_row(outputs.kept_width))
      .optional_array("kept_masks", outputs.kept_masks, for_each_row(Bitmask::words_for(inputs.logits.vocab())))
      .optional_array("top", outputs.top, top_size)
      .optional_array("distribution_rows", outputs.distribution_rows, named)
      .optional_array("distribution", outputs.distribution,
                      (named != 0 ? named : rows) * static_cast<std::size_t>(inputs.logits.vocab()))
      .error();
}

template <Backend B>
std::optional<Error> validate_outputs(const B& backend, const Outputs& outputs, const Inputs& inputs,
                                      Places places = {}) {
  const auto rows = static_cast<std::size_t>(sequences_in(inputs, places) * places.count);
  MemoryChecks checks(backend);
  checks.array("tokens", outputs.tokens, rows).also(validate_reports(backend, outputs, inputs, places));
  return checks.optional_array("stops", outputs.stops, rows).error();
}

}
}}
