#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/engine/slots/state.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Finds the lowest free slot of a batch without a walk over those that are taken.
class FreeSlots {
 public:
  /// All are free.
  explicit FreeSlots(std::size_t capacity) : taken_(capacity / 64 + 1), full_(taken_.size() / 64 + 1) {}

  /// The lowest that is no lower than `slot`. The batch must have one.
  Slot first_from(Slot slot) const {
    std::size_t word = static_cast<std::size_t>(slot) / 64;
    const std::uint64_t free = ~taken_[word] & ~(bit(static_cast<std::size_t>(slot)) - 1);
    if (free != 0) return static_cast<Slot>(first_in(word, free));
    std::size_t block = ++word / 64;
    std::uint64_t open = ~full_[block] & ~(bit(word) - 1);
    while (open == 0) open = ~full_[++block];
    word = first_in(block, open);
    return static_cast<Slot>(first_in(word, ~taken_[word]));
  }

  void set_taken(Slot slot, bool taken) {
    const auto index = static_cast<std::size_t>(slot);
    set(taken_, index, taken);
    set(full_, index / 64, taken_[index / 64] == UINT64_MAX);
  }

 private:
  static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << index % 64; }

  static std::size_t first_in(std::size_t word, std::uint64_t bits) {
    return word * 64 + static_cast<std::size_t>(std::countr_zero(bits));
  }

  static void set(std::vector<std::uint64_t>& words, std::size_t index, bool value) {
    words[index / 64] = value ? words[index / 64] | bit(index) : words[index / 64] & ~bit(index);
  }

  std::vector<std::uint64_t> taken_;  // A bit for each slot.
  std::vector<std::uint64_t> full_;   // A bit for each word of those.
};

}}}
