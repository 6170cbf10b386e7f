// Ranks that are given different things in calls other than a plain step.
#include <catch2/catch.hpp>
#include <cmath>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"
#include "support/scenes.hpp"
#include "support/toy_model.hpp"

namespace {

using namespace test;
using decant::ErrorCode;
using decant::Status;

constexpr int vocab = 600;

const Partition halves = partition_of({300, 300});

Scene scene_of(Call call, const std::string& line, std::uint64_t seed = 0) {
  return {call, {{.row = rows::make("flat", vocab, 1), .request = request_of(line), .prompt = {1, 2}}}, {}, seed};
}

struct Played {
  std::vector<RankRecord> records;
  std::vector<Transcript> transcripts;

  Status status(std::size_t rank) const { return static_cast<Status>(transcripts[rank].at("statuses").at(0)); }
};

template <class B>
Played play_apart(const std::vector<Scene>& scenes) {
  std::vector<Transcript> transcripts(2);
  std::vector<RankRecord> records =
      on_ranks<B>(halves, [&](std::size_t rank, Rank<B>& backend) { transcripts[rank] = play(scenes[rank], backend); });
  return {records, transcripts};
}

decant::Logits own_half(const Rig::Buffer<float>& whole, std::size_t rank, int rows = 1) {
  return {whole.data() + halves[rank].first, rows, halves[rank].length, vocab};
}

}

TEMPLATE_TEST_CASE("a bad option on one rank ends the call on all, whatever its route", "[sharded]", decant::Host,
                   Rig) {
  if (!can_play<TestType>()) return;
  const Scene scene = scene_of(Call::decoding, GENERATE("sampled(seed=1)", "sampled(seed=1, top_p=0.9)"));
  Scene bad = scene;
  std::get<decant::Sampled>(bad.turns[0].request.decoding).top_p = 1.5F;
  const Played played = play_apart<TestType>({scene, bad});
  check_refusal(played.records[1].error, ErrorCode::invalid_option, {"top_p is 1.5"});
  if (TestType::serial) {
    check_refusal(played.records[0].error, ErrorCode::invalid_state, {"rank 1", "top_p is 1.5"});
  } else {
    CHECK(played.status(0) == Status::invalid_argument);
  }
}

TEMPLATE_TEST_CASE("loops compare their arguments before the model runs", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  const Scene scene = scene_of(Call::loop, "sampled(seed=1, top_p=0.9)", GENERATE(range(0U, 6U)));
  Scene other = scene;
  other.turns[0].prompt = {1, 3};
  for (const RankRecord& record : play_apart<TestType>({scene, other}).records) {
    check_refusal(record.error, ErrorCode::invalid_state, {"different requests, prompts or options"});
  }
  other.turns[0].request.stop.eos = {vocab};
  const Played played = play_apart<TestType>({scene, other});
  check_refusal(played.records[1].error, ErrorCode::invalid_option, {"600"});
  check_refusal(played.records[0].error, ErrorCode::invalid_state, {"rank 1", "600"});
}

TEST_CASE("on the host, ranks in different kinds of call all throw", "[sharded]") {
  if (!can_play<decant::Host>()) return;
  const std::string line = "sampled(seed=1, top_p=0.9)";
  for (const RankRecord& record :
       play_apart<decant::Host>({scene_of(Call::step, line), scene_of(Call::chain, line)}).records) {
    check_refusal(record.error, ErrorCode::invalid_state, {"different calls"});
  }
}

TEMPLATE_TEST_CASE("ranks whose masks differ in one token fail the row", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  Scene scene = scene_of(Call::step, GENERATE("greedy", "sampled(seed=1, top_k=100)"));
  Mask Turn::*const mask = GENERATE(&Turn::mask, &Turn::own_mask);
  (scene.turns[0].*mask).assign((vocab + 31) / 32, ~0U);
  const std::size_t token = GENERATE(0U, vocab - 1U, vocab + 0U);
  Scene other = scene;
  (other.turns[0].*mask)[token / 32] ^= 1U << token % 32;
  const Played played = play_apart<TestType>({scene, other});
  CHECK(played.status(0) == (token < vocab ? Status::ranks_disagree : Status::ok));
  CHECK(played.status(1) == played.status(0));

  (other.turns[0].*mask).clear();
  CHECK(play_apart<TestType>({scene, other}).status(0) == Status::ranks_disagree);
}

TEMPLATE_TEST_CASE("a raw score runs no cut, even if an edit bans a NaN", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  const std::string cut = GENERATE("top_h=0.5", "typical_p=0.5", "eta=0.1");
  Scene scene = scene_of(Call::score, "sampled(seed=1, " + cut + ") edits(suppress=[333])", 1);
  scene.turns[0].row[333] = NAN;
  const Played played = play_apart<TestType>({scene, scene});
  CHECK(played.status(0) == Status::ok);
  CHECK(difference(played.transcripts[0], play(scene)) == "");
}

TEST_CASE("beam searches with different requests fail", "[sharded]") {
  const std::string lines[] = {
      "beam(width=2, required=[[5, 5], [6]])",
      GENERATE("beam(width=2, required=[[5, 6], [6]])", "beam(width=2, required=[[5, 5], [6]], results=2)",
               "beam(width=2, required=[[5, 5], [6]]) logprobs(kind=raw)")};
  const Rig::Buffer<float> logits = placed(rows::make("flat", 2 * vocab, 1));
  std::vector<Status> statuses;
  on_ranks<Rig>(halves, [&](std::size_t rank, Rank<Rig>& backend) {
    const std::vector<Tokens> prompts{{1}};
    decant::BeamSearch search(backend, request_of(lines[rank]), {prompts, vocab});
    const auto tokens = Rig::allocate<decant::Token>(2);
    const auto parents = Rig::allocate<std::int32_t>(2);
    search.step({own_half(logits, rank, 2)}, {tokens, parents});
    statuses.push_back(search.progress(0).status);
  });
  CHECK(statuses == std::vector(2, Status::ranks_disagree));
}

TEST_CASE("another rank's bad argument leaves an idle row idle", "[sharded]") {
  const decant::Route route = GENERATE(decant::Route::one_exchange, decant::Route::gather);
  const Rig::Buffer<float> logits = placed(rows::make("flat", 2 * vocab, 1));
  const Outputs outputs(2);
  on_ranks<Rig>(halves, [&](std::size_t rank, Rank<Rig>& backend) {
    decant::Batch batch(backend, 2, vocab);
    batch.admit(decant::Request{}, Tokens{1});
    backend.set_route(route);
    batch.step(own_half(logits, rank, 2), {{outputs.tokens.data(), 2 - rank}, outputs.statuses});
  });
  CHECK(outputs.fetch() == std::vector<Outcome>{{0, Status::invalid_argument}, {0, Status::idle}});
}

TEST_CASE("a drafter with another vocabulary is refused", "[sharded]") {
  const auto body = [](std::size_t /*rank*/, Rank<Rig>& backend) {
    CachedToyModel target({1, vocab});
    CachedToyModel drafter({1, vocab + 40});
    decant::speculate(backend, target, drafter, Tokens{1}, decant::Request{});
  };
  for (const RankRecord& record : on_ranks<Rig>(halves, body)) {
    check_refusal(record.error, ErrorCode::unsupported, {"the target's vocabulary"});
  }
}
