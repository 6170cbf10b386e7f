// Integer options. Each takes any integral type, so that callers need no casts and no value wraps unseen.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

// With `std::same_as` here, GCC 15 fails under -Wall.
template <class T>
concept Integer = std::integral<T> && !std::is_same_v<T, bool>;

}

/// A size or a count. It reads as `std::int64_t`; a larger value saturates.
class Count {
 public:
  constexpr Count() = default;

  template <detail::Integer T>
  DECANT_HOST_DEVICE constexpr Count(T value) : value_(static_cast<std::int64_t>(value)) {
    if (std::is_unsigned_v<T> && value_ < 0) value_ = INT64_MAX;
  }

  DECANT_HOST_DEVICE constexpr operator std::int64_t() const { return value_; }

 private:
  std::int64_t value_ = 0;
};

/// A 64-bit seed. It has no default, so that sampling without one does not compile. A negative one wraps around.
///
/// To llama.cpp and vLLM, -1 means "pick any seed". decant never picks one, so it refuses -1 where it is used, and also
/// llama.cpp's spelling of it, the largest `std::uint32_t`. As 64-bit unsigned numbers, all values are seeds.
class Seed {
 public:
  template <detail::Integer T>
  DECANT_HOST_DEVICE constexpr Seed(T value)
      : value_(static_cast<std::uint64_t>(value)),
        means_any_((std::is_signed_v<T> || sizeof(T) == 4) && value == static_cast<T>(-1)) {}

  DECANT_HOST_DEVICE constexpr operator std::uint64_t() const { return value_; }
  DECANT_HOST_DEVICE constexpr bool means_any() const { return means_any_; }

 private:
  std::uint64_t value_;
  bool means_any_;
};

/// The index that a new token takes in its sequence, prompt included. A negative one is refused where it is used.
class Position {
 public:
  template <detail::Integer T>
  constexpr Position(T value)
      : value_(static_cast<std::uint64_t>(value)), negative_(std::is_signed_v<T> && value_ >> 63 != 0) {}

  constexpr operator std::uint64_t() const { return value_; }
  constexpr bool negative() const { return negative_; }

 private:
  std::uint64_t value_;
  bool negative_;
};

}}
