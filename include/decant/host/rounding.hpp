#pragma once

#include <optional>

#include "decant/core/checks.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// The contract's arithmetic rounds to nearest, and any other mode would give other weights.
inline std::optional<Error> validate_rounding() {
  const float tiny = pin(0x1p-30F);
  return Checks()
      .that(subtract(pin(1.0F), tiny) == subtract(pin(1.0F), -tiny), ErrorCode::unsupported,
            "this thread's floating-point rounding mode is not the default, to nearest")
      .error();
}

}}}
