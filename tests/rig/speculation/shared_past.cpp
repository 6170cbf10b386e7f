// A round only reads the histories. Each place sees the past, and then its own drafts.
#include <catch2/catch.hpp>
#include <cstdint>
#include <vector>

#include "decant/decant.hpp"
#include "support/sampling.hpp"
#include "support/turns.hpp"

namespace test { namespace {

TEST_CASE("two sequences verify other drafts over one history, which needs no spare room and is not written") {
  const std::size_t spare = GENERATE(0U, 2U);
  std::vector<decant::Token> history{0, 1};
  history.resize(2 + spare, 77);
  const auto tokens = placed(history);
  const auto rules = placed(decant::pack(request_of("edits(no_repeat_ngram=1)"), 6));
  const auto options = placed(std::vector<decant::RowOptions>(2));
  const auto positions = placed<std::uint64_t>({2, 2});
  const auto states = placed(std::vector(2, decant::RowState{rules.data(), tokens, 2, 2}));

  // A place takes its row's best token that it has not seen.
  const Row falling{6, 5, 4, 3, 2, 1};
  const Row rising{1, 2, 3, 4, 5, 6};
  const Stored stored({falling, falling, falling, rising, rising, rising});
  const auto drafts = placed<decant::Token>({2, 3, 5, 4});
  const Outputs outputs(6);
  const auto verdicts = Rig::allocate<decant::Verdict>(2);
  decant::verify(rig, {stored.logits(), options, positions, {}, states}, {.gamma = 2, .tokens = drafts},
                 {{outputs.tokens, outputs.statuses}, verdicts});
  CHECK(fetched(outputs.tokens) == std::vector<decant::Token>{2, 3, 4, 5, 4, 3});
  CHECK(fetched(verdicts) == std::vector<decant::Verdict>(2, {2, 2, 3}));
  CHECK(fetched(tokens) == history);
}

}}
