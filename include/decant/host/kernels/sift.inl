// The passes of a `Pool`.

DECANT_VECTOR I rank_key(F logits) {
  const I subnormal = splat(least_normal_bits - 1);
  const I size = sub(larger_signed(bit_and(as_ints(logits), splat(~sign_bit)), subnormal), subnormal);
  return select_negative(as_ints(logits), add(splat(sign_bit), size), sub(splat(sign_bit), size));
}

/// `q` is minus the depth.
DECANT_VECTOR I radius_key(I q, std::int32_t centre) {
  const I offset = add(q, splat(static_cast<std::uint32_t>(centre)));
  return larger_signed(offset, sub(splat(0U), offset));
}

DECANT_KERNEL std::size_t sift(const float* values, std::size_t n, Order order, Keys keys, float* out) {
  DECANT_ASSERT(n % stride == 0);
  DECANT_ASSERT(keys.least <= keys.most);
  std::size_t count = 0;
  if (order.by_radius()) {
    const F top = splat(order.weigher.top);
    const F scale = splat(order.weigher.scale);
    const I least = splat(keys.least);
    const I most = splat(keys.most);
    const F finite = splat(lowest_finite());
    for (std::size_t i = 0; i < n; i += lanes) {
      const F z = load(values + i);
      const I key = radius_key(to_ints(height(z, top, scale)), order.centre);
      const M inside = without(without(at_least(z, finite), above(least, key)), above(key, most));
      count += store_where(inside, out + count, z);
    }
    return count;
  }
  const F least = pinned(splat(threshold_at(Order::level_at(keys.most))));
  const F past = pinned(splat(threshold_at(Order::level_at(keys.least) + 1)));
  for (std::size_t i = 0; i < n; i += 2 * lanes) {
    const F first = load(values + i);
    const F second = load(values + i + lanes);
    count += store_where(without(at_least(first, least), at_least(first, past)), out + count, first);
    count += store_where(without(at_least(second, least), at_least(second, past)), out + count, second);
  }
  return count;
}

DECANT_KERNEL void measure(const float* values, std::size_t n, Order order, float* keys, float* measures) {
  DECANT_ASSERT(n % stride == 0 && n <= group_logits);
  const F top = splat(order.weigher.top);
  const F scale = splat(order.weigher.scale);
  alignas(64) std::uint32_t q[group_logits];
  // An order that needs no depth has no scale, which would make a NaN of a ban.
  if (order.weighed || order.by_radius()) negated_depths(values, n, top, scale, q);
  for (std::size_t start = 0; start < n; start += chains * lanes) {
    F weights[chains];
    DECANT_UNROLL
    for (F& weight : weights) weight = splat(1.0F);
    if (order.weighed) real_weights(q + start, weights);
    DECANT_UNROLL
    for (std::size_t c = 0; c < chains; ++c) {
      const std::size_t i = start + c * lanes;
      store(keys + i,
            as_floats(order.by_radius() ? radius_key(load(q + i), order.centre) : rank_key(load(values + i))));
      store(measures + i, weights[c]);
    }
  }
}
