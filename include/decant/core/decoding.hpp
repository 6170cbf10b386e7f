#pragma once

#include <concepts>
#include <optional>
#include <variant>
#include <vector>

#include "decant/core/integers.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Takes the highest logit, and the lowest id among equals.
struct Greedy {
  bool operator==(const Greedy&) const = default;
};

/// Draws from the softmax of what the cuts keep. A cut that is unset is off. The cuts apply in this order:
/// top-n-sigma, top-h, top-k, top-p, min-p, typical, epsilon, eta, XTC, dynamic temperature.
struct Sampled {
  Seed seed;
  float temperature = 1;               ///< At least 0, which is greedy.
  std::optional<Count> top_k{};        ///< 0 and -1 are off too.
  std::optional<float> top_p{};        ///< In (0, 1].
  std::optional<float> min_p{};        ///< In [0, 1].
  Count min_tokens = 1;                ///< No cut keeps fewer.
  bool temperature_last = false;       ///< The cuts see a temperature of 1, as in llama.cpp.
  Count stream = 0;                    ///< Tells apart the completions of one seed. 32 bits.
  std::optional<float> typical_p{};    ///< In (0, 1].
  std::optional<float> epsilon{};      ///< In [0, 1].
  std::optional<float> eta{};          ///< In [0, 1].
  std::optional<float> top_n_sigma{};  ///< Above 0.
  float xtc_probability = 0;           ///< In [0, 1]; 0 is off.
  float xtc_threshold = 0.1F;          ///< In [0, 1].
  std::optional<float> top_h{};        ///< In (0, 1].
  float dynatemp_range = 0;            ///< How far the entropy may move the temperature; 0 is off.
  float dynatemp_exponent = 1;         ///< At least 0.

  bool operator==(const Sampled&) const = default;
};

/// What a beam's summed log-probability is divided by, for n new tokens and a length penalty of a.
enum class LengthForm {
  power,  ///< n^a
  gnmt,   ///< ((5 + n) / 6)^a
};

/// When a beam search ends, once it holds `width` finished results.
enum class EarlyStopping {
  heuristic,  ///< When the best live beam would not displace one if it ended now. `false` in transformers.
  eager,      ///< At once. `true` in transformers.
  never,      ///< When no live beam can displace one at any length. `"never"` in transformers.
};

/// Searches for the likeliest sequences.
struct Beam {
  Count width = 4;
  Count results = 1;  ///< At most `width`.
  float length_penalty = 1;
  LengthForm length_form = LengthForm::power;
  float coverage = 0;  ///< The weight of the coverage penalty, at least 0. It needs the model's attention.
  EarlyStopping early_stopping = EarlyStopping::heuristic;
  std::vector<std::vector<Token>> required{};  ///< Phrases that every result must contain.
  bool renormalize = false;                    ///< After the edits, a beam's probabilities add up to 1 again.

  bool operator==(const Beam&) const = default;
};

/// How the next token is chosen. Greedy by default.
using Decoding = std::variant<Greedy, Sampled, Beam>;

namespace detail {

template <class T>
concept Strategy = std::same_as<T, Greedy> || std::same_as<T, Sampled> || std::same_as<T, Beam>;

}

template <std::same_as<Decoding> D, detail::Strategy S>
bool operator==(const D& decoding, const S& strategy) {
  const S* held = std::get_if<S>(&decoding);
  return held != nullptr && *held == strategy;
}

}}
