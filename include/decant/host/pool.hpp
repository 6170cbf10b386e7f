#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/host/scanned.hpp"

namespace decant::inline DECANT_ABI::detail::host {

/// The logits of an interval that is too long to sort, side by side and without their ids. It lies in the scratch
/// memory, so there is one at a time.
class Pool {
 public:
  DECANT_OUTLINE Pool(const Scanned& row, Interval interval) : kernels_(row.kernels()), scratch_(row.scratch()) {
    const Keys keys{Order::key_at(level_in(interval.best)), Order::key_at(level_in(interval.worst))};
    const bool splits_ties =
        (interval.best < row.top() && low_word(~interval.best) != 0) || low_word(interval.worst) != 0;
    if (interval.worst <= interval.best) {
      for (const std::uint32_t group : row.groups_reaching(interval.worst)) {
        const float* const logits = splits_ties ? row.open(group, interval) : row.open(group);
        size_ += kernels_.sift(logits, group_logits, {}, keys, data() + size_);
      }
    }
    pad();
  }

  Pool(const Scanned& row, Span<const Rank> ranks) : kernels_(row.kernels()), scratch_(row.scratch()) {
    for (const Rank rank : ranks) data()[size_++] = logit_in(rank);
    pad();
  }

  std::uint64_t total(Summand kind, const Weigher& weigher) const {
    const std::size_t groups = divide_up(size_, group_logits);
    std::uint64_t sum = 0;
    for (std::size_t first = 0; first < groups; first += tile_groups) {
      sum += kernels_.total(kind, data() + first * group_logits, lesser(tile_groups, groups - first), nullptr, weigher);
    }
    return sum;
  }

  /// The least key at which the running measure reaches `target`, if one of `keys` does. The pool must hold no other.
  /// It takes the measure of the lesser keys off the target, and keeps only the logits with that key.
  ///
  /// A round settles eleven bits of the key unless the pool is small, so at most three are long.
  DECANT_OUTLINE std::optional<std::uint32_t> narrow(const Order& order, Keys keys, std::uint64_t& target) {
    while (size_ > 0) {
      const float high = kernels_.largest(data(), padded(size_));
      const float low = kernels_.nth_largest(data(), padded(size_), size_, -largest_float).value;
      if (!order.by_radius() || level_of(low) == level_of(high)) keys = {order.key_of(high), order.key_of(low)};
      if (keys.least == keys.most && level_of(low) == level_of(high)) {
        if (size_ * order.measure_of(high) < target) break;
        return keys.least;
      }
      const int shift = greater(bit_width(keys.most - keys.least) - lesser(bit_width(size_) + 2, pool_bin_bits), 0);
      const std::uint32_t last = (keys.most - keys.least) >> shift;
      const std::uint64_t* const histogram = bin(order, keys.least, shift, last);
      std::uint32_t crossing = 0;
      for (; crossing <= last && histogram[crossing] < target; ++crossing) target -= histogram[crossing];
      if (crossing > last) break;
      keys.least += crossing << shift;
      keys.most = keys.least + lesser(keys.most - keys.least, (1U << shift) - 1);
      if (keys.least == keys.most) return keys.least;
      size_ = kernels_.sift(data(), padded(size_), order, keys, data());
      pad();
    }
    return {};
  }

 private:
  float* data() const { return scratch_.pool.data(); }

  void pad() { std::fill(data() + size_, data() + divide_up(size_, group_logits) * group_logits, banned()); }

  const std::uint64_t* bin(const Order& order, std::uint32_t least, int shift, std::uint32_t last) const {
    std::uint64_t* const histogram = scratch_.histogram.data();
    std::fill_n(histogram, last + 1, 0);
    float keys[group_logits];
    float measures[group_logits];
    for (std::size_t first = 0; first < size_; first += group_logits) {
      const std::size_t n = lesser(group_logits, size_ - first);
      kernels_.measure(data() + first, padded(n), order, keys, measures);
      for (std::size_t i = 0; i < n; ++i) {
        histogram[(load_as<std::uint32_t>(keys, i) - least) >> shift] += whole_part(measures[i]);
      }
    }
    return histogram;
  }

  const Kernels& kernels_;
  Scratch& scratch_;
  std::size_t size_ = 0;
};

}
