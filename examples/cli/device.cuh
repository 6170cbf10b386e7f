// Lets a model that runs on the host stand in for one that runs on the GPU.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

#include "decant/cuda.cuh"

namespace cli {

inline void require(cudaError_t result, const std::string& what) {
  if (result != cudaSuccess) throw std::runtime_error(what + ": " + cudaGetErrorString(result));
}

/// The first GPU, and a stream on it.
class Gpu {
 public:
  Gpu() {
    require(cudaGetDeviceProperties(&properties_, 0), "--backend cuda found no GPU that it can use");
    require(cudaStreamCreate(&stream_), "making a stream");
  }
  Gpu(const Gpu&) = delete;
  Gpu& operator=(const Gpu&) = delete;
  ~Gpu() { cudaStreamDestroy(stream_); }

  cudaStream_t stream() const { return stream_; }
  std::string name() const { return properties_.name; }

 private:
  cudaDeviceProp properties_{};
  cudaStream_t stream_ = nullptr;
};

/// A cached model whose f32 logits are copied to the device after each pass.
template <decant::CachedModel Model>
class Uploaded {
 public:
  Uploaded(Model& model, cudaStream_t stream) : model_(model), stream_(stream) {}

  auto vocab_size() const { return model_.vocab_size(); }

  decant::Logits forward(decant::Span<const decant::Feed> feeds, int positions) {
    const decant::Logits logits = model_.forward(feeds, positions);
    const auto size = static_cast<std::size_t>((logits.rows() - 1) * logits.stride() + logits.vocab()) * sizeof(float);
    if (size > capacity_) {
      float* memory = nullptr;
      require(cudaMalloc(&memory, size), "allocating the logits");
      logits_.reset(memory);
      capacity_ = size;
    }
    require(cudaMemcpyAsync(logits_.get(), logits.data(), size, cudaMemcpyHostToDevice, stream_), "copying the logits");
    // The model may overwrite its logits in its next pass.
    require(cudaStreamSynchronize(stream_), "copying the logits");
    return {logits_.get(), logits.rows(), logits.vocab(), logits.stride()};
  }

  void reset(std::int32_t sequences) { model_.reset(sequences); }
  bool truncate(std::int32_t sequence, std::size_t length) { return model_.truncate(sequence, length); }
  void reorder(decant::Span<const std::int32_t> parents) { model_.reorder(parents); }

  void encode(decant::Span<const decant::Span<const decant::Token>> sources,
              std::int32_t copies) requires decant::EncoderDecoderModel<Model> {
    model_.encode(sources, copies);
  }
  decant::Token decoder_start() const requires decant::EncoderDecoderModel<Model> { return model_.decoder_start(); }

 private:
  struct Free {
    void operator()(float* memory) const { cudaFree(memory); }
  };

  Model& model_;
  cudaStream_t stream_;
  std::unique_ptr<float, Free> logits_;
  std::size_t capacity_ = 0;
};

}
