#pragma once

#include <llama.h>

#include "decant/adapters/llama/releases.hpp"
#include "decant/core/checks.hpp"
#include "decant/engine/request.hpp"

namespace decant { inline namespace DECANT_ABI {

/// The request, with the tokens that the model's GGUF file lists as suppressed added to `edits.suppress`. llama.cpp's
/// own programs never draw those. A llama.cpp that is too old to read the list leaves the request as it is.
[[nodiscard]] inline Request with_suppressed_tokens(Request request, const llama_vocab* vocab) {
  if (vocab == nullptr) detail::raise(ErrorCode::invalid_option, "the llama_vocab is null");
  const Span<const Token> listed = detail::llama::suppressed_tokens(vocab);
  request.edits.suppress.insert(request.edits.suppress.end(), listed.begin(), listed.end());
  return request;
}

}}
