#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ngram {

using Token = std::int32_t;

/// Ends every paragraph, and so serves as the end-of-sequence token.
inline constexpr Token end_of_paragraph = 0;

/// Stands for a word that the training text lacks. A model has seen nothing follow it, so it drops its context there.
inline constexpr Token unknown = 1;

namespace detail {

inline constexpr std::string_view paragraph_break = "\n\n";
inline constexpr std::string_view dash = "--";

// ASCII rules, so that the tokens do not depend on the locale. Bytes of other UTF-8 characters count as letters.
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_word_character(char c) {
  return is_upper(c) || is_lower(c) || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) >= 0x80;
}
constexpr bool is_punctuation(char c) { return std::string_view(".,;:!?").find(c) != std::string_view::npos; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

/// The length of the word at the start of `text`. "still-born", "Anne's" and "sailors'" are one word each.
constexpr std::size_t word_length(std::string_view text) {
  const auto at = [text](std::size_t i) { return i < text.size() ? text[i] : ' '; };
  std::size_t n = 1;
  while (is_word_character(at(n)) || ((at(n) == '-' || at(n) == '\'') && is_word_character(at(n + 1)))) ++n;
  return at(n - 1) == 's' && at(n) == '\'' ? n + 1 : n;
}

/// Splits text into words, punctuation and paragraph breaks. Quotation marks and brackets are dropped, because a
/// model with a memory of three words cannot close them.
inline std::vector<std::string_view> split(std::string_view text) {
  std::vector<std::string_view> pieces;
  int line_breaks = 0;
  while (!text.empty()) {
    std::size_t length = 0;
    if (is_word_character(text.front())) {
      length = word_length(text);
    } else if (is_punctuation(text.front())) {
      length = 1;
    } else if (text.starts_with(dash)) {
      length = dash.size();
    }

    if (length > 0) {
      pieces.push_back(text.substr(0, length));
      line_breaks = 0;
    } else if (text.front() == '\n' && ++line_breaks == 2 && !pieces.empty()) {
      pieces.push_back(paragraph_break);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return pieces;
}

}  // namespace detail

/// The words and punctuation of a text, numbered in order of first appearance after the two special tokens.
class Vocabulary {
 public:
  explicit Vocabulary(std::string_view text) {
    add(detail::paragraph_break);
    add("<unknown>");
    for (const std::string_view piece : detail::split(text)) add(piece);
  }

  [[nodiscard]] std::size_t size() const { return spellings_.size(); }

  /// Throws std::out_of_range for a token outside the vocabulary.
  [[nodiscard]] std::string_view spelling(Token token) const { return spellings_.at(static_cast<std::size_t>(token)); }

  /// A blank line becomes `end_of_paragraph`. A word that is known in no letter case becomes `unknown`.
  [[nodiscard]] std::vector<Token> encode(std::string_view text) const {
    std::vector<Token> tokens;
    for (const std::string_view piece : detail::split(text)) tokens.push_back(find_in_any_case(piece));
    return tokens;
  }

  /// The text that `token` adds when it follows `previous`, with the space between them if one is due.
  [[nodiscard]] std::string piece(Token previous, Token token) const {
    const std::string_view text = spelling(token);
    const bool joined = joins_both_sides(previous) || joins_both_sides(token) || detail::is_punctuation(text.front());
    return std::string(joined ? "" : " ").append(text);
  }

  /// The text that `tokens` add when they follow `previous`.
  [[nodiscard]] std::string decode(std::span<const Token> tokens, Token previous = end_of_paragraph) const {
    std::string text;
    for (const Token token : tokens) {
      text += piece(previous, token);
      previous = token;
    }
    return text;
  }

 private:
  void add(std::string_view piece) {
    if (tokens_.emplace(piece, static_cast<Token>(size())).second) spellings_.emplace_back(piece);
  }

  [[nodiscard]] Token find(std::string_view piece) const {
    const auto found = tokens_.find(piece);
    return found == tokens_.end() ? unknown : found->second;
  }

  [[nodiscard]] Token find_in_any_case(std::string_view piece) const {
    if (const Token token = find(piece); token != unknown) return token;
    std::string word(piece);
    std::ranges::transform(word, word.begin(), detail::to_lower);
    if (const Token token = find(word); token != unknown) return token;
    word.front() = detail::to_upper(word.front());
    return find(word);
  }

  [[nodiscard]] bool joins_both_sides(Token token) const {
    return token == end_of_paragraph || spelling(token) == detail::dash;
  }

  std::vector<std::string> spellings_;
  std::map<std::string, Token, std::less<>> tokens_;
};

}  // namespace ngram
