#include "support/cases.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <functional>

#include "support/rows.hpp"

namespace test {
namespace {

float from_bits(std::uint64_t bits) { return std::bit_cast<float>(static_cast<std::uint32_t>(bits)); }

}

std::uint64_t Cases::bits() { return rows::splitmix64(state_); }

std::size_t Cases::size(std::size_t most) {
  const std::size_t power = std::size_t{1} << below(static_cast<std::size_t>(std::bit_width(most)));
  return std::clamp<std::size_t>(one_in(3) ? 2 * power - 1 + below(3) : power + below(power), 1, most);
}

float Cases::extreme() {
  const std::uint32_t sign = one_in(2) ? 0x80000000 : 0;
  return from_bits(sign | among<std::uint32_t>({0, 1, 0x007fffff, 0x00800000, 0x00800001, 0x0d800000, 0x3f800000,
                                                0x41f00000, 0x477fe000, 0x4b800000, 0x7f7ffffe, 0x7f7fffff}));
}

Row Cases::shape(std::size_t vocab) {
  const char* const name = among({"flat", "peaked", "broad", "tied"});
  Row row = rows::make(name, static_cast<int>(vocab), bits());
  const auto each = [&](auto change) {
    for (float& logit : row) logit = change(logit);
  };
  const float base = among({0.0F, 1.0F, -1.0F, -30.0F, 1000.0F, 1e6F, -9900.0F});
  switch (below(16)) {
    case 0:  // All equal.
      row.assign(vocab, one_in(2) ? base : extreme());
      break;
    case 1:  // A few plateaus.
      each([&](float logit) { return base + std::floor(logit / 4); });
      break;
    case 2:  // Neighbouring floats.
      each([&](float /*logit*/) { return from_bits(std::bit_cast<std::uint32_t>(base) + below(5)); });
      break;
    case 3:  // Both zeros, subnormals, and a few of the least normal numbers.
      each([&](float /*logit*/) { return from_bits((bits() & 0x807fffff) + (one_in(64) ? 0x00800000 : 0)); });
      each([&](float logit) { return one_in(3) ? from_bits(bits() & 0x80000000) : logit; });
      break;
    case 4:
      each([&](float /*logit*/) { return extreme(); });
      break;
    case 5:  // Any finite bits.
      each([&](float /*logit*/) { return from_bits(below(0x7f800000) | (one_in(2) ? 0x80000000 : 0)); });
      break;
    case 6: {
      const float factor = among({1e-37F, 1e-30F, 1e-6F, 0.01F, 0.3F, 4.0F, 1e3F, 1e30F, 1e37F});
      each([&](float logit) { return logit * factor; });
      break;
    }
    case 7:
      each([&](float logit) { return logit + base; });
      break;
    case 8: {  // A plateau that weighs as much as the few tokens above it, or next to nothing.
      const float height = one_in(2) ? std::log(static_cast<float>(vocab)) : 26 + 3 * fraction();
      row.assign(vocab, base);
      for (std::size_t peaks = size(8); peaks > 0; --peaks) row[below(vocab)] = base + height;
      break;
    }
    case 9:  // Ties at the top.
      each([](float logit) { return std::min(logit, 4.0F); });
      break;
    default:
      break;
  }
  return row;
}

void Cases::arrange(Row& row) {
  const std::size_t how = below(12);
  if (how > 3) return;
  std::sort(row.begin(), row.end(), std::greater<>());
  if (how == 1) std::reverse(row.begin(), row.end());
  if (how == 2) std::rotate(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(below(row.size())), row.end());
  if (how == 3) {
    // The best tokens share a vector's lane, where one maximum hides the others.
    const Row sorted = row;
    const auto period = among<std::size_t>({16, 256});
    std::size_t next = 0;
    for (std::size_t lane = 0; lane < period; ++lane) {
      for (std::size_t id = lane; id < row.size(); id += period) row[id] = sorted[next++];
    }
  }
}

void Cases::ban(Row& row) {
  const std::size_t how = below(10);
  const std::size_t spared = below(row.size());
  const std::size_t run = size(row.size());
  const float fill = among({-INFINITY, -INFINITY, -9984.0F, -1e9F});
  for (std::size_t id = 0; id < row.size() && how <= 2; ++id) {
    const bool banned = how == 0 ? one_in(4) : how == 1 ? !one_in(run) : id / run % 2 == 0;
    if (banned && id != spared) row[id] = fill;
  }
  // In every element type, one token is left.
  if (*std::max_element(row.begin(), row.end()) < -9900) row[spared] = -9900;
}

Row Cases::row(std::size_t vocab) {
  Row row = shape(vocab);
  arrange(row);
  ban(row);
  return row;
}

std::vector<Row> Cases::batch(std::size_t rows, std::size_t vocab) {
  std::vector<Row> all(rows);
  for (Row& each : all) {
    each = row(vocab);
    if (one_in(40)) each.assign(vocab, -INFINITY);
    if (one_in(20)) {
      const std::size_t id = one_in(3) ? vocab - 1 : below(vocab);
      each[id] = from_bits(among<std::uint32_t>({0x7f800000, 0x7f800001, 0x7fc00000, 0xff800001, 0xffffffff}));
    }
  }
  return all;
}

std::vector<std::uint32_t> Cases::mask(std::size_t words) {
  const std::size_t how = below(4);
  const std::size_t run = size(words + 1);
  std::vector<std::uint32_t> all(words);
  for (std::size_t i = 0; i < words; ++i) {
    const std::uint32_t one_bit = 1U << below(32);
    if (how == 0) all[i] = static_cast<std::uint32_t>(bits());
    if (how == 1) all[i] = ~one_bit;
    if (how == 2) all[i] = one_in(run) ? one_bit : 0;
    if (how == 3) all[i] = i / run % 2 == 0 ? UINT32_MAX : 0;
  }
  return all;
}

Layout Cases::layout() { return {one_in(3) ? decant::Element::f32 : every_element[below(4)], below(3) * 7, below(9)}; }

std::uint64_t Cases::position() { return one_in(4) ? bits() : below(5000); }

float Cases::temperature() {
  if (one_in(6)) return among({FLT_MIN, 1e-30F, 1e-7F, 1e-3F, 0.05F, 10.0F, 1e3F, 1e30F, 1e37F, FLT_MAX});
  return one_in(4) ? 1 : 0.2F + 2 * fraction();
}

std::int64_t Cases::top_k(std::size_t vocab) {
  const auto all = static_cast<std::int64_t>(vocab);
  if (one_in(6)) return among<std::int64_t>({-1, 0, all - 1, all, all + 1, INT32_MAX, (1LL << 32) + 1, INT64_MAX});
  return static_cast<std::int64_t>(size(vocab));
}

float Cases::top_p() {
  if (one_in(6)) return among({FLT_MIN, 1e-20F, 1e-9F, 1e-3F, 0.999F, 0.999999F, 0x1.fffffep-1F, 1.0F});
  return one_in(2) ? among({0.1F, 0.2F, 0.25F, 0.5F, 0.75F, 0.9F, 0.95F}) : 1 - fraction();
}

float Cases::min_p() {
  if (one_in(4)) return among({0.0F, from_bits(1), FLT_MIN, 0x1p-40F, 0x1p-39F, 1e-9F, 0x1.fffffep-1F, 1.0F});
  const float scale = among({1.0F, 0.1F, 1e-3F, 1e-5F});
  return scale * fraction();
}

float Cases::dynatemp_range() { return one_in(10) ? from_bits(1) : temperature(); }

float Cases::dynatemp_exponent() {
  return one_in(3) ? among({0.0F, from_bits(1), FLT_MIN, 1.0F, 1.0F, 50.0F, FLT_MAX}) : 4 * fraction();
}

std::int64_t Cases::min_tokens(std::size_t vocab) {
  if (!one_in(3)) return 1;
  return one_in(12) ? INT64_MAX : static_cast<std::int64_t>(size(vocab + 2));
}

decant::Sampled Cases::sampled(std::size_t vocab) {
  decant::Sampled options{.seed = bits()};
  options.temperature = one_in(25) ? among({0.0F, -0.0F, from_bits(0x007fffff)}) : temperature();
  if (one_in(2)) options.top_k = top_k(vocab);
  if (!one_in(3)) options.top_p = top_p();
  if (one_in(3)) options.min_p = min_p();
  options.min_tokens = min_tokens(vocab);
  options.temperature_last = one_in(3);
  options.stream = one_in(8) ? UINT32_MAX : bits() >> 32;
  add_entropy_cuts(options);
  return options;
}

void Cases::add_entropy_cuts(decant::Sampled& options) {
  if (one_in(8)) options.top_h = top_p();
  if (one_in(8)) {
    options.dynatemp_range = dynatemp_range();
    options.dynatemp_exponent = dynatemp_exponent();
  }
}

decant::Sampled Cases::sampled_with_every_cut(std::size_t vocab) {
  decant::Sampled options = sampled(vocab);
  if (one_in(4)) options.typical_p = top_p();
  if (one_in(6)) options.epsilon = min_p();
  if (one_in(4)) options.eta = min_p();
  if (one_in(4)) options.top_n_sigma = 0.1F + 3 * fraction();
  if (one_in(4)) {
    options.xtc_probability = fraction();
    options.xtc_threshold = min_p();
  }
  return options;
}

std::vector<Step> Cases::steps(std::size_t vocab) {
  std::vector<Step> all(below(6));
  for (Step& step : all) {
    step.kind = among({Step::temperature, Step::top_k, Step::top_p, Step::top_p, Step::min_p, Step::count});
    step.value = step.kind == Step::temperature ? temperature() : step.kind == Step::top_p ? top_p() : min_p();
    step.k = top_k(vocab);
    step.min_tokens = min_tokens(vocab);
  }
  const auto add_anywhere = [&](const Step& step) {
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(below(all.size() + 1)), step);
  };
  if (one_in(5)) add_anywhere({Step::top_h, top_p(), 0, min_tokens(vocab)});
  if (one_in(5)) add_anywhere({Step::dynamic_temperature, temperature(), 0, 1, dynatemp_range(), dynatemp_exponent()});
  return all;
}

}
