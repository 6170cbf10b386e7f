// What the adapter for `generation_config.json` takes and gives.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "decant/engine/request.hpp"
#include "decant/search/generation.hpp"

namespace decant { inline namespace DECANT_ABI {

/// What a file cannot say.
struct ConfigOptions {
  std::optional<Seed> seed{};  ///< A file that samples needs one.

  /// For `max_length`, `min_length` and `forced_bos_token_id`, which count the prompt. For an encoder-decoder model it
  /// is the decoder's: 1 for the start token, plus any `decoder_prefix`. A file that gives a prefix needs none.
  std::optional<Count> prompt_length{};

  std::optional<Count> max_new_tokens{};  ///< Takes the place of the file's length limit.
  std::vector<std::string> ignore{};      ///< Keys to read as absent, such as those that decant does not support.

  /// The number of logits in a row of the model. An id past it is dropped where transformers would never meet it, as in
  /// `eos_token_id`, and is an Error elsewhere.
  std::optional<Count> vocab{};

  /// The nested group of settings to read, such as `semantic_config` or `task_specific_params.summarization`. The top
  /// level gives what the group does not set.
  std::string group{};

  // For Whisper. Each takes the place of the file's key.
  std::string language{};  ///< Such as "fr" or "French". "auto" leaves it to the model.
  std::string task{};      ///< "transcribe" or "translate".
  std::optional<bool> return_timestamps{};
};

/// What Whisper's timestamp policy needs to know, beside the EOS.
struct TimestampSettings {
  Token no_timestamps = 0;              ///< The last id before the timestamps.
  std::int32_t max_initial_index = -1;  ///< The latest timestamp that may open the output, from 0. -1 allows any.

  bool operator==(const TimestampSettings&) const = default;
};

struct GenerationConfig {
  Request request{};
  Count completions = 1;  ///< For `options`. A beam search has its `results` instead.
  bool use_cache = true;  ///< Likewise.
  std::optional<Token> bos{};
  std::optional<Token> pad{};
  std::optional<Token> decoder_start{};

  /// The file's keys that were not used, or not in full, in sorted order. A misspelt key shows here.
  std::vector<std::string> passed_over{};

  // For `options`. A `no_token` in the prefix is Whisper's language, which the model picks among the choices.
  std::vector<Token> decoder_prefix{};
  std::vector<Token> prefix_choices{};

  std::optional<TimestampSettings> timestamps{};  ///< If it is set, add Whisper's timestamp policy to the request.

  /// What the file says beside its request, for `generate`. Stop strings also need `spell`.
  GenerateOptions options(Speller spell = {}) const {
    return {.completions = completions,
            .use_cache = use_cache,
            .decoder_prefix = decoder_prefix,
            .spell = std::move(spell),
            .prefix_choices = prefix_choices};
  }

  bool operator==(const GenerationConfig&) const = default;
};

}}
