// Where a user's policies stand within a request, what they may declare, and what the editor tells them.
#include "support/own_policies.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "decant/decant.hpp"
#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"

namespace test { namespace {

using decant::Count;
using decant::Status;
using decant::Token;
using Editor = decant::detail::Editor<decant::detail::host::Row>;
using Kept = decant::detail::Kept<decant::detail::host::Row>;

constexpr float infinity = std::numeric_limits<float>::infinity();

/// Whatever a test wants of an edit, a cut and their traits, in one type. It is not trivially copyable, which the host
/// allows.
struct Anyhow {
  std::function<void(Editor&, const Tokens& history)> on_edit = [](Editor& /*row*/, const Tokens& /*history*/) {};
  std::function<void(Kept&)> on_cut = [](Kept& /*kept*/) {};
  bool lowers = false;
  Count needed = -1;
  bool valid = true;

  std::optional<decant::Error> validate() const {
    return valid ? std::nullopt : std::optional(decant::Error(decant::ErrorCode::invalid_option, "it is not valid"));
  }
  bool only_lowers() const { return lowers; }
  Count needs_best() const { return needed; }
  void edit(auto& row, const auto& history) const { on_edit(row, {history.tokens.begin(), history.tokens.end()}); }
  void cut(auto& kept) const { on_cut(kept); }
};

Anyhow editing(const std::function<void(Editor&)>& edit) {
  return {.on_edit = [=](Editor& row, const Tokens& /*history*/) { edit(row); }};
}

decant::Outcome first_token(const Row& row, std::string_view line, const Anyhow& policy, const Tokens& prompt = {0},
                            const decant::AnyConstraint& constraint = {}) {
  decant::Host host;
  decant::Batch<decant::Host, Anyhow> batch(host, 1, row.size());
  batch.admit(decant::RequestWith(decant::parse<decant::Request>(line), policy), prompt, {}, constraint);
  decant::Outcome outcome;
  batch.step(row, {{&outcome.token, 1}, {&outcome.status, 1}});
  return outcome;
}

TEST_CASE("a user's edit follows a request's penalties, bans and masks, and precedes its minimum and forced tokens") {
  const Row row{4, 3, 2, 1, 0};
  Row seen;
  const Anyhow look = editing([&](Editor& editor) {
    for (Token token = 0; token < 5; ++token) seen.push_back(editor.logit(token));
  });
  const char* const line = "edits(repetition_penalty=2, suppress=[2], min_new_tokens=1) stop(eos=[4])";
  CHECK(first_token(row, line, look, {1}, NoThrees{5}) == decant::Outcome{1});
  CHECK(seen == Row{-infinity, 1.5F, -infinity, -infinity, 0});

  const Anyhow only_eos = editing([](Editor& editor) { editor.allow_only({4}); });
  CHECK(first_token(row, line, only_eos) == decant::Outcome{4});
  CHECK(first_token(row, "edits(forced_first=[3])", only_eos) == decant::Outcome{3});
}

TEST_CASE("within a request, a user's edit cannot force a banned token") {
  const Row row{4, 3, 2, 1, -infinity};
  const Anyhow forcing = editing([](Editor& editor) { editor.force({4, 2, 3, 2}); });
  CHECK(first_token(row, "greedy", forcing) == decant::Outcome{2});
  CHECK(first_token(row, "edits(suppress=[2])", forcing) == decant::Outcome{3});
  CHECK(first_token(row, "edits(suppress=[2])", forcing, {0}, NoThrees{5}).status == Status::no_candidate);
  decant::Philox rng(1);
  const Tokens prompt{0};
  CHECK(decant::sample(row, decant::chain(editing([](Editor& editor) { editor.force({4}); })), rng, {prompt}) == 4);
}

TEST_CASE("a mask that an edit passes to the editor need not outlast the call") {
  const Anyhow masking = editing([](Editor& editor) {
    std::int32_t word = 0b00100;
    editor.allow_mask(&word);
    word = -1;
    editor.update(0, [](float z) { return z; });
    CHECK(editor.logit(word + 1) == -infinity);
  });
  CHECK(first_token({4, 3, 2, 1, 0}, "greedy", masking) == decant::Outcome{2});
}

/// Repeats the prompt, which its state views.
struct Echo {
  struct State {
    decant::Span<const Token> left;
  };

  static State start(decant::Span<const Token> prompt) noexcept { return {prompt}; }
  static void advance(State& state, Token /*token*/) noexcept { state.left = state.left.last(state.left.size() - 1); }
  static void edit(auto& row, const auto& history, const State& state) {
    CHECK(&state.left[0] == &history.tokens[history.output().size()]);
    row.allow_only(history.tokens.first(0), history.tokens.subspan(history.output().size(), 1));
    CHECK(history.ends_with(history.output()));
  }
};

TEST_CASE("a fork's state views the fork's own prompt, and a draft's history may be passed in two parts") {
  decant::Host host;
  decant::Batch<decant::Host, Echo> batch(host, 2, 5);
  batch.fork(batch.admit(decant::RequestWith({}, Echo{}), {3, 1, 4}, {3}));
  batch.release(0);
  batch.arrange({1});
  Tokens drafted(2);
  std::int32_t count = 0;
  const Row row(5);
  for (int i = 0; i < 2; ++i) batch.draft(row, {.gamma = 2, .tokens = drafted, .counts = {&count, 1}}, i);
  CHECK(drafted == Tokens{1, 4});
}

TEST_CASE("a user's cut follows a request's cuts, and precedes a last temperature and the greedy choice") {
  const Row row{4, 3, 2, 1, 0};
  std::int64_t count = 0;
  float temperature = 0;
  const Anyhow drop_best{.on_cut = [&](Kept& kept) {
    count = kept.count();
    temperature = kept.temperature();
    kept.drop_first(1);
  }};
  const auto sees = [&](const char* line, std::int64_t tokens, float at) {
    INFO(line);
    CHECK(first_token(row, line, drop_best) == decant::Outcome{1});
    CHECK(count == tokens);
    CHECK(temperature == at);
  };
  sees("sampled(seed=1, temperature=2, top_k=2)", 2, 2);
  sees("sampled(seed=1, temperature=2, top_k=2, temperature_last=true)", 2, 1);
  sees("sampled(seed=1, temperature=2, top_k=2, dynatemp_range=1)", 2, 1);
  sees("sampled(seed=1, temperature=0, top_k=2)", 5, 1);
  sees("greedy", 5, 1);
  CHECK(first_token(row, "greedy", {.on_cut = [](Kept& kept) { kept.temper(-1); }}).status == Status::invalid_argument);
}

TEST_CASE("a policy gets a shortcut only if it declares that it may, and the token is the same") {
  constexpr int vocab = 4000;
  const Row row = rows::make("broad", vocab, 1);
  Tokens prompt(vocab / 2);
  for (std::size_t i = 0; i < prompt.size(); ++i) prompt[i] = static_cast<Token>(2 * i);
  std::size_t changed = 0;
  Anyhow lowering{.on_edit =
                      [&](Editor& editor, const Tokens& history) {
                        editor.update_distinct(history, [&](float z, std::uint32_t /*count*/) {
                          ++changed;
                          return z - 0.5F;
                        });
                      },
                  .on_cut = [](Kept& kept) { kept.keep_first(3); }};
  const decant::Outcome wanted = first_token(row, "sampled(seed=1)", lowering, prompt);
  for (const bool lowers : {false, true}) {
    for (const int needed : {-1, 3}) {
      changed = 0;
      lowering.lowers = lowers;
      lowering.needed = needed;
      CHECK(first_token(row, "sampled(seed=1)", lowering, prompt) == wanted);
      CHECK((changed < prompt.size()) == (lowers && needed == 3));
    }
  }

  // An edit that says nothing may lift any token, so the penalty before it must not have passed over that.
  const auto lowest =
      static_cast<std::size_t>(std::ranges::min(prompt, {}, [&](Token t) { return row[std::size_t(t)]; }));
  float seen = 0;
  Anyhow looking = editing([&](Editor& editor) { seen = editor.logit(static_cast<Token>(lowest)); });
  looking.needed = 0;
  first_token(row, "edits(repetition_penalty=2)", looking, prompt);
  REQUIRE(row[lowest] < 0);
  CHECK(seen == 2 * row[lowest]);
}

TEST_CASE("the editor bans, tops and sums any range of ids, after the edits so far") {
  constexpr int vocab = 700;
  const Row row = rows::make("broad", vocab, 2);
  Dice dice(3);
  for (int trial = 0; trial < 300; ++trial) {
    const int first = dice.between(-40, vocab + 40);
    const int last = first + dice.between(-3, trial % 2 == 0 ? 70 : vocab);
    const int banned = dice.between(-40, vocab);
    const Token lifted = dice.between(0, vocab - 1);
    Row edited = row;
    edited[static_cast<std::size_t>(lifted)] += 3;
    for (int t = std::max(banned, 0); t < std::min(banned + 45, vocab); ++t) edited[std::size_t(t)] = -infinity;
    float top = -infinity;
    double sum = 0;
    for (int t = std::max(first, 0); t < std::min(last, vocab); ++t) {
      top = std::max(top, edited[std::size_t(t)]);
      sum += std::exp(static_cast<double>(edited[std::size_t(t)]));
    }
    const decant::Outcome outcome =
        first_token(row, "greedy", editing([&](Editor& editor) {
                      editor.update(lifted, [](float z) { return z + 3; });
                      editor.ban_range(banned, banned + 45);
                      CHECK(editor.top(first, last) == top);
                      const float given = editor.log_sum_exp(first, last);
                      CHECK((sum == 0 ? given == top : std::abs(given - std::log(sum)) < 1e-5));
                    }));
    CHECK(outcome.token == std::ranges::max_element(edited) - edited.begin());
  }

  const Anyhow around_nan = editing([](Editor& editor) {
    CHECK(std::isnan(editor.top(0, 2)));
    CHECK(std::isnan(editor.log_sum_exp(0, 2)));
    CHECK(editor.top(2, INT64_MAX) == 1);
  });
  CHECK(first_token({0, infinity, 1}, "greedy", around_nan).status == Status::invalid_logit);
}

struct RepeatingModel {
  Toy toy{.seed = 2, .vocab_size = 9};

  int vocab_size() const { return toy.vocab_size; }

  Row forward(decant::Span<const decant::Feed> feeds, int positions) const {
    Row all;
    for (const decant::Feed& feed : feeds) {
      for (const Token last : feed.tokens.last(static_cast<std::size_t>(positions))) {
        const Row row = toy.logits({last});
        all.insert(all.end(), row.begin(), row.end());
      }
    }
    return all;
  }
};

TEST_CASE("a user's draw is verified by match in either mode, since the ratio holds only for a draw by probability") {
  RepeatingModel target;
  RepeatingModel drafter;
  const decant::RequestWith request(request_of("sampled(seed=1) stop(max_new_tokens=20)"), HashBan{}, TakeNth{2});
  const decant::Speculation result = decant::speculate(target, drafter, {1}, request);
  CHECK(result.tokens() == decant::generate(target, {1}, request).tokens());
  CHECK(result.acceptance_rate() == 1);
}

TEST_CASE("a request's own policies are validated, and a beam search refuses cuts") {
  RepeatingModel model;
  const auto generate = [&](const char* line, const Anyhow& policy) {
    return refusal_of([&] { decant::generate(model, {1}, decant::RequestWith(request_of(line), policy)); });
  };
  check_refusal(generate("greedy", {.valid = false}), decant::ErrorCode::invalid_option, {"it is not valid"});
  check_refusal(generate("beam(width=2)", {}), decant::ErrorCode::unsupported, {"only edits"});
  check_refusal(refusal_of([] { first_token({0}, "greedy", {.valid = false}); }), decant::ErrorCode::invalid_option,
                {"it is not valid"});
}

TEST_CASE("on a Host a RowMap lies where the constraints are, so they are asked") {
  decant::Host host;
  decant::Batch batch(host, 2, 5);
  batch.admit({}, {0});
  batch.admit({}, {0}, {}, NoThrees{5});
  const Row row{4, 3, 2, 1, 0};
  const std::vector<decant::Slot> slots{1, 0};
  const std::vector<std::int32_t> rows{0, 0};
  Tokens tokens(2);
  std::vector<Status> statuses(2);
  batch.step(row, {tokens, statuses}, {}, {slots, rows});
  CHECK(tokens == Tokens{1, 0});
}

TEST_CASE("a draft's history reads as the past followed by the drafts") {
  const Tokens all{1, 2, 3, 4, 5};
  const decant::Span<const Token> whole(all);
  const auto list = [](const auto& tokens) { return Tokens(tokens.begin(), tokens.end()); };
  for (std::size_t past = 1; past <= all.size(); ++past) {
    const decant::detail::DraftHistory history({whole.first(past), 1}, whole.last(all.size() - past));
    CHECK(list(history.output()) == Tokens{2, 3, 4, 5});
    CHECK(list(history.tokens.subspan(1, 3)) == Tokens{2, 3, 4});
    CHECK(history.ends_with({3, 4, 5}));
    CHECK_FALSE(history.ends_with({2, 4, 5}));
    for (std::size_t n = 0; n <= all.size() + 1; ++n) {
      CHECK(list(history.tokens.first(n)) == list(whole.first(n)));
      CHECK(list(history.tokens.last(n)) == list(whole.last(n)));
      if (n < all.size()) CHECK(history.tokens[n] == all[n]);
    }
  }
}

}}
