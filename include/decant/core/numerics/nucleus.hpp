// The nucleus rule: keep the shortest prefix of the ranking whose weight reaches p of the total.
#pragma once

#include "decant/core/numerics/weight.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The weight that the nucleus must reach. The slack of one part in a million makes p = 0.3f keep three of ten equal
/// tokens, although 0.3f lies above 0.3. It shrinks as p nears 1, so that it never swallows the tail.
DECANT_HOST_DEVICE inline Weight nucleus_weight(float p, Weight total) {
  const Weight part = part_of(total, p);
  return greater(part - lesser(part >> 20, (total - part) >> 10), Weight{1});
}

/// A token is in the nucleus if the tokens ranked above it have not yet reached that weight.
DECANT_HOST_DEVICE inline bool in_nucleus(float p, Weight above, Weight total) {
  return above < nucleus_weight(p, total);
}

/// Bounds on the weight ranked above a token, and on the rest, which includes the token. The default says nothing.
struct Split {
  static constexpr float unknown = 0x1p64F;

  float above_least = 0;
  float above_most = unknown;
  float rest_least = 0;
  float rest_most = unknown;

  /// From rough sums. Their rounding, and the fractions that true weights drop, are within 2^-14 of the total.
  DECANT_HOST_DEVICE static Split from_rough(float above_low, float above_high, float total) {
    const float slack = total * 0x1p-14F;
    return {greater(above_low * rough_to_least - slack, 0.0F), above_high * rough_to_most + slack,
            greater((total - above_high) * rough_to_least - slack, 0.0F), (total - above_low) * rough_to_most + slack};
  }

  // The margins cover the rule's slack and the rounding here.
  DECANT_HOST_DEVICE bool surely_in_nucleus(float p) const {
    return above_most * 1.00001F < p * (above_most + rest_least);
  }

  DECANT_HOST_DEVICE bool surely_past_nucleus(float p) const {
    return above_least > p * (above_least + rest_most) * 1.00001F;
  }
};

}}}
