// Reads a model's `generation_config.json`, or an older `config.json`, with transformers' defaults and meanings.
// It needs nlohmann/json. `docs/options.md` lists the keys.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <variant>
#include <vector>

// First, so that its silencing of nvcc covers every header below.
#include "decant/decant.hpp"
//
#include "decant/adapters/json_settings.hpp"

namespace decant::inline DECANT_ABI {

/// What a file cannot say.
struct ConfigOptions {
  std::optional<Seed> seed{};  ///< A file that samples needs one.

  /// For `max_length`, `min_length` and `forced_bos_token_id`, which count the prompt. For an encoder-decoder model it
  /// is the decoder's: 1 for the start token, plus any `decoder_prefix`.
  std::optional<Count> prompt_length{};

  std::optional<Count> max_new_tokens{};  ///< Takes the place of the file's length limit, which is 20 by default.
  std::vector<std::string> ignore{};      ///< Keys to read as absent, such as those that decant does not support.
};

struct GenerationConfig {
  Request request{};
  Count completions = 1;  ///< For `GenerateOptions`. A beam search has its `results` instead.
  bool use_cache = true;  ///< Likewise.
  std::optional<Token> bos{};
  std::optional<Token> pad{};
  std::optional<Token> decoder_start{};

  bool operator==(const GenerationConfig&) const = default;
};

namespace detail {

class ConfigReader {
 public:
  ConfigReader(const Json& file, const ConfigOptions& options) : file_(file), options_(options) {}

  std::optional<Error> read(GenerationConfig& result) {
    GenerationConfig config;
    Request& request = config.request;
    if (options_.prompt_length) checks_.within("prompt_length", *options_.prompt_length, 0, limits::history);
    config.use_cache = get("use_cache").flag(true);
    config.bos = get("bos_token_id").token();
    config.pad = get("pad_token_id").token();
    config.decoder_start = get("decoder_start_token_id").token();
    request.stop.eos = get("eos_token_id").tokens();
    read_decoding(config);
    read_lengths(request);
    read_edits(request.edits);
    read_forced(config);
    find_unsupported(request);

    checks_.that(unsupported_.empty(), ErrorCode::unsupported, "decant does not support ", unsupported_,
                 "; to go on without a key, list it in ConfigOptions::ignore");
    if (checks_.passed()) checks_.also(validate(request));
    if (checks_.passed()) result = std::move(config);
    return checks_.error();
  }

 private:
  static constexpr std::int64_t default_top_k = 50;
  static constexpr std::int64_t default_new_tokens = 20;
  static constexpr std::int64_t any_count = std::int64_t{1} << 62;

  static const Json* member(const Json& object, const std::string& key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
  }

  /// The `config.json` of a composite model may keep a setting with its text decoder's.
  Setting get(const std::string& key) {
    if (std::count(options_.ignore.begin(), options_.ignore.end(), key) > 0) return {nullptr, key, checks_};
    if (const Json* value = member(file_, key)) return {value, key, checks_};
    for (const char* part : {"decoder", "generator", "text_config"}) {
      const Json* inner = member(file_, part);
      if (inner != nullptr && !inner->empty()) return {member(*inner, key), concat(part, ".", key), checks_};
    }
    return {nullptr, key, checks_};
  }

  void refuse_if(bool changes_output, std::string_view key, std::string_view when = "") {
    if (changes_output) unsupported_ += concat(unsupported_.empty() ? "" : ", ", key, when);
  }

  std::int64_t prompt_length_for(std::string_view key) {
    checks_.that(options_.prompt_length.has_value(), ErrorCode::invalid_option, key,
                 " depends on the prompt; give ConfigOptions::prompt_length, which is 1 for an encoder-decoder model");
    return checks_.passed() ? options_.prompt_length.value_or(0) : Count(0);
  }

  // Both strategies are read whichever is used, so that a wrong type never passes.
  void read_decoding(GenerationConfig& config) {
    const Sampled sampled = read_sampled();
    const Beam beam = read_beam();
    const bool samples = get("do_sample").flag();
    const Setting wanted = get("num_return_sequences");
    const std::int64_t sequences = wanted.whole(1, limits::rows).value_or(1);
    if (beam.width > 1) {
      if (sequences > beam.width) wanted.fail(ErrorCode::invalid_option, "be at most num_beams");
      refuse_if(samples, "do_sample", " with num_beams above 1");
      config.request.decoding.emplace<Beam>(beam).results = sequences;
    } else if (samples) {
      checks_.that(options_.seed.has_value(), ErrorCode::invalid_option,
                   "do_sample is true, which needs a seed; give ConfigOptions::seed");
      config.request.decoding = sampled;
      config.completions = sequences;
    } else if (sequences > 1) {
      wanted.fail(ErrorCode::invalid_option, "be 1 without do_sample or num_beams");
    }
  }

  /// A cut that is off stays unset, so that files which mean the same give equal requests.
  Sampled read_sampled() {
    Sampled sampled{.seed = options_.seed.value_or(0), .temperature = get("temperature").real().value_or(1)};
    const auto open_fraction = [&](const char* key) {
      const float value = get(key).real().value_or(0);
      return value > 0 && value < 1 ? std::optional(value) : std::nullopt;
    };
    if (const std::int64_t k = get("top_k").whole(-1, any_count).value_or(default_top_k); k > 0) sampled.top_k = k;
    if (const float p = get("top_p").real().value_or(1); p == 0) {
      sampled.top_k = 1;
    } else if (p < 1) {
      sampled.top_p = p;
    }
    if (const float p = get("min_p").real().value_or(0); p != 0) sampled.min_p = p;
    if (const float p = get("typical_p").real().value_or(1); p < 1) sampled.typical_p = p;
    sampled.epsilon = open_fraction("epsilon_cutoff");
    sampled.eta = open_fraction("eta_cutoff");
    return sampled;
  }

  Beam read_beam() {
    Beam beam{.width = get("num_beams").whole(1, limits::width).value_or(1),
              .length_penalty = get("length_penalty").real().value_or(1)};
    const Setting early = get("early_stopping");
    if (early.is("never")) {
      beam.early_stopping = EarlyStopping::never;
    } else if (early.flag(false, "true, false or \"never\"")) {
      beam.early_stopping = EarlyStopping::eager;
    }
    return beam;
  }

  void read_lengths(Request& request) {
    const Setting total = get("max_length");
    const std::optional<std::int64_t> max_length = total.whole(0, any_count);
    const std::optional<std::int64_t> max_new = get("max_new_tokens").whole(1, limits::history);
    request.stop.max_new_tokens = options_.max_new_tokens.value_or(max_new.value_or(default_new_tokens));
    if (max_length && !max_new && !options_.max_new_tokens) {
      const std::int64_t prompt = prompt_length_for("max_length");
      if (*max_length <= prompt || *max_length > limits::history) {
        total.fail(ErrorCode::invalid_option, concat("exceed the prompt's ", prompt, " tokens and be at most ",
                                                     limits::history, "; or give ConfigOptions::max_new_tokens"));
      }
      request.stop.max_new_tokens = *max_length - prompt;
    }

    const std::int64_t min_length = get("min_length").whole(-1, any_count).value_or(0);
    if (const std::optional<std::int64_t> min_new = get("min_new_tokens").whole(0, any_count)) {
      request.edits.min_new_tokens = *min_new;
    } else if (min_length > 0) {
      request.edits.min_new_tokens = greater<std::int64_t>(min_length - prompt_length_for("min_length"), 0);
    }
  }

  void read_edits(Edits& edits) {
    edits.repetition_penalty = get("repetition_penalty").real().value_or(1);
    edits.no_repeat_ngram = get("no_repeat_ngram_size").whole(0, any_count).value_or(0);
    edits.suppress = get("suppress_tokens").tokens();
    edits.suppress_first = get("begin_suppress_tokens").tokens();
    get("bad_words_ids").each([&](const Setting& word) { edits.bad_words.push_back(word.phrase()); });

    // transformers keeps these in a dictionary, so the last bias of a phrase wins.
    std::map<std::vector<Token>, std::size_t> places;
    get("sequence_bias").each([&](const Setting& entry) {
      const auto [phrase, bias] = entry.pair("[[token, ...], bias]");
      const auto [place, fresh] = places.emplace(phrase.phrase(), edits.sequence_biases.size());
      if (fresh) edits.sequence_biases.push_back({place->first});
      edits.sequence_biases[place->second].bias = bias.real().value_or(0);
    });

    const auto [start, factor] = get("exponential_decay_length_penalty").pair("[start, factor]");
    edits.eos_penalty_start = start.whole(0, any_count).value_or(0);
    edits.eos_penalty_factor = factor.real().value_or(1);
    if (edits.eos_penalty_factor <= 0) factor.fail(ErrorCode::invalid_option, "be above 0");
  }

  void read_forced(GenerationConfig& config) {
    Edits& edits = config.request.edits;
    const std::optional<Token> first =
        get("force_bos_token_to_be_generated").flag() ? config.bos : get("forced_bos_token_id").token();
    // transformers forces the token at position 1, and then moves `begin_suppress_tokens` to position 2.
    if (first && prompt_length_for("forced_bos_token_id") == 1) {
      edits.forced_first = {*first};
      refuse_if(!edits.suppress_first.empty(), "begin_suppress_tokens", " with forced_bos_token_id");
    }

    // transformers suppresses after it forces, and decant before.
    const std::vector<Token> forced = get("forced_eos_token_id").tokens();
    std::vector<Token> banned = edits.suppress;
    if (config.request.stop.max_new_tokens == 1) {
      banned.insert(banned.end(), edits.suppress_first.begin(), edits.suppress_first.end());
    }
    std::sort(banned.begin(), banned.end());
    for (const Token token : forced) {
      if (!std::binary_search(banned.begin(), banned.end(), token)) edits.forced_last.push_back(token);
    }
    if (edits.forced_last.empty()) edits.forced_last = forced;
  }

  void find_unsupported(const Request& request) {
    const auto refuse_unless = [&](const char* key, float neutral, bool applies = true) {
      refuse_if(get(key).real().value_or(neutral) != neutral && applies, key);
    };
    const bool searches = std::holds_alternative<Beam>(request.decoding);
    const bool samples = std::holds_alternative<Sampled>(request.decoding);
    const std::int64_t top_k = get("top_k").whole(-1, any_count).value_or(default_top_k);
    refuse_unless("guidance_scale", 1);
    refuse_unless("encoder_repetition_penalty", 1);
    refuse_unless("encoder_no_repeat_ngram_size", 0);
    refuse_unless("num_beam_groups", 1, searches);
    refuse_unless("penalty_alpha", 0, !searches && !samples && top_k > 1);
    refuse_if(get("top_h").real() && samples, "top_h");
    refuse_if(get("renormalize_logits").flag() && searches && request.edits != Edits{}, "renormalize_logits");
    refuse_if(static_cast<bool>(get("watermarking_config")), "watermarking_config");
    for (const char* key :
         {"assistant_ensemble_weight", "constraints", "dola_layers", "force_words_ids", "forced_decoder_ids",
          "max_time", "remove_invalid_values", "stop_strings", "token_healing"}) {
      refuse_if(!get(key).is_blank(), key);
    }
    // Whisper has a `generate` of its own, with keys that mean nothing to other models.
    if (!get("no_timestamps_token_id")) return;
    for (const char* key : {"compression_ratio_threshold", "language", "logprob_threshold", "no_speech_threshold",
                            "return_timestamps", "task"}) {
      refuse_if(!get(key).is_blank(), key);
    }
  }

  const Json& file_;
  const ConfigOptions& options_;
  Checks checks_;
  std::string unsupported_;
};

/// It stops soon after the limit, so that a wrong path, such as that of the weights, is refused quickly.
inline std::optional<Error> read_config_file(const std::filesystem::path& path, std::string& text) {
  std::ifstream file(path, std::ios::binary);
  char block[4096];
  while (file && Count(text.size()) <= limits::config_bytes) {
    text.append(block, static_cast<std::size_t>(file.read(block, sizeof block).gcount()));
  }
  if (file || file.eof()) return {};
  return Error(ErrorCode::invalid_text, "the file cannot be read");
}

}

/// Reads the text of a file. On an Error, `config` stays as it was.
inline std::optional<Error> try_parse_generation_config(std::string_view text, const ConfigOptions& options,
                                                        GenerationConfig& config) {
  detail::Json file;
  if (std::optional<Error> error = detail::parse_json_object(text, file)) return error;
  return detail::ConfigReader(file, options).read(config);
}

/// Reads a file; or in a model's folder `generation_config.json`, or `config.json` if there is none.
inline std::optional<Error> try_load_generation_config(std::filesystem::path path, const ConfigOptions& options,
                                                       GenerationConfig& config) {
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    path /=
        std::filesystem::exists(path / "generation_config.json", ignored) ? "generation_config.json" : "config.json";
  }
  std::string text;
  std::optional<Error> error = detail::read_config_file(path, text);
  if (!error) error = try_parse_generation_config(text, options, config);
  if (!error) return {};
  return Error(error->code(), detail::concat(path.string(), ": ", error->what()));
}

/// Throws `Error`, as does the next.
inline GenerationConfig parse_generation_config(std::string_view text, const ConfigOptions& options = {}) {
  GenerationConfig config;
  detail::raise_if(try_parse_generation_config(text, options, config));
  return config;
}

inline GenerationConfig load_generation_config(const std::filesystem::path& path, const ConfigOptions& options = {}) {
  GenerationConfig config;
  detail::raise_if(try_load_generation_config(path, options, config));
  return config;
}

}
