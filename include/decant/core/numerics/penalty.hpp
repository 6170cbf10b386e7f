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

  /// For a token that stands `count` > 0 times. Its logit is not subnormal either.
  DECANT_HOST_DEVICE float operator()(float z, std::uint32_t count) const {
#ifdef __CUDA_ARCH__
    if (const float result = if_plain(z, count); !is_nan(result)) return result;
#endif
    return exactly(*this, z, count);
  }

#ifdef __CUDACC__
  /// The same without f64, which many GPUs have little of. It is NaN where a value is too near an end of f32's range.
  __device__ float if_plain(float z, std::uint32_t count) const {
    const auto is_plain = [](float x) {
      return (bits_of(x) & ~sign_bit) - 2 * least_normal_bits < infinity_bits - 2 * least_normal_bits;
    };
    // Multiplying or dividing by 1 is exact, and spares a branch.
    const float first =
        scales ? __fmul_rn(z, z > 0 ? 1 : repetition) : __fmaf_rn(-static_cast<float>(count), frequency, z);
    const float result = scales ? __fdiv_rn(first, z > 0 ? repetition : 1) : __fsub_rn(first, presence);
    return float_of(is_plain(first) & is_plain(result) ? bits_of(result) : ~0U);
  }
#endif

 private:
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE static float exactly(Penalty penalty, float z, std::uint32_t count) {
    if (penalty.scales) return narrow(z > 0 ? Exact(z) / penalty.repetition : Exact(z) * penalty.repetition);
    return narrow(Exact(fused_multiply_add(-static_cast<float>(count), penalty.frequency, z)) - penalty.presence);
  }
};

DECANT_HOST_DEVICE inline float biased(float z, float bias) { return narrow(Exact(z) + flush(bias)); }

}}}
