// How a `Host` borrows the engine's threads.
#pragma once

#include <functional>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI {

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

}}
