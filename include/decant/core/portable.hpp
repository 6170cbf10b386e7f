// What <bit>, <algorithm> and <utility> offer, in a form that device code can call without a compiler flag.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

template <class To, class From>
DECANT_HOST_DEVICE inline To bit_cast(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

template <class T>
DECANT_HOST_DEVICE constexpr T&& moved(T& value) {
  return static_cast<T&&>(value);
}

// Not `min` and `max`, which windows.h defines as macros.
template <class T>
DECANT_HOST_DEVICE constexpr T lesser(T a, T b) {
  return b < a ? b : a;
}

template <class T>
DECANT_HOST_DEVICE constexpr T greater(T a, T b) {
  return a < b ? b : a;
}

template <class T>
DECANT_HOST_DEVICE constexpr T divide_up(T a, T b) {
  return (a + b - 1) / b;
}

DECANT_HOST_DEVICE inline int bit_width(std::uint64_t x) {
#ifdef __CUDA_ARCH__
  return 64 - __clzll(static_cast<long long>(x));
#else
  return 64 - std::countl_zero(x);
#endif
}

/// The index of the lowest set bit. There must be one.
DECANT_HOST_DEVICE inline int lowest_bit(std::uint32_t x) {
#ifdef __CUDA_ARCH__
  return __ffs(static_cast<int>(x)) - 1;
#else
  return std::countr_zero(x);
#endif
}

/// A 128-bit unsigned integer.
struct Wide {
  std::uint64_t high;
  std::uint64_t low;
};

DECANT_HOST_DEVICE inline Wide multiply_wide(std::uint64_t a, std::uint64_t b) {
#if defined(__CUDA_ARCH__)
  return {__umul64hi(a, b), a * b};
#elif defined(__SIZEOF_INT128__)
  return {static_cast<std::uint64_t>(static_cast<__uint128_t>(a) * b >> 64), a * b};
#else
  constexpr std::uint64_t half = 0xffffffff;
  const std::uint64_t first = (a >> 32) * (b & half) + ((a & half) * (b & half) >> 32);
  const std::uint64_t second = (a & half) * (b >> 32) + (first & half);
  return {(a >> 32) * (b >> 32) + (first >> 32) + (second >> 32), a * b};
#endif
}

}}}
