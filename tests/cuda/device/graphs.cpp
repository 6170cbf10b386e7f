#include <catch2/catch.hpp>
#include <set>

#include "cuda/device/graph.hpp"
#include "decant/decant.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::Sampled;

TEST_CASE("64 replays of a graph equal 64 plain calls", "[device][plain-replay]") {
  const Sampled decoding{.seed = 11};
  const Stored stored({{0, 0}});
  const auto options = placed(std::vector{decant::RowOptions(decoding)});
  const auto positions = Rig::allocate<std::uint64_t>(1);
  const Outputs outputs(1);
  Rig::reserve({1, 2}, 1);
  const Graph graph([&] {
    decant::sample(rig, {stored.logits(), options, positions}, {outputs.tokens, outputs.statuses});
  });

  std::set<decant::Token> seen;
  for (std::uint64_t position = 0; position < 64; ++position) {
    Rig::upload<std::uint64_t>(positions.data(), {&position, 1});
    graph.replay();
    CHECK(outputs.fetch() == outcomes(stored.logits(), decoding, position));
    seen.insert(outputs.fetch()[0].token);
  }
  CHECK(seen.size() == 2);
}

TEST_CASE("A graph outlives the growth of the workspace", "[device]") {
  const ScopedVariant variant({.sort = GENERATE(false, true)});
  const Sampled decoding{.seed = 3, .top_p = 0.9F};
  const Stored stored({rows::make("flat", 999, 1)});
  const std::vector<Outcome> expected = outcomes(stored.logits(), decoding);
  const auto options = placed(std::vector{decant::RowOptions(decoding)});
  const auto positions = placed(std::vector<std::uint64_t>{0});
  const Outputs outputs(1);
  const Graph graph([&] {
    decant::sample(rig, {stored.logits(), options, positions}, {outputs.tokens, outputs.statuses});
  });
  Rig::reserve({8, 99999}, 1);
  Rig::reserve({8, 99999, true}, 2);
  graph.replay();
  CHECK(outputs.fetch() == expected);
}

TEST_CASE("What a graph cannot replay is refused, and the capture goes on", "[device]") {
  const ScopedVariant variant({});
  const Stored small({{1, 3, 2}});
  const Stored large({Row(99999)});
  const Outputs outputs(1);
  const auto sample = [&](const Stored& stored) {
    decant::sample(rig, stored.logits(), decant::Greedy{}, 0, outputs.tokens, outputs.statuses);
  };
  Rig::reserve({1, 3}, 1);
  const Graph graph([&] {
    constexpr decant::ErrorCode code = decant::ErrorCode::invalid_state;
    decant::Token token = 0;
    check_refusal(refusal_of([&] { sample(large); }), code, {"captured", "reserve"});
    check_refusal(refusal_of([&] { Rig::allocate<int>(1); }), code, {"allocating", "captured"});
    check_refusal(refusal_of([&] { Rig::upload<decant::Token>(outputs.tokens.data(), {&token, 1}); }), code, {"from"});
    check_refusal(refusal_of([&] { outputs.fetch(); }), code, {"to the host"});
    sample(small);
  });
  graph.replay();
  CHECK(outputs.fetch()[0] == Outcome{1});
}

}}
