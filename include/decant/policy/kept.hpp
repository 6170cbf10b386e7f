#pragma once

#include <concepts>
#include <cstdint>

#include "decant/core/backend.hpp"
#include "decant/core/numerics/nucleus.hpp"
#include "decant/core/numerics/race.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// What cuts and draws work on: an interval of a row's ranking, never empty, and a temperature.
///
/// Finding where a nucleus ends takes passes over the row that a draw seldom needs, so a nucleus stays pending until
/// something asks. Cuts that only shorten the tail do not ask: they give the same prefix in either order.
template <class Row>
class Kept {
 public:
  /// The row's status must be `ok`.
  DECANT_HOST_DEVICE Kept(Row& row, const Noise& noise)
      : row_(row),
        interval_(Interval{}.from(row.top())),
        weigher_{logit_in(row.top()), static_cast<float>(log2_e * 0x1p23)},
        noise_(noise) {}

  /// The best kept token.
  DECANT_HOST_DEVICE Token best() const { return token_in(interval_.best); }

  /// Its logit.
  DECANT_HOST_DEVICE float top() const { return weigher_.top; }

  DECANT_HOST_DEVICE float temperature() const { return temperature_; }

  DECANT_HOST_DEVICE std::int64_t count() { return row_.count(interval()); }

  /// The kept tokens' weight at the present temperature.
  DECANT_OUTLINE DECANT_HOST_DEVICE Weight weight() {
    if (RowWithJointAnswers<Row> && !is_single()) resolve_nucleus();
    if (weight_ == 0) {
      const Weight sum = is_single() ? top_weight : total<Summand::weight>();
      weight_ = sum;
    }
    return weight_;
  }

  /// The kept distribution's entropy, in nats.
  DECANT_HOST_DEVICE double entropy() { return (log_total(weight()) + mean_depth() * ln2).value(); }

  /// Divides the logits by a positive temperature, for all that follows.
  DECANT_OUTLINE DECANT_HOST_DEVICE void temper(float temperature) {
    if (!accepts(is_finite(temperature) && flush(temperature) >= 0)) return;
    temperature_ = greater(narrow(Exact(temperature_) * temperature), least_normal_float);
    weigher_.scale = Weigher::scale_for(temperature_);
    weight_ = 0;
  }

  /// Keeps the best n, and at least one.
  DECANT_HOST_DEVICE void keep_first(std::int64_t n) { end_at(nth(interval_, n)); }

  /// Keeps the logits that are at least `logit`, and at least the best `min_tokens`.
  DECANT_HOST_DEVICE void keep_logits_from(float logit, std::int64_t min_tokens = 1) {
    if (accepts(!is_nan(logit))) end_at(first_rank(level_of(logit)), min_tokens);
  }

  /// Keeps the tokens that weigh at least `weight`, and at least the best `min_tokens`.
  DECANT_HOST_DEVICE void keep_weights_from(Weight weight, std::int64_t min_tokens = 1) {
    end_at(weighing(weight), min_tokens);
  }

  void keep_weights_from(std::floating_point auto,
                         std::int64_t = 1) = delete;  // a Weight is an integer, not a probability

  /// Keeps the shortest prefix with p of the weight, and at least the best `min_tokens`.
  DECANT_HOST_DEVICE void keep_nucleus(float p, std::int64_t min_tokens = 1) {
    if (!accepts(is_finite(p) && p <= 1) || p >= 1) return;
    const Interval whole = interval();
    pending_ = {whole, weigher_, nth(whole, min_tokens), greater(p, 0.0F)};
    weight_ = 0;
    if (row_.is_short(whole)) resolve_nucleus();
  }

  /// Drops the best n, but never the last token. The best one left becomes the top.
  DECANT_HOST_DEVICE void drop_first(std::int64_t n) {
    const Interval whole = interval();
    if (n > 0) keep({row_.nth(whole, static_cast<std::uint64_t>(lesser(n, count() - 1) + 1)), whole.worst});
  }

  /// A kept token, with probability in step with its weight.
  DECANT_HOST_DEVICE Token draw() { return draw_for(noise_.purpose); }

  // The rest is for decant's own policies.

  /// Whether a call was given a value that has no meaning, and so did nothing.
  DECANT_HOST_DEVICE bool misused() const { return misused_; }

  DECANT_HOST_DEVICE Row& row() const { return row_; }
  DECANT_HOST_DEVICE const Weigher& weigher() const { return weigher_; }
  DECANT_HOST_DEVICE const Noise& noise() const { return noise_; }

  DECANT_HOST_DEVICE LogSoftmax log_softmax() { return {top(), temperature_, log_total(weight()).value()}; }

  /// How many kept tokens lie above a rank. Where that costs nothing more, it also finds `weight()`.
  DECANT_HOST_DEVICE std::int64_t count_above(Rank rank) {
    const Interval whole = interval();
    if constexpr (RowWithJointAnswers<Row>) {
      if (weight_ == 0) {
        const Census census = row_.census(whole, weigher_, rank);
        weight_ = census.weight;
        return census.above;
      }
    }
    return row_.count(whole.above(rank));
  }

  DECANT_HOST_DEVICE Token draw_for(Purpose purpose) {
    // Whoever wins among a superset of the kept tokens, and is kept, wins among them. A winner that is past the
    // nucleus rules out itself and all below it.
    if constexpr (RowThatRecalls<Row>) {
      if (is_pending() && weigher_.scale * 1.25F < pending_.weigher.scale) trim_to_pending_nucleus();
    }
    for (int round = 0; !is_single(); ++round) {
      if (round == rounds_before_resolving || pending_.p < least_p_to_race) resolve_nucleus();
      const Rank winner = row_.race(interval_, weigher_, noise_.with(purpose), OwnWeight{});
      if (!is_pending() || in_pending_nucleus(winner)) return token_in(winner);
      interval_ = interval_.above(winner);
    }
    return best();
  }

  DECANT_HOST_DEVICE Interval interval() {
    resolve_nucleus();
    return interval_;
  }

  /// Keeps a part of `interval()` that holds a token.
  DECANT_OUTLINE DECANT_HOST_DEVICE void keep(Interval part) {
    if (part.best != interval_.best) part.best = row_.nth(part, 1);
    interval_ = part;
    weigher_.top = logit_in(part.best);
    weight_ = 0;
  }

  template <Summand kind>
  DECANT_HOST_DEVICE std::uint64_t total() {
    return row_.template total<kind>(interval(), weigher_);
  }

  /// The expected depth of a drawn token, in halvings.
  DECANT_HOST_DEVICE Exact mean_depth() {
    return Exact(static_cast<double>(total<Summand::weighted_depth>())) / static_cast<double>(weight());
  }

  /// The lowest rank that weighs at least `weight`; above every token if none does.
  DECANT_HOST_DEVICE Rank weighing(Weight weight) const {
    return weight > top_weight ? interval_.best + 1 : first_rank(weigher_.lowest_weighing(weight));
  }

 private:
  static constexpr int rounds_before_resolving = 8;
  static constexpr float least_p_to_race = 0.2F;

  struct Pending {
    Interval whole{};
    Weigher weigher{};
    Rank spared = no_rank;  // The last of the first `min_tokens`.
    float p = 1;            // 1 if no nucleus is pending.
  };

  DECANT_HOST_DEVICE bool accepts(bool valid) {
    misused_ = misused_ || !valid;
    return valid;
  }

  DECANT_HOST_DEVICE bool is_pending() const { return pending_.p < 1; }
  DECANT_HOST_DEVICE bool is_single() const { return interval_.best == interval_.worst; }

  DECANT_OUTLINE DECANT_HOST_DEVICE Rank nth(Interval interval, std::int64_t n) {
    if (n <= 1) return interval.best;
    return n >= row_.view().vocab ? interval.worst : row_.nth(interval, static_cast<std::uint64_t>(n));
  }

  DECANT_OUTLINE DECANT_HOST_DEVICE void end_at(Rank worst, std::int64_t min_tokens = 1) {
    interval_ = interval_.down_to(lesser(worst, nth(interval_, min_tokens)));
    weight_ = 0;
  }

  DECANT_OUTLINE DECANT_HOST_DEVICE void resolve_nucleus() {
    if (is_pending()) end_at_nucleus();
  }

  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE void end_at_nucleus() {
    const Pending nucleus = pending_;
    pending_ = {};
    if (nucleus.spared <= interval_.worst) return;
    Head head;
    if constexpr (RowWithJointAnswers<Row>) {
      head = row_.nucleus(nucleus.whole, nucleus.weigher, nucleus.p);
    } else {
      const Weight whole = row_.template total<Summand::weight>(nucleus.whole, nucleus.weigher);
      head.last = row_.reach(nucleus.whole, nucleus.weigher, nucleus_weight(nucleus.p, whole), whole);
    }
    interval_ = interval_.down_to(lesser(head.last, nucleus.spared));
    if (interval_.worst == head.last && weigher_.scale == nucleus.weigher.scale) weight_ = head.weight;
  }

  /// A draw that is hotter than the nucleus would seldom find its winner inside. So this first drops a tail that lies
  /// past the nucleus for sure.
  DECANT_OUTLINE DECANT_HOST_DEVICE void trim_to_pending_nucleus() {
    const Pending& nucleus = pending_;
    if (!nucleus.whole.contains(Interval{}.from(row_.top()))) return;
    const auto estimate = [&](Rank rank, Effort effort) {
      return row_.estimate(nucleus.whole, rank, nucleus.weigher, effort);
    };
    // These two leave the row knowing its whole weight.
    estimate(nucleus.whole.best, Effort::look);
    if (estimate(nucleus.whole.best, Effort::recall).rest_most == Split::unknown)
      estimate(nucleus.whole.best, Effort::rough);
    Rank past = no_rank;
    std::int32_t depth = 0;
    for (std::int32_t step = 16 << depth_fraction_bits; step >= 1 << (depth_fraction_bits - 1); step /= 2) {
      const Rank rank = first_rank(nucleus.weigher.lowest_within(depth + step)) - 1;
      if (rank < nucleus.spared && estimate(rank, Effort::recall).surely_past_nucleus(nucleus.p)) {
        past = rank;
      } else {
        depth += step;
      }
    }
    interval_ = interval_.above(past);
  }

  /// Answers with the cheapest bound that decides.
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE bool in_pending_nucleus(Rank rank) {
    const Pending& nucleus = pending_;
    if (rank >= nucleus.spared) return true;
    for (int effort = 0; effort <= static_cast<int>(Effort::rough); ++effort) {
      const Split split = row_.estimate(nucleus.whole, rank, nucleus.weigher, static_cast<Effort>(effort));
      if (split.surely_in_nucleus(nucleus.p)) return true;
      if (split.surely_past_nucleus(nucleus.p)) return false;
    }
    return in_nucleus(nucleus.p, row_.template total<Summand::weight>(nucleus.whole.above(rank), nucleus.weigher),
                      row_.template total<Summand::weight>(nucleus.whole, nucleus.weigher));
  }

  Row& row_;
  Interval interval_;  // `best` is always a token's rank.
  Weigher weigher_;
  Noise noise_;
  float temperature_ = 1;
  bool misused_ = false;
  Weight weight_ = 0;  // 0 until it is known.
  Pending pending_{};
};

}}}
