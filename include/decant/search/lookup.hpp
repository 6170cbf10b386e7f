// Drafters that need no model.
#pragma once

#include <concepts>
#include <cstddef>

#include "decant/core/checks.hpp"
#include "decant/core/span.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

class LookupIndex;

}

/// `propose(context, drafts)` fills some of `drafts` and returns how many. The context is the prompt and the output;
/// for an encoder-decoder model, the source and the decoder's tokens. Both lie in the host's memory.
template <class P>
concept Proposer = requires(P& proposer, Span<const Token> context, Span<Token> drafts) {
  { proposer.propose(context, drafts) } -> std::integral;
};

/// Finds the latest place where the longest run of the context's last tokens stood before, and drafts what followed.
class NgramLookup {
 public:
  explicit NgramLookup(Count shortest = 2, Count longest = 4)
      : shortest_(static_cast<std::size_t>(shortest)), longest_(static_cast<std::size_t>(longest)) {
    detail::Checks()
        .within("NgramLookup: shortest", shortest, 1, 64)
        .within("NgramLookup: longest", longest, shortest, 64)
        .raise();
  }

  std::size_t propose(SpanArgument<Token> context, Span<Token> drafts) const {
    const std::size_t size = context.size();
    std::size_t matched = shortest_ - 1;
    std::size_t follower = 0;
    for (std::size_t end = size; end-- > 1 && matched < longest_;) {
      std::size_t n = 0;
      while (n < longest_ && n < end && context[end - 1 - n] == context[size - 1 - n]) ++n;
      if (n <= matched) continue;
      matched = n;
      follower = end;
    }
    return copy_from(follower, context, drafts);
  }

 private:
  friend class detail::LookupIndex;

  /// A repeat that reaches the context's end goes on into its own drafts. The position 0 stands for none.
  static std::size_t copy_from(std::size_t position, Span<const Token> context, Span<Token> drafts) {
    if (position == 0) return 0;
    for (std::size_t i = 0; i < drafts.size(); ++i) drafts[i] = context[position + i % (context.size() - position)];
    return drafts.size();
  }

  std::size_t shortest_;
  std::size_t longest_;
};

}}
