#include <algorithm>
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "load/cap.hpp"
#include "support/allocations.hpp"
#include "support/batch_driver.hpp"
#include "support/turns.hpp"

namespace {

using decant::Slot;
using test::Tokens;

/// Holds memory of its own, so that a copy that is never freed, or a rewind that never comes, shows.
struct NoEcho {
  Tokens output;

  void allow(decant::Span<std::int32_t> mask) const { mask[0] = output.empty() ? -1 : ~(1 << output.back()); }
  void advance(decant::Token token) { output.push_back(token); }
  void rewind(std::size_t count) { output.resize(output.size() - count); }
};

/// Slot 0 holds one request from first to last, which is rewound whenever it stops. Requests pass through the others.
class Server {
 public:
  std::int64_t admitted = 0;
  std::int64_t forked = 0;
  std::int64_t rewound = 0;
  std::int64_t rounds = 0;

  Server() {
    std::iota(pool_.begin(), pool_.end(), 0);
    batch().admit(test::request_of("sampled(seed=1) edits(repetition_penalty=1.2) stop(max_new_tokens=20)"), {}, {},
                  NoEcho{});
  }

  void turn(int number) {
    const auto slot = static_cast<Slot>(dice_.below(2 * slots));
    if (slot < slots) tend(slot);
    driver_.step(number);
    if (number % 64 != 0) return;
    driver_.round(number, dice_.between(1, Driver::most_drafts));
    ++rounds;
  }

  void drain() {
    for (Slot slot = 1; slot < slots; ++slot) {
      if (batch().contains(slot)) batch().release(slot);
    }
  }

 private:
  using Driver = test::BatchDriver<test::Rig>;
  static constexpr int slots = 4;
  static constexpr int vocab = 24;

  decant::Batch<test::Rig>& batch() { return driver_.batch; }

  void tend(Slot slot) {
    if (!batch().contains(slot)) return arrive();
    const decant::Progress progress = batch().progress(slot);
    const bool stopped = progress.stop != decant::StopReason::none;
    if (slot == 0 ? stopped : dice_.one_in(8)) {
      batch().rewind(slot, dice_.between(0, progress.length));
      ++rewound;
    } else if (slot != 0 && (stopped || dice_.one_in(8))) {
      batch().release(slot);
    }
  }

  void arrive() {
    const auto parent = static_cast<Slot>(dice_.below(2 * slots));
    if (batch().contains(parent)) {
      batch().fork(parent, dice_.below(100));
      ++forked;
    } else {
      const Tokens prompt = dice_.tokens(pool_, 0, 12);
      decant::Request request = dice_.request(pool_, prompt, 0);
      if (dice_.one_in(8)) request.decoding = decant::Sampled{.seed = 2, .typical_p = 0.9F, .xtc_probability = 0.5F};
      batch().admit(request, prompt, {}, dice_.one_in(4) ? NoEcho{} : decant::AnyConstraint());
      ++admitted;
    }
    Slot order[slots];
    std::size_t count = 0;
    for (Slot slot = 0; slot < slots; ++slot) {
      if (batch().contains(slot)) order[count++] = slot;
    }
    std::swap(order[0], order[dice_.below(static_cast<int>(count))]);
    batch().arrange({order, count});
  }

  Driver driver_{test::rig, slots, vocab};
  test::Dice dice_{1};
  Tokens pool_ = Tokens(vocab);
};

}

TEST_CASE("a million steps with requests coming and going hold no more memory than the first few", "[soak]") {
  const test::Cap cap(100);
  constexpr int period = 50000;
  Server server;
  // Catch2 allocates for a check, so none comes between the readings.
  std::vector<std::size_t> drained(20);
  std::vector<std::size_t> peaks(drained.size());
  for (std::size_t i = 0; i < drained.size(); ++i) {
    for (int turn = 0; turn < period; ++turn) server.turn(turn);
    server.drain();
    drained[i] = test::live_bytes();
    peaks[i] = test::take_peak_bytes();
  }

  CAPTURE(server.admitted, server.forked, server.rewound, server.rounds);
  CHECK(drained == std::vector(drained.size(), drained[0]));
  // The first peak may be that of an earlier test. Three slots and a request on its way in are a few KB.
  CHECK(*std::max_element(peaks.begin() + 1, peaks.end()) - drained[0] <= 16384);
  CHECK(std::min({server.admitted, server.forked, server.rewound, server.rounds}) > 10000);
}
