// The built-in cuts of a `Sampled`, in the order in which they apply. The range of each key is what its policy's
// `validate` accepts. A policy with a `min_tokens` gets that of the `Sampled`.
//
// To add a cut, write its policy in `cuts/`, give it a field at the end of `Sampled`, and enter it here.
#pragma once

#include <type_traits>

#include "decant/core/decoding.hpp"
#include "decant/policy/cuts/dynamic_temperature.hpp"
#include "decant/policy/cuts/floors.hpp"
#include "decant/policy/cuts/prefixes.hpp"
#include "decant/policy/cuts/top_h.hpp"
#include "decant/policy/cuts/typical.hpp"
#include "decant/policy/cuts/xtc.hpp"
#include "decant/policy/table.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

inline bool has_dynamic_temperature(const Sampled& sampled) { return flush(sampled.dynatemp_range) > 0; }

/// A dynamic temperature takes over the plain one, and otherwise leaves it alone.
inline constexpr auto temperature_to_vary = [](const Sampled& sampled) {
  return has_dynamic_temperature(sampled) ? sampled.temperature : 1.0F;
};

// clang-format off
inline constexpr auto cut_table = tuple_of(
    entry<TopNSigma>(key("top_n_sigma", &Sampled::top_n_sigma)),
    entry<TopH>(key("top_h", &Sampled::top_h)),
    entry<TopK>(key("top_k", &Sampled::top_k)),
    entry<Nucleus>(key("top_p", &Sampled::top_p)),
    entry<MinP>(key("min_p", &Sampled::min_p)),
    entry<Typical>(key("typical_p", &Sampled::typical_p)),
    entry<Epsilon>(key("epsilon", &Sampled::epsilon)),
    entry<Eta>(key("eta", &Sampled::eta)),
    entry<Xtc>(key("xtc_probability", &Sampled::xtc_probability),
               key("xtc_threshold", &Sampled::xtc_threshold)),
    entry<UsersPolicies>(),
    entry<DynamicTemperature>(temperature_to_vary,
                              key("dynatemp_range", &Sampled::dynatemp_range),
                              key("dynatemp_exponent", &Sampled::dynatemp_exponent)));
// clang-format on

/// The cuts that most requests have.
template <class Cut>
inline constexpr bool is_common_cut = std::is_same_v<Cut, TopK> || std::is_same_v<Cut, Nucleus>;

}}}
