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

  dim3 scan_grid(std::int64_t tasks) const {
    const std::int64_t rows = tasks * sources;
    return grid_of(rows, blocks_per_row != 0 ? blocks_per_row : scan_blocks_per_row(rows, work.vocab, processors));
  }

  std::int64_t groups() const { return groups_in(static_cast<std::int32_t>(work.vocab)); }

  /// They come first in the workspace, so that they have the same address whatever the algorithm.
  bool* take_flags(Layout& layout) const { return work.flags ? layout.take<bool>(work.tasks) : nullptr; }

  Overlays take_overlays(Layout& layout) const {
    if (!work.edits) return {};
    Overlays overlays{nullptr, static_cast<std::size_t>(groups() * group_size)};
    overlays.words =
        layout.take<std::uint32_t>(teams(work.tasks) * sources * static_cast<std::int64_t>(overlays.words_each()));
    return overlays;
  }
};

}}}
