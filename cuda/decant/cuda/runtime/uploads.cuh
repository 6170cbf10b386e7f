#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "decant/core/span.hpp"
#include "decant/cuda/runtime/calls.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Copies from the host that neither wait for the stream nor need their source afterwards. `cudaMemcpyAsync` may read
/// any kind of host memory as late as when the stream gets there, so it is given a copy that is kept until then.
class Uploads {
 public:
  Uploads() = default;
  Uploads(const Uploads&) = delete;
  Uploads& operator=(const Uploads&) = delete;

  ~Uploads() {
    if (queued_.empty()) return;
    const RelaxedCapture relaxed;
    for (const Upload& upload : queued_) succeeded(cudaEventSynchronize(upload.done.get()));
  }

  void queue(void* to, Span<const std::byte> from, cudaStream_t stream) {
    const RelaxedCapture relaxed;
    // CUDA does not count cudaErrorNotReady as the thread's last error. Any other failure recurs below.
    while (!queued_.empty() && cudaEventQuery(queued_.front().done.get()) == cudaSuccess) queued_.pop_front();
    queued_.push_back({{from.begin(), from.end()}, make_event()});
    const Upload& upload = queued_.back();
    require(cudaMemcpyAsync(to, upload.bytes.data(), from.size(), cudaMemcpyDefault, stream), "copying from the host");
    require(cudaEventRecord(upload.done.get(), stream), "copying from the host");
  }

 private:
  struct Upload {
    std::vector<std::byte> bytes;
    Event done;
  };

  std::deque<Upload> queued_;
};

}}}
