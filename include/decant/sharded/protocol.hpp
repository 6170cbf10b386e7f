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
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/sharded/gather.hpp"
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
    const Ending ending{call_};
    const auto attempt = [&] {
      raise_if(check("logits", own, outline.distribution));
      if (outline.drafter != nullptr) raise_if(check("drafts: logits", *outline.drafter));
      const Slice target = slice_for(0, own);
      body(target.whole,
           outline.drafter == nullptr ? std::nullopt : std::optional(slice_for(1, *outline.drafter).whole));
    };
#if DECANT_EXCEPTIONS
    try {
      attempt();
    } catch (const Error& error) {
      if (error.code() != ErrorCode::communicator) take_part_failing(error.what());
      throw;
    } catch (const std::exception& error) {
      take_part_failing(error.what());
      throw;
    } catch (...) {
      take_part_failing("an exception");
      throw;
    }
#else
    attempt();
#endif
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

  struct Ending {
    std::optional<Call>& call;

    ~Ending() { call.reset(); }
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

  /// The first exchange. On the host, a rank whose call has failed has put its message where its tokens would be.
  void open_with(const Mail<Survey>& surveys) {
    call_->opened = true;
    post_.exchange(surveys);
    for (std::size_t rank = 0; B::serial && rank < surveys.ranks; ++rank) {
      const Survey& survey = surveys.from(rank, 0);
      if (!survey.header.call_failed) continue;
      const std::string_view text(reinterpret_cast<const char*>(survey.ranks), sizeof survey.ranks);
      raise(ErrorCode::invalid_state, "the call failed on rank ", rank, ": ", text.substr(0, text.find('\0')));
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

  /// On the host one survey comes first, so that a rank can say why it failed, and no two send slices of other sizes.
  void gather_all() {
    const Outline& outline = call_->outline;
    if constexpr (B::serial) {
      const Mail<Survey> mail = post_.template mail_in<Survey>(surveys_, 1);
      Checksum shape;
      for (const Slice& rows : Span<const Slice>(rows_, outline.drafter == nullptr ? 1 : 2))
        shape.add(rows.own.rows(), rows.own.element());
      mail.own->header = {shape.add(outline.tasks).value(), false};
      open_with(mail);
      if (host::Team team; agreement(team, mail, 0) != Status::ok) {
        raise(ErrorCode::invalid_shape, "the ranks' logits differ in their number of rows or their element type");
      }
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
    backend().launch(tasks, CompareJob<Results>{results, mail, false});
    call_->uncompared -= tasks;
    post_.exchange(mail);
    backend().launch(tasks, CompareJob<Results>{results, mail, true});
  }

  // Failing

  /// Makes the exchanges that the other ranks are waiting in, with messages that say that this one has failed.
  void take_part_failing(std::string_view cause) {
    const Outline& outline = call_->outline;
    const auto is_sound = [](const Logits* own) { return own == nullptr || !validate_slice(*own, {}); };
    if (outline.tasks < 1 || outline.tasks > limits::rows) return;
    if (!call_->opened && (B::serial || call_->route != Route::gather)) {
      const Mail<Survey> mail = failing<Survey>(surveys_, B::serial && outline.always_gathers ? 1 : outline.tasks);
      if constexpr (B::serial) {
        std::memset(mail.own->ranks, 0, sizeof mail.own->ranks);
        cause.copy(reinterpret_cast<char*>(mail.own->ranks), sizeof mail.own->ranks);
      }
      post_.exchange(mail);
      if (!B::serial && call_->route == Route::two_exchanges)
        post_.exchange(post_.template mail_in<Sums>(sums_, outline.tasks));
      return;
    }
    if (!call_->opened) {
      if (!is_sound(&call_->own) || !is_sound(outline.drafter)) return;
      for (const Logits* own : {&std::as_const(call_->own), outline.drafter}) {
        if (own != nullptr) post_.exchange(mail_for_slices(own->rows(), own->element()));
      }
      call_->uncompared = outline.tasks;
    }
    for (std::int64_t left = call_->uncompared; left > 0; left -= lesser(left, outline.tasks_at_once)) {
      post_.exchange(failing<Header>(headers_, lesser(left, outline.tasks_at_once)));
    }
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
