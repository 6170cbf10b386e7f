// Builds messages and text forms from strings and numbers, whatever the locale.
#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

#include "decant/core/integers.hpp"
#include "decant/core/numerics/floats.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A string or a number. It has one type, so that every message shares one copy of the code that prints it.
class Word {
 public:
  Word(const char* text) : text_(text) {}
  Word(std::string_view text) : text_(text) {}
  Word(const std::string& text) : text_(text) {}
  Word(Count value) : Word(std::int64_t{value}) {}

  template <Integer T>
  Word(T value) : bits_(static_cast<std::uint64_t>(value)), kind_(std::is_signed_v<T> ? Kind::whole : Kind::natural) {}

  template <std::same_as<float> T>
  Word(T value) : bits_(bits_of(value)), kind_(Kind::real) {}

  /// A float gets the shortest digits that read back as it.
  void append_to(std::string& text) const {
    char digits[32];
    char* end = digits;
    if (kind_ == Kind::text) {
      text += text_;
    } else if (kind_ != Kind::real) {
      const bool negative = kind_ == Kind::whole && bits_ >> 63 != 0;
      if (negative) *end++ = '-';
      end = std::to_chars(end, digits + sizeof digits, negative ? 0 - bits_ : bits_).ptr;
    } else if (const float value = float_of(static_cast<std::uint32_t>(bits_)); is_finite(value)) {
      end = std::to_chars(end, digits + sizeof digits, value).ptr;
    } else {
      text += is_nan(value) ? "nan" : is_banned(value) ? "-inf" : "inf";
    }
    text.append(digits, static_cast<std::size_t>(end - digits));
  }

 private:
  enum class Kind { text, whole, natural, real };

  std::string_view text_;
  std::uint64_t bits_ = 0;
  Kind kind_ = Kind::text;
};

DECANT_OUTLINE inline std::string join(std::initializer_list<Word> words) {
  std::string text;
  for (const Word& word : words) word.append_to(text);
  return text;
}

template <class... Parts>
std::string concat(const Parts&... parts) {
  return join({parts...});
}

}}}
