// Speculation with a γ that tunes itself, against plain decoding.
//
// A shared machine's speed changes from one second to the next. So for each token that speculation gives, a second
// context of the target takes a plain step at the same place. Neither time holds the target's reading of the prompt.
// That of speculation holds the drafter's.

#include <array>
#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

#include "decant/adapters/llama.hpp"
#include "speed.hpp"
#include "tasks.hpp"

namespace example {
namespace {

constexpr int max_new_tokens = 96;
constexpr Room room{.length = 512};

struct Way {
  bool greedy;
  decant::Verification mode;
};

constexpr std::array ways{Way{true, decant::Verification::match}, Way{false, decant::Verification::match},
                          Way{false, decant::Verification::ratio}};

struct Tally {
  double seconds = 0;
  double plain_seconds = 0;
  double tokens = 0;
  double passes = 0;
};

/// One drafter's results on a task, for each way.
using Line = std::array<Tally, ways.size()>;

void print(const Task& task, const char* drafter, const Line& line) {
  std::cout << "| " << task.name << " | " << drafter << " | " << std::setprecision(1)
            << line[0].tokens / line[0].plain_seconds << " | " << std::setprecision(2)
            << line[0].tokens / line[0].passes;
  for (const Tally& tally : line) std::cout << " | " << tally.plain_seconds / tally.seconds;
  std::cout << " |\n" << std::flush;
}

/// A model with a context of its own, which keeps its cache.
template <class Model>
struct Loaded {
  llama_context_ptr context;
  decant::PrefixCache<Model> model;

  explicit Loaded(const Engine& engine)
      : context(engine.context(engine.params(room))), model(Model(context.get(), engine.params(room))) {}
};

template <class Model>
class Rivals {
 public:
  explicit Rivals(const Engine& engine) : target_(engine), plain_(engine) {}

  template <class Drafter>
  void time(Tally& tally, Drafter& drafter, const std::vector<decant::Token>& prompt, const decant::Request& request,
            decant::SpeculateOptions options) {
    std::vector<decant::Token> output;
    step(target_, prompt, output, request);
    step(plain_, prompt, output, request);
    double plain_seconds = 0;
    options.generate.on_token = [&](const decant::Streamed& next) {
      const double start = cpu_seconds();
      step(plain_, prompt, output, request);
      plain_seconds += cpu_seconds() - start;
      output.push_back(next.token);
    };
    const double start = cpu_seconds();
    const decant::Speculation result = decant::speculate(target_.model, drafter, prompt, request, options);
    tally.seconds += cpu_seconds() - start - plain_seconds;
    tally.plain_seconds += plain_seconds;
    tally.tokens += static_cast<double>(output.size());
    tally.passes += static_cast<double>(result.target_passes);
  }

 private:
  /// Draws the token that follows this output.
  void step(Loaded<Model>& loaded, std::vector<decant::Token> prompt, const std::vector<decant::Token>& output,
            decant::Request request) {
    decant::GenerateOptions options;
    std::vector<decant::Token>& known = decant::EncoderDecoderModel<Model> ? options.decoder_prefix : prompt;
    known.insert(known.end(), output.begin(), output.end());
    request.stop.max_new_tokens = 1;
    decant::generate(host_, loaded.model, prompt, request, options);
  }

  decant::Host host_;
  Loaded<Model> target_;
  Loaded<Model> plain_;
};

template <class Model>
void compare(const Engine& large, const Engine& small, const decant::PassCosts& costs) {
  Rivals<Model> rivals(large);
  const llama_context_ptr small_context = small.context(small.params(room));
  Model drafter(small_context.get(), small.params(room));
  decant::generate(drafter, large.tokenize("A"), {.stop{.max_new_tokens = 2}});  // Pages the weights in.
  const decant::NgramLookup lookup;

  std::cout << "| Task | Drafter | Plain tokens/s | Tokens a pass | Greedy | Sampled, by match | Sampled, by ratio |\n"
               "| --- | --- | ---: | ---: | ---: | ---: | ---: |\n";
  const bool chats = !large.has_encoder();
  for (const Task& task : chats ? chat_tasks() : encoder_tasks()) {
    Line by_model;
    Line by_lookup;
    for (const std::string& text : task.prompts) {
      const std::vector<decant::Token> prompt = large.tokenize(chats ? large.chat({text}) : text);
      // Only the first prompt is sampled from.
      for (std::size_t i = 0; i < (text == task.prompts[0] ? ways.size() : 1); ++i) {
        decant::Request request{.stop{.eos = large.end_tokens(), .max_new_tokens = max_new_tokens}};
        if (!ways[i].greedy) request.decoding = decant::Sampled{.seed = 1, .temperature = 0.8F, .top_p = 0.9F};
        decant::SpeculateOptions options{.mode = ways[i].mode, .gamma = 15, .auto_gamma = true};
        if (ways[i].mode == decant::Verification::ratio) options.costs = costs;
        rivals.time(by_model[i], drafter, prompt, request, options);
        if (options.costs) options.costs->draft = 0;
        if (chats) rivals.time(by_lookup[i], lookup, prompt, request, options);
      }
    }
    print(task, "the model", by_model);
    if (chats) print(task, "the look-up", by_lookup);
  }
}

}

void time_speculation(const Engine& target, const Engine& drafter, const decant::PassCosts& costs) {
  if (target.has_encoder()) return compare<decant::LlamaEncoderDecoder>(target, drafter, costs);
  compare<decant::LlamaModel>(target, drafter, costs);
}

}
