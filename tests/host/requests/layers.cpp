// The host's shortcuts for edits of many tokens, on rows that are long enough for all of them.
#include <algorithm>
#include <bit>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <numeric>
#include <vector>

#include "decant/decant.hpp"
#include "support/reference.hpp"
#include "support/rows.hpp"
#include "support/turns.hpp"

namespace test { namespace {

namespace detail = decant::detail;
using decant::Token;

constexpr decant::Isa every_isa[] = {decant::Isa::scalar, decant::Isa::neon, decant::Isa::avx2, decant::Isa::avx512};

/// Holds the memory of a tally.
struct OwnedTally {
  std::vector<std::uint32_t> members;
  std::vector<std::uint32_t> counts;
  detail::Tally tally;

  OwnedTally(int distinct, int vocab)
      : members(detail::words_in_groups(vocab)),
        counts(detail::Tally::count_words(detail::Tally::buckets_for(distinct, vocab), vocab)),
        tally{members.data(), counts.data(), detail::Tally::buckets_for(distinct, vocab)} {}
};

TEST_CASE("a tally that is as full as it may be counts what comes and goes", "[index]") {
  Dice dice(1);
  for (const int distinct : {1, 2, 7, 60, 400}) {
    constexpr int vocab = 500;
    const OwnedTally owned(distinct, vocab);
    CHECK((owned.tally.buckets == 0) == (distinct == 400));
    std::map<Token, std::uint32_t> expected;
    for (int move = 0; move < 3000; ++move) {
      const Token token = dice.below(vocab);
      if (std::ssize(expected) < distinct || expected.contains(token)) {
        owned.tally.add(token);
        ++expected[token];
      } else {
        const auto some = std::next(expected.begin(), dice.below(distinct));
        owned.tally.remove(some->first);
        if (--some->second == 0) expected.erase(some);
      }
      bool agree = true;
      for (Token t = 0; t < vocab; ++t) agree &= owned.tally.count(t) == (expected.contains(t) ? expected[t] : 0);
      REQUIRE(agree);
    }
  }
}

TEST_CASE("the vector penalties give the rule's bits for logits and penalties of any size", "[index]") {
  constexpr int vocab = 2048;
  std::uint64_t state = 5;
  const auto any_float = [&](std::uint32_t exponents) {
    const auto bits = static_cast<std::uint32_t>(rows::splitmix64(state));
    return std::bit_cast<float>((bits & 0x807fffff) | (128 - exponents / 2 + (bits >> 23) % exponents) << 23);
  };
  for (int trial = 0; trial < 300; ++trial) {
    Row row(vocab);
    std::ranges::generate(row, [&] { return any_float(trial % 2 == 0 ? 16 : 256); });
    const OwnedTally owned(trial % 4 < 2 ? 600 : vocab, vocab);
    for (int i = 0; i < 600; ++i) owned.tally.add(static_cast<Token>(rows::splitmix64(state) % 700));
    const std::uint32_t spread = trial % 5 == 0 ? 250 : 12;
    detail::Layers layers{.penalty_count = 2};
    layers.penalties[0] = {owned.tally, {.scales = true, .repetition = std::fabs(any_float(spread))}};
    layers.penalties[1] = {owned.tally, {false, 1, trial % 3 == 0 ? 0 : any_float(spread), any_float(spread)}};
    const detail::View view{{row.data(), nullptr, vocab}, {}, &layers};
    for (const decant::Isa isa : every_isa) {
      if (!is_supported(isa)) continue;
      Row read(768);
      for (std::size_t group = 0; group < 3; ++group)
        detail::host::kernels_for(isa)->read(view, group, &layers, &read[group * 256]);
      int wrong = 0;
      for (Token token = 0; token < 768; ++token) {
        const float logit = detail::flush(read[static_cast<std::size_t>(token)]);
        wrong += std::bit_cast<std::uint32_t>(logit) != std::bit_cast<std::uint32_t>(view[token]) ? 1 : 0;
      }
      INFO("trial " << trial << " on " << to_string(isa));
      REQUIRE(wrong == 0);
    }
  }
}

/// Like text, with many of the row's best tokens, or else spread over the whole vocabulary.
Turn long_turn(Dice& dice, int trial) {
  const int vocab = dice.pick({17000, 40001});
  Turn turn{
      rows::make(dice.pick({"peaked", "broad", "broad", "flat", "tied"}), vocab, static_cast<std::uint64_t>(trial))};
  Tokens all(turn.row.size());
  std::iota(all.begin(), all.end(), 0);
  const Tokens best = best_tokens(turn.row, dice.pick({10U, 300U}));
  for (Tokens* part : {&turn.prompt, &turn.output}) {
    *part = dice.tokens(all, 0, dice.pick({300, 5000, 60000}));
    for (const Token token : dice.tokens(best, 0, 200)) part->push_back(token);
  }
  decant::Edits& edits = turn.request.edits;
  turn.request.stop.max_new_tokens = turn.output.size() + 1;
  if (!dice.one_in(3)) edits.repetition_penalty = dice.pick({0.95F, 1.05F, 1.1F, 1.5F, 1.5F});
  if (dice.one_in(3)) edits.frequency_penalty = 0.3F;
  if (dice.one_in(3)) edits.presence_penalty = dice.pick({0.2F, 4.0F});
  if (dice.one_in(4)) {
    for (const Token token : dice.tokens(all, 1, vocab))
      edits.token_biases.push_back({token, dice.pick({-INFINITY, -2.0F})});
    edits.token_biases.push_back({best[0], dice.pick({-1.0F, 1.0F})});
  }
  if (dice.one_in(5)) turn.mask = dice.mask(vocab);
  return turn;
}

TEST_CASE("draws from a long row under layers are the reference's, where bounds decide the nucleus", "[index][large]") {
  Dice dice(3);
  for (int trial = 0; trial < 40; ++trial) {
    Turn turn = long_turn(dice, trial);
    decant::Sampled sampled{
        .seed = trial, .temperature = dice.pick({0.7F, 1.0F, 3.0F}), .top_p = dice.pick({0.5F, 0.9F, 0.97F})};
    sampled.temperature_last = sampled.temperature > 1;
    if (dice.one_in(5)) sampled.top_k = dice.pick({3, 50, 900});
    if (dice.one_in(5)) sampled.min_tokens = 30;
    turn.request.decoding = sampled;
    reference::Kept kept(reference::edited(turn));
    kept.apply(sampled);

    const std::vector<std::byte> rules = pack(turn.request, turn.row.size());
    Tokens history = turn.history();
    std::vector<std::byte> index = make_index(turn.request, turn.row.size(), {history, turn.prompt.size()});
    const auto* const mask = turn.mask.empty() ? nullptr : reinterpret_cast<const std::int32_t*>(turn.mask.data());
    const decant::RowState state{rules.data(), history, history.size(), turn.prompt.size(), mask, index.data()};
    const decant::RowOptions options(sampled);
    for (std::uint64_t position = 0; position < 24; ++position) {
      const Outcome expected{kept.draw({sampled.seed, position})};
      for (const decant::Isa isa : every_isa) {
        if (!is_supported(isa) || (isa == decant::Isa::scalar && position % 4 != 0)) continue;
        decant::Host host({.isa = isa});
        Outcome outcome;
        sample(host, {turn.row, {&options, 1}, {&position, 1}, {}, {&state, 1}},
               {{&outcome.token, 1}, {&outcome.status, 1}});
        INFO("trial " << trial << ", position " << position << " on " << to_string(isa));
        REQUIRE(outcome == expected);
      }
    }
    turn.unindexed = trial % 3;
    turn.request.logprobs = {trial % 2 == 0 ? decant::LogprobKind::raw : decant::LogprobKind::processed, 5};
    REQUIRE(difference(answer(turn), reference::answer(turn)).empty());
  }
}

TEST_CASE("a nucleus ends where it should when the sampled groups are unlike the rest", "[nucleus][large]") {
  for (const bool heavy_sample : {false, true}) {
    Turn turn{rows::make("flat", 32768, 1), request_of("sampled(seed=1, top_p=0.9) logprobs(kind=processed)")};
    for (std::size_t id = 0; id < turn.row.size(); ++id)
      turn.row[id] += (id / 256 % 8 == 0) == heavy_sample ? 0 : -9.0F;
    CHECK(difference(answer(turn), reference::answer(turn)).empty());
  }
}

TEST_CASE("the index of the penalties takes two bits a token, and three words a token of output or window",
          "[index][memory]") {
  constexpr std::size_t vocab = 128256;
  const Tokens prompt(100000, 7);
  for (const std::size_t room : {1U, 4096U, 40000U, 1000000U}) {
    for (const int window : {-1, 64}) {
      const decant::Request request{
          .edits = {.repetition_penalty = 1.1F, .repetition_window = window, .frequency_penalty = 1},
          .stop = {.max_new_tokens = room}};
      const std::size_t counted = room + (window < 0 ? room : 64);
      CHECK(make_index(request, vocab, {prompt, prompt.size()}).size() <= vocab / 4 + 12 * counted + 128);
    }
  }
}

TEST_CASE("a batch of many slots always admits to its lowest free one") {
  constexpr int capacity = 4096 + 128;
  decant::Host host;
  decant::Batch batch(host, capacity, 2);
  const decant::Request request{.stop = {.max_new_tokens = 1}};
  for (decant::Slot slot = 0; slot < capacity; ++slot) REQUIRE(batch.admit(request, {0}) == slot);
  const std::vector<decant::Slot> freed{0, 63, 64, 700, 4095, 4096, capacity - 1};
  batch.release(freed);
  CHECK(batch.admit(std::vector(freed.size(), decant::Admission<>{request})) == freed);
  for (const decant::Slot slot : freed) {
    batch.release(slot);
    CHECK(batch.admit(request, {0}) == slot);
  }
}

}}
