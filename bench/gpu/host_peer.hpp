#pragma once

#include <cstdint>
#include <decant/decant.hpp>
#include <vector>

namespace bench {

/// Samples on one thread of the host. The host's own compiler builds it, as it would in an engine.
const std::vector<decant::Token>& sample_on_host(const decant::Logits& logits, const decant::Decoding& decoding,
                                                 std::uint64_t position);

}
