#pragma once

#include <llama.h>

#include <cstdint>
#include <type_traits>

#include "decant/core/checks.hpp"
#include "decant/core/span.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI {

static_assert(std::is_same_v<llama_token, Token>);

namespace detail::llama {

inline std::int32_t vocab_size_of(const llama_context* context) {
  if (context == nullptr) raise(ErrorCode::invalid_option, "the llama_context is null");
  return llama_vocab_n_tokens(llama_model_get_vocab(llama_get_model(context)));
}

/// What a context holds for one output. A backend sampler, which runs inside `llama_decode`, replaces the model's row.
struct Output {
  Span<const float> logits;
  Span<const Token> tokens;  ///< Whose logits they are. Empty if they are the whole vocabulary's, in order.
  bool from_backend_sampler;
};

inline Output output_of(llama_context* context, std::int32_t index) {
  const std::int32_t vocab = vocab_size_of(context);
  const float* const logits = llama_get_logits_ith(context, index);
  if (logits == nullptr) raise(ErrorCode::invalid_state, "the last batch has no logits at index ", index);
  // Such a sampler may have overwritten the logits that it drew from.
  if (llama_get_sampled_token_ith(context, index) != LLAMA_TOKEN_NULL) {
    raise(ErrorCode::unsupported, "the context's backend sampler has already selected the token at index ", index);
  }
  if (llama_get_sampled_logits_ith(context, index) == nullptr) return {{logits, vocab}, {}, false};

  const std::uint32_t count = llama_get_sampled_logits_count_ith(context, index);
  const std::uint32_t listed = llama_get_sampled_candidates_count_ith(context, index);
  Checks().size("the backend sampler's row", count, listed == 0 ? static_cast<std::size_t>(vocab) : listed).raise();
  return {{logits, count}, {llama_get_sampled_candidates_ith(context, index), listed}, true};
}

}

/// The logits that follow token `index` of the last batch, or its last output for -1, as a row for `sample` or
/// `Batch::step`. Nothing is copied, and the view lasts until the next `llama_decode`. Throws `Error` if a backend
/// sampler has cut or reordered the row, or selected from it.
inline Span<const float> logits_of(llama_context* context, std::int32_t index = -1) {
  const detail::llama::Output output = detail::llama::output_of(context, index);
  if (!output.tokens.empty()) {
    detail::raise(ErrorCode::unsupported, "the context's backend sampler has turned the row into a list of ",
                  output.tokens.size(), " candidates; remove it, or use LlamaSampler::sample");
  }
  return output.logits;
}

}}
