#pragma once

#include <cstdint>

#include "decant/cuda/passes/sums.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// A weight as a part of the top's, before its fraction is dropped, to within one part in 2^18. It only ever prunes.
__device__ inline float quick_weight(const Weigher& weigher, float logit) {
  const float t = fmaxf(multiply(subtract(logit, weigher.top), weigher.scale), static_cast<float>(-greatest_depth));
  float weight = 0;
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(weight) : "f"(multiply(t, 0x1p-23F)));
  return weight;
}

/// Sums the quick weights of the interval's tokens above `rank`, and of its others. It opens the groups whose second
/// token may reach `horizon`, and counts the two best tokens of the others.
struct WeighQuickly : OverInterval {
  Weigher weigher;
  Rank rank;
  Rank horizon;

  __device__ bool opens(const Summary& summary) const { return summary.rest >= horizon; }

  __device__ __forceinline__ static Totals run(WeighQuickly pass, const Scanned& row, Groups some) {
    const Interval interval = pass.interval;
    const Rank rank = pass.rank;
    const auto weight = [&](Rank other) { return quick_weight(pass.weigher, logit_in(other)); };
    const bool whole = row.is_whole(interval);
    const float with_ties = threshold_at(level_in(rank));
    const float without_ties = threshold_at(level_in(rank) + 1);
    Sums sums;
    row.walk(
        some,
        [&](const Summary& summary) {
          if (pass.opens(summary)) return true;
          if (interval.contains(summary.best)) sums.add(summary.best > rank, weight(summary.best));
          if (row.second_in(summary) >= interval.worst) sums.rest += weight(summary.rest);
          return false;
        },
        [&](Slice slice) {
          // What is banned has a quick weight too, but one within the slack.
          if (!whole) slice.keep(row.within(slice, interval));
          if (slice.group == group_of(rank)) [[unlikely]] {
            // Only here does the side that a tie falls on differ from token to token.
            const std::uint32_t above = slice.reaching(rank + 1);
            slice.each(above, [&](std::uint32_t /*i*/, Rank other) { sums.above += weight(other); });
            slice.keep(~above);
          }
          const float least = slice.group < group_of(rank) ? with_ties : without_ties;
          Sums part;
#pragma unroll
          for (const float logit : slice.logits) part.add(logit >= least, quick_weight(pass.weigher, logit));
          sums.above += part.above;
          sums.rest += part.rest;
        });
    const auto total = [](float sum) { return block_sum(whole_part(sum * static_cast<float>(top_weight))); };
    return {total(sums.above), total(sums.rest)};
  }

 private:
  struct Sums {
    float above = 0;
    float rest = 0;

    __device__ void add(bool is_above, float weight) {
      above = is_above ? above + weight : above;
      rest = is_above ? rest : rest + weight;
    }
  };
};

}}}
