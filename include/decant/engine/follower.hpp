#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "decant/core/view.hpp"
#include "decant/engine/constraint.hpp"
#include "decant/engine/inputs.hpp"
#include "decant/engine/memory.hpp"

namespace decant::inline DECANT_ABI::detail {

/// Keeps a user's constraint in step with a slot, and sends its masks to the back end. It catches up before a step,
/// not after one, so that an exception from the constraint finds the batch unchanged.
template <Backend B>
class Follower {
 public:
  Follower(B& backend, AnyConstraint constraint, const Request& request, std::int64_t vocab)
      : constraint_(std::move(constraint)),
        eos_(request.stop.eos),
        can_force_(!request.edits.forced_first.empty() || !request.edits.forced_last.empty()),
        vocab_(vocab),
        mask_(static_cast<std::size_t>(Bitmask::words_for(vocab))),
        masks_(allocate<std::int32_t>(backend, Bitmask::words_for(vocab))) {}

  Follower(B& backend, const Follower& parent)
      : constraint_(parent.constraint_),
        eos_(parent.eos_),
        can_force_(parent.can_force_),
        vocab_(parent.vocab_),
        followed_(parent.followed_),
        advanced_(parent.advanced_),
        mask_(parent.mask_.size()),
        masks_(backend.template allocate<std::int32_t>(mask_.size())) {}

  const std::int32_t* masks() const { return masks_.data(); }

  /// The slot's output has been cut to this length.
  void cut_to(std::size_t length) { followed_ = lesser(followed_, length); }

  /// Writes the masks of the places from `first` to the one after all `drafts`. `state` lies in the back end's memory.
  void update(B& backend, RowState* state, Span<const Token> drafts, std::size_t first) {
    catch_up(backend, history_of(fetch(backend, state)).output());
    make_room(backend, state, drafts.size() + 1);
    bool reachable = true;
    for (std::size_t place = 0;; ++place) {
      std::fill(mask_.begin(), mask_.end(), 0);
      if (reachable && place >= first) constraint_.allow(mask_);
      if (place >= first) backend.upload(masks_.data() + place * mask_.size(), Span<const std::int32_t>(mask_));
      if (place == drafts.size()) return;
      // The constraint never sees a draft that is sure to end the round. Those before `first` were drawn under it.
      const Token draft = drafts[place];
      reachable = reachable && draft >= 0 && draft < vocab_ && !holds(eos_, draft) &&
                  (place < first || can_force_ || has_bit(mask_.data(), draft));
      if (reachable) advance(draft);
    }
  }

 private:
  void advance(Token token) {
    constraint_.advance(token);
    ++advanced_;
  }

  void catch_up(B& backend, Span<const Token> output) {
    if (advanced_ > followed_) constraint_.rewind(advanced_ - followed_);
    advanced_ = followed_;
    // In pieces, so that a step needs no allocation and a slot no second copy of its output.
    Token piece[1024];
    while (followed_ < output.size()) {
      const std::size_t count = lesser(output.size() - followed_, std::size(piece));
      backend.download(piece, output.subspan(followed_, count));
      for (std::size_t i = 0; i < count; ++i, ++followed_) advance(piece[i]);
    }
  }

  void make_room(B& backend, RowState* state, std::size_t places) {
    if (places * mask_.size() <= masks_.size()) return;
    BufferOf<B, std::int32_t> larger = backend.template allocate<std::int32_t>(places * mask_.size());
    const std::int32_t* const address = larger.data();
    backend.upload(&state->mask, Span<const std::int32_t* const>(&address, 1));
    masks_ = std::move(larger);
  }

  AnyConstraint constraint_;
  std::vector<Token> eos_;
  bool can_force_;
  std::int64_t vocab_;
  std::size_t followed_ = 0;  // The tokens of the output that the constraint has taken.
  std::size_t advanced_ = 0;  // All that it has taken, drafts and rewound tokens included.
  std::vector<std::int32_t> mask_;
  BufferOf<B, std::int32_t> masks_;
};

}
