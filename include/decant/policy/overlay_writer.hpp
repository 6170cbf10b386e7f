// The mechanics under an `Editor`: how a team writes edited logits and narrowed masks into a row's overlay.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/backend.hpp"
#include "decant/core/bitmask.hpp"
#include "decant/core/view.hpp"
#include "decant/policy/history_index.hpp"
#include "decant/policy/token_set.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A token, and an amount to note for it.
struct Mark {
  Token token = no_token;
  std::uint32_t amount = 0;
};

/// Makes a row show its logits under this mask alone, with no edits.
template <class Row>
DECANT_HOST_DEVICE void drop_edits(Row& row, const std::int32_t* mask) {
  View& view = row.view();
  if (!view.edited && view.layers == nullptr && view.mask == mask) return;
  const Stale stale = view.mask == mask ? Stale::touched : Stale::all;
  view.edited = false;
  view.layers = nullptr;
  view.mask = mask;
  row.refresh(stale);
}

template <class Row>
class OverlayWriter {
  using Team = typename Row::Team;

 public:
  DECANT_HOST_DEVICE explicit OverlayWriter(Row& row) : row_(row), view_(row.view()) {}

  /// From now on a tally may pass over unedited logits below this level. That is sound only if no later edit raises a
  /// logit, and only for the tokens that end at or above it.
  DECANT_HOST_DEVICE void pass_over_below(Level floor) {
    if (!rescanned_ && !raised_) floor_ = threshold_at(floor);
  }

  DECANT_HOST_DEVICE bool passed_over_any() const { return passed_over_; }

  /// Brings the row's maxima up to date.
  DECANT_HOST_DEVICE void finish() {
    if (all_stale_) {
      row_.refresh(Stale::all);
    } else if (view_.edited || view_.layers != nullptr) {
      row_.refresh(Stale::touched);
    }
    all_stale_ = false;
  }

 protected:
  DECANT_HOST_DEVICE Row& row() const { return row_; }
  DECANT_HOST_DEVICE ViewOf<Row>& view() const { return view_; }
  DECANT_HOST_DEVICE std::size_t words() const { return static_cast<std::size_t>(Bitmask::words_for(view_.vocab)); }

  /// Readies the overlay, unless there are no items.
  DECANT_HOST_DEVICE bool begin(std::size_t items) {
    if (items != 0 && !view_.edited) {
      std::uint32_t* const touched = view_.overlay.touched;
      row_.team().each(words_in_groups(view_.vocab), [=](std::size_t word) { touched[word] = 0; });
      view_.edited = true;
    }
    return items != 0;
  }

  /// Returns whether the bit was clear.
  DECANT_HOST_DEVICE static bool set_bit(std::uint32_t* words, Token token) {
    const std::uint32_t bit = 1U << (token & 31);
    return (Team::fetch_or(words[token >> 5], bit) & bit) == 0;
  }

  /// Gives a token an entry in the overlay. Between edits, the count of every entry is 0.
  DECANT_HOST_DEVICE void claim(Token token) {
    if (!set_bit(view_.overlay.touched, token)) return;
    view_.overlay.values[token] = view_.underlying(token);
    view_.overlay.counts[token] = 0;
  }

  /// Lanes may set one token at once, since they set it to the same value.
  DECANT_HOST_DEVICE void set(Token token, float value) {
    if (!view_.has(token)) return;
    if (set_bit(view_.overlay.touched, token)) view_.overlay.counts[token] = 0;
    view_.overlay.values[token] = value;
  }

  template <class Change>
  DECANT_HOST_DEVICE void apply(Token token, Change change) {
    float& value = view_.overlay.values[token];
    if (is_finite(value)) value = flush(change(value));
  }

  /// Combines the amounts of each token's marks, then changes each marked token once.
  template <class MarkAt, class Combine, class Change>
  DECANT_HOST_DEVICE void tally(std::size_t n, MarkAt mark_at, Combine combine, Change change) {
    if (!begin(n)) return;
    // Copies let the compiler keep these in registers across the stores below.
    const ViewOf<Row> view = view_;
    const float floor = floor_;
    passed_over_ = passed_over_ || floor > lowest_finite();
    const auto entered = [&](Token token) { return view.has(token) && has_bit(view.overlay.touched, token); };
    const auto matters = [&](Token token) {
      return view.has(token) && (has_bit(view.overlay.touched, token) || !is_below(view, token, floor));
    };
    const auto conclude = [&](Token token) {
      if (!entered(token)) return;
      const std::uint32_t amount = Team::exchange(view.overlay.counts[token], 0);
      if (amount != 0) apply(token, [&](float z) { return change(z, amount); });
    };

    if constexpr (Team::serial) {
      // One lane can do in one pass what takes a block two, and can list the tokens that matter while they are few.
      constexpr std::size_t few = 256;
      Token listed[few];
      std::size_t distinct = 0;
      for (std::size_t i = 0; i < n; ++i) {
        const Mark mark = mark_at(i);
        if (!matters(mark.token)) continue;
        claim(mark.token);
        if (view.overlay.counts[mark.token] == 0) listed[distinct++ % few] = mark.token;
        combine(view.overlay.counts[mark.token], mark.amount);
      }
      if (distinct <= few) return row_.team().each(distinct, [&](std::size_t i) { conclude(listed[i]); });
    } else {
      row_.team().each(n, [&](std::size_t i) {
        if (const Token token = mark_at(i).token; matters(token)) claim(token);
      });
      row_.team().each(n, [&](std::size_t i) {
        const Mark mark = mark_at(i);
        if (entered(mark.token)) combine(view.overlay.counts[mark.token], mark.amount);
      });
    }
    row_.team().each(n, [&](std::size_t i) { conclude(mark_at(i).token); });
  }

  /// Calls `fn(token)` for each token of the vocabulary that has a bit in `bits`.
  template <class Fn>
  DECANT_HOST_DEVICE void each_in(const std::uint32_t* bits, Fn fn) {
    row_.team().each(words(), [&](std::size_t word) {
      for (std::uint32_t left = bits[word]; left != 0; left &= left - 1) {
        if (const Token token = static_cast<Token>(word * 32) + lowest_bit(left); view_.has(token)) fn(token);
      }
    });
  }

  /// Penalises the tokens of a stretch. Those that the tally miscounts or that are exempt go to the overlay, and so do
  /// all the others unless the row takes layers.
  template <class Tokens>
  DECANT_HOST_DEVICE void penalise(const IndexedStretch<Tokens>& stretch, Penalty penalty, Span<const Token> exempt) {
    const std::size_t entering = stretch.entering.size();
    const std::size_t moved = entering + stretch.leaving.size();
    const auto moved_at = [&](std::size_t i) {
      return i < entering ? stretch.entering[i] : stretch.leaving[i - entering];
    };
    if (!RowWithLayers<Row> || moved + exempt.size() != 0 || view_.edited)
      out_of_line([&] {
        begin(RowWithLayers<Row> ? moved + exempt.size() : 1);
        const TokenSet spared(row_.team(), exempt);
        if (RowWithLayers<Row> && !exempt.empty()) {
          row_.team().each(exempt.size(), [&](std::size_t i) {
            if (view_.has(exempt[i])) claim(exempt[i]);
          });
        }
        if constexpr (!RowWithLayers<Row>) {
          passed_over_ = passed_over_ || floor_ > lowest_finite();
          each_in(stretch.tally.members, [&](Token token) {
            if (!is_below(view_, token, floor_)) claim(token);
          });
        }
        if (moved != 0) {
          row_.team().each(moved, [&](std::size_t i) {
            if (view_.has(moved_at(i))) claim(moved_at(i));
          });
          row_.team().each(moved, [&](std::size_t i) {
            if (view_.has(moved_at(i))) Team::fetch_add(view_.overlay.counts[moved_at(i)], i < entering ? 1 : ~0U);
          });
        }
        if (view_.edited) {
          each_in(view_.overlay.touched, [&](Token token) {
            const std::uint32_t count = stretch.tally.count(token) + Team::exchange(view_.overlay.counts[token], 0);
            if (count != 0 && !spared.has(token)) apply(token, [&](float z) { return penalty(z, count); });
          });
        }
      });
    if constexpr (RowWithLayers<Row>) {
      change_layers([&](Layers& layers) {
        DECANT_ASSERT(layers.penalty_count < Layers::most_penalties);
        layers.penalties[layers.penalty_count++] = {stretch.tally, penalty};
      });
      raised_ = raised_ || !penalty.only_lowers();
    }
  }

  template <class Change>
  DECANT_HOST_DEVICE void change_layers(Change change) {
    Layers& layers = row_.layers();
    row_.team().once([&] {
      if (view_.layers == nullptr) layers = Layers();
      change(layers);
    });
    view_.layers = &layers;
  }

  /// Whether an unedited token is sure to lie below the floor, or to be banned.
  DECANT_HOST_DEVICE bool is_below(const View& view, Token token, float floor) const {
    if (floor <= lowest_finite()) return false;
    if constexpr (RowWithCeiling<Row>) {
      if (row_.ceiling(token) < floor) return true;
    }
    return load_logit(view.logits, view.element, static_cast<std::size_t>(token)) < floor;
  }

  /// Writes the spare mask: the tokens that the present one allows, and that have a bit in `bits_at(word)`.
  template <class BitsAt>
  DECANT_HOST_DEVICE void narrow_into_spare(BitsAt bits_at) {
    row_.team().each(words(), [&](std::size_t word) {
      view_.overlay.spare[word] = (view_.mask == nullptr ? -1 : view_.mask[word]) & bits_at(word);
    });
  }

  DECANT_HOST_DEVICE void adopt_mask(const std::int32_t* mask) {
    view_.mask = mask;
    all_stale_ = true;
  }

  DECANT_HOST_DEVICE void adopt_spare_mask() {
    std::int32_t* const mask = view_.overlay.spare;
    view_.overlay.spare = view_.overlay.allowed;
    view_.overlay.allowed = mask;
    adopt_mask(mask);
  }

  /// Gives `ask()`, for which the row is scanned with the edits so far and under the spare mask.
  template <class Ask>
  DECANT_HOST_DEVICE auto under_spare_mask(Ask ask) {
    const std::int32_t* const mask = view_.mask;
    view_.mask = view_.overlay.spare;
    row_.refresh(Stale::all);
    const auto answer = ask();
    adopt_mask(mask);
    // The maxima no longer bound the other tokens.
    rescanned_ = true;
    floor_ = threshold_at(lowest_level);
    return answer;
  }

 private:
  Row& row_;
  ViewOf<Row>& view_;
  float floor_ = threshold_at(lowest_level);
  bool passed_over_ = false;
  bool rescanned_ = false;
  bool raised_ = false;  // A layer may have lifted logits that the overlay does not hold.
  bool all_stale_ = false;
};

}}}
