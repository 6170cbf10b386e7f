#pragma once

#include <cstdint>
#include <optional>

#include "decant/cuda/crew/crew.cuh"
#include "decant/cuda/runtime/calls.cuh"
#include "decant/cuda/runtime/plan.cuh"
#include "decant/cuda/runtime/stream.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Chooses the crews of a launch, so that all of them run at once.
class CrewChooser {
 public:
  template <class Kernel>
  Crew::Shape choose(const Plan& plan, const Stream& stream, Kernel* kernel) {
    auto size = static_cast<std::uint32_t>(plan.crew_size());
    if (size == 1) return {};
    if (size > largest_cluster || !is_for_sm_90(kernel))
      return {stream.device().launches_cooperatively ? size : 1, false};
    while (size > 1 && clusters_of(size, stream, kernel) < plan.work.tasks) --size;
    return {size, size > 1};
  }

 private:
  /// A cluster lies within one part of the device, so fewer fit than the multiprocessors would suggest. The first
  /// kernel answers for all, since a wrong answer only costs time.
  template <class Kernel>
  int clusters_of(std::uint32_t size, const Stream& stream, Kernel* kernel) {
    std::optional<int>& known = clusters_[size];
    if (!known) {
      Launch launch{size, team_size, stream.handle()};
      const cudaLaunchConfig_t config = launch.in_clusters_of(size).config();
      int count = 0;
      known = succeeded(cudaOccupancyMaxActiveClusters(&count, kernel, &config)) ? count : 0;
    }
    return *known;
  }

  std::optional<int> clusters_[largest_cluster + 1];
};

}}}
