// The models over a context, against one that keeps nothing between passes.

#include <algorithm>
#include <catch2/catch.hpp>

#include "llama_plain.hpp"

namespace llama_tests { namespace {

using Catch::Contains;
using decant::Span;

/// Feeds, reorders and truncates two groups of three sequences.
template <class Model>
void check_cache(const example::Engine& engine, const llama_context_params& params,
                 const std::vector<Tokens>& sources) {
  const llama_context_ptr context = engine.context(params);
  Model model(context.get());
  Plain plain(engine);
  std::vector<Tokens> held(6);
  model.reset(6);
  if constexpr (decant::EncoderDecoderModel<Model>)
    model.encode(std::vector<Span<const Token>>{sources[0], sources[1]}, 3);

  Token next = 100;
  for (const std::vector<std::int32_t>& parents :
       {std::vector{1, 2, 0, 5, 5, 3}, std::vector{2, 2, 2, 4, 3, 5}, std::vector{0, 1, 2, 3, 4, 5}}) {
    std::vector<decant::Feed> feeds;
    for (std::int32_t s = 0; s < 6; ++s) {
      Tokens& tokens = held[static_cast<std::size_t>(s)];
      for (int i = 0; i < 2; ++i) tokens.push_back(next += 37);
      feeds.push_back({s, s / 3, tokens.size() - 2, Span<const Token>(tokens).last(2)});
    }
    const decant::Logits logits = model.forward(feeds, 2);
    REQUIRE(logits.rows() == 12);
    for (std::size_t s = 0; s < 6; ++s) {
      CAPTURE(parents, s);
      if (!sources.empty()) plain.set_source(sources[s / 3]);
      // Half of the sequences are checked at their first position.
      const Tokens before(held[s].begin(), held[s].end() - static_cast<int>(s % 2));
      CHECK(plain.gap(logits, decant::Count(2 * s + 1 - s % 2), before) < tolerance);
    }

    model.reorder(parents);
    const std::vector<Tokens> old = held;
    for (std::size_t s = 0; s < 6; ++s) held[s] = old[static_cast<std::size_t>(parents[s])];
    for (const std::size_t s : {1U, 3U}) {
      held[s].pop_back();
      REQUIRE(model.truncate(static_cast<std::int32_t>(s), held[s].size()));
    }
  }
}

template <class Model>
void check_strategies(const example::Engine& engine, const Tokens& prompt) {
  const llama_context_ptr context = engine.context(engine.params({.sequences = 3}));
  const llama_context_ptr other = engine.context(engine.params({.sequences = 3}));
  Model model(context.get());
  Model twin(other.get());

  const decant::Request beam = request_of("beam(width=3, results=3) stop(max_new_tokens=6)");
  const decant::Generation cached = decant::generate(model, prompt, beam);
  const decant::Generation uncached = decant::generate(model, prompt, beam, {.use_cache = false});
  REQUIRE(cached.completions.size() == 3);
  for (std::size_t i = 0; i < 3; ++i) CHECK(cached.completions[i].tokens == uncached.completions[i].tokens);

  const decant::Request sampled = request_of("sampled(seed=3, top_k=5) stop(max_new_tokens=10)");
  const Tokens plain = decant::generate(model, prompt, sampled).tokens();
  CHECK(decant::generate(model, prompt, sampled, {.completions = 3}).tokens() == plain);
  const decant::SpeculateOptions options{.mode = decant::Verification::match, .gamma = 2};
  const decant::Speculation by_twin = decant::speculate(model, twin, prompt, sampled, options);
  CHECK(by_twin.tokens() == plain);
  CHECK(by_twin.acceptance_rate() == 1);
  const decant::Speculation by_lookup = decant::speculate(model, decant::NgramLookup(1), prompt, sampled, options);
  CHECK(by_lookup.tokens() == plain);

  // A retry, a longer prompt, and an earlier one.
  decant::PrefixCache kept(model);
  Tokens longer = prompt;
  longer.insert(decant::EncoderDecoderModel<Model> ? longer.begin() : longer.end(), plain.begin(), plain.end());
  for (const Tokens& turn : {prompt, prompt, longer, prompt}) {
    for (const decant::Request& request : {beam, sampled}) {
      CHECK(decant::generate(kept, turn, request).tokens() == decant::generate(twin, turn, request).tokens());
    }
  }
  CHECK(by_lookup.accepted < by_lookup.drafted);
}

TEST_CASE("a decoder's cache follows reordering and rewinding", "[decoder]") {
  const example::Engine engine = engine_from("DECANT_LLAMA_DECODER");
  llama_context_params params = engine.params({.sequences = 6, .length = 16});
  SECTION("in one buffer") {}
  SECTION("in a buffer for each sequence") { params.kv_unified = false; }
  SECTION("when a pass takes several batches") { params.n_batch = params.n_ubatch = 7; }
  check_cache<decant::LlamaModel>(engine, params, {});
}

TEST_CASE("every strategy runs on a decoder", "[decoder]") {
  const example::Engine engine = engine_from("DECANT_LLAMA_DECODER");
  check_strategies<decant::LlamaModel>(engine, engine.tokenize("It is the cat, and a dog. It"));
}

TEST_CASE("a decoder refuses what its context cannot hold, and stays usable", "[decoder]") {
  const example::Engine engine = engine_from("DECANT_LLAMA_DECODER");
  const llama_context_ptr context = engine.context(engine.params({}));
  CHECK_THROWS_WITH(decant::LlamaEncoderDecoder(context.get()), Contains("use LlamaModel"));
  decant::LlamaModel model(context.get());
  CHECK_THROWS_WITH(decant::generate(model, Tokens{1}, request_of("beam(width=2)")), Contains("n_seq_max is 1"));
  CHECK_THROWS_WITH(decant::generate(model, Tokens(257, 1), {}), Contains("holds 256"));
  CHECK_THROWS_WITH(model.truncate(1, 0), Contains("sequence is 1"));
  CHECK(decant::generate(model, Tokens{1}, request_of("greedy stop(max_new_tokens=2)")).tokens().size() == 2);
  CHECK_THROWS_WITH(decant::LlamaSampler({}, 10).sample(context.get()), Contains("logits"));

  const llama_context_ptr shared = engine.context(engine.params({.sequences = 2, .length = 128}));
  decant::LlamaModel crowded(shared.get());
  decant::Host host;
  CHECK_THROWS_WITH(decant::generate_batch(host, crowded, std::vector(2, Tokens(130, 1)), {}), Contains("is full"));
}

TEST_CASE("T5's sequences keep their source through reordering and rewinding", "[t5]") {
  const example::Engine engine = engine_from("DECANT_LLAMA_T5");
  check_cache<decant::LlamaEncoderDecoder>(
      engine, engine.params({.sequences = 6, .length = 32}),
      {engine.tokenize("translate English to German: Good morning."), engine.tokenize("summarize: It rained.")});
}

TEST_CASE("every strategy runs on T5", "[t5]") {
  const example::Engine engine = engine_from("DECANT_LLAMA_T5");
  check_strategies<decant::LlamaEncoderDecoder>(engine,
                                                engine.tokenize("translate English to German: Anna, the cat is old."));
}

TEST_CASE("T5 refuses what llama.cpp would abort on", "[t5]") {
  const example::Engine engine = engine_from("DECANT_LLAMA_T5");
  llama_context_params params = engine.params({});
  params.n_ubatch = 32;
  const llama_context_ptr context = engine.context(params);
  CHECK_THROWS_WITH(decant::LlamaModel(context.get()), Contains("use LlamaEncoderDecoder"));
  decant::LlamaEncoderDecoder model(context.get());
  CHECK_THROWS_WITH(decant::generate(model, Tokens(33, 5), {}), Contains("n_ubatch is 32"));

  const Tokens source = engine.tokenize("Hello");
  const std::vector<decant::Feed> feeds{{.tokens = source}};
  CHECK_THROWS_WITH(model.forward(feeds, 1), Contains("call encode"));
  CHECK_THROWS_WITH(model.encode(std::vector<Span<const Token>>(1), 1), Contains("a source is empty"));
}

TEST_CASE("T5 refuses a source that lacks its EOS, or that a sequence does not attend to", "[t5]") {
  const example::Engine engine = engine_from("DECANT_LLAMA_T5");
  const llama_context_ptr context = engine.context(engine.params({.sequences = 2}));
  decant::LlamaEncoderDecoder model(context.get());
  const Tokens source = engine.tokenize("Hello there");
  CHECK_THROWS_WITH(decant::generate(model, Tokens(source.begin(), source.end() - 1), {}), Contains("add_special"));

  const std::vector<Span<const Token>> sources{source};
  const auto feed = [&](std::int32_t sequence, std::int32_t its_source) {
    return model.forward(std::vector<decant::Feed>{{sequence, its_source, 0, source}}, 1);
  };
  model.reset(2);
  model.encode(sources, 1);
  CHECK_THROWS_WITH(feed(1, 1), Contains("sequence 1 has no source"));
  CHECK_THROWS_WITH(feed(0, 1), Contains("attends to source 0"));
  CHECK_THROWS_WITH(model.encode(sources, 1), Contains("call reset"));
  CHECK(feed(0, 0).rows() == 1);
  model.reset(2);
  CHECK_THROWS_WITH(feed(0, 0), Contains("call encode"));
}

}}
