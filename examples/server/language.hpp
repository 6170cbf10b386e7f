// What a real server gets from its model, its tokeniser and its grammar engine. decant has no part in it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "decant/core/span.hpp"
#include "ngram/corpus.hpp"
#include "ngram/ngram.hpp"

namespace server {

struct Language {
  ngram::Vocabulary vocabulary;
  ngram::Model model;

  explicit Language(const std::string& text = ngram::training_text())
      : vocabulary(text), model(vocabulary.encode(text), vocabulary.size(), ngram::order) {}
};

/// The grammar `list`: words with a comma between them, a full stop, and the end of the paragraph.
class ListGrammar {
 public:
  explicit ListGrammar(const ngram::Vocabulary& vocabulary) : vocabulary_(&vocabulary) {}

  void allow(decant::Span<std::int32_t> mask) const {
    std::fill(mask.begin(), mask.end(), 0);
    for (ngram::Token token = 0; static_cast<std::size_t>(token) < vocabulary_->size(); ++token) {
      if (fits(vocabulary_->spelling(token))) mask[token / 32] |= 1 << token % 32;
    }
  }

  void advance(ngram::Token token) { output_.push_back(token); }
  void rewind(std::size_t count) { output_.resize(output_.size() - count); }

 private:
  bool fits(std::string_view next) const {
    if (output_.size() % 2 == 1) return next == "," || next == ".";
    if (!output_.empty() && vocabulary_->spelling(output_.back()) == ".") return next == "\n\n";
    return next[0] >= 'A';
  }

  const ngram::Vocabulary* vocabulary_;
  std::vector<ngram::Token> output_;
};

}
