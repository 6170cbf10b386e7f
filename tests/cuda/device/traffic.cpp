// What Select reads, by the emulator's count. Run with -s, these print the figures of docs/cuda.md.
#include <algorithm>
#include <catch2/catch.hpp>

#include "cuda/device/counter.hpp"
#include "cuda/rig_cuda.hpp"
#include "decant/decant.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::Sampled;

constexpr int vocab = 128256;

TEST_CASE("Select reads a broad row little more than once", "[.][counts]") {
  const auto [decoding, most_reads] = GENERATE(table<decant::Decoding, double>({
      {decant::Greedy{}, 1.25},
      {Sampled{.seed = 1, .top_k = 50, .top_p = 0.9F}, 1.25},
      {Sampled{.seed = 1, .temperature = 0.8F}, 2.5},
      {Sampled{.seed = 1}, 2.5},
      {Sampled{.seed = 1, .top_p = 0.9F}, 2.5},
  }));
  const ScopedVariant variant({});
  constexpr std::uint64_t draws = 64;
  double mean = 0;
  double most = 0;
  for (std::uint64_t draw = 0; draw < draws; ++draw) {
    const Stored stored({rows::make("broad", vocab, draw)});
    const Counter bytes("global_bytes_read");
    const Counter launches("launches");
    const Counter blocks("blocks");
    REQUIRE(outcomes(stored.logits(), decoding, draw)[0].status == decant::Status::ok);
    REQUIRE(launches() == 2);
    REQUIRE(blocks() > 8);
    const double reads = static_cast<double>(bytes()) / (vocab * sizeof(float));
    REQUIRE(reads >= 1);
    mean += reads / draws;
    most = std::max(most, reads);
  }
  CAPTURE(to_string(decoding), mean);
  CHECK(most <= most_reads);
}

TEST_CASE("The scan has 16-byte loads for every element type and alignment", "[.][counts]") {
  const ScopedVariant variant({});
  for (const decant::Element element : every_element) {
    for (const std::size_t offset : {0U, 1U, 3U}) {
      CAPTURE(element, offset);
      const Stored stored({rows::make("broad", vocab, 1)}, {element, 0, offset});
      const Counter bytes("global_bytes_read");
      const Counter sectors("sectors_read");
      outcomes(stored.logits(), decant::Greedy{});
      // A load uses at most its own width of a sector, since neighbouring lanes read neighbouring slices.
      const unsigned long long width = element == decant::Element::f32 || element == decant::Element::f64 ? 8 : 16;
      CHECK(bytes() > sectors() * width);
    }
  }
}

TEST_CASE("a row of equal logits under one peak is read less than twice", "[.][counts]") {
  const ScopedVariant variant({});
  Row row(262144);
  row[5] = 30;
  const Stored stored({row});
  for (const Sampled& decoding : {Sampled{.seed = 1, .top_p = 0.9F}, Sampled{.seed = 1, .top_k = 50}}) {
    const Counter bytes("global_bytes_read");
    CHECK(outcomes(stored.logits(), decoding)[0] == Outcome{5});
    CHECK(bytes() <= 2 * row.size() * sizeof(float));
  }
}

}}
