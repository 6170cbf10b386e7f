// The jobs before, between and after the exchanges.
#pragma once

#include <cstdint>

#include "decant/sharded/sums.hpp"
#include "decant/sharded/survey.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

/// The exchanges of one call, in the back end's memory.
struct Exchanges {
  Mail<Survey> surveys{};
  Mail<Sums> sums{};  // It has no ranks unless the call makes the second exchange.
  Merged* merged = nullptr;
};

/// Works on this rank's part of each row: first for the surveys, and then for any sums.
struct PartJob {
  static constexpr int sources = 1;

  Tasks tasks;
  Slice slice;
  Exchanges exchanges;
  Route route;
  bool gathers;  // The caller wants every row gathered, so the surveys only compare the tasks.

  DECANT_HOST_DEVICE bool is_for_sums() const { return exchanges.sums.ranks != 0; }

  DECANT_HOST_DEVICE Source source(std::int64_t task, int /*which*/) const {
    const bool reads = is_for_sums() ? exchanges.surveys.own[task].needs.route == Route::two_exchanges : !gathers;
    return reads ? slice.body_of(tasks.source(task)) : Source{};
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t index, Row& body) const {
    auto& team = body.team();
    Survey& survey = exchanges.surveys.own[index];
    Merged& merged = exchanges.merged[index];
    if (is_for_sums()) {
      Merger(team, exchanges.surveys, index, merged).run(Route::two_exchanges);
      if (!awaits_sums(merged)) return;
    } else {
      team.once([&] {
        survey.needs = {Route::one_exchange};
        survey.status = Status::idle;
      });
    }
    const std::uint64_t checksum = tasks.visit(team, index, !is_for_sums(), [&](const Task& task) {
      if (gathers || task.needs.route == Route::gather) return team.once([&] { ask_for_gather(survey); });
      team.template with_shared<PartMemory>([&](PartMemory& memory) {
        const Source whole = tasks.source(index);
        Part<Row> part(body, memory, slice, whole);
        if (!is_for_sums()) return survey_part(part, task, survey);
        if (!task.needs.races) name_contender(team, whole, task, merged);
        sum_part(part, task, merged, exchanges.sums.own[index]);
      });
    });
    if (!is_for_sums()) team.once([&] { survey.header = {Checksum().add(checksum, gathers).value(), false, route}; });
  }

  DECANT_HOST_DEVICE static void ask_for_gather(Survey& survey) {
    survey.needs = {};
    survey.status = Status::ok;
    survey.others = Others::not_asked;
  }
};

struct NoSequel {
  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t /*task*/, Team& /*team*/) const {}
};

/// Runs the caller's job on each merged row, and then its sequel.
template <class Job, class Sequel = NoSequel>
struct MergedJob {
  Job job;
  Outputs outputs;
  Exchanges exchanges;
  Sequel sequel{};

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    static_assert(RemoteRow<MergedRow<Team>>);
    Merged& merged = exchanges.merged[task];
    if (exchanges.sums.ranks == 0) Merger(team, exchanges.surveys, task, merged).run(Route::one_exchange);
    const Source source = job.source(task, 0);
    // Another rank's bad argument is no fault of an idle row.
    Status verdict =
        merged.verdict == Status::invalid_argument && source.logits == nullptr ? Status::ok : merged.verdict;
    if (verdict == Status::ok) {
      MergedRow<Team> row(team, source, merged, exchanges.sums, task);
      if constexpr (Job::sources == 1) {
        job(task, row);
      } else {
        MergedRow<Team> none(team, {}, merged, {}, task);
        job(task, row, none);
      }
      if (row.lacks()) verdict = Status::needs_gather;
    }
    if (verdict != Status::ok) out_of_line([&] { fail_task(team, outputs, task, verdict); });
    sequel(task, team);
  }
};

}}}
