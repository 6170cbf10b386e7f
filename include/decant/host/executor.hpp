#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/core/checks.hpp"
#include "decant/host/row.hpp"
#include "decant/host/task.hpp"

namespace decant::inline DECANT_ABI::detail::host {

/// The side of `Host` that `core/backend.hpp` describes: it runs jobs, each worker in scratch memory of its own.
class Executor {
 public:
  static constexpr bool serial = true;

  template <class T>
  using Buffer = host::Buffer<T>;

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
    return Checks().that(pointer != nullptr, ErrorCode::invalid_shape, name, ": the pointer is null").error();
  }

  DECANT_OUTLINE void reserve(const Work& work, int sources) {
    if (running_)
      raise(ErrorCode::invalid_state, "a policy called the back end that is running it; give it a Host of its own");
    for (std::size_t i = 0; i < workers_for(work); ++i) scratch_[i].reserve(work, sources);
  }

  template <class Job>
  void run(const Work& work, const Job& job) {
    reserve(work, Job::sources);
    const Running running(running_);
    spread(work, [&](Scratch& scratch, std::int64_t task) {
      if constexpr (requires { job.skips(task); }) {
        if (job.skips(task)) return;
      }
      Row row(*kernels_, scratch, 0, job.source(task, 0));
      if constexpr (Job::sources == 1) {
        job(task, row);
      } else {
        Row second(*kernels_, scratch, 1, job.source(task, 1));
        job(task, row, second);
      }
    });
  }

  template <class Job>
  static void launch(std::int64_t tasks, const Job& job) {
    Team team;
    for (std::int64_t task = 0; task < tasks; ++task) job(task, team);
  }

 protected:
  Executor(const Kernels& kernels, std::size_t workers, ParallelFor parallel_for)
      : kernels_(&kernels), parallel_for_(std::move(parallel_for)), scratch_(workers) {}

 private:
  /// Holds a flag up for as long as a job has the scratch memory.
  class Running {
   public:
    explicit Running(bool& flag) : flag_(flag) { flag_ = true; }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { flag_ = false; }

   private:
    bool& flag_;
  };

  std::size_t workers_for(const Work& work) const {
    return lesser(scratch_.size(), static_cast<std::size_t>(divide_up(work.tasks, work.stretch)));
  }

  /// Workers take stretches of tasks as they come free, since rows differ in cost.
  template <class Fn>
  void spread(const Work& work, const Fn& fn) {
    std::atomic<std::int64_t> next{0};
    const auto drain = [&](int worker) {
      for (std::int64_t first = 0; (first = next.fetch_add(work.stretch, std::memory_order_relaxed)) < work.tasks;) {
        const std::int64_t last = lesser(first + work.stretch, work.tasks);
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

  const Kernels* kernels_;
  ParallelFor parallel_for_;
  std::vector<Scratch> scratch_;
  bool running_ = false;
};

}
