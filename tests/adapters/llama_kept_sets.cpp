// What llama.cpp's samplers keep against what decant's do, on seeded rows.

#include <algorithm>
#include <catch2/catch.hpp>
#include <iterator>
#include <numeric>

#include "llama_peers.hpp"
#include "llama_support.hpp"
#include "support/rows.hpp"

namespace llama_tests { namespace {

constexpr int vocab = 32000;
constexpr std::uint64_t seeds = 10;

/// A draw that notes the kept set.
struct Note {
  Tokens* tokens;

  Token draw(auto& kept) const {
    kept.row().visit(kept.interval(),
                     [&](decant::detail::Rank rank) { tokens->push_back(decant::detail::token_in(rank)); });
    return kept.best();
  }
};

/// The options of llama.cpp's default chain. All are off.
struct Settings {
  const char* name = "";
  float repetition = 1;
  float frequency = 0;
  float presence = 0;
  float dry = 0;
  float sigma = 0;
  int top_k = 0;
  float typical = 1;
  float top_p = 1;
  float min_p = 0;
  float xtc_threshold = 1;
  std::size_t min_keep = 1;
};

constexpr int window = 64;

llama_sampler* dry(float multiplier, float base = 1.75F) { return llama_peers::dry({multiplier, base, 2, 4096}); }

Tokens kept_by_llama(const Settings& s, const std::vector<float>& row, const Tokens& history) {
  const llama_sampler_ptr chain =
      chain_of({llama_peers::penalties(vocab, window, s.repetition, s.frequency, s.presence), dry(s.dry),
                llama_sampler_init_top_n_sigma(s.sigma), llama_sampler_init_top_k(s.top_k),
                llama_sampler_init_typical(s.typical, s.min_keep), llama_sampler_init_top_p(s.top_p, s.min_keep),
                llama_sampler_init_min_p(s.min_p, s.min_keep),
                llama_sampler_init_xtc(1, s.xtc_threshold, s.min_keep, 1), llama_sampler_init_temp(0.8F)});
  accept(chain.get(), history);
  return Applied(chain.get(), row).ids();
}

Tokens kept_by_decant(const Settings& s, const std::vector<float>& row, const Tokens& history) {
  using namespace decant;
  const TopNSigma sigma = s.sigma > 0 ? TopNSigma{s.sigma} : TopNSigma{1, vocab};
  const auto in_llama_order =
      chain(RepetitionPenalty{s.repetition, window}, FrequencyPenalty{s.frequency, s.presence}, Dry{s.dry}, sigma,
            TopK{s.top_k}, Typical{s.typical, s.min_keep}, Nucleus{s.top_p, s.min_keep}, MinP{s.min_p, s.min_keep},
            Xtc{1, s.xtc_threshold, s.min_keep}, Temperature{0.8F});
  Tokens tokens;
  Philox rng(1);
  sample(row, chain(in_llama_order, Note{&tokens}), rng, {history});
  std::sort(tokens.begin(), tokens.end());
  return tokens;
}

/// A window's worth of the row's best few tokens. It ends with a phrase that it has held before.
Tokens history_for(const std::vector<float>& row, std::uint64_t seed) {
  Tokens best(row.size());
  std::iota(best.begin(), best.end(), 0);
  const auto logit = [&](Token token) { return row[static_cast<std::size_t>(token)]; };
  std::partial_sort(best.begin(), best.begin() + 12, best.end(), [&](Token a, Token b) { return logit(a) > logit(b); });
  Tokens history(window);
  for (Token& token : history) token = best[rows::splitmix64(seed) % 12];
  std::copy_n(history.begin() + 10, 6, history.end() - 6);
  return history;
}

std::size_t tokens_apart(const Tokens& a, const Tokens& b) {
  Tokens tokens;
  std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(tokens));
  return tokens.size();
}

TEST_CASE("decant keeps what llama.cpp keeps", "[samplers]") {
  const Settings s = GENERATE(
      Settings{.name = "top-k 40", .top_k = 40}, Settings{.name = "min-p 0.05", .min_p = 0.05F},
      Settings{.name = "min-p 0.9, at least 5", .min_p = 0.9F, .min_keep = 5},
      Settings{.name = "top-n-sigma 1.5", .sigma = 1.5F}, Settings{.name = "XTC 0.02", .xtc_threshold = 0.02F},
      Settings{.name = "top-p 0.9", .top_p = 0.9F},
      Settings{.name = "top-p 0.1, at least 5", .top_p = 0.1F, .min_keep = 5},
      Settings{.name = "typical 0.9", .typical = 0.9F}, Settings{.name = "typical 0.2", .typical = 0.2F},
      Settings{.name = "penalties, top-k 10", .repetition = 1.1F, .frequency = 0.1F, .presence = 0.2F, .top_k = 10},
      Settings{.name = "DRY, top-k 10", .dry = 0.8F, .top_k = 10},
      Settings{"all but typical", 1.1F, 0.1F, 0.2F, 0.8F, 3, 100, 1, 0.95F, 0.02F, 0.05F},
      Settings{"all but top-n-sigma", 1.1F, 0.1F, 0.2F, 0.8F, 0, 100, 0.95F, 0.95F, 0.02F, 0.05F});
  // llama.cpp sums a whole row's probabilities in f32, which can move the end of these two cuts by a token. It may
  // also keep the other of two equal logits.
  const bool sums_the_row = s.top_k == 0 && (s.top_p < 1 || s.typical < 1);

  int cases = 0;
  int equal = 0;
  int narrowed = 0;
  for (const std::string shape : {"peaked", "broad", "flat"}) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed, ++cases) {
      CAPTURE(s.name, shape, seed);
      const std::vector<float> row = rows::make(shape, vocab, seed);
      const Tokens history = history_for(row, seed);
      const Tokens ours = kept_by_decant(s, row, history);
      const Tokens theirs = kept_by_llama(s, row, history);
      equal += ours == theirs ? 1 : 0;
      narrowed += ours.size() < row.size() ? 1 : 0;
      CHECK(tokens_apart(ours, theirs) <= (sums_the_row ? 2U : 0U));
    }
  }
  CHECK(narrowed >= cases / 2);
  std::cout << s.name << ": " << equal << " of " << cases << " kept sets are equal\n";
}

/// The logits that a stage leaves once it has accepted a prompt and an output.
std::vector<float> edited(llama_sampler* sampler, const std::vector<float>& row, const Tokens& prompt,
                          const Tokens& output) {
  const llama_sampler_ptr owner(sampler);
  accept(sampler, prompt);
  const Applied first_draw(sampler, row);
  accept(sampler, output);
  std::vector<float> logits;
  for (const auto& entry : Applied(sampler, row).kept) logits.push_back(entry.second.logit);
  return logits;
}

TEST_CASE("the penalties and DRY give llama.cpp's logits", "[samplers]") {
  const std::vector<float> row = rows::make("flat", 16, GENERATE(range(std::uint64_t{0}, seeds)));
  const Tokens output = history_for(row, 1);
  const auto agree = [&](const std::string& edits, llama_sampler* theirs) {
    const std::vector<float> ours = edited(stage("sampled(seed=1) " + edits, 16), row, {}, output);
    CHECK(ours != row);
    CHECK_THAT(ours, Catch::Approx(edited(theirs, row, {}, output)).margin(1e-5F));
  };
  agree("edits(repetition_penalty=1.3, repetition_window=5)", llama_peers::penalties(vocab, 5, 1.3F, 0, 0));
  agree("edits(frequency_penalty=0.2, presence_penalty=0.5)", llama_peers::penalties(vocab, window, 1, 0.2F, 0.5F));
  agree("edits(dry_multiplier=0.8)", dry(0.8F));
}

TEST_CASE("DRY's breakers act as llama.cpp's do", "[decoder]") {
  const example::Engine engine = engine_from("DECANT_LLAMA_DECODER");
  const std::vector<float> row(static_cast<std::size_t>(llama_vocab_n_tokens(engine.vocab())));
  const Tokens output = engine.tokenize(" one two: red green blue sky and one two: red green blue");
  const char* breaker = ":";
  const std::string line = "sampled(seed=1) edits(dry_multiplier=1, dry_breakers=[";
  const std::string id = std::to_string(engine.tokenize(breaker).back());
  const std::vector<float> ours = edited(stage(line + id + "])", row.size()), row, {}, output);
  CHECK((ours == edited(llama_peers::dry({1, 1.75F, 2, 4096, engine.vocab(), breaker}), row, {}, output)));
  CHECK((ours != edited(stage(line + "])", row.size()), row, {}, output)));
}

TEST_CASE("the intended differences from llama.cpp", "[samplers]") {
  const auto ids = [](llama_sampler* sampler, const std::vector<float>& row) {
    return Applied(llama_sampler_ptr(sampler).get(), row).ids();
  };

  SECTION("ties at a cut go to the lowest ids") {
    const std::vector<float> row{0, 0, 0, 0, 0, 0, 1, 1};
    CHECK(ids(stage("sampled(seed=1, top_k=4)", 8), row) == Tokens{0, 1, 6, 7});
    CHECK(ids(llama_sampler_init_top_k(4), row).size() == 4);
  }
  SECTION("a top_p of 0 is an error") {
    CHECK(ids(llama_sampler_init_top_p(0, 1), {0, 1}) == Tokens{1});
    CHECK_THROWS_WITH(stage("sampled(seed=1, top_p=0)", 2), Catch::Contains("top_p"));
  }
  SECTION("frequency and presence leave the prompt out") {
    CHECK(edited(llama_peers::penalties(vocab, window, 1, 0, 1), {0, 0}, {0}, {1}) == std::vector<float>{-1, -1});
    CHECK(edited(stage("sampled(seed=1) edits(presence_penalty=1)", 2), {0, 0}, {0}, {1}) == std::vector<float>{0, -1});
  }
  SECTION("frequency and presence have no window") {
    CHECK(edited(llama_peers::penalties(vocab, 1, 1, 0, 1), {0, 0}, {}, {0, 1}) == std::vector<float>{0, -1});
    CHECK(edited(stage("sampled(seed=1) edits(presence_penalty=1, repetition_window=1)", 2), {0, 0}, {}, {0, 1}) ==
          std::vector<float>{-1, -1});
  }
  SECTION("DRY counts at most 64 tokens past the allowed length") {
    const Tokens loop(101, 0);
    CHECK(edited(dry(1, 1.01F), {0, 0}, {}, loop)[0] == Approx(-std::pow(1.01, 98)));
    CHECK(edited(stage("sampled(seed=1) edits(dry_multiplier=1, dry_base=1.01)", 2), {0, 0}, {}, loop)[0] ==
          Approx(-std::pow(1.01, 64)));
  }
  SECTION("a Sampled cuts by typical_p after top_p") {
    const std::vector<float> row = rows::make("broad", vocab, 1);
    const Settings s{.top_k = 100, .typical = 0.5F, .top_p = 0.5F};
    CHECK(kept_by_decant(s, row, {}) == kept_by_llama(s, row, {}));
    CHECK(ids(stage("sampled(seed=1, top_k=100, typical_p=0.5, top_p=0.5)", vocab), row) != kept_by_llama(s, row, {}));
  }
  SECTION("a banned token makes no difference to typical") {
    std::vector<float> row{2.5F, 1.3F, 1.2F, 1.1F, 1, 0.9F, 0.8F, 0.7F, 0.6F, 0.5F};
    const Tokens kept = ids(llama_sampler_init_typical(0.2F, 1), row);
    row.push_back(-INFINITY);
    CHECK(ids(stage("sampled(seed=1, typical_p=0.2)", 11), row) == kept);
    CHECK(ids(llama_sampler_init_typical(0.2F, 1), row) != kept);
  }
  SECTION("typical treats equal logits alike") {
    const std::vector<float> row(8, 0);
    CHECK(ids(llama_sampler_init_typical(0.3F, 1), row).size() == 3);
    CHECK(ids(stage("sampled(seed=1, typical_p=0.3)", 8), row).size() == 8);
  }
}

}}
