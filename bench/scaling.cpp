// Time and memory of a `Batch` at the usual size, and with ten times the vocabulary, the batch or the history.
//
// It prints the table of docs/limits.md. Each time is the thread's CPU time, and the best of several.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <limits>
#include <numeric>
#include <vector>

#include "decant/decant.hpp"
#include "support/allocations.hpp"
#include "support/rows.hpp"

namespace {

using Tokens = std::vector<decant::Token>;

struct Shape {
  const char* name;
  int vocab = 128256;
  int slots = 32;
  int history = 4096;
  bool repeats = false;  ///< The history is one token over and over, and the edits are the costliest for that.
  int breakers = 0;
};

double thread_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) * 1e-6;
}

template <class Call, class Undo>
double best_ms(const Call& call, const Undo& undo) {
  double best = std::numeric_limits<double>::max();
  for (int round = 0; round < 25; ++round) {
    if (round > 0) undo();
    const double start = thread_ms();
    call();
    best = std::min(best, thread_ms() - start);
  }
  return best;
}

/// As in text, low ids are the commonest.
Tokens history_for(const Shape& shape) {
  std::uint64_t state = 1;
  Tokens tokens(static_cast<std::size_t>(shape.history));
  for (decant::Token& token : tokens) {
    const std::uint64_t range = static_cast<std::uint64_t>(shape.vocab) >> rows::splitmix64(state) % 14;
    token = shape.repeats ? 0 : static_cast<decant::Token>(rows::splitmix64(state) % range);
  }
  return tokens;
}

decant::Edits edits_for(const Shape& shape) {
  decant::Edits edits{.repetition_penalty = 1.1F,
                      .dry_multiplier = 0.8F,
                      .dry_allowed_length = shape.repeats ? 1024 : 2,
                      .dry_breakers = Tokens(static_cast<std::size_t>(shape.breakers)),
                      .no_repeat_ngram = shape.repeats ? 1024 : 4};
  std::iota(edits.dry_breakers.begin(), edits.dry_breakers.end(), 1);
  return edits;
}

struct Figures {
  double admit_ms = 0;
  double step_ms = 0;
  std::size_t bytes = 0;
};

Figures measure(const Shape& shape, const std::vector<float>& logits, const decant::Edits& edits) {
  const decant::Request request{
      .decoding = decant::Sampled{.seed = 1, .temperature = 0.8F, .top_k = 40, .top_p = 0.95F},
      .edits = edits,
      .stop = {.max_new_tokens = 256}};
  const Tokens prompt = history_for(shape);
  Tokens tokens(static_cast<std::size_t>(shape.slots));
  std::vector<decant::Status> statuses(tokens.size());
  const auto each_slot = [&](const auto& call) {
    return [&shape, call] {
      for (decant::Slot slot = 0; slot < shape.slots; ++slot) call(slot);
    };
  };

  Figures figures;
  figures.bytes = test::peak_bytes_of([&] {
    decant::Host host;
    decant::Batch batch(host, shape.slots, shape.vocab);
    figures.admit_ms = best_ms(each_slot([&](decant::Slot /*slot*/) { batch.admit(request, prompt); }),
                               each_slot([&](decant::Slot slot) { batch.release(slot); }));
    const decant::Logits view(logits, shape.slots, shape.vocab);
    const decant::Outputs outputs{tokens, statuses};
    figures.step_ms =
        best_ms([&] { batch.step(view, outputs); }, each_slot([&](decant::Slot slot) { batch.rewind(slot, 1); }));
  });
  return figures;
}

void report(const Shape& shape) {
  std::vector<float> logits;
  for (int slot = 0; slot < shape.slots; ++slot) {
    const std::vector<float> row = rows::make("broad", shape.vocab, static_cast<std::uint64_t>(slot));
    logits.insert(logits.end(), row.begin(), row.end());
  }
  const Figures plain = measure(shape, logits, {});
  const Figures edited = measure(shape, logits, edits_for(shape));
  std::printf("| %s | %.2f | %.2f | %.2f | %.2f |\n", shape.name, edited.admit_ms, plain.step_ms, edited.step_ms,
              static_cast<double>(edited.bytes) * 1e-6);
}

}

int main() {
  std::puts(
      "| Size | Admit all, ms | Step, ms | Step with edits, ms | Heap, MB |\n| --- | ---: | ---: | ---: | ---: |");
  report({.name = "Usual"});
  report({.name = "10x the vocabulary", .vocab = 1282560});
  report({.name = "10x the batch", .slots = 320});
  report({.name = "10x the history", .history = 40960});
  report({.name = "A repeating history", .repeats = true});
  report({.name = "10x that history", .history = 40960, .repeats = true});
  report({.name = "A repeating history, 4,096 breakers", .repeats = true, .breakers = decant::limits::breakers});
}
