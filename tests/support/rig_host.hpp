#pragma once

#include "decant/host/host.hpp"

namespace test {

/// The exit status that CTest reports as "skipped".
inline constexpr int skipped = 77;

/// What `rig_host.cpp` runs jobs on. Another file chooses its path, and defines `Rig::name` to match.
decant::Host& rig_host();

}
