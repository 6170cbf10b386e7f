// Extends the reference by the cuts that it lacks, as `docs/numerics.md` defines them.
#pragma once

#include "support/turns.hpp"

namespace fuzz {

/// Top-n-sigma, typical, epsilon, eta or XTC.
bool has_rare_cut(const decant::Decoding& decoding);

/// `test::reference::answer` for any cuts. With a rare one, the turn must not ask for raw log-probabilities.
test::Answer expected_answer(const test::Turn& turn);

}
