// Chooses the instruction set at run time.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "decant/core/checks.hpp"
#include "decant/host/paths.hpp"

namespace decant { inline namespace DECANT_ABI {

/// The host's paths. All give the same tokens.
enum class Isa { scalar, neon, avx2, avx512 };

constexpr std::string_view to_string(Isa isa) {
  return isa == Isa::avx512 ? "avx512" : isa == Isa::avx2 ? "avx2" : isa == Isa::neon ? "neon" : "scalar";
}

namespace detail::host {

/// Null if this processor, or its operating system, lacks the instruction set.
DECANT_LAZY const Kernels* kernels_for(Isa isa);

#if !DECANT_COMPILED_ELSEWHERE
template <class>
const Kernels* kernels_for(Isa isa) {
#if DECANT_X86
  // These builtins check XGETBV too. Every processor with AVX2 and FMA has F16C.
  __builtin_cpu_init();
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  if (isa == Isa::avx512 && has_avx512) return &avx512::kernels;
  if (isa == Isa::avx2 && has_avx2) return &avx2::kernels;
#elif DECANT_ARM
  if (isa == Isa::neon) return &neon::kernels;
#endif
  return isa == Isa::scalar ? &scalar::kernels : nullptr;
}
#endif

inline constexpr Isa fastest_first[] = {Isa::avx512, Isa::avx2, Isa::neon, Isa::scalar};

inline Error unavailable(std::string_view option, std::string_view name) {
  std::string message = concat(option, " is '", name, "'; this machine has");
  for (const Isa isa : fastest_first) {
    if (kernels_for(isa) != nullptr) message += concat(" ", to_string(isa), isa == Isa::scalar ? "" : ",");
  }
  return {ErrorCode::unsupported, message};
}

inline std::string_view isa_variable() {
  const char* const variable = std::getenv("DECANT_ISA");  // NOLINT(concurrency-mt-unsafe)
  return variable == nullptr ? "" : variable;
}

/// The one that DECANT_ISA names, if this machine has it, or without that variable the fastest. It is chosen once, and
/// has no destructor, so that it serves while static objects are destroyed.
inline std::optional<Isa> default_isa() {
  static const std::optional<Isa> choice = []() -> std::optional<Isa> {
    const std::string_view name = isa_variable();
    for (const Isa isa : fastest_first) {
      if (kernels_for(isa) != nullptr && (name.empty() || name == to_string(isa))) return isa;
    }
    return {};
  }();
  return choice;
}

inline std::optional<Error> validate_default_isa() {
  if (default_isa()) return {};
  return unavailable("DECANT_ISA", isa_variable());
}

}

/// Whether this machine can run that path.
inline bool is_supported(Isa isa) { return detail::host::kernels_for(isa) != nullptr; }

}}
