// The vector form of `Penalty`. It serves logits and penalties of ordinary size, for which no step overflows or
// underflows. The others, zeros and bans among them, go one by one through the rule itself.

/// Whether the exponent lies in [-32, 32).
DECANT_VECTOR M is_ordinary(F z) {
  return equal(bit_and(add(as_ints(z), splat(33U << 23)), splat(0x60000000U)), splat(0x40000000U));
}

/// Changes the members that it can, clears their bits, and returns whether that was all. Null counts are all 1.
template <bool scales>
DECANT_VECTOR bool penalise_vectors(Penalty penalty, std::uint32_t* members, const std::uint32_t* counts, float* out) {
  const F r = splat(penalty.repetition);
  const F minus_frequency = splat(-penalty.frequency);
  const F presence = splat(penalty.presence);
  std::uint32_t left = 0;
  for (std::size_t word = 0; word < group_words; ++word, out += 32) {
    const std::uint32_t bits = members[word];
    std::uint32_t done = 0;
    DECANT_UNROLL
    for (std::size_t i = 0; i < 32; i += lanes) {
      const F z = load(out + i);
      F changed;
      if constexpr (scales) {
        changed = as_floats(select_negative(as_ints(z), as_ints(pinned(mul(z, r))), as_ints(exact_quotient(z, r))));
      } else {
        const F count = counts == nullptr ? splat(1.0F) : to_floats(load(counts + word * 32 + i));
        changed = pinned(sub(pinned(multiply_add(count, minus_frequency, z)), presence));
      }
      const M ordinary = is_ordinary(z);
      done |= word_from_mask(ordinary) << i;
      store(out + i, select(both(mask_from_word(bits, i), ordinary), changed, z));
    }
    left |= members[word] = bits & ~done;
  }
  return left == 0;
}

DECANT_KERNEL bool penalise_ordinary(Penalty penalty, std::uint32_t* members, const std::uint32_t* counts, float* out) {
  return penalty.scales ? penalise_vectors<true>(penalty, members, counts, out)
                        : penalise_vectors<false>(penalty, members, counts, out);
}

DECANT_KERNEL void penalise(const PenaltyLayer& layer, std::size_t group, float* out) {
  constexpr int few = 2;  // So many members cost less one by one.
  std::uint32_t members[group_words];
  std::memcpy(members, layer.tally.members + group * group_words, sizeof members);
  int count = 0;
  DECANT_UNROLL
  for (std::size_t pair = 0; pair < group_words / 2; ++pair)
    count += std::popcount(load_as<std::uint64_t>(members, pair));
  if constexpr (lanes > 1) {  // The layer of one lane has no true fused multiply-add.
    if (count > few && has_ordinary_numbers(layer.penalty)) {
      std::uint32_t counts[group_logits];
      for (std::size_t i = 0; layer.tally.buckets != 0 && layer.penalty.frequency != 0 && i < group_logits;
           i += lanes) {
        store(counts + i, pinned(splat(0U)));
      }
      if (penalise_ordinary(layer.penalty, members, counts_in(layer, group, counts), out)) return;
    }
  }
  if (count != 0) penalise_each(layer, group, members, out);
}

/// A cell with any member is taken to have its maximum penalised. Where that depends on a count or a bias, it is
/// banned.
DECANT_KERNEL void floor_cells(const Layers& layers, const float* cell_maxima, std::size_t groups, float* out) {
  static_assert(cells == 16, "the cells of a group are half a word, and those of sixteen groups are one group");
  const std::size_t known = layers.biases.tokens.empty() && lanes > 1 ? groups : 0;
  std::memcpy(out, cell_maxima, known * cells * sizeof(float));
  std::fill(out + known * cells, out + divide_up(groups, cells) * group_logits, banned());
  for (const PenaltyLayer& layer : layers.each_penalty()) {
    const bool by_maximum = layer.penalty.frequency == 0 && has_ordinary_numbers(layer.penalty);
    for (std::size_t first = 0; first < known; first += cells) {
      std::uint32_t members[group_words] = {};
      for (std::size_t i = 0; i < lesser(cells, known - first); ++i) {
        const std::uint32_t* const words = layer.tally.members + (first + i) * group_words;
        std::uint64_t any = 0;
        DECANT_UNROLL
        for (std::size_t pair = 0; pair < group_words / 2; ++pair) any |= load_as<std::uint64_t>(words, pair);
        any |= any >> 32;
        members[i / 2] |= static_cast<std::uint32_t>((any | any >> 16) & 0xffff) << i % 2 * 16;
      }
      float* const floors = out + first * cells;
      if (by_maximum && penalise_ordinary(layer.penalty, members, nullptr, floors)) continue;
      for (std::size_t i = 0; i < group_logits; i += lanes) {
        const M member = mask_from_word(members[i / 32], i % 32);
        store(floors + i, select(member, pinned(as_floats(splat(banned_bits))), load(floors + i)));
      }
    }
  }
}
