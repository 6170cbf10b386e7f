// The answers that `tests/matrix` holds every build to. Here the rig gives them, and the reference vouches for them.
#include <algorithm>
#include <bit>
#include <catch2/catch.hpp>
#include <cstdlib>
#include <cstring>
#include <string>
#include <variant>
#include <vector>

#include "matrix/checks.hpp"
#include "support/sampling.hpp"
#include "support/search_reference.hpp"
#include "support/textbook.hpp"

namespace {

using decant::Completion;
using decant::Element;
using decant::Sampled;
using decant::Token;
using matrix::Question;
using matrix::Result;
using test::Row;
using test::Tokens;
namespace reference = test::reference;

/// The values of the row that follows this output.
Row row_after(const matrix::Source& source, const Tokens& output) {
  const matrix::Bytes bytes = source.row(matrix::Source::variant_after(output.empty() ? 0 : output.back()));
  Row row(static_cast<std::size_t>(source.vocab));
  const std::size_t size = bytes.size() / row.size();
  for (std::size_t id = 0; id < row.size(); ++id) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &bytes[id * size], size);
    if (source.element == Element::bf16) bits <<= 16;
    row[id] = source.element == Element::f64   ? reference::narrowed(std::bit_cast<double>(bits))
              : source.element == Element::f16 ? test::half_value(static_cast<std::uint16_t>(bits))
                                               : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  }
  return row;
}

test::Turn turn_after(const Question& question, const matrix::Source& source, const Tokens& output) {
  return {row_after(source, output), question.request, {0}, output};
}

/// The reference lacks the further cuts, so what the textbook drops reaches it as a mask.
test::Answer expected_of(test::Turn turn) {
  auto* const options = std::get_if<Sampled>(&turn.request.decoding);
  if (options != nullptr && (options->typical_p || options->epsilon || options->eta || options->top_n_sigma ||
                             options->xtc_probability > 0)) {
    const test::Textbook textbook(reference::edited(turn), *options, turn.history().size());
    REQUIRE_FALSE(textbook.is_close());
    turn.own_mask.resize((turn.row.size() + 31) / 32);
    for (std::size_t id = 0; id < turn.row.size(); ++id) {
      if (textbook.row()[id] != -INFINITY) turn.own_mask[id / 32] |= 1U << id % 32;
    }
    *options = {.seed = options->seed, .temperature = options->temperature, .stream = options->stream};
  }
  return reference::answer(turn);
}

void check_step(const Question& question, const Result& found) {
  const test::Answer expected =
      expected_of({.row = row_after(question.source, {}), .request = question.request, .mask = question.mask()});
  CHECK(difference({.outcome = {found.tokens().at(0), found.status}, .distribution = found.distribution}, expected) ==
        "");
}

/// Plain decoding, which speculation by match must equal.
void check_plain(const Question& question, const Completion& found) {
  Tokens output;
  std::string text;
  double sum = 0;
  for (decant::StopReason stop{}; stop == decant::StopReason::none;) {
    test::Answer expected = expected_of(turn_after(question, question.source, output));
    expected.distribution.clear();
    text += matrix::spell(expected.outcome.token);
    for (const std::string& wanted : question.request.stop.strings) {
      if (text.find(wanted) != std::string::npos) expected.stop = decant::StopReason::string;
    }
    stop = expected.stop;
    if (stop != decant::StopReason::none) CHECK((found.stop == stop && found.status == expected.outcome.status));
    if (stop == decant::StopReason::error) break;

    const std::size_t i = output.size();
    test::Answer actual{.outcome = {found.tokens.at(i)}, .stop = stop};
    if (question.request.logprobs.kind != decant::LogprobKind::none) {
      if (question.request.logprobs.top > 0) actual.top = found.top.at(i);
      actual.report = {found.logprobs.at(i), found.ranks.at(i), static_cast<std::int32_t>(actual.top.size())};
      sum += actual.report.logprob;
    }
    REQUIRE(difference(actual, expected) == "");
    output.push_back(expected.outcome.token);
  }
  CHECK(found.tokens == output);
  CHECK(found.logprob == sum);
}

void check_ratio(const Question& question, const Sampled& options, const Result& found) {
  const auto limit = static_cast<std::size_t>(question.request.stop.max_new_tokens);
  const auto weights = [&](const matrix::Source& source, const Tokens& output) {
    return reference::kept_weights(reference::edited(turn_after(question, source, output)), options);
  };
  Tokens output;
  std::int64_t accepted = 0;
  // The first token, and the last that fits, are never drafted.
  for (int drafts_left = 0; output.size() < limit;) {
    const reference::Noise noise{options.seed, output.size() + 1, static_cast<std::uint32_t>(options.stream)};
    const reference::Weights p = weights(question.source, output);
    reference::Ruling ruling{reference::draw(p, noise, 0)};
    if (drafts_left > 0 && output.size() + 1 < limit) {
      const reference::Weights q = weights(question.drafter(), output);
      ruling = reference::by_ratio(p, q, reference::draw(q, noise, 1), noise);
    }
    output.push_back(ruling.token);
    accepted += ruling.accepted ? 1 : 0;
    drafts_left = ruling.accepted ? drafts_left - 1 : Question::gamma;
  }
  CHECK(found.tokens() == output);
  CHECK(found.accepted == accepted);
}

void check_beams(const Question& question, const Result& found) {
  test::Problem problem{question.request, {}, Tokens(matrix::Model<test::Rig>::source_length), true};
  problem.logits = [&](const Tokens& context) { return row_after(question.source, context); };

  // The reference's search knows no required phrases, but it can score what was found.
  std::vector<Completion> expected;
  if (problem.beam().required.empty()) {
    expected = reference::beam_search(problem).results;
  } else {
    for (const Completion& completion : found.completions) {
      expected.push_back(reference::scored(problem, completion.tokens));
      for (const Tokens& phrase : problem.beam().required) CHECK(test::contains(completion.tokens, phrase));
    }
  }
  REQUIRE_FALSE(expected.empty());
  REQUIRE(found.completions.size() == expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    CHECK(found.completions[i].tokens == expected[i].tokens);
    CHECK(found.completions[i].logprobs == expected[i].logprobs);
    CHECK(found.completions[i].logprob == expected[i].logprob);
    CHECK(found.completions[i].score == Approx(expected[i].score).epsilon(1e-13).margin(1e-8));
  }
}

}

TEST_CASE("the pinned answers are reproduced, and the reference agrees with them", "[answers][large]") {
  const std::vector<matrix::Entry> entries = matrix::read_table(DECANT_TEST_DATA, "pinned_answers.tsv");
  for (std::size_t i = 0; i < entries.size(); i += static_cast<std::size_t>(test::scaled(1, 13))) {
    INFO(entries[i].place);
    const Question question(entries[i]);
    if (test::Rig::is_emulated() && question.source.vocab > 1000) continue;
    const Result found = matrix::ask(test::rig, question);
    CHECK(matrix::answer_of(found) == entries[i].answer());

    const auto* const sampled = std::get_if<Sampled>(&question.request.decoding);
    if (question.call == "step") {
      check_step(question, found);
    } else if (std::holds_alternative<decant::Beam>(question.request.decoding)) {
      check_beams(question, found);
    } else if (question.call == "ratio" && sampled != nullptr) {
      check_ratio(question, *sampled, found);
    } else {
      check_plain(question, found.completions.at(0));
    }
  }
}

TEST_CASE("the pinned floats are what the C library reads, before and after they are printed", "[answers]") {
  const auto bits_in = [](const std::string& line) {
    std::string text;
    for (std::size_t at = 0; (at = line.find(':', at)) != std::string::npos;) {
      text += " " + matrix::hex(std::bit_cast<std::uint32_t>(std::strtof(&line[++at], nullptr)), 8);
    }
    return text;
  };
  for (const matrix::Entry& entry : matrix::read_table(DECANT_TEST_DATA, "pinned_text.tsv")) {
    INFO(entry.place);
    CHECK(matrix::answer_of(entry.columns[0]) == entry.answer());
    if (entry.answer() == "refused") continue;
    CHECK(entry.answer().ends_with(bits_in(entry.columns[0])));
    CHECK(entry.answer().ends_with(bits_in(entry.answer())));
  }
}
