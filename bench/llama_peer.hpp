#pragma once

#include <vector>

#include "decant/engine/request.hpp"
#include "harness.hpp"

namespace bench {

/// llama.cpp's samplers for a request, after this history, filling their candidate array included. The call is empty if
/// that library was not found, or has no such sampler.
Peer llama_peer(const RowSet& set, const decant::Request& request, const std::vector<decant::Token>& history = {});

}
