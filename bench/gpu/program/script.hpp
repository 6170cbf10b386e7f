// The input of one case at one size, in the host's memory. The host and the device both play it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "cases.hpp"
#include "decant/core/element.hpp"
#include "decant/engine/request.hpp"
#include "options.hpp"

namespace bench {

/// The drafts of a verification.
inline constexpr std::size_t drafts_per_round = 3;

/// A verification and a beam search have so many rows for each sequence, so their rows are rounded up to a multiple.
inline constexpr std::size_t grouped_rows = drafts_per_round + 1;

/// The same for a tree, which is binary. Node n has the children 2n + 1 and 2n + 2.
inline constexpr std::size_t tree_nodes = 32;

/// The rows that a case has in a step, if so many are asked for.
std::size_t rows_of(const Case& which, int asked);

/// Logits. A step with few rows would meet too few kinds of row, so there are several sets, which take turns.
struct Rows {
  Rows(const Options& options, int tokens, std::size_t rows);

  int vocab;
  std::size_t per_step;
  std::size_t turns;
  std::size_t shapes;                   ///< How many shapes follow each other.
  std::vector<std::vector<float>> all;  ///< `per_step` for each turn.
};

struct Sequence {
  decant::Request request;
  std::vector<decant::Token> prompt;
  std::vector<decant::Token> output;
};

/// Each array holds the first turn's part, then the second's, and so on.
struct Script {
  Script(const Case& which, const Rows& source, const std::string& element_name, std::size_t step_count);

  Kind kind;
  decant::Element element;
  std::size_t vocab;
  std::size_t rows;  ///< In a step.
  std::size_t turns;
  std::size_t steps;

  std::vector<std::byte> logits;
  std::vector<std::int32_t> masks;  ///< Empty if no request has one.
  std::vector<Sequence> sequences;  ///< For a `Batch`.

  std::vector<std::byte> drafter_logits;
  std::vector<decant::Token> tree_tokens;  ///< A node's children hold the best two tokens of its row.

  /// For each step of a verification. The host draws them as it plays, which spares nvcc the kernels of `draft`.
  std::vector<std::vector<decant::Token>> drafts;
};

}
