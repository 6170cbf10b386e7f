// Seeded cases against the reference. Small rows are many, and large ones reach the routes that only they take.
#include <catch2/catch.hpp>

#include "support/audits.hpp"
#include "support/sampling.hpp"

namespace {

/// `share` shrinks the counts for an audit whose trials cost more.
void check_at_every_size(test::Audit (*audit)(test::Trials), int share = 1) {
  CHECK(audit({test::scaled(2000, 36) / share, 1, 600}).faults() == "");
  CHECK(audit({test::scaled(360, 12) / share, 600, 9000}).faults() == "");
  const int large = test::scaled(36, 2) / share;
  if (large > 0) CHECK(audit({large, 9000, 140000}).faults() == "");
}

}

TEST_CASE("a decoding gives the reference's token", "[property]") { check_at_every_size(test::audit_decodings); }

TEST_CASE("cuts in any order keep the reference's tokens and weight", "[property]") {
  check_at_every_size(test::audit_chains);
}

TEST_CASE("the engine form gives each row the reference's token", "[property]") {
  check_at_every_size(test::audit_engine_form, 2);
}

TEST_CASE("a cut that ends next to the winner falls on the right side of it", "[property]") {
  check_at_every_size(test::audit_boundaries, test::scaled(3, 9));
}

TEST_CASE("the vector weight is the scalar one", "[property]") {
  CHECK(test::audit_weights(static_cast<std::uint32_t>(test::scaled(7, 2047))).faults() == "");
}
