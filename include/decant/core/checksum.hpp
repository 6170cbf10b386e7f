#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "decant/core/numerics/floats.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Tells two series of numbers apart, unless someone has made them to collide. It is not for storing.
class Checksum {
 public:
  template <class... Numbers>
  DECANT_HOST_DEVICE Checksum& add(const Numbers&... numbers) {
    ((value_ = mixed(value_ + bits(numbers))), ...);
    return *this;
  }

  DECANT_HOST_DEVICE std::uint64_t value() const { return value_; }

 private:
  template <class Number>
  DECANT_HOST_DEVICE static std::uint64_t bits(const Number& number) {
    if constexpr (std::is_same_v<Number, float>) {
      return bits_of(number);
    } else {
      static_assert(!std::is_floating_point_v<Number>);
      return static_cast<std::uint64_t>(number);
    }
  }

  DECANT_HOST_DEVICE static std::uint64_t mixed(std::uint64_t x) { return (x ^ x >> 29) * 0x9e3779b97f4a7c15 + 1; }

  std::uint64_t value_ = 1;
};

/// A word's part in a checksum of an array that is a plain sum, so that lanes can share the work and the array can
/// grow.
DECANT_HOST_DEVICE inline std::uint64_t checksum_at(std::size_t place, std::int32_t word) {
  std::uint64_t x = (std::uint64_t{place + 1} << 32 | static_cast<std::uint32_t>(word)) * 0x9e3779b97f4a7c15;
  x = (x ^ x >> 32) * 0xbf58476d1ce4e5b9;
  return x ^ x >> 32;
}

template <class Team>
DECANT_HOST_DEVICE std::uint64_t checksum_of(Team& team, const std::int32_t* words, std::size_t first,
                                             std::size_t end) {
  return team.sum(end - first, [=](std::size_t i) { return checksum_at(first + i, words[first + i]); });
}

}}}
