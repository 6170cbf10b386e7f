// The race of `core/numerics/race.hpp`, run in f32. Only a finish that is too close to call is timed exactly, in f64.
#pragma once

#include <cstdint>
#include <type_traits>

#include "decant/core/numerics/race.hpp"
#include "decant/cuda/block/team.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// `wait(word)` to within one part in 2^17.
__device__ inline float quick_wait(std::uint32_t word) {
  // The uniform is 2^e * (1 + f), with 1 + f in [sqrt(1/2), sqrt(2)). Near 1, f comes from the word's complement, which
  // keeps its precision.
  constexpr std::int32_t root_half = 0x3f3504f3;
  const auto bits = bit_cast<std::int32_t>((static_cast<float>(word) + 0.5F) * 0x1p-32F);
  const std::int32_t e = (bits - root_half) >> 23;
  const float f = e == 0 ? (static_cast<float>(~word) + 0.5F) * -0x1p-32F : bit_cast<float>(bits - e * (1 << 23)) - 1;
  const float s = __fdiv_rn(f, 2 + f);
  return static_cast<float>(e) * static_cast<float>(-ln2) - s * (2 + s * s * (2.0F / 3 + s * s * (2.0F / 5)));
}

/// One lane's part in a race. Scores are multiplied by the stake's ceiling, so none is below time / weight.
template <class Stake>
class Race {
 public:
  __device__ Race(Weigher weigher, Noise noise, Stake stake) : weigher_(weigher), noise_(noise), stake_(stake) {}

  /// All lanes call `field()`, which between them enters each token that could win, once. Returns the winner.
  template <class Field>
  __device__ Rank run(Field field) {
    Team::once([&] { pace() = bits_of(unlimited); });
#pragma unroll 1
    for (;; exactly_ = true) {
      field();
      if (exactly_) [[unlikely]] {
        return exact_winner(finish_);
      }
      __syncthreads();
      const float close = limit();
      if (__syncthreads_count(best_ <= close) <= 1 && !__syncthreads_or(second_ <= close)) {
        return block_max(best_ <= close ? leader_ : no_rank);
      }
    }
  }

  /// Enters a token of the group, or nothing for `no_rank`. Returns the group's least time.
  __device__ float enter(std::uint32_t group, Rank rank) {
    return note(rank, quick_entry(group, rank, weigher_, noise_, stake_));
  }

  /// The same, for a caller that seldom gets there.
  __device__ void enter_alone(Rank rank) { note(rank, distant_entry(rank, weigher_, noise_, stake_)); }

  /// What `height` a member of a group must reach to have a chance against the scores so far.
  __device__ float bar(float start) const {
    return static_cast<float>(bits_of(greater(__fdiv_rn(start, limit()), 1.0F) * 0.99F));
  }

  /// The bits of the logit's rough weight.
  __device__ float height(float logit) const { return __fmaf_rn(logit - weigher_.top, weigher_.scale, rough_bias); }

 private:
  static constexpr float unlimited = 0x1p100F;

  /// Eight times the error of two quick scores.
  static constexpr float margin = 1 + 0x1p-13F;

  struct Pace {
    std::uint32_t bits;
  };

  /// The block's least quick score so far. A stale value only prunes less, so the order of lanes cannot matter.
  __device__ static std::uint32_t& pace() { return shared<Pace>().bits; }

  /// A token whose quick score is above this has lost.
  __device__ static float limit() { return float_of(peek(pace())) * margin; }

  struct Entry {
    float start;
    float score;
  };

  __device__ float note(Rank rank, Entry entry) {
    const auto [start, score] = entry;
    if (score > limit()) return start;
    if (exactly_) [[unlikely]] {
      if (const Finish finish = exact_finish(rank, weigher_, noise_, stake_); finish.beats(finish_)) finish_ = finish;
      return start;
    }
    atomicMin_block(&pace(), bits_of(score));
    second_ = lesser(second_, greater(best_, score));
    if (score < best_) leader_ = rank;
    best_ = lesser(best_, score);
    return start;
  }

  __device__ __noinline__ static Entry distant_entry(Rank rank, Weigher weigher, Noise noise, Stake stake) {
    return quick_entry(static_cast<std::uint32_t>(token_in(rank)) / group_size, rank, weigher, noise, stake);
  }

  /// The two waits and the weight do not depend on each other, and so take little longer together than one alone.
  __device__ static Entry quick_entry(std::uint32_t group, Rank rank, Weigher weigher, Noise noise, Stake stake) {
    const std::uint32_t id = rank == no_rank ? 0 : static_cast<std::uint32_t>(token_in(rank));
    const auto first = static_cast<std::uint32_t>(stake.first_id());
    PhiloxWords words = noise.counter(group_noise + first / group_size + group);
    PhiloxWords own = noise.counter(first + id);
#pragma unroll 2
    for (int round = 0; round < philox_rounds; ++round) {
      words = philox_round(words, noise.seed, round);
      own = philox_round(own, noise.seed, round);
    }
    const float start = quick_wait(words.w0) * (1.0F / group_size);
    const float later = quick_wait(own.w0);
    const Weight weight = rank == no_rank ? 0 : weigher(logit_in(rank));
    float size = static_cast<float>(weight);
    if constexpr (!std::is_same_v<Stake, OwnWeight>) {
      size = static_cast<float>(stake(static_cast<Token>(id), weight) / stake.ceiling());
    }
    const float time = id % group_size == words.w1 % group_size ? start : start + later;
    return {start, size == 0 ? largest_float : __fdiv_rn(time, size)};
  }

  __device__ __noinline__ static Finish exact_finish(Rank rank, Weigher weigher, Noise noise, Stake stake) {
    return finish_of(rank, weigher, noise, stake);
  }

  __device__ __noinline__ static Rank exact_winner(Finish finish) {
    // Positive scores are ordered like their bits. With a rank's words swapped, the lowest id is the largest.
    const auto swapped = [](Rank rank) { return rank << 32 | rank >> 32; };
    const auto score = bit_cast<std::uint64_t>(finish.score);
    return swapped(block_max(score == block_min(score) ? swapped(finish.rank) : no_rank));
  }

  Weigher weigher_;
  Noise noise_;
  Stake stake_;
  bool exactly_ = false;
  Rank leader_ = no_rank;
  float best_ = largest_float;
  float second_ = largest_float;
  Finish finish_{};
};

}}}
