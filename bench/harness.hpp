// Times decant beside a bare read and its peers. They take turns, so that a noisy machine slows all alike.
#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "row_set.hpp"

namespace bench {

/// One call, on the rows from `first` on. The position is new each time.
using Call = std::function<void(std::size_t first, std::uint64_t position)>;

struct Peer {
  std::string name;
  Call call;                         ///< Empty if the peer is not installed.
  const RowSet* own_rows = nullptr;  ///< If it reads others, they are first brought into the cache, as decant's are.
};

/// A round is one pass over the set, `rows` at a call. Each time is the median, over the rounds, of a round's mean.
///
/// The counters are `us`, the 99th percentile of single calls `p99_us`, the fastest bare read of the same rows
/// `read_us`, their ratio `reads`, and for each peer `NAME_us` and `NAME_x`, its time over decant's.
void compare(benchmark::State& state, const RowSet& set, std::size_t rows, const Call& call,
             const std::vector<Peer>& peers = {});

/// The same for a call that is a step over all the rows. A round is several steps, and `us`, `read_us` and `llama_us`
/// are for one row.
void compare_steps(benchmark::State& state, const RowSet& set, const Call& step, const std::vector<Peer>& peers);

void add(const std::string& name, std::function<void(benchmark::State&)> body);

void add_sampling();
void add_requests();
void add_cliffs();
void add_threads();
void add_beam();
void add_speculation();

}
