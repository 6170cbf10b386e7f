// Temperature, and the cuts that keep a prefix of the ranking. None keeps fewer than its `min_tokens`.
#pragma once

#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/numerics/weight.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

inline Checks checks_with(Count min_tokens) {
  Checks checks;
  checks.at_least("min_tokens", min_tokens, 1);
  return checks;
}

}

/// Divides the logits, for the cuts after it and for the draw.
struct Temperature {
  float value = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::Checks().positive("temperature", value).error();
  }
  DECANT_HOST_DEVICE static Count needs_best() { return 0; }
  DECANT_HOST_DEVICE void cut(auto& kept) const { kept.temper(value); }
};

/// Keeps the best k. 0 and -1 are off.
struct TopK {
  Count k = 0;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::checks_with(min_tokens).at_least("top_k", k, -1).error();
  }
  DECANT_HOST_DEVICE Count needs_best() const { return k > 0 ? detail::greater(k, min_tokens) : Count(0); }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    if (k > 0) kept.keep_first(detail::greater(k, min_tokens));
  }
};

/// Keeps the shortest prefix whose probability reaches p. 1 is off.
struct Nucleus {
  float p = 1;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::checks_with(min_tokens).positive_fraction("top_p", p).error();
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const { kept.keep_nucleus(p, min_tokens); }
};

/// Keeps the tokens that are at least p times as likely as the best. 0 is off.
struct MinP {
  float p = 0;
  Count min_tokens = 1;

  static constexpr bool on_device = true;
  [[nodiscard]] std::optional<Error> validate() const {
    return detail::checks_with(min_tokens).fraction("min_p", p).error();
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const {
    if (detail::flush(p) > 0) kept.keep_weights_from(detail::with_slack(detail::part_of(top_weight, p)), min_tokens);
  }
};

}}
