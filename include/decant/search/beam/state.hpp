// A beam search's state in the back end's memory. The beams' histories form a tree, with a layer for each step.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/bitmask.hpp"
#include "decant/core/logits.hpp"
#include "decant/core/numerics/rank.hpp"
#include "decant/core/numerics/weight.hpp"
#include "decant/engine/rules.hpp"
#include "decant/search/beam/required.hpp"

namespace decant { inline namespace DECANT_ABI {

/// How far one prompt's search has come.
struct BeamProgress {
  std::int32_t length = 0;    ///< The steps taken.
  std::int32_t live = 1;      ///< Its first so many beams go on. 0 when the search is over.
  std::int32_t finished = 0;  ///< The results that it keeps, at most `width`.
  Status status = Status::ok;

  bool operator==(const BeamProgress&) const = default;
};

/// Beam b of prompt i has the number `i * width + b`. All arrays lie in the back end's memory.
struct BeamInputs {
  Logits logits{};  ///< A row for each beam, unless `rows` is given. Only those of live beams are read.

  // The rest is optional.
  Bitmask mask{};                   ///< A row for each row of logits.
  Span<const float> attention{};    ///< For coverage: `source_length` weights for each row of logits.
  Span<const std::int32_t> rows{};  ///< Each beam's row of logits. A live beam without a valid one ends.
};

struct BeamOutputs {
  Span<Token> tokens{};           ///< Each beam's new token; 0 unless it is live.
  Span<std::int32_t> parents{};   ///< The beam that each continues; itself unless it is live.
  Span<BeamProgress> progress{};  ///< Optional: one for each prompt.
};

namespace detail::beam {

DECANT_HOST_DEVICE inline std::int64_t row_of(const BeamInputs& inputs, std::int64_t beam) {
  return inputs.rows.empty() ? beam : inputs.rows[beam];
}

struct Node {
  Token token = 0;
  std::int32_t parent = 0;  ///< A beam of the layer before.
  float logprob = 0;        ///< As it is reported: raw or edited.
};

struct Tip {
  double sum = 0;
  Placement placement{};
};

struct Result {
  double score = 0;
  Node last{};
  std::int32_t length = 0;
  StopReason stop = StopReason::none;
};

/// What a beam can go on with: its best tokens, and those that advance a required phrase. Used ones become `no_rank`.
struct Offer {
  Status status = Status::idle;
  std::int32_t next = 0;  ///< The first of its best tokens that may be unused.
  std::int32_t count = 0;
  std::int32_t need = 0;  ///< After a token that is in no phrase.
  double coverage = 0;    ///< The penalty of a result that ends now.
  LogSoftmax raw{};       ///< Of its unedited row.
  float top = 0;          ///< With the next, what renormalises its edited row. Both are 0 if nothing does.
  float log_total = 0;
  Rank steering[most_phrases] = {};
  std::int32_t steering_need[most_phrases] = {};
};

/// How a step's selection stands.
struct Turn {
  std::int32_t live = 0;
  std::int32_t complete = 0;  ///< Candidates so far that lack no phrase.
  std::int32_t bank = 0;      ///< The least need that is to be served next.
};

struct State {
  std::int64_t width;
  std::int64_t beams;  ///< Of all prompts.
  std::int64_t max_length;
  std::int64_t offered;  ///< The best so many tokens of a beam always include `width` that do not end it.
  std::int64_t source_length;
  float length_penalty;
  float coverage;
  LengthForm length_form;
  EarlyStopping early_stopping;
  bool reports_raw;
  bool renormalizes;
  const Rules* rules;         ///< The first prompt's. Those of the others differ at most in their source.
  std::int64_t rules_stride;  ///< In bytes, from one prompt's to the next one's.
  Required required;

  BeamProgress* progress;  // For each prompt, as is the next.
  Turn* turns;
  Node* nodes;  // For each prompt, step and beam.
  Tip* tips;    // For even and odd steps, and each beam, as is `received`.
  float* received;
  Offer* offers;  // For each beam, as are the rest.
  Rank* best;
  Result* results;  // Best first.

  DECANT_HOST_DEVICE const Rules* rules_of(std::int64_t prompt) const {
    return reinterpret_cast<const Rules*>(reinterpret_cast<const std::byte*>(rules) + prompt * rules_stride);
  }

  DECANT_HOST_DEVICE Node* layer(std::int64_t prompt, std::int64_t step) const {
    return nodes + (prompt * max_length + step) * width;
  }

  /// Of a beam that has `length` tokens, as is the next. It needs at least one.
  DECANT_HOST_DEVICE std::int64_t parent_of(std::int64_t beam, std::int64_t length) const {
    return beam - beam % width + layer(beam / width, length - 1)[beam % width].parent;
  }

  DECANT_HOST_DEVICE Tip tip(std::int64_t beam, std::int64_t length) const {
    return length == 0 ? Tip{} : tips[length % 2 * beams + beam];
  }

  DECANT_HOST_DEVICE float* attention_received(std::int64_t beam, std::int64_t length) const {
    return received + (length % 2 * beams + beam) * source_length;
  }
};

}
}}
