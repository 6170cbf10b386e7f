// The options and the results of `generate`.
#pragma once

#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

#include "decant/core/token_copy.hpp"
#include "decant/engine/constraint.hpp"
#include "decant/engine/outputs.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

template <class Callback, class Argument>
concept ReturnsNothing = std::is_void_v<std::invoke_result_t<Callback&, Argument>>;

}

struct Completion {
  std::vector<Token> tokens{};  ///< The output, with the token that ended it.
  StopReason stop = StopReason::none;
  Status status = Status::ok;

  // One entry for each new token, if the request asks for log-probabilities. A beam search always gives `logprobs`,
  // after the edits unless raw ones are asked for, and neither of the others.
  std::vector<float> logprobs{};
  std::vector<std::int32_t> ranks{};
  std::vector<std::vector<TokenLogprob>> top{};

  double logprob = 0;  ///< The sum of `logprobs`.
  double score = 0;    ///< What a beam search ranks by.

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

/// A token that is final.
struct Streamed {
  std::int32_t prompt = 0;
  std::int32_t completion = 0;
  Token token = 0;
};

/// A function of a `Streamed` that returns whether to go on. One that returns nothing always goes on.
class TokenCallback : public std::function<bool(const Streamed&)> {
 public:
  using function::function;
  TokenCallback(function callback) : function(std::move(callback)) {}

  template <detail::ReturnsNothing<const Streamed&> Callback>
  TokenCallback(Callback callback) {
    if (std::function<void(const Streamed&)> held(std::move(callback)); held) {
      function::operator=([held = std::move(held)](const Streamed& next) {
        held(next);
        return true;
      });
    }
  }
};

struct GenerateOptions {
  /// Completion c of prompt i uses the request's `stream + i * completions + c`. A beam search has `results` instead.
  Count completions = 1;

  /// It may return false to end the whole call. A beam search streams the tokens of its best result as they settle.
  TokenCallback on_token{};

  AnyConstraint constraint{};  ///< Each completion or beam gets a copy.
  bool use_cache = true;       ///< If false, every pass feeds whole sequences.

  // For encoder-decoder models.
  std::vector<Token> decoder_prefix{};  ///< Tokens that follow the decoder's start token before the output begins.
  bool include_decoder_start = false;   ///< Each completion's tokens begin with the start token and the prefix.
};

}}
