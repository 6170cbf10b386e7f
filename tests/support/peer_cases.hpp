// Reads the cases of top-h and of Whisper's timestamps, which `tests/data/conformance/README.md` describes.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/data.hpp"
#include "support/toy_model.hpp"

namespace test {

inline std::vector<nlohmann::json> peer_cases(const std::string& file) {
  std::vector<nlohmann::json> cases;
  for (const std::string& line : data_lines("conformance/" + file)) cases.push_back(nlohmann::json::parse(line));
  return cases;
}

/// The logits that a case's `row` and `spacing` describe.
inline std::vector<float> row_of_case(const nlohmann::json& entry) {
  const nlohmann::json& row = entry.at("row");
  const auto scale = row.at("scale").get<float>();
  const auto spacing = entry.value("spacing", std::size_t{1});
  std::vector<float> logits = Toy{row.at("seed").get<std::uint64_t>(), row.at("vocab_size").get<int>()}.logits({0});
  for (std::size_t id = 0; id < logits.size(); ++id) logits[id] = id % spacing == 0 ? logits[id] * scale : -INFINITY;
  return logits;
}

}
