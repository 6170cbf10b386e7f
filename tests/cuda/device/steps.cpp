// Whatever its launch shape, captured or not, a step on the device writes the bits that it writes on the host.
#include <catch2/catch.hpp>

#include "cuda/device/counter.hpp"
#include "cuda/device/graph.hpp"
#include "cuda/device/twins.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

template <template <class> class Step>
void check_replays() {
  // Alone, sorted, in a cluster, and in a cooperative launch.
  const ScopedVariant variant(
      GENERATE(Variant{}, Variant{.sort = true}, Variant{.blocks_per_row = 3}, Variant{.blocks_per_row = 9}));
  Twins<Step> twins({});
  const Graph graph([&] { twins.on_device().step(); });
  for (int seed = 0; seed < scaled(32, 7); ++seed) twins.compare(seed, [&] { graph.replay(); });
}

template <template <class> class Step>
void check_counts() {
  const ScopedVariant variant({});
  Step<Rig> step(rig, {});
  step.feed(0);
  const Counter launches("launches");
  const Counter others[] = {Counter("allocations"), Counter("host_syncs"), Counter("copies"), Counter("memsets")};
  step.step();
  CHECK(launches() == Step<Rig>::launches);
  for (const Counter& other : others) CHECK(other() == 0);
}

TEST_CASE("A captured sample replays with new logits, options and positions", "[device][small]") {
  check_replays<SampleStep>();
}
TEST_CASE("A captured Batch::step replays", "[device][small]") { check_replays<BatchStep>(); }
TEST_CASE("A captured verification replays", "[device][small]") { check_replays<VerifyStep>(); }
TEST_CASE("A captured beam step replays", "[device][small]") { check_replays<BeamStep>(); }

TEST_CASE("A step is one launch, a verification or a beam step two, and none allocates, copies or waits",
          "[.][counts]") {
  check_counts<SampleStep>();
  check_counts<BatchStep>();
  check_counts<VerifyStep>();
  check_counts<BeamStep>();
}

TEST_CASE("Any number of blocks may share a row", "[device]") {
  for (int blocks = 1; blocks <= 132; ++blocks) {
    CAPTURE(blocks);
    // The longest row has work for every warp of the most blocks.
    const bool longest = !Rig::is_emulated() || blocks == 1 || blocks == 132;
    const ScopedVariant variant({.sort = blocks % 43 == 2, .blocks_per_row = blocks});
    Twins<SampleStep>({scaled(4, 1), longest ? 271001 : 20011}).compare(blocks);
  }
}

TEST_CASE("Teams take turns with any number of rows", "[device]") {
  const auto [rows, sort] = GENERATE(table<int, bool>(
      {{1, false}, {2, false}, {131, false}, {132, false}, {133, false}, {1024, false}, {1, true}, {133, true}}));
  CAPTURE(rows, sort);
  const ScopedVariant variant({.sort = sort});
  Twins<BatchStep>({rows, scaled(50257, 301)}).compare(rows);
}

TEST_CASE("Rows may have more groups than a team chooses among at once", "[device]") {
  const ScopedVariant variant({});
  const Shape shape{7, scaled(decant::limits::vocab, 300007)};
  Twins<BatchStep>(shape).compare(0);
  Twins<VerifyStep>({2, shape.vocab}).compare(0);
}

TEST_CASE("Sort merges any number of tiles after an edit", "[device][small]") {
  const ScopedVariant variant({.sort = true});
  Twins<BatchStep>({3, GENERATE(1023, 1024, 1025, 2048, 3077, 5121)}).compare(1);
}

TEST_CASE("Logits that tie only as log-probabilities rank by id", "[device][small]") {
  const ScopedVariant variant({});
  Twins<BeamStep> twins({4, 3001, GENERATE(1e-6F, 1e-7F, 1e-12F)});
  for (int seed = 0; seed < 3; ++seed) twins.compare(seed);
}

}}
