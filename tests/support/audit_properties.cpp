// Audits against the reference.
#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

#include "support/audits.hpp"
#include "support/cases.hpp"
#include "support/engine_rows.hpp"
#include "support/sampling.hpp"

namespace test {

int by_effort(int count) {
  const char* const effort = std::getenv("DECANT_TEST_EFFORT");
  return static_cast<int>((count * (effort == nullptr ? 100 : std::stoll(effort)) + 99) / 100);
}

namespace {

/// Calls `trial(cases, vocab, seed)`. Trials of other sizes have other seeds.
template <class Trial>
void repeat(Trials trials, Trial trial) {
  for (int i = 0; i < by_effort(trials.count); ++i) {
    const std::uint64_t seed = trials.most_vocab * 1'000'000 + static_cast<std::uint64_t>(i);
    Cases cases(seed);
    const std::size_t spread = trials.most_vocab - trials.least_vocab + 1;
    trial(cases, trials.least_vocab + (cases.one_in(2) ? cases.size(spread) - 1 : cases.below(spread)), seed);
  }
}

/// The least p in (0, 1] for which `holds`, which stays true as p grows; or 1.
template <class Test>
float least_fraction(Test holds) {
  auto low = std::bit_cast<std::uint32_t>(FLT_MIN);
  auto high = std::bit_cast<std::uint32_t>(1.0F);
  while (low < high) {
    const std::uint32_t middle = std::midpoint(low, high);
    if (holds(std::bit_cast<float>(middle))) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return std::bit_cast<float>(low);
}

/// `p`, the float below it, and one more on each side, from one step to a fifth away.
std::vector<float> around(float p, Cases& cases) {
  std::vector<float> all{p, std::bit_cast<float>(std::bit_cast<std::uint32_t>(p) - 1)};
  for (const float sign : {-1.0F, 1.0F}) all.push_back(p + sign * p * static_cast<float>(cases.size(1 << 21)) * 1e-7F);
  for (float& each : all) each = std::clamp(each, FLT_MIN, 1.0F);
  return all;
}

/// `base`, with one more cut that ends at or near the token which wins without it.
std::vector<decant::Sampled> boundary_options(const reference::Kept& ranked, const decant::Sampled& base,
                                              const reference::Noise& noise, Cases& cases) {
  const decant::Token winner = reference::Kept(ranked).apply(base).draw(noise);
  reference::Kept seen = ranked;
  seen.temper(base.temperature_last ? 1 : base.temperature).top_k(base.top_k.value_or(0));
  const std::ptrdiff_t place = std::find(seen.tokens().begin(), seen.tokens().end(), winner) - seen.tokens().begin();
  const std::vector<std::uint64_t> weights = seen.weights();
  const std::uint64_t own = weights[static_cast<std::size_t>(place)];
  const std::uint64_t above = std::accumulate(weights.begin(), weights.begin() + place, std::uint64_t{0});
  const std::uint64_t total = seen.weight();

  std::vector<decant::Sampled> all;
  const float top_p = least_fraction([&](float p) { return reference::nucleus_weight(p, total) > above; });
  for (const float p : around(top_p, cases)) all.emplace_back(base).top_p = p;
  const float min_p = least_fraction([&](float p) { return reference::min_p_weight(p) > own; });
  for (const float p : around(min_p, cases)) all.emplace_back(base).min_p = p;
  for (const std::ptrdiff_t count : {std::max<std::ptrdiff_t>(place, 1), place + 1}) {
    all.emplace_back(base).top_k = count;
    all.emplace_back(base).min_tokens = count;
    all.back().top_p = std::max(top_p * 0.75F, FLT_MIN);
  }
  return all;
}

}

Audit audit_decodings(Trials trials) {
  Audit audit;
  repeat(trials, [&](Cases& cases, std::size_t vocab, std::uint64_t seed) {
    const Layout layout = cases.layout();
    const Stored stored(cases.batch(cases.size(3), vocab), layout);
    const decant::Decoding decoding = cases.one_in(12) ? decant::Decoding{} : cases.sampled(vocab);
    const std::uint64_t position = cases.position();
    const std::vector<Outcome> all = outcomes(stored.logits(), decoding, position);
    for (std::size_t i = 0; i < all.size(); ++i) {
      audit.expect(all[i], reference::sample(stored.rows()[i], decoding, position, i), "seed ", seed, ", row ", i);
    }
  });
  return audit;
}

Audit audit_chains(Trials trials) {
  Audit audit;
  repeat(trials, [&](Cases& cases, std::size_t vocab, std::uint64_t seed) {
    const Layout layout = cases.layout();
    const Stored stored(cases.batch(cases.size(2), vocab), layout);
    const std::vector<Step> steps = cases.one_in(3) ? steps_of(cases.sampled(vocab)) : cases.steps(vocab);
    const bool greedy = cases.one_in(10);
    reference::Noise noise{cases.bits(), cases.position(), static_cast<std::uint32_t>(cases.bits())};
    const std::vector<Report> all = reports(stored.logits(), steps, noise, greedy);
    for (std::size_t i = 0; i < all.size(); ++i, ++noise.stream) {
      audit.expect(all[i], expected_report(stored.rows()[i], steps, noise, greedy), "seed ", seed, ", row ", i);
    }
  });
  return audit;
}

Audit audit_engine_form(Trials trials) {
  Audit audit;
  repeat(trials, [&](Cases& cases, std::size_t vocab, std::uint64_t seed) {
    const Layout layout = cases.layout();
    const Stored stored(cases.batch(cases.size(4), vocab), layout);
    const std::size_t words = cases.one_in(4) ? 0 : (vocab + 31) / 32 + cases.below(2);
    std::vector<EngineRow> rows;
    std::vector<std::uint32_t> mask;
    std::vector<Outcome> expected;
    for (Row row : stored.rows()) {
      const std::vector<std::uint32_t> own = cases.mask(words);
      mask.insert(mask.end(), own.begin(), own.end());
      for (std::size_t id = 0; id < vocab && words > 0; ++id) {
        if ((own[id / 32] >> id % 32 & 1) == 0) row[id] = -INFINITY;
      }
      rows.push_back({cases.one_in(8) ? decant::Decoding{} : cases.sampled(vocab), cases.position()});
      rows.back().idle = cases.one_in(12);
      expected.push_back(rows.back().idle ? Outcome{0, decant::Status::idle}
                                          : reference::sample(row, rows.back().decoding, rows.back().position));
    }
    const std::vector<Outcome> all = engine_results(stored.logits(), rows, mask).outcomes;
    for (std::size_t i = 0; i < all.size(); ++i) audit.expect(all[i], expected[i], "seed ", seed, ", row ", i);
  });
  return audit;
}

Audit audit_boundaries(Trials trials) {
  Audit audit;
  repeat(trials, [&](Cases& cases, std::size_t vocab, std::uint64_t seed) {
    const Layout layout = cases.layout();
    const Stored stored({cases.row(vocab)}, layout);
    const reference::Kept ranked(reference::arrived(stored.rows()[0]));
    const reference::Noise noise{cases.bits(), cases.position()};
    decant::Sampled base{.seed = noise.seed, .temperature = 0.5F + cases.fraction()};
    base.temperature_last = cases.one_in(4);
    if (cases.one_in(4)) base.top_k = cases.size(vocab);
    int variant = 0;
    for (const decant::Sampled& options : boundary_options(ranked, base, noise, cases)) {
      audit.expect(outcomes(stored.logits(), options, noise.position)[0],
                   {reference::Kept(ranked).apply(options).draw(noise)}, "seed ", seed, ", variant ", variant++);
    }
  });
  return audit;
}

Audit audit_weights(std::uint32_t every) {
  // The scale is then a power of two, so that each logit below has exactly the depth that it is meant to.
  constexpr float temperature = 0x1.715476p+0F;
  constexpr std::size_t vocab = 2048;
  Audit audit;
  for (std::uint32_t depth = 0; depth < 42 << 23;) {
    const std::uint32_t first = depth;
    Row row{0};
    std::uint64_t sum = decant::top_weight;
    for (; row.size() < vocab; depth += every * std::max(std::bit_floor(depth) >> 23, 1U)) {
      row.push_back(static_cast<float>(depth) * -0x1p-23F);
      sum += reference::weight(row.back(), 0, temperature);
    }
    const Rig::Buffer<float> logits = placed(row);
    audit.expect(reports(logits, {{Step::temperature, temperature}}, {}, true)[0], {{0}, vocab, sum}, "depths from ",
                 first);
  }
  return audit;
}

}
