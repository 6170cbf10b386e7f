// Calls to the CUDA runtime, whose failures become an `Error`.
#pragma once

#include <cuda_runtime.h>

#include <cstdint>
#include <optional>
#include <string_view>

#include "decant/core/checks.hpp"

namespace decant::inline DECANT_ABI::detail::device {

inline std::optional<Error> failure(cudaError_t result, std::string_view action) {
  if (result == cudaSuccess) return {};
  // It is reported here, so the caller's next cudaGetLastError must not blame something else.
  static_cast<void>(cudaGetLastError());
  return Error(ErrorCode::device,
               concat(action, ": ", cudaGetErrorString(result), " (", cudaGetErrorName(result), ")"));
}

inline void require(cudaError_t result, std::string_view action) { raise_if(failure(result, action)); }

/// What decant needs to know of the current device.
struct Device {
  int processors = 0;
  bool has_memory_pools = false;

  static Device current() {
    int ordinal = 0;
    require(cudaGetDevice(&ordinal), "finding the CUDA device");
    const auto attribute = [=](cudaDeviceAttr name) {
      int value = 0;
      require(cudaDeviceGetAttribute(&value, name, ordinal), "querying the CUDA device");
      return value;
    };
    return {attribute(cudaDevAttrMultiProcessorCount), attribute(cudaDevAttrMemoryPoolsSupported) != 0};
  }
};

inline bool is_capturing(cudaStream_t stream) {
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  require(cudaStreamIsCapturing(stream, &status), "querying the stream");
  return status != cudaStreamCaptureStatusNone;
}

/// For what a graph cannot replay. It leaves the capture intact.
inline void refuse_capture(cudaStream_t stream, std::string_view action) {
  if (is_capturing(stream)) raise(ErrorCode::invalid_state, action, " is not possible while the stream is captured");
}

struct Launch {
  dim3 grid;
  unsigned threads;
  cudaStream_t stream;
  bool early = false;  ///< It may start before the stream's last kernel has ended, and waits for that itself.

  template <class... Parameters, class... Arguments>
  void operator()(void (*kernel)(Parameters...), const Arguments&... arguments) const {
    cudaLaunchAttribute overlap{};
    overlap.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    overlap.val.programmaticStreamSerializationAllowed = 1;
    const cudaLaunchConfig_t config{grid, dim3(threads), 0, stream, &overlap, early ? 1U : 0U};
    require(cudaLaunchKernelEx(&config, kernel, arguments...), "launching a kernel");
  }
};

inline dim3 grid_of(std::int64_t x, std::int64_t y = 1) { return {static_cast<unsigned>(x), static_cast<unsigned>(y)}; }

/// Whether the code that will run was compiled for sm_90 or later. Older code runs on such a device too, but lacks the
/// wait that an early launch needs.
template <class Kernel>
bool can_launch_early(Kernel* kernel) {
  cudaFuncAttributes attributes{};
  require(cudaFuncGetAttributes(&attributes, kernel), "loading a kernel");
  return attributes.ptxVersion >= 90;
}

}
