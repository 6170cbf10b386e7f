// Chooses how many drafts each round has: the number that gives the most tokens for its cost.
//
// By ratio a seed's tokens depend on that choice. So with given costs it is made in exact arithmetic, for each sequence
// alone, and from nothing that follows a round's first rejection.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "decant/engine/speculation/verdict.hpp"
#include "decant/search/pass_costs.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The recent share of some drafts that was accepted.
class AcceptanceRate {
 public:
  /// It tends to the guess as its evidence fades.
  Exact or_else(Exact guess, double weight) const { return (accepted_ + guess * weight) / (tried_ + weight); }

  void add(Exact accepted, Exact tried) {
    accepted_ = accepted_ + accepted;
    tried_ = tried_ + tried;
  }

  /// It stops far short of the subnormal numbers, which machines treat in different ways.
  void fade() {
    if (tried_.value() < 0x1p-20) return;
    tried_ = tried_ * memory;
    accepted_ = accepted_.value() < 0x1p-40 ? Exact(0) : accepted_ * memory;
  }

 private:
  static constexpr double memory = 0.98;

  Exact accepted_ = 0.6;
  Exact tried_ = 1;
};

/// Drafts are accepted in runs, as when a model copies a passage. So this keeps one rate for the draft that follows a
/// rejection, and one for those that follow an acceptance.
class Acceptance {
 public:
  /// The number of drafts that gives the most tokens for `cost(drafts)`. With little evidence, it expects the rate
  /// `hope`.
  template <class Cost>
  std::size_t best_count(std::size_t most, Cost cost, double hope) const {
    std::size_t best = 0;
    double best_yield = 1.04;  // The estimates lean towards drafting, so a smaller gain is likely none.
    Exact tokens = 1;
    const Exact starting = starting_.or_else(hope, 0.8);
    const Exact continuing = continuing_.or_else(starting, 1);
    Exact reached = on_run_ * continuing + (1.0 - on_run_) * starting;
    for (std::size_t count = 1; count <= lesser(most, reach_); ++count) {
      tokens = tokens + reached;
      reached = reached * continuing;
      if (count > 3 && count % 4 != 3 && count != most) continue;  // Kernels favour passes over a multiple of 4 tokens.
      const double yield = (tokens / cost(count)).value();
      if (yield <= best_yield) continue;
      best = count;
      best_yield = yield;
    }
    return best;
  }

  /// Takes in a round in which these sequences were to have up to so many drafts.
  void record(std::size_t asked, Span<const Verdict> verdicts) {
    std::int64_t tried = 0;
    std::int64_t begun = 0;  // With an accepted draft.
    std::int64_t unbroken = 0;
    std::int64_t later = 0;  // Accepted drafts after the first.
    std::size_t longest = 0;
    for (const Verdict& verdict : verdicts) {
      if (verdict.drafted == 0) continue;
      ++tried;
      longest = greater(longest, static_cast<std::size_t>(verdict.accepted));
      begun += verdict.accepted > 0 ? 1 : 0;
      unbroken += verdict.accepted == verdict.drafted ? 1 : 0;
      later += greater(verdict.accepted - 1, 0);
    }
    const auto exact = [](std::int64_t count) { return Exact(static_cast<double>(count)); };
    if (asked == 0 || tried > 0) {
      starting_.fade();
      continuing_.fade();
    }
    starting_.add((1.0 - on_run_) * exact(begun), (1.0 - on_run_) * exact(tried));
    continuing_.add(on_run_ * exact(begun) + exact(later), on_run_ * exact(tried) + exact(later + begun - unbroken));
    on_run_ = tried == 0 ? Exact(0) : exact(unbroken) / exact(tried);
    run_ += longest;
    if (2 * run_ > reach_ && reach_ < limits::gamma) reach_ = 2 * reach_ + 1;
    if (unbroken == 0) run_ = 0;
  }

 private:
  AcceptanceRate starting_;
  AcceptanceRate continuing_;
  Exact on_run_ = 0;  // The share of the sequences whose last drafts were all accepted.

  // A long round that fails costs much, so one is tried only after a run of half its length.
  std::size_t reach_ = 1;
  std::size_t run_ = 0;
};

class GammaTuner {
 public:
  /// Without costs it measures them. Unless each sequence has `own_counts`, all share one.
  GammaTuner(std::size_t most, std::optional<PassCosts> costs, std::size_t sequences, bool own_counts)
      : most_(most),
        given_(costs),
        measured_(most),
        acceptance_(own_counts ? sequences : 1),
        counts_(acceptance_.size()) {
    for (std::size_t i = 0; i < counts_.size(); ++i) choose(i);
  }

  std::size_t count_for(std::int32_t sequence) const {
    return counts_[counts_.size() == 1 ? 0 : static_cast<std::size_t>(sequence)];
  }

  /// Whether a round without drafts should have a rehearsal: one draft that the target does not check, and that is only
  /// compared with its token. That tells as much as a round would, and costs the target nothing.
  bool wants_rehearsal() const { return !given_ && counts_[0] == 0 && !measured_.needs_plain_pass() && debt_ <= 0; }

  /// Takes in a round of these sequences. There are no verdicts if it had neither drafts nor a rehearsal.
  void record(const RoundTimes& times, Span<const std::int32_t> sequences, Span<const Verdict> verdicts) {
    if (!given_) {
      measured_.record(times);
      debt_ = greater(debt_ - rehearsal_share, 0.0);
      if (counts_[0] > 0) series_ = {};
      if (counts_[0] == 0 && times.asked > 0) pay_for_rehearsal(measured_.in_passes(times.drafting), verdicts);
    }
    if (counts_.size() == 1) {
      acceptance_[0].record(counts_[0], verdicts);
      return choose(0);
    }
    for (std::size_t row = 0; row < sequences.size(); ++row) {
      const auto i = static_cast<std::size_t>(sequences[row]);
      acceptance_[i].record(counts_[i], verdicts.empty() ? verdicts : verdicts.subspan(row, 1));
      choose(i);
    }
  }

 private:
  struct Series {
    int hits = 0;
    int misses = 0;
    double cost = 0;
  };

  static constexpr double costliest_series = 2;     // In plain passes.
  static constexpr double rehearsal_share = 0.005;  // Of the time of plain decoding.

  /// A series of rehearsals goes on while most succeed. Then they rest until one has been made up for, or all if even
  /// their success has not made drafts pay.
  void pay_for_rehearsal(double cost, Span<const Verdict> verdicts) {
    std::size_t accepted = 0;
    for (const Verdict& verdict : verdicts) accepted += static_cast<std::size_t>(verdict.accepted);
    ++(2 * accepted > verdicts.size() ? series_.hits : series_.misses);
    series_.cost += cost;
    const bool fruitless = series_.cost >= costliest_series;
    if (!fruitless && 3 * series_.misses <= series_.hits) return;
    debt_ = series_.cost / (fruitless ? 1 : series_.hits + series_.misses) - rehearsal_share;
    series_ = {};
  }

  void choose(std::size_t i) {
    const auto cost = [&](std::size_t drafts) {
      if (!given_) return Exact(measured_.of(drafts));
      return 1.0 + (Exact(flush(given_->draft)) + flush(given_->check)) * static_cast<double>(drafts);
    };
    // Without rehearsals, the hope that all would be accepted brings a resting drafter back for a try. The more that
    // costs, the later it is.
    counts_[i] = !given_ && measured_.needs_plain_pass() ? 0 : acceptance_[i].best_count(most_, cost, given_ ? 1 : 0.5);
  }

  std::size_t most_;
  std::optional<PassCosts> given_;
  MeasuredCosts measured_;
  std::vector<Acceptance> acceptance_;
  std::vector<std::size_t> counts_;
  Series series_;
  double debt_ = 0;  // In plain passes.
};

}}}
