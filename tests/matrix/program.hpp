// What the matrix's programs share. Each is called as `PROGRAM FOLDER MOST_VOCAB [flush]`.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "decant/core/numerics/floats.hpp"
#include "matrix/table.hpp"

namespace matrix {

/// Makes the processor treat subnormal operands and results as zero.
inline void flush_subnormals() {
#if DECANT_X86
  std::uint32_t control = 0;
  __asm__ volatile("stmxcsr %0" : "=m"(control));
  control |= 0x8040;
  __asm__ volatile("ldmxcsr %0" : : "m"(control));
#elif DECANT_ARM
  std::uint64_t control = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(control));
  __asm__ volatile("msr fpcr, %0" : : "r"(control | 1 << 24));
#endif
  const volatile float least_normal = 0x1p-126F;
  const volatile float half = least_normal / 2;
  if (decant::detail::bits_of(half) != 0) give_up("flush-to-zero did not take");
}

inline Scope start(int argc, char** argv) {
  if (argc < 3) give_up("the arguments are: FOLDER MOST_VOCAB [flush]");
  if (argc > 3) flush_subnormals();
  return {argv[1], std::atoi(argv[2])};
}

inline int finish(const Tally& tally) {
  std::printf("%d compared, %d wrong\n", tally.compared, tally.wrong);
  return tally.wrong == 0 ? 0 : 1;
}

/// One more check, which a translation unit that is linked in may set.
inline void (*extra_check)(Tally&) = nullptr;

}
