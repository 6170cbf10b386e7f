// The input describes a row and a request. Every path that this processor has must give the reference's answer.
//
// A row of thousands of tokens is too much for a fuzzer to write out. So a few bytes choose a shape, and the rest of
// the input paints runs of exact bit patterns over it.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "decant/policy/decoding_cuts.hpp"
#include "fuzz/bytes.hpp"
#include "fuzz/every_cut.hpp"
#include "fuzz/targets.hpp"
#include "support/cases.hpp"
#include "support/rig_host.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace fuzz {
namespace {

namespace reference = test::reference;

float moved(float value, int ulps) {
  return std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) + static_cast<std::uint32_t>(ulps));
}

/// Mostly small, as those are quick, and mostly next to a multiple of a vector's or a group's size.
std::size_t read_vocab(Bytes& bytes) {
  const std::size_t unit = bytes.among({1U, 1U, 8U, 16U, 1024U, 32U, 64U, 256U});
  const std::size_t size = unit * (1 + bytes.below(32)) + bytes.among({1U, 0U, 2U, 7U, 101U});
  return std::max<std::size_t>(size - 1, 1);
}

test::Row read_shape(Bytes& bytes, std::size_t vocab) {
  const auto shape = bytes.among<std::string_view>({"case", "case", "flat", "peaked", "broad", "tied", "palette"});
  std::uint64_t seed = bytes.number(2);
  const float palette[] = {bytes.any_float(), bytes.any_float(), bytes.any_float()};
  if (shape == "case") return test::Cases(seed).row(vocab);
  test::Row row = rows::make(shape, static_cast<int>(vocab), seed);
  if (shape == "palette") std::ranges::generate(row, [&] { return palette[rows::splitmix64(seed) % 3]; });
  return row;
}

void paint(Bytes& bytes, test::Row& row) {
  for (int run = 0; run < 16 && !bytes.empty(); ++run) {
    std::size_t at = bytes.below(65536) % row.size();
    const std::size_t stride = bytes.among({1U, 1U, 8U, 16U, 255U, 256U});
    const std::size_t length = bytes.among({1U, 1U, 2U, 17U, 300U, 1100U, 9000U});
    const int slope = bytes.among({0, 0, 1, -1, 4096, -65536});
    const float exact = bytes.any_float();
    float value = bytes.among({exact, exact, -INFINITY, row[at], *std::ranges::max_element(row)});
    for (std::size_t i = 0; i < length && at < row.size(); ++i, at += stride, value = moved(value, slope)) {
      row[at] = value;
    }
  }
}

float read_fraction(Bytes& bytes) {
  const float exact = std::fabs(bytes.any_float());
  return exact > 1e-30F && exact <= 1 ? exact : static_cast<float>(1 + std::bit_cast<std::uint32_t>(exact) % 64) / 64;
}

decant::Sampled read_sampled(Bytes& bytes, std::size_t vocab) {
  decant::Sampled options{.seed = bytes.number(8), .stream = bytes.number(4)};
  options.temperature = bytes.among({1.0F, 0.7F, 0.05F, 3.0F, 100.0F, 0.0F, std::fabs(bytes.any_float())});
  options.temperature_last = bytes.one_in(4);
  options.min_tokens = 1 + bytes.among<std::size_t>({0, 0, 0, 2, bytes.below(65536) % (vocab + 1)});
  // Each value is read even if its cut is off, so that turning one on leaves the meaning of the later bytes alone.
  const auto maybe = [&](std::size_t odds, auto& option, auto value) {
    if (bytes.one_in(odds)) option = value;
  };
  maybe(3, options.top_k, bytes.among<std::size_t>({1, 5, 40, bytes.below(65536) % (vocab + 2)}));
  maybe(2, options.top_p, read_fraction(bytes));
  maybe(5, options.min_p, read_fraction(bytes));
  maybe(8, options.typical_p, read_fraction(bytes));
  maybe(12, options.epsilon, read_fraction(bytes) / 64);
  maybe(12, options.eta, read_fraction(bytes));
  maybe(12, options.top_n_sigma, read_fraction(bytes) * 8);
  maybe(12, options.xtc_probability, read_fraction(bytes));
  options.xtc_threshold = read_fraction(bytes) / bytes.among({1.0F, 1000.0F});
  test::Cases(options.seed).add_entropy_cuts(options);  // It reads no byte, so the stored inputs keep their rows.
  return options;
}

/// Moves top-p to where the nucleus gains a token, which is where a rough sum would go wrong.
void aim_nucleus(decant::Sampled& options, const test::Row& row, std::size_t place, int ulps) {
  reference::Kept kept(reference::arrived(row));
  if (kept.status() != decant::Status::ok || !options.top_p) return;
  kept.temper(reference::temperature_of_cuts(options));
  if (options.top_h) kept.top_h(*options.top_h, options.min_tokens);
  const std::vector<std::uint64_t> weights = kept.top_k(options.top_k.value_or(0), options.min_tokens).weights();
  const auto end = weights.begin() + static_cast<std::ptrdiff_t>(place % weights.size()) + 1;
  const auto prefix = static_cast<double>(std::accumulate(weights.begin(), end, std::uint64_t{0}));
  options.top_p = std::min(moved(static_cast<float>(prefix / static_cast<double>(kept.weight())), ulps), 1.0F);
}

/// What the input says of a turn, apart from its row and decoding.
struct Surroundings {
  std::uint64_t seed;
  int rarity;  // Of each edit; 0 for none.
  std::size_t pool;
  int longest;
  std::size_t masks;
  float penalty;
  float bias;

  static Surroundings read(Bytes& bytes) {
    return {bytes.number(4),
            bytes.among({0, 0, 2, 4, 12}),
            bytes.among({2U, 8U, 60U, 400U}),
            bytes.among({0, 3, 12, 150}),
            bytes.among({0U, 0U, 0U, 1U, 2U, 3U}),
            bytes.any_float(),
            bytes.any_float()};
  }

  void add_to(test::Turn& turn) const {
    test::Dice dice(seed);
    const auto vocab = static_cast<int>(turn.row.size());
    test::Tokens tokens = test::best_tokens(turn.row, pool);
    for (int i = 0; i < 3; ++i) tokens.push_back(dice.below(vocab));
    turn.prompt = dice.tokens(tokens, 0, longest);
    turn.output = dice.tokens(tokens, 0, longest);
    turn.request = dice.request(tokens, turn.history(), turn.output.size(), std::max(rarity, 1));
    decant::Edits& edits = turn.request.edits;
    if (std::isnormal(penalty) && dice.one_in(4)) edits.repetition_penalty = std::fabs(penalty);
    if (std::isfinite(bias) && dice.one_in(8)) edits.frequency_penalty = bias;
    if (std::isfinite(bias) && !edits.token_biases.empty()) edits.token_biases[0].bias = bias;
    if (rarity == 0) {
      edits = {};
      turn.request.thinking = {};
    }
    if ((masks & 1) != 0) turn.mask = test::Cases(seed).mask((turn.row.size() + 31) / 32);
    if ((masks & 1) != 0 && dice.one_in(2)) {
      // So few tokens are read one by one.
      std::ranges::fill(turn.mask, 0);
      for (const decant::Token token : dice.tokens(tokens, 1, 250))
        turn.mask[static_cast<std::size_t>(token / 32)] |= 1U << token % 32;
    }
    if ((masks & 2) != 0) turn.own_mask = dice.mask(vocab);
  }
};

}

void paths(std::string_view input) {
  Bytes bytes(input);
  const std::size_t vocab = read_vocab(bytes);
  const test::Layout layout{test::every_element[bytes.below(4)], 0, bytes.below(8)};
  test::Row row = read_shape(bytes, vocab);
  decant::Sampled options = read_sampled(bytes, vocab);
  const bool aimed = bytes.one_in(3);
  const std::size_t place = bytes.below(65536);
  const int ulps = bytes.nudge() / 4;
  const Surroundings surroundings = Surroundings::read(bytes);
  const std::uint64_t chain_seed = bytes.number(2);
  paint(bytes, row);
  if (validate(decant::Decoding(options))) return;

  const test::Stored stored({row}, layout);
  test::Turn turn{.row = stored.rows()[0]};
  surroundings.add_to(turn);
  if (aimed) aim_nucleus(options, reference::edited(turn), place, ulps);
  turn.request.decoding = options;
  const test::Answer answer = expected_answer(turn);

  // A row with no edit or mask also goes through the calls that take a decoding or a chain.
  const bool plain = surroundings.rarity == 0 && surroundings.masks == 0;
  const std::vector<test::Step> steps = test::Cases(chain_seed).steps(vocab);
  const reference::Noise noise{options.seed, chain_seed};
  const test::Report report = plain ? test::expected_report(turn.row, steps, noise) : test::Report{};

  for (const decant::Isa isa : {decant::Isa::scalar, decant::Isa::neon, decant::Isa::avx2, decant::Isa::avx512}) {
    if (!is_supported(isa)) continue;
    // A new back end has no more scratch memory than this row needs, so ASan sees a step past it.
    test::rig_host() = decant::Host({.isa = isa});
    const auto check = [&](bool holds, std::string_view promise, const std::string& detail = {}) {
      if (!holds) expect(false, promise, std::string(to_string(isa)) + ": " + detail + "\n" + test::describe(turn));
    };
    std::vector<test::Turn> turns{turn};
    const std::string difference = test::difference(test::answers(turns, layout)[0], answer);
    check(difference.empty(), "the engine form gives the reference's answer", difference);
    turns[0].unindexed = chain_seed % 2 == 0 ? 0 : chain_seed / 2 % 6;
    const std::string indexed = plain ? "" : test::difference(test::answers(turns, layout)[0], answer);
    check(indexed.empty(), "so it does with an index", indexed);
    if (!plain) continue;
    check(test::outcomes(stored.logits(), options, turn.history().size())[0] == answer.outcome,
          "a decoding gives the reference's token");
    check(test::reports(stored.logits(), steps, noise)[0] == report, "a chain keeps and draws what the reference does");
  }
}

}
