// A bad option or shape is named, by `validate` and by `sample` alike, before any output changes.
#include <catch2/catch.hpp>
#include <cmath>
#include <vector>

#include "decant/engine/sample.hpp"
#include "decant/policy/sample.hpp"
#include "support/refusal.hpp"
#include "support/sampling.hpp"

namespace {

using decant::ErrorCode;
using decant::Sampled;
using Parts = std::initializer_list<std::string_view>;

/// A sound call, for a test to spoil.
struct Call {
  test::Rig::Buffer<float> data = test::placed<float>({1, 2, 3, 4, 5, 6});
  test::Outputs outputs{2};
  decant::Logits logits{data, 2, 3};
  decant::Decoding decoding{};
  decant::Position position = 0;
  decant::Span<decant::Token> tokens = outputs.tokens;
  decant::Span<decant::Status> statuses = outputs.statuses;

  void check_refused(ErrorCode code, Parts parts) const {
    test::check_refusal(validate(test::rig, logits, decoding, position, tokens, statuses), code, parts);
    test::check_refusal(test::refusal_of([&] { sample(test::rig, logits, decoding, position, tokens, statuses); }),
                        code, parts);
    CHECK(outputs.fetch() == std::vector(2, test::Outputs::unwritten));
  }
};

void check_bad_option(const Sampled& options, Parts parts) {
  Call{.decoding = options}.check_refused(ErrorCode::invalid_option, parts);
  test::check_refusal(decant::validate(options), ErrorCode::invalid_option, parts);
  test::check_refusal(test::refusal_of([&] { return decant::RowOptions(options); }), ErrorCode::invalid_option, parts);
}

}

TEST_CASE("a bad option is named, with its value and its range", "[errors][faults]") {
  check_bad_option({.seed = 1, .temperature = NAN}, {"temperature is nan", "at least 0"});
  check_bad_option({.seed = 1, .temperature = -1}, {"temperature is -1", "at least 0"});
  check_bad_option({.seed = 1, .temperature = INFINITY}, {"temperature is inf", "finite"});
  check_bad_option({.seed = 1, .top_p = NAN}, {"top_p is nan", "(0, 1]"});
  check_bad_option({.seed = 1, .top_p = 0}, {"top_p is 0", "(0, 1]"});
  check_bad_option({.seed = 1, .top_p = 1e-40F}, {"top_p is 1e-40", "(0, 1]"});
  check_bad_option({.seed = 1, .top_p = -0.5F}, {"top_p is -0.5", "(0, 1]"});
  check_bad_option({.seed = 1, .top_p = 1.5F}, {"top_p is 1.5", "(0, 1]"});
  check_bad_option({.seed = 1, .top_p = 1.0000001F}, {"top_p is 1.0000001", "(0, 1]"});
  check_bad_option({.seed = 1, .min_p = NAN}, {"min_p is nan", "[0, 1]"});
  check_bad_option({.seed = 1, .min_p = -0.1F}, {"min_p is -0.1", "[0, 1]"});
  check_bad_option({.seed = 1, .min_p = 2}, {"min_p is 2", "[0, 1]"});
  check_bad_option({.seed = 1, .top_k = -2}, {"top_k is -2", "at least -1"});
  check_bad_option({.seed = 1, .min_tokens = 0}, {"min_tokens is 0", "at least 1"});
  check_bad_option({.seed = 1, .stream = -1}, {"stream is -1", "[0, 4294967295]"});
  check_bad_option({.seed = 1, .stream = 1LL << 32}, {"stream is 4294967296", "[0, 4294967295]"});
}

TEST_CASE("a bad option is refused even where a temperature of 0 leaves it unused", "[errors]") {
  check_bad_option({.seed = 1, .temperature = 0, .top_p = 2}, {"top_p is 2"});
}

TEST_CASE("sample refuses a beam search and a negative position", "[errors]") {
  Call{.decoding = decant::Beam{}}.check_refused(ErrorCode::unsupported, {"beam search", "generate"});
  Call{.position = -1}.check_refused(ErrorCode::invalid_option, {"position is -1", "at least 0"});
}

TEST_CASE("logits of an impossible shape are refused", "[errors]") {
  Call call;
  const float* const data = call.data.data();
  const auto check = [&](const decant::Logits& logits, Parts parts) {
    call.logits = logits;
    call.check_refused(ErrorCode::invalid_shape, parts);
  };
  check({}, {"vocab is 0"});
  check({data, 2, 0}, {"vocab is 0", "[1, 8388608]"});
  check({data, 2, decant::limits::vocab + 1}, {"vocab is 8388609"});
  check({data, 2, (1LL << 32) + 3}, {"vocab is 4294967299"});
  check({data, 0, 3}, {"rows is 0"});
  check({data, -2, 3}, {"rows is -2"});
  check({data, SIZE_MAX, 3}, {"rows is"});
  check({data, 2, 3, 2}, {"stride is 2"});
  check({data, 2, 3, INT64_MAX}, {"stride is"});
  check({nullptr, decant::Element::f32, 2, 3}, {"null"});
  check({data + 1, decant::Element::f64, 2, 1}, {"not aligned"});
  check({data, static_cast<decant::Element>(9), 2, 3}, {"element is 9"});
  check({call.data, 2, 4}, {"logits has 6 elements", "2 rows of 4"});
  check({call.data, 2, 2}, {"logits has 6 elements", "2 rows of 2"});
}

TEST_CASE("outputs that do not match the rows are refused", "[errors]") {
  Call call;
  call.tokens = call.tokens.first(1);
  call.check_refused(ErrorCode::invalid_shape, {"tokens has 1", "must have 2"});
  call.tokens = {nullptr, 2};
  call.check_refused(ErrorCode::invalid_shape, {"tokens"});
  call.tokens = call.outputs.tokens;
  call.statuses = {};
  call.check_refused(ErrorCode::invalid_shape, {"statuses has 0", "must have 2"});
}

TEST_CASE("the engine form refuses arrays that do not match the rows", "[errors]") {
  const Call call;
  const auto options = test::placed(std::vector<decant::RowOptions>(2));
  const auto positions = test::placed<std::uint64_t>({0, 0});
  const auto idle = test::placed<std::uint8_t>({0, 0, 0});
  const auto mask = test::placed<std::int32_t>({7});
  const auto check = [&](const decant::Inputs& inputs, Parts parts) {
    const decant::Outputs outputs{call.tokens, call.statuses};
    test::check_refusal(validate(test::rig, inputs, outputs), ErrorCode::invalid_shape, parts);
    test::check_refusal(test::refusal_of([&] { sample(test::rig, inputs, outputs); }), ErrorCode::invalid_shape, parts);
    CHECK(call.outputs.fetch() == std::vector(2, test::Outputs::unwritten));
  };
  check({call.logits, {options.data(), 1}, positions}, {"options has 1", "must have 2"});
  check({call.logits, options}, {"positions has 0", "must have 2"});
  check({call.logits, options, positions, {mask, 1}}, {"mask has 1 rows", "must have 2"});
  check({.logits = call.logits, .options = options, .positions = positions, .idle = idle}, {"idle has 3"});
}
