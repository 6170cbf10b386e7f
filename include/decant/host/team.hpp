#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "decant/core/contract/team.hpp"
#include "decant/core/portable.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// A team of one thread. `core/contract/team.hpp` describes these calls.
struct Team {
  static constexpr bool serial = true;

  template <class Fn>
  static void once(Fn fn) {
    fn();
  }

  template <class Fn>
  static void each(std::size_t n, Fn fn) {
    for (std::size_t i = 0; i < n; ++i) fn(i);
  }

  template <class Key, class Fn>
  static void each_by_key(std::size_t n, Key key, Fn fn) {
    for (std::size_t i = 0; i < n; ++i) fn(i, key(i));
  }

  template <class Test>
  static bool any(std::size_t n, Test test) {
    for (std::size_t i = 0; i < n; ++i) {
      if (test(i)) return true;
    }
    return false;
  }

  template <class T, class Fn>
  static auto with_shared(Fn fn) {
    T memory;
    return fn(memory);
  }

  template <class Fn>
  static std::uint64_t sum(std::size_t n, Fn fn) {
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < n; ++i) total += fn(i);
    return total;
  }

  template <class Fn>
  static std::uint64_t largest(std::size_t n, Fn fn) {
    std::uint64_t most = 0;
    for (std::size_t i = 0; i < n; ++i) most = greater<std::uint64_t>(most, fn(i));
    return most;
  }

  static std::uint32_t exchange(std::uint32_t& word, std::uint32_t value) { return std::exchange(word, value); }
  static std::uint32_t fetch_or(std::uint32_t& word, std::uint32_t bits) { return exchange(word, word | bits); }
  static std::uint32_t fetch_add(std::uint32_t& word, std::uint32_t n) { return exchange(word, word + n); }
  static std::uint32_t fetch_max(std::uint32_t& word, std::uint32_t n) { return exchange(word, greater(word, n)); }
};

static_assert(TeamLike<Team>);

}}}
