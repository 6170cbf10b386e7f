#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "decant/policy/chain_steps.hpp"
#include "decant/policy/decoding_checks.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// What a policy is and needs. A chain has the functions of all three kinds, so it says which of them it uses.
struct Kind {
  bool edits = false;
  bool cuts = false;
  bool draws = false;
  bool keeps_state = false;
  bool needs_history = false;
};

template <Policy P>
constexpr Kind kind_of() {
  if constexpr (is_chain<P>) {
    return {P::has_edits, P::has_cuts, P::has_draw, P::keeps_state, P::needs_history};
  } else {
    static_assert(is_whole_policy<P>());
    return {Edit<P>, Cut<P>, Draw<P>, KeepsState<P>, KeepsState<P> || (Edit<P> && !IgnoresHistory<P>)};
  }
}

template <Policy... Policies>
constexpr bool edits_precede_cuts() {
  bool cut = false;
  bool in_order = true;
  for (const Kind kind : {Kind{}, kind_of<Policies>()...}) {
    in_order = in_order && !(cut && kind.edits);
    cut = cut || kind.cuts;
  }
  return in_order;
}

template <Policy... Policies>
constexpr bool draw_comes_last() {
  const Kind kinds[] = {Kind{}, kind_of<Policies>()...};
  bool earlier = false;
  for (std::size_t i = 0; i != sizeof...(Policies); ++i) earlier = earlier || kinds[i].draws;
  return !earlier;
}

/// The members of a `Chain`.
template <Policy... Policies>
class Links {
  static_assert(edits_precede_cuts<Policies...>(), "in a chain, edits come before Temperature and the cuts");
  static_assert(draw_comes_last<Policies...>(), "in a chain, the draw comes last");

 public:
  static constexpr bool is_empty = sizeof...(Policies) == 0;
  static constexpr bool on_device = (DevicePolicy<Policies> && ...);
  static constexpr bool has_edits = (kind_of<Policies>().edits || ...);
  static constexpr bool has_cuts = (kind_of<Policies>().cuts || ...);
  static constexpr bool has_draw = (kind_of<Policies>().draws || ...);
  static constexpr bool keeps_state = (kind_of<Policies>().keeps_state || ...);
  static constexpr bool needs_history = (kind_of<Policies>().needs_history || ...);

  constexpr explicit Links(const Policies&... policies) : links_(tuple_of(policies...)) {}

  DECANT_HOST_DEVICE const Tuple<Policies...>& links() const { return links_; }

  [[nodiscard]] std::optional<Error> validate() const {
    Checks checks;
    links_.each([&](const auto& policy) { checks.also(decant::validate(policy)); });
    return checks.error();
  }

  // These three make a chain a policy, which another one can hold and call.
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    stateless(row).each_edit([&](const auto& policy) { policy.edit(row, history); });
  }
  DECANT_HOST_DEVICE void cut(auto& kept) const { stateless(kept).cut(kept); }
  DECANT_HOST_DEVICE Token draw(auto& kept) const { return stateless(kept).draw(kept); }

  const auto& last() const { return item<sizeof...(Policies) - 1>(links_); }

  auto all_but_last() const { return chain_of(std::make_index_sequence<sizeof...(Policies) - 1>()); }

 private:
  template <class Caller>
  DECANT_HOST_DEVICE auto stateless(const Caller& /*caller*/) const {
    static_assert(!keeps_state || sizeof(Caller) == 0,
                  "a chain with a State cannot be called from inside a policy; join it to the outer chain");
    return ChainSteps<Chain<Policies...>>{static_cast<const Chain<Policies...>*>(this)};
  }

  template <std::size_t... indices>
  auto chain_of(std::index_sequence<indices...> /*indices*/) const {
    return Chain<std::remove_cvref_t<decltype(item<indices>(links_))>...>(item<indices>(links_)...);
  }

  Tuple<Policies...> links_;
};

}

/// Policies that apply in order: edits, then cuts, then at most one draw. It is a policy itself. Make one with `chain`.
template <Policy... Policies>
class Chain : public detail::Links<Policies...> {
 public:
  constexpr explicit Chain(const Policies&... policies) : detail::Links<Policies...>(policies...) {}
};

/// For example `chain(RepetitionPenalty{1.1F}, Temperature{0.8F}, TopK{40}, Nucleus{0.9F})`.
template <Policy... Policies>
constexpr Chain<Policies...> chain(const Policies&... policies) {
  return Chain<Policies...>(policies...);
}

}}
