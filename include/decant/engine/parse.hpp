// Reads the text forms. A line is a series of clauses `name(key=value, ...)`, in any order and any letter case.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "decant/core/text_reader.hpp"
#include "decant/engine/fields.hpp"
#include "decant/engine/validate.hpp"

namespace decant::inline DECANT_ABI {
namespace detail {

template <class T>
void parse_value(TextReader& reader, std::string_view key, T& value) {
  if constexpr (std::is_enum_v<T>) {
    const std::string word = reader.word("a value for ", key);
    std::string known;
    for (std::size_t i = 0; i < names_of(value).size(); ++i) {
      if (names_of(value)[i] == word) {
        value = static_cast<T>(i);
        return;
      }
      known += concat(i == 0 ? "" : ", ", names_of(value)[i]);
    }
    reader.fail(key, " is '", word, "'; it must be one of ", known);
  } else if constexpr (std::same_as<T, Bias> || std::same_as<T, PhraseBias>) {
    auto& [subject, bias] = value;
    parse_value(reader, key, subject);
    reader.expect(':');
    reader.read(key, bias);
  } else if constexpr (requires { value.has_value(); }) {
    parse_value(reader, key, value.emplace());
  } else if constexpr (requires { value.size(); }) {
    reader.expect('[');
    reader.items(']', [&] {
      if (Count(value.size()) == limits::list) return reader.fail(key, " has more than ", limits::list, " items");
      parse_value(reader, key, value.emplace_back());
    });
  } else {
    reader.read(key, value);
  }
}

/// Reads what follows a clause's name.
template <class T>
T parse_arguments(TextReader& reader) {
  T value = default_of<T>();
  std::uint64_t seen = 0;  // A bit for each field.
  const auto argument = [&] {
    const std::string word = reader.word("a key");
    std::string known;
    std::uint64_t bit = 1;
    bool found = false;
    Fields<T>::each([&](std::string_view key, auto member) {
      if (key == word) {
        found = true;
        if ((seen & bit) != 0) reader.fail("the key '", key, "' is repeated");
        seen |= bit;
        reader.expect('=');
        parse_value(reader, key, value.*member);
      }
      known += concat(bit == 1 ? "" : ", ", key);
      bit <<= 1;
    });
    if (!found) reader.fail("unknown key '", word, "'; ", Fields<T>::name, " takes ", known.empty() ? "none" : known);
  };
  if (reader.accept('(')) reader.items(')', argument);
  if (std::same_as<T, Sampled> && (seen & 1) == 0) reader.fail("sampled needs a seed, as in sampled(seed=42)");
  return value;
}

template <class T>
void parse_line(TextReader& reader, T& value) {
  constexpr bool whole_request = std::same_as<T, Request>;
  unsigned seen = 0;
  do {
    const std::string name = reader.word("greedy, sampled or beam");
    const auto clause = [&]<class Part>(std::type_identity<Part> /*tag*/, unsigned bit, auto& target) {
      if (name != Fields<Part>::name) return false;
      if ((seen & bit) != 0) reader.fail("'", name, "' repeats ", bit == 1 ? "the decoding" : "a clause");
      seen |= bit;
      target = parse_arguments<Part>(reader);
      return true;
    };
    const auto strategy = [&](Decoding& target) {
      return clause(std::type_identity<Greedy>(), 1, target) || clause(std::type_identity<Sampled>(), 1, target) ||
             clause(std::type_identity<Beam>(), 1, target);
    };
    bool known = false;
    if constexpr (whole_request) {
      known = strategy(value.decoding) || clause(std::type_identity<Edits>(), 2, value.edits) ||
              clause(std::type_identity<Stop>(), 4, value.stop) ||
              clause(std::type_identity<Logprobs>(), 8, value.logprobs);
    } else {
      known = strategy(value);
    }
    if (!known) {
      reader.fail("unknown name '", name, "'; expected greedy, sampled",
                  whole_request ? ", beam, edits, stop or logprobs" : " or beam");
    }
  } while (!reader.at_end());
}

}

/// What has a text form.
template <class T>
concept Line = std::same_as<T, Decoding> || std::same_as<T, Request>;

/// Reads and validates a line. On an Error, `value` stays as it was.
template <Line T>
std::optional<Error> try_parse(std::string_view line, T& value) {
  detail::TextReader reader(line);
  T parsed;
  detail::parse_line(reader, parsed);
  if (reader.failed()) return reader.error();
  if (std::optional<Error> error = validate(parsed)) return error;
  value = std::move(parsed);
  return {};
}

/// `parse<Decoding>("sampled(seed=1, top_p=0.9)")`, or `parse<Request>(...)`. Throws `Error`.
template <Line T>
T parse(std::string_view line) {
  T value;
  detail::raise_if(try_parse(line, value));
  return value;
}

}
