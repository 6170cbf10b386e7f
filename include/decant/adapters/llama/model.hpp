#pragma once

#include <llama.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/adapters/llama/batch.hpp"
#include "decant/adapters/llama/logits.hpp"
#include "decant/adapters/llama/sequences.hpp"
#include "decant/search/model.hpp"

namespace decant::inline DECANT_ABI {

/// A decoder-only model in a llama.cpp context, for `generate` and `speculate` on a `Host`.
///
/// The context must outlive it, and needs an `n_seq_max` of one for each completion or beam. Each call of `generate`
/// clears the context's memory.
class LlamaModel {
 public:
  explicit LlamaModel(llama_context* context) : LlamaModel(context, false) {}

  std::int32_t vocab_size() const { return vocab_; }

  /// Throws `Error` if the context is full, or llama.cpp fails.
  Logits forward(Span<const Feed> feeds, int positions) {
    batch_.clear();
    for (const Feed& feed : feeds) {
      const std::size_t size = feed.tokens.size();
      detail::Checks()
          .within("positions", positions, 1, Count(size))
          .that(feed.start + size <= longest_, ErrorCode::model, "a sequence has ", feed.start + size,
                " tokens; the context or its model holds ", longest_)
          .raise();
      for (std::size_t i = 0; i < size; ++i) {
        batch_.add(feed.tokens[i], feed.start + i, {&sequences_[feed.sequence], 1},
                   size - i <= static_cast<std::size_t>(positions));
      }
    }

    const std::size_t most = llama_n_batch(context_);
    copied_.clear();
    for (std::size_t first = 0; first < batch_.size(); first += most) {
      decode(first, detail::lesser(most, batch_.size() - first));
      if (batch_.size() <= most && rows_are_adjacent()) return {rows_[0], rows_.size(), vocab_};
      for (const float* const row : rows_) copied_.insert(copied_.end(), row, row + vocab_);
    }
    return {copied_, Count(feeds.size()) * positions, vocab_};
  }

  void reset(std::int32_t sequences) {
    const std::uint32_t most = llama_n_seq_max(context_);
    detail::Checks()
        .that(sequences >= 1 && Count(sequences) <= most, ErrorCode::invalid_option, "the call needs ", sequences,
              " sequences; the context's n_seq_max is ", most)
        .raise();
    llama_memory_clear(memory_, false);
    sequences_.reset(static_cast<std::size_t>(sequences));
  }

  /// False for a model that cannot go back, such as a recurrent one.
  bool truncate(std::int32_t sequence, std::size_t length) {
    return llama_memory_seq_rm(memory_, sequences_[sequence], static_cast<llama_pos>(length), -1);
  }

  void reorder(Span<const std::int32_t> parents) {
    sequences_.reorder(parents, [&](llama_seq_id from, llama_seq_id to) {
      llama_memory_seq_rm(memory_, to, -1, -1);
      llama_memory_seq_cp(memory_, from, to, -1, -1);
    });
  }

 private:
  friend class LlamaEncoderDecoder;

  LlamaModel(llama_context* context, bool has_encoder)
      : context_(context),
        vocab_(detail::llama::vocab_size_of(context)),
        memory_(llama_get_memory(context)),
        longest_(llama_n_ctx_seq(context)) {
    const llama_model* const model = llama_get_model(context);
    detail::Checks()
        .that(llama_model_has_decoder(model) && memory_ != nullptr, ErrorCode::unsupported, "the model has no decoder")
        .that(llama_model_has_encoder(model) == has_encoder, ErrorCode::unsupported,
              has_encoder ? "the model has no encoder; use LlamaModel"
                          : "the model has an encoder; use LlamaEncoderDecoder")
        .raise();
    // llama.cpp aborts on a position past a table of learned ones, such as GPT-2's.
    if (!has_encoder && llama_model_rope_type(model) == LLAMA_ROPE_TYPE_NONE) {
      longest_ = detail::lesser(longest_, static_cast<std::size_t>(llama_model_n_ctx_train(model)));
    }
  }

  /// Runs a part of the batch, and finds its rows of logits.
  void decode(std::size_t first, std::size_t count) {
    const std::int32_t result = llama_decode(context_, batch_.part(first, count));
    if (result == 1) detail::raise(ErrorCode::model, "the context is full: its n_ctx is ", llama_n_ctx(context_));
    if (result != 0) detail::raise(ErrorCode::model, "llama_decode returned ", result);
    rows_.clear();
    for (std::size_t i = 0; i < count; ++i) {
      if (batch_.is_output(first + i)) rows_.push_back(logits_of(context_, static_cast<std::int32_t>(i)).data());
    }
  }

  /// They are today, but only `llama_get_logits_ith` is promised to stay.
  bool rows_are_adjacent() const {
    const auto apart = [&](const float* row, const float* next) { return next != row + vocab_; };
    return std::adjacent_find(rows_.begin(), rows_.end(), apart) == rows_.end();
  }

  llama_context* context_;
  std::int32_t vocab_;
  llama_memory_t memory_;
  std::size_t longest_;
  detail::llama::Sequences sequences_;
  detail::llama::TokenBatch batch_;
  std::vector<const float*> rows_;
  std::vector<float> copied_;
};

}
