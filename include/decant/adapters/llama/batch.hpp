#pragma once

#include <llama.h>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "decant/core/checks.hpp"
#include "decant/core/span.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::llama {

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

  /// How many tokens from `first` on make a part with at most so many tokens and outputs.
  std::size_t longest_part(std::size_t first, std::size_t most_tokens, std::size_t most_outputs) const {
    std::size_t count = 0;
    for (std::size_t outputs = 0; count < most_tokens && first + count < size(); ++count) {
      if (is_output(first + count) && ++outputs > most_outputs) break;
    }
    return count;
  }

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

/// Throws unless `result`, which `llama_decode` or `llama_encode` returned, is 0.
inline void check_result(const llama_context* context, std::string_view call, std::int32_t result) {
  if (result == 1) {
    // llama.cpp reuses a cell that has left the window only if it belongs to a single sequence.
    const bool may_be_window = llama_model_n_swa(llama_get_model(context)) > 0 && llama_n_seq_max(context) > 1;
    raise(ErrorCode::model, "the context is full: its n_ctx is ", llama_n_ctx(context),
          may_be_window ? ". This model has a sliding window, whose cache fills early with kv_unified unless swa_full "
                          "is set"
                        : "");
  }
  if (result == 2) raise(ErrorCode::model, call, " was stopped by the context's abort_callback");
  if (result != 0) raise(ErrorCode::model, call, " returned ", result, "; llama.cpp's log gives the cause");
}

}}}
