#include "fuzz/every_cut.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <variant>
#include <vector>

// The contract names these ln and exp, so they are all that is taken from the library.
#include "decant/core/numerics/math.hpp"
#include "support/reference.hpp"

namespace fuzz {
namespace {

namespace reference = test::reference;
using reference::flushed;

class Ranking {
 public:
  Ranking(const test::Row& row, const decant::Sampled& options)
      : row_(row),
        tokens_(reference::Kept(row).tokens()),
        temperature_(reference::temperature_of_cuts(options)),
        min_tokens_(static_cast<std::size_t>(options.min_tokens)) {}

  /// The row, with all that was cut banned.
  test::Row row() const {
    test::Row kept(row_.size(), -INFINITY);
    for (const decant::Token token : tokens_) kept[static_cast<std::size_t>(token)] = logit(token);
    return kept;
  }

  void top_n_sigma(float n) {
    std::uint64_t sum = 0;
    std::uint64_t squares = 0;
    for (const decant::Token token : tokens_) {
      const float distance = std::min(top() - logit(token), 256.0F) * 0x1p12F;
      sum += static_cast<std::uint64_t>(distance * 0x1p20F);
      squares += static_cast<std::uint64_t>(distance * distance);
    }
    const auto count = static_cast<double>(tokens_.size());
    const double mean = static_cast<double>(sum) * 0x1p-32 / count;
    const double variance = static_cast<double>(squares) * 0x1p-24 / count - mean * mean;
    const double sigma = variance > 0 ? decant::detail::power(variance, 0.5).value() : 0;
    const float least = reference::narrowed(top() - sigma * n);
    keep(count_of([&](decant::Token token) { return logit(token) >= least; }));
  }

  void common_cuts(const decant::Sampled& options) {
    reference::Kept kept = ranked();
    if (options.top_h) kept.top_h(*options.top_h, options.min_tokens);
    kept.top_k(options.top_k.value_or(0), options.min_tokens);
    kept.top_p(options.top_p.value_or(1), options.min_tokens).min_p(options.min_p.value_or(0), options.min_tokens);
    tokens_ = kept.tokens();
  }

  void typical(float p) {
    const auto centre = static_cast<std::int32_t>(mean_depth() * 0x1p23);
    std::map<std::int32_t, test::Tokens> rings;
    for (const decant::Token token : tokens_) rings[std::abs(depth(token) - centre)].push_back(token);
    const std::uint64_t target = reference::nucleus_weight(p, total());
    std::uint64_t sum = 0;
    test::Row kept(row_.size(), -INFINITY);
    std::size_t count = 0;
    for (auto ring = rings.begin(); ring != rings.end() && (sum < target || count < min_tokens_); ++ring) {
      for (const decant::Token token : ring->second) {
        kept[static_cast<std::size_t>(token)] = logit(token);
        sum += weight(token);
        ++count;
      }
    }
    tokens_ = reference::Kept(kept).tokens();
  }

  void epsilon(float value) { keep(count_with_probability(value)); }

  void eta(float value) {
    using decant::detail::ln;
    const double entropy = ln(static_cast<double>(total()) * 0x1p-40).value() + mean_depth() * 0x1.62e42fefa39efp-1;
    epsilon(std::min(value, reference::narrowed(decant::detail::exp(ln(value).value() / 2 - entropy).value())));
  }

  void xtc(float threshold) {
    const std::size_t count = count_with_probability(threshold);
    if (count < 2 || tokens_.size() - (count - 1) < min_tokens_) return;
    tokens_.erase(tokens_.begin(), tokens_.begin() + static_cast<std::ptrdiff_t>(count - 1));
  }

 private:
  float logit(decant::Token token) const { return flushed(row_[static_cast<std::size_t>(token)]); }
  float top() const { return logit(tokens_[0]); }
  std::uint64_t weight(decant::Token token) const { return reference::weight(logit(token), top(), temperature_); }

  std::int32_t depth(decant::Token token) const { return reference::depth(logit(token), top(), temperature_); }
  reference::Kept ranked() const { return reference::Kept(row()).temper(temperature_); }
  std::uint64_t total() const { return ranked().weight(); }
  double mean_depth() const { return ranked().mean_depth(); }

  std::size_t count_of(const auto& test) const {
    return static_cast<std::size_t>(std::ranges::count_if(tokens_, test));
  }

  std::size_t count_with_probability(float p) const {
    const std::uint64_t part = reference::part(p, total());
    const std::uint64_t least = std::max<std::uint64_t>(part - (part >> 20), 1);
    return count_of([&](decant::Token token) { return weight(token) >= least; });
  }

  void keep(std::size_t count) { tokens_.resize(std::min(tokens_.size(), std::max(count, min_tokens_))); }

  test::Row row_;
  test::Tokens tokens_;
  float temperature_;
  std::size_t min_tokens_;
};

double coin(const decant::Sampled& options, std::uint64_t position) {
  const auto stream = static_cast<std::uint32_t>(options.stream);
  const reference::Words words = reference::Noise{options.seed, position, stream, 4}(0);
  return static_cast<double>((std::uint64_t{words[1]} << 32 | words[0]) >> 11) * 0x1p-53;
}

}

bool has_rare_cut(const decant::Decoding& decoding) {
  const auto* const options = std::get_if<decant::Sampled>(&decoding);
  return options != nullptr && (options->top_n_sigma || options->typical_p || options->epsilon || options->eta ||
                                options->xtc_probability != 0);
}

test::Answer expected_answer(const test::Turn& turn) {
  if (!has_rare_cut(turn.request.decoding)) return reference::answer(turn);
  const auto& options = std::get<decant::Sampled>(turn.request.decoding);
  const decant::Sampled uncut{.seed = options.seed,
                              .temperature = options.temperature,
                              .stream = options.stream,
                              .dynatemp_range = options.dynatemp_range,
                              .dynatemp_exponent = options.dynatemp_exponent};
  const test::Turn rest{
      turn.row, {uncut, turn.request.edits, turn.request.stop, turn.request.logprobs}, turn.prompt, turn.output};
  const test::Row row = reference::edited(turn);
  if (reference::Kept(row).status() != decant::Status::ok || reference::is_greedy(options)) {
    return reference::answer_from(row, rest);
  }

  Ranking ranking(row, options);
  if (options.top_n_sigma) ranking.top_n_sigma(*options.top_n_sigma);
  ranking.common_cuts(options);
  if (options.typical_p.value_or(1) < 1) ranking.typical(*options.typical_p);
  if (flushed(options.epsilon.value_or(0)) > 0) ranking.epsilon(*options.epsilon);
  if (flushed(options.eta.value_or(0)) > 0) ranking.eta(*options.eta);
  if (coin(options, turn.history().size()) < flushed(options.xtc_probability)) ranking.xtc(options.xtc_threshold);
  return reference::answer_from(ranking.row(), rest);
}

}
