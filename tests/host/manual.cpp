// The code that the README and the pages in docs/ show.
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <thread>
#include <vector>

#include "decant/decant.hpp"

namespace {

constexpr std::size_t vocab = 8;

/// Each row favours the token after its own number.
std::vector<float> rising_rows(std::size_t rows) {
  std::vector<float> logits(rows * vocab, 0);
  for (std::size_t row = 0; row < rows; ++row) logits[row * vocab + (row + 1) % vocab] = 30;
  return logits;
}

// doc: own_cut
/// Keeps the logits that lie within a margin of the best.
struct WithinMargin {
  float margin = 0;

  static constexpr bool on_device = true;
  DECANT_HOST_DEVICE void cut(auto& kept) const { kept.keep_logits_from(kept.top() - margin); }
};
// doc: end

// doc: own_state
/// Bans a token once the output has it so many times.
struct AtMost {
  decant::Token token = 0;
  int times = 1;

  struct State {
    int seen = 0;
  };

  static constexpr bool on_device = true;
  DECANT_HOST_DEVICE void advance(State& state, decant::Token next) const noexcept {
    state.seen += next == token ? 1 : 0;
  }
  DECANT_HOST_DEVICE void edit(auto& row, const auto& /*history*/, const State& state) const {
    if (state.seen >= times) row.ban(token);
  }
};
// doc: end

// doc: model
/// Always expects the token after the last.
struct Counter {
  std::vector<float> logits;

  static int vocab_size() { return 8; }

  decant::Logits forward(decant::Span<const decant::Feed> feeds, int positions) {
    logits.clear();
    for (const decant::Feed& feed : feeds) {
      for (const decant::Token last : feed.tokens.last(static_cast<std::size_t>(positions))) {
        for (int next = 0; next < 8; ++next) logits.push_back(next == (last + 1) % 8 ? 30.0F : 0.0F);
      }
    }
    return {logits, logits.size() / 8, 8};
  }
};
// doc: end

// doc: constraint
/// Never lets a token follow itself.
struct NoStutter {
  std::vector<decant::Token> output;

  void allow(decant::Span<std::int32_t> mask) const {
    for (std::int32_t& word : mask) word = -1;
    if (!output.empty()) mask[output.back() / 32] &= ~(1 << output.back() % 32);
  }
  void advance(decant::Token token) { output.push_back(token); }
  void rewind(std::size_t count) { output.resize(output.size() - count); }
};
// doc: end

}

TEST_CASE("the README's example", "[manual]") {
  // doc: readme
  const std::vector<float> logits{1.0F, 3.5F, 0.2F, 3.0F};  // or f16, bf16, f64
  const decant::Decoding decoding = decant::Sampled{.seed = 42, .temperature = 0.8F, .top_p = 0.9F};

  // The position is the index that the token takes in its sequence.
  const decant::Token token = decant::sample(logits, decoding, 17);

  // Log this line, and the run can be repeated on any machine.
  const std::string line = decant::to_string(decoding);  // sampled(seed=42, temperature=0.8, top_p=0.9)
  const decant::Token again = decant::sample(logits, decant::parse<decant::Decoding>(line), 17);
  // doc: end
  CHECK((token == 1 || token == 3));
  CHECK(again == token);
  CHECK(line == "sampled(seed=42, temperature=0.8, top_p=0.9)");
}

TEST_CASE("the manual's batch of rows, on the caller's threads", "[manual]") {
  const std::size_t rows = 3;
  const std::vector<float> data = rising_rows(rows);
  const decant::Decoding decoding = decant::Sampled{.seed = 1, .top_k = 1};
  const std::size_t position = 5;

  // doc: threads
  // An engine would hand the tasks to its own pool.
  const auto parallel_for = [](int n, decant::Task task) {
    std::vector<std::thread> threads;
    for (int i = 1; i < n; ++i) threads.emplace_back(task, i);
    task(0);
    for (std::thread& thread : threads) thread.join();
  };
  decant::Host backend({.threads = 4, .parallel_for = parallel_for});
  // doc: end

  // doc: rows
  std::vector<decant::Token> tokens(rows);
  std::vector<decant::Status> statuses(rows);
  decant::sample(backend, decant::Logits{data, rows, vocab}, decoding, position, tokens, statuses);
  // doc: end
  CHECK(tokens == std::vector<decant::Token>{1, 2, 3});
}

TEST_CASE("the manual's chain", "[manual]") {
  const std::vector<float> logits{4.0F, 3.9F, 0.0F};
  const std::vector<decant::Token> so_far{0};

  // doc: chain
  const auto policies = decant::chain(decant::RepetitionPenalty{1.5F}, WithinMargin{1.0F}, decant::Temperature{0.8F});
  decant::Philox rng(42);  // or std::mt19937_64
  const decant::Token token = decant::sample(logits, policies, rng, decant::History{so_far});
  // doc: end
  CHECK(token == 1);
}

TEST_CASE("the manual's engine form", "[manual]") {
  decant::Host backend;
  const std::vector<float> data = rising_rows(2);

  // doc: engine_form
  // When a request arrives: validate and pack it, once.
  const decant::Request request{.decoding = decant::Sampled{.seed = 7, .top_p = 0.9F}, .edits = {.no_repeat_ngram = 1}};
  const std::vector<std::byte> rules = decant::pack(request, vocab);
  std::vector<decant::Token> history{1, 5};

  // The arrays of a step: that request, and a greedy one without edits.
  const std::vector<decant::RowOptions> options{decant::RowOptions(request.decoding), {}};
  const std::vector<std::uint64_t> positions{history.size(), 40};
  const std::vector<decant::RowState> states{{rules.data(), history, history.size(), /*prompt_length=*/2}, {}};

  std::vector<decant::Token> tokens(2);
  std::vector<decant::Status> statuses(2);
  decant::sample(backend, {.logits = {data, 2, vocab}, .options = options, .positions = positions, .states = states},
                 {.tokens = tokens, .statuses = statuses});
  // doc: end
  CHECK(statuses == std::vector(2, decant::Status::ok));
  CHECK((tokens[0] != 1 && tokens[0] != 5));
  CHECK(tokens[1] == 2);
}

TEST_CASE("the manual's index", "[manual]") {
  decant::Host backend;
  const std::vector<float> logits = rising_rows(1);
  const decant::Request request{.edits = {.no_repeat_ngram = 1}, .stop = {.max_new_tokens = 3}};
  const std::vector<std::byte> rules = decant::pack(request, vocab);
  const std::vector<decant::Token> prompt{1, 5};
  const std::vector<decant::RowOptions> options{decant::RowOptions(request.decoding)};
  std::vector<std::uint64_t> positions{prompt.size()};
  std::vector<decant::Token> tokens(1);
  std::vector<decant::Status> statuses(1);

  // doc: index
  // When a request arrives: index its history, once.
  std::vector<std::byte> index = decant::make_index(request, vocab, {prompt, /*prompt_length=*/2});
  std::vector<decant::Token> history = prompt;
  history.resize(2 + 3);  // Room for max_new_tokens.
  std::vector<decant::RowState> states{{rules.data(), history, /*length=*/2, /*prompt_length=*/2}};
  states[0].index = index.empty() ? nullptr : index.data();

  for (int step = 0; step < 3; ++step) {
    decant::sample(backend, {.logits = logits, .options = options, .positions = positions, .states = states},
                   {.tokens = tokens, .statuses = statuses});
    history[positions[0]++] = tokens[0];
    states[0].length = positions[0];
    decant::update_indexes(backend, states);
  }
  // doc: end
  CHECK(statuses[0] == decant::Status::ok);
  CHECK(history == std::vector<decant::Token>{1, 5, 0, 2, 3});
}

TEST_CASE("the manual's request", "[manual]") {
  // doc: request
  const decant::Request request{.decoding = decant::Sampled{.seed = 7, .top_p = 0.9F},
                                .edits = {.token_biases = {{5, -1.5F}}, .bad_words = {{1, 2}, {3}}},
                                .stop = {.eos = {0}, .max_new_tokens = 64},
                                .logprobs = {.kind = decant::LogprobKind::raw, .top = 5}};
  const std::string line =
      "sampled(seed=7, top_p=0.9) edits(token_biases=[5: -1.5], bad_words=[[1, 2], [3]]) "
      "stop(eos=[0], max_new_tokens=64) logprobs(kind=raw, top=5)";
  // doc: end
  CHECK(decant::to_string(request) == line);
  CHECK(decant::parse<decant::Request>(line) == request);
}

TEST_CASE("the manual's server", "[manual]") {
  decant::Host backend;
  const decant::Request request{.stop = {.max_new_tokens = 3}};
  const std::vector<decant::Token> prompt{4};
  std::vector<float> logits;
  const auto run_model = [&](const std::vector<decant::Slot>& slots) {
    logits = rising_rows(slots.size());
    return decant::Logits(logits, slots.size(), vocab);
  };
  std::vector<std::vector<decant::Token>> replies(2);
  const auto send = [&](decant::Slot slot, decant::Token token) {
    replies.at(static_cast<std::size_t>(slot)).push_back(token);
  };

  // doc: batch
  decant::Batch batch(backend, /*slots=*/64, vocab);
  std::vector<decant::Slot> running{batch.admit(request, prompt), batch.admit(request, prompt, {}, NoStutter{})};

  std::vector<decant::Token> tokens(64);
  std::vector<decant::Status> statuses(64);
  std::vector<decant::StopReason> stops(64);
  while (!running.empty()) {
    const std::size_t rows = running.size();
    batch.arrange(running);  // Row i of the logits belongs to running[i].
    batch.step(run_model(running), {{tokens.data(), rows}, {statuses.data(), rows}, {stops.data(), rows}});

    // On a GPU, copy these arrays to the host here. That is the step's one wait, however many slots it has.
    std::vector<decant::Slot> still_running;
    for (std::size_t i = 0; i < rows; ++i) {
      if (statuses[i] == decant::Status::ok) send(running[i], tokens[i]);
      if (stops[i] == decant::StopReason::none) {
        still_running.push_back(running[i]);
      } else {
        batch.release(running[i]);
      }
    }
    running = still_running;
  }
  // doc: end
  CHECK(replies == std::vector<std::vector<decant::Token>>{{1, 1, 1}, {2, 0, 2}});
}

TEST_CASE("the manual's generation", "[manual]") {
  std::vector<decant::Token> shown;

  // doc: generate
  Counter model;
  const std::vector<decant::Token> prompt{3};
  const auto request = decant::parse<decant::Request>("sampled(seed=1, top_k=5) stop(eos=[7])");
  const auto show = [&](const decant::Streamed& next) {
    shown.push_back(next.token);
    return true;  // false cancels
  };
  const decant::Generation result = decant::generate(model, prompt, request, {.on_token = show});
  // doc: end
  CHECK(result.tokens() == std::vector<decant::Token>{4, 5, 6, 7});
  CHECK(result.completions[0].stop == decant::StopReason::eos);
  CHECK(shown == result.tokens());
}

TEST_CASE("the manual's policies run within requests, and its rows are shared", "[manual]") {
  decant::Host backend;
  Counter model;
  const std::vector<decant::Token> prompt{1};
  const decant::Request request{.stop = {.max_new_tokens = 10}};

  // doc: request_with
  const decant::RequestWith own(request, AtMost{.token = 2, .times = 1}, WithinMargin{3.0F});
  const decant::Generation result = decant::generate(model, prompt, own);

  decant::Batch<decant::Host, AtMost, WithinMargin> batch(backend, /*slots=*/64, vocab);
  const decant::Slot first = batch.admit(own, prompt);
  const decant::Slot second = batch.admit(request, prompt);  // This slot has neither policy.
  // doc: end
  CHECK(result.tokens() == std::vector<decant::Token>{2, 3, 4, 5, 6, 7, 0, 1, 0, 1});

  const std::vector<float> data = rising_rows(4);
  const decant::Logits logits{data, 4, vocab};
  std::vector<decant::Token> tokens(3);
  std::vector<decant::Status> statuses(3);
  // doc: arrange_rows
  // Two slots draw from row 3 of the logits, and the last of three sequences is padding.
  batch.arrange({first, second, decant::no_slot}, /*rows=*/{3, 3, 0});
  batch.step(logits, {tokens, statuses});  // Each output has three elements.
  // doc: end
  CHECK(tokens == std::vector<decant::Token>{4, 4, 0});
}
