// Checks a round's drafts against the target's logits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/engine/report.hpp"
#include "decant/engine/speculation/drafts.hpp"
#include "decant/engine/speculation/ratio.hpp"

namespace decant { inline namespace DECANT_ABI {

/// How one sequence's round went.
struct Verdict {
  std::int32_t drafted = 0;   ///< Drafts past the sequence's end are not counted.
  std::int32_t accepted = 0;  ///< The first so many new tokens are drafts.
  std::int32_t count = 0;     ///< The new tokens: one more than were accepted, unless the sequence ended or failed.
  Status status = Status::ok;
  StopReason stop = StopReason::none;

  bool operator==(const Verdict&) const = default;
};

/// The arrays lie in the back end's memory.
struct VerifyOutputs {
  /// gamma + 1 rows for each sequence. Those past its new tokens and any failure have `padding` and the status `idle`.
  Outputs outputs{};
  Span<Verdict> verdicts{};  ///< One for each sequence.
  Token padding = 0;
};

namespace detail {

/// Decides each place on its own, as if all earlier drafts were accepted. It writes an accepted draft as it is, and
/// any other token complemented, for `VerdictJob` to read.
struct VerifyJob {
  static constexpr int sources = 2;

  Round round;
  Logits drafter;  // Without data if drafts count as certain.
  bool skip_adjustment;
  Outputs outputs;

  struct Place {
    std::int64_t sequence;
    std::int64_t index;
    std::int64_t entry;  // -1 if the place is not reached.
    bool drafted;
    bool by_ratio;
  };

  DECANT_HOST_DEVICE Place place_of(std::int64_t task) const {
    Place place{task / (round.gamma + 1), task % (round.gamma + 1), -1, false, false};
    const std::int64_t entry = entry_of(round.inputs, place.sequence);
    if (entry < 0) return place;
    const std::int64_t count = round.count(place.sequence, state_of(round.inputs, entry));
    place.entry = place.index <= count ? entry : -1;
    place.drafted = place.index < count;
    if (place.drafted && round.mode == Verification::ratio) {
      // A draft outside the vocabulary is as good as none, and greedy decoding needs no ratio.
      const Token draft = round.drafts_of(place.sequence)[place.index];
      place.by_ratio = draft >= 0 && draft < round.vocab && !round.inputs.options[entry].sampler().cuts.is_greedy();
    }
    return place;
  }

  DECANT_HOST_DEVICE bool skips(std::int64_t task) const {
    for (std::int64_t earlier = task - task % (round.gamma + 1); earlier < task; ++earlier) {
      if (outputs.tokens[earlier] < 0) return true;
    }
    return false;
  }

  DECANT_HOST_DEVICE Source source(std::int64_t task, int which) const {
    const Place place = place_of(task);
    if (place.entry < 0) return {};
    const std::int32_t* const mask = round.inputs.mask.row(task);
    if (which == 0) return source_of(round.inputs.logits, task, mask);
    if (!place.by_ratio || drafter.data() == nullptr) return {};
    return round.drafter_source(drafter, place.sequence * round.gamma + place.index, mask);
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Row& target, Row& drafted) const {
    const Place place = place_of(task);
    if (place.entry < 0) return finish(target, task, Status::idle, ~0);
    const Reporter reporter(outputs, task);
    reporter.clear(target.team());

    const RowOptions& options = round.inputs.options[place.entry];
    const DecodingCuts& cuts = options.sampler().cuts;
    const Noise noise =
        options.sampler().noise(round.inputs.positions[place.entry] + static_cast<std::uint64_t>(place.index));
    const Status obstacle = obstacle_to(target.team(), round.inputs, outputs, round.supply, place.entry, place.index);
    if (obstacle != Status::ok) return finish(target, task, obstacle, ~0);
    const RowState state = round.stage(target.team(), state_of(round.inputs, place.entry), place.sequence, place.index);
    edit_row(target, state, cuts.horizon());
    if (target.status() != Status::ok) return finish(target, task, target.status(), ~0);
    if (drafted.status() != Status::idle) edit_row(drafted, state, cuts.horizon());
    Kept<Row> p(target, noise);
    cuts.cut(p);

    const Token draft = place.drafted ? round.drafts_of(place.sequence)[place.index] : no_token;
    Token token = no_token;
    bool rejected = false;
    if (place.by_ratio && (drafted.status() == Status::idle || drafted.status() == Status::ok)) {
      const Distribution q =
          drafted.status() == Status::idle ? Distribution(draft) : drawn_from(cuts, drafted, noise, draft);
      if (q[draft] == 0) return finish(target, task, Status::invalid_draft, ~0);
      rejected = !accepts(Distribution(p), q, draft, noise.with(Purpose::acceptance).uniform());
      token = !rejected ? draft : skip_adjustment ? no_token : correction(p, q);
    }
    if (token == no_token) token = p.draw_for(rejected ? Purpose::correction : Purpose::draw);
    reporter.write(p, token, options.logprobs());
    const bool drafter_failed = drafted.status() != Status::idle && drafted.status() != Status::ok;
    finish(target, task, Status::ok, token == draft && !rejected && !drafter_failed ? token : ~token);
  }

  /// The drafter's distribution, if `draft` is its draw. The ratio is exact for no other draft, which gets one in which
  /// it has no weight.
  template <class Row>
  DECANT_HOST_DEVICE static Distribution drawn_from(const DecodingCuts& cuts, Row& row, const Noise& noise,
                                                    Token draft) {
    Kept<Row> kept(row, noise);
    cuts.cut(kept);
    const Distribution distribution(kept);
    return kept.draw_for(Purpose::draft) == draft ? distribution : Distribution(no_token);
  }

  template <class Row>
  DECANT_HOST_DEVICE void finish(Row& row, std::int64_t task, Status status, Token marked) const {
    row.team().once([&] {
      outputs.tokens[task] = marked;
      outputs.statuses[task] = status;
    });
  }
};

/// Follows each sequence's places up to the first that ends its round, and pads the rest.
struct VerdictJob {
  Round round;
  VerifyOutputs results;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t sequence, Team& team) const {
    const Outputs& outputs = results.outputs;
    const std::int64_t first = sequence * (round.gamma + 1);
    team.once([&] { results.verdicts[sequence] = decide(sequence, first); });
    const Verdict verdict = results.verdicts[sequence];
    for (std::int64_t place = verdict.count; place <= round.gamma; ++place)
      Reporter(outputs, first + place).clear(team);
    team.each(static_cast<std::size_t>(round.gamma + 1), [&](std::size_t i) {
      const std::int64_t place = Count(i);
      const bool failed = place == verdict.count && verdict.stop == StopReason::error;
      if (place >= verdict.count) {
        outputs.tokens[first + place] = failed ? 0 : results.padding;
        outputs.statuses[first + place] = failed ? verdict.status : Status::idle;
      }
      const bool last = failed || (place == verdict.count - 1 && verdict.stop != StopReason::error);
      if (!outputs.stops.empty()) outputs.stops[first + place] = last ? verdict.stop : StopReason::none;
    });
  }

  DECANT_HOST_DEVICE Verdict decide(std::int64_t sequence, std::int64_t first) const {
    const std::int64_t entry = entry_of(round.inputs, sequence);
    if (entry < 0) return {0, 0, 0, Status::idle};
    const RowState state = state_of(round.inputs, entry);
    Token* const tokens = &results.outputs.tokens[first];
    Verdict verdict{static_cast<std::int32_t>(round.count(sequence, state))};
    while (verdict.count == verdict.accepted && verdict.stop == StopReason::none) {
      verdict.status = results.outputs.statuses[first + verdict.count];
      if (verdict.status != Status::ok) {
        verdict.stop = StopReason::error;
        break;
      }
      Token& token = tokens[verdict.count++];
      verdict.accepted += token >= 0 ? 1 : 0;
      token = token >= 0 ? token : ~token;
      verdict.stop = stop_reason_of(state, {tokens, verdict.count});
    }
    if (verdict.count == verdict.accepted) verdict.drafted = verdict.accepted;
    return verdict;
  }
};

template <Backend B>
void run_places(B& backend, const Round& round, const Drafts& drafts, const Outputs& outputs) {
  const Inputs& inputs = round.inputs;
  backend.run({inputs.logits.rows(), inputs.logits.vocab(), !inputs.states.empty(), round.gamma + 1},
              VerifyJob{round, drafts.logits.value_or(Logits()), drafts.skip_adjustment, outputs});
}

}

/// The Error that `verify` would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const B& backend, const Inputs& inputs, const Drafts& drafts,
                                            const VerifyOutputs& results) {
  if (std::optional<Error> error = detail::validate_round(drafts)) return error;
  if (std::optional<Error> error = detail::validate_inputs(backend, inputs, drafts.gamma + 1, inputs.logits.vocab()))
    return error;
  const auto sequences = static_cast<std::size_t>(inputs.logits.rows() / (drafts.gamma + 1));
  const std::size_t places = sequences * static_cast<std::size_t>(drafts.gamma);
  detail::MemoryChecks checks(backend);
  if (drafts.logits) {
    checks.also(validate(*drafts.logits))
        .that(drafts.logits->rows() == Count(places), ErrorCode::invalid_shape, "drafts: logits has ",
              drafts.logits->rows(), " rows; it must have ", places);
    checks.reaches("drafts: logits", drafts.logits->data());
  }
  return checks.array("drafts: tokens", drafts.tokens, places)
      .optional_array("drafts: counts", drafts.counts, sequences)
      .array("verdicts", results.verdicts, sequences)
      .also(detail::validate_outputs(backend, results.outputs, inputs.logits))
      .error();
}

/// Verifies each sequence's drafts, and gives its new tokens. The logits and the mask have gamma + 1 rows for each
/// sequence: the target's before its first draft, and after each. Everything else in `inputs` is as before the round.
template <Backend B>
void verify(B& backend, const Inputs& inputs, const Drafts& drafts, const VerifyOutputs& results) {
  detail::raise_if(validate(backend, inputs, drafts, results));
  const detail::Round round(inputs, drafts, inputs.logits.vocab());
  detail::run_places(backend, round, drafts, results.outputs);
  backend.launch(Count(results.verdicts.size()), detail::VerdictJob{round, results});
}

}}
