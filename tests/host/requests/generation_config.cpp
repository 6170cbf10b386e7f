// The adapter for `generation_config.json`. The conformance tests also read their options with it.
#include "decant/adapters/generation_config.hpp"

#include <catch2/catch.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "decant/engine/text/print.hpp"
#include "support/refusal.hpp"

namespace {

using namespace test;
using decant::ConfigOptions;
using decant::ErrorCode;
using decant::GenerationConfig;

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

std::string line_of(const std::string& members, const ConfigOptions& options = {.seed = 7, .prompt_length = 1}) {
  return decant::to_string(decant::parse_generation_config(object(members), options).request);
}

using Keys = std::vector<std::string>;
using Pair = std::pair<const char*, const char*>;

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
      {R"("num_beams": 2, "early_stopping": false, "renormalize_logits": true)", "beam(width=2, renormalize=true)"},
      {R"("renormalize_logits": true, "Encoder_Repetition_Penalty": 2, "encoder-no-repeat-ngram-size": 3.0)",
       "greedy edits(source_boost=2, no_source_ngram=3)"},
      {R"("repetition_penalty": 1.05, "bad_words_ids": [[1], [2, 3]], "suppress_tokens": [4], "begin_suppress_tokens": [5])",
       "greedy edits(repetition_penalty=1.05, bad_words=[[1], [2, 3]], suppress=[4], suppress_first=[5])"},
      {R"("sequence_bias": [[[1, 2], 3.0], [[0], -Infinity], [[1, 2], -1]])",
       "greedy edits(sequence_biases=[[1, 2]: -1, [0]: -inf])"},
      {R"("exponential_decay_length_penalty": [15, 1.6])",
       "greedy edits(eos_penalty_start=15, eos_penalty_factor=1.6)"},
      {R"("forced_eos_token_id": [1, 2], "suppress_tokens": [1])", "greedy edits(suppress=[1], forced_last=[2])"},
      {R"("eos_token_id": -1, "pad_token_id": -1)", "greedy"},
  };
  for (const auto& [members, line] : examples) CHECK(line_of(members) == line);
  const GenerationConfig several = parsed(R"({"do_sample": true, "num_return_sequences": 3, "use_cache": false})");
  CHECK(several == GenerationConfig{several.request, 3, false});
}

TEST_CASE("lengths count the prompt, and the keys for new tokens win", "[config]") {
  const char* const totals = R"("max_length": 30, "min_length": 10, "forced_bos_token_id": 0)";
  CHECK(line_of(totals, {.prompt_length = 4}) == "greedy edits(min_new_tokens=6) stop(max_new_tokens=26)");
  CHECK(line_of(totals, {.prompt_length = 29}) == "greedy stop(max_new_tokens=1)");
  CHECK(line_of(totals, {.prompt_length = 99, .max_new_tokens = 8}) == "greedy stop(max_new_tokens=8)");
  CHECK(line_of(R"("max_length": 30, "min_length": 10, "max_new_tokens": 50, "min_new_tokens": 0)", {}) ==
        "greedy stop(max_new_tokens=50)");
  check_refusal(refusal(object(totals), {.prompt_length = 30}), ErrorCode::invalid_option, {"max_length is 30"});
  check_refusal(refusal("{}", {.prompt_length = -1}), ErrorCode::invalid_option, {"prompt_length is -1"});
  check_refusal(refusal(R"({"decoder_start_token_id": 2, "max_length": 9})", {.prompt_length = 0}),
                ErrorCode::invalid_option, {"prompt_length is 0", "start token"});
  for (const std::string key : {"max_length", "min_length", "forced_bos_token_id"}) {
    check_refusal(refusal(object('"' + key + "\": 9"), {}), ErrorCode::invalid_option, {key, "prompt_length"});
  }
}

TEST_CASE("a file that samples needs a seed", "[config]") {
  check_refusal(refusal(R"({"do_sample": true})", {}), ErrorCode::invalid_option, {"do_sample", "seed"});
  CHECK_FALSE(refusal(R"({"do_sample": true})", {.ignore = {"do_sample"}}));
  check_refusal(refusal(R"({"do_sample": true})", {.seed = -1}), ErrorCode::invalid_option, {"seed is -1", "pick one"});
  check_refusal(refusal(R"({"do_sample": true})", {.seed = UINT32_MAX}), ErrorCode::invalid_option, {"seed is -1"});
  CHECK(line_of(R"("do_sample": true)", {.seed = -2}) == "sampled(seed=18446744073709551614, top_k=50)");
  CHECK(line_of("", {.seed = -1}) == "greedy");
}

TEST_CASE("a file that sets no length limit has decant's default one", "[config]") {
  CHECK(parsed("{}").request.stop.max_new_tokens == decant::default_max_new_tokens);
  CHECK(line_of(R"("max_length": 20, "transformers_version": "4.31.0")", {}) == "greedy");
  CHECK(line_of(R"("max_length": 21, "transformers_version": "4.31.0")") == "greedy stop(max_new_tokens=20)");
  CHECK(line_of(R"("max_length": 20, "transformers_version": "5.2.0")") == "greedy stop(max_new_tokens=19)");
  CHECK(line_of(R"("max_length": 20)") == "greedy stop(max_new_tokens=19)");
}

TEST_CASE("a top_k of null is off where transformers 4 would read it so", "[config]") {
  const std::string null = R"("do_sample": true, "top_k": null, "transformers_version": )";
  CHECK(line_of(null + R"("4.45.2")") == "sampled(seed=7)");
  CHECK(line_of(null + R"("5.0.0")") == "sampled(seed=7, top_k=50)");
  CHECK(line_of(null + R"("4.45.2", "model_type": "llama")") == "sampled(seed=7, top_k=50)");
  CHECK(line_of(R"("do_sample": true, "transformers_version": "4.45.2")") == "sampled(seed=7, top_k=50)");
  CHECK(line_of(R"("penalty_alpha": 0.6, "top_k": null, "transformers_version": "4.45.2")") == "greedy");
}

TEST_CASE("the older key that forces the BOS counts only if it comes from a model's config", "[config]") {
  const std::string forced = R"("force_bos_token_to_be_generated": true, "bos_token_id": 3)";
  CHECK(line_of(forced + R"(, "_from_model_config": true)") == "greedy edits(forced_first=[3])");
  CHECK(line_of(forced + R"(, "model_type": "bart")") == "greedy edits(forced_first=[3])");
  CHECK(line_of(forced + R"(, "forced_bos_token_id": 4)") == "greedy edits(forced_first=[4])");
  CHECK(parsed(object(forced)) == GenerationConfig{.bos = 3, .passed_over = {"force_bos_token_to_be_generated"}});
}

TEST_CASE("an id past the vocabulary is dropped where transformers never meets it, and refused elsewhere", "[config]") {
  const char* const text = R"({"bos_token_id": 50256, "eos_token_id": 50256, "pad_token_id": 99,
                               "suppress_tokens": [99, 100], "begin_suppress_tokens": [220]})";
  CHECK(decant::parse_generation_config(text, {.vocab = 100}) ==
        GenerationConfig{.request = {.edits = {.suppress = {99}}},
                         .pad = 99,
                         .passed_over = {"begin_suppress_tokens", "bos_token_id", "eos_token_id", "suppress_tokens"}});
  CHECK(decant::parse_generation_config(text, {.vocab = 50257}) == parsed(text));
  for (const char* members :
       {R"("bad_words_ids": [[100]])", R"("sequence_bias": [[[100], 1]])", R"("forced_bos_token_id": 100)",
        R"("forced_eos_token_id": 100)", R"("decoder_start_token_id": 100)"}) {
    check_refusal(refusal(object(members), {.prompt_length = 1, .vocab = 100}), ErrorCode::invalid_option,
                  {"100", "[0, 99]"});
  }
  check_refusal(refusal("{}", {.vocab = 0}), ErrorCode::invalid_option, {"vocab is 0"});
}

TEST_CASE("in a model's config.json, other engines' keys are not settings", "[config]") {
  const decant::GenerationConfig config = decant::parse_generation_config(
      R"({"model_type": "x", "n_predict": 3, "min_tokens": 256, "grammar": "bnf"})", {});
  CHECK(config.request == decant::Request{});
  CHECK(std::ranges::count(config.passed_over, "n_predict") == 1);
}

TEST_CASE("a file whose settings lie in groups names them, and one can be chosen", "[config]") {
  const std::string groups = R"("model_type": "bark", "sample_rate": 24000, "codec": {"layers": 2},
      "transformers_version": "4.31.0",
      "semantic_config": {"do_sample": true, "top_k": null, "max_new_tokens": 768, "semantic_rate_hz": 49.9},
      "coarse_acoustics_config": {"do_sample": true, "temperature": 0.7, "max_length": 20})";
  check_refusal(refusal(object(groups)), ErrorCode::invalid_option,
                {R"(groups "coarse_acoustics_config", "semantic_config"; choose one with ConfigOptions::group)"});
  check_refusal(refusal(object(groups + R"(, "pad_token_id": 0, "use_cache": true)")), ErrorCode::invalid_option,
                {"choose one"});
  CHECK(line_of(R"("architectures": ["X"], "vision_config": {"top_k": 50})") == "greedy");
  CHECK(line_of(groups, {.seed = 7, .group = "semantic_config"}) == "sampled(seed=7) stop(max_new_tokens=768)");
  CHECK(line_of(groups, {.seed = 7, .group = "coarse_acoustics_config"}) ==
        "sampled(seed=7, temperature=0.7, top_k=50)");
  CHECK(decant::parse_generation_config(object(groups), {.seed = 7, .group = "semantic_config"}).passed_over ==
        Keys{"coarse_acoustics_config", "codec", "model_type", "sample_rate", "semantic_config.semantic_rate_hz"});
  for (const char* group : {"semantic", "sample_rate", "semantic_config.", "semantic_config.top_k.a"}) {
    check_refusal(refusal(object(groups), {.group = group}), ErrorCode::invalid_option, {"no group", group});
  }

  const std::string tasks = R"("eos_token_id": 1, "num_beams": 2, "tasks": {"summary": {"num_beams": 4}}, "about": {})";
  CHECK(line_of(tasks) == "beam(width=2) stop(eos=[1])");
  CHECK(line_of(tasks, {.group = "tasks.summary"}) == "beam(width=4) stop(eos=[1])");
  check_refusal(refusal(object(tasks), {.group = "tasks"}), ErrorCode::invalid_option, {R"("tasks.summary")"});
  check_refusal(refusal(object(tasks), {.group = "about"}), ErrorCode::invalid_option, {"'about' holds no settings"});
}

TEST_CASE("a file that was written by hand may use other engines' names, in any letter case", "[config]") {
  const Pair examples[] = {
      {R"("do_sample": true, "Temperature": 0.7, "TOP-K": 5, "presence_penalty": 0.5, "frequency_penalty": 0.25,
          "max_tokens": 64)",
       "sampled(seed=7, temperature=0.7, top_k=5) edits(frequency_penalty=0.25, presence_penalty=0.5) "
       "stop(max_new_tokens=64)"},
      {R"("max_completion_tokens": 9, "max_length": 5)", "greedy stop(max_new_tokens=9)"},
      {R"("n_predict": 9, "max_new_tokens": 9.0)", "greedy stop(max_new_tokens=9)"},
      {R"("min_tokens": 3)", "greedy edits(min_new_tokens=3)"},
      {R"("eos_token_id": 2, "stop_token_ids": [5, 2])", "greedy stop(eos=[2, 5])"},
      {R"("repeat_penalty": 1.1)", "greedy edits(repetition_penalty=1.1, repetition_window=64)"},
      {R"("repeat_penalty": 1.1, "repeat_last_n": -1)", "greedy edits(repetition_penalty=1.1)"},
      {R"("repeat_penalty": 1, "top_n_sigma": -1, "mirostat": 0, "stop": [], "logit_bias": {})", "greedy"},
  };
  for (const auto& [members, line] : examples) CHECK(line_of(members) == line);
  check_refusal(refusal(R"({"max_new_tokens": 8, "max_tokens": 9})"), ErrorCode::invalid_text,
                {"max_tokens is 9; it must equal max_new_tokens"});
  check_refusal(refusal(R"({"temperature": 1, "Temperature": 2})"), ErrorCode::invalid_text,
                {"temperature is 1; it must equal Temperature"});
  CHECK(line_of(R"("max_new_tokens": 8, "Max_Tokens": 9)", {.ignore = {"max_tokens"}}) ==
        "greedy stop(max_new_tokens=8)");
}

TEST_CASE("the result lists every key that it passed over", "[config]") {
  const std::pair<const char*, Keys> examples[] = {
      {R"("do_sample": true, "temperature": 0.7, "top_p": null, "transformers_version": "5.0.0")", {}},
      {R"("do_sample": true, "temprature": 0.7, "seed": 1, "length_penalty": 2)",
       {"length_penalty", "seed", "temprature"}},
      {R"("Temperature": 0.7, "top_k": 5, "top_h": 0.5)", {"Temperature", "top_h", "top_k"}},
      {R"("max_new_tokens": 5, "max_length": 9, "min_new_tokens": 1, "min_length": 3)", {"max_length", "min_length"}},
      {R"("max_length": 9, "min_length": 3, "forced_bos_token_id": 0)", {}},
      {R"("eos_token_id": 1, "text_config": {"eos_token_id": 2, "num_beams": 2}, "sampling": {"top_k": 1})",
       {"sampling", "text_config.eos_token_id"}},
  };
  for (const auto& [members, keys] : examples) CHECK(parsed(object(members)).passed_over == keys);
  const ConfigOptions options{.prompt_length = 2, .max_new_tokens = 5, .ignore = {"max_time"}};
  CHECK(decant::parse_generation_config(R"({"forced_bos_token_id": 0, "max_time": 1, "max_tokens": 9})", options)
            .passed_over == Keys{"forced_bos_token_id", "max_time", "max_tokens"});
}

TEST_CASE("the ways in which people save a file make no difference", "[config]") {
  const std::string clean = R"("do_sample": true, "temperature": 2.0, "top_k": 20, "eos_token_id": 2)";
  const std::string variants[] = {
      "\xEF\xBB\xBF" + object(clean),
      "\r\n{\r\n\t" + clean + "\r\n}\r\n\r\n",
      object(clean + R"(, "top_p": null, "max_length": null, "bad_words_ids": null, "stop_strings": null)"),
      R"({"eos_token_id": [2], "layers":[1,2], "top_k": 2.0e1, "temperature": 2, "do_sample": true, "num_beams": 1.0})",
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
    GenerationConfig config = parsed(text);
    config.passed_over.clear();
    CHECK(config == parsed(object(clean)));
  }
}

TEST_CASE("a key that would change the output and is not supported is named", "[config][errors]") {
  const Pair examples[] = {
      {"guidance_scale", "1.5"},
      {"penalty_alpha", "0.6"},
      {"dola_layers", R"("high")"},
      {"force_words_ids", "[[1]]"},
      {"constraints", "[{}]"},
      {"stop_strings", R"(["</s>"], "num_beams": 2)"},
      {"max_time", "2.5"},
      {"token_healing", "true"},
      {"remove_invalid_values", "true"},
      {"watermarking_config", "{}"},
      {"assistant_ensemble_weight", "0.5"},
      {"do_sample", R"(true, "num_beams": 2)"},
      {"num_beam_groups", R"(2, "num_beams": 4)"},
      {"begin_suppress_tokens", R"([1], "forced_bos_token_id": 0)"},
      {"logit_bias", R"({"5": -100})"},
      {"ignore_eos", "true"},
      {"mirostat", "2"},
      {"dry_multiplier", "0.8"},
      {"no_speech_threshold", R"(0.6, "no_timestamps_token_id": 9, "decoder_start_token_id": 1)"},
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
      {R"("do_sample": true, "top_p": 95)", "top_p is 95; it must be at most 1"},
      {R"("top_p": 95)", "top_p is 95"},
      {R"("min_p": 5)", "min_p is 5"},
      {R"("typical_p": 90)", "typical_p is 90"},
      {R"("epsilon_cutoff": 3)", "epsilon_cutoff is 3"},
      {R"("n_predict": -1)", "n_predict is -1"},
      {R"("encoder_repetition_penalty": 0)", "encoder_repetition_penalty is 0"},
      {R"("encoder_no_repeat_ngram_size": -1)", "encoder_no_repeat_ngram_size is -1"},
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

TEST_CASE("broken JSON gets the parser's message, with its place in the file", "[config][errors]") {
  const std::tuple<std::string, const char*, const char*> faults[] = {
      {"", "line 1, column 1:", "unexpected end of input"},
      {"{\n  \"top_k\": 5,\n}", "line 3, column 1:", "unexpected '}'; expected string literal"},
      {"{\n  \"top_k\":\n}", "line 3, column 1:", "unexpected '}'"},
      {"{\r\n  \"do_sample\": True}", "line 2, column 16:", "invalid literal; last read: '\"do_sample\": T'"},
      {"{\"a\": NaN, \"b\": Infinity, c}", "line 1, column 27:", "invalid literal"},
      {"{\"a\": \"\xff\"}", "line 1, column 8:", "ill-formed UTF-8 byte; last read: '\"?'"},
      {"{\"a\": 1e999}", "number overflow", "1e999"},
      {"{\"top_p\": 0,9}", "line 1, column 13:", "unexpected number literal"},
      {"{\"top_p\":\xC2\xA0.9}", "line 1, column 10:", "invalid literal"},
      {"{} {}", "line 1, column 4:", "expected end of input"},
      {{"\xFF\xFE{\0}\0", 6}, "line 1, column 1:", "invalid literal"},  // UTF-16
  };
  for (const auto& [text, place, cause] : faults) check_refusal(refusal(text), ErrorCode::invalid_text, {place, cause});

  const std::string whole = R"({"do_sample": true, "a": "\"", "bad_words_ids": [[1, 2]]})";
  for (std::size_t size = 0; size < whole.size(); ++size) {
    check_refusal(refusal(whole.substr(0, size)), ErrorCode::invalid_text, {"line 1"});
  }
}

TEST_CASE("a file must hold one object and nothing more", "[config][errors]") {
  check_refusal(refusal("[]"), ErrorCode::invalid_text, {"expected an object but found array"});
  check_refusal(refusal({"{}\0{}", 5}), ErrorCode::invalid_text, {"line 1, column 3: a zero byte"});
}

TEST_CASE("a message quotes only the start of a long value", "[config][errors]") {
  const auto message = [](const std::string& text) -> std::string {
    return refusal(text).value_or(decant::Error({}, "")).what();
  };
  const std::string unclosed = R"({"top_k": ")" + std::string(5000, 'x');
  CHECK_THAT(message(unclosed), Catch::Matches(".{20,300}") && Catch::Contains("missing closing quote"));
  CHECK_THAT(message(unclosed + "\"}"), Catch::Matches(".{20,150}"));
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
