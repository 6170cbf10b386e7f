#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/backend.hpp"
#include "decant/core/bitmask.hpp"
#include "decant/core/history.hpp"
#include "decant/core/view.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A token, and an amount to note for it.
struct Mark {
  Token token = no_token;
  std::uint32_t amount = 0;
};

/// What an edit policy works on. Changes go to an overlay, so each costs in step with the tokens that it names.
///
/// Ids outside the vocabulary, `no_token` among them, are passed over. An update sees only finite logits. On the device
/// a whole block makes each call together and shares out the items, so a callback must not call the editor.
template <class Row>
class Editor {
  using Team = typename Row::Team;

 public:
  /// With a `floor`, `update_distinct` passes over unedited logits below it. That is sound only if no later edit
  /// raises a logit, and only for the tokens that end at or above the floor.
  DECANT_HOST_DEVICE explicit Editor(Row& row, Level floor = lowest_level)
      : row_(row), view_(row.view()), floor_(threshold_at(floor)), first_mask_(view_.mask) {}

  DECANT_HOST_DEVICE std::int32_t vocab() const { return view_.vocab; }

  /// A token's logit after the edits so far; -inf if it is banned.
  DECANT_HOST_DEVICE float logit(Token token) const { return view_.has(token) ? view_[token] : banned(); }

  /// z = change(z).
  template <class Change>
  DECANT_HOST_DEVICE void update(Token token, Change change) {
    update_each(
        1, [=](std::size_t /*i*/) { return token; }, [&](std::size_t /*i*/, float z) { return change(z); });
  }

  /// z = change(i, z) for the token `token_at(i)`, for each i < n in order.
  template <class TokenAt, class Change>
  DECANT_HOST_DEVICE void update_each(std::size_t n, TokenAt token_at, Change change) {
    if (!begin(n)) return;
    row_.team().each_by_key(n, token_at, [&](std::size_t i, Token token) {
      if (!view_.has(token)) return;
      claim(token);
      apply(token, [&](float z) { return change(i, z); });
    });
  }

  /// z = change(z, n), once for each distinct token of `tokens`, where it stands n times.
  template <class Change>
  DECANT_HOST_DEVICE void update_distinct(SpanArgument<Token> tokens, Change change) {
    tally(
        tokens.size(),
        [=](std::size_t i) {
          return Mark{tokens[i], 1};
        },
        [](std::uint32_t& count, std::uint32_t amount) { Team::fetch_add(count, amount); }, change);
  }

  DECANT_HOST_DEVICE void ban(Token token) {
    ban_each(1, [=](std::size_t /*i*/) { return token; });
  }

  DECANT_HOST_DEVICE void ban(SpanArgument<Token> tokens) {
    ban_each(tokens.size(), [=](std::size_t i) { return tokens[i]; });
  }

  /// Bans the token `token_at(i)` for each i < n.
  template <class TokenAt>
  DECANT_HOST_DEVICE void ban_each(std::size_t n, TokenAt token_at) {
    if (begin(n)) row_.team().each(n, [&](std::size_t i) { set(token_at(i), banned()); });
  }

  /// Bans every token that is in neither list.
  DECANT_HOST_DEVICE void allow_only(SpanArgument<Token> tokens, SpanArgument<Token> more = {}) {
    std::int32_t* const mask = view_.overlay.spare;
    row_.team().each(words(), [&](std::size_t word) { mask[word] = 0; });
    row_.team().each(tokens.size() + more.size(), [&](std::size_t i) {
      const Token token = i < tokens.size() ? tokens[i] : more[i - tokens.size()];
      if (view_.has(token) && view_.allows(token)) set_bit(reinterpret_cast<std::uint32_t*>(mask), token);
    });
    adopt_spare_mask();
  }

  /// Bans every token whose bit is clear in one row of a `Bitmask`. Null allows all.
  DECANT_HOST_DEVICE void allow_mask(const std::int32_t* mask) {
    if (mask == nullptr) return;
    if (view_.mask == nullptr) {
      view_.mask = mask;
      return;
    }
    row_.team().each(words(), [&](std::size_t word) { view_.overlay.spare[word] = view_.mask[word] & mask[word]; });
    adopt_spare_mask();
  }

  /// Sets these tokens to 0, even if they were banned, and bans all others.
  DECANT_HOST_DEVICE void force(SpanArgument<Token> tokens) {
    if (!begin(tokens.size())) return;
    view_.mask = nullptr;
    allow_only(tokens);
    row_.team().each(tokens.size(), [&](std::size_t i) { set(tokens[i], 0); });
  }

  // The rest is for decant's own use.

  DECANT_HOST_DEVICE Team& team() { return row_.team(); }

  /// z = change(z, a), once for each distinct token of the marks `mark_at(i)`, where a > 0 is its largest amount.
  template <class MarkAt, class Change>
  DECANT_HOST_DEVICE void update_largest(std::size_t n, MarkAt mark_at, Change change) {
    tally(
        n, mark_at, [](std::uint32_t& most, std::uint32_t amount) { Team::fetch_max(most, amount); }, change);
  }

  /// Whether any token that is not in this short list is unbanned.
  DECANT_HOST_DEVICE bool has_other_than(Span<const Token> tokens) {
    return row_.team().any(words(), [&](std::size_t word) {
      if (view_.mask != nullptr && view_.mask[word] == 0) return false;
      const auto first = static_cast<Token>(word * 32);
      for (Token token = first; token < lesser(first + 32, view_.vocab); ++token) {
        if (!is_banned(view_[token]) && !holds(tokens, token)) return true;
      }
      return false;
    });
  }

  /// Brings the row's maxima up to date.
  DECANT_HOST_DEVICE void finish() {
    if (view_.mask != first_mask_) {
      row_.refresh(Stale::all);
    } else if (view_.edited) {
      row_.refresh(Stale::touched);
    }
  }

 private:
  DECANT_HOST_DEVICE std::size_t words() const { return static_cast<std::size_t>(Bitmask::words_for(view_.vocab)); }

  /// Readies the overlay, unless there are no items.
  DECANT_HOST_DEVICE bool begin(std::size_t items) {
    if (items != 0 && !view_.edited) {
      std::uint32_t* const touched = view_.overlay.touched;
      row_.team().each(static_cast<std::size_t>(groups_in(view_.vocab)) * (group_size / 32),
                       [=](std::size_t word) { touched[word] = 0; });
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
    view_.overlay.values[token] = view_.unedited(token);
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
    const View view = view_;
    const float floor = floor_;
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

  /// Whether an unedited token is sure to lie below the floor, or to be banned.
  DECANT_HOST_DEVICE bool is_below(const View& view, Token token, float floor) const {
    if (floor <= lowest_finite()) return false;
    if constexpr (requires { row_.ceiling(token); }) {
      if (row_.ceiling(token) < floor) return true;
    }
    return load_logit(view.logits, view.element, static_cast<std::size_t>(token)) < floor;
  }

  DECANT_HOST_DEVICE void adopt_spare_mask() {
    std::int32_t* const mask = view_.overlay.spare;
    view_.overlay.spare = view_.overlay.allowed;
    view_.overlay.allowed = mask;
    view_.mask = mask;
  }

  Row& row_;
  View& view_;
  float floor_;
  const std::int32_t* first_mask_;
};

}}}
