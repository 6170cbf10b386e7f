// What a back end provides. Every rule above it is written once, against this contract.
//
// A back end runs jobs. A job is a plain struct that is copied to where the work runs, and each of its tasks is done
// by a team: one thread on the host, one block on the device. All of a team's lanes make the same calls with the same
// arguments and get the same results, so a job reads like serial code. Its writes go under `team.once`, or into a
// callback, which runs on one lane for each item, in any order. A call returns when all lanes can see its writes.
//
// Team
//   static constexpr bool serial        there is one lane, and callbacks run in order
//   once(fn())                          waits for every lane's earlier reads, then runs on one lane
//   each(n, fn(i))                      likewise, for every i < n
//   each_by_key(n, key(i), fn(i, key))  likewise, but items with equal 32-bit keys run in order
//   any(n, test(i))                     it may stop at the first hit
//   sum(n, fn(i)), largest(n, fn(i))    of 64-bit unsigned values; 0 if n is 0
//   fetch_or, fetch_add, fetch_max, exchange   static, on a 32-bit word, atomic within the team; for callbacks
//
// Row: a `View` that has been scanned for its maxima. All but the first four need the status `ok`.
//   team(), view()                      each lane has its own copy of the view
//   refresh(stale)                      after the view has changed
//   status()                            idle, invalid_logit, no_candidate or ok
//   top()                               the best rank
//   floor(n)                            a rank that at least n tokens reach, if the row has so many; cheap and close
//   ceiling(token)                      optional, for callbacks: no less than its logit at the last scan
//   count(interval), visit(interval, fn(rank))
//   total<summand>(interval, weigher)   the sum of `term<summand>` over the tokens
//   nth(interval, n)                    the rank of the nth best, counted from 1, or `interval.worst` if there is none
//   reach(interval, weigher, target, total)   the last rank of the shortest prefix that weighs `target`
//   sorted(interval, limit)             the ranks, best first, if there are at most `limit` (up to `longest_list`);
//                                       they last until the next `nth`, `reach`, `sorted`, `total` or `refresh`
//   is_short(interval)                  exact answers about it cost next to nothing
//   radius(band, measure, target, most)                 the least radius whose tokens measure `target`, up to `most`
//   estimate(interval, rank, weigher, effort)           a `Split` around that rank; the interval starts at a token
//   race(interval, weigher, noise, stake)               the winner's rank, or `no_rank` if every stake is 0
//
// Backend
//   run(work, job)        for each task, scans `job.source(task, i)` for i < Job::sources (1 or 2), then calls
//                         `job(task, rows...)`. The scans of all tasks may precede every call. A serial back end
//                         leaves out a task for which `job.skips(task)` holds, if the job has that function.
//   launch(tasks, job)    calls `job(task, team)`
//   reserve(work, sources)   makes `run` allocation-free up to that size
//   flags(work, sources)  with `work.flags`: a bool for each task, in the scratch memory of that work. A `run` of it may
//                         set them for the `launch` that follows; any other call may overwrite them.
//   Buffer<T>, allocate<T>(n)   an owner of uninitialised memory with `data()` and `size()`; it may be dropped while
//                         queued work still uses it
//   upload(to, from), copy(to, from), download(to, from)   in order with the jobs; only `download` waits, and `upload`
//                         has read its source when it returns
//   check(name, pointer)  an Error if jobs cannot reach that address
//   refuse_capture(action)   throws if work is being recorded for a graph, and so would not happen now
//   Handle                itself or a base, whose copies share its state and keep that alive; for objects to hold
//   static constexpr bool serial   a call returns when its work is done, and memory is the host's
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>

#include "decant/core/error.hpp"
#include "decant/core/numerics/band.hpp"
#include "decant/core/numerics/rank.hpp"
#include "decant/core/numerics/summand.hpp"
#include "decant/core/span.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

struct Work {
  std::int64_t tasks = 0;
  std::int64_t vocab = 0;    ///< No source has more tokens.
  bool edits = false;        ///< The rows need an `Overlay`.
  std::int64_t stretch = 1;  ///< A serial back end does so many consecutive tasks in order, on one thread.
  bool flags = false;        ///< Each task leaves a flag for the next job.
};

/// Which maxima a change of the view has outdated.
enum class Stale {
  touched,  ///< Those of groups with a bit in `overlay.touched`, even if the edits have since been dropped.
  invalid,  ///< Those of groups that held NaN or +inf.
  shift,    ///< The finite ones, which need only `View::shift`.
  all,
};

enum class Effort {
  glance,  ///< The maxima, and the few tokens near the top.
  rough,   ///< One pass with rough weights.
};

inline constexpr std::uint32_t longest_list = 1024;

struct List {
  Span<const Rank> ranks;
  bool complete = false;
};

/// The two ways to measure tokens.
struct Counting {
  DECANT_HOST_DEVICE std::uint64_t operator()(Rank /*rank*/) const { return 1; }
};

struct Weighing {
  Weigher weigher;

  DECANT_HOST_DEVICE Weight operator()(Rank rank) const { return weigher(logit_in(rank)); }
};

}

/// Where the work runs: `Host`, or `Cuda`.
template <class B>
concept Backend = requires(B& backend, detail::Work work, const void* pointer) {
  { B::serial } -> std::convertible_to<bool>;
  { backend.template allocate<int>(1) } -> std::same_as<typename B::template Buffer<int>>;
  { backend.check("", pointer) } -> std::same_as<std::optional<Error>>;
  backend.reserve(work, 1);
  backend.refuse_capture("");
  requires std::derived_from<B, typename B::Handle> && std::copyable<typename B::Handle>;
};

}}
