// The whole loop, for someone with a model and a prompt.
#pragma once

#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "decant/host/host.hpp"
#include "decant/search/beam/loop.hpp"
#include "decant/search/generation_state.hpp"
#include "decant/search/openings.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

template <Backend B, Model M, class... Own>
std::vector<Generation> generate_from(B& backend, M& model, Prompts prompts, const Openings& openings,
                                      const RequestWith<Own...>& request, const GenerateOptions& options) {
  if constexpr (suits_beams<Own...>) {
    if (std::holds_alternative<Beam>(request.request.decoding))
      return beam::Loop(backend, model, prompts, openings, request, options).run();
  }

  GenerationState state(backend, prompts, openings, request, model.vocab_size(), options, 1);
  Runner runner(backend, model, prompts, options.completions, options.use_cache, state.halt());
  runner.share(openings);
  while (state.goes_on()) state.step(runner);

  std::vector<Generation> generations;
  for (std::size_t prompt = 0; prompt < prompts.size(); ++prompt) {
    include_opening<M>(options, openings[prompt], generations.emplace_back(state.finish(prompt)));
  }
  return generations;
}

template <Backend B, Model M, class... Own>
std::vector<Generation> generate_all(B& backend, M& model, Prompts prompts, const RequestWith<Own...>& request,
                                     const GenerateOptions& options) {
  const auto body = [&] {
    raise_if(validate(request, model.vocab_size()));
    return run_with_openings<Generation>(
        backend, model, prompts, request.request, options,
        [&](const Openings& openings) { return generate_from(backend, model, prompts, openings, request, options); });
  };
  return run_loop(backend, body, model.vocab_size(), request.request, prompts, options);
}

}

/// Continues several prompts at once. They lie in the host's memory, and the model's logits in the back end's. For an
/// encoder-decoder model they are the sources. Bad logits end their own completion, with a status.
template <Backend B, Model M, AnyRequest R = Request>
std::vector<Generation> generate_batch(B& backend, M& model, SpanArgument<std::vector<Token>> prompts, const R& request,
                                       const GenerateOptions& options = {}) {
  const std::vector<Span<const Token>> views = detail::views_of(prompts);
  return detail::generate_all(backend, model, views, detail::with_policies(request), options);
}

template <Backend B, Model M, AnyRequest R = Request>
Generation generate(B& backend, M& model, SpanArgument<Token> prompt, const R& request,
                    const GenerateOptions& options = {}) {
  const Span<const Token> prompts[] = {prompt};
  return std::move(detail::generate_all(backend, model, prompts, detail::with_policies(request), options)[0]);
}

/// This and the next run on a `Host` of their own.
template <Model M, AnyRequest R = Request>
std::vector<Generation> generate_batch(M& model, SpanArgument<std::vector<Token>> prompts, const R& request,
                                       const GenerateOptions& options = {}) {
  Host host;
  return generate_batch(host, model, prompts, request, options);
}

template <Model M, AnyRequest R = Request>
Generation generate(M& model, SpanArgument<Token> prompt, const R& request, const GenerateOptions& options = {}) {
  Host host;
  return generate(host, model, prompt, request, options);
}

}}
