// `BeamSearch`, as an engine that owns its loop drives it.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <vector>

#include "decant/search/beam_search.hpp"
#include "support/cases.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"
#include "support/search_reference.hpp"

namespace {

using decant::Beam;
using decant::BeamProgress;
using decant::Completion;
using decant::Status;
using decant::Token;
using test::Rig;
using test::Row;
using test::scaled;
using test::Tokens;
using Indices = std::vector<std::int32_t>;

struct Engine {
  Engine(const decant::Request& request, int vocab, std::size_t prompts = 1, int source_length = 0)
      : search(test::rig, request, {std::vector(prompts, Tokens{0}), vocab, source_length}),
        token_buffer(Rig::allocate<Token>(prompts * static_cast<std::size_t>(search.width()))),
        parent_buffer(Rig::allocate<std::int32_t>(token_buffer.size())),
        progress_buffer(Rig::allocate<BeamProgress>(prompts)) {}

  void step(const decant::BeamInputs& inputs) {
    search.step(inputs, {token_buffer, parent_buffer, progress_buffer});
    tokens = test::fetched(token_buffer);
    parents = test::fetched(parent_buffer);
    progress = test::fetched(progress_buffer);
  }

  /// The same row for every beam.
  void step_with(const Row& row) { step({test::Stored(std::vector(token_buffer.size(), row)).logits()}); }

  decant::BeamSearch<Rig> search;
  Rig::Buffer<Token> token_buffer;
  Rig::Buffer<std::int32_t> parent_buffer;
  Rig::Buffer<BeamProgress> progress_buffer;
  Tokens tokens{};
  Indices parents{};
  std::vector<BeamProgress> progress{};
};

Tokens common_prefix(const std::vector<Tokens>& all) {
  Tokens prefix = all.at(0);
  for (const Tokens& each : all) prefix.erase(std::ranges::mismatch(prefix, each).in1, prefix.end());
  return prefix;
}

}

TEST_CASE("many EOS ids leave a full set of live beams", "[beam][faults]") {
  Engine engine(
      {.decoding = Beam{.width = 2, .results = 2, .length_penalty = 1, .early_stopping = decant::EarlyStopping::never},
       .stop = {.eos = {3, 4, 5, 6}, .max_new_tokens = 10}},
      7);
  engine.step_with(test::logs_of({4, 3, 1, 9, 8, 8, 7}));
  CHECK(engine.tokens == Tokens{0, 1});
  CHECK(engine.parents == Indices{0, 0});
  CHECK(engine.progress[0] == BeamProgress{1, 2, 2});
  CHECK(engine.search.results(0).tokens() == Tokens{3});

  engine.step_with(test::logs_of({0, 0, 0, 1, 0, 0, 0}));
  const Completion best = engine.search.results(0).completions.at(0);
  CHECK(best.tokens == Tokens{0, 3});
  CHECK(best.logprob == Approx(-2.302585));
  CHECK(engine.search.results(0).completions.at(1).logprob == Approx(-2.590267));
}

TEST_CASE("equal sums go by parent, then by token", "[beam]") {
  Engine engine({.decoding = Beam{.width = 5, .results = 5}, .stop = {.max_new_tokens = 3}}, 4, 2);
  engine.step_with({0, -INFINITY, -0.0F, 0});
  CHECK(engine.tokens == Tokens{0, 2, 3, 0, 0, 0, 2, 3, 0, 0});
  CHECK(engine.parents == Indices{0, 0, 0, 3, 4, 5, 5, 5, 8, 9});
  CHECK(engine.progress == std::vector(2, BeamProgress{1, 3}));

  engine.step_with({-INFINITY, 7, -INFINITY, 7});
  CHECK(engine.tokens == Tokens{1, 3, 1, 3, 1, 1, 3, 1, 3, 1});
  CHECK(engine.parents == Indices{0, 0, 1, 1, 2, 5, 5, 6, 6, 7});

  // A step after the end changes nothing.
  for (int i = 0; i < 2; ++i) {
    engine.step_with({1, 1, 1, 1});
    CHECK(engine.tokens == Tokens(10));
    CHECK(engine.parents == Indices{0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
    CHECK(engine.search.progress(1) == BeamProgress{3, 0, 5});
    CHECK(engine.search.results(1).tokens() == Tokens{0, 1, 0});
    CHECK(engine.search.results(1).completions.at(4).tokens == Tokens{0, 3, 0});
  }
}

TEST_CASE("the settled prefix is all that the live beams and the kept results share", "[beam][large]") {
  test::Cases cases(3);
  std::size_t settled_early = 0;
  const int runs = scaled(120, 8);
  for (int run = 0; run < runs; ++run) {
    const std::size_t width = cases.among({1U, 2U, 3U, 8U});
    const test::Toy toy{.seed = cases.bits(), .vocab_size = 5, .eos_tokens = {4}, .eos_slope = 1, .eos_onset = 25};
    const Beam beam{.width = width, .results = width, .length_penalty = cases.among({1.0F, 3.0F})};
    Engine engine({.decoding = beam, .stop = {.eos = {4}, .max_new_tokens = 40}}, 5);
    Tokens before;
    for (std::vector<Tokens> live(1); !live.empty();) {
      // The rows of beams that are not live must not matter.
      std::vector<Row> rows(width, Row(5, NAN));
      for (std::size_t b = 0; b < live.size(); ++b) rows[b] = toy.logits(live[b]);
      engine.step({test::Stored(rows).logits()});
      std::vector<Tokens> next;
      for (std::size_t b = 0; decant::Count(b) < engine.progress[0].live; ++b) {
        next.push_back(live.at(static_cast<std::size_t>(engine.parents[b])));
        next.back().push_back(engine.tokens[b]);
      }
      live = next;
      if (run % 2 == 1 && !live.empty() && !cases.one_in(4)) continue;  // An engine need not ask at every step.

      for (const Completion& result : engine.search.results(0).completions) next.push_back(result.tokens);
      const decant::Span<const Token> view = engine.search.settled(0);
      const Tokens settled(view.begin(), view.end());
      REQUIRE(settled == common_prefix(next));
      REQUIRE(common_prefix({before, settled}) == before);
      settled_early += live.empty() ? 0 : settled.size() - before.size();
      before = settled;
    }
  }
  CHECK(settled_early >= static_cast<std::size_t>(runs));
}

TEST_CASE("a step reads any element type, under a mask, from the rows that it is told", "[beam]") {
  constexpr int vocab = 600;
  for (const decant::Element element : test::every_element) {
    test::Problem problem{
        {.decoding = Beam{.width = 3, .results = 3}, .stop = {.max_new_tokens = 2}}, {.vocab_size = vocab}, {0}};
    const test::Stored stored({Row(vocab, NAN), rows::make("broad", vocab, 1), rows::make("tied", vocab, 2)},
                              {element, 3, 1});
    constexpr std::size_t words = 19;
    const auto mask = test::placed(std::vector<std::int32_t>(3 * words, 0x5555aaaa));
    Engine engine(problem.request, vocab);
    const auto first_rows = test::placed(Indices{1, 0, -1});
    const auto second_rows = test::placed(Indices{2, 1, 2});
    engine.step({.logits = stored.logits(), .mask = {mask, 3}, .rows = first_rows});
    const Token second = engine.tokens[1];
    engine.step({.logits = stored.logits(), .mask = {mask, 3}, .rows = second_rows});

    for (Token token = 0; token < vocab; ++token) {
      if ((0x5555aaaa >> token % 32 & 1) == 0) problem.request.edits.suppress.push_back(token);
    }
    problem.logits = [&](const Tokens& context) {
      return stored.rows()[context.size() == 1 || context[1] == second ? 1 : 2];
    };
    const std::vector<Completion> expected = test::reference::beam_search(problem).results;
    const std::vector<Completion> found = engine.search.results(0).completions;
    REQUIRE(found.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
      CHECK(found[i].tokens == expected[i].tokens);
      CHECK(found[i].logprobs == expected[i].logprobs);
    }
  }
}

TEST_CASE("a beam without a candidate or a row ends alone, and a NaN ends its prompt", "[beam]") {
  Engine engine({.decoding = Beam{.width = 2}, .stop = {.eos = {2}}}, 3, 4);
  engine.step_with({2, 1, 3});
  const test::Stored stored({{1, 2, -INFINITY}, Row(3, -INFINITY), {1, NAN, 2}});
  const auto rows = test::placed(Indices{1, 0, 3, 0, 0, 2, 1, -1});
  engine.step({.logits = stored.logits(), .rows = rows});
  CHECK(engine.progress ==
        std::vector<BeamProgress>{{2, 2, 1}, {2, 2, 1}, {1, 0, 0, Status::invalid_logit}, {2, 0, 1}});
  CHECK(engine.tokens == Tokens{1, 0, 1, 0, 0, 0, 0, 0});
  CHECK(engine.parents == Indices{1, 1, 3, 3, 4, 5, 6, 7});
  CHECK(engine.search.results(2) == decant::Generation{.status = Status::invalid_logit});
  CHECK(engine.search.results(3).tokens() == Tokens{2});

  Engine stuck({Beam{}}, 3);
  stuck.step_with(Row(3, -INFINITY));
  CHECK(stuck.search.results(0) == decant::Generation{.status = Status::no_candidate});
}

TEST_CASE("extreme logits give finite scores", "[beam]") {
  for (const float alpha : {-32.0F, 32.0F}) {
    Engine engine({.decoding = Beam{.width = 4, .results = 4, .length_penalty = alpha}, .stop = {.max_new_tokens = 2}},
                  2);
    for (int i = 0; i < 2; ++i) engine.step_with({-9983, 0x1.fffffep127F});
    const std::vector<Completion> found = engine.search.results(0).completions;
    CHECK(found.at(0).score == 0);
    CHECK(found.at(3).logprob == -0x1.fffffep128);
    CHECK(found.at(3).score == Approx(-0x1.fffffep128 / std::pow(2.0, alpha)));
  }
}

TEST_CASE("coverage counts attention up to 1, and passes over none and nonsense", "[beam]") {
  Engine engine({.decoding = Beam{.width = 1, .coverage = 2}, .stop = {.max_new_tokens = 2}}, 1, 1, 600);
  const test::Stored stored(std::vector<Row>{Row{0}});
  for (Row attention : {Row{0.75F, 0.125F, 0, NAN, -1, INFINITY}, Row{0.75F, 0.125F, 0, 0.5F, 0, 0}}) {
    attention.resize(600);
    attention.back() = 0.0625F;
    const auto weights = test::placed(attention);
    engine.step({.logits = stored.logits(), .attention = weights});
  }
  CHECK(engine.search.results(0).completions.at(0).score == Approx(2 * std::log(0.25 * 0.5 * 0.125)).epsilon(1e-9));
}

TEST_CASE("a bad step is refused, and changes nothing", "[beam]") {
  using decant::ErrorCode;
  Engine engine({Beam{.width = 2, .coverage = 1}}, 40, 1, 3);
  const test::Stored good(std::vector(2, Row(40)));
  const test::Stored narrow(std::vector(2, Row(39)));
  const test::Stored few(std::vector(1, Row(40)));
  const auto attention = test::placed(Row(6));
  const auto words = test::placed(Indices(2));
  const auto refused = [&](const decant::BeamInputs& inputs, std::string_view part) {
    test::check_refusal(test::refusal_of([&] { engine.step(inputs); }), ErrorCode::invalid_shape, {part});
  };
  refused({narrow.logits(), {}, attention}, "39 tokens");
  refused({few.logits(), {}, attention}, "1 rows");
  refused({good.logits()}, "attention");
  refused({good.logits(), {words, 2}, attention}, "mask");
  refused({good.logits(), {}, attention, {words.data(), 1}}, "rows");
  test::check_refusal(test::refusal_of([&] {
                        engine.search.step({good.logits(), {}, attention}, {engine.token_buffer});
                      }),
                      ErrorCode::invalid_shape, {"parents"});
  CHECK(engine.search.progress(0) == BeamProgress{});

  test::check_refusal(test::refusal_of([&] { engine.search.results(1); }), ErrorCode::invalid_option, {"prompt is 1"});
  test::check_refusal(test::refusal_of([] { return Engine({}, 4); }), ErrorCode::unsupported, {"Beam"});
  test::check_refusal(test::refusal_of([] { return Engine({Beam{}}, 4, 0); }), ErrorCode::invalid_option, {"prompts"});
  test::check_refusal(
      test::refusal_of([] { return Engine({.decoding = Beam{.width = 256}, .stop = {.max_new_tokens = 1 << 20}}, 4); }),
      ErrorCode::invalid_option, {"max_new_tokens"});
}
