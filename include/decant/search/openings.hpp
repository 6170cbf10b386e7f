// What the decoder starts from: the prompt; or a start token and a prefix, of which the model may choose a part.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "decant/engine/validate.hpp"
#include "decant/search/generation_state.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Checks the prompts and the options, and gives openings that may still have open places.
template <Model M>
Openings openings_for(M& model, Prompts prompts, const Request& request, const GenerateOptions& options) {
  TokenChecks checks(model.vocab_size());
  checks.within("the number of prompts", Count(prompts.size()), 1, limits::rows)
      .within("completions", options.completions, 1, limits::rows / greater<std::int64_t>(Count(prompts.size()), 1))
      .that(EncoderDecoderModel<M> || options.decoder_prefix.empty(), ErrorCode::unsupported,
            "decoder_prefix needs an encoder-decoder model")
      .that(options.spell || (request.stop.strings.empty() && !options.on_text), ErrorCode::invalid_option,
            options.on_text ? "on_text needs" : "stop strings need",
            " GenerateOptions::spell, a function from a token to its bytes");
  for (const Span<const Token> prompt : prompts) {
    checks.that(!prompt.empty(), ErrorCode::invalid_option, "a prompt is empty; a model needs at least one token");
    checks.prompt(prompt, request.edits.placeholders);
  }
  if constexpr (EncoderDecoderModel<M>) checks.token("the model's decoder_start", model.decoder_start());
  for (const Token token : options.decoder_prefix) {
    if (token != no_token) checks.token("decoder_prefix", token);
  }
  checks.count("decoder_prefix", options.decoder_prefix.size())
      .tokens("prefix_choices", options.prefix_choices)
      .raise();

  Openings openings;
  for (const Span<const Token> prompt : prompts) {
    if constexpr (EncoderDecoderModel<M>) {
      std::vector<Token>& opening = openings.emplace_back(1, model.decoder_start());
      opening.insert(opening.end(), options.decoder_prefix.begin(), options.decoder_prefix.end());
    } else {
      openings.emplace_back(prompt.begin(), prompt.end());
    }
  }
  return openings;
}

template <Model M>
void include_opening(const GenerateOptions& options, const std::vector<Token>& opening, Generation& generation) {
  if (!EncoderDecoderModel<M> || !options.include_decoder_start) return;
  for (Completion& completion : generation.completions) {
    completion.tokens.insert(completion.tokens.begin(), opening.begin(), opening.end());
  }
}

/// Has the model pick the token at one place of every opening. A completion without a token says why there is none.
template <Backend B, Model M>
std::vector<Completion> pick_at(B& backend, M& model, Prompts prompts, Openings openings, std::size_t place,
                                const GenerateOptions& options) {
  for (std::vector<Token>& opening : openings) opening.resize(place);
  const GenerateOptions quiet{.use_cache = options.use_cache, .should_cancel = options.should_cancel};
  const Request request{.edits = {.allowed_tokens = options.prefix_choices}, .stop = {.max_new_tokens = 1}};
  GenerationState state(backend, prompts, openings, with_policies(request), model.vocab_size(), quiet, 1);
  Runner runner(backend, model, prompts, 1, quiet.use_cache, state.halt());
  if (state.goes_on()) state.step(runner);
  std::vector<Completion> picks;
  for (std::size_t prompt = 0; prompt < prompts.size(); ++prompt) picks.push_back(state.finish(prompt).completions[0]);
  return picks;
}

/// Gives the `Result`s of `run(openings)`. A prompt whose opening could not be completed has the reason for that
/// instead.
template <class Result, Backend B, Model M, class Run>
std::vector<Result> run_with_openings([[maybe_unused]] B& backend, M& model, Prompts prompts, const Request& request,
                                      const GenerateOptions& options, Run run) {
  Openings openings = openings_for(model, prompts, request, options);
  std::vector<std::optional<Completion>> failures(prompts.size());
  std::size_t failed = 0;
  if constexpr (EncoderDecoderModel<M>) {
    for (std::size_t place = 1; place < openings[0].size() && failed < prompts.size(); ++place) {
      if (openings[0][place] != no_token) continue;
      const std::vector<Completion> picks = pick_at(backend, model, prompts, openings, place, options);
      for (std::size_t i = 0; i < prompts.size(); ++i) {
        openings[i][place] = picks[i].tokens.empty() ? model.decoder_start() : picks[i].tokens[0];
        if (!picks[i].tokens.empty() || failures[i]) continue;
        failures[i] = picks[i];
        ++failed;
      }
    }
  }
  std::vector<Result> results = failed < prompts.size() ? run(openings) : std::vector<Result>(prompts.size());
  for (std::size_t i = 0; i < prompts.size(); ++i) {
    if (!failures[i]) continue;
    results[i].completions.assign(static_cast<std::size_t>(options.completions), *failures[i]);
    results[i].status = failures[i]->status;
  }
  return results;
}

}}}
