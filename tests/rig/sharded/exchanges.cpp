// How many exchanges a request takes, how long they are, and what happens when a front does not fit.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include "support/ranks.hpp"
#include "support/rows.hpp"

namespace {

using namespace test;
using decant::Route;
using decant::Status;

constexpr int vocab = 3001;

const Partition thirds = partition_of({1000, 1001, 1000});

Order order_for(const std::vector<std::string>& lines) {
  Order order{.lines = lines};
  for (std::size_t i = 0; i < lines.size(); ++i) order.rows.push_back(rows::make(i % 2 ? "broad" : "flat", vocab, i));
  return order;
}

void check_all(const std::vector<Reply>& replies, const std::vector<Outcome>& expected) {
  for (const Reply& reply : replies) CHECK(reply.outcomes == expected);
}

/// Of 70 nearly equal tokens, each better one is later in the race of seed 1. So any of them could be the winner.
Row row_with_long_front() {
  const decant::detail::Noise noise = decant::RowOptions(decant::Sampled{.seed = 1}).sampler().noise(0);
  Tokens ids(70);
  std::iota(ids.begin(), ids.end(), 1200);
  std::ranges::sort(ids, {}, [&](decant::Token id) { return decant::detail::time_of(noise, id).value(); });
  Row row(vocab, -30);
  for (std::size_t i = 0; i < ids.size(); ++i) row[static_cast<std::size_t>(ids[i])] = static_cast<float>(i) / 4096;
  return row;
}

}

TEMPLATE_TEST_CASE("the common requests take one or two short exchanges", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  const auto [line, route] = GENERATE(table<std::string, Route>({
      {"greedy", Route::one_exchange},
      {"sampled(seed=1, temperature=0.7)", Route::one_exchange},
      {"sampled(seed=1, min_p=0.05)", Route::one_exchange},
      {"sampled(seed=1, top_k=64, top_p=0.9, typical_p=0.8) logprobs(kind=processed, top=5)", Route::one_exchange},
      {"sampled(seed=1, top_k=5) edits(repetition_penalty=1.2, suppress=[7])", Route::one_exchange},
      {"sampled(seed=1, temperature=0.8, top_p=0.95, min_p=0.01)", Route::two_exchanges},
      {"greedy logprobs(kind=raw, top=20)", Route::two_exchanges},
      {"sampled(seed=1, top_p=0.9) edits(repetition_penalty=2) logprobs(kind=raw, top=20)", Route::two_exchanges},
  }));
  CAPTURE(line);
  CHECK(decant::route_for(request_of(line)) == route);
  Order order = order_for({line, line, "greedy"});
  if (!TestType::serial) order.route = route;
  const std::vector<Reply> replies = step_on_ranks<TestType>(thirds, order);
  check_all(replies, step_on_whole(order));
  const std::vector<std::size_t>& sent = replies[1].sent;
  CHECK(sent.size() == (route == Route::one_exchange ? 1 : 2));
  CHECK(std::accumulate(sent.begin(), sent.end(), std::size_t{0}) <= 2000 * order.rows.size());
}

TEST_CASE("other requests are gathered, on the host only for their own rows", "[sharded]") {
  const std::string line = GENERATE("sampled(seed=1, top_k=65)", "sampled(seed=1, typical_p=0.5)",
                                    "greedy logprobs(kind=raw, top=21)", "sampled(seed=1) logprobs(kind=processed)");
  CHECK(decant::route_for(request_of(line)) == Route::gather);
  Order order = order_for({"greedy", line});
  const std::vector<Outcome> expected = step_on_whole(order);
  if (can_play<decant::Host>()) {
    const std::vector<Reply> replies = step_on_ranks<decant::Host>(thirds, order);
    check_all(replies, expected);
    CHECK(std::ranges::count(replies[0].sent, 1001 * sizeof(float)) == 1);
  }
  check_all(step_on_ranks<Rig>(thirds, order), {expected[0], {0, Status::needs_gather}});
  order.route = Route::gather;
  check_all(step_on_ranks<Rig>(thirds, order), expected);
}

TEST_CASE("a route that is too short gives a status, and no other token", "[sharded]") {
  Order order = order_for({"sampled(seed=1, top_p=0.9)", "sampled(seed=1)"});
  order.route = Route::one_exchange;
  check_all(step_on_ranks<Rig>(thirds, order), {{0, Status::needs_gather}, step_on_whole(order)[1]});
}

TEST_CASE("a front that overflows is gathered, or ends with a status", "[sharded]") {
  Order order = order_for({"sampled(seed=1, top_p=0.5)", "sampled(seed=1, top_p=0.5)"});
  order.rows[0] = row_with_long_front();
  const std::vector<Outcome> expected = step_on_whole(order);
  if (can_play<decant::Host>()) {
    const std::vector<Reply> replies = step_on_ranks<decant::Host>(thirds, order);
    check_all(replies, expected);
    CHECK(replies[0].sent.size() == 4);
  }
  check_all(step_on_ranks<Rig>(thirds, order), {{0, Status::needs_gather}, expected[1]});
}

TEST_CASE("a batch goes on after a row that needed gathering", "[sharded]") {
  const Row row = row_with_long_front();
  const Rig::Buffer<float> logits = placed(row);
  const std::string line = "sampled(seed=1, top_p=0.5)";
  std::vector<Status> first(thirds.size());
  std::vector<Tokens> outputs(thirds.size());
  on_ranks<Rig>(thirds, [&](std::size_t rank, Rank<Rig>& backend) {
    const decant::Logits own(logits.data() + thirds[rank].first, 1, thirds[rank].length);
    const auto token = Rig::allocate<decant::Token>(1);
    const auto status = Rig::allocate<Status>(1);
    decant::Batch batch(backend, 1, vocab);
    const decant::Slot slot = batch.admit(request_of(line), Tokens{});
    batch.step(own, {token, status});
    first[rank] = batch.progress(slot).status;
    batch.rewind(slot, 0);
    backend.set_route(Route::gather);
    batch.step(own, {token, status});
    outputs[rank] = batch.output(slot);
  });
  CHECK(first == std::vector(3, Status::needs_gather));
  CHECK(outputs == std::vector(3, Tokens{step_on_whole({{row}, {line}})[0].token}));
}

TEMPLATE_TEST_CASE("ids and ties go by the whole vocabulary", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  const Order order{{{1, 2, 0, 0, 5, 3}, {1, 7, 2, 7, 0, 3}, {-INFINITY, -INFINITY, -INFINITY, -9, -8, -8}},
                    {"greedy", "greedy", "sampled(seed=3, top_k=1)"}};
  check_all(step_on_ranks<TestType>(partition_of({3, 3}), order), {{4}, {1}, {4}});
  check_all(step_on_ranks<TestType>({{3, 3, 6}, {0, 3, 6}}, order), {{4}, {1}, {4}});
}

TEMPLATE_TEST_CASE("the minimum length spares an EOS only if no rank has another token", "[sharded]", decant::Host,
                   Rig) {
  if (!can_play<TestType>()) return;
  const std::string line = "sampled(seed=1, top_p=0.9) edits(min_new_tokens=3) stop(eos=[1])";
  const Order order{{{-INFINITY, 9, -INFINITY, -9}, {-INFINITY, 9, -INFINITY, -INFINITY}}, {line, line}};
  check_all(step_on_ranks<TestType>(partition_of({2, 2}), order), {{3}, {1}});
}
