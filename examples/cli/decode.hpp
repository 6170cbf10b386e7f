// Runs a job with decant. nvcc builds a program for the CUDA back end, and any other compiler one for the host.
#pragma once

#ifdef __CUDACC__
#include "cli/device.cuh"
#endif

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "cli/printer.hpp"
#include "decant/decant.hpp"

namespace cli {

template <class Backend, class Model>
void decode_on(Backend& backend, std::string_view name, const Job& job, Model& model, Model* drafter) {
  Printer printer(job, name);
  decant::GenerateOptions options{.completions = job.options.completions};
  options.on_token = [&](const decant::Streamed& streamed) {
    printer.on_token(streamed);
    return true;
  };
  if (job.options.speculative.empty()) {
    printer.finish(decant::generate(backend, model, job.prompt, job.request, options));
    return;
  }

  const decant::SpeculateOptions speculation{
      .mode = job.options.speculative == "match" ? decant::Verification::match : decant::Verification::ratio,
      .gamma = job.options.gamma,
      .on_round = [&](const decant::RoundEvent& round) { printer.on_round(round); },
      .generate = options};
  if (drafter != nullptr) {
    printer.finish(decant::speculate(backend, model, *drafter, job.prompt, job.request, speculation));
  } else {
    printer.finish(decant::speculate(backend, model, decant::NgramLookup(), job.prompt, job.request, speculation));
  }
}

/// Both models keep their logits in the host's memory. Without a drafter, speculation looks its drafts up.
template <decant::Model Model>
void decode(const Job& job, Model& model, std::optional<Model>& drafter) {
#ifdef __CUDACC__
  if (job.options.backend != "cuda") throw std::runtime_error("this program was built for --backend cuda");
  const Gpu gpu;
  decant::Cuda backend{gpu.stream()};
  Uploaded<Model> target(model, gpu.stream());
  std::optional<Uploaded<Model>> uploaded_drafter;
  if (drafter) uploaded_drafter.emplace(*drafter, gpu.stream());
  decode_on(backend, "cuda, " + gpu.name(), job, target, uploaded_drafter ? &*uploaded_drafter : nullptr);
#else
  if (job.options.backend != "host") throw std::runtime_error("this program was built for --backend host");
  decant::Host backend;
  decode_on(backend, "host, " + std::string(decant::to_string(backend.isa())), job, model,
            drafter ? &*drafter : nullptr);
#endif
}

}
