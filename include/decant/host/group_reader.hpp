#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/backend.hpp"
#include "decant/host/kernels.hpp"
#include "decant/host/scratch.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// Gives a view's logits as f32, a group or a tile at a time.
///
/// A plain group is read where it lies. Any other is put together in the scratch tile, from the caller's logits, the
/// layers, the overlay and the mask. Once an edited row is well into a second pass, more are likely to follow, so
/// from then on it keeps a copy of each group, in the overlay's values. That changes no entry but those of masked
/// tokens, which nothing reads again unless the mask is the spare one, and so only on trial.
class GroupReader {
 public:
  GroupReader(const Kernels& kernels, Scratch& scratch, int which, const Source& source)
      : kernels_(kernels),
        scratch_(scratch),
        view_{source, scratch.overlay(which)},
        groups_(static_cast<std::size_t>(groups_in(source.vocab))),
        filled_(scratch.rows[which].filled.data()),
        memory_(scratch.rows[which]) {}

  const Kernels& kernels() const { return kernels_; }
  Scratch& scratch() const { return scratch_; }
  View& view() { return view_; }
  const View& view() const { return view_; }
  std::size_t groups() const { return groups_; }

  static Token first_of(std::size_t group) { return static_cast<Token>(group * group_logits); }

  /// A group's logits. They last until the scratch tile is next used.
  DECANT_OUTLINE const float* open(std::size_t group) const {
    DECANT_ASSERT(group < groups_);
    if (view_.layers == nullptr && is_plain(group)) return in_place(group);
    if (keeps_copies(1)) return copy_of(group);
    return read(group, view_.layers);
  }

  /// The same in the scratch tile, with -inf outside the interval.
  const float* open(std::size_t group, Interval interval) const {
    clip(group, interval);
    return scratch_.tile.data();
  }

  /// The logits of up to `tile_groups` groups from `first` on.
  DECANT_OUTLINE Span<const float> open_tile(std::size_t first) const {
    DECANT_ASSERT(first < groups_);
    const std::size_t count = lesser(tile_groups, groups_ - first);
    bool plain = view_.layers == nullptr;
    if (!plain && first == 0 && !copying_) prefetch_counts();
    for (std::size_t i = 0; i < count; ++i) plain = plain && is_plain(first + i);
    if (plain) return {in_place(first), count * group_logits};
    if (keeps_copies(count)) {
      for (std::size_t i = 0; i < count; ++i) copy_of(first + i);
      return {copy_of(first), count * group_logits};
    }
    for (std::size_t i = 0; i < count; ++i)
      kernels_.read(view_, first + i, view_.layers, scratch_.tile.data() + i * group_logits);
    return {scratch_.tile.data(), count * group_logits};
  }

 protected:
  /// Follows any change of the view.
  void forget_copies() {
    copying_ = false;
    assembled_ = 0;
  }

  std::size_t whole_groups() const { return static_cast<std::size_t>(view_.vocab) / group_logits; }

  const float* read(std::size_t group, const Layers* layers) const {
    kernels_.read(view_, group, layers, scratch_.tile.data());
    return scratch_.tile.data();
  }

  DECANT_OUTLINE const float* open_without_layers(std::size_t group) const {
    return is_plain(group) ? in_place(group) : read(group, nullptr);
  }

  /// Opens a group's part of the interval, and counts it.
  DECANT_OUTLINE std::size_t clip(std::size_t group, Interval interval) const {
    return kernels_.clip(open(group), first_of(group), interval, scratch_.tile.data());
  }

  DECANT_OUTLINE bool is_touched(std::size_t group) const {
    std::uint32_t any = 0;
    for (std::size_t word = 0; word < group_words; ++word) any |= view_.overlay.touched[group * group_words + word];
    return any != 0;
  }

  const Kernels& kernels_;
  Scratch& scratch_;
  View view_;
  std::size_t groups_;
  bool* filled_;  // The scan writes these.

 private:
  const float* in_place(std::size_t group) const { return static_cast<const float*>(view_.logits) + first_of(group); }

  /// Leaving the layers aside.
  bool is_plain(std::size_t group) const {
    return view_.element == Element::f32 && view_.mask == nullptr && !view_.finite_only && !view_.shifted &&
           group < whole_groups() && !filled_[group] && !(view_.edited && is_touched(group));
  }

  /// Counts the groups that are about to be put together.
  bool keeps_copies(std::size_t count) const {
    if (!copying_ && (assembled_ += count) > groups_ + groups_ / 2 && (view_.edited || view_.layers != nullptr) &&
        view_.mask != view_.overlay.spare) {
      DECANT_ASSERT(memory_.values.size() >= groups_ * group_logits);
      std::fill_n(memory_.copied.data(), groups_, false);
      copying_ = true;
    }
    return copying_;
  }

  const float* copy_of(std::size_t group) const {
    float* const copy = view_.overlay.values + first_of(group);
    if (!memory_.copied.data()[group]) std::copy_n(read(group, view_.layers), group_logits, copy);
    memory_.copied.data()[group] = true;
    return copy;
  }

  /// A pass over the row looks up every member, in no order.
  void prefetch_counts() const {
    for (const PenaltyLayer& layer : view_.layers->each_penalty()) {
      for (std::size_t i = 0; layer.penalty.frequency != 0 && i < layer.tally.buckets; i += 8)
        prefetch(layer.tally.counts, 8 * i);
    }
  }

  const RowMemory& memory_;
  mutable std::size_t assembled_ = 0;
  mutable bool copying_ = false;
};

}}}
