// One row through `sample`.
#include <algorithm>
#include <cmath>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "decant/decant.hpp"
#include "harness.hpp"
#include "llama_peer.hpp"

namespace bench {
namespace {

using decant::Element;
using decant::Sampled;

/// The sampler that an engine starts with: a softmax, `std::sort`, and a walk along the running sum.
Peer plain_peer(const RowSet& set, const decant::Decoding& decoding) {
  const Sampled* const given = std::get_if<Sampled>(&decoding);
  const Sampled options = given != nullptr ? *given : Sampled{.seed = 1, .top_k = 1};
  return {
      "plain", [&set, options, rng = std::mt19937(1),  // NOLINT(cert-msc32-c,cert-msc51-cpp)
                tokens = std::vector<std::pair<float, int>>(set.vocab())](std::size_t row, std::uint64_t) mutable {
        const decant::Span<const float> logits = set.floats(row);
        const float top = *std::max_element(logits.begin(), logits.end());
        for (std::size_t i = 0; i < tokens.size(); ++i) {
          tokens[i] = {std::exp((logits[i] - top) / options.temperature), static_cast<int>(i)};
        }
        std::sort(tokens.begin(), tokens.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
        const auto count = static_cast<std::size_t>(options.top_k.value_or(tokens.size()));
        const auto prefix_with = [&](double mass) {
          std::pair<std::size_t, double> prefix{0, 0};
          while (prefix.first < count && prefix.second <= mass) prefix.second += tokens[prefix.first++].first;
          return prefix;
        };
        const double kept = prefix_with(prefix_with(HUGE_VAL).second * options.top_p.value_or(1)).second;
        benchmark::DoNotOptimize(tokens[prefix_with(std::uniform_real_distribution(0.0, kept)(rng)).first - 1].second);
      }};
}

/// Stops where processed log-probabilities and speculation by ratio start: with the kept set and its weight.
struct WeighKept {
  static decant::Token draw(auto& kept) {
    benchmark::DoNotOptimize(kept.weight());
    return kept.best();
  }
};

struct Rows {
  std::string shape;
  int vocab = usual_vocab;
  Element element = Element::f32;

  std::string name() const {
    constexpr const char* types[] = {"f32", "f16", "bf16", "f64"};
    return shape + "/" + (vocab == 0 ? "real" : std::to_string(vocab)) + "/" + types[static_cast<int>(element)];
  }
};

void add_decoding(const std::string& name, const decant::Decoding& decoding, const Rows& rows, bool with_plain) {
  add(name + "/" + rows.name(), [=](benchmark::State& state) {
    const RowSet set(rows.shape, rows.vocab, rows.element);
    std::vector<Peer> peers;
    if (rows.element == Element::f32) peers.push_back(llama_peer(set, decoding));
    if (with_plain) peers.push_back(plain_peer(set, decoding));
    decant::Host host;
    const auto on = [&](const RowSet& source) {
      return [&](std::size_t row, std::uint64_t position) {
        decant::Outcome outcome;
        decant::sample(host, source.logits(row), decoding, position, {&outcome.token, 1}, {&outcome.status, 1});
        benchmark::DoNotOptimize(outcome);
      };
    };
    std::optional<RowSet> as_f32;
    if (rows.element != Element::f32) as_f32.emplace(rows.shape, rows.vocab);
    if (as_f32) peers.push_back({"f32", on(*as_f32), &*as_f32});
    compare(state, set, 1, on(set), peers);
  });
}

void add_exact_nucleus(const Rows& rows) {
  add("sample/exact nucleus/" + rows.name(), [=](benchmark::State& state) {
    const RowSet set(rows.shape, rows.vocab);
    decant::Philox rng(1);
    compare(state, set, 1, [&](std::size_t row, std::uint64_t /*position*/) {
      decant::sample(set.floats(row), decant::chain(decant::Nucleus{0.9F}, WeighKept{}), rng);
    });
  });
}

}

void add_sampling() {
  std::vector<Rows> usual{{"peaked"}, {"broad"}, {"flat"}, {"tied"}, {"sorted"}, {"equal"}, {"nested"}};
  for (const std::string& shape : real_shapes()) usual.insert(usual.end(), {{shape}, {shape, 0}});
  const Rows others[] = {{"broad", usual_vocab, Element::bf16},
                         {"broad", usual_vocab, Element::f16},
                         {"broad", usual_vocab, Element::f64},
                         {"broad", 1024},
                         {"broad", 32000},
                         {"broad", 262144},
                         {"equal", 32000},
                         {"equal", 262144}};
  const std::pair<std::string, decant::Decoding> decodings[] = {
      {"greedy", decant::Greedy{}},
      {"top-k", Sampled{.seed = 1, .temperature = 0.8F, .top_k = 40, .top_p = 0.95F}},
      {"temperature", Sampled{.seed = 1, .temperature = 0.8F}},
      {"top-p", Sampled{.seed = 1, .top_p = 0.9F}}};
  for (const auto& [name, decoding] : decodings) {
    for (const Rows& rows : usual) add_decoding("sample/" + name, decoding, rows, rows.shape == "broad");
    for (const Rows& rows : others) add_decoding("sample/" + name, decoding, rows, false);
  }
  for (const Rows& rows : usual) add_exact_nucleus(rows);

  const std::pair<std::string, Sampled> cuts[] = {
      {"top-k 1000", {.seed = 1, .top_k = 1000, .top_p = 0.95F}},
      {"top-k 100000", {.seed = 1, .top_k = 100000}},
      {"top-p 0.1", {.seed = 1, .top_p = 0.1F}},
      {"min-p 0.05", {.seed = 1, .min_p = 0.05F}},
      {"typical 0.9", {.seed = 1, .typical_p = 0.9F}},
      {"epsilon 0.0003", {.seed = 1, .epsilon = 0.0003F}},
      {"eta 0.002", {.seed = 1, .eta = 0.002F}},
      {"top-n-sigma 1", {.seed = 1, .top_n_sigma = 1.0F}},
      {"XTC 0.5", {.seed = 1, .xtc_probability = 0.5F, .xtc_threshold = 0.02F}}};
  for (const auto& [name, decoding] : cuts) {
    for (const char* shape : {"broad", "flat", "nested"}) add_decoding("cut/" + name, decoding, {shape}, false);
  }
}

}
