// The parts of the kernels that go token by token. They are compiled once, and every instruction set calls them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "decant/host/kernels.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// Reads the logits of a group from index `from` up to `count`, and pads it with -inf.
DECANT_OUTLINE inline void read_tail(const View& view, std::size_t first, std::size_t from, std::size_t count,
                                     float* out) {
  DECANT_ASSERT(from <= count && count <= group_logits);
  for (std::size_t i = from; i < count; ++i) {
    const float raw = load_logit(view.logits, view.element, first + i);
    out[i] = arrives_banned(raw) ? banned() : raw;
  }
  std::fill(out + count, out + group_logits, banned());
}

/// Calls `fn(i)` for each set bit of a group's words.
template <class Fn>
void each_member(const std::uint32_t* members, Fn fn) {
  static_assert(group_words % 2 == 0, "the bits are read two words at a time");
  for (std::size_t word = 0; word < group_words; word += 2) {
    for (std::uint64_t bits = members[word] | std::uint64_t{members[word + 1]} << 32; bits != 0; bits &= bits - 1) {
      fn(word * 32 + static_cast<std::size_t>(std::countr_zero(bits)));
    }
  }
}

DECANT_OUTLINE inline void read_overlay(const Overlay& overlay, std::size_t group, float* out) {
  each_member(overlay.touched + group * group_words,
              [&](std::size_t i) { out[i] = overlay.values[group * group_logits + i]; });
}

DECANT_OUTLINE inline void add_biases(const SortedBiases& biases, std::size_t group, float* out) {
  const auto first = static_cast<Token>(group * group_logits);
  for (std::size_t i = biases.first_from(first); i < biases.tokens.size() && biases.tokens[i] < first + group_size;
       ++i) {
    float& z = out[biases.tokens[i] - first];
    z = biases.apply(i, z);
  }
}

DECANT_OUTLINE inline void penalise_each(const PenaltyLayer& layer, std::size_t group, const std::uint32_t* members,
                                         float* out) {
  each_member(members,
              [&](std::size_t i) { out[i] = layer.apply(static_cast<Token>(group * group_logits + i), out[i]); });
}

/// Whether each is 0, or lies within a factor of 2^20 from 1.
inline bool has_ordinary_numbers(const Penalty& penalty) {
  const auto ordinary = [](float x) {
    const std::uint32_t exponent = bits_of(x) >> 23 & 0xff;
    return exponent == 0 || exponent - (127 - 20) < 40;
  };
  return ordinary(penalty.repetition) && ordinary(penalty.frequency) && ordinary(penalty.presence);
}

/// The counts of a group's members, in the tally or in `spare`, whose other elements it leaves alone. Null if they make
/// no difference.
DECANT_OUTLINE inline const std::uint32_t* counts_in(const PenaltyLayer& layer, std::size_t group,
                                                     std::uint32_t* spare) {
  const Tally tally = layer.tally;
  if (layer.penalty.frequency == 0) return nullptr;
  if (tally.buckets == 0) return tally.counts + group * group_logits;
  each_member(tally.members + group * group_words,
              [&](std::size_t i) { spare[i] = tally.count_of_member(static_cast<Token>(group * group_logits + i)); });
  return spare;
}

DECANT_OUTLINE inline void sort_long(Rank* ranks, std::size_t n) { std::sort(ranks, ranks + n, std::greater<>()); }

}}}
