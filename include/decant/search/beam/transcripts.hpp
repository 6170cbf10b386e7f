#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/policy/history_index.hpp"
#include "decant/search/beam/state.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::beam {

/// Each beam's history as one array, and its index, for edits to read. A step rewrites them only back to where the beam
/// parts from the one that had its number before.
struct Transcripts {
  struct Extent {
    std::int32_t prompt = 0;
    std::int32_t output = 0;
  };

  Token* tokens = nullptr;  // `stride` for each beam.
  std::int64_t stride = 0;
  std::int32_t* paths = nullptr;  // For each beam and step, the node that its token came from.
  Extent* extents = nullptr;
  std::byte* indexes = nullptr;  // `index_stride` for each beam. Null if no edit can use one.
  std::int64_t index_stride = 0;

  DECANT_HOST_DEVICE HistoryIndex* index_of(std::int64_t beam) const {
    return indexes == nullptr ? nullptr : reinterpret_cast<HistoryIndex*>(indexes + beam * index_stride);
  }

  template <class Team>
  DECANT_HOST_DEVICE History update(Team& team, const State& state, std::int64_t beam, std::int32_t length) const {
    const Extent extent = extents[beam];
    Token* const history = tokens + beam * stride;
    team.once([&] {
      std::int32_t* const path = paths + beam * state.max_length;
      const auto index_up_to = [&](std::int32_t output) {
        if (indexes != nullptr)
          index_of(beam)->follow(history, static_cast<std::size_t>(std::int64_t{extent.prompt} + output));
      };
      auto index = static_cast<std::int32_t>(beam % state.width);
      for (std::int32_t step = length - 1; step >= 0 && (step >= extent.output || path[step] != index); --step) {
        const Node node = state.layer(beam / state.width, step)[index];
        if (step < extent.output) index_up_to(step);
        history[extent.prompt + step] = node.token;
        path[step] = index;
        index = node.parent;
      }
      extents[beam].output = length;
      index_up_to(length);
    });
    return {{history, extent.prompt + length}, extent.prompt};
  }
};

}}}
