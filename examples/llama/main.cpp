// The program behind examples/llama/run, which hands it the paths of GGUF files.

#include "cli/decode.hpp"
//
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <variant>

#include "conversation.hpp"
#include "decant/adapters/llama.hpp"
#include "engine.hpp"

namespace {

struct Settings {
  std::string model = "smollm2-135m-instruct";
  std::int64_t threads = std::clamp(std::thread::hardware_concurrency() / 2, 1U, 8U);
  bool chat = false;
  bool check = false;
};

/// The most tokens in the prompt of a conversation's turn.
constexpr std::int64_t longest_conversation = 4096;

bool converses(const cli::Options& options, const Settings& settings) { return settings.chat && !options.has_prompt; }

/// What a sequence needs beyond its prompt.
std::int64_t reply_room(const cli::Job& job) { return job.request.stop.max_new_tokens + job.options.gamma + 1; }

example::Room room_for(const cli::Job& job, const example::Engine& engine, const Settings& settings) {
  const auto* beam = std::get_if<decant::Beam>(&job.request.decoding);
  const std::int64_t length =
      (converses(job.options, settings) ? longest_conversation : std::ssize(job.prompt)) + reply_room(job);
  return {beam != nullptr ? std::int64_t{beam->width} : job.options.completions,
          std::min(length, engine.trained_length()), settings.threads};
}

template <class Model>
void decode_with(const cli::Job& job, const example::Engine& engine, const Settings& settings) {
  const example::Room room = room_for(job, engine, settings);
  const llama_context_params params = engine.params(room);
  const llama_context_ptr context = engine.context(params);
  Model model(context.get(), params);
  std::optional<Model> drafter;
  const auto decode = [&] {
    if (!converses(job.options, settings)) return cli::decode(job, model, drafter);
    if (room.length <= reply_room(job)) throw cli::UsageError("the length limit leaves no room for a conversation");
    cli::with_backend(job, model, drafter, [&](auto& backend, auto& target, auto* drafting) {
      example::converse(backend, job, engine, room.length - reply_room(job), target, drafting);
    });
  };
  if (job.options.drafter == cli::lookup_drafter) return decode();

  const example::Engine small(job.options.drafter);
  if (small.has_encoder() != engine.has_encoder() || small.tokenize("Is it 42?") != engine.tokenize("Is it 42?")) {
    throw std::runtime_error("the drafter must be of the model's kind, and share its tokens");
  }
  const llama_context_params small_params = small.params(room);
  const llama_context_ptr small_context = small.context(small_params);
  drafter.emplace(small_context.get(), small_params);
  decode();
}

void run(const cli::Options& options, const Settings& settings) {
  const example::Engine engine(settings.model);
  cli::Job job{options, decant::with_suppressed_tokens(cli::request_of(options, engine.end_tokens()), engine.vocab()),
               engine.tokenize(settings.chat ? engine.chat({options.prompt}) : options.prompt),
               [&](decant::Token /*previous*/, decant::Token token) { return engine.spell(token); },
               !engine.has_encoder() && !settings.chat};
  if (job.prompt.empty()) job.prompt = {llama_vocab_bos(engine.vocab())};
  if (engine.has_encoder()) return decode_with<decant::LlamaEncoderDecoder>(job, engine, settings);
  decode_with<decant::LlamaModel>(job, engine, settings);
}

}

int main(int argc, char** argv) {
  return cli::guarded("examples/llama/run", [&] {
    Settings settings;
    const cli::Program program{
        .name = "examples/llama/run",
        .about =
            "Generates text with llama.cpp and decant. A model is a GGUF file, or else is fetched from Hugging Face:\n"
            "gpt2, distilgpt2, smollm2-135m-instruct, smollm2-1.7b-instruct, t5-small, t5-large, flan-t5-small,\n"
            "flan-t5-base, or the OWNER/NAME of another GPT-2, Llama or T5 model. Add :q8_0 for 8-bit weights.",
        .drafters = "A smaller model with the same tokens",
        .flags = {
            cli::text_flag("--model", "NAME", "The model.", settings.model),
            cli::switch_flag("--chat", "Hold a conversation; with --prompt, answer that one message.", settings.chat),
            cli::number_flag("--threads", "For llama.cpp.", 1, 512, settings.threads),
            cli::switch_flag("--check", "Check the flags and the line, and stop.", settings.check)}};
    cli::Options options{.decoding = "sampled(seed=42, temperature=0.8, top_p=0.9)",
                         .prompt = "Once upon a time",
                         .drafter = std::string(cli::lookup_drafter)};
    if (!cli::parse_flags(program, {argv, static_cast<std::size_t>(argc)}, options)) return;
    if (converses(options, settings)) {
      if (options.completions > 1) throw cli::UsageError("--completions does not go with a conversation");
      options.default_max_new_tokens = 512;
    }
    if (!settings.check) run(options, settings);
  });
}
