// What each key of a `generation_config.json` means, as transformers reads it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "decant/adapters/config/keys.hpp"
#include "decant/adapters/config/prefix.hpp"
#include "decant/adapters/config/unsupported.hpp"
#include "decant/engine/validate.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

class ConfigReader {
 public:
  ConfigReader(const Json& file, const ConfigOptions& options)
      : options_(options),
        keys_(file, options, checks_),
        saved_by_version_4_(keys_.metadata("transformers_version").starts_with("4.")) {}

  std::optional<Error> read(GenerationConfig& result) {
    GenerationConfig config;
    Request& request = config.request;
    if (options_.prompt_length) checks_.within("prompt_length", *options_.prompt_length, 0, limits::history);
    checks_.within("vocab", vocab(), 1, limits::vocab);
    config.use_cache = get("use_cache").flag(true);
    read_special_tokens(config);
    prefix_.read(config);
    if (!config.decoder_prefix.empty()) {
      prompt_length_ = greater<std::int64_t>(prompt_length_.value_or(0), Count(config.decoder_prefix.size() + 1));
    }
    read_decoding(config);
    read_max_length(request.stop);
    request.stop.strings = keys_.get_with_aliases({"stop_strings", "stop"}).strings();
    read_min_length(request.edits);
    read_penalties(request.edits);
    read_edits(request.edits);
    read_forced(config);
    unsupported_.find(request, read_top_k(false));
    keys_.require_settings();

    checks_.also(unsupported_.error());
    if (checks_.passed()) checks_.also(validate(request, vocab()));
    if (!checks_.passed()) return checks_.error();
    config.passed_over = keys_.passed_over();
    result = std::move(config);
    return {};
  }

 private:
  static constexpr std::int64_t default_top_k = 50;
  static constexpr std::int64_t default_max_length = 20;
  static constexpr std::int64_t llama_cpp_window = 64;
  static constexpr std::int64_t whisper_positions = 448;
  static constexpr std::int64_t any_count = std::int64_t{1} << 62;

  Setting get(const char* key, bool used = true) { return keys_.get(key, used); }
  Count vocab() const { return options_.vocab.value_or(limits::vocab); }

  std::int64_t prompt_length_for(std::string_view key) {
    checks_.that(prompt_length_.has_value(), ErrorCode::invalid_option, key,
                 " depends on the prompt; give ConfigOptions::prompt_length, which is 1 for an encoder-decoder model");
    checks_.that(prompt_length_ != Count(0) || !get("decoder_start_token_id").token(), ErrorCode::invalid_option,
                 "prompt_length is 0; for an encoder-decoder model it counts the decoder's start token");
    return checks_.passed() ? prompt_length_.value_or(0) : Count(0);
  }

  /// For ids that transformers only compares with tokens, so that one past the vocabulary does nothing.
  std::vector<Token> tokens_in_vocab(const Setting& setting) {
    std::vector<Token> ids = setting.tokens();
    if (std::erase_if(ids, [&](Token id) { return id >= vocab(); }) > 0) keys_.pass_over(setting);
    return ids;
  }

  std::optional<Token> token_in_vocab(const Setting& setting) {
    return setting.token() && !tokens_in_vocab(setting).empty() ? setting.token() : std::nullopt;
  }

  void read_special_tokens(GenerationConfig& config) {
    config.bos = token_in_vocab(get("bos_token_id"));
    config.pad = token_in_vocab(get("pad_token_id"));
    const Setting start = get("decoder_start_token_id");
    config.decoder_start = start.token();
    if (config.decoder_start.value_or(0) >= vocab()) {
      start.fail(ErrorCode::invalid_option, concat("lie in [0, ", vocab() - 1, "]"));
    }

    std::vector<Token>& eos = config.request.stop.eos;
    eos = tokens_in_vocab(get("eos_token_id"));
    const std::set<Token> listed(eos.begin(), eos.end());
    for (const Token id : tokens_in_vocab(get("stop_token_ids"))) {
      if (!listed.contains(id)) eos.push_back(id);
    }
  }

  // Both strategies are read whichever is used, so that a wrong type never passes.
  void read_decoding(GenerationConfig& config) {
    const bool samples = get("do_sample").flag();
    const Sampled sampled = read_sampled(samples);
    const Beam beam = read_beam();
    const Setting wanted = get("num_return_sequences");
    const std::int64_t sequences = wanted.whole(1, limits::rows).value_or(1);
    if (beam.width > 1) {
      if (sequences > beam.width) wanted.fail(ErrorCode::invalid_option, "be at most num_beams");
      unsupported_.refuse_if(samples, "do_sample", " with num_beams above 1");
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

  /// transformers 4 keeps a `null` in a `generation_config.json`, which turns top-k off. Otherwise the default applies.
  std::int64_t read_top_k(bool used) {
    const bool off = saved_by_version_4_ && !keys_.describes_model() && keys_.has_null("top_k");
    return get("top_k", used).whole(-1, any_count).value_or(off ? 0 : default_top_k);
  }

  /// A cut that is off stays unset, so that files which mean the same give equal requests.
  Sampled read_sampled(bool used) {
    Sampled sampled{.seed = options_.seed.value_or(0), .temperature = get("temperature", used).real().value_or(1)};
    const auto open_fraction = [&](const char* key) {
      const float value = get(key, used).probability().value_or(0);
      return value > 0 && value < 1 ? std::optional(value) : std::nullopt;
    };
    if (const std::int64_t k = read_top_k(used); k > 0) sampled.top_k = k;
    if (const float p = get("top_p", used).probability().value_or(1); p == 0) {
      sampled.top_k = 1;
    } else if (p < 1) {
      sampled.top_p = p;
    }
    if (const float p = get("min_p", used).probability().value_or(0); p != 0) sampled.min_p = p;
    if (const float p = get("typical_p", used).probability().value_or(1); p < 1) sampled.typical_p = p;
    sampled.epsilon = open_fraction("epsilon_cutoff");
    sampled.eta = open_fraction("eta_cutoff");
    sampled.top_h = get("top_h", used).real();

    // llama.cpp's keys. There a range of 0 or less is off.
    const float range = get("dynatemp_range", used).real().value_or(0);
    const float exponent = get("dynatemp_exponent", used && range > 0).real().value_or(1);
    if (range > 0) {
      sampled.dynatemp_range = range;
      sampled.dynatemp_exponent = exponent;
    }
    return sampled;
  }

  Beam read_beam() {
    Beam beam{.width = get("num_beams").whole(1, limits::width).value_or(1)};
    beam.length_penalty = get("length_penalty", beam.width > 1).real().value_or(1);
    beam.renormalize = get("renormalize_logits").flag();  // It changes no token of the other strategies.
    const Setting early = get("early_stopping", beam.width > 1);
    if (early.is("never")) {
      beam.early_stopping = EarlyStopping::never;
    } else if (early.flag(false, "true, false or \"never\"")) {
      beam.early_stopping = EarlyStopping::eager;
    }
    return beam;
  }

  void read_max_length(Stop& stop) {
    const bool overridden = options_.max_new_tokens.has_value();
    const std::optional<std::int64_t> max_new =
        keys_.get_with_aliases({"max_new_tokens", "max_tokens", "max_completion_tokens", "n_predict"}, !overridden)
            .whole(1, limits::history);
    stop.max_new_tokens = options_.max_new_tokens.value_or(max_new.value_or(default_max_new_tokens));

    // transformers 4 often writes out its default, and takes that value for "not set".
    const std::optional<std::int64_t> max_length = get("max_length", false).whole(0, any_count);
    if (overridden || max_new || !max_length || (saved_by_version_4_ && max_length == default_max_length)) return;
    const Setting total = get("max_length");
    const std::int64_t prompt = prompt_length_for("max_length");
    // Whisper's limit leaves out the prefix, for as long as the model has positions.
    const std::int64_t positions = prefix_.is_whisper() ? whisper_positions : 0;
    const std::int64_t limit = greater(*max_length, lesser(*max_length + prompt, positions));
    if (limit <= prompt || limit > limits::history) {
      total.fail(ErrorCode::invalid_option, concat("exceed the prompt's ", prompt, " tokens and be at most ",
                                                   limits::history, "; or give ConfigOptions::max_new_tokens"));
    }
    stop.max_new_tokens = limit - prompt;
  }

  void read_min_length(Edits& edits) {
    const std::optional<std::int64_t> min_new =
        keys_.get_with_aliases({"min_new_tokens", "min_tokens"}).whole(0, any_count);
    const std::int64_t min_length = get("min_length", !min_new).whole(-1, any_count).value_or(0);
    if (min_new) {
      edits.min_new_tokens = *min_new;
    } else if (min_length > 0) {
      edits.min_new_tokens = greater<std::int64_t>(min_length - prompt_length_for("min_length"), 0);
    }
  }

  void read_penalties(Edits& edits) {
    edits.repetition_penalty = keys_.get_with_aliases({"repetition_penalty", "repeat_penalty"}).real().value_or(1);
    // Under llama.cpp's name, the penalty has llama.cpp's default window.
    const bool windowed = edits.repetition_penalty != 1 && !get("repetition_penalty");
    edits.repetition_window = get("repeat_last_n").whole(-1, any_count).value_or(windowed ? llama_cpp_window : -1);
    const Setting boost = get("encoder_repetition_penalty");
    edits.source_boost = boost.real().value_or(1);
    if (edits.source_boost <= 0) boost.fail(ErrorCode::invalid_option, "be above 0");
    edits.frequency_penalty = get("frequency_penalty").real().value_or(0);
    edits.presence_penalty = get("presence_penalty").real().value_or(0);
  }

  void read_edits(Edits& edits) {
    edits.no_repeat_ngram = get("no_repeat_ngram_size").whole(0, any_count).value_or(0);
    edits.no_source_ngram = get("encoder_no_repeat_ngram_size").whole(0, longest_ngram).value_or(0);
    edits.suppress = tokens_in_vocab(get("suppress_tokens"));
    edits.suppress_first = tokens_in_vocab(get("begin_suppress_tokens"));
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
    const bool from_model = keys_.metadata("_from_model_config").flag() || keys_.describes_model();
    const bool forces_bos = get("force_bos_token_to_be_generated", false).flag() && from_model;
    const std::optional<Token> first = get(forces_bos ? "bos_token_id" : "forced_bos_token_id", false).token();
    // transformers forces the token at position 1, and then moves `begin_suppress_tokens` to position 2.
    if (first && prompt_length_for("forced_bos_token_id") == 1) {
      get(forces_bos ? "force_bos_token_to_be_generated" : "forced_bos_token_id");
      edits.forced_first = {*first};
      unsupported_.refuse_if(!edits.suppress_first.empty(), "begin_suppress_tokens", " with forced_bos_token_id");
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

  const ConfigOptions& options_;
  Checks checks_;
  ConfigKeys keys_;
  bool saved_by_version_4_;
  UnsupportedKeys unsupported_{keys_};
  PrefixReader prefix_{keys_, options_, checks_};
  std::optional<Count> prompt_length_ = options_.prompt_length;
};

}}}
