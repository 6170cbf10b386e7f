#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "decant/core/backend.hpp"
#include "decant/host/kernels.hpp"
#include "decant/host/scratch.hpp"

namespace decant::inline DECANT_ABI::detail::host {

/// A view with the maxima of its cells and groups, and the ways to walk it that these make cheap.
class Scanned {
 public:
  Scanned(const Kernels& kernels, Scratch& scratch, int which, const Source& source)
      : kernels_(kernels),
        scratch_(scratch),
        view_{source, scratch.overlay(which)},
        groups_(static_cast<std::size_t>(groups_in(source.vocab))),
        cell_maxima_(scratch.rows[which].cell_maxima.data()),
        group_maxima_(scratch.rows[which].group_maxima.data()) {
    if (source.logits == nullptr) return;
    std::fill(group_maxima_ + groups_, group_maxima_ + padded(groups_), banned());
    std::fill(cell_maxima_ + groups_ * cells, cell_maxima_ + padded(groups_ * cells), banned());
    refresh(Stale::all);
  }

  const Kernels& kernels() const { return kernels_; }
  Scratch& scratch() const { return scratch_; }
  View& view() { return view_; }
  Status status() const { return status_; }
  Rank top() const { return top_; }
  std::size_t groups() const { return groups_; }

  /// Both are padded with -inf.
  Span<const float> group_maxima() const { return {group_maxima_, padded(groups_)}; }
  Span<const float> cell_maxima() const { return {cell_maxima_, padded(groups_ * cells)}; }

  void refresh(Stale stale) {
    if (view_.logits == nullptr) return;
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
  const float* open(std::size_t group) const {
    if (is_plain(group)) return static_cast<const float*>(view_.logits) + group * group_logits;
    kernels_.read(view_, group, scratch_.tile.data());
    return scratch_.tile.data();
  }

  /// Starts to fetch a group that will soon be opened.
  void prefetch(std::size_t group) const {
    const std::size_t bytes = group_logits * size_of(view_.element);
    for (std::size_t line = 0; line < bytes; line += 64) host::prefetch(view_.logits, group * bytes + line);
  }

  /// The groups that may hold a token of this rank or better. The list lasts until the next walk.
  Span<const std::uint32_t> groups_reaching(Rank rank) const {
    std::uint32_t* const picked = scratch_.picked_groups.data();
    std::size_t count = kernels_.pick(group_maxima_, padded(groups_), threshold_at(level_in(rank)), picked);
    if (low_word(rank) != 0) {
      // Of the groups that only tie with that logit, those past its id hold nothing.
      count = static_cast<std::size_t>(
          std::remove_if(picked, picked + count,
                         [&](std::uint32_t group) { return rank_of(group_maxima_[group], first_of(group)) < rank; }) -
          picked);
    }
    return {picked, count};
  }

  /// The cells' maxima of the groups whose own is at least `least`, padded with -inf. They must fit the scratch tile.
  Span<const float> cells_reaching(float least) const {
    std::uint32_t* const picked = scratch_.picked_groups.data();
    float* const tile = scratch_.tile.data();
    const std::size_t count = kernels_.pick(group_maxima_, padded(groups_), least, picked);
    for (std::size_t i = 0; i < count; ++i) {
      std::memcpy(tile + i * cells, cell_maxima_ + picked[i] * cells, cells * sizeof(float));
    }
    std::fill(tile + count * cells, tile + padded(count * cells), banned());
    return {tile, padded(count * cells)};
  }

  /// Calls `fn(rank)` for the interval's tokens in these groups, in order of id, until `done()` holds after a group.
  template <class Fn, class Done>
  void visit(Span<const std::uint32_t> groups, Interval interval, Fn fn, Done done) const {
    const float threshold = threshold_at(level_in(interval.worst));
    std::uint32_t picked[group_logits + 1];
    for (std::size_t g = 0; g < groups.size() && !done(); ++g) {
      if (g + 2 < groups.size()) prefetch(groups[g + 2]);
      const float* logits = open(groups[g]);
      const Token first = first_of(groups[g]);
      if (interval.best < top_) {
        kernels_.clip(logits, first, interval, scratch_.tile.data());
        logits = scratch_.tile.data();
      }
      const std::size_t count = kernels_.pick(logits, group_logits, threshold, picked);
      for (std::size_t i = 0; i < count; ++i) {
        const Rank rank = rank_of(logits[picked[i]], first + static_cast<Token>(picked[i]));
        if (rank >= interval.worst) fn(rank);
      }
    }
  }

  /// Calls `fn(logits, first group, groups)` on tiles that cover the interval, and hold -inf outside it.
  template <class Fn>
  void sweep(Interval interval, Fn fn) const {
    float* const tile = scratch_.tile.data();
    if (!is_whole(interval)) {
      for (const std::uint32_t group : groups_reaching(interval.worst)) {
        kernels_.clip(open(group), first_of(group), interval, tile);
        fn(tile, std::size_t{group}, std::size_t{1});
      }
      return;
    }
    for (std::size_t first = 0; first < groups_; first += tile_groups) {
      const std::size_t count = lesser(tile_groups, groups_ - first);
      bool plain = true;
      for (std::size_t i = 0; i < count; ++i) plain = plain && is_plain(first + i);
      for (std::size_t i = 0; i < count && !plain; ++i) kernels_.read(view_, first + i, tile + i * group_logits);
      fn(plain ? open(first) : tile, first, count);
    }
  }

  static Token first_of(std::size_t group) { return static_cast<Token>(group * group_logits); }

 private:
  std::size_t whole_groups() const { return static_cast<std::size_t>(view_.vocab) / group_logits; }

  bool is_touched(std::size_t group) const {
    std::uint32_t any = 0;
    for (std::size_t word = 0; word < group_words; ++word) any |= view_.overlay.touched[group * group_words + word];
    return any != 0;
  }

  bool is_plain(std::size_t group) const {
    return view_.element == Element::f32 && view_.mask == nullptr && !view_.finite_only && !view_.shifted &&
           group < whole_groups() && !(view_.edited && is_touched(group));
  }

  bool is_stale(std::size_t group, Stale stale) const {
    if (stale == Stale::touched) return is_touched(group);
    return stale == Stale::all || bits_of(group_maxima_[group]) == infinity_bits;
  }

  /// Scans as many of the first groups as can be read where they lie, and returns their number.
  std::size_t scan_in_place() {
    const bool direct = view_.element == Element::f32 || (view_.element != Element::f64 && view_.mask == nullptr);
    if (!direct || view_.finite_only) return 0;
    const std::size_t groups = whole_groups();
    kernels_.scan(view_.logits, view_.element, view_.mask, groups, cell_maxima_, group_maxima_);
    if (view_.shifted) {
      kernels_.shift(view_, cell_maxima_, groups * cells);
      kernels_.shift(view_, group_maxima_, padded(groups));
    }
    for (std::size_t group = 0; view_.edited && group < groups; ++group) {
      if (is_touched(group)) scan_copy(group);
    }
    return groups;
  }

  void scan_copy(std::size_t group) {
    kernels_.read(view_, group, scratch_.tile.data());
    kernels_.scan(scratch_.tile.data(), Element::f32, nullptr, 1, cell_maxima_ + group * cells, group_maxima_ + group);
  }

  void find_top() {
    const float top = kernels_.largest(group_maxima_, padded(groups_));
    status_ = is_finite(top) ? Status::ok : is_banned(top) ? Status::no_candidate : Status::invalid_logit;
    if (status_ != Status::ok) return;
    const Level level = level_of(top);
    const std::size_t group = groups_reaching(first_rank(level))[0];
    std::uint32_t picked[group_logits + 1];
    kernels_.pick(open(group), group_logits, threshold_at(level), picked);
    top_ = rank_of(top, first_of(group) + static_cast<Token>(picked[0]));
  }

  const Kernels& kernels_;
  Scratch& scratch_;
  View view_;
  std::size_t groups_;
  float* cell_maxima_;
  float* group_maxima_;
  Status status_ = Status::idle;
  Rank top_ = no_rank;
};

}
