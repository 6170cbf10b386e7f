// Parses JSON as Python writes it, without exceptions, and says where it breaks. It needs nlohmann/json.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "decant/core/checks.hpp"
#include "decant/core/limits.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace limits {

inline constexpr std::int64_t config_bytes = 1 << 24;  ///< In a `generation_config.json`.
inline constexpr std::int64_t config_depth = 64;       ///< Arrays and objects within each other there.

}
namespace detail {

using Json = nlohmann::json;

/// The string that stands for `NaN`: one control character, which no setting has a use for.
inline constexpr const char* not_a_number = "\x7f";

inline Error json_error(std::string_view text, std::size_t offset, std::string_view message) {
  const std::string_view before = text.substr(0, offset);
  const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
  return {ErrorCode::invalid_text,
          concat("line ", std::count(before.begin(), before.end(), '\n') + 1, ", column ", column, ": ", message)};
}

/// A SAX handler that keeps the parser's message, which `Json::parse` gives only by throwing.
struct JsonFault {
  std::string message;

  static bool null() { return true; }
  static bool boolean(bool /*value*/) { return true; }
  static bool number_integer(std::int64_t /*value*/) { return true; }
  static bool number_unsigned(std::uint64_t /*value*/) { return true; }
  static bool number_float(double /*value*/, const std::string& /*text*/) { return true; }
  static bool string(std::string& /*value*/) { return true; }
  static bool binary(Json::binary_t& /*value*/) { return true; }
  static bool key(std::string& /*value*/) { return true; }
  static bool start_object(std::size_t /*size*/) { return true; }
  static bool end_object() { return true; }
  static bool start_array(std::size_t /*size*/) { return true; }
  static bool end_array() { return true; }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Json::exception& error) {
    // The message quotes the input, which may be huge or binary, so it is cut short and made printable.
    constexpr std::size_t longest_message = 300;
    for (const char c : std::string_view(error.what()).substr(0, longest_message)) {
      message += c >= ' ' && c <= '~' ? c : '?';
    }
    return false;
  }
};

/// Checks the nesting, and swaps the `Infinity` and `NaN` that Python writes for a number past every f32 and a string.
/// Each has the length of what it replaces, so the parser's lines and columns are those of the file.
inline std::optional<Error> prepare_json(std::string& text) {
  std::int64_t depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') quoted = !quoted;
    if (quoted) {
      if (c == '\\') ++i;
      continue;
    }
    if (c == 'I' && text.compare(i, 8, "Infinity") == 0) text.replace(i, 8, "1.0e+308");
    if (c == 'N' && text.compare(i, 3, "NaN") == 0) {
      text.replace(i, 3, concat("\"", not_a_number, "\""));
      i += 2;
    }
    if (c == ']' || c == '}') --depth;
    if (c == '[' || c == '{') ++depth;
    if (depth > limits::config_depth) {
      return json_error(text, i, concat("the nesting is deeper than the limit of ", limits::config_depth));
    }
  }
  return {};
}

inline std::optional<Error> parse_json_object(std::string_view source, Json& object) {
  if (Count(source.size()) > limits::config_bytes) {
    return Error(ErrorCode::invalid_text,
                 concat("the text is larger than the limit of ", limits::config_bytes, " bytes"));
  }
  std::string text(source);
  if (std::optional<Error> error = prepare_json(text)) return error;
  object = Json::parse(text, nullptr, false);
  if (object.is_discarded()) {
    JsonFault fault;
    Json::sax_parse(text, &fault);
    return Error(ErrorCode::invalid_text, fault.message);
  }
  if (!object.is_object()) return json_error(text, 0, concat("expected an object but found ", object.type_name()));
  // The parser takes a zero byte for the end of the text, and would drop the rest without a word.
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    return json_error(text, zero, "a zero byte follows the object");
  }
  return {};
}

}
}}
