#pragma once

#include <cstdint>

#include "decant/core/backend.hpp"
#include "decant/cuda/block.cuh"

namespace decant::inline DECANT_ABI::detail::device {

/// `bins` sums of 64 bits. Each is kept as two words, since shared memory has no native 64-bit atomic addition.
class Histogram {
 public:
  /// The block's histogram, emptied.
  __device__ static Histogram& cleared() {
    Histogram& histogram = shared<Histogram>();
    __syncthreads();
    for (std::uint32_t bin = threadIdx.x; bin < bins; bin += team_size) histogram.low_[bin] = histogram.high_[bin] = 0;
    __syncthreads();
    return histogram;
  }

  __device__ void add(std::uint32_t bin, std::uint64_t amount) {
    const std::uint32_t low = low_word(amount);
    const std::uint32_t carry = atomicAdd_block(&low_[bin], low) > ~low ? 1 : 0;
    if (const std::uint32_t high = high_word(amount) + carry; high != 0) atomicAdd_block(&high_[bin], high);
  }

  __device__ std::uint64_t operator[](std::uint32_t bin) const { return std::uint64_t{high_[bin]} << 32 | low_[bin]; }

  /// Waits for every lane's additions, and finds the bin in which the running sum reaches `target`.
  __device__ __noinline__ Crossing cross(std::uint64_t target) const {
    static_assert(bins == 2 * team_size);
    if (target == 0) return {0, 0};
    __syncthreads();
    const std::uint32_t bin = 2 * threadIdx.x;
    const std::uint64_t first = (*this)[bin];
    const std::uint64_t both = first + (*this)[bin + 1];
    const auto [before, total] = block_prefix(both);
    if (total < target) return {bins, total};
    return broadcast(before < target && target <= before + both,
                     target <= before + first ? Crossing{bin, before} : Crossing{bin + 1, before + first});
  }

 private:
  std::uint32_t low_[bins];
  std::uint32_t high_[bins];
};

}
