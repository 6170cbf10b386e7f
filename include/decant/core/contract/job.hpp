// A job is a plain struct that holds the arguments of some work, and the code for one task of it. A back end copies it
// to where the work runs, and gives each task to a team. So a job for the device must be trivially copyable.
//
// A job spells out the return type of its `operator()`. With `auto`, checking these concepts would compile its body.
#pragma once

#include <concepts>
#include <cstdint>

#include "decant/core/contract/row.hpp"
#include "decant/core/contract/team.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A job whose tasks read no logits, for a back end's `launch`.
template <class Job, class Team>
concept TeamJob = TeamLike<Team> && requires(const Job& job, std::int64_t task, Team& team) {
  // Does one task.
  job(task, team);
};

/// A job whose tasks each work on one row of logits or on two, for a back end's `run`.
template <class Job, class Row>
concept RowJob = RowLike<Row> && requires(const Job& job, std::int64_t task, int which, Row& row) {
  // Where a task's row lies, for each `which` below `Job::sources`. The back end scans it before it calls the job. It
  // may scan the rows of all tasks before any of the calls, or ask again during one. So a task may change what this
  // reads only for itself, and only once it has asked for a row's status.
  { job.source(task, which) } -> std::same_as<Source>;

  // Does one task. The constant `sources` is 1 or 2, and the job takes that many rows.
  requires(Job::sources == 1 && std::invocable<const Job&, std::int64_t, Row&>) ||
      (Job::sources == 2 && std::invocable<const Job&, std::int64_t, Row&, Row&>);
};

/// A `RowJob` may also say which task of a stretch is still needed once another is done.
template <class Job>
concept SteeringJob = requires(const Job& job, std::int64_t task) {
  // A serial back end starts with the first task of a stretch, and goes on with this one unless it is negative. Others
  // do every task.
  { job.after(task) } -> std::same_as<std::int64_t>;
};

/// The smallest jobs of each kind, with which `Backend` checks `run` and `launch`. They are never run.
struct ProbeRowJob {
  static constexpr int sources = 1;

  DECANT_HOST_DEVICE Source source(std::int64_t task, int which) const;
  DECANT_HOST_DEVICE void operator()(std::int64_t task, RowLike auto& row) const;
};

struct ProbeTeamJob {
  DECANT_HOST_DEVICE void operator()(std::int64_t task, TeamLike auto& team) const;
};

}}}
