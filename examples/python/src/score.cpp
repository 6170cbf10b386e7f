// `decant.score`.
#include <nanobind/stl/optional.h>

#include <optional>
#include <vector>

#include "backends.hpp"
#include "results.hpp"

namespace binding {
namespace {

Step score(nb::handle logits, nb::handle given_request, nb::handle given_prompt, nb::handle given_output,
           nb::handle given_mask, std::optional<Stream> stream) {
  Arrays arrays(logits, 2, stream);
  const RequestArgument request(given_request);
  const std::vector<Token> prompt = list_of("prompt", given_prompt);
  const std::vector<Token> output = list_of("output", given_output);
  const decant::Bitmask mask = arrays.mask(given_mask);
  decant::detail::raise_if(validate(arrays.logits()));
  const Wants wants = Wants::of(request->logprobs) | Wants{.reports = true};
  return run_at(arrays.place(), [&](auto& backend) {
    Step step(backend, arrays, {arrays.logits().rows(), 0, arrays.logits().vocab(), wants});
    const decant::Outputs& outputs = step.arrays().outputs;
    decant::score(backend, arrays.logits(), *request, prompt, output, outputs, mask);
    backend.upload(outputs.tokens.data(), decant::Span<const Token>(output));
    const std::vector<decant::StopReason> none(output.size());
    backend.upload(outputs.stops.data(), decant::Span<const decant::StopReason>(none));
    raise_failures(backend, outputs.statuses);
    return step;
  });
}

}

void bind_score(nb::module_& core) {
  core.def("score", score, "logits"_a.none(), "request"_a.none(), "prompt"_a, "output"_a, nb::kw_only(),
           "mask"_a = nb::none(), "stream"_a = nb::none(),
           "Reports on each token of `output`. Row i of the logits is the one before `output[i]`.");
}

}
