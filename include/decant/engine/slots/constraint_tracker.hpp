#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <new>
#include <optional>
#include <utility>
#include <vector>

#include "decant/core/view.hpp"
#include "decant/engine/constraint.hpp"
#include "decant/engine/memory.hpp"
#include "decant/engine/slots/news.hpp"
#include "decant/engine/speculation/round.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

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
  /// Where a slot's state, and its set for `MaskSupply`, lie in the back end's memory.
  struct Target {
    RowState* state;
    PlaceSet* missing;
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

  /// What the constraint first threw in the last `update`, if anything.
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

  /// Writes the masks of the nodes from `first` on that the round can reach. If the constraint throws, the slot fails
  /// at that node, provided that the round gets there.
  void update(B& backend, Target target, const SlotNews& news, std::int32_t first) {
    const std::int64_t deepest = drafts_wanted(rules_.max_new_tokens, Count(news.length));
    Walk walk{backend, news.tree.is_chain() ? news.tree.first(deepest) : news.tree, first,
              news.length + static_cast<std::size_t>(deepest)};
    if (walk.tree.nodes() <= first) return;
    make_room(backend, target.state, static_cast<std::size_t>(walk.tree.nodes()));
    if (!std::exchange(failure_is_due_, false)) {
      failure_ = nullptr;
      serve(walk, news);
    }
    PlaceSet missing;
    for (std::int32_t node = first; node < walk.tree.nodes(); ++node) {
      if (!walk.served.has(node)) missing.add(node);
    }
    if (missing != missing_sent_) backend.upload(target.missing, Span<const PlaceSet>(&missing, 1));
    missing_sent_ = missing;
  }

 private:
  /// A walk through a tree, depth first. The tree need not be sound.
  struct Walk {
    B& backend;
    Tree tree;
    std::int32_t first;
    std::size_t longest;  // No longer output needs a mask.
    PlaceSet seen{};
    PlaceSet open{};  // The nodes whose parents allow them.
    PlaceSet served{};
  };

  void serve(Walk& walk, const SlotNews& news) {
    // While a chain is drafted, each call goes on from where the last one left the constraint.
    const Span<const Token> drafts = walk.tree.drafts;
    const bool resumes = std::exchange(has_mask_, false) && followed_ == news.length &&
                         advanced_ + 1 == followed_ + static_cast<std::size_t>(walk.first) &&
                         std::equal(trail_, trail_ + walk.first - 1, drafts.begin());
    if (resumes || (catch_up(news) && ask())) visit(walk, resumes ? walk.first - 1 : 0);
    if (!walk.tree.is_chain() || !walk.served.has(walk.tree.nodes() - 1)) return;
    std::copy(drafts.begin(), drafts.end(), trail_);
    has_mask_ = true;
  }

  /// The constraint has taken the node's path, and `mask_` is what it allows there. Says whether the walk can go on.
  bool visit(Walk& walk, std::int32_t node) {
    const Tree& tree = walk.tree;
    const std::size_t length = advanced_;
    if (node >= walk.first)
      walk.backend.upload(masks_.data() + static_cast<std::size_t>(node) * mask_.size(),
                          Span<const std::int32_t>(mask_));
    walk.served.add(node);

    // The constraint never sees a draft that is sure to end the round.
    std::int32_t children = 0;
    for (std::int32_t child = tree.first_child(node); child > 0 && child < tree.nodes() && !walk.seen.has(child);
         child = tree.next_sibling(child), ++children) {
      walk.seen.add(child);
      if (length < walk.longest && can_go_on_after(tree.token(child), length)) walk.open.add(child);
    }
    for (std::int32_t child = tree.first_child(node); children-- > 0; child = tree.next_sibling(child)) {
      if (!walk.open.has(child)) continue;
      if (!rewind_to(length)) return false;
      if (advance(tree.token(child)) && ask() && !visit(walk, child)) return false;
    }
    return true;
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
      if (!std::current_exception()) throw;  // The thread is being cancelled.
      if (!failure_) failure_ = std::current_exception();
      return false;
    }
#else
    call();
#endif
    return true;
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

  bool rewind_to(std::size_t length) {
    if (advanced_ > length && !attempt([&] { constraint_.rewind(advanced_ - length); })) return false;
    advanced_ = length;
    return true;
  }

  /// A slot gets new tokens only from a call that has caught up first, so what is not in the backlog is in the news.
  bool catch_up(const SlotNews& news) {
    if (!rewind_to(followed_)) return false;
    for (; followed_ < news.length; ++followed_) {
      if (!advance(followed_ < backlog_.size() ? backlog_[followed_] : news.recent[news.length - 1 - followed_]))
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
  std::optional<PlaceSet> missing_sent_;
  bool has_mask_ = false;            // `mask_` is what the constraint allows after the output and `trail_`.
  Token trail_[limits::gamma] = {};  // The drafts that it has taken.
  std::vector<std::int32_t> mask_;
  BufferOf<B, std::int32_t> masks_;
};

}}}
