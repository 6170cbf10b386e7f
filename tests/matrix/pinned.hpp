// Puts the questions of `pinned_answers.tsv` to a back end.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "decant/decant.hpp"
#include "matrix/model.hpp"
#include "matrix/table.hpp"

namespace matrix {

struct Question {
  static constexpr int gamma = 4;

  /// `step` is the engine form at position 0, under `mask()`. `generate` includes beam search. `ratio` and `match` are
  /// `speculate`, with a drafter that sees the rows blurred.
  std::string call;
  Source source;
  decant::Request request;

  explicit Question(const Entry& entry)
      : call(entry.columns[0]),
        source{entry.columns[1], entry.number<int>(2), element_named(entry.columns[3]), entry.number<std::uint64_t>(4)},
        request(decant::parse<decant::Request>(entry.columns[5])) {}

  Source drafter() const { return {source.shape, source.vocab, source.element, source.seed, true}; }

  /// Bans about a quarter.
  std::vector<std::uint32_t> mask() const {
    std::vector<std::uint32_t> words;
    for (std::uint64_t word = 0; word * 32 < static_cast<std::uint64_t>(source.vocab); ++word) {
      const std::uint64_t random = mix(source.seed << 32 | word);
      words.push_back(static_cast<std::uint32_t>(random | random >> 32));
    }
    return words;
  }

 private:
  static decant::Element element_named(const std::string& name) {
    if (name == "f32") return decant::Element::f32;
    if (name == "f16") return decant::Element::f16;
    if (name == "bf16") return decant::Element::bf16;
    if (name == "f64") return decant::Element::f64;
    give_up("there is no element " + name);
  }
};

inline std::string spell(decant::Token token) { return std::to_string(token) + " "; }

struct Result : decant::Speculation {
  std::vector<float> distribution{};  ///< Of a `step`.
};

template <decant::Backend B>
Result step(B& backend, const Question& question) {
  using decant::detail::uploaded;
  const Source& source = question.source;
  const auto logits = uploaded(backend, source.row(0));
  const auto options = uploaded(backend, std::vector{decant::RowOptions(question.request.decoding)});
  const auto positions = uploaded(backend, std::vector<std::uint64_t>(1));
  const auto mask = uploaded(backend, question.mask());
  auto tokens = backend.template allocate<decant::Token>(1);
  auto statuses = backend.template allocate<decant::Status>(1);
  auto distribution = backend.template allocate<float>(static_cast<std::size_t>(source.vocab));
  decant::sample(backend,
                 {.logits = {logits.data(), source.element, 1, source.vocab},
                  .options = options,
                  .positions = positions,
                  .mask = {mask, 1}},
                 {.tokens = tokens, .statuses = statuses, .distribution = distribution});

  Result result;
  result.status = decant::detail::fetch(backend, statuses.data());
  result.completions.emplace_back().tokens.push_back(decant::detail::fetch(backend, tokens.data()));
  decant::detail::fetch<float>(backend, distribution, result.distribution);
  return result;
}

template <decant::Backend B>
Result ask(B& backend, const Question& question) {
  if (question.call == "step") return step(backend, question);
  Model<B> model(backend, question.source);
  const std::vector<decant::Token> source(Model<B>::source_length);
  decant::SpeculateOptions options;
  if (!question.request.stop.strings.empty()) options.generate.spell = spell;
  if (question.call == "generate")
    return {{decant::generate(backend, model, source, question.request, options.generate)}};
  if (question.call != "ratio" && question.call != "match") give_up("there is no call " + question.call);

  Model<B> drafter(backend, question.drafter());
  options.mode = question.call == "ratio" ? decant::Verification::ratio : decant::Verification::match;
  options.gamma = Question::gamma;
  return {decant::speculate(backend, model, drafter, source, question.request, options)};
}

/// The first completion's tokens and the bits of its sum and score, then a digest of every bit of the result.
inline std::string answer_of(const Result& result) {
  std::uint64_t digest = 0;
  const auto add = [&](auto value) { digest = mix(digest ^ static_cast<std::uint64_t>(value)); };
  const auto add_float = [&](const float& value) { add(std::bit_cast<std::uint32_t>(value)); };
  for (const float& logprob : result.distribution) add_float(logprob);
  for (const decant::Completion& completion : result.completions) {
    for (const char c : to_string(completion.stop)) add(c);
    for (const decant::Token token : completion.tokens) add(token);
    for (const float& logprob : completion.logprobs) add_float(logprob);
    for (const std::int32_t rank : completion.ranks) add(rank);
    for (const std::vector<decant::TokenLogprob>& list : completion.top) {
      for (const decant::TokenLogprob& entry : list) add(entry.token), add_float(entry.logprob);
      add(list.size());
    }
    for (const char c : completion.text) add(c);
    for (const float& logprob : completion.processed_logprobs) add_float(logprob);
    for (const float& entropy : completion.entropies) add_float(entropy);
    for (const std::vector<decant::TokenLogprob>& list : completion.named) {
      for (const decant::TokenLogprob& entry : list) add_float(entry.logprob);
    }
    for (const std::vector<decant::Token>& kept : completion.kept) {
      for (const decant::Token token : kept) add(token);
    }
    add(std::bit_cast<std::uint64_t>(completion.logprob));
    add(std::bit_cast<std::uint64_t>(completion.score));
  }

  std::string text(to_string(result.status));
  if (!result.completions.empty()) {
    const decant::Completion& first = result.completions[0];
    for (const decant::Token token : first.tokens) (text += ' ') += std::to_string(token);
    for (const auto bits : {std::bit_cast<std::uint64_t>(first.logprob), std::bit_cast<std::uint64_t>(first.score)}) {
      (text += ", ") += bits == 0 ? "0" : hex(bits, 16);
    }
  }
  if (result.drafted > 0) text += decant::detail::concat(", ", result.accepted, " of ", result.drafted);
  return text + ", " + hex(digest, 16);
}

}
