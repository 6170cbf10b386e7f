// Times each way to get tokens from broad rows of f32 logits in device memory. Names are way/decoding/cache/rows.
#include <benchmark/benchmark.h>

#include <cstdlib>
#include <fstream>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "host_peer.hpp"
#include "stopwatch.cuh"
#include "support/rows.hpp"

namespace bench {
namespace {

using decant::Decoding;
using decant::Sampled;

const std::pair<std::string, Decoding> decodings[] = {
    {"greedy", decant::Greedy{}},
    {"top-k 50, top-p 0.9", Sampled{.seed = 1, .top_k = 50, .top_p = 0.9F}},
    {"top-p 0.9", Sampled{.seed = 1, .top_p = 0.9F}},
    {"T 0.8", Sampled{.seed = 1, .temperature = 0.8F}},
};

struct Sizes {
  int vocab;
  std::vector<int> rows;
  int iterations;
  std::size_t eviction_bytes;
};

class Suite {
 public:
  explicit Suite(Sizes sizes) : sizes_(std::move(sizes)), watch_(sizes_.eviction_bytes) {
    std::vector<float> logits;
    for (int row = 0; row < sizes_.rows.back(); ++row) {
      const std::vector<float> one = rows::make("broad", sizes_.vocab, static_cast<std::uint64_t>(row));
      logits.insert(logits.end(), one.begin(), one.end());
    }
    if (const char* const path = std::getenv("DECANT_BENCH_ROWS")) {  // For the peer that Python runs.
      std::ofstream(path, std::ios::binary)
          .write(reinterpret_cast<const char*>(logits.data()), static_cast<std::streamsize>(bytes(sizes_.rows.back())));
    }
    logits_ = logits;
    tokens_.resize(sizes_.rows.back());
    statuses_.resize(sizes_.rows.back());
    check(cudaMallocHost(&pinned_, bytes(sizes_.rows.back())));
    check(cudaDeviceSynchronize());
  }

  ~Suite() { cudaFreeHost(pinned_); }

  void register_all() {
    add("Empty kernel/", [this](int, std::uint64_t) { return watch_.on_device([&] { watch_.read(logits(), 0); }); });
    add("One bare read/", [this](int rows, std::uint64_t) {
      return watch_.on_device([&] { watch_.read(logits(), bytes(rows) / sizeof(float)); });
    });
    for (const auto& named : decodings) {
      const Decoding& decoding = named.second;
      for (decant::Cuda* const gpu : {&select_, &sort_}) {
        require_same_tokens(*gpu, decoding);
        add((gpu == &select_ ? "Select/" : "Sort/") + named.first,
            [this, gpu, decoding](int rows, std::uint64_t position) {
              return watch_.on_device([&] { sample(*gpu, decoding, rows, position); });
            });
      }
      add("Copy to the host/" + named.first, [this, decoding](int rows, std::uint64_t position) {
        return watch_.on_host([&] { copy_and_sample(decoding, rows, position); });
      });
    }
  }

 private:
  const float* logits() const { return logits_.data().get(); }
  std::size_t bytes(int rows) const { return sizeof(float) * rows * sizes_.vocab; }

  void sample(decant::Cuda& gpu, const Decoding& decoding, int rows, std::uint64_t position) {
    decant::sample(gpu, {logits(), rows, sizes_.vocab}, decoding, position, {tokens_.data().get(), rows},
                   {statuses_.data().get(), rows});
  }

  const std::vector<decant::Token>& copy_and_sample(const Decoding& decoding, int rows, std::uint64_t position) {
    check(cudaMemcpyAsync(pinned_, logits(), bytes(rows), cudaMemcpyDeviceToHost, watch_.stream()));
    check(cudaStreamSynchronize(watch_.stream()));
    return sample_on_host({pinned_, rows, sizes_.vocab}, decoding, position);
  }

  /// This also sizes the workspace.
  void require_same_tokens(decant::Cuda& gpu, const Decoding& decoding) {
    sample(gpu, decoding, sizes_.rows.back(), 0);
    const std::vector<decant::Token>& expected = copy_and_sample(decoding, sizes_.rows.back(), 0);
    std::vector<decant::Token> tokens(tokens_.size());
    thrust::copy(tokens_.begin(), tokens_.end(), tokens.begin());
    if (tokens != expected) throw std::runtime_error("the host's tokens differ for " + to_string(decoding));
  }

  /// `time(rows, position)` does the work once, and returns its seconds.
  void add(const std::string& name, const std::function<double(int, std::uint64_t)>& time) {
    for (const bool cold : {true, false}) {
      for (const int rows : sizes_.rows) {
        const auto body = [this, time, cold, rows](benchmark::State& state) {
          std::uint64_t position = 0;
          time(rows, position);
          while (state.KeepRunning()) {
            if (cold) watch_.evict();
            state.SetIterationTime(time(rows, ++position));
          }
        };
        benchmark::RegisterBenchmark((name + (cold ? "/cold/" : "/warm/") + std::to_string(rows)).c_str(), body)
            ->UseManualTime()
            ->Iterations(sizes_.iterations)
            ->Unit(benchmark::kMicrosecond);
      }
    }
  }

  Sizes sizes_;
  Stopwatch watch_;
  decant::Cuda select_{watch_.stream()};
  decant::Cuda sort_{watch_.stream(), {.algorithm = decant::CudaAlgorithm::sort}};
  thrust::device_vector<float> logits_;
  thrust::device_vector<decant::Token> tokens_;
  thrust::device_vector<decant::Status> statuses_;
  float* pinned_ = nullptr;
};

}
}

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;

  cudaDeviceProp device{};
  bench::check(cudaGetDeviceProperties(&device, 0));
  const bool emulated = std::getenv("PTXSIM") != nullptr;
  const bench::Sizes sizes = emulated ? bench::Sizes{2048, {1, 2}, 1, 1 << 16}
                                      : bench::Sizes{128256, {1, 32, 128}, 200, std::size_t{4} * device.l2CacheSize};
  benchmark::AddCustomContext("device", emulated ? "emulator" : device.name);
  benchmark::AddCustomContext("cuda",
                              std::to_string(CUDART_VERSION / 1000) + "." + std::to_string(CUDART_VERSION % 1000 / 10));
  benchmark::AddCustomContext("vocab", std::to_string(sizes.vocab));

  bench::Suite suite(sizes);
  suite.register_all();
  benchmark::RunSpecifiedBenchmarks();
}
