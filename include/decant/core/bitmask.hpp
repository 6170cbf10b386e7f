#pragma once

#include <cstdint>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/core/limits.hpp"
#include "decant/core/span.hpp"

namespace decant::inline DECANT_ABI {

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

  /// A range that holds `rows` rows of equal length.
  template <class Range>
  Bitmask(const Range& range,
          Count rows) requires detail::RangeOf<Range, const std::int32_t> || detail::RangeOf<Range, const std::uint32_t>
      : Bitmask(detail::raw_pointer(std::data(range)), rows, rows > 0 ? Count(std::size(range)) / rows : 0) {
    ragged_ = rows > 0 && Count(std::size(range)) % rows != 0;
  }

  /// The words that one row needs.
  DECANT_HOST_DEVICE static constexpr std::int64_t words_for(std::int64_t vocab) { return (vocab + 31) / 32; }

  /// A row's words, or null if there is no mask.
  DECANT_HOST_DEVICE constexpr const std::int32_t* row(std::int64_t index) const {
    return data_ == nullptr ? nullptr : data_ + index * stride_;
  }

  /// Checks that the mask covers `rows` rows of `vocab` tokens.
  friend std::optional<Error> validate(const Bitmask& mask, Count rows, Count vocab) {
    if (!mask.given_) return {};
    constexpr ErrorCode shape = ErrorCode::invalid_shape;
    return detail::Checks()
        .that(mask.rows_ == rows, shape, "mask has ", mask.rows_, " rows; it must have ", rows)
        .that(!mask.ragged_, shape, "mask: its size is not a multiple of its ", mask.rows_, " rows")
        .that(mask.words_ >= words_for(vocab), shape, "mask has ", mask.words_, " words in a row; ", vocab,
              " tokens need ", words_for(vocab))
        .stride("mask: stride", mask.stride_, mask.words_)
        .that(mask.data_ != nullptr, shape, "mask: the pointer is null")
        .error();
  }

 private:
  const std::int32_t* data_ = nullptr;
  std::int64_t rows_ = 0;
  std::int64_t words_ = 0;
  std::int64_t stride_ = 0;
  bool given_ = false;
  bool ragged_ = false;
};

std::optional<Error> validate(const Bitmask& mask, Count rows, Count vocab);

}
