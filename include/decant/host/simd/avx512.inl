// The vector layer for AVX-512F.
//
// Where an intrinsic takes an undefined source, which GCC 12 warns of, its zero-masked form stands in with every lane
// on. The instruction is the same.

#include "decant/host/simd/x86.inl"

inline constexpr std::size_t lanes = 16;

// The wrappers keep a template from dropping the vectors' attributes.
struct F {
  __m512 v;
};
struct I {
  __m512i v;
};
using M = __mmask16;
struct Product {
  I high;
  I low;
};

inline constexpr M every = 0xffff;
inline constexpr __mmask8 every_pair = 0xff;

template <class V>
DECANT_VECTOR V pinned(V a) {
  DECANT_PIN_VECTOR(a.v);
  return a;
}

DECANT_VECTOR F splat(float x) { return {_mm512_set1_ps(x)}; }
DECANT_VECTOR I splat(std::uint32_t x) { return {_mm512_set1_epi32(static_cast<int>(x))}; }
DECANT_VECTOR I iota() { return {_mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)}; }
DECANT_VECTOR F load(const float* p) { return {_mm512_loadu_ps(p)}; }
DECANT_VECTOR I load(const std::uint32_t* p) { return {_mm512_loadu_si512(p)}; }
template <int column>
DECANT_VECTOR I load_column(const std::uint32_t* p) {
  // No two of the column's words lie in the same lane of their vectors.
  constexpr std::uint64_t wanted = std::uint64_t{0x249249249249} << column;
  const __m512i two = _mm512_mask_blend_epi32(static_cast<M>(wanted >> 16), load(p).v, load(p + 16).v);
  const __m512i all = _mm512_mask_blend_epi32(static_cast<M>(wanted >> 32), two, load(p + 32).v);
  const __m512i thrice = _mm512_set_epi32(45, 42, 39, 36, 33, 30, 27, 24, 21, 18, 15, 12, 9, 6, 3, 0);
  return I{_mm512_maskz_permutexvar_epi32(every, _mm512_add_epi32(thrice, _mm512_set1_epi32(column)), all)};
}
DECANT_VECTOR void store(float* p, F a) { _mm512_storeu_ps(p, a.v); }
DECANT_VECTOR void store(std::uint32_t* p, I a) { _mm512_storeu_si512(p, a.v); }

DECANT_VECTOR I as_ints(F a) { return {_mm512_castps_si512(a.v)}; }
DECANT_VECTOR F as_floats(I a) { return {_mm512_castsi512_ps(a.v)}; }
DECANT_VECTOR I to_ints(F a) { return {_mm512_maskz_cvttps_epi32(every, a.v)}; }
DECANT_VECTOR F to_floats(I a) { return {_mm512_maskz_cvtepi32_ps(every, a.v)}; }
DECANT_VECTOR F narrowed(const double* p) {
  return {_mm512_insertf32x8(_mm512_insertf32x8(_mm512_setzero_ps(), narrowed_8(p), 0), narrowed_8(p + 8), 1)};
}
DECANT_VECTOR F widen_f16(const std::uint16_t* p) { return {_mm512_maskz_cvtph_ps(every, load_16(p).bits)}; }
DECANT_VECTOR F widen_bf16(const std::uint16_t* p) {
  return as_floats({_mm512_maskz_slli_epi32(every, _mm512_maskz_cvtepu16_epi32(every, load_16(p).bits), 16)});
}

DECANT_VECTOR F add(F a, F b) { return {_mm512_add_ps(a.v, b.v)}; }
DECANT_VECTOR F sub(F a, F b) { return {_mm512_sub_ps(a.v, b.v)}; }
DECANT_VECTOR F mul(F a, F b) { return {_mm512_mul_ps(a.v, b.v)}; }
DECANT_VECTOR F div(F a, F b) { return {_mm512_div_ps(a.v, b.v)}; }
DECANT_VECTOR F exact_quotient(F a, F b) {
  DECANT_DIVIDE_VECTOR(a.v, b.v);
  return a;
}
DECANT_VECTOR F multiply_add(F a, F b, F c) { return {_mm512_fmadd_ps(a.v, b.v, c.v)}; }
DECANT_VECTOR F rough_multiply_add(F a, F b, F c) { return multiply_add(a, b, c); }
DECANT_VECTOR F larger(F a, F b) { return {_mm512_maskz_max_ps(every, a.v, b.v)}; }

// These two are this layer's alone: x - floor(x), which is 0 for -inf, and a * 2^floor(x).
DECANT_VECTOR F fraction_of(F x) {
  return {_mm512_maskz_reduce_ps(every, x.v, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC)};
}
DECANT_VECTOR F times_two_to_floor(F a, F x) { return {_mm512_maskz_scalef_ps(every, a.v, x.v)}; }

DECANT_VECTOR I add(I a, I b) { return {_mm512_add_epi32(a.v, b.v)}; }
DECANT_VECTOR I sub(I a, I b) { return {_mm512_sub_epi32(a.v, b.v)}; }
DECANT_VECTOR I bit_and(I a, I b) { return {_mm512_and_si512(a.v, b.v)}; }
DECANT_VECTOR I bit_xor(I a, I b) { return {_mm512_xor_si512(a.v, b.v)}; }
template <int n>
DECANT_VECTOR I shift_right(I a) {
  return I{_mm512_maskz_srli_epi32(every, a.v, n)};
}
DECANT_VECTOR I larger_signed(I a, I b) { return {_mm512_maskz_max_epi32(every, a.v, b.v)}; }
DECANT_VECTOR I smaller_signed(I a, I b) { return {_mm512_maskz_min_epi32(every, a.v, b.v)}; }
DECANT_VECTOR I larger_unsigned(I a, I b) { return {_mm512_maskz_max_epu32(every, a.v, b.v)}; }
DECANT_VECTOR I smaller_unsigned(I a, I b) { return {_mm512_maskz_min_epu32(every, a.v, b.v)}; }
DECANT_VECTOR Product multiply_wide(I a, std::uint32_t b) {
  const __m512i even = _mm512_maskz_mul_epu32(every_pair, a.v, splat(b).v);
  const __m512i odd = _mm512_maskz_mul_epu32(every_pair, _mm512_maskz_srli_epi64(every_pair, a.v, 32), splat(b).v);
  return {{_mm512_mask_shuffle_epi32(odd, 0x5555, even, _MM_PERM_DDBB)},
          {_mm512_mask_shuffle_epi32(even, 0xaaaa, odd, _MM_PERM_CCAA)}};
}

DECANT_VECTOR M at_least(F a, F b) { return _mm512_cmp_ps_mask(a.v, b.v, _CMP_GE_OQ); }
DECANT_VECTOR M above(I a, I b) { return _mm512_cmpgt_epi32_mask(a.v, b.v); }
DECANT_VECTOR M equal(I a, I b) { return _mm512_cmpeq_epi32_mask(a.v, b.v); }
DECANT_VECTOR M both(M a, M b) { return static_cast<M>(a & b); }
DECANT_VECTOR M without(M a, M b) { return static_cast<M>(a & ~b); }
DECANT_VECTOR M mask_from_word(std::uint32_t word, std::size_t first_bit) { return static_cast<M>(word >> first_bit); }
DECANT_VECTOR std::uint32_t word_from_mask(M m) { return m; }
DECANT_VECTOR std::uint32_t word_at_least(const float* p, F least) {
  return at_least(load(p), least) | std::uint32_t{at_least(load(p + lanes), least)} << lanes;
}
DECANT_VECTOR F select(M m, F a, F b) { return {_mm512_mask_blend_ps(m, b.v, a.v)}; }
DECANT_VECTOR I select(M m, I a, I b) { return {_mm512_mask_blend_epi32(m, b.v, a.v)}; }
DECANT_VECTOR I select_negative(I sign, I a, I b) { return select(above(splat(0U), sign), a, b); }
DECANT_VECTOR I count_up(I count, M m) { return select(m, add(count, splat(1U)), count); }
DECANT_VECTOR F add_where(M m, F a, F b) { return {_mm512_mask_add_ps(a.v, m, a.v, b.v)}; }
DECANT_VECTOR std::size_t store_where(M m, float* p, F a) {
  store(p, F{_mm512_maskz_compress_ps(m, a.v)});  // Compressing straight to memory is slow on Zen 4.
  return static_cast<std::size_t>(__builtin_popcount(m));
}

template <int which>
DECANT_VECTOR __m256i half(I a) {
  return _mm512_maskz_extracti64x4_epi64(0xf, a.v, which);
}
template <int which>
DECANT_VECTOR __m256 half(F a) {
  return _mm256_castsi256_ps(half<which>(as_ints(a)));
}
DECANT_VECTOR float largest_of(F a) { return largest_of(_mm256_max_ps(half<0>(a), half<1>(a))); }
DECANT_VECTOR float sum_of(F a) { return sum_of(_mm256_add_ps(half<0>(a), half<1>(a))); }
DECANT_VECTOR std::uint32_t sum_of(I a) { return sum_of(_mm256_add_epi32(half<0>(a), half<1>(a))); }
