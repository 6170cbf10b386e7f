#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "decant/engine/memory.hpp"
#include "decant/search/beam/state.hpp"
#include "decant/search/generation.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::beam {

/// The host's copy of one prompt's search, which takes in only the layers that it lacks.
class Tree {
 public:
  template <Backend B>
  void update(B& backend, const State& state, std::int64_t prompt) {
    width_ = static_cast<std::size_t>(state.width);
    progress_ = fetch(backend, state.progress + prompt);
    fetch<Result>(backend, {state.results + prompt * state.width, progress_.finished}, results_);
    const std::size_t size = static_cast<std::size_t>(progress_.length) * width_;
    nodes_.resize(size);
    backend.download(nodes_.data() + known_, Span<const Node>(state.layer(prompt, 0) + known_, size - known_));
    known_ = size;
  }

  const BeamProgress& progress() const { return progress_; }

  DECANT_LAZY
  Completion result(std::size_t index) const {
    const Result& result = results_[index];
    Completion completion = path_to({result.length - 1, result.last.parent});
    completion.tokens.push_back(result.last.token);
    completion.logprobs.push_back(result.last.logprob);
    completion.stop = result.stop;
    for (const float logprob : completion.logprobs) completion.logprob = (Exact(completion.logprob) + logprob).value();
    completion.score = result.score;
    return completion;
  }

  /// Extends the prefix that all live beams and all kept results share.
  DECANT_LAZY
  Span<const Token> shared_prefix() {
    if (progress_.live + progress_.finished == 0) return settled_;
    if (progress_.live == 0 && progress_.finished == 1) return settled_ = result(0).tokens;

    std::vector<End> ends;
    ends.reserve(2 * width_);
    for (std::int32_t beam = 0; beam < progress_.live; ++beam) ends.push_back({progress_.length, beam});
    for (const Result& kept : results_) ends.push_back({kept.length - 1, kept.last.parent});

    // The new ends take hold before the old ones let go, so a node is entered once and left once in the whole search,
    // however long ago the beams parted.
    holders_.resize(nodes_.size());
    held_.resize(static_cast<std::size_t>(progress_.length));
    std::int32_t shortest = progress_.length;
    for (const End end : ends) {
      hold(end, 1);
      shortest = lesser(shortest, end.length);
    }
    for (const End end : ends_) hold(end, -1);
    ends_ = std::move(ends);

    while (settled_.size() < static_cast<std::size_t>(shortest) && held_[settled_.size()] == 1) {
      std::size_t index = settled_.size() * width_;
      while (holders_[index] == 0) ++index;
      settled_.push_back(nodes_[index].token);
    }
    return settled_;
  }

 private:
  /// A beam, when it had so many tokens.
  struct End {
    std::int32_t length;
    std::int32_t beam;
  };

  /// Of its last node.
  std::size_t index_of(End end) const {
    return static_cast<std::size_t>(end.length - 1) * width_ + static_cast<std::size_t>(end.beam);
  }

  End parent_of(End end) const { return {end.length - 1, nodes_[index_of(end)].parent}; }

  /// A node holds its parent while it is held itself.
  void hold(End end, std::int32_t change) {
    for (; end.length > 0; end = parent_of(end)) {
      std::int32_t& holders = holders_[index_of(end)];
      holders += change;
      if (holders != (change > 0 ? 1 : 0)) return;
      held_[static_cast<std::size_t>(end.length - 1)] += change;
    }
  }

  DECANT_LAZY
  Completion path_to(End end) const {
    Completion path;
    path.tokens.resize(static_cast<std::size_t>(end.length));
    path.logprobs.resize(path.tokens.size());
    for (std::size_t i = path.tokens.size(); i-- > 0; end = parent_of(end)) {
      path.tokens[i] = nodes_[index_of(end)].token;
      path.logprobs[i] = nodes_[index_of(end)].logprob;
    }
    return path;
  }

  std::size_t width_ = 0;
  std::size_t known_ = 0;
  BeamProgress progress_;
  std::vector<Node> nodes_;
  std::vector<Result> results_;

  std::vector<End> ends_;              // The live beams and the kept results, as `shared_prefix` last saw them.
  std::vector<std::int32_t> holders_;  // For each node: the ends at it, and its children that are held.
  std::vector<std::int32_t> held_;     // For each layer: its nodes that have a holder.
  std::vector<Token> settled_;
};

}}}
