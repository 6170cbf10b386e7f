// The route for all else: every rank gets whole rows, runs the job on them, and checks that the others agree with it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "decant/engine/speculation/drafts.hpp"
#include "decant/search/beam/offer.hpp"
#include "decant/sharded/messages.hpp"
#include "decant/sharded/slice.hpp"
#include "decant/sharded/tasks.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

/// Copies slices of rows: this rank's into its message, or all ranks' from theirs into the whole rows. In a message
/// each slice has the room of the longest.
struct CopyJob {
  Slice slice;
  const std::int32_t* rows;  // For each whole row, which of its own it is; or null for all of them in order.
  std::int64_t longest;
  std::byte* messages;
  const Shard* shards;  // Null for this rank's.

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    const std::int64_t row_count = slice.whole.rows();
    const std::int64_t index = task % row_count;
    const std::int64_t row = rows == nullptr ? index : rows[index];
    const std::size_t size = size_of(slice.whole.element());
    std::byte* const packed = messages + static_cast<std::size_t>(task * longest) * size;
    if (shards == nullptr) {
      if (slice.first < slice.end) copy(team, packed, slice.own.row(row), slice.end - slice.first);
    } else if (const Shard& shard = shards[task / row_count]; shard.length > 0) {
      // NOLINTNEXTLINE(*-const-cast): the whole rows are the back end's own
      auto* const whole = static_cast<std::byte*>(const_cast<void*>(slice.whole.row(index)));
      copy(team, whole + static_cast<std::size_t>(shard.first) * size, packed, shard.length);
    }
  }

  template <class Team>
  DECANT_HOST_DEVICE void copy([[maybe_unused]] Team& team, void* to, const void* from, std::int64_t logits) const {
    const std::size_t size = size_of(slice.whole.element());
    const std::size_t bytes = static_cast<std::size_t>(logits) * size;
    if constexpr (Team::serial) {
      std::memcpy(to, from, bytes);
    } else if (size == sizeof(std::uint16_t)) {
      copy_as<std::uint16_t>(team, to, from, bytes);
    } else {
      copy_as<std::uint32_t>(team, to, from, bytes);
    }
  }

  /// Each lane has several loads under way at once.
  template <class Word, class Team>
  DECANT_HOST_DEVICE static void copy_as(Team& team, void* to, const void* from, std::size_t bytes) {
    constexpr std::size_t depth = 16;
    const std::size_t count = bytes / sizeof(Word);
    const std::size_t stride = divide_up(count, depth);
    team.each(stride, [=](std::size_t i) {
      Word words[depth];
      for (std::size_t k = 0; k < depth; ++k)
        words[k] = static_cast<const Word*>(from)[lesser(i + k * stride, count - 1)];
      for (std::size_t k = 0; k < depth; ++k) {
        if (i + k * stride < count) static_cast<Word*>(to)[i + k * stride] = words[k];
      }
    });
  }
};

/// Some of a job's tasks, each on the row that was gathered for it. Without a list it is all of them on their own rows,
/// even those that the job would steer past.
template <class Job>
struct SomeTasks {
  static constexpr int sources = Job::sources;

  Job job;
  const std::int32_t* tasks = nullptr;
  Logits rows{};

  std::int64_t task_at(std::int64_t index) const { return tasks == nullptr ? index : tasks[index]; }

  Source source(std::int64_t index, int which) const {
    Source source = job.source(task_at(index), which);
    if (tasks != nullptr && which == 0) source.logits = rows.row(index);
    return source;
  }

  template <class... Rows>
  void operator()(std::int64_t index, Rows&... scanned) const {
    job(task_at(index), scanned...);
  }
};

// Each of these says what a job has written for a task, as a checksum, and can take that back. On whole rows each rank
// applies all of its own masks, histories and policies, so only the results can show that they were the same.

struct TokenResults {
  Outputs outputs;

  template <class Team>
  DECANT_HOST_DEVICE std::uint64_t checksum(Team& /*team*/, std::int64_t task) const {
    Checksum sum;
    sum.add(outputs.statuses[task], outputs.tokens.empty() ? 0 : outputs.tokens[task]);
    if (outputs.statuses[task] != Status::ok) return sum.value();
    const auto add = [&](const Report& report) { sum.add(report.logprob, report.rank, report.listed, report.entropy); };
    if (!outputs.reports.empty()) add(outputs.reports[task]);
    if (!outputs.processed_reports.empty()) add(outputs.processed_reports[task]);
    if (!outputs.kept_counts.empty()) sum.add(outputs.kept_counts[task]);
    return sum.value();
  }

  template <class Team>
  DECANT_HOST_DEVICE void fail(Team& team, std::int64_t task, Status status) const {
    const bool is_idle = team.any(1, [&](std::size_t /*i*/) { return outputs.statuses[task] == Status::idle; });
    if (!is_idle || status != Status::invalid_argument) fail_task(team, outputs, task, status);
  }
};

struct TaskResults : TokenResults {
  Tasks tasks;

  template <class Team>
  DECANT_HOST_DEVICE std::uint64_t checksum(Team& team, std::int64_t task) const {
    return TokenResults::checksum(team, task) + tasks.visit(team, task, true, [](const Task& /*found*/) {});
  }
};

/// A draft has no status. If it fails, its sequence has no more drafts in the round.
struct DraftResults {
  DraftLayout drafts;
  std::int32_t place;

  template <class Team>
  DECANT_HOST_DEVICE std::uint64_t checksum(Team& /*team*/, std::int64_t sequence) const {
    const std::int32_t count = drafts.counts[sequence];
    return Checksum().add(place, count, count > place ? drafts.room_of(sequence).drafts[place] : 0).value();
  }

  template <class Team>
  DECANT_HOST_DEVICE void fail(Team& team, std::int64_t sequence, Status /*status*/) const {
    team.once([&] {
      const Span<Token> room = drafts.room_of(sequence).drafts;
      if (place < Count(room.size())) room[place] = 0;
      drafts.counts[sequence] = lesser(drafts.counts[sequence], place);
    });
  }
};

struct BeamResults {
  beam::State state;

  template <class Team>
  DECANT_HOST_DEVICE std::uint64_t checksum(Team& team, std::int64_t number) const {
    const beam::Offer& offer = state.offers[number];
    const Rank* const best = state.best + number * state.offered;
    Checksum sum;
    sum.add(state.progress[number / state.width].length)
        .add(offer.status, offer.need, offer.log_total, bit_cast<std::uint64_t>(offer.coverage));
    for (int phrase = 0; phrase < state.required.count; ++phrase) sum.add(offer.steering[phrase]);
    return sum
        .add(team.sum(static_cast<std::size_t>(offer.count),
                      [=](std::size_t i) { return Checksum().add(best[i]).value(); }))
        .value();
  }

  template <class Team>
  DECANT_HOST_DEVICE void fail(Team& team, std::int64_t number, Status status) const {
    team.once([&] { state.offers[number] = {status}; });
  }
};

template <class Job>
TaskResults results_of(const Job& job) requires std::constructible_from<Tasks, Job> {
  const Tasks tasks(job);
  return {{tasks.outputs()}, tasks};
}

template <class Policies, class Noises>
TokenResults results_of(const ChainJob<Policies, Noises>& job) requires(!std::same_as<Policies, Chain<DecodingCuts>>) {
  const std::size_t left = job.rows.tokens.size() - static_cast<std::size_t>(job.first_row);
  return {{job.rows.tokens.last(left), job.rows.statuses.last(left)}};
}

template <class Own>
DraftResults results_of(const DraftJob<Own>& job) {
  return {job.round.drafts, static_cast<std::int32_t>(job.place)};
}

template <class Own>
BeamResults results_of(const beam::OfferJob<Own>& job) {
  return {job.state};
}

/// Before the exchange it writes each task's header. After it, it fails the tasks on which the ranks differ.
template <class Results>
struct CompareJob {
  Results results;
  Mail<Header> mail;
  std::uint64_t identity;  // Of the call.
  bool exchanged;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    if (!exchanged) {
      const std::uint64_t checksum = results.checksum(team, task);
      team.once([&] { mail.own[task] = {checksum + identity, false}; });
    } else if (const Status status = agreement(team, mail, task); status != Status::ok) {
      results.fail(team, task, status);
    }
  }
};

}}}
