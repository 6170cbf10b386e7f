// The numerics contract, slowly and plainly: sort the row, sum its weights, race every token. It shares no code with
// the library, only the types of the options.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/core/decoding.hpp"
#include "support/outcome.hpp"

namespace test::reference {

using Words = std::array<std::uint32_t, 4>;

Words philox(Words counter, std::uint64_t key);

struct Noise {
  std::uint64_t seed = 0;
  std::uint64_t position = 0;
  std::uint32_t stream = 0;
  std::uint32_t purpose = 0;

  Words operator()(std::uint32_t index) const;

  /// A token's time in the race.
  double time(decant::Token token) const;
};

/// 0 for a subnormal, and otherwise `x`.
float flushed(float x);

/// The nearest f32, flushed. A finite value stays finite.
float narrowed(double x);

/// The row as an engine means it: -inf for each logit that it has masked with a finite fill.
std::vector<float> arrived(std::vector<float> row);

/// How far a logit lies below the top, in units of 2^-23 bits.
std::int32_t depth(float logit, float top, float temperature);

std::uint64_t weight(float logit, float top, float temperature);

/// floor(total * p), with p cut to 64 bits.
std::uint64_t part(float p, std::uint64_t total);

/// What a nucleus must weigh, if the list weighs `total`.
std::uint64_t nucleus_weight(float p, std::uint64_t total);

/// What a token must weigh to pass min-p.
std::uint64_t min_p_weight(float p);

/// The temperature at which the cuts of these options weigh.
float temperature_of_cuts(const decant::Sampled& options);

/// Whether these options keep only the best token, whatever their cuts.
bool is_greedy(const decant::Sampled& options);

/// The unbanned tokens of a row that has `arrived` or been edited, best first, which each cut shortens. All but
/// `status` need the status `ok`.
class Kept {
 public:
  explicit Kept(const std::vector<float>& row);

  decant::Status status() const { return status_; }

  Kept& temper(float temperature);
  Kept& top_h(float h, std::int64_t min_tokens = 1);
  Kept& top_k(std::int64_t k, std::int64_t min_tokens = 1);
  Kept& top_p(float p, std::int64_t min_tokens = 1);
  Kept& min_p(float p, std::int64_t min_tokens = 1);
  Kept& dynamic_temperature(float temperature, float range, float exponent);

  /// The temperature and those cuts, as the options order them. Its other cuts must be off.
  Kept& apply(const decant::Sampled& options);

  const std::vector<decant::Token>& tokens() const { return tokens_; }
  float temperature() const { return temperature_; }

  /// One for each of `tokens()`, at the present temperature.
  std::vector<std::uint64_t> weights() const;
  std::vector<std::int32_t> depths() const;

  std::uint64_t weight() const;
  double mean_depth() const;  ///< In bits.

  decant::Token draw(const Noise& noise) const;

 private:
  Kept& keep(std::size_t count, std::int64_t min_tokens);

  std::vector<float> row_;
  std::vector<decant::Token> tokens_;
  decant::Status status_ = decant::Status::ok;
  float temperature_ = 1;
};

/// What `decant::sample` must give for the row that stands at `index` in its batch.
Outcome sample(const std::vector<float>& row, const decant::Decoding& decoding, std::uint64_t position,
               std::size_t index = 0);

/// The same, from all the tokens that are left after any edits.
Outcome sample(Kept kept, const decant::Decoding& decoding, std::uint64_t position, std::size_t index = 0);

}
