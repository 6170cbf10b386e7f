// How a leader has its crew make a pass over a row.
//
// A pass is a plain struct with `opens(summary)`, and with `run(pass, row, groups)`, which a block calls for some of
// the groups and which gives `Totals`. One that has more to tell also has `prepare`, `send` and `receive`.
//
//              The leader                              The others
//              says `dismissed` for round 0            write the summaries of their shares
//   meet
//   round r:   writes the order, the row and the pass
//   sync
//              says `dismissed` for round r + 1        read those, and any overlay, mask and summary
//              makes its share of the pass             make theirs, and add to the answers
//              (some passes rewrite the summaries of their own share)
//   sync
//              reads the answers
//   release    (in place of a round's first sync)      read `dismissed`, and exit
//
// Between two barriers no block writes what another reads or writes, but for the atomic updates of the answers.
#pragma once

#include <cstdint>
#include <type_traits>

#include "decant/cuda/crew/crew.cuh"
#include "decant/cuda/passes/gather.cuh"
#include "decant/cuda/passes/histograms.cuh"
#include "decant/cuda/passes/summarise.cuh"
#include "decant/cuda/passes/weigh.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

template <class... Passes>
struct PassList {
  template <class Pass>
  __device__ static std::uint32_t number_of() {
    static_assert((std::is_same_v<Pass, Passes> || ...));
    std::uint32_t number = 0;
    static_cast<void>(((std::is_same_v<Pass, Passes> || (++number, false)) || ...));
    return number;
  }

  /// Calls `fn(pass)` with the pass of that number that lies in `bytes`.
  template <class Fn>
  __device__ static void with(std::uint32_t number, const std::byte* bytes, Fn fn) {
    static_cast<void>(((number == number_of<Passes>() && (fn(*reinterpret_cast<const Passes*>(bytes)), true)) || ...));
  }
};

using EveryPass =
    PassList<SumWeights, WeighQuickly, WeighByDepth, CountTokens, Gather, FillHistogram, SumTerms, Rescan, Mend>;

template <class Pass>
concept PassWithItems = requires {
  &Pass::send;
};

__device__ inline void copy_by_lanes(Scanned& to, const Scanned& from) {
  constexpr std::uint32_t words = sizeof(Scanned) / sizeof(std::uint32_t);
  static_assert(words <= team_size && std::is_trivially_copyable_v<Scanned>);
  if (threadIdx.x < words)
    reinterpret_cast<std::uint32_t*>(&to)[threadIdx.x] = reinterpret_cast<const std::uint32_t*>(&from)[threadIdx.x];
}

/// Whether a caller has its own copy of a pass's code, which saves a jump.
enum class Code : std::uint8_t { shared, inlined };

/// One copy of a pass's code, for those who can spare the jump.
template <class Pass>
__device__ __noinline__ Totals run_shared(Pass pass, const Scanned& row, Groups some) {
  return Pass::run(pass, row, some);
}

/// The block's side of all this. It lies in shared memory.
class Orders {
 public:
  /// One lane calls this. A crew of one needs no board.
  __device__ void join(Crew::Shape shape, std::uint32_t member, Board* board) {
    crew_.join(shape, member, &board->arrivals);
    board_ = board;
    round_ = 0;
    met_ = shape.size == 1;
    if (member == 0 && !met_) board->orders[0] = Board::dismissed;
  }

  /// After the first call, the other blocks have scanned their shares of every row.
  __device__ void meet() {
    if (met_) return;
    crew_.meet();
    Team::once([&] { met_ = true; });
  }

  /// The leader's call. It makes the pass alone unless there are many groups to open.
  template <Code code = Code::shared, class Pass>
  __device__ Totals run(const Pass& pass, const Scanned& row) {
    DECANT_ASSERT(met_);
    constexpr bool inlined = code == Code::inlined;
    if (crew_.size() > 1 && opens_many(pass, row)) return inlined ? share_out_of_line(pass, row) : share(pass, row);
    return inlined ? Pass::run(pass, row, row.groups()) : run_shared(pass, row, row.groups());
  }

  /// The leader's last call.
  __device__ void dismiss() {
    if (crew_.size() == 1) return;
    meet();
    crew_.release();
  }

  /// What the other blocks do after their scan.
  __device__ void serve(Scanned& row) {
    crew_.meet();
    Board& board = *board_;
#pragma unroll 1
    for (std::uint32_t round = 0;; ++round) {
      crew_.sync();
      const std::uint32_t order = board.orders[round % 2];
      if (order == Board::dismissed) return;
      obey(order, row);
    }
  }

 private:
  /// It counts the lanes that have a group to open, which is near enough, and so ends with a barrier.
  template <class Pass>
  __device__ static bool opens_many(const Pass& pass, const Scanned& row) {
    std::uint32_t opened = 0;
    row.each_summary([&](std::uint32_t /*group*/, const Summary& summary) { opened += pass.opens(summary) ? 1 : 0; });
    return static_cast<std::uint32_t>(__syncthreads_count(opened != 0)) >
           lesser(+most_groups_alone, row.groups().end * 3 / 4);
  }

  template <class Pass>
  __device__ Totals share(const Pass& pass, const Scanned& row) {
    static_assert(sizeof(Pass) <= sizeof(Board::pass) && std::is_trivially_copyable_v<Pass>);
    Board& board = *board_;
    if constexpr (PassWithItems<Pass>) pass.prepare(board);
    copy_by_lanes(board.row, row);
    if (threadIdx.x == 0) {
      *reinterpret_cast<Pass*>(board.pass) = pass;
      board.totals = {};
      board.orders[round_ % 2] = EveryPass::number_of<Pass>();
    }
    crew_.sync();
    if (threadIdx.x == 0) board.orders[++round_ % 2] = Board::dismissed;
    const Totals own = run_shared(pass, row, row.groups().share(0, crew_.size()));
    crew_.sync();
    if constexpr (PassWithItems<Pass>) {
      return pass.receive(board, own);
    } else {
      return {own.first + board.totals.first, own.second + board.totals.second};
    }
  }

  template <class Pass>
  __device__ __noinline__ Totals share_out_of_line(Pass pass, const Scanned& row) {
    return share(pass, row);
  }

  __device__ __noinline__ void obey(std::uint32_t order, Scanned& row) {
    Board& board = *board_;
    copy_by_lanes(row, board.row);
    Team::once([&] {
      if (board.row.view.layers != nullptr) row.view.layers = &row.layers;
    });
    const Groups share = row.groups().share(crew_.member(), crew_.size());
    EveryPass::with(order, board.pass, [&]<class Pass>(const Pass pass) {
      const Totals own = run_shared(pass, row, share);
      if constexpr (PassWithItems<Pass>) {
        pass.send(board, own);
      } else if (threadIdx.x == 0) {
        Board::add(board.totals.first, own.first);
        Board::add(board.totals.second, own.second);
      }
    });
    crew_.sync();
  }

  Crew crew_;
  Board* board_;
  std::uint32_t round_;  // Only the leader's first lane uses it.
  bool met_;
};

}}}
