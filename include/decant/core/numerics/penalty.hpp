// What penalties and biases do to one finite logit.
#pragma once

#include <cstdint>

#include "decant/core/numerics/floats.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A repetition penalty, or a frequency penalty with a presence penalty. None of the numbers is subnormal.
struct Penalty {
  bool scales = false;  ///< It is the first kind.
  float repetition = 1;
  float frequency = 0;
  float presence = 0;

  DECANT_HOST_DEVICE bool only_lowers() const { return repetition >= 1 && frequency >= 0 && presence >= 0; }

  /// For a token that stands `count` > 0 times.
  DECANT_HOST_DEVICE float operator()(float z, std::uint32_t count) const {
    if (scales) return narrow(z > 0 ? Exact(z) / repetition : Exact(z) * repetition);
    return narrow(Exact(fused_multiply_add(-static_cast<float>(count), frequency, z)) - presence);
  }
};

DECANT_HOST_DEVICE inline float biased(float z, float bias) { return narrow(Exact(z) + flush(bias)); }

}}}
