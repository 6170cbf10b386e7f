// Turns a group of the caller's logits into the f32 values that the other kernels read.

DECANT_VECTOR F splat_bits(std::uint32_t bits) { return pinned(as_floats(splat(bits))); }

DECANT_VECTOR F widen(const std::uint16_t* bits, Element element) {
  return element == Element::bf16 ? widen_bf16(bits) : widen_f16(bits);
}

/// Which of the `lanes` tokens from `index` on a mask allows.
DECANT_VECTOR M allowed(const std::int32_t* mask, std::size_t index) {
  return mask_from_word(load_as<std::uint32_t>(mask, index / 32), index % 32);
}

DECANT_KERNEL void shift(const View& view, float* values, std::size_t n) {
  DECANT_ASSERT(n % cells == 0);
  const F top = splat(view.shift_top);
  const F log_total = splat(view.shift_log_total);
  for (std::size_t i = 0; i < n; i += lanes) {
    const F z = load(values + i);
    const I exponent = bit_and(as_ints(z), splat(infinity_bits));
    const F flushed = select(equal(exponent, splat(0U)), splat(0.0F), z);
    const F shifted = larger(pinned(sub(pinned(sub(flushed, top)), log_total)), splat(lowest_finite()));
    store(values + i, select(equal(exponent, splat(infinity_bits)), z, shifted));
  }
}

/// The vector form of `arrives_banned`. As signed integers, negative floats rise with their size, and NaNs lie past
/// -inf.
DECANT_VECTOR F with_fills_banned(F raw) {
  const I bits = as_ints(raw);
  const M filled = without(above(bits, splat(highest_fill_bits - 1)), above(bits, splat(banned_bits)));
  return as_floats(select(filled, splat(banned_bits), bits));
}

/// Returns false if a value came out infinite or near 0, where the processor's rounding may not be `narrow`'s.
DECANT_KERNEL bool read_f64(const double* logits, std::size_t n, float* out) {
  I least = splat(~0U);
  I most = splat(0U);
  prefetch(logits, scan_ahead);
  for (std::size_t start = 0; start < n; start += 4 * lanes) {
    DECANT_UNROLL
    for (std::size_t i = 0; i < 4 * lanes; i += lanes) {
      const F z = with_fills_banned(narrowed(logits + start + i));
      store(out + start + i, z);
      least = smaller_unsigned(least, bit_and(as_ints(z), splat(infinity_bits)));
      most = larger_signed(most, as_ints(z));
    }
  }
  return (word_from_mask(equal(least, splat(0U))) | word_from_mask(above(most, splat(infinity_bits - 1)))) == 0;
}

DECANT_KERNEL void read_unedited(const View& view, std::size_t first, float* out) {
  const std::size_t count = lesser(group_logits, static_cast<std::size_t>(view.vocab) - first);
  const void* const logits = view.logits;
  const Element element = view.element;
  std::size_t whole = count / (4 * lanes) * (4 * lanes);
  if (element == Element::f64) {
    if (!read_f64(static_cast<const double*>(logits) + first, whole, out)) whole = 0;
    if (whole < group_logits) read_tail(view, first, whole, count, out);
    return;
  }
  for (std::size_t start = 0; start < whole; start += 4 * lanes) {
    if (element == Element::f32) {
      DECANT_UNROLL
      for (std::size_t i = 0; i < 4 * lanes; i += lanes)
        store(out + start + i, with_fills_banned(load(static_cast<const float*>(logits) + first + start + i)));
    } else {
      DECANT_UNROLL
      for (std::size_t i = 0; i < 4 * lanes; i += lanes)
        store(out + start + i,
              with_fills_banned(widen(static_cast<const std::uint16_t*>(logits) + first + start + i, element)));
    }
  }
  if (whole < group_logits) read_tail(view, first, whole, count, out);
}

DECANT_KERNEL void read(const View& view, std::size_t group, const Layers* layers, float* out) {
  DECANT_ASSERT(group < static_cast<std::size_t>(groups_in(view.vocab)));
  const std::size_t first = group * group_logits;
  const F ban = splat_bits(banned_bits);
  read_unedited(view, first, out);
  if (view.finite_only) {
    for (std::size_t i = 0; i < group_logits; i += lanes) {
      const F z = load(out + i);
      store(out + i, select(equal(bit_and(as_ints(z), splat(infinity_bits)), splat(infinity_bits)), ban, z));
    }
  }
  if (view.shifted) shift(view, out, group_logits);
  if (layers != nullptr) {
    if (!layers->biases.tokens.empty()) add_biases(layers->biases, group, out);
    for (const PenaltyLayer& layer : layers->each_penalty()) penalise(layer, group, out);
  }
  if (view.edited) read_overlay(view.overlay, group, out);
  if (view.mask != nullptr) {
    const std::size_t words =
        lesser(group_words, divide_up<std::size_t>(static_cast<std::size_t>(view.vocab) - first, 32));
    for (std::size_t word = 0; word < words; ++word) {
      const std::int32_t* const mask = view.mask + group * group_words + word;
      float* const values = out + word * 32;
      DECANT_UNROLL
      for (std::size_t i = 0; i < 32; i += lanes) store(values + i, select(allowed(mask, i), load(values + i), ban));
    }
  }
}

DECANT_KERNEL std::size_t unzip(const void* records, std::size_t n, float* logits) {
  const auto* words = static_cast<const std::uint32_t*>(records);
  I ids = iota();
  std::size_t done = 0;
  for (; done + stride <= n; done += stride) {
    I strays = splat(0U);
    DECANT_UNROLL
    for (std::size_t i = 0; i < stride; i += lanes, words += 3 * lanes) {
      strays = larger_unsigned(strays, bit_xor(load_column<0>(words), ids));
      store(logits + done + i, as_floats(load_column<1>(words)));
      ids = add(ids, splat(std::uint32_t{lanes}));
    }
    if (word_from_mask(equal(strays, splat(0U))) != (1U << lanes) - 1) break;
  }
  return done;
}

/// Tests ranks without forming them: ids up to the bound's own pass at its level, and later ids at the next.
struct RankTest {
  I last_id;
  F own_level;
  F next_level;
};

DECANT_VECTOR RankTest rank_test(Rank bound) {
  const auto id = static_cast<std::uint32_t>(lesser<std::int64_t>(low_word(~bound), limits::vocab));
  const Level level = lesser(level_in(bound), highest_level + 1);
  return {splat(id), pinned(splat(threshold_at(level))), pinned(splat(threshold_at(lesser(level, highest_level) + 1)))};
}

DECANT_VECTOR M reaches(const RankTest& test, F logits, I ids) {
  return at_least(logits, select(above(ids, test.last_id), test.next_level, test.own_level));
}

DECANT_KERNEL std::size_t clip(const float* logits, Token first, Interval interval, float* out) {
  DECANT_ASSERT(first % group_size == 0);
  const RankTest inside = rank_test(interval.worst);
  const RankTest past = rank_test(interval.best + 1);
  const F ban = splat_bits(banned_bits);
  I ids = add(iota(), splat(static_cast<std::uint32_t>(first)));
  I count = splat(0U);
  for (std::size_t i = 0; i < group_logits; i += lanes) {
    const F z = load(logits + i);
    const M kept = without(reaches(inside, z, ids), reaches(past, z, ids));
    store(out + i, select(kept, z, ban));
    count = count_up(count, kept);
    ids = add(ids, splat(std::uint32_t{lanes}));
  }
  return sum_of(count);
}
