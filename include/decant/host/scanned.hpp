#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "decant/core/assert.hpp"
#include "decant/core/backend.hpp"
#include "decant/host/kernels.hpp"
#include "decant/host/scratch.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// A list of groups, by number.
using Groups = Span<const std::uint32_t>;

/// A view with the maxima of its cells and groups, and the ways to walk it that these make cheap.
class Scanned {
 public:
  DECANT_OUTLINE Scanned(const Kernels& kernels, Scratch& scratch, int which, const Source& source)
      : kernels_(kernels),
        scratch_(scratch),
        view_{source, scratch.overlay(which)},
        groups_(static_cast<std::size_t>(groups_in(source.vocab))),
        cell_maxima_(scratch.rows[which].cell_maxima.data()),
        group_maxima_(scratch.rows[which].group_maxima.data()),
        filled_(scratch.rows[which].filled.data()) {
    if (source.logits == nullptr) return;
    DECANT_ASSERT(source.vocab >= 1 && padded(groups_) <= scratch.rows[which].group_maxima.size());
    std::fill(group_maxima_ + groups_, group_maxima_ + padded(groups_), banned());
    std::fill(cell_maxima_ + groups_ * cells, cell_maxima_ + padded(groups_ * cells), banned());
    refresh(Stale::all);
  }

  const Kernels& kernels() const { return kernels_; }
  Scratch& scratch() const { return scratch_; }
  View& view() { return view_; }
  const View& view() const { return view_; }
  Status status() const { return status_; }
  std::size_t groups() const { return groups_; }

  Rank top() const {
    DECANT_ASSERT(status_ == Status::ok);
    return top_;
  }

  /// Both are padded with -inf.
  Span<const float> group_maxima() const { return {group_maxima_, padded(groups_)}; }
  Span<const float> cell_maxima() const { return {cell_maxima_, padded(groups_ * cells)}; }

  DECANT_OUTLINE void refresh(Stale stale) {
    if (view_.logits == nullptr) return;
    DECANT_ASSERT(!view_.edited || view_.overlay.values != nullptr);
    DECANT_ASSERT(stale != Stale::shift || view_.shifted);
    if (stale == Stale::shift) {
      kernels_.shift(view_, cell_maxima_, groups_ * cells);
      kernels_.shift(view_, group_maxima_, padded(groups_));
    } else {
      std::size_t group = stale == Stale::all ? scan_in_place() : 0;
      for (; group < groups_; ++group) {
        if (is_stale(group, stale)) scan_copy(group);
      }
    }
    find_top();
  }

  /// Whether the interval leaves out no unbanned token.
  bool is_whole(Interval interval) const { return interval.contains(Interval{}.from(top_)); }

  /// A group's logits, in the caller's memory or in the scratch tile.
  DECANT_OUTLINE const float* open(std::size_t group) const {
    DECANT_ASSERT(group < groups_);
    if (is_plain(group)) return static_cast<const float*>(view_.logits) + group * group_logits;
    kernels_.read(view_, group, scratch_.tile.data());
    return scratch_.tile.data();
  }

  /// The same in the scratch tile, with -inf outside the interval.
  const float* open(std::size_t group, Interval interval) const {
    count(group, interval);
    return scratch_.tile.data();
  }

  /// How many of a group's tokens the interval holds. It leaves them in the scratch tile.
  DECANT_OUTLINE std::size_t count(std::size_t group, Interval interval) const {
    return kernels_.clip(open(group), first_of(group), interval, scratch_.tile.data());
  }

  /// The groups that may hold a token of this rank or better. The list lasts until the next walk.
  DECANT_OUTLINE Groups groups_reaching(Rank rank) const {
    std::uint32_t* const picked = scratch_.picked_groups.data();
    const std::size_t found =
        kernels_.pick(group_maxima_, padded(groups_), threshold_at(level_in(rank)), 0, scratch_.picks());
    if (low_word(rank) == 0) return {picked, found};
    // Of the groups that only tie with that logit, those past its id hold nothing.
    std::size_t kept = 0;
    for (std::size_t i = 0; i < found; ++i) {
      if (rank_of(group_maxima_[picked[i]], first_of(picked[i])) >= rank) picked[kept++] = picked[i];
    }
    return {picked, kept};
  }

  /// The cells' maxima of the groups whose own is at least `least`, padded with -inf. They must fit the scratch tile.
  Span<const float> cells_reaching(float least) const {
    const std::uint32_t* const picked = scratch_.picked_groups.data();
    float* const tile = scratch_.tile.data();
    const std::size_t count = kernels_.pick(group_maxima_, padded(groups_), least, 0, scratch_.picks());
    DECANT_ASSERT(padded(count * cells) <= scratch_.tile.size());
    for (std::size_t i = 0; i < count; ++i) {
      std::memcpy(tile + i * cells, cell_maxima_ + picked[i] * cells, cells * sizeof(float));
    }
    std::fill(tile + count * cells, tile + padded(count * cells), banned());
    return {tile, padded(count * cells)};
  }

  /// Writes the ranks that the interval has in a group, in order of id, and counts them.
  DECANT_OUTLINE std::size_t ranks_in(std::uint32_t group, Interval interval, Rank* out) const {
    const float* const logits = interval.best < top_ ? open(group, interval) : open(group);
    std::uint32_t ids[group_logits + 1];
    float values[group_logits + 1];
    const std::size_t found =
        kernels_.pick(logits, group_logits, threshold_at(level_in(interval.worst)), group * group_size, {ids, values});
    std::size_t kept = 0;
    for (std::size_t i = 0; i < found; ++i) {
      out[kept] = rank_of(values[i], static_cast<Token>(ids[i]));
      kept += out[kept] >= interval.worst ? 1U : 0U;
    }
    return kept;
  }

  /// The logits of up to `tile_groups` groups from `first` on, in the caller's memory or in the scratch tile.
  DECANT_OUTLINE Span<const float> open_tile(std::size_t first) const {
    DECANT_ASSERT(first < groups_);
    const std::size_t count = lesser(tile_groups, groups_ - first);
    bool plain = true;
    for (std::size_t i = 0; i < count; ++i) plain = plain && is_plain(first + i);
    if (plain) return {open(first), count * group_logits};
    for (std::size_t i = 0; i < count; ++i) kernels_.read(view_, first + i, scratch_.tile.data() + i * group_logits);
    return {scratch_.tile.data(), count * group_logits};
  }

  static Token first_of(std::size_t group) { return static_cast<Token>(group * group_logits); }

 private:
  std::size_t whole_groups() const { return static_cast<std::size_t>(view_.vocab) / group_logits; }

  DECANT_OUTLINE bool is_touched(std::size_t group) const {
    std::uint32_t any = 0;
    for (std::size_t word = 0; word < group_words; ++word) any |= view_.overlay.touched[group * group_words + word];
    return any != 0;
  }

  bool is_plain(std::size_t group) const {
    return view_.element == Element::f32 && view_.mask == nullptr && !view_.finite_only && !view_.shifted &&
           group < whole_groups() && !filled_[group] && !(view_.edited && is_touched(group));
  }

  bool is_stale(std::size_t group, Stale stale) const {
    if (stale == Stale::touched) return is_touched(group);
    return stale == Stale::all || bits_of(group_maxima_[group]) == infinity_bits;
  }

  /// Scans as many of the first groups as can be read where they lie, and returns their number.
  std::size_t scan_in_place() {
    if (view_.element == Element::f64 || view_.finite_only) return 0;
    const std::size_t groups = whole_groups();
    kernels_.scan(view_.logits, view_.element, view_.mask, groups, float_of(highest_fill_bits - 1),
                  {cell_maxima_, group_maxima_, filled_});
    if (view_.shifted) {
      kernels_.shift(view_, cell_maxima_, groups * cells);
      kernels_.shift(view_, group_maxima_, padded(groups));
    }
    for (std::size_t group = 0; view_.edited && group < groups; ++group) {
      if (is_touched(group)) scan_copy(group);
    }
    return groups;
  }

  DECANT_OUTLINE void scan_copy(std::size_t group) {
    kernels_.read(view_, group, scratch_.tile.data());
    bool filled = false;  // It tells of the copy, whose fills are bans already, and not of the caller's logits.
    kernels_.scan(scratch_.tile.data(), Element::f32, nullptr, 1, lowest_finite(),
                  {cell_maxima_ + group * cells, group_maxima_ + group, &filled});
  }

  void find_top() {
    const float top = kernels_.largest(group_maxima_, padded(groups_));
    status_ = is_finite(top) ? Status::ok : is_banned(top) ? Status::no_candidate : Status::invalid_logit;
    if (status_ != Status::ok) return;
    const Level level = level_of(top);
    const std::uint32_t group = groups_reaching(first_rank(level))[0];
    std::uint32_t ids[group_logits + 1];
    float values[group_logits + 1];
    kernels_.pick(open(group), group_logits, threshold_at(level), group * group_size, {ids, values});
    top_ = rank_of(top, static_cast<Token>(ids[0]));
    DECANT_ASSERT(starts_at_token(view_, Interval{}.from(top_)));
  }

  const Kernels& kernels_;
  Scratch& scratch_;
  View view_;
  std::size_t groups_;
  float* cell_maxima_;
  float* group_maxima_;
  bool* filled_;
  Status status_ = Status::idle;
  Rank top_ = no_rank;
};

}}}
