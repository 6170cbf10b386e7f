// What `operator new` has been asked for, on any thread. Only the tests in `tests/host` can call this.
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

}
