// The characters of lines and files, whatever the locale.
#pragma once

#include <string>
#include <string_view>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// The message for what a web page or a word processor leaves in pasted text, where it looks like ASCII.
inline constexpr std::string_view outside_ascii =
    "found a character outside ASCII, such as a no-break space, a curly quote or a long dash; type it again";

constexpr bool is_outside_ascii(char c) { return (c & 0x80) != 0; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// A key in lower case and with underscores, so that `Top-P` is `top_p`.
inline std::string plain_key(std::string key) {
  for (char& c : key) c = c == '-' ? '_' : lower_case(c);
  return key;
}

}}}
