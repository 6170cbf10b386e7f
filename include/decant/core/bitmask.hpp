#pragma once

#include <cstdint>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/limits.hpp"
#include "decant/core/span.hpp"

namespace decant { inline namespace DECANT_ABI {

namespace detail {

template <class Range>
concept MaskRange = RangeOf<Range, const std::int32_t> || RangeOf<Range, const std::uint32_t>;

}

/// A read-only view of a grammar's mask, in the layout of XGrammar and llguidance: token t is bit `t & 31` of word
/// `t >> 5` of its row, and a set bit allows it. The default allows everything.
class Bitmask {
 public:
  constexpr Bitmask() = default;

  /// `rows` rows of `words` words, whose starts lie `stride` words apart.
  constexpr Bitmask(const std::int32_t* data, Count rows, Count words, std::optional<Count> stride = {})
      : data_(data), rows_(rows), words_(words), stride_(stride.value_or(words)), given_(true) {}

  Bitmask(const std::uint32_t* data, Count rows, Count words, std::optional<Count> stride = {})
      : Bitmask(reinterpret_cast<const std::int32_t*>(data), rows, words, stride) {}

  /// The first `rows` rows of a range whose rows have `words` words.
  template <detail::MaskRange Range>
  Bitmask(Range&& range, Count rows, Count words) : Bitmask(detail::raw_pointer(std::data(range)), rows, words) {
    detail::refuse_temporary<Range>();
    extent_ = Count(std::size(range));
  }

  /// A range that holds just `rows` rows of `words_for(vocab)` words, or one row of any width. Its size cannot tell
  /// wider rows from spare ones, so for either use the constructor above.
  template <detail::MaskRange Range>
  Bitmask(Range&& range, Count rows) : Bitmask(range, rows, rows > 0 ? Count(std::size(range)) / rows : 0) {
    detail::refuse_temporary<Range>();
    words_guessed_ = true;
  }

  /// The words that one row needs.
  DECANT_HOST_DEVICE static constexpr std::int64_t words_for(std::int64_t vocab) { return (vocab + 31) / 32; }

  /// A row's words, or null if there is no mask.
  DECANT_HOST_DEVICE constexpr const std::int32_t* row(std::int64_t index) const {
    return data_ == nullptr ? nullptr : data_ + index * stride_;
  }

  /// Checks that the mask covers `rows` rows of `vocab` tokens.
  [[nodiscard]] friend std::optional<Error> validate(const Bitmask& mask, Count rows, Count vocab) {
    if (!mask.given_) return {};
    constexpr ErrorCode shape = ErrorCode::invalid_shape;
    const std::int64_t needed = words_for(vocab);
    detail::Checks checks;
    checks.that(mask.rows_ == rows, shape, "mask has ", mask.rows_, " rows; it must have ", rows)
        .within("mask: rows", rows, 1, limits::rows, shape);
    if (!checks.passed()) return checks.error();
    if (mask.words_guessed_) {
      checks.that(mask.extent_ % rows == 0, shape, "mask: its size is not a multiple of its ", rows, " rows")
          .that(rows == 1 || mask.words_ <= needed, shape, "mask has ", mask.extent_, " words, and ", rows, " rows of ",
                vocab, " tokens need ", rows * needed,
                "; if it has spare rows or wider ones, give the words in a row: Bitmask{range, rows, words}");
    }
    return checks
        .that(mask.words_ >= needed, shape, "mask has ", mask.words_, " words in a row; ", vocab, " tokens need ",
              needed)
        .that(mask.words_ != vocab || vocab < 16, shape, "mask has a word for each of the ", vocab,
              " tokens; it must have a bit for each, in ", needed, " words")
        .stride("mask: stride", mask.stride_, mask.words_)
        .that(mask.extent_ < 0 || mask.words_ <= mask.extent_ / rows, shape, "mask has ", mask.extent_,
              " words, which is less than ", rows, " rows of ", mask.words_)
        .that(mask.data_ != nullptr, shape, "mask: the pointer is null")
        .error();
  }

 private:
  const std::int32_t* data_ = nullptr;
  std::int64_t rows_ = 0;
  std::int64_t words_ = 0;
  std::int64_t stride_ = 0;
  std::int64_t extent_ = -1;  // The range's size, if the view was made from one.
  bool given_ = false;
  bool words_guessed_ = false;
};

[[nodiscard]] std::optional<Error> validate(const Bitmask& mask, Count rows, Count vocab);

}}
