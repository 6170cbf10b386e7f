// Compiles the kernels once for each instruction set of this architecture, whatever the compiler's flags.
#pragma once

#include "decant/core/config.hpp"
#include "decant/host/kernels.hpp"
#include "decant/host/kernels/by_token.hpp"

#if !DECANT_COMPILED_ELSEWHERE
#if DECANT_X86
#include <immintrin.h>
#elif DECANT_ARM
#include <arm_neon.h>
#endif

// Scalar loops are not worth unrolling, and would take longer to compile than the rest together.
#define DECANT_UNROLL
#define DECANT_KERNEL inline
#define DECANT_VECTOR inline
namespace decant { inline namespace DECANT_ABI { namespace detail::host::scalar {
#include "decant/host/simd/scalar.inl"
//
#include "decant/host/kernels/all.inl"
}}}
#undef DECANT_UNROLL
#undef DECANT_KERNEL
#undef DECANT_VECTOR

#if DECANT_X86 || DECANT_ARM
#ifdef __NVCC__  // It warns about the pragma.
#define DECANT_UNROLL
#else
#define DECANT_UNROLL _Pragma("GCC unroll 16")
#endif
#define DECANT_VECTOR __attribute__((always_inline)) DECANT_KERNEL

#if DECANT_X86
#define DECANT_PIN_VECTOR(x) __asm__("" : "+v"(x))
// Under -ffast-math a compiler may turn any other division into a product.
#define DECANT_DIVIDE_VECTOR(x, y) __asm__("vdivps {%1, %0, %0|%0, %0, %1}" : "+v"(x) : "v"(y))
#define DECANT_DIVIDE_DOUBLES(x, y) __asm__("vdivpd {%1, %0, %0|%0, %0, %1}" : "+v"(x) : "v"(y))

#define DECANT_KERNEL __attribute__((target("avx2,fma,f16c,bmi,bmi2"))) inline
namespace decant { inline namespace DECANT_ABI { namespace detail::host::avx2 {
#include "decant/host/simd/avx2.inl"
//
#include "decant/host/kernels/all.inl"
}}}
#undef DECANT_KERNEL

#define DECANT_KERNEL __attribute__((target("avx512f,avx512vl,avx512bw,avx512dq,avx2,fma,f16c,bmi,bmi2"))) inline
namespace decant { inline namespace DECANT_ABI { namespace detail::host::avx512 {
#include "decant/host/simd/avx512.inl"
//
#include "decant/host/kernels/all.inl"
}}}

#else
#define DECANT_PIN_VECTOR(x) __asm__("" : "+w"(x))
#define DECANT_DIVIDE_VECTOR(x, y) __asm__("fdiv %0.4s, %0.4s, %1.4s" : "+w"(x) : "w"(y))
#define DECANT_DIVIDE_DOUBLES(x, y) __asm__("fdiv %0.2d, %0.2d, %1.2d" : "+w"(x) : "w"(y))

#define DECANT_KERNEL inline
namespace decant { inline namespace DECANT_ABI { namespace detail::host::neon {
#include "decant/host/simd/neon.inl"
//
#include "decant/host/kernels/all.inl"
}}}
#endif

#undef DECANT_PIN_VECTOR
#undef DECANT_DIVIDE_VECTOR
#undef DECANT_DIVIDE_DOUBLES
#undef DECANT_UNROLL
#undef DECANT_KERNEL
#undef DECANT_VECTOR
#endif
#endif
