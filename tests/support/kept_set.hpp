// A row's kept set, as the engine form reports it.
#pragma once

#include <cstdint>
#include <vector>

#include "decant/core/decoding.hpp"
#include "support/stored.hpp"

namespace test {

struct KeptSet {
  std::vector<decant::Token> tokens;  ///< By id.
  std::vector<double> probabilities;  ///< One for each of them.

  /// Whether the probabilities are these, to 1e-6.
  bool has(const std::vector<double>& expected) const;
};

KeptSet kept_set(const Row& row, const decant::Decoding& decoding, const std::vector<std::uint32_t>& mask = {});

}
