// The passes of a `Pool`.

DECANT_VECTOR I key_of(F logits, const Order& order) {
  if (order.by_radius()) {
    const I q = to_ints(height(logits, splat(order.weigher.top), splat(order.weigher.scale)));
    const I offset = add(q, splat(static_cast<std::uint32_t>(order.centre)));
    return larger_signed(offset, sub(splat(0U), offset));
  }
  const I subnormal = splat(least_normal_bits - 1);
  const I size = sub(larger_signed(bit_and(as_ints(logits), splat(~sign_bit)), subnormal), subnormal);
  return select_negative(as_ints(logits), add(splat(sign_bit), size), sub(splat(sign_bit), size));
}

DECANT_KERNEL std::size_t sift(const float* values, std::size_t n, Order order, Keys keys, float* out) {
  const I least = splat(keys.least);
  const I span = splat(keys.most - keys.least);
  std::size_t count = 0;
  for (std::size_t i = 0; i < n; i += lanes) {
    const F z = load(values + i);
    const M inside = equal(larger_unsigned(sub(key_of(z, order), least), span), span);
    count += store_where(without(inside, equal(as_ints(z), splat(banned_bits))), out + count, z);
  }
  return count;
}

DECANT_KERNEL void measure(const float* values, std::size_t n, Order order, float* keys, float* measures) {
  const F top = splat(order.weigher.top);
  const F scale = splat(order.weigher.scale);
  for (std::size_t i = 0; i < n; i += lanes) {
    const F z = load(values + i);
    store(keys + i, as_floats(key_of(z, order)));
    store(measures + i, order.weighed ? real_weight(to_ints(height(z, top, scale))) : splat(1.0F));
  }
}
