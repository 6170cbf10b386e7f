// How a back end gives out the memory that its jobs work in, and moves data into and out of it.
#pragma once

#include <concepts>
#include <cstddef>
#include <optional>

#include "decant/core/error.hpp"
#include "decant/core/span.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The owner of an array of T in a back end's memory. It may be dropped while queued work still uses the array.
template <class Buffer, class T>
concept BufferLike = requires(const Buffer& buffer) {
  { buffer.data() } -> std::same_as<T*>;
  { buffer.size() } -> std::same_as<std::size_t>;
};

/// A back end's memory. Here `int` stands for any trivially copyable type. Copies happen in the order in which they and
/// the jobs were asked for.
template <class B>
concept BackendMemory = requires(B& backend, std::size_t size, int* to, Span<const int> from, const void* pointer) {
  // An uninitialised array of so many elements.
  { backend.template allocate<int>(size) } -> std::same_as<typename B::template Buffer<int>>;
  requires BufferLike < typename B::template Buffer<int>,
  int > ;

  // Copies from the host to the back end, without waiting for earlier work. It has read `from` when it returns.
  backend.upload(to, from);

  // Copies within the back end's memory, without waiting.
  backend.copy(to, from);

  // Copies from the back end to the host, and waits until the data has arrived.
  backend.download(to, from);

  // An `Error` if jobs cannot reach that address. Its message calls the array by the given name.
  { backend.check("name", pointer) } -> std::same_as<std::optional<Error>>;
};

}}}
