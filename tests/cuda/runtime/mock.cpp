#include "cuda/runtime/mock.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace test {

Mock mock;

namespace {

std::recursive_mutex mutex;

// Launches are numbered. Each of these holds the number of the last one that it is ordered after.
int launches = 0;
int host_clock = 0;
thread_local int per_thread_clock = 0;
std::map<const void*, int> clocks;  // Of streams and events.

std::vector<std::function<void()>> late_copies;

int& clock_of(cudaStream_t stream) { return stream == cudaStreamPerThread ? per_thread_clock : clocks[stream]; }

void count_device_work(int clock) {
  mock.unordered += std::max(clock, host_clock) < launches ? 1 : 0;
  mock.on_wrong_device += mock.device != 0 ? 1 : 0;
}

void count_if_unsafe() {
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  cudaThreadExchangeStreamCaptureMode(&mode);
  mock.unsafe += mode != cudaStreamCaptureModeRelaxed ? 1 : 0;
  cudaThreadExchangeStreamCaptureMode(&mode);
}

void host_waits(int clock) {
  count_if_unsafe();
  ++mock.waits;
  host_clock = std::max(host_clock, clock);
  for (const auto& copy : std::exchange(late_copies, {})) copy();
}

cudaError_t allocated(cudaError_t result) {
  count_if_unsafe();
  mock.live += result == cudaSuccess ? 1 : 0;
  return result;
}

cudaError_t freed(cudaError_t result, int clock) {
  count_if_unsafe();
  count_device_work(clock);
  mock.live -= result == cudaSuccess ? 1 : 0;
  return result;
}

/// Calls a wrapper's body, one thread at a time.
template <class Body, class... Arguments>
cudaError_t enter(const Body& body, Arguments... arguments) {
  const std::lock_guard lock(mutex);
  return mock.shut_down ? cudaErrorCudartUnloading : body(arguments...);
}

}

void reset_mock() {
  mock = {};
  host_clock = launches;
}

// CMakeLists.txt finds the names of the functions to wrap in these lines.
// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the linker sets the names
#define WRAP(name, parameters, ...)                                                           \
  extern "C" cudaError_t __real_##name parameters;                                            \
  static cudaError_t mock_##name parameters;                                                  \
  extern "C" cudaError_t __wrap_##name parameters { return enter(mock_##name, __VA_ARGS__); } \
  static cudaError_t mock_##name parameters
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)

WRAP(cudaGetDevice, (int* device), device) {
  ++mock.queries;
  *device = mock.device;
  return cudaSuccess;
}

WRAP(cudaSetDevice, (int device), device) {
  mock.device = device;
  return cudaSuccess;
}

WRAP(cudaDeviceGetAttribute, (int* value, cudaDeviceAttr name, int device), value, name, device) {
  const cudaError_t result = __real_cudaDeviceGetAttribute(value, name, device);
  if (name == cudaDevAttrMemoryPoolsSupported && !mock.has_memory_pools) *value = 0;
  if (name == cudaDevAttrCooperativeLaunch && !mock.launches_cooperatively) *value = 0;
  return result;
}

WRAP(cudaPointerGetAttributes, (cudaPointerAttributes * attributes, const void* pointer), attributes, pointer) {
  ++mock.queries;
  const cudaError_t result = __real_cudaPointerGetAttributes(attributes, pointer);
  if (pointer == mock.foreign) attributes->device = 1;
  if (attributes->device != mock.device) attributes->devicePointer = nullptr;
  return result;
}

WRAP(cudaStreamIsCapturing, (cudaStream_t stream, cudaStreamCaptureStatus* status), stream, status) {
  ++mock.queries;
  if (stream == nullptr && mock.blocking_capture) return cudaErrorStreamCaptureImplicit;
  return __real_cudaStreamIsCapturing(stream, status);
}

WRAP(cudaMalloc, (void** memory, size_t size), memory, size) { return allocated(__real_cudaMalloc(memory, size)); }

WRAP(cudaMallocAsync, (void** memory, size_t size, cudaStream_t stream), memory, size, stream) {
  return mock.has_memory_pools ? allocated(__real_cudaMallocAsync(memory, size, stream)) : cudaErrorNotSupported;
}

WRAP(cudaFree, (void* memory), memory) { return freed(__real_cudaFree(memory), 0); }

WRAP(cudaFreeAsync, (void* memory, cudaStream_t stream), memory, stream) {
  return mock.has_memory_pools ? freed(__real_cudaFreeAsync(memory, stream), clock_of(stream)) : cudaErrorNotSupported;
}

WRAP(cudaMemcpyAsync, (void* to, const void* from, size_t size, cudaMemcpyKind kind, cudaStream_t stream), to, from,
     size, kind, stream) {
  if (!mock.late_copies) return __real_cudaMemcpyAsync(to, from, size, kind, stream);
  late_copies.emplace_back([=] { __real_cudaMemcpyAsync(to, from, size, kind, stream); });
  return cudaSuccess;
}

WRAP(cudaStreamSynchronize, (cudaStream_t stream), stream) {
  host_waits(clock_of(stream));
  return __real_cudaStreamSynchronize(stream);
}

WRAP(cudaEventSynchronize, (cudaEvent_t event), event) {
  host_waits(clocks[event]);
  return __real_cudaEventSynchronize(event);
}

WRAP(cudaEventQuery, (cudaEvent_t event), event) {
  count_if_unsafe();
  return late_copies.empty() ? __real_cudaEventQuery(event) : cudaErrorNotReady;
}

WRAP(cudaEventRecord, (cudaEvent_t event, cudaStream_t stream), event, stream) {
  ++mock.event_calls;
  clocks[event] = clock_of(stream);
  return __real_cudaEventRecord(event, stream);
}

WRAP(cudaStreamWaitEvent, (cudaStream_t stream, cudaEvent_t event, unsigned flags), stream, event, flags) {
  ++mock.event_calls;
  clock_of(stream) = std::max(clock_of(stream), clocks[event]);
  return __real_cudaStreamWaitEvent(stream, event, flags);
}

WRAP(cudaLaunchKernelExC, (const cudaLaunchConfig_t* config, const void* kernel, void** arguments), config, kernel,
     arguments) {
  if (config->numAttrs != 0 && config->attrs->id == cudaLaunchAttributeCooperative) {
    if (!mock.launches_cooperatively) return cudaErrorNotSupported;
    if (!mock.has_whole_device) return cudaErrorCooperativeLaunchTooLarge;
  }
  mock.blocks = config->gridDim.x * config->gridDim.y;
  count_device_work(clock_of(config->stream));
  clock_of(config->stream) = ++launches;
  const cudaError_t result = __real_cudaLaunchKernelExC(config, kernel, arguments);
  if (mock.slow_launches) {
    mutex.unlock();
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    mutex.lock();
  }
  return result;
}

}
