#pragma once

#include <cstddef>
#include <vector>

#include "decant/core/history.hpp"
#include "decant/core/numerics/floats.hpp"
#include "decant/engine/edit_table.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The tokens that a valid request bans whatever the history. Plain decoding never feeds one to the model.
class AlwaysBanned {
 public:
  DECANT_LAZY
  AlwaysBanned(const Request& request, Count vocab)
      : banned_(static_cast<std::size_t>(vocab)), forced_first_(request.edits.forced_first) {
    const Edits& edits = request.edits;
    for (const Token token : edits.suppress) ban(token);
    for (const Bias& entry : edits.token_biases) {
      if (is_banned(entry.bias)) ban(entry.token);
    }
    for (const PhraseBias& entry : edits.sequence_biases) {
      if (entry.phrase.size() == 1 && is_banned(entry.bias)) ban(entry.phrase[0]);
    }
    for (const std::vector<Token>& phrase : edits.bad_words) {
      if (phrase.size() == 1 && is_bad_word(phrase, request)) ban(phrase[0]);
    }
    if (!edits.allowed_tokens.empty()) allow_only(edits.allowed_tokens);
    if (!edits.allowed_sequences.empty()) {
      std::vector<Token> used = request.stop.eos;
      for (const std::vector<Token>& sequence : edits.allowed_sequences) {
        used.insert(used.end(), sequence.begin(), sequence.end());
      }
      allow_only(used);
    }
    for (const Token token : request.thinking.end) {
      if (request.thinking.budget >= 0) banned_[static_cast<std::size_t>(token)] = false;
    }
  }

  /// For a draft at this index of the output. The last index, which `forced_last` overrides, never has one.
  bool holds(Token token, std::size_t index) const {
    if (index == 0 && detail::holds(forced_first_, token)) return false;
    return token >= 0 && token < Count(banned_.size()) && banned_[static_cast<std::size_t>(token)];
  }

 private:
  void ban(Token token) { banned_[static_cast<std::size_t>(token)] = true; }

  void allow_only(const std::vector<Token>& tokens) {
    std::vector<bool> narrowed(banned_.size(), true);
    for (const Token token : tokens)
      narrowed[static_cast<std::size_t>(token)] = banned_[static_cast<std::size_t>(token)];
    banned_.swap(narrowed);
  }

  std::vector<bool> banned_;
  std::vector<Token> forced_first_;
};

}}}
