// Every rank of any partition writes the bits that one back end writes for the whole rows.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cstdint>
#include <vector>

#include "support/audits.hpp"
#include "support/sampling.hpp"
#include "support/scenes.hpp"

namespace {

using namespace test;

/// Gives the sizes of the first rank's messages.
template <class B>
std::vector<std::size_t> hold_to_whole_rows(const Scene& scene, const Partition& partition) {
  CAPTURE(describe(partition), describe(scene));
  const Transcript expected = play(scene);
  std::vector<Transcript> actual(partition.size());
  const std::vector<RankRecord> records =
      on_ranks<B>(partition, [&](std::size_t rank, Rank<B>& backend) { actual[rank] = play(scene, backend); });
  for (std::size_t rank = 0; rank < partition.size(); ++rank) {
    CAPTURE(rank);
    if (records[rank].error) FAIL(records[rank].error->what());
    REQUIRE(difference(actual[rank], expected) == "");
  }
  return records[0].sent;
}

struct Coverage {
  int scenes = 0;
  int merged = 0;  ///< Those that took at most two exchanges of short messages.
};

template <class B>
Coverage hold_to_whole_rows(Call call, int count, std::size_t most_vocab) {
  Coverage coverage;
  for (int trial = 0; trial < by_effort(count); ++trial) {
    const std::uint64_t seed = most_vocab * 1'000'000 + static_cast<std::uint64_t>(trial);
    Cases cases(~seed);
    const std::size_t vocab = 3 + (cases.one_in(4) ? cases.size(most_vocab) : cases.below(most_vocab));
    const Scene scene = random_scene(call, vocab, seed);
    const Partition partition =
        random_partition(cases, vocab, 1 + cases.below(cases.one_in(Rig::is_emulated() ? 8 : 2) ? 16 : 3));
    CAPTURE(seed);
    const std::vector<std::size_t> sent = hold_to_whole_rows<B>(scene, partition);
    ++coverage.scenes;
    if (sent.size() <= 2 && sent[0] % sizeof(decant::detail::sharded::Survey) == 0) {
      ++coverage.merged;
    }
  }
  return coverage;
}

}

TEMPLATE_TEST_CASE("ranks sample and score as the whole rows do", "[sharded]", decant::Host, Rig) {
  if (!can_play<TestType>()) return;
  const Call call = GENERATE(Call::decoding, Call::step, Call::score);
  const Coverage coverage = hold_to_whole_rows<TestType>(call, scaled(400, 24), 2000);
  CHECK(coverage.merged * 5 >= coverage.scenes);
}

TEMPLATE_TEST_CASE("ranks sample from long rows as the whole rows do", "[sharded][large]", decant::Host, Rig) {
  if (can_play<TestType>()) hold_to_whole_rows<TestType>(Call::step, scaled(30, 3), 70000);
}

TEMPLATE_TEST_CASE("ranks verify and run batches as the whole rows do", "[sharded]", decant::Host, Rig) {
  if (can_play<TestType>()) hold_to_whole_rows<TestType>(GENERATE(Call::verify, Call::batch), scaled(150, 8), 1200);
}

TEMPLATE_TEST_CASE("ranks run chains, beams and loops as the whole rows do", "[sharded]", decant::Host, Rig) {
  if (can_play<TestType>()) hold_to_whole_rows<TestType>(GENERATE(Call::chain, Call::loop), scaled(40, 4), 700);
}

TEST_CASE("the host gathers long slices in place, even if the last are short or empty", "[sharded]") {
  if (!can_play<decant::Host>()) return;
  const Partition partition = partition_of(GENERATE(std::vector{8200, 8200}, std::vector{8193, 8193, 70, 0}));
  const auto vocab = static_cast<std::size_t>(partition[0].vocab);
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Scene scene = random_scene(seed % 2 == 0 ? Call::step : Call::chain, vocab, seed);
    scene.turns.back().request.decoding = decant::Sampled{.seed = seed, .top_k = 100};
    hold_to_whole_rows<decant::Host>(scene, partition);
  }
}
