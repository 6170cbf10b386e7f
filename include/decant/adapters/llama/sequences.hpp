#pragma once

#include <llama.h>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "decant/core/checks.hpp"
#include "decant/core/span.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::llama {

/// Which of llama.cpp's sequences holds each of decant's. A reordering renames them where it can, so it needs no spare
/// sequences and copies only what forks.
class Sequences {
 public:
  void reset(std::size_t count) {
    ids_.resize(count);
    std::iota(ids_.begin(), ids_.end(), 0);
    group_ = count;
  }

  /// From now on, ids stay within their run of so many: the encoder's output is tied to those of its source.
  void confine(std::size_t group) { group_ = group; }

  std::size_t size() const { return ids_.size(); }

  llama_seq_id& operator[](std::int32_t sequence) { return ids_[checked(sequence)]; }

  /// Calls `copy(from, to)` with llama.cpp's ids for each fork.
  template <class Copy>
  void reorder(Span<const std::int32_t> parents, Copy copy) {
    Checks().size("parents", parents.size(), size()).raise();
    std::vector<llama_seq_id> next(size(), -1);
    std::vector<bool> taken(size());
    for (std::size_t i = 0; i < size(); ++i) {
      const std::size_t parent = checked(parents[i]);
      if (parent / group_ != i / group_) {
        raise(ErrorCode::invalid_option, "sequence ", i, " and its parent ", parent, " have different sources");
      }
      if (!taken[parent]) next[i] = ids_[parent];
      taken[parent] = true;
    }
    // A group has as many childless sequences as forks, so matching both in order keeps each within its group.
    std::size_t childless = 0;
    for (std::size_t i = 0; i < size(); ++i) {
      if (next[i] >= 0) continue;
      while (taken[childless]) ++childless;
      next[i] = ids_[childless++];
      copy((*this)[parents[i]], next[i]);
    }
    ids_ = std::move(next);
  }

 private:
  std::size_t checked(std::int32_t sequence) const {
    Checks().within("sequence", sequence, 0, Count(size()) - 1, ErrorCode::invalid_state).raise();
    return static_cast<std::size_t>(sequence);
  }

  std::vector<llama_seq_id> ids_;
  std::size_t group_ = 1;
};

}}}
