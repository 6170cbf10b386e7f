// Parses JSON as Python writes it, without exceptions, and says where it breaks. It needs nlohmann/json.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "decant/core/ascii.hpp"
#include "decant/core/checks.hpp"
#include "decant/core/limits.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace limits {

inline constexpr std::int64_t config_bytes = 1 << 24;  ///< In a `generation_config.json`.
inline constexpr std::int64_t config_depth = 64;       ///< Arrays and objects within each other there.

}
namespace detail {

using Json = nlohmann::json;

inline Error json_error(std::string_view text, std::size_t offset, std::string_view message) {
  const std::string_view before = text.substr(0, offset);
  const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
  return {ErrorCode::invalid_text,
          concat("line ", std::count(before.begin(), before.end(), '\n') + 1, ", column ", column, ": ", message)};
}

/// Finds the first syntax error, which the parser's non-throwing form does not report.
struct JsonFault {
  std::size_t offset = 0;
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

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const Json::exception& error) {
    // The cause lies between the library's preamble and its echo of the input, which may be huge or not UTF-8.
    std::string_view cause = error.what();
    cause = cause.substr(0, lesser(cause.find("; last read"), cause.find(" parsing '")));
    const std::size_t dash = cause.find(" - ");
    message = cause.substr(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
    if (message == "invalid literal") message += "; JSON has no comments, single quotes, bare words or capital True";
    offset = bytes_read > 0 ? bytes_read - 1 : 0;
    return false;
  }
};

/// Checks the nesting, names the slips that the parser would describe poorly, and swaps the `Infinity` and `NaN` that
/// Python writes for JSON of the same length: a number past every f32, and a string.
inline std::optional<Error> prepare_json(std::string& text) {
  std::string brackets;  // Those that are open.
  bool quoted = false;
  for (std::size_t i = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') quoted = !quoted;
    if (quoted) {
      if (c == '\\') ++i;
      continue;
    }
    if (c == 'I' && text.compare(i, 8, "Infinity") == 0) text.replace(i, 8, "1.0e+308");
    if (c == 'N' && text.compare(i, 3, "NaN") == 0) {
      text.replace(i, 3, "\"?\"");
      i += 2;
    }
    if (is_outside_ascii(c)) return json_error(text, i, outside_ascii);
    if (c == ',' && brackets.ends_with('{') && is_digit(text[i - 1]) && is_digit(text[i + 1])) {
      return json_error(text, i, "a decimal comma, or a comma between thousands; write 0.8 and 1000");
    }
    if (const std::size_t next = c == ',' ? text.find_first_not_of(" \t\r\n", i + 1) : std::string::npos;
        next != std::string::npos && (text[next] == ']' || text[next] == '}')) {
      return json_error(text, i, "JSON allows no comma after the last item");
    }
    if ((c == ']' || c == '}') && !brackets.empty()) brackets.pop_back();
    if (c == '[' || c == '{') brackets += c;
    if (Count(brackets.size()) > limits::config_depth) {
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
  if (const std::size_t zero = source.find('\0'); zero != std::string_view::npos) {
    return json_error(source, zero, "a zero byte; the file must be JSON in UTF-8, not UTF-16");
  }
  std::string text(source);
  if (std::optional<Error> error = prepare_json(text)) return error;
  object = Json::parse(text, nullptr, false);
  if (object.is_object()) return {};
  if (!object.is_discarded()) return json_error(text, 0, concat("expected an object but found ", object.type_name()));
  JsonFault fault;
  Json::sax_parse(text, &fault);
  return json_error(text, fault.offset, fault.message);
}

}
}}
