// The ranges of a `Decoding`'s options. Those of a cut are its policy's.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "decant/core/limits.hpp"
#include "decant/policy/concepts.hpp"
#include "decant/policy/decoding_cuts.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

template <class P>
std::optional<Error> validate_entry([[maybe_unused]] const P& policy) {
  if constexpr (Validating<P>) {
    return policy.validate();
  } else {
    return {};
  }
}

inline std::optional<Error> validate_sampled(const Sampled& sampled) {
  Checks checks;
  checks.seed(sampled.seed)
      .non_negative("temperature", sampled.temperature)
      .stream(sampled.stream)
      .at_least("min_tokens", sampled.min_tokens, 1);
  cut_table.each([&]<class Entry>(const Entry& entry) {
    if (!entry.is_on(sampled)) return;
    const auto policy = [&](const auto&... arguments) { return typename Entry::Policy{arguments(sampled)...}; };
    checks.also(validate_entry(entry.arguments.apply(policy)));
  });
  return checks.error();
}

}

[[nodiscard]] inline std::optional<Error> validate(const Beam& beam) {
  detail::Checks checks;
  checks.within("width", beam.width, 1, limits::width)
      .within("results", beam.results, 1, beam.width)
      .real("length_penalty", beam.length_penalty, beam.length_penalty >= -32 && beam.length_penalty <= 32,
            "lie in [-32, 32]")
      .non_negative("coverage", beam.coverage)
      .within("length_form", static_cast<int>(beam.length_form), 0, static_cast<int>(LengthForm::gnmt))
      .within("early_stopping", static_cast<int>(beam.early_stopping), 0, static_cast<int>(EarlyStopping::never))
      .within("required: the number of phrases", Count(beam.required.size()), 0, limits::required_phrases);
  for (const std::vector<Token>& phrase : beam.required) {
    checks.within("required: the length of a phrase", Count(phrase.size()), 1, limits::required_length);
    for (const Token token : phrase) checks.within("required: a token", token, 0, limits::vocab - 1);
  }
  return checks.error();
}

/// The Error that using this decoding would throw, if any.
[[nodiscard]] inline std::optional<Error> validate(const Decoding& decoding) {
  if (const Sampled* sampled = std::get_if<Sampled>(&decoding)) return detail::validate_sampled(*sampled);
  if (const Beam* beam = std::get_if<Beam>(&decoding)) return validate(*beam);
  return {};
}

namespace detail {

/// For calls that choose one token for each row.
inline std::optional<Error> validate_unsearched(const Decoding& decoding) {
  if (!std::holds_alternative<Beam>(decoding)) return validate(decoding);
  return Error(ErrorCode::unsupported,
               "decoding is a beam search, and this call picks one token at a time; use generate or BeamSearch");
}

}
}}
