// Inputs that could cost far more than their plain neighbours. In each case the peer `plain` is that neighbour.
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/decant.hpp"
#include "harness.hpp"
#include "server.hpp"

namespace bench {
namespace {

using decant::Element;
using decant::Token;
using served::Mask;

constexpr std::string_view top_k = "sampled(seed=1, temperature=0.7, top_k=20, top_p=0.8)";

Workload workload(std::string_view line, Mask mask = Mask::none, int prompt = 64) {
  return workload_of({"", line, prompt, 64, mask});
}

template <class Change>
Workload with(Workload plain, Change change) {
  change(plain);
  return plain;
}

void add_pair(const std::string& name, const Workload& hard, const Workload& plain,
              const std::string& shape = "mixed") {
  add("cliff/" + name, [=](benchmark::State& state) {
    const RowSet set(shape, usual_vocab, Element::f32, usual_slots);
    Server server(set, hard);
    Server neighbour(set, plain);
    compare_steps(state, set, std::ref(server), {{"plain", std::ref(neighbour)}});
  });
}

/// The plain rows are twice as many, so that both steps read the same bytes.
void f64_rows(benchmark::State& state) {
  const RowSet wide("mixed", usual_vocab, Element::f64, usual_slots / 2);
  const RowSet narrow("mixed", usual_vocab, Element::f32, usual_slots);
  Server server(wide, workload(top_k));
  Server neighbour(narrow, workload(top_k));
  compare_steps(state, wide, std::ref(server), {{"plain", std::ref(neighbour), &narrow}});
}

class Beams {
 public:
  static constexpr std::size_t width = 4;

  Beams(const RowSet& set, int prompt)
      : set_(set),
        prompts_{served::history(set.widened(0), prompt, 0)},
        search_(host_,
                {.decoding = decant::Beam{.width = width},
                 .edits = {.repetition_penalty = 1.2F, .no_repeat_ngram = 3},
                 .stop = {.eos = {0}, .max_new_tokens = 1 << 15}},
                {prompts_, set.vocab()}) {}

  void operator()(std::size_t first, std::uint64_t /*position*/) {
    search_.step({set_.logits(first, width)}, {tokens_, parents_});
  }

 private:
  const RowSet& set_;
  std::vector<std::vector<Token>> prompts_;
  decant::Host host_;
  decant::BeamSearch<decant::Host> search_;
  std::vector<Token> tokens_ = std::vector<Token>(width);
  std::vector<std::int32_t> parents_ = std::vector<std::int32_t>(width);
};

void beam_after_long_prompt(benchmark::State& state) {
  const RowSet set("mixed", usual_vocab, Element::f32, usual_slots);
  Beams longer(set, 128000);
  Beams shorter(set, 64);
  compare(state, set, Beams::width, std::ref(longer), {{"plain", std::ref(shorter)}});
}

/// The one free slot of a batch is its last.
class Admissions {
 public:
  explicit Admissions(int slots) : batch_(host_, slots, usual_vocab) {
    while (batch_.size() + 1 < slots) batch_.admit(request_, prompt_);
  }

  void operator()(std::size_t /*first*/, std::uint64_t /*position*/) {
    batch_.release(batch_.admit(request_, prompt_));
  }

 private:
  decant::Request request_{.stop = {.max_new_tokens = 64}};
  std::vector<Token> prompt_ = std::vector<Token>(64, 1);
  decant::Host host_;
  decant::Batch<decant::Host> batch_;
};

void admit_among_many(benchmark::State& state) {
  Admissions many(65536);
  Admissions few(64);
  compare(state, RowSet("flat", 64), 1, std::ref(many), {{"plain", std::ref(few)}});
}

}

void add_cliffs() {
  for (const Mask mask : {Mask::string, Mask::sparse}) {
    const Workload masked = workload(std::string(top_k) + " edits(repetition_penalty=1.05)", mask, 131072);
    add_pair(mask == Mask::string ? "a penalty with a Constraint" : "a penalty with a sparse Constraint",
             with(masked, [](Workload& w) { w.by_constraint = true; }), masked);
  }
  add("cliff/a beam with edits after 128,000 tokens", beam_after_long_prompt);

  const auto with_minimum = [](Workload& w) {
    w.request.edits.min_new_tokens = 128;
    w.request.stop.eos = {0};
  };
  add_pair("min_new_tokens under a sparse mask", with(workload(top_k, Mask::sparse), with_minimum),
           workload(top_k, Mask::sparse));
  add_pair("min_new_tokens on rows of -inf", with(workload(top_k), with_minimum), workload(top_k), "banned");

  const auto ban_a_script = [](Workload& w) {
    for (Token i = 0; i < 26000; ++i) w.request.edits.token_biases.push_back({i * 7919 % usual_vocab, -100});
  };
  add_pair("26,000 token biases", with(workload(top_k), ban_a_script), workload(top_k));

  for (const std::string cuts : {"top_p=0.95", "min_p=0.05"}) {
    const std::string line = "sampled(seed=1, temperature_last=true, " + cuts;
    for (const char* temperature : {"2", "5"}) {
      add_pair("temperature_last, T = " + std::string(temperature) + ", " + cuts,
               workload(line + ", temperature=" + temperature + ")"), workload(line + ")"));
    }
  }
  for (const std::string cuts : {"", ", top_p=0.9"}) {
    const Workload plain = workload("sampled(seed=1" + cuts + ")");
    add_pair("the distribution of one row" + cuts, with(plain, [](Workload& w) { w.one_distribution = true; }), plain);
  }
  add("cliff/admit among 65,536 slots", admit_among_many);
  add("cliff/f64, for each byte", f64_rows);
}

}
