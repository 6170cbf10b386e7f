// `decant.BeamSearch`.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <optional>
#include <vector>

#include "backends.hpp"
#include "results.hpp"

namespace binding {
namespace {

using decant::Completion;

template <class B>
using Search = decant::BeamSearch<B>;

using BeamSearch = Resident<Search>;

void construct(BeamSearch* self, nb::handle request, nb::handle given_prompts, std::int64_t vocab,
               nb::handle given_sources, std::int64_t source_length, nb::handle device, std::optional<Stream> stream) {
  const std::vector<std::vector<Token>> prompts = lists_of("prompts", given_prompts);
  const std::vector<std::vector<Token>> sources = lists_of("sources", given_sources);
  new (self) BeamSearch(Place::named(device, stream), *RequestArgument(request),
                        decant::BeamPrompts{prompts, vocab, source_length, sources});
}

BeamStep step(BeamSearch& self, nb::handle logits, nb::handle mask, nb::handle attention, nb::handle rows,
              const BeamStep* out) {
  Arrays arrays(logits, 2, self.place());
  decant::BeamInputs inputs{arrays.logits(), arrays.mask(mask), {}, arrays.integers("rows", rows)};
  inputs.attention = arrays.floats("attention", attention);
  if (!attention.is_none()) arrays.check_last("attention", 2, arrays.logits().rows(), "row of logits");
  return self.use([&](auto& search, auto& backend) {
    BeamStep results = self.results_for(backend, arrays, {search.prompts(), search.width()}, out);
    search.step(inputs, results.arrays());
    return results;
  });
}

bool is_done(BeamSearch& self) {
  return self.use([](auto& search, auto& /*backend*/) {
    std::int64_t prompt = 0;
    while (prompt < search.prompts() && search.progress(prompt).live == 0) ++prompt;
    return prompt == search.prompts();
  });
}

std::vector<Completion> results(BeamSearch& self, std::int64_t prompt) {
  decant::Generation generation = self.use([&](auto& search, auto& /*backend*/) { return search.results(prompt); });
  if (generation.status == decant::Status::ok) return std::move(generation.completions);
  const decant::Error error = decant::detail::error_of(generation.status);
  refuse(error.code(), "prompt ", prompt, " has no result: ", error.what());
}

std::vector<Token> settled(BeamSearch& self, std::int64_t prompt) {
  return self.use([&](auto& search, auto& /*backend*/) {
    const decant::Span<const Token> tokens = search.settled(prompt);
    return std::vector<Token>(tokens.begin(), tokens.end());
  });
}

}

void bind_beams(nb::module_& core) {
  nb::class_<Completion>(core, "Completion", "A result of a beam search.")
      .def_ro("tokens", &Completion::tokens)
      .def_ro("stop", &Completion::stop)
      .def_ro("logprobs", &Completion::logprobs)
      .def_ro("logprob", &Completion::logprob)
      .def_ro("score", &Completion::score)
      .def("__repr__", [](const Completion& result) {
        return nb::str("Completion(tokens={}, score={})").format(result.tokens, result.score);
      });

  nb::class_<BeamSearch>(core, "BeamSearch", "The searches of some prompts. Beam b of prompt i is row i * width + b.")
      .def("__init__", construct, "request"_a, "prompts"_a, "vocab"_a, nb::kw_only(), "sources"_a = nb::none(),
           "source_length"_a = 0, "device"_a = "cpu", "stream"_a = nb::none())
      .def("step", step, "logits"_a, nb::kw_only(), "mask"_a = nb::none(), "attention"_a = nb::none(),
           "rows"_a = nb::none(), "out"_a = nb::none())
      .def_prop_ro("done", is_done)
      .def("results", results, "prompt"_a = 0)
      .def("settled", settled, "prompt"_a = 0);
}

}
