// Loops and chains on ranks that differ, or of which one throws.
#include <catch2/catch.hpp>
#include <cstdint>
#include <functional>
#include <random>
#include <stdexcept>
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

constexpr int vocab = 40;

const Partition halves = partition_of({20, 20});

/// The toy model as one rank has it. An empty shard has no memory, and claims rows of any length.
struct SlicedToy : ToyModel {
  decant::Shard shard;

  SlicedToy(std::uint64_t seed, decant::Shard own) : ToyModel({seed, vocab}), shard(own) {}

  decant::Logits forward(decant::Span<const decant::Feed> feeds, int positions) {
    const decant::Logits whole = ToyModel::forward(feeds, positions);
    if (shard.length == 0) return {static_cast<const float*>(nullptr), whole.rows(), vocab};
    return {static_cast<const float*>(whole.data()) + shard.first, whole.rows(), shard.length, vocab};
  }
};

/// Allows all, and throws in the call with this number.
struct Brittle {
  int* calls_left;

  void count() const {
    if ((*calls_left)-- == 0) throw decant::Error(ErrorCode::invalid_state, "the grammar broke");
  }

  void allow(decant::Span<std::int32_t> mask) const {
    count();
    for (std::int32_t& word : mask) word = -1;
  }

  void advance(decant::Token /*token*/) const { count(); }
  void rewind(std::size_t /*count*/) const {}
};

struct ThrowingEdit {
  static constexpr bool needs_history = false;

  bool throws;

  void edit(auto& /*row*/, const auto& /*history*/) const {
    if (throws) throw std::runtime_error("the policy broke");
  }
};

}

TEST_CASE("each option of a loop is compared before the model runs", "[sharded]") {
  using Options = decant::SpeculateOptions;
  int calls = 1000;
  const std::function<void(Options&)> changes[] = {
      [](Options& options) { options.first_pass = false; },
      [](Options& options) { options.skip_adjustment = true; },
      [](Options& options) { options.padding = 1; },
      [](Options& options) { options.generate.use_cache = false; },
      [&](Options& options) { options.generate.constraint = Brittle{&calls}; },
  };
  const auto& change = changes[GENERATE(range(0, 5))];
  std::size_t passes = 0;
  const auto body = [&](std::size_t rank, Rank<Rig>& backend) {
    SlicedToy target(1, halves[rank]);
    SlicedToy drafter(2, halves[rank]);
    target.logits = drafter.logits = [&](const Tokens& /*context*/) { return ++passes, Row(vocab); };
    Options options;
    if (rank == 1) change(options);
    decant::speculate(backend, target, drafter, Tokens{1}, request_of("greedy stop(max_new_tokens=4)"), options);
  };
  for (const RankRecord& record : on_ranks<Rig>(halves, body)) {
    check_refusal(record.error, ErrorCode::invalid_state, {"different requests, prompts or options"});
  }
  CHECK(passes == 0);
}

TEST_CASE("so are the options for a decoder's prefix", "[sharded]") {
  using decant::detail::sharded::identity_of;
  const std::uint64_t plain = identity_of(decant::GenerateOptions{});
  CHECK(identity_of(decant::GenerateOptions{.include_decoder_start = true}) != plain);
  CHECK(identity_of(decant::GenerateOptions{.prefix_choices = {3}}) != plain);
}

TEST_CASE("speculation by ratio reads no logits of an empty shard", "[sharded]") {
  const decant::Request request = request_of("sampled(seed=1) stop(max_new_tokens=6)");
  ToyModel whole_target({1, vocab});
  ToyModel whole_drafter({2, vocab});
  const decant::Speculation expected = decant::speculate(rig, whole_target, whole_drafter, Tokens{1}, request);

  const Partition partition = partition_of({25, 0, 15});
  std::vector<decant::Speculation> results;
  on_ranks<Rig>(partition, [&](std::size_t rank, Rank<Rig>& backend) {
    SlicedToy target(1, partition[rank]);
    SlicedToy drafter(2, partition[rank]);
    const decant::Speculation result = decant::speculate(backend, target, drafter, Tokens{1}, request);
    results.push_back(result);
  });
  CHECK(expected.drafted > 0);
  CHECK(results == std::vector(3, expected));
}

TEST_CASE("a beam's constraint that throws on one rank ends the search on all", "[sharded]") {
  const decant::Request request = request_of("beam(width=2) stop(max_new_tokens=4)");
  const int failing_call = GENERATE(0, 1, 3);
  Status status = Status::ok;
  std::vector<Status> afterwards;
  const auto body = [&](std::size_t rank, Rank<Rig>& backend) {
    SlicedToy model(1, halves[rank]);
    int calls = rank == 1 ? failing_call : 1000;
    const auto search = [&] {
      return decant::generate(backend, model, Tokens{1}, request, {.constraint = Brittle{&calls}}).status;
    };
    if (rank == 0) {
      status = search();
    } else {
      check_refusal(refusal_of(search), ErrorCode::invalid_state, {"the grammar broke"});
    }
    afterwards.push_back(search());
  };
  on_ranks<Rig>(halves, body);
  CHECK(status == Status::invalid_argument);
  CHECK(afterwards == std::vector(2, Status::ok));
}

TEMPLATE_TEST_CASE("a chain's generators stay in step after a policy throws on one rank", "[sharded]", decant::Philox,
                   std::mt19937) {
  if (!can_play<decant::Host>()) return;
  constexpr int count = 300;  // More than one job takes seeds for.
  const Row logits = rows::make("flat", std::size_t{count} * vocab, 1);
  std::vector<std::vector<Status>> statuses(2, std::vector<Status>(count));
  on_ranks<decant::Host>(halves, [&](std::size_t rank, Rank<decant::Host>& backend) {
    TestType rng(7);
    Tokens tokens(count);
    const auto draw = [&](bool throws) {
      decant::sample(backend, {logits.data() + halves[rank].first, count, 20, vocab},
                     decant::chain(ThrowingEdit{throws}), rng, tokens, statuses[rank]);
    };
    if (rank == 1) {
      CHECK_THROWS_WITH(draw(true), "the policy broke");
    } else {
      draw(false);
      CHECK(statuses[0] == std::vector(count, Status::invalid_argument));
    }
    draw(false);
  });
  CHECK(statuses == std::vector(2, std::vector(count, Status::ok)));
}

TEST_CASE("chains at different positions fail, even if they draw one token", "[sharded]") {
  if (!can_play<decant::Host>()) return;
  Row logits(vocab);
  logits[3] = 30;
  std::vector<Status> statuses(2);
  on_ranks<decant::Host>(halves, [&](std::size_t rank, Rank<decant::Host>& backend) {
    decant::Philox rng(7, rank);
    Tokens tokens(1);
    decant::sample(backend, {logits.data() + halves[rank].first, 1, 20}, decant::chain(ThrowingEdit{false}), rng,
                   tokens, {&statuses[rank], 1});
  });
  CHECK(statuses == std::vector(2, Status::ranks_disagree));
}
