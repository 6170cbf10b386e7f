#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "decant/engine/memory.hpp"
#include "decant/search/beam/state.hpp"
#include "decant/search/generation.hpp"

namespace decant::inline DECANT_ABI::detail::beam {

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

  Completion result(std::size_t index) const {
    const Result& result = results_[index];
    Completion completion = path_to(result.length - 1, result.last.parent);
    completion.tokens.push_back(result.last.token);
    completion.logprobs.push_back(result.last.logprob);
    completion.stop = result.stop;
    completion.logprob = result.sum;
    completion.score = result.score;
    return completion;
  }

  /// Extends the prefix that all live beams and all kept results share.
  Span<const Token> settle() {
    if (progress_.live + progress_.finished == 0) return settled_;
    if (progress_.live == 0 && progress_.finished == 1) return settled_ = result(0).tokens;

    // Climbs from the tips until they are one node. Results join at their own depth, the longest first.
    std::vector<std::pair<std::int32_t, std::int32_t>> joining;
    for (const Result& kept : results_) joining.emplace_back(kept.length - 1, kept.last.parent);
    std::sort(joining.begin(), joining.end());
    std::vector<std::int32_t> tips(static_cast<std::size_t>(progress_.live));
    std::iota(tips.begin(), tips.end(), 0);
    const auto floor = static_cast<std::int32_t>(settled_.size());
    if (!joining.empty() && joining.front().first <= floor) return settled_;
    for (std::int32_t depth = progress_.length; depth > floor; --depth) {
      for (; !joining.empty() && joining.back().first == depth; joining.pop_back())
        tips.push_back(joining.back().second);
      std::sort(tips.begin(), tips.end());
      tips.erase(std::unique(tips.begin(), tips.end()), tips.end());
      if (tips.size() == 1 && joining.empty()) {
        const std::vector<Token> fresh = path_to(depth, tips[0], floor).tokens;
        settled_.insert(settled_.end(), fresh.begin(), fresh.end());
        break;
      }
      for (std::int32_t& tip : tips) tip = node(depth, tip).parent;
    }
    return settled_;
  }

 private:
  /// The last node of a beam with `length` tokens.
  const Node& node(std::int32_t length, std::int32_t beam) const {
    return nodes_[static_cast<std::size_t>(length - 1) * width_ + static_cast<std::size_t>(beam)];
  }

  /// Leaves out the first `skipped` tokens.
  Completion path_to(std::int32_t length, std::int32_t beam, std::int32_t skipped = 0) const {
    Completion path;
    path.tokens.resize(static_cast<std::size_t>(length - skipped));
    path.logprobs.resize(path.tokens.size());
    for (std::size_t i = path.tokens.size(); i-- > 0; beam = node(length--, beam).parent) {
      path.tokens[i] = node(length, beam).token;
      path.logprobs[i] = node(length, beam).logprob;
    }
    return path;
  }

  std::size_t width_ = 0;
  std::size_t known_ = 0;
  BeamProgress progress_;
  std::vector<Node> nodes_;
  std::vector<Result> results_;
  std::vector<Token> settled_;
};

}
