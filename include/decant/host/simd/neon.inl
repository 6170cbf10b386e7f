// The vector layer for NEON on AArch64.

inline constexpr std::size_t lanes = 4;

using F = float32x4_t;
using I = uint32x4_t;
using M = uint32x4_t;
struct Product {
  I high;
  I low;
};

template <class V>
DECANT_VECTOR V pinned(V a) {
  DECANT_PIN_VECTOR(a);
  return a;
}

DECANT_VECTOR F splat(float x) { return vdupq_n_f32(x); }
DECANT_VECTOR I splat(std::uint32_t x) { return vdupq_n_u32(x); }
DECANT_VECTOR F load(const float* p) { return vld1q_f32(p); }
DECANT_VECTOR I load(const std::uint32_t* p) { return vld1q_u32(p); }
DECANT_VECTOR I iota() {
  constexpr std::uint32_t numbers[] = {0, 1, 2, 3};
  return load(numbers);
}
template <int column>
DECANT_VECTOR I load_column(const std::uint32_t* p) {
  return vld3q_u32(p).val[column];
}
DECANT_VECTOR void store(float* p, F a) { vst1q_f32(p, a); }
DECANT_VECTOR void store(std::uint32_t* p, I a) { vst1q_u32(p, a); }

DECANT_VECTOR int32x4_t with_sign(I a) { return vreinterpretq_s32_u32(a); }
DECANT_VECTOR I as_ints(F a) { return vreinterpretq_u32_f32(a); }
DECANT_VECTOR F as_floats(I a) { return vreinterpretq_f32_u32(a); }
DECANT_VECTOR I to_ints(F a) { return vreinterpretq_u32_s32(vcvtq_s32_f32(a)); }
DECANT_VECTOR F to_floats(I a) { return vcvtq_f32_s32(with_sign(a)); }
DECANT_VECTOR F narrowed(const double* p) { return vcvt_high_f32_f64(vcvt_f32_f64(vld1q_f64(p)), vld1q_f64(p + 2)); }
DECANT_VECTOR F widen_f16(const std::uint16_t* p) { return vcvt_f32_f16(vreinterpret_f16_u16(vld1_u16(p))); }
DECANT_VECTOR F widen_bf16(const std::uint16_t* p) { return as_floats(vshll_n_u16(vld1_u16(p), 16)); }

DECANT_VECTOR F add(F a, F b) { return vaddq_f32(a, b); }
DECANT_VECTOR F sub(F a, F b) { return vsubq_f32(a, b); }
DECANT_VECTOR F mul(F a, F b) { return vmulq_f32(a, b); }
DECANT_VECTOR F div(F a, F b) { return vdivq_f32(a, b); }
DECANT_VECTOR F exact_quotient(F a, F b) {
  DECANT_DIVIDE_VECTOR(a, b);
  return a;
}
DECANT_VECTOR F multiply_add(F a, F b, F c) { return vfmaq_f32(c, a, b); }
DECANT_VECTOR F rough_multiply_add(F a, F b, F c) { return multiply_add(a, b, c); }
DECANT_VECTOR F larger(F a, F b) { return vmaxq_f32(a, b); }

DECANT_VECTOR I add(I a, I b) { return vaddq_u32(a, b); }
DECANT_VECTOR I sub(I a, I b) { return vsubq_u32(a, b); }
DECANT_VECTOR I bit_and(I a, I b) { return vandq_u32(a, b); }
DECANT_VECTOR I bit_xor(I a, I b) { return veorq_u32(a, b); }
template <int n>
DECANT_VECTOR I shift_right(I a) {
  return vshrq_n_u32(a, n);
}
DECANT_VECTOR I larger_signed(I a, I b) { return vreinterpretq_u32_s32(vmaxq_s32(with_sign(a), with_sign(b))); }
DECANT_VECTOR I smaller_signed(I a, I b) { return vreinterpretq_u32_s32(vminq_s32(with_sign(a), with_sign(b))); }
DECANT_VECTOR I larger_unsigned(I a, I b) { return vmaxq_u32(a, b); }
DECANT_VECTOR I smaller_unsigned(I a, I b) { return vminq_u32(a, b); }
DECANT_VECTOR Product multiply_wide(I a, std::uint32_t b) {
  const I front = vreinterpretq_u32_u64(vmull_n_u32(vget_low_u32(a), b));
  const I back = vreinterpretq_u32_u64(vmull_high_n_u32(a, b));
  return {vuzp2q_u32(front, back), vuzp1q_u32(front, back)};
}

DECANT_VECTOR I lane_bits() { return vshlq_u32(splat(1U), with_sign(iota())); }
DECANT_VECTOR M at_least(F a, F b) { return vcgeq_f32(a, b); }
DECANT_VECTOR M above(I a, I b) { return vcgtq_s32(with_sign(a), with_sign(b)); }
DECANT_VECTOR M equal(I a, I b) { return vceqq_u32(a, b); }
DECANT_VECTOR M both(M a, M b) { return vandq_u32(a, b); }
DECANT_VECTOR M without(M a, M b) { return vbicq_u32(a, b); }
DECANT_VECTOR M mask_from_word(std::uint32_t word, std::size_t first_bit) {
  return vtstq_u32(splat(word >> first_bit), lane_bits());
}
DECANT_VECTOR std::uint32_t word_from_mask(M m) { return vaddvq_u32(bit_and(m, lane_bits())); }
DECANT_VECTOR std::uint32_t word_at_least(const float* p, F least) {
  I word = splat(0U);
  DECANT_UNROLL
  for (std::size_t i = 32; i > 0; i -= lanes) {
    word = vsliq_n_u32(bit_and(at_least(load(p + i - lanes), least), lane_bits()), word, 4);
  }
  return vaddvq_u32(word);
}
DECANT_VECTOR F select(M m, F a, F b) { return vbslq_f32(m, a, b); }
DECANT_VECTOR I select(M m, I a, I b) { return vbslq_u32(m, a, b); }
DECANT_VECTOR I select_negative(I sign, I a, I b) { return select(vcltzq_s32(with_sign(sign)), a, b); }
DECANT_VECTOR I count_up(I count, M m) { return sub(count, m); }
DECANT_VECTOR F add_where(M m, F a, F b) { return add(a, as_floats(bit_and(m, as_ints(b)))); }
DECANT_VECTOR std::size_t store_where(M m, float* p, F a) {
  const std::uint32_t word = word_from_mask(m);
  const I sources = vshlq_u32(splat(packing<lanes>.sources[word]), vmulq_n_s32(with_sign(iota()), -4));
  const I bytes = vmlaq_n_u32(splat(0x03020100U), bit_and(sources, splat(3U)), 0x04040404U);
  store(p, vreinterpretq_f32_u8(vqtbl1q_u8(vreinterpretq_u8_f32(a), vreinterpretq_u8_u32(bytes))));
  return static_cast<std::size_t>(std::popcount(word));
}

DECANT_VECTOR float largest_of(F a) { return vmaxvq_f32(a); }
DECANT_VECTOR float sum_of(F a) { return vaddvq_f32(a); }
DECANT_VECTOR std::uint32_t sum_of(I a) { return vaddvq_u32(a); }

struct H {
  uint16x8_t front;
  uint16x8_t back;
};

DECANT_VECTOR int16x8_t with_sign(uint16x8_t a) { return vreinterpretq_s16_u16(a); }
DECANT_VECTOR H splat_16(std::uint16_t x) { return {vdupq_n_u16(x), vdupq_n_u16(x)}; }
DECANT_VECTOR H load_16(const std::uint16_t* p) { return {vld1q_u16(p), vld1q_u16(p + 8)}; }
DECANT_VECTOR void store_16(std::uint16_t* p, H a) {
  vst1q_u16(p, a.front);
  vst1q_u16(p + 8, a.back);
}
DECANT_VECTOR H larger_signed(H a, H b) {
  return {vreinterpretq_u16_s16(vmaxq_s16(with_sign(a.front), with_sign(b.front))),
          vreinterpretq_u16_s16(vmaxq_s16(with_sign(a.back), with_sign(b.back)))};
}
DECANT_VECTOR H smaller_signed(H a, H b) {
  return {vreinterpretq_u16_s16(vminq_s16(with_sign(a.front), with_sign(b.front))),
          vreinterpretq_u16_s16(vminq_s16(with_sign(a.back), with_sign(b.back)))};
}
DECANT_VECTOR H larger_unsigned(H a, H b) { return {vmaxq_u16(a.front, b.front), vmaxq_u16(a.back, b.back)}; }
DECANT_VECTOR H smaller_unsigned(H a, H b) { return {vminq_u16(a.front, b.front), vminq_u16(a.back, b.back)}; }
DECANT_VECTOR H bit_and(H a, H b) { return {vandq_u16(a.front, b.front), vandq_u16(a.back, b.back)}; }
DECANT_VECTOR H equal(H a, H b) { return {vceqq_u16(a.front, b.front), vceqq_u16(a.back, b.back)}; }
DECANT_VECTOR H select(H m, H a, H b) {
  return {vbslq_u16(m.front, a.front, b.front), vbslq_u16(m.back, a.back, b.back)};
}
DECANT_VECTOR H select_negative(H sign, H a, H b) {
  return select({vcltzq_s16(with_sign(sign.front)), vcltzq_s16(with_sign(sign.back))}, a, b);
}

using D = float64x2_t;

DECANT_VECTOR D splat_64(double x) { return vdupq_n_f64(x); }
DECANT_VECTOR D widened(const float* p) { return vcvt_f64_f32(vld1_f32(p)); }
DECANT_VECTOR void store(double* p, D a) { vst1q_f64(p, a); }
DECANT_VECTOR D exact_difference(D a, D b) { return pinned(vsubq_f64(pinned(a), pinned(b))); }
DECANT_VECTOR D exact_quotient(D a, D b) {
  DECANT_DIVIDE_DOUBLES(a, b);
  return a;
}
