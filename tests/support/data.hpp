// Where the tests' data lies.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace test {

/// The lines of a file in `tests/data`. Throws if it is missing or empty.
std::vector<std::string> data_lines(std::string_view name);

/// Likewise for a file in the folder that DECANT_CONFORMANCE_DIR names, or else in `tests/data/conformance`.
std::vector<std::string> conformance_lines(std::string_view name);

}
