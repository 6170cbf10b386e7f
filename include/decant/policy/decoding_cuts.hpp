// A `Decoding` is the run-time spelling of a chain of policies. This is where it becomes one.
#pragma once

#include <cstdint>
#include <variant>

#include "decant/policy/cut_table.hpp"
#include "decant/policy/traits.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The temperature and the cuts of a valid `Greedy` or `Sampled`, as a plain struct. The default is greedy.
class DecodingCuts {
 public:
  static constexpr bool on_device = true;

  DecodingCuts() = default;

  explicit DecodingCuts(const Sampled& sampled) : min_tokens_(sampled.min_tokens) {
    if (has_dynamic_temperature(sampled)) {
      temperature_after_ = 1;
    } else if (sampled.temperature_last || flush(sampled.temperature) == 0) {
      temperature_after_ = flush(sampled.temperature);
    } else {
      temperature_before_ = sampled.temperature;
      temperature_after_ = 1;
    }
    if (is_greedy()) return;
    cuts_ = Cuts(cut_table, sampled, AsItIs());
    needed_ = first_need();
  }

  DECANT_HOST_DEVICE bool is_greedy() const { return temperature_after_ == 0; }

  /// `users_need` is what the user's cuts need.
  DECANT_HOST_DEVICE std::int64_t needs_best(std::int64_t users_need = 0) const {
    return needed_ != 0 ? needed_ : users_need != 0 ? users_need : is_greedy() ? 1 : +all_tokens;
  }

  /// `users_cuts()` is called at their place. When greedy, they are the only cuts, and the best token left is taken.
  template <class Kept, class UsersCuts>
  DECANT_HOST_DEVICE void cut_around(Kept& kept, const UsersCuts& users_cuts) const {
    if (temperature_before_ != 1) kept.temper(temperature_before_);
    const auto apply = [&]<class Cut>(const Cut& policy) {
      if constexpr (is_common_cut<Cut>) {
        policy.cut(kept);
      } else {
        out_of_line([&] { policy.cut(kept); });
      }
    };
    each(apply, users_cuts);
    if (is_greedy()) return kept.keep_first(1);
    if (temperature_after_ != 1) out_of_line([&] { kept.temper(temperature_after_); });
  }

  DECANT_HOST_DEVICE void cut(auto& kept) const {
    cut_around(kept, [] {});
  }

  // The rest is for a back end that must know beforehand what the cuts will ask.

  DECANT_HOST_DEVICE float temperature_of_cuts() const { return temperature_before_; }

  /// Unless it is dynamic.
  DECANT_HOST_DEVICE float temperature_of_draw() const {
    return temperature_after_ == 1 ? temperature_before_ : temperature_after_;
  }

  template <class Fn>
  DECANT_HOST_DEVICE void each_cut(const Fn& fn) const {
    each(fn, [] {});
  }

  /// Calls `fn(number)` for all that tells these cuts from others.
  template <class Fn>
  DECANT_HOST_DEVICE void each_number(const Fn& fn) const {
    fn(cuts_.on()), fn(min_tokens_), fn(temperature_before_), fn(temperature_after_);
    const auto load = [&](const auto& number) { return fn(number), number; };
    Cuts::each(
        &cuts_, load, [](const auto& /*policy*/) {}, [] {});
  }

 private:
  using Cuts = decltype(stored_form<Sampled>(cut_table));

  /// A cut has only numbers, which are stored as they are.
  struct AsItIs {
    template <class T>
    DECANT_HOST_DEVICE T operator()(const T& value) const {
      return value;
    }
  };

  template <class BuiltIn, class UsersCuts>
  DECANT_HOST_DEVICE void each(const BuiltIn& built_in, const UsersCuts& users_cuts) const {
    const auto complete = [&](auto policy) {
      if constexpr (requires { policy.min_tokens; }) policy.min_tokens = min_tokens_;
      built_in(policy);
    };
    Cuts::each(&cuts_, AsItIs(), complete, users_cuts);
  }

  DECANT_HOST_DEVICE std::int64_t first_need() const {
    std::int64_t count = 0;
    each([&](const auto& policy) { count = count != 0 ? count : detail::needs_best(policy); }, [] {});
    return count;
  }

  Count min_tokens_ = 1;
  std::int64_t needed_ = 0;  // By the first cut that reads any tokens.
  float temperature_before_ = 1;
  float temperature_after_ = 0;
  Cuts cuts_;
};

/// One row's way to its token: the cuts, and the noise but for its position.
struct Sampler {
  std::uint64_t seed = 0;
  std::uint32_t stream = 0;
  DecodingCuts cuts{};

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
