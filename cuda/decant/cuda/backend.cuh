#pragma once

#include <cstddef>

#include "decant/cuda/executor.cuh"

namespace decant { inline namespace DECANT_ABI {

/// The GPU back end. A call queues work on the stream and returns, and its arrays lie in device memory. It allocates
/// only if it needs more workspace than any call before it.
///
/// It is made and used with the stream's device current. A `Batch` or `BeamSearch` shares its state, so it may be moved
/// or destroyed before them. The stream must outlive them all. A graph needs the object that it was captured from.
class Cuda : public detail::device::Executor {
 public:
  explicit Cuda(cudaStream_t stream, const CudaOptions& options = {}) : Executor(stream, options) {
    detail::Checks checks = checks_of(options.algorithm);
    checks.within("blocks_per_row", options.blocks_per_row, 0, detail::device::most_blocks_per_row);
    checks.raise();
  }

  /// Any use of the `Cuda` that was moved from is an `Error`.
  Cuda(Cuda&&) noexcept = default;
  Cuda& operator=(Cuda&&) noexcept = default;

  using Executor::algorithm;
  using Executor::reserve;
  using Executor::stream;

  /// After this, no call with up to so many rows and tokens allocates. Call it before capturing a graph.
  void reserve(Count rows, Count vocab, CudaUse use = {}) { reserve(work_of(rows, vocab, use), use.drafts ? 2 : 1); }

  /// How many bytes of `CudaOptions::workspace` such calls need on the current device.
  static std::size_t workspace_size(Count rows, Count vocab, CudaUse use = {},
                                    CudaAlgorithm algorithm = CudaAlgorithm::select) {
    checks_of(algorithm).raise();
    return size_of({work_of(rows, vocab, use), use.drafts ? 2 : 1, detail::device::Device::current().processors},
                   algorithm);
  }

 private:
  static detail::Checks checks_of(CudaAlgorithm algorithm) {
    detail::Checks checks;
    checks.within("algorithm", static_cast<int>(algorithm), 0, static_cast<int>(CudaAlgorithm::sort));
    return checks;
  }

  static detail::Work work_of(Count rows, Count vocab, CudaUse use) {
    detail::Checks()
        .within("rows", rows, 1, limits::rows, ErrorCode::invalid_shape)
        .within("vocab", vocab, 1, limits::vocab, ErrorCode::invalid_shape)
        .raise();
    return {.tasks = rows, .vocab = vocab, .edits = use.edits};
  }
};

static_assert(Backend<Cuda>);

}}
