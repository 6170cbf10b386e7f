#pragma once

#include <mutex>
#include <optional>
#include <string_view>

#include "decant/cuda/runtime/calls.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// The caller's stream, and the device that was current when the back end was made. It puts all of the back end's work
/// in one order, whichever threads queue it.
class Stream {
 public:
  /// Held while work is queued. It refuses a thread on which another device is current.
  class Turn {
   public:
    explicit Turn(Stream& stream) : lock_(stream.mutex_), handle_(stream.handle_) {
      raise_if(stream.check_device());
      // An ordinary stream needs no more. For the legacy stream, the query throws if using it would break a capture.
      if (stream.is_ordinary() || stream.is_capturing() || !stream.last_turn_) return;
      require(cudaStreamWaitEvent(handle_, stream.last_turn_.get()), "waiting for another thread's stream");
      end_ = stream.last_turn_.get();
    }

    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

    ~Turn() {
      if (end_ != nullptr) succeeded(cudaEventRecord(end_, handle_));
    }

   private:
    std::lock_guard<std::recursive_mutex> lock_;
    cudaStream_t handle_;
    cudaEvent_t end_ = nullptr;
  };

  explicit Stream(cudaStream_t handle)
      : handle_(handle), device_(Device::current()), last_turn_(is_per_thread(handle) ? make_event() : Event()) {}

  cudaStream_t handle() const { return handle_; }
  const Device& device() const { return device_; }

  bool is_capturing() const {
    cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
    const cudaError_t result = cudaStreamIsCapturing(handle_, &status);
    if (!succeeded(result) && result == cudaErrorStreamCaptureImplicit) {
      raise(ErrorCode::invalid_state, "the default stream cannot be used while a blocking stream is captured");
    }
    require(result, "querying the stream");
    return status != cudaStreamCaptureStatusNone;
  }

  /// For what a graph cannot replay. It leaves the capture intact.
  void refuse_capture(std::string_view action) const {
    if (is_capturing()) raise(ErrorCode::invalid_state, action, " is not possible while the stream is captured");
  }

  /// An Error unless the stream's kernels can reach the address. Device, managed and mapped pinned memory pass.
  std::optional<Error> check(std::string_view name, const void* pointer) const {
    if (pointer == nullptr) return Error(ErrorCode::invalid_shape, concat(name, ": the pointer is null"));
    cudaPointerAttributes attributes{};
    if (auto error = failure(cudaPointerGetAttributes(&attributes, pointer), name)) return error;
    if (attributes.type == cudaMemoryTypeUnregistered) {
      return Error(
          ErrorCode::invalid_shape,
          concat(name, ": the pointer is to host memory, or to memory that was freed; it must be to device memory"));
    }
    if (attributes.devicePointer == pointer) return {};
    // CUDA has answered for the current device.
    if (auto error = check_device()) return error;
    return Error(ErrorCode::invalid_shape, concat(name, ": the pointer is to memory of device ", attributes.device,
                                                  ", which device ", device_.ordinal, " cannot reach at that address"));
  }

  /// A turn for a destructor, which never throws and makes the device current itself. `queue()` is not called during a
  /// capture, nor once the runtime has shut down.
  template <class Queue>
  void queue_if_possible(const Queue& queue) {
    const std::lock_guard lock(mutex_);
    int current = 0;
    if (!succeeded(cudaGetDevice(&current))) return;
    if (current != device_.ordinal && !succeeded(cudaSetDevice(device_.ordinal))) return;
    cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
    if (succeeded(cudaStreamIsCapturing(handle_, &status)) && status == cudaStreamCaptureStatusNone &&
        (!last_turn_ || succeeded(cudaStreamWaitEvent(handle_, last_turn_.get())))) {
      queue();
    }
    if (current != device_.ordinal) succeeded(cudaSetDevice(current));
  }

  /// Waits for any work that this thread's stream is not ordered after.
  void wait_for_other_threads() const {
    const RelaxedCapture relaxed;
    if (last_turn_) succeeded(cudaEventSynchronize(last_turn_.get()));
  }

  std::unique_lock<std::recursive_mutex> lock() { return std::unique_lock(mutex_); }

 private:
  /// Such a handle names a different stream in each thread.
  static bool is_per_thread(cudaStream_t handle) {
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
    if (handle == nullptr) return true;
#endif
    return handle == cudaStreamPerThread;
  }

  bool is_ordinary() const { return handle_ != nullptr && handle_ != cudaStreamLegacy && !last_turn_; }

  std::optional<Error> check_device() const {
    int current = 0;
    if (auto error = failure(cudaGetDevice(&current), "finding the CUDA device")) return error;
    if (current == device_.ordinal) return {};
    return Error(ErrorCode::invalid_state, concat("device ", current, " is current, but this Cuda was made on device ",
                                                  device_.ordinal, "; call cudaSetDevice first"));
  }

  cudaStream_t handle_;
  Device device_;
  Event last_turn_;             // Only for a per-thread stream: the end of the work that was queued last.
  std::recursive_mutex mutex_;  // A turn may allocate and free.
};

}}}
