// Bounds on the weight above a token and below it, which decide most questions about a nucleus without finding its end.
#pragma once

#include <cstdint>

#include "decant/core/numerics/nucleus.hpp"
#include "decant/cuda/crew/orders.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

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

    const Totals sums =
        shared<Orders>().run(WeighQuickly{{interval}, weigher, rank, in_full ? interval.worst : rank + 1}, row);
    const auto above = static_cast<float>(sums.first);
    const auto rest = static_cast<float>(sums.second);
    // The margin covers `quick_weight`, the arithmetic here, and a rounding for each group that a lane has summed. The
    // slack covers dropped fractions: each token's, each lane's, and those of the slices that fill a warp's last batch.
    const float margin = 0x1p-17F + static_cast<float>(row.groups().end / 4) * 0x1p-24F;
    const auto slack = static_cast<float>(2 * row.view.vocab + 4 * group_size * team_warps);
    const auto least = [=](float sum) { return greater(sum * (1 - margin) - slack, 0.0F); };
    const auto most = [=](float sum) { return sum * (1 + margin) + slack; };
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
  /// Whether a glance would open so many groups that it may as well open all.
  __device__ static bool is_deep(const Scanned& row, Rank rank) {
    std::uint32_t opened = 0;
    row.each_summary([&](std::uint32_t /*group*/, const Summary& summary) { opened += summary.rest > rank ? 1 : 0; });
    return block_sum(opened) > row.groups().end / 16;
  }

  Interval weighed_;
  Weigher weigher_;
  float total_;
};

}}}
