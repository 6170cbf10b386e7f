// Passages of a history, such as a model's thoughts, that one phrase starts and another ends.
#pragma once

#include <cstddef>

#include "decant/core/history.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Either both phrases are empty, or neither is.
struct Delimiters {
  Span<const Token> start;
  Span<const Token> end;

  DECANT_HOST_DEVICE bool operator==(const Delimiters& other) const {
    return start.size() == other.start.size() && end.size() == other.end.size() && ends_with(start, other.start) &&
           ends_with(end, other.end);
  }

  /// The position just after the start phrase of the passage that is open at the history's end, or 0 if none is. `open`
  /// is that answer for the first `known` tokens.
  ///
  /// An end phrase lies wholly inside its passage. In the prompt a later start phrase begins anew, since an earlier
  /// turn may have been cut short. In the output it does not, or a model could go on for ever by repeating it.
  template <class Past>
  DECANT_HOST_DEVICE std::size_t open_passage(const Past& history, std::size_t known, std::size_t open) const {
    DECANT_ROLLED
    for (std::size_t length = known + 1; length <= history.tokens.size(); ++length) {
      const auto tokens = history.tokens.first(length);
      if (open != 0 && length - open >= end.size() && ends_with(tokens, end)) {
        open = 0;
      } else if ((open == 0 || Count(length) <= history.prompt_length) && ends_with(tokens, start)) {
        open = length;
      }
    }
    return open;
  }
};

}}}
