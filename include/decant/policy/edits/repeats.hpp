#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "decant/policy/history_index.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The most for `no_repeat_ngram` and `dry_allowed_length`.
inline constexpr std::int64_t longest_ngram = 1024;

/// The history's last `length` tokens also stand earlier, and `follower` came after them there. The default is none.
struct Repeat {
  std::uint32_t length = 0;
  Token follower = no_token;
};

/// A repeat counts from `shortest` tokens on, and is measured up to `longest`.
struct RepeatLengths {
  std::size_t shortest;
  std::size_t longest;
};

/// The earlier places at which a history's end may be repeated, nearest first. Without an index that is every place.
/// With one it is those that the index links, after the few that it does not cover yet.
///
/// A serial team asks about one place after another, so a match can start from what the last one proved (the Z
/// algorithm). A history of one token over and over then costs a few comparisons a token, not `longest`.
///
/// A team of many lanes is slow to follow links and quick to compare tokens. It follows few, and otherwise first sifts
/// the places in one pass.
template <class Row, class Tokens, std::size_t capacity>
class Repeats {
 public:
  /// Only the last `window` tokens count, which is at least 1. `lengths.longest` is at most `capacity`.
  DECANT_HOST_DEVICE Repeats(Row& row, const Tokens& tokens, std::size_t window, RepeatLengths lengths)
      : tokens_(tokens), window_(window), lengths_(lengths), unlinked_(window - 1) {
    link(row.index());
    if constexpr (!serial) {
      if (unlinked_ > places_in_sieve) sift(row.team(), row.spare_words());
    }
  }

  DECANT_HOST_DEVICE std::size_t size() const { return unlinked_ + linked_; }

  /// A lane asks in ascending order of i, and may then start again. A serial team leaves none out.
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE Repeat operator[](std::size_t i) {
    std::size_t distance = i + 1;
    if (i >= unlinked_) {
      distance = tokens_.size() - position_of(i - unlinked_);
    } else if (!serial && sifted_ != nullptr) {
      distance = sifted_[i];
    }
    const std::size_t n = length_at(distance);
    return n < lengths_.shortest ? Repeat{} : Repeat{static_cast<std::uint32_t>(n), back(distance - 1)};
  }

 private:
  using Team = std::remove_reference_t<decltype(std::declval<Row&>().team())>;

  static constexpr bool serial = Team::serial;
  static constexpr std::uint32_t places_in_sieve = 32;

  DECANT_HOST_DEVICE void link(const HistoryIndex* index) {
    if (index == nullptr || index->gram() == 0 || index->gram() > lesser(lengths_.shortest, window_)) return;
    // Each link waits for the one before. Where there are many, a pass over all places is quicker.
    const std::size_t most_links = window_ / (serial ? 16 : 8192) + 4;
    std::size_t links = 0;
    const std::size_t latest = index->latest_match(tokens_);
    for (std::size_t at = latest; at > tokens_.size() - window_; at = index->earlier_match(at)) {
      if (++links > most_links || at >= index->length()) return;
    }
    index_ = index;
    gram_ = index->gram();
    unlinked_ = lesser(unlinked_, tokens_.size() - index->length());
    linked_ = links;
    latest_ = position_ = latest;
  }

  /// Lists the distances of the unlinked places whose two last tokens match, or one if that is enough. The first word
  /// of `room` counts them, and it gives up if they do not fit.
  DECANT_HOST_DEVICE void sift(Team& team, Span<std::uint32_t> room) {
    const Tokens tokens = tokens_;
    const auto end = static_cast<std::uint32_t>(tokens.size() - 1);
    const auto places = static_cast<std::uint32_t>(unlinked_);
    const std::uint32_t stride = divide_up(places, places_in_sieve);
    const Token last = back(0);
    const Token before = back(1);
    const bool needs_two = lengths_.shortest > 1;
    team.once([&] { room[0] = 0; });
    team.each(stride, [=](std::size_t item) {
      const auto distance_of = [=](std::uint32_t k) { return static_cast<std::uint32_t>(item) + k * stride + 1; };
      std::uint32_t hits = 0;
      for (std::uint32_t k = 0; k < places_in_sieve; ++k) {
        hits |= tokens[end - lesser(distance_of(k), places)] == last ? 1U << k : 0;
      }
      for (; hits != 0; hits &= hits - 1) {
        const std::uint32_t distance = distance_of(static_cast<std::uint32_t>(lowest_bit(hits)));
        if (distance > places || (needs_two && (distance == end || tokens[end - distance - 1] != before))) continue;
        if (const std::uint32_t word = Team::fetch_add(room[0], 1) + 1; word < room.size()) room[word] = distance;
      }
    });
    if (room[0] >= room.size()) return;
    unlinked_ = room[0];
    sifted_ = room.data() + 1;
  }

  DECANT_HOST_DEVICE Token back(std::size_t distance) const { return tokens_[tokens_.size() - 1 - distance]; }

  DECANT_HOST_DEVICE std::size_t position_of(std::size_t link) {
    if (link < link_) {
      link_ = 0;
      position_ = latest_;
    }
    for (; link_ < link; ++link_) position_ = index_->earlier_match(position_);
    return position_;
  }

  /// How many of the last tokens also stand `distance` places earlier; 0 if it is fewer than `gram_`.
  DECANT_HOST_DEVICE std::size_t length_at(std::size_t distance) {
    if (back(distance) != back(0)) return 0;
    const std::size_t most = lesser(lengths_.longest, window_ - distance);
    std::size_t n = 1;
    for (; n < gram_; ++n) {
      if (n >= most || back(distance + n) != back(n)) return 0;
    }
    if constexpr (serial) {
      // These `gram_` tokens then also stand `from_` places nearer, so that place was among those asked about.
      if (distance > from_ && distance + gram_ <= reach_)
        n = lesser<std::size_t>(known_[distance - from_], reach_ - distance);
    }
    while (n < most && back(distance + n) == back(n)) ++n;
    if constexpr (serial) {
      if (distance < lengths_.longest) known_[distance] = static_cast<std::uint16_t>(n);
      if (distance <= from_ || distance + n > reach_) {
        from_ = distance;
        reach_ = distance + n;
      }
    }
    return n;
  }

  Tokens tokens_;
  std::size_t window_;
  RepeatLengths lengths_;
  std::size_t unlinked_;  // The nearest so many places are all tried, or else so many that `sifted_` lists.
  const std::uint32_t* sifted_ = nullptr;

  const HistoryIndex* index_ = nullptr;
  std::size_t gram_ = 1;
  std::size_t linked_ = 0;
  std::size_t latest_ = 0;  // The position that the first link gives.
  std::size_t link_ = 0;    // The last link asked about, and its position.
  std::size_t position_ = 0;

  // The match that reaches furthest back: its distance, and that plus its length.
  std::size_t from_ = 0;
  std::size_t reach_ = 0;
  std::uint16_t
      known_[serial ? capacity : 1];  // Lengths by distance. Only those of `gram_` or more are written or read.
};

}}}
