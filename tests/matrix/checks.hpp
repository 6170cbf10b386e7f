// Holds a build of decant to every stored answer.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "matrix/pinned.hpp"

namespace matrix {

/// Draws as usual, and notes how many tokens were kept and what they weigh.
struct Weighing {
  std::uint64_t* sizes = nullptr;

  static constexpr bool on_device = true;

  DECANT_HOST_DEVICE decant::Token draw(auto& kept) const {
    const decant::Token token = kept.draw();
    // On the device every lane writes the same values.
    sizes[0] = static_cast<std::uint64_t>(kept.count());
    sizes[1] = kept.weight();
    return token;
  }
};

inline decant::Sampled known_options(const Entry& entry) {
  const std::vector<std::string>& is = entry.columns;
  return std::get<decant::Sampled>(decant::parse<decant::Decoding>(decant::detail::concat(
      "sampled(seed=", is[3], ", temperature=", is[4], ", top_k=", is[5], ", top_p=", is[6], ", min_p=", is[7],
      ", min_tokens=", is[8], ", temperature_last=", is[9], ", stream=", is[10], ")")));
}

template <decant::Backend B>
void check_known_answers(B& backend, const Scope& scope, Tally& tally) {
  using decant::detail::fetch;
  auto token = backend.template allocate<decant::Token>(1);
  auto status = backend.template allocate<decant::Status>(1);
  auto sizes = backend.template allocate<std::uint64_t>(2);
  for (const Entry& entry : read_table(scope.folder, "known_answers.tsv")) {
    const auto vocab = entry.number<int>(1);
    if (vocab > scope.most_vocab) continue;
    const auto row =
        decant::detail::uploaded(backend, rows::make(entry.columns[0], vocab, entry.number<std::uint64_t>(2)));
    const decant::Sampled options = known_options(entry);
    const auto position = entry.number<std::uint64_t>(11);
    std::string tokens;
    for (std::uint64_t i = 0; i < 8; ++i) {
      decant::sample(backend, row, options, position + i, token, status);
      tokens += decant::detail::concat(i == 0 ? "" : " ", fetch(backend, token.data()));
    }
    tally.expect(entry.place, tokens, entry.answer());

    if (entry.columns[4] == "0") continue;  // A chain has no temperature of 0.
    const bool last = options.temperature_last;
    const auto policies = decant::chain(
        decant::Temperature{last ? 1 : options.temperature}, decant::TopK{*options.top_k, options.min_tokens},
        decant::Nucleus{*options.top_p, options.min_tokens}, decant::MinP{*options.min_p, options.min_tokens},
        decant::Temperature{last ? options.temperature : 1}, Weighing{sizes.data()});
    decant::Philox rng(options.seed, position, static_cast<std::uint32_t>(options.stream));
    decant::sample(backend, row, policies, rng, token, status);
    tally.expect(entry.place,
                 decant::detail::concat(fetch(backend, token.data()), " of ", fetch(backend, sizes.data()),
                                        " that weigh ", fetch(backend, sizes.data() + 1)),
                 decant::detail::concat(split(entry.answer(), ' ')[0], " of ", entry.columns[12], " that weigh ",
                                        entry.columns[13]));
  }
}

/// The two close finishes of the contract, through the call that keeps a `Host` for each thread.
inline void check_close_finishes(Tally& tally) {
  const auto finish = [&](int position, std::size_t first, std::size_t second, const char* winner) {
    // Filled as integers: under -ffast-math a compiler may discard an infinite constant.
    std::vector<decant::BFloat16> row(128256, {0xff80});
    row[first] = row[second] = {0x4040};
    for (const int k : {0, 2}) {
      const decant::Token token = decant::sample(row, decant::Sampled{.seed = 1, .top_k = k}, position);
      tally.expect("a close finish", std::to_string(token), winner);
    }
  };
  finish(2960, 88191, 112209, "88191");
  finish(21244, 67463, 84939, "84939");
}

/// A constant is the hard case: the compiler sees the value, and may assume that it cannot occur.
inline void check_non_finite_options(Tally& tally) {
  for (const std::uint32_t bits : {0x7fc00000U, 0xffc00000U, 0x7f800000U, 0xff800000U}) {
    const auto value = std::bit_cast<float>(bits);
    for (const decant::Sampled& options :
         {decant::Sampled{.seed = 1, .temperature = value}, {.seed = 1, .top_p = value}, {.seed = 1, .min_p = value}}) {
      tally.expect("an option of " + hex(bits, 8), decant::validate(options) ? "refused" : "accepted", "refused");
    }
  }
}

/// How a line prints once it is parsed, then the bits of its token biases. A subnormal, which counts as 0, may print as
/// 0 under flush-to-zero, so a line with one gives its bits alone.
inline std::string answer_of(const std::string& line) {
  decant::Request request;
  if (decant::try_parse(line, request)) return "refused";
  std::string text = decant::to_string(request);
  std::string biases;
  for (const decant::Bias& entry : request.edits.token_biases) {
    const std::uint32_t bits = decant::detail::bits_of(entry.bias);
    if ((bits & 0x7f800000) == 0 && (bits & 0x7fffff) != 0) text = "subnormal";
    (biases += ' ') += hex(bits, 8);
  }
  return text + biases;
}

template <decant::Backend B>
void check_all(B& backend, const Scope& scope, Tally& tally) {
  check_known_answers(backend, scope, tally);
  check_close_finishes(tally);
  check_non_finite_options(tally);
  for (const Entry& entry : read_table(scope.folder, "pinned_answers.tsv")) {
    const Question question(entry);
    if (question.source.vocab > scope.most_vocab) continue;
    tally.expect(entry.place, answer_of(ask(backend, question)), entry.answer());
  }
  for (const Entry& entry : read_table(scope.folder, "pinned_text.tsv")) {
    tally.expect(entry.place, answer_of(entry.columns[0]), entry.answer());
  }
}

}
