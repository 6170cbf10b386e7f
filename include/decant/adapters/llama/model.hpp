#pragma once

#include <llama.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "decant/adapters/llama/batch.hpp"
#include "decant/adapters/llama/limits.hpp"
#include "decant/adapters/llama/logits.hpp"
#include "decant/adapters/llama/sequences.hpp"
#include "decant/engine/validate.hpp"
#include "decant/search/model.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A decoder-only model in a llama.cpp context, for `generate` and `speculate` on a `Host`.
///
/// The context must outlive it, and needs an `n_seq_max` of one for each completion or beam, and no backend sampler.
/// Each call of `generate` clears the context's memory, unless the model is in a `PrefixCache`.
class LlamaModel {
 public:
  /// `params` are those that made the context.
  LlamaModel(llama_context* context, const llama_context_params& params) : LlamaModel(context, &params, false) {}

  /// Where llama.cpp has `n_outputs_max`, this one must assume the least, which makes speculation slower.
  explicit LlamaModel(llama_context* context) : LlamaModel(context, nullptr, false) {}

  std::int32_t vocab_size() const { return vocab_; }

  /// Throws `Error` if the context is full, or llama.cpp fails.
  Logits forward(SpanArgument<Feed> feeds, int positions) {
    for (const Feed& feed : feeds) check(feed, positions);
    fill_batch(feeds, static_cast<std::size_t>(positions));

    const auto vocab = static_cast<std::size_t>(vocab_);
    std::size_t done = 0;  // Outputs.
    for (std::size_t first = 0, count = 0; first < batch_.size(); first += count) {
      count = batch_.longest_part(first, limits_.tokens, limits_.outputs);
      decode(first, count);
      if (rows_.size() == targets_.size() && rows_are_in_place()) return {rows_[0], rows_.size(), vocab_};
      for (const float* const row : rows_) {
        copied_.resize(targets_.size() * vocab);
        std::copy_n(row, vocab, &copied_[targets_[done++] * vocab]);
      }
    }
    return {copied_.data(), targets_.size(), vocab_};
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

  /// False for a model that cannot go back, such as a recurrent one. Throws `Error` if a sliding window has dropped
  /// tokens that the shorter sequence attends to.
  bool truncate(std::int32_t sequence, std::size_t length) {
    const llama_seq_id id = sequences_[sequence];
    if (length >= length_of(id)) return true;
    const llama_model* const model = llama_get_model(context_);
    const auto end = static_cast<llama_pos>(length);
    const std::int32_t window = detail::llama::Limits::has_state(model) ? 0 : llama_model_n_swa(model);
    if (window > 0 && end > 0 && llama_memory_seq_pos_min(memory_, id) > std::max(end - window + 1, 0)) {
      detail::raise(ErrorCode::model, "sequence ", sequence, " cannot go back to ", length,
                    " tokens: its sliding window has moved on. Set the context's swa_full");
    }
    return llama_memory_seq_rm(memory_, id, end, -1);
  }

  void reorder(SpanArgument<std::int32_t> parents) {
    sequences_.reorder(parents, [&](llama_seq_id from, llama_seq_id to) {
      llama_memory_seq_rm(memory_, to, -1, -1);  // llama.h promises that removing a whole sequence never fails.
      llama_memory_seq_cp(memory_, from, to, -1, -1);
    });
  }

 private:
  friend class LlamaEncoderDecoder;

  LlamaModel(llama_context* context, const llama_context_params* params, bool has_encoder)
      : context_(context),
        vocab_(detail::llama::vocab_size_of(context)),
        memory_(llama_get_memory(context)),
        limits_(context, params) {
    const llama_model* const model = llama_get_model(context);
    detail::Checks()
        .that(llama_model_has_decoder(model) && memory_ != nullptr, ErrorCode::unsupported, "the model has no decoder")
        .that(llama_model_has_encoder(model) == has_encoder, ErrorCode::unsupported,
              has_encoder ? "the model has no encoder; use LlamaModel"
                          : "the model has an encoder; use LlamaEncoderDecoder")
        .that(!detail::llama::attends_ahead(context, params), ErrorCode::unsupported,
              "the context's attention_type is not causal")
        .raise();
  }

  std::size_t length_of(llama_seq_id id) const {
    return static_cast<std::size_t>(std::int64_t{llama_memory_seq_pos_max(memory_, id)} + 1);
  }

  void check(const Feed& feed, int positions) {
    const std::size_t held = length_of(sequences_[feed.sequence]);
    const std::size_t length = held + feed.tokens.size();
    detail::TokenChecks(vocab_)
        .tokens("a feed", feed.tokens, limits::history)
        .within("positions", positions, 1, Count(feed.tokens.size()))
        // llama.cpp would let an empty sequence start anywhere.
        .that(feed.start == held, ErrorCode::invalid_state, "sequence ", feed.sequence, " is fed from position ",
              feed.start, ", but the context holds ", held, " of its tokens; each model needs a context of its own")
        .that(length <= limits_.length, ErrorCode::model, "a sequence has ", length, " tokens; ",
              limits_.length_setting, " holds ", limits_.length)
        .raise();
  }

  void fill_batch(Span<const Feed> feeds, std::size_t positions) {
    order_.resize(feeds.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (limits_.needs_rising_ids) {
      std::sort(order_.begin(), order_.end(), [&](std::size_t a, std::size_t b) {
        return sequences_[feeds[a].sequence] < sequences_[feeds[b].sequence];
      });
    }
    batch_.clear();
    targets_.clear();
    for (const std::size_t f : order_) {
      const Feed& feed = feeds[f];
      for (std::size_t i = 0; i < feed.tokens.size(); ++i) {
        batch_.add(feed.tokens[i], feed.start + i, {&sequences_[feed.sequence], 1},
                   feed.tokens.size() - i <= positions);
      }
      for (std::size_t i = 0; i < positions; ++i) targets_.push_back(f * positions + i);
    }
  }

  /// Runs a part of the batch, and finds its rows of logits.
  void decode(std::size_t first, std::size_t count) {
    detail::llama::check_result(context_, "llama_decode", detail::llama::decode(context_, batch_.part(first, count)));
    rows_.clear();
    for (std::size_t i = 0; i < count; ++i) {
      if (!batch_.is_output(first + i)) continue;
      const detail::llama::Output output = detail::llama::output_of(context_, static_cast<std::int32_t>(i));
      // Such a sampler is tied to one of llama.cpp's ids, and those pass from beam to beam.
      if (output.from_backend_sampler) {
        detail::raise(ErrorCode::unsupported, "the context has a backend sampler, which hides the model's logits");
      }
      rows_.push_back(output.logits.data());
    }
  }

  /// Whether the rows lie one after another in the order of the feeds. llama.cpp does not promise that they touch.
  bool rows_are_in_place() const {
    const auto apart = [&](const float* row, const float* next) { return next != row + vocab_; };
    return std::is_sorted(order_.begin(), order_.end()) &&
           std::adjacent_find(rows_.begin(), rows_.end(), apart) == rows_.end();
  }

  llama_context* context_;
  std::int32_t vocab_;
  llama_memory_t memory_;
  detail::llama::Limits limits_;
  detail::llama::Sequences sequences_;

  detail::llama::TokenBatch batch_;
  std::vector<std::size_t> order_;    // The feeds, as the batch holds them.
  std::vector<std::size_t> targets_;  // For each output of the batch, its row in the result.
  std::vector<const float*> rows_;    // Of the last part.
  std::vector<float> copied_;
};

}}
