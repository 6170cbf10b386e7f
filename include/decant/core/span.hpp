#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>  // std::data and std::size, at a fraction of the cost of <iterator>
#include <type_traits>
#include <utility>

#include "decant/core/config.hpp"

namespace decant::inline DECANT_ABI {
namespace detail {

template <class T>
constexpr T* raw_pointer(T* pointer) {
  return pointer;
}

/// Unwraps a pointer such as Thrust's `device_ptr`.
template <class Pointer>
constexpr auto raw_pointer(const Pointer& pointer) -> decltype(pointer.get()) {
  return pointer.get();
}

template <class Range>
using RangeElement = std::remove_pointer_t<decltype(raw_pointer(std::data(std::declval<Range&>())))>;

template <class Range>
concept Contiguous = requires(Range& range) {
  raw_pointer(std::data(range));
  std::size(range);
};

template <class Range, class T>
concept RangeOf = Contiguous<Range> &&
    (std::same_as<RangeElement<Range>, T> || std::same_as<const RangeElement<Range>, T>);

/// What is written to a temporary container is lost. A view, unlike a container, stays writable when it is const.
template <class Range, class T>
concept ViewableAs = RangeOf<Range, T> &&
    (std::is_const_v<T> || std::is_lvalue_reference_v<Range> || RangeOf<const Range, T>);

}

/// A view of an array in a back end's memory. Unlike `std::span`, device code can use it, and a Thrust
/// `device_vector` converts to it. So does any contiguous range.
template <class T>
class Span {
 public:
  constexpr Span() = default;

  template <std::integral Size>
  DECANT_HOST_DEVICE constexpr Span(T* data, Size size) : data_(data), size_(static_cast<std::size_t>(size)) {}

  template <detail::ViewableAs<T> Range>
  constexpr Span(Range&& range)  // NOLINT(bugprone-forwarding-reference-overload): the concept excludes nothing needed
      requires(!std::same_as<std::remove_cvref_t<Range>, Span> &&
               !std::same_as<std::remove_cvref_t<Range>, Span<std::remove_const_t<T>>>)
      : data_(detail::raw_pointer(std::data(range))), size_(std::size(range)) {}

  template <class U>
  DECANT_HOST_DEVICE constexpr Span(Span<U> other) requires(std::same_as<const U, T> && !std::same_as<U, T>)
      : data_(other.data()), size_(other.size()) {}

  DECANT_HOST_DEVICE constexpr T* data() const { return data_; }
  DECANT_HOST_DEVICE constexpr std::size_t size() const { return size_; }
  DECANT_HOST_DEVICE constexpr bool empty() const { return size_ == 0; }
  DECANT_HOST_DEVICE constexpr T* begin() const { return data_; }
  DECANT_HOST_DEVICE constexpr T* end() const { return data_ + size_; }

  template <std::integral Index>
  DECANT_HOST_DEVICE constexpr T& operator[](Index index) const {
    return data_[index];
  }

  DECANT_HOST_DEVICE constexpr Span subspan(std::size_t offset, std::size_t count) const {
    return {data_ + offset, count};
  }

  /// The first `count` elements, or all if there are fewer.
  DECANT_HOST_DEVICE constexpr Span first(std::size_t count) const { return {data_, count < size_ ? count : size_}; }

  /// The last `count` elements, or all if there are fewer.
  DECANT_HOST_DEVICE constexpr Span last(std::size_t count) const {
    return count < size_ ? subspan(size_ - count, count) : *this;
  }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

}
