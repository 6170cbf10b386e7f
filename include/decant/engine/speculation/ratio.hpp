// Speculative sampling by ratio (Leviathan, Kalman and Matias, 2023; Chen and others, 2023).
//
// A draft from q is accepted with probability p / q. Otherwise a token is drawn from the positive part of p - q, and
// the outcome is then distributed as p. Both are compared over the common denominator K_p * K_q, in integers.
#pragma once

#include <cstdint>

#include "decant/core/numerics/race.hpp"
#include "decant/core/view.hpp"
#include "decant/policy/kept.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Rounds to the nearest f64.
DECANT_HOST_DEVICE inline double to_double(Wide x) {
  if (x.high == 0) return static_cast<double>(x.low);
  // The bits that are shifted out leave a mark in the last place, far below where the conversion rounds.
  const int shift = bit_width(x.high);
  const std::uint64_t head = x.high << (64 - shift) | x.low >> (shift - 1) >> 1;
  const std::uint64_t mark = x.low << (64 - shift) != 0 ? 1 : 0;
  return (Exact(static_cast<double>(head | mark)) * bit_cast<double>(std::int64_t{1023 + shift} << 52)).value();
}

/// max(0, a - b).
DECANT_HOST_DEVICE inline Wide excess(Wide a, Wide b) {
  if (a.high < b.high || (a.high == b.high && a.low <= b.low)) return {0, 0};
  return {a.high - b.high - (a.low < b.low ? 1 : 0), a.low - b.low};
}

/// A kept distribution that any lane can look a token up in.
class Distribution {
 public:
  template <class Row>
  DECANT_HOST_DEVICE explicit Distribution(Kept<Row>& kept)
      : view_(&kept.row().view()), interval_(kept.interval()), weigher_(kept.weigher()), total_(kept.weight()) {}

  /// That of a drafter which always proposes this token.
  DECANT_HOST_DEVICE explicit Distribution(Token certain) : certain_(certain) {}

  DECANT_HOST_DEVICE Weight total() const { return total_; }

  DECANT_HOST_DEVICE Weight operator[](Token token) const {
    if (view_ == nullptr) return token == certain_ ? top_weight : 0;
    if (!view_->has(token)) return 0;
    const float logit = (*view_)[token];
    return interval_.contains(rank_of(logit, token)) ? weigher_(logit) : 0;
  }

 private:
  const View* view_ = nullptr;
  Interval interval_{};
  Weigher weigher_{};
  Weight total_ = top_weight;
  Token certain_ = no_token;
};

/// Whether u < p / q. The draft must have weight in q.
DECANT_HOST_DEVICE inline bool accepts(const Distribution& p, const Distribution& q, Token draft, double u) {
  const Exact ratio =
      Exact(to_double(multiply_wide(p[draft], q.total()))) / to_double(multiply_wide(q[draft], p.total()));
  return u < ratio.value();
}

/// The stake of the race after a rejection.
struct Residual {
  Weight target_total;
  Distribution drafter;

  DECANT_HOST_DEVICE double ceiling() const { return static_cast<double>(drafter.total()); }
  DECANT_HOST_DEVICE static constexpr Token first_id() { return 0; }

  DECANT_HOST_DEVICE double operator()(Token token, Weight weight) const {
    return to_double(excess(multiply_wide(weight, drafter.total()), multiply_wide(drafter[token], target_total)));
  }
};

/// The token that replaces a rejected draft; `no_token` if p nowhere exceeds q.
template <class Row>
DECANT_HOST_DEVICE Token correction(Kept<Row>& target, const Distribution& drafter) {
  const Residual residual{target.weight(), drafter};
  const Rank winner =
      target.row().race(target.interval(), target.weigher(), target.noise().with(Purpose::correction), residual);
  return winner == no_rank ? no_token : token_in(winner);
}

}}}
