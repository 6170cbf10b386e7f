// Top-h and dynamic temperature: as policies in a chain, their ranges, and their keys in a line.
#include <catch2/catch.hpp>
#include <cmath>
#include <cstddef>
#include <string>

#include "decant/decant.hpp"
#include "support/cases.hpp"
#include "support/peer_cases.hpp"
#include "support/reference.hpp"
#include "support/refusal.hpp"

namespace {

using namespace test;
using decant::Decoding;
using decant::DynamicTemperature;
using decant::ErrorCode;
using decant::Sampled;
using decant::TopH;

/// A cut that notes what it is handed.
struct Seen {
  std::size_t* count;
  float* temperature;

  void cut(auto& kept) const {
    *count = static_cast<std::size_t>(kept.count());
    *temperature = kept.temperature();
  }
};

struct Chained {
  decant::Token token = 0;
  std::size_t count = 0;
  float temperature = 0;
};

Chained through(const Row& row, const auto&... cuts) {
  Chained result;
  decant::Philox rng(1);
  result.token = decant::sample(row, decant::chain(cuts..., Seen{&result.count, &result.temperature}), rng);
  return result;
}

void check_refused(const Sampled& options, std::string_view message) {
  check_refusal(validate(Decoding(options)), ErrorCode::invalid_option, {message});
  check_refusal(refusal_of([&] { decant::sample(Row(2), options, 0); }), ErrorCode::invalid_option, {message});
  check_refusal(refusal_of([&] { decant::parse<Decoding>(to_string(options)); }), ErrorCode::invalid_option, {message});
}

}

TEST_CASE("TopH in a chain keeps what transformers keeps", "[top-h]") {
  for (const nlohmann::json& entry : peer_cases("top_h.jsonl")) {
    INFO(entry.at("name").get<std::string>());
    const nlohmann::json& options = entry.at("options");
    const Chained found =
        through(row_of_case(entry), decant::Temperature{options.value("temperature", 1.0F)},
                TopH{options.at("top_h").get<float>()}, decant::TopK{options.at("top_k").get<int>()},
                decant::Nucleus{options.value("top_p", 1.0F)}, decant::MinP{options.value("min_p", 0.0F)});
    // Each of these cuts keeps a prefix of the ranking, so the count decides the set.
    CHECK(found.count == entry.at("kept").size());
  }
}

TEST_CASE("in another order than a Sampled has, the two cuts give the reference's answer", "[top-h][dynatemp]") {
  Cases cases(13);
  for (int i = 0; i < 300; ++i) {
    CAPTURE(i);
    const Row row = cases.row(cases.size(2000));
    const float p = 1 - cases.fraction() / 2;
    const float h = 1 - cases.fraction();
    const auto least = static_cast<std::int64_t>(cases.size(8));
    const DynamicTemperature dynamic{2 * cases.fraction(), 0.1F + cases.fraction(), 3 * cases.fraction()};
    const Chained found = through(row, decant::Temperature{1.3F}, decant::Nucleus{p}, dynamic, TopH{h, least});

    reference::Kept kept(reference::arrived(row));
    kept.temper(1.3F)
        .top_p(p)
        .dynamic_temperature(dynamic.temperature, dynamic.range, dynamic.exponent)
        .top_h(h, least);
    REQUIRE(found.count == kept.tokens().size());
    REQUIRE(found.token == kept.draw({.seed = 1}));
    if (found.count > 1) REQUIRE(found.temperature == kept.temperature());
  }
}

TEST_CASE("DynamicTemperature in a chain follows the entropy of the tokens that are left", "[dynatemp]") {
  const Row row{std::log(0.8F), std::log(0.2F), -2, -2};
  CHECK(through(row, decant::TopK{2}, DynamicTemperature{1, 0.5F}).temperature == Approx(1.221928));
  CHECK(through(Row(9), decant::TopK{5}, DynamicTemperature{1, 0.5F}).temperature == 1.5F);
  CHECK(through(row, decant::TopK{2}, DynamicTemperature{0.7F, 0}).temperature == 0.7F);
}

TEST_CASE("a bad top-h or dynamic temperature is refused by name", "[errors]") {
  check_refused({.seed = 1, .top_h = 0}, "top_h is 0; it must lie in (0, 1]");
  check_refused({.seed = 1, .top_h = 1.5F}, "top_h is 1.5; it must lie in (0, 1]");
  check_refused({.seed = 1, .top_h = NAN}, "top_h is nan");
  for (const float bad : {-0.5F, INFINITY, NAN}) {
    CAPTURE(bad);
    check_refused({.seed = 1, .dynatemp_range = bad}, "dynatemp_range is ");
    check_refused({.seed = 1, .dynatemp_exponent = bad}, "dynatemp_exponent is ");
    check_refusal(decant::validate(TopH{bad}), ErrorCode::invalid_option, {"top_h is "});
    check_refusal(decant::validate(DynamicTemperature{bad, 1, 1}), ErrorCode::invalid_option, {"temperature is "});
    check_refusal(decant::validate(DynamicTemperature{1, bad, 1}), ErrorCode::invalid_option, {"range is "});
    check_refusal(decant::validate(DynamicTemperature{1, 1, bad}), ErrorCode::invalid_option, {"exponent is "});
  }
  check_refusal(decant::validate(TopH{0.5F, 0}), ErrorCode::invalid_option, {"min_tokens is 0"});
}

TEST_CASE("top-h and dynamic temperature print and parse under their fields' names", "[text]") {
  const Sampled options{.seed = 1, .top_h = 0.4F, .dynatemp_range = 0.5F, .dynatemp_exponent = 0};
  const std::string line = "sampled(seed=1, top_h=0.4, dynatemp_range=0.5, dynatemp_exponent=0)";
  CHECK(decant::to_string(options) == line);
  CHECK(decant::parse<Decoding>(line) == options);
  CHECK(decant::to_string(Sampled{.seed = 1, .top_h = 1}) == "sampled(seed=1, top_h=1)");
  CHECK(decant::parse<Decoding>("sampled(seed=1, top-h=None, dynatemp_range=0, dynatemp_exponent=1)") == Sampled{1});
}
