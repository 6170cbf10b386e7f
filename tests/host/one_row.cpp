#include <catch2/catch.hpp>

#include "decant/decant.hpp"

TEST_CASE("one row is greedy by default") { CHECK(decant::sample(std::vector<float>{1, 3, 2}, {}, 0) == 1); }
