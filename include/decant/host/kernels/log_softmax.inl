// The vector form of `LogSoftmax`.

DECANT_KERNEL void log_softmax(const float* logits, std::size_t n, LogSoftmax logprob, float* out) {
  const D top = splat_64(logprob.top);
  const D temperature = splat_64(logprob.temperature);
  const D log_of_total = splat_64(logprob.log_of_total);
  double exact[group_logits];
  for (std::size_t i = 0; i < group_logits; i += sizeof(D) / sizeof(double)) {
    store(exact + i,
          exact_difference(exact_quotient(exact_difference(widened(logits + i), top), temperature), log_of_total));
  }
  // A subnormal logit, a result near 0 and an overflow are left to the rule itself.
  const I exponent = splat(infinity_bits);
  for (std::size_t first = 0; first < n; first += lanes) {
    const F z = load(logits + first);
    const F result = narrowed(exact + first);
    const I size = bit_and(as_ints(result), exponent);
    const std::uint32_t odd = word_from_mask(equal(bit_and(as_ints(z), exponent), splat(0U))) |
                              word_from_mask(above(splat(2 * least_normal_bits), size)) |
                              word_from_mask(without(equal(size, exponent), equal(as_ints(z), splat(banned_bits))));
    if (odd == 0 && first + lanes <= n) {
      store(out + first, result);
    } else {
      for (std::size_t i = first; i < lesser(first + lanes, n); ++i) out[i] = logprob(flush(logits[i]));
    }
  }
}
