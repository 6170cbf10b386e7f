#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include "decant/cuda/dispatch_select.cuh"
#include "decant/cuda/dispatch_sort.cuh"

namespace decant::inline DECANT_ABI {

/// Both give the same tokens.
enum class CudaAlgorithm {
  select,  ///< One read of the logits, and no sort.
  sort,    ///< Sorts every row. It is the plain way, and a check on the other.
};

struct CudaOptions {
  CudaAlgorithm algorithm = CudaAlgorithm::select;
  Count blocks_per_row = 0;  ///< How many blocks share the read of a row. 0 chooses by the number of rows.

  /// Device memory of any alignment for the back end to work in, in place of its own: see `Cuda::workspace_size`. It
  /// holds nothing between calls, so other work on the same stream may use it too.
  std::optional<Span<std::byte>> workspace{};
};

/// What calls will do, as far as their workspace depends on it.
struct CudaUse {
  bool edits = false;   ///< Biases, penalties, bans and the like. A mask alone needs nothing.
  bool drafts = false;  ///< Speculative verification, where a row is a position of a sequence.
};

/// The GPU back end. A call queues work on the stream and returns, and its arrays lie in device memory. It allocates
/// only if it needs more workspace than any call before it.
///
/// One thread at a time may use it, with the stream's device current. The stream must outlive it and all that is made
/// from it, and it must outlive the graphs that capture its calls.
class Cuda {
 public:
  explicit Cuda(cudaStream_t stream, const CudaOptions& options = {})
      : stream_(stream),
        algorithm_(options.algorithm),
        blocks_per_row_(options.blocks_per_row),
        device_(detail::device::Device::current()),
        workspace_(options.workspace) {
    detail::Checks checks = checks_of(algorithm_);
    checks.within("blocks_per_row", blocks_per_row_, 0, detail::device::most_blocks_per_row);
    if (options.workspace) checks.also(check("workspace", options.workspace->data()));
    checks.raise();
  }

  cudaStream_t stream() const { return stream_; }
  CudaAlgorithm algorithm() const { return algorithm_; }

  /// After this, no call with up to so many rows and tokens allocates. Call it before capturing a graph.
  void reserve(Count rows, Count vocab, CudaUse use = {}) { reserve(work_of(rows, vocab, use), use.drafts ? 2 : 1); }

  /// How many bytes of `CudaOptions::workspace` such calls need on the current device.
  static std::size_t workspace_size(Count rows, Count vocab, CudaUse use = {},
                                    CudaAlgorithm algorithm = CudaAlgorithm::select) {
    checks_of(algorithm).raise();
    return size_of({work_of(rows, vocab, use), use.drafts ? 2 : 1, detail::device::Device::current().processors},
                   algorithm);
  }

  // The rest serves `Backend`, and is for decant's own use.

  static constexpr bool serial = false;

  template <class T>
  using Buffer = detail::device::Buffer<T>;

  template <class T>
  Buffer<T> allocate(std::size_t size) const {
    detail::device::refuse_capture(stream_, "allocating");
    if (size > SIZE_MAX / sizeof(T)) detail::device::require(cudaErrorMemoryAllocation, "allocating");
    const auto order = device_.has_memory_pools ? std::optional(stream_) : std::nullopt;
    return {detail::device::allocate_bytes(size * sizeof(T), order), size};
  }

  template <class T>
  void copy(T* to, Span<const T> from) const {
    transfer(to, from.data(), from.size() * sizeof(T));
  }

  template <class T>
  void upload(T* to, Span<const T> from) const {
    if (from.empty()) return;
    detail::device::refuse_capture(stream_, "copying from the host");
    // CUDA has read pageable memory when it returns, but reads any other kind when the stream gets there.
    const auto* bytes = reinterpret_cast<const std::byte*>(from.data());
    const std::size_t size = from.size() * sizeof(T);
    cudaPointerAttributes attributes{};
    detail::device::require(cudaPointerGetAttributes(&attributes, bytes), "copying from the host");
    std::vector<std::byte> pageable;
    if (attributes.type == cudaMemoryTypeHost || attributes.type == cudaMemoryTypeManaged) {
      pageable.assign(bytes, bytes + size);
      bytes = pageable.data();
    }
    transfer(to, bytes, size);
  }

  template <class T>
  void download(T* to, Span<const T> from) const {
    detail::device::refuse_capture(stream_, "copying to the host");
    transfer(to, from.data(), from.size() * sizeof(T));
    detail::device::require(cudaStreamSynchronize(stream_), "waiting for the stream");
  }

  /// Device, managed and mapped pinned memory pass.
  static std::optional<Error> check(std::string_view name, const void* pointer) {
    if (pointer == nullptr) return Error(ErrorCode::invalid_shape, detail::concat(name, ": the pointer is null"));
    cudaPointerAttributes attributes{};
    if (auto error = detail::device::failure(cudaPointerGetAttributes(&attributes, pointer), name)) return error;
    return detail::Checks()
        .that(attributes.type != cudaMemoryTypeUnregistered, ErrorCode::invalid_shape, name,
              ": the pointer is to host memory; it must be to device memory")
        .that(attributes.devicePointer == pointer, ErrorCode::invalid_shape, name,
              ": the pointer is to memory that the current device cannot reach")
        .error();
  }

  void reserve(const detail::Work& work, int sources) { claim(plan(work, sources)); }

  template <class Job>
  void run(const detail::Work& work, const Job& job);

  template <class Job>
  void launch(std::int64_t tasks, const Job& job) const;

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
    return {rows, vocab, use.edits};
  }

  static std::size_t size_of(const detail::device::Plan& plan, CudaAlgorithm algorithm) {
    detail::device::Layout layout;
    if (algorithm == CudaAlgorithm::sort) {
      detail::device::SortDispatch{plan, layout};
    } else {
      detail::device::SelectDispatch{plan, layout};
    }
    return layout.size();
  }

  detail::device::Plan plan(const detail::Work& work, int sources) const {
    return {work, sources, device_.processors, blocks_per_row_};
  }

  std::byte* claim(const detail::device::Plan& plan) { return workspace_.claim(size_of(plan, algorithm_), stream_); }

  void transfer(void* to, const void* from, std::size_t size) const {
    if (size != 0) detail::device::require(cudaMemcpyAsync(to, from, size, cudaMemcpyDefault, stream_), "copying");
  }

  cudaStream_t stream_;
  CudaAlgorithm algorithm_;
  std::int64_t blocks_per_row_;
  detail::device::Device device_;
  detail::device::Workspace workspace_;
};

template <class Job>
void Cuda::run(const detail::Work& work, const Job& job) {
  static_assert(std::is_trivially_copyable_v<Job>, "what runs on the device must be trivially copyable");
  if (work.tasks == 0) return;
  const detail::device::Plan shape = plan(work, Job::sources);
  detail::device::Layout layout(claim(shape));
  if (algorithm_ == CudaAlgorithm::sort) {
    detail::device::SortDispatch(shape, layout).run(job, stream_);
  } else {
    detail::device::SelectDispatch(shape, layout).run(job, stream_);
  }
}

template <class Job>
void Cuda::launch(std::int64_t tasks, const Job& job) const {
  static_assert(std::is_trivially_copyable_v<Job>, "what runs on the device must be trivially copyable");
  using namespace detail::device;
  if (tasks != 0) Launch{grid_of(tasks), team_size, stream_}(team_kernel<Job>, job);
}

}
