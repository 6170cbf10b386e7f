// The intrinsics that the vector layers use.
#pragma once

#include "decant/core/config.hpp"

#if DECANT_ARM
#include <arm_neon.h>

// GCC's <immintrin.h> takes most of a second to parse, and the layers need a third of it. Its parts refuse to be
// included without its guard. They have guards of their own, so the whole may still follow. Later releases, whose parts
// may differ, get the whole.
#elif DECANT_X86 && !defined(__clang__) && !defined(__CUDACC__) && __GNUC__ >= 12 && __GNUC__ <= 15 && \
    !defined(_IMMINTRIN_H_INCLUDED)
#include <smmintrin.h>
// clang-format off
#define _IMMINTRIN_H_INCLUDED
#include <avxintrin.h>
#include <avx2intrin.h>
#include <f16cintrin.h>
#include <fmaintrin.h>
#include <avx512fintrin.h>
#undef _IMMINTRIN_H_INCLUDED
// clang-format on

#elif DECANT_X86
#include <immintrin.h>
#endif
