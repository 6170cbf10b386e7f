#include "cases.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "split.hpp"

namespace bench {
namespace {

std::vector<served::Case> requests_named(const std::string& names) {
  if (names == "mixed") return {std::begin(served::cases), std::end(served::cases)};
  std::vector<served::Case> requests;
  for (const std::string& name : split(names, '+')) {
    const auto* const found = std::ranges::find(served::cases, name, &served::Case::name);
    if (found == std::end(served::cases)) {
      std::string message = "there is no case '" + name + "'; the cases are";
      for (const Case& known : default_cases()) message.append(" ").append(known.name);
      throw std::invalid_argument(message);
    }
    requests.push_back(*found);
  }
  return requests;
}

}

Case case_named(const std::string& name) {
  if (name == "empty") return {name, Kind::empty};
  if (name == "read") return {name, Kind::read};
  if (name == "beam") return {name, Kind::beam};
  const std::string after_colon = name.substr(name.find(':') + 1);
  if (name.starts_with("match:")) return {name, Kind::match, requests_named(after_colon)};
  if (name.starts_with("ratio:")) return {name, Kind::ratio, requests_named(after_colon)};
  if (name.starts_with("tree:")) return {name, Kind::tree, requests_named(after_colon)};
  return {name, Kind::step, requests_named(name)};
}

std::vector<Case> default_cases() {
  std::vector<Case> cases{case_named("empty"), case_named("read")};
  for (const served::Case& request : served::cases) cases.push_back(case_named(std::string(request.name)));
  for (const char* name : {"beam", "match:top-k-top-p", "ratio:top-k-top-p", "tree:top-k-top-p", "mixed"})
    cases.push_back(case_named(name));
  return cases;
}

}
