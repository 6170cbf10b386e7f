// Where the characters of UTF-8 begin and end.
#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// 0 for ASCII, 1 for a byte that continues a character, and otherwise the size of the character that it starts.
constexpr std::size_t leading_ones(char byte) {
  return static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(byte)));
}

/// How many of the last bytes are a character that later ones could complete.
constexpr std::size_t unfinished_tail(std::string_view bytes) {
  for (std::size_t count = 1; count <= 3 && count <= bytes.size(); ++count) {
    const std::size_t ones = leading_ones(bytes[bytes.size() - count]);
    if (ones != 1) return ones > count && ones <= 4 ? count : 0;
  }
  return 0;
}

/// Whether each character has as many bytes as its first one says.
constexpr bool is_whole_utf8(std::string_view bytes) {
  std::size_t due = 0;
  for (const char byte : bytes) {
    const std::size_t ones = leading_ones(byte);
    if ((ones == 1) != (due > 0) || ones > 4) return false;
    due = ones == 0 ? 0 : (ones == 1 ? due : ones) - 1;
  }
  return due == 0;
}

inline void append_utf8(std::string& text, char32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((more == 0 ? 0 : 0xff80U >> more) | code >> 6 * more);
  for (int i = more; i-- > 0;) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

}}}
