// The example's policy for Whisper's timestamps against transformers, on each route that a user's policy can take.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "../../../examples/whisper/timestamps.hpp"
#include "decant/adapters/generation_config.hpp"
#include "support/peer_cases.hpp"
#include "support/refusal.hpp"

namespace {

using namespace test;
using decant::RequestWith;
using decant::Token;
using example::WhisperTimestamps;
using nlohmann::json;
using Row = std::vector<float>;
using Runs = std::vector<std::pair<Token, Token>>;
using WhisperBatch = decant::Batch<decant::Host, WhisperTimestamps>;

WhisperTimestamps rules_of(const json& entry) {
  const json& rules = entry.at("rules");
  const json& max_initial = rules.at("max_initial");
  return {rules.at("eos").get<Token>(), rules.at("no_timestamps").get<Token>(),
          max_initial.is_null() ? -1 : max_initial.get<std::int32_t>()};
}

Tokens joined(Tokens head, const Tokens& tail) {
  head.insert(head.end(), tail.begin(), tail.end());
  return head;
}

/// The ids that are not banned, as half-open ranges.
Runs allowed_in(const Row& row) {
  Runs runs;
  Token token = 0;
  for (const float value : row) {
    if (value != -INFINITY) {
      if (runs.empty() || runs.back().second != token) runs.emplace_back(token, token);
      ++runs.back().second;
    }
    ++token;
  }
  return runs;
}

/// A case of whisper_steps.jsonl.
struct StepCase {
  explicit StepCase(const json& entry)
      : rules(rules_of(entry)),
        row(row_of_case(entry)),
        suppress(entry.at("suppress").get<Tokens>()),
        prompt(entry.at("prompt").get<Tokens>()),
        output(entry.at("output").get<Tokens>()),
        allowed(entry.at("allowed").get<Runs>()) {}

  WhisperTimestamps rules;
  Row row;
  Tokens suppress;
  Tokens prompt;
  Tokens output;
  Runs allowed;
};

/// A case of whisper_searches.jsonl.
struct SearchCase {
  explicit SearchCase(const json& entry)
      : name(entry.at("name").get<std::string>()),
        rules(rules_of(entry)),
        source(entry.at("source").get<Tokens>()),
        prompt(entry.at("prompt").get<Tokens>()),
        request(decant::parse_generation_config(entry.at("options").dump(), {.prompt_length = prompt.size()}).request),
        sequences(entry.at("expected").at("sequences").get<std::vector<Tokens>>()),
        scores(entry.at("expected").value("sequences_scores", std::vector<double>())) {
    const json& model = entry.at("model");
    toy = {model.at("seed").get<std::uint64_t>(), model.at("vocab_size").get<int>(),
           model.at("eos_tokens").get<Tokens>(),  model.at("eos_slope").get<int>(),
           model.at("eos_onset").get<int>(),      prompt.at(0)};
  }

  /// Calls `run(model, input)` with the kind of model that the case has, and its prompt or source.
  auto with_model(const auto& run) const {
    CachedToyModel decoder(toy);
    CachedToyTranslator translator(toy);
    return source.empty() ? run(decoder, prompt) : run(translator, source);
  }

  decant::Generation generated() const {
    return with_model(
        [&](auto& model, const Tokens& input) { return decant::generate(model, input, RequestWith(request, rules)); });
  }

  Row row_after(const Tokens& output) const { return toy.logits(joined(joined(source, prompt), output)); }

  std::string name;
  WhisperTimestamps rules;
  Tokens source;
  Tokens prompt;
  decant::Request request;
  std::vector<Tokens> sequences;
  std::vector<double> scores;
  Toy toy;
};

/// The beam searches, or the greedy ones.
std::vector<SearchCase> searches(bool beams) {
  std::vector<SearchCase> cases;
  for (const json& entry : peer_cases("whisper_searches.jsonl")) {
    if ((entry.at("options").at("num_beams") > 1) == beams) cases.emplace_back(entry);
  }
  REQUIRE(cases.size() >= 10);
  return cases;
}

/// An edit that copies the row as it finds it.
struct CopyRow {
  Row* copy;

  void edit(auto& row, const auto& /*history*/) const {
    copy->clear();
    for (Token token = 0; token < row.vocab(); ++token) copy->push_back(row.logit(token));
  }
};

/// Steps one slot, and gives the log-probabilities that its draw saw.
Row step(WhisperBatch& batch, decant::Slot slot, const Row& row) {
  Tokens tokens(1);
  std::vector<decant::Status> statuses(1);
  Row distribution(row.size());
  const std::vector<decant::Slot> slots{slot};
  batch.arrange(slots);
  batch.step(row, {.tokens = tokens, .statuses = statuses, .distribution = distribution});
  REQUIRE(statuses[0] == decant::Status::ok);
  return distribution;
}

Tokens finish(WhisperBatch& batch, decant::Slot slot, const SearchCase& search) {
  while (batch.progress(slot).stop == decant::StopReason::none) step(batch, slot, search.row_after(batch.output(slot)));
  return batch.output(slot);
}

}

TEST_CASE("in a chain, Whisper's rules ban what transformers bans", "[whisper]") {
  for (const json& entry : peer_cases("whisper_steps.jsonl")) {
    INFO(entry.at("name").get<std::string>());
    const StepCase each(entry);
    const Tokens history = joined(each.prompt, each.output);
    Row edited;
    decant::Philox rng(1);
    decant::sample(each.row, decant::chain(decant::Suppress{each.suppress}, each.rules, CopyRow{&edited}), rng,
                   decant::History{history, each.prompt.size()});
    CHECK(allowed_in(edited) == each.allowed);
  }
}

TEST_CASE("in a Batch, Whisper's rules ban what transformers bans after admission, fork and rewind", "[whisper]") {
  decant::Host host;
  for (const json& entry : peer_cases("whisper_steps.jsonl")) {
    INFO(entry.at("name").get<std::string>());
    const StepCase each(entry);
    const RequestWith request(decant::Request{decant::Sampled{1}, {.suppress = each.suppress}}, each.rules);
    WhisperBatch batch(host, 3, each.row.size());
    const decant::Slot admitted = batch.admit(request, each.prompt, each.output);
    const decant::Slot forked = batch.fork(admitted, 1);
    const auto last_timestamp = static_cast<Token>(each.row.size() - 1);
    const decant::Slot rewound = batch.admit(request, each.prompt, joined(each.output, {0, last_timestamp}));
    batch.rewind(rewound, 2);

    CHECK(allowed_in(step(batch, admitted, each.row)) == each.allowed);
    CHECK(allowed_in(step(batch, forked, each.row)) == each.allowed);
    CHECK(allowed_in(step(batch, rewound, each.row)) == each.allowed);
    batch.rewind(admitted, 1);
    CHECK(allowed_in(step(batch, admitted, each.row)) == each.allowed);
  }
}

TEST_CASE("a Batch under Whisper's rules gives transformers' output, from any token that it is taken back to",
          "[whisper]") {
  decant::Host host;
  for (const SearchCase& each : searches(false)) {
    INFO(each.name);
    WhisperBatch batch(host, 2, each.toy.vocab_size);
    const decant::Slot slot = batch.admit(RequestWith(each.request, each.rules), each.prompt);
    REQUIRE(finish(batch, slot, each) == each.sequences[0]);
    for (std::size_t left = each.sequences[0].size(); left > 0; --left) {
      batch.rewind(slot, 1);
      const decant::Slot copy = batch.fork(slot, 0);
      CHECK(finish(batch, copy, each) == each.sequences[0]);
      batch.release(copy);
    }
  }
}

TEST_CASE("each slot of a step has its own Whisper's rules and state", "[whisper]") {
  std::vector<StepCase> cases;
  constexpr std::size_t vocab = 70;
  for (const json& entry : peer_cases("whisper_steps.jsonl")) {
    if (entry.at("row").at("vocab_size") == vocab) cases.emplace_back(entry);
  }
  REQUIRE(cases.size() >= 10);

  decant::Host host;
  WhisperBatch batch(host, cases.size(), vocab);
  Row logits;
  for (const StepCase& each : cases) {
    const decant::Request request{decant::Sampled{1}, {.suppress = each.suppress}};
    batch.admit(RequestWith(request, each.rules), each.prompt, each.output);
    logits.insert(logits.end(), each.row.begin(), each.row.end());
  }
  Tokens tokens(cases.size());
  std::vector<decant::Status> statuses(cases.size());
  Row distribution(logits.size());
  batch.step({logits, cases.size(), vocab}, {.tokens = tokens, .statuses = statuses, .distribution = distribution});
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const float* const row = distribution.data() + i * vocab;
    CHECK(allowed_in({row, row + vocab}) == cases[i].allowed);
  }
}

TEST_CASE("greedy generation under Whisper's rules equals transformers'", "[whisper]") {
  for (const SearchCase& each : searches(false)) {
    INFO(each.name);
    CHECK(each.generated().tokens() == each.sequences[0]);
  }
}

TEST_CASE("beam search under Whisper's rules equals transformers'", "[whisper]") {
  for (const SearchCase& each : searches(true)) {
    INFO(each.name);
    const std::vector<decant::Completion> found = each.generated().completions;
    REQUIRE(found.size() == each.sequences.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
      CHECK(found[i].tokens == each.sequences[i]);
      CHECK(found[i].score == Approx(each.scores[i]).epsilon(1e-5).margin(1e-5));
    }
  }
}

TEST_CASE("speculation by match under Whisper's rules equals plain decoding", "[whisper]") {
  std::int64_t drafted = 0;
  std::int64_t accepted = 0;
  for (SearchCase& each : searches(false)) {
    const auto speculated = [&](int gamma) {
      const decant::Speculation result = each.with_model([&](auto& target, const Tokens& input) {
        // At every fourth place the drafter is another model, so rejected drafts hold timestamps too.
        auto drafter = target;
        drafter.logits = [&](const Tokens& context) {
          return (context.size() % 4 == 0 ? Toy{each.toy.seed + 1, each.toy.vocab_size} : each.toy).logits(context);
        };
        return decant::speculate(target, drafter, input, RequestWith(each.request, each.rules),
                                 {.mode = decant::Verification::match, .gamma = gamma});
      });
      drafted += result.drafted;
      accepted += result.accepted;
      return Tokens(result.tokens());
    };
    INFO(each.name);
    for (const int gamma : {1, 3, 6}) CHECK(speculated(gamma) == each.sequences[0]);
    each.request.decoding = decant::Sampled{.seed = 9, .temperature = 1.5F};
    CHECK(speculated(4) == each.generated().tokens());
  }
  CHECK(accepted > drafted / 4);
  CHECK(accepted < drafted * 3 / 4);
}

TEST_CASE("Whisper's rules do not hide a NaN that they leave unbanned", "[whisper][errors]") {
  const auto policies = decant::chain(WhisperTimestamps{.eos = 2, .no_timestamps = 3});
  const Tokens output{4, 0};
  const auto refusal = [&](const Row& row) {
    decant::Philox rng(1);
    return refusal_of([&] { decant::sample(row, policies, rng, decant::History{output}); });
  };
  check_refusal(refusal({0, NAN, 0, 0, 0, 9, 9}), decant::ErrorCode::invalid_logit, {"NaN"});
  check_refusal(refusal({9, 0, 0, 0, 0, 0, NAN}), decant::ErrorCode::invalid_logit, {"NaN"});
  CHECK_FALSE(refusal({0, 0, 0, NAN, NAN, 0, 0}));
}

TEST_CASE("Whisper's rules with ids out of order are refused, and take no slot", "[whisper][errors]") {
  decant::Host host;
  WhisperBatch batch(host, 1, 16);
  const std::pair<WhisperTimestamps, const char*> examples[] = {
      {{-1, 3}, "eos"}, {{3, 3}, "above eos"}, {{2, INT32_MAX}, "no_timestamps"}, {{2, 3, -2}, "max_initial_index"}};
  for (const auto& example : examples) {
    check_refusal(refusal_of([&] { batch.admit(RequestWith(decant::Request{}, example.first), {0}); }),
                  decant::ErrorCode::invalid_option, {example.second});
  }
  CHECK(batch.size() == 0);
}
