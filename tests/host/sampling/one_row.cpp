// `sample` for one row, with a decoding or a chain.
#include <array>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "decant/decant.hpp"
#include "support/cases.hpp"
#include "support/reference.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"

namespace {

using decant::ErrorCode;
using decant::Sampled;
using decant::Status;
using test::Row;

/// A user's edit: no token follows itself.
struct NoStutter {
  static void edit(auto& row, const decant::History& history) { row.ban(history.tokens.last(1)); }
};

struct Reentrant {
  static void cut(auto& /*kept*/) { decant::sample(Row(5000), decant::Greedy{}, 0); }
};

struct Excessive {
  bool from_the_top = false;

  void cut(auto& kept) const { from_the_top ? kept.drop_first(INT64_MAX) : kept.keep_nucleus(-1); }
};

/// A user's cut, with its own validation.
struct Within {
  float gap = 0;

  std::optional<decant::Error> validate() const {
    if (gap >= 0) return {};
    return decant::Error(ErrorCode::invalid_option, "gap is negative");
  }
  void cut(auto& kept) const { kept.keep_logits_from(kept.top() - gap); }
};

/// A user's draw.
struct Worst {
  static decant::Token draw(auto& kept) {
    kept.drop_first(kept.count());
    return kept.best();
  }
};

}

TEST_CASE("one row is any contiguous range of any element type") {
  const float plain[] = {1, 3, 2};
  CHECK(decant::sample(plain, {}, 0) == 1);
  CHECK(decant::sample(std::span(plain).last(1), {}, std::size_t{0}) == 0);
  CHECK(decant::sample(std::array{1.0, 2.0, 3.0}, decant::Greedy{}, short{0}) == 2);
  CHECK(decant::sample(std::vector<decant::Float16>{{0xbc00}, {0x3c00}}, {}, 0) == 1);
  CHECK(decant::sample(std::vector<decant::BFloat16>{{0xbf80}, {0xc000}}, {}, 0) == 0);
}

TEST_CASE("one row gives the reference's token") {
  test::Cases cases(1);
  for (int i = 0; i < 200; ++i) {
    const Row row = cases.row(cases.size(3000));
    const Sampled options = cases.sampled(row.size());
    const std::uint64_t position = cases.position();
    const decant::Token expected = test::reference::sample(row, options, position).token;
    CHECK(decant::sample(row, options, position) == expected);
    CHECK(decant::try_sample(row, options, position) == decant::Outcome{expected, Status::ok});
  }
}

TEST_CASE("what sample throws for one row, try_sample gives as a status", "[errors]") {
  const auto check = [](const Row& row, const decant::Decoding& decoding, int position, ErrorCode code,
                        std::string_view part, Status status) {
    test::check_refusal(test::refusal_of([&] { decant::sample(row, decoding, position); }), code, {part});
    CHECK(decant::try_sample(row, decoding, position) == decant::Outcome{0, status});
    CHECK(decant::validate(row, decoding, position).has_value() == (status == Status::invalid_argument));
  };
  check({1, NAN}, {}, 0, ErrorCode::invalid_logit, "NaN", Status::invalid_logit);
  check({-INFINITY}, Sampled{1}, 0, ErrorCode::no_candidate, "banned", Status::no_candidate);
  check({}, {}, 0, ErrorCode::invalid_shape, "vocab is 0", Status::invalid_argument);
  check({1}, {}, -3, ErrorCode::invalid_option, "position is -3", Status::invalid_argument);
  check({1}, Sampled{.seed = 1, .top_p = 0}, 0, ErrorCode::invalid_option, "top_p", Status::invalid_argument);
  check({1}, decant::Beam{}, 0, ErrorCode::unsupported, "beam", Status::invalid_argument);
}

TEST_CASE("a chain in the standard order, with Philox, gives its decoding's tokens", "[chain]") {
  const Row row = rows::make("broad", 5000, 1);
  const Sampled options{.seed = 42, .temperature = 1.3F, .top_k = 90, .top_p = 0.9F, .min_p = 0.01F, .stream = 3};
  const auto cuts = decant::chain(decant::TopK{90}, decant::Nucleus{0.9F}, decant::MinP{0.01F});
  const auto chain = decant::chain(decant::Temperature{1.3F}, cuts, decant::CategoricalDraw{});
  decant::Philox rng(42, 100, 3);
  for (int position = 100; position < 164; ++position) {
    CHECK(decant::sample(row, chain, rng) == decant::sample(row, options, position));
  }
  CHECK(rng.position() == 164);
}

TEST_CASE("a user's edit, cut and draw take part in a chain", "[chain]") {
  const Row row{5, 9, 7, 8, 6.5F};
  const std::vector<decant::Token> history{3, 1};
  decant::Philox rng(1);
  const auto chain = decant::chain(NoStutter{}, Within{1.5F}, Worst{});
  CHECK(decant::sample(row, chain, rng, {}) == 3);
  CHECK(decant::sample(row, chain, rng, {history}) == 4);
  test::check_refusal(
      test::refusal_of([&] { decant::sample(row, decant::chain(NoStutter{}, Within{-1}, Worst{}), rng, {}); }),
      ErrorCode::invalid_option, {"gap is negative"});
  CHECK(rng.position() == 2);
}

TEST_CASE("a policy cannot sample on the back end that is running it, which then goes on", "[chain][errors]") {
  const Row row{5, 9, 7};
  decant::Philox rng(1);
  test::check_refusal(test::refusal_of([&] { decant::sample(row, decant::chain(Reentrant{}), rng); }),
                      ErrorCode::invalid_state, {"a Host of its own"});
  CHECK(decant::sample(row, decant::Greedy{}, 0) == 1);
}

TEST_CASE("a user's cut keeps one token, however much it drops", "[chain]") {
  decant::Philox rng(1);
  CHECK(decant::sample(Row{5, 9, 7}, decant::chain(Excessive{true}), rng) == 0);
  CHECK(decant::sample(Row{5, 9, 7}, decant::chain(Excessive{false}), rng) == 1);
}

TEST_CASE("each policy names its own bad option", "[errors][faults]") {
  const auto check = [](const auto& policy, std::string_view part) {
    test::check_refusal(decant::validate(policy), ErrorCode::invalid_option, {part});
    test::check_refusal(decant::chain(policy).validate(), ErrorCode::invalid_option, {part});
  };
  check(decant::Temperature{0}, "temperature is 0; it must be finite and above 0");
  check(decant::Temperature{1e-40F}, "temperature is 1e-40");
  check(decant::Temperature{NAN}, "temperature is nan");
  check(decant::TopK{-2}, "top_k is -2");
  check(decant::TopK{1, 0}, "min_tokens is 0");
  check(decant::Nucleus{NAN}, "top_p is nan");
  check(decant::Nucleus{0.5F, 0}, "min_tokens is 0");
  check(decant::MinP{1.5F}, "min_p is 1.5");
  check(decant::MinP{0.5F, -1}, "min_tokens is -1");
  check(decant::RepetitionPenalty{0}, "repetition_penalty is 0");
  check(decant::RepetitionPenalty{INFINITY}, "repetition_penalty is inf");
}
