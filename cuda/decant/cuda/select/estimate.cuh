// Bounds on the weight above a token and below it, which decide most questions about a nucleus without finding its end.
#pragma once

#include <cstdint>

#include "decant/core/limits.hpp"
#include "decant/core/numerics/nucleus.hpp"
#include "decant/cuda/select/scanned.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// A weight before its fraction is dropped, to within 8e-5. It avoids conversions, which have an eighth of the
/// throughput of arithmetic.
__device__ inline float quick_weight(const Weigher& weigher, float logit) {
  // Adding `rounder` leaves the whole halvings, plus 40, in the low bits.
  constexpr float rounder = 0x1.8p23F + 40;
  const float t = fmaxf(multiply(subtract(logit, weigher.top), weigher.scale), static_cast<float>(-greatest_depth));
  const float whole = __fmaf_rn(t, 0x1p-23F, rounder);
  const float f = __fmaf_rn(t, 0x1p-23F, subtract(rounder, whole));
  const float y = ((0.05517167F * f + 0.24261112F) * f + 0.69326099F) * f + 0.99992807F;
  return float_of(bits_of(y) + (bits_of(whole) << 23));
}

/// Answers `Row::estimate`. It lies in shared memory, and remembers the last interval that it weighed in full, so that
/// a draw reads the whole row at most once more.
class Estimator {
 public:
  /// One lane calls this.
  __device__ void forget() { weighed_ = {0, 1}; }

  __device__ Split split(const Scanned& row, Interval interval, Rank rank, Weigher weigher, Effort effort) {
    interval = row.clip(interval);
    const bool known = interval.best == weighed_.best && interval.worst == weighed_.worst &&
                       weigher.top == weigher_.top && weigher.scale == weigher_.scale;
    if (known && effort == Effort::rough) return {};  // The glance has had all that a pass would find.
    const bool in_full = !known && (effort == Effort::rough || is_deep(row, rank));

    const auto [above, rest] = weigh(row, interval, rank, weigher, in_full ? interval.worst : rank + 1);
    // The factor covers `quick_weight`, and the rounding of a lane's sum over up to 2^12 groups. The slack covers
    // dropped fractions.
    static_assert(groups_in(limits::vocab) / team_warps <= 1 << 12);
    const float slack = static_cast<float>(row.view().vocab + team_size);
    const auto least = [=](float sum) { return greater(sum * (1 - 0x1p-11F) - slack, 0.0F); };
    const auto most = [=](float sum) { return sum * (1 + 0x1p-11F) + slack; };
    if (known) {
      return {least(above), most(above), greater(least(total_) - most(above), least(rest)),
              most(total_) - least(above)};
    }
    if (!in_full) return {least(above), most(above), least(rest), Split::unknown};
    if (threadIdx.x == 0) {
      weighed_ = interval;
      weigher_ = weigher;
      total_ = above + rest;
    }
    __syncthreads();
    return {least(above), most(above), least(rest), most(rest)};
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

  /// Whether a glance would open so many groups that it may as well open all.
  __device__ static bool is_deep(const Scanned& row, Rank rank) {
    std::uint32_t opened = 0;
    row.each_summary([&](const Summary& summary) { opened += summary.rest > rank ? 1 : 0; });
    return block_sum(opened) > row.groups() / 8;
  }

  /// Opens the groups whose second token may reach `horizon`, and counts the two best tokens of the others.
  __device__ static Sums weigh(const Scanned& row, Interval interval, Rank rank, Weigher weigher, Rank horizon) {
    const bool whole = interval.best == row.top() && interval.worst == Interval{}.worst;
    const float with_ties = threshold_at(level_in(rank));
    const float without_ties = threshold_at(level_in(rank) + 1);
    Sums sums;
    row.walk<streaming_depth>(
        [&](std::uint32_t /*group*/, const Summary& summary) {
          if (summary.rest >= horizon) return true;
          if (interval.contains(summary.best))
            sums.add(summary.best > rank, quick_weight(weigher, logit_in(summary.best)));
          if (summary.second_at_least() >= interval.worst) sums.rest += quick_weight(weigher, logit_in(summary.rest));
          return false;
        },
        [&](Slice slice) {
          // What is banned has a quick weight too, but one within the slack.
          if (!whole) slice.keep(row.within(slice, interval));
          if (slice.group == group_of(rank)) {
            // Only here does the side that a tie falls on differ from token to token.
            const std::uint32_t above = slice.reaching(rank + 1);
            slice.each(above,
                       [&](std::uint32_t /*i*/, Rank other) { sums.above += quick_weight(weigher, logit_in(other)); });
            slice.keep(~above);
          }
          const float least = slice.group < group_of(rank) ? with_ties : without_ties;
          Sums part;
#pragma unroll
          for (const float logit : slice.logits) part.add(logit >= least, quick_weight(weigher, logit));
          sums.above += part.above;
          sums.rest += part.rest;
        });
    return {static_cast<float>(block_sum(whole_part(sums.above))),
            static_cast<float>(block_sum(whole_part(sums.rest)))};
  }

  Interval weighed_;
  Weigher weigher_;
  float total_;
};

}}}
