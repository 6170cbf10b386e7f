// What a back end provides. Every rule above it is written once, against this contract.
//
// A back end runs jobs (`contract/job.hpp`). Each task of a job is done by a team of threads (`contract/team.hpp`),
// usually on a row of logits (`contract/row.hpp`). A job's arrays lie in the back end's memory (`contract/memory.hpp`).
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "decant/core/contract/job.hpp"
#include "decant/core/contract/memory.hpp"
#include "decant/core/contract/row.hpp"
#include "decant/core/contract/team.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// The size of one `run`, which decides how much scratch memory it needs.
struct Work {
  std::int64_t tasks = 0;
  std::int64_t vocab = 0;    ///< No source has more tokens.
  bool edits = false;        ///< The rows need an `Overlay`.
  std::int64_t stretch = 1;  ///< So many consecutive tasks belong together. See `SteeringJob`.
};

/// Whether the logits that a back end is given are only a slice of each row, as those of a `Sharded` are.
template <class B>
inline constexpr bool takes_slices = false;

}

/// Where the work runs: `Host`, or `Cuda`.
template <class B>
concept Backend = detail::BackendMemory<B> && requires(B& backend, detail::Work work, std::int64_t tasks, int sources,
                                                       detail::ProbeRowJob row_job, detail::ProbeTeamJob team_job) {
  // A constant, which is true if a call returns only when its work is done, and the back end's memory is the host's.
  typename std::bool_constant<B::serial>;

  // For each of `work.tasks` tasks, scans the rows of any `RowJob` and then calls `job(task, rows...)`.
  backend.run(work, row_job);

  // The same, and then `sequel(task, team)` of any `TeamJob` for each task. One task's sequel may start before the
  // other tasks have ended. If the job throws, none starts.
  backend.run(work, row_job, team_job);

  // For each of so many tasks, calls `job(task, team)` of any `TeamJob`.
  backend.launch(tasks, team_job);

  // After this, `run` allocates nothing for work up to that size, with up to so many rows for each task.
  backend.reserve(work, sources);

  // Throws if work is being recorded for a graph, and so would not happen now. The message names the action.
  backend.refuse_capture("action");

  // The type by which an object holds on to a back end: `B` itself or a base of it. A copy of it shares the back end's
  // state, and keeps that state alive.
  requires std::derived_from<B, typename B::Handle> && std::copyable<typename B::Handle>;
};

}}
