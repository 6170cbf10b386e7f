// Puts the host's rig on the emulated AVX-512 kernels.
#include <cstdio>
#include <cstdlib>

#include "support/rig.hpp"
#include "support/rig_host.hpp"

namespace test {

extern const decant::detail::host::Kernels& simde_kernels;

decant::Host& rig_host() {
  using decant::detail::host::Executor;
  struct Emulation : Executor {
    Emulation() : Executor(simde_kernels, 1, {}) {}
  };
  // The rig only runs jobs, and the executor alone decides which kernels those use.
  static decant::Host host = [] {
    decant::Host replaced({.isa = decant::Isa::scalar});
    static_cast<Executor&>(replaced) = Emulation();
    return replaced;
  }();
  return host;
}

std::string Rig::name() { return "host, avx512 (emulated by SIMDe)"; }

namespace {

[[maybe_unused]] const bool announced = [] {
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) {
    std::printf("skipped: the emulation needs AVX2 and FMA\n");
    std::exit(skipped);
  }
  return std::printf("path: %s\n", Rig::name().c_str()) > 0;
}();

}
}
