// Which tokens a stretch of a history holds, and how often.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/numerics/rank.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

template <class Word>
DECANT_HOST_DEVICE inline bool has_bit(const Word* words, Token token) {
  return (static_cast<std::uint32_t>(words[token >> 5]) >> (token & 31) & 1) != 0;
}

/// The words of a bit for each token, in whole groups.
DECANT_HOST_DEVICE constexpr std::size_t words_in_groups(std::int32_t vocab) {
  return static_cast<std::size_t>(groups_in(vocab)) * (group_size / 32);
}

/// A view of a set of tokens with their counts. Memory that is all zeros holds none.
///
/// The set is a bit for each token, which a row can apply as it loads its logits. The counts lie in a hash table with
/// linear probing, or in an array by token where that is no larger. A member without a count is *pinned*: it stays
/// for good, and counts once. A prompt's tokens are pinned, so they take no room in the table.
struct Tally {
  std::uint32_t* members = nullptr;  ///< Null if there is no tally.
  std::uint32_t* counts = nullptr;   ///< One for each token, in whole groups; or a count and a token for each bucket.
  std::uint32_t buckets = 0;         ///< 0 if the counts are an array.
  std::uint32_t first_key = 0;       ///< In the table, that of token 0.

  /// For a tally that counts up to so many distinct tokens at once. The table is then at most two thirds full.
  static std::uint32_t buckets_for(std::int64_t distinct, std::int32_t vocab) {
    const std::int64_t wanted = distinct + distinct / 2 + 1;
    return 2 * wanted < vocab ? static_cast<std::uint32_t>(wanted) : 0;
  }

  DECANT_HOST_DEVICE static std::size_t count_words(std::uint32_t buckets, std::int32_t vocab) {
    return buckets != 0 ? std::size_t{2} * buckets : words_in_groups(vocab) * 32;
  }

  DECANT_HOST_DEVICE bool has(Token token) const { return has_bit(members, token); }
  DECANT_HOST_DEVICE std::uint32_t count_of_member(Token token) const { return greater(*find(token), 1U); }
  DECANT_HOST_DEVICE std::uint32_t count(Token token) const { return has(token) ? count_of_member(token) : 0; }

  /// For reading a row whose token 0 is this one's `first`, which begins a group.
  DECANT_HOST_DEVICE Tally from(Token first) const {
    return {members + first / 32, buckets == 0 ? counts + first : counts, buckets, static_cast<std::uint32_t>(first)};
  }

  // One thread at a time may make the calls below.

  DECANT_HOST_DEVICE void pin(Token token) const { members[token >> 5] |= 1U << (token & 31); }

  DECANT_HOST_DEVICE void add(Token token) const {
    std::uint32_t* const entry = find(token);
    if (*entry == 0 && has(token)) return;
    pin(token);
    if ((*entry)++ == 0 && buckets != 0) entry[1] = static_cast<std::uint32_t>(token);
  }

  /// Undoes an `add`.
  DECANT_HOST_DEVICE void remove(Token token) const {
    DECANT_ASSERT(has(token));
    std::uint32_t* const entry = find(token);
    if (*entry == 0 || --*entry != 0) return;
    members[token >> 5] &= ~(1U << (token & 31));
    if (buckets != 0) close_gap(static_cast<std::uint32_t>(entry - counts) / 2);
  }

 private:
  DECANT_HOST_DEVICE std::uint32_t* bucket(std::uint32_t index) const { return counts + std::size_t{2} * index; }
  DECANT_HOST_DEVICE std::uint32_t after(std::uint32_t index) const { return index + 1 == buckets ? 0 : index + 1; }

  DECANT_HOST_DEVICE std::uint32_t home_of(std::uint32_t token) const {
    const std::uint32_t product = token * 0x9e3779b1U;
    const std::uint32_t hash = (product ^ product >> 15) * 0x85ebca6bU;
    return static_cast<std::uint32_t>(std::uint64_t{hash} * buckets >> 32);
  }

  /// The token's count, or the 0 of the empty bucket where it would go.
  DECANT_HOST_DEVICE std::uint32_t* find(Token token) const {
    if (buckets == 0) return counts + token;
    const auto key = first_key + static_cast<std::uint32_t>(token);
    std::uint32_t index = home_of(key);
    // Only the index of a history that was changed behind its back can fill the table.
    DECANT_ROLLED
    for (std::uint32_t left = buckets; bucket(index)[0] != 0 && bucket(index)[1] != key && left != 0; --left)
      index = after(index);
    return bucket(index);
  }

  /// Moves back the later entries that a search would now stop short of.
  DECANT_HOST_DEVICE void close_gap(std::uint32_t gap) const {
    for (std::uint32_t index = after(gap); bucket(index)[0] != 0; index = after(index)) {
      // Unsigned differences keep the order of distances round the table.
      if (index - home_of(bucket(index)[1]) < index - gap) continue;
      bucket(gap)[0] = bucket(index)[0];
      bucket(gap)[1] = bucket(index)[1];
      bucket(index)[0] = 0;
      gap = index;
    }
  }
};

}}}
