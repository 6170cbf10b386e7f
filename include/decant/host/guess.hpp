// Where a nucleus probably ends. A good guess leaves its exact end to be found among far fewer tokens.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "decant/host/scanned.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// A shorter row costs less to search than to sample.
inline bool can_guess_level(const Scanned& row) { return row.groups() >= 8 * tile_groups; }

/// A level above which the row probably has `target` of its `total` weight, and not much more. It judges the tokens
/// other than the groups' maxima by a sample of groups.
DECANT_OUTLINE inline Level guess_level(const Scanned& row, const Weigher& weigher, Weight target, Weight total) {
  float sample[tile_groups * group_logits];
  float sampled_maxima[stride];
  std::fill_n(sampled_maxima, stride, banned());
  for (std::size_t i = 0; i < tile_groups; ++i) {
    const std::size_t group = row.groups() * (2 * i + 1) / (2 * tile_groups);
    std::memcpy(sample + i * group_logits, row.open(group), group_logits * sizeof(float));
    sampled_maxima[i] = row.kernels().largest(sample + i * group_logits, group_logits);
  }
  const Weight allowance = lesser(target, total - target) / 4;
  const auto spare = static_cast<float>(total - target - allowance);
  const float share = static_cast<float>(row.groups()) / tile_groups;
  const auto level_at = [&](float halvings) { return level_of(weigher.top - halvings * 0x1p23F / weigher.scale); };
  float shallow = 0;
  float deep = 32;
  for (int round = 0; round < 8; ++round) {
    const float middle = (shallow + deep) / 2;
    const auto below = [&](Span<const float> values) {
      values = values.first(tile_groups * group_logits);
      const RoughSums sums = row.kernels().rough(values.data(), values.size(), weigher, threshold_at(level_at(middle)));
      return sums.all - sums.above;
    };
    (below(row.group_maxima()) + (below(sample) - below(sampled_maxima)) * share > spare ? shallow : deep) = middle;
  }
  return lesser(greater(level_at(deep), lowest_level), level_in(row.top()));
}

}}}
