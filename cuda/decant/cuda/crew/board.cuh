#pragma once

#include <cstddef>
#include <cstdint>
#include <cuda/atomic>

#include "decant/cuda/block/histogram.cuh"
#include "decant/cuda/select/scanned.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// What a pass over some groups has added up. Sums of integers do not depend on how the groups were shared out.
struct Totals {
  std::uint64_t first = 0;
  std::uint64_t second = 0;
};

/// A crew's part of the workspace, on which the leader gives an order and the others answer. It needs no first value.
struct Board {
  static constexpr std::uint32_t dismissed = ~0U;

  std::uint32_t arrivals;  ///< See `Crew`.

  /// The pass to make, for even and odd rounds. Each says `dismissed` from the round before, until there is an order.
  std::uint32_t orders[2];

  alignas(16) Scanned row;
  alignas(16) std::byte pass[128];

  // The answers. The leader clears what the pass adds to.
  Totals totals;
  std::uint64_t items[bins];

  /// Returns the word's old value.
  __device__ static std::uint64_t add(std::uint64_t& word, std::uint64_t amount) {
    return Answer(word).fetch_add(amount, ::cuda::memory_order_relaxed);
  }

  __device__ static void raise(std::uint64_t& word, std::uint64_t least) {
    Answer(word).fetch_max(least, ::cuda::memory_order_relaxed);
  }

 private:
  using Answer = ::cuda::atomic_ref<std::uint64_t, ::cuda::thread_scope_device>;
};

}}}
