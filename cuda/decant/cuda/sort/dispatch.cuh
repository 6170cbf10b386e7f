#pragma once

#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include <cstddef>
#include <cstdint>
#include <cub/device/device_segmented_radix_sort.cuh>

#include "decant/core/assert.hpp"
#include "decant/core/limits.hpp"
#include "decant/cuda/runtime/plan.cuh"
#include "decant/cuda/sort/sorting.cuh"
#include "decant/cuda/tasks.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Some consecutive tasks. Row `i * Job::sources + which` of the storage belongs to the ith of them.
struct Tasks {
  std::int64_t first;
  std::int64_t count;
};

/// Writes the keys. The grid has a row in x, and the blocks that share it in y.
template <class Job>
__global__ void __launch_bounds__(team_size, 1)
    key_kernel(const __grid_constant__ Job job, const std::int64_t first_task, const Sorting::Storage storage) {
  const View view{job.source(first_task + blockIdx.x / Job::sources, static_cast<int>(blockIdx.x % Job::sources))};
  DECANT_ASSERT(view.logits == nullptr || view.vocab <= storage.stride);
  Rank* const keys = storage.keys + blockIdx.x * storage.stride;
  for (std::uint32_t id = blockIdx.y * blockDim.x + threadIdx.x; id < storage.stride; id += gridDim.y * blockDim.x) {
    const auto token = static_cast<Token>(id);
    keys[id] = view.logits != nullptr && view.has(token) ? sort_key(view, token) : no_rank;
  }
}

/// Calls the job for each task, on one block.
template <class Job>
__global__ void __launch_bounds__(team_size, 1) sorted_kernel(const __grid_constant__ Job job, const Tasks tasks,
                                                              const Sorting::Storage storage, const Overlays overlays) {
#pragma unroll 1
  for (std::int64_t i = blockIdx.x; i < tasks.count; i += gridDim.x) {
    run_task<Sorting>(job, tasks.first + i, storage, i * Job::sources, overlays, blockIdx.x);
  }
}

struct RowStart {
  int stride;

  DECANT_HOST_DEVICE int operator()(int row) const { return row * stride; }
};

/// For each batch of rows: write their keys, sort them with CUB, and then one block does each task. The stream orders
/// these steps.
class SortDispatch {
 public:
  SortDispatch(const Plan& plan, Layout& layout)
      : plan_(plan),
        capacity_(lesser(plan.work.tasks * plan.sources * plan.work.vocab, plan.batch_tokens)),
        storage_{layout.take<Rank>(capacity_), layout.take<Rank>(capacity_), plan.work.vocab},
        cub_storage_(layout.take<std::byte>(cub_bytes)),
        overlays_(plan.take_overlays(layout)) {}

  template <class Job>
  void run(const Job& job, cudaStream_t stream) const {
    const std::int64_t batch = capacity_ / (plan_.sources * plan_.work.vocab);
    DECANT_ASSERT(batch >= 1);
    for (std::int64_t first = 0; first < plan_.work.tasks; first += batch) {
      const Tasks tasks{first, lesser(batch, plan_.work.tasks - first)};
      const dim3 grid = grid_of(tasks.count * plan_.sources, divide_up(plan_.work.vocab, keys_per_block));
      Launch{grid, team_size, stream}(key_kernel<Job>, job, first, storage_);
      const Sorting::Storage sorted = sort(storage_.keys, static_cast<int>(tasks.count * plan_.sources), stream);
      Launch{grid_of(plan_.teams(tasks.count)), team_size, stream}(sorted_kernel<Job>, job, tasks, sorted, overlays_);
    }
  }

 private:
  static constexpr std::int64_t keys_per_block = 8 * team_size;

  static_assert(limits::vocab / keys_per_block <= UINT16_MAX, "the grid must fit its limit in y");
  static_assert(sort_batch_tokens >= 2 * limits::vocab, "a batch must hold both rows of the largest task");
  static_assert(sort_batch_tokens <= INT32_MAX, "CUB is given the keys' offsets as ints");

  /// With a double buffer CUB asks only for its alignment, and it checks. Asking it would compile its kernels into
  /// every file that includes this one.
  static constexpr std::size_t cub_bytes = 1024;

  /// The radix sort, because `cub::DeviceSegmentedSort` waits for the host. It is stable and the keys start in order of
  /// id, so their levels are all that it needs to look at.
  template <class Key>
  Sorting::Storage sort(Key* unsorted, int rows, cudaStream_t stream) const {
    const auto stride = static_cast<int>(storage_.stride);
    const auto starts = thrust::make_transform_iterator(thrust::counting_iterator<int>(0), RowStart{stride});
    cub::DoubleBuffer<Key> keys(unsorted, storage_.spare);
    std::size_t bytes = cub_bytes;
    // CUB takes the thread's last error for its own, and clears it. An error that has spoilt the device comes back.
    static_cast<void>(cudaGetLastError());
    require(cub::DeviceSegmentedRadixSort::SortKeysDescending(cub_storage_, bytes, keys, rows * stride, rows, starts,
                                                              starts + 1, 32, 64, stream),
            "sorting the rows");
    return {keys.Current(), keys.Alternate(), stride};
  }

  Plan plan_;
  std::int64_t capacity_;
  Sorting::Storage storage_;
  std::byte* cub_storage_;
  Overlays overlays_;
};

}}}
