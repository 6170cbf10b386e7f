// Whole requests through `Batch::step`: those that servers get, and how their cost follows the history.
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "harness.hpp"
#include "llama_peer.hpp"
#include "server.hpp"

namespace bench {
namespace {

void add_served(const served::Case& served_case) {
  add("served/" + std::string(served_case.name), [=](benchmark::State& state) {
    const RowSet set("mixed", usual_vocab, decant::Element::f32, usual_slots);
    const Workload workload = workload_of(served_case);
    Server server(set, workload);
    compare_steps(state, set, std::ref(server), {llama_peer(set, workload)});
  });
}

/// The peer `short` has a history of 4,096 tokens. Half of each history is output.
void add_growth(const std::string& name, std::string_view line) {
  add("history/" + name, [=](benchmark::State& state) {
    const RowSet set("mixed", usual_vocab, decant::Element::f32, usual_slots);
    Server longer(set, workload_of({"", line, 1 << 19, 1 << 19}));
    Server shorter(set, workload_of({"", line, 1 << 11, 1 << 11}));
    compare_steps(state, set, std::ref(longer), {{"short", std::ref(shorter)}});
  });
}

/// Raw log-probabilities and ranks of given tokens, beside a step that draws its tokens and reports the same.
void add_score() {
  add("score/raw", [](benchmark::State& state) {
    const RowSet set("mixed", usual_vocab, decant::Element::f32, usual_slots);
    Server rollout(set, workload_of({"", "sampled(seed=1) logprobs(kind=raw)"}));
    rollout(0, 0);
    const std::vector<decant::Token> drawn(rollout.tokens().begin(), rollout.tokens().end());
    std::vector<decant::Status> statuses(usual_slots);
    std::vector<decant::Report> reports(usual_slots);
    decant::Host host;
    const auto score = [&](std::size_t /*first*/, std::uint64_t /*position*/) {
      decant::score(host, set.logits(0, usual_slots), {}, {}, drawn, {.statuses = statuses, .reports = reports});
    };
    compare_steps(state, set, score, {{"rollout", std::ref(rollout)}});
  });
}

}

void add_requests() {
  add_score();
  for (const served::Case& served_case : served::cases) add_served(served_case);
  add_growth("repetition, top-k", "sampled(seed=1, top_k=20) edits(repetition_penalty=1.05)");
  add_growth("repetition, top-p", "sampled(seed=1, top_p=0.9) edits(repetition_penalty=1.1)");
  add_growth("repetition in a window of 2048",
             "sampled(seed=1, top_p=0.9) edits(repetition_penalty=1.1, repetition_window=2048)");
  add_growth("presence, top-k", "sampled(seed=1, top_k=20) edits(presence_penalty=1.5)");
  add_growth("frequency, top-p", "sampled(seed=1, top_p=0.9) edits(frequency_penalty=0.3)");
  add_growth("DRY", "sampled(seed=1, min_p=0.05) edits(dry_multiplier=0.8)");
  add_growth("no repeated 3-gram", "sampled(seed=1, top_k=20) edits(no_repeat_ngram=3)");
}

}
