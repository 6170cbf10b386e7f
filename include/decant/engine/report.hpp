// Writes a row's log-probabilities.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/select.hpp"
#include "decant/engine/outputs.hpp"
#include "decant/policy/kept.hpp"
#include "decant/policy/overlay_writer.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Makes a row show its finite logits as they arrived, with no edit and no mask.
template <class Row>
DECANT_HOST_DEVICE void show_raw_logits(Row& row) {
  drop_edits(row, nullptr);
  if (row.status() == Status::invalid_logit) {
    row.view().finite_only = true;
    row.refresh(Stale::invalid);
  }
}

/// One row's part of the optional outputs.
class Reporter {
 public:
  DECANT_HOST_DEVICE Reporter(const Outputs& outputs, std::int64_t index)
      : report_(share(outputs.reports, 1, index)),
        top_(share(outputs.top, top_width_of(outputs), index)),
        distributions_(outputs.distribution),
        named_(outputs.distribution_rows),
        rows_(outputs.tokens.size()),
        index_(index) {}

  DECANT_HOST_DEVICE bool has_any() const { return !(report_.empty() && top_.empty() && distributions_.empty()); }

  /// Writes what a row without a token reports.
  template <class Team>
  DECANT_HOST_DEVICE void clear(Team& team) const {
    if (!has_any()) return;
    out_of_line([&] {
      const float nothing = banned();
      if (!report_.empty()) team.once([&] { report_[0] = {}; });
      if (!top_.empty()) team.each(top_.size(), [&](std::size_t i) { top_[i] = {no_token, nothing}; });
      each_distribution([&](Span<float> all) { team.each(all.size(), [=](std::size_t i) { all[i] = nothing; }); });
    });
  }

  /// Follows `clear`. It reports on the distribution that the token was drawn from, and leaves the row as it is.
  template <class Row>
  DECANT_HOST_DEVICE void write_processed(Kept<Row>& kept, Token token, const Logprobs& wanted) const {
    each_distribution([&](Span<float> all) {
      const LogSoftmax logprob = kept.log_softmax();
      if constexpr (RowWithLogSoftmax<Row>) {
        if (!kept.row().is_short(kept.interval())) return kept.row().write_log_softmax(kept.interval(), logprob, all);
      }
      kept.row().visit(kept.interval(), [&](Rank rank) { all[token_in(rank)] = logprob(logit_in(rank)); });
    });
    if (wants(wanted, LogprobKind::processed)) describe(kept, token, wanted.top);
  }

  DECANT_HOST_DEVICE bool wants(const Logprobs& wanted, LogprobKind kind) const {
    return wanted.kind == kind && !(report_.empty() && top_.empty());
  }

  /// Likewise for a row after `show_raw_logits`.
  template <class Row>
  DECANT_HOST_DEVICE void write_raw(Row& row, Token token, const Logprobs& wanted) const {
    if (row.status() == Status::ok) {
      Kept<Row> raw(row, {});
      describe(raw, token, wanted.top);
    } else if (!report_.empty()) {
      row.team().once([&] { report_[0] = {banned(), 1, 0}; });
    }
  }

 private:
  template <class T>
  DECANT_HOST_DEVICE static Span<T> share(Span<T> all, std::size_t size, std::int64_t index) {
    if (all.empty()) return {};
    return all.subspan(static_cast<std::size_t>(index) * size, size);
  }

  /// Calls `fn` with each part of `distribution` that is for this row.
  template <class Fn>
  DECANT_HOST_DEVICE void each_distribution(Fn fn) const {
    if (distributions_.empty()) return;
    out_of_line([&] {
      const std::size_t vocab = distributions_.size() / (named_.empty() ? rows_ : named_.size());
      for (std::int64_t i = 0; i < greater<std::int64_t>(Count(named_.size()), 1); ++i) {
        if (named_.empty() || named_[i] == index_) fn(share(distributions_, vocab, named_.empty() ? index_ : i));
      }
    });
  }

  template <class Row>
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE void describe(Kept<Row>& kept, Token token, Count asked) const {
    Row& row = kept.row();
    const auto n = static_cast<std::uint32_t>(lesser(static_cast<std::size_t>(asked), top_.size()));
    Span<const Rank> best;
    if (n != 0)
      out_of_line([&] {
        const LogSoftmax logprob = kept.log_softmax();
        best = best_of(row, kept.interval(), n);
        row.team().each(best.size(), [&](std::size_t i) { top_[i] = {token_in(best[i]), logprob(logit_in(best[i]))}; });
      });
    if (report_.empty()) return;

    // A forced token may have no logit of its own, and then lies below all.
    const float logit = row.view()[token];
    const auto rank =
        static_cast<std::int32_t>(kept.count_above(is_finite(logit) ? rank_of(logit, token) : Interval{}.worst) + 1);
    const LogSoftmax logprob = kept.log_softmax();
    row.team().once([&] { report_[0] = {logprob(logit), rank, static_cast<std::int32_t>(best.size())}; });
  }

  Span<Report> report_;
  Span<TokenLogprob> top_;
  Span<float> distributions_;  // Of all rows, or of the named ones.
  Span<const std::int32_t> named_;
  std::size_t rows_;
  std::int64_t index_;
};

/// The last stage of the pipeline. It uses `kept` up, because a raw report is about another view of its row.
template <class Row>
DECANT_HOST_DEVICE void report_token(const Reporter& reporter, Kept<Row>&& kept, Token token, const Logprobs& wanted) {
  if (!reporter.has_any()) return;
  out_of_line([&] {
    reporter.write_processed(kept, token, wanted);
    if (!reporter.wants(wanted, LogprobKind::raw)) return;
    Row& row = kept.row();
    show_raw_logits(row);
    reporter.write_raw(row, token, wanted);
  });
}

}}}
