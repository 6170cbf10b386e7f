// The adapter on the settings of real models. The files in tests/data/generation_configs hold just the keys that decide
// a request, and the last test holds them to the models' own files.
#include <catch2/catch.hpp>
#include <cstdlib>
#include <string>
#include <vector>

#include "decant/adapters/generation_config.hpp"
#include "support/refusal.hpp"

namespace {

using decant::ConfigOptions;
using decant::ErrorCode;
using decant::GenerationConfig;
using test::check_refusal;

std::string path_of(const std::string& name) { return DECANT_TEST_DATA "/generation_configs/" + name; }

struct ModelFile {
  const char* name;
  const char* line;
  const char* group = "";

  ConfigOptions options() const { return {.seed = 1, .prompt_length = 1, .group = group}; }
};

constexpr const char* bart_line =
    "beam(width=4, length_penalty=2, early_stopping=eager) edits(no_repeat_ngram=3, min_new_tokens=55, "
    "forced_first=[0], forced_last=[2]) stop(eos=[2], max_new_tokens=141)";

constexpr ModelFile model_files[] = {
    {"SmolLM2-135M-Instruct/generation_config.json", "greedy stop(eos=[2])"},
    {"bart-large-cnn/generation_config.json", bart_line},
    {"bart-large-cnn/config.json", bart_line},
    {"gpt2/generation_config.json", "greedy stop(eos=[50256])"},
    {"gpt2/config.json", "greedy stop(eos=[50256])"},
    {"gpt2/config.json", "sampled(seed=1, top_k=50) stop(eos=[50256], max_new_tokens=49)",
     "task_specific_params.text-generation"},
    {"t5-small/generation_config.json", "greedy stop(eos=[1])"},
    {"t5-small/config.json", "greedy stop(eos=[1])"},
    {"t5-small/config.json",
     "beam(width=4, length_penalty=2, early_stopping=eager) edits(no_repeat_ngram=3, min_new_tokens=29) "
     "stop(eos=[1], max_new_tokens=199)",
     "task_specific_params.summarization"},
};

constexpr const char* whisper_files[] = {"whisper-tiny/generation_config.json", "whisper-tiny/config.json"};

ConfigOptions whisper_options() { return {.vocab = 51865}; }

}

TEST_CASE("models' files give their requests", "[config]") {
  for (const ModelFile& file : model_files) {
    INFO(file.name);
    CHECK(decant::to_string(decant::load_generation_config(path_of(file.name), file.options()).request) == file.line);
  }
}

TEST_CASE("a model's folder is read by its generation_config.json, or else by its config.json", "[config]") {
  const std::string folder = path_of("bart-large-cnn");
  // doc: generation_config
  const decant::ConfigOptions options{.seed = 42, .prompt_length = 1};
  const decant::GenerationConfig config = decant::load_generation_config(folder, options);
  const std::string line = decant::to_string(config.request);
  // doc: end
  CHECK(line == bart_line);
  CHECK(config == GenerationConfig{.request = config.request, .bos = 0, .pad = 1, .decoder_start = 2});

  GenerationConfig unread;
  check_refusal(decant::try_load_generation_config(path_of(""), {}, unread), ErrorCode::invalid_text,
                {"generation_configs/config.json: the file cannot be read"});
}

TEST_CASE("the settings of Marian and Blenderbot give their requests", "[config]") {
  const auto line_of = [](const char* text) {
    const GenerationConfig config = decant::parse_generation_config(text, {.prompt_length = 1});
    CHECK(config.passed_over.empty());
    return decant::to_string(config.request);
  };
  CHECK(
      line_of(R"({"bad_words_ids": [[58100]], "bos_token_id": 0, "decoder_start_token_id": 58100, "eos_token_id": 0,
                    "forced_eos_token_id": 0, "max_length": 512, "num_beams": 4, "pad_token_id": 58100,
                    "renormalize_logits": true, "transformers_version": "4.32.0.dev0"})") ==
      "beam(width=4, renormalize=true) edits(bad_words=[[58100]], forced_last=[0]) stop(eos=[0], max_new_tokens=511)");
  CHECK(line_of(R"({"decoder_start_token_id": 1, "encoder_no_repeat_ngram_size": 3, "eos_token_id": 2,
                    "forced_eos_token_id": 2, "length_penalty": 0.65, "max_length": 60, "min_length": 20,
                    "no_repeat_ngram_size": 3, "num_beams": 10, "pad_token_id": 0})") ==
        "beam(width=10, length_penalty=0.65) edits(no_repeat_ngram=3, min_new_tokens=19, forced_last=[2], "
        "no_source_ngram=3) stop(eos=[2], max_new_tokens=59)");
}

TEST_CASE("Whisper's files give the decoder's prefix, and leave a null language to the model", "[config]") {
  for (const char* name : whisper_files) {
    const GenerationConfig config = decant::load_generation_config(path_of(name), whisper_options());
    const bool open = name == whisper_files[0];
    CHECK(config.options().decoder_prefix == std::vector{open ? decant::no_token : 50259, 50359, 50363});
    CHECK(config.options().prefix_choices.size() == (open ? 99 : 0));
    CHECK(config.request.stop == decant::Stop{.eos = {50257}, .max_new_tokens = 444});
    CHECK(config.request.edits.suppress_first == std::vector{220, 50257});
    CHECK(config.request.edits.suppress.size() > 80);
    CHECK((config.decoder_start == 50258 && !config.timestamps));

    // A caller may give a prefix of its own, and count it.
    const ConfigOptions own{.prompt_length = 4, .ignore = {"forced_decoder_ids"}};
    CHECK(decant::load_generation_config(path_of(name), own).request == config.request);
  }
}

// It is hidden, since it needs downloads. `.ci/run configs` fetches them and runs it.
TEST_CASE("the models' own files give the same results as the small ones", "[.][real-configs]") {
  const char* const folder = std::getenv("DECANT_REAL_CONFIGS");
  INFO("DECANT_REAL_CONFIGS must name a folder that is laid out like tests/data/generation_configs");
  REQUIRE(folder != nullptr);
  const auto compare = [&](const std::string& name, const ConfigOptions& options) {
    INFO(name);
    const GenerationConfig small = decant::load_generation_config(path_of(name), options);
    GenerationConfig real = decant::load_generation_config(folder + ("/" + name), options);
    CHECK(decant::to_string(real.request) == decant::to_string(small.request));
    real.passed_over = small.passed_over;
    CHECK(real == small);
  };
  for (const ModelFile& file : model_files) compare(file.name, file.options());
  for (const char* name : whisper_files) compare(name, whisper_options());
}
