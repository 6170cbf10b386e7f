// One step of `BeamSearch`.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "decant/decant.hpp"
#include "harness.hpp"

namespace bench {
namespace {

/// A log-softmax of each row, then `std::partial_sort` over all candidates.
Peer plain_peer(const RowSet& set, std::size_t width) {
  return {"plain", [&set, width, candidates = std::vector<std::pair<float, int>>(width * set.vocab())](
                       std::size_t first, std::uint64_t /*position*/) mutable {
            std::size_t next = 0;
            for (std::size_t beam = 0; beam < width; ++beam) {
              const decant::Span<const float> logits = set.floats(first + beam);
              const float top = *std::max_element(logits.begin(), logits.end());
              float sum = 0;
              for (const float logit : logits) sum += std::exp(logit - top);
              const float offset = top + std::log(sum);
              for (const float logit : logits) {
                candidates[next] = {logit - offset, static_cast<int>(next)};
                ++next;
              }
            }
            std::partial_sort(candidates.begin(), candidates.begin() + static_cast<std::ptrdiff_t>(2 * width),
                              candidates.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
            benchmark::DoNotOptimize(candidates[0]);
          }};
}

void add_width(std::size_t width, std::size_t length) {
  add("beam/width " + std::to_string(width) + ", length " + std::to_string(length), [=](benchmark::State& state) {
    const RowSet set("broad", usual_vocab, decant::Element::f32, std::max<std::size_t>(width, 32));
    const std::vector<std::vector<decant::Token>> prompts{{1}};
    const decant::Request request{.decoding = decant::Beam{.width = width},
                                  .stop = {.eos = {0}, .max_new_tokens = 1 << 15}};
    decant::Host host;
    decant::BeamSearch search(host, request, {prompts, set.vocab()});
    std::vector<decant::Token> tokens(width);
    std::vector<std::int32_t> parents(width);
    const auto step = [&](std::size_t first, std::uint64_t /*position*/) {
      search.step({set.logits(first, width)}, {tokens, parents});
    };
    for (std::size_t i = 0; i < length; ++i) step(i * width % set.count(), i);
    compare(state, set, width, step, {plain_peer(set, width)});
    if (search.progress(0).live != decant::Count(width)) state.SkipWithError("the search ended while it was timed");
  });
}

}

void add_beam() {
  add_width(4, 1);
  add_width(4, 10000);
  add_width(16, 1);
  add_width(256, 1);
}

}
