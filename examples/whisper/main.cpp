// Decodes a toy speech model without Whisper's timestamp rules, and with them.

#include <array>
#include <cstddef>
#include <exception>
#include <iostream>
#include <string_view>
#include <vector>

#include "decant/decant.hpp"
#include "timestamps.hpp"

namespace {

// The ids lie in Whisper's order: words, special tokens, and then a timestamp for each second.
constexpr std::array<std::string_view, 6> words{"the", "rain", "stopped", "we", "went", "out"};
constexpr decant::Token eos = words.size();
constexpr decant::Token start = eos + 1;
constexpr decant::Token no_timestamps = start + 1;
constexpr decant::Token first_timestamp = no_timestamps + 1;
constexpr int vocab = first_timestamp + 7;

/// Hears one word in each second, and a pause after every third. Its best token is always the next word: at a pause
/// it expects a timestamp more, but spreads that probability over several.
struct Listener {
  static int vocab_size() { return vocab; }

  static std::vector<float> forward(decant::Span<const decant::Feed> feeds, int /*positions*/) {
    std::vector<float> logits;
    for (const decant::Feed& feed : feeds) {
      int heard = 0;
      for (const decant::Token token : feed.tokens) heard += token < eos ? 1 : 0;
      for (decant::Token token = 0; token < vocab; ++token) logits.push_back(logit(token, heard));
    }
    return logits;
  }

  static float logit(decant::Token token, int heard) {
    if (token < first_timestamp) return token == heard ? 8.0F : 0.0F;  // After the last word, that is `eos`.
    const auto error = static_cast<float>(token - first_timestamp - heard);
    return heard % 3 == 0 ? 7.5F - error * error / 4 : 0.0F;
  }
};

void print(std::string_view label, const decant::Generation& generation) {
  std::cout << label;
  for (const decant::Token token : generation.tokens()) {
    if (token < eos) std::cout << ' ' << words.at(static_cast<std::size_t>(token));
    if (token >= first_timestamp) std::cout << " <|" << token - first_timestamp << ".00|>";
  }
  std::cout << '\n';
}

}

int main() {
  try {
    Listener model;
    const std::vector<decant::Token> prompt{start};

    // doc: whisper_generate
    const decant::Request request{.stop = {.eos = {eos}, .max_new_tokens = 32}};
    const example::WhisperTimestamps rules{.eos = eos, .no_timestamps = no_timestamps, .max_initial_index = 1};
    const decant::Generation timed = decant::generate(model, prompt, decant::RequestWith(request, rules));
    // doc: end

    print("Without the rules:", decant::generate(model, prompt, request));
    print("With them:", timed);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
