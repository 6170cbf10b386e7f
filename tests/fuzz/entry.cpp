// Hands libFuzzer's input to the target that the build names.
#include <csignal>
#include <cstddef>
#include <cstdint>

#include "fuzz/targets.hpp"

// libFuzzer's own limit is on the clock, which a busy machine uses up. This makes `ulimit -t` end a run in good order.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  std::signal(SIGXCPU, [](int /*signal*/) { std::raise(SIGUSR1); });  // NOLINT(bugprone-signal-handler)
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::DECANT_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
