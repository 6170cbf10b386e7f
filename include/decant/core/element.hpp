// The types that logits come in, and how each becomes an f32.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "decant/core/numerics/floats.hpp"

namespace decant { inline namespace DECANT_ABI {

enum class Element : std::int32_t { f32, f16, bf16, f64 };

/// The bits of an IEEE half-precision number.
struct Float16 {
  std::uint16_t bits;
};

/// The bits of a bfloat16.
struct BFloat16 {
  std::uint16_t bits;
};

/// Says which `Element` a type holds. Specialise it for a half-precision type of your own.
template <class T>
struct ElementOf {};

template <>
struct ElementOf<float> : std::integral_constant<Element, Element::f32> {};
template <>
struct ElementOf<double> : std::integral_constant<Element, Element::f64> {};
template <>
struct ElementOf<Float16> : std::integral_constant<Element, Element::f16> {};
template <>
struct ElementOf<BFloat16> : std::integral_constant<Element, Element::bf16> {};
#if defined(__FLT16_MAX__) && !defined(__CUDACC__) && (defined(__clang__) || DECANT_X86 || __GNUC__ >= 13)
template <>
struct ElementOf<_Float16> : std::integral_constant<Element, Element::f16> {};
#endif
#if defined(__STDCPP_BFLOAT16_T__) && !defined(__CUDACC__)
template <>
struct ElementOf<decltype(0.0bf16)> : std::integral_constant<Element, Element::bf16> {};
#endif

template <class T>
concept Logit = requires {
  ElementOf<std::remove_cv_t<T>>::value;
};

namespace detail {

DECANT_HOST_DEVICE constexpr std::size_t size_of(Element element) {
  return element == Element::f32 ? 4 : element == Element::f64 ? 8 : 2;
}

DECANT_HOST_DEVICE inline float widen_bf16(std::uint16_t bits) { return float_of(std::uint32_t{bits} << 16); }

DECANT_HOST_DEVICE inline float widen_f16(std::uint16_t bits) {
  const std::uint32_t sign = (bits & 0x8000U) << 16;
  const std::uint32_t size = bits & 0x7fffU;
  if (size < 0x400) return float_of(sign | bits_of(static_cast<float>(size) * 0x1p-24F));
  return float_of(sign | ((size << 13) + (size < 0x7c00 ? 0x38000000 : 0x70000000)));
}

/// Reads a T from memory that the caller may have written as another type.
template <class T>
DECANT_HOST_DEVICE inline T load_as(const void* data, std::size_t index) {
#ifdef __CUDA_ARCH__
  return static_cast<const T*>(data)[index];
#else
  T value;
  std::memcpy(&value, static_cast<const T*>(data) + index, sizeof value);
  return value;
#endif
}

DECANT_HOST_DEVICE inline float load_logit(const void* data, Element element, std::size_t index) {
  if (element == Element::f32) return load_as<float>(data, index);
  if (element == Element::f64) return narrow(load_as<double>(data, index));
  const auto bits = load_as<std::uint16_t>(data, index);
  return element == Element::bf16 ? widen_bf16(bits) : widen_f16(bits);
}

}
}}
