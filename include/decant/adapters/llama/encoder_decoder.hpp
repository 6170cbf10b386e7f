#pragma once

#include <llama.h>

#include <cstddef>
#include <cstdint>

#include "decant/adapters/llama/model.hpp"

namespace decant::inline DECANT_ABI {

/// Like `LlamaModel`, for a model whose prompt goes to an encoder, as T5's does. All sources of a call together must
/// fit the context's `n_ubatch`, and several sequences need `kv_unified`. llama.cpp reports no attention, so there is
/// no coverage.
class LlamaEncoderDecoder : private LlamaModel {
 public:
  explicit LlamaEncoderDecoder(llama_context* context) : LlamaModel(context, true) {}

  using LlamaModel::forward;
  using LlamaModel::reorder;
  using LlamaModel::reset;
  using LlamaModel::truncate;
  using LlamaModel::vocab_size;

  Token decoder_start() const {
    const llama_model* const model = llama_get_model(context_);
    const Token start = llama_model_decoder_start_token(model);
    return start == LLAMA_TOKEN_NULL ? llama_vocab_bos(llama_model_get_vocab(model)) : start;
  }

  /// It follows `reset`.
  void encode(Span<const Span<const Token>> sources, std::int32_t copies) {
    detail::Checks()
        .within("the sequences of all sources", Count(sources.size()) * copies, 1, Count(sequences_.size()))
        .raise();
    batch_.clear();
    for (std::size_t s = 0; s < sources.size(); ++s) {
      // A sequence attends only to the encoder's tokens that bear its id, whatever cache it is given later.
      const Span<llama_seq_id> readers(&sequences_[static_cast<std::int32_t>(s) * copies], copies);
      for (std::size_t i = 0; i < sources[s].size(); ++i) batch_.add(sources[s][i], i, readers, true);
    }

    // llama.cpp would abort.
    if (batch_.size() == 0 || batch_.size() > llama_n_ubatch(context_)) {
      detail::raise(ErrorCode::invalid_option, "the sources have ", batch_.size(),
                    " tokens; the context's n_ubatch is ", llama_n_ubatch(context_));
    }
    const std::int32_t result = llama_encode(context_, batch_.part(0, batch_.size()));
    if (result != 0) detail::raise(ErrorCode::model, "llama_encode returned ", result);
    sequences_.confine(static_cast<std::size_t>(copies));
  }
};

}
