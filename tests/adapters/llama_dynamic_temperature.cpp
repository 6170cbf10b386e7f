// The probabilities of llama.cpp's dynamic temperature against decant's, on seeded rows.

#include <algorithm>
#include <catch2/catch.hpp>

#include "llama_support.hpp"
#include "support/rows.hpp"

namespace llama_tests { namespace {

using decant::Sampled;

/// Each sampler's logits are the tempered ones, so their softmax is what a draw would see.
std::map<Token, double> probabilities(llama_sampler* sampler, const std::vector<float>& row) {
  const Applied applied(llama_sampler_ptr(sampler).get(), row);
  double top = -HUGE_VAL;
  for (const auto& [token, candidate] : applied.kept) top = std::max(top, double{candidate.logit});
  double total = 0;
  for (const auto& [token, candidate] : applied.kept) total += std::exp(candidate.logit - top);
  std::map<Token, double> all;
  for (const auto& [token, candidate] : applied.kept) all[token] = std::exp(candidate.logit - top) / total;
  return all;
}

std::map<Token, double> by_llama(const Sampled& options, const std::vector<float>& row) {
  llama_sampler_ptr chain = chain_of(
      {llama_sampler_init_top_k(static_cast<std::int32_t>(options.top_k.value_or(0))),
       llama_sampler_init_top_p(options.top_p.value_or(1), 1), llama_sampler_init_min_p(options.min_p.value_or(0), 1),
       llama_sampler_init_temp_ext(options.temperature, options.dynatemp_range, options.dynatemp_exponent)});
  return probabilities(chain.release(), row);
}

std::map<Token, double> by_decant(const Sampled& options, const std::vector<float>& row) {
  return probabilities(decant::make_llama_sampler({decant::Request{options}, row.size()}), row);
}

TEST_CASE("dynamic temperature gives llama.cpp's probabilities, alone and after other cuts", "[samplers]") {
  const std::string cuts =
      GENERATE("", ", top_k=40", ", top_p=0.9", ", min_p=0.05", ", top_k=100, top_p=0.95, min_p=0.01");
  double worst = 0;
  for (const std::string temperatures :
       {"dynatemp_range=0.5", "temperature=0.8, dynatemp_range=0.3, dynatemp_exponent=2",
        "temperature=1.5, dynatemp_range=1, dynatemp_exponent=0.4", "temperature=0.5, dynatemp_range=2",
        "temperature=0, dynatemp_range=1.5", "dynatemp_range=0.7, dynatemp_exponent=0"}) {
    const auto options =
        std::get<Sampled>(request_of(decant::detail::concat("sampled(seed=1, ", temperatures, cuts, ")")).decoding);
    for (const std::string shape : {"peaked", "broad", "flat"}) {
      for (const int vocab : {50, 1000, 8000}) {
        CAPTURE(cuts, temperatures, shape, vocab);
        const std::vector<float> row = rows::make(shape, vocab, temperatures.size());
        const std::map<Token, double> ours = by_decant(options, row);
        const std::map<Token, double> theirs = by_llama(options, row);
        REQUIRE(ours.size() == theirs.size());
        double distance = 0;
        for (const auto& [token, probability] : theirs) distance += std::fabs(ours.at(token) - probability) / 2;
        CHECK(distance < 1e-4);  // llama.cpp sums the entropy in f32.
        worst = std::max(worst, distance);
      }
    }
  }
  std::cout << "dynamic temperature" << cuts << ": the total variation is at most " << worst << '\n';
}

TEST_CASE("llama.cpp's dynamic temperature counts banned tokens, and decant's does not", "[samplers]") {
  const Sampled options{.seed = 1, .dynatemp_range = 0.5F};
  std::vector<float> row{std::log(0.8F), std::log(0.2F)};
  CHECK(by_llama(options, row).at(0) == Approx(0.756671));
  row.resize(4, -INFINITY);
  CHECK(by_decant(options, row).at(0) == Approx(0.756671));
  CHECK(by_llama(options, row).at(0) == Approx(0.833434));
}

}}
