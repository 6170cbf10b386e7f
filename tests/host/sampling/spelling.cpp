// What must compile, and what must not. `toolchains/misuse.cpp` has the mistakes that no concept can see.
#include <catch2/catch.hpp>
#include <concepts>
#include <list>
#include <random>
#include <span>
#include <type_traits>
#include <vector>

#include "decant/decant.hpp"

namespace {

using decant::Decoding;
using decant::Sampled;
using Floats = std::vector<float>;

template <class T, class... Arguments>
concept Braced = requires(Arguments... arguments) {
  T{arguments...};
};

template <class T>
concept OnlyTemperature = requires {
  T{.temperature = 0.8F};
};

template <class... Arguments>
concept Samples = requires(Arguments&... arguments) {
  decant::sample(arguments...);
};

struct Lookalike {
  int seed = 0;
  float temperature = 1;
};

}

TEST_CASE("sampling without a seed cannot be spelled", "[spelling]") {
  STATIC_REQUIRE(Braced<Sampled, int>);
  STATIC_REQUIRE(Braced<Sampled, std::uint64_t, float>);
  STATIC_REQUIRE(OnlyTemperature<Lookalike>);
  STATIC_REQUIRE_FALSE(OnlyTemperature<Sampled>);
  STATIC_REQUIRE_FALSE(Braced<Sampled>);
  STATIC_REQUIRE_FALSE(Braced<Sampled, float>);
  STATIC_REQUIRE_FALSE(Braced<Sampled, bool>);
  STATIC_REQUIRE_FALSE(std::is_default_constructible_v<Sampled>);
  STATIC_REQUIRE_FALSE(std::is_default_constructible_v<decant::Philox>);
}

TEST_CASE("a position is needed, and is any integer", "[spelling]") {
  STATIC_REQUIRE(Samples<Floats, Decoding, int>);
  STATIC_REQUIRE(Samples<Floats, Sampled, std::uint64_t>);
  STATIC_REQUIRE(Samples<Floats, decant::Greedy, unsigned char>);
  STATIC_REQUIRE_FALSE(Samples<Floats, Decoding>);
  STATIC_REQUIRE_FALSE(Samples<Floats, Decoding, float>);
  STATIC_REQUIRE_FALSE(Samples<Floats, Decoding, bool>);
  STATIC_REQUIRE_FALSE(std::is_default_constructible_v<decant::Position>);
}

TEST_CASE("logits are contiguous floating-point numbers, and outputs are writable", "[spelling]") {
  using Tokens = std::span<decant::Token>;
  using Statuses = std::span<decant::Status>;
  STATIC_REQUIRE(Braced<decant::Logits, const double*, std::size_t, short, long>);
  STATIC_REQUIRE(Samples<decant::Host, decant::Logits, Decoding, int, Tokens, Statuses>);
  STATIC_REQUIRE_FALSE(Samples<decant::Host, decant::Logits, Decoding, int, std::span<const decant::Token>, Statuses>);
  STATIC_REQUIRE_FALSE(Samples<decant::Host, decant::Logits, Decoding, int, Statuses, Tokens>);
  STATIC_REQUIRE(std::convertible_to<Tokens, decant::Span<decant::Token>>);
  STATIC_REQUIRE_FALSE(std::convertible_to<std::vector<decant::Token>, decant::Span<decant::Token>>);
  STATIC_REQUIRE_FALSE(Samples<std::vector<int>, Decoding, int>);
  STATIC_REQUIRE_FALSE(Samples<std::vector<std::uint16_t>, Decoding, int>);
  STATIC_REQUIRE_FALSE(Samples<std::list<float>, Decoding, int>);
}

TEST_CASE("the concepts tell policies and generators apart", "[spelling]") {
  STATIC_REQUIRE(decant::Cut<decant::Nucleus> && !decant::Edit<decant::Nucleus> && !decant::Draw<decant::Nucleus>);
  STATIC_REQUIRE(decant::Edit<decant::RepetitionPenalty> && !decant::Cut<decant::RepetitionPenalty>);
  STATIC_REQUIRE(decant::Draw<decant::GreedyDraw> && decant::DevicePolicy<decant::GreedyDraw>);
  STATIC_REQUIRE_FALSE(decant::Policy<Lookalike>);
  STATIC_REQUIRE(decant::SeededRng<decant::Philox> && std::uniform_random_bit_generator<decant::Philox>);
  STATIC_REQUIRE(decant::SeededRng<std::mt19937> && decant::SeededRng<std::mt19937_64>);
  STATIC_REQUIRE_FALSE(decant::SeededRng<std::random_device>);
  STATIC_REQUIRE_FALSE(decant::SeededRng<std::minstd_rand>);
  STATIC_REQUIRE_FALSE(decant::SeededRng<std::ranlux48>);
}

TEST_CASE("a Decoding is a regular value, and greedy by default", "[spelling]") {
  STATIC_REQUIRE(std::regular<Decoding>);
  STATIC_REQUIRE(std::same_as<decant::Token, std::int32_t>);
  Decoding decoding;
  CHECK(decoding == decant::Greedy{});
  decoding = Sampled{.seed = 42, .top_k = 40};
  CHECK(decoding != decant::Greedy{});
  CHECK(decoding == Sampled{.seed = 42U, .top_k = std::size_t{40}});
  CHECK(decoding != Sampled{.seed = 43, .top_k = 40});
  CHECK(decoding != Decoding(Sampled{.seed = 42, .top_k = 41}));
}
