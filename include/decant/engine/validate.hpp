#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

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

/// An argument of an entry if it is a number, or else an empty list, since a policy checks only its numbers.
template <class Argument>
auto number_from([[maybe_unused]] const Argument& argument, [[maybe_unused]] const Request& request) {
  if constexpr (std::is_trivially_copyable_v<std::remove_cvref_t<decltype(argument(request))>>) {
    return argument(request);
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
      return typename Entry::Policy{number_from(arguments, request)...};
    };
    checks.also(validate_entry(entry.arguments.apply(policy)));
  });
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
  const Stop& stop = request.stop;
  checks.tokens("eos", stop.eos, limits::eos)
      .phrases("stop sequences", stop.sequences)
      .within("the number of stop sequences", Count(stop.sequences.size()), 0, limits::stop_sequences)
      .within("max_new_tokens", stop.max_new_tokens, 1, limits::history)
      .that(request.edits.allowed_sequences.empty() || !stop.eos.empty(), ErrorCode::invalid_option,
            "allowed_sequences needs an eos to follow each sequence");
  if (checks.passed()) detail::check_edits(checks, request);
  if (const Beam* beam = std::get_if<Beam>(&request.decoding)) {
    checks.phrases("required", beam->required)
        .that(request.logprobs.top == 0, ErrorCode::unsupported, "logprobs: top is ", request.logprobs.top,
              "; a beam search reports only the tokens of its results");
  }
  return checks.error();
}

}}
