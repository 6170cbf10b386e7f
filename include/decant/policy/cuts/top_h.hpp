#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/core/select.hpp"
#include "decant/policy/cuts/prefixes.hpp"

namespace decant { inline namespace DECANT_ABI {

/// As in transformers, takes the best 100 tokens as a distribution of their own, and keeps the longest prefix whose
/// terms -p ln p sum to at most h times its entropy.
/// Even at 1 it keeps no more than those 100, unless `min_tokens` asks for more.
struct TopH {
  float h = 1;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::checks_with(min_tokens).positive_fraction("top_h", h).error();
  }
  DECANT_HOST_DEVICE Count needs_best() const { return detail::greater(Count(considered), min_tokens); }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    using detail::Exact;
    auto& team = kept.row().team();
    const Span<const detail::Rank> best = detail::best_of(kept.row(), kept.interval(), considered);
    if (best.size() == 1) return kept.keep_first(min_tokens);

    // The weights are relative to the runner-up's. Beside a far leader's they would all round to nothing.
    const detail::Weigher weigher{detail::logit_in(best[1]), kept.weigher().scale};
    const auto weight_of = [&](std::size_t i) { return i == 0 ? 0 : weigher(detail::logit_in(best[i])); };
    const Exact rest = static_cast<double>(team.sum(best.size(), weight_of));
    const Exact lead =
        detail::lesser(((Exact(kept.top()) - weigher.top) * weigher.scale * nats_per_depth).value(), +longest_lead);
    const Exact odds = detail::exp(0.0 - lead) * rest * 0x1p-40;  // Against the best token.
    const bool slight = odds.value() < 0x1p-26;
    const Exact log_total = slight ? odds : detail::ln(odds + 1.0);

    // -p ln p times a constant. It is an integer, so the terms may be summed in any order.
    const auto term = [&](std::size_t i) {
      if (i == 0) return static_cast<std::uint64_t>((slight ? rest : rest * log_total / odds).value());
      const Exact depth = static_cast<double>(weigher.depth(detail::logit_in(best[i])));
      const Exact surprise = log_total + lead + depth * nats_per_depth;
      return static_cast<std::uint64_t>((surprise * static_cast<double>(weight_of(i))).value());
    };
    const std::uint64_t part = detail::part_of(team.sum(best.size(), term), h);
    const std::uint64_t limit = part + (part >> 20);  // So that a decimal h behaves as typed.

    std::size_t count = 0;
    for (std::uint64_t sum = 0; count < best.size() && (sum += term(count)) <= limit;) ++count;
    kept.keep_first(detail::greater(Count(count), min_tokens));
  }

 private:
  static constexpr std::uint32_t considered = 100;
  static constexpr double nats_per_depth = 0x1p-23 * detail::ln2;
  static constexpr double longest_lead = 16384;  // In nats. The terms then sum within 64 bits.
};

}}
