// The code that docs/generate.md and docs/reports.md show, but for what `manual.cpp` shares with other pages.
#include <atomic>
#include <catch2/catch.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "decant/decant.hpp"

namespace {

using Tokens = std::vector<decant::Token>;

// doc: encoder_decoder
/// "Translates" by copying its source. A real model's cache holds keys and values where this one's holds tokens.
class Copier {
 public:
  static constexpr decant::Token eos = 0;

  static int vocab_size() { return 8; }
  static decant::Token decoder_start() { return eos; }

  // A call begins with these two, in this order.
  void reset(std::int32_t sequences) { caches_.assign(static_cast<std::size_t>(sequences), {}); }

  void encode(decant::Span<const decant::Span<const decant::Token>> sources, std::int32_t /*copies*/) {
    sources_.clear();
    for (const decant::Span<const decant::Token> source : sources) sources_.emplace_back(source.begin(), source.end());
  }

  std::optional<std::vector<float>> forward(decant::Span<const decant::Feed> feeds, int positions) {
    std::vector<float> logits;
    for (const decant::Feed& feed : feeds) {
      // It has feed.start tokens.
      std::vector<decant::Token>& cache = caches_[static_cast<std::size_t>(feed.sequence)];
      cache.insert(cache.end(), feed.tokens.begin(), feed.tokens.end());
      if (cache.size() > 16) return std::nullopt;  // Out of room: the caller gets Status::model_failed.

      const std::vector<decant::Token>& source = sources_[static_cast<std::size_t>(feed.source)];
      for (std::size_t at = cache.size() - static_cast<std::size_t>(positions); at < cache.size(); ++at) {
        const decant::Token next = at < source.size() ? source[at] : eos;
        for (decant::Token token = 0; token < vocab_size(); ++token) logits.push_back(token == next ? 30.0F : 0.0F);
      }
    }
    return logits;
  }

  // Speculation takes back rejected drafts.
  bool truncate(std::int32_t sequence, std::size_t length) {
    caches_[static_cast<std::size_t>(sequence)].resize(length);
    return true;
  }

  // Beams, and several completions, fork their caches.
  void reorder(decant::Span<const std::int32_t> parents) {
    const std::vector<std::vector<decant::Token>> before = caches_;
    for (std::size_t i = 0; i < parents.size(); ++i) caches_[i] = before[static_cast<std::size_t>(parents[i])];
  }

 private:
  std::vector<std::vector<decant::Token>> sources_;
  std::vector<std::vector<decant::Token>> caches_;
};

static_assert(decant::CachedModel<Copier> && decant::EncoderDecoderModel<Copier>);
// doc: end

std::string piece_of(decant::Token token) { return {static_cast<char>('a' + token), ','}; }

TEST_CASE("the manual's encoder-decoder model", "[manual]") {
  Copier model;
  for (const char* line : {"greedy stop(eos=0)", "beam(width=2) stop(eos=0)"}) {
    const auto request = decant::parse<decant::Request>(line);
    CHECK(decant::generate(model, {3, 1, 2}, request).tokens() == Tokens{3, 1, 2, 0});
  }
  const decant::Speculation failed = decant::speculate(model, decant::NgramLookup(), Tokens(30, 1), {});
  CHECK(failed.status == decant::Status::model_failed);
  CHECK(failed.tokens().size() > 8);
}

TEST_CASE("the manual's chat", "[manual]") {
  Copier model;
  const Tokens conversation{1, 2, 3, 4};
  std::string shown;
  const std::atomic<bool> interrupted = false;

  // doc: chat
  decant::PrefixCache kept(model);  // Once, for the whole conversation.
  const auto request = decant::parse<decant::Request>(R"(sampled(seed=1) stop(eos=[0], strings=[",d", "\nUser:"]))");
  const decant::GenerateOptions options{.spell = [](decant::Token token) { return piece_of(token); },
                                        .on_text = [&](const decant::StreamedText& next) { shown += next.text; },
                                        .should_cancel = [&] { return interrupted.load(); }};

  // For each turn, with all the tokens so far:
  const decant::Generation turn = decant::generate(kept, conversation, request, options);
  const std::string& reply = turn.completions[0].text;
  // doc: end
  CHECK(reply == "b,c");
  CHECK(shown == reply);
}

TEST_CASE("the manual's text stream", "[manual]") {
  decant::Host backend;
  decant::Batch batch(backend, 1, 8);
  std::string sent;
  const auto send = [&](const std::string& text) { sent += text; };
  decant::Token token = 0;
  decant::Status status{};
  decant::StopReason stop{};
  const std::vector<float> logits{0, 1, 0, 0, 0, 0, 0, 0};

  // doc: text_stream
  auto request = decant::parse<decant::Request>(R"(greedy stop(strings=[",b,"]))");
  decant::TextStream text(request, piece_of);
  request.stop.strings.clear();  // The batch sees no text, and would refuse them.
  const decant::Slot slot = batch.admit(request, {3});

  while (stop == decant::StopReason::none && !text.cut()) {
    batch.step(logits, {{&token, 1}, {&status, 1}, {&stop, 1}});
    if (status == decant::Status::ok) send(text.add(token));
  }
  send(text.finish());
  batch.release(slot);
  // doc: end
  CHECK(sent == "b");
}

TEST_CASE("the manual's changes to a running request", "[manual]") {
  decant::Host backend;
  decant::Batch batch(backend, 1, 8);
  auto request = decant::parse<decant::Request>("greedy thinking(start=4, end=5) stop(eos=0, max_new_tokens=6)");
  const decant::Slot slot = batch.admit(request, {4});
  const Tokens result{1, 0, 2};

  // doc: update
  request.thinking.budget = 0;  // Keep each slot's request, and change that.
  batch.update(slot, request);

  // A tool's result may hold an EOS, after which one call takes no more.
  decant::Progress now = batch.progress(slot);
  for (decant::Span<const decant::Token> rest = result; !rest.empty() && now.length < request.stop.max_new_tokens;) {
    const std::int32_t before = now.length;
    now = batch.append(slot, rest);
    rest = rest.last(rest.size() - static_cast<std::size_t>(now.length - before));
  }
  // doc: end
  decant::Token token = 0;
  decant::Status status{};
  const std::vector<float> logits(8);
  batch.step(logits, {{&token, 1}, {&status, 1}});
  CHECK(batch.output(slot) == Tokens{1, 0, 2, 5});
}

TEST_CASE("the manual's reports", "[manual]") {
  decant::Host backend;
  decant::Batch batch(backend, 1, 4);
  const std::vector<float> logits{0, 1, 2, 3};
  const Tokens prompt{0};
  constexpr std::size_t rows = 1;
  Tokens tokens(rows);
  std::vector<decant::Status> statuses(rows);

  // doc: reports
  batch.admit(decant::parse<decant::Request>("sampled(seed=1, top_k=2) logprobs(kind=both, top=3, kept=true)"), prompt);

  std::vector<decant::Report> raw(rows);
  std::vector<decant::Report> processed(rows);
  std::vector<decant::TokenLogprob> top(rows * 3);
  std::vector<std::int32_t> kept(rows);
  batch.step(logits, {.tokens = tokens,
                      .statuses = statuses,
                      .reports = raw,
                      .top = top,
                      .top_width = 3,
                      .processed_reports = processed,
                      .kept_counts = kept});
  // doc: end
  CHECK(processed[0].logprob > raw[0].logprob);
  CHECK(top[2].token == 1);
  CHECK(kept[0] == 2);
}

TEST_CASE("the manual's score", "[manual]") {
  decant::Host backend;
  constexpr int vocab = 4;
  const std::vector<float> logits(std::size_t{3} * vocab);

  // doc: score
  // The model has given a row of logits after each of these tokens. The last row predicts nothing that is given.
  const std::vector<decant::Token> text{2, 0, 3};
  const std::size_t rows = text.size() - 1;
  std::vector<decant::Status> statuses(rows);
  std::vector<decant::Report> reports(rows);
  decant::score(backend, {logits.data(), rows, vocab}, decant::Request{}, /*prompt=*/{text[0]},
                /*output=*/{text.data() + 1, rows}, {.statuses = statuses, .reports = reports});
  // doc: end
  CHECK(reports[1].logprob == Approx(std::log(0.25)));
  CHECK(reports[1].rank == 4);
}

}
