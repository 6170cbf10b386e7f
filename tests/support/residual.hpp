#pragma once

#include <cstdint>

#include "decant/engine/speculation/ratio.hpp"
#include "decant/policy/cuts/prefixes.hpp"

namespace test {

/// The draw after a rejection, on its own. `verify` gets there only with a draft that `draft` drew, and so all but
/// never where the residual is tiny.
struct ResidualJob {
  static constexpr int sources = 2;

  decant::Logits target;
  decant::Logits drafter;
  decant::Temperature temperature;
  decant::TopK top_k;
  decant::Nucleus nucleus;
  const std::uint64_t* seeds;  ///< One for each task, as is the next.
  decant::Token* tokens;

  DECANT_HOST_DEVICE decant::detail::Source source(std::int64_t /*task*/, int which) const {
    return decant::detail::source_of(which == 0 ? target : drafter, 0);
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Row& first, Row& second) const {
    if (first.status() != decant::Status::ok || second.status() != decant::Status::ok) return;
    decant::detail::Kept<Row> p(first, {seeds[task]});
    decant::detail::Kept<Row> q(second, {seeds[task]});
    cut(p);
    cut(q);
    const decant::Token token = decant::detail::correction(p, decant::detail::Distribution(q));
    first.team().once([&] { tokens[task] = token; });
  }

  DECANT_HOST_DEVICE void cut(auto& kept) const {
    temperature.cut(kept);
    top_k.cut(kept);
    nucleus.cut(kept);
  }
};

}
