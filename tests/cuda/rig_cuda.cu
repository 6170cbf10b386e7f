// The rig on `decant::Cuda`.
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <string_view>

#include "cuda/rig_cuda.hpp"
#include "decant/cuda.cuh"
#include "support/rig.hpp"
#include "support/rig_jobs.hpp"

namespace test {
namespace {

using decant::detail::device::require;

std::string_view environment(const char* name, const char* otherwise) {
  const char* const value = std::getenv(name);
  return value == nullptr ? otherwise : value;
}

decant::Cuda make_backend(Variant variant) {
  return decant::Cuda(rig_stream(),
                      {.algorithm = variant.sort ? decant::CudaAlgorithm::sort : decant::CudaAlgorithm::select,
                       .blocks_per_row = variant.blocks_per_row});
}

/// The last one is in use.
std::deque<decant::Cuda>& backends() {
  static std::deque<decant::Cuda> stack;
  if (stack.empty()) {
    stack.push_back(make_backend({environment("DECANT_CUDA_ALGORITHM", "select") == "sort",
                                  std::atoi(environment("DECANT_CUDA_BLOCKS_PER_ROW", "0").data())}));
  }
  return stack;
}

decant::Cuda& backend() { return backends().back(); }

decant::Span<const std::byte> bytes(const void* data, std::size_t size) {
  return {static_cast<const std::byte*>(data), size};
}

// Before any test runs, so that a machine without a GPU counts as skipped.
[[maybe_unused]] const bool announced = [] {
  int devices = 0;
  if (const cudaError_t result = cudaGetDeviceCount(&devices); result != cudaSuccess) {
    std::printf("skipped: %s\n", cudaGetErrorString(result));
    std::exit(DECANT_SKIPPED);
  }
  return std::printf("path: %s\n", Rig::name().c_str()) > 0;
}();

}

cudaStream_t rig_stream() {
  static const cudaStream_t stream = [] {
    cudaStream_t created = nullptr;
    require(cudaStreamCreateWithFlags(&created, cudaStreamNonBlocking), "creating a stream");
    return created;
  }();
  return stream;
}

ScopedVariant::ScopedVariant(Variant variant) { backends().push_back(make_backend(variant)); }
ScopedVariant::~ScopedVariant() { backends().pop_back(); }

std::string Rig::name() {
  cudaDeviceProp device{};
  require(cudaGetDeviceProperties(&device, 0), "querying the device");
  return decant::detail::concat("cuda, ", backend().algorithm() == decant::CudaAlgorithm::sort ? "sort" : "select",
                                " on sm_", device.major, device.minor, " (", is_emulated() ? "emulated" : device.name,
                                ")");
}

bool Rig::is_device() { return true; }
bool Rig::is_emulated() { return environment("PTXSIM", "0") == "1"; }

std::optional<decant::Error> Rig::check(std::string_view name, const void* pointer) {
  return backend().check(name, pointer);
}

void Rig::refuse_capture(std::string_view action) { backend().refuse_capture(action); }

void Rig::reserve(const decant::detail::Work& work, int sources) { backend().reserve(work, sources); }

std::shared_ptr<void> Rig::allocate_bytes(std::size_t size) {
  const auto buffer = std::make_shared<decant::Cuda::Buffer<std::byte>>(backend().allocate<std::byte>(size));
  // A test that reads what nothing wrote should fail. The emulator poisons new memory itself.
  // compute-sanitizer's initcheck needs it left alone.
  const bool poisons = !is_emulated() && environment("DECANT_TEST_UNPOISONED", "0") == "0";
  if (size != 0 && poisons) require(cudaMemsetAsync(buffer->data(), 0x7b, size, rig_stream()), "poisoning");
  return {buffer, buffer->data()};
}

void Rig::upload_bytes(void* to, const void* from, std::size_t size) {
  backend().upload(static_cast<std::byte*>(to), bytes(from, size));
}

void Rig::copy_bytes(void* to, const void* from, std::size_t size) {
  backend().copy(static_cast<std::byte*>(to), bytes(from, size));
}

void Rig::download_bytes(void* to, const void* from, std::size_t size) {
  backend().download(static_cast<std::byte*>(to), bytes(from, size));
}

template <class Job>
void Rig::run(const decant::detail::Work& work, const Job& job) {
  backend().run(work, job);
}

template <class Job, class Sequel>
void Rig::run(const decant::detail::Work& work, const Job& job, const Sequel& sequel) {
  backend().run(work, job, sequel);
}

template <class Job>
void Rig::launch(std::int64_t tasks, const Job& job) {
  backend().launch(tasks, job);
}

#define DECANT_RIG_RUN(...) template void Rig::run(const decant::detail::Work&, const __VA_ARGS__&);
#define DECANT_RIG_STEP(...)                                                                         \
  template void Rig::run(const decant::detail::Work&, const decant::detail::SampleJob<__VA_ARGS__>&, \
                         const decant::detail::AdvanceJob<__VA_ARGS__>&);
#define DECANT_RIG_LAUNCH(...) template void Rig::launch(std::int64_t, const __VA_ARGS__&);
#ifdef DECANT_RIG_JOBS  // A shorter list, for a program that needs only some.
#include DECANT_RIG_JOBS
#else
#include "support/rig_jobs.inl"
#include "support/rig_own_jobs.inl"
#include "support/rig_sharded_jobs.inl"
#endif

}
