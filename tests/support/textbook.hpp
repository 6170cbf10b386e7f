// Typical, epsilon, eta, top-n-sigma and XTC in their textbook forms, in f64.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "support/reference.hpp"
#include "support/stored.hpp"

namespace test {

/// Each cut bans what it drops. A decision that hangs on rounding is noted, and its row is not compared.
class Textbook {
 public:
  Textbook(Row row, const decant::Sampled& options, std::uint64_t position)
      : row_(std::move(row)),
        temperature_(options.temperature_last ? 1 : options.temperature),
        min_tokens_(static_cast<std::size_t>(options.min_tokens)) {
    rank();
    if (options.top_n_sigma) top_n_sigma(*options.top_n_sigma);
    reference::Kept kept(row_);
    kept.temper(temperature_).top_k(options.top_k.value_or(0), options.min_tokens);
    if (options.top_p) kept.top_p(*options.top_p, options.min_tokens);
    if (options.min_p) kept.min_p(*options.min_p, options.min_tokens);
    keep(0, kept.tokens().size());
    if (options.typical_p) typical(*options.typical_p);
    if (options.epsilon) keep(0, std::max(reaching(*options.epsilon), min_tokens_));
    if (const double eta = options.eta.value_or(0); eta > 0) {
      keep(0, std::max(reaching(std::min(eta, std::sqrt(eta) * std::exp(-entropy_))), min_tokens_));
    }
    const reference::Words coin =
        reference::Noise{options.seed, position, static_cast<std::uint32_t>(options.stream), 4}(0);
    const double u = static_cast<double>((std::uint64_t{coin[1]} << 32 | coin[0]) >> 11) * 0x1p-53;
    if (u < options.xtc_probability) xtc(options.xtc_threshold);
  }

  const Row& row() const { return row_; }
  bool is_close() const { return close_; }

 private:
  struct Entry {
    std::size_t id;
    double logit;
    double probability;
  };

  void rank() {
    const reference::Kept kept(row_);
    entries_.clear();
    double total = 0;
    for (const decant::Token token : kept.tokens()) {
      const auto id = static_cast<std::size_t>(token);
      const double top = entries_.empty() ? row_[id] : entries_[0].logit;
      entries_.push_back({id, row_[id], std::exp((row_[id] - top) / temperature_)});
      total += entries_.back().probability;
    }
    entropy_ = 0;
    for (Entry& entry : entries_) {
      entry.probability /= total;
      entropy_ -= entry.probability * std::log(entry.probability);
    }
  }

  void keep(std::size_t first, std::size_t end) {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (i < first || i >= end) row_[entries_[i].id] = -INFINITY;
    }
    rank();
  }

  bool at_least(double value, double bound, double margin) {
    close_ = close_ || std::fabs(value - bound) < margin;
    return value >= bound;
  }

  std::size_t reaching(double floor) {
    std::size_t n = 0;
    while (n < entries_.size() && at_least(entries_[n].probability, floor, 1e-5 * floor)) ++n;
    return n;
  }

  void top_n_sigma(double n) {
    const auto size = static_cast<double>(entries_.size());
    double mean = 0;
    double variance = 0;
    for (const Entry& entry : entries_) mean += entry.logit / size;
    for (const Entry& entry : entries_) variance += (entry.logit - mean) * (entry.logit - mean) / size;
    const double floor = entries_[0].logit - n * std::sqrt(variance);
    std::size_t kept = 1;
    while (kept < entries_.size() && at_least(entries_[kept].logit, floor, 1e-5)) ++kept;
    keep(0, std::max(kept, min_tokens_));
  }

  void typical(double p) {
    const auto distance = [&](const Entry& entry) { return std::fabs(-std::log(entry.probability) - entropy_); };
    std::ranges::sort(entries_, {}, distance);
    std::size_t kept = 1;
    for (double mass = entries_[0].probability; kept < entries_.size(); mass += entries_[kept++].probability) {
      if (entries_[kept].logit == entries_[kept - 1].logit || kept < min_tokens_ || !at_least(mass, p, 3e-6)) continue;
      at_least(distance(entries_[kept]), distance(entries_[kept - 1]), 1e-5);
      break;
    }
    keep(0, kept);
  }

  void xtc(double threshold) {
    const std::size_t likely = reaching(threshold);
    if (likely > 1 && entries_.size() - (likely - 1) >= min_tokens_) keep(likely - 1, entries_.size());
  }

  Row row_;
  float temperature_;
  std::size_t min_tokens_;
  std::vector<Entry> entries_;
  double entropy_ = 0;
  bool close_ = false;
};

}
