#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace bench {

/// Loads every byte, and does as little with it as keeps the load alive.
using BareRead = std::uint64_t (*)(const void* data, std::size_t bytes);

/// Every width that this processor has, with and without prefetching. A benchmark compares with the fastest.
std::vector<BareRead> bare_reads();

}
