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

#include "decant/engine/text/fields.hpp"
#include "decant/engine/text/misplaced_keys.hpp"
#include "decant/engine/text/reader.hpp"
#include "decant/engine/validate.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// The name may stand in quotes, and `early_stopping` may have transformers' `true` or `false`.
template <class T>
void parse_enum(TextReader& reader, std::string_view key, T& value) {
  const char quote = reader.accept('"') ? '"' : reader.accept('\'') ? '\'' : '\0';
  std::string word = reader.word("a value for ", key);
  if constexpr (std::same_as<T, EarlyStopping>) {
    if (word == "true") word = "eager";
    if (word == "false") word = "heuristic";
  }
  std::string known;
  for (std::size_t i = 0; i < names_of(value).size(); ++i) {
    if (names_of(value)[i] == word) {
      value = static_cast<T>(i);
      if (quote != '\0') reader.expect(quote);
      return;
    }
    known += concat(i == 0 ? "" : ", ", names_of(value)[i]);
  }
  reader.fail(key, " is '", word, "'; it must be one of ", known);
}

/// `inner` is true within a list. Outside one, a single token or string may stand for a list of them.
template <class T>
void parse_value(TextReader& reader, std::string_view key, T& value, bool inner = false) {
  if constexpr (std::is_enum_v<T>) {
    parse_enum(reader, key, value);
  } else if constexpr (std::same_as<T, Bias> || std::same_as<T, PhraseBias>) {
    auto& [subject, bias] = value;
    parse_value(reader, key, subject, inner);
    reader.expect(':');
    reader.read(key, bias);
  } else if constexpr (requires { value.has_value(); }) {
    parse_value(reader, key, value.emplace());
  } else if constexpr (!std::same_as<T, std::string> && requires { value.size(); }) {
    const auto item = [&] {
      if (Count(value.size()) == limits::list) return reader.fail(key, " has more than ", limits::list, " items");
      parse_value(reader, key, value.emplace_back(), true);
    };
    if (const std::optional<char> close = reader.accept_bracket()) {
      reader.items(*close, item);
    } else if (std::same_as<T, std::vector<std::string>>) {
      item();
      if (reader.item_follows("\"'")) reader.fail(key, R"( needs brackets around several strings, as in ["a", "b"])");
    } else if (reader.at_end() || std::same_as<T, std::vector<Bias>>) {
      reader.expect('[');
    } else if (inner || !std::same_as<T, std::vector<Token>>) {
      reader.refuse_text(key);
      reader.fail(key, " needs brackets around each phrase: [[1, 2]] is one phrase, and [[1], [2]] is two");
    } else {
      item();
      if (reader.item_follows("0123456789")) reader.fail(key, " needs brackets around several tokens, as in [1, 2]");
    }
  } else {
    reader.read(key, value);
  }
}

/// Reads what follows a clause's name. A key whose value is `None` counts as left out.
template <class T>
T parse_arguments(TextReader& reader, bool whole_request) {
  T value = default_of<T>();
  std::uint64_t seen = 0;  // A bit for each field.
  bool seeded = false;
  const auto argument = [&] {
    const std::string word = plain_key(reader.word("a key"));
    std::string known;
    std::uint64_t bit = 1;
    bool found = false;
    Fields<T>::each([&](std::string_view key, auto member) {
      if (key == word) {
        found = true;
        if ((seen & bit) != 0) reader.fail("the key '", key, "' is repeated");
        seen |= bit;
        reader.expect('=');
        if (!reader.accept_none()) {
          parse_value(reader, key, value.*member);
          seeded = seeded || key == "seed";
        }
      }
      known += concat(bit == 1 ? "" : ", ", key);
      bit <<= 1;
    });
    if (found) return;
    if (!word.empty() && word[0] >= '0' && word[0] <= '9') {
      return reader.fail(
          "'", word, "' stands where a key should; write key=value, or if it follows a decimal comma, write a point");
    }
    if (const std::string message = misplaced_key(word, whole_request); !message.empty()) return reader.fail(message);
    reader.fail("unknown key '", word, "'; ", Fields<T>::name, " takes ", known.empty() ? "none" : known);
  };
  if (reader.accept('(')) reader.items(')', argument);
  if (std::same_as<T, Sampled> && !seeded) reader.fail("sampled needs a seed, as in sampled(seed=42)");
  return value;
}

inline void refuse_clause(TextReader& reader, const std::string& name, bool whole_request) {
  if (name == Fields<Edits>::name || name == Fields<Stop>::name || name == Fields<Logprobs>::name ||
      name == Fields<Thinking>::name) {
    return reader.fail("the clause ", name, "(...) belongs to a Request, and this line is read as a Decoding");
  }
  if (const std::string message = misplaced_key(plain_key(name), whole_request); !message.empty()) {
    return reader.fail(message);
  }
  reader.fail("unknown name '", name, "'; expected greedy, sampled",
              whole_request ? ", beam, edits, stop, logprobs or thinking" : " or beam");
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
      target = parse_arguments<Part>(reader, whole_request);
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
              clause(std::type_identity<Logprobs>(), 8, value.logprobs) ||
              clause(std::type_identity<Thinking>(), 16, value.thinking);
    } else {
      known = strategy(value);
    }
    if (!known) refuse_clause(reader, name, whole_request);
    reader.accept(',');
  } while (!reader.at_end());
}

}

/// What has a text form.
template <class T>
concept Line = std::same_as<T, Decoding> || std::same_as<T, Request>;

/// Reads and validates a line. On an Error, `value` stays as it was.
template <Line T>
[[nodiscard]] std::optional<Error> try_parse(std::string_view line, T& value) {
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

}}
