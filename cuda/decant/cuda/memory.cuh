#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "decant/core/span.hpp"
#include "decant/cuda/runtime.cuh"

namespace decant::inline DECANT_ABI::detail::device {

/// Frees memory once queued work is done with it: in the order of its stream if it has one, or else by waiting.
struct Release {
  std::optional<cudaStream_t> stream;

  void operator()(void* memory) const {
    // A failure here has an earlier cause, or comes from a runtime that has shut down.
    if ((stream ? cudaFreeAsync(memory, *stream) : cudaFree(memory)) != cudaSuccess) {
      static_cast<void>(cudaGetLastError());
    }
  }
};

using Memory = std::unique_ptr<void, Release>;

inline Memory allocate_bytes(std::size_t size, std::optional<cudaStream_t> stream = {}) {
  void* memory = nullptr;
  if (size != 0) {
    const cudaError_t result = stream ? cudaMallocAsync(&memory, size, *stream) : cudaMalloc(&memory, size);
    if (result != cudaSuccess) require(result, concat("allocating ", size, " bytes"));
  }
  return {memory, Release{stream}};
}

template <class T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(Memory memory, std::size_t size) : memory_(std::move(memory)), size_(size) {}

  T* data() const { return static_cast<T*>(memory_.get()); }
  std::size_t size() const { return memory_ ? size_ : 0; }

 private:
  Memory memory_;
  std::size_t size_ = 0;
};

/// The scratch memory of a call: the caller's, or an allocation that grows. It holds nothing between calls.
class Workspace {
 public:
  explicit Workspace(std::optional<Span<std::byte>> lent) : lent_(lent) {}

  /// At least `size` bytes, for work on this stream.
  std::byte* claim(std::size_t size, cudaStream_t stream) {
    if (lent_) {
      if (size > lent_->size()) {
        raise(ErrorCode::invalid_shape, "workspace has ", lent_->size(), " bytes; this call needs ", size);
      }
      return lent_->data();
    }
    const bool capturing = is_capturing(stream);
    if (size > owned_.size()) {
      if (capturing) {
        raise(ErrorCode::invalid_state, "the workspace has ", owned_.size(), " bytes and this call needs ", size,
              ", but it cannot grow while the stream is captured; call reserve first");
      }
      Buffer<std::byte> larger(allocate_bytes(size), size);
      if (captured_) retired_.push_back(std::move(owned_));
      owned_ = std::move(larger);
      captured_ = false;
    }
    captured_ = captured_ || capturing;
    return owned_.data();
  }

 private:
  std::optional<Span<std::byte>> lent_;
  Buffer<std::byte> owned_;
  bool captured_ = false;                   // A graph may hold the address of `owned_`.
  std::vector<Buffer<std::byte>> retired_;  // Outgrown, but kept for such graphs.
};

/// Lays arrays out in a workspace of any alignment. Without one, it only measures them.
class Layout {
 public:
  explicit Layout(std::byte* workspace = nullptr)
      : start_(workspace == nullptr ? nullptr : workspace + -reinterpret_cast<std::uintptr_t>(workspace) % alignment) {}

  template <class T>
  T* take(std::int64_t count) {
    const std::size_t bytes = divide_up(static_cast<std::size_t>(count) * sizeof(T), alignment) * alignment;
    const std::size_t offset = std::exchange(used_, used_ + bytes);
    return start_ == nullptr ? nullptr : reinterpret_cast<T*>(start_ + offset);
  }

  std::size_t size() const { return used_ + alignment; }

 private:
  static constexpr std::size_t alignment = 256;

  std::byte* start_;
  std::size_t used_ = 0;
};

}
