// `speculate`. The models compute their logits from their caches alone, so a missed rewind changes the tokens.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <functional>
#include <vector>

#include "decant/engine/text/print.hpp"
#include "decant/search/generate.hpp"
#include "decant/search/speculate.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"
#include "support/search_reference.hpp"

namespace {

using decant::Generation;
using decant::Request;
using decant::Sampled;
using decant::SpeculateOptions;
using decant::Speculation;
using decant::StopReason;
using decant::Token;
using decant::Verification;
using test::Row;
using test::scaled;
using test::Tokens;
using Model = test::CachedToyModel;
using Translator = test::CachedToyTranslator;

struct Proposing {
  std::function<std::int64_t(decant::Span<const Token>, decant::Span<Token>)> propose;
};

/// The target's logits with an error of this size, over a vocabulary of its own.
template <class M>
M drafter_for(const M& target, float error, int vocab) {
  test::Toy toy = target.toy;
  toy.vocab_size = vocab;
  M drafter(toy);
  drafter.logits = [=](const Tokens& context) {
    if (std::ranges::min(context) < 0 || std::ranges::max(context) >= vocab)
      FAIL("the drafter is fed an id that it lacks");
    Row row = toy.logits(context);
    const Row noise = test::Toy{.seed = 99, .vocab_size = vocab}.logits(context);
    for (std::size_t i = 0; i < row.size(); ++i) row[i] += error * noise[i];
    return row;
  };
  return drafter;
}

/// After n tokens it wants the token n, except after `wrong`.
template <class M = Model>
M counter(std::size_t wrong = 0) {
  M model({.vocab_size = 100});
  model.logits = [=](const Tokens& context) {
    Row row(100);
    row[context.size() == wrong ? 99 : context.size()] = 50;
    return row;
  };
  return model;
}

Request request_number(int i) {
  const std::vector<decant::Decoding> decodings{
      Sampled{.seed = i, .temperature = 0.8F, .top_k = 5, .top_p = 0.9F}, decant::Greedy{},
      Sampled{.seed = i, .stream = 3},
      Sampled{.seed = i, .temperature = 2, .min_p = 0.05F, .typical_p = 0.8F, .xtc_probability = 0.5F},
      decant::Greedy{}};
  const std::vector<decant::Edits> edits{
      {.repetition_penalty = 1.3F, .repetition_window = 4, .frequency_penalty = 0.3F, .presence_penalty = 0.2F},
      {.no_repeat_ngram = 3, .bad_words = {{1, 2}, {3, 3, 4}}, .min_new_tokens = 6},
      {},
      {.sequence_biases = {{{2, 4}, 3}},
       .dry_multiplier = 1,
       .dry_allowed_length = 1,
       .eos_penalty_start = 8,
       .eos_penalty_factor = 1.1F},
      {.allowed_sequences = {{0, 2, 3, 4, 5, 6}, {0, 2, 3, 1}, {2, 0, 0, 0, 0, 1, 1}, {3}}},
      {.token_biases = {{1, 1}}, .suppress_first = {1}, .forced_last = {9}},
      {.repetition_penalty = 2, .forced_first = {4, 5}}};
  const std::vector<decant::Logprobs> logprobs{{decant::LogprobKind::processed, 2}, {}, {decant::LogprobKind::raw, 1}};
  const auto index = static_cast<std::size_t>(i);
  return {decodings[index % 5],
          edits[index % 7],
          {{9, 10}, {{5, 6}, {7, 0, 1}}, i % 15 == 9 ? scaled(70, 8) : 1 + (i + 7) % scaled(23, 12)},
          logprobs[index % 3]};
}

template <class M, class D>
void check_equals_plain(M& target, D&& drafter, const Request& request, const SpeculateOptions& options) {
  INFO(to_string(request) << ", gamma " << options.gamma);
  std::vector<Tokens> prompts{{1, 2, 3, 1, 2, 3, 1}, {11}, {4, 4, 0}};
  prompts.resize(static_cast<std::size_t>(scaled(3, 2)));
  const std::vector<Generation> plain = decant::generate_batch(test::rig, target, prompts, request, options.generate);
  const std::vector<Speculation> found = decant::speculate_batch(test::rig, target, drafter, prompts, request, options);
  for (std::size_t i = 0; i < prompts.size(); ++i) {
    REQUIRE(found[i].tokens() == plain[i].tokens());
    REQUIRE(static_cast<const Generation&>(found[i]) == plain[i]);
  }
}

struct Seen {
  Tokens accepted;
  Tokens rejected;
  Token corrected;

  bool operator==(const Seen&) const = default;
};

std::function<void(const decant::RoundEvent&)> recorder(std::vector<Seen>& rounds) {
  return [&](const decant::RoundEvent& event) {
    rounds.push_back({{event.accepted.begin(), event.accepted.end()},
                      {event.rejected.begin(), event.rejected.end()},
                      event.corrected});
  };
}

std::vector<std::int64_t> counts_of(const Speculation& result) {
  return {result.drafted, result.accepted, result.rounds, result.target_passes};
}

}

TEST_CASE("speculation by match, and greedy speculation, equal plain decoding", "[speculation][large]") {
  for (int i = 0; i < scaled(256, 12); ++i) {
    const Request request = request_number(i);
    const bool greedy = request.decoding == decant::Greedy{};
    SpeculateOptions options{.mode = greedy && i % 2 == 1 ? Verification::ratio : Verification::match,
                             .gamma = i % 3 == 0 ? 1 + i / 3 % 64 : 1 + i % 8,
                             .first_pass = i % 13 < 7,
                             .padding = i % 3,
                             .generate = {.completions = scaled(1 + i % 11 / 8, 1), .use_cache = i % 17 < 11}};
    const bool forces = !request.edits.forced_first.empty() || !request.edits.forced_last.empty();
    if (i % 3 == 0 && !forces) options.generate.constraint = test::Checksum{12};

    const test::Toy toy{.seed = static_cast<std::uint64_t>(i),
                        .vocab_size = 12,
                        .eos_tokens = {9, 10},
                        .eos_slope = 1,
                        .eos_onset = 16};
    const float error = i % 19 < 15 ? 0.3F : 5;
    const int vocab = 12 + (i / 4 % 3 - 1) * 2;
    if (i % 4 == 0) {
      Model target(toy);
      check_equals_plain(target, drafter_for(target, error, vocab), request, options);
    } else if (i % 4 == 1) {
      Translator target(toy);
      options.generate.decoder_prefix.resize(static_cast<std::size_t>(i % 3), 2);
      options.generate.include_decoder_start = i % 8 == 1;
      check_equals_plain(target, drafter_for(target, error, vocab), request, options);
    } else if (i % 4 == 2) {
      Model target(toy);
      const decant::NgramLookup lookup(1, 3);
      check_equals_plain(
          target, Proposing{[&](auto context, auto drafts) { return decant::Count(lookup.propose(context, drafts)); }},
          request, options);
    } else {
      test::ToyModel target(toy);
      check_equals_plain(target, drafter_for(target, error, vocab), request, options);
    }
  }
}

TEST_CASE("a round can be as long as any gamma", "[speculation][large]") {
  for (int gamma = 1; gamma <= decant::limits::gamma; gamma += scaled(1, 63)) {
    Model target({.seed = 7, .vocab_size = 12});
    const Request request{Sampled{gamma}, {.frequency_penalty = 0.1F}, {.max_new_tokens = gamma + 1}};
    const Speculation result = decant::speculate(test::rig, target, Model(target.toy), Tokens{1}, request,
                                                 {.mode = Verification::match, .gamma = gamma, .first_pass = false});
    CHECK(counts_of(result) == std::vector<std::int64_t>{gamma, gamma, 1, 1});
    CHECK(result.completions == decant::generate(test::rig, target, Tokens{1}, request).completions);
  }
}

TEST_CASE("any proposal is safe, and a count out of range is an error", "[speculation]") {
  Model target({.vocab_size = 12});
  std::uint64_t state = 0;
  const auto nonsense = [&](decant::Span<const Token> /*context*/, decant::Span<Token> drafts) {
    for (Token& draft : drafts) draft = static_cast<Token>(test::Toy::mix(++state) % 18) - 3;
    return decant::Count(test::Toy::mix(++state) % (drafts.size() + 1));
  };
  for (int i = 0; i < scaled(35, 3); ++i) {
    SpeculateOptions options{.mode = Verification::match, .gamma = 3};
    if (i % 7 < 5) options.generate.constraint = test::Checksum{12};
    check_equals_plain(target, Proposing{nonsense}, request_number(i), options);
  }
  for (const std::int64_t count : {-1, 6}) {
    Proposing liar{[=](auto /*context*/, auto /*drafts*/) { return count; }};
    test::check_refusal(test::refusal_of([&] { decant::speculate(test::rig, target, liar, Tokens{1}, {}); }),
                        decant::ErrorCode::model, {"proposed"});
  }
}

TEST_CASE("a drafter that equals the target is always accepted", "[speculation]") {
  for (int i = 0; i < scaled(70, 8); ++i) {
    Request request = request_number(i / 2);
    request.stop.max_new_tokens = scaled(20, 9);
    Model target({.seed = 5, .vocab_size = 12});
    SpeculateOptions options{
        .mode = i % 2 == 0 ? Verification::ratio : Verification::match, .gamma = 3, .first_pass = false};
    if (i / 2 % 7 < 2) options.generate.constraint = test::Checksum{12};
    INFO(to_string(request));
    CHECK(decant::speculate(test::rig, target, Model(target.toy), Tokens{1}, request, options).acceptance_rate() == 1);
  }
}

TEST_CASE("by ratio, tokens and counts depend on neither batch mates nor caches", "[speculation][large]") {
  const std::vector<Tokens> prompts{{1, 2}, {3, 4, 5, 6}};
  for (int i = 0; i < scaled(35, 3); ++i) {
    Request request = request_number(i);
    request.decoding = Sampled{.seed = i, .top_p = 0.9F};
    Model target({.seed = 6, .vocab_size = 12});
    Model drafter = drafter_for(target, 0.5F, 12);
    const std::vector<Speculation> together =
        decant::speculate_batch(test::rig, target, drafter, prompts, request, {.gamma = 3});
    std::get<Sampled>(request.decoding).stream = 1;
    const Speculation alone = decant::speculate(test::rig, target, drafter, prompts[1], request,
                                                {.gamma = 3, .generate = {.use_cache = false}});
    CHECK(alone.completions == together[1].completions);
    CHECK(counts_of(alone) == counts_of(together[1]));
  }
}

TEST_CASE("each cache is cut back to what was accepted", "[speculation][faults]") {
  struct Case {
    std::size_t wrong;
    std::size_t target;
    std::size_t drafter;
  };
  for (const Case each : {Case{10, 10, 10}, Case{12, 12, 12}, Case{0, 14, 13}}) {
    Model target = counter();
    Model drafter = counter(each.wrong);
    std::vector<std::pair<std::size_t, std::size_t>> lengths;
    const auto measure = [&](const decant::RoundEvent& /*event*/) {
      lengths.emplace_back(target.caches()[0].size(), drafter.caches()[0].size());
    };
    const Speculation result = decant::speculate(test::rig, target, drafter, Tokens(9), {.stop = {.max_new_tokens = 8}},
                                                 {.gamma = 4, .on_round = measure});
    CHECK(result.tokens() == Tokens{9, 10, 11, 12, 13, 14, 15, 16});
    CHECK(lengths.at(0).first == 9);
    CHECK(lengths.at(1) == std::pair(each.target, each.drafter));
    CHECK(decant::Count(target.tokens_fed) == 9 + 7 + result.drafted - result.accepted);
  }
  for (const bool target_fails : {false, true}) {
    Model target = counter();
    Model drafter = counter(11);
    (target_fails ? target : drafter).can_truncate = false;
    test::check_refusal(test::refusal_of([&] { decant::speculate(test::rig, target, drafter, Tokens(9), {}); }),
                        decant::ErrorCode::model, {"cache", "to 11"});
  }
}

TEST_CASE("the observer and the counts follow each round", "[speculation]") {
  Model target = counter();
  Model drafter = counter(3);
  std::vector<Seen> rounds;
  SpeculateOptions options{.gamma = 3, .on_round = recorder(rounds)};
  Speculation result =
      decant::speculate(test::rig, target, drafter, Tokens{0}, {.decoding = Sampled{1}, .stop = {.eos = {8}}}, options);
  CHECK(rounds == std::vector<Seen>{{{}, {}, 1}, {{2}, {99, 4}, 3}, {{4, 5, 6}, {}, 7}, {{8}, {}, decant::no_token}});
  CHECK(result.completions.at(0).stop == StopReason::eos);
  CHECK(counts_of(result) == std::vector<std::int64_t>{7, 5, 3, 4});
  CHECK(result.acceptance_rate() == 5.0 / 7);
  CHECK(target.passes == 4);
  CHECK(drafter.passes == 8);

  rounds.clear();
  options.first_pass = false;
  result = decant::speculate(test::rig, target, drafter, Tokens{0}, {.stop = {.max_new_tokens = 4}}, options);
  CHECK(rounds == std::vector<Seen>{{{1, 2}, {99}, 3}, {{}, {}, 4}});
  CHECK(result.completions.at(0).stop == StopReason::length);
  CHECK(counts_of(result) == std::vector<std::int64_t>{3, 2, 1, 2});

  options.generate.on_token = [](const decant::Streamed& next) { return next.token != 2; };
  result = decant::speculate(test::rig, target, drafter, Tokens{0}, {}, options);
  CHECK(result.completions == std::vector<decant::Completion>{{{1, 2}, StopReason::cancelled}});
}

TEST_CASE("ragged drafts are padded, and count for their own prompt alone", "[speculation]") {
  Model target = counter();
  bool padded = false;
  target.logits = [&, count = target.logits](const Tokens& context) {
    padded = padded || context == Tokens{7, 42, 42};
    return count(context);
  };
  Proposing drafter{[](decant::Span<const Token> context, decant::Span<Token> drafts) {
    for (std::size_t i = 0; i < drafts.size(); ++i) drafts[i] = static_cast<Token>(context.size() + i);
    return decant::Count(context[0] == 7 ? 0 : drafts.size());
  }};
  const std::vector<Speculation> results =
      decant::speculate_batch(test::rig, target, drafter, std::vector<Tokens>{{7}, {0}},
                              {.stop = {.max_new_tokens = 3}}, {.first_pass = false, .padding = 42});
  CHECK(padded);
  CHECK(results[0].completions == results[1].completions);
  CHECK(counts_of(results[0]) == std::vector<std::int64_t>{0, 0, 0, 3});
  CHECK(counts_of(results[1]) == std::vector<std::int64_t>{2, 2, 1, 1});
  CHECK(results[0].acceptance_rate() == 0);
}

TEST_CASE("each decoder begins with its own start token", "[speculation]") {
  auto target = counter<Translator>();
  auto drafter = counter<Translator>();
  target.toy.decoder_start = 50;
  drafter.toy.decoder_start = 60;
  const Speculation result =
      decant::speculate(test::rig, target, drafter, Tokens{0, 0}, {.stop = {.max_new_tokens = 3}},
                        {.first_pass = false, .generate = {.include_decoder_start = true}});
  CHECK(result.tokens() == Tokens{50, 3, 4, 5});
  CHECK(drafter.caches()[0] == Tokens{60, 3});
}

TEST_CASE("bad logits end the target's sequence, but only the drafter's round", "[speculation][faults]") {
  const auto failing = [](Token first) {
    Model model = counter();
    model.logits = [=, count = model.logits](const Tokens& context) {
      return context[0] == first && context.size() == 3 ? Row(100, NAN) : count(context);
    };
    return model;
  };
  Model target = failing(0);
  const std::vector<Speculation> results =
      decant::speculate_batch(test::rig, target, failing(1), std::vector<Tokens>{{0}, {1}},
                              {.decoding = Sampled{1}, .stop = {.max_new_tokens = 5}});
  CHECK(results[0].completions ==
        std::vector<decant::Completion>{{{1, 2}, StopReason::error, decant::Status::invalid_logit}});
  CHECK(results[1].completions == std::vector<decant::Completion>{{{1, 2, 3, 4, 5}, StopReason::length}});
}

TEST_CASE("bad options are refused before a model runs", "[speculation]") {
  using decant::ErrorCode;
  Model target({});
  Model drafter({.vocab_size = 10});
  const auto refusal = [&](Model& second, const Request& request, const SpeculateOptions& options) {
    return test::refusal_of([&] { decant::speculate(test::rig, target, second, Tokens{1}, request, options); });
  };
  test::check_refusal(refusal(drafter, {}, {.gamma = 0}), ErrorCode::invalid_option, {"gamma is 0", "[1, 64]"});
  test::check_refusal(refusal(drafter, {}, {.gamma = 65}), ErrorCode::invalid_option, {"gamma is 65"});
  test::check_refusal(refusal(drafter, {}, {.padding = 10}), ErrorCode::invalid_option, {"padding is 10"});
  test::check_refusal(refusal(drafter, {decant::Beam{}}, {}), ErrorCode::unsupported, {"beam"});
  test::check_refusal(refusal(target, {}, {}), ErrorCode::invalid_option, {"one object"});
  test::check_refusal(refusal(drafter, {}, {.generate = {.completions = 1 << 18}}), ErrorCode::invalid_option,
                      {"completions * (gamma + 1) is 1572864"});
  CHECK(target.passes + drafter.passes == 0);
}
