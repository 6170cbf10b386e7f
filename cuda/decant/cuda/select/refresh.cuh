// Keeps a row's summaries true to its view.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/cuda/crew/orders.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

__device__ inline void find_top(Scanned& row) {
  Rank top = no_rank;
  __syncthreads();
  row.each_summary([&](std::uint32_t /*group*/, const Summary& summary) { top = greater(top, summary.best); });
  top = block_max(top);
  if (threadIdx.x == 0) row.top = top;
  __syncthreads();
}

/// Brings the penalties' tallies to L2, unless they are large. Their members will be looked up one after another.
__device__ inline void fetch_tallies(const View& view) {
  const auto fetch = [](const volatile std::uint32_t* words, std::size_t size) {
    constexpr std::uint32_t step = 16;
    if (size > most_fetched_words) return;
#pragma unroll 1
    for (std::uint32_t i = threadIdx.x * step; i < size; i += team_size * step) {
      [[maybe_unused]] const std::uint32_t word = words[i];
    }
  };
#pragma unroll 1
  for (const PenaltyLayer& layer : view.layers->each_penalty()) {
    fetch(layer.tally.members, words_in_groups(view.vocab));
    if (layer.counts()) fetch(layer.tally.counts, Tally::count_words(layer.tally.buckets, view.vocab));
  }
}

/// It lies in shared memory, and remembers what the summaries were made under.
class Refresher {
 public:
  /// One lane calls this.
  __device__ void reset() { had_layers_ = had_overlay_ = false; }

  /// The scan knows only the mask. A shift, and layers that only lower logits, change the one token that each summary
  /// names. Groups are read again only if they hold an entry of the overlay, or if their other tokens could now be the
  /// row's best.
  __device__ void refresh(Scanned& row, Stale stale) {
    const View& view = row.view;
    const bool lowers = view.layers != nullptr && view.layers->only_lower();
    const bool raises = view.layers != nullptr && !lowers;
    const bool rescans = stale == Stale::all || had_layers_;
    const bool touches = view.edited || (had_overlay_ && !rescans);
    const bool shifts = view.shifted && (rescans || stale == Stale::shift);
    Team::once([&] {
      had_layers_ = view.layers != nullptr;
      had_overlay_ = view.edited;
      row.lowered = lowers;
    });
    if (rescans && !raises) make(Rescan{}, row);
    change_summaries(row, [&](std::uint32_t group, Summary summary) {
      if (raises || (touches && is_touched(view, group))) return Summary::invalid();
      if (shifts && summary.names_token()) summary = shifted(view, summary);
      if (lowers && summary.names_token()) summary.best = row.under_layers(summary.best);
      return summary;
    });
    find_top(row);
    const auto doubt = [&](std::uint32_t /*group*/, Summary summary) {
      return summary.rest > row.top ? Summary::invalid() : summary;
    };
    if (lowers && change_summaries(row, doubt)) out_of_line([&] { find_top(row); });
  }

 private:
  /// Gives each group the summary `changed(group, summary)`. Reads those again that are invalid, and says if any were.
  template <class Changed>
  __device__ static bool change_summaries(const Scanned& row, Changed changed) {
    bool invalid = false;
    row.groups().each([&](std::uint32_t group) {
      const Summary old = row.summaries[group];
      const Summary summary = changed(group, old);
      if (summary.best != old.best || summary.rest != old.rest) row.summaries[group] = summary;
      invalid = invalid || summary.best == invalid_rank;
    });
    if (__syncthreads_or(invalid) == 0) return false;
    make(Mend{}, row);
    return true;
  }

  template <class Pass>
  __device__ __noinline__ static void make(Pass pass, const Scanned& row) {
    shared<Orders>().run(pass, row);
    __syncthreads();
  }

  __device__ static bool is_touched(const View& view, std::uint32_t group) {
    static_assert(group_words * sizeof(std::uint32_t) == 2 * sizeof(uint4));
    DECANT_ASSERT(view.overlay.touched != nullptr);
    const auto* const words = reinterpret_cast<const uint4*>(view.overlay.touched + std::size_t{group} * group_words);
    const uint4 low = words[0];
    const uint4 high = words[1];
    return (low.x | low.y | low.z | low.w | high.x | high.y | high.z | high.w) != 0;
  }

  /// It is invalid if rounding makes the two best tokens tie, since a lower id may then lead the group.
  __device__ static Summary shifted(const View& view, const Summary& summary) {
    const auto level = [&](Rank rank) { return rank == no_rank ? 0 : level_of(view.shift(logit_in(rank))); };
    if (level(summary.best) == level(summary.rest)) return Summary::invalid();
    return Summary::of(level(summary.best), ~low_word(summary.best), level(summary.rest));
  }

  bool had_layers_;
  bool had_overlay_;
};

}}}
