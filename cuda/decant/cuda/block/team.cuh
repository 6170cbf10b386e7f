#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/contract/team.hpp"
#include "decant/cuda/block/reduce.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// A team of one block. `core/contract/team.hpp` describes these calls. Barriers order its accesses to global memory as
/// they do those to shared memory, and the rest of its crew sees its writes only across the barriers of a `Crew`.
class Team {
 public:
  static constexpr bool serial = false;

  template <class Fn>
  __device__ static void once(Fn fn) {
    __syncthreads();
    if (threadIdx.x == 0) fn();
    __syncthreads();
  }

  template <class Fn>
  __device__ static void each(std::size_t n, Fn fn) {
    share(n, fn);
    __syncthreads();
  }

  /// In each round of one item for a lane, the first lane that holds a key runs all the items that have it.
  template <class Key, class Fn>
  __device__ static void each_by_key(std::size_t n, Key key, Fn fn) {
    const Keys& keys = shared<Keys>();
    __syncthreads();
    for (std::size_t first = 0; first < n; first += team_size) {
      const auto count = static_cast<std::uint32_t>(lesser<std::size_t>(n - first, team_size));
      const auto own = threadIdx.x < count ? key(first + threadIdx.x) : decltype(key(first)){};
      const std::uint32_t end = end_of_turn(bit_cast<std::uint32_t>(own), count);
#pragma unroll 1
      for (std::uint32_t i = threadIdx.x; i < end; ++i) {
        if (keys.of[i] == bit_cast<std::uint32_t>(own)) fn(first + i, own);
      }
      __syncthreads();
    }
  }

  template <class Test>
  __device__ static bool any(std::size_t n, Test test) {
    __syncthreads();
    for (std::size_t first = 0; first < n; first += team_size) {
      if (__syncthreads_or(first + threadIdx.x < n && test(first + threadIdx.x))) return true;
    }
    return false;
  }

  template <class T, class Fn>
  __device__ static auto with_shared(Fn fn) {
    return fn(shared<T>());
  }

  template <class Fn>
  __device__ static std::uint64_t sum(std::size_t n, Fn fn) {
    std::uint64_t total = 0;
    share(n, [&](std::size_t i) { total += fn(i); });
    return block_sum(total);
  }

  template <class Fn>
  __device__ static std::uint64_t largest(std::size_t n, Fn fn) {
    std::uint64_t most = 0;
    share(n, [&](std::size_t i) { most = greater<std::uint64_t>(most, fn(i)); });
    return block_max(most);
  }

  __device__ static std::uint32_t exchange(std::uint32_t& word, std::uint32_t value) {
    return atomicExch_block(&word, value);
  }
  __device__ static std::uint32_t fetch_or(std::uint32_t& word, std::uint32_t bits) {
    return atomicOr_block(&word, bits);
  }
  __device__ static std::uint32_t fetch_add(std::uint32_t& word, std::uint32_t n) { return atomicAdd_block(&word, n); }
  __device__ static std::uint32_t fetch_max(std::uint32_t& word, std::uint32_t n) { return atomicMax_block(&word, n); }

 private:
  struct Keys {
    std::uint32_t of[team_size];
  };

  template <class Fn>
  __device__ static void share(std::size_t n, Fn fn) {
    __syncthreads();
#pragma unroll 1
    for (std::size_t i = threadIdx.x; i < n; i += team_size) fn(i);
  }

  /// Publishes the keys. Returns one past the last lane with this lane's key if this lane is the first, or else 0.
  __device__ __noinline__ static std::uint32_t end_of_turn(std::uint32_t key, std::uint32_t count) {
    Keys& keys = shared<Keys>();
    keys.of[threadIdx.x] = key;
    __syncthreads();
    if (threadIdx.x >= count) return 0;
    std::uint32_t first = threadIdx.x;
    std::uint32_t last = threadIdx.x;
    for (std::uint32_t i = 0; i < count; ++i) {
      if (keys.of[i] != key) continue;
      first = lesser(first, i);
      last = i;
    }
    return first == threadIdx.x ? last + 1 : 0;
  }
};

static_assert(TeamLike<Team>);

}}}
