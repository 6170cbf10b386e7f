// The kernels prune with quick f32 functions. These tests hold each to the error that its margins assume.
#include <catch2/catch.hpp>
#include <cstdlib>

#include "decant/cuda/passes/weigh.cuh"

namespace {

using namespace decant::detail;

struct WaitError {
  __device__ double operator()(std::uint32_t word) const {
    return fabs(device::quick_wait(word) / wait(word).value() - 1);
  }
};

struct WeightError {
  __device__ double operator()(std::uint32_t depth) const {
    const Weigher weigher{0, 1};
    const float logit = -static_cast<float>(depth);
    return fabs(double{device::quick_weight(weigher, logit)} * decant::top_weight /
                    Weigher::real_weight(weigher.depth(logit)) -
                1);
  }
};

/// 2 if a penalty's result in f32 differs from its definition, and else 1. The word chooses the logit and the numbers.
struct PenaltyFault {
  __device__ double operator()(std::uint32_t word) const {
    const PhiloxWords random = Noise{}(word >> 8);
    // Half of the numbers are ordinary, and the others have any size.
    const auto number = [&](std::uint32_t bits, int choice) {
      return flush(float_of((word >> choice & 1) != 0 ? bits % infinity_bits : 0x3d000000 + bits % 0x06000000));
    };
    const float z = (word & 8) != 0 ? number(random.w0, 0) : -number(random.w0, 0);
    const float size = greater(number(random.w1, 1), least_normal_float);
    const float presence = (word & 32) != 0 ? z : number(random.w2, 2);
    const std::uint32_t count = random.w3 % 70000 + 1;
    const bool scales = (word & 16) != 0;
    const float given = (scales ? Penalty{true, size} : Penalty{false, 1, size, presence})(z, count);
    const float defined = scales ? narrow(z > 0 ? Exact(z) / size : Exact(z) * size)
                                 : narrow(Exact(fused_multiply_add(-static_cast<float>(count), size, z)) - presence);
    return bits_of(given) == bits_of(defined) ? 1 : 2;
  }
};

template <class Error>
__global__ void __launch_bounds__(device::team_size)
    find_worst(std::uint64_t first, std::uint64_t end, std::uint64_t step, unsigned long long* worst) {
  std::uint64_t bits = 0;  // Errors are ordered like their bits, and NaN is above them all.
  for (std::uint64_t x = first + (blockIdx.x * blockDim.x + threadIdx.x) * step; x < end;
       x += gridDim.x * blockDim.x * step) {
    bits = greater(bits, bit_cast<std::uint64_t>(Error{}(static_cast<std::uint32_t>(x))));
  }
  atomicMax(worst, bits);
}

/// A GPU tries every value in the range, and an emulator about a million.
template <class Error>
double worst_error(std::uint64_t first, std::uint64_t end) {
  const std::uint64_t step = std::getenv("PTXSIM") == nullptr ? 1 : (end - first) >> 20 | 1;
  unsigned long long* bits = nullptr;
  REQUIRE(cudaMallocManaged(&bits, sizeof *bits) == cudaSuccess);
  *bits = 0;
  find_worst<Error><<<128, device::team_size>>>(first, end, step, bits);
  REQUIRE(cudaDeviceSynchronize() == cudaSuccess);
  const auto worst = bit_cast<double>(*bits);
  cudaFree(bits);
  REQUIRE(worst > 0);
  return worst;
}

}

TEST_CASE("A quick wait is within one part in 2^17") {
  constexpr std::uint64_t words = std::uint64_t{1} << 32;
  CHECK(worst_error<WaitError>(0, words) < 0x1p-17);
  CHECK(worst_error<WaitError>(0, 1 << 16) < 0x1p-17);
  CHECK(worst_error<WaitError>(words - (1 << 16), words) < 0x1p-17);
}

TEST_CASE("A quick weight is within one part in 2^18") {
  CHECK(worst_error<WeightError>(0, greatest_depth + (1 << 23)) < 0x1p-18);
}

TEST_CASE("A penalty in f32 has the bits of its definition") {
  CHECK(worst_error<PenaltyFault>(0, std::uint64_t{1} << 32) == 1);
}
