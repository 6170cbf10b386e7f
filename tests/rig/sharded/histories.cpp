// How the ranks compare a slot's history, and a mask.
#include <catch2/catch.hpp>
#include <cstdint>
#include <functional>
#include <set>
#include <vector>

#include "support/rows.hpp"
#include "support/sampling.hpp"
#include "support/toy_model.hpp"
#include "support/world.hpp"

namespace {

using namespace test;
using decant::Status;
using RankBatch = decant::Batch<Rank<Rig>>;

constexpr int vocab = 600;

/// `prepare(rank, batch, step)` fills slot 0, and may step it. Gives each rank's status in the step after that.
std::vector<Status> statuses_after(
    const std::function<void(decant::Token, RankBatch&, const std::function<void()>&)>& prepare) {
  const Partition halves = partition_of({300, 300});
  const Rig::Buffer<float> logits = placed(rows::make("flat", vocab, 1));
  std::vector<Status> statuses;
  const auto body = [&](std::size_t rank, Rank<Rig>& backend) {
    const Outputs outputs(1);
    RankBatch batch(backend, 2, vocab);
    const auto step = [&] {
      batch.step({logits.data() + halves[rank].first, 1, 300}, {outputs.tokens, outputs.statuses});
    };
    prepare(static_cast<decant::Token>(rank), batch, step);
    step();
    statuses.push_back(outputs.fetch()[0].status);
  };
  on_ranks<Rig>(halves, body);
  return statuses;
}

Tokens long_after(decant::Token first) {
  Tokens tokens(100, 5);
  tokens[0] = first;
  return tokens;
}

}

TEST_CASE("batches whose histories differ only long ago fail the row", "[sharded]") {
  const int part = GENERATE(0, 1, 2);
  const auto prepare = [&](decant::Token rank, RankBatch& batch, const auto& /*step*/) {
    batch.admit(decant::Request{}, long_after(part == 0 ? rank : 0), long_after(part == 1 ? rank : 0));
    batch.append(0, long_after(part == 2 ? rank : 0));
  };
  CHECK(statuses_after(prepare) == std::vector(2, Status::ranks_disagree));
}

TEST_CASE("equal histories agree, however each slot came by its own", "[sharded]") {
  const decant::Request request;
  const Tokens prompt{1, 2};
  const int way = GENERATE(range(0, 5));
  CAPTURE(way);
  const auto prepare = [&](decant::Token rank, RankBatch& batch, const auto& step) {
    batch.admit(request, prompt, Tokens{3});
    step();
    if (rank == 0) return;
    const Tokens output = batch.output(0);
    if (way == 0) {
      batch.update(0, request);
    } else if (way == 1) {
      batch.release(0);
      batch.admit(request, prompt, output);
    } else if (way == 2) {
      batch.release(0);
      batch.admit(request, prompt, Tokens{9, 9, 9});
      batch.rewind(0, 3);
      batch.append(0, output);
    } else if (way == 3) {
      batch.append(0, Tokens{9});
      batch.rewind(0, 1);
    } else {
      batch.arrange(std::vector{batch.fork(0)});
    }
  };
  CHECK(statuses_after(prepare) == std::vector(2, Status::ok));
}

TEST_CASE("the engine form compares all of a history that an edit reads, with an index or without", "[sharded]") {
  const decant::Request request{.edits = {.repetition_penalty = 1.3F}};
  const bool differ = GENERATE(false, true);
  // How many tokens each rank's index covers. With none it has no index.
  const std::size_t covered[] = {GENERATE(0U, 100U), GENERATE(0U, 30U, 100U)};
  CAPTURE(differ, covered[0], covered[1]);
  const Partition halves = partition_of({300, 300});
  const Rig::Buffer<float> logits = placed(rows::make("flat", vocab, 1));
  std::vector<Status> statuses;
  on_ranks<Rig>(halves, [&](std::size_t rank, Rank<Rig>& backend) {
    const Tokens history = long_after(differ ? static_cast<decant::Token>(rank) : 0);
    const auto tokens = placed(history);
    const auto rules = placed(decant::pack(request, vocab));
    const auto index =
        placed(decant::make_index(request, vocab, {{history.data(), covered[rank]}, covered[rank] > 0 ? 10 : 0}));
    const decant::RowState state{rules.data(), tokens, 100, 10, nullptr, covered[rank] > 0 ? index.data() : nullptr};
    const auto states = placed(std::vector{state});
    const auto options = placed(std::vector<decant::RowOptions>(1));
    const auto positions = placed(std::vector<std::uint64_t>{100});
    const Outputs outputs(1);
    decant::sample(backend,
                   decant::Inputs{{logits.data() + halves[rank].first, 1, 300}, options, positions, {}, states},
                   decant::Outputs{outputs.tokens, outputs.statuses});
    statuses.push_back(outputs.fetch()[0].status);
  });
  CHECK(statuses == std::vector(2, differ ? Status::ranks_disagree : Status::ok));
}

TEST_CASE("no two masks that allow two tokens have one checksum", "[sharded]") {
  constexpr int tokens = 512;
  decant::detail::host::Team team;
  std::set<std::uint64_t> checksums;
  for (int first = 0; first < tokens; ++first) {
    for (int second = 0; second < first; ++second) {
      std::int32_t mask[tokens / 32] = {};
      for (const int token : {first, second}) mask[token / 32] |= static_cast<std::int32_t>(1U << token % 32);
      checksums.insert(decant::detail::sharded::checksum_of_mask(team, mask, tokens));
    }
  }
  CHECK(checksums.size() == tokens * (tokens - 1) / 2);
}
