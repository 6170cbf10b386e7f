// Turns an output's tokens into text that is safe to show, and finds its stop strings.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "decant/core/utf8.hpp"
#include "decant/engine/validate.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

template <class F, class... Tokens>
concept SpellsFrom = std::constructible_from<std::string, std::invoke_result_t<F&, Tokens...>>;

// Spelled as a trailing requires-clause, this sends Clang 14 into endless recursion on a copy.
template <class F, class Other>
concept SpellerOtherThan = !std::same_as<F, Other> && SpellsFrom<F, Token>;

/// Follows a text byte by byte, and knows how much of one string it ends with (Knuth, Morris and Pratt).
class StringSearch {
 public:
  explicit StringSearch(std::string wanted) : wanted_(std::move(wanted)), borders_(wanted_.size() + 1) {
    for (std::size_t i = 1; i < wanted_.size(); ++i) borders_[i + 1] = after(borders_[i], wanted_[i]);
  }

  void take(char byte) { matched_ = after(is_found() ? borders_[matched_] : matched_, byte); }
  bool is_found() const { return matched_ == wanted_.size(); }
  std::size_t matched() const { return matched_; }
  void restart() { matched_ = 0; }

 private:
  std::size_t after(std::size_t matched, char byte) const {
    while (matched > 0 && wanted_[matched] != byte) matched = borders_[matched];
    return wanted_[matched] == byte ? matched + 1 : 0;
  }

  std::string wanted_;
  std::vector<std::size_t> borders_;  // For each prefix, the longest shorter one that it ends with.
  std::size_t matched_ = 0;
};

}

/// Holds a function from a token to the bytes that it adds to a text, as any kind of string; or none. The bytes may be
/// part of a character.
class Speller {
 public:
  Speller() = default;

  template <detail::SpellerOtherThan<Speller> F>
  Speller(F spell) {
    std::function<std::invoke_result_t<F&, Token>(Token)> held(std::move(spell));
    if (held) held_ = [held = std::move(held)](Token /*previous*/, Token token) { return std::string(held(token)); };
  }

  /// For a function of `(previous, token)`. The output's first token follows `no_token`.
  template <detail::SpellsFrom<Token, Token> F>
  static Speller with_previous(F spell) {
    Speller speller;
    speller.held_ = [spell = std::move(spell)](Token previous, Token token) mutable {
      return std::string(spell(previous, token));
    };
    return speller;
  }

  explicit operator bool() const { return static_cast<bool>(held_); }
  std::string operator()(Token previous, Token token) const { return held_(previous, token); }

 private:
  std::function<std::string(Token, Token)> held_;
};

/// Where a stop string begins.
struct TextCut {
  std::size_t string = 0;  ///< Its index in `Stop::strings`.
  std::size_t token = 0;   ///< The index in the output of the token that holds its first byte.
  std::size_t byte = 0;    ///< How many bytes of that token come before it.

  bool operator==(const TextCut&) const = default;
};

/// The text of one output. It holds back what may still become a stop string, and the first bytes of a character. Bytes
/// that are not UTF-8 pass as they are. It runs on the host, and forks by being copied.
///
/// The string that is complete first ends the text, however the text is split into tokens. Of several that end at one
/// byte, the longest counts.
class TextStream {
 public:
  /// It reads the request's stop rules. Throws `Error` for bad strings, or without a speller.
  DECANT_LAZY
  TextStream(const Request& request, Speller spell)
      : spell_(std::move(spell)), eos_(request.stop.eos), least_(detail::least_length_to_match(request)) {
    detail::Checks()
        .also(detail::validate_strings(request.stop.strings))
        .that(static_cast<bool>(spell_), ErrorCode::invalid_option, "a TextStream needs a function that spells tokens")
        .raise();
    for (const std::string& wanted : request.stop.strings) searches_.emplace_back(wanted);
  }

  /// Takes the output's next token, and gives the text that has become final. An EOS has no text, and neither has a
  /// token after the cut.
  DECANT_LAZY
  std::string add(Token token) {
    if (cut_) return {};
    const std::string bytes = detail::holds(eos_, token) ? std::string() : spell_(previous_, token);
    previous_ = token;
    starts_.push_back(text_.size());
    for (const char byte : bytes) {
      text_ += byte;
      for (detail::StringSearch& search : searches_) search.take(byte);
      if (Count(starts_.size()) >= least_ && cut_at_match()) return finish();
    }
    std::size_t held = 0;
    for (const detail::StringSearch& search : searches_) held = detail::greater(held, search.matched());
    return release(text_.size() - held);
  }

  /// Gives what is still held back, short of an unfinished character. Call it when the output has ended, for any
  /// reason. If the output goes on after all, no stop string begins in what has been given.
  std::string finish() {
    for (detail::StringSearch& search : searches_) search.restart();
    return release(text_.size());
  }

  /// It has a value once a stop string has ended the text.
  const std::optional<TextCut>& cut() const { return cut_; }

  /// All that `add` and `finish` have given.
  std::string text() const { return text_.substr(0, released_); }

 private:
  DECANT_LAZY
  bool cut_at_match() {
    std::size_t longest = 0;
    std::size_t which = 0;
    for (std::size_t i = 0; i < searches_.size(); ++i) {
      if (!searches_[i].is_found() || searches_[i].matched() <= longest) continue;
      longest = searches_[i].matched();
      which = i;
    }
    if (longest == 0) return false;
    text_.resize(text_.size() - longest);
    const auto start = std::upper_bound(starts_.begin(), starts_.end(), text_.size()) - 1;
    cut_ = {which, static_cast<std::size_t>(start - starts_.begin()), text_.size() - *start};
    return true;
  }

  std::string release(std::size_t end) {
    end -= detail::unfinished_tail(std::string_view(text_).substr(0, end));
    if (end <= released_) return {};
    std::string piece = text_.substr(released_, end - released_);
    released_ = end;
    return piece;
  }

  Speller spell_;
  std::vector<Token> eos_;
  Count least_;
  Token previous_ = no_token;
  std::vector<detail::StringSearch> searches_;
  std::string text_;
  std::vector<std::size_t> starts_;  // Of each token in the text.
  std::size_t released_ = 0;
  std::optional<TextCut> cut_;
};

}}
