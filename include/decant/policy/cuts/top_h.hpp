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
    const detail::Weigher weigher = kept.weigher();
    const Span<const detail::Rank> best = detail::best_of(kept.row(), kept.interval(), considered);
    const auto weight_of = [&](std::size_t i) { return weigher(detail::logit_in(best[i])); };
    const Exact log_total = detail::log_total(team.sum(best.size(), weight_of));

    // -p ln p times the total weight. It is an integer, so the terms may be summed in any order.
    const auto term = [&](std::size_t i) {
      const Exact depth = static_cast<double>(weigher.depth(detail::logit_in(best[i])));
      const Exact surprise = log_total + depth * (0x1p-23 * detail::ln2);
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
};

}}
