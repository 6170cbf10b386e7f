// The settings of a context, and the kinds of model, that change what llama.cpp can take or what its logits mean.

#include <catch2/catch.hpp>
#include <string_view>

#include "llama_plain.hpp"

namespace llama_tests { namespace {

using Catch::Contains;
using decant::Feed;
using decant::Span;

/// Newer releases of llama.cpp have each of these.
template <class Params>
concept LimitsOutputs = requires(Params params) {
  params.n_outputs_max;
};

template <class Vocab>
concept ReadsSuppressed = requires(const Vocab* vocab) {
  llama_vocab_get_suppress_tokens(vocab, nullptr);
};

void limit_outputs([[maybe_unused]] auto& params, [[maybe_unused]] std::uint32_t most) {
  if constexpr (LimitsOutputs<decltype(params)>) params.n_outputs_max = most;
}

/// Counts each time that a context made from `params` runs the model.
void count_passes(llama_context_params& params, int& passes) {
  params.cb_eval_user_data = &passes;
  params.cb_eval = [](ggml_tensor* tensor, bool ask, void* count) {
    if (ask && std::string_view(ggml_get_name(tensor)) == "result_output") ++*static_cast<int*>(count);
    return !ask;
  };
}

Tokens counting(std::size_t size) {
  Tokens tokens(size);
  for (std::size_t i = 0; i < size; ++i) tokens[i] = static_cast<Token>(3 + i * 7 % 256);
  return tokens;
}

/// A context whose sequence 0 has a backend sampler.
struct Offloaded {
  llama_sampler_ptr chain;
  llama_context_ptr context;

  Offloaded(const example::Engine& engine, std::initializer_list<llama_sampler*> stages) : chain(chain_of(stages)) {
    llama_sampler_seq_config config{0, chain.get()};
    llama_context_params params = engine.params({});
    params.samplers = &config;
    params.n_samplers = 1;
    context = engine.context(params);
  }
};

TEST_CASE("a backend sampler's list of candidates is never read as the vocabulary", "[tiny]") {
  const example::Engine engine = tiny("starcoder");
  const Tokens prompt = counting(5);
  const std::vector<float> row = Plain(engine).logits_after(prompt);
  const int top_k = GENERATE(40, 259);
  CAPTURE(top_k);
  const Offloaded offloaded(engine, {llama_sampler_init_top_k(top_k)});
  llama_context* const context = offloaded.context.get();
  example::feed(context, prompt);

  CHECK(decant::LlamaSampler({}, context).sample(context) == decant::sample(row, decant::Greedy{}, 0));
  for (int seed = 0; seed < 20; ++seed) {
    decant::LlamaSampler sampler({decant::Sampled{.seed = seed}}, context);
    CHECK(sampler.sample(context) == decant::sample(row, decant::Sampled{.seed = seed, .top_k = top_k}, 0));
  }
  CHECK_THROWS_WITH(decant::logits_of(context), Contains("backend sampler"));
  decant::LlamaModel model(context);
  CHECK_THROWS_WITH(decant::generate(model, prompt, {}), Contains("backend sampler"));
}

TEST_CASE("a sampler follows several backend samplers, unless one has selected a token", "[tiny]") {
  const example::Engine engine = tiny("starcoder");
  const std::vector<float> row = Plain(engine).logits_after(counting(5));
  const Offloaded cut(engine,
                      {llama_sampler_init_top_k(40), llama_sampler_init_top_k(20), llama_sampler_init_min_p(0.1F, 1)});
  example::feed(cut.context.get(), counting(5));
  for (int seed = 0; seed < 20; ++seed) {
    decant::LlamaSampler sampler({decant::Sampled{.seed = seed}}, row.size());
    CHECK(sampler.sample(cut.context.get()) ==
          decant::sample(row, decant::Sampled{.seed = seed, .top_k = 20, .min_p = 0.1F}, 0));
  }

  const Offloaded drawn(engine, {llama_sampler_init_top_k(40), llama_sampler_init_dist(1)});
  example::feed(drawn.context.get(), counting(5));
  CHECK_THROWS_WITH(decant::LlamaSampler({}, row.size()).sample(drawn.context.get()), Contains("already selected"));
}

TEST_CASE("a row that a backend sampler only edited can be read, but is not a model's", "[tiny]") {
  const example::Engine engine = tiny("starcoder");
  const Offloaded offloaded(engine, {llama_sampler_init_temp(0.5F)});
  example::feed(offloaded.context.get(), counting(5));
  const Span<const float> row = decant::logits_of(offloaded.context.get());
  REQUIRE(row.size() == 259);
  CHECK(row[200] == Approx(2 * Plain(engine).logits_after(counting(5))[200]));
  decant::LlamaModel model(offloaded.context.get());
  CHECK_THROWS_WITH(decant::generate(model, counting(5), {}), Contains("backend sampler"));
}

TEST_CASE("each step of a beam search is one pass of the model, and finds what it finds without a cache", "[tiny]") {
  const std::string name = GENERATE("starcoder", "gemma3", "mamba");
  const example::Engine engine = tiny(name);
  llama_context_params params = engine.params({.sequences = 8});
  params.kv_unified = GENERATE(false, true);
  CAPTURE(name, params.kv_unified);
  int passes = 0;
  count_passes(params, passes);
  const llama_context_ptr context = engine.context(params);
  decant::LlamaModel model(context.get());

  const decant::Request request = request_of("beam(width=8) stop(max_new_tokens=50)");
  const decant::Generation cached = decant::generate(model, Tokens{5}, request);
  CHECK(passes == 50);
  CHECK(cached.tokens() == decant::generate(model, Tokens{5}, request, {.use_cache = false}).tokens());
}

TEST_CASE("a position past StarCoder's table is an error", "[tiny]") {
  const example::Engine engine = tiny("starcoder");
  const llama_context_ptr context = engine.context(engine.params({}));
  decant::LlamaModel model(context.get());
  CHECK_THROWS_WITH(decant::generate(model, counting(60), request_of("greedy stop(max_new_tokens=6)")),
                    Contains("n_ctx_train holds 64"));
  CHECK(decant::generate(model, counting(60), request_of("greedy stop(max_new_tokens=5)")).tokens().size() == 5);
}

TEST_CASE("a pass is split to fit the context's most outputs", "[tiny]") {
  const example::Engine engine = tiny("starcoder");
  llama_context_params params = engine.params({});
  const std::uint32_t most = GENERATE(0U, 1U, 4U);
  const bool is_told = GENERATE(false, true);
  params.embeddings = GENERATE(false, true);
  CAPTURE(most, is_told, params.embeddings);
  limit_outputs(params, most);
  int passes = 0;
  count_passes(params, passes);
  const llama_context_ptr context = engine.context(params);
  decant::LlamaModel model = is_told ? decant::LlamaModel(context.get(), params) : decant::LlamaModel(context.get());

  const Tokens tokens = counting(9);
  model.reset(1);
  const decant::Logits logits = model.forward(std::vector<Feed>{{.tokens = tokens}}, 6);
  REQUIRE(logits.rows() == 6);
  Plain plain(engine);
  for (int row = 0; row < 6; ++row) CHECK(plain.gap(logits, row, counting(std::size_t(row) + 4)) < tolerance);
  if (!LimitsOutputs<llama_context_params> || (is_told && most == 0)) CHECK(passes == 1);
  if (LimitsOutputs<llama_context_params> && is_told && most == 4) CHECK(passes == (params.embeddings ? 3 : 2));
}

TEST_CASE("a sliding window that runs out of room names swa_full, which mends it", "[tiny]") {
  const example::Engine engine = tiny("gemma3");
  llama_context_params params = engine.params({.sequences = 2, .length = 512});
  params.n_ubatch = 32;
  params.swa_full = GENERATE(false, true);
  const llama_context_ptr context = engine.context(params);
  decant::LlamaModel model(context.get());
  const auto search = [&] {
    return decant::generate(model, Tokens{5}, request_of("beam(width=2) stop(max_new_tokens=400)"));
  };
  if (params.swa_full) {
    CHECK(search().tokens().size() == 400);
  } else {
    CHECK_THROWS_WITH(search(), Contains("swa_full"));
  }
}

TEST_CASE("a sliding window goes back only as far as it still holds", "[tiny]") {
  const example::Engine engine = tiny("gemma3");
  llama_context_params params = engine.params({.length = 512});
  params.n_ubatch = 32;
  params.swa_full = false;
  const llama_context_ptr context = engine.context(params);
  decant::LlamaModel model(context.get());
  const Tokens tokens = counting(400);
  model.reset(1);
  model.forward(std::vector<Feed>{{.tokens = tokens}}, 1);

  const auto oldest = static_cast<std::size_t>(llama_memory_seq_pos_min(llama_get_memory(context.get()), 0));
  REQUIRE(oldest > 0);
  const std::size_t least = oldest + 15;  // A window holds the new token and the 15 before it.
  CHECK_THROWS_WITH(model.truncate(0, least - 1), Contains("swa_full"));
  REQUIRE(model.truncate(0, least));
  const decant::Logits logits = model.forward(std::vector<Feed>{{.start = least, .tokens{&tokens[least], 1}}}, 1);
  CHECK(Plain(engine, {.length = 512}).gap(logits, 0, counting(least + 1)) < tolerance);
}

TEST_CASE("a recurrent model says that it cannot go back", "[tiny]") {
  const example::Engine engine = tiny("mamba");
  const llama_context_ptr context = engine.context(engine.params({}));
  decant::LlamaModel model(context.get());
  const Tokens tokens = counting(4);
  model.reset(1);
  model.forward(std::vector<Feed>{{.tokens = tokens}}, 1);
  CHECK_FALSE(model.truncate(0, 2));
  CHECK(model.truncate(0, 0));
}

TEST_CASE("a model refuses a feed that does not continue what its context holds", "[tiny]") {
  const example::Engine engine = tiny("starcoder");
  const llama_context_ptr context = engine.context(engine.params({}));
  decant::LlamaModel model(context.get());
  const Tokens tokens = counting(4);
  model.reset(1);
  model.forward(std::vector<Feed>{{.tokens = tokens}}, 1);
  const std::vector<Feed> next{{.start = 4, .tokens = tokens}};

  SECTION("as after a copy of it has cleared the context") {
    decant::LlamaModel(model).reset(1);
    CHECK_THROWS_WITH(model.forward(next, 1), Contains("a context of its own"));
  }
  SECTION("or that holds LLAMA_TOKEN_NULL") {
    const Tokens null{LLAMA_TOKEN_NULL};
    CHECK_THROWS_WITH(model.forward(std::vector<Feed>{{.start = 4, .tokens = null}}, 1), Contains("token -1"));
  }
  SECTION("but goes on after a move, and after a cut to more tokens than a llama_pos can count") {
    decant::LlamaModel moved = std::move(model);
    REQUIRE(moved.truncate(0, std::size_t{1} << 31));
    CHECK(Plain(engine).gap(moved.forward(next, 1), 0, {3, 10, 17, 24, 3, 10, 17, 24}) < tolerance);
  }
}

TEST_CASE("a model refuses a context whose tokens attend ahead", "[tiny]") {
  const example::Engine engine = tiny("starcoder");
  llama_context_params params = engine.params({});
  params.attention_type = LLAMA_ATTENTION_TYPE_NON_CAUSAL;
  const llama_context_ptr context = engine.context(params);
  CHECK_THROWS_WITH(decant::LlamaModel(context.get(), params), Contains("not causal"));
}

TEST_CASE("a pass that the caller aborts says so", "[tiny]") {
  const example::Engine engine = tiny("starcoder");
  llama_context_params params = engine.params({});
  params.abort_callback = [](void* /*data*/) { return true; };
  const llama_context_ptr context = engine.context(params);
  decant::LlamaModel model(context.get());
  CHECK_THROWS_WITH(decant::generate(model, Tokens{5}, {}), Contains("abort_callback"));
}

TEST_CASE("a failed draw with no token left to give ends with the model's EOS", "[tiny]") {
  const example::Engine engine = tiny("starcoder");
  const llama_context_ptr context = engine.context(engine.params({}));
  const llama_sampler_ptr chain = chain_of(
      {decant::make_llama_sampler({request_of("greedy edits(allowed_tokens=[7], suppress=[7])"), context.get()})});
  example::feed(context.get(), counting(2));
  CHECK(llama_sampler_sample(chain.get(), context.get(), -1) == llama_vocab_eos(engine.vocab()));
  CHECK(decant::status_of(chain.get()) == decant::Status::no_candidate);
}

TEST_CASE("a request can take the tokens that the file suppresses", "[tiny]") {
  const example::Engine engine = tiny("gemma3");
  const decant::Request plain = request_of("sampled(seed=1) edits(suppress=[9]) stop(max_new_tokens=5)");
  const decant::Request request = decant::with_suppressed_tokens(plain, engine.vocab());
  CHECK(decant::with_suppressed_tokens(plain, tiny("starcoder").vocab()) == plain);
  CHECK_THROWS_WITH(decant::with_suppressed_tokens(plain, nullptr), Contains("null"));
  if (!ReadsSuppressed<llama_vocab>) {
    CHECK(request == plain);
    return;
  }
  CHECK(request.edits.suppress.size() == 1 + 258);
  const llama_context_ptr context = engine.context(engine.params({}));
  decant::LlamaModel model(context.get());
  CHECK(decant::generate(model, Tokens{5}, request).tokens() == Tokens(5, 3 + 'z'));
}

}}
