// Cases computed by transformers. Their options go through the adapter for `generation_config.json`.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "decant/adapters/generation_config.hpp"
#include "decant/decant.hpp"
#include "support/data.hpp"
#include "support/toy_model.hpp"
#include "support/turns.hpp"

namespace {

using namespace test;
using nlohmann::json;

std::vector<json> cases_in(const char* file) {
  std::vector<json> cases;
  for (const std::string& line : conformance_lines(file)) cases.push_back(json::parse(line));
  return cases;
}

decant::Request configured(const json& options, const Tokens& prompt) {
  return decant::parse_generation_config(options.dump(), {.seed = 1, .prompt_length = prompt.size()}).request;
}

void announce(const char* file, std::size_t ran, std::size_t total) {
  std::cout << file << ": ran " << ran << " of " << total << " cases on " << Rig::name() << '\n';
}

decant::Generation generation_of(const json& entry) {
  const json& model = entry.at("model");
  const auto source = entry.at("source").get<Tokens>();
  const auto prompt = entry.at("prompt").get<Tokens>();
  const Toy toy{model.at("seed").get<std::uint64_t>(), model.at("vocab_size").get<int>(),
                model.at("eos_tokens").get<Tokens>(),  model.at("eos_slope").get<int>(),
                model.at("eos_onset").get<int>(),      prompt.at(0)};
  const decant::Request request = configured(entry.at("options"), prompt);
  if (source.empty()) {
    CachedToyModel decoder(toy);
    return decant::generate(rig, decoder, prompt, request);
  }
  CachedToyTranslator translator(toy);
  return decant::generate(rig, translator, source, request);
}

void check_search(const json& entry) {
  INFO(entry.at("name").get<std::string>());
  const json& expected = entry.at("expected");
  const decant::Generation generation = generation_of(entry);
  std::vector<Tokens> sequences;
  for (const decant::Completion& completion : generation.completions) sequences.push_back(completion.tokens);
  CHECK(generation.status == decant::Status::ok);
  CHECK(sequences == expected.at("sequences").get<std::vector<Tokens>>());
  const auto scores = expected.value("sequences_scores", std::vector<double>());
  for (std::size_t i = 0; i < std::min(scores.size(), sequences.size()); ++i) {
    CHECK(std::fabs(generation.completions[i].score - scores[i]) <= 1e-5 * std::max(1.0, std::fabs(scores[i])));
  }
}

/// The options of a case, and the values of those that choose between routes.
std::vector<std::string> features_of(const json& entry) {
  std::vector<std::string> features{entry.at("source").empty() ? "decoder" : "encoder"};
  for (const auto& option : entry.at("options").items()) {
    const json& value = option.value();
    std::string feature = option.key() + " " + value.type_name();
    if (option.key() == "early_stopping" || option.key() == "length_penalty") feature += value.dump();
    if (option.key() == "num_return_sequences" && value != 1) feature += " several";
    features.push_back(feature);
  }
  return features;
}

/// At least 30 cases, or all, that have every feature between them. The cheapest come first.
std::vector<json> covering(const std::vector<json>& cases) {
  const auto rows = [](const json& entry) {
    return entry.at("options").value("num_beams", 1U) * entry.at("expected").at("sequences").at(0).size();
  };
  std::multimap<std::size_t, const json*> by_cost;
  for (const json& entry : cases) by_cost.emplace(rows(entry), &entry);
  std::set<std::string> covered;
  std::vector<json> chosen;
  std::vector<json> others;
  for (const auto& [cost, entry] : by_cost) {
    const std::size_t before = covered.size();
    for (const std::string& feature : features_of(*entry)) covered.insert(feature);
    (covered.size() > before ? chosen : others).push_back(*entry);
  }
  for (std::size_t i = 0; i < others.size() && chosen.size() < 30; ++i) chosen.push_back(others[i]);
  return chosen;
}

}

TEST_CASE("kept sets equal transformers'", "[conformance]") {
  const std::vector<json> cases = cases_in("kept_set.jsonl");
  for (const json& entry : cases) {
    INFO(entry.at("name").get<std::string>());
    Turn turn{.prompt = entry.at("prompt").get<Tokens>(), .output = entry.at("output").get<Tokens>()};
    for (const json& logit : entry.at("logits")) turn.row.push_back(logit.is_null() ? -INFINITY : logit.get<float>());

    // Here an absent option is off, which for these two is not the file's default.
    json options{{"do_sample", true}, {"top_k", 0}, {"max_new_tokens", turn.output.size() + 2}};
    options.update(entry.at("options"));
    turn.request = configured(options, turn.prompt);
    std::get<decant::Sampled>(turn.request.decoding).min_tokens = options.value("min_tokens_to_keep", 1);

    const Answer result = answer(turn);
    Tokens survivors;
    double worst = 0;
    for (const json& pair : entry.at("expected").at("probabilities")) {
      survivors.push_back(pair.at(0).get<decant::Token>());
      const double probability = std::exp(double{result.distribution.at(pair.at(0).get<std::size_t>())});
      worst = std::max(worst, std::fabs(probability / pair.at(1).get<double>() - 1));
    }
    CHECK(result.kept() == survivors);
    CHECK(worst <= 1e-4);
    CHECK(std::ranges::count(survivors, result.outcome.token) == 1);
  }
  announce("kept_set.jsonl", cases.size(), cases.size());
}

TEST_CASE("greedy searches equal transformers'", "[conformance]") {
  const std::vector<json> cases = cases_in("greedy.jsonl");
  for (const json& entry : cases) check_search(entry);
  announce("greedy.jsonl", cases.size(), cases.size());
}

TEST_CASE("beam searches equal transformers'", "[conformance]") {
  const std::vector<json> all = cases_in("beam.jsonl");
  const std::vector<json> cases = Rig::is_emulated() ? covering(all) : all;
  for (const json& entry : cases) check_search(entry);
  announce("beam.jsonl", cases.size(), all.size());
}

TEST_CASE("the toy model gives its documented logits") {
  const Toy toy{.seed = 42, .vocab_size = 4, .eos_tokens = {2}, .eos_slope = 3, .eos_onset = 1};
  CHECK(toy.logits({3, 0, 1}) == Row{-469007 * 0x1p-16F, -280326 * 0x1p-16F, -233644 * 0x1p-16F, -409172 * 0x1p-16F});
}
