#include <catch2/catch.hpp>

#include "support/audits.hpp"
#include "support/sampling.hpp"

TEST_CASE("the known answers are reproduced", "[answers]") {
  if (test::Rig::is_emulated()) {
    CHECK(test::audit_known_answers(1025, 3, 1).faults() == "");
    CHECK(test::audit_known_answers(128256, 41, 1).faults() == "");
  } else {
    CHECK(test::audit_known_answers(262144).faults() == "");
  }
}

TEST_CASE("an exact tie goes to the lower id, and a gap of 6e-10 is seen", "[answers]") {
  CHECK(test::audit_close_finishes().faults() == "");
}
