// Input within the limits on which a plain method would take minutes. The cap ends the program if decant does.
#include <catch2/catch.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "decant/search/beam_search.hpp"
#include "load/cap.hpp"
#include "support/allocations.hpp"
#include "support/batch_driver.hpp"
#include "support/refusal.hpp"
#include "support/turns.hpp"

using test::Tokens;

TEST_CASE("a history of one token over and over does not multiply the cost of an n-gram", "[costs]") {
  const test::Cap cap(5);
  const Tokens prompt(1 << 20, 1);
  for (const char* edit : {"no_repeat_ngram=1024", "dry_multiplier=1, dry_allowed_length=1024"}) {
    test::BatchDriver driver(test::rig, 1, 2);
    driver.batch.admit(test::request_of(std::string("edits(token_biases=[1: 99], ") + edit + ")"), prompt);
    for (int turn = 0; turn < 30; ++turn) {
      driver.step(turn);
      REQUIRE(driver.batch.output(0) == Tokens{0});
      driver.batch.rewind(0, 1);
    }
  }
}

TEST_CASE("DRY does not read all its breakers for each token of the history", "[costs]") {
  const test::Cap cap(5);
  decant::Request request{.edits = {.token_biases = {{0, 99}}, .dry_multiplier = 1}};
  for (decant::Token token = decant::limits::breakers; token > 0; --token) request.edits.dry_breakers.push_back(token);
  test::BatchDriver driver(test::rig, 1, decant::limits::breakers + 1);
  driver.batch.admit(request, Tokens(1 << 20, 0));
  for (int turn = 0; turn < 10; ++turn) {
    driver.step(turn);
    REQUIRE(driver.batch.output(0).at(0) != 0);
    driver.batch.rewind(0, 1);
  }
}

TEST_CASE("a beam matches a long stop sequence in one walk up its tree", "[costs]") {
  const test::Cap cap(5);
  constexpr std::size_t length = 6000;
  const std::vector<Tokens> prompts{{0}};
  const decant::Stop stop{.sequences = {{1, 0}, Tokens(length, 0)}, .max_new_tokens = 2 * length};
  decant::BeamSearch search(test::rig, {.decoding = decant::Beam{.width = 1}, .stop = stop}, {prompts, 2});
  const std::vector<float> logits{0, -INFINITY};
  decant::Token token = 0;
  std::int32_t parent = 0;
  while (search.progress(0).live > 0) search.step({.logits = logits}, {{&token, 1}, {&parent, 1}});
  CHECK(search.results(0).tokens() == Tokens(length, 0));
}

TEST_CASE("many phrases that share a long start are admitted and applied in linear time", "[costs]") {
  const test::Cap cap(5);
  constexpr int phrases = 1 << 15;
  const Tokens start(15, 1);
  decant::Request request{.stop = {.eos = {0}}};
  for (int i = 0; i < phrases; ++i) {
    request.edits.bad_words.emplace_back(start).push_back(i);
    request.edits.allowed_sequences.emplace_back(start).push_back(i + 1);
  }
  test::BatchDriver driver(test::rig, 1, phrases + 1);
  driver.batch.admit(request, {}, start);
  driver.step(0);
  CHECK(driver.batch.output(0).back() == phrases);
}

TEST_CASE("a line takes memory in step with its length", "[costs]") {
  const test::Cap cap(5);
  for (const char* item : {"[],", "[0],"}) {
    // One past a power of two is the worst for a vector that doubles.
    std::string line = "edits(bad_words=[";
    for (int i = 0; i < 1 << 17; ++i) line += item;
    line += "[0]])";
    INFO(item);
    CHECK(test::peak_bytes_of([&] { test::refusal_of([&] { test::request_of(line); }); }) <= 25 * line.size());
  }
}
