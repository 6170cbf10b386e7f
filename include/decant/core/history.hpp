#pragma once

#include <cstddef>

#include "decant/core/integers.hpp"
#include "decant/core/span.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

DECANT_HOST_DEVICE inline bool holds(Span<const Token> tokens, Token token) {
  std::size_t i = 0;
  while (i < tokens.size() && tokens[i] != token) ++i;
  return i < tokens.size();
}

template <class Tokens, class Phrase>
DECANT_HOST_DEVICE bool ends_with(const Tokens& tokens, const Phrase& phrase) {
  if (phrase.size() > tokens.size()) return false;
  const std::size_t start = tokens.size() - phrase.size();
  for (std::size_t i = phrase.size(); i-- > 0;) {
    if (tokens[start + i] != phrase[i]) return false;
  }
  return true;
}

}

/// The tokens before the one to be chosen, without padding.
struct History {
  Span<const Token> tokens{};  ///< The prompt, then the output so far.
  Count prompt_length = 0;

  DECANT_HOST_DEVICE Span<const Token> output() const {
    const auto prompt = static_cast<std::size_t>(prompt_length);
    return tokens.last(prompt < tokens.size() ? tokens.size() - prompt : 0);
  }

  DECANT_HOST_DEVICE bool ends_with(SpanArgument<Token> phrase) const { return detail::ends_with(tokens, phrase); }
};

namespace detail {

DECANT_HOST_DEVICE inline bool is_sound(const History& history) {
  return history.prompt_length >= 0 && history.prompt_length <= Count(history.tokens.size());
}

}

}}
