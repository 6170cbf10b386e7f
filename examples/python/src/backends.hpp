// Runs work on the back end of a `Place`, without the GIL. Where there is a CUDA side, nvcc compiles what includes
// this.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <utility>
#include <variant>

#include "arrays.hpp"
#include "decant/decant.hpp"
#include "results.hpp"

#ifdef DECANT_PYTHON_CUDA
#include "decant/cuda.cuh"
#endif

namespace binding {

inline decant::Host& thread_host() {
  thread_local decant::Host host;
  return host;
}

#ifdef DECANT_PYTHON_CUDA

/// Makes a device current for as long as it lives. PyTorch does not do so for a tensor's.
class CurrentDevice {
 public:
  explicit CurrentDevice(int device) {
    if (device == Place::host) return;
    int current = 0;
    decant::detail::device::require(cudaGetDevice(&current), "finding the CUDA device");
    if (current == device) return;
    decant::detail::device::require(cudaSetDevice(device), "choosing the CUDA device");
    before_ = current;
  }
  CurrentDevice(const CurrentDevice&) = delete;
  CurrentDevice& operator=(const CurrentDevice&) = delete;
  ~CurrentDevice() {
    if (before_ != Place::host) cudaSetDevice(before_);
  }

 private:
  int before_ = Place::host;
};

inline decant::Cuda cuda_at(const Place& place) { return decant::Cuda(reinterpret_cast<cudaStream_t>(place.stream)); }

inline bool is_captured(const Place& place) {
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  if (place.device == Place::host) return false;
  decant::detail::device::require(cudaStreamIsCapturing(reinterpret_cast<cudaStream_t>(place.stream), &status),
                                  "querying the stream");
  return status != cudaStreamCaptureStatusNone;
}

/// One for each stream, with its workspace. None is ever destroyed, since its stream may be gone by then.
inline decant::Cuda& shared_cuda(const Place& place) {
  static std::mutex mutex;
  static auto& backends = *new std::map<std::pair<int, Stream>, decant::Cuda>;
  const std::lock_guard lock(mutex);
  const std::pair key(place.device, place.stream);
  const auto found = backends.find(key);
  return found != backends.end() ? found->second : backends.emplace(key, cuda_at(place)).first->second;
}

template <template <class> class Object>
using OnAnyBackend = std::variant<Object<decant::Host>, Object<decant::Cuda>>;

#else

struct CurrentDevice {
  explicit CurrentDevice(int device) {
    if (device == Place::host) return;
    refuse(ErrorCode::unsupported,
           "this decant was built without its CUDA side; install it again where there is an nvcc");
  }
};

inline bool is_captured(const Place& /*place*/) { return false; }

template <template <class> class Object>
using OnAnyBackend = std::variant<Object<decant::Host>>;

#endif

/// Gives `work(backend)`.
template <class Work>
auto run_at(const Place& place, Work work) {
  const nb::gil_scoped_release unlocked;
  const CurrentDevice current(place.device);
#ifdef DECANT_PYTHON_CUDA
  if (place.device != Place::host) return work(shared_cuda(place));
#endif
  return work(thread_host());
}

/// An `Object<Backend>` with a back end of its own. Threads take turns at it.
template <template <class> class Object>
class Resident {
 public:
  template <class... Arguments>
  explicit Resident(const Place& place, const Arguments&... arguments)
      : place_(place), held_(made_at(place, arguments...)) {}

  const Place& place() const { return place_; }

  /// Gives `work(object, backend)`.
  template <class Work>
  auto use(Work work) {
    const nb::gil_scoped_release unlocked;
    const std::lock_guard lock(mutex_);
    const CurrentDevice current(place_.device);
    return std::visit([&](auto& held) { return work(held.object, held.backend); }, held_);
  }

  /// Within `use`: new results, or `out` to be written again. A graph may write there for as long as this object lives.
  template <class Results, decant::Backend B>
  Results results_for(B& backend, const Arrays& arrays, const Shape& shape, const Results* out) {
    if (out == nullptr) return Results(backend, arrays, shape);
    out->check_reuse(arrays, shape);
    if (is_captured(place_)) captured_.insert(out->memory());
    return *out;
  }

 private:
  template <class B>
  struct Held {
    B backend;
    Object<B> object;

    template <class... Arguments>
    explicit Held(B given, const Arguments&... arguments) : backend(std::move(given)), object(backend, arguments...) {}
  };

  template <class... Arguments>
  static OnAnyBackend<Held> made_at(const Place& place, const Arguments&... arguments) {
    const nb::gil_scoped_release unlocked;
    const CurrentDevice current(place.device);
#ifdef DECANT_PYTHON_CUDA
    if (place.device != Place::host) return Held<decant::Cuda>(cuda_at(place), arguments...);
#endif
    return Held<decant::Host>(decant::Host(), arguments...);
  }

  Place place_;
  std::mutex mutex_;
  OnAnyBackend<Held> held_;
  std::set<std::shared_ptr<const void>> captured_;
};

/// Waits for the statuses, and throws for the first row that has failed.
template <decant::Backend B>
void raise_failures(B& backend, decant::Span<const decant::Status> statuses) {
  std::vector<decant::Status> fetched;
  decant::detail::fetch(backend, statuses, fetched);
  for (std::size_t row = 0; row < fetched.size(); ++row) {
    if (fetched[row] == decant::Status::ok || fetched[row] == decant::Status::idle) continue;
    const decant::Error error = decant::detail::error_of(fetched[row]);
    refuse(error.code(), "row ", row, ": ", error.what());
  }
}

}
