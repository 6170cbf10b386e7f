// Strings in a line. They stand in double or single quotes, with the usual escapes of JSON and of Python.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "decant/core/utf8.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

// Each letter that may follow a backslash, and what it then means. A `\b` or `\f` is far likelier to be LaTeX.
inline constexpr std::string_view escape_letters = "\"\\nrt'/";
inline constexpr std::string_view escaped_bytes = "\"\\\n\r\t'/";

inline std::string in_quotes(std::string_view text) {
  std::string line = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (const std::size_t i = escaped_bytes.find(c); i < escaped_bytes.find('\'')) {
      line += {'\\', escape_letters[i]};
    } else if (constexpr std::string_view hex = "0123456789abcdef"; byte < 0x20 || byte == 0x7f) {
      line += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
    } else {
      line += c;
    }
  }
  return line += '"';
}

/// Takes the escape at the start of `rest`, and gives its code point, which may be half of a surrogate pair.
inline std::optional<char32_t> take_code(std::string_view& rest) {
  if (rest.size() < 2 || rest[0] != '\\') return {};
  const char letter = rest[1];
  rest.remove_prefix(2);
  if (const std::size_t i = escape_letters.find(letter); i != std::string_view::npos) return escaped_bytes[i];
  const std::size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
  if (digits == 0 || rest.size() < digits) return {};
  std::uint32_t code = 0;
  const char* const end = rest.data() + digits;
  // Past ASCII, `\x` gives a character in Python and a byte in C++.
  if (std::from_chars(rest.data(), end, code, 16).ptr != end || code > (digits == 2 ? 0x7f : 0x10ffff)) return {};
  rest.remove_prefix(digits);
  return code;
}

/// Moves the character that is escaped at the start of `rest` to `text`, and says whether there was one.
inline bool take_escape(std::string_view& rest, std::string& text) {
  std::optional<char32_t> code = take_code(rest);
  if (code && *code >> 10 == 0xd800 >> 10) {
    const std::optional<char32_t> low = take_code(rest);
    if (!low || *low >> 10 != 0xdc00 >> 10) return false;
    code = 0x10000 + ((*code & 0x3ff) << 10 | (*low & 0x3ff));
  }
  if (!code || *code >> 10 == 0xdc00 >> 10) return false;
  append_utf8(text, *code);
  return true;
}

}}}
