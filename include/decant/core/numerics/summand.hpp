// What is summed over a row. Each term is the whole part of an f32 that is at most 2^40, so sums are exact.
#pragma once

#include <cstdint>

#include "decant/core/numerics/weight.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

enum class Summand {
  weight,
  weighted_depth,    ///< The weight times the depth in halvings, for the entropy.
  distance,          ///< min(top - z, 256) * 2^32.
  squared_distance,  ///< min(top - z, 256)^2 * 2^24.
};

inline constexpr float farthest_distance = 256;

static_assert(farthest_distance * 0x1p32F <= static_cast<float>(top_weight) &&
                  farthest_distance * farthest_distance * 0x1p24F <= static_cast<float>(top_weight),
              "no term may exceed `top_weight`, or a row's sum could overflow");

/// A term before its fraction is dropped.
template <Summand kind>
DECANT_HOST_DEVICE inline float real_term(const Weigher& weigher, float logit) {
  if constexpr (kind == Summand::weight) {
    return Weigher::real_weight(weigher.depth(logit));
  } else if constexpr (kind == Summand::weighted_depth) {
    const std::int32_t depth = weigher.depth(logit);
    return multiply(Weigher::real_weight(depth), multiply(static_cast<float>(depth), 0x1p-23F));
  } else {
    const float distance = multiply(lesser(subtract(weigher.top, logit), farthest_distance), 0x1p12F);
    return multiply(distance, kind == Summand::distance ? 0x1p20F : distance);
  }
}

template <Summand kind>
DECANT_HOST_DEVICE inline std::uint64_t term(const Weigher& weigher, float logit) {
  return whole_part(real_term<kind>(weigher, logit));
}

}}}
