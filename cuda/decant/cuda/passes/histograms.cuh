// The passes that fill the block's `Histogram`.
#pragma once

#include <cstdint>

#include "decant/cuda/block/narrowing.cuh"
#include "decant/cuda/passes/sums.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Its totals are maxima.
struct IntoHistogram : OverInterval {
  __device__ static void prepare(Board& board) {
    for (std::uint32_t bin = threadIdx.x; bin < bins; bin += team_size) board.items[bin] = 0;
  }

  __device__ static void send(Board& board, Totals own) {
    if (threadIdx.x == 0) {
      Board::raise(board.totals.first, own.first);
      Board::raise(board.totals.second, own.second);
    }
    for (std::uint32_t bin = threadIdx.x; bin < bins; bin += team_size) {
      if (const std::uint64_t amount = scratch<Histogram>()[bin]; amount != 0) Board::add(board.items[bin], amount);
    }
  }

  __device__ static Totals receive(const Board& board, Totals own) {
    for (std::uint32_t bin = threadIdx.x; bin < bins; bin += team_size)
      scratch<Histogram>().add({{bin, board.items[bin]}});
    return {greater(own.first, board.totals.first), greater(own.second, board.totals.second)};
  }
};

/// For any binning. It gives the best rank that it has seen, and the complement of the worst.
struct FillHistogram : IntoHistogram {
  Binning binning;

  __device__ __forceinline__ static Totals run(FillHistogram pass, const Scanned& row, Groups some) {
    Histogram& histogram = Histogram::cleared();
    Totals seen;
    Histogram::Entry run{lane_in_warp(), 0};  // Ties would queue for one word, so a lane adds them up first.
    row.visit(some, pass.interval, [&](Rank rank) {
      seen = {greater(seen.first, rank), greater(seen.second, ~rank)};
      const Histogram::Entry entry = pass.binning.entry_of(rank);
      if (entry.bin != run.bin) histogram.add({run});
      run = {entry.bin, entry.amount + (entry.bin == run.bin ? run.amount : 0)};
    });
    histogram.add({run});
    return {block_max(seen.first), block_max(seen.second)};
  }
};

/// Adds up the weights by their depth, for an interval that may be the whole row. The last bin also has all below it.
struct WeighByDepth : IntoHistogram {
  static constexpr int shift = depth_fraction_bits - 5;

  Weigher weigher;

  __device__ __forceinline__ static Totals run(WeighByDepth pass, const Scanned& row, Groups some) {
    Histogram& histogram = Histogram::cleared();
    const bool whole = row.is_whole(pass.interval);
    // Most of a peaked row lies below the bins, and would queue for one word. Each lane sums its part of that.
    std::uint64_t deepest = 0;
    const auto entry_of = [&](float logit) {
      const std::int32_t depth = pass.weigher.depth(logit);
      const std::uint32_t bin = static_cast<std::uint32_t>(depth) >> shift;
      Halves weight;
      weight.add(Weigher::real_weight(depth));
      deepest += bin < bins ? 0 : weight.low;
      return bin < bins ? Histogram::Entry{bin, weight.value()} : Histogram::Entry{lane_in_warp(), 0};
    };
    static_assert(top_weight >> (bins >> (depth_fraction_bits - shift)) < 1 << 20,
                  "the deepest weights have only a low half");
    row.cover(
        some, pass.interval, [&](Rank rank) { histogram.add({entry_of(logit_in(rank))}); },
        [&](Slice slice) {
          if (!whole) slice.keep(row.within(slice, pass.interval));
          Histogram::Entry entries[slice_size];
#pragma unroll
          for (std::uint32_t i = 0; i < slice_size; ++i) entries[i] = entry_of(slice.logits[i]);
          add_all(histogram, entries);
        });
    deepest = warp_sum(deepest);
    if (lane_in_warp() == 0) histogram.add({{bins - 1, deepest}});
    __syncthreads();
    return {};
  }

  /// The tokens of the interval that fall in a bin.
  __device__ Interval interval_of(std::uint32_t bin) const {
    const auto end_of = [&](std::uint32_t next) {
      return first_rank(weigher.lowest_within(static_cast<std::int32_t>(next << shift) - 1));
    };
    const Interval from = bin == 0 ? interval : interval.from(end_of(bin) - 1);
    return bin == bins - 1 ? from : from.down_to(end_of(bin + 1));
  }

 private:
  __device__ static void add_all(Histogram& histogram, const Histogram::Entry (&entries)[slice_size]) {
    bool alike = true;
#pragma unroll
    for (const Histogram::Entry& entry : entries) alike &= entry.bin == entries[0].bin;
    if (!__all_sync(all_lanes, alike)) return histogram.add(entries);
    std::uint64_t sum = 0;
#pragma unroll
    for (const Histogram::Entry& entry : entries) sum += entry.amount;
    histogram.add({{entries[0].bin, sum}});
  }
};

}}}
