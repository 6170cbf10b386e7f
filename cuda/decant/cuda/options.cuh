#pragma once

#include <cstddef>
#include <optional>

#include "decant/core/integers.hpp"
#include "decant/core/span.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Both give the same tokens.
enum class CudaAlgorithm {
  select,  ///< One read of the logits, and no sort.
  sort,    ///< Sorts every row. It is the plain way, and a check on the other.
};

struct CudaOptions {
  CudaAlgorithm algorithm = CudaAlgorithm::select;
  Count blocks_per_row = 0;  ///< The most blocks that share a row. 0 chooses by the number of rows.

  /// Device memory of any alignment for the back end to work in, in place of its own: see `Cuda::workspace_size`. It
  /// holds nothing between calls, so other work on the same stream may use it too. It must outlive the back end and
  /// all that is made from it, and no array of a call may lie in it.
  std::optional<Span<std::byte>> workspace{};
};

/// What calls will do, as far as their workspace depends on it.
struct CudaUse {
  bool edits = false;   ///< A `Batch`, `Inputs::states`, or a chain or a beam search with edits.
  bool drafts = false;  ///< Speculative verification, where a row is a position of a sequence.
};

}}
