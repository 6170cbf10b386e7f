// The vector kernels of one instruction set. No vector crosses this border.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "decant/core/assert.hpp"
#include "decant/core/numerics/band.hpp"
#include "decant/core/numerics/race.hpp"
#include "decant/core/numerics/summand.hpp"
#include "decant/core/view.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// A group has 16 cells. Cell c holds its ids c, c + 16, c + 32 and so on: one lane of a vector's running maximum.
inline constexpr std::size_t cells = 16;
inline constexpr std::size_t group_logits = group_size;
inline constexpr std::size_t group_words = group_logits / 32;

/// Dense passes take so many groups at a time, which fit the first-level cache and keep 32-bit sums from overflowing.
inline constexpr std::size_t tile_groups = 8;

/// Arrays that kernels read or write are padded to a multiple of this length.
inline constexpr std::size_t stride = 64;

static_assert(stride % cells == 0 && group_logits % stride == 0, "groups and strides hold whole rounds of the cells");

constexpr std::size_t padded(std::size_t n) { return divide_up(n, stride) * stride; }

/// How many bytes ahead of itself the scan fetches. One line for each group is enough to open the next page and start
/// the processor's own prefetcher on it; fetching every line is slower, from the cache and from main memory.
inline constexpr std::size_t scan_ahead = 8192;

/// Starts to fetch a cache line, which may lie past the end of the array.
inline void prefetch([[maybe_unused]] const void* array, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer past an array's end may not be formed
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(array) + bytes));
#endif
}

/// For each mask of so many lanes, the indices of its set bits, four bits apiece.
template <std::size_t lanes>
struct Packing {
  static_assert(lanes <= 8, "the indices of all lanes share one word");

  std::uint32_t sources[1 << lanes]{};

  constexpr Packing() {
    for (std::uint32_t mask = 1; mask < 1 << lanes; ++mask) {
      sources[mask] = sources[mask & (mask - 1)] << 4 | static_cast<std::uint32_t>(std::countr_zero(mask));
    }
  }
};

template <std::size_t lanes>
inline constexpr Packing<lanes> packing{};

/// How a `Pool` orders and measures its logits: best first, or by their radius in a `Band`.
struct Order {
  Weigher weigher{};
  std::int32_t centre = -1;  ///< Of the band, if there is one.
  bool weighed = false;      ///< Otherwise each logit counts 1.

  bool by_radius() const { return centre >= 0; }
  static std::uint32_t key_at(Level level) { return 0 - level; }
  static Level level_at(std::uint32_t key) { return 0 - key; }

  std::uint32_t key_of(float logit) const {
    return by_radius() ? static_cast<std::uint32_t>(Band{{}, weigher, centre}.radius_of(logit))
                       : key_at(level_of(logit));
  }

  std::uint64_t measure_of(float logit) const { return weighed ? weigher(logit) : 1; }
};

/// A range of an order's keys, both ends included.
struct Keys {
  std::uint32_t least;
  std::uint32_t most;
};

/// Where `pick` writes. Both arrays need room for one more than it finds.
struct Picks {
  std::uint32_t* indices;
  float* values;
};

/// A threshold, and how many values are at or above it.
struct Reaching {
  float value;
  std::size_t count;
};

struct RoughSums {
  float all = 0;
  float above = 0;  ///< Of the values at or above a threshold.
};

/// Where `scan` writes.
struct Maxima {
  float* of_cells;
  float* of_groups;
  bool* filled;  ///< For each group of f32: it may hold a fill, so it cannot be read where it lies.
};

struct Kernels {
  /// Finds the maxima of the cells and of the groups in `groups` whole groups of f32, f16 or bf16. The mask may be
  /// null. A maximum is +inf where there is a NaN, and -inf if it lies below `least`.
  void (*scan)(const void* logits, Element element, const std::int32_t* mask, std::size_t groups, float least,
               Maxima out);

  /// Writes a group as the view presents it, with -inf past the row's end. Subnormals may remain. `layers`
  /// are the view's, or null to leave them out.
  void (*read)(const View& view, std::size_t group, const Layers* layers, float* out);

  /// Takes records of three words, which start with an id and a logit. It copies the logits of the first ones while
  /// record i has the id i, and counts those. It may stop short of the last such record, and write to all `n` places.
  std::size_t (*unzip)(const void* records, std::size_t n, float* logits);

  /// From loose maxima, writes for each cell a value that one of its tokens is sure to reach under layers that only
  /// lower logits. It pads them with -inf to whole groups.
  void (*floor_cells)(const Layers& layers, const float* cell_maxima, std::size_t groups, float* out);

  /// Lists the tokens that a mask allows in order, and counts them. It gives up, with more than `most`, if there are
  /// more.
  std::size_t (*list_allowed)(const Source& source, std::size_t most, std::uint32_t* out);

  /// Applies `View::shift` to the finite values.
  void (*shift)(const View& view, float* values, std::size_t n);

  /// Copies a group whose first id is `first`, with -inf outside the interval, and counts what is inside.
  std::size_t (*clip)(const float* logits, Token first, Interval interval, float* out);

  /// Lists the values at or above the threshold in order, with their indices counted from `first`, and counts them.
  std::size_t (*pick)(const float* values, std::size_t n, float threshold, std::uint32_t first, Picks out);

  std::size_t (*count_reaching)(const float* values, std::size_t n, float threshold);

  float (*largest)(const float* values, std::size_t n);

  /// A value, no less than `least`, that `count` of the values reach, and few more unless they tie. If too few reach
  /// `least`, the result counts those.
  Reaching (*nth_largest)(const float* values, std::size_t n, std::size_t count, float least);

  /// Sorts up to `longest_list` ranks that are in order of id, best first.
  void (*sort)(Rank* ranks, std::size_t n);

  /// The sum of a summand over at most a tile. Each group's maximum, or more, may be given to save work.
  std::uint64_t (*total)(Summand kind, const float* logits, std::size_t groups, const float* group_maxima,
                         Weigher weigher);

  /// Copies the unbanned values whose keys are in the range, in order, and counts them. `out` may be `values`.
  std::size_t (*sift)(const float* values, std::size_t n, Order order, Keys keys, float* out);

  /// Writes the bits of each value's key, and its measure before the fraction is dropped.
  void (*measure)(const float* values, std::size_t n, Order order, float* keys, float* measures);

  /// Sums rough weights over at most a tile. No value may exceed the weigher's top.
  RoughSums (*rough)(const float* values, std::size_t n, Weigher weigher, float threshold);

  /// Writes the log-probabilities of the first `n` logits of a group.
  void (*log_softmax)(const float* logits, std::size_t n, LogSoftmax logprob, float* out);

  /// For each group, a lower bound on its time and, negated, one on its members' scores. Returns the rough weight of
  /// the maxima that reach `least`. `first_id` is the stake's.
  float (*bound_groups)(const float* group_maxima, std::size_t n, float least, Weigher weigher, const Noise& noise,
                        std::uint32_t first_id, float* times, float* negated_scores);

  /// For each token, a negated lower bound on its score, given the groups' bound on its time.
  void (*bound_tokens)(const std::uint32_t* ids, const float* logits, std::size_t n, Weigher weigher,
                       const Noise& noise, std::uint32_t first_id, float* negated_scores);
};

}}}
