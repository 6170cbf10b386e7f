#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/host/isa.hpp"
#include "decant/host/row.hpp"

namespace decant::inline DECANT_ABI {

/// A share of a call's work. It is cheap to copy, never throws, and is valid until the parallel-for returns.
class Task {
 public:
  template <class Fn>
  explicit Task(const Fn* fn)
      : fn_(fn), call_([](const void* erased, int index) { (*static_cast<const Fn*>(erased))(index); }) {}

  void operator()(int index) const { call_(fn_, index); }

 private:
  const void* fn_;
  void (*call_)(const void*, int);
};

/// Calls `task(i)` once for each i in [0, n), on any threads, and returns when all have returned.
using ParallelFor = std::function<void(int n, Task task)>;

struct HostOptions {
  Count threads = 1;           ///< The most tasks that a call is split into.
  ParallelFor parallel_for{};  ///< Needed for more than one thread. decant starts none of its own.
  std::optional<Isa> isa{};    ///< By default the one that DECANT_ISA names, or else the fastest.
};

/// The CPU back end. It holds scratch memory, so one thread at a time may use it. A call allocates only if it needs
/// more than any before it.
class Host {
 public:
  Host() : Host(HostOptions{}) {}

  explicit Host(HostOptions options)
      : isa_(options.isa.value_or(detail::host::default_choice().isa)),
        kernels_(detail::host::kernels_for(isa_)),
        parallel_for_(std::move(options.parallel_for)) {
    if (!options.isa) detail::raise_if(detail::host::default_choice().error);
    if (kernels_ == nullptr) detail::raise(detail::host::unavailable("isa", to_string(isa_)));
    detail::Checks()
        .within("threads", options.threads, 1, 4096)
        .that(options.threads == 1 || parallel_for_, ErrorCode::invalid_option, "threads is ", options.threads,
              "; more than 1 needs a parallel_for")
        .raise();
    scratch_.resize(static_cast<std::size_t>(options.threads));
  }

  Isa isa() const { return isa_; }

  // The rest serves `Backend`, and is for decant's own use.

  /// Runs a table of kernels from elsewhere, such as an emulation of `isa`.
  Host(Isa isa, const detail::host::Kernels& kernels) : isa_(isa), kernels_(&kernels), scratch_(1) {}

  static constexpr bool serial = true;

  template <class T>
  using Buffer = detail::host::Buffer<T>;

  template <class T>
  static Buffer<T> allocate(std::size_t size) {
    return Buffer<T>(size);
  }

  template <class T>
  static void copy(T* to, Span<const T> from) {
    if (!from.empty()) std::memcpy(static_cast<void*>(to), from.data(), from.size() * sizeof(T));
  }

  template <class T>
  static void upload(T* to, Span<const T> from) {
    copy(to, from);
  }

  template <class T>
  static void download(T* to, Span<const T> from) {
    copy(to, from);
  }

  static std::optional<Error> check(std::string_view name, const void* pointer) {
    return detail::Checks().that(pointer != nullptr, ErrorCode::invalid_shape, name, ": the pointer is null").error();
  }

  void reserve(const detail::Work& work, int sources) {
    for (std::size_t i = 0; i < workers_for(work); ++i) scratch_[i].reserve(work, sources);
  }

  template <class Job>
  void run(const detail::Work& work, const Job& job) {
    reserve(work, Job::sources);
    spread(work, [&](detail::host::Scratch& scratch, std::int64_t task) {
      if constexpr (requires { job.skips(task); }) {
        if (job.skips(task)) return;
      }
      detail::host::Row row(*kernels_, scratch, 0, job.source(task, 0));
      if constexpr (Job::sources == 1) {
        job(task, row);
      } else {
        detail::host::Row second(*kernels_, scratch, 1, job.source(task, 1));
        job(task, row, second);
      }
    });
  }

  template <class Job>
  static void launch(std::int64_t tasks, const Job& job) {
    detail::host::Team team;
    for (std::int64_t task = 0; task < tasks; ++task) job(task, team);
  }

 private:
  std::size_t workers_for(const detail::Work& work) const {
    return detail::lesser(scratch_.size(), static_cast<std::size_t>(detail::divide_up(work.tasks, work.stretch)));
  }

  /// Workers take stretches of tasks as they come free, since rows differ in cost.
  template <class Fn>
  void spread(const detail::Work& work, const Fn& fn) {
    std::atomic<std::int64_t> next{0};
    const auto drain = [&](int worker) {
      for (std::int64_t first = 0; (first = next.fetch_add(work.stretch, std::memory_order_relaxed)) < work.tasks;) {
        const std::int64_t last = detail::lesser(first + work.stretch, work.tasks);
        for (std::int64_t task = first; task < last; ++task) fn(scratch_[static_cast<std::size_t>(worker)], task);
      }
    };
    if (const std::size_t workers = workers_for(work); workers > 1) {
      in_parallel(static_cast<int>(workers), Task(&drain));
    } else {
      Task{&drain}(0);
    }
  }

  /// Carries the first exception from a user's policy back to the calling thread.
  void in_parallel(int workers, Task task) const {
#if DECANT_EXCEPTIONS
    std::atomic<bool> failed{false};
    std::exception_ptr failure;
    const auto guarded = [&](int worker) {
      try {
        task(worker);
      } catch (...) {
        if (!failed.exchange(true)) failure = std::current_exception();
      }
    };
    parallel_for_(workers, Task(&guarded));
    if (failure) std::rethrow_exception(failure);
#else
    parallel_for_(workers, task);
#endif
  }

  Isa isa_;
  const detail::host::Kernels* kernels_;
  ParallelFor parallel_for_;
  std::vector<detail::host::Scratch> scratch_;
};

}
