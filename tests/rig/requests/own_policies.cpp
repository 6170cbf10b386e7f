// A user's policies within requests, held to the reference, which is told what they should have done.
#include "support/own_policies.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

#include "decant/decant.hpp"
#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"
#include "whisper/timestamps.hpp"

namespace test { namespace {

using decant::RequestWith;
using decant::Slot;
using decant::Token;
using decant::Verification;

constexpr int vocab = 37;
const Toy toy{.seed = 5, .vocab_size = vocab};

/// What `HashBan` allows, as a constraint.
struct HashRule {
  std::uint32_t salt = 0;
  Tokens prompt{};
  Tokens output{};

  Mask mask() const {
    std::uint32_t hash = salt + static_cast<std::uint32_t>(prompt.size());
    for (const Token token : output) hash = (hash * 31 + static_cast<std::uint32_t>(token) + 1) % 1009;
    const auto first = static_cast<Token>(hash % 24);
    Mask words(2);
    for (Token token = 0; token < vocab; ++token) {
      const bool banned = (token >= first && token < first + 12) || token == (output.empty() ? prompt : output).back();
      if (!banned) words[static_cast<std::size_t>(token / 32)] |= 1U << token % 32;
    }
    return words;
  }

  void allow(decant::Span<std::int32_t> words) const {
    for (std::size_t i = 0; i < 2; ++i) words[i] = static_cast<std::int32_t>(mask()[i]);
  }
  void advance(Token token) { output.push_back(token); }
  void rewind(std::size_t count) { output.resize(output.size() - count); }
};

/// A sampled request without a top-k, which the reference decodes as the policies should.
struct Expected {
  Alone alone;
  bool has_policies = true;
  HashBan ban{};
  Narrowing narrowing{};

  RequestWith<HashBan, Narrowing> request() const { return RequestWith(alone.request, ban, narrowing); }

  void step() {
    Alone next = alone;
    Mask mask;
    if (has_policies) {
      const int sum = std::accumulate(alone.output.begin(), alone.output.end(), 5);
      std::get<decant::Sampled>(next.request.decoding).top_k = narrowing.least + sum % (narrowing.more + 1);
      mask = HashRule{ban.salt, alone.prompt, alone.output}.mask();
    }
    next.step(next.logits(toy), mask);
    alone.output = next.output;
  }

  Tokens to_the_end() {
    while (alone.stop() == decant::StopReason::none) step();
    return alone.output;
  }
};

Expected expected_for(int seed, std::int64_t length = 1000) {
  return {.alone = {{.decoding = decant::Sampled{.seed = seed, .temperature = 3},
                     .edits = {.repetition_penalty = 1.2F},
                     .stop = {.max_new_tokens = length}},
                    Tokens(static_cast<std::size_t>(1 + seed % 3), seed % vocab)},
          .ban = {static_cast<std::uint32_t>(seed) * 7},
          .narrowing = {2 + seed % 2, 4}};
}

CachedToyModel noisy_drafter() {
  CachedToyModel drafter(toy);
  drafter.logits = [](const Tokens& context) {
    Row row = toy.logits(context);
    const Row noise = Toy{.seed = 99, .vocab_size = vocab}.logits(context);
    for (std::size_t i = 0; i < row.size(); ++i) row[i] += 0.3F * noise[i];
    return row;
  };
  return drafter;
}

TEST_CASE("each slot has its own policies, whose state follows admission with an output, fork and rewind") {
  constexpr int slots = 4;
  decant::Batch<Rig, HashBan, Narrowing> batch(rig, slots, vocab);
  std::vector<std::optional<Expected>> twins(slots);
  const auto twin = [&](Slot slot) -> auto& { return twins[static_cast<std::size_t>(slot)]; };
  const auto admit = [&](Expected expected, int earlier_steps) {
    for (int i = 0; i < earlier_steps; ++i) expected.step();
    const Alone& alone = expected.alone;
    twin(expected.has_policies ? batch.admit(expected.request(), alone.prompt, alone.output)
                               : batch.admit(alone.request, alone.prompt, alone.output)) = expected;
  };
  const auto step = [&] {
    std::vector<Row> rows;
    for (std::optional<Expected>& expected : twins) {
      rows.push_back(expected ? expected->alone.logits(toy) : Row(vocab));
      if (expected) expected->step();
    }
    const Stored stored(rows);
    const Outputs outputs(slots);
    batch.step(stored.logits(), {outputs.tokens, outputs.statuses});
    for (Slot slot = 0; slot < slots; ++slot) {
      if (twin(slot)) REQUIRE(batch.output(slot) == twin(slot)->alone.output);
    }
  };

  for (int seed = 0; seed < scaled(30, 1); ++seed) {
    INFO(seed);
    Expected plain = expected_for(seed + 100);
    plain.has_policies = false;
    admit(expected_for(seed), 0);
    admit(plain, 1);
    admit(expected_for(seed + 50), 4);
    step();
    step();
    twin(batch.fork(2, 9)) = twin(2);
    std::get<decant::Sampled>(twin(3)->alone.request.decoding).stream = 9;
    step();
    for (const Slot slot : {0, 1, 3}) {
      batch.rewind(slot, 3);
      twin(slot)->alone.output.resize(twin(slot)->alone.output.size() - 3);
    }
    step();
    step();
    batch.release({0, 1, 2, 3});
    twins.assign(slots, std::nullopt);
  }
}

TEST_CASE("generate, and speculation by match, give the tokens that a request's own policies call for") {
  for (int seed = 0; seed < scaled(20, 1); ++seed) {
    Expected expected = expected_for(seed, scaled(30, 10));
    const Tokens prompt = expected.alone.prompt;
    const auto request = expected.request();
    const Tokens wanted = expected.to_the_end();
    CachedToyModel target(toy);
    CHECK(decant::generate(rig, target, prompt, request).tokens() == wanted);
    const decant::Speculation result =
        decant::speculate(rig, target, noisy_drafter(), prompt, request, {.mode = Verification::match, .gamma = 3});
    CHECK(result.tokens() == wanted);
    CHECK(result.accepted > 0);
  }
}

TEST_CASE("by ratio, a user's edit and cut give the tokens of the constraint and the top-k that equal them") {
  std::int64_t rejected = 0;
  for (int seed = 0; seed < scaled(20, 1); ++seed) {
    Expected expected = expected_for(seed, scaled(30, 12));
    expected.narrowing = {6, 0};
    const Tokens prompt = expected.alone.prompt;
    decant::Request same = expected.alone.request;
    std::get<decant::Sampled>(same.decoding).top_k = 6;
    CachedToyModel target(toy);
    const decant::Speculation result =
        decant::speculate(rig, target, noisy_drafter(), prompt, expected.request(), {.gamma = 3});
    CHECK(result == decant::speculate(rig, target, noisy_drafter(), prompt, same,
                                      {.gamma = 3, .generate = {.constraint = HashRule{expected.ban.salt, prompt}}}));
    rejected += result.drafted - result.accepted;
  }
  CHECK(rejected > 0);
}

TEST_CASE("the engine form takes a chain for each entry, and works its state out from the history and the drafts") {
  Expected expected = expected_for(4);
  for (int i = 0; i < 3; ++i) expected.step();
  Tokens history = expected.alone.prompt;
  history.insert(history.end(), expected.alone.output.begin(), expected.alone.output.end());
  std::vector<Row> rows;
  for (int i = 0; i < 3; ++i) {
    rows.push_back(expected.alone.logits(toy));
    expected.step();
  }
  const Tokens wanted(expected.alone.output.begin() + 3, expected.alone.output.end());

  const auto rules = placed(decant::pack(expected.alone.request, vocab));
  const auto tokens = placed(history);
  const auto options = placed(std::vector{decant::RowOptions(), decant::RowOptions(expected.alone.request.decoding)});
  const auto positions = placed<std::uint64_t>({0, history.size()});
  const auto states =
      placed<decant::RowState>({{}, {rules.data(), tokens, history.size(), expected.alone.prompt.size()}});
  const auto policies = placed(std::vector{EditAndCut({}, {}), expected.request().policies});
  const auto entries = placed<std::int32_t>({1});
  const auto inputs = [&](const Stored& stored) {
    return decant::Inputs{stored.logits(), options, positions, {}, states, {}, entries};
  };

  const Outputs one(1);
  decant::sample(rig, inputs(Stored({rows[0]})), {one.tokens, one.statuses}, policies);
  CHECK(one.fetch() == std::vector<Outcome>{{wanted[0]}});

  const auto drafted = Rig::allocate<Token>(2);
  const auto counts = Rig::allocate<std::int32_t>(1);
  const decant::Drafts drafts{Verification::match, 2, drafted, counts};
  for (std::size_t i = 0; i < 2; ++i) decant::draft(rig, inputs(Stored({rows[i]})), drafts, i, vocab, policies);
  const Outputs three(3);
  const auto verdicts = Rig::allocate<decant::Verdict>(1);
  decant::verify(rig, inputs(Stored(rows)), drafts, {{three.tokens, three.statuses}, verdicts}, policies);
  CHECK(fetched(three.tokens) == wanted);
  CHECK(fetched(verdicts)[0].accepted == 2);

  const auto too_few = placed(std::vector{EditAndCut({}, {})});
  check_refusal(refusal_of([&] {
                  decant::sample(rig, inputs(Stored({rows[0]})), {one.tokens, one.statuses}, too_few);
                }),
                decant::ErrorCode::invalid_shape, {"policies has 1 elements"});
}

TEST_CASE("each beam has the state of its own path") {
  constexpr int width = 3;
  for (int seed = 0; seed < scaled(10, 1); ++seed) {
    const decant::Request request{.decoding = decant::Beam{.width = width, .results = width},
                                  .edits = {.repetition_penalty = 1.3F},
                                  .stop = {.max_new_tokens = scaled(12, 6)}};
    const std::vector<Tokens> prompts{{seed, 1}, {2}};
    const HashBan ban{static_cast<std::uint32_t>(seed)};
    decant::BeamSearch search(rig, RequestWith(request, ban), {prompts, vocab});
    std::vector<Tokens> beams;
    for (const Tokens& prompt : prompts) beams.insert(beams.end(), width, prompt);
    const auto tokens = Rig::allocate<Token>(beams.size());
    const auto parents = Rig::allocate<std::int32_t>(beams.size());
    while (search.progress(0).live > 0) {
      std::vector<Row> rows(beams.size());
      std::transform(beams.begin(), beams.end(), rows.begin(), [](const Tokens& beam) { return toy.logits(beam); });
      const Stored stored(rows);
      search.step({stored.logits()}, {tokens, parents});
      const std::vector<Tokens> before = beams;
      for (std::size_t b = 0; b < beams.size(); ++b) {
        beams[b] = before[static_cast<std::size_t>(fetched(parents)[b])];
        beams[b].push_back(fetched(tokens)[b]);
      }
    }
    for (std::size_t i = 0; i < prompts.size(); ++i) {
      CachedToyModel model(toy);
      CHECK(search.results(i) ==
            decant::generate(rig, model, prompts[i], request, {.constraint = HashRule{ban.salt, prompts[i]}}));
    }
  }
}

TEST_CASE("Whisper's rules and a user's draw run in a batch, beside a slot that has neither") {
  // Text is 0 to 2, the EOS 3, and timestamps 5 to 8. Each of those has the logit z, and the best text 2.
  const example::WhisperTimestamps rules{.eos = 3, .no_timestamps = 4};
  const auto row_with = [](float z) { return Row{2, 1.5F, 0, 0, 9, z, z, z, z}; };
  decant::Batch<Rig, example::WhisperTimestamps, TakeNth> batch(rig, 4, 9);
  const decant::Request sampled{decant::Sampled{.seed = 1}};
  batch.admit(RequestWith(sampled, rules, TakeNth{1}), {0}, {5, 0});
  batch.admit(RequestWith(sampled, rules, TakeNth{1}), {0}, {5, 0});
  batch.admit(RequestWith(sampled, rules, TakeNth{3}), {0});
  batch.admit({}, {0});
  // The timestamp 5 is past, so three are left, and ln 3 is 1.0986.
  const Stored stored({row_with(0.9F), row_with(0.91F), row_with(0), row_with(0)});
  const Outputs outputs(4);
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses});
  CHECK(outputs.fetch() == std::vector<Outcome>{{1}, {7}, {8}, {4}});
}

}}
