// Times work on a stream, with the logits in the L2 cache or not.
#pragma once

#include <thrust/device_vector.h>

#include <chrono>
#include <cstddef>
#include <decant/cuda.cuh>

namespace bench {

inline void check(cudaError_t result) { decant::detail::device::require(result, "benchmark"); }

inline constexpr int read_threads = 256;
inline constexpr int read_depth = 4;

/// Loads every vector once. The store depends on all of them, and no input here causes it.
static __global__ void __launch_bounds__(read_threads)
    read_kernel(const uint4* data, std::size_t size, unsigned* sink) {
  const std::size_t first = std::size_t{blockIdx.x} * read_threads * read_depth + threadIdx.x;
  unsigned bits = 0;
#pragma unroll
  for (std::size_t i = 0; i < read_depth; ++i) {
    const std::size_t index = first + i * read_threads;
    const uint4 vector = index < size ? __ldg(data + index) : uint4{};
    bits |= vector.x | vector.y | vector.z | vector.w;
  }
  if (bits == 1) *sink = bits;
}

/// Keeps the device busy, without touching memory, while the host queues what follows.
static __global__ void __launch_bounds__(1) pause_kernel(int microseconds) {
  for (int i = 0; i < microseconds; ++i) __nanosleep(1000);
}

class Stopwatch {
 public:
  explicit Stopwatch(std::size_t eviction_bytes) : eviction_(eviction_bytes / sizeof(float)), sink_(1) {
    check(cudaDeviceSynchronize());
    check(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking));
    check(cudaEventCreate(&start_));
    check(cudaEventCreate(&stop_));
  }

  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;

  ~Stopwatch() {
    cudaEventDestroy(start_);
    cudaEventDestroy(stop_);
    cudaStreamDestroy(stream_);
  }

  cudaStream_t stream() const { return stream_; }

  void read(const float* data, std::size_t size) {
    const std::size_t vectors = size / 4;
    const auto blocks = static_cast<unsigned>(vectors / (read_threads * read_depth) + 1);
    read_kernel<<<blocks, read_threads, 0, stream_>>>(reinterpret_cast<const uint4*>(data), vectors,
                                                      sink_.data().get());
    check(cudaGetLastError());
  }

  /// By reading, which leaves no dirty lines for the timed work to write back.
  void evict() { read(eviction_.data().get(), eviction_.size()); }

  /// The seconds between events on either side of what `queue()` launches, all of which is queued before it starts.
  template <class Queue>
  double on_device(const Queue& queue) {
    pause_kernel<<<1, 1, 0, stream_>>>(200);
    check(cudaEventRecord(start_, stream_));
    queue();
    check(cudaEventRecord(stop_, stream_));
    check(cudaEventSynchronize(stop_));
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, start_, stop_));
    return milliseconds / 1e3;
  }

  /// The seconds that `work()` takes by the host's clock, from an idle stream.
  template <class Work>
  double on_host(const Work& work) {
    check(cudaStreamSynchronize(stream_));
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

 private:
  thrust::device_vector<float> eviction_;
  thrust::device_vector<unsigned> sink_;
  cudaStream_t stream_ = nullptr;
  cudaEvent_t start_ = nullptr;
  cudaEvent_t stop_ = nullptr;
};

}
