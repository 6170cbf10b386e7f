// Edits that add to logits. A bias of -inf is a ban. Their lists lie in the back end's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/layers.hpp"
#include "decant/policy/edits/phrases.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

template <class Editor, class TokenAt>
DECANT_HOST_DEVICE void add_biases(Editor& row, Span<const float> biases, TokenAt token_at) {
  row.update_each(biases.size(), token_at, [=](std::size_t i, float z) { return biased(z, biases[i]); });
  // An update passes over a NaN, and a ban does not.
  row.ban_each(biases.size(), [=](std::size_t i) { return is_banned(biases[i]) ? token_at(i) : no_token; });
}

/// A request's `TokenBias`, in a form that is quick even if it bans a whole script.
struct ArrangedBiases {
  /// A number m, then n tokens, then the bits of their n biases. The first m are `SortedBiases`, and the others are for
  /// other tokens.
  Span<const std::int32_t> words{};

  DECANT_HOST_DEVICE void edit(auto& row, const auto& /*history*/) const {
    const std::size_t n = words.size() / 2;
    const Span<const Token> tokens = words.subspan(1, n);
    const Span<const float> biases(reinterpret_cast<const float*>(tokens.end()), n);
    const auto sorted = static_cast<std::size_t>(words[0]);
    const std::size_t first = sorted != 0 && row.add_layer({tokens.first(sorted), biases.data()}) ? sorted : 0;
    add_biases(row, biases.last(n - first), [&](std::size_t i) { return tokens[first + i]; });
  }
};

}

/// Adds `biases[i]` to `tokens[i]`, in order.
struct TokenBias {
  Span<const Token> tokens{};
  Span<const float> biases{};

  static constexpr bool on_device = true;
  static constexpr bool needs_history = false;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().size("biases", biases.size(), tokens.size()).error();
  }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& /*history*/) const {
    detail::add_biases(row, biases, [&](std::size_t i) { return tokens[i]; });
  }
};

/// Adds `biases[i]` to the last token of `phrases[i]` when the history ends with its others, in order.
struct SequenceBias {
  Phrases phrases{};
  Span<const float> biases{};

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().size("biases", biases.size(), phrases.size()).error();
  }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    detail::add_biases(row, biases, [&](std::size_t i) { return detail::completion_of(phrases[i], history); });
  }
};

}}
