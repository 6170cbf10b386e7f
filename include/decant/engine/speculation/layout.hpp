// The forms in which an engine holds a round's drafts: even chains, ragged chains, and trees.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "decant/engine/inputs.hpp"
#include "decant/engine/speculation/tree.hpp"

namespace decant { inline namespace DECANT_ABI {

enum class Verification : std::int32_t {
  ratio,  ///< Accept with probability p / q. The output is distributed as the target's, and accepts the most.
  match,  ///< Accept while the drafts equal the target's own draws. The output equals plain decoding.
};

/// The arrays lie in the back end's memory.
struct Drafts {
  Verification mode = Verification::ratio;
  Count gamma = 5;       ///< The most drafts that a sequence has.
  Span<Token> tokens{};  ///< `gamma` for each sequence, unless they are ragged or form trees.

  /// How many each sequence has. `draft` writes these; for `verify`, an empty array means that all are in use.
  Span<std::int32_t> counts{};

  /// For `verify` by ratio: the drafter's logits before any edit, a row for each of `tokens`. Without them each draft
  /// counts as certain, which is exact for any drafter but accepts fewer. Ids past the target's are banned.
  /// With them, a draft that `draft` would not have drawn is `invalid_draft`, and none may be dropped for being the
  /// token that it is.
  std::optional<Logits> logits{};

  /// After a rejection, draw from p in place of the positive part of p - q. This biases the output.
  bool skip_adjustment = false;

  Span<const Verification> modes{};  ///< One for each sequence, in place of `mode`.

  /// Makes the round ragged: the drafts of sequence i end at `tokens[ends[i]]`, and those of the next begin there; the
  /// last end with `tokens`. The target's rows, and the mask's, lie end to end too, with one more for each sequence
  /// than it has drafts.
  Span<const std::int32_t> ends{};

  /// These make each sequence's drafts a tree, for `verify` by match. They and `tokens` then have `gamma + 1` nodes for
  /// each sequence. Node 0 holds the last token of the history, and -1 is no node.
  Span<const std::int32_t> first_children{};
  Span<const std::int32_t> next_siblings{};
};

namespace detail {

/// Finds each sequence's part of a valid `Drafts`.
struct DraftLayout {
  Span<Token> tokens;
  Span<std::int32_t> counts;
  const Verification* modes;  // Null if it is not given, as are the next three.
  const std::int32_t* ends;
  const std::int32_t* first_children;
  const std::int32_t* next_siblings;
  std::int32_t ragged_sequences;
  std::int32_t gamma;
  Verification mode;

  explicit DraftLayout(const Drafts& given)
      : tokens(given.tokens),
        counts(given.counts),
        modes(data_of(given.modes)),
        ends(data_of(given.ends)),
        first_children(data_of(given.first_children)),
        next_siblings(data_of(given.next_siblings)),
        ragged_sequences(static_cast<std::int32_t>(given.ends.size())),
        gamma(static_cast<std::int32_t>(given.gamma)),
        mode(given.mode) {}

  /// The rows of the outputs that each sequence has.
  DECANT_HOST_DEVICE std::int32_t places() const { return gamma + 1; }

  DECANT_HOST_DEVICE Verification mode_of(std::int64_t sequence) const {
    return modes == nullptr ? mode : modes[sequence];
  }

  /// The index in `tokens` of a sequence's first draft.
  DECANT_HOST_DEVICE std::int64_t first_draft(std::int64_t sequence) const {
    if (ends != nullptr) return sequence == 0 ? 0 : ends[sequence - 1];
    return first_children == nullptr ? sequence * gamma : sequence * places() + 1;
  }

  /// The host cannot check these arrays. One end that is out of order puts the rows of every sequence in doubt.
  template <class Team>
  DECANT_HOST_DEVICE bool is_well_formed(Team& team, std::int64_t sequence) const {
    if (modes != nullptr && modes[sequence] != Verification::ratio && modes[sequence] != Verification::match)
      return false;
    if (ends == nullptr) return true;
    const auto falls = [&](std::size_t i) { return ends[i] < first_draft(Count(i)); };
    return ends[ragged_sequences - 1] == Count(tokens.size()) &&
           !team.any(static_cast<std::size_t>(ragged_sequences), falls);
  }

  /// Whether a sequence's own part can be read.
  DECANT_HOST_DEVICE bool has_sound_ends(std::int64_t sequence) const {
    if (ends == nullptr) return true;
    const std::int64_t first = first_draft(sequence);
    return first >= 0 && first <= ends[sequence] &&
           ends[sequence] <= lesser<std::int64_t>(first + gamma, Count(tokens.size()));
  }

  /// All the room that a sequence has for drafts.
  DECANT_HOST_DEVICE Tree room_of(std::int64_t sequence) const {
    if (!has_sound_ends(sequence)) return {};
    const std::int64_t first = first_draft(sequence);
    const Span<Token> room(tokens.data() + first, ends == nullptr ? gamma : ends[sequence] - first);
    if (first_children == nullptr) return {room};
    return {room, first_children + (first - 1), next_siblings + (first - 1)};
  }

  DECANT_HOST_DEVICE Tree in_use(std::int64_t sequence) const {
    return room_of(sequence).first(counts.empty() ? gamma : counts[sequence]);
  }

  /// The target's row at a node of a sequence that is not idle. It has no logits if the arrays point past them.
  DECANT_HOST_DEVICE Source source_for(const Inputs& inputs, std::int64_t sequence, std::int64_t node) const {
    if (ends == nullptr) return detail::source_for(inputs, sequence, node, places());
    if (!has_sound_ends(sequence) || (!inputs.rows.empty() && inputs.rows[sequence] != sequence)) return {};
    const std::int64_t row = first_draft(sequence) + sequence + node;
    return source_of(inputs.logits, row, inputs.mask.row(row));
  }

 private:
  template <class T>
  static T* data_of(Span<T> span) {
    return span.empty() ? nullptr : span.data();
  }
};

inline bool has_trees(const Drafts& drafts) { return !drafts.first_children.empty() || !drafts.next_siblings.empty(); }

inline Places places_of(const Drafts& drafts) { return {drafts.gamma + 1, Count(drafts.ends.size())}; }

inline std::optional<Error> validate_round(const Drafts& drafts) {
  const bool trees = has_trees(drafts);
  return Checks()
      .within("gamma", drafts.gamma, 1, trees ? limits::nodes - 1 : limits::gamma)
      .within("mode", static_cast<int>(drafts.mode), 0, static_cast<int>(Verification::match))
      .within("the number of ragged sequences", Count(drafts.ends.size()), 0, limits::ragged, ErrorCode::invalid_shape)
      .that(!trees || (drafts.mode == Verification::match && drafts.modes.empty()), ErrorCode::unsupported,
            "trees are verified by match; set the mode to that, and give no modes")
      .that(!trees || drafts.ends.empty(), ErrorCode::unsupported,
            "trees cannot be ragged; give smaller ones fewer nodes with counts")
      .error();
}

/// For a valid round. It leaves the drafter's logits out.
template <Backend B>
std::optional<Error> validate_layout(const B& backend, const Drafts& drafts, std::size_t sequences) {
  const std::size_t entries = sequences * static_cast<std::size_t>(drafts.gamma + (has_trees(drafts) ? 1 : 0));
  MemoryChecks checks(backend);
  if (drafts.ends.empty()) {
    checks.array(has_trees(drafts) ? "drafts: tokens, with the roots," : "drafts: tokens", drafts.tokens, entries);
  } else {
    checks.optional_array("drafts: tokens", drafts.tokens, drafts.tokens.size());
  }
  if (has_trees(drafts)) {
    checks.array("drafts: first_children", drafts.first_children, entries)
        .array("drafts: next_siblings", drafts.next_siblings, entries);
  }
  return checks.optional_array("drafts: ends", drafts.ends, sequences)
      .optional_array("drafts: counts", drafts.counts, sequences)
      .optional_array("drafts: modes", drafts.modes, sequences)
      .error();
}

/// What must hold before the other arrays of a ragged `verify` can be measured.
inline std::optional<Error> validate_ragged(const Drafts& drafts, const Logits& logits, std::size_t verdicts,
                                            bool names_rows) {
  if (drafts.ends.empty()) return {};
  constexpr ErrorCode shape = ErrorCode::invalid_shape;
  return Checks()
      .that(drafts.ends.size() == verdicts, shape, "drafts: ends has ", drafts.ends.size(),
            " entries, and verdicts has ", verdicts, "; it needs one for each sequence, without a leading 0")
      .that(logits.rows() == Count(drafts.tokens.size() + verdicts), shape, "logits has ", logits.rows(),
            " rows; it needs one for each of ", drafts.tokens.size(), " drafts, and one more for each of ", verdicts,
            " sequences")
      .that(!names_rows, ErrorCode::unsupported, "the rows of a ragged round lie end to end, and cannot be named")
      .error();
}

}
}}
