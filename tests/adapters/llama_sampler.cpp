// decant as a llama_sampler, in chains of the real library.

#include <algorithm>
#include <catch2/catch.hpp>
#include <limits>

#include "llama_support.hpp"
#include "support/rows.hpp"

namespace llama_tests { namespace {

using decant::LlamaPlace;
using decant::Status;

constexpr int vocab = 1000;
constexpr float infinity = std::numeric_limits<float>::infinity();

/// Draws from the same row again and again.
Tokens draws(llama_sampler* sampler, const std::vector<float>& row, int count) {
  Tokens tokens;
  for (int i = 0; i < count; ++i) {
    tokens.push_back(Applied(sampler, row).selected);
    llama_sampler_accept(sampler, tokens.back());
  }
  return tokens;
}

TEST_CASE("a stage gives the tokens of a Batch", "[samplers]") {
  const LlamaPlace place = GENERATE(LlamaPlace::anywhere, LlamaPlace::last);
  const std::string line = GENERATE(
      "greedy edits(presence_penalty=9, repetition_penalty=1.5)",
      "sampled(seed=5, stream=2, temperature=1.5, top_p=0.9) edits(forced_first=[7])",
      "sampled(seed=5) edits(frequency_penalty=0.1, no_repeat_ngram=2, repetition_penalty=1.3, repetition_window=40)");
  constexpr int steps = 300;  // The sampler outgrows its first index.
  const std::vector<float> row = rows::make("broad", vocab, 1);
  const Tokens prompt{decant::sample(row, decant::Greedy{}, 0), 2, 3};
  decant::Host host;
  decant::Batch batch(host, 1, vocab);
  auto request = decant::parse<decant::Request>(line);
  request.stop.max_new_tokens = steps;
  const decant::Slot slot = batch.admit(request, prompt);
  Token token = 0;
  Status status{};
  for (int i = 0; i < steps; ++i) batch.step(row, {{&token, 1}, {&status, 1}});

  const llama_sampler_ptr chain = chain_of({stage(line, vocab, place)});
  accept(chain.get(), prompt);
  CHECK(draws(chain.get(), row, steps) == batch.output(slot));
  CHECK(decant::status_of(chain.get()) == Status::ok);
}

TEST_CASE("a stage follows samplers that shrink and reorder the candidates", "[samplers]") {
  const LlamaPlace place = GENERATE(LlamaPlace::anywhere, LlamaPlace::last);
  const std::vector<float> row = rows::make("flat", vocab, 2);
  const llama_sampler_ptr after = chain_of({llama_sampler_init_top_k(20), stage("sampled(seed=1)", vocab, place)});
  const llama_sampler_ptr alone = chain_of({stage("sampled(seed=1, top_k=20)", vocab, place)});
  CHECK(draws(after.get(), row, 100) == draws(alone.get(), row, 100));
}

TEST_CASE("a stage reads candidates that are in order but for one pair", "[samplers]") {
  const std::size_t first = GENERATE(0U, 15U, 63U, 500U, 998U);
  std::vector<llama_token_data> candidates;
  candidates.reserve(vocab);
  for (Token token = 0; token < vocab; ++token) candidates.push_back({token, 0, 0});
  candidates[first].logit = 1;
  std::swap(candidates[first], candidates[first + 1]);
  llama_token_data_array array{candidates.data(), candidates.size(), -1, false};
  decant::LlamaSampler sampler({}, vocab);
  REQUIRE(sampler.apply(array) == Status::ok);
  CHECK(array.data[array.selected].id == static_cast<Token>(first));
}

TEST_CASE("later samplers see what a stage kept, edited and tempered", "[samplers]") {
  const std::vector<float> row{1, 4, 2, 3, 0};
  const std::string line = "sampled(seed=1, temperature=0.5, top_k=3) edits(token_biases=[0: 4])";
  const Applied applied(chain_of({stage(line, 5)}).get(), row);
  REQUIRE(applied.ids() == Tokens{0, 1, 3});
  CHECK(applied.kept.at(0).logit == 10);
  CHECK(applied.kept.at(3).logit == 6);
  CHECK(applied.kept.at(0).p == Approx(1 / (1 + std::exp(-2.0) + std::exp(-4.0))));
  CHECK(Applied(chain_of({stage(line, 5), llama_sampler_init_top_k(2)}).get(), row).ids() == Tokens{0, 1});
  CHECK(Applied(chain_of({stage(line, 5), llama_sampler_init_greedy()}).get(), row).selected == 0);
}

TEST_CASE("a stage hands on no kept token as a ban", "[samplers]") {
  const std::string plain = "sampled(seed=1)";
  const Applied cold(chain_of({stage("sampled(seed=1, temperature=0.0078125)", 3), stage(plain, 3)}).get(),
                     {-100, -100.0078125F, -1e9F});
  REQUIRE(cold.ids() == Tokens{0, 1});
  CHECK(cold.kept.at(0).p == Approx(1 / (1 + std::exp(-1.0))));

  const llama_sampler_ptr biased =
      chain_of({stage(plain + " edits(token_biases=[1: -1e6])", 2), stage(plain + " edits(suppress=[0])", 2)});
  CHECK(Applied(biased.get(), {0, 0}).selected == 1);
  CHECK(decant::status_of(biased.get()) == Status::ok);
}

TEST_CASE("a sampler accepts braces as a list of tokens", "[samplers]") {
  decant::LlamaSampler sampler(request_of("greedy edits(no_repeat_ngram=1)"), 4);
  const auto best = [&] {
    return Applied(llama_sampler_ptr(make_llama_sampler(sampler)).get(), {3, 2, 1, 0}).selected;
  };
  sampler.accept({});
  CHECK(best() == 0);
  sampler.accept({0, 1});
  CHECK(best() == 2);
}

TEST_CASE("a forced token joins candidates that lack it", "[samplers]") {
  const LlamaPlace place = GENERATE(LlamaPlace::anywhere, LlamaPlace::last);
  const llama_sampler_ptr chain =
      chain_of({llama_sampler_init_top_k(1), stage("sampled(seed=1) edits(forced_first=[0, 2, 4])", 5, place)});
  const Applied applied(chain.get(), {1, 4, 2, 3, 0});
  CHECK(applied.selected % 2 == 0);
  CHECK(applied.ids() == (place == LlamaPlace::last ? Tokens{applied.selected} : Tokens{0, 2, 4}));
}

TEST_CASE("a clone goes on alone, and a reset starts over", "[samplers]") {
  const std::vector<float> row = rows::make("broad", vocab, 3);
  llama_sampler_ptr chain = chain_of({stage("sampled(seed=9) edits(frequency_penalty=2, suppress_first=[1])", vocab)});
  const Tokens first = draws(chain.get(), row, 20);
  const llama_sampler_ptr clone(llama_sampler_clone(chain.get()));
  const Tokens second = draws(chain.get(), row, 20);
  CHECK(second != first);
  CHECK(std::string(llama_sampler_name(llama_sampler_chain_get(chain.get(), 0))) == "decant");
  chain.reset();
  CHECK(draws(clone.get(), row, 20) == second);
  llama_sampler_reset(clone.get());
  CHECK(draws(clone.get(), row, 20) == first);
}

TEST_CASE("a stage reports failures by status, and still selects", "[samplers]") {
  const llama_sampler_ptr chain = chain_of({llama_sampler_init_temp(1), stage("greedy", 3)});
  const auto fails_with = [&](Status status) {
    CHECK(decant::status_of(chain.get()) == status);
    CHECK(Applied(chain.get(), {0, 2, 1}).selected == 1);
    CHECK(decant::status_of(chain.get()) == status);
    llama_sampler_reset(chain.get());
    CHECK(decant::status_of(chain.get()) == Status::ok);
  };
  CHECK(Applied(chain.get(), {0, std::nanf(""), 1}).selected == 0);
  fails_with(Status::invalid_logit);
  CHECK(Applied(chain.get(), {-infinity, -infinity, -infinity}).ids() == Tokens{LLAMA_TOKEN_NULL});
  fails_with(Status::no_candidate);
  CHECK(Applied(chain.get(), {}).ids() == Tokens{LLAMA_TOKEN_NULL});
  fails_with(Status::no_candidate);
  CHECK(Applied(chain.get(), {0, 1, 2, 3}).selected == 0);
  fails_with(Status::invalid_argument);
  llama_sampler_accept(chain.get(), LLAMA_TOKEN_NULL);
  fails_with(Status::invalid_argument);
}

TEST_CASE("a failed draw gives the EOS, or else the first token that is not banned", "[samplers]") {
  const LlamaPlace place = GENERATE(LlamaPlace::anywhere, LlamaPlace::last);
  const auto given = [&](const std::string& line, const std::vector<float>& row) {
    // A later stage that draws again finds nothing else.
    const llama_sampler_ptr chain = chain_of({stage(line, 4, place), llama_sampler_init_greedy()});
    const Token token = Applied(chain.get(), row).selected;
    CHECK(decant::status_of(chain.get()) == Status::invalid_logit);
    return token;
  };
  CHECK(given("greedy edits(suppress=[0])", {0, 1, infinity, 3}) == 1);
  CHECK(given("greedy edits(suppress=[0]) stop(eos=[3, 1])", {0, 1, infinity, 3}) == 3);
  CHECK(given("greedy edits(suppress=[0, 3]) stop(eos=[3])", {0, 1, infinity, 3}) == 3);
  CHECK(given("greedy", {-1e9F, -1e4F, 2, infinity}) == 2);
  CHECK(given("greedy edits(suppress_first=[1])", {-infinity, 1, std::nanf(""), 3}) == 2);
  CHECK(given("sampled(seed=1, top_k=1) edits(allowed_tokens=[1, 3], token_biases=[1: -900])", {0, 1, 2, infinity}) ==
        1);
}

TEST_CASE("a turn that follows a finished allowed sequence ends at once", "[samplers]") {
  const llama_sampler_ptr chain = chain_of({stage("greedy edits(allowed_sequences=[[1, 2]]) stop(eos=[3])", 4)});
  const std::vector<float> row{3, 2, 1, 0};
  REQUIRE(draws(chain.get(), row, 3) == Tokens{1, 2, 3});
  accept(chain.get(), {0, 0});
  CHECK(draws(chain.get(), row, 1) == Tokens{3});
  CHECK(decant::status_of(chain.get()) == Status::no_candidate);
}

TEST_CASE("what a failed draw gives is part of the output", "[samplers]") {
  const llama_sampler_ptr chain = chain_of({stage("greedy edits(suppress_first=[0])", 3)});
  CHECK(draws(chain.get(), {5, infinity, 0}, 1) == Tokens{1});
  CHECK(draws(chain.get(), {5, 1, 0}, 1) == Tokens{0});
}

TEST_CASE("a stage that was meant to be last keeps its token when another follows", "[samplers]") {
  const llama_sampler_ptr chain =
      chain_of({stage("greedy edits(suppress=[0])", 3, LlamaPlace::last), llama_sampler_init_dist(1)});
  CHECK(draws(chain.get(), {9, 1, 2}, 5) == Tokens(5, 2));
}

TEST_CASE("a status that cannot be read is not ok", "[samplers]") {
  const llama_sampler_ptr ours(stage("greedy", 3));
  llama_sampler_i another_copy = *ours->iface;
  llama_sampler theirs{&another_copy, ours->ctx};
  CHECK(decant::status_of(&theirs) == Status::invalid_argument);
  CHECK(decant::status_of(nullptr) == Status::invalid_argument);
}

TEST_CASE("a sampler that has been moved from does not draw without its edits", "[samplers]") {
  decant::LlamaSampler sampler(request_of("greedy edits(suppress=[0])"), 2);
  const llama_sampler_ptr heir(decant::make_llama_sampler(std::move(sampler)));
  CHECK(Applied(heir.get(), {1, 0}).selected == 1);
  llama_token_data only{0, 1, 0};
  llama_token_data_array candidates{&only, 1, -1, false};
  // NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
  CHECK(sampler.apply(candidates) == Status::invalid_argument);
  CHECK_THROWS_WITH(sampler.accept(0), Catch::Contains("moved"));
  CHECK_THROWS_WITH(sampler.stop_reason(), Catch::Contains("moved"));
  CHECK_THROWS_WITH(decant::make_llama_sampler(sampler), Catch::Contains("moved"));
  // NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
}

TEST_CASE("a sampler refuses llama.cpp's values for any seed and for no token", "[samplers]") {
  using Catch::Contains;
  CHECK_THROWS_WITH(decant::LlamaSampler({decant::Sampled{.seed = LLAMA_DEFAULT_SEED}}, vocab), Contains("seed"));
  CHECK_THROWS_WITH(decant::LlamaSampler({.stop{.eos{LLAMA_TOKEN_NULL}}}, vocab), Contains("token -1"));
}

TEST_CASE("a sampler refuses what it cannot do", "[samplers]") {
  using Catch::Contains;
  CHECK_THROWS_WITH(stage("beam", vocab), Contains("beam search"));
  CHECK_THROWS_WITH(stage("greedy logprobs(kind=raw)", vocab), Contains("logprobs"));
  CHECK_THROWS_WITH(stage("greedy edits(suppress=[1000])", vocab), Contains("token 1000"));
  CHECK_THROWS_WITH(decant::logits_of(nullptr), Contains("null"));
}

TEST_CASE("a sampler resumes from a prompt and an output", "[samplers]") {
  decant::LlamaSampler sampler(decant::parse<decant::Request>("edits(presence_penalty=2, placeholders=true)"), 3);
  const auto selected = [&] {
    llama_token_data row[] = {{0, 3, 0}, {1, 2, 0}, {2, 0, 0}};
    llama_token_data_array candidates{row, 3, -1, false};
    REQUIRE(sampler.apply(candidates) == Status::ok);
    return candidates.data[candidates.selected].id;
  };
  sampler.accept({2, -1, 0});
  CHECK(selected() == 0);
  CHECK_THROWS_WITH(sampler.accept(-1), Catch::Contains("token -1"));
  sampler.resume({2, -1}, {0});
  CHECK(selected() == 1);
  CHECK_THROWS_WITH(sampler.resume({2}, {3}), Catch::Contains("output holds the token 3"));
  CHECK(selected() == 1);
}

TEST_CASE("a sampler knows when its request ends the output", "[samplers]") {
  decant::LlamaSampler sampler(decant::parse<decant::Request>("greedy stop(eos=[0], sequences=[[1, 2]])"), 3);
  llama_token_data only{2, -infinity, 0};
  llama_token_data_array candidates{&only, 1, -1, false};
  REQUIRE(sampler.apply(candidates) == Status::no_candidate);  // A draw that fails does not end the prompt.
  sampler.accept(Tokens{0, 1});
  only.logit = 0;
  REQUIRE(sampler.apply(candidates) == Status::ok);
  sampler.accept(2);
  CHECK(sampler.stop_reason() == decant::StopReason::none);
  sampler.accept(Tokens{1, 2});
  CHECK(sampler.stop_reason() == decant::StopReason::sequence);
  sampler.accept(0);
  CHECK(sampler.stop_reason() == decant::StopReason::eos);
}

}}
