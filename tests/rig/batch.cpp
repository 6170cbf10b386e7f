#include <catch2/catch.hpp>

#include "decant/decant.hpp"
#include "support/rig.hpp"

TEST_CASE("a batch is greedy by default") {
  const auto logits = test::placed<float>({1, 3, 2, 5, 4, 3});
  auto tokens = test::Rig::allocate<decant::Token>(2);
  auto statuses = test::Rig::allocate<decant::Status>(2);
  decant::sample(test::rig, {logits, 2, 3}, decant::Decoding{}, 0, tokens, statuses);
  CHECK(test::fetched(tokens) == std::vector<decant::Token>{1, 0});
}
