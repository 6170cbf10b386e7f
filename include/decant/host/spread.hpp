// Runs a call's workers on the threads that an engine lends, and takes nothing about those on trust.
#pragma once

#include <atomic>
#include <exception>

#include "decant/core/checks.hpp"
#include "decant/host/rounding.hpp"
#include "decant/host/task.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// Calls `work(i)` once for each i < workers, and carries the first exception back to the calling thread.
DECANT_OUTLINE inline void spread(const ParallelFor& parallel_for, int workers, Task work) {
  const auto checked = [&](int worker) {
    raise_if(validate_rounding());
    work(worker);
  };
  if (workers <= 1) return checked(0);

  // Each worker takes its own number, so that no two share scratch memory whichever indices they are given.
  std::atomic<int> started{0};
  std::atomic<int> finished{0};
  std::atomic<bool> failed{false};
  std::exception_ptr failure;
  const auto task = [&](int /*index*/) {
    const int worker = started.fetch_add(1);
    if (worker >= workers) return;
#if DECANT_EXCEPTIONS
    try {
      checked(worker);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
#else
    checked(worker);
#endif
    finished.fetch_add(1);
  };
  parallel_for(workers, Task(&task));
  const int done = finished.load();
  if (done == workers && failed.load()) std::rethrow_exception(failure);
  Checks()
      .that(done == workers, ErrorCode::invalid_option, "parallel_for returned when ", done, " of its ", workers,
            " tasks had finished; it must run them all, and wait for them")
      .raise();
}

}}}
