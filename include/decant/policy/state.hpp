// A policy's state: a small value that follows from the tokens so far. A chain's is a tuple of its policies'.
#pragma once

#include <cstddef>

#include "decant/core/tuple.hpp"
#include "decant/policy/concepts.hpp"

namespace decant { inline namespace DECANT_ABI {

template <Policy... Policies>
class Chain;

namespace detail {

template <class T>
inline constexpr bool is_chain = false;
template <class... Policies>
inline constexpr bool is_chain<Chain<Policies...>> = true;

template <class P>
struct StateType {
  struct Type {};
};

template <KeepsState P>
struct StateType<P> {
  using Type = typename P::State;
};

template <class... Policies>
struct StateType<Chain<Policies...>> {
  using Type = Tuple<typename StateType<Policies>::Type...>;
};

template <class P>
using StateOf = typename StateType<P>::Type;

/// fn(policy, its state) for each policy of a chain, and of the chains within it, in order.
template <class P, class State, class Fn>
DECANT_HOST_DEVICE void each_policy(const P& policy, State& state, const Fn& fn) {
  if constexpr (is_chain<P>) {
    policy.links().each_beside(state, [&](const auto& link, auto& own) { each_policy(link, own, fn); });
  } else {
    fn(policy, state);
  }
}

/// Takes a chain's state past some tokens of the output.
template <class Policies>
DECANT_HOST_DEVICE void advance_state(const Policies& chain, StateOf<Policies>& state, Span<const Token> tokens) {
  each_policy(chain, state, [&]<class P>([[maybe_unused]] const P& policy, [[maybe_unused]] auto& own) {
    if constexpr (KeepsState<P>) {
      for (const Token token : tokens) policy.advance(own, token);
    }
  });
}

/// The definition of a state. Whatever a slot or a beam keeps, to save this walk, equals it.
template <class Policies>
DECANT_HOST_DEVICE StateOf<Policies> state_after(const Policies& chain, const History& history) {
  const Span<const Token> prompt = history.tokens.first(static_cast<std::size_t>(history.prompt_length));
  StateOf<Policies> state{};
  each_policy(chain, state, [&]<class P>([[maybe_unused]] const P& policy, [[maybe_unused]] auto& own) {
    if constexpr (KeepsState<P> && Starts<P>) own = policy.start(prompt);
  });
  advance_state(chain, state, history.output());
  return state;
}

}
}}
