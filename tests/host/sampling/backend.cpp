// `Host`: its instruction sets, its threads and its memory.
#include <catch2/catch.hpp>
#include <cstdlib>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "decant/decant.hpp"
#include "support/allocations.hpp"
#include "support/cases.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace {

using decant::ErrorCode;
using decant::Host;
using decant::Isa;
using decant::Sampled;
using test::Outcome;

constexpr Isa fastest_first[] = {Isa::avx512, Isa::avx2, Isa::neon, Isa::scalar};

void on_threads(int n, decant::Task task) {
  std::vector<std::thread> threads;
  threads.reserve(static_cast<std::size_t>(n));
  for (int i = 0; i < n; ++i) threads.emplace_back(task, i);
  for (std::thread& thread : threads) thread.join();
}

void backwards(int n, decant::Task task) {
  while (n-- > 0) task(n);
}

std::vector<Outcome> outcomes(Host& host, const decant::Logits& logits, const decant::Decoding& decoding) {
  test::Outputs outputs(logits.rows());
  decant::sample(host, logits, decoding, 9, outputs.tokens, outputs.statuses);
  return outputs.fetch();
}

struct Throwing {
  static void cut(auto& /*kept*/) { throw std::runtime_error("from a policy"); }
};

}

TEST_CASE("a host runs the path that it is asked for, or names those that it has", "[isa]") {
  for (const Isa isa : fastest_first) {
    if (decant::is_supported(isa)) {
      CHECK(Host({.isa = isa}).isa() == isa);
    } else {
      test::check_refusal(test::refusal_of([&] { return Host({.isa = isa}); }), ErrorCode::unsupported,
                          {to_string(isa), "this machine has", "scalar"});
    }
  }
  CHECK(decant::is_supported(Isa::scalar));
}

TEST_CASE("by default a host runs the path that DECANT_ISA names, or else the fastest", "[isa]") {
  const char* const variable = std::getenv("DECANT_ISA");
  const Isa fastest = *std::find_if(std::begin(fastest_first), std::end(fastest_first), decant::is_supported);
  CHECK(to_string(Host().isa()) == (variable != nullptr && *variable != '\0' ? variable : to_string(fastest)));
}

TEST_CASE("any parallel-for gives the tokens of one thread", "[threads]") {
  test::Cases cases(1);
  Host serial;
  Host threaded({.threads = 3, .parallel_for = on_threads});
  Host reversed({.threads = 64, .parallel_for = backwards});
  for (const std::size_t rows : {1U, 2U, 3U, 5U, 200U}) {
    const test::Stored stored(cases.batch(rows, 3000));
    const Sampled options = cases.sampled_with_every_cut(3000);
    const std::vector<Outcome> expected = outcomes(serial, stored.logits(), options);
    CHECK(outcomes(threaded, stored.logits(), options) == expected);
    CHECK(outcomes(reversed, stored.logits(), options) == expected);
  }
}

TEST_CASE("a call has no more tasks than threads or rows, and one row needs none", "[threads]") {
  std::vector<int> calls;
  Host host({.threads = 4, .parallel_for = [&](int n, decant::Task task) {
               calls.push_back(n);
               backwards(n, task);
             }});
  for (const std::size_t rows : {1U, 3U, 50U}) outcomes(host, test::Stored({rows, test::Row(8)}).logits(), {});
  CHECK(calls == std::vector{3, 4});
}

TEST_CASE("a policy's exception reaches the calling thread, and the host goes on", "[threads]") {
  Host host({.threads = 2, .parallel_for = on_threads});
  const test::Stored stored(std::vector<test::Row>(4, {1, 2}));
  test::Outputs outputs(4);
  decant::Philox rng(1);
  CHECK_THROWS_WITH(sample(host, stored.logits(), decant::chain(Throwing{}), rng, outputs.tokens, outputs.statuses),
                    "from a policy");
  CHECK(outcomes(host, stored.logits(), {}) == std::vector(4, Outcome{1}));
}

TEST_CASE("threads need a parallel-for", "[threads][errors]") {
  test::check_refusal(test::refusal_of([] { return Host({.threads = 2}); }), ErrorCode::invalid_option,
                      {"threads is 2", "parallel_for"});
  test::check_refusal(test::refusal_of([] { return Host({.threads = 0}); }), ErrorCode::invalid_option,
                      {"threads is 0"});
}

TEST_CASE("several threads may sample single rows at once", "[threads]") {
  const test::Row row = rows::make("flat", 4000, 1);
  const auto sequence = [&] {
    std::vector<decant::Token> tokens(300);
    int position = 0;
    for (decant::Token& token : tokens) token = decant::sample(row, Sampled{.seed = 1, .top_p = 0.8F}, position++);
    return tokens;
  };
  std::vector<std::vector<decant::Token>> all(4);
  const auto fill = [&](int i) { all[static_cast<std::size_t>(i)] = sequence(); };
  on_threads(4, decant::Task(&fill));
  CHECK(all == std::vector(4, sequence()));
}

TEST_CASE("after one call no options and no logits make another allocate", "[memory]") {
  constexpr std::size_t vocab = 5000;
  const std::vector<decant::Token> history{1, 2, 3};
  const auto chain = decant::chain(decant::RepetitionPenalty{1.2F}, decant::Nucleus{0.9F});
  decant::Philox rng(1);
  Host host({.threads = 2, .parallel_for = backwards});
  test::Outputs outputs(3);
  const std::vector<std::uint64_t> positions(3);
  std::vector<decant::Report> reports(3);
  std::vector<decant::TokenLogprob> top(15);

  const auto allocations = [&](const test::Stored& stored, const test::Row& row, const decant::Decoding& decoding) {
    const std::vector options(3, decant::RowOptions(decoding, {decant::LogprobKind::processed, 5}));
    return test::allocations_of([&] {
      decant::sample(row, decoding, 0);
      decant::sample(row, chain, rng, {history});
      decant::sample(host, stored.logits(), decoding, 0, outputs.tokens, outputs.statuses);
      decant::sample(host, {stored.logits(), options, positions}, {outputs.tokens, outputs.statuses, {}, reports, top});
    });
  };
  CHECK(allocations(test::Stored({3, test::Row(vocab)}), test::Row(vocab), {}).count > 0);

  test::Cases cases(2);
  for (int i = 0; i < 100; ++i) {
    const std::size_t size = cases.one_in(2) ? vocab : cases.size(vocab);
    const test::Layout layout = cases.layout();
    const test::Stored stored(cases.batch(3, size), layout);
    const test::Row row = cases.row(size);
    CHECK(allocations(stored, row, cases.sampled_with_every_cut(size)).count == 0);
  }
}

TEST_CASE("scratch memory stays under 16 bytes a token for each thread", "[memory]") {
  const std::vector<decant::Token> history{1, 2, 3};
  const std::vector<decant::History> histories(8, {history});
  const auto chain = decant::chain(decant::RepetitionPenalty{1.2F}, decant::Nucleus{0.9F});
  for (const int vocab : {32000, 262144}) {
    const test::Stored stored({8, rows::make("flat", vocab, 1)}, {decant::Element::bf16});
    test::Outputs outputs(8);
    decant::Philox rng(1);
    const test::Allocations used = test::allocations_of([&] {
      Host host({.threads = 2, .parallel_for = backwards});
      decant::sample(host, stored.logits(), chain, rng, outputs.tokens, outputs.statuses, histories);
    });
    CHECK(used.bytes < static_cast<std::size_t>(vocab) * 16 * 2);
  }
}

TEST_CASE("the nucleus takes less memory than a sorted copy of the row would", "[memory][faults]") {
  test::Row row(262144);
  row[5] = 30;
  const test::Allocations used = test::allocations_of([&] {
    Host host;
    CHECK(outcomes(host, row, Sampled{.seed = 1, .top_p = 0.9F})[0] == Outcome{5});
  });
  CHECK(used.bytes < row.size() * sizeof(float));
}

TEST_CASE("a batch may be larger than 4 GiB", "[faults]") {
  constexpr std::size_t rows = 16385;
  constexpr std::size_t vocab = 131072;
  // Pages that are only read take no memory.
  const std::unique_ptr<void, void (*)(void*)> memory(std::calloc(rows * vocab, 2), std::free);
  REQUIRE(memory != nullptr);
  auto* const data = static_cast<decant::Float16*>(memory.get());
  data[(rows - 1) * vocab + 7] = {0x3c00};
  std::vector<Outcome> expected(rows);
  expected.back() = {7};
  Host host;
  CHECK(outcomes(host, {data, rows, vocab}, {}) == expected);
}
