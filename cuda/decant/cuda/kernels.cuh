// Every kernel of decant's own. Data passes between blocks only across the end of a kernel: no block waits for another.
#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/cuda/policy_check.cuh"
#include "decant/cuda/row.cuh"
#include "decant/cuda/runtime/overlays.cuh"
#include "decant/cuda/select/selection.cuh"
#include "decant/cuda/sort/sorting.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

static_assert(RowLike<Row<Selection>> && RowLike<Row<Sorting>>);

// A block may have 48 KiB of static shared memory. Without this check, a build that holds only PTX would not fail until
// the driver loads it. The last term is room for the small items: the queue of groups, the keys, and the reductions.
static_assert(2 * sizeof(Selection) + sizeof(Histogram) + sizeof(ListSort::TempStorage) + sizeof(Starts) + 4096 <=
                  48 * 1024,
              "the shared memory of a job with two rows must fit a block");

/// Some consecutive tasks. Row `i * Job::sources + which` of the storage belongs to the ith of them.
struct Tasks {
  std::int64_t first;
  std::int64_t count;
};

/// The grid has a row in x, and the blocks that share it in y.
template <class Job>
__global__ void __launch_bounds__(scan_threads, scan_blocks_per_processor)
    scan_kernel(const __grid_constant__ Job job, const Selection::Storage storage) {
#if __CUDA_ARCH__ >= 900
  // Lets `task_kernel` be launched while this one runs. That orders no memory.
  cudaTriggerProgrammaticLaunchCompletion();
#endif
  const Source source = job.source(blockIdx.x / Job::sources, static_cast<int>(blockIdx.x % Job::sources));
  DECANT_ASSERT(blockDim.x == scan_threads);
  DECANT_ASSERT(source.logits == nullptr || groups_in(source.vocab) <= storage.groups);
  if (source.logits != nullptr) scan(source, storage.of(blockIdx.x), blockIdx.y, gridDim.y);
}

/// Writes the keys that Sort sorts. The grid is like the scan's.
template <class Job>
__global__ void __launch_bounds__(scan_threads)
    key_kernel(const __grid_constant__ Job job, const std::int64_t first_task, const Sorting::Storage storage) {
  const View view{job.source(first_task + blockIdx.x / Job::sources, static_cast<int>(blockIdx.x % Job::sources))};
  DECANT_ASSERT(blockDim.x == scan_threads);
  DECANT_ASSERT(view.logits == nullptr || view.vocab <= storage.stride);
  Rank* const keys = storage.keys + blockIdx.x * storage.stride;
  for (std::uint32_t id = blockIdx.y * scan_threads + threadIdx.x; id < storage.stride;
       id += gridDim.y * scan_threads) {
    const auto token = static_cast<Token>(id);
    keys[id] = view.logits != nullptr && view.has(token) ? sort_key(view, token) : no_rank;
  }
}

/// Calls the job for each task, on one block.
template <class Ranking, class Job>
__global__ void __launch_bounds__(team_size, 1)
    task_kernel(const __grid_constant__ Job job, const Tasks tasks, const typename Ranking::Storage storage,
                const Overlays overlays) {
#if __CUDA_ARCH__ >= 900
  // If this kernel was launched early, waits until the scan has ended and its writes are visible. No access to global
  // memory may come before it.
  cudaGridDependencySynchronize();
#endif
  DECANT_ASSERT(blockDim.x == team_size);
  check_policies<Row<Ranking>>(job);
#pragma unroll 1
  for (std::int64_t i = blockIdx.x; i < tasks.count; i += gridDim.x) {
    const std::int64_t task = tasks.first + i;
    const auto row = [&](Ranking& ranking, int which) {
      const View view{job.source(task, which), overlays[blockIdx.x * Job::sources + which]};
      return Row<Ranking>(ranking, view, storage, i * Job::sources + which);
    };
    Row<Ranking> first = row(shared<Ranking, 0>(), 0);
    if constexpr (Job::sources == 1) {
      job(task, first);
    } else {
      Row<Ranking> second = row(shared<Ranking, 1>(), 1);
      job(task, first, second);
    }
  }
}

/// Calls a job that has no rows, with a block for each task.
template <class Job>
__global__ void __launch_bounds__(team_size, 1) team_kernel(const __grid_constant__ Job job) {
  DECANT_ASSERT(blockDim.x == team_size);
  Team team;
  job(std::int64_t{blockIdx.x}, team);
}

}}}
