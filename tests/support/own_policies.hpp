// A user's policies for the rig. Their every answer depends on all the tokens so far, so a state that has missed a
// token, or taken one twice, changes the output.
#pragma once

#include <cstdint>

#include "decant/policy/chain.hpp"

namespace test {

/// Bans the history's last token, and a third of the ids, which a hash of the tokens picks.
struct HashBan {
  std::uint32_t salt = 0;

  static constexpr bool on_device = true;

  struct State {
    std::uint32_t hash = 0;
  };

  DECANT_HOST_DEVICE State start(decant::Span<const decant::Token> prompt) const noexcept {
    return {salt + static_cast<std::uint32_t>(prompt.size())};
  }

  DECANT_HOST_DEVICE static void advance(State& state, decant::Token token) noexcept {
    state.hash = (state.hash * 31 + static_cast<std::uint32_t>(token) + 1) % 1009;
  }

  DECANT_HOST_DEVICE static void edit(auto& row, const auto& history, const State& state) {
    const auto third = static_cast<std::uint32_t>(row.vocab() / 3);
    row.ban_range(state.hash % (2 * third), state.hash % (2 * third) + third);
    row.ban(history.tokens.last(1));
  }
};

/// Keeps the best `least` tokens, and up to `more` others, by the sum of the output.
struct Narrowing {
  std::int32_t least = 1;
  std::int32_t more = 0;

  static constexpr bool on_device = true;

  struct State {
    std::int32_t sum = 5;
  };

  DECANT_HOST_DEVICE static void advance(State& state, decant::Token token) noexcept { state.sum += token; }
  DECANT_HOST_DEVICE void cut(auto& kept, const State& state) const { kept.keep_first(least + state.sum % (more + 1)); }
};

/// Takes the kept token that has so many above it, or the last.
struct TakeNth {
  std::int32_t above = 0;

  static constexpr bool on_device = true;

  DECANT_HOST_DEVICE decant::Token draw(auto& kept) const {
    kept.drop_first(above);
    return kept.best();
  }
};

using EditAndCut = decant::Chain<HashBan, Narrowing>;

}
