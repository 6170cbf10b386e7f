// An index of a history, with which a step's cost does not grow with the history's length.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/core/checksum.hpp"
#include "decant/engine/inputs.hpp"
#include "decant/engine/memory.hpp"
#include "decant/engine/pack.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

inline const Rules& rules_in(const std::vector<std::byte>& packed) {
  return *reinterpret_cast<const Rules*>(packed.data());
}

inline bool needs_index(const std::vector<std::byte>& packed) { return rules_in(packed).wants_index; }

/// An index in the host's memory, without the room that only later tokens will use.
class BuiltIndex {
 public:
  /// `rules` is from `pack`, and the output may grow by up to `room` tokens. There is none if the rules need none.
  DECANT_LAZY
  BuiltIndex(const std::vector<std::byte>& rules, std::int64_t vocab, const History& history, std::int64_t room) {
    if (!needs_index(rules)) return;
    const IndexPlan plan = plan_index(rules_in(rules).edits, rules_in(rules).lists());
    const HistoryIndex head(plan, vocab, history.prompt_length, Count(history.tokens.size()) + room);
    size_ = head.bytes();
    bytes_.resize(head.bytes_in_use(history.tokens.size()));
    HistoryIndex& index = head.place_in(bytes_.data(), plan.delimiters);
    index.follow(history.tokens.data(), history.tokens.size());
    for (std::size_t i = 0; i < index.length(); ++i) {
      const auto term = static_cast<std::uint32_t>(checksum_at(i, history.tokens[i]));
      index.seal().all += term;
      index.seal().recent += i >= HistoryIndex::Seal::first_recent(index.length()) ? term : 0;
    }
  }

  /// With that room.
  std::size_t size() const { return size_; }
  Span<const std::byte> in_use() const { return bytes_; }

  std::vector<std::byte> whole() && {
    bytes_.resize(size_);
    return moved(bytes_);
  }

  template <Backend B>
  BufferOf<B, std::byte> placed(B& backend) const {
    BufferOf<B, std::byte> buffer = backend.template allocate<std::byte>(size_);
    backend.upload(buffer.data(), in_use());
    return buffer;
  }

 private:
  std::vector<std::byte> bytes_;
  std::size_t size_ = 0;
};

/// Brings a state's index, if it has one, to the state's length. One lane calls it.
DECANT_HOST_DEVICE inline void update_index(const RowState& state) {
  if (state.index != nullptr) index_of(state)->follow(state.tokens.data(), static_cast<std::size_t>(state.length));
}

struct UpdateIndexJob {
  Span<const RowState> states;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    const RowState state = states[task];
    // After a rewind, the index still covers tokens past the length.
    const bool fits = state.length >= state.prompt_length && state.length <= Count(state.tokens.size());
    if (!fits || state.index == nullptr || !has_index_of(state, {state.tokens, state.prompt_length})) return;
    HistoryIndex& index = *index_of(state);
    using Seal = HistoryIndex::Seal;
    const auto checksum = [&](std::size_t first, std::size_t end) {
      return static_cast<std::uint32_t>(checksum_of(team, state.tokens.data(), first, end));
    };
    const Seal seal = index.seal();
    const std::size_t before = index.length();
    // Every token that a rewind takes back is checked, so a long one costs a pass over the history.
    const bool is_long = static_cast<std::size_t>(state.length) < Seal::first_recent(before);
    const bool intact =
        checksum(is_long ? 0 : Seal::first_recent(before), before) == (is_long ? seal.all : seal.recent);
    team.once([&] { intact ? update_index(state) : index.spoil(); });
    const std::size_t after = index.length();
    const std::uint32_t moved = checksum(lesser(before, after), greater(before, after));
    const Seal next{after > before ? seal.all + moved : seal.all - moved, checksum(Seal::first_recent(after), after)};
    team.once([&] { index.seal() = next; });
  }
};

}

/// An index of a history in the host's memory, as bytes for `RowState::index`. Copy them to memory of the back end that
/// is aligned to 8. It has room for the request's `max_new_tokens`, and is empty if no edit of the request can use one.
template <std::same_as<Request> R>
std::vector<std::byte> make_index(const R& request, Count vocab, const History& history) {
  const std::vector<std::byte> rules = pack(request, vocab);
  detail::Checks()
      .within("the history's length", Count(history.tokens.size()), 0, limits::history)
      .within("history: prompt_length", history.prompt_length, 0, Count(history.tokens.size()),
              ErrorCode::invalid_shape)
      .raise();
  const std::int64_t room = request.stop.max_new_tokens - Count(history.output().size());
  return detail::BuiltIndex(rules, vocab, history, detail::greater<std::int64_t>(room, 0)).whole();
}

/// Brings each state's index to its `length`, which may have grown or shrunk. The states lie in the back end's memory,
/// and no two may share an index. The tokens that an index covers must be unchanged, also those past a lowered
/// `length`. It does not wait for the device.
template <Backend B>
void update_indexes(B& backend, Span<const RowState> states) {
  if (states.empty()) return;
  detail::MemoryChecks checks(backend);
  checks.within("the number of states", Count(states.size()), 1, limits::rows, ErrorCode::invalid_shape);
  checks.reaches("states", states.data()).raise();
  backend.launch(Count(states.size()), detail::UpdateIndexJob{states});
}

}}
