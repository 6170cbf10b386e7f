// Strides, alignment, masks and very large offsets.
#include <catch2/catch.hpp>
#include <cmath>
#include <cstdint>
#include <vector>

#include "support/engine_rows.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"

namespace {

using decant::Float16;
using decant::Greedy;
using test::Outcome;
using test::Rig;
using test::Row;

}

TEST_CASE("padding is not sampled, summed or reported", "[faults]") {
  const auto data = test::placed<float>({0, 1, 2, 1, 0, 9, NAN, 9});
  const test::EngineResults results = test::engine_results({data, 1, 5, 8}, {{Greedy{}, 0, decant::LogprobKind::raw}});
  CHECK(results.outcomes[0] == Outcome{2});
  CHECK(results.logprobs[0] == Approx(-0.696357).margin(1e-6).epsilon(0));
}

TEST_CASE("a mask that does not cover the vocabulary is refused", "[faults]") {
  Row row(40);
  row[35] = 9;
  const auto logits = test::placed(row);
  test::check_refusal(test::refusal_of([&] { test::engine_results(logits, {{}}, {0x4}); }),
                      decant::ErrorCode::invalid_shape, {"mask has 1 words", "40 tokens need 2"});
}

TEST_CASE("a mask's sign bit counts, and its bits past the vocabulary do not", "[faults]") {
  const auto logits = test::placed(Row(33));
  CHECK(test::engine_results(logits, {{}}, {0x80000000, 0xFFFFFFFE}).outcomes[0] == Outcome{31});
  CHECK(test::engine_results(logits, {{}}, {0, 0xFFFFFFFE}).outcomes[0] == Outcome{0, decant::Status::no_candidate});
}

TEST_CASE("the last token of an odd, unaligned row can win", "[faults]") {
  std::vector<int> sizes{1, 7, 9, 31, 33, 1025};
  for (int vocab = 2; vocab < test::scaled(600, 0); ++vocab) sizes.push_back(vocab);
  for (const int vocab : sizes) {
    Row row(static_cast<std::size_t>(vocab), -5);
    row.back() = -1;
    for (const decant::Element element : test::every_element) {
      CAPTURE(vocab, element);
      const test::Stored stored({row, row, row}, {.element = element, .offset = 1});
      CHECK(test::outcomes(stored.logits(), Greedy{}) == std::vector(3, Outcome{vocab - 1}));
    }
  }
}

TEST_CASE("a row may start at element 2^31", "[faults][far]") {
  constexpr std::size_t vocab = 131072;
  constexpr std::size_t far = std::size_t{1} << 31;
  // Only a real device fills the gap with rows here. The host's own test does so without the memory.
  const std::size_t stride = Rig::is_device() && !Rig::is_emulated() ? vocab : far;
  const Rig::Buffer<Float16> data = Rig::allocate<Float16>(far + vocab);
  std::vector<Float16> row(vocab, {0});
  for (std::size_t start = 0; start < far; start += stride) Rig::upload<Float16>(data.data() + start, row);
  row[7] = {0x3c00};
  Rig::upload<Float16>(data.data() + far, row);

  std::vector<Outcome> expected(far / stride + 1);
  expected.back() = {7};
  CHECK(test::outcomes({data, expected.size(), vocab, stride}, Greedy{}) == expected);
}

TEST_CASE("the largest vocabulary sums its weights without overflow") {
  const std::int64_t vocab = test::scaled(decant::limits::vocab, 1 << 14);
  const auto logits = test::placed(std::vector<decant::BFloat16>(static_cast<std::size_t>(vocab), {0x3f80}));
  const test::Report all = test::reports(logits, {})[0];
  CHECK(all.kept == vocab);
  CHECK(all.weight == static_cast<std::uint64_t>(vocab) << 40);

  // The nucleus's slack is a millionth, which is a few tokens here.
  const test::Report half = test::reports(logits, {{test::Step::top_p, 0.5F}})[0];
  CHECK(half.kept == vocab / 2 - (vocab >> 21));
  CHECK(half.outcome.token < half.kept);
}
