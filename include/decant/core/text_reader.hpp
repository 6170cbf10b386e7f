// Reads the values of a text form. Letter case and spacing make no difference, and neither does the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/core/checks.hpp"
#include "decant/core/limits.hpp"
#include "decant/core/token.hpp"

namespace decant::inline DECANT_ABI::detail {

/// After its first fault a reader is at the end of its text, and keeps that fault.
class TextReader {
 public:
  explicit TextReader(std::string_view text) : text_(text) {
    if (Count(text.size()) > limits::line) fail("the line has ", text.size(), " bytes; the limit is ", limits::line);
  }

  bool failed() const { return error_.has_value(); }
  std::optional<Error> error() const { return error_; }

  template <class... Parts>
  void fail(const Parts&... message) {
    if (!error_) error_.emplace(ErrorCode::invalid_text, concat(message..., " (at column ", mark_ + 1, ")"));
    at_ = text_.size();
  }

  bool at_end() {
    at_ = lesser(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return at_ == text_.size();
  }

  bool accept(char c) {
    if (at_end() || text_[at_] != c) return false;
    ++at_;
    return true;
  }

  void expect(char c) {
    if (!accept(c)) unexpected(concat("'", std::string_view(&c, 1), "'"));
  }

  /// A name or a number, in lower case. The parts say what is wanted, and are joined only if it is missing.
  template <class... Parts>
  std::string word(const Parts&... wanted) {
    std::string result;
    for (mark_ = at_end() ? text_.size() : at_; at_ < text_.size() && result.size() <= longest_word; ++at_) {
      const char c = text_[at_] >= 'A' && text_[at_] <= 'Z' ? static_cast<char>(text_[at_] - 'A' + 'a') : text_[at_];
      if (!is_digit(c) && (c < 'a' || c > 'z') && c != '_' && c != '.' && c != '+' && c != '-') break;
      result += c;
    }
    if (result.empty()) unexpected(concat(wanted...));
    if (result.size() > longest_word) fail("a word is longer than ", longest_word, " characters");
    return result;
  }

  /// Reads `item` after `item`, parted by commas, up to the closing character.
  template <class Item>
  void items(char close, Item item) {
    if (accept(close)) return;
    do {
      item();
    } while (accept(','));
    if (!accept(close)) unexpected(concat("',' or '", std::string_view(&close, 1), "'"));
  }

  template <Integer T>
  void read(std::string_view key, T& value) {
    const std::string text = word("a value for ", key);
    const char* const end = text.data() + text.size();
    const bool plus = text.size() > 1 && text[0] == '+' && is_digit(text[1]);
    const std::from_chars_result result = std::from_chars(text.data() + (plus ? 1 : 0), end, value);
    if (result.ec != std::errc() || result.ptr != end) {
      fail(key, " is '", text, "'; it must be ", std::is_signed_v<T> ? "a signed" : "an unsigned", " whole number of ",
           8 * sizeof(T), " bits");
    }
  }

  void read(std::string_view key, Count& value) { value = read_as<std::int64_t>(key); }
  void read(std::string_view key, Seed& value) { value = read_as<std::uint64_t>(key); }

  void read(std::string_view key, bool& value) {
    const std::string text = word("a value for ", key);
    value = text == "true" || text == "1";
    if (!value && text != "false" && text != "0") fail(key, " is '", text, "'; it must be true or false");
  }

  void read(std::string_view key, float& value) {
    const std::string text = word("a value for ", key);
    if (const std::optional<float> number = to_float(text)) {
      value = *number;
    } else {
      fail(key, " is '", text, "'; it must be a number that fits a float");
    }
  }

 private:
  static constexpr std::size_t longest_word = 128;

  static bool is_digit(char c) { return c >= '0' && c <= '9'; }

  /// Some standard libraries lack `from_chars` for floats. Without its decimal point, a number reads the same to
  /// `strtof` in every locale.
  static std::optional<float> to_float(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text == "inf" || text == "nan") {
      return float_of((negative ? sign_bit : 0) | infinity_bits | (text == "nan" ? 0x400000 : 0));
    }
    const std::size_t e = lesser(text.find('e'), text.size());
    const std::size_t point = lesser(text.find('.'), e);
    const std::string_view fraction = point < e ? text.substr(point + 1, e - point - 1) : "";
    const std::string digits = concat(text.substr(0, point), fraction);
    if (digits.empty() || !std::all_of(digits.begin(), digits.end(), is_digit)) return {};

    std::int32_t exponent = 0;
    if (e < text.size()) {
      std::string_view power = text.substr(e + 1);
      if (power.size() > 1 && power[0] == '+' && is_digit(power[1])) power.remove_prefix(1);
      const std::from_chars_result result = std::from_chars(power.data(), power.data() + power.size(), exponent);
      if (result.ec != std::errc() || result.ptr != power.data() + power.size()) return {};
    }
    const std::string plain = concat(negative ? "-" : "", digits, "e", exponent - Count(fraction.size()));
    const float value = std::strtof(plain.c_str(), nullptr);
    return is_finite(value) ? std::optional(value) : std::nullopt;
  }

  template <class T>
  T read_as(std::string_view key) {
    T value{};
    read(key, value);
    return value;
  }

  void unexpected(std::string_view wanted) {
    const bool ended = at_end();
    if (!failed()) mark_ = at_;
    if (ended) return fail("expected ", wanted, " but the line ends");
    const char found = text_[at_];
    if (found < ' ' || found > '~') return fail("expected ", wanted, " but found the byte ", found & 0xff);
    fail("expected ", wanted, " but found '", text_.substr(at_, 1), "'");
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t mark_ = 0;  // Where the last word starts.
  std::optional<Error> error_;
};

}
