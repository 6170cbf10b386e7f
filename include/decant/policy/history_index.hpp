// What the built-in edits need to know of a history, kept so that they need not walk it.
//
// An index is one block of words that can be copied anywhere, and is the same on every back end. It covers the first
// `length` tokens of a history. An edit only reads it, and deals with any later tokens, such as drafts, one by one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

#include "decant/core/history.hpp"
#include "decant/core/tally.hpp"
#include "decant/policy/delimiters.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The stretches of a history that can have a `Tally`.
enum class Scope : std::int32_t { all, window, output };

inline constexpr int scopes = 3;

/// The last `window` tokens, or all the tokens, or the output.
struct Stretch {
  Scope scope;
  std::int32_t window = 0;
  bool spares_prompt = false;  ///< The window does not reach into the prompt.

  /// A window of -1 means all.
  DECANT_HOST_DEVICE static Stretch last(std::int64_t window, bool spares_prompt = false) {
    if (window < 0) return {spares_prompt ? Scope::output : Scope::all};
    return {Scope::window, static_cast<std::int32_t>(lesser(window, +limits::history)), spares_prompt};
  }

  /// Where it starts in a history of this length.
  DECANT_HOST_DEVICE std::size_t start(std::size_t length, std::int64_t prompt_length) const {
    const std::size_t output = lesser(length, static_cast<std::size_t>(prompt_length));
    if (scope != Scope::window) return scope == Scope::all ? 0 : output;
    return greater(length - lesser(length, static_cast<std::size_t>(window)), spares_prompt ? output : 0);
  }

  template <class Past>
  DECANT_HOST_DEVICE auto of(const Past& history) const {
    return history.tokens.last(history.tokens.size() - start(history.tokens.size(), history.prompt_length));
  }
};

/// Which tallies and links an index holds.
struct IndexParts {
  bool tallies[scopes] = {};
  bool window_spares_prompt = false;
  std::int32_t window = 0;
  std::int32_t gram = 0;  ///< The places where each run of so many tokens stands are linked. 0 is off.
};

/// Each edit that can use an index says what it needs, in a function `plan(IndexPlan&)`.
struct IndexPlan {
  static constexpr std::int64_t longest_gram = 4;

  IndexParts parts{};
  Delimiters delimiters{};  ///< If there are any, the index knows where the open passage began after each token.

  DECANT_HOST_DEVICE bool is_empty() const {
    return !(parts.tallies[0] || parts.tallies[1] || parts.tallies[2]) && parts.gram == 0 && delimiters.start.empty();
  }

  DECANT_HOST_DEVICE void add_tally(Stretch stretch) {
    parts.tallies[static_cast<int>(stretch.scope)] = true;
    if (stretch.scope != Scope::window) return;
    parts.window = stretch.window;
    parts.window_spares_prompt = stretch.spares_prompt;
  }

  /// For an edit that looks for repeats of at least this length.
  DECANT_HOST_DEVICE void add_repeats(std::int64_t shortest) {
    parts.gram = static_cast<std::int32_t>(lesser(shortest, parts.gram == 0 ? +longest_gram : parts.gram));
  }
};

/// The head of an index's block. The arrays follow it.
class HistoryIndex {
 public:
  /// Lays a block out for a history that may grow to `capacity` tokens. `place_in` then starts it.
  HistoryIndex(const IndexPlan& plan, std::int64_t vocab, std::int64_t prompt_length, std::int64_t capacity)
      : vocab_(static_cast<std::int32_t>(vocab)),
        prompt_length_(static_cast<std::int32_t>(prompt_length)),
        capacity_(static_cast<std::uint32_t>(capacity)),
        start_size_(static_cast<std::uint16_t>(plan.delimiters.start.size())),
        end_size_(static_cast<std::uint16_t>(plan.delimiters.end.size())),
        parts_(plan.parts) {
    std::size_t end = sizeof(HistoryIndex) / sizeof(std::uint32_t);
    const auto take = [&](std::size_t words) { return static_cast<std::uint32_t>((end += words) - words); };
    for (int i = 0; i < scopes; ++i) {
      if (!parts_.tallies[i]) continue;
      const bool slides = static_cast<Scope>(i) == Scope::window;
      const std::int64_t counted = slides ? lesser<std::int64_t>(parts_.window, capacity) : capacity - prompt_length;
      const std::uint32_t buckets = Tally::buckets_for(counted, vocab_);
      tallies_[i] = {take(words_in_groups(vocab_)), take(Tally::count_words(buckets, vocab_)), buckets};
    }
    head_count_ = parts_.gram == 0 ? 0 : capacity_ / 2 + 1;
    heads_ = take(head_count_);
    phrases_ = take(std::size_t{start_size_} + end_size_);
    passages_ = take(start_size_ == 0 ? 0 : static_cast<std::size_t>(capacity - prompt_length) + 1);
    links_ = take(0);
  }

  /// Starts an index of no tokens in a block of zeros. The delimiters are those of the plan.
  HistoryIndex& place_in(std::byte* block, const Delimiters& planned) const {
    HistoryIndex& index = *new (block) HistoryIndex(*this);
    std::uint32_t* word = index.at(phrases_);
    for (const Span<const Token> phrase : {planned.start, planned.end}) {
      for (const Token token : phrase) *word++ = static_cast<std::uint32_t>(token);
    }
    return index;
  }

  std::size_t bytes() const { return bytes_in_use(capacity_); }

  /// The part of the block that has a meaning once the index covers so many tokens.
  std::size_t bytes_in_use(std::size_t length) const {
    return (links_ + (parts_.gram == 0 ? 0 : lesser<std::size_t>(length, capacity_))) * sizeof(std::uint32_t);
  }

  DECANT_HOST_DEVICE std::size_t length() const { return length_; }
  DECANT_HOST_DEVICE std::size_t gram() const { return static_cast<std::size_t>(parts_.gram); }

  /// Whether this is an index, and of a history like this one. It cannot compare every token.
  DECANT_HOST_DEVICE bool describes(const History& history) const {
    return stamp_ == own_stamp && prompt_length_ == history.prompt_length && length_ <= history.tokens.size() &&
           (length_ == 0 || history.tokens[length_ - 1] == last_);
  }

  /// That of the stretch as it was at `length`. It is null if the index has none, or is for fewer than `vocab` tokens.
  DECANT_HOST_DEVICE Tally tally(Stretch stretch, std::int32_t vocab) const {
    const auto i = static_cast<int>(stretch.scope);
    const bool same_window = stretch.window == parts_.window && stretch.spares_prompt == parts_.window_spares_prompt;
    if (!parts_.tallies[i] || vocab > vocab_ || (stretch.scope == Scope::window && !same_window)) return {};
    return {at(tallies_[i].members), at(tallies_[i].counts), tallies_[i].buckets};
  }

  /// The latest covered position that may follow the same `gram()` tokens as end `tokens`, or 0 if there is none.
  template <class Tokens>
  DECANT_HOST_DEVICE std::size_t latest_match(const Tokens& tokens) const {
    return *head_for(tokens, tokens.size());
  }

  /// The one before such a position, or 0.
  DECANT_HOST_DEVICE std::size_t earlier_match(std::size_t position) const { return at(links_)[position]; }

  /// Whether it follows the passages between these phrases.
  DECANT_HOST_DEVICE bool follows(const Delimiters& wanted) const { return delimiters() == wanted; }

  /// What `Delimiters::open_passage` gives for the covered tokens.
  DECANT_HOST_DEVICE std::size_t open_passage() const { return passage_after(length_); }

  /// Makes it cover the first `length` tokens, as far as its capacity goes. That must include the prompt, and the
  /// tokens that it covers now must still be there. It takes one thread, and time in step with the change of length.
  DECANT_OUTLINE DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE void follow(const Token* tokens, std::size_t length) {
    DECANT_ASSERT(Count(length) >= prompt_length_);
    if (length_ > length)
      out_of_line([&] {
        while (length_ > length) drop(tokens, --length_);
      });
    DECANT_ROLLED
    while (length_ < lesser<std::size_t>(length, capacity_)) take_in(tokens, length_++);
    if (length_ > 0) last_ = tokens[length_ - 1];
  }

  /// Where a caller owns the history, these checksums tell whether covered tokens have been overwritten. Each is the
  /// low word of a sum of `checksum_at`.
  struct Seal {
    static constexpr std::size_t recent_tokens = 128;

    std::uint32_t all = 0;
    std::uint32_t recent = 0;

    DECANT_HOST_DEVICE static std::size_t first_recent(std::size_t length) {
      return length - lesser(length, +recent_tokens);
    }
  };

  DECANT_HOST_DEVICE Seal& seal() { return seal_; }

  /// From now on it describes no history.
  DECANT_HOST_DEVICE void spoil() { stamp_ = 0; }

 private:
  static constexpr std::uint32_t own_stamp = 0x1d300000 | DECANT_VERSION_MAJOR << 12 | DECANT_VERSION_MINOR;

  /// The first two are offsets in words, as are `heads_` and `links_`.
  struct TallyLayout {
    std::uint32_t members = 0;
    std::uint32_t counts = 0;
    std::uint32_t buckets = 0;
  };

  DECANT_HOST_DEVICE static std::uint64_t mix(std::uint64_t hash, Token token) {
    return ((hash ^ hash >> 32) + static_cast<std::uint32_t>(token)) * 0x9e3779b97f4a7c15;
  }

  DECANT_HOST_DEVICE std::uint32_t* at(std::uint32_t offset) const {
    // The block is writable. It is `follow` alone that writes.
    return const_cast<std::uint32_t*>(reinterpret_cast<const std::uint32_t*>(this)) + offset;  // NOLINT(*-const-cast)
  }

  /// The start of the list of positions that follow tokens with the same hash as those before this one.
  template <class Tokens>
  DECANT_HOST_DEVICE std::uint32_t* head_for(const Tokens& tokens, std::size_t position) const {
    std::uint64_t hash = 0;
    DECANT_ROLLED
    for (std::size_t i = position - gram(); i < position; ++i) hash = mix(hash, tokens[i]);
    return at(heads_) + ((hash >> 32) * head_count_ >> 32);
  }

  /// Calls `fn(tally)` if the index has that one, and the token lies in the vocabulary.
  template <class Fn>
  DECANT_HOST_DEVICE void with_tally(Scope scope, Token token, Fn fn) const {
    const Tally found = tally({scope, parts_.window, parts_.window_spares_prompt}, vocab_);
    if (found.members != nullptr && token >= 0 && token < vocab_) fn(found);
  }

  DECANT_HOST_DEVICE void count(Scope scope, Token token, bool adds) const {
    with_tally(scope, token, [=](const Tally& found) { adds ? found.add(token) : found.remove(token); });
  }

  DECANT_HOST_DEVICE Delimiters delimiters() const {
    const auto* const start = reinterpret_cast<const Token*>(at(phrases_));
    return {{start, start_size_}, {start + start_size_, end_size_}};
  }

  /// The prompt cannot be taken back, so its lengths share one word.
  DECANT_HOST_DEVICE std::uint32_t& passage_after(std::size_t length) const {
    return at(passages_)[greater<std::int64_t>(Count(length) - prompt_length_, 0)];
  }

  /// For the token that leaves the window when the one at `position` enters.
  DECANT_HOST_DEVICE bool leaves_window(std::size_t position) const {
    return parts_.window != 0 && Count(position) - parts_.window >= (parts_.window_spares_prompt ? prompt_length_ : 0);
  }

  DECANT_HOST_DEVICE void take_in(const Token* tokens, std::size_t position) const {
    const Token token = tokens[position];
    if (leaves_window(position))
      out_of_line([&] { count(Scope::window, tokens[Count(position) - parts_.window], false); });
    DECANT_ROLLED
    for (int i = 0; i < scopes; ++i) {
      const auto scope = static_cast<Scope>(i);
      if ((scope == Scope::window && !parts_.window_spares_prompt) || Count(position) >= prompt_length_) {
        count(scope, token, true);
      } else if (scope == Scope::all) {
        with_tally(scope, token, [=](const Tally& found) { found.pin(token); });
      }
    }
    if (start_size_ != 0)
      out_of_line([&] {
        const History past{{tokens, position + 1}, prompt_length_};
        const std::size_t open = delimiters().open_passage(past, position, passage_after(position));
        passage_after(position + 1) = static_cast<std::uint32_t>(open);
      });
    if (parts_.gram == 0 || position < gram()) return;
    std::uint32_t* const head = head_for(tokens, position);
    at(links_)[position] = *head;
    *head = static_cast<std::uint32_t>(position);
  }

  DECANT_HOST_DEVICE void drop(const Token* tokens, std::size_t position) const {
    for (int i = 0; i < scopes; ++i) count(static_cast<Scope>(i), tokens[position], false);
    if (leaves_window(position)) count(Scope::window, tokens[Count(position) - parts_.window], true);
    if (parts_.gram != 0 && position >= gram()) *head_for(tokens, position) = at(links_)[position];
  }

  std::uint32_t stamp_ = own_stamp;
  std::int32_t vocab_;
  std::int32_t prompt_length_;
  std::uint32_t capacity_;
  std::uint32_t length_ = 0;
  Token last_ = no_token;  // The last token that it covers.
  Seal seal_;
  TallyLayout tallies_[scopes];
  std::uint32_t head_count_ = 0;
  std::uint32_t heads_ = 0;     // For each hash, the latest position that follows tokens with it.
  std::uint32_t links_ = 0;     // For each position, the one before it in that list.
  std::uint32_t passages_ = 0;  // For each length of the output, where the open passage began.
  std::uint32_t phrases_ = 0;   // The start phrase, and then the end phrase.
  std::uint16_t start_size_;
  std::uint16_t end_size_;
  IndexParts parts_;
};

static_assert(std::is_trivially_copyable_v<HistoryIndex> && alignof(HistoryIndex) == sizeof(std::uint32_t));

/// A stretch of a history as an index knows it: a tally, and the tokens by which the stretch has moved since.
template <class Tokens>
struct IndexedStretch {
  Tally tally{};
  Tokens entering{};
  Tokens leaving{};
};

/// The tally is null if the index is, or lacks it.
template <class Past>
DECANT_HOST_DEVICE auto look_up(const HistoryIndex* index, Stretch stretch, const Past& history, std::int32_t vocab) {
  using Found = IndexedStretch<decltype(history.tokens)>;
  if (index == nullptr) return Found{};
  const std::size_t length = history.tokens.size();
  const std::size_t start = stretch.start(index->length(), history.prompt_length);
  return Found{index->tally(stretch, vocab), history.tokens.last(length - index->length()),
               history.tokens.subspan(start, stretch.start(length, history.prompt_length) - start)};
}

}}}
