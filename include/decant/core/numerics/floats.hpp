// Floats by their bits, and arithmetic that no compiler flag can change.
#pragma once

#include <bit>
#include <cstdint>

#include "decant/core/portable.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Hides a value from the optimiser, which then cannot fuse, reorder or fold the operations around it.
template <class T>
DECANT_HOST_DEVICE inline T pin(T x) {
#if defined(__CUDA_ARCH__)
  // The device's rounded intrinsics are never fused.
#elif DECANT_X86
  __asm__("" : "+x"(x));
#elif DECANT_ARM
  __asm__("" : "+w"(x));
#else
  const volatile T copy = x;
  x = copy;
#endif
  return x;
}

inline constexpr std::uint32_t sign_bit = 0x80000000;
inline constexpr std::uint32_t infinity_bits = 0x7f800000;
inline constexpr std::uint32_t banned_bits = sign_bit | infinity_bits;
inline constexpr std::uint32_t least_normal_bits = 0x00800000;
inline constexpr float largest_float = 0x1.fffffep127F;
inline constexpr float least_normal_float = 0x1p-126F;

static_assert(std::bit_cast<std::uint32_t>(-largest_float) == banned_bits - 1 &&
                  std::bit_cast<std::uint32_t>(least_normal_float) == least_normal_bits,
              "a float must be an IEEE 754 binary32, in the byte order of an integer");
static_assert(std::bit_cast<std::uint64_t>(-0x1.0000000000001p0) == 0xbff0000000000001,
              "a double must be an IEEE 754 binary64, in the byte order of an integer");

// Both are pinned: -ffinite-math-only lets a compiler drop a test that it can trace to a float, or an infinite
// constant.
DECANT_HOST_DEVICE inline std::uint32_t bits_of(float x) {
  auto bits = bit_cast<std::uint32_t>(x);
#if defined(__GNUC__) && !defined(__CUDA_ARCH__)
  __asm__("" : "+r"(bits));
#endif
  return bits;
}

DECANT_HOST_DEVICE inline float float_of(std::uint32_t bits) {
#if defined(__GNUC__) && !defined(__CUDA_ARCH__)
  __asm__("" : "+r"(bits));
#endif
  return bit_cast<float>(bits);
}

DECANT_HOST_DEVICE inline float banned() { return float_of(banned_bits); }

/// Compare with this, and not with `-largest_float`: under -ffinite-math-only GCC 16 knows that all values reach that.
DECANT_HOST_DEVICE inline float lowest_finite() { return float_of(banned_bits - 1); }

DECANT_HOST_DEVICE inline bool is_banned(float x) { return bits_of(x) == banned_bits; }
DECANT_HOST_DEVICE inline bool is_finite(float x) { return (bits_of(x) & ~sign_bit) < infinity_bits; }
DECANT_HOST_DEVICE inline bool is_nan(float x) { return (bits_of(x) & ~sign_bit) > infinity_bits; }

/// Subnormals and -0 count as +0.
DECANT_HOST_DEVICE inline float flush(float x) {
  const std::uint32_t bits = bits_of(x);
  return float_of((bits & infinity_bits) == 0 ? 0 : bits);
}

/// An f64 whose every operation is rounded once, to nearest even, in the order written.
class Exact {
 public:
  DECANT_HOST_DEVICE constexpr Exact(double value) : value_(value) {}

  DECANT_HOST_DEVICE constexpr double value() const { return value_; }

#ifdef __CUDA_ARCH__
  __device__ friend Exact operator+(Exact a, Exact b) { return __dadd_rn(a.value_, b.value_); }
  __device__ friend Exact operator-(Exact a, Exact b) { return __dsub_rn(a.value_, b.value_); }
  __device__ friend Exact operator*(Exact a, Exact b) { return __dmul_rn(a.value_, b.value_); }
  __device__ friend Exact operator/(Exact a, Exact b) { return __ddiv_rn(a.value_, b.value_); }
#else
  DECANT_HOST_DEVICE friend Exact operator+(Exact a, Exact b) { return pin(pin(a.value_) + pin(b.value_)); }
  DECANT_HOST_DEVICE friend Exact operator-(Exact a, Exact b) { return pin(pin(a.value_) - pin(b.value_)); }
  DECANT_HOST_DEVICE friend Exact operator*(Exact a, Exact b) { return pin(pin(a.value_) * pin(b.value_)); }
  DECANT_HOST_DEVICE friend Exact operator/(Exact a, Exact b) { return divide(a.value_, b.value_); }
#endif

 private:
#ifndef __CUDA_ARCH__
  // Pinning the operands does not stop -freciprocal-math.
  static double divide(double a, double b) {
#if DECANT_X86 && defined(__AVX__)
    __asm__("vdivsd {%1, %0, %0|%0, %0, %1}" : "+x"(a) : "x"(b));
#elif DECANT_X86
    __asm__("divsd {%1, %0|%0, %1}" : "+x"(a) : "x"(b));
#elif DECANT_ARM
    __asm__("fdiv %d0, %d0, %d1" : "+w"(a) : "w"(b));
#else
    a = pin(pin(a) / pin(b));
#endif
    return a;
  }
#endif

  double value_;
};

/// `narrow` for a value that lies outside the normal range of f32.
DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE inline float narrow_outlier(std::uint64_t bits) {
  const std::uint64_t size = bits & ~(std::uint64_t{1} << 63);
  constexpr std::uint64_t rounds_to_least_normal = 0x380fffffe0000000;
  constexpr std::uint64_t one = 0x3ff0000000000000;
  constexpr std::uint64_t infinite = 0x7ff0000000000000;
  const auto sign = static_cast<std::uint32_t>(bits >> 32) & sign_bit;
  if (size < rounds_to_least_normal) return 0;
  if (size < one) return float_of(sign | least_normal_bits);
  if (size < infinite) return float_of(sign | (infinity_bits - 1));
  return float_of(sign | infinity_bits | (size > infinite ? 0x400000 : 0));
}

/// Rounds to the nearest f32. A finite value stays finite, and a subnormal result is 0.
///
/// One f64 sum, product or quotient of f32 values, narrowed, is the correctly rounded f32 result.
DECANT_HOST_DEVICE inline float narrow(Exact x) {
  const auto bits = bit_cast<std::uint64_t>(x.value());
  const std::uint64_t size = bits & ~(std::uint64_t{1} << 63);
  constexpr std::uint64_t least_normal = 0x3810000000000000;
  constexpr std::uint64_t largest = 0x47efffffe0000000;
  if (size - least_normal <= largest - least_normal) [[likely]] {
    return pin(static_cast<float>(x.value()));
  }
  return narrow_outlier(bits);
}

/// a * b + c for finite f32 values, rounded once and narrowed.
DECANT_HOST_DEVICE inline float fused_multiply_add(float a, float b, float c) {
  // The product is exact in f64. The sum is rounded to odd, which a second rounding cannot spoil.
  const Exact product = Exact(a) * b;
  const Exact sum = product + c;
  const Exact c_part = sum - product;
  const double lost = ((product - (sum - c_part)) + (c - c_part)).value();
  auto bits = bit_cast<std::uint64_t>(sum.value());
  if (lost != 0 && bits % 2 == 0) bits = (lost > 0) == (sum.value() > 0) ? bits + 1 : bits - 1;
  return narrow(bit_cast<double>(bits));
}

DECANT_HOST_DEVICE inline float subtract(float a, float b) {
#ifdef __CUDA_ARCH__
  return __fsub_rn(a, b);
#else
  return pin(a - b);
#endif
}

DECANT_HOST_DEVICE inline float multiply(float a, float b) {
#ifdef __CUDA_ARCH__
  return __fmul_rn(a, b);
#else
  return pin(a * b);
#endif
}

/// a * b + c rounded once, for operands whose exact result fits an f64. It needs no fma instruction.
inline float portable_multiply_add(float a, float b, float c) {
  return pin(static_cast<float>(pin(static_cast<double>(a) * static_cast<double>(b) + static_cast<double>(c))));
}

/// The same, by that instruction where there is one.
DECANT_HOST_DEVICE inline float short_multiply_add(float a, float b, float c) {
#if defined(__CUDA_ARCH__)
  return __fmaf_rn(a, b, c);
#elif DECANT_X86
  if (!__builtin_cpu_supports("fma")) return portable_multiply_add(a, b, c);
  // Volatile, so that it is not hoisted above the test.
  __asm__ volatile("vfmadd213ss {%2, %1, %0|%0, %1, %2}" : "+x"(a) : "x"(b), "x"(c));
  return a;
#elif DECANT_ARM
  __asm__("fmadd %s0, %s0, %s1, %s2" : "+w"(a) : "w"(b), "w"(c));
  return a;
#else
  return portable_multiply_add(a, b, c);
#endif
}

}}}
