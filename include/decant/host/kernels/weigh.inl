// The vector forms of `Weigher` and `term`.

/// Minus the depth, before it is rounded toward zero.
DECANT_VECTOR F height(F logits, F top, F scale) {
  return larger(pinned(mul(pinned(sub(logits, top)), scale)), splat(static_cast<float>(-greatest_depth)));
}

/// Takes the fraction as a whole number and gives 2^40 times the polynomial. Powers of two change no rounding.
constexpr float scaled_coefficient(int degree) {
  float coefficient = exp2_coefficient(degree) * 0x1p40F;
  for (int i = 0; i < degree; ++i) coefficient *= 0x1p-23F;
  return coefficient;
}

template <int degree = 0>
DECANT_VECTOR F horner(F fraction) {
  constexpr float coefficient = scaled_coefficient(degree);
  if constexpr (degree == 5) {
    return splat(coefficient);
  } else {
    return pinned(multiply_add(horner<degree + 1>(fraction), fraction, splat(coefficient)));
  }
}

DECANT_VECTOR F real_weight(I q) {
  const I fraction = bit_and(q, splat(0x7fffffU));
  return as_floats(add(as_ints(horner(to_floats(fraction))), sub(q, fraction)));
}

DECANT_VECTOR F real_term(Summand kind, F logits, F top, F scale) {
  F value;
  if (kind == Summand::weight || kind == Summand::weighted_depth) {
    const I q = to_ints(height(logits, top, scale));
    value = real_weight(q);
    if (kind == Summand::weight) return value;
    value = mul(value, pinned(mul(to_floats(q), splat(-0x1p-23F))));
  } else {
    const F offset = larger(pinned(sub(logits, top)), splat(-farthest_distance));
    const F distance = pinned(mul(offset, splat(-0x1p12F)));
    value = mul(distance, kind == Summand::distance ? splat(0x1p20F) : distance);
  }
  return select(at_least(logits, splat(lowest_finite())), pinned(value), splat(0.0F));
}

DECANT_KERNEL std::uint64_t total(Summand kind, const float* logits, std::size_t groups, const float* group_maxima,
                                  Weigher weigher) {
  static_assert(tile_groups * group_logits * (top_weight >> 20) <= UINT32_MAX, "each part of the sum fits a word");
  static_assert(group_logits % (16 * lanes) == 0);
  DECANT_ASSERT(groups <= tile_groups);
  const F top = splat(weigher.top);
  const F scale = splat(weigher.scale);
  // The sum in two parts of 20 bits.
  I low = splat(0U);
  I high = splat(0U);
  for (std::size_t group = 0; group < groups; ++group, logits += group_logits) {
    const bool bounded = kind == Summand::weight && group_maxima != nullptr;
    const std::int32_t depth = bounded ? weigher.depth(lesser(group_maxima[group], weigher.top)) : 0;
    if (depth == greatest_depth) continue;
    if (depth > 12 << depth_fraction_bits) {
      // Sixteen weights under 2^28 fit a lane.
      for (std::size_t start = 0; start < group_logits; start += 16 * lanes) {
        I sum = splat(0U);
        for (std::size_t i = start; i < start + 16 * lanes; i += lanes) {
          sum = add(sum, to_ints(real_weight(to_ints(height(load(logits + i), top, scale)))));
        }
        low = add(low, bit_and(sum, splat(0xfffffU)));
        high = add(high, shift_right<20>(sum));
      }
      continue;
    }
    for (std::size_t i = 0; i < group_logits; i += lanes) {
      const F value = real_term(kind, load(logits + i), top, scale);
      const I upper = to_ints(pinned(mul(value, splat(0x1p-20F))));
      low = add(low, to_ints(multiply_add(to_floats(upper), splat(-0x1p20F), value)));
      high = add(high, upper);
    }
  }
  return (std::uint64_t{sum_of(high)} << 20) + sum_of(low);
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
