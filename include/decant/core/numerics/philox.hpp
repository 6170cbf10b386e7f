// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011), and the noise that decant takes from it.
#pragma once

#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

struct PhiloxWords {
  std::uint32_t w0, w1, w2, w3;
};

inline constexpr int philox_rounds = 10;
inline constexpr std::uint32_t philox_multiplier0 = 0xD2511F53;
inline constexpr std::uint32_t philox_multiplier1 = 0xCD9E8D57;
inline constexpr std::uint32_t philox_step0 = 0x9E3779B9;
inline constexpr std::uint32_t philox_step1 = 0xBB67AE85;

DECANT_HOST_DEVICE constexpr std::uint32_t low_word(std::uint64_t x) { return static_cast<std::uint32_t>(x); }
DECANT_HOST_DEVICE constexpr std::uint32_t high_word(std::uint64_t x) { return static_cast<std::uint32_t>(x >> 32); }

DECANT_HOST_DEVICE constexpr PhiloxWords philox_round(PhiloxWords x, std::uint64_t key, int round) {
  const std::uint32_t key0 = low_word(key) + static_cast<std::uint32_t>(round) * philox_step0;
  const std::uint32_t key1 = high_word(key) + static_cast<std::uint32_t>(round) * philox_step1;
  const std::uint64_t a = std::uint64_t{philox_multiplier0} * x.w0;
  const std::uint64_t b = std::uint64_t{philox_multiplier1} * x.w2;
  return {high_word(b) ^ x.w1 ^ key0, low_word(b), high_word(a) ^ x.w3 ^ key1, low_word(a)};
}

DECANT_HOST_DEVICE constexpr PhiloxWords philox(PhiloxWords x, std::uint64_t key) {
  for (int round = 0; round < philox_rounds; ++round) x = philox_round(x, key, round);
  return x;
}

/// Keeps apart the several uses of randomness at one position.
enum class Purpose : std::uint32_t { draw, draft, acceptance, correction, xtc };

/// The last word of the counter holds the index in its low bits, and the purpose above them.
inline constexpr int noise_index_bits = 24;

/// All the randomness of one position: a pure function of an index.
struct Noise {
  std::uint64_t seed = 0;
  std::uint64_t position = 0;
  std::uint32_t stream = 0;
  Purpose purpose = Purpose::draw;

  DECANT_HOST_DEVICE constexpr Noise with(Purpose other) const { return {seed, position, stream, other}; }

  DECANT_HOST_DEVICE constexpr PhiloxWords counter(std::uint32_t index) const {
    DECANT_ASSERT(index >> noise_index_bits == 0);
    return {low_word(position), high_word(position), stream,
            (static_cast<std::uint32_t>(purpose) << noise_index_bits) + index};
  }

  DECANT_HOST_DEVICE constexpr PhiloxWords operator()(std::uint32_t index) const {
    return philox(counter(index), seed);
  }

  DECANT_HOST_DEVICE constexpr std::uint64_t bits() const {
    const PhiloxWords words = (*this)(0);
    return std::uint64_t{words.w1} << 32 | words.w0;
  }

  /// In [0, 1).
  DECANT_HOST_DEVICE constexpr double uniform() const { return static_cast<double>(bits() >> 11) * 0x1p-53; }
};

}}}
