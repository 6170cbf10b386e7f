// Seeded cases against the reference. This file and the rig are compiled with a row's flags, and the reference is not.
#include "support/audits.hpp"

#include <string>

#include "matrix/program.hpp"

int main(int argc, char** argv) {
  matrix::start(argc, argv);
  matrix::Tally tally;
  const auto report = [&](const char* name, const test::Audit& audit) { tally.expect(name, audit.faults(), ""); };
  report("close finishes", test::audit_close_finishes());
  report("logits that are not finite", test::audit_non_finite(777));
  report("decodings", test::audit_decodings({400, 1, 3000}));
  report("chains", test::audit_chains({400, 1, 3000}));
  report("engine form", test::audit_engine_form({200, 1, 3000}));
  report("boundaries", test::audit_boundaries({60, 1, 3000}));
  report("weights", test::audit_weights(401));
  return matrix::finish(tally);
}
