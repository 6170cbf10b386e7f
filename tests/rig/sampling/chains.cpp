// A chain of the built-in policies, drawn with the standard library's generators.
#include <catch2/catch.hpp>
#include <cmath>
#include <random>
#include <vector>

#include "support/cases.hpp"
#include "support/refusal.hpp"
#include "support/rig_jobs.hpp"
#include "support/sampling.hpp"

namespace {

using decant::Sampled;
using test::Outcome;
using test::Row;

test::StandardChain standard(float repetition, float temperature = 0.9F) {
  return decant::chain(decant::RepetitionPenalty{repetition}, decant::Temperature{temperature}, decant::TopK{40},
                       decant::Nucleus{0.9F, 2}, decant::MinP{0.01F, 2});
}

/// For a row that has arrived, or been edited.
Outcome expected(const Row& row, std::uint64_t seed) {
  const Sampled options{.seed = seed, .temperature = 0.9F, .top_k = 40, .top_p = 0.9F, .min_p = 0.01F, .min_tokens = 2};
  return test::reference::sample(test::reference::Kept(row), options, 0);
}

template <class Rng>
std::vector<Outcome> run(const test::Stored& stored, const test::StandardChain& chain, Rng& rng,
                         std::vector<decant::History> histories = {}) {
  if (histories.empty()) histories.resize(stored.rows().size());
  const auto placed_histories = test::placed(histories);
  test::Outputs outputs(stored.logits().rows());
  decant::sample(test::rig, stored.logits(), chain, rng, outputs.tokens, outputs.statuses, placed_histories);
  return outputs.fetch();
}

}

TEST_CASE("a generator gives each row 64 bits, which are its seed", "[chain]") {
  // Natively there are more rows than one job carries seeds for.
  test::Cases cases(4);
  const test::Stored stored(cases.batch(static_cast<std::size_t>(test::scaled(600, 5)), 300));

  std::mt19937_64 wide(1);
  std::mt19937_64 wide_twin = wide;
  std::mt19937 narrow(1);
  std::mt19937 narrow_twin = narrow;
  std::vector<Outcome> from_wide;
  std::vector<Outcome> from_narrow;
  for (const Row& given : stored.rows()) {
    const Row row = test::reference::arrived(given);
    from_wide.push_back(expected(row, wide_twin()));
    const std::uint64_t low = narrow_twin();
    from_narrow.push_back(expected(row, low | std::uint64_t{narrow_twin()} << 32));
  }
  CHECK(run(stored, standard(1), wide) == from_wide);
  CHECK(run(stored, standard(1), narrow) == from_narrow);
  CHECK(wide() == wide_twin());
  CHECK(narrow() == narrow_twin());
}

TEST_CASE("a chain's edit sees each row's own history", "[chain]") {
  test::Cases cases(5);
  const test::Stored stored(cases.batch(static_cast<std::size_t>(test::scaled(200, 5)), 900));
  std::mt19937_64 rng(2);
  std::mt19937_64 twin = rng;
  std::vector<test::Rig::Buffer<decant::Token>> tokens;
  std::vector<decant::History> histories;
  std::vector<Outcome> all;
  for (const Row& given : stored.rows()) {
    const Row row = test::reference::arrived(given);
    const std::vector<decant::Token> ranked = test::reference::Kept(row).tokens();
    std::vector<decant::Token> history(ranked.empty() ? 0 : cases.below(30));
    Row edited = row;
    for (decant::Token& token : history) {
      token = ranked[cases.size(ranked.size()) - 1];
      const double z = test::reference::flushed(row[static_cast<std::size_t>(token)]);
      edited[static_cast<std::size_t>(token)] = test::reference::narrowed(z > 0 ? z / 1.25 : z * 1.25);
    }
    tokens.push_back(test::placed(history));
    histories.push_back({tokens.back()});
    all.push_back(expected(edited, twin()));
  }
  CHECK(run(stored, standard(1.25F), rng, histories) == all);
}

TEST_CASE("a failed row's token is safe to feed to the next step", "[chain][faults]") {
  test::Outputs failed(1);
  const auto logits = test::placed<float>({1, NAN, 2});
  decant::sample(test::rig, logits, Sampled{1}, 0, failed.tokens, failed.statuses);
  CHECK(failed.fetch()[0] == Outcome{0, decant::Status::invalid_logit});

  std::mt19937_64 rng(3);
  const auto histories = std::vector<decant::History>{{failed.tokens}};
  CHECK(run(test::Stored({{4, 3, 1}}), standard(2, 0.01F), rng, histories)[0] == Outcome{1});
}

TEST_CASE("a refused chain leaves its generator alone", "[chain][errors]") {
  const test::Stored stored({{1, 2}});
  const auto histories = std::vector<decant::History>(2);
  std::mt19937_64 rng(4);
  std::mt19937_64 twin = rng;
  test::check_refusal(test::refusal_of([&] { run(stored, standard(1, 0), rng); }), decant::ErrorCode::invalid_option,
                      {"temperature is 0", "above 0"});
  test::check_refusal(test::refusal_of([&] { run(stored, standard(0), rng); }), decant::ErrorCode::invalid_option,
                      {"repetition_penalty is 0", "above 0"});
  test::check_refusal(test::refusal_of([&] { run(stored, standard(1), rng, histories); }),
                      decant::ErrorCode::invalid_shape, {"histories has 2", "must have 1"});
  CHECK(rng() == twin());
}
