#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/core/assert.hpp"
#include "decant/host/scanned.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// The logits of an interval that is too long to sort, side by side and without their ids. While they are too many for
/// the scratch memory, each pass draws them from the row again, a load at a time. There is one pool at a time.
class Pool {
 public:
  /// Takes the logits that have one of these keys. If `clips` is false, no token outside the interval has one.
  Pool(const Scanned& row, const Order& order, Keys keys, Interval interval, bool clips)
      : row_(row), order_(order), keys_(keys), interval_(interval), clips_(clips) {}

  Pool(const Scanned& row, const Order& order, Keys keys, Span<const Rank> ranks)
      : row_(row), order_(order), keys_(keys), whole_(true) {
    DECANT_ASSERT(ranks.size() <= pool_capacity);
    for (const Rank rank : ranks) data()[size_++] = logit_in(rank);
    pad();
  }

  std::uint64_t total(Summand kind) {
    std::uint64_t sum = 0;
    for (bool loaded = load_first(); loaded; loaded = load_next()) {
      const std::size_t groups = divide_up(size_, group_logits);
      for (std::size_t first = 0; first < groups; first += tile_groups) {
        sum += row_.kernels().total(kind, data() + first * group_logits, lesser(tile_groups, groups - first), nullptr,
                                    order_.weigher);
      }
    }
    return sum;
  }

  /// The least key at which the running measure reaches `target`, if it does. It takes the measure of the lesser keys
  /// off the target.
  ///
  /// A round settles eleven bits of the key unless the pool is small, so at most three are long.
  DECANT_OUTLINE std::optional<std::uint32_t> find(std::uint64_t& target) {
    std::uint64_t* const histogram = row_.scratch().histogram.data();
    while (load_first()) {
      DECANT_ASSERT(keys_.least <= keys_.most);
      const int bits = whole_ ? lesser(bit_width(size_) + 2, pool_bin_bits) : pool_bin_bits;
      const int shift = greater(bit_width(keys_.most - keys_.least) - bits, 0);
      const std::uint32_t last = (keys_.most - keys_.least) >> shift;
      DECANT_ASSERT(last < row_.scratch().histogram.size());
      std::fill_n(histogram, last + 1, 0);
      Levels seen = bin(shift);
      while (load_next()) {
        const Levels more = bin(shift);
        seen = {lesser(seen.low, more.low), greater(seen.high, more.high)};
      }

      std::uint32_t crossing = 0;
      for (; crossing <= last && histogram[crossing] < target; ++crossing) target -= histogram[crossing];
      if (crossing > last) break;
      if (seen.low == seen.high) return order_.key_of(logit_at(seen.low));
      keys_.least += crossing << shift;
      keys_.most = keys_.least + lesser(keys_.most - keys_.least, (1U << shift) - 1);
      if (keys_.least == keys_.most) return keys_.least;
      if (whole_) size_ = row_.kernels().sift(data(), padded(size_), order_, keys_, data());
      if (whole_) pad();
    }
    return {};
  }

 private:
  struct Levels {
    Level low;
    Level high;
  };

  float* data() const { return row_.scratch().pool.data(); }
  bool has_key(std::uint32_t key) const { return keys_.least <= key && key <= keys_.most; }

  void pad() { std::fill(data() + size_, data() + divide_up(size_, group_logits) * group_logits, banned()); }

  /// Both return whether there is a load, which is never empty.
  DECANT_OUTLINE bool load_first() {
    if (whole_) return size_ > 0;
    if (interval_.worst > interval_.best) return false;
    const Rank floor = order_.by_radius() ? no_rank : first_rank(Order::level_at(keys_.most));
    groups_ = row_.groups_reaching(greater(interval_.worst, floor));
    const bool loaded = load_next();
    whole_ = groups_.empty();
    return loaded;
  }

  DECANT_OUTLINE bool load_next() {
    if (whole_) return false;
    for (size_ = 0; !groups_.empty() && size_ + group_logits <= pool_capacity;) {
      const float* const logits = clips_ ? row_.open(groups_[0], interval_) : row_.open(groups_[0]);
      size_ += row_.kernels().sift(logits, group_logits, order_, keys_, data() + size_);
      groups_ = groups_.subspan(1, groups_.size() - 1);
    }
    pad();
    return size_ > 0;
  }

  /// Adds the load to the histogram, and gives the range of its logits.
  DECANT_OUTLINE Levels bin(int shift) const {
    const Kernels& kernels = row_.kernels();
    std::uint64_t* const histogram = row_.scratch().histogram.data();
    const std::uint32_t least = keys_.least;
    const float high = kernels.largest(data(), padded(size_));
    const Levels levels{level_of(kernels.nth_largest(data(), padded(size_), size_, lowest_finite()).value),
                        level_of(high)};
    if (levels.low == levels.high) {
      DECANT_ASSERT(has_key(order_.key_of(high)));
      histogram[(order_.key_of(high) - least) >> shift] += size_ * order_.measure_of(high);
      return levels;
    }
    float keys[group_logits];
    float measures[group_logits];
    for (std::size_t first = 0; first < size_; first += group_logits) {
      const std::size_t n = lesser(group_logits, size_ - first);
      kernels.measure(data() + first, padded(n), order_, keys, measures);
      for (std::size_t i = 0; i < n; ++i) {
        DECANT_ASSERT(has_key(load_as<std::uint32_t>(keys, i)));
        histogram[(load_as<std::uint32_t>(keys, i) - least) >> shift] += whole_part(measures[i]);
      }
    }
    return levels;
  }

  const Scanned& row_;
  Order order_;
  Keys keys_;
  Interval interval_{};
  bool clips_ = false;
  bool whole_ = false;  // One load holds all.
  Groups groups_;       // Those that this pass has yet to load.
  std::size_t size_ = 0;
};

}}}
