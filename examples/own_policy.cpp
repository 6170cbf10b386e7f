// A policy of your own, in a chain with those of decant.

#include <array>
#include <cstddef>
#include <exception>
#include <iostream>
#include <optional>
#include <vector>

#include "decant/decant.hpp"

namespace {

// doc: own_policy
/// Lowers each of the last `window` tokens, the latest by `strength` and each earlier one by half as much.
struct RecencyPenalty {
  float strength = 0;
  std::size_t window = 8;

  // Optional. `sample` calls it before anything changes.
  std::optional<decant::Error> validate() const {
    if (strength >= 0) return {};
    return decant::Error(decant::ErrorCode::invalid_option, "strength must be at least 0");
  }

  // This makes it an edit. A cut has `cut(kept)` instead, and a draw `draw(kept)`.
  void edit(auto& row, const auto& history) const {
    const auto recent = history.tokens.last(window);
    float penalty = strength;
    for (std::size_t i = recent.size(); i-- > 0; penalty /= 2) {
      row.update(recent[i], [=](float logit) { return logit - penalty; });
    }
  }
};
static_assert(decant::Edit<RecencyPenalty>);
// doc: end

/// How often a draw equals the one before it, when the model always says the same.
int count_repeats(float strength) {
  const std::array logits{3.0F, 2.0F, 1.5F, 1.0F, 0.5F, -4.0F};
  std::vector<decant::Token> tokens;
  int repeats = 0;

  // doc: own_policy_chain
  const auto policies = decant::chain(RecencyPenalty{strength}, decant::Temperature{0.8F}, decant::Nucleus{0.95F});
  decant::Philox rng(42);
  while (tokens.size() < 1000) tokens.push_back(decant::sample(logits, policies, rng, {tokens}));
  // doc: end

  for (std::size_t i = 1; i < tokens.size(); ++i) repeats += tokens[i] == tokens[i - 1] ? 1 : 0;
  return repeats;
}

}

int main() {
  try {
    std::cout << "Repeats in 1000 draws: " << count_repeats(0) << " without the penalty, " << count_repeats(8)
              << " with it\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
