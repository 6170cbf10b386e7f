#pragma once

#include <llama.h>

#include <cstddef>
#include <cstdint>

#include "decant/adapters/llama/model.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Like `LlamaModel`, for a model whose prompt goes to an encoder, as T5's does. All sources of a call together must
/// fit the context's `n_ubatch`, and several sequences need `kv_unified`. llama.cpp reports no attention, so there is
/// no coverage.
class LlamaEncoderDecoder : private LlamaModel {
 public:
  /// `params` are those that made the context.
  LlamaEncoderDecoder(llama_context* context, const llama_context_params& params)
      : LlamaModel(context, &params, true) {}

  explicit LlamaEncoderDecoder(llama_context* context) : LlamaModel(context, nullptr, true) {}

  using LlamaModel::reorder;
  using LlamaModel::truncate;
  using LlamaModel::vocab_size;

  Token decoder_start() const {
    Token start = llama_model_decoder_start_token(llama_get_model(context_));
    if (start == LLAMA_TOKEN_NULL) start = llama_vocab_bos(vocab());
    if (start == LLAMA_TOKEN_NULL) detail::raise(ErrorCode::model, "the model names no token to start its decoder");
    return start;
  }

  void reset(std::int32_t sequences) {
    LlamaModel::reset(sequences);
    sources_ = 0;
  }

  /// It follows `reset`. Each source ends with the EOS, if the model's tokenizer adds one.
  void encode(SpanArgument<Span<const Token>> sources, std::int32_t copies) {
    check(sources, copies);
    batch_.clear();
    for (std::size_t s = 0; s < sources.size(); ++s) {
      // A sequence attends only to the encoder's tokens that bear its id, whatever cache it is given later.
      const Span<llama_seq_id> readers(&sequences_[static_cast<std::int32_t>(s) * copies], copies);
      for (std::size_t i = 0; i < sources[s].size(); ++i) batch_.add(sources[s][i], i, readers, true);
    }
    detail::llama::check_result(context_, "llama_encode",
                                detail::llama::encode(context_, batch_.part(0, batch_.size())));
    sequences_.confine(static_cast<std::size_t>(copies));
    sources_ = static_cast<std::int32_t>(sources.size());
    copies_ = copies;
  }

  /// It follows `encode`.
  Logits forward(SpanArgument<Feed> feeds, int positions) {
    // llama.cpp would abort, or attend to the sources of an earlier call.
    for (const Feed& feed : feeds) {
      detail::Checks()
          .that(feed.sequence / copies_ < sources_, ErrorCode::invalid_state, "sequence ", feed.sequence,
                " has no source; call encode after reset")
          .that(feed.sequence / copies_ == feed.source, ErrorCode::invalid_option, "sequence ", feed.sequence,
                " attends to source ", feed.sequence / copies_, ", not ", feed.source)
          .raise();
    }
    return LlamaModel::forward(feeds, positions);
  }

 private:
  const llama_vocab* vocab() const { return llama_model_get_vocab(llama_get_model(context_)); }

  void check(Span<const Span<const Token>> sources, std::int32_t copies) const {
    std::size_t total = 0;
    for (const Span<const Token> source : sources) total += source.size();
    detail::TokenChecks checks(vocab_);
    checks.that(sources_ == 0, ErrorCode::invalid_state, "the model already has its sources; call reset before encode")
        .within("the sequences of all sources", Count(sources.size()) * copies, 1, Count(sequences_.size()))
        .that(total <= llama_n_ubatch(context_), ErrorCode::invalid_option, "the sources have ", total,
              " tokens; the context's n_ubatch is ", llama_n_ubatch(context_));
    const Token eos = llama_vocab_get_add_eos(vocab()) ? llama_vocab_eos(vocab()) : LLAMA_TOKEN_NULL;
    for (const Span<const Token> source : sources) {
      checks.tokens("a source", source).that(!source.empty(), ErrorCode::invalid_option, "a source is empty").raise();
      checks.that(eos == LLAMA_TOKEN_NULL || source[source.size() - 1] == eos, ErrorCode::invalid_option,
                  "a source does not end with the EOS, ", eos, "; tokenize it with add_special");
    }
    checks.raise();
  }

  std::int32_t sources_ = 0;  // Encoded since the last reset.
  std::int32_t copies_ = 1;
};

}}
