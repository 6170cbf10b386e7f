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

/// x - floor(x), and 0 for an infinity.
inline __m512 fractions(const __m512& a) {
  return by_halves<__m512>(a, [](__m256i half) {
    const __m256 x = _mm256_castsi256_ps(half);
    const __m256 whole = _mm256_floor_ps(x);
    return _mm256_and_ps(_mm256_cmp_ps(x, whole, _CMP_NEQ_OQ), _mm256_sub_ps(x, whole));
  });
}

template <int order>
__m512i shuffle(const __m512i& a) {
  return by_halves<__m512i>(a, [](__m256i half) { return _mm256_shuffle_epi32(half, order); });
}

}

// NOLINTBEGIN(bugprone-reserved-identifier): these stand in for intrinsics
#undef _mm512_mask_shuffle_epi32
#undef _mm512_maskz_cvtepi32_ps
#undef _mm512_maskz_cvttps_epi32
#undef _mm512_maskz_cvtph_ps
#undef _mm512_maskz_cvtepu16_epi32
#undef _mm512_maskz_reduce_ps
#undef _mm512_maskz_slli_epi32
#undef _mm512_maskz_srli_epi32
#undef _mm512_maskz_srli_epi64
#define _mm512_mask_shuffle_epi32(source, k, a, order) _mm512_mask_mov_epi32(source, k, test::simde::shuffle<order>(a))
#define _mm512_maskz_cvtepi32_ps(k, a) _mm512_maskz_mov_ps(k, test::simde::to_floats(a))
#define _mm512_maskz_cvttps_epi32(k, a) _mm512_maskz_mov_epi32(k, test::simde::to_ints(a))
#define _mm512_maskz_cvtph_ps(k, a) _mm512_maskz_mov_ps(k, test::simde::from_f16(a))
#define _mm512_maskz_cvtepu16_epi32(k, a) _mm512_maskz_mov_epi32(k, test::simde::from_u16(a))
#define _mm512_maskz_reduce_ps(k, a, rounding) _mm512_maskz_mov_ps(k, test::simde::fractions(a))
#define _mm512_maskz_slli_epi32(k, a, n) _mm512_maskz_mov_epi32(k, _mm512_slli_epi32(a, n))
#define _mm512_maskz_srli_epi32(k, a, n) _mm512_maskz_mov_epi32(k, _mm512_srli_epi32(a, n))
#define _mm512_maskz_srli_epi64(k, a, n) _mm512_maskz_mov_epi64(k, _mm512_srli_epi64(a, n))
// NOLINTEND(bugprone-reserved-identifier)
