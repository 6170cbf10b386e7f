// The tokens that a file puts after the decoder's start token: its forced ids, or Whisper's language, task and mark for
// timestamps.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/adapters/config/keys.hpp"
#include "decant/adapters/config/languages.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

class PrefixReader {
 public:
  PrefixReader(ConfigKeys& keys, const ConfigOptions& options, Checks& checks)
      : keys_(keys), options_(options), checks_(checks) {}

  bool is_whisper() {
    return keys_.get("no_timestamps_token_id", false) || keys_.get("lang_to_id", false) ||
           keys_.metadata("model_type", false).is("whisper");
  }

  /// The decoder's start token has been read.
  void read(GenerationConfig& config) {
    if (is_whisper()) {
      read_whisper(config);
    } else {
      checks_.that(options_.language.empty() && options_.task.empty() && !options_.return_timestamps.value_or(false),
                   ErrorCode::invalid_option,
                   "language, task and return_timestamps are for Whisper, and this is not its generation_config.json");
      config.decoder_prefix = forced_ids();
    }
    checks_.that(config.decoder_prefix.empty() || config.decoder_start, ErrorCode::invalid_option,
                 "the file gives the decoder a prefix, but has no decoder_start_token_id for it to follow");
  }

 private:
  using Table = std::map<std::string, Token>;

  void read_whisper(GenerationConfig& config) {
    std::vector<Token>& prefix = config.decoder_prefix;
    const Table languages = table("lang_to_id");
    const Table tasks = table("task_to_id");
    std::string language = chosen("language", options_.language);
    std::string task = chosen("task", options_.task);
    if (!keys_.get("is_multilingual").flag(true)) {
      checks_.that(language.empty() || language == "auto" || token_of_language(language) == "<|en|>",
                   ErrorCode::invalid_option, "language is '", shown(language), "', but the model knows only English");
      checks_.that(task.empty() || task == "transcribe", ErrorCode::invalid_option, "task is '", shown(task),
                   "', but the model can only transcribe");
      language = task = "";
    }

    if (language.empty() && task.empty()) {
      prefix = forced_ids();
      if (prefix.empty() && !languages.empty()) prefix = {no_token};
    } else {
      const bool open = language.empty() || language == "auto";
      prefix = {open ? no_token : language_id(languages, language), task_id(tasks, task.empty() ? "transcribe" : task)};
    }
    if (!prefix.empty() && prefix[0] == no_token) {
      for (const auto& [name, id] : languages) config.prefix_choices.push_back(id);
      std::sort(config.prefix_choices.begin(), config.prefix_choices.end());
    }
    // transformers leaves only the language to the model, and drops any other null.
    if (!prefix.empty()) prefix.erase(std::remove(prefix.begin() + 1, prefix.end(), no_token), prefix.end());
    read_timestamps(config);
  }

  void read_timestamps(GenerationConfig& config) {
    const bool in_file = keys_.get("return_timestamps", !options_.return_timestamps).flag();
    const bool wanted = options_.return_timestamps.value_or(in_file);
    const std::optional<Token> mark = id(keys_.get("no_timestamps_token_id"));
    const std::int64_t initial = keys_.get("max_initial_timestamp_index", wanted).whole(0, limits::vocab).value_or(-1);
    checks_.that(mark || !wanted, ErrorCode::invalid_option,
                 "return_timestamps needs the file's no_timestamps_token_id");
    if (!mark) return;
    std::vector<Token>& prefix = config.decoder_prefix;
    if (!prefix.empty() && prefix.back() == *mark) prefix.pop_back();
    if (wanted) {
      config.timestamps = {*mark, static_cast<std::int32_t>(initial)};
    } else {
      prefix.push_back(*mark);
    }
  }

  /// Pairs of a position and a token, in any order. `null` gives `no_token`.
  std::vector<Token> forced_ids() {
    const Setting forced = keys_.get("forced_decoder_ids");
    std::map<std::int64_t, Token> at;
    std::int64_t pairs = 0;
    forced.each([&](const Setting& entry) {
      const auto [position, token] = entry.pair("[position, token]");
      at[position.whole(1, limits::history).value_or(1)] = token.is(nullptr) ? no_token : id(token).value_or(no_token);
      ++pairs;
    });
    if (Count(at.size()) != pairs || (pairs > 0 && at.rbegin()->first != pairs)) {
      forced.fail(ErrorCode::invalid_option, "give each position from 1 on once, with no gap");
    }
    std::vector<Token> tokens;
    for (const auto& [position, token] : at) tokens.push_back(token);
    return tokens;
  }

  std::optional<Token> id(const Setting& setting) const {
    const std::optional<std::int64_t> value = setting.whole(0, options_.vocab.value_or(limits::vocab) - 1);
    return value ? std::optional(static_cast<Token>(*value)) : std::nullopt;
  }

  Table table(const char* key) {
    Table ids;
    keys_.get(key).each_member(
        [&](const std::string& name, const Setting& value) { ids[plain_word(name)] = id(value).value_or(0); });
    return ids;
  }

  std::string chosen(const char* key, const std::string& option) {
    const std::string in_file = keys_.get(key, option.empty()).word();
    return option.empty() ? in_file : plain_word(option);
  }

  Token language_id(const Table& languages, const std::string& language) {
    const auto found = languages.find(token_of_language(language));
    checks_.that(!languages.empty(), ErrorCode::invalid_option, "language needs the file's lang_to_id");
    checks_.that(found != languages.end(), ErrorCode::invalid_option, "language is '", shown(language),
                 "'; it must be auto, or one of lang_to_id, by its code or its English name, as in fr or French");
    return found == languages.end() ? 0 : found->second;
  }

  Token task_id(const Table& tasks, const std::string& task) {
    const auto found = tasks.find(task);
    checks_.that(!tasks.empty(), ErrorCode::invalid_option, "language and task need the file's task_to_id");
    checks_.that(found != tasks.end(), ErrorCode::invalid_option, "task is '", shown(task),
                 "'; it must be one of task_to_id: transcribe or translate");
    return found == tasks.end() ? 0 : found->second;
  }

  /// Short, and in ASCII.
  static std::string shown(std::string_view word) {
    std::string text(word.substr(0, 40));
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
    return text;
  }

  ConfigKeys& keys_;
  const ConfigOptions& options_;
  Checks& checks_;
};

}}}
