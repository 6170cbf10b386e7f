// Writes a row's log-probabilities.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/select.hpp"
#include "decant/engine/edit_row.hpp"
#include "decant/engine/outputs.hpp"
#include "decant/policy/kept.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// One row's part of the optional outputs.
class Reporter {
 public:
  DECANT_HOST_DEVICE Reporter(const Outputs& outputs, std::int64_t index)
      : report_(share(outputs.reports, 1, index)),
        top_(share(outputs.top, top_width_of(outputs), index)),
        distribution_(outputs.distribution.empty()
                          ? Span<float>()
                          : share(outputs.distribution, outputs.distribution.size() / outputs.tokens.size(), index)) {}

  /// Writes what a row without a token reports.
  template <class Team>
  DECANT_HOST_DEVICE void clear(Team& team) const {
    const float nothing = banned();
    if (!report_.empty()) team.once([&] { report_[0] = {}; });
    if (!top_.empty()) team.each(top_.size(), [&](std::size_t i) { top_[i] = {no_token, nothing}; });
    if (!distribution_.empty()) team.each(distribution_.size(), [&](std::size_t i) { distribution_[i] = nothing; });
  }

  /// Follows `clear`. It may undo the row's edits, so it comes last.
  template <class Row>
  DECANT_HOST_DEVICE void write(Kept<Row> kept, Token token, const Logprobs& wanted) const {
    Row& row = kept.row();
    if (!distribution_.empty()) {
      const LogSoftmax logprob = kept.log_softmax();
      row.visit(kept.interval(), [&](Rank rank) { distribution_[token_in(rank)] = logprob(logit_in(rank)); });
    }
    if (wanted.kind == LogprobKind::none || (report_.empty() && top_.empty())) return;
    if (wanted.kind == LogprobKind::processed) return describe(kept, token, wanted.top);

    undo_edits(row, nullptr);
    keep_finite(row);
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

  template <class Row>
  DECANT_HOST_DEVICE void describe(Kept<Row>& kept, Token token, Count asked) const {
    Row& row = kept.row();
    const LogSoftmax logprob = kept.log_softmax();
    const auto n = static_cast<std::uint32_t>(lesser(static_cast<std::size_t>(asked), top_.size()));
    const Span<const Rank> best = n == 0 ? Span<const Rank>{} : best_of(row, kept.interval(), n);
    row.team().each(best.size(), [&](std::size_t i) { top_[i] = {token_in(best[i]), logprob(logit_in(best[i]))}; });
    if (report_.empty()) return;

    const float logit = row.view()[token];
    const Interval above = is_finite(logit) ? kept.interval().above(rank_of(logit, token)) : kept.interval();
    const auto rank = static_cast<std::int32_t>(row.count(above) + 1);
    row.team().once([&] { report_[0] = {logprob(logit), rank, static_cast<std::int32_t>(best.size())}; });
  }

  Span<Report> report_;
  Span<TokenLogprob> top_;
  Span<float> distribution_;
};

}}}
