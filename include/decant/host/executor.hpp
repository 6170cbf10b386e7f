#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/core/assert.hpp"
#include "decant/core/backend.hpp"
#include "decant/core/checks.hpp"
#include "decant/host/row.hpp"
#include "decant/host/spread.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// The side of `Host` that `core/backend.hpp` describes: it runs jobs, each worker in scratch memory of its own. Copies
/// share that memory.
class Executor {
 public:
  static constexpr bool serial = true;

  using Handle = Executor;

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

  static void refuse_capture(std::string_view /*action*/) {}

  DECANT_OUTLINE void reserve(const Work& work, int sources) {
    const Use use(state());
    use.state.reserve(work, sources);
  }

  template <RowJob<Row> Job>
  void run(const Work& work, const Job& job);

  template <RowJob<Row> Job, TeamJob<Team> Sequel>
  void run(const Work& work, const Job& job, const Sequel& sequel) {
    run(work, job);
    launch(work.tasks, sequel);
  }

  template <TeamJob<Team> Job>
  static void launch(std::int64_t tasks, const Job& job) {
    Team team;
    for (std::int64_t task = 0; task < tasks; ++task) job(task, team);
  }

 protected:
  Executor(const Kernels& kernels, std::size_t workers, ParallelFor parallel_for)
      : state_(new State{&kernels, std::move(parallel_for), std::vector<Scratch>(workers)}) {}

 private:
  struct State {
    const Kernels* kernels;
    ParallelFor parallel_for;
    std::vector<Scratch> scratch;
    std::atomic<bool> in_use{false};

    std::size_t workers_for(const Work& work) const {
      return lesser(scratch.size(), static_cast<std::size_t>(divide_up(work.tasks, work.stretch)));
    }

    DECANT_OUTLINE void reserve(const Work& work, int sources) {
      DECANT_ASSERT(work.tasks >= 0 && work.stretch >= 1);
      for (std::size_t i = 0; i < workers_for(work); ++i) scratch[i].reserve(work, sources);
    }
  };

  /// Has the scratch memory to itself for as long as it lives.
  struct Use {
    State& state;

    DECANT_OUTLINE explicit Use(State& shared) : state(shared) {
      if (!state.in_use.exchange(true, std::memory_order_acquire)) return;
      raise(ErrorCode::invalid_state,
            "this Host is in use, by another thread or by the policy that called it; give each a Host of its own");
    }
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use() { state.in_use.store(false, std::memory_order_release); }
  };

  State& state() const {
    if (!state_) raise(moved_from("Host"));
    return *state_;
  }

  std::shared_ptr<State> state_;
};

// Outside the class it is not inline, so `extern template` can keep a file from compiling it.
template <RowJob<Row> Job>
void Executor::run(const Work& work, const Job& job) {
  const Use use(state());
  State& state = use.state;
  state.reserve(work, Job::sources);
  // Workers take stretches of tasks as they come free, since rows differ in cost.
  std::atomic<std::int64_t> next{0};
  const auto drain = [&](int worker) {
    Scratch& scratch = state.scratch[static_cast<std::size_t>(worker)];
    for (std::int64_t first = 0; (first = next.fetch_add(work.stretch, std::memory_order_relaxed)) < work.tasks;) {
      for (std::int64_t task = first; task >= 0 && task < lesser(first + work.stretch, work.tasks);) {
        Row row(*state.kernels, scratch, 0, job.source(task, 0));
        if constexpr (Job::sources == 1) {
          job(task, row);
        } else {
          Row second(*state.kernels, scratch, 1, job.source(task, 1));
          job(task, row, second);
        }
        if constexpr (SteeringJob<Job>) {
          task = job.after(task);
        } else {
          ++task;
        }
      }
    }
  };
  spread(state.parallel_for, static_cast<int>(state.workers_for(work)), Task(&drain));
}

static_assert(Backend<Executor>);

}}}
