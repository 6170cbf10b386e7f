// Moves values between the host's memory and a back end's.
#pragma once

#include <vector>

#include "decant/core/backend.hpp"

namespace decant::inline DECANT_ABI::detail {

template <class B, class T>
using BufferOf = typename B::template Buffer<T>;

template <class T, Backend B>
BufferOf<B, T> allocate(B& backend, std::int64_t size) {
  return backend.template allocate<T>(static_cast<std::size_t>(size));
}

template <class T, Backend B>
BufferOf<B, T> place(B& backend, const std::vector<T>& values) {
  BufferOf<B, T> buffer = backend.template allocate<T>(values.size());
  backend.upload(buffer.data(), Span<const T>(values));
  return buffer;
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

}
