// The shared arithmetic, piece by piece.
#include <algorithm>
#include <bit>
#include <catch2/catch.hpp>
#include <cfloat>
#include <cmath>
#include <cstdint>

#include "decant/core/element.hpp"
#include "decant/core/numerics/nucleus.hpp"
#include "decant/core/numerics/race.hpp"
#include "decant/core/rng.hpp"
#include "support/cases.hpp"
#include "support/reference.hpp"
#include "support/refusal.hpp"

namespace {

namespace detail = decant::detail;
namespace reference = test::reference;
using detail::Weigher;

reference::Words words_of(detail::PhiloxWords x) { return {x.w0, x.w1, x.w2, x.w3}; }

double relative_error(detail::Exact value, long double exact) {
  return static_cast<double>(std::fabs((value.value() - exact) / exact));
}

double fine_fraction(test::Cases& cases) { return static_cast<double>(cases.bits() >> 11) * 0x1p-53; }

}

TEST_CASE("Philox4x32-10 gives Random123's known answers", "[numerics][faults]") {
  const auto check = [](reference::Words counter, std::uint64_t key, reference::Words expected) {
    CHECK(words_of(detail::philox({counter[0], counter[1], counter[2], counter[3]}, key)) == expected);
    CHECK(reference::philox(counter, key) == expected);
  };
  check({0, 0, 0, 0}, 0, {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8});
  check({~0U, ~0U, ~0U, ~0U}, ~0ULL, {0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd});
  check({0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344}, 0x299f31d0a4093822,
        {0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1});
}

TEST_CASE("the noise's counter holds the position, the stream, the purpose and the index", "[numerics]") {
  test::Cases cases(1);
  for (std::uint32_t purpose = 0; purpose <= 4; ++purpose) {
    const reference::Noise plain{cases.bits(), cases.bits(), static_cast<std::uint32_t>(cases.bits()), purpose};
    const detail::Noise noise{plain.seed, plain.position, plain.stream, static_cast<detail::Purpose>(purpose)};
    for (const std::uint32_t index : {0U, 255U, (1U << 23) + 32767}) CHECK(words_of(noise(index)) == plain(index));
    CHECK(noise.uniform() == static_cast<double>((std::uint64_t{plain(0)[1]} << 32 | plain(0)[0]) >> 11) / 0x1p53);
  }
}

TEST_CASE("the Philox generator moves on by one position for each call", "[numerics]") {
  decant::Philox rng(0);
  CHECK(rng() == 0xe169c58d6627e8d5);
  CHECK(rng() == decant::Philox(0, 1)());
  CHECK(rng() != decant::Philox(0, 2, 1)());
  test::check_refusal(test::refusal_of([] { return decant::Philox(0, -1); }), decant::ErrorCode::invalid_option,
                      {"position is -1"});
  test::check_refusal(test::refusal_of([] { return decant::Philox(0, 0, 1LL << 32); }),
                      decant::ErrorCode::invalid_option, {"stream is 4294967296"});
}

TEST_CASE("every wait is finite and positive, and above its cheap bound", "[numerics][faults]") {
  CHECK(detail::wait(0).value() == Approx(33 * std::log(2.0)).epsilon(1e-15));
  CHECK(detail::wait(UINT32_MAX).value() == Approx(0x1p-33).epsilon(1e-9));
  int short_waits = 0;
  for (std::uint64_t gap = 0; gap <= UINT32_MAX; gap += 1 + gap / 4096) {
    const double wait = detail::wait(static_cast<std::uint32_t>(UINT32_MAX - gap)).value();
    short_waits += wait > static_cast<double>(gap) * 0x1p-32 ? 0 : 1;
  }
  CHECK(short_waits == 0);
}

TEST_CASE("ln and exp are within 2^-50 of long double", "[numerics]") {
  test::Cases cases(2);
  double worst_ln = 0;
  double worst_exp = 0;
  for (int i = 0; i < 100000; ++i) {
    const double anywhere = std::ldexp(1 + fine_fraction(cases), static_cast<int>(cases.below(2046)) - 1022);
    const double small = std::ldexp(fine_fraction(cases) - 0.5, -static_cast<int>(cases.below(40)));
    for (const double x : {anywhere, 1 + small, std::sqrt(2.0) + small}) {
      if (x != 1) worst_ln = std::max(worst_ln, relative_error(detail::ln(x), std::log(static_cast<long double>(x))));
    }
    for (const double x : {1200 * fine_fraction(cases) - 600, small, 20 * small}) {
      worst_exp = std::max(worst_exp, relative_error(detail::exp(x), std::exp(static_cast<long double>(x))));
    }
  }
  CHECK(worst_ln < 0x1p-50);
  CHECK(worst_exp < 0x1p-50);
  CHECK(detail::ln(1.0).value() == 0);
  CHECK(detail::exp(0.0).value() == 1);
  CHECK(detail::exp(-1e300).value() == detail::exp(-600.0).value());
}

TEST_CASE("the weight never falls as the logit rises", "[numerics]") {
  // Every depth of one halving and both its ends. The other halvings differ by a power of two, as checked below.
  int rises = 0;
  float previous = Weigher::real_weight(0);
  CHECK(previous == 0x1p40F);
  for (std::int32_t depth = 1; depth <= 1 << 23; ++depth) {
    const float weight = Weigher::real_weight(depth);
    rises += weight > previous ? 1 : 0;
    previous = weight;
  }
  CHECK(rises == 0);

  int unscaled = 0;
  for (std::int32_t depth = 0; depth <= 40 << 23; depth += 4099) {
    unscaled += Weigher::real_weight(depth) == 2 * Weigher::real_weight(depth + (1 << 23)) ? 0 : 1;
  }
  CHECK(unscaled == 0);
}

TEST_CASE("the scalar weight is the reference's, and close to the exponential", "[numerics]") {
  test::Cases cases(3);
  int unequal = 0;
  double worst = 0;
  for (int i = 0; i < 200000; ++i) {
    const float temperature = 0.05F + 3 * cases.fraction();
    const float top = 40 * cases.fraction() - 20;
    const float logit = top - 30 * temperature * cases.fraction();
    const decant::Weight weight = Weigher{top, Weigher::scale_for(temperature)}(logit);
    unequal += weight == reference::weight(logit, top, temperature) ? 0 : 1;
    const double exact = 0x1p40 * std::exp((double{logit} - top) / temperature);
    worst = std::max(worst, (std::fabs(static_cast<double>(weight) - exact) - 1) / exact);
  }
  CHECK(unequal == 0);
  CHECK(worst < 5e-6);
}

TEST_CASE("the nucleus's threshold is the reference's for any total", "[numerics]") {
  test::Cases cases(4);
  int unequal = 0;
  for (int i = 0; i < 100000; ++i) {
    const std::uint64_t total = decant::top_weight + cases.size(std::size_t{1} << 62);
    const float p = cases.sampled(1).top_p.value_or(1);
    if (p < 1) unequal += detail::nucleus_weight(p, total) == reference::nucleus_weight(p, total) ? 0 : 1;
  }
  CHECK(unequal == 0);
}

TEST_CASE("every f16 widens exactly", "[numerics]") {
  int unequal = 0;
  for (std::uint32_t each = 0; each <= UINT16_MAX; ++each) {
    const float wide = detail::widen_f16(static_cast<std::uint16_t>(each));
    const float expected = test::half_value(static_cast<std::uint16_t>(each));
    unequal += wide == expected || (std::isnan(wide) && std::isnan(expected)) ? 0 : 1;
  }
  CHECK(unequal == 0);
}

TEST_CASE("narrowing and the fused multiply-add round as the hardware does", "[numerics]") {
  test::Cases cases(5);
  int unequal = 0;
  for (int i = 0; i < 100000; ++i) {
    const double edge = cases.among<double>({FLT_MIN, -FLT_MIN, FLT_MAX, -FLT_MAX, 1});
    const double x = edge * (1 + (static_cast<double>(cases.below(65)) - 32) * 0x1p-27);
    unequal += detail::narrow(x) == reference::narrowed(x) ? 0 : 1;

    // A product that lies halfway between two floats, so that a tiny addend decides the rounding.
    const float a = 1 + static_cast<float>(cases.below(1 << 11)) * 0x1p-12F;
    const float b = 1 + static_cast<float>(cases.below(1 << 11)) * 0x1p-12F;
    const float c = std::ldexp(cases.fraction() - 0.5F, -static_cast<int>(cases.below(80)));
    unequal += detail::fused_multiply_add(a, b, c) == std::fma(a, b, c) ? 0 : 1;
  }
  CHECK(unequal == 0);
}
