#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/view.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

static_assert(group_size / 32 * sizeof(std::uint32_t) % alignof(uint4) == 0, "a group's bits are read as vectors");

/// An `Overlay` for each source of each team. Teams take turns with their tasks, so there are no more of these than
/// the device can run at once.
struct Overlays {
  std::uint32_t* words = nullptr;  ///< Null if the work has no edits.
  std::size_t tokens = 0;          ///< In whole groups, which keeps every array aligned to 32 bytes.

  DECANT_HOST_DEVICE std::size_t words_each() const { return 2 * tokens + 3 * (tokens / 32); }

  __device__ Overlay operator[](std::size_t index) const {
    if (words == nullptr) return {};
    std::uint32_t* const first = words + index * words_each();
    std::uint32_t* const bits = first + 2 * tokens;
    return {bits, reinterpret_cast<std::int32_t*>(bits + tokens / 32),
            reinterpret_cast<std::int32_t*>(bits + 2 * (tokens / 32)), reinterpret_cast<float*>(first), first + tokens};
  }
};

}}}
