// Times `Sharded` over MPI, beside an all-gather of the logits followed by `sample`. `bench/sharded` starts it.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/adapters/mpi.hpp"
#include "row_set.hpp"

namespace {

using decant::Token;

constexpr int vocab = bench::usual_vocab;
constexpr std::size_t pool_rows = 256;

struct Case {
  const char* name;
  const char* line;
};

constexpr Case cases[] = {
    {"greedy", "greedy"},
    {"top-k", "sampled(seed=1, temperature=0.8, top_k=40)"},
    {"top-p", "sampled(seed=1, temperature=0.8, top_p=0.9)"},
    {"temperature", "sampled(seed=1)"},
    {"top-p, raw top 20", "sampled(seed=1, temperature=0.8, top_p=0.9) logprobs(kind=raw, top=20)"},
    {"typical (gathered)", "sampled(seed=1, typical_p=0.9)"},
};

struct Traffic {
  int exchanges = 0;
  std::size_t sent = 0;
};

struct Metered {
  decant::MpiCommunicator inner;
  Traffic* traffic;

  int size() const { return inner.size(); }

  void all_gather(const decant::Host& host, decant::Span<const std::byte> own, decant::Span<std::byte> all) const {
    ++traffic->exchanges;
    traffic->sent += own.size();
    inner.all_gather(host, own, all);
  }
};

/// One rank's logits, in an array of their own, as a split layer would leave them.
struct Slices {
  int rank = 0;
  int ranks = 0;
  std::vector<float> logits;

  explicit Slices(std::size_t rows) {
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    const bench::RowSet set("mixed", vocab, decant::Element::f32, rows);
    for (std::size_t row = 0; row < rows; ++row) {
      const float* const first = set.floats(row).data() + rank * length();
      logits.insert(logits.end(), first, first + length());
    }
  }

  std::ptrdiff_t length() const { return vocab / ranks; }
  decant::Shard shard() const { return {rank * length(), length(), vocab}; }
  const float* row(std::size_t index) const { return logits.data() + static_cast<std::ptrdiff_t>(index) * length(); }
};

/// The engine form's arrays for one request in every row.
class Step {
 public:
  Step(const Case& timed, std::size_t rows)
      : positions_(rows), tokens_(rows), statuses_(rows), reports_(rows), top_(rows * 20) {
    const auto request = decant::parse<decant::Request>(timed.line);
    for (std::size_t row = 0; row < rows; ++row) {
      options_.push_back(decant::RowOptions(request.decoding, request.logprobs).with_stream(row));
    }
  }

  const std::vector<Token>& run(auto& backend, const decant::Logits& logits, std::uint64_t position) {
    std::ranges::fill(positions_, position);
    decant::sample(backend, {.logits = logits, .options = options_, .positions = positions_},
                   {.tokens = tokens_, .statuses = statuses_, .reports = reports_, .top = top_, .top_width = 20});
    return tokens_;
  }

 private:
  std::vector<decant::RowOptions> options_;
  std::vector<std::uint64_t> positions_;
  std::vector<Token> tokens_;
  std::vector<decant::Status> statuses_;
  std::vector<decant::Report> reports_;
  std::vector<decant::TokenLogprob> top_;
};

/// The ways of a step: sharded, and then two ways to gather whole rows, of which the faster counts.
class Contest {
 public:
  static constexpr int ways = 3;

  Contest(const Slices& slices, const Case& timed, std::size_t rows)
      : slices_(slices),
        rows_(rows),
        step_(timed, rows),
        whole_(rows * vocab),
        received_(rows * vocab),
        sharded_({}, Metered{decant::MpiCommunicator(MPI_COMM_WORLD), &traffic}, slices.shard()) {}

  const std::vector<Token>& run(int way, std::size_t turn) {
    const std::size_t first = turn * rows_ % (slices_.logits.size() / static_cast<std::size_t>(slices_.length()));
    if (way == 0) return step_.run(sharded_, {slices_.row(first), rows_, slices_.length()}, turn);
    const auto length = static_cast<std::size_t>(slices_.length());
    if (way == 1) {
      for (std::size_t row = 0; row < rows_; ++row) gather(slices_.row(first + row), length, &whole_[row * vocab]);
    } else {
      gather(slices_.row(first), rows_ * length, received_.data());
      for (std::size_t i = 0; i < received_.size() / length; ++i) {
        std::memcpy(&whole_[i % rows_ * vocab + i / rows_ * length], &received_[i * length], length * sizeof(float));
      }
    }
    return step_.run(host_, {whole_, rows_, vocab}, turn);
  }

  Traffic traffic;

 private:
  static void gather(const float* own, std::size_t size, float* all) {
    MPI_Allgather(own, static_cast<int>(size), MPI_FLOAT, all, static_cast<int>(size), MPI_FLOAT, MPI_COMM_WORLD);
  }

  const Slices& slices_;
  std::size_t rows_;
  Step step_;
  std::vector<float> whole_;
  std::vector<float> received_;
  decant::Host host_;
  decant::Sharded<decant::Host, Metered> sharded_;
};

void check_tokens(Contest& contest, int ways) {
  const std::vector<Token> tokens = contest.run(0, 0);
  for (int way = 1; way < ways; ++way) {
    if (contest.run(way, 0) == tokens) continue;
    std::fputs("the ways give different tokens\n", stderr);
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
}

/// For each way, the median over the rounds of a step's mean time in µs. The ways take turns, and each meets rows that
/// the one before has not just read.
std::vector<double> time_ways(Contest& contest, std::size_t steps) {
  constexpr std::size_t rounds = 15;
  std::vector<std::vector<double>> times(Contest::ways);
  std::size_t turn = 0;
  for (std::size_t round = 0; round < rounds * Contest::ways; ++round) {
    const std::size_t way = round % Contest::ways;
    MPI_Barrier(MPI_COMM_WORLD);
    const double start = MPI_Wtime();
    for (std::size_t step = 0; step < steps; ++step) contest.run(static_cast<int>(way), turn++);
    MPI_Barrier(MPI_COMM_WORLD);
    times[way].push_back((MPI_Wtime() - start) * 1e6 / static_cast<double>(steps));
  }
  std::vector<double> medians;
  for (std::vector<double>& each : times) {
    std::ranges::sort(each);
    medians.push_back(each[rounds / 2]);
  }
  return medians;
}

void print_times() {
  const Slices slices(pool_rows);
  std::string table = "| Request | 1 row | 32 rows | 128 rows |\n| --- | --- | --- | --- |\n";
  for (const Case& timed : cases) {
    table += std::string("| ") + timed.name;
    for (const std::size_t rows : {1U, 32U, 128U}) {
      Contest contest(slices, timed, rows);
      check_tokens(contest, Contest::ways);
      const std::vector<double> times = time_ways(contest, pool_rows / rows);
      char cell[64];
      std::snprintf(cell, sizeof cell, " | %.0f µs, %.1f×", times[0], std::min(times[1], times[2]) / times[0]);
      table += cell;
    }
    table += " |\n";
  }
  if (slices.rank == 0) std::puts(table.c_str());
}

/// One line: for each case, its exchanges and what one rank sends for one row.
void print_traffic() {
  const Slices slices(1);
  std::string line = "| " + std::to_string(slices.ranks);
  for (const Case& timed : {cases[1], cases[2]}) {
    Contest contest(slices, timed, 1);
    contest.traffic = {};
    check_tokens(contest, 2);
    line += " | " + std::to_string(contest.traffic.sent) + " in " + std::to_string(contest.traffic.exchanges);
  }
  if (slices.rank == 0) std::printf("%s | %zu in 1 |\n", line.c_str(), slices.logits.size() * sizeof(float));
}

}

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  if (argc > 1 && std::string_view(argv[1]) == "traffic") {
    print_traffic();
  } else {
    print_times();
  }
  MPI_Finalize();
}
