// Edits that ban tokens. Their lists lie in the back end's memory.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "decant/core/checks.hpp"
#include "decant/policy/edits/phrases.hpp"
#include "decant/policy/edits/repeats.hpp"
#include "decant/policy/token_set.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Bans each token that would repeat an n-gram of the prompt and the output. 0 is off.
struct NoRepeatNgram {
  Count n = 0;
  Count window = -1;           ///< Only the n-grams within so many of the last tokens count; -1 means all.
  Span<const Token> exempt{};  ///< These are never banned. A long list is much faster if it ascends.
  bool placeholders = false;   ///< An n-gram with an id outside the vocabulary is no repeat.

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks()
        .within("no_repeat_ngram", n, 0, detail::longest_ngram)
        .at_least("no_repeat_window", window, -1)
        .error();
  }
  DECANT_HOST_DEVICE static bool only_lowers() { return true; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    const auto size = static_cast<std::size_t>(n);
    const auto tokens = detail::Stretch::last(window).of(history);
    if (size == 0 || tokens.size() < size) return;
    if (size == 1) return row.ban_seen(detail::Stretch::last(window), history, exempt);
    const auto is_placeholder = [&](Token token) { return !row.has(token); };
    if (placeholders && detail::unbroken_tail(row.team(), tokens.last(size - 1), is_placeholder) < size - 1) return;

    const detail::TokenSet spared(row.team(), exempt);
    detail::Repeats<std::remove_reference_t<decltype(row)>, decltype(history.tokens), detail::longest_ngram> repeats(
        row, history.tokens, tokens.size(), {size - 1, size - 1});
    row.ban_each(repeats.size(), [&](std::size_t i) { return spared.unless_member(repeats[i].follower); });
  }
  DECANT_HOST_DEVICE void plan(detail::IndexPlan& index) const {
    if (n == 1 && window < 0) index.add_tally({detail::Scope::all});
    if (n > 1 && window != 0) index.add_repeats(n - 1);
  }
};

/// Bans the last token of each phrase when the history, prompt included, ends with its others.
struct BadWords {
  Phrases phrases{};

  static constexpr bool on_device = true;
  DECANT_HOST_DEVICE static bool only_lowers() { return true; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    row.ban_each(phrases.size(), [&](std::size_t i) { return detail::completion_of(phrases[i], history); });
  }
};

/// Bans these tokens.
struct Suppress {
  Span<const Token> tokens{};

  static constexpr bool on_device = true;
  static constexpr bool needs_history = false;
  DECANT_HOST_DEVICE static bool only_lowers() { return true; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& /*history*/) const { row.ban(tokens); }
};

/// Bans these tokens as the first of the output.
struct SuppressFirst {
  Span<const Token> tokens{};

  static constexpr bool on_device = true;
  DECANT_HOST_DEVICE static bool only_lowers() { return true; }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    if (history.output().empty()) row.ban(tokens);
  }
};

/// Bans all but these tokens. An empty list is off. It only lowers logits, but does not say so: it bans most of those
/// near the top, so the shortcut would seldom hold.
struct AllowedTokens {
  Span<const Token> tokens{};

  static constexpr bool on_device = true;
  static constexpr bool needs_history = false;
  DECANT_HOST_DEVICE void edit(auto& row, const auto& /*history*/) const {
    if (!tokens.empty()) row.allow_only(tokens);
  }
};

}}
