// Looks through logits or maxima for the large ones.

DECANT_KERNEL std::size_t pick(const float* values, std::size_t n, float threshold, std::uint32_t first, Picks out) {
  static_assert(stride == 64, "the hits of a stride are the bits of one word");
  DECANT_ASSERT(n % stride == 0);
  const F least = splat(threshold);
  std::size_t count = 0;
  for (std::size_t start = 0; start < n; start += stride) {
    std::uint64_t bits = 0;
    DECANT_UNROLL
    for (std::size_t i = 0; i < stride; i += 32) bits |= std::uint64_t{word_at_least(values + start + i, least)} << i;
    // Most strides hold no hit or one. The first is stored either way, which spares a branch that cannot be predicted.
    std::size_t next = count;
    count += static_cast<std::size_t>(std::popcount(bits));
    do {
      const std::size_t index = start + static_cast<std::size_t>(std::countr_zero(bits | std::uint64_t{1} << 63));
      out.indices[next] = first + static_cast<std::uint32_t>(index);
      out.values[next++] = values[index];
    } while ((bits &= bits - 1) != 0);
  }
  return count;
}

DECANT_KERNEL std::size_t count_reaching(const float* values, std::size_t n, float threshold) {
  DECANT_ASSERT(n % stride == 0);
  const F least = splat(threshold);
  std::size_t count = 0;
  for (std::size_t i = 0; i < n; i += 32)
    count += static_cast<std::size_t>(std::popcount(word_at_least(values + i, least)));
  return count;
}

DECANT_KERNEL float largest(const float* values, std::size_t n) {
  DECANT_ASSERT(n > 0 && n % stride == 0);
  F even = load(values);
  F odd = even;
  for (std::size_t i = 0; i < n; i += 2 * lanes) {
    even = larger(even, load(values + i));
    odd = larger(odd, load(values + i + lanes));
  }
  return largest_of(larger(even, odd));
}

/// The values on either side of a threshold.
struct Partition {
  std::size_t reaching;
  float least_reaching;
  float most_short;
};

DECANT_KERNEL Partition partition(const float* values, std::size_t n, float threshold) {
  const F least = splat(threshold);
  const F ban = splat_bits(banned_bits);
  I count = splat(0U);
  F negated_low = ban;
  F high = ban;
  for (std::size_t i = 0; i < n; i += lanes) {
    const F z = load(values + i);
    const M reaching = at_least(z, least);
    count = count_up(count, reaching);
    negated_low = larger(negated_low, select(reaching, as_floats(bit_xor(as_ints(z), splat(sign_bit))), ban));
    high = larger(high, select(reaching, ban, z));
  }
  return {sum_of(count), float_of(bits_of(largest_of(negated_low)) ^ sign_bit), largest_of(high)};
}

DECANT_KERNEL Reaching nth_largest(const float* values, std::size_t n, std::size_t count, float least) {
  DECANT_ASSERT(n % stride == 0);
  const Partition all = partition(values, n, least);
  Reaching low{all.least_reaching, all.reaching};
  if (low.count <= count + count / 8) return low;
  // The answer lies between two of the values, so ties end the search early.
  float high = largest(values, n);
  for (int round = 0; round < 24 && low.value < high && low.count > count + count / 8; ++round) {
    const float middle = pin(low.value * 0.5F) + pin(high * 0.5F);
    const Partition sides = partition(values, n, low.value < middle && middle < high ? middle : high);
    if (sides.reaching >= count) {
      low = {sides.least_reaching, sides.reaching};
    } else {
      high = sides.most_short;
    }
  }
  return low;
}

/// A short list is sorted by counting, for each rank, those that beat it. That takes no branch on the values.
DECANT_KERNEL void sort(Rank* ranks, std::size_t n) {
  constexpr std::size_t most = 32 * lanes;
  if (n > most) return sort_long(ranks, n);
  std::uint32_t levels[most];  // As signed integers.
  std::uint32_t places[most];
  Rank given[most];
  for (std::size_t i = 0; i < divide_up(n, 2 * lanes) * 2 * lanes; ++i) {
    given[i] = i < n ? ranks[i] : no_rank;
    levels[i] = level_in(given[i]) ^ sign_bit;
  }
  for (std::size_t start = 0; start < n; start += 2 * lanes) {
    // A tie beats a rank only if it stands before it. So each level is one less until its own turn has passed.
    I first = sub(load(levels + start), splat(1U));
    I second = sub(load(levels + start + lanes), splat(1U));
    I first_place = splat(0U);
    I second_place = splat(0U);
    for (std::size_t j = 0; j < n; ++j) {
      if (j - start < 2 * lanes) {
        first = count_up(first, equal(iota(), splat(static_cast<std::uint32_t>(j - start))));
        second = count_up(second, equal(iota(), splat(static_cast<std::uint32_t>(j - start - lanes))));
      }
      first_place = count_up(first_place, above(splat(levels[j]), first));
      second_place = count_up(second_place, above(splat(levels[j]), second));
    }
    store(places + start, first_place);
    store(places + start + lanes, second_place);
  }
  for (std::size_t i = 0; i < n; ++i) ranks[places[i]] = given[i];
}
