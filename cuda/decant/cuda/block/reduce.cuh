// What a team's lanes do together. Each function here begins with a barrier, so it may reuse its shared memory at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/block/block_scan.cuh>
#include <cuda/atomic>

#include "decant/cuda/block/warp.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// The block's own T, uninitialised, in shared memory. A kernel pays only for those that it uses.
template <class T, int instance = 0>
__device__ T& shared() {
  __shared__ cub::Uninitialized<T> storage;
  return storage.Alias();
}

struct alignas(16) Scratch {
  std::byte bytes[24 * 1024];
};

/// The same for the large tables, which take turns in one place. A turn begins with a barrier.
template <class T>
__device__ T& scratch() {
  static_assert(sizeof(T) <= sizeof(Scratch) && alignof(T) <= alignof(Scratch));
  return reinterpret_cast<T&>(shared<Scratch>());
}

struct WarpResults {
  std::uint64_t of[team_warps];
};

/// `reduce` works on a warp, and 0 is neutral to it.
template <class Reduce>
__device__ std::uint64_t across_block(std::uint64_t value, Reduce reduce) {
  static_assert(team_warps <= warp_size, "one warp reduces the results of all");
  WarpResults& results = shared<WarpResults>();
  value = reduce(value);
  __syncthreads();
  if (lane_in_warp() == 0) results.of[warp_in_block()] = value;
  __syncthreads();
  return reduce(lane_in_warp() < team_warps ? results.of[lane_in_warp()] : 0);
}

__device__ inline std::uint64_t block_sum(std::uint64_t value) {
  return across_block(value, [](std::uint64_t part) { return warp_sum(part); });
}

__device__ inline std::uint64_t block_max(std::uint64_t value) {
  return across_block(value, [](std::uint64_t part) { return warp_max(part); });
}

__device__ inline std::uint64_t block_min(std::uint64_t value) { return ~block_max(~value); }

struct Prefix {
  std::uint64_t before;  ///< The sum over the lower lanes.
  std::uint64_t total;
};

__device__ inline Prefix block_prefix(std::uint64_t value) {
  using BlockScan = cub::BlockScan<std::uint64_t, team_size, cub::BLOCK_SCAN_WARP_SCANS>;
  Prefix prefix;
  __syncthreads();
  BlockScan(shared<BlockScan::TempStorage>()).ExclusiveSum(value, prefix.before, prefix.total);
  return prefix;
}

template <class T>
struct Message {
  T value;
};

/// Gives every lane the value of the one lane that `speaks`.
template <class T>
__device__ T broadcast(bool speaks, const T& value) {
  Message<T>& message = shared<Message<T>>();
  __syncthreads();
  if (speaks) message.value = value;
  __syncthreads();
  return message.value;
}

/// Reads a word that other lanes may be changing with atomics. Any recent value must do.
__device__ inline std::uint32_t peek(std::uint32_t& word) {
  return ::cuda::atomic_ref<std::uint32_t, ::cuda::thread_scope_block>(word).load(::cuda::memory_order_relaxed);
}

}}}
