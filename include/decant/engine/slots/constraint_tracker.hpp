#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iterator>
#include <new>
#include <utility>
#include <vector>

#include "decant/core/view.hpp"
#include "decant/engine/constraint.hpp"
#include "decant/engine/inputs.hpp"
#include "decant/engine/memory.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Keeps a user's constraint in step with a slot, and sends its masks to the back end. It catches up before a step,
/// not after one, so that a failure to allocate finds the batch unchanged.
template <Backend B>
class ConstraintTracker {
 public:
  /// Where a slot's state, and its count for `MaskSupply`, lie in the back end's memory.
  struct Target {
    RowState* state;
    std::int32_t* places;
  };

  ConstraintTracker(B& backend, AnyConstraint constraint, const Request& request, std::int64_t vocab)
      : constraint_(std::move(constraint)),
        eos_(request.stop.eos),
        forced_first_(request.edits.forced_first),
        max_new_tokens_(static_cast<std::size_t>(request.stop.max_new_tokens)),
        vocab_(vocab),
        mask_(static_cast<std::size_t>(Bitmask::words_for(vocab))),
        masks_(allocate<std::int32_t>(backend, Bitmask::words_for(vocab))) {}

  ConstraintTracker(B& backend, const ConstraintTracker& parent)
      : constraint_(parent.constraint_),
        eos_(parent.eos_),
        forced_first_(parent.forced_first_),
        max_new_tokens_(parent.max_new_tokens_),
        vocab_(parent.vocab_),
        followed_(parent.followed_),
        advanced_(parent.advanced_),
        failure_(parent.failure_),
        mask_(parent.mask_.size()),
        masks_(backend.template allocate<std::int32_t>(mask_.size())) {}

  const std::int32_t* masks() const { return masks_.data(); }

  /// What the constraint threw in the last `update`, if anything.
  std::exception_ptr failure() const { return failure_; }

  /// The slot's output has been cut to this length.
  void cut_to(std::size_t length) {
    followed_ = lesser(followed_, length);
    has_mask_ = false;
  }

  /// Writes the masks of the places from `first` to the one after all `drafts`. If the constraint throws, the slot
  /// fails at that place, provided that the round gets there.
  void update(B& backend, Target target, Span<const Token> drafts, std::size_t first) {
    const Span<const Token> output = history_of(fetch(backend, target.state)).output();
    drafts = drafts.first(max_new_tokens_ - output.size() - 1);
    if (drafts.size() < first) return;
    make_room(backend, target.state, drafts.size() + 1);
    failure_ = nullptr;
    const std::size_t served = serve(backend, output, drafts, first);
    const std::int32_t places = failure_ ? static_cast<std::int32_t>(served) : INT32_MAX;
    if (places != places_sent_) backend.upload(target.places, Span<const std::int32_t>(&places, 1));
    places_sent_ = places;
  }

 private:
  /// Returns the first place that got no mask.
  std::size_t serve(B& backend, Span<const Token> output, Span<const Token> drafts, std::size_t first) {
    // While a round is drafted, each call goes on from where the last one left the constraint.
    const bool resumes = std::exchange(has_mask_, false) && followed_ == output.size() &&
                         advanced_ + 1 == followed_ + first && std::equal(trail_, trail_ + first - 1, drafts.begin());
    std::size_t place = resumes ? first - 1 : 0;
    if (!resumes && !(catch_up(backend, output) && ask())) return 0;
    for (bool reachable = true;; ++place) {
      if (place >= first) backend.upload(masks_.data() + place * mask_.size(), Span<const std::int32_t>(mask_));
      if (place == drafts.size()) {
        has_mask_ = reachable;
        return place + 1;
      }
      // The constraint never sees a draft that is sure to end the round.
      reachable = reachable && can_go_on_after(drafts[place], output.size() + place);
      trail_[place] = drafts[place];
      if (reachable && !(advance(drafts[place]) && ask())) return place + 1;
    }
  }

  /// For a draft at this index of the output, where `mask_` holds. Only a forced token, at its own index, passes the
  /// mask.
  bool can_go_on_after(Token draft, std::size_t index) const {
    if (draft < 0 || draft >= vocab_ || holds(eos_, draft)) return false;
    return index == 0 && !forced_first_.empty() ? holds(forced_first_, draft) : has_bit(mask_.data(), draft);
  }

  /// Calls the constraint, and returns whether that went well. A lack of memory is not its own fault, and passes
  /// through.
  template <class Call>
  bool attempt(Call call) {
#if DECANT_EXCEPTIONS
    try {
      call();
    } catch (const std::bad_alloc&) {
      throw;
    } catch (...) {
      failure_ = std::current_exception();
      if (!failure_) throw;  // The thread is being cancelled.
    }
#else
    call();
#endif
    return !failure_;
  }

  bool ask() {
    std::fill(mask_.begin(), mask_.end(), 0);
    return attempt([&] { constraint_.allow(mask_); });
  }

  bool advance(Token token) {
    if (!attempt([&] { constraint_.advance(token); })) return false;
    ++advanced_;
    return true;
  }

  bool catch_up(B& backend, Span<const Token> output) {
    if (advanced_ > followed_ && !attempt([&] { constraint_.rewind(advanced_ - followed_); })) return false;
    advanced_ = followed_;
    // In pieces, so that a step needs no allocation and a slot no second copy of its output.
    Token piece[1024];
    while (followed_ < output.size()) {
      const std::size_t count = lesser(output.size() - followed_, std::size(piece));
      backend.download(piece, output.subspan(followed_, count));
      for (std::size_t i = 0; i < count; ++i, ++followed_) {
        if (!advance(piece[i])) return false;
      }
    }
    return true;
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
  std::vector<Token> forced_first_;
  std::size_t max_new_tokens_;
  std::int64_t vocab_;
  std::size_t followed_ = 0;  // The tokens of the output that the constraint has taken.
  std::size_t advanced_ = 0;  // All that it has taken, drafts and rewound tokens included.
  std::exception_ptr failure_;
  std::int32_t places_sent_ = -1;
  bool has_mask_ = false;            // `mask_` is what the constraint allows after the output and `trail_`.
  Token trail_[limits::gamma] = {};  // The drafts that it has taken.
  std::vector<std::int32_t> mask_;
  BufferOf<B, std::int32_t> masks_;
};

}}}
