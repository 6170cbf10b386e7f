#pragma once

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

}}}
