// The decoder's prefix in a `generation_config.json`: forced ids, and Whisper's language, task and timestamps.
#include <catch2/catch.hpp>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "decant/adapters/generation_config.hpp"
#include "support/refusal.hpp"

namespace {

using decant::ConfigOptions;
using decant::ErrorCode;
using decant::GenerationConfig;
using Tokens = std::vector<decant::Token>;

constexpr decant::Token open = decant::no_token;

/// English is 11, French 12 and Haitian Creole 13. To translate is 20, to transcribe 21, and no timestamps 30.
std::string whisper(const std::string& members) {
  return R"({"decoder_start_token_id": 10, "no_timestamps_token_id": 30, "max_initial_timestamp_index": 50,
             "lang_to_id": {"<|fr|>": 12, "<|en|>": 11, "<|ht|>": 13},
             "task_to_id": {"translate": 20, "transcribe": 21}, )" +
         members + "}";
}

std::string english_only(const std::string& members) {
  return R"({"decoder_start_token_id": 10, "no_timestamps_token_id": 30, "is_multilingual": false,
             "forced_decoder_ids": [[1, 30]], )" +
         members + "}";
}

GenerationConfig parsed(const std::string& text, const ConfigOptions& options = {}) {
  return decant::parse_generation_config(text, options);
}

std::optional<decant::Error> refusal(const std::string& text, const ConfigOptions& options = {}) {
  GenerationConfig config;
  return decant::try_parse_generation_config(text, options, config);
}

}

TEST_CASE("Whisper's keys give the prefix that transformers builds", "[config]") {
  const std::pair<const char*, Tokens> examples[] = {
      {R"("forced_decoder_ids": [[1, null], [2, 21]])", {open, 21, 30}},
      {R"("forced_decoder_ids": [[1, 12], [2, 20], [3, 30]])", {12, 20, 30}},
      {R"("forced_decoder_ids": [[2.0, 20], [1, 12.0]])", {12, 20, 30}},
      {R"("forced_decoder_ids": [[1, 12], [2, null], [3, 30]])", {12, 30}},
      {R"("forced_decoder_ids": null, "language": null, "task": null)", {open, 30}},
      {R"("forced_decoder_ids": [], "language": "")", {open, 30}},
      {R"("forced_decoder_ids": [[1, 11], [2, 20]], "language": "fr")", {12, 21, 30}},
      {R"("forced_decoder_ids": [[1, 11], [2, 21]], "task": "translate")", {open, 20, 30}},
      {R"("forced_decoder_ids": [[1, 11], [2, 21], [3, 30]], "return_timestamps": true)", {11, 21}},
      {R"("language": "auto", "return_timestamps": false)", {open, 21, 30}},
  };
  for (const auto& [members, prefix] : examples) {
    INFO(members);
    const GenerationConfig config = parsed(whisper(members));
    CHECK(config.decoder_prefix == prefix);
    CHECK(config.prefix_choices == (prefix[0] == open ? Tokens{11, 12, 13} : Tokens{}));
  }
  CHECK(parsed(english_only(R"("language": "English", "task": "transcribe")")).decoder_prefix == Tokens{30});
  CHECK(parsed(english_only(R"("return_timestamps": true)")).decoder_prefix.empty());
  CHECK(parsed(R"({"decoder_start_token_id": 2, "forced_decoder_ids": [[1, 7]]})").decoder_prefix == Tokens{7});
}

TEST_CASE("a language and a task may be typed in any of the usual ways", "[config]") {
  for (const std::string language :
       {R"("fr")", R"("FR")", R"("French")", R"(" french ")", R"("<|fr|>")", R"(["fr"])"}) {
    CHECK(parsed(whisper(R"("Task": "Translate", "Language": )" + language)).decoder_prefix == Tokens{12, 20, 30});
  }
  for (const char* language : {"Haitian Creole", "haitian-creole", "haitian"}) {
    CHECK(parsed(whisper(R"("task": null)"), {.language = language}).decoder_prefix == Tokens{13, 21, 30});
  }
}

TEST_CASE("the caller's language, task and timestamps take the place of the file's", "[config]") {
  const std::string text = whisper(R"("language": "en", "task": "transcribe", "return_timestamps": false)");
  CHECK_FALSE(parsed(text).timestamps);
  const GenerationConfig config = parsed(text, {.language = "fr", .task = "translate", .return_timestamps = true});
  CHECK(config.decoder_prefix == Tokens{12, 20});
  CHECK(config.timestamps == decant::TimestampSettings{30, 50});
  CHECK(config.passed_over == std::vector<std::string>{"language", "return_timestamps", "task"});
}

TEST_CASE("Whisper's length limit leaves out the prefix, as far as the model has positions", "[config]") {
  const auto limit = [](const char* members, const ConfigOptions& options = {}) -> std::int64_t {
    return parsed(whisper(std::string(R"("language": "fr", )") + members), options).request.stop.max_new_tokens;
  };
  CHECK(limit(R"("max_length": 225)") == 225);
  CHECK(limit(R"("max_length": 448)") == 444);
  CHECK(limit(R"("max_length": 448)", {.prompt_length = 1}) == 444);
  CHECK(limit(R"("max_length": 448)", {.prompt_length = 100}) == 348);
  CHECK(limit(R"("max_length": 448, "return_timestamps": true)") == 445);
}

TEST_CASE("a prefix that cannot be built names the cause", "[config][errors]") {
  const std::pair<std::string, const char*> values[] = {
      {whisper(R"("language": "frensh")"), "language is 'frensh'"},
      {whisper(R"("language": "German")"), "language is 'german'"},
      {whisper(R"("task": "summarize")"), "task is 'summarize'"},
      {whisper(R"("forced_decoder_ids": [[1, 11], [3, 30]])"), "no gap"},
      {whisper(R"("forced_decoder_ids": [[1, 11], [1, 12]])"), "each position from 1 on once"},
      {whisper(R"("forced_decoder_ids": [[0, 10]])"), "forced_decoder_ids[0][0] is 0"},
      {whisper(R"("forced_decoder_ids": [[1, 31]])"), "forced_decoder_ids[0][1] is 31"},
      {english_only(R"("language": "fr")"), "only English"},
      {english_only(R"("task": "translate")"), "only transcribe"},
      {R"({"model_type": "whisper", "language": "fr"})", "lang_to_id"},
      {R"({"model_type": "whisper", "return_timestamps": true})", "no_timestamps_token_id"},
      {R"({"forced_decoder_ids": [[1, 7]]})", "decoder_start_token_id"},
  };
  for (const auto& [text, cause] : values) {
    test::check_refusal(refusal(text, {.vocab = 31}), ErrorCode::invalid_option, {cause});
  }
  test::check_refusal(refusal("{}", {.language = "fr"}), ErrorCode::invalid_option, {"for Whisper"});

  const std::pair<const char*, const char*> types[] = {
      {R"("language": ["en", "fr"])", "one string"},
      {R"("language": 12)", "language is 12"},
      {R"("return_timestamps": "word")", "true or false"},
      {R"("forced_decoder_ids": [1, 11])", "[position, token]"},
  };
  for (const auto& [members, cause] : types) {
    test::check_refusal(refusal(whisper(members)), ErrorCode::invalid_text, {cause});
  }
}
