// What `operator new` has been asked for, on any thread. A program that calls this links `host/allocation_counter.cpp`.
#pragma once

#include <cstddef>

namespace test {

struct Allocations {
  std::size_t count = 0;
  std::size_t bytes = 0;
};

Allocations allocations_so_far();

template <class Fn>
Allocations allocations_of(const Fn& fn) {
  const Allocations before = allocations_so_far();
  fn();
  const Allocations after = allocations_so_far();
  return {after.count - before.count, after.bytes - before.bytes};
}

/// Asked for, and not yet given back.
std::size_t live_bytes();

/// The most that were live at once since the last call.
std::size_t take_peak_bytes();

/// The most that `fn` held at once.
template <class Fn>
std::size_t peak_bytes_of(const Fn& fn) {
  take_peak_bytes();
  const std::size_t before = live_bytes();
  fn();
  return take_peak_bytes() - before;
}

/// While it lives, so many allocations succeed and all later ones fail.
class Ration {
 public:
  explicit Ration(std::size_t allocations);
  Ration(const Ration&) = delete;
  Ration& operator=(const Ration&) = delete;
  ~Ration();
};

}
