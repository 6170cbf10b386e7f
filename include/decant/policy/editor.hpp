#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "decant/core/draft_history.hpp"
#include "decant/core/select.hpp"
#include "decant/policy/kept.hpp"
#include "decant/policy/overlay_writer.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// What an edit policy works on. Changes go to an overlay, so each costs in step with the tokens that it names.
///
/// Ids outside the vocabulary, `no_token` among them, are passed over. An update sees only finite logits. On the device
/// a whole block makes each call together and shares out the items, so a callback must not call the editor. A call that
/// takes a list of tokens also takes any part of a draft's history.
template <class Row>
class Editor : public OverlayWriter<Row> {
  using Team = typename Row::Team;
  using Writer = OverlayWriter<Row>;
  using Writer::view;

 public:
  DECANT_HOST_DEVICE explicit Editor(Row& row, const HistoryIndex* index = nullptr)
      : Writer(row), index_(index), scanned_mask_(row.view().mask) {}

  DECANT_HOST_DEVICE std::int32_t vocab() const { return view().vocab; }

  /// A token's logit after the edits so far; -inf if it is banned.
  DECANT_HOST_DEVICE float logit(Token token) const { return view().has(token) ? view()[token] : banned(); }

  /// The best logit of the ids in [first, last) after the edits so far. It is -inf if all are banned, and NaN if one
  /// that is not banned is NaN or +inf. It costs a pass over the row.
  DECANT_HOST_DEVICE float top(Count first, Count last) {
    return of_range(first, last, [](Kept<Row>& range) { return range.top(); });
  }

  /// Likewise, ln of the sum of e^z: the logit of one token that is as likely as all of them together.
  DECANT_HOST_DEVICE float log_sum_exp(Count first, Count last) {
    return of_range(first, last, [](Kept<Row>& range) { return narrow(log_total(range.weight()) + range.top()); });
  }

  /// z = change(z).
  template <class Change>
  DECANT_HOST_DEVICE void update(Token token, Change change) {
    update_each(
        1, [=](std::size_t /*i*/) { return token; }, [&](std::size_t /*i*/, float z) { return change(z); });
  }

  /// z = change(i, z) for the token `token_at(i)`, for each i < n in order.
  template <class TokenAt, class Change>
  DECANT_HOST_DEVICE void update_each(std::size_t n, TokenAt token_at, Change change) {
    if (!this->begin(n)) return;
    team().each_by_key(n, token_at, [&](std::size_t i, Token token) {
      if (!view().has(token)) return;
      this->claim(token);
      this->apply(token, [&](float z) { return change(i, z); });
    });
  }

  /// z = change(z, n), once for each distinct token of `tokens`, where it stands n times.
  template <class Change>
  DECANT_HOST_DEVICE void update_distinct(SpanArgument<Token> tokens, Change change) {
    update_counted(tokens, change);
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
    if (this->begin(n)) team().each(n, [&](std::size_t i) { this->set(token_at(i), banned()); });
  }

  /// Bans the ids in [first, last).
  DECANT_HOST_DEVICE void ban_range(Count first, Count last) {
    if (first >= last) return;
    this->narrow_into_spare([=](std::size_t word) { return ~bits_in(word, first, last); });
    this->adopt_spare_mask();
  }

  /// Bans every token that is in neither list.
  DECANT_HOST_DEVICE void allow_only(SpanArgument<Token> tokens, SpanArgument<Token> more = {}) {
    allow_listed(tokens, more);
  }

  /// Bans every token whose bit is clear in one row of a `Bitmask`. Null allows all.
  DECANT_HOST_DEVICE void allow_mask(const std::int32_t* mask) {
    if (mask == nullptr) return;
    this->narrow_into_spare([=](std::size_t word) { return mask[word]; });
    this->adopt_spare_mask();
  }

  /// Sets these tokens to 0, and bans all others. It lifts their bans, except in a user's edit within a request.
  DECANT_HOST_DEVICE void force(SpanArgument<Token> tokens) { force_listed(tokens); }

  // The rest is for decant's own use.

  // The calls above, for a draft's history. They are templates so that braces still mean a `SpanArgument`.
  template <std::same_as<JoinedTokens> Tokens, class Change>
  DECANT_HOST_DEVICE void update_distinct(const Tokens& tokens, Change change) {
    update_counted(tokens, change);
  }
  template <std::same_as<JoinedTokens> Tokens>
  DECANT_HOST_DEVICE void ban(const Tokens& tokens) {
    ban_each(tokens.size(), [=](std::size_t i) { return tokens[i]; });
  }
  template <std::same_as<JoinedTokens> Tokens>
  DECANT_HOST_DEVICE void allow_only(const Tokens& tokens, SpanArgument<Token> more = {}) {
    allow_listed(tokens, more);
  }
  template <std::same_as<JoinedTokens> Tokens>
  DECANT_HOST_DEVICE void allow_only(SpanArgument<Token> tokens, const Tokens& more) {
    allow_listed(tokens, more);
  }
  template <std::same_as<JoinedTokens> Tokens>
  DECANT_HOST_DEVICE void allow_only(const Tokens& tokens, const Tokens& more) {
    allow_listed(tokens, more);
  }
  template <std::same_as<JoinedTokens> Tokens>
  DECANT_HOST_DEVICE void force(const Tokens& tokens) {
    force_listed(tokens);
  }

  DECANT_HOST_DEVICE Team& team() { return this->row().team(); }
  DECANT_HOST_DEVICE bool has(Token token) const { return view().View::has(token); }

  /// Whether the masks that came with the row allow a token, whatever the other edits have banned.
  DECANT_HOST_DEVICE bool given_masks_allow(Token token) const {
    return has(token) && (scanned_mask_ == nullptr || has_bit(scanned_mask_, token)) &&
           (lasting_mask_ == nullptr || has_bit(lasting_mask_, token));
  }

  /// Memory that an edit may use until it next narrows the mask.
  DECANT_HOST_DEVICE Span<std::uint32_t> spare_words() const {
    return {reinterpret_cast<std::uint32_t*>(view().overlay.spare), this->words()};
  }

  /// `allow_mask` for a mask that outlasts the row. If it is the row's first, it needs no copy and no overlay.
  DECANT_HOST_DEVICE void allow_lasting_mask(const std::int32_t* mask) {
    lasting_mask_ = mask;
    if (view().mask == mask) return;
    if (view().mask != nullptr) return allow_mask(mask);
    this->adopt_mask(mask);
  }

  /// That of the history which the edit was given, or null.
  DECANT_HOST_DEVICE const HistoryIndex* index() const { return in_users_edit_ ? nullptr : index_; }

  /// Runs a user's edit within a request. It may hand another history to a built-in edit, so it gets no index.
  template <class Edit>
  DECANT_HOST_DEVICE void run_users(bool may_lift_bans, Edit edit) {
    in_users_edit_ = true;
    lifts_bans_ = may_lift_bans;
    edit();
    in_users_edit_ = false;
    lifts_bans_ = true;
  }

  /// z = penalty(z, n), once for each distinct token of a stretch of the history that is not exempt, where it stands n
  /// times.
  template <class Past>
  DECANT_HOST_DEVICE void penalise(Stretch stretch, const Past& history, Penalty penalty,
                                   Span<const Token> exempt = {}) {
    const auto tokens = stretch.of(history);
    // Without layers, a pass over the tally pays only if it is shorter than one over the tokens.
    if (!tokens.empty() && (RowWithLayers<Row> || tokens.size() > this->words())) {
      const auto indexed = look_up(index(), stretch, history, vocab());
      if (indexed.tally.members != nullptr) return Writer::penalise(indexed, penalty, exempt);
    }
    out_of_line([&] {
      const TokenSet spared(team(), exempt);
      count_and_update(
          tokens.size(), [=](std::size_t i) { return spared.unless_member(tokens[i]); }, penalty);
    });
  }

  /// Bans every token of a stretch of the history that is not exempt.
  template <class Past>
  DECANT_HOST_DEVICE void ban_seen(Stretch stretch, const Past& history, Span<const Token> exempt) {
    const auto indexed = look_up(stretch.scope == Scope::all ? index() : nullptr, stretch, history, vocab());
    const std::uint32_t* const seen = indexed.tally.members;
    if (seen != nullptr) {
      this->narrow_into_spare([=](std::size_t word) { return static_cast<std::int32_t>(~seen[word]); });
      team().each(exempt.size(), [&](std::size_t i) { keep_in_spare(exempt[i]); });
      this->adopt_spare_mask();
    }
    const auto tokens = seen != nullptr ? indexed.entering : stretch.of(history);
    const TokenSet spared(team(), exempt);
    ban_each(tokens.size(), [=](std::size_t i) { return spared.unless_member(tokens[i]); });
  }

  /// Takes the biases as a layer if it can, and says whether it did. They must be the first edit.
  DECANT_HOST_DEVICE bool add_layer([[maybe_unused]] const SortedBiases& biases) {
    DECANT_ASSERT(!view().edited && view().layers == nullptr);
    if constexpr (RowWithLayers<Row>) this->change_layers([&](Layers& layers) { layers.biases = biases; });
    return RowWithLayers<Row>;
  }

  /// z = change(z, a), once for each distinct token of the marks `mark_at(i)`, where a > 0 is its largest amount.
  template <class MarkAt, class Change>
  DECANT_HOST_DEVICE void update_largest(std::size_t n, MarkAt mark_at, Change change) {
    this->tally(
        n, mark_at, [](std::uint32_t& most, std::uint32_t amount) { Team::fetch_max(most, amount); }, change);
  }

  /// Whether any token that is not in this short list is unbanned.
  DECANT_HOST_DEVICE bool has_other_than(Span<const Token> tokens) {
    if constexpr (Team::serial) {
      // Most rows have one among their first ids. For the others, the maxima are quicker than one lane's walk.
      if (has_other_within(0, lesser<std::size_t>(this->words(), 4), tokens)) return true;
      this->finish();
      Row& row = this->row();
      if (row.status() == Status::no_candidate) return false;
      if (row.status() == Status::ok && tokens.size() < longest_list) {
        const Span<const Rank> best = best_of(row, Interval{}, static_cast<std::uint32_t>(tokens.size() + 1));
        return team().any(best.size(), [&](std::size_t i) { return !holds(tokens, token_in(best[i])); });
      }
    }
    return has_other_within(0, this->words(), tokens);
  }

 protected:
  /// The same among the tokens of some words of a mask.
  DECANT_HOST_DEVICE bool has_other_within(std::size_t first_word, std::size_t end_word, Span<const Token> tokens) {
    const ViewOf<Row>& row = view();
    return team().any(end_word - first_word, [&](std::size_t i) {
      const std::size_t word = first_word + i;
      if (row.mask != nullptr && row.mask[word] == 0) return false;
      const auto first = static_cast<Token>(word * 32);
      for (Token token = first; token < lesser(first + 32, row.vocab); ++token) {
        if (!is_banned(row[token]) && !holds(tokens, token)) return true;
      }
      return false;
    });
  }

 private:
  /// One word of the mask that allows the ids in [first, last).
  DECANT_HOST_DEVICE static std::int32_t bits_in(std::size_t word, std::int64_t first, std::int64_t last) {
    const std::int64_t start = Count(word * 32);
    const auto below = [=](std::int64_t id) {
      return (std::uint64_t{1} << (lesser(greater(id, start), start + 32) - start)) - 1;
    };
    return static_cast<std::int32_t>(below(last) & ~below(first));
  }

  /// The row answers for a range as it does for all its tokens, once a mask has banned the others.
  template <class Ask>
  DECANT_HOST_DEVICE float of_range(Count first, Count last, Ask ask) {
    this->narrow_into_spare([=](std::size_t word) { return bits_in(word, first, last); });
    return this->under_spare_mask([&] {
      Row& row = this->row();
      if (row.status() != Status::ok) return row.status() == Status::no_candidate ? banned() : float_of(~0U);
      Kept<Row> range(row, {});
      return ask(range);
    });
  }

  template <class Tokens, class Change>
  DECANT_HOST_DEVICE void update_counted(Tokens tokens, Change change) {
    count_and_update(
        tokens.size(), [=](std::size_t i) { return tokens[i]; }, change);
  }

  template <class TokenAt, class Change>
  DECANT_HOST_DEVICE void count_and_update(std::size_t n, TokenAt token_at, Change change) {
    const auto mark_at = [=](std::size_t i) { return Mark{token_at(i), 1}; };
    this->tally(
        n, mark_at, [](std::uint32_t& count, std::uint32_t amount) { Team::fetch_add(count, amount); }, change);
  }

  /// Gives a token that the present mask allows its bit in the spare one.
  DECANT_HOST_DEVICE void keep_in_spare(Token token) {
    if (has(token) && view().allows(token)) Writer::set_bit(spare_words().data(), token);
  }

  template <class Tokens, class More>
  DECANT_HOST_DEVICE void allow_listed(Tokens tokens, More more) {
    std::int32_t* const mask = view().overlay.spare;
    team().each(this->words(), [&](std::size_t word) { mask[word] = 0; });
    team().each(tokens.size() + more.size(),
                [&](std::size_t i) { keep_in_spare(i < tokens.size() ? tokens[i] : more[i - tokens.size()]); });
    this->adopt_spare_mask();
  }

  template <class Tokens>
  DECANT_HOST_DEVICE void force_listed(Tokens tokens) {
    if (!this->begin(tokens.size())) return;
    if (lifts_bans_) view().mask = nullptr;
    allow_listed(tokens, Span<const Token>());
    if (lifts_bans_) return team().each(tokens.size(), [&](std::size_t i) { this->set(tokens[i], 0); });
    update_each(
        tokens.size(), [=](std::size_t i) { return tokens[i]; }, [](std::size_t /*i*/, float /*z*/) { return 0.0F; });
  }

  const HistoryIndex* index_;
  const std::int32_t* scanned_mask_;
  const std::int32_t* lasting_mask_ = nullptr;
  bool in_users_edit_ = false;
  bool lifts_bans_ = true;
};

}}}
