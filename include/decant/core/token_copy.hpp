#pragma once

#include <utility>
#include <vector>

#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A `std::vector<Token>` that a call has copied for its caller. Each call makes another, so the end of a temporary one
/// does not compile: `f().begin()` and `f().end()` would point into two arrays.
class TokenCopy : public std::vector<Token> {
 public:
  using vector::vector;
  TokenCopy(vector tokens) : vector(std::move(tokens)) {}

  iterator end() & { return vector::end(); }
  const_iterator end() const& { return vector::end(); }

  template <bool named = false>
  iterator end() && {
    static_assert(named, "each call makes a new copy of these tokens; keep one in a variable, and iterate over that");
    return vector::end();
  }
};

}}
