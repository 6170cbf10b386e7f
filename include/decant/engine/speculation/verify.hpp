// Checks a round's drafts against the target's logits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/engine/report.hpp"
#include "decant/engine/speculation/ratio.hpp"
#include "decant/engine/speculation/round.hpp"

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

/// The status of a place that has accepted its draft, until the verdict makes it `ok`. The token does not show that,
/// since a rejection may draw the draft again.
inline constexpr auto draft_accepted = static_cast<Status>(-1);

/// Decides each place on its own, as if all earlier drafts were accepted. It writes the place's token, status and
/// report.
template <class Own = Chain<>>
struct VerifyJob {
  using Policies = Own;

  static constexpr int sources = 2;

  Round<Own> round;
  Logits drafter;  // Without data if drafts count as certain.
  bool skip_adjustment;
  Outputs outputs;

  struct Place {
    std::int64_t sequence;
    std::int64_t index;
    std::int64_t entry = -1;  // -1 if the place is not reached.
    Token draft = no_token;   // The last place has none, and one outside the vocabulary is as good as none.
    bool by_ratio = false;
  };

  struct Decision {
    Outcome outcome;
    bool accepted = false;
  };

  DECANT_HOST_DEVICE Place place_of(std::int64_t task) const {
    Place place{task / (round.gamma + 1), task % (round.gamma + 1)};
    const std::int64_t entry = entry_of(round.inputs, place.sequence);
    if (entry < 0) return place;
    const std::int64_t count = round.count(place.sequence, state_of(round.inputs, entry));
    if (place.index > count || !round.can_reach(place.sequence, place.index)) return place;
    place.entry = entry;
    if (place.index < count && round.is_token(round.drafts_of(place.sequence)[place.index])) {
      place.draft = round.drafts_of(place.sequence)[place.index];
      place.by_ratio = round.is_by_ratio(entry);
    }
    return place;
  }

  DECANT_HOST_DEVICE bool skips(std::int64_t task) const {
    for (std::int64_t earlier = task - task % (round.gamma + 1); earlier < task; ++earlier) {
      if (outputs.statuses[earlier] != draft_accepted) return true;
    }
    return false;
  }

  DECANT_HOST_DEVICE Source source(std::int64_t task, int which) const {
    const Place place = place_of(task);
    if (place.entry < 0) return {};
    const Source target = source_for(round.inputs, place.sequence, place.index, round.gamma + 1);
    if (which == 0) return target;
    if (!place.by_ratio || drafter.data() == nullptr) return {};
    return round.within_vocab(source_of(drafter, place.sequence * round.gamma + place.index, target.mask));
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Row& target, Row& drafted) const {
    const Place place = place_of(task);
    const Decision decision = place.entry < 0 ? Decision{{0, Status::idle}} : decide(task, place, target, drafted);
    target.team().once([&] {
      outputs.tokens[task] = decision.outcome.token;
      outputs.statuses[task] = decision.accepted ? draft_accepted : decision.outcome.status;
    });
  }

  template <class Row>
  DECANT_HOST_DEVICE Decision decide(std::int64_t task, const Place& place, Row& target, Row& drafted) const {
    const Reporter reporter(outputs, task);
    reporter.clear(target.team());
    const Status obstacle = obstacle_to(target, round.inputs, outputs, round.supply, place.entry, place.index);
    if (obstacle != Status::ok) return {{0, obstacle}};

    const PlaceInputs<Own> at = round.inputs_at(place.sequence, place.entry, place.index);
    if (edit_row(target, at.steps, at.history, at.steps.needs_best()) != Status::ok) return {{0, target.status()}};
    const bool has_drafter = !is_idle(drafted);
    const bool drafter_failed =
        has_drafter && edit_row(drafted, at.steps, at.history, at.steps.needs_best()) != Status::ok;
    Kept<Row> p = cut_row(target, at.steps, at.noise);
    if (p.misused()) return {{0, Status::invalid_argument}};

    // Where the drafter's row has failed, the target draws as if there were no draft.
    Decision decision;
    if (place.by_ratio && !drafter_failed) {
      decision =
          by_ratio(p, has_drafter ? drawn_from(drafted, at, place.draft) : Distribution(place.draft), place.draft);
    } else {
      decision.outcome = draw_token(p, at.steps);
      decision.accepted =
          decision.outcome.status == Status::ok && decision.outcome.token == place.draft && !drafter_failed;
    }
    if (decision.outcome.status == Status::ok) {
      report_token(reporter, moved(p), decision.outcome.token, round.inputs.options[place.entry].plan(),
                   at.steps.rules);
    }
    return decision;
  }

  template <class Row>
  DECANT_HOST_DEVICE Decision by_ratio(Kept<Row>& p, const Distribution& q, Token draft) const {
    if (q[draft] == 0) return {{0, Status::invalid_draft}};
    if (accepts(Distribution(p), q, draft, p.noise().with(Purpose::acceptance).uniform())) return {{draft}, true};
    const Token token = skip_adjustment ? no_token : correction(p, q);
    return {{token != no_token ? token : p.draw_for(Purpose::correction)}};
  }

  /// The drafter's distribution, if `draft` is its draw. The ratio is exact for no other draft, which gets one in which
  /// it has no weight.
  template <class Row>
  DECANT_HOST_DEVICE static Distribution drawn_from(Row& row, const PlaceInputs<Own>& at, Token draft) {
    Kept<Row> kept = cut_row(row, at.steps, at.noise.with(Purpose::draft));
    const Distribution distribution(kept);
    return kept.draw() == draft && !kept.misused() ? distribution : Distribution(no_token);
  }
};

/// Follows each sequence's places up to the first that ends its round, and pads the rest.
template <class Own = Chain<>>
struct VerdictJob {
  Round<Own> round;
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
      }
      outputs.statuses[first + place] = place < verdict.count ? Status::ok : failed ? verdict.status : Status::idle;
      const bool last = failed || (place == verdict.count - 1 && verdict.stop != StopReason::error);
      if (!outputs.stops.empty()) outputs.stops[first + place] = last ? verdict.stop : StopReason::none;
    });
  }

  DECANT_HOST_DEVICE Verdict decide(std::int64_t sequence, std::int64_t first) const {
    const std::int64_t entry = entry_of(round.inputs, sequence);
    if (entry < 0) return {0, 0, 0, Status::idle};
    const RowState state = state_of(round.inputs, entry);
    const Token* const tokens = &results.outputs.tokens[first];
    Verdict verdict{static_cast<std::int32_t>(round.count(sequence, state))};
    while (verdict.count == verdict.accepted && verdict.stop == StopReason::none) {
      const Status status = results.outputs.statuses[first + verdict.count];
      if (status != Status::ok && status != draft_accepted) {
        verdict.status = status;
        verdict.stop = StopReason::error;
        break;
      }
      verdict.accepted += status == draft_accepted ? 1 : 0;
      ++verdict.count;
      verdict.stop = stop_reason_of(state, {tokens, verdict.count});
    }
    if (verdict.count == verdict.accepted) verdict.drafted = verdict.accepted;
    return verdict;
  }
};

/// Decides the places, and returns the job that must be launched next, for each sequence.
template <Backend B, class Own>
VerdictJob<Own> run_places(B& backend, const Round<Own>& round, const Drafts& drafts, const VerifyOutputs& results) {
  const std::int64_t places = round.gamma + 1;
  const Work work{sequences_in(round.inputs, places) * places, round.vocab, round.has_edits(), places};
  backend.run(work, VerifyJob<Own>{round, drafts.logits.value_or(Logits()), drafts.skip_adjustment, results.outputs});
  return {round, results};
}

/// For a valid round and valid inputs.
template <Backend B>
std::optional<Error> validate_verify_arrays(const B& backend, const Inputs& inputs, const Drafts& drafts,
                                            const VerifyOutputs& results) {
  const auto sequences = static_cast<std::size_t>(sequences_in(inputs, drafts.gamma + 1));
  const std::size_t places = sequences * static_cast<std::size_t>(drafts.gamma);
  MemoryChecks checks(backend);
  if (drafts.logits) {
    checks.also(validate(*drafts.logits))
        .that(drafts.logits->rows() == Count(places), ErrorCode::invalid_shape, "drafts: logits has ",
              drafts.logits->rows(), " rows; it must have ", places);
    checks.reaches("drafts: logits", drafts.logits->data());
  }
  return checks.array("drafts: tokens", drafts.tokens, places)
      .optional_array("drafts: counts", drafts.counts, sequences)
      .array("verdicts", results.verdicts, sequences)
      .also(validate_outputs(backend, results.outputs, inputs, drafts.gamma + 1))
      .error();
}

}

/// The Error that `verify` would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const B& backend, const Inputs& inputs, const Drafts& drafts,
                                            const VerifyOutputs& results) {
  if (std::optional<Error> error = detail::validate_round(drafts)) return error;
  if (std::optional<Error> error = detail::validate_inputs(backend, inputs, drafts.gamma + 1, inputs.logits.vocab()))
    return error;
  return detail::validate_verify_arrays(backend, inputs, drafts, results);
}

/// Verifies each sequence's drafts, and gives its new tokens. The logits and the mask have gamma + 1 rows for each
/// sequence: the target's before its first draft, and after each. Everything else in `inputs` is as before the round.
template <Backend B>
void verify(B& backend, const Inputs& inputs, const Drafts& drafts, const VerifyOutputs& results) {
  detail::raise_if(validate(backend, inputs, drafts, results));
  const detail::Round<Chain<>> round(inputs, drafts, inputs.logits.vocab());
  backend.launch(Count(results.verdicts.size()), detail::run_places(backend, round, drafts, results));
}

/// The same with policies of your own.
template <Backend B, ChainRange Range>
void verify(B& backend, const Inputs& inputs, const Drafts& drafts, const VerifyOutputs& results,
            const Range& policies) {
  detail::raise_if(validate(backend, inputs, drafts, results));
  const detail::Round round(inputs, drafts, inputs.logits.vocab(), detail::checked_policies(backend, inputs, policies));
  backend.launch(Count(results.verdicts.size()), detail::run_places(backend, round, drafts, results));
}

}}
