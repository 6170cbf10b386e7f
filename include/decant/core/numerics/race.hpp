// The draw. Each kept token has an exponential time, and the least time / weight wins.
#pragma once

#include <cstdint>

#include "decant/core/limits.hpp"
#include "decant/core/numerics/philox.hpp"
#include "decant/core/numerics/weight.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The noise of group g has the index `group_noise + g`; that of a token, its id.
inline constexpr std::uint32_t group_noise = 1U << 23;

static_assert(limits::vocab <= group_noise, "no token may share its noise with a group");
static_assert(group_noise + groups_in(limits::vocab) <= 1U << noise_index_bits,
              "no group may share its noise with another purpose");
static_assert(group_size == 256, "`time_of` and the back ends' bounds on it take a member from a word's low byte");

/// An exponential time from a uniform word. It is finite and positive, and at least (2^32 - 1 - word) / 2^32.
DECANT_HOST_DEVICE inline Exact wait(std::uint32_t word) {
  return 0.0 - ln((Exact(static_cast<double>(word)) + 0.5) * 0x1p-32);
}

/// The least of a group's 256 times is one wait / 256. It falls on one member, and the others wait afresh from there.
DECANT_HOST_DEVICE inline Exact time_of(const Noise& noise, Token token) {
  const auto id = static_cast<std::uint32_t>(token);
  const PhiloxWords group = noise(group_noise + (id >> 8));
  const Exact first = wait(group.w0) * 0x1p-8;
  return (id & 255) == (group.w1 & 255) ? first : first + wait(noise(id).w0);
}

/// Among the members of one group, a greater number means a lesser time, by at least 2^-33.
DECANT_HOST_DEVICE inline std::uint64_t earliness_in_group(const Noise& noise, const PhiloxWords& group, Token token) {
  const auto id = static_cast<std::uint32_t>(token);
  return (id & 255) == (group.w1 & 255) ? std::uint64_t{1} << 32 : noise(id).w0;
}

/// A token's result in a race. The default loses to every token.
struct Finish {
  double score = 0x1p1000;
  Rank rank = no_rank;

  DECANT_HOST_DEVICE bool beats(const Finish& other) const {
    return score < other.score || (score == other.score && token_in(rank) < token_in(other.rank));
  }
};

/// A stake says what each token races with. This one is the plain draw's: its weight.
struct OwnWeight {
  /// No token's stake exceeds this many times its weight.
  DECANT_HOST_DEVICE static double ceiling() { return 1; }

  /// The row's token 0 has the noise of this id, which begins a group.
  DECANT_HOST_DEVICE static constexpr Token first_id() { return 0; }

  DECANT_HOST_DEVICE double operator()(Token /*token*/, Weight weight) const { return static_cast<double>(weight); }
};

/// The size is the token's stake.
DECANT_HOST_DEVICE inline Finish finish_at(Rank rank, Exact time, double size) {
  return size == 0 ? Finish{} : Finish{(time / size).value(), rank};
}

template <class Stake>
DECANT_HOST_DEVICE inline Finish finish_of(Rank rank, const Weigher& weigher, const Noise& noise, const Stake& stake) {
  const double size = stake(token_in(rank), weigher(logit_in(rank)));
  return size == 0 ? Finish{} : finish_at(rank, time_of(noise, stake.first_id() + token_in(rank)), size);
}

}}}
