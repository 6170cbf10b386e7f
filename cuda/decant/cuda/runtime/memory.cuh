#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "decant/core/assert.hpp"
#include "decant/core/span.hpp"
#include "decant/cuda/runtime/allocator.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Owns uninitialised device memory. It may be dropped at any time: see `Allocator`.
template <class T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(const std::shared_ptr<Allocator>& allocator, std::size_t size)
      : memory_(allocator->allocate(bytes_in(size)), Release{allocator}), size_(size) {}

  T* data() const { return static_cast<T*>(memory_.get()); }
  std::size_t size() const { return memory_ ? size_ : 0; }

 private:
  struct Release {
    std::shared_ptr<Allocator> allocator;

    void operator()(void* memory) const { allocator->release(memory); }
  };

  static std::size_t bytes_in(std::size_t size) {
    if (size > SIZE_MAX / sizeof(T)) {
      raise(ErrorCode::device, "allocating ", size, " elements: ", cudaGetErrorString(cudaErrorMemoryAllocation));
    }
    return size * sizeof(T);
  }

  std::unique_ptr<void, Release> memory_;
  std::size_t size_ = 0;
};

/// The scratch memory of a call: the caller's, or an allocation that grows. It holds nothing between calls.
class Workspace {
 public:
  explicit Workspace(std::optional<Span<std::byte>> lent) : lent_(lent) {}

  /// Whether the address lies in memory that the caller has lent.
  bool borrows(const void* pointer) const {
    const std::less<const void*> before;
    return lent_ && !before(pointer, lent_->begin()) && before(pointer, lent_->end());
  }

  /// An Error if the caller's memory is out of the stream's reach, as it is once it has been freed.
  std::optional<Error> check(const Stream& stream) const {
    return lent_ ? stream.check("workspace", lent_->data()) : std::nullopt;
  }

  /// At least `size` bytes, for work on this stream.
  std::byte* claim(std::size_t size, const Stream& stream, const std::shared_ptr<Allocator>& allocator) {
    if (lent_) {
      if (size > lent_->size()) {
        raise(ErrorCode::invalid_shape, "workspace has ", lent_->size(), " bytes; this call needs ", size,
              "; give workspace_size the same rows, vocabulary and algorithm, and CudaUse::edits for a Batch");
      }
      raise_if(check(stream));
      return lent_->data();
    }
    const bool capturing = stream.is_capturing();
    if (size > owned_.size()) {
      if (capturing) {
        raise(ErrorCode::invalid_state, "the workspace has ", owned_.size(), " bytes and this call needs ", size,
              ", but it cannot grow while the stream is captured; call reserve first");
      }
      Buffer<std::byte> larger(allocator, size);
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
    static_assert(alignment % alignof(T) == 0);
    DECANT_ASSERT(count >= 0);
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

}}}
