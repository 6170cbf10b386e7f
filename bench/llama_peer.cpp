#include "llama_peer.hpp"

#ifdef DECANT_BENCH_LLAMA
#include <llama.h>

#include <memory>
#include <variant>

#include "adapters/llama_peers.hpp"

namespace bench {
namespace {

std::shared_ptr<llama_sampler> chain_for(std::int32_t vocab, const decant::Request& request,
                                         const std::vector<decant::Token>& history) {
  llama_sampler_chain_params params = llama_sampler_chain_default_params();
  params.no_perf = true;
  std::shared_ptr<llama_sampler> chain(llama_sampler_chain_init(params), llama_sampler_free);
  const auto add = [&](llama_sampler* sampler) { llama_sampler_chain_add(chain.get(), sampler); };
  const decant::Edits& edits = request.edits;
  const auto window = static_cast<std::int32_t>(history.size());
  if (edits.repetition_penalty != 1 || edits.frequency_penalty != 0 || edits.presence_penalty != 0) {
    add(llama_peers::penalties(vocab, window, edits.repetition_penalty, edits.frequency_penalty,
                               edits.presence_penalty));
  }
  if (edits.dry_multiplier > 0) {
    add(llama_peers::dry(
        {edits.dry_multiplier, edits.dry_base, static_cast<std::int32_t>(edits.dry_allowed_length), window}));
  }
  if (const auto* sampled = std::get_if<decant::Sampled>(&request.decoding)) {
    if (sampled->top_n_sigma) add(llama_sampler_init_top_n_sigma(*sampled->top_n_sigma));
    if (sampled->top_k) add(llama_sampler_init_top_k(static_cast<std::int32_t>(*sampled->top_k)));
    if (sampled->typical_p) add(llama_sampler_init_typical(*sampled->typical_p, 1));
    if (sampled->top_p) add(llama_sampler_init_top_p(*sampled->top_p, 1));
    if (sampled->min_p) add(llama_sampler_init_min_p(*sampled->min_p, 1));
    if (sampled->xtc_probability > 0)
      add(llama_sampler_init_xtc(sampled->xtc_probability, sampled->xtc_threshold, 1, 1));
    if (sampled->temperature != 1) add(llama_sampler_init_temp(sampled->temperature));
    add(llama_sampler_init_dist(1));
  } else {
    add(llama_sampler_init_greedy());
  }
  for (const decant::Token token : history) llama_sampler_accept(chain.get(), token);
  return chain;
}

void draw(llama_sampler* chain, decant::Span<const float> logits, std::vector<llama_token_data>& candidates) {
  for (std::size_t i = 0; i < candidates.size(); ++i) candidates[i] = {static_cast<llama_token>(i), logits[i], 0};
  llama_token_data_array array{candidates.data(), candidates.size(), -1, false};
  llama_sampler_apply(chain, &array);
  benchmark::DoNotOptimize(array.data[array.selected].id);
}

}

Peer llama_peer(const RowSet& set, const decant::Decoding& decoding) {
  const auto* sampled = std::get_if<decant::Sampled>(&decoding);
  if (sampled != nullptr && (sampled->epsilon || sampled->eta)) return {};
  return {"llama",
          [&set, chain = chain_for(static_cast<std::int32_t>(set.vocab()), {decoding}, {}),
           candidates = std::vector<llama_token_data>(set.vocab())](
              std::size_t row, std::uint64_t /*position*/) mutable { draw(chain.get(), set.floats(row), candidates); }};
}

Peer llama_peer(const RowSet& set, const Workload& workload) {
  const decant::Request& request = workload.request;
  if (workload.mask != served::Mask::none || request.logprobs.kind != decant::LogprobKind::none) return {};
  // Its frequency and presence penalties count all that it has accepted, and decant's only the output.
  const bool output_alone = request.edits.frequency_penalty != 0 || request.edits.presence_penalty != 0;
  std::vector<std::shared_ptr<llama_sampler>> chains;
  for (std::size_t row = 0; row < set.count(); ++row) {
    std::vector<decant::Token> history = history_for(set, row, workload);
    if (output_alone) history.erase(history.begin(), history.begin() + workload.prompt);
    chains.push_back(chain_for(static_cast<std::int32_t>(set.vocab()), request, history));
  }
  return {"llama", [&set, chains, candidates = std::vector<llama_token_data>(set.vocab())](
                       std::size_t /*first*/, std::uint64_t /*position*/) mutable {
            for (std::size_t row = 0; row < chains.size(); ++row) draw(chains[row].get(), set.floats(row), candidates);
          }};
}

}
#else
bench::Peer bench::llama_peer(const RowSet& /*set*/, const decant::Decoding& /*decoding*/) { return {}; }
bench::Peer bench::llama_peer(const RowSet& /*set*/, const Workload& /*workload*/) { return {}; }
#endif
