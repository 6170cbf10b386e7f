// What differs between the releases of llama.cpp. Its header has no version number, so templates look for each name.
#pragma once

#include <llama.h>

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "decant/core/span.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::llama {

// Newer releases deprecate these two calls in favour of `llama_process`, which older ones lack.
#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4996)
#else
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif
inline std::int32_t decode(llama_context* context, const llama_batch& batch) { return llama_decode(context, batch); }
inline std::int32_t encode(llama_context* context, const llama_batch& batch) { return llama_encode(context, batch); }
#ifdef _MSC_VER
#pragma warning(pop)
#else
#pragma GCC diagnostic pop
#endif

/// The most outputs that a batch may have, where llama.cpp aborts on more. `params`, which made the context, may be
/// null. No call reads `n_outputs_max` back, so then all that is known is that it is at least `n_seq_max`.
template <std::same_as<llama_context_params> Params>
std::size_t most_outputs(const llama_context* context, const Params* params) {
  if constexpr (requires { params->n_outputs_max; }) {
    if (!llama_model_has_encoder(llama_get_model(context))) {
      if (params == nullptr) return llama_n_seq_max(context);
      if (params->n_outputs_max != 0) return params->n_outputs_max;
    }
  }
  return llama_n_batch(context);
}

/// Whether tokens are known to attend to later ones. `params` may be null.
template <std::same_as<llama_context> Context>
bool attends_ahead(const Context* context, const llama_context_params* params) {
  if constexpr (requires { llama_get_causal_attn(context); }) {
    return !llama_get_causal_attn(context);
  } else {
    return params != nullptr && params->attention_type == LLAMA_ATTENTION_TYPE_NON_CAUSAL;
  }
}

/// The tokens that the GGUF file lists as suppressed. Older releases do not read that list.
template <std::same_as<llama_vocab> Vocab>
Span<const Token> suppressed_tokens(const Vocab* vocab) {
  if constexpr (requires { llama_vocab_get_suppress_tokens(vocab, nullptr); }) {
    std::int32_t count = 0;
    const Token* const tokens = llama_vocab_get_suppress_tokens(vocab, &count);
    return {tokens, count};
  } else {
    return {};
  }
}

}}}
