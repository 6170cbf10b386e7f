// A batch on two threads, beside the same on one, and beside two bare reads.
#include <algorithm>
#include <barrier>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "bare_read.hpp"
#include "decant/decant.hpp"
#include "harness.hpp"

namespace bench {
namespace {

/// The caller and one more thread, which sleeps between calls as an engine's pool would.
class Pair {
 public:
  Pair() = default;
  Pair(const Pair&) = delete;
  Pair& operator=(const Pair&) = delete;
  ~Pair() {
    work_ = nullptr;
    meeting_.arrive_and_wait();
  }

  void run(const std::function<void(int)>& work) {
    work_ = &work;
    meeting_.arrive_and_wait();
    work(0);
    meeting_.arrive_and_wait();
  }

 private:
  const std::function<void(int)>* work_ = nullptr;
  std::barrier<> meeting_{2};
  std::jthread other_{[this] {
    for (meeting_.arrive_and_wait(); work_ != nullptr; meeting_.arrive_and_wait()) {
      (*work_)(1);
      meeting_.arrive_and_wait();
    }
  }};
};

/// The counter `one_x` is the gain from the second thread, and `read_gain` that of the fastest bare read.
void add_batch(const std::string& name, const decant::Decoding& decoding, std::size_t rows) {
  add("threads/" + name + ", " + std::to_string(rows) + " rows", [=](benchmark::State& state) {
    const RowSet set("broad", usual_vocab, decant::Element::f32, rows);
    Pair pair;
    decant::Host one;
    decant::Host two({.threads = 2, .parallel_for = [&](int /*n*/, decant::Task task) { pair.run(task); }});
    std::vector<decant::Token> tokens(rows);
    std::vector<decant::Status> statuses(rows);
    const auto on = [&](decant::Host& host) {
      return [&](std::size_t /*first*/, std::uint64_t position) {
        decant::sample(host, set.logits(0, rows), decoding, position, tokens, statuses);
      };
    };

    std::vector<Peer> peers{{"one", on(one)}};
    for (const BareRead read : bare_reads()) {
      const std::function<void(int)> half = [&set, rows, read](int which) {
        const void* const first = set.logits(static_cast<std::size_t>(which) * rows / 2).data();
        benchmark::DoNotOptimize(read(first, rows / 2 * set.vocab() * sizeof(float)));
      };
      peers.push_back({"read" + std::to_string(peers.size()), [&pair, half](auto, auto) { pair.run(half); }});
    }
    compare(state, set, rows, on(two), peers);

    double& gain = state.counters["read_gain"].value;
    for (std::size_t i = 1; i < peers.size(); ++i) {
      gain = std::max(gain, state.counters["read_us"] / state.counters[peers[i].name + "_us"]);
    }
  });
}

}

void add_threads() {
  for (const std::size_t rows : {std::size_t{32}, std::size_t{256}}) {
    add_batch("top-k", decant::Sampled{.seed = 1, .temperature = 0.8F, .top_k = 40, .top_p = 0.95F}, rows);
    add_batch("top-p", decant::Sampled{.seed = 1, .top_p = 0.9F}, rows);
  }
}

}
