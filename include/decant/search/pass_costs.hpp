// What a round of speculation costs, by given numbers or by the clock.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "decant/core/checks.hpp"
#include "decant/core/numerics/floats.hpp"

namespace decant { inline namespace DECANT_ABI {

/// As shares of the time that the target takes for a pass without drafts.
struct PassCosts {
  float draft = 0.1F;  ///< Making one draft: a pass of the drafter.
  float check = 0.1F;  ///< What each draft adds to the target's pass.

  bool operator==(const PassCosts&) const = default;
};

namespace detail {

/// How long the two parts of a round took.
struct RoundTimes {
  std::size_t asked = 0;    ///< The drafts that the drafter was asked for.
  std::size_t checked = 0;  ///< Those that the target's pass had room for.
  double drafting = 0;
  double pass = 0;
};

/// A mean of recent times, whose weight fades. A machine is now and then slow for a moment, but never fast, so it
/// distrusts a long time and believes a short one.
class MeanTime {
 public:
  /// No time counts as more than so many times what was expected.
  static constexpr double outlier = 1.5;

  double value() const { return value_; }
  double weight() const { return weight_; }
  void fade() { weight_ *= 0.99; }

  void add(double time) {
    if (time * outlier < value_) weight_ = 0;
    if (weight_ > 0.5) time = lesser(time, value_ * outlier);
    weight_ = lesser(weight_, 7.0) + 1;
    value_ += (time - value_) / weight_;
  }

  /// Tends to the guess as it fades.
  double or_else(double guess) const { return (weight_ * value_ + guess_weight * guess) / (weight_ + guess_weight); }

 private:
  static constexpr double guess_weight = 0.15;

  double value_ = 0;
  double weight_ = 0;
};

/// Learns the time of a pass for each number of drafts, since kernels make it jump. Where it
/// knows little, it takes a curve through the others.
class MeasuredCosts {
 public:
  explicit MeasuredCosts(std::size_t most) : passes_(most + 1) {}

  /// All else is weighed against a pass without drafts.
  bool needs_plain_pass() const { return passes_[0].weight() < 0.5; }

  void record(const RoundTimes& times) {
    for (MeanTime& pass : passes_) pass.fade();
    draft_.fade();
    // The first pass of each model reads the prompt, and a drafter that has rested reads what it has missed.
    const bool is_judged = times.checked > 0 && passes_[0].weight() > 0;
    if (rounds_++ > 0)
      passes_[times.checked].add(is_judged ? lesser(times.pass, MeanTime::outlier * pass_with(times.checked))
                                           : times.pass);
    const bool catches_up = !drafted_last_ && draft_.weight() > 0.5;
    if (times.asked > 0 && has_drafted_ && !catches_up) draft_.add(times.drafting / static_cast<double>(times.asked));
    drafted_last_ = times.asked > 0;
    has_drafted_ = has_drafted_ || drafted_last_;

    plain_ = passes_[0].value();
    for (const MeanTime& pass : passes_) plain_ = pass.weight() > 0.5 ? lesser(plain_, pass.value()) : plain_;
    plain_ = greater(plain_, 1e-9);
    double extra = guess_weight * PassCosts().check * plain_;
    double drafts = guess_weight;
    for (std::size_t count = 1; count < passes_.size(); ++count) {
      extra += passes_[count].weight() * greater(passes_[count].value() - plain_, 0.0);
      drafts += passes_[count].weight() * size_of(count);
    }
    slope_ = extra / drafts;
  }

  double in_passes(double time) const { return time / plain_; }

  /// Of a round with so many drafts, where one without costs 1.
  double of(std::size_t drafts) const {
    const auto count = static_cast<double>(drafts);
    return (pass_with(drafts) + count * draft_.or_else(PassCosts().draft * plain_)) / plain_;
  }

 private:
  static constexpr double guess_weight = 0.1;

  /// Each further draft tends to add less than the one before. This is close to drafts^0.75.
  static double size_of(std::size_t drafts) {
    const auto count = static_cast<double>(drafts);
    return count * (count + 9) / (2.5 * (count + 3));
  }

  double pass_with(std::size_t drafts) const { return passes_[drafts].or_else(plain_ + slope_ * size_of(drafts)); }

  std::vector<MeanTime> passes_;  // By their number of drafts.
  MeanTime draft_;
  double plain_ = 1;
  double slope_ = 0;
  std::size_t rounds_ = 0;
  bool has_drafted_ = false;
  bool drafted_last_ = false;
};

inline std::optional<Error> validate_costs(const PassCosts& costs) {
  const auto is_cost = [](float cost) { return is_finite(cost) && flush(cost) >= 0; };
  return Checks()
      .that(is_cost(costs.draft) && is_cost(costs.check), ErrorCode::invalid_option, "the costs are ", costs.draft,
            " and ", costs.check, "; each must be a finite number of at least 0")
      .error();
}

}
}}
