// A tuple that is trivially copyable if its items are, and that device code can read. `std::tuple` is neither.
#pragma once

#include <cstddef>
#include <utility>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

template <std::size_t index, class T>
struct Item {
  T value;
};

template <std::size_t index, class T>
DECANT_HOST_DEVICE constexpr const T& item(const Item<index, T>& from) {
  return from.value;
}

template <std::size_t index, class T>
DECANT_HOST_DEVICE constexpr T& item(Item<index, T>& from) {
  return from.value;
}

template <class Indices, class... Ts>
struct Items;

template <std::size_t... indices, class... Ts>
struct Items<std::index_sequence<indices...>, Ts...> : Item<indices, Ts>... {
  /// fn(items...).
  DECANT_CALLS_EITHER
  template <class Fn>
  DECANT_HOST_DEVICE constexpr auto apply(Fn fn) const {
    return fn(item<indices>(*this)...);
  }

  /// fn(item) for each, in order.
  DECANT_CALLS_EITHER
  template <class Fn>
  DECANT_HOST_DEVICE constexpr void each([[maybe_unused]] Fn fn) const {
    (fn(item<indices>(*this)), ...);
  }

  /// fn(item, the other tuple's item at that index) for each, in order.
  DECANT_CALLS_EITHER
  template <class Other, class Fn>
  DECANT_HOST_DEVICE constexpr void each_beside([[maybe_unused]] Other& other, [[maybe_unused]] Fn fn) const {
    (fn(item<indices>(*this), item<indices>(other)), ...);
  }
};

template <class... Ts>
struct Tuple : Items<std::index_sequence_for<Ts...>, Ts...> {};

template <class... Ts>
constexpr Tuple<Ts...> tuple_of(const Ts&... values) {
  return {{{values}...}};
}

}}}
