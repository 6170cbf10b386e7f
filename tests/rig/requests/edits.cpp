// The edits as fields of a `Request`.
#include <catch2/catch.hpp>
#include <cfloat>
#include <cmath>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "decant/decant.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"
#include "support/turns.hpp"

namespace {

using namespace test;
using decant::Status;

constexpr float banned = -INFINITY;

/// Returns the statuses that it met.
std::multiset<Status> check_against_reference(std::vector<Turn> turns, Layout layout = {}) {
  const std::vector<Answer> actual = answers(turns, layout);
  std::multiset<Status> statuses;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    INFO(describe(turns[i]));
    CHECK(difference(actual[i], reference::answer(turns[i])) == "");
    statuses.insert(actual[i].outcome.status);
  }
  return statuses;
}

struct Example {
  const char* name;
  Row row;
  const char* clauses;
  Tokens prompt;
  Tokens output;
  Row edited;
  Mask mask{};
};

const std::vector<Example>& examples() {
  // clang-format off
  static const std::vector<Example> all{
      {"repetition multiplies a negative logit", {2, -2, 0, 1.5}, "edits(repetition_penalty=2)", {}, {0, 1, 2}, {1, -4, 0, 1.5}},
      {"repetition penalises a repeated token once", {4, 1.5}, "edits(repetition_penalty=2)", {}, {0, 0, 0}, {2, 1.5}},
      {"only repetition counts the prompt", {3, 3, 3, 1},
       "edits(repetition_penalty=1.5, frequency_penalty=0.5, presence_penalty=0.25)", {0, 0}, {1, 1, 2}, {2, 0.75, 1.25, 1}},
      {"an empty window", {4, 4, 4}, "edits(repetition_penalty=2, repetition_window=0)", {0, 1}, {2}, {4, 4, 4}},
      {"a window", {4, 4, 4}, "edits(repetition_penalty=2, repetition_window=2)", {0, 1}, {2}, {4, 2, 2}},
      {"biases precede penalties", {1, 1}, "edits(token_biases=[0: 3], sequence_biases=[[0, 0]: 2], repetition_penalty=2)",
       {0}, {}, {3, 1}},
      {"biases add in their order", {0, 0}, "edits(token_biases=[0: 1e30, 0: 1, 0: -1e30, 1: 1e30, 1: -1e30, 1: 1])", {}, {}, {0, 1}},
      {"no bias lifts a ban", {banned, 1, 2}, "edits(token_biases=[0: 9, 2: -inf, 2: 9])", {}, {}, {banned, 1, banned}},
      {"a bias of -inf covers a NaN", {NAN, INFINITY, 2}, "edits(token_biases=[0: -inf], sequence_biases=[[1]: -inf])", {}, {},
       {banned, banned, 2}},
      {"every ban covers a NaN", {NAN, NAN, NAN, NAN, NAN, 2},
       "edits(no_repeat_ngram=1, bad_words=[[1]], suppress=[2], suppress_first=[3], min_new_tokens=1) stop(eos=[4])", {0}, {},
       {banned, banned, banned, banned, banned, 2}},
      {"a masked NaN or +inf does not fail the row", {NAN, 1, INFINITY, 2}, "greedy", {}, {}, {banned, 1, banned, 2}, {0b1010}},
      {"the minimum length yields to a mask", {2, 1, 0, -1}, "edits(min_new_tokens=4) stop(eos=[3])", {}, {0},
       {banned, banned, banned, -1}, {0b1000}},
      {"and to the model's own bans", {banned, 1, 2}, "edits(min_new_tokens=4) stop(eos=[1, 2])", {}, {}, {banned, 1, 2}},
      {"it ends at its length", {0, 1}, "edits(min_new_tokens=1) stop(eos=[1])", {0}, {0}, {0, 1}},
      {"and does not count the prompt", {0, 1}, "edits(min_new_tokens=1) stop(eos=[1])", {0, 0}, {}, {0, banned}},
      {"a bad word bans nothing without a history", {0, 1, 2, 3}, "edits(bad_words=[[1, 2, 3]])", {}, {}, {0, 1, 2, 3}},
      {"nor after only part of its prefix", {0, 1, 2, 3}, "edits(bad_words=[[1, 2, 3]])", {}, {2}, {0, 1, 2, 3}},
      {"its prefix bans its last token", {0, 1, 2, 3}, "edits(bad_words=[[1, 2, 3]])", {}, {1, 2}, {0, 1, 2, banned}},
      {"also at the end of a longer history", {0, 1, 2, 3}, "edits(bad_words=[[1, 2, 3]])", {}, {1, 1, 2}, {0, 1, 2, banned}},
      {"but not earlier in the history", {0, 1, 2, 3}, "edits(bad_words=[[1, 2, 3]])", {}, {1, 2, 0}, {0, 1, 2, 3}},
      {"its prefix may start in the prompt", {0, 1, 2, 3}, "edits(bad_words=[[1, 2, 3]])", {0, 1}, {2}, {0, 1, 2, banned}},
      {"a lone EOS is no bad word", {0, 1, 2}, "edits(bad_words=[[1], [0, 2]]) stop(eos=[1, 2])", {0}, {}, {0, 1, banned}},
      {"n-grams", {0, 1, 2, 3}, "edits(no_repeat_ngram=2)", {0, 1}, {0, 3, 0}, {0, banned, 2, banned}},
      {"a forced token beats every ban", {NAN, banned, 5}, "edits(suppress=[0], forced_first=[0, 1])", {2}, {}, {0, 0, banned}, {0b100}},
      {"the last forced token beats the first", {1, 2}, "edits(forced_first=[1], forced_last=[0]) stop(max_new_tokens=1)", {}, {},
       {0, banned}},
      {"a length penalty that shortens", {-2, 2, 1}, "edits(eos_penalty_start=1, eos_penalty_factor=1.5) stop(eos=[0, 1, 1])", {2},
       {2, 2, 2}, {0.5, 4.5, 1}},
      {"and one that lengthens", {-2, 2, 1}, "edits(eos_penalty_factor=0.5) stop(eos=[0, 1])", {}, {2}, {-3, 1, 1}},
      {"it leaves a banned EOS banned", {banned, 1}, "edits(eos_penalty_factor=2) stop(eos=[0])", {}, {1}, {banned, 1}},
      {"it leaves 0 alone when it overflows", {0, 1}, "edits(eos_penalty_factor=3e38) stop(eos=[0])", {}, Tokens(20, 1), {0, 1}},
      {"a trie offers its branches and its end", {0, 1, 2, 3, 4}, "edits(allowed_sequences=[[1], [1, 3, 0], [1, 2], [0, 0]]) stop(eos=[4])",
       {0}, {1}, {banned, banned, 2, 3, 4}},
      {"constraints intersect", {0, 1, 2, 3}, "edits(allowed_tokens=[0, 1, 3], allowed_sequences=[[0], [1], [2]]) stop(eos=[3])", {}, {},
       {banned, 1, banned, banned}, {0b1110}},
      {"DRY", {0, 0, 0, 0, 0}, "edits(dry_multiplier=0.5, dry_base=3)", {0, 1, 2, 3, 1, 2, 4}, {0, 1, 2}, {0, 0, 0, -1.5, -0.5}},
      {"DRY stops at a breaker", {0, 0, 0, 0, 0}, "edits(dry_multiplier=0.5, dry_base=3, dry_breakers=[0, 4])", {0, 1, 2, 3, 1, 2, 4},
       {0, 1, 2}, {0, 0, 0, -0.5, 0}},
      {"DRY in a window", {0, 0, 0, 0, 0}, "edits(dry_multiplier=0.5, dry_window=6)", {0, 1, 2, 3, 1, 2, 4}, {0, 1, 2}, {0, 0, 0, 0, -0.5}},
      {"DRY counts 64 tokens past the allowed length", {0x1p20F, 0}, "edits(dry_multiplier=5.6843419e-14, dry_base=2)", Tokens(200, 0), {},
       {0, 0}},
      {"sums saturate", {FLT_MAX, FLT_MAX, 0}, "edits(token_biases=[0: 3e38], suppress=[2])", {}, {}, {FLT_MAX, FLT_MAX, banned}},
      {"so do products", {-9000, -4}, "edits(repetition_penalty=3e38)", {0, 1}, {}, {-FLT_MAX, -FLT_MAX}},
      {"and each half of the output's penalty", {0, 0}, "edits(frequency_penalty=3.4028235e38, presence_penalty=-3.4028235e38)", {},
       {0, 0, 0}, {0, 0}},
      {"and DRY", {0, 0}, "edits(token_biases=[1: -3.4028235e38], dry_multiplier=3e38, dry_base=3e38)", Tokens(99, 0), {}, {-FLT_MAX, -FLT_MAX}},
      {"the penalty can spare the prompt", {0, 3, 2.5, 4}, "edits(repetition_penalty=2, repetition_spares_prompt=true)", {1, 3}, {3},
       {0, 3, 2.5, 2}},
      {"also within a window", {4, 4, 4}, "edits(repetition_penalty=2, repetition_window=2, repetition_spares_prompt=true)", {0, 1}, {2},
       {4, 4, 2}},
      {"an earlier turn's EOS can be exempt", {3, 2.5, 1}, "edits(repetition_penalty=2, repetition_exempt=[0]) stop(eos=[0])", {2, 0, 2}, {},
       {3, 2.5, 0.5}},
      {"but not from the other penalties", {3, 1}, "edits(repetition_penalty=2, repetition_exempt=0, presence_penalty=1)", {}, {0}, {2, 1}},
      {"n-grams in a window", {0, 1, 3, 2}, "edits(no_repeat_ngram=2, no_repeat_window=3)", {}, {1, 2, 0, 0, 1}, {0, 1, 3, 2}},
      {"that just holds one", {0, 1, 3, 2}, "edits(no_repeat_ngram=2, no_repeat_window=5)", {}, {1, 2, 0, 0, 1}, {0, 1, banned, 2}},
      {"n-grams with an exempt token", {0, 1, 3, 2}, "edits(no_repeat_ngram=2, no_repeat_exempt=[2])", {}, {1, 2, 1, 0, 1},
       {banned, 1, 3, 2}},
      {"placeholders match nothing", {1, 1, 1}, "edits(placeholders=true, no_repeat_ngram=2, dry_multiplier=1, dry_allowed_length=1)",
       {-1, 2, 3, 1, 3, -1}, {}, {1, 1, 1}},
      {"and nothing penalises them", {2, 2, 2}, "edits(placeholders=true, repetition_penalty=2)", {1, -1, -1, 3, 2}, {}, {2, 1, 1}},
      {"a budget with room left", {0, 3, 0, 0}, "thinking(start=[0], end=[2, 3], budget=3)", {0}, {1, 1}, {0, 3, 0, 0}},
      {"a budget that is spent", {0, 3, 0, 0}, "thinking(start=[0], end=[2, 3], budget=3)", {0, 1}, {1, 1}, {banned, banned, 0, banned}},
      {"the model began the end phrase", {0, 3, 0, 0}, "thinking(start=[0], end=[2, 3], budget=3)", {0}, {1, 1, 2},
       {banned, banned, banned, 0}},
      {"and after it is free", {0, 3, 0, 0}, "thinking(start=[0], end=[2, 3], budget=3)", {0}, {1, 1, 2, 3}, {0, 3, 0, 0}},
      {"a second start gains the model nothing", {0, 3, 0}, "thinking(start=[0], end=[2], budget=3)", {1}, {0, 1, 0, 1}, {banned, banned, 0}},
      {"but in the prompt it begins anew", {0, 3, 0}, "thinking(start=[0], end=[2], budget=3)", {0, 1, 1, 1, 0}, {1}, {0, 3, 0}},
      {"the start's tail does not begin the end", {0, 3, 0}, "thinking(start=[1, 0], end=[0, 2], budget=0)", {1, 0}, {}, {0, banned, banned}},
      {"one phrase may start and end", {0, 3, 0}, "thinking(start=[2], end=[2], budget=1)", {2, 1, 2}, {2, 1}, {banned, banned, 0}},
      {"the end phrase beats a ban", {0, 3, 0}, "edits(suppress=[2]) thinking(start=[0], end=[2], budget=0)", {0}, {}, {banned, banned, 0}},
      {"and waits for a mask", {0, 3, 0}, "thinking(start=[0], end=[2], budget=0)", {0}, {}, {0, 3, banned}, {0b011}},
      {"a subnormal result ties with 0", {0, 2e-38F}, "edits(repetition_penalty=4)", {1}, {}, {0, 0}},
  };
  // clang-format on
  return all;
}

/// Few tokens, most of them near the top, so that the edits meet each other and matter.
Turn random_turn(Dice& dice, int vocab) {
  Turn turn{rows::make(dice.pick({"flat", "peaked", "tied"}), vocab, static_cast<std::uint64_t>(dice.below(1 << 30)))};
  Tokens pool = best_tokens(turn.row, static_cast<std::size_t>(dice.between(1, 6)));
  pool.insert(pool.end(), {dice.below(vocab), dice.pick({0, vocab - 1})});
  turn.prompt = dice.tokens(pool, 0, 12);
  turn.output = dice.tokens(pool, 0, dice.pick({0, 3, 30}));
  turn.request = dice.request(pool, turn.history(), turn.output.size(), dice.pick({2, 4, 8}));
  turn.request.edits.placeholders = dice.one_in(4);
  for (decant::Token& token : turn.prompt) {
    if (turn.request.edits.placeholders && dice.one_in(3)) token = dice.pick({-1, vocab, INT32_MIN});
  }
  if (dice.one_in(2)) turn.unindexed = dice.below(4);
  if (dice.one_in(3)) turn.mask = dice.mask(vocab);
  if (dice.one_in(4)) turn.own_mask = dice.mask(vocab);
  if (dice.one_in(3)) {
    for (const decant::Token token : dice.tokens(pool, 1, 2)) {
      turn.row[static_cast<std::size_t>(token)] = dice.pick({NAN, INFINITY, banned, FLT_MAX, -FLT_MAX, 1e-40F, -0.0F});
    }
  }
  return turn;
}

}

TEST_CASE("edits give the rows worked out by hand") {
  for (const Example& example : examples()) {
    INFO(example.name);
    Turn turn{example.row, request_of(example.clauses), example.prompt, example.output, example.mask};
    CHECK(reference::edited(turn) == example.edited);
    for (const decant::Decoding& decoding : {decant::Decoding{}, decant::Decoding{decant::Sampled{.seed = 3}}}) {
      turn.request.decoding = decoding;
      CHECK(difference(answer(turn), reference::answer_from(example.edited, turn)) == "");
    }
  }
}

TEST_CASE("edits that leave nothing, or leave a NaN, fail their row") {
  const auto status = [](const Row& row, const char* clauses) {
    const Answer result = answer({row, request_of(clauses), {}, {0}});
    CHECK(result.outcome.token == 0);
    CHECK(result.stop == decant::StopReason::error);
    return result.outcome.status;
  };
  CHECK(status({1, 2}, "edits(suppress=[0, 1])") == Status::no_candidate);
  CHECK(status({1, 2}, "edits(allowed_sequences=[[1]]) stop(eos=[1])") == Status::no_candidate);
  CHECK(status({NAN, 2}, "edits(repetition_penalty=2, token_biases=[0: -3e38])") == Status::invalid_logit);
  CHECK(status({INFINITY, 2}, "edits(frequency_penalty=3e38)") == Status::invalid_logit);
  CHECK(status({NAN, 2}, "edits(min_new_tokens=9) stop(eos=[1])") == Status::invalid_logit);
}

TEST_CASE("a history is read within its bounds, not with its padding") {
  const Stored stored({{3, 2.5, 1}});
  const auto rules = placed(decant::pack(request_of("edits(repetition_penalty=2) stop(eos=[0])"), 3));
  const auto padded = placed(Tokens{0, 0, 2, 0});
  const auto states = placed<decant::RowState>({{rules.data(), {padded.data() + 2, 2}, 1, 1}});
  const auto options = placed<decant::RowOptions>({{}});
  const auto positions = placed<std::uint64_t>({1});
  Outputs outputs(1);
  decant::sample(rig, {.logits = stored.logits(), .options = options, .positions = positions, .states = states},
                 {outputs.tokens, outputs.statuses});
  CHECK(outputs.fetch()[0] == Outcome{0});
}

TEST_CASE("a request's mask must cover the vocabulary, and its spare bits allow nothing") {
  Row row(40, 0);
  row[35] = 9;
  check_refusal(refusal_of([&] { answer({.row = row, .mask = {0x4}}); }), decant::ErrorCode::invalid_shape,
                {"mask", "1 words", "need 2"});
  const Mask edges{0x80000000, 0xFFFFFFFE};
  const decant::Request sampled = request_of("sampled(seed=1)");
  CHECK(answer({.row = Row(33, 0), .mask = edges}).outcome == Outcome{31});
  CHECK(answer({.row = Row(33, 0), .request = sampled, .mask = edges}).kept() == Tokens{31});
  CHECK(answer({.row = Row(33, 0), .request = sampled, .own_mask = edges}).kept() == Tokens{31});
  // The spare bits are no candidates that would let the minimum length ban the last real one.
  CHECK(answer({.row = Row(33, 0), .request = request_of("edits(min_new_tokens=1) stop(eos=[31])"), .mask = edges})
            .outcome == Outcome{31});
}

TEST_CASE("random mixes of edits and masks follow the contract in every element type") {
  Dice dice(1);
  std::multiset<Status> statuses;
  for (const decant::Element element : every_element) {
    for (const int vocab : {2, 33, 257, scaled(1500, 520)}) {
      std::vector<Turn> turns(static_cast<std::size_t>(scaled(vocab > 1000 ? 60 : 250, 40)));
      for (Turn& turn : turns) turn = random_turn(dice, vocab);
      // Without any mask, a row takes other routes.
      if (dice.one_in(3)) std::ranges::for_each(turns, [](Turn& turn) { turn.mask.clear(); });
      statuses.merge(check_against_reference(turns, {element, 3, 1}));
    }
  }
  CHECK(statuses.count(Status::ok) > statuses.size() / 2);
  CHECK(statuses.contains(Status::invalid_logit));
  CHECK(statuses.contains(Status::no_candidate));
}

// Under greedy or top-k, edits over a long history first try the tokens near the top alone. A history that misses most
// of the top lets that stand; one that holds all of it, under a heavy penalty, forces a second pass.
TEST_CASE("long histories follow the contract, whether they spare the top or sink it") {
  const int vocab = scaled(4000, 1100);
  Tokens all(static_cast<std::size_t>(vocab));
  std::iota(all.begin(), all.end(), 0);
  Dice dice(2);
  for (const decant::Element element : {decant::Element::f32, decant::Element::bf16}) {
    std::vector<Turn> turns;
    for (int i = 0; i < scaled(120, 64); ++i) {
      Turn turn{rows::make(dice.pick({"flat", "broad", "tied"}), vocab, static_cast<std::uint64_t>(i))};
      turn.prompt = dice.tokens(all, 250, 500);
      turn.output =
          i % 2 == 0 ? dice.tokens(all, 0, 300) : best_tokens(turn.row, dice.pick<std::size_t>({30, 120, 900}));
      if (i % 8 == 7) turn.output = all;

      Tokens pool = best_tokens(turn.row, 3);
      for (const decant::Token token : dice.tokens(turn.history(), 3, 3)) pool.push_back(token);
      turn.request = dice.request(pool, turn.history(), turn.output.size(), 5);
      if (auto* sampled = std::get_if<decant::Sampled>(&turn.request.decoding)) sampled->top_k = dice.pick({1, 7, 40});
      if (turn.request.edits.repetition_penalty == 1) turn.request.edits.repetition_penalty = 1.5;
      if (element == decant::Element::bf16) turn.mask = dice.mask(vocab);
      turns.push_back(turn);
    }
    CHECK(check_against_reference(turns, {element}).count(Status::ok) > turns.size() / 2);
  }
}

TEST_CASE("a token that an edit lifts from far below is still penalised") {
  Row row = rows::make("flat", 1000, 5);
  row[7] = -30;
  Tokens output(200, 7);
  std::vector<Turn> turns;
  for (const char* clauses :
       {"edits(token_biases=[7: 100], repetition_penalty=2)",
        "edits(sequence_biases=[[7, 7]: 100], frequency_penalty=0.25)",
        "edits(repetition_penalty=2, frequency_penalty=-0.5)", "edits(presence_penalty=-70)",
        "edits(repetition_penalty=2, eos_penalty_start=198, eos_penalty_factor=2) stop(eos=[7])"}) {
    turns.push_back({row, request_of(std::string("sampled(seed=1, top_k=3, temperature=20) ") + clauses), {}, output});
    REQUIRE(best_tokens(reference::edited(turns.back()), 1) == Tokens{7});
  }
  check_against_reference(turns);
}
