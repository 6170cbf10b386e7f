// Typical, epsilon, eta, top-n-sigma and XTC, against their textbook forms in f64.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "decant/decant.hpp"
#include "support/reference.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"
#include "support/textbook.hpp"
#include "support/turns.hpp"

namespace {

using namespace test;
using decant::Sampled;

/// The cut of this number is on, and now and then others are.
Sampled random_options(Dice& dice, int cut) {
  Sampled options{.seed = dice.below(1000), .temperature = dice.pick({0.8F, 1.0F, 1.6F}), .stream = dice.below(2)};
  if (cut == 0 || dice.one_in(6)) options.typical_p = dice.pick({0.05F, 0.2F, 0.7F, 0.95F, 0.999F});
  if (cut == 1 || dice.one_in(6)) options.epsilon = dice.pick({3e-5F, 9e-4F, 0.03F, 0.9F});
  if (cut == 2 || dice.one_in(6)) options.eta = dice.pick({3e-5F, 2e-3F, 0.07F, 0.9F});
  if (cut == 3 || dice.one_in(6)) options.top_n_sigma = dice.pick({0.3F, 1.0F, 2.5F, 9.0F});
  if (cut == 4 || dice.one_in(6)) {
    options.xtc_probability = dice.pick({0.5F, 1.0F});
    options.xtc_threshold = dice.pick({0.003F, 0.03F, 0.11F, 0.6F});
  }
  if (dice.one_in(5)) options.top_k = dice.pick({3, 40, 1100});
  if (dice.one_in(4)) options.top_p = dice.pick({0.5F, 0.93F});
  if (dice.one_in(8)) options.min_p = 0.004F;
  if (dice.one_in(4)) options.min_tokens = dice.pick({2, 7, 60});
  options.temperature_last = dice.one_in(4);
  return options;
}

Row logs(Row odds) {
  for (float& value : odds) value = std::log(value);
  return odds;
}

}

TEST_CASE("the further cuts keep what their definitions say, and the draw follows") {
  Dice dice(3);
  int compared = 0;
  int total = 0;
  for (const int vocab : {5, 70, 600, scaled(5000, 1300)}) {
    std::vector<Turn> turns;
    for (int i = 0; i < scaled(vocab > 1000 ? 60 : 250, 60); ++i) {
      Turn turn{rows::make(dice.pick({"flat", "peaked", "broad", "tied"}), vocab, static_cast<std::uint64_t>(i)),
                {.decoding = random_options(dice, i % 5), .logprobs = {decant::LogprobKind::processed, 4}}};
      turn.prompt = dice.tokens(best_tokens(turn.row, 200), 0, dice.pick({3, 300}));
      if (dice.one_in(3)) turn.request.edits.repetition_penalty = 1.25;
      if (vocab > 5 && dice.one_in(3)) turn.mask = dice.mask(vocab);
      turns.push_back(turn);
    }
    const std::vector<Answer> actual = answers(turns, {vocab == 600 ? decant::Element::f16 : decant::Element::f32});
    for (std::size_t i = 0; i < turns.size(); ++i, ++total) {
      INFO("row " << i << " of " << vocab << ": " << decant::to_string(turns[i].request));
      const auto& options = std::get<Sampled>(turns[i].request.decoding);
      const Textbook textbook(reference::edited(turns[i]), options, turns[i].prompt.size());
      if (textbook.is_close()) continue;
      const Sampled draw{.seed = options.seed, .temperature = options.temperature, .stream = options.stream};
      const Turn uncut{textbook.row(), {.decoding = draw, .logprobs = turns[i].request.logprobs}, turns[i].prompt};
      CHECK(difference(actual[i], reference::answer(uncut)) == "");
      ++compared;
    }
  }
  CHECK(compared > total * 9 / 10);
}

TEST_CASE("top-n-sigma sees the penalties of tokens that top-k would drop") {
  Turn turn{rows::make("peaked", 3000, 1), request_of("sampled(seed=1, top_n_sigma=1, top_k=20)")};
  const Tokens ranking = best_tokens(turn.row, 3000);
  turn.output.assign(ranking.begin() + 1500, ranking.end());
  CHECK(answer(turn).kept().size() < 20);
  turn.request.edits.presence_penalty = 50;
  CHECK(answer(turn).kept().size() == 20);
}

TEST_CASE("the further cuts at their edges") {
  const struct {
    Row row;
    const char* options;
    Tokens kept;
  } examples[] = {
      {logs({4, 2, 2, 2}), "typical_p=0.1", {1, 2, 3}},
      {logs({4, 2, 2, 2}), "typical_p=0.6", {1, 2, 3}},
      {logs({4, 2, 2, 2}), "typical_p=0.61", {0, 1, 2, 3}},
      {logs({4, 2, 2, 2}), "typical_p=0.1, min_tokens=9", {0, 1, 2, 3}},
      {{0, -200}, "typical_p=1", {0, 1}},
      {{0, -200, 0}, "typical_p=1e-30", {0, 2}},
      {{3e38F, -3e38F}, "typical_p=0.9, eta=0.1, top_n_sigma=1, temperature=1e-30", {0}},
      {{-INFINITY, 7}, "typical_p=0.5, epsilon=1, eta=1, top_n_sigma=1, xtc_probability=1", {1}},
      {logs({1, 2, 3, 4}), "epsilon=0.3", {2, 3}},
      {logs({1, 2, 3, 4}), "epsilon=1", {3}},
      {logs({1, 2, 3, 4}), "epsilon=0.9, min_tokens=3", {1, 2, 3}},
      {{0, -200}, "epsilon=0, eta=0", {0, 1}},
      // The entropy is 1.28, so the floor is 0.197.
      {logs({1, 2, 3, 4}), "eta=0.5", {1, 2, 3}},
      {{5, 5, 5}, "eta=1", {0, 1, 2}},
      {{5, 5, 5}, "top_n_sigma=0.01", {0, 1, 2}},
      // The deviation is 1.118, whatever the temperature, and a ban takes no part in it.
      {{0, 1, 2, 3, -INFINITY}, "top_n_sigma=0.89, temperature=9", {3}},
      {{0, 1, 2, 3, -INFINITY}, "top_n_sigma=0.9, temperature=0.1", {2, 3}},
      {{0, 1, 2, 3, -INFINITY}, "top_n_sigma=3e38", {0, 1, 2, 3}},
      {{0, 2}, "top_n_sigma=2", {0, 1}},
      {logs({1, 2, 3, 4}), "xtc_probability=1, xtc_threshold=0.2", {0, 1}},
      {logs({1, 2, 3, 4}), "xtc_probability=1, xtc_threshold=0.35", {0, 1, 2, 3}},
      {logs({1, 2, 3, 4}), "xtc_probability=1, xtc_threshold=0", {0}},
      {logs({1, 2, 3, 4}), "xtc_probability=1, xtc_threshold=0.2, min_tokens=3", {0, 1, 2, 3}},
      {{1, 1}, "xtc_probability=1, xtc_threshold=0.5", {1}},
      {logs({4, 2, 2, 2}), "temperature=0, typical_p=0.1, xtc_probability=1", {0}},
  };
  for (const auto& example : examples) {
    INFO(example.options);
    const auto request = request_of(std::string("sampled(seed=1, ") + example.options + ")");
    const Answer result = answer({example.row, request});
    CHECK(result.kept() == example.kept);
    CHECK(std::ranges::count(example.kept, result.outcome.token) == 1);
  }
}

TEST_CASE("the further samplers have the same bits on every back end") {
  const struct {
    const char* shape;
    const char* line;
    std::size_t kept;
    decant::Token token;
    float logprob;
  } known[] = {
      {"flat", "sampled(seed=1, typical_p=0.9)", 386, 794, -0x1.1f0658p+2F},
      {"tied", "sampled(seed=2, typical_p=0.2, temperature=0.8)", 29, 1553, -0x1.c5f54cp+1F},
      {"broad", "sampled(seed=3, epsilon=0.0003)", 190, 1996, -0x1.0d7a62p+2F},
      {"flat", "sampled(seed=4, eta=0.002)", 574, 855, -0x1.c5c7e6p+1F},
      {"peaked", "sampled(seed=5, top_n_sigma=1.5, temperature=3)", 17, 934, -0x1.1e6f9ep+1F},
      {"broad", "sampled(seed=6, min_p=0.02, xtc_probability=1, xtc_threshold=0.02)", 32, 1637, -0x1.bfdaa4p+1F},
      {"peaked", "sampled(seed=7, top_k=9) edits(dry_multiplier=0.3, dry_base=1.1)", 9, 808, -0x1.4a9248p+0F},
  };
  for (const auto& entry : known) {
    INFO(entry.line);
    Turn turn{rows::make(entry.shape, 2000, 11), request_of(entry.line)};
    turn.request.logprobs.kind = decant::LogprobKind::processed;
    turn.prompt = {1, 2, 3, 4, 5, best_tokens(turn.row, 1)[0], 1, 2, 3, 4, 5};
    const Answer result = answer(turn);
    const Textbook textbook(reference::edited(turn), std::get<Sampled>(turn.request.decoding), turn.prompt.size());
    CHECK(reference::Kept(textbook.row()).tokens().size() == entry.kept);
    CHECK(result.kept().size() == entry.kept);
    CHECK(result.outcome == Outcome{entry.token});
    CHECK(result.report.logprob == entry.logprob);
  }
}
