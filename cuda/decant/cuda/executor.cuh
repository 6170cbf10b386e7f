#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>

#include "decant/core/assert.hpp"
#include "decant/core/backend.hpp"
#include "decant/cuda/options.cuh"
#include "decant/cuda/runtime/uploads.cuh"
#include "decant/cuda/select/dispatch.cuh"
#include "decant/cuda/sort/dispatch.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

static_assert(RowLike<Row<Selection>> && RowLike<Row<Sorting>>);

struct NoSequel {
  DECANT_HOST_DEVICE void operator()(std::int64_t /*task*/, Team& /*team*/) const {}
};

/// The algorithm is chosen at run time, so a job must take the rows of both. Clang would check a concept as the host's
/// code, which cannot call a row.
template <class Job>
inline constexpr bool takes_device_rows = (RowJob<Job, Row<Selection>> && RowJob<Job, Row<Sorting>>);

template <class Job>
concept DeviceRowJob = takes_device_rows<Job>;

/// The side of `Cuda` that `core/backend.hpp` describes: it queues jobs and copies on a stream. Copies of it share
/// one state, which lives as long as any of them.
class Executor {
 public:
  using Handle = Executor;

  static constexpr bool serial = false;

  template <class T>
  using Buffer = device::Buffer<T>;

  template <class T>
  Buffer<T> allocate(std::size_t size) const {
    return {state().allocator, size};
  }

  template <class T>
  void copy(T* to, Span<const T> from) const {
    const Stream::Turn turn(*state().stream);
    transfer(to, from.data(), from.size() * sizeof(T));
  }

  template <class T>
  void upload(T* to, Span<const T> from) const {
    const Stream::Turn turn(*state().stream);
    if (from.empty()) return;
    refuse_capture("copying from the host");
    state().uploads.queue(to, {reinterpret_cast<const std::byte*>(from.data()), from.size() * sizeof(T)}, stream());
  }

  template <class T>
  void download(T* to, Span<const T> from) const {
    const Stream::Turn turn(*state().stream);
    refuse_capture("copying to the host");
    const RelaxedCapture relaxed;
    transfer(to, from.data(), from.size() * sizeof(T));
    require(cudaStreamSynchronize(stream()), "waiting for the stream");
  }

  std::optional<Error> check(std::string_view name, const void* pointer) const {
    if (!state_) return moved_from();
    if (state_->workspace.borrows(pointer)) {
      return Error(ErrorCode::invalid_shape,
                   concat(name, ": the array lies in the workspace, which a call overwrites"));
    }
    return state_->stream->check(name, pointer);
  }

  /// For what a graph cannot replay. It leaves the capture intact.
  void refuse_capture(std::string_view action) const { state().stream->refuse_capture(action); }

  void reserve(const Work& work, int sources) const {
    const Stream::Turn turn(*state().stream);
    claim(plan(work, sources));
  }

  template <DeviceRowJob Job, TeamJob<Team> Sequel = NoSequel>
  void run(const Work& work, const Job& job, const Sequel& sequel = {}) const {
    static_assert(std::is_trivially_copyable_v<Job> && std::is_trivially_copyable_v<Sequel>,
                  "what runs on the device must be trivially copyable");
    const Stream::Turn turn(*state().stream);
    if (work.tasks == 0) return;
    const Plan shape = plan(work, Job::sources);
    Layout layout(claim(shape));
    if (algorithm() == CudaAlgorithm::select) {
      return SelectDispatch(shape, layout).run(job, sequel, *state().stream, state().crews);
    }
    SortDispatch(shape, layout).run(job, stream());
    if constexpr (!std::is_same_v<Sequel, NoSequel>) launch_teams(work.tasks, sequel, stream());
  }

  template <TeamJob<Team> Job>
  void launch(std::int64_t tasks, const Job& job) const {
    static_assert(std::is_trivially_copyable_v<Job>, "what runs on the device must be trivially copyable");
    const Stream::Turn turn(*state().stream);
    if (tasks != 0) launch_teams(tasks, job, stream());
  }

 protected:
  Executor(cudaStream_t stream, const CudaOptions& options) : state_(std::make_shared<State>(stream, options)) {
    raise_if(state_->workspace.check(*state_->stream));
  }

  cudaStream_t stream() const { return state().stream->handle(); }
  CudaAlgorithm algorithm() const { return state().algorithm; }

  static std::size_t size_of(const Plan& plan, CudaAlgorithm algorithm) {
    Layout layout;
    if (algorithm == CudaAlgorithm::sort) {
      SortDispatch{plan, layout};
    } else {
      SelectDispatch{plan, layout};
    }
    return layout.size();
  }

 private:
  struct State {
    State(cudaStream_t handle, const CudaOptions& options)
        : algorithm(options.algorithm),
          blocks_per_row(options.blocks_per_row),
          stream(std::make_shared<Stream>(handle)),
          allocator(std::make_shared<Allocator>(stream)),
          workspace(options.workspace) {}

    CudaAlgorithm algorithm;
    std::int64_t blocks_per_row;
    std::shared_ptr<Stream> stream;
    std::shared_ptr<Allocator> allocator;  // Each buffer shares it, and so may outlive the rest.
    Workspace workspace;
    Uploads uploads;
    CrewChooser crews;
  };

  static Error moved_from() { return {ErrorCode::invalid_state, "this Cuda was moved from"}; }

  State& state() const {
    if (!state_) raise(moved_from());
    return *state_;
  }

  Plan plan(const Work& work, int sources) const {
    DECANT_ASSERT(sources == 1 || sources == 2);
    return {work, sources, state().stream->device().processors, state().blocks_per_row};
  }

  std::byte* claim(const Plan& plan) const {
    return state().workspace.claim(size_of(plan, algorithm()), *state().stream, state().allocator);
  }

  void transfer(void* to, const void* from, std::size_t size) const {
    if (size != 0) require(cudaMemcpyAsync(to, from, size, cudaMemcpyDefault, stream()), "copying");
  }

  std::shared_ptr<State> state_;
};

}}}
