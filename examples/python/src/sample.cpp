// `decant.sample`.
#include <nanobind/stl/optional.h>

#include <optional>
#include <variant>
#include <vector>

#include "backends.hpp"
#include "results.hpp"

namespace binding {
namespace {

using decant::Count;
using decant::Request;
using decant::detail::uploaded;
using Lists = std::vector<std::vector<Token>>;

bool has_edits(const Request& request) { return request.edits != decant::Edits{} || request.thinking.budget >= 0; }

bool reads_history(Request request) {
  decant::Edits& edits = request.edits;
  edits.token_biases.clear();
  edits.suppress = edits.allowed_tokens = edits.source = {};
  edits.source_boost = 1;
  edits.placeholders = false;
  return has_edits(request);
}

/// What differs from row to row.
struct Rows {
  std::vector<std::int64_t> positions;  // Empty if all have the next.
  std::int64_t position = 0;
  Lists prompts;  // Both are empty, or both have a list for each row.
  Lists outputs;

  Rows(const Arrays& arrays, nb::handle given_position, nb::handle prompt, nb::handle output) {
    if (nb::isinstance<nb::int_>(given_position) || nb::len_hint(given_position) == 0) {
      position = integer_of("position", given_position);
      decant::detail::Checks().position(position).raise();
    } else {
      for (const std::int32_t each : list_of("position", given_position)) {
        decant::detail::Checks().position(positions.emplace_back(each)).raise();
      }
      check_count(arrays, "position", positions.size());
    }
    if (prompt.is_none() && output.is_none()) return;
    prompts = lists(arrays, "prompt", prompt);
    outputs = lists(arrays, "output", output);
  }

  static Lists lists(const Arrays& arrays, const char* name, nb::handle given) {
    if (given.is_none()) return Lists(static_cast<std::size_t>(arrays.logits().rows()));
    Lists all = arrays.dimensions() == 1 ? Lists{list_of(name, given)} : lists_of(name, given);
    check_count(arrays, name, all.size());
    return all;
  }

  static void check_count(const Arrays& arrays, const char* name, std::size_t count) {
    if (Count(count) == arrays.logits().rows()) return;
    refuse(ErrorCode::invalid_shape, name, " has ", count, " items, for ", arrays.logits().rows(), " rows of logits");
  }
};

/// The engine form, with one request for all rows. Row i has `stream + i`, as in the plain call.
template <decant::Backend B>
void sample_each(B& backend, decant::Inputs inputs, Request request, const Rows& rows, const decant::Outputs& outputs) {
  const auto count = static_cast<std::size_t>(inputs.logits.rows());
  if (rows.prompts.empty() && reads_history(request)) {
    refuse(ErrorCode::invalid_option, "the request's edits read the history; pass prompt= and output=, or use a Batch");
  }
  request.stop.strings.clear();
  const auto rules = uploaded(backend, decant::pack(request, inputs.logits.vocab()));
  std::vector<Token> all;
  decant::detail::TokenChecks checks(inputs.logits.vocab());
  for (std::size_t i = 0; i < rows.prompts.size(); ++i) {
    checks.prompt(rows.prompts[i], request.edits.placeholders)
        .tokens("output", rows.outputs[i], decant::limits::history);
    all.insert(all.end(), rows.prompts[i].begin(), rows.prompts[i].end());
    all.insert(all.end(), rows.outputs[i].begin(), rows.outputs[i].end());
  }
  checks.raise();
  const auto histories = uploaded(backend, all);

  const auto* const sampled = std::get_if<decant::Sampled>(&request.decoding);
  const decant::RowOptions first(request.decoding);
  std::vector<decant::RowOptions> options;
  std::vector<std::uint64_t> positions;
  std::vector<decant::RowState> states;
  for (std::size_t i = 0, start = 0; i < count; ++i) {
    options.push_back(sampled == nullptr ? first : first.with_stream((sampled->stream + Count(i)) & UINT32_MAX));
    positions.push_back(static_cast<std::uint64_t>(rows.positions.empty() ? rows.position : rows.positions[i]));
    if (!has_edits(request)) continue;
    const std::size_t prompt = rows.prompts.empty() ? 0 : rows.prompts[i].size();
    const std::size_t length = rows.prompts.empty() ? 0 : prompt + rows.outputs[i].size();
    states.push_back({rules.data(), {histories.data() + start, length}, length, prompt});
    start += length;
  }
  const auto placed_options = uploaded(backend, options);
  const auto placed_positions = uploaded(backend, positions);
  const auto placed_states = uploaded(backend, states);
  inputs.options = placed_options;
  inputs.positions = placed_positions;
  inputs.states = placed_states;
  decant::sample(backend, inputs, outputs);
}

nb::object sample(nb::handle logits, nb::handle given_request, nb::handle position, nb::handle prompt,
                  nb::handle output, nb::handle mask, nb::handle given_statuses, std::optional<Stream> stream) {
  Arrays arrays(logits, 2, stream);
  const RequestArgument request(given_request);
  decant::detail::raise_if(validate(arrays.logits()));
  const Rows rows(arrays, position, prompt, output);
  const decant::Inputs inputs{.logits = arrays.logits(), .mask = arrays.mask(mask)};
  const bool checks = given_statuses.is_none();
  const decant::Span<decant::Status> statuses = [&] {
    const decant::Span<std::int32_t> words = arrays.integers("statuses", given_statuses, true);
    return decant::Span(reinterpret_cast<decant::Status*>(words.data()), words.size());
  }();
  const bool is_plain = mask.is_none() && rows.positions.empty() && !has_edits(*request);
  const auto draw = [&](auto& backend, decant::Outputs outputs) {
    if (!checks) outputs.statuses = statuses;
    if (!is_plain) return sample_each(backend, inputs, *request, rows, outputs);
    decant::sample(backend, inputs.logits, request->decoding, rows.position, outputs.tokens, outputs.statuses);
  };

  if (arrays.dimensions() == 1 && arrays.place().device == Place::host) {
    decant::Outcome outcome;
    {
      const nb::gil_scoped_release unlocked;
      draw(thread_host(), {{&outcome.token, 1}, {&outcome.status, 1}});
    }
    return nb::int_(decant::detail::token_or_raise(outcome));
  }
  const Step step = run_at(arrays.place(), [&](auto& backend) {
    Step results(backend, arrays, {inputs.logits.rows()});
    draw(backend, {results.arrays().outputs.tokens, results.arrays().outputs.statuses});
    if (checks) raise_failures(backend, results.arrays().outputs.statuses);
    return results;
  });
  return step.view(step.arrays().outputs.tokens.data(), sizeof(Token), false,
                   {arrays.dimensions() == 1 ? 0 : inputs.logits.rows()});
}

}

void bind_sample(nb::module_& core) {
  core.def("sample", sample, "logits"_a.none(), "request"_a.none(), "position"_a.none(), nb::kw_only(),
           "prompt"_a = nb::none(), "output"_a = nb::none(), "mask"_a = nb::none(), "statuses"_a = nb::none(),
           "stream"_a = nb::none(), "Picks the token that takes the index `position`, for one row or for each.");
}

}
