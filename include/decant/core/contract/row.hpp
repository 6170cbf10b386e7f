// A row is a `View` of one sequence's logits that has been scanned for its maxima, and so can answer questions about
// the order and the weight of its tokens without sorting them all. Cuts and draws are written in terms of these
// questions, and each back end answers them in its own way.
//
// Tokens are named by their `Rank`, and sets of tokens by an `Interval` of ranks: see `core/numerics/rank.hpp`.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "decant/core/contract/team.hpp"
#include "decant/core/numerics/band.hpp"
#include "decant/core/numerics/nucleus.hpp"
#include "decant/core/numerics/race.hpp"
#include "decant/core/numerics/rank.hpp"
#include "decant/core/numerics/summand.hpp"
#include "decant/core/span.hpp"
#include "decant/core/view.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Which maxima a change of the view has outdated.
enum class Stale {
  touched,  ///< Those of groups with a bit in `overlay.touched`, even if the edits have since been dropped; and
            ///< any that a change of the layers concerns.
  invalid,  ///< Those of groups that held NaN or +inf.
  shift,    ///< The finite ones, which need only `View::shift`.
  all,
};

/// How much of the row `estimate` may read.
enum class Effort {
  recall,  ///< The maxima, beside what earlier estimates have found.
  glance,  ///< Also the few tokens near the top.
  look,    ///< Also the groups with the highest maxima.
  rough,   ///< One pass with rough weights.
};

/// The most ranks that `sorted` can be asked for.
inline constexpr std::uint32_t longest_list = 1024;

/// The answer of `sorted`. The ranks mean nothing unless it is complete.
struct List {
  Span<const Rank> ranks;
  bool complete = false;
};

/// The first tokens of an interval: the last of them, and what they weigh, or 0 if that is not known.
struct Head {
  Rank last = no_rank;
  Weight weight = 0;
};

/// An interval's weight, and how many of its tokens lie above some rank.
struct Census {
  Weight weight = 0;
  std::int64_t above = 0;
};

/// The two ways to measure tokens: each counts as 1, or as its weight.
struct Counting {
  DECANT_HOST_DEVICE std::uint64_t operator()(Rank /*rank*/) const { return 1; }
};

struct Weighing {
  Weigher weigher;

  DECANT_HOST_DEVICE Weight operator()(Rank rank) const { return weigher(logit_in(rank)); }
};

/// Whether `interval.best` is the rank of one of the view's tokens, and not merely a bound above them.
DECANT_HOST_DEVICE inline bool starts_at_token(const View& view, Interval interval) {
  const Token token = token_in(interval.best);
  return view.has(token) && rank_of(view[token], token) == interval.best;
}

/// What a row offers whatever its logits are, even if it has none.
template <class Row>
concept RowAccess = TeamLike<typename Row::Team> && requires(Row& row, Stale stale) {
  // The team that works on this row. All its lanes make each of the row's calls together.
  { row.team() } -> std::same_as<typename Row::Team&>;

  // The logits under their mask and edits. Each lane has its own copy of the view, so all must change it alike.
  { row.view() } -> std::convertible_to<View&>;

  // Brings the maxima up to date. Call it after the view has changed, and before the next question.
  row.refresh(stale);

  // One of `idle`, `invalid_logit`, `no_candidate` and `ok`. This or `refresh` comes before any question.
  { row.status() } -> std::same_as<Status>;
};

/// The questions about the order of tokens. The row's status must be `ok`.
template <class Row>
concept RowOrder = requires(Row& row, Interval interval, std::uint64_t n, std::uint32_t few, void (*on_rank)(Rank)) {
  // The rank of the best token.
  { row.top() } -> std::same_as<Rank>;

  // A rank that at least so many tokens reach, if the row has that many. It is cheap to find, and seldom lets in many
  // more.
  { row.floor(few) } -> std::same_as<Rank>;

  // The number of tokens in the interval.
  { row.count(interval) } -> std::same_as<std::int64_t>;

  // Calls `on_rank` for each token in the interval. It is a callback in the team's sense.
  row.visit(interval, on_rank);

  // The rank of the interval's nth best token, counted from 1, or `interval.worst` if it has fewer than n.
  { row.nth(interval, n) } -> std::same_as<Rank>;

  // The interval's ranks, best first. The list is complete only if there are no more of them than the second argument,
  // which may be up to `longest_list`. It is valid until the next `nth`, `reach`, `sorted`, `total`, `refresh` or joint
  // answer.
  { row.sorted(interval, few) } -> std::same_as<List>;

  // Whether exact answers about the interval cost next to nothing, because the row has it sorted already.
  { row.is_short(interval) } -> std::same_as<bool>;
};

/// The questions about the weight of tokens. The row's status must be `ok`.
template <class Row>
concept RowWeights = requires(Row& row, Interval interval, Weigher weigher, Weight target, Weight total, Band band,
                              std::int32_t most, Rank rank, Effort effort, Noise noise, OwnWeight stake) {
  // The sum of `term<summand>` over the interval's tokens, for any `Summand`.
  { row.template total<Summand::weight>(interval, weigher) } -> std::same_as<std::uint64_t>;

  // The last rank of the shortest prefix of the interval that weighs at least `target`. `total` is the weight of the
  // whole interval, and `target` lies between 1 and that.
  { row.reach(interval, weigher, target, total) } -> std::same_as<Rank>;

  // The least radius within which the band's tokens reach `target`, by their number or by their weight. It is `most` if
  // no smaller radius does.
  { row.radius(band, Counting{}, target, most) } -> std::same_as<std::int32_t>;
  { row.radius(band, Weighing{weigher}, target, most) } -> std::same_as<std::int32_t>;

  // Bounds on how the interval's weight divides between the tokens above `rank` and the rest. The interval must start
  // at a token.
  { row.estimate(interval, rank, weigher, effort) } -> std::same_as<Split>;

  // The draw of `core/numerics/race.hpp` among the interval's tokens, for any stake that has the members of
  // `OwnWeight`. Returns the winner's rank, or `no_rank` if every stake is 0. The interval must start at a token.
  { row.race(interval, weigher, noise, stake) } -> std::same_as<Rank>;
};

/// All that a job may ask of a row.
template <class Row>
concept RowLike = RowAccess<Row> && RowOrder<Row> && RowWeights<Row>;

/// A row may also offer a bound that spares an edit the read of a logit.
template <class Row>
concept RowWithCeiling = RowLike<Row> && requires(Row& row, Token token) {
  // No less than the token's logit at the last scan. One lane may call it alone, from a callback. The row's status
  // must be `ok`.
  { row.ceiling(token) } -> std::same_as<float>;
};

/// A row may also take edits as the layers of `core/layers.hpp`.
template <class Row>
concept RowWithLayers = RowAccess<Row> && requires(Row& row) {
  // Where it keeps them, for all its lanes. They are in force while `view().layers` points here.
  { row.layers() } -> std::same_as<Layers&>;
};

/// A row may also write many log-probabilities faster than `visit` would.
template <class Row>
concept RowWithLogSoftmax = RowLike<Row> && requires(Row& row, Interval interval, LogSoftmax logprob, Span<float> all) {
  // Sets `all[token]` for the interval's tokens. It may set others to -inf.
  row.write_log_softmax(interval, logprob, all);
};

/// A row may also answer in one pass what would take it several.
template <class Row>
concept RowWithJointAnswers = RowLike<Row> &&
    requires(Row& row, Interval interval, Weigher weigher, float p, Rank rank) {
  // The prefix that `reach` finds for `nucleus_weight(p, total)`. The interval must start at a token.
  { row.nucleus(interval, weigher, p) } -> std::same_as<Head>;

  // What `total` gives for the interval, and `count` for its part above the rank, whose level is finite.
  { row.census(interval, weigher, rank) } -> std::same_as<Census>;
};

/// A row may answer `Effort::recall` and `Effort::look` with no bounds at all, unless it says this.
template <class Row>
concept RowThatRecalls = RowLike<Row> && Row::recalls_estimates;

/// A row may stand for one that lies elsewhere, and was edited there. It is then told which of the two to show.
template <class Row>
concept RemoteRow = RowLike<Row> && requires(Row& row) {
  row.show_edited();
  row.show_raw();
};

/// A `View`, or a type that is derived from it and hides its `has` or its `[]`.
template <class Row>
using ViewOf = std::remove_reference_t<decltype(std::declval<Row&>().view())>;

/// Unlike `status`, this never makes a row read its logits. A row may put that off until the edits are known.
template <class Row>
DECANT_HOST_DEVICE bool is_idle(Row& row) {
  return row.view().logits == nullptr;
}

}}}
