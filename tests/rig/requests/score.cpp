// What trainers and APIs read: both kinds of log-probability, the entropy, named tokens, the kept set, and `score`.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "decant/decant.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"
#include "support/turns.hpp"

namespace test { namespace {

using decant::ErrorCode;
using decant::LogprobKind;
using decant::Report;
using decant::Status;
using decant::Token;
using decant::TokenLogprob;

/// Every array of `decant::Outputs` but the distribution.
struct Arrays {
  static constexpr std::size_t width = 4;

  std::size_t rows;
  std::size_t words;
  Rig::Buffer<Token> tokens = Rig::allocate<Token>(rows);
  Rig::Buffer<Status> statuses = Rig::allocate<Status>(rows);
  Rig::Buffer<Report> reports = Rig::allocate<Report>(rows);
  Rig::Buffer<Report> processed = Rig::allocate<Report>(rows);
  Rig::Buffer<TokenLogprob> top = Rig::allocate<TokenLogprob>(rows * width);
  Rig::Buffer<TokenLogprob> named = Rig::allocate<TokenLogprob>(rows * width);
  Rig::Buffer<std::int32_t> counts = Rig::allocate<std::int32_t>(rows);
  Rig::Buffer<Token> kept = Rig::allocate<Token>(rows * width);
  Rig::Buffer<std::int32_t> masks = Rig::allocate<std::int32_t>(rows * words);

  Arrays(std::size_t count, std::size_t vocab) : rows(count), words((vocab + 31) / 32) {}

  decant::Outputs outputs() const {
    return {tokens, statuses, {}, reports, top, {}, width, {}, processed, named, width, counts, kept, width, masks};
  }

  auto row(std::size_t index) const {
    const auto part = [&]<class T>(const Rig::Buffer<T>& buffer) {
      const std::size_t size = buffer.size() / rows;
      std::vector<T> values(size);
      Rig::download<T>(values.data(), {buffer.data() + index * size, size});
      return values;
    };
    return std::tuple(part(statuses)[0], part(reports)[0], part(processed)[0], part(top), part(named), part(counts)[0],
                      part(kept), part(masks));
  }
};

Arrays stepped(const Turn& turn) {
  decant::Batch<Rig> batch(rig, 1, turn.row.size());
  batch.admit(turn.request, turn.prompt, turn.output);
  const Stored stored({turn.row});
  Arrays arrays(1, turn.row.size());
  batch.step(stored.logits(), arrays.outputs());
  return arrays;
}

Arrays scored(const std::vector<Row>& rows, const decant::Request& request, const Tokens& prompt,
              const Tokens& output) {
  const Stored stored(rows);
  Arrays arrays(rows.size(), rows[0].size());
  decant::score(rig, stored.logits(), request, prompt, output, arrays.outputs());
  return arrays;
}

double entropy_of(const Row& logprobs) {
  double sum = 0;
  for (const float logprob : logprobs) sum -= logprob == -INFINITY ? 0 : std::exp(double{logprob}) * logprob;
  return sum;
}

bool near(float actual, double expected) {
  return actual == expected || std::fabs(actual - expected) < 1e-4 + 1e-6 * std::fabs(actual);
}

Turn random_turn(Dice& dice, int vocab) {
  Turn turn{rows::make(dice.pick({"flat", "peaked", "tied"}), vocab, static_cast<std::uint64_t>(dice.below(1 << 30)))};
  const Tokens pool = best_tokens(turn.row, 6);
  turn.prompt = dice.tokens(pool, 0, dice.pick({12, 300}));
  turn.request = dice.request(pool, turn.prompt, 0, 8);
  turn.request.logprobs = {dice.pick({LogprobKind::raw, LogprobKind::processed, LogprobKind::both}),
                           dice.below(5),
                           {dice.pick(pool), dice.below(vocab), dice.pick(pool)},
                           true,
                           true};
  return turn;
}

TEST_CASE("one step reports both kinds, the entropy, named tokens and the kept set", "[reports]") {
  Dice dice(5);
  for (int round = 0; round < scaled(300, 24); ++round) {
    const Turn turn = random_turn(dice, dice.pick({5, 70, scaled(3000, 700)}));
    INFO(describe(turn));
    const decant::Logprobs& wanted = turn.request.logprobs;
    const Answer expected = reference::answer(turn);
    const auto [status, report, processed, top, named, count, kept, mask] = stepped(turn).row(0);
    REQUIRE(status == expected.outcome.status);
    if (status != Status::ok) continue;

    const Row raw = reference::answer({turn.row, request_of("sampled(seed=1)")}).distribution;
    const Row& shown = wanted.kind == LogprobKind::processed ? expected.distribution : raw;
    CHECK(near(report.logprob, expected.report.logprob));
    CHECK(report.rank == expected.report.rank);
    CHECK(near(report.entropy, entropy_of(shown)));
    for (std::size_t i = 0; i < wanted.tokens.size(); ++i) {
      CHECK(named[i].token == wanted.tokens[i]);
      CHECK(near(named[i].logprob, shown[static_cast<std::size_t>(wanted.tokens[i])]));
    }
    CHECK(named.back() == TokenLogprob{decant::no_token, -INFINITY});
    if (wanted.kind == LogprobKind::both) {
      CHECK(near(processed.logprob, expected.distribution[static_cast<std::size_t>(expected.outcome.token)]));
      CHECK(near(processed.entropy, entropy_of(expected.distribution)));
    } else {
      CHECK(processed == Report{});
    }

    Tokens best = best_tokens(reference::edited(turn), std::min(expected.kept().size(), Arrays::width));
    best.resize(Arrays::width, decant::no_token);
    std::vector<std::int32_t> bits(mask.size());
    for (const Token token : expected.kept()) bits[static_cast<std::size_t>(token / 32)] |= 1 << token % 32;
    CHECK(count == std::ssize(expected.kept()));
    CHECK(kept == best);
    CHECK(mask == bits);
  }
}

TEST_CASE("a token that the cuts drop still has a raw log-probability", "[reports]") {
  Row row(1000, 0);
  row[0] = 5;
  row[999] = -1;
  const auto named =
      std::get<4>(stepped({row, request_of("sampled(seed=1, top_k=20) logprobs(kind=raw, tokens=[999])")}).row(0));
  CHECK(named[0].token == 999);
  CHECK(named[0].logprob == Approx(-8.04471));
}

TEST_CASE("score gives the very bits that each draw reported", "[reports]") {
  Dice dice(6);
  std::size_t checked = 0;
  for (int round = 0; round < scaled(120, 10); ++round) {
    const int vocab = dice.pick({70, scaled(3000, 700)});
    Turn turn = random_turn(dice, vocab);
    if (auto* sampled = std::get_if<decant::Sampled>(&turn.request.decoding); sampled != nullptr && dice.one_in(3)) {
      sampled->xtc_probability = 0.5F;
    }
    INFO(describe(turn));
    std::vector<Row> rows;
    std::vector<Arrays> steps;
    while (rows.size() < 4 && reference::stop_reason(turn.request, turn.output) == decant::StopReason::none) {
      const Arrays step = stepped(turn);
      if (fetched(step.statuses)[0] != Status::ok) break;
      rows.push_back(turn.row);
      steps.push_back(step);
      turn.output.push_back(fetched(step.tokens)[0]);
      std::swap(turn.row[static_cast<std::size_t>(dice.below(vocab))],
                turn.row[static_cast<std::size_t>(turn.output.back())]);
    }
    if (rows.empty()) continue;
    const Arrays all = scored(rows, turn.request, turn.prompt, turn.output);
    for (std::size_t i = 0; i < rows.size(); ++i, ++checked) CHECK(all.row(i) == steps[i].row(0));

    // Without the kept set, a raw report takes another way.
    turn.request.logprobs.kept = false;
    CHECK(fetched(scored(rows, turn.request, turn.prompt, turn.output).reports) == fetched(all.reports));
  }
  CHECK(checked > 15);
}

TEST_CASE("score ranks a token that could not be drawn last, and says why a row has no report", "[reports]") {
  const Row row{std::log(0.5F), std::log(0.3F), std::log(0.2F)};
  const Arrays both = scored({row}, request_of("sampled(seed=1, top_k=1) logprobs(kind=both)"), {}, {2});
  CHECK(fetched(both.reports)[0].logprob == Approx(std::log(0.2)));
  CHECK(fetched(both.reports)[0].rank == 3);
  CHECK(fetched(both.processed)[0] == Report{-INFINITY, 2});

  const Row spoilt{0, NAN, 0};
  const Arrays prompt = scored({row, row, row, spoilt}, request_of("edits(placeholders=true)"), {7}, {1, -1, 3, 0});
  CHECK(fetched(prompt.statuses) == std::vector{Status::ok, Status::idle, Status::idle, Status::invalid_logit});
  CHECK(fetched(prompt.reports)[0].logprob == Approx(std::log(0.3)));
  CHECK(fetched(prompt.reports)[3] == Report{});
  CHECK(fetched(scored({spoilt}, request_of("edits(suppress=[1])"), {}, {0}).reports)[0].logprob ==
        Approx(std::log(0.5)));

  check_refusal(refusal_of([&] { scored({row}, {}, {}, {3}); }), ErrorCode::invalid_option,
                {"output holds the token 3"});
  CHECK_NOTHROW(decant::score(rig, {row.data(), 0, 3}, {}, {1}, {}, {}));
  check_refusal(refusal_of([&] { scored({row}, {}, {}, {1, 1}); }), ErrorCode::invalid_shape, {"1 rows", "2 tokens"});
}

TEST_CASE("the engine form fails a row that it cannot score or name tokens for", "[reports]") {
  const Stored stored(std::vector(3, Row{1, 2, 3}));
  const decant::RowOptions naming(decant::Greedy{}, {.kind = LogprobKind::raw, .tokens = {1}});
  const auto options = placed<decant::RowOptions>({{}, {}, naming});
  const auto positions = placed<std::uint64_t>({0, 0, 0});
  const auto tokens = placed(Tokens{2, 3, 2});
  const decant::Inputs inputs{stored.logits(), options, positions};
  const Arrays arrays(3, 3);
  decant::score(rig, inputs, tokens, arrays.outputs());
  CHECK(fetched(arrays.statuses) == std::vector{Status::ok, Status::invalid_argument, Status::invalid_argument});

  const auto refuses = [&](const char* part, const auto& spoil) {
    decant::Outputs outputs = arrays.outputs();
    spoil(outputs);
    check_refusal(decant::validate(rig, inputs, tokens, outputs), ErrorCode::invalid_shape, {part});
    check_refusal(decant::validate(rig, inputs, outputs), ErrorCode::invalid_shape, {part});
  };
  refuses("named_width is 0", [](decant::Outputs& outputs) { outputs.named_width = 0; });
  refuses("kept_tokens has 12", [](decant::Outputs& outputs) { outputs.kept_width = 5; });
  refuses("kept_masks has 2", [](decant::Outputs& outputs) { outputs.kept_masks = outputs.kept_masks.first(2); });
}

}}
