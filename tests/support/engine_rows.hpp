// The engine form of `decant::sample` on the rig, for rows without edits.
#pragma once

#include <cstdint>
#include <vector>

#include "decant/core/decoding.hpp"
#include "decant/core/logits.hpp"
#include "decant/engine/request.hpp"
#include "support/outcome.hpp"

namespace test {

struct EngineRow {
  decant::Decoding decoding{};
  std::uint64_t position = 0;
  decant::LogprobKind logprobs = decant::LogprobKind::none;
  bool idle = false;
};

struct EngineResults {
  std::vector<Outcome> outcomes;
  std::vector<float> logprobs;
};

/// `mask` is empty, or has the same number of words for each row.
EngineResults engine_results(const decant::Logits& logits, const std::vector<EngineRow>& rows,
                             const std::vector<std::uint32_t>& mask = {});

}
