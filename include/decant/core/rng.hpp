// The generators that a chain draws with.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/numerics/philox.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A generator that is made from a seed and gives 32 or 64 uniform bits at a time, such as `std::mt19937_64`.
template <class Rng>
concept SeededRng = std::constructible_from<Rng, typename Rng::result_type> && requires(Rng& rng) {
  { rng() } -> std::unsigned_integral;
  requires(Rng::min)() == 0;
  requires(Rng::max)() == UINT32_MAX || (Rng::max)() == UINT64_MAX;
};

/// The default generator. A chain that draws with it gives the tokens of a `Sampled` with the same seed and stream,
/// and moves it on by one position for each call.
class Philox {
 public:
  using result_type = std::uint64_t;

  explicit Philox(Seed seed, Position position = 0, Count stream = 0)
      : noise_{seed, position, static_cast<std::uint32_t>(stream)} {
    detail::Checks().seed(seed).position(position).stream(stream).raise();
  }

  static constexpr result_type(min)() { return 0; }
  static constexpr result_type(max)() { return UINT64_MAX; }

  result_type operator()() { return take(*this).bits(); }

  std::uint64_t position() const { return noise_.position; }

 private:
  friend detail::Noise take(Philox& rng) {
    const detail::Noise noise = rng.noise_;
    ++rng.noise_.position;
    return noise;
  }

  detail::Noise noise_;
};

namespace detail {

/// The seed of one draw. A 32-bit generator gives the low half first.
template <SeededRng Rng>
std::uint64_t take_seed(Rng& rng) {
  const std::uint64_t first = rng();
  if constexpr ((Rng::max)() == UINT32_MAX) {
    return first | std::uint64_t{rng()} << 32;
  } else {
    return first;
  }
}

}
}}
