// The edits and the further cuts as policies of a chain, and what a batch allocates.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <vector>

#include "decant/decant.hpp"
#include "support/allocations.hpp"
#include "support/reference.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/turns.hpp"

namespace {

using namespace test;
using decant::Token;

/// A user's edit, which copies the row as it finds it.
struct Spy {
  Row* seen;

  void edit(auto& row, const decant::History& /*history*/) const {
    for (Token token = 0; token < row.vocab(); ++token) seen->push_back(row.logit(token));
  }
};

/// The row after a chain of the policies that the turn's request names.
Row edited_by_chain(const Turn& turn) {
  const decant::Edits& edits = turn.request.edits;
  const Tokens& eos = turn.request.stop.eos;
  const decant::Thinking& thinking = turn.request.thinking;
  Tokens biased;
  Row token_biases;
  for (const decant::Bias& entry : edits.token_biases) {
    biased.push_back(entry.token);
    token_biases.push_back(entry.bias);
  }
  decant::PhraseList phrases;
  Row phrase_biases;
  for (const decant::PhraseBias& entry : edits.sequence_biases) {
    phrases.add(entry.phrase);
    phrase_biases.push_back(entry.bias);
  }
  const decant::PhraseList bad_words(edits.bad_words);
  const decant::Trie owner(edits.allowed_sequences);
  const auto trie = edits.allowed_sequences.empty() ? decant::Span<const std::int32_t>() : owner.words();

  Row seen;
  const auto policies = decant::chain(
      decant::TokenBias{biased, token_biases}, decant::SequenceBias{phrases, phrase_biases},
      decant::SourceBoost{edits.source, edits.source_boost},
      decant::RepetitionPenalty{edits.repetition_penalty, edits.repetition_window, edits.repetition_spares_prompt,
                                edits.repetition_exempt},
      decant::FrequencyPenalty{edits.frequency_penalty}, decant::PresencePenalty{edits.presence_penalty},
      decant::Dry{edits.dry_multiplier, edits.dry_base, edits.dry_allowed_length, edits.dry_window, edits.dry_breakers,
                  edits.placeholders},
      decant::EosLengthPenalty{eos, edits.eos_penalty_start, edits.eos_penalty_factor},
      decant::NoRepeatNgram{edits.no_repeat_ngram, edits.no_repeat_window, edits.no_repeat_exempt, edits.placeholders},
      decant::NoSourceNgram{edits.source, edits.no_source_ngram}, decant::BadWords{bad_words},
      decant::Suppress{edits.suppress}, decant::SuppressFirst{edits.suppress_first},
      decant::AllowedTokens{edits.allowed_tokens}, decant::AllowedSequences{trie, eos},
      decant::MinNewTokens{eos, edits.min_new_tokens},
      decant::ThinkingBudget{thinking.start, thinking.end, thinking.budget},
      decant::ForcedTokens{edits.forced_first, 0},
      decant::ForcedTokens{edits.forced_last, turn.request.stop.max_new_tokens - 1}, Spy{&seen}, decant::GreedyDraw{});
  const Tokens tokens = turn.history();
  const decant::History history{tokens, turn.prompt.size()};
  decant::Host host;
  decant::Philox rng(1);
  Outcome outcome;
  decant::sample(host, turn.row, policies, rng, {&outcome.token, 1}, {&outcome.status, 1}, {&history, 1});
  CHECK(outcome == reference::sample(seen, decant::Greedy{}, 0));
  return seen;
}

struct Stepper {
  Stepper(decant::Host& host, int slots, int vocab)
      : batch(host, slots, vocab),
        logits(rows::make("broad", slots * vocab, 1)),
        tokens(static_cast<std::size_t>(slots)),
        statuses(tokens.size()),
        reports(tokens.size()),
        top(tokens.size() * 20) {}

  void step(const decant::Bitmask& mask = {}) {
    batch.step({logits, batch.capacity(), batch.vocab()},
               {.tokens = tokens,
                .statuses = statuses,
                .reports = reports,
                .top = top,
                .top_width = top.size() / tokens.size()},
               mask);
  }

  decant::Batch<decant::Host> batch;
  Row logits;
  Tokens tokens;
  std::vector<decant::Status> statuses;
  std::vector<decant::Report> reports;
  std::vector<decant::TokenLogprob> top;
};

struct EvenTokens {
  static void allow(decant::Span<std::int32_t> mask) { std::ranges::fill(mask, 0x55555555); }
  static void advance(Token /*token*/) {}
  static void rewind(std::size_t /*count*/) {}
};

}

TEST_CASE("a chain of edit policies gives the contract's row") {
  Dice dice(4);
  for (int round = 0; round < 3000; ++round) {
    const int vocab = dice.pick({3, 32, 70});
    Turn turn{rows::make(dice.pick({"flat", "tied"}), vocab, static_cast<std::uint64_t>(round))};
    const Tokens pool{0, vocab - 1, dice.below(vocab), dice.below(vocab)};
    turn.prompt = dice.tokens(pool, 0, 12);
    turn.output = dice.tokens(pool, 0, dice.pick({0, 3, 40}));
    turn.request = dice.request(pool, turn.history(), turn.output.size(), dice.pick({2, 5}));
    decant::Edits& edits = turn.request.edits;
    // Only a `Request` passes over a lone EOS.
    std::erase_if(edits.bad_words, [&](const Tokens& word) {
      return word.size() == 1 && std::ranges::count(turn.request.stop.eos, word[0]) > 0;
    });
    if (dice.one_in(2)) {
      turn.row[static_cast<std::size_t>(dice.pick(pool))] =
          dice.pick({NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, FLT_MIN, -1e-40F});
    }

    INFO(describe(turn));
    const Row actual = edited_by_chain(turn);
    const Row expected = reference::edited(turn);
    // The reference takes its powers from the C library, whose last bit may differ.
    const bool exact = edits.dry_multiplier == 0 && edits.eos_penalty_factor == 1;
    const auto same = [&](float a, float b) {
      const bool near = !exact && std::isfinite(b) && std::fabs(a - b) <= 3e-7F * std::max(std::fabs(b), 1.0F);
      return a == b || near || (std::isnan(a) && std::isnan(b));
    };
    CAPTURE(actual, expected);
    REQUIRE(std::ranges::equal(actual, expected, same));
  }
}

TEST_CASE("edit policies pass over ids outside the vocabulary") {
  const Tokens outside{-1, 3, INT32_MAX, INT32_MIN, -1, 3};
  Turn turn{{1, 2, 3}, {}, outside, outside};
  turn.request.edits = {.token_biases = {{3, 1}, {-7, -INFINITY}},
                        .repetition_penalty = 2,
                        .presence_penalty = 1,
                        .dry_multiplier = 1,
                        .eos_penalty_factor = 2,
                        .no_repeat_ngram = 1,
                        .bad_words = {{3}},
                        .suppress = outside,
                        .allowed_tokens = {3, 2, 1, 0, -1},
                        .min_new_tokens = 9};
  turn.request.stop.eos = outside;
  CHECK(edited_by_chain(turn) == turn.row);
}

TEST_CASE("a chain of the further cuts draws what its decoding draws") {
  const auto policies = decant::chain(decant::Temperature{1.3F}, decant::TopNSigma{3}, decant::Typical{0.9F},
                                      decant::Epsilon{0.001F}, decant::Eta{0.02F}, decant::Xtc{0.5F, 0.03F});
  const auto decoding = decant::parse<decant::Decoding>(
      "sampled(seed=9, temperature=1.3, top_n_sigma=3, typical_p=0.9, epsilon=0.001, eta=0.02, xtc_probability=0.5, "
      "xtc_threshold=0.03)");
  decant::Philox rng(9);
  for (std::uint64_t position = 0; position < 200; ++position) {
    const Row row = rows::make(position % 2 == 0 ? "broad" : "flat", 700, position);
    REQUIRE(decant::sample(row, policies, rng) == decant::sample(row, decoding, position));
  }
}

TEST_CASE("a policy whose lists do not match is refused", "[errors]") {
  const Tokens tokens{1, 2};
  const Row biases{1};
  const decant::PhraseList phrases{{1}, {2, 3}};
  check_refusal(decant::validate(decant::TokenBias{tokens, biases}), decant::ErrorCode::invalid_shape, {"biases"});
  check_refusal(decant::validate(decant::SequenceBias{phrases, biases}), decant::ErrorCode::invalid_shape, {"biases"});
  check_refusal(decant::validate(decant::ForcedTokens{tokens, -1}), decant::ErrorCode::invalid_option, {"index"});
}

TEST_CASE("no step of a batch allocates", "[memory]") {
  constexpr int slots = 48;
  constexpr int vocab = 3000;
  decant::Host host;
  Stepper stepper(host, slots, vocab);
  Dice dice(5);
  const Tokens pool = best_tokens(rows::make("flat", vocab, 1), 500);
  for (int slot = 0; slot < slots; ++slot) {
    const Tokens prompt = dice.tokens(pool, 0, 400);
    decant::Request request = dice.request(pool, prompt, 0);
    request.stop.max_new_tokens = 30;
    if (slot % 8 == 0)
      request.decoding = decant::Sampled{.seed = 1, .typical_p = 0.9F, .eta = 0.01F, .top_n_sigma = 4.0F};
    stepper.batch.admit(request, prompt, {}, slot % 5 == 0 ? EvenTokens{} : decant::AnyConstraint());
  }
  const Mask words = dice.mask(slots * 32 * static_cast<int>(decant::Bitmask::words_for(vocab)));
  const Allocations allocations = allocations_of([&] {
    for (int step = 0; step < 25; ++step)
      stepper.step(step % 2 == 0 ? decant::Bitmask() : decant::Bitmask(words, slots));
  });
  CHECK(allocations.count == 0);
  CHECK(std::ranges::count(stepper.statuses, decant::Status::ok) > slots / 2);
}

TEST_CASE("a slot's memory follows its history, and the vocabulary only by the bits of its index", "[memory]") {
  constexpr int vocab = 1 << 17;
  constexpr std::size_t overhead = 4096;
  decant::Host host;
  Stepper stepper(host, 8, vocab);
  const auto bytes_of_slot = [&](const std::string& edits, const Tokens& prompt,
                                 const decant::AnyConstraint& constraint = {}) {
    const auto request = decant::parse<decant::Request>("sampled(seed=1) edits(allowed_tokens=[1, 2, 3]" + edits +
                                                        ") stop(max_new_tokens=100)");
    const std::size_t before = test::live_bytes();
    stepper.batch.admit(request, prompt, {}, constraint);
    stepper.step();
    return test::live_bytes() - before;
  };
  const Tokens prompt(50000);
  const std::size_t history = prompt.size() * sizeof(Token);
  CHECK(bytes_of_slot("", {}) <= overhead);
  CHECK(bytes_of_slot("", prompt) <= overhead + history);
  CHECK(bytes_of_slot("", {}, EvenTokens{}) <= overhead + vocab / 4);
  CHECK(bytes_of_slot(", repetition_penalty=1.1, frequency_penalty=0.1", prompt) <=
        overhead + history + vocab / 4 + std::size_t{2} * 12 * 100);
  CHECK(bytes_of_slot(", dry_multiplier=1, no_repeat_ngram=3", prompt) <= overhead + history + 6 * prompt.size());

  // Scratch memory belongs to the back end, so more slots need no more of it.
  CHECK(allocations_of([&] { const decant::Batch<decant::Host> many(host, 1000, vocab); }).bytes <=
        std::size_t{1000} * 512);
}
