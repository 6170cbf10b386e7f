#include "decant/cuda.cuh"
#include "on_device.hpp"
#include "workloads.hpp"

namespace bench {

std::unique_ptr<Workload> verify_on_device(cudaStream_t stream, const decant::CudaOptions& options, Memory& memory,
                                           Script& script) {
  auto cuda = std::make_unique<decant::Cuda>(stream, options);
  if (script.kind == Kind::tree) return std::make_unique<VerifyingTrees<decant::Cuda>>(std::move(cuda), memory, script);
  return std::make_unique<Verifying<decant::Cuda>>(std::move(cuda), memory, script);
}

}
