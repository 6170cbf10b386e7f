#pragma once

#include "harness.hpp"
#include "server.hpp"

namespace bench {

/// llama.cpp's samplers on one row, filling their candidate array included. The call is empty if that library was not
/// found, or has no such sampler.
Peer llama_peer(const RowSet& set, const decant::Decoding& decoding);

/// Likewise for a step over all the rows, each after its own history. llama.cpp has no mask or log-probability here.
Peer llama_peer(const RowSet& set, const Workload& workload);

}
