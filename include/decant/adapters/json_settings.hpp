// Reads typed values from the JSON files of transformers, without exceptions. It needs nlohmann/json.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/core/checks.hpp"
#include "decant/core/limits.hpp"
#include "decant/core/token.hpp"

namespace decant::inline DECANT_ABI {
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

/// Checks the nesting, and swaps the `Infinity` and `NaN` that Python writes for JSON of the same length: a number past
/// every f32, and a string.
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
      text.replace(i, 3, "\"?\"");
      i += 2;
    }
    if (c == ']' || c == '}') --depth;
    if ((c == '[' || c == '{') && ++depth > limits::config_depth) {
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

/// A value of the file and its name, or nothing. A reading that fails notes the fault in `checks` and gives nothing.
class Setting {
 public:
  Setting(const Json* value, std::string name, Checks& checks)
      : value_(value), name_(std::move(name)), checks_(&checks) {}

  explicit operator bool() const { return value_ != nullptr; }
  bool is(const Json& value) const { return value_ != nullptr && *value_ == value; }

  /// Null, false, or an empty list, object or string.
  bool is_blank() const { return value_ == nullptr || value_->empty() || is(false) || is(""); }

  bool flag(bool otherwise = false, std::string_view wanted = "true or false") const {
    return expect(&Json::is_boolean, wanted) ? value_->get<bool>() : otherwise;
  }

  /// A number past every f32 becomes an infinity.
  std::optional<float> real() const {
    if (!expect(&Json::is_number, "a number")) return {};
    const auto number = value_->get<double>();
    constexpr double overflows = 0x1.ffffffp127;
    if (number > -overflows && number < overflows) return narrow(number);
    return float_of(number < 0 ? banned_bits : infinity_bits);
  }

  /// 4.0 counts as 4.
  std::optional<std::int64_t> whole(std::int64_t low, std::int64_t high) const {
    if (!expect(&Json::is_number, "a whole number")) return {};
    const auto number = value_->get<double>();
    if (number < static_cast<double>(low) || number > static_cast<double>(high)) {
      fail(ErrorCode::invalid_option, concat("lie in [", low, ", ", high, "]"));
      return {};
    }
    const auto result = static_cast<std::int64_t>(number);
    if (static_cast<double>(result) == number) return result;
    fail(ErrorCode::invalid_text, "be a whole number");
    return {};
  }

  /// Files spell "none" as -1 too.
  std::optional<Token> token() const {
    const std::int64_t id = whole(-1, limits::vocab - 1).value_or(-1);
    return id < 0 ? std::nullopt : std::optional(static_cast<Token>(id));
  }

  /// One token, or a list of them.
  std::vector<Token> tokens() const {
    std::vector<Token> ids;
    const auto add = [&](const Setting& item) {
      if (const std::optional<Token> id = item.token()) ids.push_back(*id);
    };
    if (value_ != nullptr && value_->is_array()) {
      each(add);
    } else if (expect(&Json::is_number, "a token id or a list of them")) {
      add(*this);
    }
    return ids;
  }

  std::vector<Token> phrase() const {
    std::vector<Token> ids;
    each([&](const Setting& item) { ids.push_back(static_cast<Token>(item.whole(0, limits::vocab - 1).value_or(0))); });
    if (ids.empty()) fail(ErrorCode::invalid_option, "hold at least one token");
    return ids;
  }

  template <class Visit>
  void each(Visit visit) const {
    if (!expect(&Json::is_array, "a list")) return;
    for (std::size_t i = 0; i < value_->size() && checks_->passed(); ++i) visit(item(i));
  }

  std::pair<Setting, Setting> pair(std::string_view wanted) const {
    if (value_ != nullptr && value_->is_array() && value_->size() == 2) return {item(0), item(1)};
    fail(ErrorCode::invalid_text, concat("be ", wanted));
    const Setting nothing(nullptr, name_, *checks_);
    return {nothing, nothing};
  }

  /// Does nothing if there is no value.
  void fail(ErrorCode code, std::string_view rule) const {
    if (value_ != nullptr && checks_->passed()) checks_->that(false, code, name_, " is ", shown(), "; it must ", rule);
  }

 private:
  Setting item(std::size_t i) const { return {&(*value_)[i], concat(name_, "[", i, "]"), *checks_}; }

  bool expect(bool (Json::*has_type)() const noexcept, std::string_view wanted) const {
    if (value_ != nullptr && (value_->*has_type)()) return true;
    fail(ErrorCode::invalid_text, concat("be ", wanted));
    return false;
  }

  std::string shown() const {
    constexpr std::size_t longest = 40;
    const std::string text = is("?") ? "NaN" : value_->dump(-1, ' ', true);
    return text.size() <= longest ? text : text.substr(0, longest) + "...";
  }

  const Json* value_;
  std::string name_;
  Checks* checks_;
};

}
}
