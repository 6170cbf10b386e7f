// The adapter for `generation_config.json`.
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arrays.hpp"
#include "decant/adapters/generation_config.hpp"

namespace binding {
namespace {

using decant::GenerationConfig;
using Number = std::optional<std::int64_t>;
using Name = std::optional<std::string>;

std::optional<decant::Seed> seed_of(nb::handle given) {
  if (given.is_none()) return {};
  if (std::uint64_t seed = 0; nb::try_cast(given, seed, false)) return seed;
  return integer_of("seed", given);
}

template <class Input>
void bind_reader(nb::module_& core, const char* name, const char* input_name, const char* doc,
                 GenerationConfig (*read)(Input, const decant::ConfigOptions&)) {
  const auto call = [read](Input input, nb::handle seed, Number prompt_length, Number max_new_tokens,
                           const std::vector<std::string>& ignore, Number vocab, const Name& group,
                           const Name& language, const Name& task, std::optional<bool> return_timestamps) {
    return read(input, {seed_of(seed), prompt_length, max_new_tokens, ignore, vocab, group.value_or(""),
                        language.value_or(""), task.value_or(""), return_timestamps});
  };
  core.def(name, call, nb::arg(input_name), nb::kw_only(), "seed"_a = nb::none(), "prompt_length"_a = nb::none(),
           "max_new_tokens"_a = nb::none(), "ignore"_a = nb::tuple(), "vocab"_a = nb::none(), "group"_a = nb::none(),
           "language"_a = nb::none(), "task"_a = nb::none(), "return_timestamps"_a = nb::none(), doc);
}

}

void bind_config(nb::module_& core) {
  nb::class_<decant::TimestampSettings>(core, "TimestampSettings", "What Whisper's timestamp rules need to know.")
      .def_ro("no_timestamps", &decant::TimestampSettings::no_timestamps)
      .def_ro("max_initial_index", &decant::TimestampSettings::max_initial_index);

  nb::class_<GenerationConfig>(core, "GenerationConfig", "A model's settings.")
      .def_ro("request", &GenerationConfig::request)
      .def_prop_ro("completions", [](const GenerationConfig& config) { return std::int64_t{config.completions}; })
      .def_ro("use_cache", &GenerationConfig::use_cache)
      .def_ro("bos", &GenerationConfig::bos)
      .def_ro("pad", &GenerationConfig::pad)
      .def_ro("decoder_start", &GenerationConfig::decoder_start)
      .def_ro("decoder_prefix", &GenerationConfig::decoder_prefix)
      .def_ro("prefix_choices", &GenerationConfig::prefix_choices)
      .def_ro("timestamps", &GenerationConfig::timestamps)
      .def_ro("passed_over", &GenerationConfig::passed_over)
      .def("__repr__", [](const GenerationConfig& config) {
        return nb::str("GenerationConfig(request={!r}, passed_over={})").format(config.request, config.passed_over);
      });

  bind_reader<const std::filesystem::path&>(core, "load_generation_config", "path",
                                            "Reads a generation_config.json, or a model's folder.",
                                            [](const std::filesystem::path& path, const auto& options) {
                                              return decant::load_generation_config(path, options);
                                            });
  bind_reader<std::string_view>(core, "parse_generation_config", "text", "Reads a generation_config.json's text.",
                                decant::parse_generation_config);
}

}
