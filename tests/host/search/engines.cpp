// Beam search and speculation on `decant::Host`: the manual's samples, chains, threads, and what a step must not do.
#include <catch2/catch.hpp>
#include <cmath>
#include <cstddef>
#include <thread>
#include <vector>

#include "decant/decant.hpp"
#include "support/allocations.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/search_reference.hpp"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace {

using decant::Token;
using test::Tokens;

/// An engine's side of a beam search: a cache for each beam.
struct BeamEngine {
  test::Toy toy;
  std::vector<Tokens> caches;
  std::vector<float> values{};

  decant::Logits logits() {
    values.clear();
    for (const Tokens& cache : caches) {
      for (const float logit : toy.logits(cache)) values.push_back(logit);
    }
    return {values, caches.size(), toy.vocab_size};
  }

  void reorder(const std::vector<std::int32_t>& parents) {
    const std::vector<Tokens> before = caches;
    for (std::size_t b = 0; b < caches.size(); ++b) caches[b] = before[static_cast<std::size_t>(parents[b])];
  }

  void feed(const Tokens& tokens) {
    for (std::size_t b = 0; b < caches.size(); ++b) caches[b].push_back(tokens[b]);
  }
};

template <class Search>
decant::Generation drive(Search& search, BeamEngine engine) {
  // doc: beam-step
  std::vector<decant::Token> tokens(4);  // One for each beam, as is the next.
  std::vector<std::int32_t> parents(4);
  while (search.progress(0).live > 0) {
    search.step({.logits = engine.logits()}, {.tokens = tokens, .parents = parents});
    engine.reorder(parents);
    engine.feed(tokens);
  }
  decant::Generation generation = search.results(0);
  // doc: end
  return generation;
}

// doc: beam-edit
struct BanLastToken {
  static constexpr bool on_device = true;
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const { row.ban(history.tokens.last(1)); }
};
// doc: end

/// Races for what a distribution has over itself.
struct OwnResidual {
  Token* winner;

  Token draw(auto& kept) const {
    *winner = decant::detail::correction(kept, decant::detail::Distribution(kept));
    return kept.best();
  }
};

/// An engine's side of a round, for one sequence.
struct SpeculatingEngine {
  test::Toy toy;
  Tokens committed;
  std::vector<float> values{};

  void add_row(const Tokens& drafts, std::size_t count) {
    Tokens context = committed;
    context.insert(context.end(), drafts.data(), drafts.data() + count);
    for (const float logit : toy.logits(context)) values.push_back(logit);
  }

  decant::Logits after(const Tokens& drafts, int count) {
    add_row(drafts, static_cast<std::size_t>(count));
    return {decant::Span<const float>(values).last(static_cast<std::size_t>(toy.vocab_size))};
  }

  decant::Logits all_rows() const { return {values, decant::Count(values.size()) / toy.vocab_size, toy.vocab_size}; }

  decant::Logits check(const Tokens& drafts) {
    for (std::size_t count = 0; count <= drafts.size(); ++count) add_row(drafts, count);
    return all_rows();
  }

  void commit(const Tokens& tokens, std::int32_t count) {
    committed.insert(committed.end(), tokens.begin(), tokens.begin() + count);
    values.clear();
  }
};

std::vector<float> broad_rows(int count, int vocab, std::uint64_t seed) {
  std::vector<float> all;
  for (int i = 0; i < count; ++i) {
    for (const float logit : rows::make("broad", vocab, seed++)) all.push_back(logit);
  }
  return all;
}

void on_threads(int n, decant::Task task) {
  std::vector<std::thread> threads;
  threads.reserve(static_cast<std::size_t>(n));
  for (int i = 0; i < n; ++i) threads.emplace_back(task, i);
  for (std::thread& thread : threads) thread.join();
}

Tokens proposal(const decant::NgramLookup& lookup, const Tokens& context, std::size_t room = 3) {
  Tokens drafts(room);
  drafts.resize(lookup.propose(context, drafts));
  return drafts;
}

}

TEST_CASE("generate, the step and a chain find the same beams", "[beam]") {
  test::CachedToyModel model({.seed = 1});
  const Tokens prompt{3, 1, 4};
  const int vocab = model.vocab_size();

  // doc: beam-generate
  const decant::Request request{.decoding = decant::Beam{.width = 4, .results = 2, .length_penalty = 0.6F},
                                .edits = {.no_repeat_ngram = 2},
                                .stop = {.eos = {0}, .max_new_tokens = 20}};
  const decant::Generation best = decant::generate(model, prompt, request);
  // doc: end
  REQUIRE(best.completions.size() == 2);
  CHECK(best.tokens() == test::reference::beam_search({request, model.toy, prompt}).results[0].tokens);

  // doc: beam-search
  decant::Host backend;
  const std::vector<std::vector<decant::Token>> prompts{prompt};
  decant::BeamSearch search(backend, request, {.prompts = prompts, .vocab = vocab});
  // doc: end
  const BeamEngine engine{model.toy, std::vector(4, prompt)};
  CHECK(drive(search, engine) == best);

  // doc: beam-chain
  const auto policies = decant::chain(decant::RepetitionPenalty{1.2F}, BanLastToken{}, decant::Beam{.width = 4});
  decant::BeamSearch chained(backend, policies, request.stop, {.prompts = prompts, .vocab = vocab});
  // doc: end
  decant::Request spelled{decant::Beam{}, {.repetition_penalty = 1.2F}, request.stop};
  const decant::Generation without = decant::generate(model, prompt, spelled);
  for (Token token = 0; token < vocab; ++token) spelled.edits.bad_words.push_back({token, token});
  const decant::Generation with = decant::generate(model, prompt, spelled);
  CHECK(drive(chained, engine) == with);
  CHECK(with != without);

  decant::BeamSearch bare(backend, decant::chain(decant::Beam{}), request.stop, {prompts, vocab});
  CHECK(drive(bare, engine) == decant::generate(model, prompt, {.decoding = decant::Beam{}, .stop = request.stop}));

  const auto bad = decant::chain(decant::RepetitionPenalty{0}, BanLastToken{}, decant::Beam{});
  test::check_refusal(test::refusal_of([&] {
                        return decant::BeamSearch(backend, bad, {}, {prompts, vocab});
                      }),
                      decant::ErrorCode::invalid_option, {"repetition"});
}

TEST_CASE("an engine's own rounds on a Batch equal speculate", "[speculation]") {
  test::CachedToyModel target({.seed = 1});
  test::CachedToyModel drafter({.seed = 2});
  const Tokens prompt{3, 1, 4};

  // doc: speculate
  const decant::Request request{.decoding = decant::Sampled{.seed = 42, .temperature = 2, .top_p = 0.95F},
                                .edits = {.repetition_penalty = 1.1F},
                                .stop = {.max_new_tokens = 40}};
  const decant::Speculation result =
      decant::speculate(target, drafter, prompt, request, {.gamma = 4, .first_pass = false});
  // doc: end
  CHECK(result.accepted > 0);
  CHECK(result.accepted < result.drafted);

  // doc: speculate-lookup
  const decant::Speculation same =
      decant::speculate(target, decant::NgramLookup(1, 3), prompt, request, {.mode = decant::Verification::match});
  // doc: end
  CHECK(same.completions == decant::generate(target, prompt, request).completions);

  // doc: speculate-auto
  const decant::Speculation tuned = decant::speculate(
      target, drafter, prompt, request, {.mode = decant::Verification::match, .gamma = 15, .auto_gamma = true});
  // doc: end
  CHECK(tuned.completions == same.completions);

  decant::Host backend;
  decant::Batch batch(backend, 1, target.vocab_size());
  const decant::Slot slot = batch.admit(request, prompt);
  const auto run = [&] {
    SpeculatingEngine large{target.toy, prompt};
    SpeculatingEngine small{drafter.toy, prompt};
    // doc: speculation-step
    constexpr int gamma = 4;
    std::vector<decant::Token> proposed(gamma);
    std::vector<std::int32_t> counts(1);
    std::vector<decant::Token> tokens(gamma + 1);
    std::vector<decant::Status> statuses(gamma + 1);
    std::vector<decant::Verdict> verdicts(1);
    decant::Drafts drafts{.gamma = gamma, .tokens = proposed, .counts = counts};

    while (verdicts[0].stop == decant::StopReason::none) {
      for (int i = 0; i < gamma; ++i) batch.draft(small.after(proposed, i), drafts, i);
      drafts.logits = small.all_rows();
      batch.verify(large.check(proposed), drafts, {.outputs = {tokens, statuses}, .verdicts = verdicts});
      small.commit(tokens, verdicts[0].count);
      large.commit(tokens, verdicts[0].count);
    }
    // doc: end
    return batch.output(slot);
  };
  CHECK(run() == result.tokens());
  CHECK(run() == result.tokens());  // A slot that has stopped is idle.
  batch.rewind(slot, 40);
  CHECK(run() == result.tokens());
}

TEST_CASE("threads change neither beams nor drafts", "[beam][speculation]") {
  decant::Host serial;
  decant::Host parallel({.threads = 3, .parallel_for = on_threads});
  test::CachedToyModel target({.seed = 1, .vocab_size = 300});
  test::CachedToyModel drafter({.seed = 2, .vocab_size = 300});
  const std::vector<Tokens> prompts{{1}, {2, 3}, {4}, {5}};
  decant::Request request{
      decant::Beam{.results = 4, .required = {{7, 8}}}, {.frequency_penalty = 1}, {.max_new_tokens = 12}};
  CHECK(decant::generate_batch(parallel, target, prompts, request) ==
        decant::generate_batch(serial, target, prompts, request));
  request.decoding = decant::Sampled{.seed = 1, .temperature = 3};
  CHECK(decant::speculate_batch(parallel, target, drafter, prompts, request) ==
        decant::speculate_batch(serial, target, drafter, prompts, request));
}

TEST_CASE("a warm step allocates nothing", "[beam][speculation]") {
  constexpr int vocab = 3000;
  const std::vector<float> values = broad_rows(8, vocab, 1);
  const std::vector<float> others = broad_rows(6, vocab, 9);
  const decant::Logits logits(values, 8, vocab);
  const std::vector<Tokens> prompts{{1}, {2, 3}};
  decant::Host backend;
  Tokens tokens(8);
  const auto allocations_in = [](const auto& step) {
    step();
    return test::allocations_of([&] {
             for (int i = 0; i < 30; ++i) step();
           })
        .count;
  };

  decant::Request request{decant::Beam{.coverage = 1, .required = {{7, 8}}},
                          {.repetition_penalty = 1.2F, .no_repeat_ngram = 3}};
  decant::BeamSearch search(backend, request, {prompts, vocab, 5});
  const std::vector<float> attention(40, 0.01F);
  std::vector<std::int32_t> parents(8);
  CHECK(allocations_in([&] { search.step({.logits = logits, .attention = attention}, {tokens, parents}); }) == 0);
  CHECK(search.progress(1) == decant::BeamProgress{31, 4});

  request.decoding = decant::Sampled{.seed = 1, .top_p = 0.9F};
  for (const decant::Verification mode : {decant::Verification::ratio, decant::Verification::match}) {
    decant::Batch batch(backend, 2, vocab);
    for (const Tokens& prompt : prompts) batch.admit(request, prompt);
    Tokens proposed(6);
    std::vector<std::int32_t> counts(2);
    std::vector<decant::Status> statuses(8);
    std::vector<decant::Verdict> verdicts(2);
    const decant::Drafts drafts{mode, 3, proposed, counts, decant::Logits(others, 6, vocab)};
    CHECK(allocations_in([&] {
            for (int i = 0; i < 3; ++i)
              batch.draft({static_cast<const float*>(drafts.logits->row(i)), 2, vocab, 3 * vocab}, drafts, i);
            batch.verify(logits, drafts, {{tokens, statuses}, verdicts});
          }) == 0);
    CHECK(batch.progress(1).length >= 31);
  }
}

#if __has_include(<sys/mman.h>)
TEST_CASE("rows past the first rejection, and those of beams that are not live, are never read",
          "[beam][speculation]") {
  // A page for each row. Only the first two of the target's, and of the drafter's, can be read.
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  const std::size_t vocab = page / sizeof(float);
  void* const memory = mmap(nullptr, 12 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  REQUIRE(memory != MAP_FAILED);
  auto* const target = static_cast<float*>(memory);
  float* const drafter = target + 6 * vocab;
  for (float* const rows : {target, drafter}) {
    REQUIRE(mprotect(rows, 2 * page, PROT_READ | PROT_WRITE) == 0);
    rows[1] = rows[vocab + (rows == target ? 2 : 3)] = 50;
  }

  decant::Host backend;
  Tokens tokens(6);
  for (const decant::Verification mode : {decant::Verification::ratio, decant::Verification::match}) {
    decant::Batch batch(backend, 1, vocab);
    batch.admit({decant::Sampled{1}}, Tokens{0});
    Tokens proposed{1, 3, 1, 1, 1};
    std::vector<decant::Status> statuses(6);
    std::vector<decant::Verdict> verdicts(1);
    batch.verify({target, 6, vocab}, {mode, 5, proposed, {}, decant::Logits(drafter, 5, vocab)},
                 {{tokens, statuses}, verdicts});
    CHECK(batch.output(0) == Tokens{1, 2});
  }

  decant::BeamSearch search(backend, {decant::Beam{.width = 6}, {.allowed_tokens = {1, 2}}},
                            {std::vector<Tokens>{{0}}, vocab});
  std::vector<std::int32_t> parents(6);
  for (int i = 0; i < 2; ++i) search.step({{target, 6, vocab}}, {tokens, parents});
  CHECK(search.progress(0) == decant::BeamProgress{2, 4});
  CHECK(munmap(memory, 12 * page) == 0);
}
#endif

TEST_CASE("a uniform of 0 accepts no impossible draft, and an empty residual has no winner", "[speculation][faults]") {
  using decant::detail::Distribution;
  CHECK_FALSE(accepts(Distribution(0), Distribution(1), 1, 0));
  CHECK(accepts(Distribution(1), Distribution(1), 1, 1 - 0x1p-53));

  // No round comes to this, so a draw policy asks. `verify` takes the answer to mean that it should draw from p.
  const std::vector<float> row = rows::make("flat", 2000, 1);
  Token winner = 0;
  decant::Philox rng(1);
  decant::sample(row, decant::chain(OwnResidual{&winner}), rng);
  CHECK(winner == decant::no_token);
}

TEST_CASE("128-bit stakes round to the nearest f64", "[speculation]") {
  std::uint64_t state = 1;
  for (int shift = 0; shift < 128; ++shift) {
    const __uint128_t random = __uint128_t{rows::splitmix64(state)} << 64 | rows::splitmix64(state);
    const __uint128_t halfway = (__uint128_t{1} << 127 | __uint128_t{1} << 74) >> shift;
    for (const __uint128_t x : {random >> shift, halfway - 1, halfway, halfway + 1}) {
      CHECK(decant::detail::to_double({static_cast<std::uint64_t>(x >> 64), static_cast<std::uint64_t>(x)}) ==
            static_cast<double>(x));
    }
  }
}

TEST_CASE("the n-gram drafter follows the longest repeat, and of those the latest", "[speculation]") {
  const decant::NgramLookup lookup;
  CHECK(proposal(lookup, {}).empty());
  CHECK(proposal(lookup, {1, 2, 3, 2}).empty());
  CHECK(proposal(decant::NgramLookup(1), {1, 2, 3, 2}) == Tokens{3, 2, 3});
  CHECK(proposal(lookup, {1, 2, 5, 1, 2, 6, 7, 1, 2}) == Tokens{6, 7, 1});
  CHECK(proposal(lookup, {7, 1, 2, 5, 1, 2, 6, 7, 1, 2}) == Tokens{5, 1, 2});
  CHECK(proposal(decant::NgramLookup(2, 2), {7, 1, 2, 5, 1, 2, 6, 7, 1, 2}) == Tokens{6, 7, 1});
  CHECK(proposal(lookup, {4, 4, 4}, 5) == Tokens(5, 4));
  test::check_refusal(test::refusal_of([] { return decant::NgramLookup(0); }), decant::ErrorCode::invalid_option,
                      {"shortest is 0"});
  test::check_refusal(test::refusal_of([] { return decant::NgramLookup(3, 2); }), decant::ErrorCode::invalid_option,
                      {"longest is 2"});
}
