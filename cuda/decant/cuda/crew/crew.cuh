// The blocks that share a task. The first, the leader, runs the job. The others make passes over its rows.
//
// All that passes between them lies in global memory, and every access is ordered by the barriers here. Its blocks are
// all resident before any waits: they are either one cluster, or part of a cooperative launch.
#pragma once

#include <cooperative_groups.h>

#include <cstdint>
#include <cuda/atomic>

#include "decant/cuda/block/team.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// It lies in each block's shared memory. All lanes of all its blocks make the same calls, in the same order.
class Crew {
 public:
  /// How a launch is divided into crews.
  struct Shape {
    std::uint32_t size = 1;
    bool clustered = false;
  };

  /// One lane calls this. `arrivals` is a word of global memory for this crew, with any value.
  __device__ void join(Shape shape, std::uint32_t member, std::uint32_t* arrivals) {
    shape_ = shape;
    member_ = member;
    arrivals_ = arrivals;
    awaited_ = 0;
  }

  __device__ std::uint32_t size() const { return shape_.size; }
  __device__ std::uint32_t member() const { return member_; }

  /// The first barrier, which orders as `sync` does. Without clusters it takes in every crew of the launch, and only
  /// after it can they count on `arrivals`.
  __device__ void meet() {
    if (shape_.clustered) return sync();
    meet_in_grid();
  }

  /// What any block did before this is visible to every block after it.
  __device__ void sync() { barrier<true>(); }

  /// Lets blocks go that wait in `sync`, and orders nothing.
  __device__ void release() { barrier<false>(); }

 private:
  template <bool orders>
  __device__ void barrier() {
#if __CUDA_ARCH__ >= 900
    if (shape_.clustered) [[likely]] {
      // A plain arrival releases, and the wait acquires. CUDA 12.4 has neither in `cuda::ptx`.
      orders ? __cluster_barrier_arrive() : __cluster_barrier_arrive_relaxed();
      return __cluster_barrier_wait();
    }
#endif
    count_in(orders);
  }

  __device__ __noinline__ void meet_in_grid() {
    if (member_ == 0 && threadIdx.x == 0) *arrivals_ = 0;
    cooperative_groups::this_grid().sync();
  }

  /// One lane stands for the block. The block's barriers put the others' accesses before its release and after its
  /// acquire. Every arrival is a read-modify-write, so the value that ends the wait follows all their releases.
  __device__ __noinline__ void count_in(bool orders) {
    Team::once([&] {
      const ::cuda::atomic_ref<std::uint32_t, ::cuda::thread_scope_device> arrivals(*arrivals_);
      if (!orders) return static_cast<void>(arrivals.fetch_add(1, ::cuda::memory_order_relaxed));
      arrivals.fetch_add(1, ::cuda::memory_order_release);
      awaited_ += shape_.size;
      while (static_cast<std::int32_t>(arrivals.load(::cuda::memory_order_acquire) - awaited_) < 0) {
      }
    });
  }

  Shape shape_;
  std::uint32_t member_;
  std::uint32_t* arrivals_;
  std::uint32_t awaited_;
};

}}}
