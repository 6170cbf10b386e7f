// The logarithm and the exponential, with the same bits on every platform. Relative errors are under 2^-50.
#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/numerics/floats.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

// The high part has 32 bits, so that its product with an exponent is exact.
inline constexpr double ln2_high = 0x1.62e42feep-1;
inline constexpr double ln2_low = 0x1.a39ef35793c76p-33;
inline constexpr double ln2 = 0x1.62e42fefa39efp-1;
inline constexpr double log2_e = 0x1.71547652b82fep+0;

/// Horner's rule, from the highest coefficient down.
template <class... Lower>
DECANT_HOST_DEVICE inline Exact polynomial(Exact x, Exact highest, Lower... lower) {
  ((highest = highest * x + lower), ...);
  return highest;
}

/// The natural logarithm of a positive, normal number.
DECANT_OUTLINE DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE inline Exact ln(Exact x) {
  DECANT_ASSERT(x.value() >= 0x1p-1022);
  // x = m * 2^e with m in [sqrt(1/2), sqrt(2)), and ln m = 2 atanh s.
  constexpr std::int64_t root_half = 0x3fe6a09e667f3bcd;
  const auto bits = bit_cast<std::int64_t>(x.value());
  const std::int64_t e = (bits - root_half) >> 52;
  const Exact m = bit_cast<double>(bits - e * (std::int64_t{1} << 52));
  const Exact s = (m - 1.0) / (m + 1.0);
  const Exact s2 = s * s;
  const Exact series =
      polynomial(s2, 2.0 / 21, 2.0 / 19, 2.0 / 17, 2.0 / 15, 2.0 / 13, 2.0 / 11, 2.0 / 9, 2.0 / 7, 2.0 / 5, 2.0 / 3);
  const Exact exponent = static_cast<double>(e);
  return exponent * ln2_high + (s * 2.0 + (s * s2 * series + exponent * ln2_low));
}

/// e^x, with x held to [-600, 600] so that the result, and its product with any f32, is normal and finite.
DECANT_OUTLINE DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE inline Exact exp(Exact x) {
  x = greater(lesser(x.value(), 600.0), -600.0);
  const auto e = static_cast<std::int64_t>((x * log2_e + 1024.5).value()) - 1024;
  const Exact exponent = static_cast<double>(e);
  const Exact r = (x - exponent * ln2_high) - exponent * ln2_low;
  const Exact series = polynomial(r, 1.0 / 6227020800, 1.0 / 479001600, 1.0 / 39916800, 1.0 / 3628800, 1.0 / 362880,
                                  1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1.0, 1.0);
  return series * bit_cast<double>((e + 1023) << 52);
}

/// base^exponent for a positive base.
DECANT_HOST_DEVICE inline Exact power(Exact base, Exact exponent) { return exp(exponent * ln(base)); }

}}}
