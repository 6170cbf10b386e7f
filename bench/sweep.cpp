// Times random requests on random kinds of rows and histories, and prints the dearest. It looks for cliffs.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <vector>

#include "server.hpp"

namespace {

constexpr std::size_t trials = 1500;
constexpr std::size_t printed = 40;

class Dice {
 public:
  std::size_t below(std::size_t n) { return rows::splitmix64(state_) % n; }

  template <class T>
  T one_of(std::initializer_list<T> values) {
    return values.begin()[below(values.size())];
  }

  /// A few of the options, each followed by a comma.
  std::string some_of(std::initializer_list<std::initializer_list<const char*>> options) {
    std::string chosen;
    for (const auto& values : options) {
      if (below(options.size()) < 2) chosen += std::string(one_of(values)) + ", ";
    }
    return chosen;
  }

 private:
  std::uint64_t state_ = 1;
};

std::string random_line(Dice& dice) {
  const std::string cuts = dice.some_of({{"temperature=0.1", "temperature=0.7", "temperature=1.5", "temperature=5"},
                                         {"temperature_last=true"},
                                         {"top_k=1", "top_k=40", "top_k=200", "top_k=1000", "top_k=50000"},
                                         {"top_p=0.1", "top_p=0.5", "top_p=0.9", "top_p=0.999"},
                                         {"min_p=0.0001", "min_p=0.05"},
                                         {"typical_p=0.2", "typical_p=0.9"},
                                         {"epsilon=0.0003", "eta=0.002"},
                                         {"top_n_sigma=1", "top_h=0.4"},
                                         {"xtc_probability=0.5", "dynatemp_range=0.5"},
                                         {"min_tokens=2", "min_tokens=100"}});
  std::string edits =
      dice.some_of({{"repetition_penalty=1.1", "repetition_penalty=0.9", "repetition_penalty=3",
                     "repetition_penalty=1.1, repetition_window=64", "repetition_penalty=1.1, repetition_window=4096"},
                    {"frequency_penalty=0.3", "frequency_penalty=2", "frequency_penalty=-0.1"},
                    {"presence_penalty=1.5", "presence_penalty=-0.5"},
                    {"dry_multiplier=0.8", "dry_multiplier=0.8, dry_allowed_length=1"},
                    {"no_repeat_ngram=1", "no_repeat_ngram=2", "no_repeat_ngram=4"},
                    {"token_biases=[5: 2, 900: -100]", "bad_words=[[1, 2], [3]]"},
                    {"suppress=[1, 2, 3]", "min_new_tokens=100000"}});
  edits.resize(edits.size() - std::min<std::size_t>(edits.size(), 2));
  return "sampled(" + cuts + "seed=1) edits(" + edits + ")" +
         dice.one_of({"", "", "", " logprobs(kind=raw, top=20)", " logprobs(kind=processed, top=5)"});
}

/// The least time for one row over a few rounds, in microseconds.
double cost_of(const bench::RowSet& set, const bench::Workload& workload) {
  constexpr int steps = 4;
  bench::Server server(set, workload);
  double least = 1e300;
  for (int round = 0; round < 3; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int step = 0; step < steps; ++step) server(0, 0);
    least =
        std::min(least, std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
  }
  return least / static_cast<double>(steps * set.count());
}

struct Trial {
  double cost;
  std::string what;
};

}

int main() {  // NOLINT(bugprone-exception-escape): a failed step should end the run
  const std::vector<std::string> shapes{"peaked", "broad", "flat", "tied", "equal"};
  std::vector<bench::RowSet> sets;
  sets.reserve(shapes.size());
  for (const std::string& shape : shapes) sets.emplace_back(shape, bench::usual_vocab, decant::Element::f32, 2);

  Dice dice;
  std::vector<Trial> results;
  while (results.size() < trials) {
    const std::string line = random_line(dice);
    const std::size_t shape = dice.below(shapes.size());
    const int prompt = dice.one_of({64, 4096, 131072});
    const int output = dice.one_of({64, 4096, 32768});
    const bool masked = dice.below(4) == 0;
    const served::Case trial{"", line, prompt, output, masked ? served::Mask::string : served::Mask::none};
    results.push_back({cost_of(sets[shape], bench::workload_of(trial)),
                       shapes[shape] + (masked ? ", masked" : "") + " | " + std::to_string(prompt) + " + " +
                           std::to_string(output) + " | `" + line + "`"});
  }
  std::sort(results.begin(), results.end(), [](const Trial& a, const Trial& b) { return a.cost > b.cost; });
  std::printf("Of %zu requests, the median takes %.0f µs a row, and the 90th percentile %.0f.\n\n", trials,
              results[trials / 2].cost, results[trials / 10].cost);
  std::printf("| µs | Rows | History | Request |\n| ---: | --- | --- | --- |\n");
  for (std::size_t i = 0; i < printed; ++i) std::printf("| %.0f | %s |\n", results[i].cost, results[i].what.c_str());
}
