// Whatever goes wrong on one rank, no other waits for it, or draws another token.
#include <catch2/catch.hpp>
#include <cmath>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/ranks.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace {

using namespace test;
using decant::ErrorCode;
using decant::Route;
using decant::Status;

const Partition thirds = partition_of({300, 301, 299});

Order usual_order(Route route = Route::two_exchanges) {
  return {.rows = {rows::make("flat", 900, 1), rows::make("broad", 900, 2)},
          .lines = {"sampled(seed=1, top_p=0.9) edits(suppress=[4])", "sampled(seed=2, top_k=5)"},
          .route = route};
}

}

TEMPLATE_TEST_CASE("a NaN on one rank fails that row on all", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  Order order = usual_order(GENERATE(Route::two_exchanges, Route::gather));
  order.rows[0][GENERATE(0U, 310U, 550U, 899U)] = NAN;
  for (const Reply& reply : step_on_ranks<TestType>(thirds, order)) {
    CHECK(reply.outcomes == std::vector<Outcome>{{0, Status::invalid_logit}, step_on_whole(order)[1]});
  }
}

TEMPLATE_TEST_CASE("ranks that disagree on a request fail its row", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  const Order order = usual_order(GENERATE(Route::two_exchanges, Route::gather));
  const std::string other = GENERATE(
      "sampled(seed=9, top_p=0.9) edits(suppress=[4])", "sampled(seed=1, top_p=0.91) edits(suppress=[4])",
      "sampled(seed=1, top_p=0.9) edits(suppress=[5])", "sampled(seed=1, top_p=0.9, stream=1) edits(suppress=[4])",
      "sampled(seed=1, top_p=0.9) edits(suppress=[4]) logprobs(kind=raw)", "sampled(seed=1, eta=0.1)", "greedy");
  CAPTURE(other);
  const auto change = [&](std::size_t rank, Order& own) { own.lines[0] = rank == 2 ? other : own.lines[0]; };
  for (const Reply& reply : step_on_ranks<TestType>(thirds, order, change)) {
    CHECK(reply.outcomes == std::vector<Outcome>{{0, Status::ranks_disagree}, step_on_whole(order)[1]});
  }
}

TEMPLATE_TEST_CASE("ranks that disagree on the position fail", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  const Order order = usual_order(GENERATE(Route::two_exchanges, Route::gather));
  const auto change = [](std::size_t rank, Order& own) { own.position = rank / 2; };
  for (const Reply& reply : step_on_ranks<TestType>(thirds, order, change)) {
    CHECK(reply.outcomes == std::vector<Outcome>(2, {0, Status::ranks_disagree}));
  }
}

TEMPLATE_TEST_CASE("a rank with a bad argument makes the others fail, not wait", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  const Order order = usual_order(GENERATE(Route::one_exchange, Route::two_exchanges, Route::gather));
  const auto change = [](std::size_t rank, Order& own) { own.spare_tokens = rank == 1 ? 1 : 0; };
  const std::vector<Reply> replies = step_on_ranks<TestType>(thirds, order, change);
  check_refusal(replies[1].error, ErrorCode::invalid_shape, {"tokens has 3"});
  for (const Reply& reply : {replies[0], replies[2]}) {
    if (TestType::serial) {
      check_refusal(reply.error, ErrorCode::invalid_state, {"on rank 1", "tokens has 3"});
    } else {
      CHECK(reply.outcomes == std::vector<Outcome>(2, {0, Status::invalid_argument}));
    }
  }
}

TEMPLATE_TEST_CASE("after a failed call the ranks go on together", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  const Row row = rows::make("flat", 900, 1);
  const Rig::Buffer<float> logits = placed(row);
  const decant::Sampled decoding{.seed = 4, .top_p = 0.8F};
  std::vector<std::optional<decant::Error>> errors(3);
  std::vector<Outcome> outcomes;
  on_ranks<TestType>(thirds, [&](std::size_t rank, Rank<TestType>& backend) {
    const Outputs outputs(1);
    const auto call = [&](const decant::Logits& own) {
      decant::sample(backend, own, decoding, 0, outputs.tokens, outputs.statuses);
    };
    const decant::Logits own(logits.data() + thirds[rank].first, 1, thirds[rank].length);
    errors[rank] = refusal_of([&] {
      call(rank == 0 ? decant::Logits(logits.data(), 1, 299) : rank == 1 ? logits : own);
    });
    call(own);
    outcomes.push_back(outputs.fetch()[0]);
  });
  check_refusal(errors[0], ErrorCode::invalid_shape, {"299 tokens", "holds 300"});
  check_refusal(errors[1], ErrorCode::invalid_shape, {"the whole vocabulary"});
  CHECK(outcomes == std::vector(3, outcome(row, decoding)));
}

TEST_CASE("shards that do not hold each id once are refused on every rank", "[sharded]") {
  const auto [partition, message] = GENERATE(table<Partition, std::string>({
      {{{0, 4, 9}, {5, 4, 9}}, "none holds the id 4"},
      {{{0, 4, 9}, {4, 4, 9}}, "none holds the id 8"},
      {{{0, 5, 9}, {4, 5, 9}}, "both hold the id 4"},
      {{{0, 5, 9}, {0, 5, 9}}, "both hold the id 0"},
      {{{0, 5, 9}, {5, 5, 9}}, "leave any padding out"},
      {{{0, 5, 9}, {5, -1, 9}}, "rank 1 has -1 ids"},
      {{{0, 5, 9}, {5, 5, 10}}, "rank 1 has a vocabulary of 10"},
      {{{0, 0, 0}, {0, 0, 0}}, "vocab is 0"},
  }));
  for (const RankRecord& record : on_ranks<Rig>(partition, [](std::size_t /*rank*/, Rank<Rig>& /*backend*/) {})) {
    check_refusal(record.error, ErrorCode::invalid_shape, {message});
  }
}

TEST_CASE("a batch or a search must have the whole vocabulary", "[sharded]") {
  const auto body = [](std::size_t /*rank*/, Rank<Rig>& backend) { decant::Batch(backend, 1, backend.shard().length); };
  check_refusal(on_ranks<Rig>(thirds, body)[0].error, ErrorCode::invalid_shape, {"vocab is 300", "900"});
}

TEST_CASE("a communicator's exception becomes an Error with its message", "[sharded]") {
  int left = GENERATE(1, 2);
  const auto exchange = [&](decant::Span<const std::byte> own, decant::Span<std::byte> all) {
    if (left-- <= 0) throw std::runtime_error("the cable is out");
    Rig::copy(all.data(), own);
  };
  Rank<Rig> backend(rig, Link{1, exchange}, {0, 3, 3});
  const Rig::Buffer<float> logits = placed(Row{1, 2, 3});
  const Outputs outputs(1);
  const decant::Sampled decoding{.seed = 1, .top_p = 0.5F};
  check_refusal(refusal_of([&] { decant::sample(backend, logits, decoding, 0, outputs.tokens, outputs.statuses); }),
                ErrorCode::communicator, {"the cable is out"});
  CHECK(left == -1);
}

TEST_CASE("a communicator that does not fill its array gives no token", "[sharded]") {
  bool fills = false;
  const Link link{1, [&](decant::Span<const std::byte> own, decant::Span<std::byte> all) {
                    if (fills) Rig::copy(all.data(), own);
                  }};
  check_refusal(refusal_of([&] { Rank<Rig>(rig, link, {0, 3, 3}); }), ErrorCode::communicator, {"its own message"});
  fills = true;
  Rank<Rig> backend(rig, link, {0, 3, 3});
  const Rig::Buffer<float> logits = placed(Row{1, 2, 3});
  const Outputs outputs(1);
  decant::sample(backend, logits, decant::Sampled{.seed = 1}, 0, outputs.tokens, outputs.statuses);
  fills = false;
  decant::sample(backend, logits, decant::Sampled{.seed = 1}, 1, outputs.tokens, outputs.statuses);
  CHECK(outputs.fetch()[0] == Outcome{0, Status::ranks_disagree});
}
