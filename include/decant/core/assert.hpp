// Debug assertions, which state what the library's own code assumes. Bad input is not their job: it gets an `Error`.
#pragma once

#include "decant/core/config.hpp"

#ifdef DECANT_DEBUG_ASSERTS

#include <cstdio>
#include <cstdlib>

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Ends the program on the host, and the kernel on the device.
DECANT_HOST_DEVICE inline void fail_assertion(const char* file, int line, const char* condition) {
#ifdef __CUDA_ARCH__
  printf("%s:%d: decant: assertion failed: %s\n", file, line, condition);
  __trap();
#else
  std::fprintf(stderr, "%s:%d: decant: assertion failed: %s\n", file, line, condition);
  std::abort();
#endif
}

}}}

#define DECANT_ASSERT(...) \
  ((__VA_ARGS__) ? static_cast<void>(0) : ::decant::detail::fail_assertion(__FILE__, __LINE__, #__VA_ARGS__))

#else

/// Stops the program if the condition is false, in host, device and constexpr functions alike. Unless
/// `DECANT_DEBUG_ASSERTS` is defined, the condition is compiled but never evaluated. `NDEBUG` plays no part, because
/// many optimised builds do not define it.
#define DECANT_ASSERT(...) static_cast<void>(false && (__VA_ARGS__))

#endif
