// Dynamic temperature as fields of `Sampled`. `tests/adapters` holds it to llama.cpp.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "decant/decant.hpp"
#include "support/kept_set.hpp"
#include "support/sampling.hpp"
#include "support/toy_model.hpp"
#include "support/turns.hpp"

namespace {

using namespace test;
using decant::Sampled;

Sampled dynamic(float temperature, float range, float exponent = 1) {
  return {.seed = 1, .temperature = temperature, .dynatemp_range = range, .dynatemp_exponent = exponent};
}

/// Two tokens with the probabilities 0.8 and 0.2, and then two with this logit.
Row four_to_one(float others = -INFINITY) { return {std::log(0.8F), std::log(0.2F), others, others}; }

/// The entropy of 0.8 and 0.2, over ln 2.
constexpr double evenness = 0.7219280948873623;

/// Their probabilities at a temperature.
std::vector<double> tempered(double temperature) {
  const double odds = std::pow(4, 1 / temperature);
  return {odds / (odds + 1), 1 / (odds + 1)};
}

}

TEST_CASE("dynamic temperature counts only the tokens that are left", "[dynatemp]") {
  const std::vector<double> expected{0.756671, 0.243329};  // At a temperature of 1.221928.
  Sampled options = dynamic(1, 0.5F);
  CHECK(kept_set(four_to_one(), options).has(expected));
  CHECK(kept_set(four_to_one(-1e9F), options).has(expected));
  CHECK(kept_set(four_to_one(5), options, {0b0011}).has(expected));
  options.top_k = 2;
  CHECK(kept_set(four_to_one(-2), options).has(expected));
}

TEST_CASE("dynamic temperature counts a token that is too unlikely to be drawn", "[dynatemp]") {
  std::vector<double> expected = tempered(0.5 + evenness / 2);
  expected.resize(4);
  CHECK(kept_set(four_to_one(-500), dynamic(1, 0.5F)).has(expected));
}

TEST_CASE("the exponent bends dynamic temperature, from its highest at 0 to its lowest", "[dynatemp]") {
  CHECK(kept_set(four_to_one(), dynamic(1, 0.5F, 0)).has(tempered(1.5)));
  CHECK(kept_set(four_to_one(), dynamic(1, 0.5F, 2)).has(tempered(0.5 + evenness * evenness)));
  CHECK(kept_set(four_to_one(), dynamic(1, 0.5F, FLT_MAX)).has(tempered(0.5)));
  // An exponent of 0 gives the highest temperature even to a row that is all but certain.
  CHECK(answer({.row = {0, -300}, .request = {dynamic(1, 0.5F, 0)}}).distribution == Row{0, -200});
}

TEST_CASE("dynamic temperature's range ends at 0, where only the best token is kept", "[dynatemp]") {
  CHECK(kept_set(four_to_one(), dynamic(0.5F, 2)).has(tempered(2.5 * evenness)));
  CHECK(kept_set({-300, 0, -300}, dynamic(0.5F, 2, 10)).tokens == Tokens{1});
  CHECK(kept_set({0, 1, 1}, dynamic(0.5F, 2, FLT_MAX)).tokens == Tokens{1});
}

TEST_CASE("a temperature of 0 is not greedy beside a dynamic range", "[dynatemp]") {
  CHECK(kept_set(four_to_one(), dynamic(0, 2)).has(tempered(2 * evenness)));
  CHECK(kept_set(four_to_one(), dynamic(0, 0)).tokens == Tokens{0});

  // Each row of a batch has its own stream, and draws token 1 with the probability 0.28.
  const Stored stored(std::vector(32, four_to_one()));
  const std::vector<Outcome> drawn = outcomes(stored.logits(), dynamic(0, 2));
  CHECK(std::ranges::count(drawn, Outcome{1}) >= 3);
}

TEST_CASE("dynamic temperature serves one token, equal tokens and the widest range", "[dynatemp]") {
  CHECK(kept_set({7}, dynamic(1, 0.5F)).has({1}));
  CHECK(kept_set({-INFINITY, 7, -INFINITY}, dynamic(0, 0.5F)).tokens == Tokens{1});
  CHECK(kept_set(Row(500, 3), dynamic(0, 0.5F, FLT_MAX)).has(std::vector(500, 1.0 / 500)));
  CHECK(kept_set(four_to_one(), dynamic(FLT_MAX, FLT_MAX)).has({0.5, 0.5}));
}

TEST_CASE("beside a dynamic range the cuts see a temperature of 1", "[dynatemp]") {
  // At 3 the last two tokens would pass min-p.
  Sampled options = dynamic(3, 1);
  options.min_p = 0.2F;
  for (const bool last : {false, true}) {
    options.temperature_last = last;
    CHECK(kept_set(four_to_one(-3), options).has(tempered(2 + 2 * evenness)));
  }
}

TEST_CASE("without a range, the exponent changes nothing", "[dynatemp]") {
  CHECK(kept_set(four_to_one(), dynamic(0.7F, 0, 3)).has(tempered(0.7)));
}

TEST_CASE("processed log-probabilities are at the dynamic temperature, and raw ones at 1", "[dynatemp]") {
  for (const auto kind : {decant::LogprobKind::processed, decant::LogprobKind::raw}) {
    const std::vector<double> expected = tempered(kind == decant::LogprobKind::raw ? 1 : 0.5 + evenness);
    const Answer found = answer({four_to_one(), {.decoding = dynamic(1, 0.5F), .logprobs = {kind, 4}}});
    REQUIRE(found.top.size() == 2);
    CHECK(found.top[0].logprob == Approx(std::log(expected[0])));
    CHECK(found.top[1].logprob == Approx(std::log(expected[1])));
    CHECK(found.report.logprob == Approx(std::log(expected.at(static_cast<std::size_t>(found.outcome.token)))));
  }
}

TEST_CASE("speculation by match keeps the tokens of dynamic temperature and top-h", "[dynatemp][speculation]") {
  const Toy toy{.seed = 5, .vocab_size = 40};
  const Tokens prompt{1, 2};
  for (const std::string options : {"temperature=0, dynatemp_range=3", "top_h=0.9, dynatemp_range=0.9"}) {
    CAPTURE(options);
    const decant::Request request = request_of("sampled(seed=3, " + options + ") stop(max_new_tokens=16)");
    CachedToyModel target(toy);
    CachedToyModel drafter(toy);
    drafter.logits = [&](const Tokens& context) {
      return context.size() % 3 == 0 ? Toy{.seed = 6, .vocab_size = 40}.logits(context) : toy.logits(context);
    };
    const Tokens plain = decant::generate(rig, target, prompt, request).tokens();
    CHECK(plain != decant::generate(rig, target, prompt, {.stop = request.stop}).tokens());

    const decant::Speculation found =
        decant::speculate(rig, target, drafter, prompt, request, {.mode = decant::Verification::match, .gamma = 3});
    CHECK(found.tokens() == plain);
    CHECK(found.accepted > 0);
    CHECK(found.accepted < found.drafted);
  }
}
