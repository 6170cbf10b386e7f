// Launch shapes and thresholds. None of them can change a token.
#pragma once

#include <cstdint>

#include "decant/core/limits.hpp"
#include "decant/core/numerics/rank.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

inline constexpr int warp_size = 32;

/// A team is one block: the largest in which a lane may have 255 registers. Every lane holds a job's whole state, and
/// with half as many registers the engine's jobs spill.
inline constexpr int team_size = 256;
inline constexpr int team_warps = team_size / warp_size;

inline constexpr int scan_threads = 256;
inline constexpr int scan_warps = scan_threads / warp_size;
inline constexpr int scan_blocks_per_processor = 3;

static_assert(team_size % warp_size == 0 && scan_threads % warp_size == 0, "every lane of a warp joins its shuffles");

/// How many groups a warp requests before it waits for the first. Each costs nine registers and a copy of the code.
inline constexpr int streaming_depth = 4;
inline constexpr int visiting_depth = 2;

/// A team chooses among this many groups before it opens any.
inline constexpr std::uint32_t window_size = 1024;
static_assert(window_size % team_size == 0, "each lane looks at the same number of a window's groups");

/// Sort takes the rows of a call in batches of at most this many tokens, which bounds its workspace.
inline constexpr std::int64_t sort_batch_tokens = std::int64_t{1} << 26;

inline constexpr std::int64_t most_blocks_per_row = 65535;
static_assert(groups_in(limits::vocab) <= most_blocks_per_row * scan_warps, "the scan's grid must fit its limit in y");

/// Enough blocks that a warp reads all its groups in one round trip. With few rows, more: as many as fill the device,
/// down to one group for a warp.
constexpr std::int64_t scan_blocks_per_row(std::int64_t rows, std::int64_t vocab, std::int64_t processors) {
  const std::int64_t groups = groups_in(static_cast<std::int32_t>(vocab));
  const std::int64_t fewest = divide_up<std::int64_t>(groups, scan_warps * streaming_depth);
  const std::int64_t most = divide_up<std::int64_t>(groups, scan_warps);
  return greater(fewest, lesser(most, processors * scan_blocks_per_processor / rows));
}

}}}
