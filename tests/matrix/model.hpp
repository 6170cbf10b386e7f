// The logits behind `pinned_answers.tsv`. They are made from bits, so no compiler flag can change them.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "decant/engine/memory.hpp"
#include "decant/search/model.hpp"
#include "matrix/table.hpp"
#include "support/rows.hpp"

namespace matrix {

using Bytes = std::vector<unsigned char>;

inline std::uint64_t mix(std::uint64_t x) { return rows::splitmix64(x); }

/// A model's rows. The token before chooses one of five, so that outputs repeat themselves and beams tie.
struct Source {
  static constexpr std::size_t variants = 5;

  /// One of `rows::make`, or: `holed`, a third banned; `filled`, most at or near the highest fill; `tiny`, around the
  /// least normal number; `huge`, around the largest; `nan` and `inf`, where one variant has that value at token 3;
  /// `banned`, where one has no candidate.
  std::string shape;
  int vocab = 0;
  decant::Element element = decant::Element::f32;
  std::uint64_t seed = 0;
  bool blurred = false;  ///< As a drafter sees them.

  static std::size_t variant_after(decant::Token token) { return static_cast<std::size_t>(token) % variants; }

  Bytes row(std::size_t variant) const {
    const std::uint64_t key = seed * variants + variant;
    const bool is_plain = shape == "flat" || shape == "peaked" || shape == "tied";
    const std::vector<float> values = rows::make(is_plain ? shape : "broad", vocab, key);
    Bytes bytes;
    for (std::size_t id = 0; id < values.size(); ++id) {
      const std::uint64_t random = mix(key << 32 | id);
      auto bits = std::bit_cast<std::uint32_t>(values[id]);
      if (blurred) bits ^= static_cast<std::uint32_t>(random >> 44);
      if (!is_plain) bits = reshaped(bits, random, variant == variants - 1, id);
      append(bytes, bits, random);
    }
    return bytes;
  }

 private:
  std::uint32_t reshaped(std::uint32_t bits, std::uint64_t random, bool is_last, std::size_t id) const {
    constexpr std::uint32_t ban = 0xff800000;
    const auto noise = static_cast<std::uint32_t>(random);
    if (shape == "broad") return bits;
    if (shape == "holed") return random % 3 == 0 ? ban : bits;
    if (shape == "filled")
      return random % 7 == 0 ? bits : 0xc61c0000 + (noise % 4 << 15) - (noise % 5 == 0 ? 1 << 17 : 0);
    if (shape == "tiny") return noise & (random >> 32 & 63 ? 0x807fffff : 0x80ffffff);
    if (shape == "huge") return (noise & 0x80300000) | 0x7f4fffff;
    if (shape == "nan") return is_last && id == 3 ? (noise & 0x80000000) | 0x7fc00000 : bits;
    if (shape == "inf") return is_last && id == 3 ? 0x7f800000 : bits;
    if (shape == "banned") return is_last ? ban : bits;
    give_up("there is no shape " + shape);
  }

  /// Cuts an f32 down to the element type, or gives it more digits.
  void append(Bytes& bytes, std::uint32_t bits, std::uint64_t random) const {
    const std::uint64_t sign = bits >> 31;
    const std::uint64_t exponent = bits >> 23 & 255;
    const std::uint64_t fraction = bits & 0x7fffff;
    std::uint64_t stored = bits;
    if (element == decant::Element::bf16) stored = bits >> 16;
    if (element == decant::Element::f16) {
      const std::uint64_t narrow = exponent == 255 ? 31 : exponent > 142 ? 30 : exponent > 112 ? exponent - 112 : 0;
      stored = sign << 15 | narrow << 10 | fraction >> 13;
    }
    if (element == decant::Element::f64) {
      stored = sign << 63 | fraction << 29 | (exponent == 255 ? 0x7ffULL << 52 : (exponent + 896) << 52 | random >> 35);
    }
    for (std::size_t i = 0; i < decant::detail::size_of(element); ++i) {
      bytes.push_back(static_cast<unsigned char>(stored >> 8 * i));
    }
  }
};

/// It has an encoder so that it can serve a coverage penalty. Its source is `source_length` tokens that it ignores.
template <decant::Backend B>
class Model {
 public:
  static constexpr std::size_t source_length = 7;

  Model(B& backend, const Source& source) : backend_(backend), source_(source) {
    for (std::size_t variant = 0; variant < Source::variants; ++variant) rows_.push_back(source.row(variant));
  }

  int vocab_size() const { return source_.vocab; }
  static decant::Token decoder_start() { return 0; }
  static void encode(decant::Span<const decant::Span<const decant::Token>> /*sources*/, std::int32_t /*copies*/) {}

  decant::Logits forward(decant::Span<const decant::Feed> feeds, int positions) {
    const std::size_t count = feeds.size() * static_cast<std::size_t>(positions);
    const std::size_t size = rows_[0].size();
    if (logits_.size() < count * size) logits_ = backend_.template allocate<unsigned char>(count * size);
    unsigned char* to = logits_.data();
    std::vector<float> weights;
    for (const decant::Feed& feed : feeds) {
      for (const decant::Token token : feed.tokens.last(static_cast<std::size_t>(positions))) {
        backend_.upload(to, decant::Span<const unsigned char>(rows_[Source::variant_after(token)]));
        to += size;
      }
      attend(feed.tokens, weights);
    }
    attention_ = decant::detail::uploaded(backend_, weights);
    return {logits_.data(), source_.element, count, source_.vocab};
  }

  decant::Span<const float> attention() const { return attention_; }

 private:
  /// As `test::attention_of`, which the reference's coverage reads.
  static void attend(decant::Span<const decant::Token> tokens, std::vector<float>& weights) {
    std::uint64_t hash = 0;
    for (const decant::Token token : tokens) hash = mix(hash ^ static_cast<std::uint64_t>(token));
    for (std::size_t i = 0; i < source_length; ++i) {
      weights.push_back(i % 4 == 2 ? 0 : static_cast<float>(mix(hash + i) % 8) / 16);
    }
  }

  B& backend_;
  Source source_;
  std::vector<Bytes> rows_;
  decant::detail::BufferOf<B, unsigned char> logits_;
  decant::detail::BufferOf<B, float> attention_;
};

}
