// What each task of a job is to do with its row, in one form for `sample`, `score` and `verify`. So the exchanges need
// only one kernel for all of them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/checksum.hpp"
#include "decant/engine/score.hpp"
#include "decant/engine/speculation/verify.hpp"
#include "decant/policy/sample.hpp"
#include "decant/sharded/needs.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

using DecodingJob = ChainJob<Chain<DecodingCuts>, StreamNoise>;

struct Task {
  RequestSteps<Chain<>> steps;
  DraftHistory history;
  Noise noise;
  Needs needs;
  Token given;
};

/// The bits past the vocabulary do not count.
template <class Team>
DECANT_HOST_DEVICE std::uint64_t checksum_of_mask(Team& team, const std::int32_t* mask, std::int32_t vocab) {
  if (mask == nullptr) return 0;
  const std::uint64_t sum = checksum_of(team, mask, 0, static_cast<std::size_t>(vocab / 32));
  const std::uint32_t last = vocab % 32 == 0 ? 0 : static_cast<std::uint32_t>(mask[vocab / 32]) << (32 - vocab % 32);
  return Checksum().add(sum, last).value();
}

/// Of all the tokens that a sound state's edits may read. A `Batch` keeps one, and an index has one for what it covers.
/// Only the rest is read here, as the edits must read it too.
template <class Team>
DECANT_HOST_DEVICE std::uint64_t checksum_of_history(Team& team, const RowState& state) {
  const Rules* const rules = rules_of(state);
  if (rules == nullptr) return 0;
  if (rules->history_checksum != 0 || !rules->wants_index) return rules->history_checksum;
  HistoryIndex* const index = index_of(state);
  const std::size_t covered = index == nullptr ? 0 : index->length();
  const std::uint64_t rest = checksum_of(team, state.tokens.data(), covered, static_cast<std::size_t>(state.length));
  return static_cast<std::uint32_t>(rest + (index == nullptr ? 0 : index->seal().all));
}

class Tasks {
 public:
  explicit Tasks(const DecodingJob& job) : Tasks(Kind::plain, {job.rows.logits}, {job.rows.tokens, job.rows.statuses}) {
    sampler_.cuts = job.policies.last();
    noises_ = job.noises;
  }

  template <class Own>
  explicit Tasks(const SampleJob<Own>& job) : Tasks(Kind::step, job.inputs, job.outputs, job.supply) {}

  template <class Own>
  explicit Tasks(const ScoreJob<Own>& job) : Tasks(Kind::score, job.inputs, job.outputs) {
    given_ = job.tokens;
    job_.outputs.tokens = {};
    job_.outputs.stops = {};
  }

  template <class Own>
  explicit Tasks(const VerifyJob<Own>& job) : Tasks(Kind::verify, job.round.inputs, job.outputs, job.round.supply) {
    job_.round.drafts = job.round.drafts;
    job_.skip_adjustment = job.skip_adjustment;
  }

  DECANT_HOST_DEVICE const Outputs& outputs() const { return job_.outputs; }

  DECANT_HOST_DEVICE Source source(std::int64_t task) const {
    if (kind_ == Kind::plain) return source_of(inputs().logits, task);
    if (kind_ == Kind::verify) return job_.source(task, 0);
    return kind_ == Kind::score && given_[task] < 0 ? Source{} : step_source(inputs(), task);
  }

  /// Calls `use(Task)` unless the job will pass over the task or fail it. Returns a checksum of what the task is,
  /// which is only whole if it `describes` the task.
  template <class Team, class Use>
  DECANT_HOST_DEVICE std::uint64_t visit(Team& team, std::int64_t task, bool describes, const Use& use) const {
    Checksum checksum;
    checksum.add(kind_, inputs().logits.element());
    team.template with_shared<Ancestry>([&](Ancestry& ancestry) {
      Place place;
      out_of_line([&] { place = locate(team, task, ancestry, checksum); });
      checksum.add(place.status);
      if (place.status != Status::ok) return;
      const Task found = task_at(place, task);
      if (describes) out_of_line([&] { describe(team, checksum, place, found, source(task)); });
      use(found);
    });
    return checksum.value();
  }

 private:
  enum class Kind : std::uint8_t { plain, step, score, verify };

  struct Place {
    Status status = Status::ok;
    std::int64_t entry = 0;
    std::int32_t node = 0;
    Span<const Token> path{};
    bool by_ratio = false;
  };

  /// As much of a row as `obstacle_to` asks for.
  template <class Team>
  struct Stub {
    Team& lanes;
    View seen;

    DECANT_HOST_DEVICE Team& team() { return lanes; }
    DECANT_HOST_DEVICE View& view() { return seen; }
  };

  Tasks(Kind kind, const Inputs& given, const Outputs& outputs, MaskSupply supply = {})
      : job_{{given, {}, given.logits.vocab(), {}, supply}, {}, false, outputs}, kind_(kind) {}

  DECANT_HOST_DEVICE const Inputs& inputs() const { return job_.round.inputs; }

  template <class Team>
  DECANT_HOST_DEVICE Place locate(Team& team, std::int64_t task, Ancestry& ancestry, Checksum& checksum) const {
    if (kind_ == Kind::plain) return {};
    Place place = kind_ == Kind::verify ? locate_in_round(team, task, ancestry, checksum)
                                        : Place{.entry = entry_of(inputs(), task)};
    if (place.entry < 0 || (kind_ == Kind::score && given_[task] < 0)) return {Status::idle};
    if (place.status != Status::ok) return place;
    Stub<Team> row{team, {source(task)}};
    place.status = obstacle_to(row, inputs(), outputs(), job_.round.supply, place.entry, place.node);
    if (kind_ == Kind::score && !row.seen.has(given_[task])) place.status = Status::invalid_argument;
    return place;
  }

  /// The root answers for all of a sequence's drafts, since a difference in any could end the round on only some ranks.
  template <class Team>
  DECANT_HOST_DEVICE Place locate_in_round(Team& team, std::int64_t task, Ancestry& ancestry,
                                           Checksum& checksum) const {
    const VerifyJob<>::Place at = job_.place_of(task);
    if (at.entry < 0) return {.entry = -1};
    const Tree tree = job_.round.drafts.in_use(at.sequence);
    if (at.node == 0) {
      if (!job_.round.is_well_formed(team, at.sequence, at.entry)) return {Status::invalid_argument};
      checksum.add(job_.skip_adjustment, team.sum(static_cast<std::size_t>(tree.nodes()), [&](std::size_t i) {
        const auto node = static_cast<std::int32_t>(i);
        return Checksum()
            .add(i, i == 0 ? 0 : tree.token(node), tree.first_child(node), tree.next_sibling(node))
            .value();
      }));
    }
    const Path path = ancestry.path_to(team, tree, at.node);
    return {path.status, at.entry, at.node, path.drafts, at.contested != no_token};
  }

  DECANT_HOST_DEVICE ReportPlan plan_at(const Place& place) const {
    if (kind_ == Kind::plain) return {};
    const ReportPlan& plan = inputs().options[place.entry].plan();
    return kind_ == Kind::score ? for_scoring(plan) : plan;
  }

  DECANT_HOST_DEVICE Task task_at(const Place& place, std::int64_t task) const {
    const PlaceInputs<Chain<>> at = kind_ == Kind::plain ? PlaceInputs<Chain<>>{{sampler_, {}}, {{}, {}}, noises_[task]}
                                                         : job_.round.inputs_at(place.entry, place.node, place.path);
    const ReportPlan plan = plan_at(place);
    const bool scores = kind_ == Kind::score;
    Needs needs;
    if (!place.by_ratio)
      out_of_line([&] { needs = needs_of(at.steps.cuts, plan, Wanted::in(outputs(), plan), scores); });
    return {at.steps, at.history, at.noise, needs, scores ? given_[task] : no_token};
  }

  template <class Team>
  DECANT_HOST_DEVICE void describe(Team& team, Checksum& checksum, const Place& place, const Task& task,
                                   const Source& row) const {
    const auto recent = task.history.tokens.last(64);
    const ReportPlan plan = plan_at(place);
    const Needs& needs = task.needs;
    task.steps.cuts.each_number([&](const auto& number) { checksum.add(number); });
    checksum.add(task.noise.seed, task.noise.position, task.noise.stream, task.given, place.by_ratio)
        .add(plan.kind, plan.top, plan.entropy, plan.kept, needs.route, needs.best, needs.raw_best)
        .add(task.history.tokens.size(), task.history.prompt_length);
    if (const Rules* const rules = task.steps.rules) {
      checksum.add(rules->checksum, checksum_of_history(team, state_of(inputs(), place.entry)));
    }
    checksum.add(team.sum(recent.size(), [&](std::size_t i) { return checksum_at(i, recent[i]); }));
    checksum.add(checksum_of_mask(team, row.mask, row.vocab), checksum_of_mask(team, task.steps.mask, row.vocab));
  }

  VerifyJob<> job_;  // A step is a round with no drafts.
  Kind kind_;
  Span<const Token> given_;
  Sampler sampler_;  // For the plain kind, as is the next.
  StreamNoise noises_{};
};

/// Takes back whatever a job has written for a task.
template <class Team>
DECANT_HOST_DEVICE void fail_task(Team& team, const Outputs& outputs, std::int64_t task, Status status) {
  Reporter(outputs, task).clear(team);
  team.once([&] {
    outputs.statuses[task] = status;
    if (!outputs.tokens.empty()) outputs.tokens[task] = 0;
    if (!outputs.stops.empty()) outputs.stops[task] = StopReason::error;
  });
}

}}}
