// The code that docs/verify.md shows, but for its first loop, which is in `search/engines.cpp`.
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/decant.hpp"

namespace {

using Tokens = std::vector<decant::Token>;

constexpr int vocab = 8;

/// Rows whose best tokens are these.
std::vector<float> rows_for(const Tokens& best) {
  std::vector<float> rows(best.size() * vocab);
  for (std::size_t i = 0; i < best.size(); ++i) rows[i * vocab + static_cast<std::size_t>(best[i])] = 1;
  return rows;
}

TEST_CASE("the manual's ragged round", "[manual]") {
  decant::Host backend;
  decant::Batch batch(backend, 3, vocab);
  for (int i = 0; i < 3; ++i) batch.admit({}, {0});
  const std::vector<float> logits = rows_for({1, 2, 3, 4, 5, 6});

  // doc: ragged
  // Three sequences have the drafts {1, 2}, none, and {7}. So they have three rows of logits, one, and two.
  std::vector<decant::Token> proposed{1, 2, 7};
  const std::vector<std::int32_t> ends{2, 2, 3};
  std::vector<decant::Token> tokens(9);  // gamma + 1 for each sequence, as always.
  std::vector<decant::Status> statuses(9);
  std::vector<decant::Verdict> verdicts(3);
  batch.verify({logits, 6, vocab}, {.gamma = 2, .tokens = proposed, .ends = ends}, {{tokens, statuses}, verdicts});
  // doc: end
  CHECK(tokens == Tokens{1, 2, 3, 4, 0, 0, 5, 0, 0});
}

TEST_CASE("the manual's tree", "[manual]") {
  decant::Host backend;
  decant::Batch batch(backend, 1, vocab);
  batch.admit({}, {3});
  const std::vector<float> logits = rows_for({6, 0, 7, 1});

  // doc: tree
  // After the last token 3, the drafts are either 5, or 6 and then 7.
  std::vector<decant::Token> proposed{3, 5, 6, 7};
  const std::vector<std::int32_t> first_children{1, -1, 3, -1};
  const std::vector<std::int32_t> next_siblings{-1, 2, -1, -1};
  const decant::Drafts drafts{.mode = decant::Verification::match,
                              .gamma = 3,
                              .tokens = proposed,
                              .first_children = first_children,
                              .next_siblings = next_siblings};
  std::vector<decant::Token> tokens(4);
  std::vector<decant::Status> statuses(4);
  std::vector<decant::Verdict> verdicts(1);
  std::vector<std::int32_t> nodes(4);
  batch.verify({logits, 4, vocab}, drafts, {.outputs = {tokens, statuses}, .verdicts = verdicts, .nodes = nodes});
  // If the target draws 6, 7 and 1, those are the tokens, and the nodes are {0, 2, 3, -1}.
  // doc: end
  CHECK(tokens == Tokens{6, 7, 1, 0});
  CHECK(nodes == Tokens{0, 2, 3, -1});
}

TEST_CASE("the manual's short vocabulary", "[manual]") {
  decant::Host backend;
  decant::Batch batch(backend, 1, vocab);
  batch.admit({}, {3});
  Tokens proposed(1);
  std::vector<std::int32_t> counts(1);
  const decant::Drafts drafts{.gamma = 1, .tokens = proposed, .counts = counts};
  const std::vector<float> short_logits{0, 1, 2};

  // doc: short_vocabulary
  const std::vector<std::int64_t> d2t{1, 2, 3};  // The drafter has the target's tokens 1, 3 and 5.
  decant::ShortVocabulary short_vocabulary(backend, d2t, vocab, /*rows=*/64);

  batch.draft(short_vocabulary.widen(short_logits), drafts, 0);
  // doc: end
  CHECK(proposed[0] == 5);
}

}
