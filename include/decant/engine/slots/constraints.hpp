// Asks all the constraints of a step for their masks, with one wait for the back end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/engine/slots/arrangement.hpp"
#include "decant/engine/slots/constraint_tracker.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The places of a round that need masks, from `first` to `last`. A plain step has only place 0.
struct MaskedPlaces {
  Drafts drafts{};
  std::int64_t first = 0;
  std::int64_t last = 0;
};

template <Backend B>
class Constraints {
 public:
  Constraints(B& backend, std::int64_t slots) : missing_(allocate<PlaceSet>(backend, slots)) {}

  /// Makes room for so many slots with constraints, so that a step or a round of chains need not.
  void reserve(B& backend, std::size_t count) {
    if (count <= listed_.size()) return;
    count = greater(count, 2 * listed_.size());
    constrained_.reserve(count);
    reserve_news(backend,
                 count * NewsForm{greater<std::size_t>(longest_append_, limits::gamma + 1), limits::gamma}.size());
    listed_ = backend.template allocate<Constrained>(count);
  }

  /// Has the constraint of each sequence write its masks. `tracker_of(slot)` is null for a slot that has none.
  template <class Own, class TrackerOf>
  MaskSupply ask(B& backend, const Slots<Own>& slots, const Sequences& on_host, const MaskedPlaces& wanted,
                 TrackerOf tracker_of) {
    constrained_.clear();
    for (std::int32_t sequence = 0; listed_.size() != 0 && sequence < Count(on_host.slots.size()); ++sequence) {
      const Slot slot = on_host.slot_to_advance(sequence);
      if (on_host.rows[sequence] >= 0 && tracker_of(slot) != nullptr) constrained_.push_back({sequence, slot});
    }
    if (constrained_.empty()) return {missing_.data(), false};

    backend.refuse_capture("asking a slot's constraint for its mask");
    const auto drafts = static_cast<std::size_t>(wanted.last);
    const NewsForm form{longest_append_, drafts, has_trees(wanted.drafts)};
    const std::size_t size = constrained_.size() * form.size();
    reserve_news(backend, size);
    longest_append_ = greater(longest_append_, drafts + 1);
    backend.upload(listed_.data(), Span<const Constrained>(constrained_));
    backend.launch(Count(constrained_.size()), NewsJob{listed_.data(), slots.states, slots.progress,
                                                       DraftLayout(wanted.drafts), form, gathered_.data()});
    backend.download(news_.data(), Span<const std::int32_t>(gathered_.data(), size));
    for (std::size_t i = 0; i < constrained_.size(); ++i) {
      const Slot slot = constrained_[i].slot;
      const SlotNews news = form.read(&news_[i * form.size()]);
      if (news.has_stopped) continue;
      tracker_of(slot)->update(backend, {slots.states + slot, missing_.data() + slot}, news,
                               static_cast<std::int32_t>(wanted.first));
    }
    return {missing_.data(), true};
  }

 private:
  void reserve_news(B& backend, std::size_t size) {
    if (size <= news_.size()) return;
    BufferOf<B, std::int32_t> gathered = backend.template allocate<std::int32_t>(size);
    news_.resize(size);
    gathered_ = std::move(gathered);
  }

  BufferOf<B, PlaceSet> missing_;   // For `MaskSupply`.
  std::size_t longest_append_ = 1;  // No call has given a slot with a constraint more tokens.
  std::vector<Constrained> constrained_;
  BufferOf<B, Constrained> listed_;
  BufferOf<B, std::int32_t> gathered_;
  std::vector<std::int32_t> news_;
};

}}}
