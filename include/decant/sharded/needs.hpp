// What a request will ask of its row, and so which exchanges can answer it.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <variant>

#include "decant/engine/report.hpp"

namespace decant { inline namespace DECANT_ABI {

/// How the ranks of a `Sharded` come to a token. Each serves all that those before it serve.
enum class Route : std::uint8_t {
  one_exchange,
  two_exchanges,
  gather,  ///< Every rank gets the whole row.
};

namespace detail::sharded {

inline constexpr std::int32_t most_listed = 64;  ///< Tokens that a rank sends of its edited slice.
inline constexpr std::int32_t most_front = 48;   ///< Those of them that it sends because they could win the draw.
inline constexpr std::int32_t most_raw = 20;     ///< Tokens that it sends of its raw slice.

struct Needs {
  Route route = Route::gather;
  std::uint8_t best = 0;      ///< So many of the best tokens. Unless it races, they are all that the cuts can keep.
  std::uint8_t raw_best = 0;  ///< 0 if it has no raw report.
  bool races = false;         ///< Any token may win the draw.
  bool prefixes = false;      ///< The draw is among a prefix of the ranking, which no rank knows yet.
  bool nucleus = false;       ///< That prefix is a nucleus.
  bool raw_entropy = false;
  bool scores = false;   ///< Its token is given.
  float cuts_scale = 0;  ///< Of the `Weigher`s, if it races.
  float draw_scale = 0;
};

/// Without a small top-k, only the cuts that keep a prefix by weight can be served. Says whether there are no others.
DECANT_HOST_DEVICE inline bool plan_race(const DecodingCuts& cuts, Needs& needs) {
  bool served = true;
  std::int64_t spared = 1;
  cuts.each_cut([&]<class Cut>([[maybe_unused]] const Cut& cut) {
    if constexpr (std::is_same_v<Cut, Nucleus> || std::is_same_v<Cut, MinP>) {
      const bool is_nucleus = std::is_same_v<Cut, Nucleus>;
      if (is_nucleus ? cut.p >= 1 : flush(cut.p) == 0) return;
      needs.prefixes = true;
      needs.nucleus = needs.nucleus || is_nucleus;
      spared = cut.min_tokens;
    } else if constexpr (std::is_same_v<Cut, TopK>) {
      served = served && cut.k <= 0;
    } else {
      served = false;
    }
  });
  needs.races = true;
  needs.best = static_cast<std::uint8_t>(lesser<std::int64_t>(spared, most_listed));
  needs.cuts_scale = Weigher::scale_for(cuts.temperature_of_cuts());
  needs.draw_scale = Weigher::scale_for(cuts.temperature_of_draw());
  return served && spared <= most_listed - most_front;
}

/// What a step's outputs take of a request's reports.
struct Wanted {
  bool raw = false;
  bool kept_set = false;

  DECANT_HOST_DEVICE static Wanted in(const Outputs& outputs, const ReportPlan& plan) {
    const Reporter reporter(outputs, 0);
    return {reporter.reports_raw(plan), reporter.needs_kept_set(plan) || !outputs.distribution.empty()};
  }
};

DECANT_HOST_DEVICE inline Needs needs_of(const DecodingCuts& cuts, const ReportPlan& plan, Wanted wanted, bool scores) {
  Needs needs{.scores = scores};
  if (wanted.raw) {
    if (plan.top > most_raw || plan.names_tokens) return {};
    needs.raw_best = static_cast<std::uint8_t>(greater(plan.top, 1));
    needs.raw_entropy = plan.entropy;
  }
  if (scores && !wanted.kept_set) {
    needs.best = 0;
  } else if (cuts.needs_best() <= most_listed) {
    needs.best = static_cast<std::uint8_t>(cuts.needs_best());
  } else if (wanted.kept_set || !plan_race(cuts, needs)) {
    return {};
  }
  needs.route = wanted.raw || needs.nucleus ? Route::two_exchanges : Route::one_exchange;
  return needs;
}

}

/// The route that `sample` or `Batch::step` needs for a request, if the outputs take all its reports and no
/// `distribution`. Throws `Error` for a bad request.
template <std::same_as<Request> R>
Route route_for(const R& request) {
  if (std::holds_alternative<Beam>(request.decoding)) return Route::gather;
  const RowOptions options(request.decoding, request.logprobs);
  const LogprobKind kind = request.logprobs.kind;
  const detail::sharded::Wanted wanted{kind == LogprobKind::raw || kind == LogprobKind::both,
                                       kind >= LogprobKind::processed || request.logprobs.kept};
  return detail::sharded::needs_of(options.sampler().cuts, options.plan(), wanted, false).route;
}

}}
