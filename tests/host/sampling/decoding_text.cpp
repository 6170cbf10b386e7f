// The one-line text form of a `Decoding`.
#include <catch2/catch.hpp>
#include <cstdint>
#include <string>
#include <vector>

#include "decant/engine/text/parse.hpp"
#include "decant/engine/text/print.hpp"
#include "support/cases.hpp"
#include "support/refusal.hpp"

namespace {

using decant::Beam;
using decant::Decoding;
using decant::ErrorCode;
using decant::Sampled;

Decoding parsed(std::string_view line) { return decant::parse<Decoding>(line); }

void check_refused(std::string_view line, std::string_view part, ErrorCode code = ErrorCode::invalid_text) {
  CAPTURE(line);
  Decoding decoding = Sampled{77};
  test::check_refusal(decant::try_parse(line, decoding), code, {part});
  test::check_refusal(test::refusal_of([&] { parsed(line); }), code, {part});
  CHECK(decoding == Sampled{77});
}

}

TEST_CASE("a decoding prints what is not at its default", "[text]") {
  CHECK(decant::to_string(Decoding{}) == "greedy");
  CHECK(decant::to_string(Beam{}) == "beam(width=4)");
  CHECK(decant::to_string(Sampled{0}) == "sampled(seed=0)");
  CHECK(decant::to_string(Sampled{.seed = 42, .temperature = 0.8F, .top_p = 0.9F}) ==
        "sampled(seed=42, temperature=0.8, top_p=0.9)");
  CHECK(decant::to_string(Sampled{.seed = -1, .top_k = -1, .temperature_last = true}) ==
        "sampled(seed=-1, top_k=-1, temperature_last=true)");
}

TEST_CASE("every decoding parses back to an equal value", "[text]") {
  test::Cases cases(1);
  std::vector<Decoding> all{
      {}, Beam{3, 2, -0.6F, decant::LengthForm::gnmt, 0.2F, decant::EarlyStopping::never, {{1, 2}, {3}}}};
  for (int i = 0; i < 2000; ++i) all.emplace_back(cases.sampled_with_every_cut(1000));
  for (const Decoding& decoding : all) {
    const std::string line = decant::to_string(decoding);
    CAPTURE(line);
    REQUIRE(parsed(line) == decoding);
  }
}

TEST_CASE("letter case, spacing, key order and a number's spelling make no difference", "[text]") {
  const Sampled expected{.seed = 42, .temperature = 0.8F, .top_p = 0.9F, .temperature_last = true};
  CHECK(parsed("sampled(seed=42,temperature=0.8,top_p=0.9,temperature_last=true)") == expected);
  CHECK(parsed("SAMPLED(Top_P=0.9, Temperature_Last=TRUE, SEED=42, temperature=8E-1)") == expected);
  CHECK(parsed(" \tsampled ( temperature = .8 , seed = +42 ,\n top_p=0.900, temperature_last=1 ) \r\n") == expected);
  CHECK(parsed(" Greedy ( ) ") == decant::Greedy{});
  CHECK(parsed("Beam") == Beam{});
}

TEST_CASE("a line's fault is named, and changes nothing", "[text][errors]") {
  check_refused("sampled(seed=1, top_q=0.9)", "unknown key 'top_q'");
  check_refused("greedy(sed=1)", "unknown key 'sed'; greedy takes none");
  check_refused("greedy(seed=1)", "the key 'seed' belongs in the clause sampled(...)");
  check_refused("sampled(seed=1, repetition_penalty=1.2)", "edits(...), which a Request has and a Decoding does not");
  check_refused("greedy stop(eos=2)", "the clause stop(...) belongs to a Request");
  check_refused("sampled(seed=1, top_k=2, TOP_K=2)", "'top_k' is repeated");
  check_refused("sampled(temperature=0.8)", "needs a seed");
  check_refused("sampled", "needs a seed");
  check_refused("nucleus(p=0.9)", "unknown name 'nucleus'");
  check_refused("greedy greedy", "repeats");
  check_refused("", "greedy, sampled or beam");
  check_refused("sampled(seed=1", "')'");
  check_refused("sampled(seed=1))", "')'");
  check_refused("sampled(seed 1)", "'='");
  check_refused("sampled(seed=)", "a value for seed");
  check_refused("sampled(seed=18446744073709551616)", "seed is '18446744073709551616'");
  check_refused("sampled(seed=1, top_k=2.5)", "top_k is '2.5'");
  check_refused("sampled(seed=1, top_p=0.9x)", "top_p is '0.9x'");
  check_refused("sampled(seed=1, temperature=1e39)", "temperature is '1e39'");
  check_refused("sampled(seed=1, temperature_last=yes)", "true or false");
  check_refused("sampled(seed=1, top_p=1.5)", "top_p is 1.5; it must lie in (0, 1]", ErrorCode::invalid_option);
  check_refused("sampled(seed=1, temperature=NaN)", "temperature is nan", ErrorCode::invalid_option);
  check_refused("beam(width=0)", "width is 0", ErrorCode::invalid_option);
}

TEST_CASE("a seed that asks other engines for any seed is refused, and other negative ones wrap", "[text]") {
  check_refused("sampled(seed=-1)", "pick one", ErrorCode::invalid_option);
  check_refused("sampled(seed=-1.0)", "pick one", ErrorCode::invalid_option);
  check_refused("sampled(seed=None)", "needs a seed");
  check_refused("sampled(seed=-9223372036854775809)", "64 bits");
  CHECK(parsed("sampled(seed=-2)") == Sampled{-2});
  CHECK(decant::to_string(parsed("sampled(seed=-2)")) == "sampled(seed=18446744073709551614)");
  CHECK(parsed("sampled(seed=-9223372036854775808)") == Sampled{INT64_MIN});
}

TEST_CASE("a logged seed with all of its 32 or 64 bits set is a seed like any other", "[text]") {
  CHECK(parsed("sampled(seed=4294967295)") == Sampled{std::uint64_t{UINT32_MAX}});
  CHECK(parsed("sampled(seed=18446744073709551615)") == Sampled{UINT64_MAX});
  CHECK(decant::to_string(parsed("sampled(seed=18446744073709551615)")) == "sampled(seed=18446744073709551615)");
}

TEST_CASE("a damaged line is refused, or means something that prints and parses back", "[text]") {
  const std::string lines[] = {"sampled(seed=42, temperature=0.8, top_k=40, min_p=1e-3, temperature_last=true)",
                               "beam(width=4, early_stopping=never, required=[[1, 2], [3]])"};
  test::Cases cases(2);
  int accepted = 0;
  for (int i = 0; i < 4000; ++i) {
    std::string line = lines[i % 2];
    const char other = cases.one_in(2) ? line[cases.below(line.size())] : static_cast<char>(cases.below(256));
    const std::size_t at = cases.below(line.size());
    const std::size_t removed = cases.one_in(8) ? line.size() : cases.below(3);
    line.replace(at, removed, cases.below(2), other);
    Decoding decoding;
    if (decant::try_parse(line, decoding)) continue;
    ++accepted;
    CAPTURE(line);
    REQUIRE(parsed(decant::to_string(decoding)) == decoding);
  }
  CHECK(accepted > 400);
  CHECK(accepted < 2000);
}
