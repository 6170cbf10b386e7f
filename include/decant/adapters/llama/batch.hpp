#pragma once

#include <llama.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/core/span.hpp"
#include "decant/core/token.hpp"

namespace decant::inline DECANT_ABI::detail::llama {

/// The arrays behind a `llama_batch`, which grow as needed.
class TokenBatch {
 public:
  std::size_t size() const { return tokens_.size(); }

  void clear() {
    tokens_.clear();
    positions_.clear();
    counts_.clear();
    sequences_.clear();
    outputs_.clear();
  }

  /// `sequences` must last as long as the batch.
  void add(Token token, std::size_t position, Span<llama_seq_id> sequences, bool output) {
    tokens_.push_back(token);
    positions_.push_back(static_cast<llama_pos>(position));
    counts_.push_back(static_cast<std::int32_t>(sequences.size()));
    sequences_.push_back(sequences.data());
    outputs_.push_back(output ? 1 : 0);
  }

  bool is_output(std::size_t index) const { return outputs_[index] != 0; }

  llama_batch part(std::size_t first, std::size_t count) {
    llama_batch batch{};
    batch.n_tokens = static_cast<std::int32_t>(count);
    batch.token = &tokens_[first];
    batch.pos = &positions_[first];
    batch.n_seq_id = &counts_[first];
    batch.seq_id = &sequences_[first];
    batch.logits = &outputs_[first];
    return batch;
  }

 private:
  std::vector<llama_token> tokens_;
  std::vector<llama_pos> positions_;
  std::vector<std::int32_t> counts_;
  std::vector<llama_seq_id*> sequences_;
  std::vector<std::int8_t> outputs_;
};

}
