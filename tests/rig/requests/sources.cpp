// What an encoder-decoder model adds to a request: edits that read its source, and a prefix that it may help to choose.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <vector>

#include "decant/engine/text/parse.hpp"
#include "decant/search/generate.hpp"
#include "decant/search/speculate.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"
#include "support/search_reference.hpp"

namespace {

using decant::ErrorCode;
using decant::Generation;
using decant::no_token;
using decant::Request;
using test::rig;
using test::Tokens;
using Prompts = std::vector<Tokens>;

Request request_of(const char* line) { return decant::parse<Request>(line); }

template <class Model = test::CachedToyTranslator>
Model always(const test::Row& row) {
  Model model({.vocab_size = static_cast<int>(row.size())});
  model.logits = [=](const Tokens& /*context*/) { return row; };
  return model;
}

}

TEST_CASE("the output repeats no n-gram of the source", "[source]") {
  auto model = always({0, 3, 2, 1});
  const auto output = [&](const Tokens& source, const char* line) {
    return decant::generate(rig, model, source, request_of(line)).tokens();
  };
  CHECK(output({1, 1, 3}, "edits(no_source_ngram=1) stop(max_new_tokens=3)") == Tokens{2, 2, 2});
  CHECK(output({1, 1, 3}, "edits(no_source_ngram=2) stop(max_new_tokens=3)") == Tokens{1, 2, 1});
  CHECK(output({1, 1, 3}, "edits(no_source_ngram=4) stop(max_new_tokens=3)") == Tokens{1, 1, 1});
  // An n-gram may begin with the decoder's start token, which is 0.
  CHECK(output({0, 1}, "edits(no_source_ngram=2) stop(max_new_tokens=2)") == Tokens{2, 1});
  CHECK(output({3}, "edits(no_source_ngram=1, source=[1, 2]) stop(max_new_tokens=1)") == Tokens{3});
}

TEST_CASE("without an encoder the source is the prompt, whose placeholders match nothing", "[source]") {
  auto model = always<test::CachedToyModel>({0, 3, 2, 1});
  const Request request = request_of("edits(no_source_ngram=2, placeholders=true) stop(max_new_tokens=1)");
  CHECK(decant::generate(rig, model, {3, 1, 3}, request).tokens() == Tokens{2});
  CHECK(decant::generate(rig, model, {9, 1, 9}, request).tokens() == Tokens{1});
}

TEST_CASE("the source's tokens are boosted once each, whatever their sign", "[source]") {
  const Request request = request_of("edits(source_boost=1.4) stop(max_new_tokens=1)");
  auto positive = always({3, 2, 2.2F});
  auto negative = always({-2, -3, -2.7F});
  for (auto* model : {&positive, &negative}) {
    const std::vector<Generation> found = decant::generate_batch(rig, *model, Prompts{{1, 1, 1}, {2}}, request);
    CHECK(found[0].tokens() == Tokens{0});
    CHECK(found[1].tokens() == Tokens{2});
  }
}

TEST_CASE("drafts read the source as plain decoding does", "[source][speculation]") {
  const Request request = request_of(
      "sampled(seed=3, top_k=4) edits(repetition_penalty=1.3, source_boost=2, no_source_ngram=2) "
      "stop(max_new_tokens=8)");
  const Prompts sources{{1, 2, 3, 1, 4}, {5, 5}};
  test::CachedToyTranslator target({.seed = 1, .vocab_size = 7});
  test::CachedToyTranslator drafter({.seed = 1, .vocab_size = 7});
  const std::vector<Generation> plain = decant::generate_batch(rig, target, sources, request);
  const auto fast = decant::speculate_batch(rig, target, drafter, sources, request, {decant::Verification::match, 3});
  for (std::size_t i = 0; i < sources.size(); ++i) {
    CHECK(fast[i].tokens() == plain[i].tokens());
    CHECK(fast[i].accepted == fast[i].drafted);
  }
}

TEST_CASE("a call that cannot know the source asks for it", "[source][errors]") {
  Request request = request_of("edits(source_boost=2)");
  const decant::Batch batch(rig, 1, 4);
  test::check_refusal(validate(batch, request, {0}), ErrorCode::invalid_option, {"source", "empty"});
  request.edits.source = {4};
  test::check_refusal(validate(batch, request, {0}), ErrorCode::invalid_option, {"source holds the token 4"});

  request = request_of("beam edits(no_source_ngram=2)");
  const Prompts two{{0}, {0}};
  CHECK_THROWS_WITH(decant::BeamSearch(rig, request, {two, 4}), Catch::Contains("source, which is empty"));
  CHECK_THROWS_WITH(decant::BeamSearch(rig, request, {two, 4, 0, {{1}}}), Catch::Contains("1 sources for 2 prompts"));
}

TEST_CASE("the model fills an open place of the decoder's prefix with its best choice for each source", "[source]") {
  test::CachedToyTranslator model({.seed = 5, .vocab_size = 12, .decoder_start = 11});
  const Prompts sources{{1}, {2, 3}, {4}, {5, 5}};
  const Tokens choices{6, 7, 8};
  const decant::GenerateOptions open{
      .decoder_prefix = {no_token, 9}, .include_decoder_start = true, .prefix_choices = choices};
  // The request's edits and cuts have no say in the choice.
  const char* const line =
      GENERATE("edits(suppress=[6, 7, 8]) stop(max_new_tokens=3)", "beam(width=2) stop(max_new_tokens=3)");
  const Request request = request_of(line);
  const std::vector<Generation> found = decant::generate_batch(rig, model, sources, request, open);

  Tokens picks;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    Tokens context = sources[i];
    context.push_back(11);
    const test::Row row = model.toy.logits(context);
    picks.push_back(static_cast<decant::Token>(std::max_element(&row[6], &row[9]) - row.data()));
    const decant::GenerateOptions given{.decoder_prefix = {picks[i], 9}, .include_decoder_start = true};
    CHECK(found[i] == decant::generate(rig, model, sources[i], request, given));
  }
  CHECK(picks != Tokens(4, picks[0]));

  if (request.decoding == decant::Greedy{}) {
    test::CachedToyTranslator drafter({.seed = 6, .vocab_size = 12, .decoder_start = 11});
    CHECK(decant::speculate(rig, model, drafter, sources[1], request, {.generate = open}).tokens() ==
          found[1].tokens());
  }
}

TEST_CASE("a prompt whose open place cannot be filled ends with the reason", "[source][errors]") {
  test::CachedToyTranslator model({.vocab_size = 3});
  model.logits = [](const Tokens& context) { return test::Row{0, context == Tokens{1, 0} ? NAN : 1, 0}; };
  const Request request = request_of("stop(max_new_tokens=2)");
  decant::GenerateOptions options{.decoder_prefix = {no_token}};
  const std::vector<Generation> found = decant::generate_batch(rig, model, Prompts{{1}, {2}}, request, options);
  CHECK((found[0].status == decant::Status::invalid_logit && found[0].tokens().empty()));
  CHECK((found[1].status == decant::Status::ok && found[1].tokens() == Tokens{1, 1}));

  model.passes = 0;
  options.should_cancel = [] { return true; };
  CHECK(decant::generate(rig, model, {2}, request, options).completions.at(0).stop == decant::StopReason::cancelled);
  CHECK(model.passes == 0);
}
