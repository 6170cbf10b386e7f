#include "support/reference.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace test::reference {
namespace {

constexpr double ln_2 = 0x1.62e42fefa39efp-1;

/// Before its floor.
double weight_at(std::int32_t depth) {
  const std::int32_t q = -depth;
  const float f = static_cast<float>(q & 0x7fffff) * 0x1p-23F;
  float y = 0x1.e974fcp-10F;
  for (const float c : {0x1.277854p-7F, 0x1.c91ce6p-5F, 0x1.ebdb56p-3F, 0x1.62e4bap-1F, 1.0F}) y = std::fma(y, f, c);
  return std::ldexp(double{y}, 40 + (q >> 23));
}

double log_of_weight(std::uint64_t weight) { return std::log(static_cast<double>(weight) * 0x1p-40); }

bool is_dynamic(const decant::Sampled& options) { return flushed(options.dynatemp_range) > 0; }

double wait(std::uint32_t word) { return -std::log((word + 0.5) / 0x1p32); }

}

Words philox(Words counter, std::uint64_t key) {
  for (std::uint32_t round = 0; round < 10; ++round) {
    const std::uint64_t first = std::uint64_t{0xD2511F53} * counter[0];
    const std::uint64_t second = std::uint64_t{0xCD9E8D57} * counter[2];
    const std::uint32_t key_low = static_cast<std::uint32_t>(key) + round * 0x9E3779B9;
    const std::uint32_t key_high = static_cast<std::uint32_t>(key >> 32) + round * 0xBB67AE85;
    counter = {static_cast<std::uint32_t>(second >> 32) ^ counter[1] ^ key_low, static_cast<std::uint32_t>(second),
               static_cast<std::uint32_t>(first >> 32) ^ counter[3] ^ key_high, static_cast<std::uint32_t>(first)};
  }
  return counter;
}

Words Noise::operator()(std::uint32_t index) const {
  const auto low = static_cast<std::uint32_t>(position);
  const auto high = static_cast<std::uint32_t>(position >> 32);
  return philox({low, high, stream, purpose * (1U << 24) + index}, seed);
}

double Noise::time(decant::Token token) const {
  const auto id = static_cast<std::uint32_t>(token);
  const Words group = (*this)((1U << 23) + id / 256);
  return wait(group[0]) / 256 + (id % 256 == group[1] % 256 ? 0 : wait((*this)(id)[0]));
}

float flushed(float x) { return (std::bit_cast<std::uint32_t>(x) & 0x7f800000) == 0 ? 0 : x; }

float narrowed(double x) {
  constexpr double largest = FLT_MAX;
  return flushed(static_cast<float>(std::isfinite(x) ? std::clamp(x, -largest, largest) : x));
}

std::vector<float> arrived(std::vector<float> row) {
  for (float& logit : row) logit = logit <= -9984 ? -INFINITY : logit;
  return row;
}

std::int32_t depth(float logit, float top, float temperature) {
  const auto scale = static_cast<float>(std::min(0x1.71547652b82fep+23 / temperature, 0x1p100));
  return -static_cast<std::int32_t>(std::max((flushed(logit) - flushed(top)) * scale, -41 * 0x1p23F));
}

std::uint64_t weight(float logit, float top, float temperature) {
  return static_cast<std::uint64_t>(weight_at(depth(logit, top, temperature)));
}

std::uint64_t part(float p, std::uint64_t total) {
  return static_cast<std::uint64_t>(total * static_cast<__uint128_t>(flushed(p) * 0x1p64) >> 64);
}

std::uint64_t nucleus_weight(float p, std::uint64_t total) {
  const std::uint64_t x = part(p, total);
  return std::max<std::uint64_t>(x - std::min(x >> 20, (total - x) >> 10), 1);
}

std::uint64_t min_p_weight(float p) {
  const auto x = static_cast<std::uint64_t>(p * 0x1p40);
  return std::max<std::uint64_t>(x - (x >> 20), 1);
}

float temperature_of_cuts(const decant::Sampled& options) {
  return options.temperature_last || is_dynamic(options) ? 1 : options.temperature;
}

bool is_greedy(const decant::Sampled& options) { return flushed(options.temperature) == 0 && !is_dynamic(options); }

Kept::Kept(const std::vector<float>& row) : row_(row) {
  struct Entry {
    float logit;
    decant::Token id;
  };
  std::vector<Entry> entries;
  for (std::size_t id = 0; id < row.size(); ++id) {
    if (std::isnan(row[id]) || row[id] == INFINITY) {
      status_ = decant::Status::invalid_logit;
      return;
    }
    if (row[id] != -INFINITY) entries.push_back({flushed(row[id]), static_cast<decant::Token>(id)});
  }
  if (entries.empty()) status_ = decant::Status::no_candidate;
  std::stable_sort(entries.begin(), entries.end(), [](Entry a, Entry b) { return a.logit > b.logit; });
  for (const Entry entry : entries) tokens_.push_back(entry.id);
}

Kept& Kept::keep(std::size_t count, std::int64_t min_tokens) {
  tokens_.resize(std::min(tokens_.size(), std::max(count, static_cast<std::size_t>(min_tokens))));
  return *this;
}

Kept& Kept::temper(float temperature) {
  temperature_ = std::max(narrowed(double{temperature_} * temperature), FLT_MIN);
  return *this;
}

Kept& Kept::top_h(float h, std::int64_t min_tokens) {
  Kept best = *this;
  best.top_k(100);
  if (best.tokens_.size() == 1) return keep(1, min_tokens);
  const auto logit = [&](std::size_t i) { return double{row_[static_cast<std::size_t>(tokens_[i])]}; };
  const double scale = narrowed(std::min(0x1.71547652b82fep+23 / temperature_, 0x1p100));
  const double lead = std::min((logit(0) - logit(1)) * scale * (0x1p-23 * ln_2), 16384.0);
  best.tokens_.erase(best.tokens_.begin());
  const auto rest = static_cast<double>(best.weight());
  const double odds = std::exp(-lead) * rest * 0x1p-40;
  const double log_total = odds < 0x1p-26 ? odds : std::log(odds + 1);
  std::vector<std::uint64_t> sums{static_cast<std::uint64_t>(odds < 0x1p-26 ? rest : rest * log_total / odds)};
  for (const std::int32_t each : best.depths()) {
    const double surprise = log_total + lead + each * (0x1p-23 * ln_2);
    sums.push_back(static_cast<std::uint64_t>(std::floor(weight_at(each)) * surprise));
  }
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  const std::uint64_t x = part(h, sums.back());
  return keep(static_cast<std::size_t>(std::ranges::upper_bound(sums, x + (x >> 20)) - sums.begin()), min_tokens);
}

Kept& Kept::top_k(std::int64_t k, std::int64_t min_tokens) {
  return k > 0 ? keep(static_cast<std::size_t>(k), min_tokens) : *this;
}

Kept& Kept::top_p(float p, std::int64_t min_tokens) {
  if (p == 1) return *this;
  const std::vector<std::uint64_t> all = weights();
  const std::uint64_t target = nucleus_weight(p, std::accumulate(all.begin(), all.end(), std::uint64_t{0}));
  std::size_t count = 0;
  for (std::uint64_t sum = 0; sum < target; ++count) sum += all.at(count);
  return keep(count, min_tokens);
}

Kept& Kept::min_p(float p, std::int64_t min_tokens) {
  if (flushed(p) == 0) return *this;
  std::size_t count = 0;
  for (const std::uint64_t each : weights()) count += each >= min_p_weight(p) ? 1U : 0U;
  return keep(count, min_tokens);
}

Kept& Kept::dynamic_temperature(float temperature, float range, float exponent) {
  if (tokens_.size() == 1) return *this;
  const double low = std::max(double{flushed(temperature)} - flushed(range), 0.0);
  const double high = double{flushed(temperature)} + flushed(range);
  const double entropy = log_of_weight(weight()) + mean_depth() * ln_2;
  const double evenness = std::min(entropy / std::log(static_cast<double>(tokens_.size())), 1.0);
  const float chosen = narrowed(low + (high - low) * std::pow(evenness, double{flushed(exponent)}));
  return chosen == 0 ? keep(1, 1) : temper(chosen);
}

Kept& Kept::apply(const decant::Sampled& options) {
  if (options.typical_p || options.epsilon || options.eta || options.top_n_sigma || options.xtc_probability != 0) {
    throw std::logic_error("the reference lacks typical, epsilon, eta, top-n-sigma and XTC");
  }
  if (is_greedy(options)) return keep(1, 1);
  temper(temperature_of_cuts(options));
  if (options.top_h) top_h(*options.top_h, options.min_tokens);
  top_k(options.top_k.value_or(0), options.min_tokens);
  top_p(options.top_p.value_or(1), options.min_tokens);
  min_p(options.min_p.value_or(0), options.min_tokens);
  if (is_dynamic(options))
    return dynamic_temperature(options.temperature, options.dynatemp_range, options.dynatemp_exponent);
  return options.temperature_last ? temper(options.temperature) : *this;
}

std::vector<std::int32_t> Kept::depths() const {
  const auto logit = [&](decant::Token token) { return row_[static_cast<std::size_t>(token)]; };
  std::vector<std::int32_t> all;
  all.reserve(tokens_.size());
  for (const decant::Token token : tokens_) all.push_back(depth(logit(token), logit(tokens_[0]), temperature_));
  return all;
}

std::vector<std::uint64_t> Kept::weights() const {
  std::vector<std::uint64_t> all;
  all.reserve(tokens_.size());
  for (const std::int32_t each : depths()) all.push_back(static_cast<std::uint64_t>(weight_at(each)));
  return all;
}

double Kept::mean_depth() const {
  std::uint64_t sum = 0;
  for (const std::int32_t each : depths()) {
    sum += static_cast<std::uint64_t>(static_cast<float>(weight_at(each)) * (static_cast<float>(each) * 0x1p-23F));
  }
  return static_cast<double>(sum) / static_cast<double>(weight());
}

std::uint64_t Kept::weight() const {
  const std::vector<std::uint64_t> all = weights();
  return std::accumulate(all.begin(), all.end(), std::uint64_t{0});
}

decant::Token Kept::draw(const Noise& noise) const {
  const std::vector<std::uint64_t> all = weights();
  std::pair<double, decant::Token> leader{INFINITY, 0};
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i] > 0) leader = std::min(leader, {noise.time(tokens_[i]) / static_cast<double>(all[i]), tokens_[i]});
  }
  return leader.second;
}

Outcome sample(const std::vector<float>& row, const decant::Decoding& decoding, std::uint64_t position,
               std::size_t index) {
  return sample(Kept(arrived(row)), decoding, position, index);
}

Outcome sample(Kept kept, const decant::Decoding& decoding, std::uint64_t position, std::size_t index) {
  if (kept.status() != decant::Status::ok) return {0, kept.status()};
  if (std::holds_alternative<decant::Greedy>(decoding)) return {kept.tokens()[0]};
  const auto& options = std::get<decant::Sampled>(decoding);
  const auto stream = static_cast<std::uint32_t>(static_cast<std::size_t>(options.stream) + index);
  return {kept.apply(options).draw({options.seed, position, stream})};
}

}
