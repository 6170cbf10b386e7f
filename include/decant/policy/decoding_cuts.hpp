// A `Decoding` is the run-time spelling of a chain of policies. This is where it becomes one.
#pragma once

#include <cstdint>
#include <variant>

#include "decant/core/decoding.hpp"
#include "decant/policy/cuts/floors.hpp"
#include "decant/policy/cuts/prefixes.hpp"
#include "decant/policy/cuts/typical.hpp"
#include "decant/policy/cuts/xtc.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The cuts of a valid `Greedy` or `Sampled`, as a plain struct. The default is greedy.
class DecodingCuts {
 public:
  static constexpr bool on_device = true;

  DecodingCuts() = default;

  explicit DecodingCuts(const Sampled& sampled)
      : top_k_(sampled.top_k.value_or(0)),
        min_tokens_(sampled.min_tokens),
        temperature_(flush(sampled.temperature)),
        top_n_sigma_(sampled.top_n_sigma.value_or(0)),
        top_p_(sampled.top_p.value_or(1)),
        min_p_(sampled.min_p.value_or(0)),
        typical_p_(sampled.typical_p.value_or(1)),
        epsilon_(sampled.epsilon.value_or(0)),
        eta_(sampled.eta.value_or(0)),
        xtc_probability_(sampled.xtc_probability),
        xtc_threshold_(sampled.xtc_threshold),
        temperature_last_(sampled.temperature_last) {}

  DECANT_HOST_DEVICE bool is_greedy() const { return temperature_ == 0; }

  DECANT_HOST_DEVICE void cut(auto& kept) const {
    if (is_greedy()) return kept.keep_first(1);
    if (!temperature_last_) Temperature{temperature_}.cut(kept);
    if (top_n_sigma_ > 0) TopNSigma{top_n_sigma_, min_tokens_}.cut(kept);
    TopK{top_k_, min_tokens_}.cut(kept);
    Nucleus{top_p_, min_tokens_}.cut(kept);
    MinP{min_p_, min_tokens_}.cut(kept);
    Typical{typical_p_, min_tokens_}.cut(kept);
    Epsilon{epsilon_, min_tokens_}.cut(kept);
    Eta{eta_, min_tokens_}.cut(kept);
    Xtc{xtc_probability_, xtc_threshold_, min_tokens_}.cut(kept);
    if (temperature_last_) Temperature{temperature_}.cut(kept);
  }

  /// How many of a row's best tokens decide the result; 0 if all of them can.
  DECANT_HOST_DEVICE std::int64_t horizon() const {
    if (is_greedy()) return 1;
    return top_k_ > 0 && top_n_sigma_ == 0 ? std::int64_t{greater(top_k_, min_tokens_)} : 0;
  }

 private:
  Count top_k_ = 0;
  Count min_tokens_ = 1;
  float temperature_ = 0;
  float top_n_sigma_ = 0;
  float top_p_ = 1;
  float min_p_ = 0;
  float typical_p_ = 1;
  float epsilon_ = 0;
  float eta_ = 0;
  float xtc_probability_ = 0;
  float xtc_threshold_ = 0;
  bool temperature_last_ = false;
};

/// One row's way to its token: the cuts, and the noise but for its position.
struct Sampler {
  DecodingCuts cuts{};
  std::uint64_t seed = 0;
  std::uint32_t stream = 0;

  Sampler() = default;

  explicit Sampler(const Decoding& decoding) {
    if (const Sampled* sampled = std::get_if<Sampled>(&decoding)) {
      cuts = DecodingCuts(*sampled);
      seed = sampled->seed;
      stream = static_cast<std::uint32_t>(sampled->stream);
    }
  }

  DECANT_HOST_DEVICE Noise noise(std::uint64_t position) const { return {seed, position, stream}; }
};

}}}
