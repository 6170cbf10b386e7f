// What `generate` finds with a `Beam`, against a plain search that sorts every candidate and against exhaustive search.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "decant/engine/text/print.hpp"
#include "decant/search/generate.hpp"
#include "support/cases.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"
#include "support/search_reference.hpp"

namespace {

using decant::Beam;
using decant::Completion;
using decant::EarlyStopping;
using decant::Generation;
using decant::LengthForm;
using decant::Status;
using decant::StopReason;
using decant::Token;
using test::Problem;
using test::scaled;
using test::Tokens;
using Phrases = std::vector<Tokens>;

class AttendingTranslator : public test::CachedToyTranslator {
 public:
  using BasicToyModel::BasicToyModel;

  void encode(decant::Span<const decant::Span<const Token>> sources, std::int32_t copies) {
    BasicToyModel::encode(sources, copies);
    for (const auto source : sources) lengths_.push_back(source.size());
  }

  decant::Logits forward(decant::Span<const decant::Feed> feeds, int positions) {
    const decant::Logits result = BasicToyModel::forward(feeds, positions);
    std::vector<float> all;
    for (const decant::Feed& feed : feeds) {
      std::vector<float> row = test::attention_of(caches()[static_cast<std::size_t>(feed.sequence)],
                                                  lengths_[static_cast<std::size_t>(feed.source)]);
      row.resize(std::ranges::max(lengths_));
      all.insert(all.end(), row.begin(), row.end());
    }
    attention_ = test::placed(all);
    return result;
  }

  decant::Span<const float> attention() const { return attention_; }

 private:
  std::vector<std::size_t> lengths_;
  test::Rig::Buffer<float> attention_;
};

struct Searched {
  std::vector<Generation> generations;
  std::size_t steps;
};

Searched search(const Problem& problem, const Phrases& prompts, const decant::GenerateOptions& options) {
  const auto with = [&](auto model) {
    return Searched{decant::generate_batch(test::rig, model, prompts, problem.request, options), model.passes};
  };
  return problem.translates ? with(problem.model<AttendingTranslator>()) : with(problem.model<test::CachedToyModel>());
}

Searched search(const Problem& problem) { return search(problem, {problem.prompt}, problem.options()); }
std::vector<Completion> results_of(const Problem& problem) { return search(problem).generations[0].completions; }

void check_same(const std::vector<Completion>& found, const std::vector<Completion>& expected) {
  REQUIRE(found.size() == expected.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    CAPTURE(i);
    REQUIRE(found[i].tokens == expected[i].tokens);
    CHECK(found[i].stop == expected[i].stop);
    CHECK(found[i].logprobs == expected[i].logprobs);
    CHECK(found[i].logprob == expected[i].logprob);
    CHECK(found[i].score == Approx(expected[i].score).epsilon(1e-13).margin(1e-8));
  }
}

void check_against_reference(const Problem& problem) {
  INFO(to_string(problem.request) << ", model " << problem.toy.seed);
  const test::reference::Search expected = test::reference::beam_search(problem);
  const Searched found = search(problem);
  check_same(found.generations[0].completions, expected.results);
  CHECK(found.steps == expected.steps);
}

/// The probabilities of each step, whatever came before. The last repeat.
Problem scripted(const Beam& beam, const decant::Stop& stop, const std::vector<test::Row>& steps,
                 std::size_t prompt = 1) {
  return {.request = {.decoding = beam, .stop = stop},
          .toy = {.vocab_size = static_cast<int>(steps[0].size())},
          .prompt = Tokens(prompt),
          .logits = [=](const Tokens& context) {
            return test::logs_of(steps[std::min(context.size() - prompt, steps.size() - 1)]);
          }};
}

void check_scores(const Problem& problem, const Phrases& tokens, const std::vector<double>& scores) {
  const std::vector<Completion> found = results_of(problem);
  REQUIRE(found.size() == tokens.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    CHECK(found[i].tokens == tokens[i]);
    CHECK(found[i].score == Approx(scores[i]).epsilon(0).margin(1e-6));
  }
}

std::size_t shortest_text_with(Phrases phrases) {
  std::sort(phrases.begin(), phrases.end());
  std::size_t shortest = SIZE_MAX;
  do {
    Tokens text;
    for (const Tokens& phrase : phrases) {
      Tokens longer = text;
      for (auto start = phrase.end(); !test::contains(longer, phrase);) {
        longer = text;
        longer.insert(longer.end(), --start, phrase.end());
      }
      text = longer;
    }
    shortest = std::min(shortest, text.size());
  } while (std::next_permutation(phrases.begin(), phrases.end()));
  return shortest;
}

}

TEST_CASE("the length penalty does not count the prompt", "[beam][faults]") {
  // X is [0, 2] with a sum of -2, and Y is [0, 0, 0, 2] with -3. Token 1 takes the rest, and is banned.
  const float e = std::exp(-1.0F);
  const float h = std::exp(-0.5F);
  Problem problem = scripted({.width = 2, .results = 2}, {.eos = {2}, .max_new_tokens = 4},
                             {{e, 1 - e, 0}, {h, 1 - h - e, e}, {h, 1 - h, 0}, {0, 1 - e, e}}, 50);
  problem.request.edits.suppress = {1};
  check_scores(problem, {{0, 0, 0, 2}, {0, 2}}, {-0.75, -1});
}

TEST_CASE("a search that never stops early waits for a longer result that scores better", "[beam][faults]") {
  Problem problem = scripted({.width = 1, .early_stopping = EarlyStopping::never}, {.eos = {1}, .max_new_tokens = 3},
                             {{0.45F, 0.55F}, {0.99F, 0.01F}, {0.01F, 0.99F}});
  check_scores(problem, {{0, 0, 1}}, {-0.272869});
  problem.beam().length_penalty = 0;
  check_scores(problem, {{1}}, {-0.597837});
}

TEST_CASE("a search with fewer sequences than it was asked for returns only those", "[beam][faults]") {
  const Problem problem =
      scripted({.width = 4, .results = 4, .length_penalty = 0}, {.eos = {1}, .max_new_tokens = 2}, {{0.75F, 0.25F}});
  check_scores(problem, {{0, 0}, {1}, {0, 1}}, {-0.575364, -1.386294, -1.673976});
  check_against_reference(problem);
}

TEST_CASE("of equal scores, the result that finished first stays ahead", "[beam]") {
  const double half = std::log(0.5);
  const std::vector<test::Row> steps{{1, 1, 0, 0}, {0, 0, 1, 1}};
  check_scores(scripted({.width = 4, .results = 4}, {.eos = {1, 2, 3}}, steps), {{1}, {0, 2}, {0, 3}},
               {half, half, half});
  check_scores(scripted({.width = 2, .results = 2, .length_penalty = 0}, {.eos = {1, 2}}, {{1, 1, 0}, {0, 0, 1}}),
               {{1}, {0, 2}}, {half, half});
  check_scores(scripted({.width = 3, .results = 3}, {.max_new_tokens = 2}, steps), {{0, 2}, {0, 3}, {1, 2}},
               {half, half, half});
}

TEST_CASE("beams that renormalise give a banned token's probability to the others", "[beam][faults]") {
  // The EOS is 0, and the padding 3.
  Problem problem{{Beam{.width = 2, .length_penalty = 0}, {.bad_words = {{3}}}, {.eos = {0}, .max_new_tokens = 2}},
                  {.vocab_size = 4},
                  {0}};
  problem.logits = [](const Tokens& context) {
    const std::vector<test::Row> after{{0, 0.5F, 0.5F, 0}, {0.4F, 0, 0, 0.6F}, {0.6F, 0, 0.4F, 0}};
    return test::logs_of(after.at(static_cast<std::size_t>(context.back())));
  };
  check_scores(problem, {{2, 0}}, {-1.203973});
  problem.beam().renormalize = true;
  check_scores(problem, {{1, 0}}, {-0.693147});
  problem.request.logprobs.kind = decant::LogprobKind::raw;
  CHECK(results_of(problem).at(0).logprob == Approx(-1.609438));
}

TEST_CASE("each prompt's beams read its own source, and may renormalise after that", "[beam][source][large]") {
  const Phrases prompts{{3}, {1, 2, 3, 4, 5, 1, 6}, {4, 4, 2}};
  for (int i = 0; i < scaled(24, 4); ++i) {
    Problem problem{{Beam{.width = 3, .results = 2, .renormalize = i % 2 == 0},
                     {.repetition_penalty = i % 3 == 0 ? 1 : 1.2F, .source_boost = i % 5 == 1 ? 0.5F : 1.7F},
                     {.eos = {0}, .max_new_tokens = scaled(12, 5)}},
                    {.seed = static_cast<std::uint64_t>(i), .vocab_size = 9, .decoder_start = 6}};
    problem.request.edits.no_source_ngram = (i + 2) % 4;
    if (i % 7 == 6) problem.request.edits.source = {7, 8, 7};
    problem.translates = i % 3 != 1;
    problem.constrained = i % 4 == 2;
    INFO(to_string(problem.request));
    const std::vector<Generation> found = search(problem, prompts, problem.options()).generations;
    for (std::size_t p = 0; p < prompts.size(); ++p) {
      problem.prompt = prompts[p];
      check_same(found[p].completions, test::reference::beam_search(problem).results);
    }
  }
}

TEST_CASE("a beam that holds everything equals exhaustive search", "[beam][large]") {
  const std::vector<Beam> beams{{.length_penalty = 0.6F, .length_form = LengthForm::gnmt, .coverage = 0.4F},
                                {.required = {{0, 1}, {1, 0}}},
                                {.length_penalty = -1.5F, .required = {{0, 0}}},
                                {.length_penalty = 0},
                                {.length_penalty = 2, .early_stopping = EarlyStopping::eager},
                                {.coverage = 3, .required = {{3}, {1, 1}}},
                                {.required = {{0, 0, 1}}},
                                {.required = {{0, 1, 0}, {1, 0, 1}, {0, 1}, {0, 1, 0}}},
                                {.required = {{1, 2}, {0}}},
                                {.required = {{2, 1}}},
                                {.required = {{0, 0, 0}, {1, 1}}}};
  for (std::size_t i = 0; i < beams.size() * static_cast<std::size_t>(scaled(4, 1)); ++i) {
    Problem problem{{.decoding = beams[i % beams.size()], .stop = {.eos = {2}, .max_new_tokens = 4}},
                    {.seed = i, .vocab_size = 4}};
    problem.beam().width = problem.beam().results = 128;
    problem.translates = problem.beam().coverage > 0;
    if (problem.translates) problem.prompt = {0, 1, 1, 2, 0};
    if (i / beams.size() == 1) problem.request.edits = {.repetition_penalty = 1.3F, .eos_penalty_factor = 1.2F};
    if (i / beams.size() == 2) problem.request.stop.sequences = {{3, 3}};
    problem.constrained = i / beams.size() == 3;
    INFO(to_string(problem.request));
    const std::vector<Completion> expected = test::reference::exhaustive_search(problem);
    const Generation found = search(problem).generations[0];
    check_same(found.completions, expected);
    CHECK(found.status == (expected.empty() ? Status::no_candidate : Status::ok));
  }
}

TEST_CASE("each stopping mode follows its rule, and never loses nothing", "[beam][large]") {
  int cut_short = 0;
  int heuristic_losses = 0;
  test::Cases cases(1);
  const int runs = scaled(210, 14);
  for (int i = 0; i < runs; ++i) {
    const std::int64_t width = cases.among({1, 2, 3, 6});
    const float alphas[] = {-0.5F, 2, 0, 0.6F, 1, -2, 5};
    Problem problem{
        .request = {.decoding = Beam{width, width, alphas[i % 7], cases.among({LengthForm::power, LengthForm::gnmt}),
                                     cases.among({0.0F, 0.5F})},
                    .stop = {.eos = {0, 3}, .max_new_tokens = 14}},
        .toy = {.seed = cases.bits(), .vocab_size = 6},
        .prompt = {1, 2, 4, 5, 1},
        .translates = true};
    const std::vector<Completion> best = test::reference::beam_search(problem, true).results;
    for (const EarlyStopping mode : {EarlyStopping::eager, EarlyStopping::heuristic}) {
      problem.beam().early_stopping = mode;
      check_against_reference(problem);
    }
    heuristic_losses += test::reference::beam_search(problem).results == best ? 0 : 1;
    problem.beam().early_stopping = EarlyStopping::never;
    const Searched found = search(problem);
    check_same(found.generations[0].completions, best);
    CHECK(found.steps == test::reference::beam_search(problem).steps);
    cut_short += decant::Count(found.steps) < problem.request.stop.max_new_tokens ? 1 : 0;
  }
  // The cases must tell the modes apart, and `never` from no stopping at all.
  CHECK(cut_short >= runs / 4);
  CHECK(heuristic_losses >= runs / 10);
}

TEST_CASE("each beam has its own edits, constraint and stop state", "[beam][large]") {
  const std::vector<decant::Edits> all{
      {.token_biases = {{3, 0.5F}, {4, -INFINITY}},
       .sequence_biases = {{{2, 1}, 2}, {{0, 0, 5}, 4}},
       .repetition_penalty = 1.4F},
      {.frequency_penalty = 0.7F, .presence_penalty = -0.2F, .eos_penalty_start = 2, .eos_penalty_factor = 1.5F},
      {.no_repeat_ngram = 2, .bad_words = {{2, 0}, {1, 1, 3}, {5, 3}}, .min_new_tokens = 3},
      {.allowed_sequences = {{0, 1, 2}, {0, 1}, {0, 3, 3, 3}, {5}, {2, 2, 0}, {2, 4}}, .min_new_tokens = 2},
      {.suppress = {1}, .suppress_first = {0, 2}, .allowed_tokens = {0, 1, 2, 5, 6}},
      {.no_repeat_ngram = 1, .forced_first = {1, 3}, .forced_last = {6}},
      {}};
  for (std::size_t i = 0; i < all.size() * static_cast<std::size_t>(scaled(12, 2)); ++i) {
    const int width = 2 + static_cast<int>(i % 5) * 2;
    Problem problem{
        {Beam{.width = width, .results = width}, all[i % all.size()], {.eos = {6}, .max_new_tokens = scaled(24, 8)}},
        {.seed = i, .vocab_size = 7, .eos_tokens = {6}, .eos_slope = 1, .eos_onset = 12}};
    problem.translates = i % 2 == 1;
    problem.constrained = i % 3 == 0 && problem.request.edits.forced_first.empty();
    if (i % 4 == 2) problem.request.stop.sequences = {{2, 3}, {0, 1, 0}, {5, 5}};
    check_against_reference(problem);
  }
}

TEST_CASE("beams over rows of a real size", "[beam][large]") {
  struct Case {
    std::string shape;
    int vocab;
    int width;
  };
  std::vector<Case> cases{{"tied", 3001, 5},
                          {"broad", 128256, 4},
                          {"flat", scaled(50257, 5000), 16},
                          {"peaked", 32000, 3},
                          {"tied", 2500, 256}};
  for (const Case& each : cases) {
    check_against_reference({.request = {.decoding = Beam{.width = each.width, .results = each.width},
                                         .stop = {.eos = {7}, .max_new_tokens = each.width == 256 ? scaled(3, 2) : 3}},
                             .toy = {.vocab_size = each.vocab},
                             .logits = [&](const Tokens& context) {
                               return rows::make(each.shape, each.vocab, static_cast<std::uint64_t>(context.back()));
                             }});
  }
}

TEST_CASE("one eager beam without a length penalty is greedy", "[beam]") {
  const std::vector<decant::Edits> all{{.frequency_penalty = 0.5F, .dry_multiplier = 2, .dry_allowed_length = 1},
                                       {},
                                       {.no_repeat_ngram = 2, .min_new_tokens = 5}};
  for (std::size_t i = 0; i < static_cast<std::size_t>(scaled(45, 3)); ++i) {
    Problem problem{{decant::Greedy{}, all[i % 3], {.eos = {0}, .max_new_tokens = 30}}, {.seed = i, .vocab_size = 9}};
    const Completion greedy = results_of(problem)[0];
    problem.request.decoding = Beam{.width = 1, .length_penalty = 0, .early_stopping = EarlyStopping::eager};
    const Completion searched = results_of(problem)[0];
    CHECK(searched.tokens == greedy.tokens);
    CHECK(searched.stop == greedy.stop);
  }
}

TEST_CASE("improbable phrases are placed exactly when they fit", "[beam][large]") {
  test::Cases cases(2);
  for (int i = 0; i < scaled(150, 10); ++i) {
    // Three ids make most phrases overlap themselves and each other.
    Phrases phrases(i < 2 ? 2 : 1 + cases.below(4));
    for (Tokens& phrase : phrases) {
      phrase.resize(2 + cases.below(4));
      for (Token& token : phrase) token = cases.among({37, 38, 39});
    }
    const std::size_t need = shortest_text_with(phrases);
    const int width = i % 5 == 4 ? 1 : 4;
    Problem problem{{.decoding = Beam{.width = width, .results = width, .required = phrases}, .stop = {.eos = {0}}},
                    {.seed = cases.bits(), .vocab_size = 40}};
    problem.request.edits.token_biases = {{37, -40}, {38, -50}, {39, -60}, {0, 3}};
    for (const std::size_t length : {need - 1, need + static_cast<std::size_t>(i % 2 * (i % 7))}) {
      problem.request.stop.max_new_tokens = length;
      INFO(to_string(problem.request));
      const Generation found = search(problem).generations[0];
      CHECK(found.status == (length < need ? Status::no_candidate : Status::ok));
      CHECK(found.completions.empty() == (length < need));
      std::set<Tokens> distinct;
      for (const Completion& result : found.completions) {
        for (const Tokens& phrase : phrases) CHECK(test::contains(result.tokens, phrase));
        CHECK(distinct.insert(result.tokens).second);
        check_same({result}, {test::reference::scored(problem, result.tokens)});
      }
    }
  }
}

TEST_CASE("a phrase goes where the model finds it least strange", "[beam]") {
  const test::Row usual{0.9F, 0.1F, 1e-9F, 1e-9F};
  const Problem problem =
      scripted({.required = {{2, 3}}}, {.max_new_tokens = 6},
               {usual, usual, usual, {0.9F, 0.1F, 1e-4F, 1e-9F}, {0.9F, 0.1F, 1e-9F, 1e-4F}, usual});
  CHECK(results_of(problem)[0].tokens == Tokens{0, 0, 0, 2, 3, 0});
}

TEST_CASE("the most and the longest phrases are placed", "[beam]") {
  Phrases phrases(decant::limits::required_phrases,
                  Tokens(static_cast<std::size_t>(scaled(decant::limits::required_length, 3))));
  for (std::size_t p = 0; p < phrases.size(); ++p) std::ranges::fill(phrases[p], static_cast<Token>(p));
  const Problem problem{{.decoding = Beam{.width = 2, .required = phrases},
                         .stop = {.max_new_tokens = phrases.size() * phrases[0].size()}}};
  const Tokens found = results_of(problem).at(0).tokens;
  for (const Tokens& phrase : phrases) CHECK(test::contains(found, phrase));
}

TEST_CASE("prompts are searched apart, with or without a cache, and stream their best", "[beam][large]") {
  const Phrases prompts{{3}, {1, 2, 3, 4, 5}, {4, 4}};
  for (int i = 0; i < scaled(8, 4); ++i) {
    Problem problem{{Beam{.width = 4, .results = 2, .coverage = i % 2 == 0 ? 0.3F : 0},
                     {.repetition_penalty = 1.2F},
                     {.eos = {0}, .max_new_tokens = scaled(20, 6)}},
                    {.seed = static_cast<std::uint64_t>(i), .vocab_size = 7, .decoder_start = 6}};
    problem.translates = i % 2 == 0;
    Phrases streamed(prompts.size());
    decant::GenerateOptions options{.use_cache = i % 4 < 2};
    options.on_token = [&](const decant::Streamed& next) {
      streamed[static_cast<std::size_t>(next.prompt)].push_back(next.token);
      return true;
    };
    const std::vector<Generation> found = search(problem, prompts, options).generations;
    for (std::size_t p = 0; p < prompts.size(); ++p) {
      problem.prompt = prompts[p];
      check_same(found[p].completions, test::reference::beam_search(problem).results);
      CHECK(streamed[p] == found[p].tokens());
    }
  }
}

TEST_CASE("a settled token streams at once, and can cancel the search", "[beam]") {
  const Problem problem = scripted({}, {.max_new_tokens = 50}, {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}});
  const Searched found =
      search(problem, {{0}}, {.on_token = [](const decant::Streamed& next) { return next.token != 2; }});
  CHECK(found.steps == 2);
  CHECK(found.generations[0].completions == std::vector<Completion>{{{1, 2}, StopReason::cancelled}});
}

TEST_CASE("a NaN fails its own prompt alone, unless a ban covers it", "[beam]") {
  Problem problem{{.decoding = Beam{.width = 2}, .stop = {.max_new_tokens = 3}}, {.vocab_size = 5}};
  float poison = -INFINITY;
  problem.logits = [&](const Tokens& context) {
    test::Row row = problem.toy.logits(context);
    if (context[0] == 0 && context.size() == 2) row[3] = poison;
    return row;
  };
  const auto run = [&] { return search(problem, {{0}, {1}}, {}).generations; };
  const std::vector<Generation> clean = run();
  poison = NAN;
  CHECK(run() == std::vector<Generation>{{.status = Status::invalid_logit}, clean[1]});
  problem.request.edits.suppress = {3};
  poison = INFINITY;
  const std::vector<Generation> covered = run();
  poison = -INFINITY;
  CHECK(covered == run());
}

TEST_CASE("scores have the same bits on every back end", "[beam]") {
  const std::vector<std::pair<Beam, std::vector<double>>> pinned{
      {{.width = 3, .results = 3, .length_penalty = 0.7F},
       {-0x1.b859e42d908fcp-1, -0x1.05e42f658fa1cp+0, -0x1.34b9a8b4eff8bp+0}},
      {{.width = 2, .results = 2, .length_penalty = -1.3F, .length_form = LengthForm::gnmt, .coverage = 0.2F},
       {-0x1.4abbaa333ed56p+2, -0x1.8869c233b2344p+2}},
      {{.width = 3, .results = 2, .coverage = 1.5F, .required = {{700, 3}}},
       {-0x1.6d3198533999bp+2, -0x1.73aa3ec006667p+2}}};
  for (const auto& [beam, scores] : pinned) {
    const Problem problem{.request = {beam, {.repetition_penalty = 1.1F}, {.eos = {5}, .max_new_tokens = 5}},
                          .toy = {.seed = 9, .vocab_size = 777, .eos_tokens = {5}, .eos_slope = 12, .eos_onset = 7},
                          .prompt = {1, 2, 3, 4, 5, 6},
                          .translates = true};
    std::vector<double> found;
    for (const Completion& result : results_of(problem)) {
      check_same({result}, {test::reference::scored(problem, result.tokens)});
      found.push_back(result.score);
    }
    CHECK(found == scores);
  }
}

TEST_CASE("a bad search is refused before the model runs", "[beam]") {
  using decant::ErrorCode;
  const auto refusal = [](const Beam& beam, const decant::GenerateOptions& options = {}) {
    test::CachedToyModel model({});
    auto error = test::refusal_of([&] { decant::generate(test::rig, model, Tokens{1}, {beam}, options); });
    CHECK(model.passes == 0);
    return error;
  };
  test::check_refusal(refusal({.width = 0}), ErrorCode::invalid_option, {"width is 0", "[1, 256]"});
  test::check_refusal(refusal({.width = 257}), ErrorCode::invalid_option, {"width is 257"});
  test::check_refusal(refusal({.results = 5}), ErrorCode::invalid_option, {"results is 5", "[1, 4]"});
  test::check_refusal(refusal({.length_penalty = NAN}), ErrorCode::invalid_option, {"length_penalty is nan"});
  test::check_refusal(refusal({.coverage = -1}), ErrorCode::invalid_option, {"coverage is -1"});
  test::check_refusal(refusal({.coverage = 0.5F}), ErrorCode::unsupported, {"coverage", "attention"});
  test::check_refusal(refusal({.required = {{16}}}), ErrorCode::invalid_option, {"required", "16"});
  test::check_refusal(refusal({.required = {Tokens()}}), ErrorCode::invalid_option, {"required", "length"});
  test::check_refusal(refusal({.required = Phrases(13, {1})}), ErrorCode::invalid_option, {"required", "13"});
  test::check_refusal(refusal({}, {.completions = 2}), ErrorCode::invalid_option, {"completions", "results"});
}
