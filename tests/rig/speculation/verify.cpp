// `draft` and `verify`, against a plain reference of the numerics contract.
#include "decant/engine/speculation/verify.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <memory>
#include <optional>
#include <ostream>
#include <string_view>
#include <vector>

#include "decant/engine/pack.hpp"
#include "support/cases.hpp"
#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"
#include "support/search_reference.hpp"

namespace {

namespace reference = test::reference;
using decant::Sampled;
using decant::Status;
using decant::StopReason;
using decant::Token;
using decant::Verdict;
using decant::Verification;
using test::logs_of;
using test::Rig;
using test::Row;
using test::scaled;
using test::Tokens;

constexpr Token padding = -5;

struct Sequence {
  decant::Request request{};
  Tokens drafts{};
  std::vector<Row> target{};   // gamma + 1 rows.
  std::vector<Row> drafter{};  // gamma rows, or none.
  Tokens prompt{0};
  bool idle = false;
};

struct Answer {
  Tokens tokens;
  Verdict verdict;

  bool operator==(const Answer&) const = default;

  friend std::ostream& operator<<(std::ostream& out, const Answer& answer) {
    const Verdict& v = answer.verdict;
    return out << Catch::Detail::stringify(answer.tokens) << ", " << v.accepted << " of " << v.drafted << " accepted, "
               << v.count << " new, " << to_string(v.status) << ", " << to_string(v.stop);
  }
};

/// A round's arguments, in the rig's memory.
class Round {
 public:
  explicit Round(const std::vector<Sequence>& sequences, Verification mode = Verification::ratio,
                 test::Layout layout = {})
      : sequences_(sequences), gamma_(sequences[0].target.size() - 1), target_(gathered(&Sequence::target), layout) {
    std::vector<decant::RowOptions> options;
    std::vector<std::uint64_t> positions;
    std::vector<decant::RowState> states;
    std::vector<std::uint8_t> idle;
    std::vector<std::int32_t> counts;
    Tokens proposed;
    for (const Sequence& each : sequences) {
      Tokens tokens = each.prompt;
      tokens.resize(tokens.size() + gamma_);
      options.emplace_back(each.request.decoding);
      positions.push_back(each.prompt.size());
      states.push_back({keep(pack(each.request, target_.logits().vocab())).data(), keep(tokens), each.prompt.size(),
                        each.prompt.size()});
      idle.push_back(each.idle ? 1 : 0);
      counts.push_back(static_cast<std::int32_t>(each.drafts.size()));
      proposed.insert(proposed.end(), each.drafts.begin(), each.drafts.end());
      proposed.resize(counts.size() * gamma_);
    }
    inputs = {target_.logits(), keep(options), keep(positions), {}, keep(states), keep(idle)};
    drafts = {mode, gamma_, keep(proposed), keep(counts)};
    if (!sequences[0].drafter.empty()) drafts.logits = drafter_.emplace(gathered(&Sequence::drafter)).logits();
    const std::size_t places = sequences.size() * (gamma_ + 1);
    results = {{keep(Tokens(places, 77)), keep(std::vector(places, Status::invalid_argument)),
                keep(std::vector(places, StopReason::cancelled))},
               keep(std::vector<Verdict>(sequences.size())),
               padding};
  }

  /// Draws the drafts from the drafter's rows, in place of those given.
  std::vector<Tokens> draft() {
    const decant::Logits all = *drafts.logits;
    for (std::int64_t place = 0; place < drafts.gamma; ++place) {
      decant::Inputs own = inputs;
      own.logits = {all.row(place), all.element(), sequences_.size(), all.vocab(), all.stride() * drafts.gamma};
      decant::draft(test::rig, own, drafts, place, inputs.logits.vocab());
    }
    const Tokens tokens = read(drafts.tokens);
    std::vector<Tokens> lists;
    for (const std::int32_t count : read(drafts.counts)) {
      const Token* const first = &tokens[lists.size() * gamma_];
      lists.emplace_back(first, first + count);
    }
    return lists;
  }

  /// Also checks that the outputs, and their padding, agree with the verdicts.
  std::vector<Answer> verify() {
    decant::verify(test::rig, inputs, drafts, results);
    const Tokens tokens = read(results.outputs.tokens);
    Tokens padded;
    std::vector<Status> statuses;
    std::vector<StopReason> stops;
    std::vector<Answer> answers;
    for (const Verdict& verdict : read(results.verdicts)) {
      const Token* const first = &tokens[padded.size()];
      answers.push_back({{first, first + verdict.count}, verdict});
      padded.insert(padded.end(), first, first + verdict.count);
      statuses.resize(padded.size(), Status::ok);
      if (verdict.stop == StopReason::error) padded.push_back(0);
      statuses.resize(padded.size(), verdict.status);
      stops.resize(padded.size());
      if (verdict.stop != StopReason::none) stops.back() = verdict.stop;
      padded.resize(answers.size() * (gamma_ + 1), padding);
      statuses.resize(padded.size(), Status::idle);
    }
    stops.resize(padded.size());
    CHECK(tokens == padded);
    CHECK(read(results.outputs.statuses) == statuses);
    CHECK(read(results.outputs.stops) == stops);
    return answers;
  }

  template <class T>
  decant::Span<T> keep(const std::vector<T>& values) {
    const auto buffer = std::make_shared<Rig::Buffer<T>>(test::placed(values));
    memory_.push_back(buffer);
    return *buffer;
  }

  decant::Inputs inputs;
  decant::Drafts drafts;
  decant::VerifyOutputs results;

 private:
  template <class T>
  static std::vector<T> read(decant::Span<T> span) {
    std::vector<T> values(span.size());
    Rig::download<T>(values.data(), span);
    return values;
  }

  std::vector<Row> gathered(std::vector<Row> Sequence::*rows) const {
    std::vector<Row> all;
    for (const Sequence& each : sequences_) all.insert(all.end(), (each.*rows).begin(), (each.*rows).end());
    return all;
  }

  std::vector<Sequence> sequences_;
  std::size_t gamma_;
  test::Stored target_;
  std::optional<test::Stored> drafter_;
  std::vector<std::shared_ptr<void>> memory_;
};

Answer answer_to(const Sequence& sequence, Verification mode = Verification::ratio) {
  return Round({sequence}, mode).verify()[0];
}

reference::Noise noise_at(const Sequence& sequence, std::size_t place) {
  const auto& options = std::get<Sampled>(sequence.request.decoding);
  return {options.seed, sequence.prompt.size() + place, static_cast<std::uint32_t>(options.stream)};
}

reference::Weights weights_after(const Sequence& sequence, Row row, const Tokens& output) {
  // Bans fill a narrower row, so that edits can name any of the target's tokens.
  row.resize(sequence.target[0].size(), -INFINITY);
  return reference::kept_weights(
      reference::edited(row, {.request = sequence.request, .prompt = sequence.prompt}, output),
      std::get<Sampled>(sequence.request.decoding));
}

Tokens expected_drafts(const Sequence& sequence, Verification mode) {
  Tokens drafts;
  for (const Row& row : sequence.drafter) {
    drafts.push_back(reference::draw(weights_after(sequence, row, drafts), noise_at(sequence, drafts.size()),
                                     mode == Verification::ratio ? 1 : 0));
  }
  return drafts;
}

/// For a sampled request without stop rules.
Answer expected_answer(const Sequence& sequence, Verification mode) {
  Answer answer{{}, {static_cast<std::int32_t>(sequence.drafts.size())}};
  for (std::size_t place = 0; answer.verdict.count == answer.verdict.accepted; ++place, ++answer.verdict.count) {
    const reference::Weights p = weights_after(sequence, sequence.target[place], answer.tokens);
    const Token draft = place < sequence.drafts.size() ? sequence.drafts[place] : decant::no_token;
    reference::Ruling ruling;
    if (mode == Verification::match || draft == decant::no_token) {
      ruling.token = reference::draw(p, noise_at(sequence, place), 0);
      ruling.accepted = ruling.token == draft;
    } else {
      reference::Weights q(p.size());
      q[static_cast<std::size_t>(draft)] = decant::top_weight;
      if (!sequence.drafter.empty()) q = weights_after(sequence, sequence.drafter[place], answer.tokens);
      ruling = reference::by_ratio(p, q, draft, noise_at(sequence, place));
    }
    answer.tokens.push_back(ruling.token);
    answer.verdict.accepted += ruling.accepted ? 1 : 0;
  }
  return answer;
}

Row jittered(Row row, float size, test::Cases& cases) {
  for (float& logit : row) logit += size * (cases.fraction() - 0.5F);
  return row;
}

}

TEST_CASE("by ratio, acceptances, corrections and output tokens occur at their exact odds", "[speculation][faults]") {
  struct Case {
    std::vector<Row> drafter;
    double acceptance;
    std::vector<double> residual;
  };
  const Row p{0.5F, 0.125F, 0.375F};
  for (const Case& each : {Case{{logs_of({1, 2, 1})}, 5.0 / 8, {2.0 / 3, 0, 1.0 / 3}},
                           Case{{}, 1.0 / 8, {4.0 / 7, 0, 3.0 / 7}}, Case{{{0, 0}}, 5.0 / 8, {0, 0, 1}}}) {
    const int count = scaled(8000, 24);
    std::vector<Sequence> sequences;
    sequences.reserve(static_cast<std::size_t>(count));
    for (int seed = 0; seed < count; ++seed)
      sequences.push_back({{Sampled{seed}}, {1}, {logs_of(p), Row(3)}, each.drafter});
    Round round(sequences);
    const std::vector<Tokens> drafts = each.drafter.empty() ? std::vector(sequences.size(), Tokens{1}) : round.draft();
    const std::vector<Answer> answers = round.verify();
    double accepted = 0;
    std::vector<double> output(3);
    std::vector<double> corrected(3);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      sequences[i].drafts = drafts[i];
      if (i < 100) REQUIRE(answers[i] == expected_answer(sequences[i], Verification::ratio));
      accepted += answers[i].verdict.accepted;
      ++output[static_cast<std::size_t>(answers[i].tokens[0])];
      corrected[static_cast<std::size_t>(answers[i].tokens[0])] += 1 - answers[i].verdict.accepted;
    }
    const auto near = [](double n, double odds) {
      return Approx(n * odds).margin(4 * std::sqrt(n * odds * (1 - odds)));
    };
    CHECK(accepted == near(count, each.acceptance));
    for (std::size_t token = 0; token < 3; ++token) {
      CHECK(output[token] == near(count, p[token]));
      CHECK(corrected[token] == near(count - accepted, each.residual[token]));
    }
  }
}

TEST_CASE("an impossible draft is never accepted, and a failed drafter leaves the target's token",
          "[speculation][faults]") {
  const Row first{0, -INFINITY};
  const Row even{0, 0};
  CHECK(answer_to({{Sampled{1}}, {1}, {first, even}, {{-INFINITY, 0}}}) == Answer{{0}, {1, 0, 1}});
  CHECK(answer_to({{Sampled{1}}, {1}, {even, even}, {first}}) ==
        Answer{{}, {0, 0, 0, Status::invalid_draft, StopReason::error}});

  const std::vector<Row> target(2, {1, 3, 2});
  for (const decant::Decoding& decoding : {decant::Decoding{}, decant::Decoding{Sampled{.seed = 1, .top_k = 1}}}) {
    for (const Token draft : {-1, 3, INT32_MAX, INT32_MIN}) {
      CHECK(answer_to({{decoding, {.repetition_penalty = 1.1F}}, {draft}, target, {Row(3)}}) == Answer{{1}, {1, 0, 1}});
    }
    for (const float bad : {-INFINITY, NAN}) {
      Round round({{{decoding}, {}, target, {Row(3, bad)}}});
      CHECK(round.draft()[0].empty());
      CHECK(round.verify()[0] == Answer{{1}, {0, 0, 1}});
      CHECK(answer_to({{decoding}, {0}, target, {Row(3, bad)}}) == Answer{{1}, {1, 0, 1}});
    }
  }
}

TEST_CASE("with the drafter's logits, a draft that it would not have drawn is invalid", "[speculation]") {
  // Each sequence drafts the drafter's best token, as an engine with a greedy drafter does.
  std::vector<Sequence> sequences(static_cast<std::size_t>(scaled(200, 12)),
                                  {{}, {0}, {Row(2), Row(2)}, {logs_of({0.6F, 0.4F})}});
  for (std::size_t i = 0; i < sequences.size(); ++i) sequences[i].request.decoding = Sampled{i};
  const std::vector<Answer> answers = Round(sequences).verify();
  std::size_t invalid = 0;
  for (std::size_t i = 0; i < sequences.size(); ++i) {
    const bool drawn = expected_drafts(sequences[i], Verification::ratio) == Tokens{0};
    invalid += drawn ? 0 : 1;
    CHECK(answers[i] == (drawn ? expected_answer(sequences[i], Verification::ratio)
                               : Answer{{}, {0, 0, 0, Status::invalid_draft, StopReason::error}}));
  }
  CHECK((invalid > 0 && invalid < sequences.size()));
}

TEST_CASE("a bad word is banned even if drafts of the same round begin it", "[speculation][faults]") {
  for (const Verification mode : {Verification::ratio, Verification::match}) {
    for (const decant::Decoding& decoding : {decant::Decoding{}, decant::Decoding{Sampled{.seed = 1, .top_k = 1}}}) {
      const Sequence sequence{.request = {decoding, {.bad_words = {{1, 2, 3}}}},
                              .drafts = {2, 3},
                              .target = {{0, 1, 3, 2}, {0, 1, 2, 3}, {0, 1, 2, 3}},
                              .prompt = {1}};
      CHECK(answer_to(sequence, mode) == Answer{{2, 2}, {2, 1, 2}});
    }
  }
}

TEST_CASE("stop rules, failures and masks hold inside a block of drafts", "[speculation]") {
  const std::vector<Row> target{{9, 0, 0, 1}, {0, 9, 0, 1}, {0, 0, 9, 1}, {0, 0, 1, 9}};
  std::vector<Row> poisoned = target;
  poisoned[2][0] = NAN;
  Round round({{{}, {0, 1, 2}, target},
               {{.stop = {.eos = {3, 1}}}, {0, 1, 2}, target},
               {{.stop = {.eos = {1}}}, {0, 2, 2}, target},
               {{.stop = {.sequences = {{0, 0}, {1, 2}}}}, {0, 1, 2}, target},
               {{.stop = {.max_new_tokens = 2}}, {0, 1, 2}, target},
               {{.edits = {.min_new_tokens = 2}, .stop = {.eos = {1, 2}}}, {0, 3, 2}, target},
               {{}, {0, 1, 2}, poisoned},
               {{}, {0, 0, 2}, poisoned},
               {{}, {0}, poisoned},
               {{}, {}, target},
               {.drafts = {0, 1, 2}, .target = poisoned, .idle = true},
               {{}, {0, 1, 2}, target}});
  std::vector<std::int32_t> mask(48, 15);
  mask[45] = 13;
  round.inputs.mask = {round.keep(mask), 48};
  CHECK(round.verify() == std::vector<Answer>{{{0, 1, 2, 3}, {3, 3, 4}},
                                              {{0, 1}, {2, 2, 2, Status::ok, StopReason::eos}},
                                              {{0, 1}, {3, 1, 2, Status::ok, StopReason::eos}},
                                              {{0, 1, 2}, {3, 3, 3, Status::ok, StopReason::sequence}},
                                              {{0, 1}, {1, 1, 2, Status::ok, StopReason::length}},
                                              {{0, 3, 2}, {3, 3, 3, Status::ok, StopReason::eos}},
                                              {{0, 1}, {2, 2, 2, Status::invalid_logit, StopReason::error}},
                                              {{0, 1}, {3, 1, 2}},
                                              {{0, 1}, {1, 1, 2}},
                                              {{0}, {0, 0, 1}},
                                              {{}, {0, 0, 0, Status::idle}},
                                              {{0, 3}, {3, 1, 2}}});
}

TEST_CASE("whole rounds equal the reference", "[speculation][large]") {
  test::Cases cases(4);
  for (int run = 0; run < scaled(120, 20); ++run) {
    const Verification mode = run % 4 == 3 ? Verification::match : Verification::ratio;
    const std::size_t vocab = 4 + cases.size(3000);
    const std::size_t drafter_vocab = cases.among({vocab, vocab, vocab - 1, vocab + 300});
    const std::size_t gamma = 1 + cases.below(5);
    std::vector<Sequence> sequences(static_cast<std::size_t>(scaled(4, 2)));
    for (Sequence& each : sequences) {
      each.request.decoding = cases.sampled(vocab);
      if (cases.one_in(2)) each.request.edits = {.repetition_penalty = 1.5F, .frequency_penalty = 0.25F};
      each.prompt.resize(cases.size(150));
      for (Token& token : each.prompt) token = static_cast<Token>(cases.below(vocab));
      for (std::size_t place = 0; place <= gamma; ++place) {
        Row row =
            rows::make(cases.among({"flat", "tied", "broad", "peaked"}), static_cast<int>(vocab + 300), cases.bits());
        each.target.emplace_back(row.data(), row.data() + vocab);
        row.resize(drafter_vocab);
        if (place < gamma) each.drafter.push_back(jittered(row, cases.among({0.0F, 0.3F, 3.0F}), cases));
      }
    }
    CAPTURE(run, vocab, drafter_vocab, gamma);
    Round round(sequences, mode, {.padding = cases.below(3), .offset = cases.below(2)});
    const std::vector<Tokens> drafts = round.draft();
    if (run % 4 == 2) round.drafts.logits.reset();
    const std::vector<Answer> answers = round.verify();
    for (std::size_t i = 0; i < sequences.size(); ++i) {
      REQUIRE(drafts[i] == expected_drafts(sequences[i], mode));
      sequences[i].drafts = drafts[i];
      if (run % 4 == 2) sequences[i].drafter.clear();
      REQUIRE(answers[i] == expected_answer(sequences[i], mode));
    }
  }
}

TEST_CASE("known answers by ratio", "[speculation][large]") {
  const std::vector<std::pair<Tokens, Tokens>> pinned{{{383, 602, 1118}, {383, 602, 547}},
                                                      {{42362, 30166, 39498}, {42362, 30166, 39498, 7757}},
                                                      {{16979, 39786, 44509}, {16979, 39786, 44509, 21732}},
                                                      {{30620, 14492, 38285}, {8137}}};
  for (std::size_t i = 0; i < pinned.size(); ++i) {
    Sequence sequence{{Sampled{.seed = 7 + i, .temperature = 0.9F, .top_p = i < 2 ? 0.9F : 1, .stream = i}}};
    for (std::uint64_t place = 0; place < 4; ++place) {
      Row row = rows::make("broad", i == 0 ? 2000 : 50257, 10 * i + place);
      sequence.target.push_back(row);
      for (std::size_t id = 0; id < row.size(); id += 2) row[id] += 2;
      if (place < 3) sequence.drafter.push_back(row);
    }
    Round round({sequence});
    sequence.drafts = round.draft()[0];
    const Answer answer = round.verify()[0];
    CHECK(answer == expected_answer(sequence, Verification::ratio));
    CHECK(sequence.drafts == pinned[i].first);
    CHECK(answer.tokens == pinned[i].second);
  }
}

TEST_CASE("a bad round is refused", "[speculation]") {
  using decant::ErrorCode;
  Round round({{{}, {0, 0}, std::vector(3, Row(4)), std::vector(2, Row(4))}});
  const auto refused = [&](decant::Drafts drafts, const decant::VerifyOutputs& results, ErrorCode code,
                           std::string_view part) {
    test::check_refusal(test::refusal_of([&] { decant::verify(test::rig, round.inputs, drafts, results); }), code,
                        {part});
  };
  const decant::Span<Token> tokens = round.drafts.tokens;
  refused({.gamma = 0}, round.results, ErrorCode::invalid_option, "gamma is 0; it must lie in [1, 64]");
  refused({.gamma = 65}, round.results, ErrorCode::invalid_option, "gamma is 65");
  refused({.gamma = 1, .tokens = tokens}, round.results, ErrorCode::invalid_shape, "each sequence needs 2");
  refused({.gamma = 2, .tokens = tokens.first(1)}, round.results, ErrorCode::invalid_shape, "drafts: tokens");
  refused({.gamma = 2, .tokens = tokens, .counts = tokens}, round.results, ErrorCode::invalid_shape, "drafts: counts");
  refused({.gamma = 2, .tokens = tokens, .logits = round.inputs.logits}, round.results, ErrorCode::invalid_shape,
          "drafts: logits");
  refused(round.drafts, {round.results.outputs}, ErrorCode::invalid_shape, "verdicts");
  test::check_refusal(validate(test::rig, round.inputs, round.drafts, 2, 4), ErrorCode::invalid_option, {"index is 2"});
}
