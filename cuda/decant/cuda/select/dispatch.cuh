// Select is one launch, in which a crew of blocks does each task.
#pragma once

#include <cstdint>

#include "decant/cuda/runtime/crews.cuh"
#include "decant/cuda/runtime/stream.cuh"
#include "decant/cuda/select/selection.cuh"
#include "decant/cuda/tasks.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

// A block may have 48 KiB of static shared memory. Without this check, a build that holds only PTX would not fail until
// the driver loads it. The last term is room for the small items: the queue of groups, the keys, and the reductions.
static_assert(2 * sizeof(Selection) + sizeof(Scratch) + 4096 <= 48 * 1024,
              "the shared memory of a job with two rows must fit a block");

struct SelectMemory {
  Selection::Storage rows;
  Board* boards;
  Overlays overlays;
};

/// In a crew of more than two the leader has no part in the scan, and starts on the job.
__device__ inline bool scans(std::uint32_t member, std::uint32_t size) { return member != 0 || size <= 2; }

__device__ inline Groups scan_share(Groups all, std::uint32_t member, std::uint32_t size) {
  return scans(0, size) ? all.share(member, size) : all.share(member - 1, size - 1);
}

/// All that a block does for one task.
template <class Job, class Sequel>
__device__ __forceinline__ void take_part(const Job& job, const Sequel& sequel, const SelectMemory& memory,
                                          std::int64_t task, std::uint32_t crew, std::uint32_t member,
                                          std::uint32_t size) {
  Scanned& row = shared<Selection>().scanned();
#pragma unroll 1
  for (int which = 0; which < Job::sources && scans(member, size); ++which) {
    const Source source = job.source(task, which);
    Team::once([&] {
      row.view = View{source};
      row.summaries = memory.rows.of(task * Job::sources + which);
    });
    if (source.logits != nullptr) Scan::run({}, row, scan_share(row.groups(), member, size));
  }
  if (member != 0) return shared<Orders>().serve(row);

  run_task<Selection>(job, task, memory.rows, task * Job::sources, memory.overlays, crew);
  // The sequel may change what `source` reads, so it follows the crew's first barrier.
  shared<Orders>().dismiss();
  Team team;
  sequel(task, team);
}

/// Inside a loop the job would spill, since the compiler would keep all that no task changes in registers.
template <class Job, class Sequel>
__device__ __noinline__ void do_later_task(const Job& job, const Sequel& sequel, const SelectMemory& memory,
                                           std::uint32_t task) {
  take_part(job, sequel, memory, task, blockIdx.x, 0, 1);
}

/// The grid has the members of a crew in x, and the crews in y. Crews of one lie in x, and only they have several
/// tasks.
template <class Job, class Sequel>
__global__ void __launch_bounds__(team_size, 1)
    select_kernel(const __grid_constant__ Job job, const __grid_constant__ Sequel sequel,
                  const __grid_constant__ SelectMemory memory, const std::uint32_t tasks, const Crew::Shape shape) {
#if __CUDA_ARCH__ >= 900
  // Lets a `team_kernel` be launched while this one runs. That orders no memory.
  cudaTriggerProgrammaticLaunchCompletion();
#endif
  const std::uint32_t member = shape.size == 1 ? 0 : blockIdx.x;
  const std::uint32_t crew = shape.size == 1 ? blockIdx.x : blockIdx.y;
  if (threadIdx.x == 0) shared<Orders>().join(shape, member, memory.boards + (shape.size == 1 ? 0 : crew));
  take_part(job, sequel, memory, crew, crew, member, shape.size);
#pragma unroll 1
  for (std::uint32_t task = blockIdx.x + gridDim.x; shape.size == 1 && task < tasks; task += gridDim.x) {
    do_later_task(job, sequel, memory, task);
  }
}

class SelectDispatch {
 public:
  SelectDispatch(const Plan& plan, Layout& layout)
      : plan_(plan),
        memory_{{layout.take<Summary>(plan.work.tasks * plan.sources * plan.groups()), plan.groups()},
                layout.take<Board>(plan.most_crews()),
                plan.take_overlays(layout)} {}

  template <class Job, class Sequel>
  void run(const Job& job, const Sequel& sequel, const Stream& stream, CrewChooser& chooser) const {
    const auto kernel = select_kernel<Job, Sequel>;
    const auto tasks = static_cast<std::uint32_t>(plan_.work.tasks);
    if (const Crew::Shape shape = chooser.choose(plan_, stream, kernel); shape.size > 1) {
      Launch launch{grid_of(shape.size, tasks), team_size, stream.handle()};
      const cudaError_t result = (shape.clustered ? launch.in_clusters_of(shape.size) : launch.cooperatively())
                                     .attempt(kernel, job, sequel, memory_, tasks, shape);
      // A process may have only a part of its device.
      if (result != cudaErrorCooperativeLaunchTooLarge) return require(result, "launching a kernel");
      succeeded(result);
    }
    Launch{grid_of(plan_.teams(tasks)), team_size, stream.handle()}(kernel, job, sequel, memory_, tasks, Crew::Shape{});
  }

 private:
  Plan plan_;
  SelectMemory memory_;
};

}}}
