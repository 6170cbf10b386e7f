// The passes that count an interval's tokens, and that sum a term over them exactly.
#pragma once

#include <cstdint>

#include "decant/core/numerics/summand.hpp"
#include "decant/cuda/crew/board.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// What the passes over the tokens of an interval share. The interval is clipped, and not empty.
struct OverInterval {
  Interval interval;

  __device__ bool opens(const Summary& summary) const { return summary.rest >= interval.worst; }
};

struct CountTokens : OverInterval {
  __device__ __forceinline__ static Totals run(CountTokens pass, const Scanned& row, Groups some) {
    std::uint32_t count = 0;
    row.cover(
        some, pass.interval, [&](Rank /*rank*/) { ++count; },
        [&](const Slice& slice) { count += __popc(row.within(slice, pass.interval)); });
    return {block_sum(count)};
  }
};

/// The whole part of a term in [0, 2^40], in halves of 20 bits. Many GPUs are slow to convert a float to 64 bits, so
/// these come from the low bits of sums. Up to 2^11 may be added together.
struct Halves {
  std::uint32_t high = 0;
  std::uint32_t low = 0;

  __device__ void add(float term) {
    const float upper = __fadd_rz(term, 0x1p43F);
    high += bits_of(upper) - bits_of(0x1p43F);
    low += bits_of(__fadd_rz(subtract(term, subtract(upper, 0x1p43F)), 0x1p23F)) - bits_of(0x1p23F);
  }

  __device__ std::uint64_t value() const { return (std::uint64_t{high} << 20) + low; }
};

/// It can also count the interval's tokens that lie above a rank.
struct SumWeights : OverInterval {
  Weigher weigher;
  Rank counts_above = no_rank;

  __device__ __forceinline__ static Totals run(SumWeights pass, const Scanned& row, Groups some) {
    const bool whole = row.is_whole(pass.interval);
    const bool counts = pass.counts_above != no_rank;
    std::uint64_t total = 0;
    std::uint32_t count = 0;
    const auto on_rank = [&](Rank rank) {
      total += pass.weigher(logit_in(rank));
      count += rank > pass.counts_above ? 1 : 0;
    };
    row.cover(some, pass.interval, on_rank, [&](Slice slice) {
      if (!whole) slice.keep(row.within(slice, pass.interval));
      if (counts) count += __popc(slice.reaching(pass.counts_above + 1));
      Halves sum;
#pragma unroll
      for (const float logit : slice.logits) sum.add(real_term<Summand::weight>(pass.weigher, logit));
      total += sum.value();
    });
    return {block_sum(total), counts ? block_sum(count) : 0};
  }
};

/// For the other summands, which only rare cuts need.
struct SumTerms : OverInterval {
  Weigher weigher;
  Summand kind;

  __device__ float term_of(float logit) const {
    if (kind == Summand::weighted_depth) return real_term<Summand::weighted_depth>(weigher, logit);
    return kind == Summand::distance ? real_term<Summand::distance>(weigher, logit)
                                     : real_term<Summand::squared_distance>(weigher, logit);
  }

  __device__ __forceinline__ static Totals run(SumTerms pass, const Scanned& row, Groups some) {
    std::uint64_t total = 0;
    const auto on_rank = [&](Rank rank) { total += whole_part(pass.term_of(logit_in(rank))); };
    row.cover(some, pass.interval, on_rank, [&](const Slice& slice) {
      const std::uint32_t chosen = row.within(slice, pass.interval);
      Halves sum;
#pragma unroll
      for (std::uint32_t i = 0; i < slice_size; ++i)
        sum.add((chosen >> i & 1) != 0 ? pass.term_of(flush(slice.logits[i])) : 0);
      total += sum.value();
    });
    return {block_sum(total)};
  }
};

}}}
