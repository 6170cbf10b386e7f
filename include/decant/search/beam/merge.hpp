// The second half of a step: merges the offers of a prompt's beams into its next beams and its results.
//
// Candidates go by their sum, then by their parent's number, then by rank in the parent's row. With required phrases
// they fall into banks by how many tokens they still need, and the banks take turns, the least need first (Post and
// Vilar, 2018). So one beam always heads straight for the phrases, and the others are free to stay likely.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/numerics/math.hpp"
#include "decant/core/view.hpp"
#include "decant/search/beam/state.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::beam {

/// One prompt's selection in one step.
class Selection {
 public:
  DECANT_HOST_DEVICE Selection(const State& state, const BeamInputs& inputs, std::int64_t prompt)
      : state_(state),
        inputs_(inputs),
        prompt_(prompt),
        first_(prompt * state.width),
        before_(state.progress[prompt]) {}

  template <class Team>
  DECANT_HOST_DEVICE void run(Team& team) const {
    const auto beams = static_cast<std::size_t>(before_.live);
    if (beams == 0) return;
    if (const auto failure = static_cast<Status>(team.largest(beams, [&](std::size_t b) { return failure_of(b); }));
        failure != Status::ok) {
      return team.once([&] { state_.progress[prompt_] = {before_.length, 0, 0, failure}; });
    }
    Turn& turn = state_.turns[prompt_];
    team.once([&] { turn = {}; });
    team.each(beams, [&](std::size_t b) { skip_used(b); });
    const bool last_step = before_.length + 1 == state_.max_length;
    while ((last_step ? turn.complete : turn.live) < state_.width) {
      const int bank = state_.required.count == 0 ? 0 : next_bank(team, turn.bank);
      const std::uint64_t best = team.largest(beams, [&](std::size_t b) { return key_of(b, bank); });
      if (best == 0) break;
      const std::size_t winner =
          beams - team.largest(beams, [&](std::size_t b) { return key_of(b, bank) == best ? beams - b : 0; });
      team.once([&] { take(winner, bank, turn); });
    }
    team.once([&] { conclude(turn.live); });
  }

 private:
  static constexpr int banks = 1024;  // More than any need.

  DECANT_HOST_DEVICE Offer& offer(std::size_t b) const { return state_.offers[first_ + Count(b)]; }
  DECANT_HOST_DEVICE Rank* best(std::size_t b) const { return state_.best + (first_ + Count(b)) * state_.offered; }

  /// A status that ends the whole search, or 0. A beam without a row or a candidate ends alone.
  DECANT_HOST_DEVICE std::uint64_t failure_of(std::size_t b) const {
    const Status status = offer(b).status;
    return status == Status::idle || status == Status::no_candidate ? 0 : static_cast<std::uint64_t>(status);
  }

  DECANT_HOST_DEVICE void skip_used(std::size_t b) const {
    Offer& from = offer(b);
    while (from.next < from.count && best(b)[from.next] == no_rank) ++from.next;
  }

  /// A beam's best unused candidate in a bank, or null.
  DECANT_HOST_DEVICE Rank* head(std::size_t b, int bank) const {
    Offer& from = offer(b);
    Rank* found = from.need == bank && from.next < from.count ? best(b) + from.next : nullptr;
    for (int p = 0; p < state_.required.count; ++p) {
      if (from.steering_need[p] == bank && from.steering[p] > (found == nullptr ? no_rank : *found))
        found = &from.steering[p];
    }
    return found;
  }

  /// The first bank from `least` on, and then from 0, that has a candidate.
  template <class Team>
  DECANT_HOST_DEVICE int next_bank(Team& team, int least) const {
    const auto nearness = [=](int bank) { return static_cast<std::uint64_t>(banks - (bank - least + banks) % banks); };
    const std::uint64_t nearest = team.largest(static_cast<std::size_t>(before_.live), [&](std::size_t b) {
      const Offer& from = offer(b);
      std::uint64_t most = from.next < from.count ? nearness(from.need) : 0;
      for (int p = 0; p < state_.required.count; ++p) {
        if (from.steering[p] != no_rank) most = greater(most, nearness(from.steering_need[p]));
      }
      return most;
    });
    return (least + banks - static_cast<int>(nearest)) % banks;
  }

  DECANT_HOST_DEVICE float edited(std::size_t b, Rank rank) const {
    return state_.renormalizes ? shifted_by(logit_in(rank), offer(b).top, offer(b).log_total) : logit_in(rank);
  }

  DECANT_HOST_DEVICE double sum_after(std::size_t b, Rank rank) const {
    return (Exact(state_.tip(first_ + Count(b), before_.length).sum) + edited(b, rank)).value();
  }

  /// The sum of a beam's head as an integer of the same order, or 0 if it has none.
  DECANT_HOST_DEVICE std::uint64_t key_of(std::size_t b, int bank) const {
    const Rank* const rank = head(b, bank);
    if (rank == nullptr) return 0;
    const auto bits = bit_cast<std::uint64_t>(sum_after(b, *rank));
    return bits >> 63 != 0 ? ~bits : bits | std::uint64_t{1} << 63;
  }

  DECANT_HOST_DEVICE float reported(std::size_t b, Rank rank) const {
    if (!state_.reports_raw) return edited(b, rank);
    const View row{source_of(inputs_.logits, row_of(inputs_, first_ + Count(b)))};
    return offer(b).raw(row.underlying(token_in(rank)));
  }

  DECANT_HOST_DEVICE void take(std::size_t b, int bank, Turn& turn) const {
    Rank& rank = *head(b, bank);
    const Node node{token_in(rank), static_cast<std::int32_t>(b), reported(b, rank)};
    const Tip tip{sum_after(b, rank),
                  state_.required.after(state_.tip(first_ + Count(b), before_.length).placement, node.token)};
    rank = no_rank;
    skip_used(b);

    const std::int32_t length = before_.length + 1;
    const bool complete = state_.required.need(tip.placement) == 0;
    // A stop sequence is matched from its end, so each token is one step up the tree from the last.
    Node earlier = node;
    std::int64_t climbed = 0;
    const StopReason stop = state_.rules->stop_reason(length, [&](std::int64_t back) {
      if (back < climbed) {
        earlier = node;
        climbed = 0;
      }
      while (climbed < back) earlier = state_.layer(prompt_, before_.length - ++climbed)[earlier.parent];
      return earlier.token;
    });
    if (stop == StopReason::none) {
      state_.layer(prompt_, before_.length)[turn.live] = node;
      state_.tips[length % 2 * state_.beams + first_ + turn.live++] = tip;
      turn.bank = bank + 1;
    } else if (complete && turn.complete < state_.width) {
      keep({(normalised(tip.sum, length) + offer(b).coverage).value(), node, length, stop});
    }
    turn.complete += complete ? 1 : 0;
  }

  DECANT_HOST_DEVICE Exact normalised(double sum, std::int64_t length) const {
    const Exact n = static_cast<double>(length);
    return sum / power(state_.length_form == LengthForm::gnmt ? (n + 5.0) / 6.0 : n, flush(state_.length_penalty));
  }

  /// Of equal scores, the one that finished first stays ahead.
  DECANT_HOST_DEVICE void keep(const Result& result) const {
    Result* const results = state_.results + first_;
    std::int32_t& count = state_.progress[prompt_].finished;
    if (count == state_.width && result.score <= results[count - 1].score) return;
    std::int32_t place = count < state_.width ? count++ : count - 1;
    for (; place > 0 && result.score > results[place - 1].score; --place) results[place] = results[place - 1];
    results[place] = result;
  }

  DECANT_HOST_DEVICE void conclude(std::int32_t live) const {
    BeamProgress& progress = state_.progress[prompt_];
    ++progress.length;
    progress.live = progress.finished == state_.width && !can_improve(live, progress.length) ? 0 : live;
    if (progress.live == 0 && progress.finished == 0) progress.status = Status::no_candidate;
  }

  /// A sum only falls and coverage only costs, so a beam does best at the longest length if the length penalty is
  /// positive, and otherwise no better than now.
  DECANT_HOST_DEVICE bool can_improve(std::int32_t live, std::int32_t length) const {
    if (state_.early_stopping == EarlyStopping::eager || live == 0) return false;
    double sum = state_.tip(first_, length).sum;
    for (std::int32_t b = 1; b < live; ++b) sum = greater(sum, state_.tip(first_ + b, length).sum);
    const bool longest = state_.early_stopping == EarlyStopping::never && flush(state_.length_penalty) > 0;
    return normalised(sum, longest ? state_.max_length : length).value() >
           state_.results[first_ + state_.width - 1].score;
  }

  const State& state_;
  const BeamInputs& inputs_;
  std::int64_t prompt_;
  std::int64_t first_;  // Its first beam's number.
  BeamProgress before_;
};

struct MergeJob {
  State state;
  BeamInputs inputs;
  BeamOutputs outputs;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t prompt, Team& team) const {
    Selection(state, inputs, prompt).run(team);
    const BeamProgress progress = state.progress[prompt];
    const std::int64_t first = prompt * state.width;
    team.each(static_cast<std::size_t>(state.width), [&](std::size_t i) {
      const auto b = static_cast<std::int32_t>(i);
      const Node node = b < progress.live ? state.layer(prompt, progress.length - 1)[b] : Node{0, b};
      outputs.tokens[first + b] = node.token;
      outputs.parents[first + b] = static_cast<std::int32_t>(first) + node.parent;
    });
    if (!outputs.progress.empty()) team.once([&] { outputs.progress[prompt] = progress; });
  }
};

}}}
