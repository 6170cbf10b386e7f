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

/// Calls `fn`, whose code on the device then lies out of the caller's way.
template <class Fn>
DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE void out_of_line(const Fn& fn) {
  fn();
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

/// The least value in [low, high] for which a test holds. It must hold for `high`, and for all above any that it holds
/// for. On the device a whole warp calls this together, and tries 32 values at a time.
template <class Test>
DECANT_HOST_DEVICE std::uint32_t least_where(std::uint32_t low, std::uint32_t high, Test holds) {
  while (low < high) {
#ifdef __CUDA_ARCH__
    const std::uint32_t step = (high - low) / 32 + 1;
    const std::uint64_t probe = low + std::uint64_t{step} * (threadIdx.x % 32 + 1) - 1;
    low += step * static_cast<std::uint32_t>(lowest_bit(
                      __ballot_sync(~0U, holds(static_cast<std::uint32_t>(lesser<std::uint64_t>(probe, high))))));
    high = low + lesser(high - low, step - 1);
#else
    const std::uint32_t middle = low + (high - low) / 2;
    if (holds(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
#endif
  }
  return low;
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
