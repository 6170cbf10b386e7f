#include "support/stored.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "support/reference.hpp"

namespace test {
namespace {

using decant::Element;

/// Rounds toward zero, so that a finite value stays finite.
std::uint16_t half_bits(float x) {
  const unsigned sign = std::signbit(x) ? 0x8000 : 0;
  if (!std::isfinite(x)) return static_cast<std::uint16_t>(sign | (std::isnan(x) ? 0x7c01 : 0x7c00));
  const float size = std::min(std::fabs(x), 65504.0F);
  const unsigned bits = size < 0x1p-14F ? static_cast<unsigned>(size * 0x1p24F)
                                        : (std::bit_cast<std::uint32_t>(size) >> 13) - ((127 - 15) << 10);
  return static_cast<std::uint16_t>(sign | bits);
}

/// Writes an element near `x`, and returns its value.
float put(float x, Element element, std::size_t index, unsigned char* to) {
  const auto write = [&](auto value) { std::memcpy(to + index * sizeof value, &value, sizeof value); };
  if (element == Element::f16) {
    write(half_bits(x));
    return half_value(half_bits(x));
  }
  if (element == Element::bf16) {
    const std::uint32_t bits = std::bit_cast<std::uint32_t>(x) >> 16 | (std::isnan(x) ? 1 : 0);
    write(static_cast<std::uint16_t>(bits));
    return std::bit_cast<float>(bits << 16);
  }
  if (element == Element::f64) {
    // Bits that f32 lacks. They must not break a tie, nor make the largest f32 infinite.
    const double wide = x * (1 + static_cast<double>(index % 3) * 0x1p-27);
    write(wide);
    return reference::narrowed(wide);
  }
  write(x);
  return x;
}

}

float half_value(std::uint16_t bits) {
  const int exponent = bits >> 10 & 31;
  const auto fraction = static_cast<float>(bits & 1023);
  float size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 31) size = fraction == 0 ? INFINITY : NAN;
  return bits >= 0x8000 ? -size : size;
}

Stored::Stored(const std::vector<Row>& rows, Layout layout) : rows_(rows) {
  const std::size_t vocab = rows.at(0).size();
  const std::size_t stride = vocab + layout.padding;
  const std::size_t size = decant::detail::size_of(layout.element);
  std::vector<unsigned char> bytes((layout.offset + rows.size() * stride - layout.padding) * size, 0xff);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t id = 0; id < vocab; ++id) {
      rows_[row][id] = put(rows[row].at(id), layout.element, layout.offset + row * stride + id, bytes.data());
    }
  }
  bytes_ = placed(bytes);
  logits_ = {bytes_.data() + layout.offset * size, layout.element, rows.size(), vocab, stride};
}

}
