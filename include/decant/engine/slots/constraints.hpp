// Asks all the constraints of a step for their masks, with one wait for the back end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/engine/slots/arrangement.hpp"
#include "decant/engine/slots/constraint_tracker.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

struct Constrained {
  std::int32_t sequence;
  Slot slot;
};

/// Gathers the news of some slots side by side, so that one copy brings it all to the host.
struct NewsJob {
  const Constrained* constrained;
  const RowState* states;
  const Progress* progress;
  Span<const Token> drafts;
  Span<const std::int32_t> counts;
  std::int64_t gamma;
  std::int64_t most_drafts;
  SlotNews* news;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    const Constrained which = constrained[task];
    const Span<const Token> output = history_of(states[which.slot]).output();
    const std::int64_t given = most_drafts == 0 || counts.empty() ? most_drafts : counts[which.sequence];
    const auto drafted = static_cast<std::int32_t>(greater<std::int64_t>(lesser(given, most_drafts), 0));
    SlotNews& to = news[task];
    team.each(SlotNews::most_recent, [&](std::size_t i) {
      to.recent[i] = i < output.size() ? output[output.size() - 1 - i] : no_token;
      if (Count(i) < limits::gamma)
        to.drafts[i] = Count(i) < drafted ? drafts[which.sequence * gamma + Count(i)] : no_token;
    });
    team.once([&] {
      to.progress = progress[which.slot];
      to.drafted = drafted;
    });
  }
};

/// The places of a round that need masks, from `first` to `last`. A plain step has only place 0.
struct MaskedPlaces {
  Drafts drafts{};
  std::int64_t first = 0;
  std::int64_t last = 0;
};

template <Backend B>
class Constraints {
 public:
  Constraints(B& backend, std::int64_t slots) : places_(allocate<std::int32_t>(backend, slots)) {}

  /// Makes room for so many slots with constraints, so that a step need not.
  void reserve(B& backend, std::size_t count) {
    if (count <= news_.size()) return;
    count = greater(count, 2 * news_.size());
    constrained_.reserve(count);
    BufferOf<B, Constrained> listed = backend.template allocate<Constrained>(count);
    BufferOf<B, SlotNews> gathered = backend.template allocate<SlotNews>(count);
    news_.resize(count);
    listed_ = std::move(listed);
    gathered_ = std::move(gathered);
  }

  /// Has the constraint of each sequence write its masks. `tracker_of(slot)` is null for a slot that has none.
  template <class Own, class TrackerOf>
  MaskSupply ask(B& backend, const Slots<Own>& slots, const Sequences& on_host, const MaskedPlaces& wanted,
                 TrackerOf tracker_of) {
    constrained_.clear();
    for (std::int32_t sequence = 0; !news_.empty() && sequence < Count(on_host.slots.size()); ++sequence) {
      const Slot slot = on_host.slot_to_advance(sequence);
      if (on_host.rows[sequence] >= 0 && tracker_of(slot) != nullptr) constrained_.push_back({sequence, slot});
    }
    if (constrained_.empty()) return {places_.data(), false};

    backend.refuse_capture("asking a slot's constraint for its mask");
    backend.upload(listed_.data(), Span<const Constrained>(constrained_));
    backend.launch(Count(constrained_.size()),
                   NewsJob{listed_.data(), slots.states, slots.progress, wanted.drafts.tokens, wanted.drafts.counts,
                           wanted.drafts.gamma, wanted.last, gathered_.data()});
    backend.download(news_.data(), Span<const SlotNews>(gathered_.data(), constrained_.size()));
    for (std::size_t i = 0; i < constrained_.size(); ++i) {
      const Slot slot = constrained_[i].slot;
      if (news_[i].progress.stop != StopReason::none) continue;
      tracker_of(slot)->update(backend, {slots.states + slot, places_.data() + slot}, news_[i],
                               static_cast<std::size_t>(wanted.first));
    }
    return {places_.data(), true};
  }

 private:
  BufferOf<B, std::int32_t> places_;  // For `MaskSupply`.
  std::vector<Constrained> constrained_;
  BufferOf<B, Constrained> listed_;
  BufferOf<B, SlotNews> gathered_;
  std::vector<SlotNews> news_;
};

}}}
