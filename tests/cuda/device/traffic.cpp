// What Select reads, by the emulator's count.
#include <algorithm>
#include <catch2/catch.hpp>

#include "cuda/device/counter.hpp"
#include "cuda/rig_cuda.hpp"
#include "decant/decant.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::Sampled;

using Tokens = std::vector<decant::Token>;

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
    REQUIRE(launches() == 1);
    REQUIRE(blocks() == 8);
    const double reads = static_cast<double>(bytes()) / (vocab * sizeof(float));
    REQUIRE(reads >= 1);
    mean += reads / draws;
    most = std::max(most, reads);
  }
  CAPTURE(to_string(decoding), mean);
  CHECK(most <= most_reads);
}

TEST_CASE("What a step reads does not grow with the history", "[.][counts]") {
  const char* const edits =
      GENERATE("repetition_penalty=1.1", "frequency_penalty=0.3", "repetition_penalty=1.1, repetition_window=2000",
               "dry_multiplier=0.8", "no_repeat_ngram=3");
  CAPTURE(edits);
  const ScopedVariant variant({});
  const Stored stored({rows::make("broad", vocab, 1)});
  const auto bytes_after = [&](int length) {
    auto request =
        decant::parse<decant::Request>(decant::detail::concat("sampled(seed=1, top_k=20) edits(", edits, ")"));
    request.stop.max_new_tokens = length + 1;
    Tokens output(static_cast<std::size_t>(length));
    std::uint64_t seed = 1;
    for (decant::Token& token : output) token = static_cast<decant::Token>(rows::splitmix64(seed) % 30000);
    decant::Batch batch(rig, 1, vocab);
    batch.admit(request, Tokens{1}, output);
    const auto tokens = Rig::allocate<decant::Token>(1);
    const auto statuses = Rig::allocate<decant::Status>(1);
    const Counter bytes("global_bytes_read");
    batch.step(stored.logits(), {tokens, statuses});
    REQUIRE(fetched(statuses)[0] == decant::Status::ok);
    return static_cast<double>(bytes());
  };
  CHECK(bytes_after(1 << 19) < 1.2 * bytes_after(4096));
}

TEST_CASE("The scan reads no group that its mask bans", "[.][counts]") {
  const ScopedVariant variant({});
  const Stored stored({rows::make("broad", vocab, 1)});
  std::vector<std::int32_t> words(vocab / 32);
  words[1000] = 1 << 7;
  const auto mask = placed(words);
  const auto options = placed(std::vector<decant::RowOptions>(1));
  const auto positions = placed(std::vector<std::uint64_t>(1));
  const auto states = placed(std::vector<decant::RowState>{{.mask = mask.data()}});
  const auto tokens = Rig::allocate<decant::Token>(1);
  const auto statuses = Rig::allocate<decant::Status>(1);
  decant::Inputs inputs{stored.logits(), options, positions};
  if (GENERATE(false, true)) {
    inputs.states = states;
  } else {
    inputs.mask = {mask, 1};
  }
  const Counter bytes("global_bytes_read");
  decant::sample(rig, inputs, {tokens, statuses});
  CHECK(bytes() < vocab * sizeof(float) / 4);
  CHECK(fetched(tokens)[0] == 32007);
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
