// Log-probabilities and stop reasons.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "decant/decant.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"
#include "support/turns.hpp"

namespace {

using namespace test;
using decant::StopReason;

}

TEST_CASE("H: the top log-probabilities are raw or processed, as asked") {
  const struct {
    Row row;
    const char* line;
    std::vector<decant::TokenLogprob> top;
  } examples[] = {
      {{2, 1, 0},
       "sampled(seed=1, temperature=0.5, top_k=2) logprobs(kind=raw, top=3)",
       {{0, -0.407606F}, {1, -1.407606F}, {2, -2.407606F}}},
      {{2, 1, 0},
       "sampled(seed=1, temperature=0.5, top_k=2) logprobs(kind=processed, top=3)",
       {{0, -0.126928F}, {1, -2.126928F}}},
      {{2, -INFINITY, 0}, "sampled(seed=1) logprobs(kind=raw, top=5)", {{0, -0.126928F}, {2, -2.126928F}}},
      {{2, -INFINITY, 0}, "sampled(seed=1) logprobs(kind=processed, top=5)", {{0, -0.126928F}, {2, -2.126928F}}},
      {{2, 1, 0}, "greedy logprobs(kind=raw, top=3)", {{0, -0.407606F}, {1, -1.407606F}, {2, -2.407606F}}},
      {{2, 1, 0}, "sampled(seed=1, temperature=0) logprobs(kind=processed, top=3)", {{0, 0}}},
      // Raw values come before any edit, and pass over what is not finite.
      {{2, NAN, 0}, "edits(suppress=[0, 1]) logprobs(kind=raw, top=3)", {{0, -0.126928F}, {2, -2.126928F}}},
      // A weight of 0 still has its log-probability.
      {{0, -200}, "sampled(seed=1) logprobs(kind=processed, top=2)", {{0, 0}, {1, -200}}},
  };
  for (const auto& example : examples) {
    INFO(example.line);
    const Answer result = answer({example.row, request_of(example.line)});
    REQUIRE(result.top.size() == example.top.size());
    for (std::size_t i = 0; i < result.top.size(); ++i) {
      CHECK(result.top[i].token == example.top[i].token);
      CHECK(result.top[i].logprob == Approx(example.top[i].logprob).epsilon(0).margin(1e-6));
    }
    CHECK(result.top.at(static_cast<std::size_t>(result.report.rank - 1)) ==
          decant::TokenLogprob{result.outcome.token, result.report.logprob});
  }
}

TEST_CASE("a forced token with no finite logit ranks below the rest") {
  const decant::Request request = request_of("edits(forced_first=[1]) logprobs(kind=raw, top=1)");
  CHECK(answer({{1, -INFINITY, 2}, request}).report == decant::Report{-INFINITY, 3, 1});
  CHECK(answer({{NAN, NAN}, request}).report == decant::Report{-INFINITY, 1, 0});
}

TEST_CASE("ranks, long top lists and the distribution follow the contract") {
  std::vector<Turn> turns;
  for (const char* shape : {"flat", "peaked", "tied"}) {
    for (const char* decoding : {"sampled(seed=4, temperature=3)", "sampled(seed=5, top_p=0.9, temperature=1.4)",
                                 "sampled(seed=6, top_k=600, min_p=0.001, temperature=2, temperature_last=true)"}) {
      for (const char* logprobs : {" logprobs(kind=raw, top=512)", " logprobs(kind=processed, top=77)"}) {
        turns.push_back({rows::make(shape, scaled(20000, 1300), turns.size()),
                         request_of(std::string(decoding) + logprobs), Tokens(turns.size(), 0)});
      }
    }
  }
  const std::vector<Answer> actual = answers(turns);
  for (std::size_t i = 0; i < turns.size(); ++i) {
    INFO(describe(turns[i]));
    CHECK(difference(actual[i], reference::answer(turns[i])) == "");
    double sum = 0;
    for (const float logprob : actual[i].distribution) sum += std::exp(double{logprob});
    CHECK(sum == Approx(1).margin(2e-6));
  }
}

TEST_CASE("a long distribution keeps its zeros, subnormals and overflows") {
  Row tiny(1301);
  Row huge(1301);
  for (std::size_t i = 0; i < tiny.size(); ++i) {
    const Row near_zero{-30, -1e-40F, -31, 1e-39F, -0.0F, -INFINITY, -2e-38F};
    tiny[i] = near_zero[i % near_zero.size()];
    huge[i] = i == 700 ? 3e38F : i % 9 == 0 ? -INFINITY : static_cast<float>(i) * 2e35F;
  }
  for (const Row& row : {tiny, huge}) {
    for (const char* line : {"sampled(seed=1)", "sampled(seed=1, temperature=1e-30)",
                             "sampled(seed=1, temperature=0.5)", "sampled(seed=1, temperature=1e30, top_k=1100)"}) {
      const Turn turn{row, request_of(line)};
      INFO(line);
      CHECK(difference(answer(turn), reference::answer(turn)) == "");
    }
  }
}

TEST_CASE("top-k on a long row of subnormals keeps the lowest ids") {
  Row row(static_cast<std::size_t>(scaled(150000, 20000)), 1e-41F);
  for (std::size_t i = 0; i < 40; ++i) row[i * 401] = 1e-39F;
  const Turn turn{row, request_of("sampled(seed=1, top_k=8)")};
  CHECK(difference(answer(turn), reference::answer(turn)) == "");
}

TEST_CASE("a subnormal counts as 0 in a spread, and under a penalty") {
  Row spread(16, -1);
  std::fill_n(spread.begin(), 8, 0.0F);
  spread[0] = 1e-40F;
  const Answer wide = answer({spread, request_of("sampled(seed=1, top_n_sigma=3)")});
  CHECK(std::count(wide.distribution.begin(), wide.distribution.end(), wide.distribution[15]) == 8);
  CHECK(std::isfinite(wide.distribution[15]));

  decant::Batch batch(rig, 1, 3);
  batch.admit(request_of("greedy edits(repetition_penalty=3, suppress=[2])"), {0});
  const Stored stored({Row{-1e-38F, 0, -5}});
  const Outputs outputs(1);
  batch.step(stored.logits(), {outputs.tokens, outputs.statuses});
  CHECK(outputs.fetch()[0] == Outcome{0});
}

TEST_CASE("a distribution may not overwrite the logits") {
  const auto memory = placed(Row(16));
  const decant::Span<float> all(memory);
  const Outputs outputs(2);
  decant::Batch batch(rig, 2, 4);
  const auto step_into = [&](std::size_t first) {
    batch.step({all.first(8), 2, 4},
               {.tokens = outputs.tokens, .statuses = outputs.statuses, .distribution = all.subspan(first, 8)});
  };
  check_refusal(refusal_of([&] { step_into(7); }), decant::ErrorCode::invalid_shape,
                {"distribution", "overlaps the logits"});
  CHECK_NOTHROW(step_into(8));
}

TEST_CASE("log-probabilities have the same bits on every back end") {
  const struct {
    const char* shape;
    const char* line;
    decant::Token token;
    decant::Report report;
  } known[] = {
      {"flat", "greedy logprobs(kind=raw)", 199, {-0x1.c0885cp+1F, 1}},
      {"tied", "sampled(seed=1) logprobs(kind=raw)", 1277, {-0x1.4c7544p+2F, 33}},
      {"broad", "sampled(seed=2, temperature=0.7, top_p=0.9) logprobs(kind=processed)", 1175, {-0x1.ad167ap+0F, 1}},
      {"peaked", "sampled(seed=3, temperature=1.9, top_k=40) logprobs(kind=processed)", 1175, {-0x1.ac628ap+0F, 1}},
  };
  for (const auto& entry : known) {
    INFO(entry.line);
    const Turn turn{rows::make(entry.shape, 2000, 9), request_of(entry.line)};
    const Answer result = answer(turn);
    CHECK(difference(result, reference::answer(turn)) == "");
    CHECK(result.outcome == Outcome{entry.token});
    CHECK(result.report == entry.report);
  }
}

TEST_CASE("a row says why its output ends") {
  const struct {
    const char* stop;
    Tokens prompt;
    Tokens output;
    StopReason reason;
  } examples[] = {
      // The new token is always 2.
      {"eos=[0, 1]", {0}, {}, StopReason::none},
      {"eos=[0, 2]", {}, {}, StopReason::eos},
      {"sequences=[[2]]", {}, {}, StopReason::sequence},
      {"sequences=[[0, 0, 2], [1, 1, 2]]", {}, {1, 1, 1}, StopReason::sequence},
      {"sequences=[[1, 2]]", {1}, {}, StopReason::none},
      {"sequences=[[2, 1]]", {}, {1}, StopReason::none},
      {"max_new_tokens=2", {0, 0, 0}, {}, StopReason::none},
      {"max_new_tokens=2", {}, {0}, StopReason::length},
      {"sequences=[[2]], max_new_tokens=1", {}, {}, StopReason::sequence},
      {"eos=[2], sequences=[[2]], max_new_tokens=1", {}, {}, StopReason::eos},
  };
  for (const auto& example : examples) {
    INFO(example.stop);
    const decant::Request request = request_of(std::string("stop(") + example.stop + ")");
    CHECK(answer({{0, 0, 1}, request, example.prompt, example.output}).stop == example.reason);
  }
}

TEST_CASE("distributions are written for the rows that are named, in that order") {
  const Stored stored({{0, 0}, {NAN, 0}, {0, -INFINITY}, {-INFINITY, 0}});
  const auto options = placed(std::vector(4, decant::RowOptions(decant::Sampled{.seed = 1})));
  const auto positions = placed(std::vector<std::uint64_t>(4));
  const auto named = placed<std::int32_t>({3, 1, 4, 2, 3});
  const auto distribution = placed(Row(10, 7));
  const Outputs outputs(4);
  const auto sample = [&](decant::Span<float> room) {
    decant::sample(
        rig, {stored.logits(), options, positions},
        {.tokens = outputs.tokens, .statuses = outputs.statuses, .distribution = room, .distribution_rows = named});
  };
  sample(distribution);
  CHECK(fetched(distribution) == Row{-INFINITY, 0, -INFINITY, -INFINITY, 7, 7, 0, -INFINITY, -INFINITY, 0});
  constexpr decant::ErrorCode shape = decant::ErrorCode::invalid_shape;
  check_refusal(refusal_of([&] { sample({distribution.data(), 8}); }), shape, {"distribution has 8", "10"});
  check_refusal(refusal_of([&] { sample({}); }), shape, {"distribution is empty"});
}

TEST_CASE("the engine form takes its rows' options by entry, and leaves idle rows unread") {
  const Stored stored({{1, 2, 3}, {NAN, NAN, NAN}, {1, 2, 3}, {NAN, NAN, NAN}, {NAN, NAN, NAN}});
  const auto rules = placed(decant::pack(request_of("edits(suppress=[2])"), 3));
  const auto states = placed<decant::RowState>({{}, {}, {rules.data()}});
  const auto options = placed(std::vector(3, decant::RowOptions({}, {decant::LogprobKind::raw, 3})));
  const auto positions = placed<std::uint64_t>({0, 0, 0});
  const auto idle = placed<std::uint8_t>({0, 1, 0});
  const auto entries = placed<std::int32_t>({2, 1, 0, -1, 3});
  const decant::Inputs inputs{stored.logits(), options, positions, {}, states, idle, entries};
  Outputs outputs(5);
  auto top = Rig::allocate<decant::TokenLogprob>(5);
  decant::sample(rig, inputs, {.tokens = outputs.tokens, .statuses = outputs.statuses, .top = top});

  const Outcome unread{0, decant::Status::idle};
  CHECK(outputs.fetch() == std::vector<Outcome>{{1}, unread, {2}, unread, unread});
  // The rows ask for three, and have room for one.
  Tokens listed;
  for (const decant::TokenLogprob& entry : fetched(top)) listed.push_back(entry.token);
  CHECK(listed == Tokens{2, -1, 2, -1, -1});

  const auto refusal = [&](decant::Outputs wrong) {
    wrong.tokens = outputs.tokens;
    wrong.statuses = outputs.statuses;
    return refusal_of([&] { decant::sample(rig, inputs, wrong); });
  };
  auto distribution = Rig::allocate<float>(14);
  auto reports = Rig::allocate<decant::Report>(4);
  check_refusal(refusal({.top = {top.data(), 4}}), decant::ErrorCode::invalid_shape, {"top has 4"});
  check_refusal(refusal({.distribution = distribution}), decant::ErrorCode::invalid_shape, {"distribution", "15"});
  check_refusal(refusal({.reports = reports}), decant::ErrorCode::invalid_shape, {"reports has 4"});
}
