// Reductions over a whole warp. Every lane gets the result.
#pragma once

#include <cstdint>

#include "decant/core/numerics/philox.hpp"
#include "decant/cuda/runtime/tuning.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

inline constexpr unsigned all_lanes = 0xffffffff;
static_assert(warp_size == 32, "a word has one bit for each lane");

__device__ inline std::uint32_t lane_in_warp() { return threadIdx.x % warp_size; }
__device__ inline std::uint32_t warp_in_block() { return threadIdx.x / warp_size; }

__device__ inline std::uint32_t lowest_bit(std::uint32_t bits) {
  return static_cast<std::uint32_t>(__ffs(static_cast<int>(bits)) - 1);
}

__device__ inline std::uint32_t warp_max(std::uint32_t value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(all_lanes, value);
#else
  for (int step = warp_size / 2; step > 0; step /= 2) value = greater(value, __shfl_xor_sync(all_lanes, value, step));
  return value;
#endif
}

__device__ inline std::uint32_t warp_sum(std::uint32_t value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_add_sync(all_lanes, value);
#else
  for (int step = warp_size / 2; step > 0; step /= 2) value += __shfl_xor_sync(all_lanes, value, step);
  return value;
#endif
}

__device__ inline std::uint32_t warp_min(std::uint32_t value) { return ~warp_max(~value); }

__device__ inline std::uint64_t warp_max(std::uint64_t value) {
  const std::uint32_t high = warp_max(high_word(value));
  return std::uint64_t{high} << 32 | warp_max(high_word(value) == high ? low_word(value) : 0U);
}

__device__ inline std::uint64_t warp_sum(std::uint64_t value) {
  // In parts of 24 bits, whose sums fit a word and do not wait for each other.
  const auto part = [=](int shift) { return std::uint64_t{warp_sum(low_word(value >> shift) & 0xffffff)} << shift; };
  return part(0) + part(24) + part(48);
}

}}}
