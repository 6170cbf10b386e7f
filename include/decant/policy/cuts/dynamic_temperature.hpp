#pragma once

#include <cstdint>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/numerics/math.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A temperature that follows the entropy H of the n kept tokens, as in llama.cpp: low + (high - low) * (H / ln n) ^
/// exponent. `high` is temperature + range, and `low` is temperature - range or 0. A result of 0 is greedy.
struct DynamicTemperature {
  float temperature = 1;
  float range = 0;
  float exponent = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks()
        .non_negative("temperature", temperature)
        .non_negative("dynatemp_range", range)
        .non_negative("dynatemp_exponent", exponent)
        .error();
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    using detail::Exact;
    const Exact middle = detail::flush(temperature);
    const Exact low = detail::greater((middle - detail::flush(range)).value(), 0.0);
    const Exact high = middle + detail::flush(range);
    const float result = detail::narrow(detail::flush(range) == 0 ? middle : low + (high - low) * share(kept));
    if (result == 0) return kept.keep_first(1);
    kept.temper(result);
  }

 private:
  /// How far along the range the temperature lies, from 0 to 1.
  DECANT_HOST_DEVICE detail::Exact share(auto& kept) const {
    if (detail::flush(exponent) == 0) return 1.0;
    // The entropy comes first: it is 0 for a single token, whose ln n is 0 too.
    const detail::Exact entropy = kept.entropy();
    if (entropy.value() <= 0) return 0.0;
    const detail::Exact evenness = entropy / detail::ln(static_cast<double>(kept.count()));
    return detail::power(detail::lesser(evenness.value(), 1.0), exponent);
  }
};

}}
