// The toy model of `tests/data/conformance/README.md`, with its logits in the rig's memory.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "decant/search/model.hpp"
#include "support/rig.hpp"

namespace test {

using Tokens = std::vector<decant::Token>;

struct Toy {
  std::uint64_t seed = 0;
  int vocab_size = 16;
  Tokens eos_tokens{};
  int eos_slope = 0;
  int eos_onset = 0;
  decant::Token decoder_start = 0;

  /// The logits that follow `tokens`, which are the source, the prompt and the output.
  std::vector<float> logits(const Tokens& tokens) const {
    std::uint64_t hash = mix(seed);
    for (const decant::Token token : tokens) hash = mix(hash ^ static_cast<std::uint64_t>(token));
    std::vector<float> row;
    for (int token = 0; token < vocab_size; ++token) {
      const auto id = static_cast<std::uint64_t>(token);
      int n = draw(hash + id) + draw(seed + id) - 8 * 65536;
      if (std::ranges::count(eos_tokens, token) > 0) {
        n += eos_slope * (static_cast<int>(tokens.size()) - eos_onset) * 16384;
      }
      row.push_back(static_cast<float>(n) / 65536);
    }
    return row;
  }

  static std::uint64_t mix(std::uint64_t x) {
    x += 0x9E3779B97F4A7C15;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
  }

  static int draw(std::uint64_t x) {
    x = mix(x);
    return std::countl_zero(static_cast<std::uint32_t>(x >> 32)) * 65536 + static_cast<int>(x & 0xFFFF);
  }
};

/// A cached model computes its logits from its cache alone, so a wrong cache gives wrong tokens. Any call that breaks
/// the contract of `decant::Model` throws `std::logic_error`.
template <bool cached, bool has_encoder>
class BasicToyModel {
 public:
  Toy toy;

  /// If set, it gives the row that follows `source + prompt + output` in place of `toy`. It may throw.
  std::function<std::vector<float>(const Tokens&)> logits{};

  bool can_truncate = true;
  std::size_t passes = 0;
  std::size_t tokens_fed = 0;

  explicit BasicToyModel(Toy settings) : toy(std::move(settings)) {}

  int vocab_size() const { return toy.vocab_size; }

  decant::Logits forward(decant::Span<const decant::Feed> feeds, int positions) {
    ++passes;
    std::vector<float> values;
    for (const decant::Feed& feed : feeds) {
      expect(positions >= 1 && feed.tokens.size() >= static_cast<std::size_t>(positions), "too few tokens are fed");
      Tokens context = take(feed);
      const Tokens tail(context.end() - positions, context.end());
      context.resize(context.size() - tail.size());
      for (const decant::Token token : tail) {
        context.push_back(token);
        const std::vector<float> row = logits ? logits(context) : toy.logits(context);
        values.insert(values.end(), row.begin(), row.end());
      }
    }
    if (memory_.size() < values.size()) memory_ = Rig::allocate<float>(values.size());
    Rig::upload<float>(memory_.data(), values);
    return {memory_.data(), feeds.size() * static_cast<std::size_t>(positions), toy.vocab_size};
  }

  void reset(std::int32_t sequences) requires cached { caches_.assign(static_cast<std::size_t>(sequences), {}); }

  bool truncate(std::int32_t sequence, std::size_t length) requires cached {
    Tokens& cache = caches_.at(static_cast<std::size_t>(sequence));
    expect(length <= cache.size(), "a cache is cut to more than it holds");
    if (can_truncate) cache.resize(length);
    return can_truncate;
  }

  void reorder(decant::Span<const std::int32_t> parents) requires cached {
    const std::vector<Tokens> before = caches_;
    for (std::size_t i = 0; i < parents.size(); ++i) caches_.at(i) = before.at(static_cast<std::size_t>(parents[i]));
  }

  const std::vector<Tokens>& caches() const requires cached { return caches_; }

  void encode(decant::Span<const decant::Span<const decant::Token>> sources, std::int32_t copies) requires has_encoder {
    sources_.clear();
    for (const decant::Span<const decant::Token> source : sources) sources_.emplace_back(source.begin(), source.end());
    copies_ = copies;
  }

  decant::Token decoder_start() const requires has_encoder { return toy.decoder_start; }

 private:
  static void expect(bool holds, const char* otherwise) {
    if (!holds) throw std::logic_error(otherwise);
  }

  /// Extends the cache, and gives all that the sequence attends to.
  Tokens take(const decant::Feed& feed) {
    tokens_fed += feed.tokens.size();
    Tokens context;
    if constexpr (has_encoder) {
      expect(feed.source == feed.sequence / copies_, "a sequence attends to another's source");
      context = sources_.at(static_cast<std::size_t>(feed.source));
    }
    Tokens none;
    Tokens& cache = cached ? caches_.at(static_cast<std::size_t>(feed.sequence)) : none;
    expect(feed.start == cache.size(), "a feed does not start where its cache ends");
    cache.insert(cache.end(), feed.tokens.begin(), feed.tokens.end());
    context.insert(context.end(), cache.begin(), cache.end());
    return context;
  }

  Rig::Buffer<float> memory_;
  std::vector<Tokens> caches_;
  std::vector<Tokens> sources_;
  std::int32_t copies_ = 1;
};

using ToyModel = BasicToyModel<false, false>;
using CachedToyModel = BasicToyModel<true, false>;
using ToyTranslator = BasicToyModel<false, true>;
using CachedToyTranslator = BasicToyModel<true, true>;

static_assert(decant::Model<ToyModel> && !decant::CachedModel<ToyModel> && !decant::EncoderDecoderModel<ToyModel>);
static_assert(decant::CachedModel<CachedToyTranslator> && decant::EncoderDecoderModel<CachedToyTranslator>);

}
