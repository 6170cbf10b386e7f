// The vector layer for AVX2 with FMA and F16C.

#include "decant/host/simd/x86.inl"

inline constexpr std::size_t lanes = 8;

// The wrappers keep a template from dropping the vectors' attributes.
struct F {
  __m256 v;
};
struct I {
  __m256i v;
};
struct M {
  __m256 v;  // Each lane's sign bit.
};
struct Product {
  I high;
  I low;
};

template <class V>
DECANT_VECTOR V pinned(V a) {
  DECANT_PIN_VECTOR(a.v);
  return a;
}

DECANT_VECTOR F splat(float x) { return {_mm256_set1_ps(x)}; }
DECANT_VECTOR I splat(std::uint32_t x) { return {_mm256_set1_epi32(static_cast<int>(x))}; }
DECANT_VECTOR I iota() { return {_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)}; }
DECANT_VECTOR F load(const float* p) { return {_mm256_loadu_ps(p)}; }
DECANT_VECTOR I load(const std::uint32_t* p) { return {_mm256_loadu_si256(reinterpret_cast<const __m256i*>(p))}; }
template <int column>
DECANT_VECTOR I load_column(const std::uint32_t* p) {
  // No two of the column's words lie in the same lane of their vectors.
  constexpr int wanted = 0x249249 << column;
  const __m256i two = _mm256_blend_epi32(load(p).v, load(p + 8).v, wanted >> 8 & 0xff);
  const __m256i places = _mm256_add_epi32(_mm256_setr_epi32(0, 3, 6, 9, 12, 15, 18, 21), _mm256_set1_epi32(column));
  return I{_mm256_permutevar8x32_epi32(_mm256_blend_epi32(two, load(p + 16).v, wanted >> 16 & 0xff), places)};
}
DECANT_VECTOR void store(float* p, F a) { _mm256_storeu_ps(p, a.v); }
DECANT_VECTOR void store(std::uint32_t* p, I a) { _mm256_storeu_si256(reinterpret_cast<__m256i*>(p), a.v); }

DECANT_VECTOR I as_ints(F a) { return {_mm256_castps_si256(a.v)}; }
DECANT_VECTOR F as_floats(I a) { return {_mm256_castsi256_ps(a.v)}; }
DECANT_VECTOR I to_ints(F a) { return {_mm256_cvttps_epi32(a.v)}; }
DECANT_VECTOR F to_floats(I a) { return {_mm256_cvtepi32_ps(a.v)}; }
DECANT_VECTOR F narrowed(const double* p) { return {narrowed_8(p)}; }
DECANT_VECTOR F widen_f16(const std::uint16_t* p) {
  return {_mm256_cvtph_ps(_mm_loadu_si128(reinterpret_cast<const __m128i*>(p)))};
}
DECANT_VECTOR F widen_bf16(const std::uint16_t* p) {
  return as_floats(
      {_mm256_slli_epi32(_mm256_cvtepu16_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(p))), 16)});
}

DECANT_VECTOR F add(F a, F b) { return {_mm256_add_ps(a.v, b.v)}; }
DECANT_VECTOR F sub(F a, F b) { return {_mm256_sub_ps(a.v, b.v)}; }
DECANT_VECTOR F mul(F a, F b) { return {_mm256_mul_ps(a.v, b.v)}; }
DECANT_VECTOR F div(F a, F b) { return {_mm256_div_ps(a.v, b.v)}; }
DECANT_VECTOR F exact_quotient(F a, F b) {
  DECANT_DIVIDE_VECTOR(a.v, b.v);
  return a;
}
DECANT_VECTOR F multiply_add(F a, F b, F c) { return {_mm256_fmadd_ps(a.v, b.v, c.v)}; }
DECANT_VECTOR F rough_multiply_add(F a, F b, F c) { return multiply_add(a, b, c); }
DECANT_VECTOR F larger(F a, F b) { return {_mm256_max_ps(a.v, b.v)}; }

DECANT_VECTOR I add(I a, I b) { return {_mm256_add_epi32(a.v, b.v)}; }
DECANT_VECTOR I sub(I a, I b) { return {_mm256_sub_epi32(a.v, b.v)}; }
DECANT_VECTOR I bit_and(I a, I b) { return {_mm256_and_si256(a.v, b.v)}; }
DECANT_VECTOR I bit_xor(I a, I b) { return {_mm256_xor_si256(a.v, b.v)}; }
template <int n>
DECANT_VECTOR I shift_right(I a) {
  return I{_mm256_srli_epi32(a.v, n)};
}
DECANT_VECTOR I larger_signed(I a, I b) { return {_mm256_max_epi32(a.v, b.v)}; }
DECANT_VECTOR I smaller_signed(I a, I b) { return {_mm256_min_epi32(a.v, b.v)}; }
DECANT_VECTOR I larger_unsigned(I a, I b) { return {_mm256_max_epu32(a.v, b.v)}; }
DECANT_VECTOR I smaller_unsigned(I a, I b) { return {_mm256_min_epu32(a.v, b.v)}; }
DECANT_VECTOR Product multiply_wide(I a, std::uint32_t b) {
  const __m256i even = _mm256_mul_epu32(a.v, splat(b).v);
  const __m256i odd = _mm256_mul_epu32(_mm256_srli_epi64(a.v, 32), splat(b).v);
  return {{_mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0xaa)}, {_mm256_mullo_epi32(a.v, splat(b).v)}};
}

// Masks from comparisons fill their lanes, as `count_up` and `add_where` need.
DECANT_VECTOR M at_least(F a, F b) { return {_mm256_cmp_ps(a.v, b.v, _CMP_GE_OQ)}; }
DECANT_VECTOR M above(I a, I b) { return {_mm256_castsi256_ps(_mm256_cmpgt_epi32(a.v, b.v))}; }
DECANT_VECTOR M equal(I a, I b) { return {_mm256_castsi256_ps(_mm256_cmpeq_epi32(a.v, b.v))}; }
DECANT_VECTOR M both(M a, M b) { return {_mm256_and_ps(a.v, b.v)}; }
DECANT_VECTOR M without(M a, M b) { return {_mm256_andnot_ps(b.v, a.v)}; }
DECANT_VECTOR M mask_from_word(std::uint32_t word, std::size_t first_bit) {
  const I shifts = sub(splat(static_cast<std::uint32_t>(31 - first_bit)), iota());
  return {_mm256_castsi256_ps(_mm256_sllv_epi32(splat(word).v, shifts.v))};
}
DECANT_VECTOR std::uint32_t word_from_mask(M m) { return static_cast<std::uint32_t>(_mm256_movemask_ps(m.v)); }
DECANT_VECTOR std::uint32_t word_at_least(const float* p, F least) {
  __m256i masks[4];
  DECANT_UNROLL
  for (std::size_t i = 0; i < 4; ++i) masks[i] = _mm256_castps_si256(at_least(load(p + i * lanes), least).v);
  const __m256i bytes =
      _mm256_packs_epi16(_mm256_packs_epi32(masks[0], masks[1]), _mm256_packs_epi32(masks[2], masks[3]));
  const __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_permutevar8x32_epi32(bytes, order)));
}
DECANT_VECTOR F select(M m, F a, F b) { return {_mm256_blendv_ps(b.v, a.v, pinned(m).v)}; }
DECANT_VECTOR I select(M m, I a, I b) { return as_ints(select(m, as_floats(a), as_floats(b))); }
DECANT_VECTOR I select_negative(I sign, I a, I b) { return select(M{as_floats(sign).v}, a, b); }
DECANT_VECTOR I count_up(I count, M m) { return sub(count, I{_mm256_castps_si256(m.v)}); }
DECANT_VECTOR F add_where(M m, F a, F b) { return add(a, F{_mm256_and_ps(m.v, b.v)}); }
DECANT_VECTOR std::size_t store_where(M m, float* p, F a) {
  const std::uint32_t word = word_from_mask(m);
  const __m256i nibbles = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
  store(p, F{_mm256_permutevar8x32_ps(a.v, _mm256_srlv_epi32(splat(packing<lanes>.sources[word]).v, nibbles))});
  return static_cast<std::size_t>(__builtin_popcount(word));
}

DECANT_VECTOR float largest_of(F a) { return largest_of(a.v); }
DECANT_VECTOR float sum_of(F a) { return sum_of(a.v); }
DECANT_VECTOR std::uint32_t sum_of(I a) { return sum_of(a.v); }
