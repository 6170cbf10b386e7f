#pragma once

#include <optional>

#include "decant/policy/concepts.hpp"
#include "decant/policy/decoding_checks.hpp"

namespace decant { inline namespace DECANT_ABI {

template <Policy... Policies>
class Chain;

namespace detail {

template <class T>
inline constexpr bool is_chain = false;
template <class... Policies>
inline constexpr bool is_chain<Chain<Policies...>> = true;

template <class... Policies>
class Links;

template <>
class Links<> {
 public:
  static constexpr bool on_device = true;
  static constexpr bool has_edits = false;
  static constexpr bool has_cuts = false;
  static constexpr bool has_draw = false;
  static constexpr bool needs_history = false;

  [[nodiscard]] static std::optional<Error> validate() { return {}; }
  DECANT_HOST_DEVICE static void edit(auto& /*row*/, const History& /*history*/) {}
  DECANT_HOST_DEVICE static void cut(auto& /*kept*/) {}
  DECANT_HOST_DEVICE static Token draw(auto& kept) { return kept.draw(); }
};

template <Policy First, Policy... Others>
class Links<First, Others...> {
  using Rest = Links<Others...>;

  // A chain has the functions of all three kinds, so a nested one must say which it uses.
  static constexpr bool nested = is_chain<First>;
  static constexpr bool edits = [] {
    if constexpr (nested) return First::has_edits;
    return Edit<First>;
  }();
  static constexpr bool cuts = [] {
    if constexpr (nested) return First::has_cuts;
    return Cut<First>;
  }();
  static constexpr bool draws = [] {
    if constexpr (nested) return First::has_draw;
    return Draw<First>;
  }();

  static_assert(is_whole_policy<First>());
  static_assert(!(cuts && Rest::has_edits), "in a chain, edits come before Temperature and the cuts");
  static_assert(!draws || sizeof...(Others) == 0, "in a chain, the draw comes last");

 public:
  static constexpr bool on_device = DevicePolicy<First> && Rest::on_device;
  static constexpr bool has_edits = edits || Rest::has_edits;
  static constexpr bool has_cuts = cuts || Rest::has_cuts;
  static constexpr bool has_draw = draws || Rest::has_draw;
  static constexpr bool needs_history = (edits && !IgnoresHistory<First>) || Rest::needs_history;

  constexpr explicit Links(const First& first, const Others&... others) : first_(first), rest_(others...) {}

  [[nodiscard]] std::optional<Error> validate() const {
    if (std::optional<Error> error = decant::validate(first_)) return error;
    return rest_.validate();
  }

  DECANT_HOST_DEVICE void edit(auto& row, const History& history) const {
    if constexpr (edits) first_.edit(row, history);
    rest_.edit(row, history);
  }

  DECANT_HOST_DEVICE void cut(auto& kept) const {
    if constexpr (cuts) first_.cut(kept);
    rest_.cut(kept);
  }

  DECANT_HOST_DEVICE Token draw(auto& kept) const {
    static_assert(!std::same_as<First, Beam>, "a chain that ends with a Beam goes to a BeamSearch, not to sample");
    if constexpr (draws) {
      return first_.draw(kept);
    } else {
      return rest_.draw(kept);
    }
  }

  const auto& last() const {
    if constexpr (sizeof...(Others) == 0) {
      return first_;
    } else {
      return rest_.last();
    }
  }

  /// The chain of `earlier`, then all but the last policy.
  template <class... Earlier>
  auto all_but_last(const Earlier&... earlier) const {
    if constexpr (sizeof...(Others) == 0) {
      return Chain<Earlier...>(earlier...);
    } else {
      return rest_.all_but_last(earlier..., first_);
    }
  }

 private:
  First first_;
  Rest rest_;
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
