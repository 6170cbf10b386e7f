// Lower bounds on times and scores. They rule out nearly every token with no logarithm and no exact weight.

struct NoiseWords {
  I first;
  I second;
};

/// The first two words of `noise(index)`, for two vectors at once: one alone would wait on its multiplications.
DECANT_VECTOR void noise_of(const Noise& noise, I indices0, I indices1, NoiseWords (&words)[2]) {
  const PhiloxWords counter = noise.counter(0);
  I x[2][4] = {{splat(counter.w0), splat(counter.w1), splat(counter.w2), add(splat(counter.w3), indices0)},
               {splat(counter.w0), splat(counter.w1), splat(counter.w2), add(splat(counter.w3), indices1)}};
  I key0 = splat(low_word(noise.seed));
  I key1 = splat(high_word(noise.seed));
  for (int round = 0; round < philox_rounds; ++round) {
    DECANT_UNROLL
    for (I(&w)[4] : x) {
      const Product a = multiply_wide(w[0], philox_multiplier0);
      const Product b = multiply_wide(w[2], philox_multiplier1);
      w[0] = bit_xor(b.high, bit_xor(w[1], key0));
      w[1] = b.low;
      w[2] = bit_xor(a.high, bit_xor(w[3], key1));
      w[3] = a.low;
    }
    key0 = add(key0, splat(philox_step0));
    key1 = add(key1, splat(philox_step1));
  }
  words[0] = {x[0][0], x[0][1]};
  words[1] = {x[1][0], x[1][1]};
}

/// -ln(1 - u) is at least u + u^2 / 2. The factor allows for rounding and for rough weights that fall short.
DECANT_VECTOR F least_wait(I word) {
  const F u = mul(to_floats(shift_right<1>(bit_xor(word, splat(0xffffffffU)))), splat(0x1p-31F / rough_to_most));
  return rough_multiply_add(mul(u, u), splat(0.5F), u);
}

DECANT_KERNEL float bound_groups(const float* group_maxima, std::size_t n, float least, Weigher weigher,
                                 const Noise& noise, std::uint32_t first_id, float* times, float* negated_scores) {
  DECANT_ASSERT(n % stride == 0);
  const F top = splat(weigher.top);
  const F scale = splat(weigher.scale);
  F sum = splat(0.0F);
  for (std::size_t start = 0; start < n; start += 2 * lanes) {
    const I indices = add(iota(), splat(group_noise + (first_id >> 8) + static_cast<std::uint32_t>(start)));
    NoiseWords words[2];
    noise_of(noise, indices, add(indices, splat(std::uint32_t{lanes})), words);
    DECANT_UNROLL
    for (std::size_t half = 0; half < 2; ++half) {
      const std::size_t i = start + half * lanes;
      const F most = load(group_maxima + i);
      const F weight = rough_weight(select(at_least(most, top), top, most), top, scale);
      const F time = mul(least_wait(words[half].first), splat(0x1p-8F));
      store(times + i, time);
      store(negated_scores + i, div(sub(splat(0.0F), time), weight));
      sum = add_where(at_least(most, splat(least)), sum, weight);
    }
  }
  return sum_of(sum);
}

DECANT_KERNEL void bound_tokens(const std::uint32_t* ids, const float* logits, std::size_t n, Weigher weigher,
                                const Noise& noise, std::uint32_t first_id, float* negated_scores) {
  DECANT_ASSERT(n % cells == 0);
  const F top = splat(weigher.top);
  const F scale = splat(weigher.scale);
  for (std::size_t i = 0; i < n; i += lanes) {
    const I id = add(load(ids + i), splat(first_id));
    NoiseWords words[2];
    noise_of(noise, add(shift_right<8>(id), splat(group_noise)), id, words);
    const M first_of_group = equal(bit_and(bit_xor(id, words[0].second), splat(255U)), splat(0U));
    const F own = select(first_of_group, splat(0.0F), least_wait(words[1].first));
    const F negated_time = sub(mul(least_wait(words[0].first), splat(-0x1p-8F)), own);
    store(negated_scores + i, div(negated_time, rough_weight(load(logits + i), top, scale)));
  }
}
