// What the adapter for `generation_config.json` takes and gives.
#pragma once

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
  /// is the decoder's: 1 for the start token, plus any `decoder_prefix`.
  std::optional<Count> prompt_length{};

  std::optional<Count> max_new_tokens{};  ///< Takes the place of the file's length limit.
  std::vector<std::string> ignore{};      ///< Keys to read as absent, such as those that decant does not support.

  /// The number of logits in a row of the model. An id past it is dropped where transformers would never meet it, as in
  /// `eos_token_id`, and is an Error elsewhere.
  std::optional<Count> vocab{};

  /// The nested group of settings to read, such as `semantic_config` or `task_specific_params.summarization`. The top
  /// level gives what the group does not set.
  std::string group{};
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

  /// What the file says beside its request, for `generate`. Stop strings also need `spell`.
  GenerateOptions options(Speller spell = {}) const {
    return {.completions = completions, .use_cache = use_cache, .spell = std::move(spell)};
  }

  bool operator==(const GenerationConfig&) const = default;
};

}}
