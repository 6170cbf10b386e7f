// Reports on tokens that are given, as a step reports on those that it draws.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "decant/engine/memory.hpp"
#include "decant/engine/pack.hpp"
#include "decant/engine/sample.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

DECANT_HOST_DEVICE inline ReportPlan for_scoring(ReportPlan plan) {
  if (plan.kind == LogprobKind::none) plan.kind = LogprobKind::raw;
  return plan;
}

template <class Own = Chain<>>
struct ScoreJob {
  using Policies = Own;

  static constexpr int sources = 1;

  Inputs inputs;
  Span<const Token> tokens;
  Outputs outputs;
  OwnPolicies<Own> own{};

  DECANT_HOST_DEVICE Source source(std::int64_t sequence, int /*which*/) const {
    return tokens[sequence] < 0 ? Source{} : step_source(inputs, sequence);
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t sequence, Row& row) const {
    const Status status = report(sequence, row);
    row.team().once([&] { outputs.statuses[sequence] = status; });
  }

  template <class Row>
  DECANT_HOST_DEVICE Status report(std::int64_t sequence, Row& row) const {
    const Reporter reporter(outputs, sequence);
    reporter.clear(row.team());
    const Token token = tokens[sequence];
    const std::int64_t entry = entry_of(inputs, sequence);
    if (entry < 0 || token < 0) return Status::idle;
    if (const Status obstacle = obstacle_to(row, inputs, outputs, {}, entry, 0); obstacle != Status::ok)
      return obstacle;
    if (!row.view().has(token)) return Status::invalid_argument;

    const RowOptions& options = inputs.options[entry];
    const ReportPlan plan = for_scoring(options.plan());
    const RowState state = state_of(inputs, entry);
    // A raw report needs the edits only to learn whether they ban a NaN, or force a token.
    const bool processed = reporter.needs_kept_set(plan) || !outputs.distribution.empty();
    if (processed || row.status() != Status::ok) {
      const History history = history_of(state);
      const RequestSteps<Own> steps(options.sampler(), state, own.after(entry, history));
      if (const Status status = edit_row(row, steps, history, steps.needs_best()); status != Status::ok) return status;
      if (processed) {
        Kept<Row> kept = cut_row(row, steps, options.sampler().noise(inputs.positions[entry]));
        if (kept.misused()) return Status::invalid_argument;
        reporter.write_processed(kept, token, plan, rules_of(state));
      }
    }
    reporter.write_raw(row, token, plan, rules_of(state));
    return Status::ok;
  }
};

}

/// The Error that the `score` below would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const B& backend, const Inputs& inputs, Span<const Token> tokens,
                                            const Outputs& outputs) {
  if (std::optional<Error> error = detail::validate_inputs(backend, inputs, {}, inputs.logits.vocab())) return error;
  return detail::MemoryChecks(backend)
      .array("tokens", tokens, static_cast<std::size_t>(detail::sequences_in(inputs)))
      .also(detail::validate_reports(backend, outputs, inputs))
      .error();
}

/// Writes for each sequence what `sample` would report if it drew that sequence's token, bit for bit. The tokens lie in
/// the back end's memory, and a negative one makes its sequence idle. Options without a `kind` get the raw one.
/// `outputs.tokens` and `outputs.stops` are not used.
template <Backend B>
void score(B& backend, const Inputs& inputs, Span<const Token> tokens, const Outputs& outputs) {
  detail::raise_if(validate(backend, inputs, tokens, outputs));
  detail::run_rows(backend, detail::ScoreJob<>{inputs, tokens, outputs});
}

/// The same with policies of your own.
template <Backend B, ChainRange Range>
void score(B& backend, const Inputs& inputs, Span<const Token> tokens, const Outputs& outputs, const Range& policies) {
  detail::raise_if(validate(backend, inputs, tokens, outputs));
  using Job = detail::ScoreJob<detail::ChainIn<Range>>;
  detail::run_rows(backend, Job{inputs, tokens, outputs, detail::checked_policies(backend, inputs, policies)});
}

/// Scores a request's whole output. Row i of the logits and of the mask is the one before `output[i]`. The prompt and
/// the output lie in the host's memory. With `Edits::placeholders`, the row of one in the output is idle.
template <Backend B>
void score(B& backend, const Logits& logits, const Request& request, SpanArgument<Token> prompt,
           SpanArgument<Token> output, const Outputs& outputs, const Bitmask& mask = {}) {
  backend.refuse_capture("scoring a whole output");
  if (output.empty() && logits.rows() == 0) return;
  detail::raise_if(validate(logits));
  Request without_text = request;
  without_text.stop.strings.clear();  // No stop rule changes a probability.
  const std::vector<std::byte> packed = pack(without_text, logits.vocab());
  detail::TokenChecks checks(logits.vocab());
  checks.prompt(prompt, request.edits.placeholders);
  if (!request.edits.placeholders) checks.tokens("output", output, limits::history);
  checks
      .that(logits.rows() == Count(output.size()), ErrorCode::invalid_shape, "logits has ", logits.rows(),
            " rows; it needs one before each of the output's ", output.size(), " tokens, and none after the last")
      .raise();

  std::vector<Token> history(prompt.begin(), prompt.end());
  history.insert(history.end(), output.begin(), output.end());
  const auto rules = detail::uploaded(backend, packed);
  const auto tokens = detail::uploaded(backend, history);
  std::vector<std::uint64_t> positions;
  std::vector<RowState> states;
  std::vector<std::uint8_t> idle;
  for (std::size_t length = prompt.size(); length < history.size(); ++length) {
    positions.push_back(length);
    states.push_back({rules.data(), tokens, length, prompt.size()});
    idle.push_back(history[length] >= logits.vocab() ? 1 : 0);
  }
  const auto options =
      detail::uploaded(backend, std::vector(output.size(), RowOptions(request.decoding, request.logprobs)));
  const auto placed_positions = detail::uploaded(backend, positions);
  const auto placed_states = detail::uploaded(backend, states);
  const auto placed_idle = detail::uploaded(backend, idle);
  const Inputs inputs{logits, options, placed_positions, mask, placed_states, placed_idle};
  detail::raise_if(detail::validate_reports(backend, outputs, inputs));
  score(backend, inputs, Span<const Token>(tokens).last(output.size()),
        detail::with_top_width(outputs, request.logprobs.top));
}

}}
