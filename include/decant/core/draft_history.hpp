// The history as a draft sees it: the past, which all drafts of a sequence share, and then the drafts that lead to it.
// The two lie in different arrays, and neither is copied or written.
#pragma once

#include <concepts>
#include <cstddef>
#include <iterator>

#include "decant/core/history.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Two runs of tokens that read as one. It has the functions of a `Span` that need no single array.
struct JoinedTokens {
  Span<const Token> head;
  Span<const Token> tail;

  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Token;
    using difference_type = std::ptrdiff_t;
    using pointer = const Token*;
    using reference = const Token&;

    Iterator() = default;
    DECANT_HOST_DEVICE Iterator(Span<const Token> head, const Token* tail, std::size_t index)
        : head_(head), tail_(tail), index_(index) {}

    DECANT_HOST_DEVICE const Token& operator*() const {
      return index_ < head_.size() ? head_[index_] : tail_[index_ - head_.size()];
    }
    DECANT_HOST_DEVICE Iterator& operator++() { return ++index_, *this; }
    DECANT_HOST_DEVICE Iterator operator++(int) { return {head_, tail_, index_++}; }
    DECANT_HOST_DEVICE bool operator==(const Iterator& other) const { return index_ == other.index_; }

   private:
    Span<const Token> head_;
    const Token* tail_ = nullptr;
    std::size_t index_ = 0;
  };

  DECANT_HOST_DEVICE std::size_t size() const { return head.size() + tail.size(); }
  DECANT_HOST_DEVICE bool empty() const { return size() == 0; }
  DECANT_HOST_DEVICE Iterator begin() const { return {head, tail.data(), 0}; }
  DECANT_HOST_DEVICE Iterator end() const { return {head, tail.data(), size()}; }

  template <std::integral Index>
  DECANT_HOST_DEVICE const Token& operator[](Index index) const {
    return *Iterator(head, tail.data(), static_cast<std::size_t>(index));
  }

  DECANT_HOST_DEVICE JoinedTokens first(std::size_t count) const {
    return {head.first(count), tail.first(count > head.size() ? count - head.size() : 0)};
  }

  DECANT_HOST_DEVICE JoinedTokens last(std::size_t count) const {
    return {head.last(count > tail.size() ? count - tail.size() : 0), tail.last(count)};
  }

  DECANT_HOST_DEVICE JoinedTokens subspan(std::size_t offset, std::size_t count) const {
    return first(offset + count).last(count);
  }
};

/// It has the members of a `History`, so one edit serves both.
struct DraftHistory {
  JoinedTokens tokens;
  Count prompt_length;

  DECANT_HOST_DEVICE DraftHistory(const History& past, Span<const Token> drafts)
      : tokens{past.tokens, drafts}, prompt_length(past.prompt_length) {}

  DECANT_HOST_DEVICE JoinedTokens output() const { return {History{tokens.head, prompt_length}.output(), tokens.tail}; }
  DECANT_HOST_DEVICE bool ends_with(SpanArgument<Token> phrase) const { return detail::ends_with(tokens, phrase); }

  template <std::same_as<JoinedTokens> Phrase>
  DECANT_HOST_DEVICE bool ends_with(const Phrase& phrase) const {
    return detail::ends_with(tokens, phrase);
  }
};

}}}
