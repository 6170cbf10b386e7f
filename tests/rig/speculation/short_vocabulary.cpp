// A drafter with a `d2t` table.
#include <catch2/catch.hpp>
#include <cmath>
#include <cstdint>
#include <vector>

#include "support/refusal.hpp"
#include "support/rounds.hpp"
#include "support/sampling.hpp"
#include "support/toy_model.hpp"

namespace test { namespace {

using decant::ErrorCode;

TEST_CASE("d2t holds offsets, and bans are in the target's ids", "[speculation][d2t]") {
  decant::ShortVocabulary vocabulary(rig, std::vector<std::int64_t>{1, 2, 3}, 6, 2);
  decant::Batch<Rig> batch(rig, 2, 6);
  batch.admit({}, {0});
  batch.admit(request_of("edits(suppress=[5])"), {0});
  const Stored stored(
      {{0, 1, 2}, {0, 1, 2}},
      {.element = GENERATE(from_range(std::begin(every_element), std::end(every_element))), .padding = 1});
  RoundArrays round(2, 1);
  const decant::Drafts drafts{.gamma = 1, .tokens = round.keep(Tokens(2)), .counts = round.keep(Ints(2))};
  batch.draft(vocabulary.widen(stored.logits()), drafts, 0);
  CHECK(RoundArrays::read(drafts.tokens) == Tokens{5, 3});
}

TEST_CASE("a long row is widened whole, in any order", "[speculation][d2t]") {
  constexpr std::size_t size = 2500;
  Ints d2t;
  Row row;
  Row expected(2 * size + 1, -INFINITY);
  for (std::size_t i = 0; i < size; ++i) {
    d2t.push_back(static_cast<std::int32_t>(2 * (size - i)) - static_cast<std::int32_t>(i));
    row.push_back(expected[2 * (size - i)] = static_cast<float>(i));
  }
  decant::ShortVocabulary vocabulary(rig, d2t, expected.size(), 2);
  const Stored stored({Row(size), row});
  const decant::Logits wide = vocabulary.widen(stored.logits());
  Row found(expected.size());
  Rig::download<float>(found.data(), {static_cast<const float*>(wide.row(1)), found.size()});
  CHECK(found == expected);
}

TEST_CASE("by match, a short drafter shares the target's noise", "[speculation][d2t]") {
  // The target has only odd tokens, and the drafter its very logits for them.
  const Toy toy{.seed = 2, .vocab_size = 5};
  CachedToyModel drafter(toy);
  CachedToyModel target({.vocab_size = 10});
  target.logits = [&](const Tokens& context) {
    Row row;
    for (const float logit : toy.logits(context)) row.insert(row.end(), {-INFINITY, logit});
    return row;
  };
  const decant::Request request =
      request_of("sampled(seed=1, temperature=3) edits(frequency_penalty=1) stop(max_new_tokens=13)");
  const auto mode = GENERATE(decant::Verification::match, decant::Verification::ratio);
  const decant::Speculation result = decant::speculate(
      rig, target, drafter, {8}, request, {.mode = mode, .gamma = 3, .padding = 9, .d2t = {1, 2, 3, 4, 5}});
  CHECK(result.drafted == 9);
  CHECK(result.accepted == 9);
  if (mode == decant::Verification::match)
    CHECK(result.tokens() == decant::generate(rig, target, {8}, request).tokens());
}

TEST_CASE("a bad d2t table is refused", "[speculation][d2t]") {
  const auto refused = [](const std::vector<std::int64_t>& d2t, const char* part) {
    check_refusal(refusal_of([&] { decant::ShortVocabulary(rig, d2t, 4, 1); }), ErrorCode::invalid_option, {part});
  };
  refused({0, 1, 2, 3}, "d2t[2] is 2");
  refused({0, -2}, "d2t[1] is -2");
  refused({0, INT64_MAX}, "an offset");
  refused({1, 0}, "id 1 twice");
  refused({}, "size of d2t is 0");

  decant::ShortVocabulary vocabulary(rig, Ints{0, 0}, 4, 1);
  check_refusal(refusal_of([&] { vocabulary.widen(Stored({Row(4)}).logits()); }), ErrorCode::invalid_shape,
                {"d2t has 2"});
  check_refusal(refusal_of([&] {
                  vocabulary.widen(Stored({Row(2), Row(2)}).logits());
                }),
                ErrorCode::invalid_shape, {"made for 1"});

  CachedToyModel target({.vocab_size = 4});
  CachedToyModel drafter({.vocab_size = 2});
  check_refusal(refusal_of([&] { decant::speculate(rig, target, drafter, {0}, {}, {.d2t = {0}}); }),
                ErrorCode::invalid_shape, {"d2t"});
  check_refusal(refusal_of([&] {
                  decant::speculate(rig, target, drafter, {0}, {}, {.d2t = {0, 3}});
                }),
                ErrorCode::invalid_option, {"d2t[1]"});
  check_refusal(refusal_of([&] { decant::speculate(rig, target, decant::NgramLookup(), {0}, {}, {.d2t = {0}}); }),
                ErrorCode::invalid_option, {"proposer"});
  CHECK(target.passes == 0);
}

}}
