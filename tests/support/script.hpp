// A user's policy that runs the built-in cuts in an order chosen at run time, and reports what they kept. One job then
// serves every chain of cuts.
#pragma once

#include <cstdint>

#include "decant/core/span.hpp"
#include "decant/policy/cuts/dynamic_temperature.hpp"
#include "decant/policy/cuts/prefixes.hpp"
#include "decant/policy/cuts/top_h.hpp"
#include "decant/policy/draws.hpp"

namespace test {

struct Step {
  enum Kind {
    temperature,
    top_k,
    top_p,
    min_p,
    top_h,
    dynamic_temperature,
    count,  ///< Changes nothing, but makes the library find where a pending nucleus ends.
  };

  Kind kind = count;
  float value = 0;
  std::int64_t k = 0;
  std::int64_t min_tokens = 1;
  float range = 0;
  float exponent = 1;
};

struct KeptSize {
  std::int64_t count = 0;
  decant::Weight weight = 0;
};

struct Script {
  decant::Span<const Step> steps;
  bool greedy = false;
  KeptSize* sizes = nullptr;  ///< One for each row, which its stream identifies.
  std::uint32_t first_stream = 0;

  static constexpr bool on_device = true;

  DECANT_HOST_DEVICE void cut(auto& kept) const {
    for (const Step step : steps) {
      if (step.kind == Step::temperature) decant::Temperature{step.value}.cut(kept);
      if (step.kind == Step::top_k) decant::TopK{step.k, step.min_tokens}.cut(kept);
      if (step.kind == Step::top_p) decant::Nucleus{step.value, step.min_tokens}.cut(kept);
      if (step.kind == Step::min_p) decant::MinP{step.value, step.min_tokens}.cut(kept);
      if (step.kind == Step::top_h) decant::TopH{step.value, step.min_tokens}.cut(kept);
      if (step.kind == Step::dynamic_temperature) {
        decant::DynamicTemperature{step.value, step.range, step.exponent}.cut(kept);
      }
      if (step.kind == Step::count) kept.count();
    }
  }

  DECANT_HOST_DEVICE decant::Token draw(auto& kept) const {
    // The draw comes first, so that it takes the routes that it would take if nobody asked for the size.
    const decant::Token token = greedy ? decant::GreedyDraw::draw(kept) : decant::CategoricalDraw::draw(kept);
    const KeptSize size{kept.count(), kept.weight()};
    kept.row().team().once([&] { sizes[kept.noise().stream - first_stream] = size; });
    return token;
  }
};

}
