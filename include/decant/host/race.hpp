#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "decant/core/assert.hpp"
#include "decant/core/numerics/race.hpp"
#include "decant/host/scanned.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// Finds a race's winner. Tokens are bounded in vector batches, and only those that might lead are timed exactly.
template <class Stake>
class Race {
 public:
  Race(const Scanned& row, const Weigher& weigher, const Noise& noise, const Stake& stake)
      : row_(row), weigher_(weigher), noise_(noise), stake_(stake) {}

  /// `ranks` are sorted, and so the likeliest winners set the pace.
  Rank among(Span<const Rank> ranks) {
    for (const Rank rank : ranks) {
      enter(static_cast<std::uint32_t>(token_in(rank)), logit_in(rank));
      if (entrants_ >= entrant_batch) judge();
    }
    judge();
    return leader_.rank;
  }

  /// The least score wins. The search guesses a bound on that score from the groups' maxima, and opens only the groups
  /// in which a token could meet it. The most promising go first, since a good score there may rule out the others. If
  /// the best score found meets the bound, it has won. If not, the search runs again with three times the bound.
  Rank over(Interval interval) {
    const Span<const float> maxima = row_.group_maxima();
    Scratch& scratch = row_.scratch();
    const float weight =
        row_.kernels().bound_groups(maxima.data(), maxima.size(), threshold_at(level_in(interval.worst)), weigher_,
                                    noise_, first_id(), scratch.group_times.data(), scratch.group_scores.data());
    worst_ = interval.worst;
    time(interval.best);
    // The winning score averages 1 / weight. A wide guess costs little unless many light tokens enter with it.
    float guess = 4 / (weight + 3 * unseen_weight(interval));
    for (int round = 0;; ++round, guess *= 3) {
      limit_ = lesser(round < 8 ? guess : unlimited, leading_score());
      const float searched = limit_;
      const float steps[] = {-1, pin(searched / 8), pin(searched / 3), searched};
      for (std::size_t i = 0; i < 3 && steps[i] < limit_; ++i) open_groups(interval, steps[i], steps[i + 1]);
      if (leading_score() <= searched) return leader_.rank;
    }
  }

 private:
  static constexpr float unlimited = 0x1p100F;
  static constexpr std::size_t capacity = padded(entrant_batch + group_logits + 1);

  std::uint32_t first_id() const { return static_cast<std::uint32_t>(stake_.first_id()); }

  /// At least the leader's score, on the scale of the bounds, which know only weights.
  float leading_score() const {
    return leader_.rank == no_rank ? unlimited : static_cast<float>(leader_.score * stake_.ceiling() * 1.000001);
  }

  /// An estimate of what the groups weigh beside their maxima, from three of them. It is most of a flat row.
  float unseen_weight(Interval interval) const {
    const std::size_t groups = row_.groups();
    if (groups < 32 || !row_.is_whole(interval)) return 0;
    float sums[3];
    for (std::size_t i = 0; i < 3; ++i) {
      const std::size_t group = groups * (i + 1) / 4;
      const float most = row_.group_maxima()[group];
      const float all = row_.kernels().rough(row_.open(group), group_logits, weigher_, most).all;
      sums[i] = all - static_cast<float>(weigher_(most));
    }
    const float median = greater(lesser(sums[0], sums[1]), lesser(greater(sums[0], sums[1]), sums[2]));
    return greater(median, 0.0F) * static_cast<float>(groups);
  }

  /// Enters the contenders of the groups whose bound on their scores lies above `from`, and not above `to`.
  DECANT_OUTLINE void open_groups(Interval interval, float from, float to) {
    const Kernels& kernels = row_.kernels();
    const Span<const float> maxima = row_.group_maxima();
    const Scratch& scratch = row_.scratch();
    const float* const scores = scratch.group_scores.data();
    std::uint32_t* const groups = scratch.picked_groups.data();
    const std::size_t picked = kernels.pick(scores, maxima.size(), -lesser(to, limit_), 0, scratch.picks());
    std::size_t count = 0;
    for (std::size_t i = 0; i < picked; ++i) {
      groups[count] = groups[i];
      count += scores[groups[i]] < -from ? 1U : 0U;
    }

    const float floor = threshold_at(level_in(interval.worst));
    const bool clips = interval.best < row_.top();  // The bounds cannot weigh what lies above the interval.
    for (const std::uint32_t group : Groups(groups, count)) {
      if (scores[group] < -limit_ || rank_of(maxima[group], Scanned::first_of(group)) < interval.worst) continue;
      const float least = greater(threshold_at(level_of(least_contender(scratch.group_times.data()[group]))), floor);
      DECANT_ASSERT(entrants_ + group_logits + 1 <= capacity);
      entrants_ += kernels.pick(clips ? row_.open(group, interval) : row_.open_bounds(group), group_logits, least,
                                group * group_size, {ids_ + entrants_, logits_ + entrants_});
      if (entrants_ >= entrant_batch) judge();
    }
    judge();
  }

  /// A logit below which no member of a group can score within the limit, given a lower bound on the group's time.
  float least_contender(float group_time) const {
    // A contender weighs at least time / limit, and at least 1. That float's bits bound its logarithm from below.
    const auto bits = static_cast<float>(bits_of(greater(group_time / limit_, 1.0F) * 0.99F));
    return narrow(static_cast<double>(weigher_.top) + static_cast<double>(bits - rough_bias) / weigher_.scale);
  }

  void enter(std::uint32_t id, float logit) {
    DECANT_ASSERT(entrants_ < capacity);
    ids_[entrants_] = id;
    logits_[entrants_++] = logit;
  }

  DECANT_OUTLINE void judge() {
    const std::size_t count = std::exchange(entrants_, 0);
    if (count == 0) return;
    const std::size_t lanes = divide_up(count, cells) * cells;
    std::fill(ids_ + count, ids_ + lanes, 0);
    std::fill(logits_ + count, logits_ + lanes, weigher_.top);
    for (std::size_t i = 0; row_.has_loose_maxima() && i < count; ++i) logits_[i] = lesser(logits_[i], weigher_.top);
    float scores[capacity];
    row_.kernels().bound_tokens(ids_, logits_, lanes, weigher_, noise_, first_id(), scores);
    for (std::size_t i = 0; i < count; ++i) {
      if (scores[i] >= -limit_) time(rank_of(row_.logit_of(ids_[i], logits_[i]), static_cast<Token>(ids_[i])));
    }
  }

  DECANT_OUTLINE void time(Rank rank) {
    if (rank == leader_.rank || rank < worst_) return;
    const Finish finish = finish_of(rank, weigher_, noise_, stake_);
    if (!finish.beats(leader_)) return;
    leader_ = finish;
    limit_ = lesser(limit_, leading_score());
  }

  const Scanned& row_;
  Weigher weigher_;
  Noise noise_;
  const Stake& stake_;
  Finish leader_{};
  float limit_ = unlimited;  // Tokens that are sure to score above this are of no interest.
  Rank worst_ = no_rank;     // An entrant that ties with it may rank lower.
  std::size_t entrants_ = 0;
  std::uint32_t ids_[capacity];
  float logits_[capacity];
};

}}}
