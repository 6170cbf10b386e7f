#include "harness.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "bare_read.hpp"

namespace bench {
namespace {

using Clock = std::chrono::steady_clock;

double quantile(std::vector<double> values, double q) {
  std::sort(values.begin(), values.end());
  return values[static_cast<std::size_t>(q * static_cast<double>(values.size() - 1))];
}

std::size_t bytes_in(const RowSet& set, std::size_t rows) {
  return rows * set.vocab() * decant::detail::size_of(set.logits(0).element());
}

struct Round {
  std::size_t calls;
  std::size_t rows;  ///< Of each call.
};

/// The times of one contender, in microseconds.
class Times {
 public:
  Times(const RowSet& set, Round round, Call call, const RowSet* own_rows = nullptr)
      : count_(set.count()), calls_(round.calls), rows_(round.rows), call_(std::move(call)), own_rows_(own_rows) {}

  void run_round() {
    if (own_rows_ != nullptr) {
      for (const BareRead read : bare_reads()) {
        benchmark::DoNotOptimize(read(own_rows_->logits(0).data(), bytes_in(*own_rows_, own_rows_->count())));
      }
    }
    double sum = 0;
    for (std::size_t i = 0; i < calls_; ++i) {
      const Clock::time_point start = Clock::now();
      call_(i * rows_ % count_, singles_.size());
      sum += singles_.emplace_back(std::chrono::duration<double, std::micro>(Clock::now() - start).count());
    }
    rounds_.push_back(sum / static_cast<double>(calls_));
    spent_ += sum;
  }

  /// Slow contenders sit out rounds, so that none takes much longer than this in all.
  void take_turn(double budget) {
    if (spent_ <= budget || rounds_.size() < 3) run_round();
  }

  double typical() const { return quantile(rounds_, 0.5); }
  double p99() const { return quantile(singles_, 0.99); }
  double spent() const { return spent_; }

 private:
  std::size_t count_;
  std::size_t calls_;
  std::size_t rows_;
  Call call_;
  const RowSet* own_rows_;
  std::vector<double> singles_;
  std::vector<double> rounds_;
  double spent_ = 0;
};

void compare_in(Round round, benchmark::State& state, const RowSet& set, const Call& call,
                const std::vector<Peer>& peers) {
  const std::size_t bytes = bytes_in(set, round.rows);
  std::vector<Times> reads;
  for (const BareRead read : bare_reads()) {
    reads.emplace_back(set, round, [&set, read, bytes](std::size_t first, std::uint64_t /*position*/) {
      benchmark::DoNotOptimize(read(set.logits(first).data(), bytes));
    });
  }
  std::vector<std::pair<std::string, Times>> others;
  for (const Peer& peer : peers) {
    if (peer.call) others.emplace_back(peer.name, Times(set, round, peer.call, peer.own_rows));
  }

  call(0, 0);
  Times ours(set, round, call);
  while (state.KeepRunning()) {
    for (int turn = 0; turn < 7 || (turn < 200 && ours.spent() < 3e5); ++turn) {
      for (Times& read : reads) read.run_round();
      ours.run_round();
      for (auto& [name, times] : others) times.take_turn(2 * ours.spent());
    }
    state.SetIterationTime(ours.typical() * 1e-6);
  }

  double read = reads[0].typical();
  for (const Times& times : reads) read = std::min(read, times.typical());
  state.counters["us"] = ours.typical();
  state.counters["p99_us"] = ours.p99();
  state.counters["read_us"] = read;
  state.counters["reads"] = ours.typical() / read;
  for (const auto& [name, times] : others) {
    state.counters[name + "_us"] = times.typical();
    state.counters[name + "_x"] = times.typical() / ours.typical();
  }
}

}

void compare(benchmark::State& state, const RowSet& set, std::size_t rows, const Call& call,
             const std::vector<Peer>& peers) {
  compare_in({set.count() / rows, rows}, state, set, call, peers);
}

void compare_steps(benchmark::State& state, const RowSet& set, const Call& step, const std::vector<Peer>& peers) {
  compare_in({16, set.count()}, state, set, step, peers);
  for (const char* const key : {"us", "read_us", "llama_us"}) {
    if (state.counters.contains(key)) state.counters[key].value /= static_cast<double>(set.count());
  }
}

void add(const std::string& name, std::function<void(benchmark::State&)> body) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers
  benchmark::RegisterBenchmark(name.c_str(), std::move(body))
      ->Iterations(1)
      ->UseManualTime()
      ->Unit(benchmark::kMicrosecond);
}

}
