// Seeded inputs for property tests. They lean toward what breaks a fast route: ties, bans, extremes and odd sizes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "decant/core/decoding.hpp"
#include "support/script.hpp"
#include "support/stored.hpp"

namespace test {

/// The same choices on every platform, which the standard distributions do not promise.
class Cases {
 public:
  explicit Cases(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits();
  std::size_t below(std::size_t n) { return static_cast<std::size_t>(bits() % n); }
  bool one_in(std::size_t n) { return below(n) == 0; }

  /// In [0, 1).
  float fraction() { return static_cast<float>(below(1 << 24)) * 0x1p-24F; }

  template <class T>
  T among(std::initializer_list<T> values) {
    return values.begin()[below(values.size())];
  }

  /// From 1 to `most`, evenly in the logarithm, and often next to a power of two.
  std::size_t size(std::size_t most);

  /// A row with at least one finite logit, and none that is NaN or +inf.
  Row row(std::size_t vocab);

  /// Rows like that, of which now and then one has NaN, +inf or no candidate.
  std::vector<Row> batch(std::size_t rows, std::size_t vocab);

  /// One row of a `Bitmask`: dense, sparse, or with long runs of bans.
  std::vector<std::uint32_t> mask(std::size_t words);

  Layout layout();
  std::uint64_t position();

  /// Any mix of temperature, top-h, top-k, top-p, min-p, dynamic temperature, `min_tokens` and `temperature_last`.
  decant::Sampled sampled(std::size_t vocab);

  /// Now and then turns on top-h, or dynamic temperature.
  void add_entropy_cuts(decant::Sampled& options);

  /// Those and the cuts that the reference lacks.
  decant::Sampled sampled_with_every_cut(std::size_t vocab);

  /// The same cuts as `sampled` in any order, some more than once.
  std::vector<Step> steps(std::size_t vocab);

 private:
  Row shape(std::size_t vocab);
  void arrange(Row& row);
  void ban(Row& row);
  float extreme();
  float temperature();
  std::int64_t top_k(std::size_t vocab);
  float top_p();
  float min_p();
  float dynatemp_range();
  float dynatemp_exponent();
  std::int64_t min_tokens(std::size_t vocab);

  std::uint64_t state_;
};

}
