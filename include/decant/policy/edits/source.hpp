// Edits that read the source: the tokens that an encoder was given, or any others. They lie in the back end's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/history.hpp"
#include "decant/core/numerics/floats.hpp"
#include "decant/policy/edits/repeats.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Multiplies a positive logit by `factor` and divides any other, once for each distinct token of the source. So a
/// factor above 1 favours the source's words, and 1 is off.
struct SourceBoost {
  Span<const Token> source{};
  float factor = 1;

  static constexpr bool on_device = true;
  static constexpr bool needs_history = false;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().positive("source_boost", factor).error();
  }
  DECANT_HOST_DEVICE bool only_lowers() const { return factor <= 1; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& /*history*/) const {
    if (factor == 1) return;
    row.update_distinct(source, [by = factor](float z, std::uint32_t /*count*/) {
      return detail::narrow(z > 0 ? detail::Exact(z) * by : detail::Exact(z) / by);
    });
  }
};

/// Bans each token with which the history would end in an n-gram of the source. 0 is off. An id outside the vocabulary
/// matches nothing.
struct NoSourceNgram {
  Span<const Token> source{};
  Count n = 0;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().within("no_source_ngram", n, 0, detail::longest_ngram).error();
  }
  DECANT_HOST_DEVICE static bool only_lowers() { return true; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    const auto size = static_cast<std::size_t>(n);
    if (size == 0 || source.size() < size) return;
    const auto tail = history.tokens.last(size - 1);
    if (row.team().any(tail.size(), [&](std::size_t i) { return !row.has(tail[i]); })) return;
    row.ban_each(source.size() - size + 1, [&](std::size_t i) {
      return history.ends_with(source.subspan(i, size - 1)) ? source[i + size - 1] : no_token;
    });
  }
};

}}
