// Writes the text forms that `parse.hpp` reads.
#pragma once

#include <concepts>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "decant/core/checks.hpp"
#include "decant/engine/text/fields.hpp"
#include "decant/engine/text/quoting.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

template <class T>
void print(std::string& line, const T& value) {
  if constexpr (std::same_as<T, bool>) {
    line += value ? "true" : "false";
  } else if constexpr (std::same_as<T, Seed>) {
    line += value.means_any() ? "-1" : concat(std::uint64_t{value});
  } else if constexpr (std::same_as<T, std::string>) {
    line += in_quotes(value);
  } else if constexpr (std::is_enum_v<T>) {
    const auto index = static_cast<std::size_t>(value);
    line += index < names_of(value).size() ? names_of(value)[index] : "unknown";
  } else if constexpr (std::same_as<T, Bias> || std::same_as<T, PhraseBias>) {
    const auto& [subject, bias] = value;
    print(line, subject);
    line += concat(": ", bias);
  } else if constexpr (requires { value.has_value(); }) {
    print(line, *value);
  } else if constexpr (requires { value.size(); }) {
    line += '[';
    for (std::size_t i = 0; i < value.size(); ++i) print(line += i == 0 ? "" : ", ", value[i]);
    line += ']';
  } else {
    line += concat(value);
  }
}

template <class T>
std::string clause(const T& value) {
  const T defaults = default_of<T>();
  // A line has its keys in the order of their fields.
  std::map<const void*, std::string> given;
  Fields<T>::each([&](std::string_view key, auto member) {
    if (value.*member == defaults.*member && key != "seed" && key != "width") return;
    print(given[&(value.*member)] = concat(key, "="), value.*member);
  });
  std::string arguments;
  for (const auto& [field, text] : given) arguments += concat(arguments.empty() ? "" : ", ", text);
  return arguments.empty() ? std::string(Fields<T>::name) : concat(Fields<T>::name, "(", arguments, ")");
}

}

/// One line that parses back to an equal value, such as `sampled(seed=42, temperature=0.8, top_p=0.9)`.
template <std::convertible_to<Decoding> D>
std::string to_string(const D& decoding) {
  if constexpr (std::same_as<D, Decoding>) {
    return std::visit([](const auto& strategy) { return detail::clause(strategy); }, decoding);
  } else {
    return detail::clause(decoding);
  }
}

/// The decoding's line, then the clauses that are in use: `greedy edits(no_repeat_ngram=3) stop(eos=[2])`.
template <std::same_as<Request> R>
std::string to_string(const R& request) {
  std::string line = to_string(request.decoding);
  const auto add = [&]<class T>(const T& part) {
    if (part != T{}) line += detail::concat(" ", detail::clause(part));
  };
  add(request.edits);
  add(request.stop);
  add(request.logprobs);
  add(request.thinking);
  return line;
}

}}
