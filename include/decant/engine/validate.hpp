#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "decant/engine/request.hpp"
#include "decant/policy/decoding_checks.hpp"
#include "decant/policy/edits/bans.hpp"
#include "decant/policy/edits/dry.hpp"
#include "decant/policy/edits/length.hpp"
#include "decant/policy/edits/penalties.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// Checks lists of tokens against a vocabulary.
class TokenChecks : public Checks {
 public:
  explicit TokenChecks(Count vocab) : vocab_(vocab) { within("vocab", vocab, 1, limits::vocab); }

  TokenChecks& token(std::string_view name, Token id) {
    const std::int64_t last = greater<std::int64_t>(vocab_, 1) - 1;
    that(0 <= id && id <= last, ErrorCode::invalid_option, name, " holds the token ", id, "; ids must lie in [0, ",
         last, "]");
    return *this;
  }

  TokenChecks& count(std::string_view name, std::size_t size, std::int64_t limit = limits::list) {
    that(Count(size) <= limit, ErrorCode::invalid_option, name, " holds ", size, " tokens; the limit is ", limit);
    return *this;
  }

  TokenChecks& tokens(std::string_view name, Span<const Token> ids, std::int64_t limit = limits::list) {
    count(name, ids.size(), limit);
    for (std::size_t i = 0; i < ids.size() && passed(); ++i) token(name, ids[i]);
    return *this;
  }

  /// `total` counts the tokens of the list's phrases so far.
  void phrase(std::string_view name, Span<const Token> ids, std::size_t& total) {
    that(!ids.empty(), ErrorCode::invalid_option, name, " holds an empty phrase");
    count(name, total += ids.size()).tokens(name, ids);
  }

  TokenChecks& phrases(std::string_view name, const std::vector<std::vector<Token>>& list) {
    std::size_t total = 0;
    for (std::size_t i = 0; i < list.size() && passed(); ++i) phrase(name, list[i], total);
    return *this;
  }

  void bias(std::string_view name, float value) {
    that(is_finite(value) || is_banned(value), ErrorCode::invalid_option, name, " holds the bias ", value,
         "; it must be finite or -inf");
  }

 private:
  std::int64_t vocab_;
};

inline void check_edits(TokenChecks& checks, const Edits& edits) {
  checks.count("token_biases", edits.token_biases.size());
  for (const Bias& entry : edits.token_biases)
    checks.token("token_biases", entry.token).bias("token_biases", entry.bias);
  std::size_t total = 0;
  for (const PhraseBias& entry : edits.sequence_biases) {
    checks.phrase("sequence_biases", entry.phrase, total);
    checks.bias("sequence_biases", entry.bias);
  }
  checks.tokens("dry_breakers", edits.dry_breakers, limits::breakers)
      .phrases("bad_words", edits.bad_words)
      .tokens("suppress", edits.suppress)
      .tokens("suppress_first", edits.suppress_first)
      .tokens("allowed_tokens", edits.allowed_tokens)
      .phrases("allowed_sequences", edits.allowed_sequences)
      .tokens("forced_first", edits.forced_first)
      .tokens("forced_last", edits.forced_last)
      .also(RepetitionPenalty{edits.repetition_penalty, edits.repetition_window}.validate())
      .also(FrequencyPenalty{edits.frequency_penalty, edits.presence_penalty}.validate())
      .also(Dry{edits.dry_multiplier, edits.dry_base, edits.dry_allowed_length, edits.dry_window}.validate())
      .also(EosLengthPenalty{{}, edits.eos_penalty_start, edits.eos_penalty_factor}.validate())
      .also(NoRepeatNgram{edits.no_repeat_ngram}.validate())
      .also(MinNewTokens{{}, edits.min_new_tokens}.validate());
}

inline std::optional<Error> validate_logprobs(const Logprobs& logprobs) {
  return Checks()
      .within("logprobs: kind", static_cast<int>(logprobs.kind), 0, static_cast<int>(LogprobKind::processed))
      .within("logprobs: top", logprobs.top, 0, limits::top_logprobs)
      .that(logprobs.top == 0 || logprobs.kind != LogprobKind::none, ErrorCode::invalid_option, "logprobs: top is ",
            logprobs.top, ", so kind must be raw or processed")
      .error();
}

}

/// The Error that using this request with so many tokens would throw, if any.
template <std::same_as<Request> R>
[[nodiscard]] std::optional<Error> validate(const R& request, Count vocab = limits::vocab) {
  detail::TokenChecks checks(vocab);
  checks.also(validate(request.decoding)).also(detail::validate_logprobs(request.logprobs));
  detail::check_edits(checks, request.edits);
  const Stop& stop = request.stop;
  checks.tokens("eos", stop.eos, limits::eos)
      .phrases("stop sequences", stop.sequences)
      .within("the number of stop sequences", Count(stop.sequences.size()), 0, limits::stop_sequences)
      .within("max_new_tokens", stop.max_new_tokens, 1, limits::history)
      .that(request.edits.allowed_sequences.empty() || !stop.eos.empty(), ErrorCode::invalid_option,
            "allowed_sequences needs an eos to follow each sequence");
  if (const Beam* beam = std::get_if<Beam>(&request.decoding)) {
    checks.phrases("required", beam->required)
        .that(request.logprobs.top == 0, ErrorCode::unsupported, "logprobs: top is ", request.logprobs.top,
              "; a beam search reports only the tokens of its results");
  }
  return checks.error();
}

}}
