// AVX-512 intrinsics on AVX2, by SIMDe. Those that its release 0.7.4 lacks are done on the two halves.
#pragma once

#include <immintrin.h>

#include <bit>

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

namespace test::simde {

struct Halves {
  __m256i low;
  __m256i high;
};

/// Applies `fn` to the bits of each half.
template <class To, class From, class Fn>
To by_halves(const From& a, Fn fn) {
  const auto halves = std::bit_cast<Halves>(a);
  return std::bit_cast<To>(Halves{std::bit_cast<__m256i>(fn(halves.low)), std::bit_cast<__m256i>(fn(halves.high))});
}

/// Widens each half of sixteen 16-bit values with `fn`.
template <class To, class Fn>
To widened(__m256i a, Fn fn) {
  return std::bit_cast<To>(Halves{std::bit_cast<__m256i>(fn(_mm256_castsi256_si128(a))),
                                  std::bit_cast<__m256i>(fn(_mm256_extracti128_si256(a, 1)))});
}

inline __m512 to_floats(const __m512i& a) {
  return by_halves<__m512>(a, [](__m256i half) { return _mm256_cvtepi32_ps(half); });
}

inline __m512i to_ints(const __m512& a) {
  return by_halves<__m512i>(a, [](__m256i half) { return _mm256_cvttps_epi32(_mm256_castsi256_ps(half)); });
}

inline __m512 from_f16(__m256i a) {
  return widened<__m512>(a, [](__m128i half) { return _mm256_cvtph_ps(half); });
}

inline __m512i from_u16(__m256i a) {
  return widened<__m512i>(a, [](__m128i half) { return _mm256_cvtepu16_epi32(half); });
}

/// SIMDe has this one, but it would take most of the tests' time.
inline __m512i permute(const __m512i& a, const __m512i& indices, const __m512i& b) {
  const auto from = [](const __m512i& source, __m256i index) {
    const auto halves = std::bit_cast<Halves>(source);
    return _mm256_blendv_epi8(_mm256_permutevar8x32_epi32(halves.low, index),
                              _mm256_permutevar8x32_epi32(halves.high, index),
                              _mm256_srai_epi32(_mm256_slli_epi32(index, 28), 31));
  };
  return by_halves<__m512i>(indices, [&](__m256i index) {
    return _mm256_blendv_epi8(from(a, index), from(b, index), _mm256_srai_epi32(_mm256_slli_epi32(index, 27), 31));
  });
}

}

// NOLINTBEGIN(bugprone-reserved-identifier): these stand in for intrinsics
#undef _mm512_permutex2var_epi32
#define _mm512_permutex2var_epi32 test::simde::permute

#undef _mm512_maskz_cvtepi32_ps
#undef _mm512_maskz_cvttps_epi32
#undef _mm512_maskz_cvtph_ps
#undef _mm512_maskz_cvtepu16_epi32
#undef _mm512_maskz_slli_epi32
#undef _mm512_maskz_srli_epi32
#undef _mm512_maskz_srli_epi64
#define _mm512_maskz_cvtepi32_ps(k, a) _mm512_maskz_mov_ps(k, test::simde::to_floats(a))
#define _mm512_maskz_cvttps_epi32(k, a) _mm512_maskz_mov_epi32(k, test::simde::to_ints(a))
#define _mm512_maskz_cvtph_ps(k, a) _mm512_maskz_mov_ps(k, test::simde::from_f16(a))
#define _mm512_maskz_cvtepu16_epi32(k, a) _mm512_maskz_mov_epi32(k, test::simde::from_u16(a))
#define _mm512_maskz_slli_epi32(k, a, n) _mm512_maskz_mov_epi32(k, _mm512_slli_epi32(a, n))
#define _mm512_maskz_srli_epi32(k, a, n) _mm512_maskz_mov_epi32(k, _mm512_srli_epi32(a, n))
#define _mm512_maskz_srli_epi64(k, a, n) _mm512_maskz_mov_epi64(k, _mm512_srli_epi64(a, n))
// NOLINTEND(bugprone-reserved-identifier)
