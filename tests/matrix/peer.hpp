// What a translation unit with other flags offers.
#pragma once

#include "matrix/checks.hpp"

namespace matrix::peer {

/// Nothing calls it. It gives the linker that unit's copy of every inline function that the checks use.
void check_all(decant::Host& host, const Scope& scope, Tally& tally);

/// Admits a request with this decoding, and takes one step.
decant::Slot admit_and_step(decant::Batch<decant::Host>& batch, const decant::Decoding& decoding, decant::Logits row);

}
