// CUDA's half-precision types as logits.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <type_traits>

#include "decant/core/element.hpp"

namespace decant { inline namespace DECANT_ABI {

template <>
struct ElementOf<__half> : std::integral_constant<Element, Element::f16> {};
template <>
struct ElementOf<__nv_bfloat16> : std::integral_constant<Element, Element::bf16> {};

}}
