// What both x86 layers do on 256 bits: sixteen 16-bit integers, four doubles, and the end of each reduction.

struct H {
  __m256i bits;
};

DECANT_VECTOR H splat_16(std::uint16_t x) { return {_mm256_set1_epi16(static_cast<std::int16_t>(x))}; }
DECANT_VECTOR H load_16(const std::uint16_t* p) {
  __m256i bits = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(p));
  DECANT_PIN_VECTOR(bits);
  return {bits};
}
DECANT_VECTOR void store_16(std::uint16_t* p, H a) { _mm256_storeu_si256(reinterpret_cast<__m256i*>(p), a.bits); }
DECANT_VECTOR H larger_signed(H a, H b) { return {_mm256_max_epi16(a.bits, b.bits)}; }
DECANT_VECTOR H smaller_signed(H a, H b) { return {_mm256_min_epi16(a.bits, b.bits)}; }
DECANT_VECTOR H larger_unsigned(H a, H b) { return {_mm256_max_epu16(a.bits, b.bits)}; }
DECANT_VECTOR H smaller_unsigned(H a, H b) { return {_mm256_min_epu16(a.bits, b.bits)}; }
DECANT_VECTOR H bit_and(H a, H b) { return {_mm256_and_si256(a.bits, b.bits)}; }
DECANT_VECTOR H equal(H a, H b) { return {_mm256_cmpeq_epi16(a.bits, b.bits)}; }
DECANT_VECTOR H select(H m, H a, H b) {
  return {_mm256_or_si256(_mm256_and_si256(m.bits, a.bits), _mm256_andnot_si256(m.bits, b.bits))};
}
DECANT_VECTOR H select_negative(H sign, H a, H b) { return select({_mm256_srai_epi16(sign.bits, 15)}, a, b); }

struct D {
  __m256d v;
};

DECANT_VECTOR D splat_64(double x) { return {_mm256_set1_pd(x)}; }
DECANT_VECTOR D widened(const float* p) { return {_mm256_cvtps_pd(_mm_loadu_ps(p))}; }
DECANT_VECTOR void store(double* p, D a) { _mm256_storeu_pd(p, a.v); }
DECANT_VECTOR D exact_difference(D a, D b) {
  DECANT_PIN_VECTOR(a.v);
  DECANT_PIN_VECTOR(b.v);
  a.v = _mm256_sub_pd(a.v, b.v);
  DECANT_PIN_VECTOR(a.v);
  return a;
}
DECANT_VECTOR D exact_quotient(D a, D b) {
  DECANT_DIVIDE_DOUBLES(a.v, b.v);
  return a;
}

DECANT_VECTOR __m256 narrowed_8(const double* p) {
  return _mm256_set_m128(_mm256_cvtpd_ps(_mm256_loadu_pd(p + 4)), _mm256_cvtpd_ps(_mm256_loadu_pd(p)));
}

DECANT_VECTOR float largest_of(__m256 a) {
  __m128 x = _mm_max_ps(_mm256_castps256_ps128(a), _mm256_extractf128_ps(a, 1));
  x = _mm_max_ps(x, _mm_movehl_ps(x, x));
  return _mm_cvtss_f32(_mm_max_ps(x, _mm_movehdup_ps(x)));
}

DECANT_VECTOR float sum_of(__m256 a) {
  __m128 x = _mm_add_ps(_mm256_castps256_ps128(a), _mm256_extractf128_ps(a, 1));
  x = _mm_add_ps(x, _mm_movehl_ps(x, x));
  return _mm_cvtss_f32(_mm_add_ps(x, _mm_movehdup_ps(x)));
}

DECANT_VECTOR std::uint32_t sum_of(__m256i a) {
  __m128i x = _mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
  x = _mm_add_epi32(x, _mm_shuffle_epi32(x, 0x4e));
  return static_cast<std::uint32_t>(_mm_cvtsi128_si32(_mm_add_epi32(x, _mm_shuffle_epi32(x, 0xb1))));
}
