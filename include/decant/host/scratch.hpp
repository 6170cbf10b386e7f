// One thread's working memory. It grows with the largest vocabulary seen, and is never given back.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/backend.hpp"
#include "decant/core/limits.hpp"
#include "decant/host/buffer.hpp"
#include "decant/host/kernels.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// How far a group's maxima take the layers into account.
enum class Revised : std::uint8_t { no, partly, wholly };

/// What a row keeps for as long as it is worked on.
struct RowMemory {
  Buffer<float> cell_maxima;
  Buffer<float> cell_floors;
  Buffer<float> group_maxima;
  Buffer<bool> filled;
  Buffer<Revised> revised;
  Buffer<Rank> list;
  Buffer<std::uint32_t> touched;
  Buffer<std::int32_t> masks;
  Buffer<float> values;
  Buffer<bool> copied;
};

/// A race bounds its entrants in batches of about this many.
inline constexpr std::size_t entrant_batch = 32;

/// How many logits a pool holds at once, and how many bits of their keys its histogram tells apart.
inline constexpr std::size_t pool_capacity = 32768;
inline constexpr int pool_bin_bits = 11;

static_assert(pool_capacity % group_logits == 0, "a pool is padded to whole groups");
static_assert(longest_list <= pool_capacity, "a sorted list must fit a pool in one load");

struct Scratch {
  RowMemory rows[2];

  // The rest lasts for one call, so both rows share it.
  Buffer<float> tile;
  Buffer<std::uint32_t> picked_groups;
  Buffer<float> picked_values;
  Buffer<float> group_times;
  Buffer<float> group_scores;
  Buffer<float> pool;
  Buffer<std::uint64_t> histogram;
  Buffer<std::uint32_t> counts;

  DECANT_OUTLINE void reserve(const Work& work, int sources) {
    DECANT_ASSERT(sources == 1 || sources == 2);
    DECANT_ASSERT(work.vocab >= 1 && work.vocab <= limits::vocab);
    const std::size_t groups = padded(static_cast<std::size_t>(groups_in(static_cast<std::int32_t>(work.vocab))));
    const std::size_t edited = work.edits ? static_cast<std::size_t>(work.vocab) : 0;
    const std::size_t words = work.edits ? groups * group_words : 0;
    for (int i = 0; i < sources; ++i) {
      RowMemory& row = rows[i];
      row.cell_maxima.reserve(groups * cells);
      row.cell_floors.reserve(work.edits ? groups * cells : 0);
      row.group_maxima.reserve(groups);
      row.filled.reserve(groups);
      row.revised.reserve(groups);
      row.list.reserve(longest_list + group_logits);
      row.touched.reserve(words);
      row.masks.reserve(2 * words);
      row.values.reserve(divide_up(edited, group_logits) * group_logits);
      row.copied.reserve(work.edits ? groups : 0);
    }
    tile.reserve(tile_groups * group_logits);
    picked_groups.reserve(groups + 1);
    picked_values.reserve(groups + 1);
    group_times.reserve(groups);
    group_scores.reserve(groups);
    pool.reserve(pool_capacity);
    histogram.reserve(std::size_t{1} << pool_bin_bits);
    counts.reserve(edited);
  }

  Picks picks() const { return {picked_groups.data(), picked_values.data()}; }

  Overlay overlay(int which) const {
    const RowMemory& row = rows[which];
    return {row.touched.data(), row.masks.data(), row.masks.data() + row.masks.size() / 2, row.values.data(),
            counts.data()};
  }
};

}}}
