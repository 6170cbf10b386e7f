// What a policy may declare about itself, so that decant can take a shortcut. One that declares nothing gets none.
#pragma once

#include <concepts>
#include <cstdint>

#include "decant/core/integers.hpp"
#include "decant/core/limits.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

// clang-format off
template <class P>
concept DeclaresOnlyLowers = requires(const P& edit) { { edit.only_lowers() } -> std::same_as<bool>; };
template <class P>
concept DeclaresNeedsBest = requires(const P& policy) { { policy.needs_best() } -> std::convertible_to<Count>; };
// clang-format on

/// Whether an edit raises no logit, and what it does to one token does not depend on the logits of others. A token
/// that is out of reach before such an edit is then out of reach after it.
template <class P>
DECANT_HOST_DEVICE bool only_lowers(const P& edit) {
  if constexpr (DeclaresOnlyLowers<P>) {
    return edit.only_lowers();
  } else {
    return false;
  }
}

inline constexpr std::int64_t all_tokens = limits::vocab;

/// A cut or a draw reads only so many of the best tokens, and keeps no others. 0 means that it reads and drops none, as
/// a temperature does, so that the next policy decides.
template <class P>
DECANT_HOST_DEVICE std::int64_t needs_best(const P& policy) {
  if constexpr (DeclaresNeedsBest<P>) {
    const Count count = policy.needs_best();
    return count < 0 ? all_tokens : std::int64_t{count};
  } else {
    return all_tokens;
  }
}

}}}
