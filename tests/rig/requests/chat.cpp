// What a chat application needs of `generate` and `speculate`: text, ending early, failures, and a kept cache.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "decant/decant.hpp"
#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::Completion;
using decant::Flow;
using decant::GenerateOptions;
using decant::Generation;
using decant::Status;
using decant::StopReason;
using decant::Token;

Toy toy() { return {.seed = 21, .vocab_size = 26, .decoder_start = 5}; }

std::string spell(Token token) { return {static_cast<char>('a' + token), static_cast<char>('A' + token)}; }

std::string text_of(const Tokens& tokens) {
  std::string text;
  for (const Token token : tokens) text += spell(token);
  return text;
}

Tokens first(Tokens tokens, std::size_t count) {
  tokens.resize(count);
  return tokens;
}

/// Counts modulo 8, or always prefers one token.
CachedToyModel counter(std::optional<Token> always = {}) {
  CachedToyModel model({.vocab_size = 8});
  model.logits = [=](const Tokens& past) {
    Row row(8);
    row[static_cast<std::size_t>(always.value_or((past.back() + 1) & 7))] = 3;
    return row;
  };
  return model;
}

Generation without_counts(const decant::Speculation& result) { return {result.completions, result.status}; }

/// By `generate`, or by matching a drafter that is often right.
template <class Model>
Generation run(bool speculates, Model& model, const Tokens& prompt, const decant::Request& request,
               const GenerateOptions& options = {}) {
  if (!speculates) return decant::generate(rig, model, prompt, request, options);
  BasicToyModel<true, decant::EncoderDecoderModel<Model>> drafter(toy());
  drafter.logits = [](const Tokens& past) { return toy().logits(past.size() % 5 == 0 ? Tokens() : past); };
  return without_counts(decant::speculate(rig, model, drafter, prompt, request,
                                          {.mode = decant::Verification::match, .gamma = 3, .generate = options}));
}

TEST_CASE("a stop string ends a completion inside a token, also within a round", "[chat]") {
  const bool speculates = GENERATE(false, true);
  CachedToyModel model(toy());
  decant::Request request = request_of("sampled(seed=3, temperature=2) stop(max_new_tokens=8) logprobs(kind=raw)");
  const Tokens plain = decant::generate(rig, model, {1}, request).tokens();
  for (std::size_t start = 1; start < 14; start += Rig::is_emulated() ? 4U : 1U) {
    request.stop.strings = {"never", text_of(plain).substr(start, 3)};
    const std::size_t cut = text_of(plain).find(request.stop.strings[1]);
    std::string streamed;
    const GenerateOptions options{.spell = spell,
                                  .on_text = [&](const decant::StreamedText& next) { streamed += next.text; }};
    const Completion result = run(speculates, model, {1}, request, options).completions.at(0);
    CHECK(result.stop == StopReason::string);
    CHECK(result.tokens == first(plain, (cut + 4) / 2));
    CHECK(result.logprobs.size() == result.tokens.size());
    CHECK(result.cut == decant::TextCut{1, cut / 2, cut % 2});
    CHECK(result.text == text_of(plain).substr(0, cut));
    CHECK(streamed == result.text);
  }
  check_refusal(refusal_of([&] { run(speculates, model, {1}, request); }), decant::ErrorCode::invalid_option,
                {"stop strings", "spell"});
}

TEST_CASE("text that was held back is streamed however the output ends", "[chat]") {
  CachedToyModel model = counter();
  std::string streamed;
  GenerateOptions options{.spell = spell, .on_text = [&](const decant::StreamedText& next) { streamed += next.text; }};
  const int way = GENERATE(0, 1, 2);
  if (way == 1) options.should_cancel = [&] { return model.passes == 2; };
  if (way == 2) options.on_token = [](const decant::Streamed& next) { return next.token != 2; };
  const decant::Request request{.stop = {.max_new_tokens = way == 0 ? 2 : 9, .strings = {"BcCx"}}};
  const Completion result = decant::generate(rig, model, {0}, request, options).completions.at(0);
  CHECK(result.stop == (way == 0 ? StopReason::length : StopReason::cancelled));
  CHECK(result.text == "bBcC");
  CHECK(streamed == "bBcC");
}

TEST_CASE("on_text gets nothing more of what it has ended", "[chat]") {
  CachedToyModel model = counter();
  const Flow answer = GENERATE(Flow::end_completion, Flow::end_call);
  int calls = 0;
  const auto refuse = [&](const decant::StreamedText& next) {
    return ++calls, next.text == "c" ? answer : Flow::go_on;
  };
  const decant::Request request{.stop = {.max_new_tokens = 9, .strings = {"Bx", "Cx"}}};
  const auto spell_late = [](Token token) { return token == 1 ? "" : spell(token); };
  const Generation result =
      decant::generate(rig, model, {0}, request, {.completions = 2, .spell = spell_late, .on_text = refuse});
  CHECK(calls == (answer == Flow::end_call ? 1 : 2));
  CHECK(result.completions.at(0).text == "cC");
}

TEST_CASE("a callback can end a beam's result that settles only with the last step", "[chat]") {
  CachedToyModel model({.vocab_size = 8});
  // The two beams part at their first token, and never meet.
  model.logits = [](const Tokens& past) {
    Row row(8, -20);
    row[static_cast<std::size_t>(past.back())] = 0;
    return past.size() == 1 ? Row{-20, 0, -1, -20, -20, -20, -20, -20} : row;
  };
  const std::vector<Tokens> prompts{{0}, {0}};
  int seen = 0;
  const Flow answer = GENERATE(Flow::end_completion, Flow::end_call);
  const auto until_second = [&](const decant::Streamed& /*next*/) { return ++seen == 2 ? answer : Flow::go_on; };
  const decant::Request request = request_of("beam(width=2) stop(max_new_tokens=6)");
  const std::vector<Generation> cut = decant::generate_batch(rig, model, prompts, request, {.on_token = until_second});
  CHECK(cut[0].tokens() == Tokens(answer == Flow::end_call ? 6 : 2, 1));
  CHECK(cut[0].completions[0].stop == (answer == Flow::end_call ? StopReason::length : StopReason::cancelled));
  CHECK(cut[1].tokens() == Tokens(6, 1));
}

TEST_CASE("a callback can end one completion, and the others go on as before", "[chat]") {
  const bool speculates = GENERATE(false, true);
  CachedToyModel model(toy());
  const decant::Request request = request_of("sampled(seed=3, temperature=2) stop(max_new_tokens=7)");
  Generation expected = decant::generate(rig, model, {1}, request, {.completions = 3});
  expected.completions[1] = {first(expected.completions[1].tokens, 3), StopReason::cancelled};
  int seen = 0;
  const auto end_second = [&](const decant::Streamed& next) {
    return next.completion == 1 && ++seen == 3 ? Flow::end_completion : Flow::go_on;
  };
  CHECK(run(speculates, model, {1}, request, {.completions = 3, .on_token = end_second}) == expected);
}

TEST_CASE("a callback can end one prompt's beam search", "[chat]") {
  CachedToyModel model(toy());
  const decant::Request request = request_of("beam(width=2) stop(max_new_tokens=16)");
  const std::vector<Tokens> prompts{{1}, {2}};
  const std::vector<Generation> whole = decant::generate_batch(rig, model, prompts, request, {.spell = spell});
  const std::size_t fed = std::exchange(model.tokens_fed, 0);
  std::string streamed[2];
  const auto end_first = [&](const decant::StreamedText& next) {
    streamed[next.prompt] += next.text;
    return next.prompt == 0 ? Flow::end_completion : Flow::go_on;
  };
  const std::vector<Generation> cut =
      decant::generate_batch(rig, model, prompts, request, {.spell = spell, .on_text = end_first});
  CHECK(cut[0].completions.at(0).stop == StopReason::cancelled);
  CHECK(cut[0].tokens() == first(whole[0].tokens(), 1));
  CHECK(cut[0].completions[0].text == streamed[0]);
  CHECK(cut[1] == whole[1]);
  CHECK(streamed[1] == text_of(whole[1].tokens()));
  CHECK(model.tokens_fed < fed);
}

/// Fails in the pass with a given number. An encoder's counts as one.
struct Fallible : CachedToyTranslator {
  using CachedToyTranslator::CachedToyTranslator;

  int left = -1;

  std::optional<decant::Logits> forward(decant::Span<const decant::Feed> feeds, int positions) {
    if (left-- == 0) return {};
    return CachedToyTranslator::forward(feeds, positions);
  }

  bool encode(decant::Span<const decant::Span<const Token>> sources, std::int32_t copies) {
    CachedToyTranslator::encode(sources, copies);
    return left-- != 0;
  }
};

TEST_CASE("no pass follows a cancellation or a model's failure, and the output so far is kept", "[chat]") {
  const std::string way = GENERATE("generate", "beam", "speculate");
  const bool fails = GENERATE(false, true);
  const decant::Request request =
      request_of(std::string(way == "beam" ? "beam(width=3)" : "sampled(seed=3)") + " stop(max_new_tokens=12)");
  GenerateOptions options{.completions = way == "beam" ? 1 : 2, .decoder_prefix = {3}};
  Fallible model(toy());
  // The drafter shares the count of passes.
  struct Drafter : CachedToyTranslator {
    int* left;
    std::optional<decant::Logits> forward(decant::Span<const decant::Feed> feeds, int positions) {
      if ((*left)-- == 0) return {};
      return CachedToyTranslator::forward(feeds, positions);
    }
  } drafter{CachedToyTranslator(toy()), &model.left};
  const auto call = [&]() -> Generation {
    if (way != "speculate") return decant::generate(rig, model, {1, 2}, request, options);
    return without_counts(decant::speculate(rig, model, drafter, {1, 2}, request, {.gamma = 2, .generate = options}));
  };
  const Tokens whole = call().tokens();

  std::size_t longest = 0;
  for (int passes = 0; passes < 10; passes += scaled(1, 3)) {
    INFO(way << " after " << passes << " passes");
    model.left = passes;
    if (!fails) options.should_cancel = [&] { return model.left == 0; };
    const Generation result = call();
    CHECK(model.left == (fails ? -1 : 0));
    CHECK(result.status == (fails ? Status::model_failed : Status::ok));
    for (const Completion& completion : result.completions) {
      CHECK(completion.stop == (fails ? StopReason::error : StopReason::cancelled));
      CHECK(completion.status == result.status);
    }
    REQUIRE(result.completions.size() == static_cast<std::size_t>(options.completions));
    longest = result.completions[0].tokens.size();
    CHECK(result.tokens() == first(whole, longest));
  }
  CHECK(longest > 0);
}

TEST_CASE("a kept cache is fed only what is new", "[chat]") {
  CachedToyModel model(toy());
  CachedToyModel fresh(toy());
  decant::PrefixCache kept(model);
  const decant::Request request = request_of("sampled(seed=3) stop(max_new_tokens=5)");
  // Beside the prompt, a turn feeds four of its five tokens.
  const auto prompt_tokens_fed = [&](const Tokens& prompt) {
    model.tokens_fed = 0;
    CHECK(decant::generate(rig, kept, prompt, request) == decant::generate(rig, fresh, prompt, request));
    return model.tokens_fed - 4;
  };
  Tokens history{1, 2, 3};
  CHECK(prompt_tokens_fed(history) == 3);
  CHECK(prompt_tokens_fed(history) == 1);

  for (const Token token : decant::generate(rig, fresh, history, request).tokens()) history.push_back(token);
  history.insert(history.end(), {7, 8});
  CHECK(prompt_tokens_fed(history) == 3);
  history[5] = (history[5] + 1) % 26;
  CHECK(prompt_tokens_fed(history) == 5);
  kept.clear();
  CHECK(prompt_tokens_fed(history) == 10);
  model.can_truncate = false;
  CHECK(prompt_tokens_fed(history) == 10);
}

TEST_CASE("a kept cache holds no more than a fresh run's, and serves only one model of a pair", "[chat]") {
  CachedToyModel model(toy());
  decant::PrefixCache kept(model);
  const decant::Request request = request_of("sampled(seed=3) stop(max_new_tokens=2)");
  decant::generate(rig, kept, {1, 2, 3}, request, {.completions = 2});
  bool forks_were_empty = false;
  const auto look = [&] {
    if (model.caches()[0] == Tokens{4, 5}) forks_were_empty = forks_were_empty || model.caches()[1].empty();
    return false;
  };
  model.logits = [&](const Tokens& past) { return look(), toy().logits(past); };
  decant::generate(rig, kept, {4, 5, 6}, request, {.completions = 2});
  CHECK(forks_were_empty);
  check_refusal(refusal_of([&] { decant::speculate(rig, kept, model, {1}, request); }),
                decant::ErrorCode::invalid_option, {"share its cache"});

  CachedToyTranslator translator(toy());
  decant::PrefixCache kept_translator(translator);
  decant::generate(rig, kept_translator, {1}, request, {.completions = 3});
  decant::generate(rig, kept_translator, {1}, request, {.completions = 2});
  CHECK(translator.caches().size() == 2);
}

TEMPLATE_TEST_CASE("after any turn, a kept cache gives the tokens of a fresh run", "[chat]", CachedToyModel,
                   CachedToyTranslator) {
  Dice dice(4);
  const Tokens pool{1, 2, 3};
  TestType model(toy());
  TestType fresh(toy());
  TestType small({.seed = 22, .vocab_size = 26});
  TestType fresh_small(small.toy);
  decant::PrefixCache kept(model);
  decant::PrefixCache kept_small(small);
  Tokens history{1};
  for (int turn = 0; turn < scaled(400, 30); ++turn) {
    const int way = dice.below(4);
    decant::Request request = request_of(way == 0 ? "beam(width=2)" : "sampled(seed=3)");
    request.stop = {.eos = {dice.below(26)}, .max_new_tokens = dice.between(1, 6)};
    GenerateOptions options{.completions = way == 0 ? 1 : dice.pick({1, 1, 3}), .use_cache = !dice.one_in(8)};
    options.on_token = [last = dice.below(26)](const decant::Streamed& next) { return next.token % 8 != last; };
    const auto call = [&](auto& target, auto& drafter) -> Generation {
      if (way != 1) return decant::generate(rig, target, history, request, options);
      return without_counts(
          decant::speculate(rig, target, drafter, history, request, {.gamma = 3, .generate = options}));
    };
    if (dice.one_in(8)) {
      model.logits = [](const Tokens& /*past*/) -> Row { throw std::runtime_error("out of memory"); };
      CHECK_THROWS_WITH(call(kept, kept_small), "out of memory");
      model.logits = nullptr;
    }
    model.can_truncate = way == 1 || !options.use_cache || !dice.one_in(4);
    const Generation result = call(kept, kept_small);
    model.can_truncate = true;
    REQUIRE(result == call(fresh, fresh_small));

    if (dice.one_in(3)) continue;
    for (const Token token : result.tokens()) history.push_back(token);
    if (dice.one_in(3)) history.resize(static_cast<std::size_t>(dice.between(1, static_cast<int>(history.size()))));
    for (const Token token : dice.tokens(pool, 0, 2)) history.push_back(token);
  }
}

struct AlwaysOnes {
  static std::size_t propose(decant::Span<const Token> /*context*/, decant::Span<Token> drafts) {
    std::ranges::fill(drafts, 1);
    return drafts.size();
  }
};

TEST_CASE("drafts do not cross a thinking budget", "[chat]") {
  CachedToyModel model = counter(1);
  const decant::Request request = request_of("thinking(start=[4], end=[5, 6], budget=2) stop(max_new_tokens=6)");
  std::vector<std::size_t> accepted;
  const decant::SpeculateOptions options{
      .mode = GENERATE(decant::Verification::match, decant::Verification::ratio),
      .gamma = 4,
      .first_pass = false,
      .on_round = [&](const auto& round) { accepted.push_back(round.accepted.size()); }};
  CHECK(decant::speculate(rig, model, AlwaysOnes(), {4}, request, options).tokens() == Tokens{1, 1, 5, 6, 1, 1});
  CHECK(accepted.at(0) == 2);
  CHECK(decant::generate(rig, model, {4}, request).tokens() == Tokens{1, 1, 5, 6, 1, 1});
  check_refusal(
      refusal_of([] { request_of("thinking(start=4, end=5, budget=2) edits(allowed_sequences=[[1]]) stop(eos=0)"); }),
      decant::ErrorCode::unsupported, {"allowed_sequences", "thinking"});
  decant::Request searched = request;
  searched.decoding = decant::Beam{.width = 1};
  CHECK(decant::generate(rig, model, {4}, searched).tokens() == Tokens{1, 1, 5, 6, 1, 1});
}

TEST_CASE("the minimum can hold back a stop sequence", "[chat]") {
  CachedToyModel model = counter();
  decant::Request request = request_of("edits(min_new_tokens=4) stop(sequences=[[1, 2]])");
  CHECK(decant::generate(rig, model, {0}, request).tokens() == Tokens{1, 2});
  request.stop.after_minimum = true;
  CHECK(decant::generate(rig, model, {0}, request).tokens() == Tokens{1, 2, 3, 4, 5, 6, 7, 0, 1, 2});
}

TEST_CASE("the target is fed a prompt's placeholders as they are, and speculation reports all that a step does",
          "[chat]") {
  const Tokens prompt{1, -1, -1, 40, 2};
  const decant::Request request = request_of(
      "sampled(seed=3, top_k=3) edits(placeholders=true) stop(max_new_tokens=6) "
      "logprobs(kind=both, tokens=[0], entropy=true, kept=true)");
  CachedToyModel model(toy());
  const Generation plain = run(false, model, prompt, request);
  CHECK(run(true, model, prompt, request) == plain);
  CHECK(first(model.caches()[0], 5) == prompt);

  const Completion& completion = plain.completions.at(0);
  Tokens best = best_tokens(toy().logits(prompt), 3);
  std::ranges::sort(best);
  CHECK(completion.kept.at(0) == best);
  CHECK(completion.processed_logprobs.at(5) > completion.logprobs.at(5));
  CHECK(completion.entropies.at(5) > 0);
  CHECK(completion.named.at(5).at(0).token == 0);
}

}}
