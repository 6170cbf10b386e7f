#pragma once

#include "decant/core/integers.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Takes the best kept token.
struct GreedyDraw {
  static constexpr bool on_device = true;
  DECANT_HOST_DEVICE static Count needs_best() { return 1; }
  DECANT_HOST_DEVICE static Token draw(auto& kept) { return kept.best(); }
};

/// Draws a kept token by its probability. A chain that names no draw ends with this one.
struct CategoricalDraw {
  static constexpr bool on_device = true;
  DECANT_HOST_DEVICE static Token draw(auto& kept) { return kept.draw(); }
};

}}
