// What can be timed, by name.
#pragma once

#include <string>
#include <vector>

#include "served.hpp"

namespace bench {

enum class Kind {
  empty,  ///< A kernel that does nothing.
  read,   ///< One bare read of the logits.
  step,   ///< `Batch::step`
  match,  ///< `Batch::verify` by match.
  ratio,  ///< `Batch::verify` by ratio, with the drafter's logits.
  tree,   ///< `Batch::verify` of trees.
  beam,   ///< `BeamSearch::step`
};

struct Case {
  std::string name;
  Kind kind = Kind::step;
  std::vector<served::Case> requests{};  ///< A batch's sequences take these in turn.

  bool is_bare() const { return kind == Kind::empty || kind == Kind::read; }
  bool is_verification() const { return kind == Kind::match || kind == Kind::ratio || kind == Kind::tree; }
};

/// Throws if the name means nothing.
Case case_named(const std::string& name);

std::vector<Case> default_cases();

}
