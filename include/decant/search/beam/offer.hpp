// The first half of a step: each live beam turns its logits into log-probabilities, edits them, and offers its best.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/select.hpp"
#include "decant/engine/report.hpp"
#include "decant/engine/request_steps.hpp"
#include "decant/search/beam/transcripts.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::beam {

/// Makes an unedited row read as its log-softmax over its finite logits, and returns that function.
template <class Row>
DECANT_HOST_DEVICE LogSoftmax shift_to_logprobs(Row& row) {
  View& view = row.view();
  LogSoftmax softmax;
  show_raw_logits(row);
  if (row.status() == Status::ok) {
    softmax = Kept<Row>(row, {}).log_softmax();
    view.shift_log_total = narrow(softmax.log_of_total);
    view.shift_top = softmax.top;
    view.shifted = true;
  }
  if (view.finite_only) {
    // A NaN counts again, unless a ban will cover it.
    view.finite_only = false;
    row.refresh(Stale::all);
  } else if (view.shifted) {
    row.refresh(Stale::shift);
  }
  return softmax;
}

template <class Own = Chain<>>
struct OfferJob {
  using Policies = Own;

  static constexpr int sources = 1;

  State state;
  Transcripts transcripts;  // Empty if there are no edits.
  BeamInputs inputs;
  Own policies;
  StateOf<Own>* policy_states;  // For even and odd steps, and each beam. Null if the policies keep none.
  bool own_may_lift_bans;       // As in any chain, and not in a request.

  DECANT_HOST_DEVICE Source source(std::int64_t beam, int /*which*/) const {
    if (beam % state.width >= state.progress[beam / state.width].live) return {};
    const std::int64_t row = row_of(inputs, beam);
    return row < 0 || row >= inputs.logits.rows() ? Source{} : source_of(inputs.logits, row);
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t beam, Row& row) const {
    auto& team = row.team();
    const std::int32_t length = state.progress[beam / state.width].length;
    LogSoftmax raw;
    if (!is_idle(row)) {
      raw = shift_to_logprobs(row);
      const History history = transcripts.tokens == nullptr ? History{} : transcripts.update(team, state, beam, length);
      const RequestEdits<Own> edits{state.rules_of(beam / state.width), transcripts.index_of(beam),
                                    inputs.mask.row(row_of(inputs, beam)), own_steps(team, beam, history),
                                    own_may_lift_bans};
      edit_row(row, edits, history, all_tokens);
    }
    if (row.status() != Status::ok) return team.once([&] { state.offers[beam] = {row.status()}; });

    const double coverage = state.source_length == 0 ? 0 : cover(team, beam, length);
    const Span<const Rank> best = best_of(row, Interval{}, static_cast<std::uint32_t>(state.offered));
    team.each(best.size(), [&](std::size_t i) { state.best[beam * state.offered + Count(i)] = best[i]; });
    team.once([&] { state.offers[beam] = {Status::ok, 0, static_cast<std::int32_t>(best.size()), 0, coverage, raw}; });
    if (state.required.count > 0) steer(row, beam, length);
    if (state.renormalizes) out_of_line([&] { renormalize(row, state.offers[beam]); });
  }

  template <class Row>
  DECANT_HOST_DEVICE static void renormalize(Row& row, Offer& offer) {
    const LogSoftmax softmax = Kept<Row>(row, {}).log_softmax();
    row.team().once([&] {
      offer.top = softmax.top;
      offer.log_total = narrow(softmax.log_of_total);
    });
  }

  /// The policies with this beam's state, which follows from its parent's and is kept for its children.
  template <class Team>
  DECANT_HOST_DEVICE ChainSteps<Own> own_steps([[maybe_unused]] Team& team, [[maybe_unused]] std::int64_t beam,
                                               [[maybe_unused]] const History& history) const {
    ChainSteps<Own> steps{&policies};
    if constexpr (Own::keeps_state && Own::has_edits) {
      const std::int64_t length = Count(history.output().size());
      if (length == 0) {
        steps.state = state_after(policies, history);
      } else {
        steps.state = policy_states[(length - 1) % 2 * state.beams + state.parent_of(beam, length)];
        advance_state(policies, steps.state, history.tokens.last(1));
      }
      team.once([&] { policy_states[length % 2 * state.beams + beam] = steps.state; });
    }
    return steps;
  }

  /// The sum, over the source, of ln(min(attention received, 1)), times the weight. Each term is cut to 32 places, so
  /// that the order of the sum does not matter.
  template <class Team>
  DECANT_HOST_DEVICE double cover(Team& team, std::int64_t beam, std::int32_t length) const {
    const float* const before =
        state.attention_received(length == 0 ? beam : state.parent_of(beam, length), length + 1);
    const float* const added = &inputs.attention[row_of(inputs, beam) * state.source_length];
    float* const received = state.attention_received(beam, length);
    const std::uint64_t shortfall = team.sum(static_cast<std::size_t>(state.source_length), [&](std::size_t i) {
      const float weight = is_finite(added[i]) ? greater(flush(added[i]), 0.0F) : 0;
      received[i] = length == 0 ? weight : narrow(Exact(before[i]) + weight);
      if (received[i] == 0 || received[i] >= 1) return std::uint64_t{0};
      return static_cast<std::uint64_t>((ln(received[i]) * -0x1p32).value());
    });
    return (Exact(static_cast<double>(shortfall)) * -0x1p-32 * flush(state.coverage)).value();
  }

  /// Offers the tokens that advance a phrase, and withdraws those after which the phrases would not fit.
  template <class Row>
  DECANT_HOST_DEVICE void steer(Row& row, std::int64_t beam, std::int32_t length) const {
    const Required& required = state.required;
    const Placement placement = state.tip(beam, length).placement;
    const std::int64_t room = state.max_length - length - 1;
    const auto need_after = [&](Token token) { return required.need(required.after(placement, token)); };
    const auto steers = [&](Token token, int phrases) {
      int p = 0;
      while (p < phrases && required.next_of(placement, p) != token) ++p;
      return p < phrases;
    };
    Offer& offer = state.offers[beam];
    Rank* const best = state.best + beam * state.offered;
    row.team().each(static_cast<std::size_t>(offer.count), [&](std::size_t i) {
      const Token token = token_in(best[i]);
      if (steers(token, required.count) || need_after(token) > room) best[i] = no_rank;
    });
    row.team().each(static_cast<std::size_t>(required.count), [&](std::size_t p) {
      const Token token = required.next_of(placement, static_cast<int>(p));
      if (token == no_token || steers(token, static_cast<int>(p))) return;
      const float logprob = row.view()[token];
      offer.steering_need[p] = need_after(token);
      if (!is_banned(logprob) && offer.steering_need[p] <= room) offer.steering[p] = rank_of(logprob, token);
    });
    row.team().once([&] { offer.need = need_after(no_token); });
  }
};

}}}
