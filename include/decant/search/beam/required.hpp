// Follows a beam's way through the phrases that its result must contain.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/core/limits.hpp"
#include "decant/core/portable.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::beam {

inline constexpr int most_phrases = limits::required_phrases;

/// For each phrase, the longest start of it that the output ends with, or all of it once it has been placed.
struct Placement {
  std::uint8_t matched[most_phrases] = {};
};

/// One phrase's Knuth-Morris-Pratt automaton.
struct Matcher {
  int length = 0;
  Token tokens[limits::required_length] = {};
  std::uint8_t fallback[limits::required_length] = {};  ///< Where a match of so many tokens resumes if it breaks.

  Matcher() = default;

  explicit Matcher(const std::vector<Token>& phrase) : length(static_cast<int>(phrase.size())) {
    std::copy(phrase.begin(), phrase.end(), tokens);
    for (int i = 2; i < length; ++i) fallback[i] = after(fallback[i - 1], tokens[i - 1]);
  }

  DECANT_HOST_DEVICE std::uint8_t after(std::uint8_t matched, Token token) const {
    if (matched == length) return matched;
    while (matched > 0 && tokens[matched] != token) matched = fallback[matched];
    return tokens[matched] == token ? static_cast<std::uint8_t>(matched + 1) : 0;
  }
};

/// A view of the phrases and their table. No phrase lies within another.
struct Required {
  int count = 0;
  const Matcher* phrases = nullptr;

  /// At `set * count + p`: the fewest tokens that place a set of phrases just after phrase p, overlaps and all.
  const std::uint16_t* rest = nullptr;

  DECANT_HOST_DEVICE Placement after(const Placement& placement, Token token) const {
    Placement next;
    for (int p = 0; p < count; ++p) next.matched[p] = phrases[p].after(placement.matched[p], token);
    return next;
  }

  /// The token that takes phrase p further, or `no_token` if it is placed.
  DECANT_HOST_DEVICE Token next_of(const Placement& placement, int p) const {
    return p < count && placement.matched[p] < phrases[p].length ? phrases[p].tokens[placement.matched[p]] : no_token;
  }

  /// The fewest tokens that place all that is missing.
  DECANT_HOST_DEVICE int need(const Placement& placement) const {
    int missing = 0;
    for (int p = 0; p < count; ++p) missing |= placement.matched[p] < phrases[p].length ? 1 << p : 0;
    int least = missing == 0 ? 0 : UINT16_MAX;
    for (int p = 0; p < count; ++p) {
      if ((missing >> p & 1) == 0) continue;
      least = lesser(least, phrases[p].length - placement.matched[p] + rest[(missing ^ 1 << p) * count + p]);
    }
    return least;
  }
};

/// Builds what a `Required` points to.
struct RequiredTables {
  std::vector<Matcher> phrases;
  std::vector<std::uint16_t> rest;

  DECANT_LAZY
  explicit RequiredTables(const std::vector<std::vector<Token>>& required) {
    for (std::size_t p = 0; p < required.size(); ++p) {
      if (!is_implied(required, p)) phrases.emplace_back(required[p]);
    }
    const std::size_t count = phrases.size();
    std::vector<Placement> overlaps(count);
    const Required view{static_cast<int>(count), phrases.data()};
    for (std::size_t p = 0; p < count; ++p) {
      for (int i = 0; i < phrases[p].length; ++i) overlaps[p] = view.after(overlaps[p], phrases[p].tokens[i]);
    }
    // Placing a set after p is the `need` of a beam that has just placed p and lacks that set, which asks only about
    // smaller sets.
    rest.resize(count << count);
    for (std::size_t set = 0; set < std::size_t{1} << count; ++set) {
      for (std::size_t p = 0; p < count; ++p) {
        Placement placement = overlaps[p];
        for (std::size_t q = 0; q < count; ++q) {
          if ((set >> q & 1) == 0) placement.matched[q] = static_cast<std::uint8_t>(phrases[q].length);
        }
        rest[set * count + p] =
            static_cast<std::uint16_t>(Required{view.count, view.phrases, rest.data()}.need(placement));
      }
    }
  }

 private:
  /// Whether a longer phrase, or an earlier equal one, contains phrase p.
  DECANT_LAZY
  static bool is_implied(const std::vector<std::vector<Token>>& required, std::size_t p) {
    const std::vector<Token>& phrase = required[p];
    for (std::size_t q = 0; q < required.size(); ++q) {
      const std::vector<Token>& other = required[q];
      if (other.size() == phrase.size() && q >= p) continue;
      if (std::search(other.begin(), other.end(), phrase.begin(), phrase.end()) != other.end()) return true;
    }
    return false;
  }
};

}}}
