// A batch and the arrays of its step. nvcc builds it for the CUDA back end, where the step is a captured graph.
#pragma once

#ifdef __CUDACC__
#include "cli/device.cuh"
#endif

#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/decant.hpp"

namespace server {

#ifdef __CUDACC__
/// Memory that both the host and the device reach. A real model would write its logits on the device.
template <class T>
struct Pinned {
  using value_type = T;

  static T* allocate(std::size_t count) {
    T* memory = nullptr;
    cli::require(cudaMallocHost(&memory, count * sizeof(T)), "allocating pinned memory");
    return memory;
  }
  static void deallocate(T* memory, std::size_t /*count*/) { cudaFreeHost(memory); }
  bool operator==(const Pinned&) const = default;
};

template <class T>
using Array = std::vector<T, Pinned<T>>;

/// Captures the step once, and then replays it, whatever has been admitted or released since.
class Device {
 public:
  using Backend = decant::Cuda;

  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() {
    if (replay_ != nullptr) cudaGraphExecDestroy(replay_);
  }

  Backend& backend() { return backend_; }

  void run(const auto& step) {
    if (replay_ == nullptr) {
      cudaGraph_t graph = nullptr;
      cli::require(cudaStreamBeginCapture(gpu_.stream(), cudaStreamCaptureModeGlobal), "beginning a capture");
      step();
      cli::require(cudaStreamEndCapture(gpu_.stream(), &graph), "ending a capture");
      cli::require(cudaGraphInstantiate(&replay_, graph), "instantiating the graph");
      cudaGraphDestroy(graph);
    }
    cli::require(cudaGraphLaunch(replay_, gpu_.stream()), "launching the graph");
    cli::require(cudaStreamSynchronize(gpu_.stream()), "waiting for the step");
  }

 private:
  cli::Gpu gpu_;
  Backend backend_{gpu_.stream()};
  cudaGraphExec_t replay_ = nullptr;
};
#else
template <class T>
using Array = std::vector<T>;

class Device {
 public:
  using Backend = decant::Host;

  Backend& backend() { return backend_; }
  static void run(const auto& step) { step(); }

 private:
  Backend backend_;
};
#endif

/// Slot i has row i of each array, so the step's arguments never change. A free slot's row is not read.
struct Sampler {
  std::size_t slots;
  std::size_t vocab;
  std::size_t words = static_cast<std::size_t>(decant::Bitmask::words_for(decant::Count(vocab)));

  Device device{};
  decant::Batch<Device::Backend> batch{device.backend(), slots, vocab};
  Array<float> logits = Array<float>(slots * vocab);
  Array<std::int32_t> masks = Array<std::int32_t>(slots * words);
  Array<decant::Token> tokens = Array<decant::Token>(slots);
  Array<decant::Status> statuses = Array<decant::Status>(slots);
  Array<decant::StopReason> stops = Array<decant::StopReason>(slots);

  void step() {
    device.run([&] { batch.step({logits, slots, vocab}, {tokens, statuses, stops}, {masks, slots}); });
  }
};

}
