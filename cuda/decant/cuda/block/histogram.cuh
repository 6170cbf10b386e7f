#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/backend.hpp"
#include "decant/cuda/block/reduce.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

inline constexpr int bin_bits = 10;
inline constexpr std::uint32_t bins = 1U << bin_bits;

struct Crossing {
  std::uint32_t bin = bins;  ///< `bins` if the target is never reached.
  std::uint64_t before = 0;  ///< The measure of all lower bins.
};

/// `bins` sums of 64 bits. Each is kept as two words, since shared memory has no native 64-bit atomic addition.
class Histogram {
 public:
  /// The block's histogram, emptied.
  __device__ static Histogram& cleared() {
    Histogram& histogram = scratch<Histogram>();
    __syncthreads();
    for (std::uint32_t bin = threadIdx.x; bin < bins; bin += team_size) histogram.low_[bin] = histogram.high_[bin] = 0;
    __syncthreads();
    return histogram;
  }

  struct Entry {
    std::uint32_t bin;
    std::uint64_t amount;
  };

  /// The low words go first, so that none waits for another's carry.
  template <std::size_t count>
  __device__ void add(const Entry (&entries)[count]) {
    std::uint32_t high[count];
    std::uint32_t any = 0;
#pragma unroll
    for (std::size_t i = 0; i < count; ++i) {
      const auto [bin, amount] = entries[i];
      DECANT_ASSERT(bin < bins);
      high[i] = high_word(amount + atomicAdd_block(&low_[bin], low_word(amount)));
      any |= high[i];
    }
    if (any == 0) return;
#pragma unroll
    for (std::size_t i = 0; i < count; ++i) {
      if (high[i] != 0) atomicAdd_block(&high_[entries[i].bin], high[i]);
    }
  }

  __device__ std::uint64_t operator[](std::uint32_t bin) const { return std::uint64_t{high_[bin]} << 32 | low_[bin]; }

  /// Waits for every lane's additions, and finds the bin in which the running sum reaches `target_for(total)`.
  template <class Target>
  __device__ Crossing cross(Target target_for) const {
    static_assert(bins % team_size == 0, "each lane sums the same number of bins");
    constexpr std::uint32_t own_bins = bins / team_size;
    __syncthreads();
    const std::uint32_t first = threadIdx.x * own_bins;
    std::uint64_t own = 0;
    for (std::uint32_t i = 0; i < own_bins; ++i) own += (*this)[first + i];
    const auto [before, total] = block_prefix(own);
    const std::uint64_t target = target_for(total);
    if (target == 0) return {0, 0};
    if (total < target) return {bins, total};
    const bool is_here = before < target && target <= before + own;
    Crossing crossing{first, before};
    while (is_here && crossing.before + (*this)[crossing.bin] < target) crossing.before += (*this)[crossing.bin++];
    return broadcast(is_here, crossing);
  }

  __device__ __noinline__ Crossing cross_at(std::uint64_t target) const {
    return cross([=](std::uint64_t /*total*/) { return target; });
  }

 private:
  std::uint32_t low_[bins];
  std::uint32_t high_[bins];
};

}}}
