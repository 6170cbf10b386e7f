// Memory runs out at each allocation of each call of a `Batch`, in turn.
#include <catch2/catch.hpp>
#include <cstddef>
#include <functional>
#include <new>
#include <set>
#include <string>
#include <vector>

#include "support/allocations.hpp"
#include "support/alone.hpp"
#include "support/batch_driver.hpp"
#include "support/refusal.hpp"
#include "support/rig_host.hpp"

namespace {

using Driver = test::BatchDriver<test::Rig>;
using State = std::vector<std::vector<int>>;
using test::Tokens;

constexpr int slots = 6;
constexpr int vocab = 40;

struct Call {
  std::string name;
  std::function<void(Driver&)> run;
};

const decant::Request& plain() {
  static const decant::Request request = test::request_of("sampled(seed=1, temperature=3) stop(max_new_tokens=60)");
  return request;
}

const decant::Request& with_every_list() {
  static const decant::Request request = test::request_of(
      "sampled(seed=2, temperature=3, top_k=30) edits(token_biases=[1: 2], sequence_biases=[[1, 2]: 1], "
      "repetition_penalty=1.3, frequency_penalty=0.5, dry_multiplier=1, dry_breakers=[3], no_repeat_ngram=3, "
      "bad_words=[[4, 5]], "
      "suppress=[6, 39], suppress_first=[7], forced_first=[8, 9], forced_last=[39]) "
      "stop(eos=[39], sequences=[[9, 9, 9]], max_new_tokens=60) logprobs(kind=processed)");
  return request;
}

std::vector<Call> script() {
  const decant::Request listed = test::request_of("edits(allowed_sequences=[[1, 2], [1, 3, 4]]) stop(eos=[0])");
  const Tokens prompt{1, 2, 3};
  const Tokens output{8, 5};
  const std::vector<decant::Slot> order{3, 1, 4, 2};
  const test::NoThrees constraint{vocab};
  const auto refused = [](const auto& call) {
    return [call](Driver& driver) { test::refusal_of([&] { call(driver); }); };
  };
  return {
      {"admit", [=](Driver& d) { d.batch.admit(plain(), prompt); }},
      {"admit with a constraint and an index",
       [=](Driver& d) { d.batch.admit(with_every_list(), prompt, {}, constraint); }},
      {"step", [](Driver& d) { d.step(0); }},
      {"admit with an output", [=](Driver& d) { d.batch.admit(plain(), prompt, output, constraint); }},
      {"step after an output", [](Driver& d) { d.step(1); }},
      {"fork", [](Driver& d) { d.batch.fork(0, 7); }},
      {"fork with a constraint", [](Driver& d) { d.batch.fork(1, 8); }},
      {"first draft", [](Driver& d) { d.draft(2, 2, 0); }},
      {"second draft", [](Driver& d) { d.draft(2, 2, 1); }},
      {"verify", [](Driver& d) { d.verify(2, 2); }},
      {"rewind", [](Driver& d) { d.batch.rewind(1, 2); }},
      {"arrange", [=](Driver& d) { d.batch.arrange(order); }},
      {"step after a rewind", [](Driver& d) { d.step(3); }},
      {"release", [](Driver& d) { d.batch.release(1); }},
      {"admit to a freed slot", [=](Driver& d) { d.batch.admit(listed, prompt); }},
      {"admit to the last slot", [=](Driver& d) { d.batch.admit(plain(), prompt); }},
      {"refused admit", refused([=](Driver& d) { d.batch.admit(plain(), prompt); })},
      {"refused rewind", refused([](Driver& d) { d.batch.rewind(0, 99); })},
      {"output", [](Driver& d) { d.batch.output(2); }},
      {"release many",
       [](Driver& d) {
         d.batch.release({5, 0});
       }},
      {"admit many",
       [=](Driver& d) {
         d.batch.admit({{with_every_list(), prompt, output, constraint}, {listed, prompt}});
       }},
      {"arrange with rows",
       [](Driver& d) {
         d.batch.arrange({0, 5, 2}, {1, 1, 0});
       }},
      {"last step", [](Driver& d) { d.step(4); }},
  };
}

/// Whether memory ran out.
bool starves(std::size_t allocations, const std::function<void()>& call) {
  const test::Ration ration(allocations);
  try {
    call();
  } catch (const std::bad_alloc&) {
    return true;
  }
  return false;
}

/// After so many calls, on a new back end, whose scratch memory has yet to grow.
Driver driver_after(const std::vector<Call>& calls, std::size_t count) {
  test::rig_host() = decant::Host();
  Driver driver(test::rig, slots, vocab);
  for (std::size_t i = 0; i < count; ++i) calls[i].run(driver);
  return driver;
}

/// Brings out what cannot be seen at once: the next free slot, the arrangement, and the constraints' states.
State go_on(Driver& driver) {
  if (driver.batch.size() < slots) driver.batch.admit(plain(), {});
  for (int turn = 50; turn < 53; ++turn) driver.step(turn);
  driver.round(53, 3);
  return driver.state();
}

State finish(Driver& driver, const std::vector<Call>& calls, std::size_t first) {
  for (std::size_t i = first; i < calls.size(); ++i) calls[i].run(driver);
  return go_on(driver);
}

}

TEST_CASE("a call that runs out of memory leaves a batch as it was", "[memory][errors]") {
  const std::vector<Call> calls = script();
  Driver whole = driver_after(calls, 0);
  const State at_the_end = finish(whole, calls, 0);
  std::set<std::string> never_starved;

  for (std::size_t index = 0; index < calls.size(); ++index) {
    const Call& call = calls[index];
    Driver twin = driver_after(calls, index);
    const State before = twin.state();
    const State without_the_call = go_on(twin);

    for (std::size_t allocations = 0;; ++allocations) {
      INFO(call.name << ", after " << allocations << " allocations");
      Driver gives_up = driver_after(calls, index);
      if (!starves(allocations, [&] { call.run(gives_up); })) {
        if (allocations == 0) never_starved.insert(call.name);
        break;
      }
      REQUIRE(gives_up.state() == before);
      REQUIRE(go_on(gives_up) == without_the_call);

      Driver tries_again = driver_after(calls, index);
      REQUIRE(starves(allocations, [&] { call.run(tries_again); }));
      REQUIRE(finish(tries_again, calls, index) == at_the_end);
    }
  }
  // A server can always make room with these. The steps allocate only because their constraints do.
  CHECK(never_starved == std::set<std::string>{"release", "rewind"});
}

TEST_CASE("a batch that cannot be made holds no memory, and leaves its back end usable", "[memory][errors]") {
  const std::vector<Call> calls = script();
  Driver twin = driver_after(calls, 0);
  const State expected = finish(twin, calls, 0);

  std::size_t allocations = 0;
  for (;; ++allocations) {
    test::rig_host() = decant::Host();
    const std::size_t before = test::live_bytes();
    const bool starved = starves(allocations, [] { const decant::Batch batch(test::rig, slots, vocab); });
    bool same = false;
    {
      Driver driver(test::rig, slots, vocab);
      same = finish(driver, calls, 0) == expected;
    }
    test::rig_host() = decant::Host();
    const std::size_t after = test::live_bytes();
    INFO("after " << allocations << " allocations");
    REQUIRE(same);
    REQUIRE(after == before);
    if (!starved) break;
  }
  CHECK(allocations > 0);
}
