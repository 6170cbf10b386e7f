// The scan: the one pass over a whole row, which leaves 16 bytes for each group.
#pragma once

#include <cstdint>

#include "decant/cuda/crew/board.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// A warp finds only which lane leads a group, and how high the other lanes reach. That lane puts its slice aside, and
/// later one lane works out the summary.
template <Shows shows, int depth>
struct Summarise {
  __device__ static bool opens(const Summary& summary) {
    return shows == Shows::source || summary.best == invalid_rank;
  }

  __device__ __forceinline__ static Totals run(Summarise /*pass*/, const Scanned& row, Groups some) {
    const auto choose = [&](std::uint32_t group) {
      if constexpr (shows == Shows::view) return opens(row.summaries[group]);
      if (row.view.mask == nullptr || allows_any(row.view, group)) return true;
      row.summaries[group] = {};
      return false;
    };
    Lead* const leads = scratch<Leads>().of;
    some.each_window<most_leads>([&](Groups window) {
      Lead* next = leads + warp_in_block();
      const std::uint32_t count = row.open<shows, depth>(window, choose, [&](const Slice& slice) {
        put_aside(slice, *next);
        next += team_warps;
      });
      __syncthreads();
      Groups{0, count}.each([&](std::uint32_t i) { conclude(row, leads[i]); });
    });
    return {};
  }

 private:
  struct alignas(16) Lead {
    float logits[slice_size];
    std::uint32_t group;
    std::uint32_t offset;
    Level level;  // Above `highest_level` if the group is invalid.
    Level others;
  };

  static constexpr std::uint32_t most_leads = 512;
  static_assert(most_leads % (depth * team_warps) == 0, "the slices that fill a warp's last batch need room too");

  struct Leads {
    Lead of[most_leads];
  };

  __device__ __noinline__ static bool allows_any(const View& view, std::uint32_t group) {
    const auto last = static_cast<std::uint32_t>(view.vocab - 1) / 32;
    std::int32_t bits = 0;
#pragma unroll
    for (std::uint32_t i = 0; i < group_words; ++i) bits |= view.mask[lesser(group * group_words + i, last)];
    return bits != 0;
  }

  __device__ static void put_aside(const Slice& slice, Lead& lead) {
    // The sum cannot overflow, so it is NaN only if a logit is NaN or +inf.
    float best = slice.logits[0];
    float sum = multiply(best, 0x1p-4F);
#pragma unroll
    for (std::uint32_t i = 1; i < slice_size; ++i) {
      best = fmaxf(best, slice.logits[i]);
      sum = __fmaf_rn(slice.logits[i], 0x1p-4F, sum);
    }
    const Level own = isnan(sum) ? level_in(invalid_rank) : level_of(best);
    const Level level = warp_max(own);
    const bool leads = __ballot_sync(all_lanes, own == level) << (warp_size - 1 - lane_in_warp()) == sign_bit;
    const Level others = warp_max(leads ? 0 : own);
    const float* const z = slice.logits;
    if (leads) lead = {{z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7]}, slice.group, slice.offset, level, others};
  }

  __device__ static void conclude(const Scanned& row, const Lead& kept) {
    const Lead lead = kept;
    Slice slice{lead.group, lead.offset, {}};
    float first = banned();
    float second = banned();
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) {
      slice.logits[i] = lead.logits[i];
      second = fmaxf(second, fminf(first, lead.logits[i]));
      first = fmaxf(first, lead.logits[i]);
    }
    const float least = threshold_at(lead.level);
    std::uint32_t id = slice.lowest_id(slice.where([=](float logit) { return logit >= least; }));
    if (lead.others == lead.level && lead.offset % slice_size != 0) [[unlikely]] {
      id = lesser(id, first_wrapped(row.view, kept));
    }
    const Level floor = shows == Shows::view ? lowest_level : level_of(highest_fill) + 1;
    row.summaries[lead.group] = lead.level > highest_level
                                    ? Summary::invalid()
                                    : Summary::of(lead.level, id, greater(level_of(second), lead.others), floor);
  }

  /// In a misaligned row the last lane holds a group's first ids. This is the lowest of them that ties, or 2^32 - 1.
  __device__ __noinline__ static std::uint32_t first_wrapped(const View& whole, const Lead& lead) {
    const View view = shows == Shows::view ? whole : View{static_cast<const Source&>(whole)};
    const auto first = static_cast<Token>(lead.group * group_size);
    for (Token token = first; token < first + static_cast<Token>(lead.offset % slice_size) && view.has(token);
         ++token) {
      if (level_of(view[token]) == lead.level) return static_cast<std::uint32_t>(token);
    }
    return 0xffffffff;
  }
};

/// Summarises every group of a row as it arrives, under its mask alone.
using Scan = Summarise<Shows::source, streaming_depth>;

/// The same from deep within a job, where fewer registers are free.
using Rescan = Summarise<Shows::source, 1>;

/// Summarises the invalid groups again, as the view shows them.
using Mend = Summarise<Shows::view, 1>;

}}}
