// The keys of top-h and of dynamic temperature in a `generation_config.json`.
#include <catch2/catch.hpp>
#include <string>
#include <vector>

#include "decant/adapters/generation_config.hpp"
#include "decant/engine/text/print.hpp"
#include "support/refusal.hpp"

namespace {

using decant::ErrorCode;
using Keys = std::vector<std::string>;

decant::GenerationConfig sampling_with(const std::string& members, const Keys& ignore = {}) {
  return decant::parse_generation_config(R"({"do_sample": true, "top_k": 0, )" + members + "}",
                                         {.seed = 7, .ignore = ignore});
}

void check_read(const std::string& members, const std::string& line, const Keys& passed_over = {}) {
  CAPTURE(members);
  const decant::GenerationConfig config = sampling_with(members);
  CHECK(decant::to_string(config.request) == line);
  CHECK(config.passed_over == passed_over);
}

void check_refused(const std::string& members, ErrorCode code, const char* message) {
  test::check_refusal(test::refusal_of([&] { sampling_with(members); }), code, {message});
}

}

TEST_CASE("a file's top_h is read, and 1 is not off", "[config]") {
  check_read(R"("top_h": 0.4)", "sampled(seed=7, top_h=0.4)");
  check_read(R"("top_h": 1)", "sampled(seed=7, top_h=1)");
  check_read(R"("top_h": null)", "sampled(seed=7)");
}

TEST_CASE("a file's dynamic temperature is read as llama.cpp reads it", "[config]") {
  check_read(R"("dynatemp_range": 0.5)", "sampled(seed=7, dynatemp_range=0.5)");
  check_read(R"("temperature": 0, "Dynatemp-Range": 2, "dynatemp_exponent": 0.5)",
             "sampled(seed=7, temperature=0, dynatemp_range=2, dynatemp_exponent=0.5)");
  check_read(R"("dynatemp_range": 0, "dynatemp_exponent": 2)", "sampled(seed=7)", {"dynatemp_exponent"});
  check_read(R"("dynatemp_range": -1)", "sampled(seed=7)");
}

TEST_CASE("top-h and dynamic temperature are passed over without do_sample, or when ignored", "[config]") {
  const std::string members = R"("top_h": 0.4, "dynatemp_range": 0.5, "dynatemp_exponent": 2)";
  const Keys all{"dynatemp_exponent", "dynatemp_range", "top_h"};
  const decant::GenerationConfig greedy = decant::parse_generation_config("{" + members + "}", {});
  CHECK(greedy.request == decant::Request{});
  CHECK(greedy.passed_over == all);

  const decant::GenerationConfig ignoring = sampling_with(members, {"top_h", "dynatemp_range"});
  CHECK(decant::to_string(ignoring.request) == "sampled(seed=7)");
  CHECK(ignoring.passed_over == all);
}

TEST_CASE("a file's bad top-h or dynamic temperature is refused by name", "[config][errors]") {
  check_refused(R"("top_h": 0)", ErrorCode::invalid_option, "top_h is 0; it must lie in (0, 1]");
  check_refused(R"("top_h": 40)", ErrorCode::invalid_option, "top_h is 40");
  check_refused(R"("top_h": "0.4")", ErrorCode::invalid_text, R"(top_h is "0.4"; it must be a number)");
  check_refused(R"("dynatemp_range": [0.5, 1.5])", ErrorCode::invalid_text, "dynatemp_range is [0.5,1.5]");
  check_refused(R"("dynatemp_range": 1e99)", ErrorCode::invalid_option, "dynatemp_range is inf");
  check_refused(R"("dynatemp_range": 1, "dynatemp_exponent": -2)", ErrorCode::invalid_option,
                "dynatemp_exponent is -2");
}
