// Locally typical sampling (Meister, Pimentel, Wiher and Cotterell, 2022).
//
// A token's surprise equals the entropy when its depth is the mean depth. So the typical tokens are those within some
// radius of that depth, which is an interval of the ranking.
#pragma once

#include <cstdint>
#include <optional>

#include "decant/core/backend.hpp"
#include "decant/core/nucleus.hpp"
#include "decant/policy/cuts.hpp"

namespace decant::inline DECANT_ABI {
namespace detail {

struct TypicalBand {
  Interval whole;
  Weigher weigher;
  std::int32_t centre;

  DECANT_HOST_DEVICE Interval within(std::int32_t radius) const {
    const Interval band = whole.down_to(first_rank(weigher.lowest_within(centre + radius)));
    return radius >= centre ? band : band.from(first_rank(weigher.lowest_within(centre - radius - 1)) - 1);
  }

  /// The least radius whose tokens measure `target`, or `most` if none up to that does. Each round finds ten bits.
  template <class Row, class Measure>
  DECANT_HOST_DEVICE std::int32_t radius(Row& row, Measure measure, std::uint64_t target, std::int32_t most) const {
    const TypicalBand band = *this;
    const auto distance = [=](Rank rank) {
      const std::int32_t offset = band.weigher.depth(logit_in(rank)) - band.centre;
      return offset < 0 ? -offset : offset;
    };
    std::int32_t least = 0;
    while (least < most) {
      const int shift = greater(bit_width(static_cast<std::uint64_t>(most - least)) - bin_bits, 0);
      const Crossing crossing = row.cross(
          within(most),
          [=](Rank rank) { return static_cast<std::uint32_t>(greater(distance(rank) - least, 0) >> shift); },
          [=](Rank rank) { return distance(rank) < least ? std::uint64_t{0} : measure(rank); }, target);
      if (crossing.bin == bins) break;
      target -= crossing.before;
      least += static_cast<std::int32_t>(crossing.bin << shift);
      most = lesser(most, least + (1 << shift) - 1);
    }
    return most;
  }
};

}

/// Keeps the tokens whose surprise is nearest the entropy, until their probability reaches p. Tokens that are equally
/// near stay or go together. It can drop the best token. 1 is off.
struct Typical {
  float p = 1;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  std::optional<Error> validate() const {
    return detail::checks_with(min_tokens).positive_fraction("typical_p", p).error();
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    using detail::Rank;
    if (p >= 1) return;
    auto& row = kept.row();
    const detail::Weigher weigher = kept.weigher();
    const detail::TypicalBand band{kept.interval(), weigher,
                                   static_cast<std::int32_t>((kept.mean_depth() * 0x1p23).value())};
    const Weight target = detail::nucleus_weight(p, kept.weight());

    // Tokens lighter than this cannot together fill what lies past the target, so the band ends before them.
    const Weight light = (kept.weight() - target) / static_cast<Weight>(row.view().vocab);
    const std::int32_t deepest = weigher.depth(detail::logit_at(weigher.lowest_weighing(light)));
    std::int32_t radius = band.radius(
        row, [=](Rank rank) { return weigher(detail::logit_in(rank)); }, target,
        detail::greater(band.centre, deepest - band.centre));

    if (min_tokens > 1 && row.count(band.within(radius)) < min_tokens) {
      radius = band.radius(
          row, [](Rank /*rank*/) { return std::uint64_t{1}; }, static_cast<std::uint64_t>(min_tokens),
          detail::greatest_depth);
    }
    kept.keep(band.within(radius));
  }
};

}
