#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "decant/core/logits.hpp"

namespace bench {

inline constexpr int usual_vocab = 128256;

/// Different rows of one kind, to cycle through so that no branch predictor learns them.
class RowSet {
 public:
  /// `shape` is one of `rows.hpp`, "sorted", "equal", "nested", "banned" (nearly all -inf), "mixed" (peaked and broad
  /// in turn), or the name of a file of real logits, which a `vocab` of 0 leaves as they are. `jitter` moves each logit
  /// by up to that much, as a drafter's would differ from its target's.
  RowSet(const std::string& shape, int vocab, decant::Element element = decant::Element::f32, std::size_t count = 32,
         float jitter = 0);

  std::size_t count() const { return count_; }
  std::size_t vocab() const { return vocab_; }

  decant::Logits logits(std::size_t first, std::size_t rows = 1) const;

  /// Only for f32.
  decant::Span<const float> floats(std::size_t row) const;

  /// A copy, whatever the element.
  std::vector<float> widened(std::size_t row) const;

 private:
  struct alignas(64) Line {
    std::byte bytes[64];
  };

  std::size_t count_;
  std::size_t vocab_;
  decant::Element element_;
  std::vector<Line> memory_;
};

/// The files in the folder that DECANT_LOGITS names, without their ending.
std::vector<std::string> real_shapes();

}
