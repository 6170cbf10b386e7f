#pragma once

#include <llama.h>

#include <cstdint>
#include <type_traits>

#include "decant/core/checks.hpp"
#include "decant/core/span.hpp"
#include "decant/core/token.hpp"

namespace decant::inline DECANT_ABI {

static_assert(std::is_same_v<llama_token, Token>);

namespace detail::llama {

inline std::int32_t vocab_size_of(const llama_context* context) {
  if (context == nullptr) raise(ErrorCode::invalid_option, "the llama_context is null");
  return llama_vocab_n_tokens(llama_model_get_vocab(llama_get_model(context)));
}

}

/// The logits that follow token `index` of the last batch, or its last output for -1, as a row for `sample` or
/// `Batch::step`. Nothing is copied, and the view lasts until the next `llama_decode`.
inline Span<const float> logits_of(llama_context* context, std::int32_t index = -1) {
  const std::int32_t vocab = detail::llama::vocab_size_of(context);
  const float* const logits = llama_get_logits_ith(context, index);
  if (logits == nullptr) detail::raise(ErrorCode::invalid_state, "the last batch has no logits at index ", index);
  return {logits, vocab};
}

}
