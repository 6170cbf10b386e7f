// Moves values between the host's memory and a back end's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "decant/core/backend.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

template <class B, class T>
using BufferOf = typename B::template Buffer<T>;

template <class T, Backend B>
BufferOf<B, T> allocate(B& backend, std::int64_t size) {
  return backend.template allocate<T>(static_cast<std::size_t>(size));
}

template <class T, Backend B>
BufferOf<B, T> uploaded(B& backend, const std::vector<T>& values) {
  BufferOf<B, T> buffer = backend.template allocate<T>(values.size());
  backend.upload(buffer.data(), Span<const T>(values));
  return buffer;
}

/// A copy of a value where jobs can read it. On the host it need not be trivially copyable.
template <class T, Backend B>
std::shared_ptr<const T> shared_copy([[maybe_unused]] B& backend, const T& value) {
  if constexpr (B::serial) {
    return std::make_shared<const T>(value);
  } else {
    const auto buffer = std::make_shared<BufferOf<B, T>>(allocate<T>(backend, 1));
    backend.upload(buffer->data(), Span<const T>(&value, 1));
    return {buffer, buffer->data()};
  }
}

/// Waits for the back end, as does the next.
template <class T, Backend B>
T fetch(B& backend, const T* from) {
  T value{};
  backend.download(&value, Span<const T>(from, 1));
  return value;
}

template <class T, Backend B>
void fetch(B& backend, Span<const T> from, std::vector<T>& to) {
  to.resize(from.size());
  backend.download(to.data(), from);
}

/// An array in the back end's memory, and the host's copy of as much of it as was last read.
template <Backend B, class T>
class Mirrored {
 public:
  Mirrored(B& backend, std::int64_t size) : backend_(backend), buffer_(allocate<T>(backend, size)) {}

  Span<T> first(std::size_t count) const { return Span<T>(buffer_).first(count); }
  void read(std::size_t count) { fetch<T>(backend_, first(count), copy_); }
  const T& operator[](std::size_t index) const { return copy_[index]; }
  Span<const T> copy() const { return copy_; }

  Span<T> write(Span<const T> values) {
    backend_.upload(buffer_.data(), values);
    return first(values.size());
  }

 private:
  B& backend_;
  BufferOf<B, T> buffer_;
  std::vector<T> copy_;
};

}}}
