// The engine form of `sample`: each row has its own options, position, edits and mask.
#pragma once

#include <cstdint>
#include <optional>

#include "decant/engine/report.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

struct SampleJob {
  static constexpr int sources = 1;

  Inputs inputs;
  Outputs outputs;
  MaskSupply supply{};

  DECANT_HOST_DEVICE Source source(std::int64_t task, int /*which*/) const {
    return entry_of(inputs, task) < 0 ? Source{} : source_of(inputs.logits, task, inputs.mask.row(task));
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Row& row) const {
    const Reporter reporter(outputs, task);
    reporter.clear(row.team());
    const std::int64_t entry = entry_of(inputs, task);
    if (entry < 0) return finish(row, task, Status::idle, 0, {});

    const RowOptions& options = inputs.options[entry];
    const RowState state = state_of(inputs, entry);
    const Status obstacle = obstacle_to(row.team(), inputs, outputs, supply, entry, 0);
    if (obstacle != Status::ok) return finish(row, task, obstacle, 0, {});
    edit_row(row, state, options.sampler().cuts.horizon());
    if (row.status() != Status::ok) return finish(row, task, row.status(), 0, state);

    Kept<Row> kept(row, options.sampler().noise(inputs.positions[entry]));
    options.sampler().cuts.cut(kept);
    const Token token = kept.draw();
    reporter.write(kept, token, options.logprobs());
    finish(row, task, Status::ok, token, state);
  }

  template <class Row>
  DECANT_HOST_DEVICE void finish(Row& row, std::int64_t task, Status status, Token token, const RowState& state) const {
    row.team().once([&] {
      outputs.tokens[task] = token;
      outputs.statuses[task] = status;
      if (outputs.stops.empty()) return;
      const bool failed = status != Status::ok && status != Status::idle;
      outputs.stops[task] = failed ? StopReason::error : stop_reason_of(state, {&token, 1});
    });
  }
};

template <Backend B>
void run_rows(B& backend, const SampleJob& job) {
  backend.run({job.inputs.logits.rows(), job.inputs.logits.vocab(), !job.inputs.states.empty()}, job);
}

}

/// The Error that the `sample` below would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const B& backend, const Inputs& inputs, const Outputs& outputs) {
  if (std::optional<Error> error = detail::validate_inputs(backend, inputs, 1, inputs.logits.vocab())) return error;
  return detail::validate_outputs(backend, outputs, inputs.logits);
}

/// Picks a token for each row that is not idle. A row's token never depends on its index or on the other rows.
template <Backend B>
void sample(B& backend, const Inputs& inputs, const Outputs& outputs) {
  detail::raise_if(validate(backend, inputs, outputs));
  detail::run_rows(backend, {inputs, outputs});
}

}}
