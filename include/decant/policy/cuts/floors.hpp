// Cuts that keep what lies above a floor, which they work out from the whole kept distribution.
#pragma once

#include <optional>

#include "decant/core/numerics/summand.hpp"
#include "decant/policy/cuts/prefixes.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// The weight of a token with this probability.
template <class Kept>
DECANT_HOST_DEVICE Weight weight_of_probability(Kept& kept, float probability) {
  return with_slack(part_of(kept.weight(), probability));
}

}

/// Keeps the tokens whose probability is at least `value`. 0 is off.
struct Epsilon {
  float value = 0;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::checks_with(min_tokens).fraction("epsilon", value).error();
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    if (detail::flush(value) > 0) kept.keep_weights_from(detail::weight_of_probability(kept, value), min_tokens);
  }
};

/// Keeps the tokens whose probability is at least min(value, sqrt(value) * exp(-entropy)). 0 is off.
struct Eta {
  float value = 0;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::checks_with(min_tokens).fraction("eta", value).error();
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    if (detail::flush(value) == 0) return;
    const float adaptive = detail::narrow(detail::exp(detail::ln(value) * 0.5 - kept.entropy()));
    kept.keep_weights_from(detail::weight_of_probability(kept, detail::lesser(value, adaptive)), min_tokens);
  }
};

/// Keeps the logits that lie within n standard deviations of the top. The temperature makes no difference to it.
struct TopNSigma {
  float n = 1;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::checks_with(min_tokens).positive("top_n_sigma", n).error();
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    using detail::Exact;
    using detail::Summand;
    const Exact count = static_cast<double>(kept.count());
    const Exact mean = Exact(static_cast<double>(kept.template total<Summand::distance>())) * 0x1p-32 / count;
    const Exact square = Exact(static_cast<double>(kept.template total<Summand::squared_distance>())) * 0x1p-24 / count;
    const Exact variance = square - mean * mean;
    const Exact sigma = variance.value() > 0 ? detail::power(variance, 0.5) : 0.0;
    kept.keep_logits_from(detail::narrow(kept.top() - sigma * n), min_tokens);
  }
};

}}
