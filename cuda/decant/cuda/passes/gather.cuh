#pragma once

#include <cstdint>

#include "decant/cuda/passes/sums.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Lists an interval's ranks in `scratch<Gathered>()`, in any order, and counts them. It gives up as early as it can if
/// there are more than `limit`.
struct Gather : OverInterval {
  struct Gathered {
    Rank ranks[longest_list];
    std::uint32_t count;
  };

  std::uint32_t limit;

  __device__ __forceinline__ static Totals run(Gather pass, const Scanned& row, Groups some) {
    DECANT_ASSERT(pass.limit <= longest_list);
    Gathered& list = scratch<Gathered>();
    Team::once([&] { list.count = 0; });
    row.visit(
        some, pass.interval,
        [&](Rank rank) {
          if (const std::uint32_t index = Team::fetch_add(list.count, 1); index < pass.limit) list.ranks[index] = rank;
        },
        [&] { return peek(list.count) > pass.limit; });
    __syncthreads();
    return {list.count};
  }

  __device__ static void prepare(Board& /*board*/) {}

  /// Each block takes the next stretch of the board's items.
  __device__ void send(Board& board, Totals own) const {
    static_assert(longest_list <= bins);
    const bool speaks = threadIdx.x == 0;
    const std::uint64_t first = broadcast(speaks, speaks ? Board::add(board.totals.first, own.first) : 0);
    if (first + own.first <= limit) copy(board.items + first, scratch<Gathered>().ranks, own.first);
  }

  __device__ Totals receive(const Board& board, Totals own) const {
    const std::uint64_t others = board.totals.first;
    if (own.first + others <= limit) copy(scratch<Gathered>().ranks + own.first, board.items, others);
    return {own.first + others};
  }

 private:
  __device__ static void copy(Rank* to, const Rank* from, std::uint64_t count) {
    Team::each(count, [=](std::size_t i) { to[i] = from[i]; });
  }
};

}}}
