// The keys of a file that would change the output, and that the adapter cannot apply.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "decant/adapters/config/keys.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Gathers all such keys, so that one Error names them.
class UnsupportedKeys {
 public:
  explicit UnsupportedKeys(ConfigKeys& keys) : keys_(keys) {}

  void refuse_if(bool changes_output, std::string_view key, std::string_view when = "") {
    if (changes_output) names_ += concat(names_.empty() ? "" : ", ", key, when);
  }

  /// `request` and `top_k` are what the file's other keys give.
  void find(const Request& request, std::int64_t top_k) {
    find_those_of_transformers(request, top_k);
    find_those_of_whisper();
    if (!keys_.describes_model()) find_those_of_servers();
  }

  std::optional<Error> error() const {
    return Checks()
        .that(names_.empty(), ErrorCode::unsupported, "decant does not support the file's ", names_,
              "; to go on without a key, list it in ConfigOptions::ignore")
        .error();
  }

 private:
  void refuse_unless(const char* key, float neutral, bool applies = true) {
    refuse_if(keys_.get(key, applies).real().value_or(neutral) != neutral && applies, key);
  }

  void refuse_unless_blank(std::initializer_list<const char*> keys) {
    for (const char* key : keys) refuse_if(!keys_.get(key).is_blank(), key);
  }

  void find_those_of_transformers(const Request& request, std::int64_t top_k) {
    const bool searches = std::holds_alternative<Beam>(request.decoding);
    const bool samples = std::holds_alternative<Sampled>(request.decoding);
    refuse_unless("guidance_scale", 1);
    refuse_unless("num_beam_groups", 1, searches);
    refuse_unless("penalty_alpha", 0, !searches && !samples && top_k > 1);
    refuse_if(searches && !request.stop.strings.empty(), "stop_strings", " with num_beams above 1");
    refuse_if(static_cast<bool>(keys_.get("watermarking_config")), "watermarking_config");
    refuse_unless_blank({"assistant_ensemble_weight", "constraints", "dola_layers", "force_words_ids", "max_time",
                         "remove_invalid_values", "token_healing"});
  }

  /// With these, Whisper's own `generate` decodes a segment again, or skips it. They mean nothing to other models.
  void find_those_of_whisper() {
    if (!keys_.get("no_timestamps_token_id", false)) return;
    refuse_unless_blank({"compression_ratio_threshold", "logprob_threshold", "no_speech_threshold"});
  }

  /// vLLM's and llama.cpp's, which a file may have if it was written by hand.
  void find_those_of_servers() {
    refuse_unless_blank({"allowed_token_ids", "bad_words", "grammar", "ignore_eos", "logit_bias"});
    for (const char* key : {"dry_multiplier", "mirostat", "top_n_sigma", "xtc_probability"}) {
      refuse_if(keys_.get(key).real() > 0.0F, key);
    }
  }

  ConfigKeys& keys_;
  std::string names_;
};

}}}
