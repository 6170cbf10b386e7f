#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "decant/core/utf8.hpp"
#include "decant/engine/edit_table.hpp"
#include "decant/policy/decoding_checks.hpp"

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

  TokenChecks& prompt(Span<const Token> ids, bool has_placeholders, std::int64_t limit = limits::history) {
    return has_placeholders ? count("prompt", ids.size(), limit) : tokens("prompt", ids, limit);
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

/// Checks the tokens and the biases of a key that holds a list.
template <class Key>
void check_list(TokenChecks& checks, const Key& key, [[maybe_unused]] const Request& request) {
  using List = std::remove_cvref_t<decltype(key.in(request))>;
  if constexpr (std::same_as<List, std::vector<Token>>) {
    checks.tokens(key.name, key.in(request), key.limit);
  } else if constexpr (std::same_as<List, std::vector<std::vector<Token>>>) {
    checks.phrases(key.name, key.in(request));
  } else if constexpr (std::same_as<List, std::vector<Bias>>) {
    checks.count(key.name, key.in(request).size());
    for (const Bias& item : key.in(request)) checks.token(key.name, item.token).bias(key.name, item.bias);
  } else if constexpr (std::same_as<List, std::vector<PhraseBias>>) {
    std::size_t total = 0;
    for (const PhraseBias& item : key.in(request)) {
      checks.phrase(key.name, item.phrase, total);
      checks.bias(key.name, item.bias);
    }
  } else {
    static_assert(std::is_trivially_copyable_v<List>, "a new kind of list needs its check here");
  }
}

/// An argument of an entry, for its policy to check. A list that would first have to be built is left empty.
template <class Argument>
auto unpacked([[maybe_unused]] const Argument& argument, [[maybe_unused]] const Request& request) {
  if constexpr (std::is_trivially_copyable_v<std::remove_cvref_t<decltype(argument(request))>>) {
    return argument(request);
  } else if constexpr (std::same_as<decltype(argument(request)), const std::vector<Token>&>) {
    return Span<const Token>(argument(request));
  } else {
    return decltype(Unpacker()(StoredValue<Request, Argument>()))();
  }
}

/// The request's stop rules must have passed.
template <std::same_as<Request> R>
void check_edits(TokenChecks& checks, const R& request) {
  edit_table.each([&]<class Entry>(const Entry& entry) {
    if (!entry.is_on(request)) return;
    entry.each_key([&](const auto& key) { check_list(checks, key, request); });
    const auto policy = [&](const auto&... arguments) {
      return typename Entry::Policy{unpacked(arguments, request)...};
    };
    checks.also(validate_entry(entry.arguments.apply(policy)));
  });
}

inline std::optional<Error> validate_logprobs(const Logprobs& logprobs) {
  const bool has_kind = logprobs.kind != LogprobKind::none;
  constexpr std::string_view needs_kind = ", so kind must be raw, processed or both";
  return Checks()
      .within("logprobs: kind", static_cast<int>(logprobs.kind), 0, static_cast<int>(LogprobKind::both))
      .within("logprobs: top", logprobs.top, 0, limits::top_logprobs)
      .within("logprobs: the number of tokens", Count(logprobs.tokens.size()), 0, limits::top_logprobs)
      .that(has_kind || logprobs.top == 0, ErrorCode::invalid_option, "logprobs: top is ", logprobs.top, needs_kind)
      .that(has_kind || logprobs.tokens.empty(), ErrorCode::invalid_option, "logprobs names tokens", needs_kind)
      .that(has_kind || !logprobs.entropy, ErrorCode::invalid_option, "logprobs asks for the entropy", needs_kind)
      .error();
}

inline std::optional<Error> validate_strings(const std::vector<std::string>& strings) {
  Checks checks;
  checks.within("the number of stop strings", Count(strings.size()), 0, limits::stop_strings);
  for (std::size_t i = 0; i < strings.size() && checks.passed(); ++i) {
    checks.within("the number of bytes in a stop string", Count(strings[i].size()), 1, limits::stop_string)
        .that(!checks.passed() || is_whole_utf8(strings[i]), ErrorCode::invalid_option, "stop string ", i,
              " is not UTF-8")
        .that(strings[i].find('\0') == std::string::npos, ErrorCode::invalid_option, "stop string ", i,
              " holds a zero byte");
  }
  return checks.error();
}

inline bool lacks_source(const Edits& edits) {
  return edits.source.empty() && (edits.source_boost != 1 || edits.no_source_ngram != 0);
}

/// For a call that takes single steps, and so sees neither the text nor what an encoder was given.
inline std::optional<Error> validate_for_steps(const Request& request) {
  return Checks()
      .that(request.stop.strings.empty(), ErrorCode::unsupported,
            "the request has stop strings, and this call does not see the text. Use generate; or make a TextStream of "
            "the request, and then clear its stop.strings")
      .that(!lacks_source(request.edits), ErrorCode::invalid_option,
            "source_boost and no_source_ngram read the request's source, which is empty; set it to the tokens that "
            "the encoder was given, or to the prompt")
      .error();
}

/// The length from which an output can be ended by a stop sequence or a stop string.
inline Count least_length_to_match(const Request& request) {
  return request.stop.after_minimum ? request.edits.min_new_tokens : Count(0);
}

}

/// The Error that using this request with so many tokens would throw, if any.
template <std::same_as<Request> R>
[[nodiscard]] std::optional<Error> validate(const R& request, Count vocab = limits::vocab) {
  detail::TokenChecks checks(vocab);
  checks.also(validate(request.decoding)).also(detail::validate_logprobs(request.logprobs));
  const Stop& stop = request.stop;
  checks.tokens("logprobs: tokens", request.logprobs.tokens).also(detail::validate_strings(stop.strings));
  checks.tokens("eos", stop.eos, limits::eos)
      .phrases("stop sequences", stop.sequences)
      .within("the number of stop sequences", Count(stop.sequences.size()), 0, limits::stop_sequences)
      .within("max_new_tokens", stop.max_new_tokens, 1, limits::history)
      .that(request.edits.allowed_sequences.empty() || !stop.eos.empty(), ErrorCode::invalid_option,
            "allowed_sequences needs an eos to follow each sequence");
  checks.count("source", request.edits.source.size());
  if (!request.edits.placeholders) checks.tokens("source", request.edits.source);
  if (checks.passed()) detail::check_edits(checks, request);
  checks.that(request.thinking.budget < 0 || request.edits.allowed_sequences.empty(), ErrorCode::unsupported,
              "allowed_sequences fixes the whole output, so a thinking budget cannot force a phrase into it");
  if (const Beam* beam = std::get_if<Beam>(&request.decoding)) {
    checks.phrases("required", beam->required)
        .that(request.logprobs.top == 0, ErrorCode::unsupported, "logprobs: top is ", request.logprobs.top,
              "; a beam search reports only the tokens of its results")
        .that(request.logprobs == Logprobs{request.logprobs.kind} && request.logprobs.kind != LogprobKind::both,
              ErrorCode::unsupported, "a beam search reports log-probabilities of one kind, and nothing else")
        .that(stop.strings.empty(), ErrorCode::unsupported, "a beam search cannot match stop strings; use sequences");
  }
  return checks.error();
}

}}
