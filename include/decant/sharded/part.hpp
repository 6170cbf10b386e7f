// A rank's slice of one row, by the ids of the whole vocabulary. The usual edits run on it, and pass over other ids.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/engine/report.hpp"
#include "decant/policy/editor.hpp"
#include "decant/sharded/slice.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

struct SliceView : View {
  Token first = 0;
  Token end = 0;

  DECANT_HOST_DEVICE bool has(Token token) const { return token >= first && token < end; }
  DECANT_HOST_DEVICE float operator[](Token token) const { return has(token) ? View::operator[](token) : banned(); }
};

/// What the lanes of a `Part` share.
struct PartMemory {
  Layers layers;
  Rank edge[group_size];  // `no_rank` for a ban.
  Rank chosen[group_size];
  std::uint32_t chosen_count;
};

/// The back end's row holds the body, and sees the part's mask, overlay and layers from the body's first id on. The
/// edge is short, and is read token by token. Ranks are those of the whole row.
template <class Row>
class Part {
 public:
  using Team = typename Row::Team;

  /// `source` is the whole row's, and is not idle.
  DECANT_HOST_DEVICE Part(Row& body, PartMemory& memory, const Slice& slice, const Source& source)
      : body_(body),
        memory_(memory),
        view_{{slice.readable(source), body.view().overlay}, slice.first, slice.end},
        base_(slice.body) {}

  DECANT_HOST_DEVICE Team& team() { return body_.team(); }
  DECANT_HOST_DEVICE SliceView& view() { return view_; }
  DECANT_HOST_DEVICE Layers& layers() requires RowWithLayers<Row> { return memory_.layers; }

  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE void refresh(Stale stale) {
    edge_status_ = Status::idle;
    if (is_idle(body_)) return;
    View& seen = body_.view();
    const Overlay& all = view_.overlay;
    seen.mask = from(view_.mask, base_ / 32);
    seen.overlay = {from(all.touched, base_ / 32), from(all.allowed, base_ / 32), from(all.spare, base_ / 32),
                    from(all.values, base_), from(all.counts, base_)};
    seen.edited = view_.edited;
    seen.finite_only = view_.finite_only;
    if constexpr (RowWithLayers<Row>) seen.layers = view_.layers == nullptr ? nullptr : layers_of_body();
    body_.refresh(stale);
  }

  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE Status status() {
    if (edge_status_ == Status::idle) read_edge();
    const Status body = body_.status();
    if (body == Status::invalid_logit || edge_status_ == Status::invalid_logit) return Status::invalid_logit;
    return body == Status::ok ? body : edge_status_;
  }

  // The status must be `ok` for the rest.

  DECANT_HOST_DEVICE bool has_body() { return body_.status() == Status::ok; }
  DECANT_HOST_DEVICE Row& body() { return body_; }

  /// The id of the body's token 0.
  DECANT_HOST_DEVICE Token base() const { return base_; }
  DECANT_HOST_DEVICE Rank rank_in_whole(Rank in_body) const { return in_body - static_cast<Rank>(base_); }
  DECANT_HOST_DEVICE Span<const Rank> edge() const { return {memory_.edge, base_ - view_.first}; }

  /// A word for each token of the edge, which `list_best` overwrites.
  DECANT_HOST_DEVICE std::uint64_t* spare() { return memory_.chosen; }

  /// Writes the best n ranks, best first, or all if it has fewer. Returns their number.
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE std::size_t list_best(std::uint32_t n, Rank* out) {
    Rank top = no_rank;
    if (has_body()) top = body_.top();
    const Span<const Rank> own = top == no_rank ? Span<const Rank>()
                                 : n == 1       ? Span<const Rank>(&top, 1)
                                                : best_of(body_, Interval{}, n);
    const Span<const Rank> others = edge_above(own.size() == n ? rank_in_whole(own[n - 1]) : no_rank);
    team().each(own.size() + others.size(), [&](std::size_t i) {
      const Rank rank = i < own.size() ? rank_in_whole(own[i]) : others[i - own.size()];
      std::size_t place = i < own.size() ? i : 0;
      while (i >= own.size() && place < own.size() && rank_in_whole(own[place]) > rank) ++place;
      for (const Rank other : others) place += other > rank ? 1 : 0;
      if (place < n) out[place] = rank;
    });
    return lesser<std::size_t>(n, own.size() + others.size());
  }

  /// Over the tokens above a rank, which may be another part's, or `no_rank`. So is the next.
  template <Summand kind>
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE std::uint64_t total_above(Rank rank, const Weigher& weigher) {
    const Span<const Rank> ranks = edge();
    const std::uint64_t sum = team().sum(
        ranks.size(), [&](std::size_t i) { return ranks[i] > rank ? term<kind>(weigher, logit_in(ranks[i])) : 0; });
    const Interval higher = body_above(rank);
    return sum + (higher.worst > higher.best ? 0 : body_.template total<kind>(higher, weigher));
  }

  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE std::int64_t count_above(Rank rank) {
    const Span<const Rank> ranks = edge();
    const std::uint64_t count = team().sum(ranks.size(), [&](std::size_t i) { return ranks[i] > rank ? 1U : 0U; });
    const Interval higher = body_above(rank);
    return Count(count) + (higher.worst > higher.best ? 0 : body_.count(higher));
  }

 private:
  template <class T>
  DECANT_HOST_DEVICE static T* from(T* array, Token first) {
    return array == nullptr ? nullptr : array + first;
  }

  DECANT_HOST_DEVICE const Layers* layers_of_body() {
    Layers& layers = body_.layers();
    team().once([&] {
      layers = memory_.layers;
      for (std::size_t i = 0; i < layers.penalty_count; ++i)
        layers.penalties[i].tally = layers.penalties[i].tally.from(base_);
    });
    return &layers;
  }

  DECANT_HOST_DEVICE void read_edge() {
    constexpr Rank invalid = ~no_rank;
    const Rank top = team().largest(edge().size(), [&](std::size_t i) {
      const Token token = view_.first + static_cast<Token>(i);
      const float logit = view_[token];
      return memory_.edge[i] = is_finite(logit) ? rank_of(logit, token) : is_banned(logit) ? no_rank : invalid;
    });
    edge_status_ = top == invalid ? Status::invalid_logit : top == no_rank ? Status::no_candidate : Status::ok;
  }

  /// In no order.
  DECANT_HOST_DEVICE Span<const Rank> edge_above(Rank rank) {
    const Span<const Rank> ranks = edge();
    if (ranks.empty()) return {};
    team().once([&] { memory_.chosen_count = 0; });
    team().each(ranks.size(), [&](std::size_t i) {
      if (ranks[i] > rank) memory_.chosen[Team::fetch_add(memory_.chosen_count, 1)] = ranks[i];
    });
    return {memory_.chosen, memory_.chosen_count};
  }

  /// By the body's own ranks. Its tokens that tie with one of an earlier part lie below that, and above one of a later.
  DECANT_HOST_DEVICE Interval body_above(Rank rank) {
    if (!has_body()) return {0, 1};
    const Interval all = Interval{}.from(body_.top());
    if (rank < all.worst) return all;
    const Token token = token_in(rank);
    if (token < 0 || token >= view_.end) return all.down_to(first_rank(level_in(rank)));
    return all.above(token < base_ ? last_rank(level_in(rank)) : rank + static_cast<Rank>(base_));
  }

  Row& body_;
  PartMemory& memory_;
  SliceView view_;
  Token base_;
  Status edge_status_ = Status::idle;  // Until it has been read.
};

/// What the minimum length found in one part. It spares the EOS if nothing else is left, which no part can know alone.
enum class Others : std::uint8_t {
  not_asked,
  some,
  none,  ///< So the part has kept its EOS. If another part has `some`, all that this one has left is banned.
};

/// The editor of a part. The built-in edits take their editor's type as it comes, and so call these three.
template <class Row>
class PartEditor : public Editor<Part<Row>> {
  using Base = Editor<Part<Row>>;

 public:
  DECANT_HOST_DEVICE PartEditor(Part<Row>& part, const HistoryIndex* index) : Base(part, index) {}

  DECANT_HOST_DEVICE Others others() const { return others_; }

  DECANT_HOST_DEVICE bool has_other_than(Span<const Token> tokens) {
    const SliceView& slice = this->row().view();
    const bool some = this->has_other_within(static_cast<std::size_t>(slice.first / 32),
                                             static_cast<std::size_t>(Bitmask::words_for(slice.end)), tokens);
    others_ = some ? Others::some : Others::none;
    return some;
  }

  DECANT_HOST_DEVICE void force(Span<const Token> tokens) {
    if (!tokens.empty()) others_ = Others::not_asked;
    Base::force(tokens);
  }

  /// A layer of biases lists the ids of the whole row, which the body does not have.
  DECANT_HOST_DEVICE static bool add_layer(const SortedBiases& /*biases*/) { return false; }

 private:
  Others others_ = Others::not_asked;
};

template <class Row, class Steps, class Past>
DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE Others edit_part(Part<Row>& part, const Steps& steps, const Past& history) {
  if (!steps.has_edits()) return Others::not_asked;
  PartEditor<Row> editor(part, steps.index());
  steps.each_edit([&](const auto& policy) { out_of_line([&] { policy.edit(editor, history); }); });
  editor.finish();
  return editor.others();
}

}}}
