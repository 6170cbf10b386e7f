// Turns a word of a text form, in lower case, into a number, whatever the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "decant/core/ascii.hpp"
#include "decant/core/words.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The number `digits` times ten to the power of `exponent`.
struct Decimal {
  std::string_view sign;
  std::string digits;
  std::int64_t exponent;
};

inline std::optional<Decimal> to_decimal(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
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
  return Decimal{negative ? "-" : "", digits, exponent - Count(fraction.size())};
}

/// `strtof` does the rounding, and is given the number without its decimal point, which depends on the locale. No
/// simpler call serves every standard library: libc++ 14 has no `from_chars` for floats, and libc++'s streams refuse
/// subnormal numbers and accept hexadecimal ones.
inline std::optional<float> to_float(std::string_view text) {
  const bool negative = text.starts_with('-');
  const std::string_view name = text.substr(negative || text.starts_with('+') ? 1 : 0);
  if (name == "inf" || name == "infinity" || name == "nan") {
    return float_of((negative ? sign_bit : 0) | infinity_bits | (name == "nan" ? 0x400000 : 0));
  }
  const std::optional<Decimal> number = to_decimal(text);
  if (!number) return {};
  const float value = std::strtof(concat(number->sign, number->digits, "e", number->exponent).c_str(), nullptr);
  return is_finite(value) ? std::optional(value) : std::nullopt;
}

/// Takes `40.0` and `1e3` too. It never rounds, so it gives nothing unless the number is whole and fits.
template <Integer T>
std::optional<T> to_whole(std::string_view text) {
  std::optional<Decimal> number = to_decimal(text);
  if (!number) return {};
  auto& [sign, digits, exponent] = *number;
  for (; digits.ends_with('0'); ++exponent) digits.pop_back();
  if (digits.empty()) return T{0};
  constexpr std::int64_t longest_number = 20;
  if (exponent < 0 || exponent >= longest_number) return {};
  const std::string plain = concat(sign, digits).append(static_cast<std::size_t>(exponent), '0');
  T value{};
  if (std::from_chars(plain.data(), plain.data() + plain.size(), value).ec != std::errc()) return {};
  return value;
}

}}}
