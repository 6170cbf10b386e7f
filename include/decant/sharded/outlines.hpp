// What the host can tell of each kind of call beforehand.
#pragma once

#include <cstdint>

#include "decant/sharded/protocol.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

inline Route route_of(const RowOptions& options, const Outputs& outputs, bool scores = false) {
  const ReportPlan plan = scores ? for_scoring(options.plan()) : options.plan();
  return needs_of(options.sampler().cuts, plan, Wanted::in(outputs, plan), scores).route;
}

/// A rank with a bad option cannot tell, and starts on the shortest route.
inline Route route_of(const Request& request, const Outputs& outputs, bool scores = false) {
  RowOptions options;
  if (!validate_unsearched(request.decoding) && !validate_logprobs(request.logprobs)) {
    options = RowOptions(request.decoding, request.logprobs);
  }
  return route_of(options, outputs, scores);
}

/// For the engine form, whose options the host may not be able to read.
inline Outline outline_of_step(const Inputs& inputs, const Outputs& outputs, bool has_policies) {
  const Route route = outputs.distribution.empty() ? Route::two_exchanges : Route::gather;
  return {.tasks = sequences_in(inputs),
          .route = route,
          .always_gathers = has_policies,
          .distribution = outputs.distribution};
}

inline bool may_use_ratio(const Drafts& drafts) { return drafts.mode != Verification::match || !drafts.modes.empty(); }

/// The drafter's logits, if the round may read them.
inline const Logits* drafter_in(const Drafts& drafts) {
  return may_use_ratio(drafts) && drafts.logits && !drafts.tokens.empty() ? &*drafts.logits : nullptr;
}

/// `sequences` is 0 unless the call names their rows. `route` is what plain steps would need.
inline Outline outline_of_round(const Logits& logits, const Drafts& drafts, const Outputs& outputs,
                                std::int64_t sequences, Route route, bool has_policies) {
  if (!drafts.ends.empty()) sequences = Count(drafts.ends.size());
  const std::int64_t places = lesser<std::int64_t>(greater<std::int64_t>(drafts.gamma, 0), limits::nodes) + 1;
  const Logits* const drafter = drafter_in(drafts);
  return {.tasks = sequences == 0 ? logits.rows() : sequences * places,
          .route = route,
          .always_gathers = has_policies || drafter != nullptr,
          .drafter = drafter,
          .distribution = outputs.distribution};
}

inline Inputs with_logits(Inputs inputs, const Logits& logits) {
  inputs.logits = logits;
  return inputs;
}

/// By match, the drafter's logits are not read. Trees are still told that they take none.
inline Drafts with_logits(Drafts drafts, const std::optional<Logits>& logits) {
  if (!has_trees(drafts)) drafts.logits = logits;
  return drafts;
}

}}}
