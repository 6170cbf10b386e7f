// The library's own AVX-512 layer and kernels, compiled for AVX2 through SIMDe.
#include "decant/host/kernels.hpp"
#include "decant/host/kernels/by_token.hpp"
#include "toolchains/simde.hpp"

#define DECANT_UNROLL
#define DECANT_KERNEL inline
#define DECANT_VECTOR inline
#define DECANT_PIN_VECTOR(x) __asm__("" : "+m"(x))
#define DECANT_DIVIDE_VECTOR(x, y) x = _mm512_div_ps(x, y)
#define DECANT_DIVIDE_DOUBLES(x, y) x = _mm256_div_pd(x, y)
namespace decant { inline namespace DECANT_ABI { namespace detail::host::emulated_avx512 {
#include "decant/host/simd/avx512.inl"
//
#include "decant/host/kernels/all.inl"
}}}

namespace test {

extern const decant::detail::host::Kernels& simde_kernels;
constinit const decant::detail::host::Kernels& simde_kernels = decant::detail::host::emulated_avx512::kernels;

}
