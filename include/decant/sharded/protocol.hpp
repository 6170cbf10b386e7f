// The order of a call's exchanges, which is the same on every rank.
//
// The host sees each exchange before it makes the next. So it always begins with the surveys, sums only if some row
// needs that, and gathers only the rows that still lack an answer. The device cannot look without waiting, so there the
// route is chosen beforehand, and a row that needs more ends with a status.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/sharded/failure.hpp"
#include "decant/sharded/gather.hpp"
#include "decant/sharded/identity.hpp"
#include "decant/sharded/jobs.hpp"
#include "decant/sharded/post.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

/// What a rank knows of a call before it has checked the arguments. With that it can take part even if they are bad.
struct Outline {
  std::int64_t tasks = 0;
  Route route = Route::two_exchanges;      ///< What its rows need, as far as the host can tell.
  bool always_gathers = false;             ///< By the kind of call, whatever its requests are.
  const Logits* drafter = nullptr;         ///< More rows to gather.
  Span<const float> distribution{};        ///< Of its outputs.
  std::uint64_t identity = 0;              ///< Of what the ranks must agree on, if its results might not show it.
  std::int64_t tasks_at_once = INT64_MAX;  ///< The call runs its job in parts of this size.
};

/// Whether a job can run on merged rows. A user's policy may ask anything of a row.
template <class Job>
concept Mergeable = std::same_as<Job, DecodingJob> ||(std::constructible_from<Tasks, Job>&& Job::Policies::is_empty);

template <Backend B, CommunicatorFor<B> C>
class Protocol {
 public:
  Protocol(B backend, C communicator, const Shard& shard) : post_(std::move(backend), std::move(communicator), shard) {}

  B& backend() { return post_.backend(); }
  const Shard& shard() const { return post_.shard(); }
  void set_route(std::optional<Route> route) { chosen_ = route; }

  void reserve(std::int64_t tasks, Route route) {
    post_.template mail_in<Survey>(surveys_, tasks);
    post_.template mail_in<Sums>(sums_, tasks);
    post_.template mail_in<Header>(headers_, tasks);
    merged_.at_least(backend(), static_cast<std::size_t>(tasks) * sizeof(Merged));
    if (route != Route::gather) return;
    whole_rows(0, Element::f32, tasks);
    mail_for_slices(tasks, Element::f32);
  }

  /// What a rank's logits stand for, if the call needs only their shape. Nothing reads them, so any address will do.
  Logits shape_of(const Logits& own) { return {post_.placed_shards(), own.element(), own.rows(), shard().vocab}; }

  std::optional<Error> check(std::string_view name, const Logits& own, Span<const float> distribution = {}) {
    if (std::optional<Error> error = validate_slice(own, shard()); error || shard().length == 0) return error;
    return Checks().also(backend().check(name, own.data())).also(validate_apart(distribution, own)).error();
  }

  /// Runs `body(whole, drafter)`, which takes whole rows in place of the rank's own, and reaches `run` with its job. If
  /// it throws, this rank still takes part in what is left of the exchanges.
  template <class Body>
  void call(const Logits& own, const Outline& outline, const Body& body) {
    if (call_) raise(ErrorCode::invalid_state, "this Sharded is in use, by the policy or constraint that called it");
    const Route route = outline.always_gathers ? Route::gather : chosen_.value_or(outline.route);
    call_ = {outline, route, own};
    const Ending<std::optional<Call>> ending{call_};
    const auto attempt = [&] {
      held_.rethrow();
      raise_if(check("logits", own, outline.distribution));
      if (outline.drafter != nullptr) raise_if(check("drafts: logits", *outline.drafter));
      const Slice target = slice_for(0, own);
      body(target.whole,
           outline.drafter == nullptr ? std::nullopt : std::optional(slice_for(1, *outline.drafter).whole));
    };
    telling_of_failure(attempt, [&](std::string_view cause) { take_part_failing(cause); });
  }

  /// Runs a loop over a model. It must call `meet` once it has checked its arguments, and before the model runs, since
  /// that may wait for the other ranks too. If it throws sooner, this rank goes to the meeting to say so.
  template <class Body, class... Given>
  auto loop(const Body& body, Count vocab, const Given&... given) {
    meeting_ = identity_of(given...);
    const Ending<HeldException> ending{held_};
    const auto attempt = [&] {
      checked_vocab(vocab, shard());
      auto result = body();
      meet();
      held_.rethrow();
      return result;
    };
    return telling_of_failure(attempt, [&](std::string_view cause) {
      if (std::exchange(meeting_, std::nullopt)) post_.meet(surveys_, survey_of_failure(cause));
    });
  }

  /// For a user's code that a loop runs between two calls. If it throws, the next call does, and so tells the others.
  template <class Fn>
  void between_calls(const Fn& fn) {
    held_.run(fn);
  }

  /// Whether the other ranks have their rows, and will finish the call whatever happens on this one.
  bool awaits_results() const { return call_->uncompared > 0; }

  void meet() {
    if (!meeting_) return;
    Survey own{};
    own.header.checksum = *std::exchange(meeting_, std::nullopt);
    const std::vector<Survey> all = post_.meet(surveys_, own);
    require_agreement({&own, all.data(), 1, all.size()}, "requests, prompts or options");
  }

  template <class Job, class Sequel>
  void run(const Work& work, const Job& job, const Sequel& sequel) {
    if (!call_) raise(ErrorCode::unsupported, "this call is not one that a Sharded serves");
    if constexpr (Mergeable<Job>) {
      if (!gathers_at_once()) return run_merged(work, job, sequel);
    }
    if (!call_->opened) gather_all();
    run_gathered(work, job);
    compare(work.tasks, results_of(job));
    if constexpr (!std::same_as<Sequel, NoSequel>) backend().launch(work.tasks, sequel);
  }

 private:
  struct Call {
    Outline outline;
    Route route;
    Logits own;
    bool opened = false;          // The first exchange has been made.
    std::int64_t uncompared = 0;  // The tasks whose results the ranks are yet to compare.
  };

  template <class State>
  struct Ending {
    State& state;

    ~Ending() { state = {}; }
  };

  // Making room

  Logits whole_rows(std::size_t which, Element element, std::int64_t rows) {
    const std::size_t size = static_cast<std::size_t>(rows * shard().vocab + post_.overhang()) * size_of(element);
    return {wholes_[which].at_least(backend(), size), element, rows, shard().vocab};
  }

  /// The host begins with the surveys unless no kind of request could use them.
  bool gathers_at_once() const {
    return call_->outline.always_gathers || (!B::serial && call_->route == Route::gather);
  }

  Slice slice_for(std::size_t which, const Logits& own) {
    return rows_[which] = {gathers_at_once() ? whole_rows(which, own.element(), own.rows()) : shape_of(own), own,
                           shard()};
  }

  // The merged routes

  template <class Job, class Sequel>
  void run_merged(const Work& work, const Job& job, const Sequel& sequel) {
    const Mail<Sums> sums = post_.template mail_in<Sums>(sums_, work.tasks);
    std::byte* const merged = merged_.at_least(backend(), static_cast<std::size_t>(work.tasks) * sizeof(Merged));
    PartJob parts{Tasks(job),
                  rows_[0],
                  {post_.template mail_in<Survey>(surveys_, work.tasks), {}, reinterpret_cast<Merged*>(merged)},
                  B::serial ? Route::two_exchanges : call_->route,
                  chosen_ == Route::gather};
    const Work each_part{work.tasks, work.vocab, work.edits};
    backend().run(each_part, parts);
    open_with(parts.exchanges.surveys);
    if (needs_sums(parts.exchanges.surveys)) {
      parts.exchanges.sums = sums;
      backend().run(each_part, parts);
      post_.exchange(sums);
    }
    if constexpr (B::serial) {
      backend().launch(work.tasks, MergedJob<Job>{job, parts.tasks.outputs(), parts.exchanges});
      gather_lacking(work, job, parts.tasks.outputs().statuses);
      backend().launch(work.tasks, sequel);
    } else {
      backend().launch(work.tasks, MergedJob<Job, Sequel>{job, parts.tasks.outputs(), parts.exchanges, sequel});
    }
  }

  /// The first exchange.
  void open_with(const Mail<Survey>& surveys) {
    call_->opened = true;
    post_.exchange(surveys);
    if constexpr (B::serial) {
      raise_any_failure(surveys);
      for (std::size_t peer = 0; peer < surveys.ranks; ++peer) {
        if (surveys.from(peer, 0).header.route == surveys.own->header.route) continue;
        raise(ErrorCode::invalid_state,
              "the ranks make different calls: only some have policies of their own, or a drafter's logits");
      }
    }
  }

  static void require_agreement(const Mail<Survey>& surveys, std::string_view what) {
    raise_any_failure(surveys);
    if (host::Team team; agreement(team, surveys, 0) != Status::ok) {
      raise(ErrorCode::invalid_state, "the ranks were given different ", what);
    }
  }

  bool needs_sums([[maybe_unused]] const Mail<Survey>& surveys) const {
    if constexpr (B::serial) {
      return std::any_of(surveys.all, surveys.all + surveys.tasks * Count(surveys.ranks),
                         [](const Survey& survey) { return survey.needs.route == Route::two_exchanges; });
    } else {
      return call_->route == Route::two_exchanges;
    }
  }

  // Gathering

  template <class Job>
  void gather_lacking(const Work& work, const Job& job, Span<const Status> statuses) {
    lacking_.clear();
    lacking_rows_.clear();
    for (std::int32_t task = 0; task < work.tasks; ++task) {
      if (statuses[task] != Status::needs_gather) continue;
      lacking_.push_back(task);
      lacking_rows_.push_back(static_cast<std::int32_t>(rows_[0].row_of(job.source(task, 0))));
    }
    if (lacking_.empty()) return;
    const Logits& own = rows_[0].own;
    const Slice gathered(whole_rows(0, own.element(), Count(lacking_.size())), own, shard());
    gather(gathered, lacking_rows_.data());
    call_->uncompared = work.tasks;
    backend().run({gathered.whole.rows(), work.vocab, work.edits},
                  SomeTasks<Job>{job, lacking_.data(), gathered.whole});
    compare(work.tasks, results_of(job));
  }

  /// On the host the surveys come first, as in any call. So a rank can say why it failed, and no two send slices of
  /// different sizes.
  void gather_all() {
    const Outline& outline = call_->outline;
    if constexpr (B::serial) {
      const Mail<Survey> mail = post_.template mail_in<Survey>(surveys_, outline.tasks);
      Checksum shape;
      for (const Slice& rows : Span<const Slice>(rows_, outline.drafter == nullptr ? 1 : 2))
        shape.add(rows.own.rows(), rows.own.element());
      mail.own->header = {shape.value(), false, Route::gather};
      open_with(mail);
      require_agreement(mail, "numbers of rows, element types or drafter's logits");
    }
    call_->opened = true;
    gather(rows_[0]);
    if (outline.drafter != nullptr) gather(rows_[1]);
    call_->uncompared = outline.tasks;
  }

  Mail<std::byte> mail_for_slices(std::int64_t rows, Element element) {
    return post_.template mail_in<std::byte>(slices_, rows * post_.longest_shard() * Count(size_of(element)));
  }

  void gather(const Slice& slice, const std::int32_t* rows = nullptr) {
    if (B::serial && post_.gathers_in_place()) return gather_in_place(slice, rows);
    const std::int64_t count = slice.whole.rows();
    const Mail<std::byte> mail = mail_for_slices(count, slice.own.element());
    backend().launch(count, CopyJob{slice, rows, post_.longest_shard(), mail.own, nullptr});
    post_.exchange(mail);
    auto* const all = const_cast<std::byte*>(mail.all);  // NOLINT(*-const-cast): it is only read
    backend().launch(count * Count(mail.ranks),
                     CopyJob{slice, rows, post_.longest_shard(), all, post_.placed_shards()});
  }

  /// An exchange for each row spares the host two copies. A row's overhang lands where the next row will.
  void gather_in_place(const Slice& slice, const std::int32_t* rows) {
    const Mail<std::byte> spare = mail_for_slices(1, slice.own.element());
    const std::size_t size = static_cast<std::size_t>(shard().length) * size_of(slice.own.element());
    for (std::int64_t i = 0; i < slice.whole.rows(); ++i) {
      const void* own = size == 0 ? spare.own : slice.own.row(rows == nullptr ? i : rows[i]);
      if (size != 0 && Count(size) < spare.tasks) own = std::memcpy(spare.own, own, size);
      // NOLINTNEXTLINE(*-const-cast): the whole rows are the back end's own
      post_.all_gather(own, const_cast<void*>(slice.whole.row(i)), static_cast<std::size_t>(spare.tasks));
    }
  }

  /// Every task's results are compared, so none may be left out.
  template <class Job>
  void run_gathered(const Work& work, const Job& job) {
    if constexpr (B::serial) {
      backend().run({work.tasks, work.vocab, work.edits}, SomeTasks<Job>{job});
    } else {
      backend().run(work, job);
    }
  }

  template <class Results>
  void compare(std::int64_t tasks, const Results& results) {
    const Mail<Header> mail = post_.template mail_in<Header>(headers_, tasks);
    backend().launch(tasks, CompareJob<Results>{results, mail, call_->outline.identity, false});
    call_->uncompared -= tasks;
    post_.exchange(mail);
    backend().launch(tasks, CompareJob<Results>{results, mail, 0, true});
  }

  // Failing

  /// Makes the exchanges that the other ranks are waiting in, with messages that say that this one has failed.
  void take_part_failing([[maybe_unused]] std::string_view cause) {
    const Outline& outline = call_->outline;
    if (outline.tasks < 1 || outline.tasks > limits::rows) return;
    if (!call_->opened) {
      if constexpr (B::serial) {
        const Mail<Survey> mail = post_.template mail_in<Survey>(surveys_, outline.tasks);
        *mail.own = survey_of_failure(cause);
        post_.exchange(mail);
      } else if (call_->route == Route::gather) {
        fail_gather();
      } else {
        fail_surveys();
      }
    }
    for (std::int64_t left = call_->uncompared; left > 0; left -= lesser(left, outline.tasks_at_once)) {
      post_.exchange(failing<Header>(headers_, lesser(left, outline.tasks_at_once)));
    }
  }

  void fail_gather() {
    const Logits* const owns[] = {&call_->own, call_->outline.drafter};
    for (const Logits* own : owns) {
      if (own != nullptr && validate_slice(*own, {})) return;
    }
    for (const Logits* own : owns) {
      if (own != nullptr) post_.exchange(mail_for_slices(own->rows(), own->element()));
    }
    call_->uncompared = call_->outline.tasks;
  }

  void fail_surveys() {
    const Mail<Survey> surveys = failing<Survey>(surveys_, call_->outline.tasks);
    post_.exchange(surveys);
    if (route_of_others(surveys) == Route::two_exchanges)
      post_.exchange(post_.template mail_in<Sums>(sums_, surveys.tasks));
  }

  /// A bad option may have hidden the route from this rank. Its call has failed anyway, so it can wait and look.
  Route route_of_others(const Mail<Survey>& surveys) {
    if (is_captured(backend())) return call_->route;
    for (std::size_t peer = 0; peer < surveys.ranks; ++peer) {
      if (const Header header = fetch(backend(), &surveys.from(peer, 0).header); !header.call_failed)
        return header.route;
    }
    return Route::one_exchange;
  }

  template <class Message>
  Mail<Message> failing(Mailbox<B>& box, std::int64_t tasks) {
    const Mail<Message> mail = post_.template mail_in<Message>(box, tasks);
    backend().launch(tasks, FailureJob{reinterpret_cast<std::byte*>(mail.own), sizeof(Message)});
    return mail;
  }

  Post<B, C> post_;
  std::optional<Route> chosen_;
  std::optional<Call> call_;
  std::optional<std::uint64_t> meeting_;  // A loop's identity, until the ranks have compared it.
  HeldException held_;
  Slice rows_[2];  // The target's and the drafter's, as are the next.
  Room<B> wholes_[2];
  Mailbox<B> surveys_;
  Mailbox<B> sums_;
  Mailbox<B> slices_;
  Mailbox<B> headers_;
  Room<B> merged_;
  std::vector<std::int32_t> lacking_;
  std::vector<std::int32_t> lacking_rows_;
};

}}}
