#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/core/decoding.hpp"

namespace decant { inline namespace DECANT_ABI {

struct Bias {
  Token token = 0;
  float bias = 0;  ///< Finite, or -inf for a ban.

  bool operator==(const Bias&) const = default;
};

struct PhraseBias {
  std::vector<Token> phrase{};
  float bias = 0;  ///< Finite, or -inf for a ban.

  bool operator==(const PhraseBias&) const = default;
};

/// The edits of a request. All are off by default. Each names its policy, and `edit_table.hpp` has their order.
struct Edits {
  std::vector<Bias> token_biases{};           ///< `TokenBias`
  std::vector<PhraseBias> sequence_biases{};  ///< `SequenceBias`

  float repetition_penalty = 1;  ///< `RepetitionPenalty`
  Count repetition_window = -1;
  float frequency_penalty = 0;  ///< `FrequencyPenalty`
  float presence_penalty = 0;

  float dry_multiplier = 0;  ///< `Dry`
  float dry_base = 1.75F;
  Count dry_allowed_length = 2;
  Count dry_window = -1;
  std::vector<Token> dry_breakers{};

  Count eos_penalty_start = 0;  ///< `EosLengthPenalty`
  float eos_penalty_factor = 1;

  Count no_repeat_ngram = 0;                            ///< `NoRepeatNgram`
  std::vector<std::vector<Token>> bad_words{};          ///< `BadWords`. An EOS on its own is passed over.
  std::vector<Token> suppress{};                        ///< `Suppress`
  std::vector<Token> suppress_first{};                  ///< `SuppressFirst`
  std::vector<Token> allowed_tokens{};                  ///< `AllowedTokens`
  std::vector<std::vector<Token>> allowed_sequences{};  ///< `AllowedSequences`. It needs an EOS.

  Count min_new_tokens = 0;           ///< `MinNewTokens`
  std::vector<Token> forced_first{};  ///< `ForcedTokens`, for the first token of the output.
  std::vector<Token> forced_last{};   ///< The same for the last that the length limit allows.

  // More options of the edits above.
  bool repetition_spares_prompt = false;
  std::vector<Token> repetition_exempt{};
  Count no_repeat_window = -1;
  std::vector<Token> no_repeat_exempt{};

  /// The prompt may hold ids outside the vocabulary, such as those that stand for an image. They match nothing.
  bool placeholders = false;

  float source_boost = 1;     ///< `SourceBoost`, which applies just before the repetition penalty.
  Count no_source_ngram = 0;  ///< `NoSourceNgram`

  /// What those two read. If it is empty, `generate` and `speculate` give each prompt's tokens.
  std::vector<Token> source{};

  bool operator==(const Edits&) const = default;
};

/// The length limit of a request that sets none.
inline constexpr std::int64_t default_max_new_tokens = 4096;

/// When the output ends. It keeps the token that ended it.
struct Stop {
  std::vector<Token> eos{};
  std::vector<std::vector<Token>> sequences{};  ///< Matched against the output alone.
  Count max_new_tokens = default_max_new_tokens;

  /// In UTF-8. They are matched in the output's text, by `generate`, `speculate` or a `TextStream`.
  std::vector<std::string> strings{};

  bool after_minimum = false;  ///< Sequences and strings count only once the output has `Edits::min_new_tokens`.

  bool operator==(const Stop&) const = default;
};

enum class StopReason : std::int32_t {
  none,  ///< Still running.
  eos,
  sequence,
  length,
  error,      ///< The status says which.
  cancelled,  ///< By the caller of `generate` or `speculate`.
  string,
};

constexpr std::string_view to_string(StopReason reason) {
  constexpr std::string_view names[] = {"none", "eos", "sequence", "length", "error", "cancelled", "string"};
  return reason >= StopReason::none && reason <= StopReason::string ? names[static_cast<int>(reason)] : "unknown";
}

enum class LogprobKind : std::int32_t {
  none,
  raw,        ///< Over the row's finite logits, before any edit, mask, temperature or cut.
  processed,  ///< Over what the draw sees.
  both,       ///< As `raw`, with a second report that is `processed`.
};

/// Which log-probabilities to report.
struct Logprobs {
  LogprobKind kind = LogprobKind::none;
  Count top = 0;                ///< How many of the best tokens to list.
  std::vector<Token> tokens{};  ///< Other tokens to report on, wherever they rank.
  bool entropy = false;
  bool kept = false;  ///< Report the tokens that the cuts leave. It needs no `kind`.

  bool operator==(const Logprobs&) const = default;
};

/// Once `budget` tokens follow the start phrase without an end phrase, the end phrase is forced.
struct Thinking {
  std::vector<Token> start{};
  std::vector<Token> end{};
  Count budget = -1;  ///< -1 is no limit.

  bool operator==(const Thinking&) const = default;
};

/// All that decides a prompt's output.
struct Request {
  Decoding decoding{};
  Edits edits{};
  Stop stop{};
  Logprobs logprobs{};
  Thinking thinking{};

  bool operator==(const Request&) const = default;
};

}}
