// The three kinds of policy: logits -> edits -> cuts -> draw.
#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

#include "decant/core/decoding.hpp"
#include "decant/core/error.hpp"
#include "decant/core/history.hpp"
#include "decant/policy/traits.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

// Stand-ins for the back ends' `Editor` and `Kept`.
struct SomeEditor;
struct SomeKept;

// Each of the three functions may take the policy's `State` as a last argument.
// clang-format off
template <class P, class... State>
concept HasEdit = requires(const P& policy, SomeEditor& row, const History& history, const State&... state) {
  policy.edit(row, history, state...);
};
template <class P, class... State>
concept HasCut = requires(const P& policy, SomeKept& kept, const State&... state) { policy.cut(kept, state...); };
template <class P, class... State>
concept HasDraw = requires(const P& policy, SomeKept& kept, const State&... state) {
  { policy.draw(kept, state...) } -> std::same_as<Token>;
};
// clang-format on

template <class P>
concept EditWithState = HasEdit<P, typename P::State>;
template <class P>
concept CutWithState = HasCut<P, typename P::State>;
template <class P>
concept DrawWithState = HasDraw<P, typename P::State>;

template <class P>
concept TokenDraw = std::copyable<P> &&(HasDraw<P> || DrawWithState<P>);

}

/// Changes or bans some tokens: `void edit(auto& row, const auto& history) const`, where `row` is an `Editor`.
template <class P>
concept Edit = std::copyable<P> &&(detail::HasEdit<P> || detail::EditWithState<P>);

/// Narrows or tempers the ranking: `void cut(auto& kept) const`, where `kept` is a `Kept`.
template <class P>
concept Cut = std::copyable<P> &&(detail::HasCut<P> || detail::CutWithState<P>);

/// Picks from what is kept: `Token draw(auto& kept) const`. A `Beam` is the draw that picks the best few of several
/// rows, and its chain goes to a `BeamSearch`.
template <class P>
concept Draw = detail::TokenDraw<P> || std::same_as<P, Beam>;

template <class P>
concept Policy = Edit<P> || Cut<P> || Draw<P>;

/// A policy that says `static constexpr bool on_device = true`, and marks its functions `DECANT_HOST_DEVICE`.
template <class P>
concept DevicePolicy = Policy<P> && P::on_device;

namespace detail {

template <class P>
concept Validating = requires(const P& policy) {
  { policy.validate() } -> std::convertible_to<std::optional<Error>>;
};

/// An edit is taken to read the history, unless it says `static constexpr bool needs_history = false`.
template <class P>
concept IgnoresHistory = !P::needs_history;

template <class P>
concept KeepsState = EditWithState<P> || CutWithState<P> || DrawWithState<P>;

// These may not throw, since they run while a batch is being changed.
template <class P>
concept Advances = requires(const P& policy, typename P::State& state, Token token) {
  { policy.advance(state, token) }
  noexcept->std::same_as<void>;
};
template <class P>
concept Starts = requires(const P& policy, Span<const Token> prompt) {
  { policy.start(prompt) }
  noexcept->std::same_as<typename P::State>;
};

/// An argument for any parameter, which shows that a policy has a function of some name.
struct Anything {
  template <class T>
  operator T&() const;
};

// clang-format off
template <class P>
concept MissesEdit = !Edit<P> && (requires(P& policy, Anything any) { policy.edit(any); } ||
                                  requires(P& policy, Anything any) { policy.edit(any, any); } ||
                                  requires(P& policy, Anything any) { policy.edit(any, any, any); });
template <class P>
concept MissesCut = !Cut<P> && (requires(P& policy, Anything any) { policy.cut(any); } ||
                                requires(P& policy, Anything any) { policy.cut(any, any); });
template <class P>
concept MissesDraw = !Draw<P> && (requires(P& policy, Anything any) { policy.draw(any); } ||
                                  requires(P& policy, Anything any) { policy.draw(any, any); });
template <class P>
concept MissesValidate = !Validating<P> && requires(P& policy) { policy.validate(); };
template <class P>
concept MissesStart = !Starts<P> && (requires(P& policy, Anything any) { policy.start(any); } ||
                                     requires(P& policy, Anything any) { policy.start(any, any); } ||
                                     requires(P& policy) { policy.start(); });

/// A policy that advances a state which none of its functions takes has most likely misspelt one of them.
template <class P>
concept MissesUseOfState = !KeepsState<P> && Advances<P>;

template <class P>
concept MissesTrait = (!DeclaresOnlyLowers<P> && requires { &P::only_lowers; }) ||
                      (!DeclaresNeedsBest<P> && requires { &P::needs_best; });

/// Such an `advance` would change a copy of the state, or nothing.
template <class P>
concept AdvancesCopy = requires(const P& policy, const typename P::State& state) { policy.advance(state, Token{}); } &&
                       requires { &P::advance; };
// clang-format on

/// Refuses a policy with a function that decant could not call, since it would run without it.
template <Policy P>
constexpr bool is_whole_policy() {
  static_assert(!MissesEdit<P>, "a policy's edit must be: void edit(auto& row, const auto& history) const");
  static_assert(!MissesCut<P>, "a policy's cut must be: void cut(auto& kept) const");
  static_assert(!MissesDraw<P>, "a policy's draw must be: Token draw(auto& kept) const");
  static_assert(!MissesValidate<P>, "a policy's validate must be: std::optional<Error> validate() const");
  static_assert(!MissesUseOfState<P>, "a policy's State must be the last parameter of its edit, cut or draw");
  static_assert(!MissesTrait<P>, "a policy's traits must be: bool only_lowers() const, and Count needs_best() const");
  if constexpr (KeepsState<P>) {
    static_assert(std::is_trivially_copyable_v<typename P::State> && std::default_initializable<typename P::State>,
                  "a policy's State must be trivially copyable, and have a default");
    static_assert(Advances<P> && !AdvancesCopy<P>,
                  "a policy with a State needs: void advance(State&, Token) const noexcept");
    static_assert(!MissesStart<P>, "a policy's start must be: State start(Span<const Token> prompt) const noexcept");
  }
  return true;
}

}

/// What a policy's own `validate()` says, if it has one.
template <Policy P>
[[nodiscard]] std::optional<Error> validate(const P& policy) {
  static_assert(detail::is_whole_policy<P>());
#ifdef __NVCC__
  // nvcc sees no use in what only a concept names, and would warn about a policy in an unnamed namespace.
  if constexpr (DevicePolicy<P>) static_assert(P::on_device);
  if constexpr (detail::IgnoresHistory<P>) static_assert(!P::needs_history);
  if constexpr (detail::HasEdit<P>)
    using Used [[maybe_unused]] = decltype(policy.edit(std::declval<detail::SomeEditor&>(), History{}));
  if constexpr (detail::HasCut<P>)
    using Used [[maybe_unused]] = decltype(policy.cut(std::declval<detail::SomeKept&>()));
  if constexpr (detail::HasDraw<P>)
    using Used [[maybe_unused]] = decltype(policy.draw(std::declval<detail::SomeKept&>()));
#endif
  if constexpr (detail::Validating<P>) {
    return policy.validate();
  } else {
    return {};
  }
}

}}
