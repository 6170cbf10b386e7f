// Rows of logits as a caller would hold them: in some element type, padded, and not aligned to a vector.
#pragma once

#include <cstddef>
#include <vector>

#include "decant/core/logits.hpp"
#include "support/rig.hpp"

namespace test {

using Row = std::vector<float>;

inline constexpr decant::Element every_element[] = {decant::Element::f32, decant::Element::f16, decant::Element::bf16,
                                                    decant::Element::f64};

struct Layout {
  decant::Element element = decant::Element::f32;
  std::size_t padding = 0;  ///< Elements between rows.
  std::size_t offset = 0;   ///< Elements before the first row.
};

/// Rows of equal length in the rig's memory, which ends with the last logit. All that is not a logit is NaN.
class Stored {
 public:
  explicit Stored(const std::vector<Row>& rows, Layout layout = {});

  const decant::Logits& logits() const { return logits_; }

  /// What the element type has left of the rows.
  const std::vector<Row>& rows() const { return rows_; }

 private:
  Rig::Buffer<unsigned char> bytes_;
  decant::Logits logits_;
  std::vector<Row> rows_;
};

/// The value of an f16's bits.
float half_value(std::uint16_t bits);

}
