// Reads a model's `generation_config.json`, or an older `config.json`, with transformers' defaults and meanings.
// It needs nlohmann/json. `docs/options.md` lists the keys.
#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

// First, so that its silencing of nvcc covers every header below.
#include "decant/decant.hpp"
//
#include "decant/adapters/config/reader.hpp"
#include "decant/adapters/config/types.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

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
[[nodiscard]] inline std::optional<Error> try_parse_generation_config(std::string_view text,
                                                                      const ConfigOptions& options,
                                                                      GenerationConfig& config) {
  detail::Json file;
  if (std::optional<Error> error = detail::parse_json_object(text, file)) return error;
  return detail::ConfigReader(file, options).read(config);
}

/// Reads a file; or in a model's folder `generation_config.json`, or `config.json` if there is none.
[[nodiscard]] inline std::optional<Error> try_load_generation_config(std::filesystem::path path,
                                                                     const ConfigOptions& options,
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

}}
