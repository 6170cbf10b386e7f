#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/history.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A list that an edit may ask about every token of the history. If it ascends, it is searched by halves.
class TokenSet {
 public:
  template <class Team>
  DECANT_HOST_DEVICE TokenSet(Team& team, Span<const Token> tokens) : tokens_(tokens) {
    const auto falls = [=](std::size_t i) { return tokens[i] > tokens[i + 1]; };
    ascend_ = tokens.size() > 1 && !team.any(tokens.size() - 1, falls);
  }

  DECANT_HOST_DEVICE bool has(Token token) const {
    Span<const Token> rest = tokens_;
    while (ascend_ && rest.size() > 1) {
      const std::size_t half = rest.size() / 2;
      rest = token < rest[half] ? rest.first(half) : rest.last(rest.size() - half);
    }
    return holds(rest, token);
  }

  /// `no_token` in place of a member.
  DECANT_HOST_DEVICE Token unless_member(Token token) const { return has(token) ? no_token : token; }

 private:
  Span<const Token> tokens_;
  bool ascend_ = false;
};

/// How many of these tokens follow the last for which `breaks(token)` holds.
template <class Team, class Tokens, class Breaks>
DECANT_HOST_DEVICE std::size_t unbroken_tail(Team& team, const Tokens& tokens, Breaks breaks) {
  return tokens.size() -
         team.largest(tokens.size(), [&](std::size_t i) { return breaks(tokens[i]) ? std::uint64_t{i + 1} : 0; });
}

}}}
