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

DECANT_KERNEL void read_unedited(const View& view, std::size_t first, float* out) {
  const std::size_t count = lesser(group_logits, static_cast<std::size_t>(view.vocab) - first);
  const void* const logits = view.logits;
  const Element element = view.element;
  const std::size_t whole = element == Element::f64 ? 0 : count / (4 * lanes) * (4 * lanes);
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

DECANT_KERNEL void read(const View& view, std::size_t group, float* out) {
  static_assert(group_words % 2 == 0, "the bits of edited tokens are read two words at a time");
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
  if (view.edited) {
    const std::uint32_t* const touched = view.overlay.touched + group * group_words;
    for (std::size_t word = 0; word < group_words; word += 2) {
      for (std::uint64_t bits = touched[word] | std::uint64_t{touched[word + 1]} << 32; bits != 0; bits &= bits - 1) {
        const std::size_t i = word * 32 + static_cast<std::size_t>(std::countr_zero(bits));
        out[i] = view.overlay.values[first + i];
      }
    }
  }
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
