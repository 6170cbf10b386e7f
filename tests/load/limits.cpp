// Every limit of `docs/limits.md`: at it, just past it and far past it, under a cap on memory and time.
#include <catch2/catch.hpp>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <new>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "decant/adapters/generation_config.hpp"
#include "load/cap.hpp"
#include "support/allocations.hpp"
#include "support/refusal.hpp"
#include "support/rig.hpp"
#include "support/turns.hpp"

namespace {

namespace limits = decant::limits;
using decant::Request;
using test::Tokens;
using Size = std::int64_t;
using Use = std::function<void()>;

/// A refusal has allocated no more than its message takes.
constexpr std::size_t refusal_bytes = 4096;

std::size_t as_size(Size n) { return static_cast<std::size_t>(n); }

void check_refused(Size limit, Size size, const Use& use, std::size_t most_bytes = refusal_bytes) {
  INFO("a size of " << size);
  std::optional<decant::Error> error;
  CHECK(test::peak_bytes_of([&] { error = test::refusal_of(use); }) <= most_bytes);
  REQUIRE(error.has_value());
  CHECK_THAT(error->what(), Catch::Contains(std::to_string(limit)));
}

/// For a size that is only a number, which can be anything.
void check_number(const char* name, Size limit, const std::function<void(Size)>& use) {
  INFO(name);
  CHECK_NOTHROW(use(limit));
  for (const Size size : {limit + 1, Size{1} << 32, INT64_MAX}) check_refused(limit, size, [&] { use(size); });
}

/// For a size that the input really has. Making the input is not counted.
void check_input(const char* name, Size limit, const std::function<Use(std::size_t)>& prepare) {
  INFO(name);
  CHECK_NOTHROW(prepare(as_size(limit))());
  for (const Size size : {limit + 1, limit < 1 << 16 ? 100 * limit : 4 * limit}) {
    check_refused(limit, size, prepare(as_size(size)));
  }
}

void admit(const Request& request, decant::Span<const decant::Token> prompt = {}) {
  static decant::Batch batch(test::rig, 1, 2);
  batch.release(batch.admit(request, prompt));
}

void search(const Request& request, Size source = 0) {
  static const std::vector<Tokens> one{{1}};
  decant::BeamSearch(test::rig, request, {one, 2, source});
}

void check_list(const char* name, Size limit, void (*fill)(Request&, std::size_t)) {
  check_input(name, limit, [=](std::size_t size) -> Use {
    Request request{.stop = {.eos = {0}, .max_new_tokens = 1}};
    fill(request, size);
    const bool searches = std::holds_alternative<decant::Beam>(request.decoding);
    return [searches, request = std::move(request)] { searches ? search(request) : admit(request); };
  });
}

/// A refused shape must not be read, so only one within the limits gets its memory.
void sample(Size rows, Size vocab) {
  const bool fits = rows <= limits::rows && vocab <= limits::vocab;
  std::vector<float> logits(fits ? as_size(rows * vocab) : 1);
  logits.back() = 1;
  Tokens tokens(fits ? as_size(rows) : 1, -1);
  std::vector<decant::Status> statuses(tokens.size());
  decant::sample(test::rig, {logits.data(), rows, vocab}, decant::Greedy{}, 0, tokens, statuses);
  CHECK(tokens.back() == vocab - 1);
}

void verify(Size gamma) {
  const std::size_t drafted = gamma <= limits::gamma ? as_size(gamma) : 1;
  const std::vector<float> logits(drafted + 1);
  const decant::RowOptions greedy;
  const std::uint64_t position = 0;
  Tokens drafts(drafted);
  Tokens tokens(logits.size());
  std::vector<decant::Status> statuses(logits.size());
  decant::Verdict verdict;
  decant::verify(test::rig, {{logits, logits.size(), 1}, {&greedy, 1}, {&position, 1}},
                 {.gamma = gamma, .tokens = drafts}, {{tokens, statuses}, {&verdict, 1}});
  CHECK(verdict.accepted == gamma);
}

/// A tree that is one line, from its last node back to its first.
void verify_tree(Size gamma) {
  const std::size_t size = gamma < limits::nodes ? as_size(gamma) + 1 : 2;
  const std::vector<float> logits(size);
  const decant::RowOptions greedy;
  const std::uint64_t position = 0;
  std::vector<std::int32_t> children{static_cast<std::int32_t>(size) - 1, -1};
  while (children.size() < size) children.push_back(static_cast<std::int32_t>(children.size()) - 1);
  const std::vector<std::int32_t> siblings(size, -1);
  Tokens drafts(size);
  Tokens tokens(size);
  std::vector<std::int32_t> path(size);
  std::vector<decant::Status> statuses(size);
  decant::Verdict verdict;
  decant::verify(test::rig, {{logits, size, 1}, {&greedy, 1}, {&position, 1}},
                 {.mode = decant::Verification::match,
                  .gamma = gamma,
                  .tokens = drafts,
                  .first_children = children,
                  .next_siblings = siblings},
                 {{tokens, statuses}, {&verdict, 1}, 0, path});
  CHECK(verdict.accepted == gamma);
}

std::string padded(const char* text, std::size_t size) {
  std::string result(text);
  result.resize(size, ' ');
  return result;
}

}

TEST_CASE("the limits on shapes", "[limits]") {
  const test::Cap cap(30);
  check_number("vocab", limits::vocab, [](Size n) { sample(1, n); });
  check_number("rows", limits::rows, [](Size n) { sample(n, 1); });
  check_number("a batch's vocab", limits::vocab, [](Size n) { decant::Batch(test::rig, 1, n); });
  check_number("slots", limits::rows, [](Size n) { decant::Batch(test::rig, n, 1); });
  check_number("gamma", limits::gamma, verify);
  check_number("gamma", limits::nodes - 1, verify_tree);
  check_number("threads", 4096, [](Size n) { decant::Host({.threads = n, .parallel_for = [](int, decant::Task) {}}); });
}

TEST_CASE("the limits on a request", "[limits]") {
  const test::Cap cap(30);
  admit({});
  check_number("max_new_tokens", limits::history, [](Size n) { admit({.stop = {.max_new_tokens = n}}); });
  check_input("history", limits::history, [](std::size_t n) -> Use {
    return [prompt = Tokens(n - 5)] { admit({.stop = {.max_new_tokens = 5}}, prompt); };
  });
  check_number("top_logprobs", limits::top_logprobs, [](Size n) {
    admit({.logprobs = {decant::LogprobKind::raw, n}});
  });
  check_number("no_repeat_ngram", 1024, [](Size n) { admit({.edits = {.no_repeat_ngram = n}}); });
  check_number("dry_allowed_length", 1024, [](Size n) { admit({.edits = {.dry_allowed_length = n}}); });

  using std::size_t;
  check_list("eos", limits::eos, [](Request& r, size_t n) { r.stop.eos.resize(n); });
  check_list("stop_sequences", limits::stop_sequences, [](Request& r, size_t n) { r.stop.sequences.assign(n, {1}); });
  check_list("breakers", limits::breakers, [](Request& r, size_t n) { r.edits.dry_breakers.resize(n); });
  check_list("exempt tokens", limits::breakers, [](Request& r, size_t n) { r.edits.repetition_exempt.resize(n); });
  check_list("thinking_phrase", limits::thinking_phrase, [](Request& r, size_t n) {
    r.thinking = {Tokens(n), Tokens(n, 1), 0};
  });
  check_list("named tokens", limits::top_logprobs, [](Request& r, size_t n) {
    r.logprobs = {decant::LogprobKind::raw, 0, Tokens(n)};
  });
  const auto stream = [](const std::vector<std::string>& strings) -> Use {
    return [request = Request{.stop = {.strings = strings}}] {
      decant::TextStream(request, [](decant::Token) { return ""; });
    };
  };
  check_input("stop_strings", limits::stop_strings, [&](size_t n) { return stream({n, "a"}); });
  check_input("stop_string", limits::stop_string, [&](size_t n) { return stream({std::string(n, 'a')}); });

  // One of each way in which a list is counted: by its entries, by its tokens, and by the tokens of all its phrases.
  check_list("token_biases", limits::list, [](Request& r, size_t n) { r.edits.token_biases.resize(n); });
  check_list("suppress", limits::list, [](Request& r, size_t n) { r.edits.suppress.resize(n); });
  check_list("bad_words", limits::list, [](Request& r, size_t n) { r.edits.bad_words = {{0, 1}, Tokens(n - 2)}; });
  check_list("sequence_biases", limits::list, [](Request& r, size_t n) {
    r.edits.sequence_biases = {{{0, 1}}, {Tokens(n - 2)}};
  });
}

TEST_CASE("the limits on a beam search", "[limits]") {
  const test::Cap cap(30);
  using decant::Beam;
  check_number("width", limits::width, [](Size n) { search({Beam{.width = n}}); });
  check_number("source", limits::source, [](Size n) { search({Beam{.coverage = 1}}, n); });
  check_list("required_phrases", limits::required_phrases,
             [](Request& r, std::size_t n) { r.decoding = Beam{.required = std::vector(n, Tokens{1})}; });
  check_list("required_length", limits::required_length,
             [](Request& r, std::size_t n) { r.decoding = Beam{.required = {Tokens(n)}}; });

  check_input("beams", limits::rows / 2, [](std::size_t n) -> Use {
    return [prompts = std::vector<Tokens>(n)] {
      decant::BeamSearch(test::rig, {.decoding = Beam{.width = 2}, .stop = {.max_new_tokens = 1}}, {prompts, 2});
    };
  });

  const auto search_for = [](Size length) {
    search({.decoding = Beam{.width = limits::width}, .stop = {.max_new_tokens = length - 1}});
  };
  const Size longest = limits::beam_tokens / limits::width;
  // It passes the checks, and then asks for 3 GiB. This also shows that the cap holds.
  CHECK_THROWS_AS(search_for(longest), std::bad_alloc);
  for (const Size n : {longest + 1, limits::history}) check_refused(limits::beam_tokens, n, [&] { search_for(n); });
}

TEST_CASE("the limits on text", "[limits]") {
  const test::Cap cap(30);
  check_input("line", limits::line,
              [](std::size_t n) -> Use { return [line = padded("greedy", n)] { test::request_of(line); }; });
  check_input("config_bytes", limits::config_bytes,
              [](std::size_t n) -> Use { return [text = padded("{}", n)] { decant::parse_generation_config(text); }; });

  // The depth is checked on a copy of the text, and a file is read until it passes the limit.
  const auto nested = [](Size depth) {
    return "{\"a\":" + std::string(as_size(depth - 1), '[') + std::string(as_size(depth - 1), ']') + "}";
  };
  CHECK_NOTHROW(decant::parse_generation_config(nested(limits::config_depth)));
  for (const Size depth : {limits::config_depth + 1, limits::config_bytes / 4}) {
    const std::string text = nested(depth);
    check_refused(
        limits::config_depth, depth, [&] { decant::parse_generation_config(text); }, text.size() + refusal_bytes);
  }
  check_refused(
      limits::config_bytes, INT64_MAX, [] { decant::load_generation_config("/dev/zero"); }, 4 * limits::config_bytes);
}

TEST_CASE("a generation_config.json takes memory in step with its size", "[costs]") {
  const test::Cap cap(10);
  for (const char* item : {"{},", "[0],", "0,"}) {
    std::string text = "{\"bad_words_ids\":[";
    while (text.size() < 1 << 18) text += item;
    text += "[0]]}";
    decant::GenerationConfig config;
    INFO(item);
    const auto read = [&] { static_cast<void>(decant::try_parse_generation_config(text, {}, config)); };
    CHECK(test::peak_bytes_of(read) <= 40 * text.size());
  }
}
