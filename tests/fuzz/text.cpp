// The input is a line. It is read as a `Decoding` and as a `Request`, and a request that parses is run for a few steps.
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "decant/engine/batch.hpp"
#include "decant/engine/text/parse.hpp"
#include "decant/engine/text/print.hpp"
#include "decant/search/beam_search.hpp"
#include "fuzz/targets.hpp"
#include "support/rig.hpp"
#include "support/rows.hpp"

namespace fuzz {
namespace {

constexpr int line_vocab = 40;
constexpr int line_steps = 3;

const std::vector<decant::Token>& line_prompt() {
  static const std::vector<decant::Token> tokens{1, 2, 3, 1, 2};
  return tokens;
}

decant::Logits line_logits(std::int64_t count) {
  static const std::vector<float> values = rows::make("flat", line_vocab * decant::limits::width, 1);
  return {values.data(), count, line_vocab};
}

template <decant::Line T>
std::optional<T> read_line(std::string_view line, const T& before) {
  T value = before;
  if (const std::optional<decant::Error> error = decant::try_parse(line, value)) {
    expect_readable(error->what());
    expect(value == before, "a refusal leaves the value alone");
    return {};
  }
  const std::string printed = decant::to_string(value);
  T again = before;
  expect(!decant::try_parse(printed, again) && again == value, "a printed line parses to an equal value", printed);
  expect(decant::to_string(again) == printed, "a printed line prints as itself", printed);
  return value;
}

void run_in_batch(const decant::Request& request) {
  const bool fits = !validate(request, line_vocab) && !std::holds_alternative<decant::Beam>(request.decoding) &&
                    request.stop.strings.empty() &&
                    request.stop.max_new_tokens + std::ssize(line_prompt()) <= decant::limits::history;
  decant::Batch batch(test::rig, 1, line_vocab);
  try {
    batch.admit(request, line_prompt());
  } catch (const decant::Error& error) {
    expect_readable(error.what());
    return expect(!fits && batch.size() == 0, "a batch refuses only what does not fit, and stays empty", error.what());
  }
  expect(fits, "a batch refuses what does not fit");

  std::vector<decant::Token> output;
  for (int step = 0; step < line_steps; ++step) {
    decant::Token token = 0;
    decant::Status status{};
    batch.step(line_logits(1), {{&token, 1}, {&status, 1}});
    expect(token >= 0 && token < line_vocab, "a token lies in the vocabulary");
    if (status == decant::Status::ok) output.push_back(token);
  }
  expect(batch.output(0) == output, "a slot's output is its steps' tokens");
}

void run_as_search(const decant::Request& request, std::int64_t width) {
  // The largest search that the limits allow takes gigabytes.
  if (width * request.stop.max_new_tokens > 1 << 16) return;
  const std::vector<std::vector<decant::Token>> prompts{line_prompt()};
  std::optional<decant::BeamSearch<test::Rig>> search;
  try {
    search.emplace(test::rig, request, decant::BeamPrompts{prompts, line_vocab, 2});
  } catch (const decant::Error& error) {
    return expect(validate(request, line_vocab).has_value(), "a search refuses only an invalid request", error.what());
  }
  const auto beams = static_cast<std::size_t>(width);
  const std::vector<float> attention(2 * beams, 0.5F);
  std::vector<decant::Token> tokens(beams);
  std::vector<std::int32_t> parents(beams);
  for (int step = 0; step < line_steps; ++step) {
    search->step({.logits = line_logits(width), .attention = attention}, {.tokens = tokens, .parents = parents});
  }
  for (const decant::Completion& result : search->results(0).completions) {
    for (const decant::Token token : result.tokens) {
      expect(token >= 0 && token < line_vocab, "a result's tokens lie in the vocabulary");
    }
  }
}

}

void text(std::string_view input) {
  static const decant::Request before{.decoding = decant::Beam{.width = 7, .required = {{5}}},
                                      .edits = {.suppress = {9}},
                                      .stop = {.max_new_tokens = 77}};
  const std::optional<decant::Decoding> decoding = read_line(input, before.decoding);
  const std::optional<decant::Request> request = read_line(input, before);
  if (decoding) expect(request == decant::Request{*decoding}, "a decoding's line is a request's too");
  if (!request) return;

  // Letter case matters only inside a string.
  decant::Request stringless = *request;
  stringless.stop.strings.clear();
  std::string shouted = request->stop.strings.empty() ? std::string(input) : decant::to_string(stringless);
  for (char& c : shouted) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  decant::Request same;
  expect(!decant::try_parse(shouted, same) && same == stringless, "letter case makes no difference");
  const std::string saved = "\xEF\xBB\xBF" + decant::to_string(*request) + ",\r\n";
  expect(!decant::try_parse(saved, same) && same == *request, "a byte-order mark and a last comma make no difference");

  run_in_batch(*request);
  if (const auto* beam = std::get_if<decant::Beam>(&request->decoding)) run_as_search(*request, beam->width);
}

}
