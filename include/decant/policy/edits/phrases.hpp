#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "decant/core/history.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A view of several phrases that lie end to end. Phrase i stops before `tokens[ends[i]]`.
struct Phrases {
  Span<const Token> tokens{};
  Span<const std::int32_t> ends{};

  DECANT_HOST_DEVICE std::size_t size() const { return ends.size(); }

  /// Ends that are out of order or out of range give a shorter phrase, never a read past `tokens`.
  DECANT_HOST_DEVICE Span<const Token> operator[](std::size_t i) const {
    const Span<const Token> head = tokens.first(static_cast<std::size_t>(ends[i]));
    const auto start = static_cast<std::size_t>(i == 0 ? 0 : ends[i - 1]);
    return head.last(start < head.size() ? head.size() - start : 0);
  }
};

namespace detail {

/// A phrase's last token if the history ends with all its others, else `no_token`.
template <class Past>
DECANT_HOST_DEVICE Token completion_of(Span<const Token> phrase, const Past& history) {
  return !phrase.empty() && history.ends_with(phrase.first(phrase.size() - 1)) ? phrase[phrase.size() - 1] : no_token;
}

}

/// Owns phrases in the host's memory, and converts to their view.
class PhraseList {
 public:
  PhraseList() = default;
  PhraseList(std::initializer_list<std::initializer_list<Token>> phrases) {
    for (const auto& phrase : phrases) add(phrase);
  }
  explicit PhraseList(const std::vector<std::vector<Token>>& phrases) {
    for (const auto& phrase : phrases) add(phrase);
  }

  DECANT_LAZY
  void add(SpanArgument<Token> phrase) {
    tokens_.insert(tokens_.end(), phrase.begin(), phrase.end());
    ends_.push_back(static_cast<std::int32_t>(tokens_.size()));
  }

  operator Phrases() const& { return {tokens_, ends_}; }
  operator Phrases() const&& = delete;

 private:
  std::vector<Token> tokens_;
  std::vector<std::int32_t> ends_;
};

}}
