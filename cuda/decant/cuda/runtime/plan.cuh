#pragma once

#include <cstdint>

#include "decant/core/backend.hpp"
#include "decant/cuda/runtime/memory.cuh"
#include "decant/cuda/runtime/overlays.cuh"
#include "decant/cuda/runtime/tuning.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// The shape of one `run` on one device: what both algorithms need to lay out memory and to launch.
struct Plan {
  Work work;
  int sources;
  int processors;
  std::int64_t blocks_per_row = 0;  ///< 0 leaves it to the tuning.
  std::int64_t batch_tokens = sort_batch_tokens;

  /// How many blocks share out so many tasks. A team fills a multiprocessor's registers, so more could not run at once;
  /// but those without an overlay cost nothing, and the hardware balances them.
  std::int64_t teams(std::int64_t tasks) const { return work.edits ? lesser<std::int64_t>(tasks, processors) : tasks; }

  /// The most blocks that may share a task. Each then has a multiprocessor to itself.
  std::int64_t crew_size() const {
    const std::int64_t wanted = blocks_per_row != 0 ? blocks_per_row : lesser(largest_crew, groups() / least_share);
    return greater<std::int64_t>(lesser(wanted, processors / work.tasks), 1);
  }

  /// The most crews of several blocks that this work can have, or any with fewer tasks.
  std::int64_t most_crews() const { return lesser<std::int64_t>(work.tasks, processors / 2); }

  std::int64_t groups() const { return groups_in(static_cast<std::int32_t>(work.vocab)); }

  Overlays take_overlays(Layout& layout) const {
    if (!work.edits) return {};
    Overlays overlays{nullptr, static_cast<std::size_t>(groups() * group_size)};
    overlays.words =
        layout.take<std::uint32_t>(teams(work.tasks) * sources * static_cast<std::int64_t>(overlays.words_each()));
    return overlays;
  }
};

}}}
