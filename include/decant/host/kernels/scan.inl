// The one pass over the row. It compares bits as integers, which serves all three formats and finds NaN under any
// flags.

inline constexpr std::size_t cell_vectors = cells / lanes;

/// Running extremes of sign-and-magnitude numbers. The signed maximum is the best non-negative one, the unsigned
/// minimum is the best if all are negative, and only a negative NaN lies above -inf unsigned.
template <class V>
struct Extremes {
  V signed_most;
  V unsigned_least;
  V unsigned_most;
};

template <class V>
DECANT_VECTOR void include(Extremes<V>& extremes, V bits) {
  extremes.signed_most = larger_signed(extremes.signed_most, bits);
  extremes.unsigned_least = smaller_unsigned(extremes.unsigned_least, bits);
  extremes.unsigned_most = larger_unsigned(extremes.unsigned_most, bits);
}

/// The bits of the largest number, or of +inf if there was a NaN.
template <class V>
DECANT_VECTOR V maximum(const Extremes<V>& extremes, V infinity, V minus_infinity) {
  const V best = select_negative(extremes.signed_most, extremes.unsigned_least, extremes.signed_most);
  const auto sound = equal(larger_unsigned(extremes.unsigned_most, minus_infinity), minus_infinity);
  return select(sound, smaller_signed(best, infinity), infinity);
}

DECANT_VECTOR F banned_below(float least, F maxima) {
  return select(at_least(maxima, splat(least)), maxima, splat_bits(banned_bits));
}

template <bool masked>
DECANT_VECTOR I load_bits(const float* logits, const std::int32_t* mask, std::size_t i) {
  const I bits = as_ints(load(logits + i));
  if constexpr (masked) {
    return select(allowed(mask, i), bits, splat(banned_bits));
  } else {
    return pinned(bits);  // Or it would be loaded once for each of its three uses.
  }
}

DECANT_VECTOR bool bans_group(const std::int32_t* mask) {
  std::int32_t any = 0;
  for (std::size_t word = 0; word < group_words; ++word) any |= load_as<std::int32_t>(mask, word);
  return any == 0;
}

DECANT_KERNEL std::size_t list_allowed(const Source& source, std::size_t most, std::uint32_t* out) {
  const auto vocab = static_cast<std::size_t>(source.vocab);
  const std::size_t words = divide_up<std::size_t>(vocab, 32);
  std::size_t count = 0;
  for (std::size_t first = 0; first < words; first += group_words) {
    if (first + group_words <= words && bans_group(source.mask + first)) continue;
    for (std::size_t word = first; word < lesser(first + group_words, words); ++word) {
      for (auto bits = load_as<std::uint32_t>(source.mask, word); bits != 0; bits &= bits - 1) {
        const std::size_t token = word * 32 + static_cast<std::size_t>(std::countr_zero(bits));
        if (token >= vocab) return count;
        if (count == most) return most + 1;
        prefetch(source.logits, token * size_of(source.element));
        out[count++] = static_cast<std::uint32_t>(token);
      }
    }
  }
  return count;
}

template <bool masked>
DECANT_KERNEL void scan_f32(const float* logits, const std::int32_t* mask, std::size_t groups, float least,
                            Maxima out) {
  constexpr std::size_t run = masked ? stride : greater(16 * lanes, stride);
  const F ban = splat_bits(banned_bits);
  float* cell_maxima = out.of_cells;
  for (std::size_t group = 0; group < groups; ++group, logits += group_logits, cell_maxima += cells) {
    const std::int32_t* const words = masked ? mask + group * group_words : nullptr;
    if (masked && bans_group(words)) {
      for (std::size_t c = 0; c < cells; c += lanes) store(cell_maxima + c, ban);
      out.of_groups[group] = banned();
      out.filled[group] = true;
      continue;
    }
    Extremes<I> extremes[cell_vectors];
    DECANT_UNROLL
    for (Extremes<I>& cell : extremes) cell = {splat(sign_bit), splat(~0U), splat(0U)};
    prefetch(logits, scan_ahead);
    for (std::size_t start = 0; start < group_logits; start += run) {
      DECANT_UNROLL
      for (std::size_t i = 0; i < run; i += lanes) {
        include(extremes[i / lanes % cell_vectors],
                load_bits<masked>(logits + start, masked ? words + start / 32 : nullptr, i));
      }
    }
    F most = ban;
    I lowest = splat(highest_fill_bits - 1);
    DECANT_UNROLL
    for (std::size_t v = 0; v < cell_vectors; ++v) {
      const F best = banned_below(least, as_floats(maximum(extremes[v], splat(infinity_bits), splat(banned_bits))));
      store(cell_maxima + v * lanes, best);
      most = v == 0 ? best : larger(most, best);
      lowest = larger_unsigned(lowest, extremes[v].unsigned_most);
    }
    out.of_groups[group] = largest_of(most);
    out.filled[group] = word_from_mask(above(lowest, splat(highest_fill_bits - 1))) != 0;
  }
}

inline constexpr std::uint16_t cell_bits[cells] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                   256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

/// The logits of one half of a mask's word, with `ban` for those that it does not allow.
DECANT_VECTOR H load_allowed(const std::uint16_t* logits, const std::int32_t* word, std::size_t half, H bits, H ban) {
  const H mask = splat_16(load_as<std::uint16_t>(word, std::endian::native == std::endian::little ? half : 1 - half));
  return select(equal(bit_and(mask, bits), bits), load_16(logits + half * cells), ban);
}

DECANT_KERNEL void scan_16(const std::uint16_t* logits, Element element, const std::int32_t* mask, std::size_t groups,
                           float least, Maxima out) {
  static_assert(2 * cells == 32, "each half of a mask's word covers one H");
  float* cell_maxima = out.of_cells;
  const H infinity = splat_16(element == Element::bf16 ? 0x7f80 : 0x7c00);
  const H minus_infinity = splat_16(element == Element::bf16 ? 0xff80 : 0xfc00);
  const H each_bit = load_16(cell_bits);
  for (std::size_t group = 0; group < groups; ++group, logits += group_logits, cell_maxima += cells) {
    Extremes<H> extremes{splat_16(0x8000), splat_16(0xffff), splat_16(0)};
    prefetch(logits, scan_ahead);
    if (mask == nullptr) {
      const H first = load_16(logits);
      extremes = {first, first, first};
      DECANT_UNROLL
      for (std::size_t i = cells; i < group_logits; i += cells) include(extremes, load_16(logits + i));
    } else {
      for (std::size_t i = 0; i < group_logits; i += 32, ++mask) {
        include(extremes, load_allowed(logits + i, mask, 0, each_bit, minus_infinity));
        include(extremes, load_allowed(logits + i, mask, 1, each_bit, minus_infinity));
      }
    }
    std::uint16_t bits[cells];
    store_16(bits, maximum(extremes, infinity, minus_infinity));
    F most = splat(0.0F);
    DECANT_UNROLL
    for (std::size_t c = 0; c < cells; c += lanes) {
      const F best = banned_below(least, widen(bits + c, element));
      store(cell_maxima + c, best);
      most = c == 0 ? best : larger(most, best);
    }
    out.of_groups[group] = largest_of(most);
  }
}

DECANT_KERNEL void scan(const void* logits, Element element, const std::int32_t* mask, std::size_t groups, float least,
                        Maxima out) {
  DECANT_ASSERT(element != Element::f64);
  if (element != Element::f32) {
    scan_16(static_cast<const std::uint16_t*>(logits), element, mask, groups, least, out);
  } else if (mask != nullptr) {
    scan_f32<true>(static_cast<const float*>(logits), mask, groups, least, out);
  } else {
    scan_f32<false>(static_cast<const float*>(logits), mask, groups, least, out);
  }
}
