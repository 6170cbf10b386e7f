#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <stdexcept>

namespace test {

/// While it lives, the process has 1 GiB of addresses, and is killed after so many more seconds of CPU time. That is at
/// least ten times what a test takes, so only work of another order trips it.
class Cap {
 public:
  explicit Cap(rlim_t seconds)
      : memory_(lower(RLIMIT_AS, rlim_t{1} << 30)),
        time_(lower(RLIMIT_CPU, static_cast<rlim_t>(std::clock() / CLOCKS_PER_SEC) + 1 + seconds)) {}

  Cap(const Cap&) = delete;
  Cap& operator=(const Cap&) = delete;

  ~Cap() {
    setrlimit(RLIMIT_AS, &memory_);
    setrlimit(RLIMIT_CPU, &time_);
  }

 private:
  /// Returns the limit as it was.
  static rlimit lower(decltype(RLIMIT_AS) resource, rlim_t value) {
    rlimit before{};
    getrlimit(resource, &before);
    const rlimit after{std::min(value, before.rlim_cur), before.rlim_max};
    if (setrlimit(resource, &after) != 0) throw std::runtime_error("setrlimit failed");
    return before;
  }

  rlimit memory_;
  rlimit time_;
};

}
