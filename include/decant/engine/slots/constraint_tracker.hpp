#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <new>
#include <utility>
#include <vector>

#include "decant/core/assert.hpp"
#include "decant/core/view.hpp"
#include "decant/engine/constraint.hpp"
#include "decant/engine/memory.hpp"
#include "decant/engine/slots/state.hpp"
#include "decant/engine/speculation/round.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// What the host must know of a slot before it can ask the slot's constraint.
struct SlotNews {
  /// The most tokens that a call appends.
  static constexpr std::size_t most_recent = limits::gamma + 1;

  Progress progress;
  std::int32_t drafted;
  Token recent[most_recent];  // The end of the output, from its last token back.
  Token drafts[limits::gamma];
};

/// What a request says of how far a round of drafts can get.
struct RoundRules {
  std::vector<Token> eos;
  std::vector<Token> forced_first;
  std::int64_t max_new_tokens;

  DECANT_LAZY
  explicit RoundRules(const Request& request)
      : eos(request.stop.eos), forced_first(request.edits.forced_first), max_new_tokens(request.stop.max_new_tokens) {}
};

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
        rules_(request),
        vocab_(vocab),
        mask_(static_cast<std::size_t>(Bitmask::words_for(vocab))),
        masks_(allocate<std::int32_t>(backend, Bitmask::words_for(vocab))) {}

  ConstraintTracker(B& backend, const ConstraintTracker& parent)
      : constraint_(parent.constraint_),
        rules_(parent.rules_),
        vocab_(parent.vocab_),
        backlog_(parent.backlog_),
        followed_(parent.followed_),
        advanced_(parent.advanced_),
        failure_(parent.failure_),
        failure_is_due_(parent.failure_is_due_),
        mask_(parent.mask_.size()),
        masks_(backend.template allocate<std::int32_t>(mask_.size())) {}

  /// Gives the constraint the output that a request brings, while the host has it. If the constraint throws, the next
  /// step fails the slot.
  void take(Span<const Token> output) {
    while (followed_ < output.size() && advance(output[followed_])) ++followed_;
    failure_is_due_ = failure_ != nullptr;
    if (failure_is_due_) backlog_.assign(output.begin(), output.end());
  }

  const std::int32_t* masks() const { return masks_.data(); }

  /// What the constraint threw in the last `update`, if anything.
  std::exception_ptr failure() const { return failure_; }

  /// The slot's output has been cut to this length.
  void cut_to(std::size_t length) {
    followed_ = lesser(followed_, length);
    backlog_.resize(lesser(backlog_.size(), length));
    has_mask_ = false;
    failure_is_due_ = false;
  }

  /// The slot's output has grown to the first `length` of these tokens.
  void expect(std::vector<Token> output, std::size_t length) {
    backlog_ = std::move(output);
    cut_to(length);
  }

  /// The slot has another request.
  void follow_rules(RoundRules rules) {
    rules_ = std::move(rules);
    cut_to(SIZE_MAX);
  }

  /// Writes the masks of the places from `first` to the one after all `drafts`. If the constraint throws, the slot
  /// fails at that place, provided that the round gets there.
  void update(B& backend, Target target, const SlotNews& news, std::size_t first) {
    const std::int64_t wanted = drafts_wanted(rules_.max_new_tokens, news.progress.length);
    const Span<const Token> drafts(news.drafts, lesser<std::int64_t>(news.drafted, wanted));
    if (drafts.size() < first) return;
    make_room(backend, target.state, drafts.size() + 1);
    if (!std::exchange(failure_is_due_, false)) failure_ = nullptr;
    const std::size_t served = failure_ ? 0 : serve(backend, news, drafts, first);
    const std::int32_t places = failure_ ? static_cast<std::int32_t>(served) : INT32_MAX;
    if (places != places_sent_) backend.upload(target.places, Span<const std::int32_t>(&places, 1));
    places_sent_ = places;
  }

 private:
  /// Returns the first place that got no mask.
  std::size_t serve(B& backend, const SlotNews& news, Span<const Token> drafts, std::size_t first) {
    const auto length = static_cast<std::size_t>(news.progress.length);
    // While a round is drafted, each call goes on from where the last one left the constraint.
    const bool resumes = std::exchange(has_mask_, false) && followed_ == length && advanced_ + 1 == followed_ + first &&
                         std::equal(trail_, trail_ + first - 1, drafts.begin());
    std::size_t place = resumes ? first - 1 : 0;
    if (!resumes && !(catch_up(news, length) && ask())) return 0;
    for (bool reachable = true;; ++place) {
      if (place >= first) backend.upload(masks_.data() + place * mask_.size(), Span<const std::int32_t>(mask_));
      if (place == drafts.size()) {
        has_mask_ = reachable;
        return place + 1;
      }
      // The constraint never sees a draft that is sure to end the round.
      reachable = reachable && can_go_on_after(drafts[place], length + place);
      trail_[place] = drafts[place];
      if (reachable && !(advance(drafts[place]) && ask())) return place + 1;
    }
  }

  /// For a draft at this index of the output, where `mask_` holds. Only a forced token, at its own index, passes the
  /// mask.
  bool can_go_on_after(Token draft, std::size_t index) const {
    if (draft < 0 || draft >= vocab_ || holds(rules_.eos, draft)) return false;
    return index == 0 && !rules_.forced_first.empty() ? holds(rules_.forced_first, draft)
                                                      : has_bit(mask_.data(), draft);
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

  /// A slot gets new tokens only from a call that has caught up first, so what is not in the backlog is in the news.
  bool catch_up(const SlotNews& news, std::size_t length) {
    if (advanced_ > followed_ && !attempt([&] { constraint_.rewind(advanced_ - followed_); })) return false;
    for (advanced_ = followed_; followed_ < length; ++followed_) {
      DECANT_ASSERT(followed_ < backlog_.size() || length - followed_ <= SlotNews::most_recent);
      if (!advance(followed_ < backlog_.size() ? backlog_[followed_] : news.recent[length - 1 - followed_]))
        return false;
    }
    backlog_ = std::vector<Token>();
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
  RoundRules rules_;
  std::int64_t vocab_;
  std::vector<Token> backlog_;  // The output, if the constraint lacks more of it than a step's news may hold.
  std::size_t followed_ = 0;    // The tokens of the output that the constraint has taken.
  std::size_t advanced_ = 0;    // All that it has taken, drafts and rewound tokens included.
  std::exception_ptr failure_;
  bool failure_is_due_ = false;  // It came in `take`, and no step has met it yet.
  std::int32_t places_sent_ = -1;
  bool has_mask_ = false;            // `mask_` is what the constraint allows after the output and `trail_`.
  Token trail_[limits::gamma] = {};  // The drafts that it has taken.
  std::vector<std::int32_t> mask_;
  BufferOf<B, std::int32_t> masks_;
};

}}}
