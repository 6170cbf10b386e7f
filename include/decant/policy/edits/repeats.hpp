#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "decant/core/portable.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The most for `no_repeat_ngram` and `dry_allowed_length`.
inline constexpr std::int64_t longest_ngram = 1024;

/// Measures how far a history's end repeats what stands before it, up to `longest` tokens, from 1 to `capacity`.
///
/// A serial team asks at one distance after another, so a match can start from what the last one proved (the Z
/// algorithm). A history of one token over and over then costs a few comparisons a token, not `longest`.
template <class Team, class Tokens, std::size_t capacity>
class Repeats {
 public:
  DECANT_HOST_DEVICE Repeats(const Tokens& tokens, std::size_t longest)
      : tokens_(tokens), size_(tokens.size()), longest_(longest) {}

  /// How many of the last tokens also stand `distance` places earlier. A pass takes every distance from 1 up.
  DECANT_HOST_DEVICE std::size_t at(std::size_t distance) {
    if (back(distance) != back(0)) return 0;
    std::size_t n = 1;
    if constexpr (serial) {
      if (distance > from_ && distance < reach_) n = lesser<std::size_t>(lengths_[distance - from_], reach_ - distance);
    }
    const std::size_t most = lesser(longest_, size_ - distance);
    while (n < most && back(distance + n) == back(n)) ++n;
    if constexpr (serial) {
      if (distance < longest_) lengths_[distance] = static_cast<std::uint16_t>(n);
      if (distance <= from_ || distance + n > reach_) {
        from_ = distance;
        reach_ = distance + n;
      }
    }
    return n;
  }

  /// The token that followed them there.
  DECANT_HOST_DEVICE Token follower(std::size_t distance) const { return back(distance - 1); }

 private:
  static constexpr bool serial = std::remove_reference_t<Team>::serial;

  DECANT_HOST_DEVICE Token back(std::size_t distance) const { return tokens_[size_ - 1 - distance]; }

  Tokens tokens_;
  std::size_t size_;
  std::size_t longest_;

  // The match that reaches furthest back: its distance, and that plus its length.
  std::size_t from_ = 0;
  std::size_t reach_ = 0;
  std::uint16_t lengths_[serial ? capacity : 1];  // By distance. Only those above 0 are written or read.
};

}}}
