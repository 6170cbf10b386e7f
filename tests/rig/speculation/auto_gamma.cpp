// `speculate` with a γ that tunes itself. The models compute their logits from their caches alone.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <vector>

#include "decant/decant.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"
#include "support/toy_model.hpp"
#include "support/turns.hpp"

namespace test { namespace {

using decant::Verification;

const Toy toy{.seed = 31, .vocab_size = 9};

/// It has the target's logits for some tokens, and then for some the opposite.
CachedToyModel moody(std::size_t spell) {
  CachedToyModel drafter(toy);
  drafter.logits = [=](const Tokens& context) {
    Row row = toy.logits(context);
    for (float& logit : row) logit *= context.size() / spell % 2 == 0 ? -9.0F : 1.0F;
    return row;
  };
  return drafter;
}

TEST_CASE("γ falls to none and rises again, and by match the text is that of plain decoding", "[speculation][auto]") {
  const int spell = scaled(60, 20);
  decant::Request request = request_of("sampled(seed=2) edits(repetition_penalty=1.2)");
  request.stop.max_new_tokens = 2 * spell;
  CachedToyModel target(toy);
  CachedToyModel drafter = moody(static_cast<std::size_t>(spell));
  std::vector<std::size_t> counts;
  decant::SpeculateOptions options{
      .mode = Verification::match, .gamma = 8, .first_pass = false, .auto_gamma = true, .costs = {{0.15F, 0.1F}}};
  options.on_round = [&](const decant::RoundEvent& round) {
    counts.push_back(round.accepted.size() + round.rejected.size());
  };
  const Tokens plain = decant::generate(rig, target, {1}, request).tokens();
  CHECK(decant::speculate(rig, target, drafter, {1}, request, options).tokens() == plain);
  CHECK(counts[0] > 0);
  const auto rest = std::search_n(counts.begin(), counts.end(), 2, 0U);
  REQUIRE(rest != counts.end());
  CHECK(*std::max_element(rest, counts.end()) >= (Rig::is_emulated() ? 1U : 4U));

  options.costs.reset();
  CHECK(decant::speculate(rig, target, drafter, {1}, request, options).tokens() == plain);
  options.costs = {0.5F, 0.5F};
  drafter.passes = 0;
  CHECK(decant::speculate(rig, target, drafter, {1}, request, options).tokens() == plain);
  CHECK(drafter.passes == 0);
}

TEST_CASE("by ratio with a tuned γ, a sequence's tokens depend on neither the clock nor its batch mates",
          "[speculation][auto]") {
  decant::Request request = request_of("sampled(seed=2, temperature=2)");
  request.stop.max_new_tokens = scaled(50, 12);
  const std::vector<Tokens> prompts{{1, 2, 1}, Tokens(12, 2), {3, 4, 5, 6, 3, 4, 7}};
  const decant::SpeculateOptions options{.gamma = 6, .auto_gamma = true};
  const auto check = [&](auto drafter) {
    CachedToyModel target(toy);
    const std::vector<decant::Speculation> together =
        decant::speculate_batch(rig, target, drafter, prompts, request, options);
    for (std::size_t i = 0; i < prompts.size(); ++i) {
      decant::Request own = request;
      std::get<decant::Sampled>(own.decoding).stream = i;
      const decant::Speculation alone = decant::speculate(rig, target, drafter, prompts[i], own, options);
      CHECK(alone.completions == together[i].completions);
      CHECK(alone.drafted == together[i].drafted);
    }
  };
  check(moody(11));
  check(decant::NgramLookup(1, 2));

  CachedToyModel target(toy);
  CHECK(decant::speculate(rig, target, decant::NgramLookup(1, 2), prompts[0], request, options) ==
        decant::speculate(rig, target, decant::NgramLookup(1, 2), prompts[0], request,
                          {.gamma = 6, .auto_gamma = true, .costs = {{0, 0.1F}}}));
}

TEST_CASE("costs that have no meaning are refused", "[speculation][auto]") {
  CachedToyModel target(toy);
  const auto refused = [&](const decant::SpeculateOptions& options, const char* part) {
    check_refusal(refusal_of([&] { decant::speculate(rig, target, decant::NgramLookup(), {1}, {}, options); }),
                  decant::ErrorCode::invalid_option, {part});
  };
  refused({.costs = decant::PassCosts()}, "only for auto_gamma");
  refused({.auto_gamma = true, .costs = {{-1, 0}}}, "at least 0");
  refused({.auto_gamma = true, .costs = {{0, NAN}}}, "finite");
}

}}
