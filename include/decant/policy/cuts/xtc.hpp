#pragma once

#include <cstdint>
#include <optional>

#include "decant/core/numerics/philox.hpp"
#include "decant/policy/cuts/floors.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Excludes top choices. With this `probability`, drops every token whose own probability is at least `threshold`,
/// except the least likely of them. It does nothing if that would leave fewer than `min_tokens`.
struct Xtc {
  float probability = 0;
  float threshold = 0.1F;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::checks_with(min_tokens)
        .fraction("xtc_probability", probability)
        .fraction("xtc_threshold", threshold)
        .error();
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    const float chance = detail::flush(probability);
    if (chance == 0 || kept.noise().with(detail::Purpose::xtc).uniform() >= static_cast<double>(chance)) return;
    const detail::Rank last = kept.weighing(detail::weight_of_probability(kept, detail::flush(threshold)));
    const std::int64_t dropped = kept.row().count(kept.interval().down_to(last)) - 1;
    if (dropped > 0 && (min_tokens == 1 || kept.count() - dropped >= min_tokens)) kept.drop_first(dropped);
  }
};

}}
