// What the kernels of both algorithms do with a task.
#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/cuda/policy_check.cuh"
#include "decant/cuda/row.cuh"
#include "decant/cuda/runtime/calls.cuh"
#include "decant/cuda/runtime/overlays.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Calls the job for one task, whose rows are those from `first_row` on in the storage. The block is number `team` of
/// those that run jobs.
template <class Ranking, class Job>
__device__ __forceinline__ void run_task(const Job& job, std::int64_t task, const typename Ranking::Storage& storage,
                                         std::int64_t first_row, const Overlays& overlays, std::uint32_t team) {
  DECANT_ASSERT(blockDim.x == team_size);
  check_policies<Row<Ranking>>(job);
  const auto row = [&](Ranking& ranking, int which) {
    const View view{job.source(task, which), overlays[team * Job::sources + which]};
    return Row<Ranking>(ranking, view, storage, first_row + which);
  };
  Row<Ranking> first = row(shared<Ranking, 0>(), 0);
  if constexpr (Job::sources == 1) {
    job(task, first);
  } else {
    Row<Ranking> second = row(shared<Ranking, 1>(), 1);
    job(task, first, second);
  }
}

/// Calls a job that has no rows, with a block for each task.
template <class Job>
__global__ void __launch_bounds__(team_size, 1) team_kernel(const __grid_constant__ Job job) {
#if __CUDA_ARCH__ >= 900
  // If this kernel was launched early, waits until the one before has ended and its writes are visible. No access to
  // global memory may come before it.
  cudaGridDependencySynchronize();
#endif
  DECANT_ASSERT(blockDim.x == team_size);
  Team team;
  job(std::int64_t{blockIdx.x}, team);
}

template <class Job>
void launch_teams(std::int64_t tasks, const Job& job, cudaStream_t stream) {
  Launch launch{grid_of(tasks), team_size, stream};
  if (is_for_sm_90(team_kernel<Job>)) launch.early();
  launch(team_kernel<Job>, job);
}

}}}
