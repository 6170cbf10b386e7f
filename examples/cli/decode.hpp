// Runs a job with decant. nvcc builds a program for the CUDA back end, and any other compiler one for the host:
// with DECANT_EXAMPLE_MPI, for one of several ranks.
#pragma once

#ifdef __CUDACC__
#include "cli/device.cuh"
#elif defined(DECANT_EXAMPLE_MPI)
#include "cli/ranks.hpp"
#endif

#include <optional>
#include <string>

#include "cli/printer.hpp"
#include "decant/decant.hpp"

namespace cli {

/// Without a drafter, speculation looks its drafts up.
template <decant::Backend Backend, decant::Model Model>
decant::Generation decode_on(Backend& backend, const Job& job, Model& model, Model* drafter) {
  Printer printer(job);
  const auto printed = [&](const auto& result) {
    printer.finish(result);
    return decant::Generation{result.completions, result.status};
  };
  if (job.options.speculative.empty()) {
    return printed(decant::generate(backend, model, job.prompt, job.request, printer.options()));
  }

  const decant::SpeculateOptions speculation{
      .mode = job.options.speculative == "match" ? decant::Verification::match : decant::Verification::ratio,
      .gamma = job.options.gamma,
      .on_round = [&](const decant::RoundEvent& round) { printer.on_round(round); },
      .generate = printer.options(),
      .auto_gamma = job.options.auto_gamma,
      .costs = job.options.costs};
  return printed(drafter != nullptr
                     ? decant::speculate(backend, model, *drafter, job.prompt, job.request, speculation)
                     : decant::speculate(backend, model, decant::NgramLookup(), job.prompt, job.request, speculation));
}

/// Calls `use(backend, model, drafter)` with the job's back end. Both models keep their logits in the host's memory.
template <decant::Model Model, class Use>
void with_backend(const Job& job, Model& model, std::optional<Model>& drafter, Use use) {
#ifdef __CUDACC__
  require_backend(job.options.backend, "cuda");
  const Gpu gpu;
  decant::Cuda backend{gpu.stream()};
  Uploaded<Model> target(model, gpu.stream());
  std::optional<Uploaded<Model>> uploaded_drafter;
  if (drafter) uploaded_drafter.emplace(*drafter, gpu.stream());
  print_settings(job, "cuda, " + gpu.name());
  use(backend, target, uploaded_drafter ? &*uploaded_drafter : nullptr);
#elif defined(DECANT_EXAMPLE_MPI)
  require_backend(job.options.backend, "host");
  const decant::Shard shard = MpiSession::even_shard(decant::Count(model.vocab_size()));
  decant::Sharded backend(decant::Host(), decant::MpiCommunicator(MPI_COMM_WORLD), shard);
  Sliced<Model> target(model, shard);
  std::optional<Sliced<Model>> sliced_drafter;
  if (drafter) sliced_drafter.emplace(*drafter, shard);
  print_settings(job, "host, " + std::to_string(MpiSession::ranks()) + " shards");
  use(backend, target, sliced_drafter ? &*sliced_drafter : nullptr);
#else
  require_backend(job.options.backend, "host");
  decant::Host backend;
  print_settings(job, "host, " + std::string(decant::to_string(backend.isa())));
  use(backend, model, drafter ? &*drafter : nullptr);
#endif
}

template <decant::Model Model>
void decode(const Job& job, Model& model, std::optional<Model>& drafter) {
  with_backend(job, model, drafter,
               [&](auto& backend, auto& target, auto* small) { decode_on(backend, job, target, small); });
}

}
