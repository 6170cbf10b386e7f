#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "decant/search/model.hpp"
#include "ngram.hpp"

namespace ngram {

/// The n-gram model as a `decant::CachedModel`. Its cache is the tokens that each sequence was fed.
class Decoder {
 public:
  explicit Decoder(Model model) : model_(std::move(model)) {}

  [[nodiscard]] std::size_t vocab_size() const { return model_.vocab_size(); }

  decant::Logits forward(decant::Span<const decant::Feed> feeds, int positions) {
    const std::size_t rows = feeds.size() * static_cast<std::size_t>(positions);
    logits_.resize(rows * vocab_size());
    float* row = logits_.data();
    for (const decant::Feed& feed : feeds) {
      std::vector<Token>& tokens = cache_[static_cast<std::size_t>(feed.sequence)];
      tokens.insert(tokens.end(), feed.tokens.begin(), feed.tokens.end());
      for (auto later = static_cast<std::size_t>(positions); later-- > 0; row += vocab_size()) {
        model_.logits(std::span(tokens).first(tokens.size() - later), {row, vocab_size()});
      }
    }
    return {logits_, rows, vocab_size()};
  }

  void reset(std::int32_t sequences) { cache_.assign(static_cast<std::size_t>(sequences), {}); }

  bool truncate(std::int32_t sequence, std::size_t length) {
    cache_[static_cast<std::size_t>(sequence)].resize(length);
    return true;
  }

  void reorder(decant::Span<const std::int32_t> parents) {
    const std::vector<std::vector<Token>> before = cache_;
    for (std::size_t i = 0; i < parents.size(); ++i) cache_[i] = before[static_cast<std::size_t>(parents[i])];
  }

 private:
  Model model_;
  std::vector<std::vector<Token>> cache_;
  std::vector<float> logits_;
};

static_assert(decant::CachedModel<Decoder>);

}
