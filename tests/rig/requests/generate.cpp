// `generate` with greedy and sampled decoding, against requests that the reference decodes alone.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "decant/decant.hpp"
#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"

namespace {

using namespace test;
using decant::Completion;
using decant::ErrorCode;
using decant::GenerateOptions;
using decant::Generation;
using decant::Status;
using decant::StopReason;

Toy toy() { return {.seed = 21, .vocab_size = 40, .decoder_start = 5}; }

void check_completion(const Completion& completion, Alone alone) {
  const bool reports = alone.request.logprobs.kind != decant::LogprobKind::none;
  double sum = 0;
  for (std::size_t i = 0; alone.stop() == StopReason::none; ++i) {
    Answer expected = alone.step(alone.logits(toy()));
    if (!reports || alone.status != Status::ok) continue;
    Answer actual{expected.outcome, expected.stop, {completion.logprobs.at(i), completion.ranks.at(i)}};
    if (alone.request.logprobs.top > 0) actual.top = completion.top.at(i);
    actual.report.listed = static_cast<std::int32_t>(actual.top.size());
    expected.distribution.clear();
    CHECK(difference(actual, expected) == "");
    sum += completion.logprobs[i];
  }
  CHECK(completion.tokens == alone.output);
  CHECK(completion.stop == alone.stop());
  CHECK(completion.status == alone.status);
  CHECK(completion.logprobs.size() == (reports ? alone.output.size() : 0));
  CHECK(completion.logprob == sum);
}

}

TEMPLATE_TEST_CASE("generate gives each completion the tokens that it gets alone", "", ToyModel, CachedToyModel,
                   ToyTranslator, CachedToyTranslator) {
  constexpr bool translates = decant::EncoderDecoderModel<TestType>;
  const Tokens pool = best_tokens(toy().logits({}), 10);
  Dice dice((translates ? 2U : 0U) + (decant::CachedModel<TestType> ? 1U : 0U));
  // One model serves every call, so nothing of one call may linger in it.
  TestType model(toy());
  for (int round = 0; round < scaled(60, 10); ++round) {
    std::vector<Tokens> prompts(static_cast<std::size_t>(dice.between(1, scaled(3, 2))));
    for (Tokens& prompt : prompts) prompt = dice.tokens(pool, 1, 5);
    Alone alone{.request = dice.request(pool, prompts[0], 0, 6), .constrained = dice.one_in(3)};
    const decant::Request request = alone.request;
    INFO(decant::to_string(request));

    const auto copies = static_cast<std::size_t>(dice.between(1, scaled(3, 2)));
    std::vector<Tokens> streamed(prompts.size() * copies);
    GenerateOptions options{.completions = copies, .use_cache = !dice.one_in(4)};
    options.on_token = [&](const decant::Streamed& item) {
      streamed.at(static_cast<std::size_t>(item.prompt * options.completions + item.completion)).push_back(item.token);
      return true;
    };
    if (alone.constrained) options.constraint = NoThrees{toy().vocab_size};
    if (translates) options.decoder_prefix = dice.tokens(pool, 0, 2);
    const std::vector<Generation> generations = decant::generate_batch(rig, model, prompts, request, options);

    REQUIRE(generations.size() == prompts.size());
    for (std::size_t i = 0; i < streamed.size(); ++i) {
      alone.prompt = translates ? Tokens{toy().decoder_start} : prompts[i / copies];
      alone.prompt.insert(alone.prompt.end(), options.decoder_prefix.begin(), options.decoder_prefix.end());
      if (translates) alone.source = prompts[i / copies];
      REQUIRE(generations[i / copies].completions.size() == copies);
      const Completion& completion = generations[i / copies].completions[i % copies];
      check_completion(completion, alone);
      CHECK(streamed[i] == completion.tokens);
      if (auto* sampled = std::get_if<decant::Sampled>(&alone.request.decoding)) sampled->stream = sampled->stream + 1;
    }
  }
}

TEST_CASE("a cache is fed each token once, and a prompt once for all its completions") {
  const decant::Request request = request_of("sampled(seed=1) stop(max_new_tokens=4)");
  const Tokens prompt(10, 3);
  CachedToyModel model(toy());
  const Generation cached = decant::generate(rig, model, prompt, request, {.completions = 3});
  CHECK(model.tokens_fed == 9 + 3 * 4);
  model.tokens_fed = 0;
  CHECK(decant::generate(rig, model, prompt, request, {.completions = 3, .use_cache = false}) == cached);
  CHECK(model.tokens_fed == std::size_t{3} * (10 + 11 + 12 + 13));
}

TEST_CASE("the streams of completions wrap around") {
  ToyModel model(toy());
  const auto completions = [&](const char* stream, int count) {
    const std::string line =
        std::string("stop(max_new_tokens=4) sampled(seed=1, temperature=5, stream=") + stream + ")";
    return decant::generate(rig, model, Tokens{1}, request_of(line), {.completions = count}).completions;
  };
  CHECK(completions("4294967295", 2).at(1) == completions("0", 1).at(0));
}

TEST_CASE("an encoder-decoder's start token and prefix open its tokens on request") {
  CachedToyTranslator model(toy());
  const decant::Request request = request_of("stop(max_new_tokens=2)");
  Tokens tokens = decant::generate(rig, model, Tokens{1, 2}, request, {.decoder_prefix = {9}}).tokens();
  REQUIRE(tokens.size() == 2);
  tokens.insert(tokens.begin(), {5, 9});
  const GenerateOptions options{.decoder_prefix = {9}, .include_decoder_start = true};
  CHECK(decant::generate(rig, model, Tokens{1, 2}, request, options).tokens() == tokens);
}

TEST_CASE("a callback that returns false ends the call with what it has seen") {
  const decant::Request request = request_of("sampled(seed=1) stop(max_new_tokens=2)");
  CachedToyModel model(toy());
  const Generation whole = decant::generate(rig, model, Tokens{1}, request, {.completions = 2});
  for (std::size_t limit = 1; limit <= 4; ++limit) {
    INFO(limit);
    std::size_t calls = 0;
    model.passes = 0;
    const GenerateOptions options{.completions = 2,
                                  .on_token = [&](const decant::Streamed&) { return ++calls < limit; }};
    const Generation cut = decant::generate(rig, model, Tokens{1}, request, options);
    CHECK(calls == limit);
    CHECK(model.passes == (limit + 1) / 2);
    CHECK(cut.status == Status::ok);
    for (std::size_t c = 0; c < 2; ++c) {
      Tokens seen = whole.completions[c].tokens;
      seen.resize((limit + 1 - c) / 2);
      CHECK(cut.completions[c].tokens == seen);
      CHECK(cut.completions[c].stop == (seen.size() == 2 ? StopReason::length : StopReason::cancelled));
    }
  }
}

TEST_CASE("bad logits end their own completion, and keep its tokens") {
  CachedToyModel model(toy());
  model.logits = [](const Tokens& tokens) {
    Row row = toy().logits(tokens);
    if (tokens[0] == 1 && tokens.size() == 3) row[4] = NAN;
    return row;
  };
  const decant::Request request = request_of("stop(max_new_tokens=4) logprobs(kind=raw)");
  const std::vector<Generation> results = decant::generate_batch(rig, model, std::vector<Tokens>{{1}, {2}}, request);
  CHECK(results[0].status == Status::invalid_logit);
  CHECK(results[0].completions[0].stop == StopReason::error);
  CHECK(results[0].completions[0].tokens.size() == 2);
  CHECK(results[0].completions[0].logprobs.size() == 2);
  CHECK(results[1].status == Status::ok);
  check_completion(results[1].completions[0], {request, {2}});
}

TEST_CASE("an exception from the model, the constraint or the callback passes through, and the next call is sound") {
  const decant::Request request = request_of("sampled(seed=1) stop(max_new_tokens=3)");
  const auto fuse = std::make_shared<int>(-1);
  const NoThrees constraint{toy().vocab_size, fuse};
  CachedToyModel model(toy());
  model.logits = [&](const Tokens& tokens) {
    constraint.burn();
    return toy().logits(tokens);
  };
  const auto on_token = [&](const decant::Streamed& /*item*/) {
    constraint.burn();
    return true;
  };
  const GenerateOptions options{.on_token = on_token, .constraint = constraint};
  // A step calls the model, `advance` (but for the first), `allow` and the callback.
  for (int calls = 0; calls < 7; ++calls) {
    *fuse = calls;
    CHECK_THROWS_WITH(decant::generate(rig, model, Tokens{1, 2}, request, options), "the constraint failed");
    check_completion(decant::generate(rig, model, Tokens{1, 2}, request, options).completions.at(0),
                     {request, {1, 2}, true});
  }
}

TEST_CASE("generate refuses bad arguments before it runs the model") {
  ToyModel model(toy());
  const auto refuses = [&](ErrorCode code, const char* part, const std::vector<Tokens>& prompts, const char* line,
                           const GenerateOptions& options) {
    check_refusal(refusal_of([&] { decant::generate_batch(rig, model, prompts, request_of(line), options); }), code,
                  {part});
    CHECK(model.passes == 0);
  };
  refuses(ErrorCode::invalid_option, "number of prompts", {}, "greedy", {});
  refuses(ErrorCode::invalid_option, "a prompt is empty", {{1}, {}}, "greedy", {});
  refuses(ErrorCode::invalid_option, "prompt holds the token 40", {{40}}, "greedy", {});
  refuses(ErrorCode::invalid_option, "eos holds the token 40", {{1}}, "stop(eos=[40])", {});
  refuses(ErrorCode::invalid_option, "completions is 0", {{1}}, "greedy", {.completions = 0});
  refuses(ErrorCode::unsupported, "decoder_prefix", {{1}}, "greedy", {.decoder_prefix = {1}});
}

TEST_CASE("a model that breaks its contract is named") {
  struct Narrow : CachedToyModel {
    using CachedToyModel::CachedToyModel;
    static int vocab_size() { return 41; }
  } narrow(toy());
  check_refusal(refusal_of([&] { decant::generate(rig, narrow, Tokens{1}, {}); }), ErrorCode::model, {"40", "41"});

  CachedToyModel stubborn(toy());
  stubborn.can_truncate = false;
  check_refusal(refusal_of([&] { decant::generate(rig, stubborn, Tokens{1}, {}, {.use_cache = false}); }),
                ErrorCode::model, {"cache"});
}
