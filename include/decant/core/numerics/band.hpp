#pragma once

#include <cstdint>

#include "decant/core/numerics/weight.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The tokens of `whole`, ordered by how far their depth lies from `centre`. Those within a radius are an interval.
struct Band {
  Interval whole;
  Weigher weigher;
  std::int32_t centre;

  DECANT_HOST_DEVICE std::int32_t radius_of(float logit) const {
    const std::int32_t offset = weigher.depth(logit) - centre;
    return offset < 0 ? -offset : offset;
  }

  DECANT_HOST_DEVICE Interval within(std::int32_t radius) const {
    const Interval band = whole.down_to(first_rank(weigher.lowest_within(centre + radius)));
    return radius >= centre ? band : band.from(first_rank(weigher.lowest_within(centre - radius - 1)) - 1);
  }
};

}}}
