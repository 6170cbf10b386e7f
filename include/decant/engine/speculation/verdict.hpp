// Turns what was decided at each place of a round into each sequence's new tokens.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/engine/report.hpp"
#include "decant/engine/speculation/round.hpp"

namespace decant { inline namespace DECANT_ABI {

/// How one sequence's round went.
struct Verdict {
  std::int32_t drafted = 0;   ///< In a chain, drafts past the sequence's end are not counted.
  std::int32_t accepted = 0;  ///< The first so many new tokens are drafts.
  std::int32_t count = 0;     ///< The new tokens: one more than were accepted, unless the sequence ended or failed.
  Status status = Status::ok;
  StopReason stop = StopReason::none;

  bool operator==(const Verdict&) const = default;
};

/// The arrays lie in the back end's memory.
struct VerifyOutputs {
  /// gamma + 1 rows for each sequence. Those past its new tokens and any failure have `padding` and the status `idle`.
  Outputs outputs{};
  Span<Verdict> verdicts{};  ///< One for each sequence.
  Token padding = 0;

  /// gamma + 1 for each sequence: node 0, the nodes of its accepted drafts, and then -1. Only trees need it.
  Span<std::int32_t> nodes{};
};

namespace detail {

/// The status of a place that has turned its draft down by ratio, until the verdict makes it `ok`. The token does not
/// show that, since it may be the draft again.
inline constexpr auto draft_rejected = static_cast<Status>(-1);

/// The child that a decided node accepts, or `no_node`. Its outcome is in this row.
DECANT_HOST_DEVICE inline std::int32_t accepted_child(const Tree& tree, std::int32_t node, const Outputs& outputs,
                                                      std::int64_t row) {
  return outputs.statuses[row] == Status::ok ? tree.child_with(node, outputs.tokens[row]) : no_node;
}

/// Follows each sequence's accepted nodes up to the one that ends its round. It brings their outputs to the front, and
/// pads the rest.
template <class Own = Chain<>>
struct VerdictJob {
  Round<Own> round;
  VerifyOutputs results;

  struct Trail {
    std::int32_t nodes[limits::nodes];
    Token tokens[limits::nodes];  // What each of them drew.

    // A copy of the tree.
    Token drafts[limits::nodes];
    std::int32_t first_children[limits::nodes];
    std::int32_t next_siblings[limits::nodes];
  };

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t sequence, Team& team) const {
    team.template with_shared<Trail>([&](Trail& trail) {
      const Tree tree = tree_of(team, sequence, trail);
      team.once([&] { results.verdicts[sequence] = decide(sequence, tree, trail); });
      write(team, sequence * round.drafts.places(), results.verdicts[sequence], trail);
    });
  }

  /// The walk's reads wait for each other, so the lanes first bring a tree near, all at once.
  template <class Team>
  DECANT_HOST_DEVICE Tree tree_of(Team& team, std::int64_t sequence, Trail& trail) const {
    const Tree tree = round.drafts.in_use(sequence);
    if (Team::serial || tree.is_chain()) return tree;
    team.each(static_cast<std::size_t>(tree.nodes()), [&](std::size_t i) {
      const Token draft = i < tree.drafts.size() ? tree.drafts[i] : no_token;
      const std::int32_t child = tree.first_children[i];
      trail.next_siblings[i] = tree.next_siblings[i];
      trail.first_children[i] = child;
      trail.drafts[i] = draft;
    });
    return {{trail.drafts, tree.drafts.size()}, trail.first_children, trail.next_siblings};
  }

  DECANT_HOST_DEVICE Verdict decide(std::int64_t sequence, Tree tree, Trail& trail) const {
    trail.nodes[0] = no_node;
    const std::int64_t entry = entry_of(round.inputs, sequence);
    if (entry < 0) return {0, 0, 0, Status::idle};
    const RowState state = state_of(round.inputs, entry);
    if (tree.is_chain()) tree = tree.first(round.room(state));
    Verdict verdict{tree.nodes() - 1};
    trail.nodes[0] = 0;
    while (verdict.count == verdict.accepted && verdict.stop == StopReason::none) {
      const std::int32_t node = trail.nodes[verdict.count];
      const std::int64_t row = sequence * round.drafts.places() + node;
      if (const Status status = results.outputs.statuses[row]; status != Status::ok && status != draft_rejected) {
        verdict.status = status;
        verdict.stop = StopReason::error;
        break;
      }
      trail.tokens[verdict.count++] = results.outputs.tokens[row];
      const std::int32_t child = accepted_child(tree, node, results.outputs, row);
      if (child != no_node) trail.nodes[++verdict.accepted] = child;
      verdict.stop = stop_reason_of(state, {trail.tokens, verdict.count});
    }
    if (verdict.count == verdict.accepted) verdict.drafted = verdict.accepted;
    return verdict;
  }

  template <class Team>
  DECANT_HOST_DEVICE void write(Team& team, std::int64_t first, const Verdict verdict, const Trail& trail) const {
    const Outputs& outputs = results.outputs;
    if (Reporter(outputs, first).has_any()) out_of_line([&] { gather_reports(team, first, verdict.count, trail); });
    team.each(static_cast<std::size_t>(round.drafts.places()), [&](std::size_t i) {
      const std::int64_t place = Count(i);
      const bool failed = place == verdict.count && verdict.stop == StopReason::error;
      outputs.tokens[first + place] = place < verdict.count ? trail.tokens[i] : failed ? 0 : results.padding;
      outputs.statuses[first + place] = place < verdict.count ? Status::ok : failed ? verdict.status : Status::idle;
      const bool last = failed || (place == verdict.count - 1 && verdict.stop != StopReason::error);
      if (!outputs.stops.empty()) outputs.stops[first + place] = last ? verdict.stop : StopReason::none;
      if (!results.nodes.empty()) results.nodes[first + place] = place <= verdict.accepted ? trail.nodes[i] : no_node;
    });
  }

  template <class Team>
  DECANT_HOST_DEVICE void gather_reports(Team& team, std::int64_t first, std::int32_t count, const Trail& trail) const {
    for (std::int32_t place = 0; place < round.drafts.places(); ++place) {
      const Reporter reporter(results.outputs, first + place);
      if (place >= count) {
        reporter.clear(team);
        continue;
      }
      // An earlier swap has moved the report of any row before this one.
      std::int32_t from = trail.nodes[place];
      while (from < place) from = trail.nodes[from];
      if (from != place) reporter.swap(team, Reporter(results.outputs, first + from));
    }
  }
};

}
}}
