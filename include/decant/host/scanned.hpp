#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include "decant/core/assert.hpp"
#include "decant/core/backend.hpp"
#include "decant/core/select.hpp"
#include "decant/host/group_reader.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::host {

/// A list of groups, by number.
using Groups = Span<const std::uint32_t>;

/// A view with the maxima of its cells and groups, and the ways to walk it that these make cheap.
///
/// The scan passes over the view's layers. While those only lower logits, its maxima are still upper bounds, and are
/// called *loose*. A group is scanned again with the layers only when its true maxima matter: see `tighten`.
class Scanned : public GroupReader {
 public:
  /// The most groups that `cells_of` takes.
  static constexpr std::size_t cells_at_once = tile_groups * group_logits / cells;

  /// It reads nothing until the first `refresh`.
  DECANT_OUTLINE Scanned(const Kernels& kernels, Scratch& scratch, int which, const Source& source)
      : GroupReader(kernels, scratch, which, source),
        cell_maxima_(scratch.rows[which].cell_maxima.data()),
        cell_floors_(scratch.rows[which].cell_floors.data()),
        group_maxima_(scratch.rows[which].group_maxima.data()),
        revised_(scratch.rows[which].revised.data()),
        few_(scratch.rows[which].list.data()) {
    DECANT_ASSERT(source.logits == nullptr ||
                  (groups_ >= 1 && padded(groups_) <= scratch.rows[which].group_maxima.size()));
  }

  Status status() const { return status_; }

  Rank top() const {
    DECANT_ASSERT(status_ == Status::ok);
    return top_;
  }

  /// Both are padded with -inf.
  Span<const float> group_maxima() const { return {group_maxima_, padded(groups_)}; }
  Span<const float> cell_maxima() const { return {cell_maxima_, padded(groups_ * cells)}; }

  bool awaits_scan() const { return view_.logits != nullptr && status_ == Status::idle; }

  /// Where a mask allows only a few tokens, their logits alone are read. This returns the ranks of those that are not
  /// banned, in order of id, at the start of the row's list.
  DECANT_OUTLINE std::optional<Span<Rank>> refresh(Stale stale) {
    if (view_.logits == nullptr) return {};
    DECANT_ASSERT(!view_.edited || view_.overlay.values != nullptr);
    DECANT_ASSERT(stale != Stale::shift || (view_.shifted && view_.layers == nullptr));
    if (awaits_scan()) stale = Stale::all;
    forget_copies();
    std::uint32_t allowed[short_list];
    const std::size_t count = view_.mask == nullptr ? SIZE_MAX : kernels_.list_allowed(view_, short_list, allowed);
    if (count <= short_list) return scan_few({allowed, count});
    if (stale == Stale::all) {
      scan_all();
    } else if (stale == Stale::shift) {
      kernels_.shift(view_, cell_maxima_, groups_ * cells);
      kernels_.shift(view_, group_maxima_, padded(groups_));
    } else {
      scan_stale(stale);
    }
    floored_ = false;
    overlaid_ = view_.edited;
    layered_ = view_.layers != nullptr;
    tight_from_ = layered_ ? highest_level + 2 : 0;
    loose_ = layered_ && view_.layers->only_lower();
    if (layered_ && !loose_) tighten_all();
    find_top();
    return {};
  }

  /// Whether the maxima that reach this level are those of tokens, and not only bounds.
  bool is_tight_from(Level level) const { return level >= tight_from_; }

  bool has_loose_maxima() const { return loose_; }

  /// For each cell, a value that one of its tokens reaches.
  DECANT_OUTLINE Span<const float> cell_floors() {
    if (!has_loose_maxima()) return cell_maxima();
    if (!floored_) kernels_.floor_cells(*view_.layers, cell_maxima_, groups_, cell_floors_);
    floored_ = true;
    return {cell_floors_, cell_maxima().size()};
  }

  /// Makes the maxima tight from this level up.
  DECANT_OUTLINE void tighten(Level level) {
    if (is_tight_from(level)) return;
    const std::uint32_t* const picked = scratch_.picked_groups.data();
    const float least = threshold_at(level);
    const std::size_t count = kernels_.pick(group_maxima_, padded(groups_), least, 0, scratch_.picks());
    for (const std::uint32_t group : Groups(picked, count)) tighten_group(group, least);
    tight_from_ = level;
  }

  /// A level that about so many of the groups' maxima reach, or the lowest if there are not that many.
  Level level_of_best(std::size_t groups) const {
    if (groups >= groups_) return lowest_level;
    const Reaching bound = kernels_.nth_largest(group_maxima_, padded(groups_), groups, lowest_finite());
    return bound.count < groups ? lowest_level : level_of(bound.value);
  }

  /// Whether the interval leaves out no unbanned token.
  bool is_whole(Interval interval) const { return interval.contains(Interval{}.from(top_)); }

  /// Like `open`, but where the maxima are loose these are only upper bounds, since the layers are left out.
  const float* open_bounds(std::size_t group) const { return loose_ ? open_without_layers(group) : open(group); }

  /// The logit of a token, given what `open_bounds` has for it.
  float logit_of(std::uint32_t id, float bound) const { return loose_ ? view_[static_cast<Token>(id)] : bound; }

  /// How many of a group's tokens the interval holds.
  DECANT_OUTLINE std::size_t count(std::size_t group, Interval interval) const {
    // One comparison tells a rank's two sides apart, unless the group has ties on both.
    const auto level_from = [&](Rank rank) -> std::optional<Level> {
      const std::uint32_t last_id = low_word(~rank);
      if (last_id >= (group + 1) * group_logits - 1) return level_in(rank);
      return last_id < group * group_logits ? std::optional(level_in(rank) + 1) : std::nullopt;
    };
    const bool from_top = interval.best >= top_;
    const std::optional<Level> inside = level_from(interval.worst);
    const std::optional<Level> past = from_top ? level_in(top_) + 1 : level_from(interval.best + 1);
    if (!inside || !past) return clip(group, interval);
    if (*inside >= *past) return 0;
    const float* const logits = open(group);
    return kernels_.count_reaching(logits, group_logits, threshold_at(*inside)) -
           (from_top ? 0 : kernels_.count_reaching(logits, group_logits, threshold_at(*past)));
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

  /// Side by side in the scratch tile, and padded with -inf: these groups' part of an array with a value for each cell.
  DECANT_OUTLINE Span<const float> cells_of(Groups groups, Span<const float> values) const {
    DECANT_ASSERT(groups.size() <= cells_at_once);
    float* const tile = scratch_.tile.data();
    const std::size_t count = groups.size() * cells;
    for (std::size_t i = 0; i < groups.size(); ++i) {
      std::memcpy(tile + i * cells, &values[groups[i] * cells], cells * sizeof(float));
    }
    std::fill(tile + count, tile + padded(count), banned());
    return {tile, padded(count)};
  }

  /// Writes the ranks that the interval has in a group, in order of id, and counts them.
  DECANT_OUTLINE std::size_t ranks_in(std::uint32_t group, Interval interval, Rank* out) const {
    const float least = threshold_at(level_in(interval.worst));
    const bool clips = interval.best < top_;
    std::uint32_t ids[group_logits + 1];
    float values[group_logits + 1];
    const auto pick_from = [&](const float* logits) {
      return kernels_.pick(logits, group_logits, least, group * group_size, {ids, values});
    };
    std::size_t found = pick_from(clips ? open(group, interval) : open_bounds(group));
    if (loose_ && !clips && found > few_to_revise) {
      found = pick_from(open(group));
    } else if (loose_ && !clips) {
      for (std::size_t i = 0; i < found; ++i) values[i] = logit_of(ids[i], values[i]);
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < found; ++i) {
      out[kept] = rank_of(values[i], static_cast<Token>(ids[i]));
      kept += out[kept] >= interval.worst ? 1U : 0U;
    }
    return kept;
  }

 private:
  /// It is quicker to put so many tokens through the layers one by one than to put their whole group through.
  static constexpr std::size_t few_to_revise = 6;

  /// Makes a group's maxima tight from `least` up.
  DECANT_OUTLINE void tighten_group(std::uint32_t group, float least) {
    if (revised_[group] == Revised::wholly) return;
    std::uint32_t ids[group_logits + 1];
    float values[group_logits + 1];
    const float* const bounds = open_bounds(group);
    // A NaN reaches no threshold, and shows as a maximum of +inf.
    if (!is_finite(group_maxima_[group])) return scan_copy(group);
    const std::size_t found = kernels_.pick(bounds, group_logits, least, group * group_size, {ids, values});
    if (found > few_to_revise) return scan_copy(group);
    float* const tile = scratch_.tile.data();
    bool changed = false;
    for (std::size_t i = 0; i < found; ++i) {
      const float logit = logit_of(ids[i], values[i]);
      if (bits_of(logit) == bits_of(values[i])) continue;
      if (!changed && bounds != tile) std::memcpy(tile, bounds, group_logits * sizeof(float));
      tile[ids[i] % group_logits] = logit;
      changed = true;
    }
    if (changed) scan_tile(group, Revised::partly);
  }

  void ban_from(std::size_t group) {
    float bans[cells];
    std::fill_n(bans, cells, banned());
    std::fill(group_maxima_ + group, group_maxima_ + padded(groups_), bans[0]);
    for (std::size_t i = group * cells; i < padded(groups_ * cells); i += cells) {
      std::memcpy(cell_maxima_ + i, bans, sizeof bans);
    }
  }

  Span<Rank> scan_few(Span<const std::uint32_t> allowed) {
    ban_from(0);
    tight_from_ = 0;
    loose_ = false;
    top_ = no_rank;
    bool invalid = false;
    std::size_t count = 0;
    for (const std::uint32_t id : allowed) {
      const float logit = view_[static_cast<Token>(id)];
      if (is_banned(logit)) continue;
      invalid = invalid || !is_finite(logit);
      float& cell = cell_maxima_[id / group_logits * cells + id % cells];
      cell = greater(cell, logit);
      group_maxima_[id / group_logits] = greater(group_maxima_[id / group_logits], logit);
      top_ = greater(top_, few_[count++] = rank_of(logit, static_cast<Token>(id)));
    }
    status_ = invalid ? Status::invalid_logit : count == 0 ? Status::no_candidate : Status::ok;
    return {few_, count};
  }

  void scan_all() {
    ban_from(groups_);
    std::fill(revised_, revised_ + groups_, Revised::no);
    const std::size_t in_place = view_.element == Element::f64 || view_.finite_only ? 0 : whole_groups();
    if (in_place > 0) {
      kernels_.scan(view_.logits, view_.element, view_.mask, in_place, float_of(highest_fill_bits - 1),
                    {cell_maxima_, group_maxima_, filled_});
    }
    if (view_.shifted) {
      kernels_.shift(view_, cell_maxima_, in_place * cells);
      kernels_.shift(view_, group_maxima_, padded(in_place));
    }
    for (std::size_t group = view_.edited ? 0 : in_place; group < groups_; ++group) {
      if (group >= in_place || is_touched(group)) scan_copy(group);
    }
  }

  void scan_stale(Stale stale) {
    for (std::size_t group = 0; group < groups_; ++group) {
      if (stale == Stale::invalid
              ? bits_of(group_maxima_[group]) == infinity_bits
              : (layered_ && revised_[group] != Revised::no) || ((overlaid_ || view_.edited) && is_touched(group))) {
        scan_copy(group);
      }
    }
  }

  void tighten_all() {
    for (std::size_t group = 0; group < groups_; ++group) {
      if (revised_[group] != Revised::wholly) scan_copy(group);
    }
    tight_from_ = 0;
  }

  DECANT_OUTLINE void scan_copy(std::size_t group) {
    read(group, view_.layers);
    scan_tile(group, view_.layers != nullptr ? Revised::wholly : Revised::no);
  }

  void scan_tile(std::size_t group, Revised revised) {
    bool filled = false;  // It tells of the copy, whose fills are bans already, and not of the caller's logits.
    kernels_.scan(scratch_.tile.data(), Element::f32, nullptr, 1, lowest_finite(),
                  {cell_maxima_ + group * cells, group_maxima_ + group, &filled});
    revised_[group] = revised;
  }

  void find_top() {
    float top = kernels_.largest(group_maxima_, padded(groups_));
    for (std::size_t groups = 4; !is_banned(top) && !is_tight_from(level_of(top)); groups *= 3) {
      tighten(is_finite(top) ? level_of_best(groups) : level_of(top));
      top = kernels_.largest(group_maxima_, padded(groups_));
    }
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

  float* cell_maxima_;
  float* cell_floors_;
  float* group_maxima_;
  Revised* revised_;
  Rank* few_;
  Level tight_from_ = 0;
  bool floored_ = false;   // `cell_floors_` is up to date.
  bool overlaid_ = false;  // What the view had at the last refresh, as are the next two.
  bool layered_ = false;
  bool loose_ = false;  // It had layers that only lower logits.
  Status status_ = Status::idle;
  Rank top_ = no_rank;
};

}}}
