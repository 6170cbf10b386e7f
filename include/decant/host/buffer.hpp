#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

#include "decant/core/portable.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// An uninitialised array that starts on a cache line. Pages that are never written take no memory.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  explicit Buffer(std::size_t size) : data_(static_cast<T*>(::operator new(bytes_for(size), line))), size_(size) {}

  T* data() const { return data_.get(); }
  std::size_t size() const { return data_ ? size_ : 0; }

  /// Makes room for `count` elements. The contents are lost if it grows.
  DECANT_OUTLINE void reserve(std::size_t count) {
    if (count > size()) *this = Buffer(count);
  }

 private:
  static constexpr std::align_val_t line{64};

  /// A size that would overflow asks for more than any machine has.
  static std::size_t bytes_for(std::size_t size) {
    return lesser<std::size_t>(size, PTRDIFF_MAX / sizeof(T)) * sizeof(T);
  }

  struct Free {
    void operator()(T* data) const { ::operator delete(data, line); }
  };

  std::unique_ptr<T, Free> data_;
  std::size_t size_ = 0;
};

}}}
