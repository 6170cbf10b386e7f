// Launch shapes and thresholds. None of them can change a token.
#pragma once

#include <cstdint>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

inline constexpr int warp_size = 32;

/// A team is one block: the largest in which a lane may have 255 registers. Every lane holds a job's whole state, and
/// with half as many registers the engine's jobs spill.
inline constexpr int team_size = 256;
inline constexpr int team_warps = team_size / warp_size;

static_assert(team_size % warp_size == 0, "every lane of a warp joins its shuffles");

/// How many groups a warp of the scan requests at once. Each costs twenty registers and a copy of the code. Later
/// passes mostly find the row in L2, and take one at a time.
inline constexpr int streaming_depth = 4;

/// A table of up to so many words is read in bulk before it is searched.
inline constexpr std::uint32_t most_fetched_words = 32 * 1024;

/// A leader opens up to so many groups sooner than it gives an order, unless they are most of the row.
inline constexpr std::uint32_t most_groups_alone = 64;

/// The largest cluster that every device with clusters can run.
inline constexpr std::int64_t largest_cluster = 8;

/// Unless the caller chooses, a crew has no more blocks than this, and none with a share of fewer groups.
inline constexpr std::int64_t largest_crew = 8;
inline constexpr std::int64_t least_share = 16;

/// A team chooses among this many groups before it opens any.
inline constexpr std::uint32_t window_size = 1024;
static_assert(window_size % team_size == 0, "each lane looks at the same number of a window's groups");

/// Sort takes the rows of a call in batches of at most this many tokens, which bounds its workspace.
inline constexpr std::int64_t sort_batch_tokens = std::int64_t{1} << 26;

inline constexpr std::int64_t most_blocks_per_row = 65535;

}}}
