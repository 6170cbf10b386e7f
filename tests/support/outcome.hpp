#pragma once

#include <ostream>

#include "decant/core/token.hpp"

namespace test {

/// A row's token and status, in a form that a failed check can print.
struct Outcome {
  decant::Token token = 0;
  decant::Status status = decant::Status::ok;

  bool operator==(const Outcome&) const = default;

  friend std::ostream& operator<<(std::ostream& out, const Outcome& outcome) {
    return out << outcome.token << " (" << to_string(outcome.status) << ")";
  }
};

}
