// The blocks that share a row. Up to 8 are a cluster where the device has those, and more are a cooperative launch.
#include <catch2/catch.hpp>

#include "cuda/device/twins.hpp"
#include "cuda/rig_cuda.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

TEST_CASE("A crew of either kind makes every pass with the host's result", "[device][crews]") {
  const int blocks = GENERATE(2, 3, 8, 9, 16);
  CAPTURE(blocks);
  const ScopedVariant variant({.blocks_per_row = blocks});
  const int vocab = scaled(151937, 20011);
  Twins<BatchStep> batch({7, vocab});
  for (int seed = 0; seed < scaled(8, 2); ++seed) batch.compare(seed + blocks);
  Twins<SampleStep>({7, vocab}).compare(blocks);
  Twins<VerifyStep>({3, vocab}).compare(blocks);
  Twins<BeamStep> beams({4, vocab});
  for (int seed = 0; seed < 2; ++seed) beams.compare(seed);
}

TEST_CASE("A crew finds a nucleus that ends among more ties than a list holds", "[device][crews]") {
  const ScopedVariant variant({.blocks_per_row = GENERATE(1, 4, 11)});
  Twins<SampleStep> twins({2, 20011, GENERATE(0.0F, 1e-7F)});
  for (const int seed : {0, 5}) twins.compare(seed);
}

}}
