#pragma once

#include <cstdint>
#include <string_view>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI {

using Token = std::int32_t;

/// Stands where there is no token.
inline constexpr Token no_token = -1;

/// How a row fared. A row that is not `ok` has token 0, so that an engine can index with it before it looks.
enum class Status : std::int32_t {
  ok,
  invalid_logit,      ///< A NaN or +inf that no ban covers.
  no_candidate,       ///< Every token is banned.
  idle,               ///< The row was marked idle, and was not read.
  invalid_argument,   ///< A bad argument that `try_sample` met, or one that shows only while the row is worked on.
  invalid_draft,      ///< A draft that `draft` would not have drawn from the drafter's logits.
  constraint_failed,  ///< The slot's constraint threw, or could not be asked: see `Batch::cause`.
  model_failed,       ///< In `generate` and `speculate`: a model reported that it could not run.
  ranks_disagree,     ///< The ranks of a `Sharded` were given different things for this row.
  needs_gather,       ///< A `Sharded` on the device must be told to gather this row: see `set_route`.
};

/// A token, which is 0 unless the status is `ok`.
struct Outcome {
  Token token = 0;
  Status status = Status::ok;

  bool operator==(const Outcome&) const = default;
};

constexpr std::string_view to_string(Status status) {
  switch (status) {
    case Status::ok:
      return "ok";
    case Status::invalid_logit:
      return "invalid_logit";
    case Status::no_candidate:
      return "no_candidate";
    case Status::idle:
      return "idle";
    case Status::invalid_argument:
      return "invalid_argument";
    case Status::invalid_draft:
      return "invalid_draft";
    case Status::constraint_failed:
      return "constraint_failed";
    case Status::model_failed:
      return "model_failed";
    case Status::ranks_disagree:
      return "ranks_disagree";
    case Status::needs_gather:
      return "needs_gather";
  }
  return "unknown";
}

}}
