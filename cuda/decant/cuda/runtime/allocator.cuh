#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "decant/cuda/runtime/stream.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Memory whose back end died while its stream was captured. Work from before the capture may still use it, and the
/// stream may be destroyed afterwards. So only the next back end that allocates on that stream can safely free it.
class Orphans {
 public:
  /// The device, and the stream's id, which CUDA never reuses.
  using Key = std::pair<int, unsigned long long>;

  /// It is never destroyed, so the destructor of a static object may use it.
  static Orphans& all() {
    static Orphans& orphans = *new Orphans;
    return orphans;
  }

  void leave(const Key& key, const std::vector<void*>& memory) {
    const std::lock_guard lock(mutex_);
    for (void* const block : memory) blocks_.emplace(key, block);
  }

  void adopt(const Key& key, std::vector<void*>& into) {
    const std::lock_guard lock(mutex_);
    while (const auto orphan = blocks_.extract(key)) into.push_back(orphan.mapped());
  }

 private:
  std::mutex mutex_;
  std::multimap<Key, void*> blocks_;
};

/// Device memory that may be released at any time, even while queued work uses it or a stream is captured.
///
/// It comes from the stream's memory pool, and is freed in the stream's order. A device without pools waits for the
/// stream instead. A captured stream allows neither, so the free is put off until the next allocation or release.
class Allocator {
 public:
  explicit Allocator(std::shared_ptr<Stream> stream) : stream_(std::move(stream)) {}
  Allocator(const Allocator&) = delete;
  Allocator& operator=(const Allocator&) = delete;

  ~Allocator() {
    free_released();
    if (released_.empty()) return;
    stream_->wait_for_other_threads();
    Orphans::all().leave(key_, released_);
  }

  /// Null for a size of 0.
  void* allocate(std::size_t size) {
    const Stream::Turn turn(*stream_);
    stream_->refuse_capture("allocating");
    if (size == 0) return nullptr;
    const RelaxedCapture relaxed;
    key_.first = stream_->device().ordinal;
    require(cudaStreamGetId(stream_->handle(), &key_.second), "querying the stream");
    Orphans::all().adopt(key_, released_);
    free_released();

    void* memory = nullptr;
    const cudaError_t result = pooled() ? cudaMallocAsync(&memory, size, stream_->handle()) : cudaMalloc(&memory, size);
    if (result != cudaSuccess) require(result, concat("allocating ", size, " bytes"));
    return memory;
  }

  void release(void* memory) {
    const auto lock = stream_->lock();
    released_.push_back(memory);
    free_released();
  }

 private:
  bool pooled() const { return stream_->device().has_memory_pools; }

  /// A failure here has an earlier cause, which the next call reports.
  void free_released() {
    if (released_.empty()) return;
    stream_->queue_if_possible([&] {
      const RelaxedCapture relaxed;
      // cudaFree does not promise to wait.
      if (!pooled()) succeeded(cudaStreamSynchronize(stream_->handle()));
      for (void* const memory : released_) {
        succeeded(pooled() ? cudaFreeAsync(memory, stream_->handle()) : cudaFree(memory));
      }
      released_.clear();
    });
  }

  std::shared_ptr<Stream> stream_;
  Orphans::Key key_;
  std::vector<void*> released_;  // Not yet freed.
};

}}}
