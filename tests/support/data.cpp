#include "support/data.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace test {
namespace {

std::vector<std::string> lines_of(const std::string& folder, std::string_view name) {
  const std::string path = folder + "/" + std::string(name);
  std::ifstream file(path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) {
    if (!line.empty()) lines.push_back(line);
  }
  if (lines.empty()) throw std::runtime_error(path + " is missing or empty");
  return lines;
}

}

std::vector<std::string> data_lines(std::string_view name) { return lines_of(DECANT_TEST_DATA, name); }

std::vector<std::string> conformance_lines(std::string_view name) {
  const char* const folder = std::getenv("DECANT_CONFORMANCE_DIR");
  return lines_of(folder != nullptr && *folder != '\0' ? folder : DECANT_TEST_DATA "/conformance", name);
}

}
