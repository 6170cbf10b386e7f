#include "matrix/peer.hpp"

namespace matrix::peer {

void check_all(decant::Host& host, const Scope& scope, Tally& tally) { matrix::check_all(host, scope, tally); }

decant::Slot admit_and_step(decant::Batch<decant::Host>& batch, const decant::Decoding& decoding, decant::Logits row) {
  const decant::Slot slot = batch.admit({.decoding = decoding}, {});
  decant::Token token = 0;
  decant::Status status = decant::Status::ok;
  batch.step(row, {{&token, 1}, {&status, 1}});
  return slot;
}

}
