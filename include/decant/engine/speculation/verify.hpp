// Checks a round's drafts against the target's logits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/engine/speculation/ratio.hpp"
#include "decant/engine/speculation/verdict.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// Decides each place on its own, as if the drafts on its path were accepted. It writes the place's token, status and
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
    std::int32_t node;
    std::int64_t entry = -1;     // -1 if the sequence has no such node.
    Token contested = no_token;  // The draft that follows, if it is decided by ratio. By match none need be known.
  };

  DECANT_HOST_DEVICE Place place_of(std::int64_t task) const {
    const auto row = static_cast<std::int32_t>(task);
    Place place{row / round.drafts.places(), row % round.drafts.places()};
    const std::int64_t entry = entry_of(round.inputs, place.sequence);
    if (entry < 0) return place;
    const Tree tree = round.tree_of(place.sequence, entry);
    if (place.node >= tree.nodes()) return place;
    place.entry = entry;
    // A draft outside the vocabulary is as good as none.
    if (place.node + 1 < tree.nodes() && round.is_by_ratio(place.sequence, entry) &&
        round.is_token(tree.token(place.node + 1))) {
      place.contested = tree.token(place.node + 1);
    }
    return place;
  }

  DECANT_HOST_DEVICE std::int64_t after(std::int64_t task) const {
    const Place place = place_of(task);
    if (place.entry < 0) return -1;
    const std::int32_t child = accepted_child(round.tree_of(place.sequence, place.entry), place.node, outputs, task);
    return child == no_node ? -1 : task - place.node + child;
  }

  DECANT_HOST_DEVICE Source source(std::int64_t task, int which) const {
    if (which != 0 && drafter.data() == nullptr) return {};
    const Place place = place_of(task);
    if (place.entry < 0) return {};
    const Source target = round.drafts.source_for(round.inputs, place.sequence, place.node);
    if (which == 0) return target;
    if (place.contested == no_token) return {};
    return round.within_vocab(source_of(drafter, round.drafts.first_draft(place.sequence) + place.node, target.mask));
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Row& target, Row& drafted) const {
    const Place place = place_of(task);
    Outcome outcome{0, Status::idle};
    if (place.entry >= 0 && place.node == 0 && !round.is_well_formed(target.team(), place.sequence, place.entry)) {
      outcome.status = Status::invalid_argument;
    } else if (place.entry >= 0) {
      target.team().template with_shared<Ancestry>([&](Ancestry& ancestry) {
        const Path path = ancestry.path_to(target.team(), round.drafts.in_use(place.sequence), place.node);
        outcome.status = round.can_follow(path.drafts) ? path.status : Status::idle;
        if (outcome.status == Status::ok) outcome = decide(task, place, path.drafts, target, drafted);
      });
    }
    target.team().once([&] {
      outputs.tokens[task] = outcome.token;
      outputs.statuses[task] = outcome.status;
    });
  }

  template <class Row>
  DECANT_HOST_DEVICE Outcome decide(std::int64_t task, const Place& place, Span<const Token> path, Row& target,
                                    Row& drafted) const {
    const Reporter reporter(outputs, task);
    reporter.clear(target.team());
    const Status obstacle = obstacle_to(target, round.inputs, outputs, round.supply, place.entry, place.node);
    if (obstacle != Status::ok) return {0, obstacle};

    const PlaceInputs<Own> at = round.inputs_at(place.entry, place.node, path);
    if (edit_row(target, at.steps, at.history, at.steps.needs_best()) != Status::ok) return {0, target.status()};
    const bool has_drafter = !is_idle(drafted);
    const bool drafter_failed =
        has_drafter && edit_row(drafted, at.steps, at.history, at.steps.needs_best()) != Status::ok;
    Kept<Row> p = cut_row(target, at.steps, at.noise);
    if (p.misused()) return {0, Status::invalid_argument};

    Outcome outcome;
    if (const Token draft = place.contested; draft != no_token && !drafter_failed) {
      outcome = by_ratio(p, has_drafter ? drawn_from(drafted, at, draft) : Distribution(draft), draft);
    } else {
      // Where the drafter's row has failed, the target draws as if there were no draft.
      outcome = draw_token(p, at.steps);
      if (drafter_failed && outcome.status == Status::ok) outcome.status = draft_rejected;
    }
    if (outcome.status == Status::ok || outcome.status == draft_rejected) {
      report_token(reporter, moved(p), outcome.token, round.inputs.options[place.entry].plan(), at.steps.rules);
    }
    return outcome;
  }

  template <class Row>
  DECANT_HOST_DEVICE Outcome by_ratio(Kept<Row>& p, const Distribution& q, Token draft) const {
    if (q[draft] == 0) return {0, Status::invalid_draft};
    if (accepts(Distribution(p), q, draft, p.noise().with(Purpose::acceptance).uniform())) return {draft};
    const Token token = skip_adjustment ? no_token : correction(p, q);
    return {token != no_token ? token : p.draw_for(Purpose::correction), draft_rejected};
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

/// Decides the places, and returns the job that must be launched next, for each sequence.
template <Backend B, class Own>
VerdictJob<Own> run_places(B& backend, const Round<Own>& round, const Drafts& drafts, const VerifyOutputs& results) {
  const std::int64_t places = round.drafts.places();
  const Work work{Count(results.verdicts.size()) * places, round.vocab, round.has_edits(), places};
  backend.run(work, VerifyJob<Own>{round, drafts.logits.value_or(Logits()), drafts.skip_adjustment, results.outputs});
  return {round, results};
}

/// For a valid round and valid inputs.
template <Backend B>
std::optional<Error> validate_verify_arrays(const B& backend, const Inputs& inputs, const Drafts& drafts,
                                            const VerifyOutputs& results) {
  const auto sequences = static_cast<std::size_t>(sequences_in(inputs, places_of(drafts)));
  const bool trees = has_trees(drafts);
  MemoryChecks checks(backend);
  checks.also(validate_layout(backend, drafts, sequences));
  if (drafts.logits && !drafts.tokens.empty()) {
    checks.also(validate(*drafts.logits))
        .that(!trees, ErrorCode::unsupported, "trees are verified by match, which takes no drafts: logits")
        .that(drafts.logits->rows() == Count(drafts.tokens.size()), ErrorCode::invalid_shape, "drafts: logits has ",
              drafts.logits->rows(), " rows; it must have ", drafts.tokens.size());
    checks.reaches("drafts: logits", drafts.logits->data());
  }
  checks.array("verdicts", results.verdicts, sequences)
      .also(validate_outputs(backend, results.outputs, inputs, places_of(drafts)))
      .that(!trees || results.outputs.distribution_rows.empty(), ErrorCode::unsupported,
            "with trees, distribution_rows must be empty");
  if (trees || !results.nodes.empty()) checks.array("nodes", results.nodes, results.outputs.tokens.size());
  std::optional<Error> error = checks.error();
  if (!error || error->code() != ErrorCode::invalid_shape) return error;
  return Error(error->code(),
               concat(error->what(), " (gamma is ", drafts.gamma, ", and the call has ", sequences, " sequences)"));
}

}

/// The Error that `verify` would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const B& backend, const Inputs& inputs, const Drafts& drafts,
                                            const VerifyOutputs& results) {
  detail::Checks checks;
  checks.also(detail::validate_round(drafts))
      .also(detail::validate_ragged(drafts, inputs.logits, results.verdicts.size(), !inputs.rows.empty()));
  if (checks.passed())
    checks.also(detail::validate_inputs(backend, inputs, detail::places_of(drafts), inputs.logits.vocab()));
  if (checks.passed()) checks.also(detail::validate_verify_arrays(backend, inputs, drafts, results));
  return checks.error();
}

/// Verifies each sequence's drafts, and gives its new tokens. The logits and the mask have the target's row before a
/// sequence's first draft, and one after each. Everything else in `inputs` is as before the round.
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
