// Top-h as a field of `Sampled`.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <string>

#include "decant/adapters/generation_config.hpp"
#include "support/kept_set.hpp"
#include "support/peer_cases.hpp"
#include "support/sampling.hpp"

namespace {

using namespace test;
using decant::Sampled;

Tokens first_ids(std::size_t count) {
  Tokens ids(count);
  std::iota(ids.begin(), ids.end(), 0);
  return ids;
}

}

TEST_CASE("top-h keeps what transformers keeps, alone and among its other cuts", "[conformance][top-h]") {
  for (const nlohmann::json& entry : peer_cases("top_h.jsonl")) {
    INFO(entry.at("name").get<std::string>());
    const Row row = row_of_case(entry);
    if (Rig::is_emulated() && row.size() > 1000) continue;
    nlohmann::json options = entry.at("options");
    options["do_sample"] = true;
    const decant::Decoding decoding = decant::parse_generation_config(options.dump(), {.seed = 1}).request.decoding;
    const auto expected = entry.at("kept").get<Tokens>();
    CHECK(kept_set(row, decoding).tokens == expected);
    CHECK(std::ranges::count(expected, outcome(row, decoding).token) == 1);
  }
}

TEST_CASE("of equal logits, top-h keeps the share that was typed, lowest ids first", "[top-h]") {
  CHECK(kept_set(Row(10), Sampled{.seed = 1, .top_h = 0.3F}).tokens == first_ids(3));
  CHECK(kept_set(Row(10), Sampled{.seed = 1, .top_h = 0.7F}).tokens == first_ids(7));  // 0.7F is under 0.7.
  CHECK(kept_set(Row(10), Sampled{.seed = 1, .top_h = 0.69F}).tokens == first_ids(6));
}

TEST_CASE("top-h looks at the best hundred tokens, even at 1", "[top-h]") {
  CHECK(kept_set(Row(300), Sampled{.seed = 1, .top_h = 0.5F}).tokens == first_ids(50));
  CHECK(kept_set(Row(300), Sampled{.seed = 1, .top_h = 1}).tokens == first_ids(100));
  CHECK(kept_set(Row(99), Sampled{.seed = 1, .top_h = 1}).tokens == first_ids(99));
}

TEST_CASE("top-h keeps the best token, and at least min_tokens", "[top-h]") {
  CHECK(kept_set({0, 1, 0.5F}, Sampled{.seed = 1, .top_h = 1e-30F}).tokens == Tokens{1});
  CHECK(kept_set({-INFINITY, 3}, Sampled{.seed = 1, .top_h = 0.5F}).tokens == Tokens{1});
  CHECK(kept_set({0, 1, 0.5F}, Sampled{.seed = 1, .min_tokens = 2, .top_h = 1e-30F}).tokens == Tokens{1, 2});
  CHECK(kept_set(Row(300), Sampled{.seed = 1, .min_tokens = 150, .top_h = 0.5F}).tokens == first_ids(150));
}

TEST_CASE("however far the best token leads, top-h weighs the others against each other", "[top-h]") {
  const float lead = GENERATE(20.0F, 28.0F, 200.0F, 1e30F);
  Row falling(200);
  for (std::size_t i = 1; i < falling.size(); ++i) falling[i] = 1 - static_cast<float>(i);
  Row level(200);
  falling[0] = level[0] = lead;
  // The runner-up of the falling row has over half of the entropy.
  CHECK(kept_set(falling, Sampled{.seed = 1, .top_h = 0.4F}).tokens == first_ids(1));

  // The best token of the level row has 1 / (lead + 1) of it, and 99 others share the rest.
  const double others = (0.4 * (double{lead} + 1) - 1) / lead * 99;
  CHECK(kept_set(level, Sampled{.seed = 1, .top_h = 0.4F}).tokens == first_ids(1 + static_cast<std::size_t>(others)));
}

TEST_CASE("top-h sees what masks and top-n-sigma have left", "[top-h]") {
  CHECK(kept_set(Row(8), Sampled{.seed = 1, .top_h = 0.5F}, {0b11110000}).tokens == Tokens{4, 5});

  const Row row{1, 1, 1, 1, 0, 0, 0, 0};
  CHECK(kept_set(row, Sampled{.seed = 1, .top_h = 0.5F}).tokens == first_ids(3));
  CHECK(kept_set(row, Sampled{.seed = 1, .top_n_sigma = 1, .top_h = 0.5F}).tokens == first_ids(2));
}
