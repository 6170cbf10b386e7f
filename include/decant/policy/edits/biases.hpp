// Edits that add to logits. A bias of -inf is a ban. Their lists lie in the back end's memory.
#pragma once

#include <cstddef>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/policy/edits/phrases.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

template <class Editor, class TokenAt>
DECANT_HOST_DEVICE void add_biases(Editor& row, Span<const float> biases, TokenAt token_at) {
  row.update_each(biases.size(), token_at, [=](std::size_t i, float z) { return narrow(Exact(z) + flush(biases[i])); });
  // An update passes over a NaN, and a ban does not.
  row.ban_each(biases.size(), [=](std::size_t i) { return is_banned(biases[i]) ? token_at(i) : no_token; });
}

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
