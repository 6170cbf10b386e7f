// Writes a row's log-probabilities, and the tokens that its cuts keep.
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
  if constexpr (RemoteRow<Row>) {
    row.show_raw();
  } else {
    drop_edits(row, nullptr);
    if (row.status() != Status::invalid_logit) return;
    row.view().finite_only = true;
    row.refresh(Stale::invalid);
  }
}

/// One row's part of the optional outputs.
class Reporter {
 public:
  DECANT_HOST_DEVICE Reporter(const Outputs& outputs, std::int64_t index) : outputs_(outputs), index_(index) {}

  DECANT_HOST_DEVICE bool has_any() const {
    return (outputs_.distribution.size() | outputs_.processed_reports.size()) != 0 || has_logprobs() || has_kept();
  }

  DECANT_HOST_DEVICE bool reports_raw(const ReportPlan& plan) const {
    return (plan.kind == LogprobKind::raw || plan.kind == LogprobKind::both) && has_logprobs();
  }

  /// Whether the report will need the whole kept set.
  DECANT_HOST_DEVICE bool needs_kept_set(const ReportPlan& plan) const {
    return (plan.kind == LogprobKind::processed && has_logprobs()) || (plan.kept && has_kept()) ||
           (plan.kind == LogprobKind::both && !outputs_.processed_reports.empty());
  }

  /// Writes what a row without a token reports.
  template <class Team>
  DECANT_HOST_DEVICE void clear(Team& team) const {
    if (!has_any()) return;
    out_of_line([&] {
      const auto fill = [&]<class T>(Span<T> part, T value) {
        if (!part.empty()) team.each(part.size(), [=](std::size_t i) { part[i] = value; });
      };
      fill(share(outputs_.reports, 1), Report{});
      fill(top(), TokenLogprob{no_token, banned()});
      if (!has_rarer_arrays()) return;
      out_of_line([&] {
        fill(share(outputs_.processed_reports, 1), Report{});
        fill(named(), TokenLogprob{no_token, banned()});
        fill(share(outputs_.kept_counts, 1), 0);
        fill(kept_tokens(), Token{no_token});
        fill(kept_mask(), 0);
        each_distribution([&](Span<float> all) { fill(all, banned()); });
      });
    });
  }

  /// Exchanges what has been written with that of another row. `distribution_rows` must be empty.
  template <class Team>
  DECANT_HOST_DEVICE void swap(Team& team, const Reporter& other) const {
    if (!has_any()) return;
    const auto exchange = [&]<class T>(Span<T> all, Count width) {
      const Span<T> own = share(all, width);
      const Span<T> theirs = other.share(all, width);
      if (own.empty()) return;
      team.each(own.size(), [=](std::size_t i) {
        const T held = own[i];
        own[i] = theirs[i];
        theirs[i] = held;
      });
    };
    const auto evenly = [&](auto... arrays) { (exchange(arrays, arrays.size() / outputs_.statuses.size()), ...); };
    exchange(outputs_.top, top_width_of(outputs_));
    evenly(outputs_.reports, outputs_.distribution, outputs_.processed_reports, outputs_.named, outputs_.kept_counts,
           outputs_.kept_tokens, outputs_.kept_masks);
  }

  /// Follows `clear`. It reports on the distribution that the token was drawn from, and leaves the row as it is.
  template <class Row>
  DECANT_HOST_DEVICE void write_processed(Kept<Row>& kept, Token token, const ReportPlan& plan,
                                          const Rules* rules) const {
    if (!outputs_.distribution.empty()) out_of_line([&] { write_distributions(kept); });
    if (plan.kept && has_kept()) {
      const Interval whole = kept.interval();
      out_of_line([&] { write_kept(kept.row(), whole); });
    }
    if (plan.kind == LogprobKind::both) describe(kept, token, plan, {share(outputs_.processed_reports, 1)});
    if (plan.kind == LogprobKind::processed && has_logprobs()) describe(kept, token, plan, sheet(plan, rules));
  }

  /// Likewise for the row as it arrived, which it shows from then on.
  template <class Row>
  DECANT_HOST_DEVICE void write_raw(Row& row, Token token, const ReportPlan& plan, const Rules* rules) const {
    if (!reports_raw(plan)) return;
    show_raw_logits(row);
    const Sheet to = sheet(plan, rules);
    if (row.status() == Status::ok) {
      Kept<Row> raw(row, {});
      return describe(raw, token, plan, to);
    }
    out_of_line([&] {
      row.team().each(to.report.size(), [&](std::size_t i) { to.report[i] = {banned(), 1}; });
      row.team().each(to.named.size(), [&](std::size_t i) { to.named[i].token = to.names[i]; });
    });
  }

 private:
  /// What is to be written about one distribution.
  struct Sheet {
    Span<Report> report{};
    Span<TokenLogprob> top{};
    Span<TokenLogprob> named{};
    Span<const Token> names{};
  };

  template <class T>
  DECANT_HOST_DEVICE static Span<T> share_of(Span<T> all, std::size_t size, std::int64_t index) {
    if (all.empty()) return {};
    return all.subspan(static_cast<std::size_t>(index) * size, size);
  }

  template <class T>
  DECANT_HOST_DEVICE Span<T> share(Span<T> all, Count size) const {
    return share_of(all, static_cast<std::size_t>(size), index_);
  }

  DECANT_HOST_DEVICE Span<TokenLogprob> top() const { return share(outputs_.top, top_width_of(outputs_)); }
  DECANT_HOST_DEVICE Span<TokenLogprob> named() const { return share(outputs_.named, outputs_.named_width); }
  DECANT_HOST_DEVICE Span<Token> kept_tokens() const { return share(outputs_.kept_tokens, outputs_.kept_width); }
  DECANT_HOST_DEVICE Span<std::int32_t> kept_mask() const {
    return share(outputs_.kept_masks, outputs_.kept_masks.size() / outputs_.statuses.size());
  }

  DECANT_HOST_DEVICE bool has_logprobs() const {
    return (outputs_.reports.size() | outputs_.top.size() | outputs_.named.size()) != 0;
  }

  DECANT_HOST_DEVICE bool has_kept() const {
    return (outputs_.kept_counts.size() | outputs_.kept_tokens.size() | outputs_.kept_masks.size()) != 0;
  }

  DECANT_HOST_DEVICE bool has_rarer_arrays() const {
    return (outputs_.distribution.size() | outputs_.processed_reports.size() | outputs_.named.size()) != 0 ||
           has_kept();
  }

  DECANT_HOST_DEVICE Sheet sheet(const ReportPlan& plan, const Rules* rules) const {
    const Span<const Token> names = plan.names_tokens ? named_in(rules) : Span<const Token>();
    return {share(outputs_.reports, 1), top().first(static_cast<std::size_t>(plan.top)), named().first(names.size()),
            names};
  }

  /// Calls `fn` with each part of `distribution` that is for this row.
  template <class Fn>
  DECANT_HOST_DEVICE void each_distribution(Fn fn) const {
    const Span<float> all = outputs_.distribution;
    if (all.empty()) return;
    const Span<const std::int32_t> rows = outputs_.distribution_rows;
    const std::size_t vocab = all.size() / (rows.empty() ? outputs_.statuses.size() : rows.size());
    for (std::size_t i = 0; i < greater<std::size_t>(rows.size(), 1); ++i) {
      if (rows.empty() || rows[i] == index_)
        fn(share_of(all, vocab, rows.empty() ? index_ : static_cast<std::int64_t>(i)));
    }
  }

  template <class Row>
  DECANT_HOST_DEVICE void write_distributions(Kept<Row>& kept) const {
    bool wanted = false;
    each_distribution([&](Span<float> /*all*/) { wanted = true; });
    if (!wanted) return;
    const LogSoftmax logprob = kept.log_softmax();
    const Interval whole = kept.interval();
    Row& row = kept.row();
    each_distribution([&](Span<float> all) {
      if constexpr (RowWithLogSoftmax<Row>) {
        if (!row.is_short(whole)) return row.write_log_softmax(whole, logprob, all);
      }
      row.visit(whole, [&](Rank rank) { all[token_in(rank)] = logprob(logit_in(rank)); });
    });
  }

  template <class Row>
  DECANT_HOST_DEVICE void write_kept(Row& row, const Interval& whole) const {
    static_assert(limits::kept_list <= longest_list);
    if (!outputs_.kept_counts.empty()) {
      const auto count = static_cast<std::int32_t>(row.count(whole));
      row.team().once([&] { outputs_.kept_counts[index_] = count; });
    }
    if (const Span<Token> list = kept_tokens(); !list.empty()) {
      const Span<const Rank> best = best_of(row, whole, static_cast<std::uint32_t>(list.size()));
      row.team().each(best.size(), [&](std::size_t i) { list[i] = token_in(best[i]); });
    }
    if (auto* const words = reinterpret_cast<std::uint32_t*>(kept_mask().data())) {
      row.visit(whole,
                [=](Rank rank) { Row::Team::fetch_or(words[token_in(rank) >> 5], 1U << (token_in(rank) & 31)); });
    }
  }

  /// A token's rank if it is kept. Any other has no probability, and lies below all: a forced token may have no raw
  /// logit, and a token that is named or scored may have been cut.
  DECANT_HOST_DEVICE static Rank rank_if_kept(const auto& view, Interval kept, Token token) {
    const float logit = view.has(token) ? view[token] : banned();
    return is_finite(logit) && kept.contains(rank_of(logit, token)) ? rank_of(logit, token) : no_rank;
  }

  DECANT_HOST_DEVICE static float logprob_at(const LogSoftmax& logprob, Rank rank) {
    return rank == no_rank ? banned() : logprob(logit_in(rank));
  }

  template <class Row>
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE static void describe(Kept<Row>& kept, Token token, const ReportPlan& plan,
                                                                const Sheet& to) {
    Row& row = kept.row();
    Span<const Rank> best;
    float entropy = 0;
    if (plan.entropy && !to.report.empty()) out_of_line([&] { entropy = narrow(kept.entropy()); });
    if (!to.top.empty())
      out_of_line([&] {
        const LogSoftmax logprob = kept.log_softmax();
        best = best_of(row, kept.interval(), static_cast<std::uint32_t>(to.top.size()));
        row.team().each(best.size(), [&](std::size_t i) {
          to.top[i] = {token_in(best[i]), logprob(logit_in(best[i]))};
        });
      });
    if (!to.named.empty())
      out_of_line([&] {
        const LogSoftmax logprob = kept.log_softmax();
        const Interval whole = kept.interval();
        row.team().each(to.named.size(), [&](std::size_t i) {
          to.named[i] = {to.names[i], logprob_at(logprob, rank_if_kept(row.view(), whole, to.names[i]))};
        });
      });
    if (to.report.empty()) return;

    const Rank rank = rank_if_kept(row.view(), kept.interval(), token);
    const auto above = static_cast<std::int32_t>(kept.count_above(rank == no_rank ? Interval{}.worst : rank));
    const LogSoftmax logprob = kept.log_softmax();
    row.team().once([&] {
      to.report[0] = {logprob_at(logprob, rank), above + 1, static_cast<std::int32_t>(best.size()), entropy};
    });
  }

  const Outputs& outputs_;
  std::int64_t index_;
};

/// The last stage of the pipeline. It uses `kept` up, because a raw report is about another view of its row.
template <class Row>
DECANT_HOST_DEVICE void report_token(const Reporter& reporter, Kept<Row>&& kept, Token token, const ReportPlan& plan,
                                     const Rules* rules) {
  if (!reporter.has_any()) return;
  out_of_line([&] {
    reporter.write_processed(kept, token, plan, rules);
    reporter.write_raw(kept.row(), token, plan, rules);
  });
}

}}}
