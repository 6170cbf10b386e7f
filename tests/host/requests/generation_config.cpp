// The adapter for `generation_config.json`. The conformance tests also read their options with it.
#include "decant/adapters/generation_config.hpp"

#include <catch2/catch.hpp>
#include <optional>
#include <string>
#include <utility>

#include "decant/engine/print.hpp"
#include "support/refusal.hpp"

namespace {

using namespace test;
using decant::ConfigOptions;
using decant::ErrorCode;
using decant::GenerationConfig;

std::string path_of(const std::string& name) { return DECANT_TEST_DATA "/generation_configs/" + name; }

GenerationConfig parsed(const std::string& text) {
  return decant::parse_generation_config(text, {.seed = 7, .prompt_length = 1});
}

/// Also checks that a refusal changes nothing.
std::optional<decant::Error> refusal(const std::string& text,
                                     const ConfigOptions& options = {.seed = 7, .prompt_length = 5}) {
  GenerationConfig config{.completions = 99};
  std::optional<decant::Error> error = decant::try_parse_generation_config(text, options, config);
  CHECK((config == GenerationConfig{.completions = 99}) == error.has_value());
  return error;
}

std::string object(const std::string& members) { return "{" + members + "}"; }

using Pair = std::pair<const char*, const char*>;

}

TEST_CASE("real models' files give their requests", "[config]") {
  const char* const bart =
      "beam(width=4, length_penalty=2, early_stopping=eager) edits(no_repeat_ngram=3, min_new_tokens=55, "
      "forced_first=[0], forced_last=[2]) stop(eos=[2], max_new_tokens=141)";
  const Pair models[] = {
      {"SmolLM2-135M-Instruct", "greedy stop(eos=[2], max_new_tokens=20)"},
      {"bart-large-cnn", bart},
      {"bart-large-cnn/config.json", bart},
      {"distilgpt2", "greedy stop(eos=[50256], max_new_tokens=20)"},
      {"flan-t5-base", "greedy stop(eos=[1], max_new_tokens=20)"},
      {"flan-t5-small", "greedy stop(eos=[1], max_new_tokens=20)"},
      {"gpt2", "greedy stop(eos=[50256], max_new_tokens=20)"},
      {"gpt2/config.json", "greedy stop(eos=[50256], max_new_tokens=20)"},
      {"t5-small", "greedy stop(eos=[1], max_new_tokens=20)"},
      {"t5-small/config.json", "greedy stop(eos=[1], max_new_tokens=20)"},
  };
  for (const auto& [name, line] : models) {
    INFO(name);
    CHECK(decant::to_string(decant::load_generation_config(path_of(name), {.prompt_length = 1}).request) == line);
  }

  const std::string folder = path_of("bart-large-cnn");
  // doc: generation_config
  const decant::ConfigOptions options{.seed = 42, .prompt_length = 1};
  const decant::GenerationConfig config = decant::load_generation_config(folder, options);
  const std::string line = decant::to_string(config.request);
  // doc: end
  CHECK(line == bart);
  CHECK(config == GenerationConfig{.request = config.request, .bos = 0, .pad = 1, .decoder_start = 2});
}

TEST_CASE("Whisper's file loads once the caller takes over its forced ids", "[config]") {
  for (const char* name : {"whisper-tiny", "whisper-tiny/config.json"}) {
    GenerationConfig config;
    check_refusal(decant::try_load_generation_config(path_of(name), {.prompt_length = 4}, config),
                  ErrorCode::unsupported, {"forced_decoder_ids", name});

    const decant::ConfigOptions options{.prompt_length = 4, .ignore = {"forced_decoder_ids"}};
    config = decant::load_generation_config(path_of(name), options);
    CHECK(config.request.stop == decant::Stop{.eos = {50257}, .max_new_tokens = 444});
    CHECK(config.request.edits.suppress_first == std::vector{220, 50257});
    CHECK(config.request.edits.suppress.size() > 80);
    CHECK(config.decoder_start == 50258);
  }
}

TEST_CASE("keys have transformers' defaults and meanings", "[config]") {
  const Pair examples[] = {
      {"", "greedy"},
      {R"("temperature": 0.7, "top_p": -4, "length_penalty": 99, "a_key_of_the_future": 1)", "greedy"},
      {R"("do_sample": true)", "sampled(seed=7, top_k=50)"},
      {R"("do_sample": true, "top_k": null)", "sampled(seed=7, top_k=50)"},
      {R"("do_sample": true, "top_k": -1, "top_p": 1, "min_p": 0, "typical_p": 1, "epsilon_cutoff": 0, "eta_cutoff": 1)",
       "sampled(seed=7)"},
      {R"("do_sample": true, "top_p": 0)", "sampled(seed=7, top_k=1)"},
      {R"("do_sample": true, "temperature": 0.6, "top_k": 0, "top_p": 0.9, "min_p": 0.05, "typical_p": 0.8,
          "epsilon_cutoff": 3e-4, "eta_cutoff": 0.002)",
       "sampled(seed=7, temperature=0.6, top_p=0.9, min_p=0.05, typical_p=0.8, epsilon=3e-04, eta=0.002)"},
      {R"("num_beams": 3, "num_return_sequences": 2, "early_stopping": "never", "length_penalty": -1)",
       "beam(width=3, results=2, length_penalty=-1, early_stopping=never)"},
      {R"("num_beams": 2, "early_stopping": false, "renormalize_logits": true)", "beam(width=2)"},
      {R"("repetition_penalty": 1.05, "bad_words_ids": [[1], [2, 3]], "suppress_tokens": [4], "begin_suppress_tokens": [5])",
       "greedy edits(repetition_penalty=1.05, bad_words=[[1], [2, 3]], suppress=[4], suppress_first=[5])"},
      {R"("sequence_bias": [[[1, 2], 3.0], [[0], -Infinity], [[1, 2], -1]])",
       "greedy edits(sequence_biases=[[1, 2]: -1, [0]: -inf])"},
      {R"("exponential_decay_length_penalty": [15, 1.6])",
       "greedy edits(eos_penalty_start=15, eos_penalty_factor=1.6)"},
      {R"("forced_eos_token_id": [1, 2], "suppress_tokens": [1])", "greedy edits(suppress=[1], forced_last=[2])"},
      {R"("force_bos_token_to_be_generated": true, "bos_token_id": 3)", "greedy edits(forced_first=[3])"},
      {R"("eos_token_id": -1, "pad_token_id": -1)", "greedy"},
  };
  for (const auto& [members, line] : examples) {
    CHECK(decant::to_string(parsed(object(members)).request) == std::string(line) + " stop(max_new_tokens=20)");
  }
  const GenerationConfig several = parsed(R"({"do_sample": true, "num_return_sequences": 3, "use_cache": false})");
  CHECK(several == GenerationConfig{several.request, 3, false});
}

TEST_CASE("lengths count the prompt, and the keys for new tokens win", "[config]") {
  const auto line = [](const char* members, const ConfigOptions& options) {
    return decant::to_string(decant::parse_generation_config(object(members), options).request);
  };
  const char* const totals = R"("max_length": 30, "min_length": 10, "forced_bos_token_id": 0)";
  CHECK(line(totals, {.prompt_length = 4}) == "greedy edits(min_new_tokens=6) stop(max_new_tokens=26)");
  CHECK(line(totals, {.prompt_length = 29}) == "greedy stop(max_new_tokens=1)");
  CHECK(line(totals, {.prompt_length = 99, .max_new_tokens = 8}) == "greedy stop(max_new_tokens=8)");
  CHECK(line(R"("max_length": 30, "min_length": 10, "max_new_tokens": 50, "min_new_tokens": 0)", {}) ==
        "greedy stop(max_new_tokens=50)");
  check_refusal(refusal(object(totals), {.prompt_length = 30}), ErrorCode::invalid_option, {"max_length is 30"});
  check_refusal(refusal("{}", {.prompt_length = -1}), ErrorCode::invalid_option, {"prompt_length is -1"});
  for (const std::string key : {"max_length", "min_length", "forced_bos_token_id"}) {
    check_refusal(refusal(object('"' + key + "\": 9"), {}), ErrorCode::invalid_option, {key, "prompt_length"});
  }
}

TEST_CASE("a file that samples needs a seed", "[config]") {
  check_refusal(refusal(R"({"do_sample": true})", {}), ErrorCode::invalid_option, {"do_sample", "seed"});
  CHECK_FALSE(refusal(R"({"do_sample": true})", {.ignore = {"do_sample"}}));
}

TEST_CASE("the ways in which people save a file make no difference", "[config]") {
  const std::string clean = R"("do_sample": true, "temperature": 2.0, "top_k": 20, "eos_token_id": 2)";
  const std::string variants[] = {
      "\xEF\xBB\xBF" + object(clean),
      "\r\n{\r\n\t" + clean + "\r\n}\r\n\r\n",
      object(clean + R"(, "top_p": null, "max_length": null, "bad_words_ids": null, "stop_strings": null)"),
      R"({"eos_token_id": [2], "top_k": 2.0e1, "temperature": 2, "do_sample": true, "num_beams": 1.0})",
      object(R"("top_k": 5, )" + clean),
      object(clean + R"(, "time_step_limit": [0.0, Infinity], "loss": NaN, "_name_or_path": "C:\\[\"NaN\\")"),
      // An older config.json spells out every default.
      object(clean + R"(, "diversity_penalty": 0.0, "num_beam_groups": 1, "encoder_no_repeat_ngram_size": 0,
          "min_length": 0, "remove_invalid_values": false, "typical_p": 1.0, "forced_decoder_ids": [], "task": "chat",
          "suppress_tokens": [], "task_specific_params": {"summarization": {"num_beams": 4}})"),
      R"({"top_k": 20, "temperature": null, "encoder": {"top_p": 0.5},
          "text_config": {"do_sample": true, "temperature": 2.0, "top_k": 50, "eos_token_id": 2}})",
  };
  for (const std::string& text : variants) {
    INFO(text);
    CHECK(parsed(text) == parsed(object(clean)));
  }
}

TEST_CASE("a key that would change the output and is not supported is named", "[config][errors]") {
  const Pair examples[] = {
      {"guidance_scale", "1.5"},
      {"encoder_repetition_penalty", "1.2"},
      {"encoder_no_repeat_ngram_size", "3"},
      {"penalty_alpha", "0.6"},
      {"dola_layers", R"("high")"},
      {"force_words_ids", "[[1]]"},
      {"constraints", "[{}]"},
      {"stop_strings", R"(["</s>"])"},
      {"max_time", "2.5"},
      {"token_healing", "true"},
      {"remove_invalid_values", "true"},
      {"watermarking_config", "{}"},
      {"assistant_ensemble_weight", "0.5"},
      {"top_h", R"(0.4, "do_sample": true)"},
      {"do_sample", R"(true, "num_beams": 2)"},
      {"num_beam_groups", R"(2, "num_beams": 4)"},
      {"renormalize_logits", R"(true, "num_beams": 4, "bad_words_ids": [[1]])"},
      {"begin_suppress_tokens", R"([1], "forced_bos_token_id": 0)"},
      {"return_timestamps", R"(true, "no_timestamps_token_id": 9)"},
  };
  for (const auto& [key, rest] : examples) {
    const std::string text = object(std::string("\"") + key + "\": " + rest);
    check_refusal(refusal(text, {.seed = 1, .prompt_length = 1}), ErrorCode::unsupported, {key});
    CHECK_FALSE(refusal(text, {.seed = 1, .prompt_length = 1, .ignore = {key}}));
  }
  check_refusal(refusal(R"({"max_time": 1, "guidance_scale": 3})"), ErrorCode::unsupported,
                {"guidance_scale, max_time"});
  CHECK_FALSE(
      refusal(R"({"top_h": 0.4, "num_beam_groups": 2, "penalty_alpha": 0.6, "top_k": 1, "guidance_scale": 1})"));
}

TEST_CASE("a wrong type or value says where it is", "[config][errors]") {
  const Pair types[] = {
      {R"("temperature": "0.7")", R"(temperature is "0.7"; it must be a number)"},
      {R"("temperature": NaN)", "temperature is NaN"},
      {R"("do_sample": "true")", "do_sample is \"true\"; it must be true or false"},
      {R"("top_k": 2.5)", "top_k is 2.5; it must be a whole number"},
      {R"("early_stopping": "always")", "true, false or \"never\""},
      {R"("eos_token_id": "</s>")", "eos_token_id is \"</s>\""},
      {R"("eos_token_id": [1, null])", "eos_token_id[1] is null"},
      {R"("bad_words_ids": [1, 2])", "bad_words_ids[0] is 1; it must be a list"},
      {R"("sequence_bias": [[[1], 1], [[2, true], 1]])", "sequence_bias[1][0][1] is true"},
      {R"("exponential_decay_length_penalty": 1.5)", "[start, factor]"},
      {R"("decoder": {"num_beams": []})", "decoder.num_beams is []"},
  };
  for (const auto& [members, part] : types) check_refusal(refusal(object(members)), ErrorCode::invalid_text, {part});

  const Pair values[] = {
      {R"("do_sample": true, "temperature": -1)", "temperature is -1"},
      {R"("do_sample": true, "temperature": Infinity)", "temperature is inf"},
      {R"("do_sample": true, "top_p": -0.5)", "top_p is -0.5"},
      {R"("num_beams": 0)", "num_beams is 0"},
      {R"("num_return_sequences": 2)", "without do_sample or num_beams"},
      {R"("num_return_sequences": 3, "num_beams": 2)", "at most num_beams"},
      {R"("eos_token_id": 4294967298)", "eos_token_id is 4294967298"},
      {R"("max_new_tokens": 1e300)", "max_new_tokens is 1e+300"},
      {R"("bad_words_ids": [[1], []])", "bad_words_ids[1] is []"},
      {R"("exponential_decay_length_penalty": [1, 0])", "exponential_decay_length_penalty[1] is 0"},
  };
  for (const auto& [members, part] : values) check_refusal(refusal(object(members)), ErrorCode::invalid_option, {part});
}

TEST_CASE("broken JSON says where it breaks", "[config][errors]") {
  const Pair faults[] = {
      {"", "line 1, column 1: unexpected end of input"},
      {"{\n  \"top_k\": 5,\n}", "line 3, column 1: unexpected '}'"},
      {"{\r\n  \"do_sample\": True}", "line 2, column 16: invalid literal"},
      {"{\"a\": NaN, \"b\": Infinity, c}", "line 1, column 27"},
      {"{\"a\": \"\xff\"}", "ill-formed UTF-8"},
      {"{\"a\": 1e999}", "number overflow"},
      {"{} {}", "line 1, column 4"},
      {"[]", "expected an object but found array"},
  };
  for (const auto& [text, part] : faults) check_refusal(refusal(text), ErrorCode::invalid_text, {part});
  check_refusal(refusal({"\xFF\xFE{\0}\0", 6}), ErrorCode::invalid_text, {"UTF-16"});

  const std::string whole = R"({"do_sample": true, "a": "\"", "bad_words_ids": [[1, 2]]})";
  for (std::size_t size = 0; size < whole.size(); ++size) {
    check_refusal(refusal(whole.substr(0, size)), ErrorCode::invalid_text, {"line 1"});
  }
  const std::string long_string = R"({"top_k": ")" + std::string(5000, 'x');
  for (const char* end : {"", "\"}"}) {
    CHECK_THAT(refusal(long_string + end).value_or(decant::Error({}, "")).what(), Catch::Matches(".{20,150}"));
  }

  GenerationConfig config;
  check_refusal(decant::try_load_generation_config(path_of(""), {}, config), ErrorCode::invalid_text,
                {"generation_configs/config.json: the file cannot be read"});
}

TEST_CASE("a file may reach the limits of size and nesting, and not pass them", "[config][errors]") {
  const auto nested = [](std::int64_t depth) {
    const auto inner = static_cast<std::size_t>(depth - 1);
    return R"({"a": )" + std::string(inner, '[') + std::string(inner, ']') + "}";
  };
  CHECK_FALSE(refusal(nested(decant::limits::config_depth)));
  for (const std::int64_t depth : {decant::limits::config_depth + 1, std::int64_t{1000000}}) {
    check_refusal(refusal(nested(depth)), ErrorCode::invalid_text, {"line 1, column 70", "nesting", "64"});
  }
  std::string text = "{}";
  text.resize(decant::limits::config_bytes, ' ');
  CHECK_FALSE(refusal(text));
  check_refusal(refusal(text + " "), ErrorCode::invalid_text, {"16777216 bytes"});
}
