// The three kinds of policy: logits -> edits -> cuts -> draw.
#pragma once

#include <concepts>
#include <optional>
#include <utility>

#include "decant/core/decoding.hpp"
#include "decant/core/error.hpp"
#include "decant/core/history.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

// Stand-ins for the back ends' `Editor` and `Kept`.
struct SomeEditor;
struct SomeKept;

}

/// Changes or bans some tokens: `void edit(auto& row, const History&) const`, where `row` is an `Editor`.
template <class P>
concept Edit = std::copyable<P> && requires(const P& policy, detail::SomeEditor& row, const History& history) {
  policy.edit(row, history);
};

/// Narrows or tempers the ranking: `void cut(auto& kept) const`, where `kept` is a `Kept`.
template <class P>
concept Cut = std::copyable<P> && requires(const P& policy, detail::SomeKept& kept) {
  policy.cut(kept);
};

namespace detail {

template <class P>
concept TokenDraw = std::copyable<P> && requires(const P& policy, SomeKept& kept) {
  { policy.draw(kept) } -> std::same_as<Token>;
};

}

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

/// An argument for any parameter, which shows that a policy has a function of some name.
struct Anything {
  template <class T>
  operator T&() const;
};

// clang-format off
template <class P>
concept MissesEdit = !Edit<P> && (requires(P& policy, Anything any) { policy.edit(any); } ||
                                  requires(P& policy, Anything any) { policy.edit(any, any); });
template <class P>
concept MissesCut = !Cut<P> && requires(P& policy, Anything any) { policy.cut(any); };
template <class P>
concept MissesDraw = !Draw<P> && requires(P& policy, Anything any) { policy.draw(any); };
template <class P>
concept MissesValidate = !Validating<P> && requires(P& policy) { policy.validate(); };
// clang-format on

/// Refuses a policy with a function that decant could not call, since it would run without it.
template <Policy P>
constexpr bool is_whole_policy() {
  static_assert(!MissesEdit<P>, "a policy's edit must be: void edit(auto& row, const History&) const");
  static_assert(!MissesCut<P>, "a policy's cut must be: void cut(auto& kept) const");
  static_assert(!MissesDraw<P>, "a policy's draw must be: Token draw(auto& kept) const");
  static_assert(!MissesValidate<P>, "a policy's validate must be: std::optional<Error> validate() const");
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
  if constexpr (Edit<P>)
    using Used [[maybe_unused]] = decltype(policy.edit(std::declval<detail::SomeEditor&>(), History{}));
  if constexpr (Cut<P>) using Used [[maybe_unused]] = decltype(policy.cut(std::declval<detail::SomeKept&>()));
  if constexpr (detail::TokenDraw<P>)
    using Used [[maybe_unused]] = decltype(policy.draw(std::declval<detail::SomeKept&>()));
#endif
  if constexpr (detail::Validating<P>) {
    return policy.validate();
  } else {
    return {};
  }
}

}}
