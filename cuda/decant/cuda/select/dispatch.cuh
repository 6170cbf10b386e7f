#pragma once

#include "decant/cuda/kernels.cuh"
#include "decant/cuda/runtime/plan.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Two launches: the whole device scans the rows, and then one block does each task.
class SelectDispatch {
 public:
  SelectDispatch(const Plan& plan, Layout& layout)
      : plan_(plan),
        storage_{layout.take<Summary>(plan.work.tasks * plan.sources * plan.groups()), plan.groups()},
        overlays_(plan.take_overlays(layout)) {}

  template <class Job>
  void run(const Job& job, cudaStream_t stream) const {
    const Tasks tasks{0, plan_.work.tasks};
    const auto kernel = task_kernel<Selection, Job>;
    const bool early = can_launch_early(kernel);
    // The scan is an ordinary launch: it starts after the logits are written, and after the last call's tasks have
    // finished with the workspace.
    Launch{plan_.scan_grid(tasks.count), scan_threads, stream}(scan_kernel<Job>, job, storage_);
    Launch{grid_of(plan_.teams(tasks.count)), team_size, stream, early}(kernel, job, tasks, storage_, overlays_);
  }

 private:
  Plan plan_;
  Selection::Storage storage_;
  Overlays overlays_;
};

}}}
