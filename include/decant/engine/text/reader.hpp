// Reads the values of a text form. Letter case and spacing make no difference, and neither does the locale.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "decant/core/ascii.hpp"
#include "decant/core/checks.hpp"
#include "decant/core/limits.hpp"
#include "decant/core/token.hpp"
#include "decant/engine/text/numerals.hpp"
#include "decant/engine/text/quoting.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// After its first fault a reader is at the end of its text, and keeps that fault.
class TextReader {
 public:
  explicit TextReader(std::string_view text) : text_(text) {
    if (Count(text.size()) > limits::line) fail("the line has ", text.size(), " bytes; the limit is ", limits::line);
    if (failed()) return;
    if (text_.starts_with(byte_order_mark)) text_.remove_prefix(byte_order_mark.size());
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
    if (at_ < text_.size() && is_outside_ascii(text_[at_])) refuse_outside_ascii();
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
      const char c = lower_case(text_[at_]);
      if (!is_digit(c) && (c < 'a' || c > 'z') && c != '_' && c != '.' && c != '+' && c != '-') break;
      result += c;
    }
    if (at_ < text_.size() && is_outside_ascii(text_[at_])) refuse_outside_ascii();
    if (result.empty()) unexpected(concat(wanted...));
    if (result.size() > longest_word) fail("a word is longer than ", longest_word, " characters");
    return result;
  }

  /// Consumes Python's `None` or JSON's `null`, if that is the next word.
  bool accept_none() {
    if (at_end() || lower_case(text_[at_]) != 'n') return false;
    const std::string text = word("a value");
    if (text == "none" || text == "null") return true;
    if (!failed()) at_ = mark_;
    return false;
  }

  /// Whether a comma comes next, and then one of these characters.
  bool item_follows(std::string_view starts) {
    const std::size_t start = at_;
    const bool follows = accept(',') && !at_end() && starts.find(text_[at_]) != std::string_view::npos;
    at_ = start;
    return follows;
  }

  /// Consumes an opening bracket of any shape, and gives the one that closes it.
  std::optional<char> accept_bracket() {
    mark_ = at_end() ? text_.size() : at_;
    for (const std::string_view pair : {"[]", "()", "{}"}) {
      if (accept(pair[0])) return pair[1];
    }
    return {};
  }

  /// Reads `item` after `item`, parted by commas, up to the closing character. A comma may follow the last.
  template <class Item>
  void items(char close, Item item) {
    do {
      if (accept(close)) return;
      item();
    } while (accept(','));
    if (!accept(close)) unexpected(concat("',' or '", std::string_view(&close, 1), "'"));
  }

  /// Fails if a string comes next.
  void refuse_text(std::string_view key) {
    if (at_end() || (text_[at_] != '"' && text_[at_] != '\'')) return;
    mark_ = at_;
    fail(key, " takes token ids, without quotes", key == "sequences" ? "; text belongs in strings" : "");
  }

  void read(std::string_view key, Token& value) {
    refuse_text(key);
    value = whole<Token>(key, word("a value for ", key));
  }

  void read(std::string_view key, Count& value) {
    value = whole<std::int64_t>(key, word("a value for ", key));
    if (comma_splits_number()) fail(key, no_commas);
  }

  /// A negative seed stays signed, so that `Seed` can tell -1 from the largest unsigned number.
  void read(std::string_view key, Seed& value) {
    const std::string text = word("a value for ", key);
    value = text.starts_with('-') ? Seed(whole<std::int64_t>(key, text)) : Seed(whole<std::uint64_t>(key, text));
    // A spreadsheet shows a long number in this way, having rounded it.
    if (text.find('e') != std::string::npos) fail(key, " is '", text, "'; it must have all its digits and no exponent");
    if (comma_splits_number()) fail(key, no_commas);
  }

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
    if (comma_splits_number()) fail(key, " has a decimal comma; write a point, as in 0.8");
  }

  void read(std::string_view key, std::string& value) {
    mark_ = at_end() ? text_.size() : at_;
    const char quote = accept('"') ? '"' : accept('\'') ? '\'' : '\0';
    if (quote == '\0') return fail(key, " needs quotes around each string, as in [\"END\", \"\\n\"]");
    std::string_view rest = text_.substr(at_);
    while (!rest.starts_with(quote)) {
      if (rest.empty()) return fail("a string has no closing quote");
      if (rest[0] != '\\') {
        value += rest[0];
        rest.remove_prefix(1);
      } else if (const std::size_t escape = text_.size() - rest.size(); !take_escape(rest, value)) {
        mark_ = escape;
        return fail(R"(a string has no known escape after a backslash; write a backslash as \\, and another character )"
                    R"(as itself or as in \u00e9)");
      }
    }
    at_ = text_.size() - rest.size() + 1;
  }

 private:
  /// Only a string may hold such a byte.
  void refuse_outside_ascii() {
    mark_ = at_;
    fail(outside_ascii);
  }

  static constexpr std::size_t longest_word = 128;
  static constexpr std::string_view no_commas = " has a decimal comma, or a comma between thousands; write only digits";

  template <Integer T>
  T whole(std::string_view key, const std::string& text) {
    const std::optional<T> number = to_whole<T>(text);
    if (!number) {
      fail(key, " is '", text, "'; it must be ", std::is_signed_v<T> ? "a signed" : "an unsigned", " whole number of ",
           8 * sizeof(T), " bits");
    } else if (*number != 0 && text.ends_with(".000")) {
      fail(key, " is '", text, "', where the point could be a decimal one or part thousands; write only digits");
    }
    return number.value_or(0);
  }

  /// Whether a comma and more digits follow at once. They may instead be the token of the next bias, as in `[1:2,3:4]`.
  bool comma_splits_number() const {
    const std::string_view rest = text_.substr(at_);
    if (rest.size() < 2 || rest[0] != ',' || !is_digit(rest[1])) return false;
    const std::size_t end = rest.find_first_not_of("0123456789.eE+- \t\r\n", 1);
    return end == std::string_view::npos || rest[end] != ':';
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

}}}
