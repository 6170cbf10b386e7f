// The options and the results of `generate`.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "decant/core/token_copy.hpp"
#include "decant/engine/constraint.hpp"
#include "decant/engine/outputs.hpp"
#include "decant/engine/text_stream.hpp"
#include "decant/search/callbacks.hpp"

namespace decant { inline namespace DECANT_ABI {

struct Completion {
  std::vector<Token> tokens{};  ///< The output, with the token that ended it.
  StopReason stop = StopReason::none;
  Status status = Status::ok;

  // One entry for each new token, if the request asks for log-probabilities. A beam search always gives `logprobs`,
  // after the edits unless raw ones are asked for, and never `ranks` or `top`.
  std::vector<float> logprobs{};
  std::vector<std::int32_t> ranks{};
  std::vector<std::vector<TokenLogprob>> top{};

  double logprob = 0;  ///< The sum of `logprobs`.
  double score = 0;    ///< What a beam search ranks by.

  std::string text{};            ///< Given `GenerateOptions::spell`: that of the output, up to any stop string.
  std::optional<TextCut> cut{};  ///< Where a stop string begins, if one ended it.

  // One entry for each new token, if the request's `Logprobs` ask for them.
  std::vector<float> processed_logprobs{};  ///< For the kind `both`, whose other figures are raw.
  std::vector<float> entropies{};
  std::vector<std::vector<TokenLogprob>> named{};
  std::vector<std::vector<Token>> kept{};  ///< In order of id.

  bool operator==(const Completion&) const = default;
};

/// What became of one prompt.
struct Generation {
  /// By stream, or for a beam search the best first. A search that fails, or finds nothing, has none.
  std::vector<Completion> completions{};
  Status status = Status::ok;  ///< The first failure among them, or that of the search.

  /// Those of the first completion.
  TokenCopy tokens() const { return completions.empty() ? std::vector<Token>() : completions[0].tokens; }

  bool operator==(const Generation&) const = default;
};

struct GenerateOptions {
  /// Completion c of prompt i uses the request's `stream + i * completions + c`. A beam search has `results` instead.
  Count completions = 1;

  /// A beam search streams the tokens of its best result as they settle.
  TokenCallback on_token{};

  AnyConstraint constraint{};  ///< Each completion or beam gets a copy.
  bool use_cache = true;       ///< If false, every pass feeds whole sequences.

  // For encoder-decoder models.
  std::vector<Token> decoder_prefix{};  ///< Tokens that follow the decoder's start token before the output begins.
  bool include_decoder_start = false;   ///< Each completion's tokens begin with the start token and the prefix.

  Speller spell{};  ///< Stop strings, `on_text` and `Completion::text` need it.
  TextCallback on_text{};

  /// Asked before each pass of a model. If it returns true, the call ends with what it has.
  std::function<bool()> should_cancel{};

  /// A `no_token` in `decoder_prefix` is left to the model, which takes its best of these, or of all if there are none.
  std::vector<Token> prefix_choices{};
};

}}
