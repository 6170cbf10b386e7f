#include "support/sampling.hpp"

#include <cstddef>

#include "decant/policy/sample.hpp"

namespace test {

Outputs::Outputs(std::int64_t rows)
    : tokens(placed(std::vector(static_cast<std::size_t>(rows), unwritten.token))),
      statuses(placed(std::vector(static_cast<std::size_t>(rows), unwritten.status))) {}

std::vector<Outcome> Outputs::fetch() const {
  const std::vector<decant::Token> all_tokens = fetched(tokens);
  const std::vector<decant::Status> all_statuses = fetched(statuses);
  std::vector<Outcome> all(all_tokens.size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = {all_tokens[i], all_statuses[i]};
  return all;
}

std::vector<Outcome> outcomes(const decant::Logits& logits, const decant::Decoding& decoding, std::uint64_t position) {
  Outputs outputs(logits.rows());
  decant::sample(rig, logits, decoding, position, outputs.tokens, outputs.statuses);
  return outputs.fetch();
}

Outcome outcome(const Row& row, const decant::Decoding& decoding, std::uint64_t position) {
  const Rig::Buffer<float> logits = placed(row);
  return outcomes(logits, decoding, position)[0];
}

std::vector<Step> steps_of(const decant::Sampled& options) {
  if (reference::is_greedy(options)) return {{.kind = Step::top_k, .k = 1}};
  std::vector<Step> steps{{Step::top_k, 0, options.top_k.value_or(0), options.min_tokens},
                          {Step::top_p, options.top_p.value_or(1), 0, options.min_tokens},
                          {Step::min_p, options.min_p.value_or(0), 0, options.min_tokens}};
  if (options.top_h) steps.insert(steps.begin(), {Step::top_h, *options.top_h, 0, options.min_tokens});
  if (reference::flushed(options.dynatemp_range) > 0) {
    steps.push_back(
        {Step::dynamic_temperature, options.temperature, 0, 1, options.dynatemp_range, options.dynatemp_exponent});
  } else {
    steps.insert(options.temperature_last ? steps.end() : steps.begin(), {Step::temperature, options.temperature});
  }
  return steps;
}

std::vector<Report> reports(const decant::Logits& logits, const std::vector<Step>& steps, const reference::Noise& noise,
                            bool greedy) {
  const auto rows = static_cast<std::size_t>(logits.rows());
  const Rig::Buffer<Step> placed_steps = placed(steps);
  const Rig::Buffer<KeptSize> placed_sizes = placed(std::vector<KeptSize>(rows));
  Outputs outputs(logits.rows());
  decant::Philox rng(noise.seed, noise.position, noise.stream);
  const Script script{placed_steps, greedy, placed_sizes.data(), noise.stream};
  decant::sample(rig, logits, decant::chain(script), rng, outputs.tokens, outputs.statuses);

  const std::vector<Outcome> results = outputs.fetch();
  const std::vector<KeptSize> sizes = fetched(placed_sizes);
  std::vector<Report> all(rows);
  for (std::size_t i = 0; i < rows; ++i) all[i] = {results[i], sizes[i].count, sizes[i].weight};
  return all;
}

Report expected_report(const Row& row, const std::vector<Step>& steps, const reference::Noise& noise, bool greedy) {
  reference::Kept kept(reference::arrived(row));
  if (kept.status() != decant::Status::ok) return {{0, kept.status()}};
  for (const Step& step : steps) {
    if (step.kind == Step::temperature) kept.temper(step.value);
    if (step.kind == Step::top_k) kept.top_k(step.k, step.min_tokens);
    if (step.kind == Step::top_p) kept.top_p(step.value, step.min_tokens);
    if (step.kind == Step::min_p) kept.min_p(step.value, step.min_tokens);
    if (step.kind == Step::top_h) kept.top_h(step.value, step.min_tokens);
    if (step.kind == Step::dynamic_temperature) kept.dynamic_temperature(step.value, step.range, step.exponent);
  }
  return {
      {greedy ? kept.tokens()[0] : kept.draw(noise)}, static_cast<std::int64_t>(kept.tokens().size()), kept.weight()};
}

}
