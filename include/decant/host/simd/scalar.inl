// The layer of one lane, for any processor.

inline constexpr std::size_t lanes = 1;

using F = float;
using I = std::uint32_t;
using M = bool;
struct Product {
  I high;
  I low;
};

DECANT_VECTOR F pinned(F a) { return pin(a); }
DECANT_VECTOR I pinned(I a) { return a; }

DECANT_VECTOR F splat(float x) { return x; }
DECANT_VECTOR I splat(std::uint32_t x) { return x; }
DECANT_VECTOR I iota() { return 0; }
DECANT_VECTOR F load(const float* p) { return *p; }
DECANT_VECTOR I load(const std::uint32_t* p) { return *p; }
template <int column>
DECANT_VECTOR I load_column(const std::uint32_t* p) {
  return load_as<I>(p, column);
}
DECANT_VECTOR void store(float* p, F a) { *p = a; }
DECANT_VECTOR void store(std::uint32_t* p, I a) { *p = a; }

DECANT_VECTOR std::int32_t with_sign(I a) { return static_cast<std::int32_t>(a); }
DECANT_VECTOR I as_ints(F a) { return bits_of(a); }
DECANT_VECTOR F as_floats(I a) { return float_of(a); }
DECANT_VECTOR I to_ints(F a) { return static_cast<I>(static_cast<std::int32_t>(a)); }
DECANT_VECTOR F to_floats(I a) { return static_cast<F>(with_sign(a)); }
DECANT_VECTOR F narrowed(const double* p) { return load_logit(p, Element::f64, 0); }
DECANT_VECTOR F widen_f16(const std::uint16_t* p) { return load_logit(p, Element::f16, 0); }
DECANT_VECTOR F widen_bf16(const std::uint16_t* p) { return load_logit(p, Element::bf16, 0); }

DECANT_VECTOR F add(F a, F b) { return a + b; }
DECANT_VECTOR F sub(F a, F b) { return a - b; }
DECANT_VECTOR F mul(F a, F b) { return a * b; }
DECANT_VECTOR F div(F a, F b) { return a / b; }
DECANT_VECTOR F exact_quotient(F a, F b) { return narrow(Exact(a) / b); }
DECANT_VECTOR F multiply_add(F a, F b, F c) { return portable_multiply_add(a, b, c); }
DECANT_VECTOR F rough_multiply_add(F a, F b, F c) { return a * b + c; }
DECANT_VECTOR F larger(F a, F b) { return greater(a, b); }

DECANT_VECTOR I add(I a, I b) { return a + b; }
DECANT_VECTOR I sub(I a, I b) { return a - b; }
DECANT_VECTOR I bit_and(I a, I b) { return a & b; }
DECANT_VECTOR I bit_xor(I a, I b) { return a ^ b; }
template <int n>
DECANT_VECTOR I shift_right(I a) {
  return a >> n;
}
DECANT_VECTOR I larger_signed(I a, I b) { return static_cast<I>(greater(with_sign(a), with_sign(b))); }
DECANT_VECTOR I smaller_signed(I a, I b) { return static_cast<I>(lesser(with_sign(a), with_sign(b))); }
DECANT_VECTOR I larger_unsigned(I a, I b) { return greater(a, b); }
DECANT_VECTOR I smaller_unsigned(I a, I b) { return lesser(a, b); }
DECANT_VECTOR Product multiply_wide(I a, std::uint32_t b) { return {high_word(std::uint64_t{a} * b), a * b}; }

DECANT_VECTOR M at_least(F a, F b) { return a >= b; }
DECANT_VECTOR M above(I a, I b) { return with_sign(a) > with_sign(b); }
DECANT_VECTOR M equal(I a, I b) { return a == b; }
DECANT_VECTOR M both(M a, M b) { return a && b; }
DECANT_VECTOR M without(M a, M b) { return a && !b; }
DECANT_VECTOR M mask_from_word(std::uint32_t word, std::size_t first_bit) { return (word >> first_bit & 1) != 0; }
DECANT_VECTOR std::uint32_t word_from_mask(M m) { return m ? 1 : 0; }
DECANT_VECTOR std::uint32_t word_at_least(const float* p, F least) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < 32; ++i) word |= word_from_mask(at_least(p[i], least)) << i;
  return word;
}
DECANT_VECTOR I select(M m, I a, I b) { return m ? a : b; }
DECANT_VECTOR F select(M m, F a, F b) { return as_floats(select(m, as_ints(a), as_ints(b))); }
DECANT_VECTOR I select_negative(I sign, I a, I b) { return select(with_sign(sign) < 0, a, b); }
DECANT_VECTOR I count_up(I count, M m) { return count + word_from_mask(m); }
DECANT_VECTOR F add_where(M m, F a, F b) { return a + select(m, b, 0.0F); }
DECANT_VECTOR std::size_t store_where(M m, float* p, F a) {
  store(p, a);
  return word_from_mask(m);
}

DECANT_VECTOR float largest_of(F a) { return a; }
DECANT_VECTOR float sum_of(F a) { return a; }
DECANT_VECTOR std::uint32_t sum_of(I a) { return a; }

struct H {
  std::uint16_t bits[16];
};

/// Takes each element from `a` where `test` holds for the pair, else from `b`.
template <class Test>
inline H choose(H a, const H& b, Test test) {
  for (std::size_t i = 0; i < 16; ++i) a.bits[i] = test(i) ? a.bits[i] : b.bits[i];
  return a;
}

DECANT_VECTOR std::int16_t with_sign(const H& a, std::size_t i) { return static_cast<std::int16_t>(a.bits[i]); }
DECANT_VECTOR H splat_16(std::uint16_t x) { return {{x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}}; }
DECANT_VECTOR H load_16(const std::uint16_t* p) {
  H a;
  std::memcpy(a.bits, p, sizeof a.bits);
  return a;
}
DECANT_VECTOR void store_16(std::uint16_t* p, H a) { std::memcpy(p, a.bits, sizeof a.bits); }
inline H larger_signed(H a, H b) {
  return choose(a, b, [&](std::size_t i) { return with_sign(a, i) > with_sign(b, i); });
}
inline H smaller_signed(H a, H b) {
  return choose(a, b, [&](std::size_t i) { return with_sign(a, i) < with_sign(b, i); });
}
inline H larger_unsigned(H a, H b) {
  return choose(a, b, [&](std::size_t i) { return a.bits[i] > b.bits[i]; });
}
inline H smaller_unsigned(H a, H b) {
  return choose(a, b, [&](std::size_t i) { return a.bits[i] < b.bits[i]; });
}
inline H bit_and(H a, H b) {
  for (std::size_t i = 0; i < 16; ++i) a.bits[i] &= b.bits[i];
  return a;
}
inline H equal(H a, H b) {
  return choose(splat_16(0xffff), splat_16(0), [&](std::size_t i) { return a.bits[i] == b.bits[i]; });
}
inline H select_negative(H sign, H a, H b) {
  return choose(a, b, [&](std::size_t i) { return with_sign(sign, i) < 0; });
}
inline H select(H m, H a, H b) { return select_negative(m, a, b); }

using D = Exact;

DECANT_VECTOR D splat_64(double x) { return x; }
DECANT_VECTOR D widened(const float* p) { return *p; }
DECANT_VECTOR void store(double* p, D a) { *p = a.value(); }
DECANT_VECTOR D exact_difference(D a, D b) { return a - b; }
DECANT_VECTOR D exact_quotient(D a, D b) { return a / b; }
