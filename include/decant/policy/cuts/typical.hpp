// Locally typical sampling (Meister, Pimentel, Wiher and Cotterell, 2022).
//
// A token's surprise equals the entropy when its depth is the mean depth. So the typical tokens are those within some
// radius of that depth, which is an interval of the ranking.
#pragma once

#include <cstdint>
#include <optional>

#include "decant/core/backend.hpp"
#include "decant/core/numerics/nucleus.hpp"
#include "decant/policy/cuts/prefixes.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Keeps the tokens whose surprise is nearest the entropy, until their probability reaches p. Tokens that are equally
/// near stay or go together. It can drop the best token. 1 is off.
struct Typical {
  float p = 1;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::checks_with(min_tokens).positive_fraction("typical_p", p).error();
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    if (p >= 1) return;
    auto& row = kept.row();
    const detail::Weigher weigher = kept.weigher();
    const detail::Band band{kept.interval(), weigher, static_cast<std::int32_t>((kept.mean_depth() * 0x1p23).value())};
    const Weight target = detail::nucleus_weight(p, kept.weight());

    // Tokens lighter than this cannot together fill what lies past the target, so the band ends before them.
    const Weight light = (kept.weight() - target) / static_cast<Weight>(row.view().vocab);
    const std::int32_t deepest = weigher.depth(detail::logit_at(weigher.lowest_weighing(light)));
    std::int32_t radius =
        row.radius(band, detail::Weighing{weigher}, target, detail::greater(band.centre, deepest - band.centre));

    if (min_tokens > 1 && row.count(band.within(radius)) < min_tokens) {
      radius = row.radius(band, detail::Counting{}, static_cast<std::uint64_t>(min_tokens), detail::greatest_depth);
    }
    kept.keep(band.within(radius));
  }
};

}}
