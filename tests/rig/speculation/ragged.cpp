// Rounds whose sequences differ in their number of drafts, and in their mode.
#include <catch2/catch.hpp>
#include <vector>

#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/rounds.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::ErrorCode;
using decant::Status;
using decant::StopReason;
using decant::Verdict;
using decant::Verification;

const std::vector<Row> counting{row_for(1), row_for(2), row_for(3), row_for(4), row_for(5), row_for(6)};

TEST_CASE("ragged rows lie end to end, and a sequence without drafts owns one", "[speculation][ragged]") {
  const decant::Request request = request_of(GENERATE("greedy", "sampled(seed=1)"));
  decant::Batch<Rig> batch(rig, 3, 8);
  for (int i = 0; i < 3; ++i) batch.admit(request, {0});
  const Stored stored(counting);
  RoundArrays round(3, 2);
  batch.verify(stored.logits(), {.gamma = 2, .tokens = round.keep(Tokens{1, 2, -1}), .ends = round.keep(Ints{2, 2, 3})},
               round.results);
  CHECK(round.tokens(0) == Tokens{1, 2, 3});
  CHECK(round.tokens(1) == Tokens{4});
  CHECK(round.tokens(2) == Tokens{5});
  CHECK(round.nodes(0) == Ints{0, 1, 2});

  const Stored plain({row_for(7), row_for(6), row_for(5)});
  batch.verify(plain.logits(), {.gamma = 2, .logits = decant::Logits(), .ends = round.keep(Ints{0, 0, 0})},
               round.results);
  CHECK(batch.output(2) == Tokens{5, 5});
}

TEST_CASE("each sequence of a ragged round gets what it gets alone, in its own mode", "[speculation][ragged]") {
  constexpr std::size_t gamma = 3;
  constexpr std::size_t sequences = 4;
  const Toy toy{.seed = 8, .vocab_size = 10};
  const Tokens pool{0, 1, 2, 3};
  Dice dice(6);
  int accepted = 0;
  for (int run = 0; run < scaled(100, 3); ++run) {
    decant::Batch<Rig> batch(rig, sequences, toy.vocab_size);
    std::vector<Row> target;
    std::vector<Row> drafter;
    Ints masks;
    Ints ends;
    Tokens drafts;
    std::vector<Verification> modes;
    std::vector<std::pair<Verdict, Tokens>> expected;
    for (std::size_t i = 0; i < sequences; ++i) {
      const Tokens prompt = dice.tokens(pool, 1, 5);
      decant::Request request = dice.request(pool, prompt, 0, 8);
      request.logprobs = {};
      const auto constraint =
          dice.one_in(3) ? decant::AnyConstraint(NoThrees{toy.vocab_size}) : decant::AnyConstraint();
      batch.admit(request, prompt, {}, constraint);
      modes.push_back(dice.pick({Verification::ratio, Verification::match}));
      const auto count = static_cast<std::size_t>(dice.between(i == 0 ? 1 : 0, gamma));

      // Alone, it has an even round of which it uses a part.
      decant::Batch<Rig> alone(rig, 1, toy.vocab_size);
      alone.admit(request, prompt, {}, constraint);
      RoundArrays round(1, gamma);
      std::vector<Row> own_target;
      std::vector<Row> own_drafter;
      Ints own_masks;
      for (std::size_t place = 0; place <= gamma; ++place) {
        own_target.push_back(toy.logits({dice.below(1000)}));
        own_masks.push_back(static_cast<std::int32_t>(dice.mask(toy.vocab_size)[0]));
        if (place < gamma) own_drafter.push_back(dice.one_in(3) ? toy.logits({dice.below(1000)}) : own_target.back());
      }
      const Stored stored_target(own_target);
      const Stored stored_drafter(own_drafter);
      const decant::Span<std::int32_t> words = round.keep(own_masks);
      decant::Drafts own{modes.back(), gamma, round.keep(Tokens(gamma)), round.keep(Ints{0}), stored_drafter.logits()};
      for (std::size_t place = 0; place < count; ++place) {
        const decant::Logits row(own.logits->row(decant::Count(place)), decant::Element::f32, 1, toy.vocab_size);
        alone.draft(row, own, place, {words.subspan(place, 1), 1});
      }
      alone.verify(stored_target.logits(), own, round.results, {words, gamma + 1});
      expected.emplace_back(round.verdict(0), round.tokens(0));

      const auto used = static_cast<std::size_t>(RoundArrays::read(own.counts)[0]);
      const Tokens own_drafts = RoundArrays::read(own.tokens);
      for (std::size_t place = 0; place <= used; ++place) {
        target.push_back(own_target[place]);
        masks.push_back(own_masks[place]);
        if (place < used) drafter.push_back(own_drafter[place]), drafts.push_back(own_drafts[place]);
      }
      ends.push_back(static_cast<std::int32_t>(drafts.size()));
    }
    if (drafts.empty()) continue;

    RoundArrays round(sequences, gamma);
    const Stored stored_target(target);
    const Stored stored_drafter(drafter);
    batch.verify(stored_target.logits(),
                 {.gamma = gamma,
                  .tokens = round.keep(drafts),
                  .logits = stored_drafter.logits(),
                  .modes = round.keep(modes),
                  .ends = round.keep(ends)},
                 round.results, {round.keep(masks), masks.size()});
    for (std::size_t i = 0; i < sequences; ++i) {
      REQUIRE(std::pair(round.verdict(i), round.tokens(i)) == expected[i]);
      accepted += expected[i].first.accepted;
    }
  }
  CHECK(accepted > scaled(100, 1));
}

TEST_CASE("draft fills a ragged round, with each sequence's own noise", "[speculation][ragged]") {
  const decant::Request request = request_of("sampled(seed=4)");
  const Stored even(std::vector(3, Row(1000)));
  decant::Batch<Rig> batch(rig, 3, 1000);
  for (int i = 0; i < 3; ++i) batch.admit(request, {0});
  RoundArrays round(3, 2);
  const decant::Drafts drafts{
      .gamma = 2,
      .tokens = round.keep(Tokens(3)),
      .counts = round.keep(Ints(3)),
      .modes = round.keep(std::vector{Verification::ratio, Verification::ratio, Verification::match}),
      .ends = round.keep(Ints{1, 1, 3})};
  for (int index = 0; index < 2; ++index) batch.draft(even.logits(), drafts, index);
  CHECK(RoundArrays::read(drafts.counts) == Ints{1, 0, 2});
  const Tokens tokens = RoundArrays::read(drafts.tokens);
  CHECK(tokens[1] == outcome(Row(1000), request.decoding, 1).token);
  CHECK(tokens[2] == outcome(Row(1000), request.decoding, 2).token);
  CHECK(tokens[0] != tokens[1]);
}

TEST_CASE("ends that are out of order fail every sequence, since none can be sure of its rows",
          "[speculation][ragged]") {
  const Stored stored(counting);
  const Stored one_each(std::vector(3, row_for(1)));
  const Verdict failed{0, 0, 0, Status::invalid_argument, StopReason::error};
  for (const Ints& ends :
       {Ints{1, 0, INT32_MAX}, Ints{1, INT32_MIN, 3}, Ints{1, 4, 3}, Ints{2, 1, 3}, Ints{0, 2, 2}, Ints{-1, 1, 3}}) {
    CAPTURE(ends);
    decant::Batch<Rig> batch(rig, 3, 8);
    for (int i = 0; i < 3; ++i) batch.admit({}, {0}, {}, NoThrees{8});
    RoundArrays round(3, 2);
    decant::Drafts drafts{.gamma = 2,
                          .tokens = round.keep(Tokens{7, 7, 7}),
                          .counts = round.keep(Ints{9, 9, 9}),
                          .ends = round.keep(ends)};
    batch.draft(one_each.logits(), drafts, 0);
    CHECK(RoundArrays::read(drafts.tokens) == Tokens{7, 7, 7});
    CHECK(RoundArrays::read(drafts.counts) == Ints{0, 0, 0});
    drafts.counts = {};
    batch.verify(stored.logits(), drafts, round.results);
    CHECK(RoundArrays::read(round.results.verdicts) == std::vector(3, failed));
  }
}

TEST_CASE("too many drafts or an unknown mode fail their own sequence, and an idle one may own the padding",
          "[speculation][ragged]") {
  const Stored stored(std::vector(11, row_for(1)));
  decant::Batch<Rig> batch(rig, 4, 8);
  for (int i = 0; i < 3; ++i) batch.admit({}, {0});
  RoundArrays round(4, 2);
  std::vector modes(4, Verification::match);
  modes[1] = static_cast<Verification>(7);
  batch.verify(stored.logits(),
               {.gamma = 2,
                .tokens = round.keep(Tokens(7, 1)),
                .modes = round.keep(modes),
                .ends = round.keep(Ints{3, 3, 4, 7})},
               round.results);
  CHECK(round.verdict(0).status == Status::invalid_argument);
  CHECK(round.verdict(1).status == Status::invalid_argument);
  CHECK(round.tokens(2) == Tokens{1, 1});
  CHECK(round.verdict(3).status == Status::idle);
}

TEST_CASE("a ragged round of the wrong shape is refused", "[speculation][ragged]") {
  decant::Batch<Rig> batch(rig, 3, 8);
  for (int i = 0; i < 3; ++i) batch.admit({}, {0});
  const Stored stored(counting);
  RoundArrays round(3, 2);
  const auto refused = [&](const Tokens& tokens, const Ints& ends, ErrorCode code, const char* part) {
    const decant::Drafts drafts{.gamma = 2, .tokens = round.keep(tokens), .ends = round.keep(ends)};
    check_refusal(refusal_of([&] { batch.verify(stored.logits(), drafts, round.results); }), code, {part});
  };
  refused({1, 2, 3}, {0, 2, 2, 3}, ErrorCode::invalid_shape, "without a leading 0");
  refused({1, 2, 3, 4}, {2, 2, 4}, ErrorCode::invalid_shape, "one more for each of 3 sequences");
  batch.arrange({0, 1, 2}, {2, 1, 0});
  refused({1, 2, 3}, {2, 2, 3}, ErrorCode::unsupported, "cannot be named");
}

}}
