#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <string_view>  // std::data and std::size, at a fraction of the cost of <iterator>
#include <type_traits>
#include <utility>

#include "decant/core/assert.hpp"
#include "decant/core/integers.hpp"

namespace decant { inline namespace DECANT_ABI {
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

/// A range whose elements end with it. A view has nothing to destroy, and does not pass its constness on to them.
template <class Range>
inline constexpr bool owns_elements =
    !std::is_trivially_destructible_v<Range> || !std::is_same_v<RangeElement<Range>, RangeElement<const Range>>;

template <class T>
inline constexpr bool owns_elements<std::initializer_list<T>> = true;

template <class Range>
concept TemporaryContainer =
    !std::is_lvalue_reference_v<Range> && Contiguous<Range> && owns_elements<std::remove_cvref_t<Range>>;

/// For every view that is made from a `Range&&`.
template <class Range>
constexpr void refuse_temporary() {
  static_assert(!TemporaryContainer<Range>,
                "this view would outlive the temporary container or the braces that it is made from; keep the "
                "elements in a named variable");
}

}

/// A view of an array in a back end's memory. Unlike `std::span`, device code can use it, and a Thrust
/// `device_vector` converts to it. So does any contiguous range that is not a temporary container.
template <class T>
class Span {
 public:
  constexpr Span() = default;

  /// The pointer's type is deduced, so that the 0 of `{0, 5}` is not taken for one.
  template <std::convertible_to<T*> Pointer, std::integral Size>
  DECANT_HOST_DEVICE constexpr Span(Pointer&& data, Size size) : data_(data), size_(static_cast<std::size_t>(size)) {}

  template <detail::ViewableAs<T> Range>
  constexpr Span(Range&& range)  // NOLINT(bugprone-forwarding-reference-overload): the concept excludes nothing needed
      requires(!std::same_as<std::remove_cvref_t<Range>, Span> &&
               !std::same_as<std::remove_cvref_t<Range>, Span<std::remove_const_t<T>>>)
      : data_(detail::raw_pointer(std::data(range))), size_(std::size(range)) {
    detail::refuse_temporary<Range>();
  }

  /// Never compiles. It is here to say why.
  template <detail::Integer Id>
  Span(std::initializer_list<Id> /*braces*/) requires std::same_as<const Id, T> {
    detail::refuse_temporary<std::initializer_list<Id>>();
  }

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
    DECANT_ASSERT(static_cast<std::size_t>(index) < size_);
    return data_[index];
  }

  DECANT_HOST_DEVICE constexpr Span subspan(std::size_t offset, std::size_t count) const {
    DECANT_ASSERT(offset <= size_ && count <= size_ - offset);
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

template <class T, std::integral Size>
Span(T*, Size) -> Span<T>;

/// The type of a parameter that a call has finished with when it returns. It takes all that a `Span<const T>` does, and
/// also a temporary container or braces.
template <class T>
class SpanArgument : public Span<const T> {
 public:
  constexpr SpanArgument() = default;

  template <std::convertible_to<const T*> Pointer, std::integral Size>
  DECANT_HOST_DEVICE constexpr SpanArgument(Pointer&& data, Size size) : Span<const T>(data, size) {}

  DECANT_HOST_DEVICE constexpr SpanArgument(Span<const T> span) : Span<const T>(span) {}
  DECANT_HOST_DEVICE constexpr SpanArgument(Span<T> span) : Span<const T>(span) {}
  constexpr SpanArgument(std::initializer_list<T> braces) : Span<const T>(braces.begin(), braces.size()) {}

  template <detail::RangeOf<const T> Range>
  constexpr SpanArgument(const Range& range) : Span<const T>(range) {}
};

}}
