// Calls to the CUDA runtime, whose failures become an `Error`.
#pragma once

#include <cuda_runtime.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "decant/core/checks.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// A failure is decant's to report or to ignore, so it must not be left for the caller's next `cudaGetLastError`. On
/// success, an error that the caller has yet to read stays.
inline bool succeeded(cudaError_t result) {
  if (result != cudaSuccess) static_cast<void>(cudaGetLastError());
  return result == cudaSuccess;
}

inline std::optional<Error> failure(cudaError_t result, std::string_view action) {
  if (succeeded(result)) return {};
  const char* const hint = result == cudaErrorInvalidResourceHandle ? "; is the stream alive, and on this device?" : "";
  return Error(ErrorCode::device,
               concat(action, ": ", cudaGetErrorString(result), " (", cudaGetErrorName(result), ")", hint));
}

inline void require(cudaError_t result, std::string_view action) { raise_if(failure(result, action)); }

/// What decant needs to know of the current device.
struct Device {
  int ordinal = 0;
  int processors = 0;
  bool has_memory_pools = false;
  bool launches_cooperatively = false;

  static Device current() {
    int ordinal = 0;
    require(cudaGetDevice(&ordinal), "finding the CUDA device");
    const auto attribute = [=](cudaDeviceAttr name) {
      int value = 0;
      require(cudaDeviceGetAttribute(&value, name, ordinal), "querying the CUDA device");
      return value;
    };
    return {ordinal, attribute(cudaDevAttrMultiProcessorCount), attribute(cudaDevAttrMemoryPoolsSupported) != 0,
            attribute(cudaDevAttrCooperativeLaunch) != 0};
  }
};

/// While a stream is captured, CUDA answers a call that allocates, frees or waits by breaking that capture, even from
/// another stream or thread. This exempts the calling thread, for work that is no part of any graph.
class RelaxedCapture {
 public:
  RelaxedCapture() : exchanged_(succeeded(cudaThreadExchangeStreamCaptureMode(&mode_))) {}
  RelaxedCapture(const RelaxedCapture&) = delete;
  RelaxedCapture& operator=(const RelaxedCapture&) = delete;

  ~RelaxedCapture() {
    if (exchanged_) succeeded(cudaThreadExchangeStreamCaptureMode(&mode_));
  }

 private:
  cudaStreamCaptureMode mode_ = cudaStreamCaptureModeRelaxed;
  bool exchanged_;
};

struct DestroyEvent {
  void operator()(cudaEvent_t event) const { succeeded(cudaEventDestroy(event)); }
};

using Event = std::unique_ptr<CUevent_st, DestroyEvent>;

inline Event make_event() {
  cudaEvent_t event = nullptr;
  require(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "creating an event");
  return Event(event);
}

struct Launch {
  dim3 grid;
  unsigned threads;
  cudaStream_t stream;
  std::optional<cudaLaunchAttribute> attribute{};

  /// It may start before the stream's last kernel has ended, and waits for that itself.
  Launch& early() {
    return with(cudaLaunchAttributeProgrammaticStreamSerialization, {.programmaticStreamSerializationAllowed = 1});
  }

  Launch& cooperatively() { return with(cudaLaunchAttributeCooperative, {.cooperative = 1}); }
  Launch& in_clusters_of(unsigned blocks) {
    return with(cudaLaunchAttributeClusterDimension, {.clusterDim = {blocks, 1, 1}});
  }

  /// It points into this object.
  cudaLaunchConfig_t config() {
    return {grid, dim3(threads), 0, stream, attribute ? &*attribute : nullptr, attribute ? 1U : 0U};
  }

  template <class... Parameters, class... Arguments>
  cudaError_t attempt(void (*kernel)(Parameters...), const Arguments&... arguments) {
    const cudaLaunchConfig_t shape = config();
    return cudaLaunchKernelEx(&shape, kernel, arguments...);
  }

  template <class... Parameters, class... Arguments>
  void operator()(void (*kernel)(Parameters...), const Arguments&... arguments) {
    require(attempt(kernel, arguments...), "launching a kernel");
  }

 private:
  Launch& with(cudaLaunchAttributeID id, cudaLaunchAttributeValue value) {
    attribute.emplace().id = id;
    attribute->val = value;
    return *this;
  }
};

inline dim3 grid_of(std::int64_t x, std::int64_t y = 1) { return {static_cast<unsigned>(x), static_cast<unsigned>(y)}; }

/// Whether the code that will run was compiled for sm_90 or later. Older code runs on such a device too, but lacks the
/// barrier of a cluster, and the wait that an early launch needs.
template <class Kernel>
bool is_for_sm_90(Kernel* kernel) {
  cudaFuncAttributes attributes{};
  require(cudaFuncGetAttributes(&attributes, kernel), "loading a kernel");
  return attributes.ptxVersion >= 90;
}

}}}
