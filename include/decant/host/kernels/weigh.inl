// The vector forms of `Weigher` and `term`.

/// Minus the depth, before it is rounded toward zero.
DECANT_VECTOR F height(F logits, F top, F scale) {
  return larger(pinned(mul(pinned(sub(logits, top)), scale)), splat(static_cast<float>(-greatest_depth)));
}

/// For 2^40 times the polynomial, of a fraction that may be given as a whole number. Powers of two change no rounding.
constexpr float scaled_coefficient(int degree, bool whole = true) {
  float coefficient = exp2_coefficient(degree) * 0x1p40F;
  for (int i = 0; whole && i < degree; ++i) coefficient *= 0x1p-23F;
  return coefficient;
}

/// A weight takes a chain of a dozen steps, each of which waits for the last. So many chains go side by side.
inline constexpr std::size_t chains = 4;

template <bool whole = true, int degree = 4>
DECANT_VECTOR void horner(const F (&fractions)[chains], F (&values)[chains]) {
  constexpr float coefficient = scaled_coefficient(degree, whole);
  DECANT_UNROLL
  for (std::size_t c = 0; c < chains; ++c)
    values[c] = pinned(multiply_add(values[c], fractions[c], splat(coefficient)));
  if constexpr (degree > 0) horner<whole, degree - 1>(fractions, values);
}

/// Minus the depths of `n` logits. They are a pass of their own, which halves the chain of steps that follows.
DECANT_VECTOR void negated_depths(const float* logits, std::size_t n, F top, F scale, std::uint32_t* q) {
  for (std::size_t start = 0; start < n; start += 4 * lanes) {
    DECANT_UNROLL
    for (std::size_t i = 0; i < 4 * lanes; i += lanes)
      store(q + start + i, to_ints(height(load(logits + start + i), top, scale)));
  }
}

/// For `chains` vectors of those.
DECANT_VECTOR void real_weights(const std::uint32_t* q, F (&weights)[chains]) {
  constexpr float highest = scaled_coefficient(5);
  F fractions[chains];
  DECANT_UNROLL
  for (std::size_t c = 0; c < chains; ++c) {
    fractions[c] = to_floats(bit_and(load(q + c * lanes), splat(0x7fffffU)));
    weights[c] = splat(highest);
  }
  horner(fractions, weights);
  DECANT_UNROLL
  for (std::size_t c = 0; c < chains; ++c) {
    weights[c] = as_floats(add(as_ints(weights[c]), bit_and(load(q + c * lanes), splat(~0x7fffffU))));
  }
}

/// A sum in two parts of 20 bits.
struct SplitSum {
  I low;
  I high;
};

DECANT_VECTOR void add_whole_part(SplitSum& sum, F value) {
  const I upper = to_ints(pinned(mul(value, splat(0x1p-20F))));
  sum.low = add(sum.low, to_ints(multiply_add(to_floats(upper), splat(-0x1p20F), value)));
  sum.high = add(sum.high, upper);
}

/// Gives the weights of a group's logits, `chains` vectors at a time, if all lie at least one halving deep. Such a
/// depth needs no rounding, so a layer that can split a float needs no integers.
template <class V>
struct DeepWeights {
  static constexpr bool splits_floats = requires(V x) { fraction_of(x); };

  const float* logits;
  V top;
  V scale;
  alignas(64) std::uint32_t q[splits_floats ? 1 : group_logits];

  DECANT_VECTOR DeepWeights(const float* group, V of_top, V of_scale) : logits(group), top(of_top), scale(of_scale) {
    if constexpr (splits_floats) {
      scale = pinned(mul(scale, splat(0x1p-23F)));
    } else {
      negated_depths(logits, group_logits, top, scale, q);
    }
  }

  DECANT_VECTOR void from(std::size_t first, V (&weights)[chains]) const {
    if constexpr (splits_floats) {
      constexpr float highest = scaled_coefficient(5, false);
      V heights[chains];
      V fractions[chains];
      DECANT_UNROLL
      for (std::size_t c = 0; c < chains; ++c) {
        heights[c] = pinned(mul(pinned(sub(load(logits + first + c * lanes), top)), scale));
        fractions[c] = fraction_of(heights[c]);
        weights[c] = splat(highest);
      }
      horner<false>(fractions, weights);
      DECANT_UNROLL
      for (std::size_t c = 0; c < chains; ++c) weights[c] = times_two_to_floor(weights[c], heights[c]);
    } else {
      real_weights(q + first, weights);
    }
  }
};

/// Adds a group whose weights are all under 2^28, so that sixteen fit a lane.
DECANT_VECTOR void add_light_weights(SplitSum& sum, const DeepWeights<F>& group) {
  for (std::size_t start = 0; start < group_logits; start += 16 * lanes) {
    I part = splat(0U);
    for (std::size_t i = start; i < start + 16 * lanes; i += chains * lanes) {
      F weights[chains];
      group.from(i, weights);
      DECANT_UNROLL
      for (const F weight : weights) part = add(part, to_ints(weight));
    }
    sum.low = add(sum.low, bit_and(part, splat(0xfffffU)));
    sum.high = add(sum.high, shift_right<20>(part));
  }
}

DECANT_VECTOR void add_deep_weights(SplitSum& sum, const DeepWeights<F>& group) {
  for (std::size_t i = 0; i < group_logits; i += chains * lanes) {
    F weights[chains];
    group.from(i, weights);
    DECANT_UNROLL
    for (const F weight : weights) add_whole_part(sum, weight);
  }
}

/// A ban weighs under 1, but not once it is multiplied by its depth.
DECANT_VECTOR void add_weights(SplitSum& sum, const float* logits, F top, F scale, bool times_depth) {
  alignas(64) std::uint32_t q[group_logits];
  negated_depths(logits, group_logits, top, scale, q);
  for (std::size_t i = 0; i < group_logits; i += chains * lanes) {
    F weights[chains];
    real_weights(q + i, weights);
    if (times_depth) {
      DECANT_UNROLL
      for (std::size_t c = 0; c < chains; ++c) {
        const F product = pinned(mul(weights[c], pinned(mul(to_floats(load(q + i + c * lanes)), splat(-0x1p-23F)))));
        weights[c] = select(at_least(load(logits + i + c * lanes), splat(lowest_finite())), product, splat(0.0F));
      }
    }
    DECANT_UNROLL
    for (const F weight : weights) add_whole_part(sum, weight);
  }
}

DECANT_VECTOR void add_distances(SplitSum& sum, const float* logits, F top, bool squared) {
  for (std::size_t i = 0; i < group_logits; i += lanes) {
    const F z = load(logits + i);
    const F distance = pinned(mul(larger(pinned(sub(z, top)), splat(-farthest_distance)), splat(-0x1p12F)));
    const F value = pinned(mul(distance, squared ? distance : splat(0x1p20F)));
    add_whole_part(sum, select(at_least(z, splat(lowest_finite())), value, splat(0.0F)));
  }
}

DECANT_KERNEL std::uint64_t total(Summand kind, const float* logits, std::size_t groups, const float* group_maxima,
                                  Weigher weigher) {
  static_assert(tile_groups * group_logits * (top_weight >> 20) <= UINT32_MAX, "each part of the sum fits a word");
  static_assert(group_logits % (16 * lanes) == 0 && 16 % chains == 0);
  DECANT_ASSERT(groups <= tile_groups);
  const F top = splat(weigher.top);
  const F scale = splat(weigher.scale);
  SplitSum sum{splat(0U), splat(0U)};
  for (std::size_t group = 0; group < groups; ++group, logits += group_logits) {
    const bool bounded = kind == Summand::weight && group_maxima != nullptr;
    const std::int32_t depth = bounded ? weigher.depth(lesser(group_maxima[group], weigher.top)) : 0;
    if (depth == greatest_depth) continue;
    if (depth > 12 << depth_fraction_bits) {
      add_light_weights(sum, {logits, top, scale});
    } else if (DeepWeights<F>::splits_floats && depth > 1 << depth_fraction_bits) {
      add_deep_weights(sum, {logits, top, scale});
    } else if (kind == Summand::weight || kind == Summand::weighted_depth) {
      add_weights(sum, logits, top, scale, kind == Summand::weighted_depth);
    } else {
      add_distances(sum, logits, top, kind == Summand::squared_distance);
    }
  }
  return (std::uint64_t{sum_of(sum.high)} << 20) + sum_of(sum.low);
}

DECANT_VECTOR F rough_weight(F logits, F top, F scale) {
  const F bits = rough_multiply_add(pinned(sub(logits, top)), scale, splat(rough_bias));
  return as_floats(to_ints(larger(bits, splat(rough_bias - static_cast<float>(greatest_depth)))));
}

DECANT_KERNEL RoughSums rough(const float* values, std::size_t n, Weigher weigher, float threshold) {
  static_assert(tile_groups * group_logits / (4 * lanes) <= 512, "`Split::from_rough` allows for no more rounding");
  DECANT_ASSERT(n % stride == 0 && n <= tile_groups * group_logits);
  const F top = splat(weigher.top);
  const F scale = splat(weigher.scale);
  const F least = splat(threshold);
  // Four chains hide the additions' latency, and none takes more than 512 terms.
  F all[4] = {splat(0.0F), splat(0.0F), splat(0.0F), splat(0.0F)};
  F above[4] = {all[0], all[0], all[0], all[0]};
  for (std::size_t start = 0; start < n; start += 4 * lanes) {
    DECANT_UNROLL
    for (std::size_t chain = 0; chain < 4; ++chain) {
      const F z = load(values + start + chain * lanes);
      const F weight = rough_weight(z, top, scale);
      all[chain] = add(all[chain], weight);
      above[chain] = add_where(at_least(z, least), above[chain], weight);
    }
  }
  return {sum_of(add(add(all[0], all[1]), add(all[2], all[3]))),
          sum_of(add(add(above[0], above[1]), add(above[2], above[3])))};
}
