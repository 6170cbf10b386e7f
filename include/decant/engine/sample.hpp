// The engine form of `sample`: each row has its own options, position, edits and mask.
#pragma once

#include <cstdint>
#include <optional>

#include "decant/engine/own_policies.hpp"
#include "decant/engine/report.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// A sequence's row in a call that has one place for each.
DECANT_HOST_DEVICE inline Source step_source(const Inputs& inputs, std::int64_t sequence) {
  const std::int64_t entry = named_entry(inputs, sequence);
  if (entry < 0) return {};
  const std::int32_t* const own_mask = inputs.states.empty() ? nullptr : inputs.states[entry].mask;
  if (is_marked_idle(inputs, entry)) return {};
  Source source = source_for(inputs, sequence);
  // No edit that comes before the state's mask depends on it, so one scan can serve.
  if (source.mask == nullptr) source.mask = own_mask;
  return source;
}

template <class Own = Chain<>>
struct SampleJob {
  using Policies = Own;

  static constexpr int sources = 1;

  Inputs inputs;
  Outputs outputs;
  OwnPolicies<Own> own{};
  MaskSupply supply{};

  DECANT_HOST_DEVICE Source source(std::int64_t sequence, int /*which*/) const { return step_source(inputs, sequence); }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t sequence, Row& row) const {
    const Reporter reporter(outputs, sequence);
    reporter.clear(row.team());
    const std::int64_t entry = entry_of(inputs, sequence);
    const Status obstacle = entry < 0 ? Status::idle : obstacle_to(row, inputs, outputs, supply, entry, 0);
    if (obstacle != Status::ok) return finish(row, sequence, {0, obstacle}, {});

    const RowOptions& options = inputs.options[entry];
    const RowState state = state_of(inputs, entry);
    const History history = history_of(state);
    RequestSteps<Own> steps(options.sampler(), state, own.after(entry, history));
    steps.wants_kept_set = reporter.needs_kept_set(options.plan());
    const auto report = [&](Kept<Row>&& kept, Token token) {
      report_token(reporter, moved(kept), token, options.plan(), steps.rules);
    };
    finish(row, sequence, pick_token(row, steps, history, options.sampler().noise(inputs.positions[entry]), report),
           state);
  }

  template <class Row>
  DECANT_HOST_DEVICE void finish(Row& row, std::int64_t sequence, Outcome outcome, const RowState& state) const {
    row.team().once([&] {
      outputs.tokens[sequence] = outcome.token;
      outputs.statuses[sequence] = outcome.status;
      if (outputs.stops.empty()) return;
      const bool failed = outcome.status != Status::ok && outcome.status != Status::idle;
      outputs.stops[sequence] = failed ? StopReason::error : stop_reason_of(state, {&outcome.token, 1});
    });
  }
};

template <Backend B, class Job, class... Sequel>
void run_rows(B& backend, const Job& job, const Sequel&... sequel) {
  backend.run(
      {sequences_in(job.inputs), job.inputs.logits.vocab(), Job::Policies::has_edits || !job.inputs.states.empty()},
      job, sequel...);
}

}

/// The Error that the `sample` below would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const B& backend, const Inputs& inputs, const Outputs& outputs) {
  if (std::optional<Error> error = detail::validate_inputs(backend, inputs, {}, inputs.logits.vocab())) return error;
  return detail::validate_outputs(backend, outputs, inputs);
}

/// Picks a token for each sequence that is not idle. Its token never depends on its index or on the other sequences.
template <Backend B>
void sample(B& backend, const Inputs& inputs, const Outputs& outputs) {
  detail::raise_if(validate(backend, inputs, outputs));
  detail::run_rows(backend, detail::SampleJob<>{inputs, outputs});
}

/// The same with policies of your own, which stand where those of a `RequestWith` do.
template <Backend B, ChainRange Range>
void sample(B& backend, const Inputs& inputs, const Outputs& outputs, const Range& policies) {
  detail::raise_if(validate(backend, inputs, outputs));
  using Job = detail::SampleJob<detail::ChainIn<Range>>;
  detail::run_rows(backend, Job{inputs, outputs, detail::checked_policies(backend, inputs, policies)});
}

}}
