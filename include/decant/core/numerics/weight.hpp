// Probabilities as integers, so that a sum is the same in any order.
#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/limits.hpp"
#include "decant/core/numerics/math.hpp"
#include "decant/core/numerics/rank.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A token's probability times a constant. The best token weighs `top_weight`.
using Weight = std::uint64_t;

inline constexpr Weight top_weight = Weight{1} << 40;

namespace detail {

static_assert(top_weight <= UINT64_MAX / limits::vocab, "the weights of the largest row must sum within 64 bits");

/// A depth is a distance below the top, in halvings of the weight. It is a fixed-point number, whose fraction has as
/// many bits as a float's.
inline constexpr int depth_fraction_bits = 23;
inline constexpr std::int32_t greatest_depth = 41 << depth_fraction_bits;

static_assert(1U << depth_fraction_bits == least_normal_bits, "whole halvings are added to a float's exponent");
static_assert(top_weight >> (greatest_depth >> depth_fraction_bits) == 0, "the deepest token must weigh nothing");
static_assert(greatest_depth <= INT32_MAX / 2, "a `Band` adds two depths");

/// The polynomial for 2^f on [0, 1), from the constant up.
DECANT_HOST_DEVICE constexpr float exp2_coefficient(int degree) {
  constexpr float all[] = {1, 0x1.62e4bap-1F, 0x1.ebdb56p-3F, 0x1.c91ce6p-5F, 0x1.277854p-7F, 0x1.e974fcp-10F};
  return all[degree];
}

// Through a signed integer, which x86 converts in one instruction.
DECANT_HOST_DEVICE inline std::uint64_t whole_part(float x) {
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(x));
}

/// Weighs logits that are at most `top`, at one temperature. The weight never falls as the logit rises.
struct Weigher {
  float top;
  float scale;

  bool operator==(const Weigher&) const = default;

  DECANT_OUTLINE DECANT_HOST_DEVICE static float scale_for(float temperature) {
    return narrow(lesser((Exact(log2_e * 0x1p23) / temperature).value(), 0x1p100));
  }

  DECANT_HOST_DEVICE std::int32_t depth(float logit) const {
    const float t = greater(multiply(subtract(logit, top), scale), static_cast<float>(-greatest_depth));
    return -static_cast<std::int32_t>(t);
  }

  /// The weight before its fraction is dropped.
  DECANT_HOST_DEVICE static float real_weight(std::int32_t depth) {
    const std::int32_t q = -depth;
    const float f = subtract(bit_cast<float>((q & 0x7fffff) | 0x3f800000), 1);  // The fraction, with no conversion.
    float y = exp2_coefficient(5);
    y = short_multiply_add(y, f, exp2_coefficient(4));
    y = short_multiply_add(y, f, exp2_coefficient(3));
    y = short_multiply_add(y, f, exp2_coefficient(2));
    y = short_multiply_add(y, f, exp2_coefficient(1));
    y = short_multiply_add(y, f, exp2_coefficient(0));
    return bit_cast<float>(bit_cast<std::int32_t>(y) + (40 + (q >> depth_fraction_bits)) * (1 << 23));
  }

  DECANT_HOST_DEVICE Weight operator()(float logit) const { return whole_part(real_weight(depth(logit))); }

  // On the device, all lanes of a team call the next two together.

  /// The lowest level that weighs at least `weight`, which must not exceed `top_weight`.
  DECANT_OUTLINE DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE Level lowest_weighing(Weight weight) const {
    DECANT_ASSERT(weight <= top_weight);
    return lowest_where([&](float logit) { return (*this)(logit) >= weight; });
  }

  /// The lowest level that is no deeper than `limit`, which must not be negative.
  DECANT_OUTLINE DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE Level lowest_within(std::int32_t limit) const {
    DECANT_ASSERT(limit >= 0);
    return lowest_where([&](float logit) { return depth(logit) <= limit; });
  }

 private:
  template <class Test>
  DECANT_HOST_DEVICE Level lowest_where(Test holds) const {
    return least_where(lowest_level, level_of(top), [&](Level level) { return holds(logit_at(level)); });
  }
};

// A rough weight is 2^e * (1 + f) in place of 2^(e + f): the float whose bits are this bias minus the depth. The
// straight line lies above the curve by at most 6.15%, and the factors below leave room for rounding.
inline constexpr float rough_bias = static_cast<float>((127 + 40) << depth_fraction_bits);
inline constexpr float rough_to_least = 0.941F;
inline constexpr float rough_to_most = 1.001F;

/// A bound on `weight` from below that forgives one part in a million, so that decimal options behave as typed.
DECANT_HOST_DEVICE constexpr Weight with_slack(Weight weight) { return greater(weight - (weight >> 20), Weight{1}); }

/// floor(fraction * weight), for a fraction in [0, 1].
DECANT_OUTLINE DECANT_HOST_DEVICE inline Weight part_of(Weight weight, float fraction) {
  DECANT_ASSERT(fraction >= 0);
  if (fraction >= 1) return weight;
  return multiply_wide(weight, static_cast<std::uint64_t>(static_cast<double>(fraction) * 0x1p64)).high;
}

/// ln(total / top_weight): what turns a logit's distance from the top into its log-probability.
DECANT_HOST_DEVICE inline Exact log_total(Weight total) { return ln(Exact(static_cast<double>(total)) * 0x1p-40); }

/// (z - top) / T - ln(K / 2^40), which stays accurate where a weight would round to nothing. A logit that is not finite
/// has no probability.
struct LogSoftmax {
  float top = 0;
  float temperature = 1;
  double log_of_total = 0;

  DECANT_HOST_DEVICE float operator()(float logit) const {
    return is_finite(logit) ? narrow((Exact(logit) - top) / temperature - log_of_total) : banned();
  }
};

}
}}
