// Trees of drafts.
#include <algorithm>
#include <catch2/catch.hpp>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "support/alone.hpp"
#include "support/refusal.hpp"
#include "support/rounds.hpp"
#include "support/sampling.hpp"

namespace test { namespace {

using decant::ErrorCode;
using decant::Status;
using decant::StopReason;
using decant::Token;
using decant::Verdict;
using decant::Verification;

/// The trees of a round, end to end.
struct Forest {
  Tokens tokens{};
  Ints first_children{};
  Ints next_siblings{};
  std::vector<Row> rows{};

  decant::Drafts drafts(RoundArrays& arrays, std::size_t nodes) const {
    return {.mode = Verification::match,
            .gamma = nodes - 1,
            .tokens = arrays.keep(tokens),
            .first_children = arrays.keep(first_children),
            .next_siblings = arrays.keep(next_siblings)};
  }
};

RoundArrays verified(decant::Batch<Rig>& batch, const Forest& forest, std::size_t nodes,
                     const std::vector<Mask>& masks = {}) {
  RoundArrays arrays(forest.tokens.size() / nodes, nodes - 1);
  Ints words;
  for (const Mask& mask : masks) words.insert(words.end(), mask.begin(), mask.end());
  const decant::Bitmask mask = masks.empty() ? decant::Bitmask() : decant::Bitmask(arrays.keep(words), masks.size());
  const Stored stored(forest.rows);
  batch.verify(stored.logits(), forest.drafts(arrays, nodes), arrays.results, mask);
  arrays.verdict(0);  // The logits must outlast the work.
  return arrays;
}

TEST_CASE("a node's history is its own path, whatever its index", "[speculation][trees]") {
  decant::Batch<Rig> batch(rig, 1, 4);
  batch.admit(request_of("edits(presence_penalty=2)"), {3});
  const RoundArrays round =
      verified(batch, {{3, 0, 1}, {1, -1, -1}, {-1, 2, -1}, {{0, 3, 0, 0}, {9, 0, 0, 0}, {3, 0, 2, 0}}}, 3);
  CHECK(round.tokens(0) == Tokens{1, 0});
  CHECK(round.nodes(0) == Ints{0, 2});
  CHECK(round.verdict(0) == Verdict{2, 1, 2});
  CHECK(batch.output(0) == Tokens{1, 0});
}

TEST_CASE("a tree that has come without its root fails", "[speculation][trees]") {
  decant::Batch<Rig> batch(rig, 1, 8);
  batch.admit({}, {3});
  CHECK(verified(batch, {{6, 7}, {1, -1}, {-1, -1}, {row_for(7), row_for(1)}}, 2).verdict(0).status ==
        Status::invalid_argument);
}

Mask mask_after(const Tokens& output, int vocab) {
  return Dice(Toy::mix(std::accumulate(output.begin(), output.end(), output.size()))).mask(vocab);
}

/// Adds a tree with its nodes in any order. Many hold the token that their parent draws, and some hang on nothing.
void grow(Forest& forest, std::vector<Mask>& masks, const Alone& sequence, const Toy& toy, std::size_t nodes,
          Dice& dice) {
  Ints order(nodes);
  std::iota(order.begin(), order.end(), 0);
  for (std::size_t i = 2; i < nodes; ++i)
    std::swap(order[i], order[static_cast<std::size_t>(dice.between(1, static_cast<int>(i)))]);
  const std::size_t first = forest.tokens.size();
  forest.tokens.resize(first + nodes, -9);
  forest.first_children.resize(first + nodes, -1);
  forest.next_siblings.resize(first + nodes, -1);
  forest.rows.resize(first + nodes, sequence.logits(toy));
  masks.resize(first + nodes, mask_after(sequence.output, toy.vocab_size));

  std::vector<Alone> at(nodes, sequence);
  std::vector<std::size_t> attached{0};
  for (std::size_t i = 1; i < nodes; ++i) {
    if (dice.one_in(12)) continue;
    const auto node = static_cast<std::size_t>(order[i]);
    const std::size_t parent = dice.one_in(2) ? attached.back() : dice.pick(attached);
    Token token = dice.between(-1, toy.vocab_size);
    if (Alone drawn = at[parent]; !dice.one_in(3) && drawn.stop() == StopReason::none) {
      token = drawn.step(forest.rows[first + parent], masks[first + parent]).outcome.token;
    }
    at[node] = at[parent];
    at[node].output.push_back(token);
    if (token < 0 || token >= toy.vocab_size || at[parent].stop() != StopReason::none)
      at[node].status = Status::invalid_draft;
    forest.tokens[first + node] = token;
    forest.next_siblings[first + node] = std::exchange(forest.first_children[first + parent], order[i]);
    forest.rows[first + node] = at[node].logits(toy);
    masks[first + node] = mask_after(at[node].output, toy.vocab_size);
    attached.push_back(node);
  }
}

TEST_CASE("any tree gives the tokens and the reports of plain decoding", "[speculation][trees]") {
  Dice dice(17);
  const Toy toy{.seed = 5, .vocab_size = 12};
  const Tokens pool{0, 1, 2, 3, 4, 5};
  int deepest = 0;
  int reordered = 0;
  for (int run = 0; run < scaled(150, 20); ++run) {
    decant::Batch<Rig> batch(rig, 2, toy.vocab_size);
    std::vector<Alone> sequences;
    for (int i = 0; i < 2; ++i) {
      const Tokens prompt = dice.tokens(pool, 1, 6);
      Alone& alone = sequences.emplace_back(Alone{dice.request(pool, prompt, 0, 6), prompt, dice.one_in(2)});
      alone.request.logprobs = {decant::LogprobKind::raw, RoundArrays::top_width};
      batch.admit(alone.request, prompt, {},
                  alone.constrained ? decant::AnyConstraint(NoThrees{toy.vocab_size}) : decant::AnyConstraint());
    }
    for (int turn = 0; turn < 2; ++turn) {
      const auto nodes = static_cast<std::size_t>(Rig::is_emulated() ? 7 : dice.pick({2, 5, 12, 12, 40, 256}));
      Forest forest;
      std::vector<Mask> masks;
      for (const Alone& alone : sequences) grow(forest, masks, alone, toy, nodes, dice);
      const RoundArrays round = verified(batch, forest, nodes, masks);
      const std::vector<decant::Report> reports = RoundArrays::read(round.results.outputs.reports);
      const std::vector<decant::TokenLogprob> top = RoundArrays::read(round.results.outputs.top);

      for (std::size_t i = 0; i < sequences.size(); ++i) {
        Alone& alone = sequences[i];
        INFO(describe({.request = alone.request, .prompt = alone.prompt, .output = alone.output}));
        // Plain decoding goes on for as long as the tree holds its tokens.
        Ints path;
        std::size_t row = i * nodes;
        for (std::int32_t node = alone.stop() == StopReason::none ? 0 : -1; node != -1; ++row) {
          path.push_back(node);
          if (alone.stop() != StopReason::none) break;
          const Answer expected = alone.step(alone.logits(toy), mask_after(alone.output, toy.vocab_size));
          if (alone.status != Status::ok) break;
          REQUIRE(reports[row].rank == expected.report.rank);
          REQUIRE(reports[row].logprob == Approx(expected.report.logprob).margin(1e-5));
          REQUIRE(top[row * RoundArrays::top_width].token == expected.top.at(0).token);
          const auto at = [&](const Ints& array, std::int32_t index) {
            return array[i * nodes + static_cast<std::size_t>(index)];
          };
          node = at(forest.first_children, node);
          while (node != -1 && at(forest.tokens, node) != alone.output.back()) node = at(forest.next_siblings, node);
        }
        for (; row < (i + 1) * nodes; ++row) REQUIRE(reports[row] == decant::Report{});
        REQUIRE(round.nodes(i) == path);
        REQUIRE(batch.output(static_cast<decant::Slot>(i)) == alone.output);
        REQUIRE(batch.progress(static_cast<decant::Slot>(i)).stop == alone.stop());
        deepest = std::max(deepest, round.verdict(i).accepted);
        reordered += std::ranges::is_sorted(path) ? 0 : 1;
      }
    }
  }
  CHECK(deepest >= scaled(6, 2));
  CHECK(reordered > 0);
}

TEST_CASE("a malformed tree fails its own sequence", "[speculation][trees]") {
  const std::vector<std::pair<Ints, Ints>> links{
      {{1, 2, -1, -1}, {-1, -1, -1, -1}},          // Sound.
      {{1, 2, 1, -1}, {-1, -1, -1, -1}},           // A cycle of children.
      {{1, -1, -1, -1}, {-1, 2, 1, -1}},           // A cycle of siblings.
      {{1, 0, -1, -1}, {-1, -1, -1, -1}},          // Back to the root.
      {{1, -1, 3, 2}, {-1, -1, -1, -1}},           // A cycle that hangs on nothing.
      {{1, -1, -1, 3}, {-1, -1, -1, -1}},          // A node that is its own child.
      {{1, 3, 3, -1}, {-1, 2, -1, -1}},            // Two parents.
      {{1, 4, -1, -1}, {-1, -1, -1, -1}},          // Past the end.
      {{1, -1, -1, -1}, {-1, INT32_MIN, -1, -1}},  // Before the start.
      {{1, -1, -1, -1}, {2, -1, -1, -1}},          // A second root.
  };
  const bool constrained = GENERATE(false, true);
  decant::Batch<Rig> batch(rig, links.size(), 8);
  Forest forest;
  for (const auto& [children, siblings] : links) {
    batch.admit({}, {0}, {}, constrained ? decant::AnyConstraint(NoThrees{8}) : decant::AnyConstraint());
    forest.tokens.insert(forest.tokens.end(), {0, 1, 3, 3});
    forest.first_children.insert(forest.first_children.end(), children.begin(), children.end());
    forest.next_siblings.insert(forest.next_siblings.end(), siblings.begin(), siblings.end());
    forest.rows.insert(forest.rows.end(), {row_for(1), row_for(3), row_for(6), row_for(7)});
  }
  const RoundArrays round = verified(batch, forest, 4);
  CHECK(round.tokens(0) == Tokens{1, 3, 6});
  for (std::size_t i = 1; i < links.size(); ++i) {
    CAPTURE(i);
    CHECK(round.verdict(i) == Verdict{0, 0, 0, Status::invalid_argument, StopReason::error});
    CHECK(batch.output(static_cast<decant::Slot>(i)).empty());
  }
}

/// Allows all, counts its calls, and cannot take the token 2.
struct Counted {
  std::shared_ptr<int> calls = std::make_shared<int>();

  void allow(decant::Span<std::int32_t> mask) const { ++*calls, std::ranges::fill(mask, -1); }
  void advance(Token token) const {
    ++*calls;
    if (token == 2) throw std::runtime_error("a 2");
  }
  void rewind(std::size_t /*count*/) const { ++*calls; }
};

TEST_CASE("a constraint that throws on one branch spares the others", "[speculation][trees]") {
  decant::Batch<Rig> batch(rig, 2, 8);
  for (int i = 0; i < 2; ++i) batch.admit({}, {0}, {}, Counted());
  const RoundArrays round = verified(batch,
                                     {{0, 2, 1, 0, 2, 1},
                                      {1, -1, -1, 1, -1, -1},
                                      {-1, 2, -1, -1, 2, -1},
                                      {row_for(1), row_for(5), row_for(6), row_for(2), row_for(5), row_for(6)}},
                                     3);
  CHECK(round.tokens(0) == Tokens{1, 6});
  CHECK(round.verdict(1) == Verdict{1, 1, 1, Status::constraint_failed, StopReason::error});
  CHECK_THROWS_WITH(std::rethrow_exception(batch.cause(1)), "a 2");
}

TEST_CASE("a round calls a constraint a few times for each draft", "[speculation][trees]") {
  const Counted counted;
  const std::size_t nodes = Rig::is_emulated() ? 20 : 256;
  decant::Batch<Rig> batch(rig, 1, 8);
  batch.admit({}, {0}, {}, counted);
  // A spine, each of whose nodes also has a leaf.
  Forest forest{Tokens(nodes, 1), Ints(nodes, -1), Ints(nodes, -1), std::vector(nodes, row_for(1))};
  forest.first_children[0] = 1;
  for (std::size_t i = 1; i + 2 < nodes; i += 2) {
    forest.first_children[i] = static_cast<std::int32_t>(i + 2);
    forest.next_siblings[i] = static_cast<std::int32_t>(i + 1);
  }
  forest.tokens[0] = decant::no_token;
  for (int turn = 0; turn < 2; ++turn) {
    *counted.calls = 0;
    CHECK(verified(batch, forest, nodes).tokens(0) == Tokens(nodes / 2 + 1, 1));
    CHECK(*counted.calls <= 3 * static_cast<int>(nodes) + 2);
  }

  CachedToyModel target({.vocab_size = 8});
  target.logits = [](const Tokens& /*context*/) { return row_for(1); };
  CachedToyModel drafter = target;
  const int gamma = scaled(64, 12);
  *counted.calls = 0;
  decant::speculate(rig, target, drafter, {0}, {.stop = {.max_new_tokens = 3 * (gamma + 1)}},
                    {.gamma = gamma, .first_pass = false, .generate = {.constraint = counted}});
  CHECK(target.passes == 3);
  CHECK(*counted.calls <= 3 * 5 * (gamma + 1));
}

TEST_CASE("a round of trees that cannot be meant is refused", "[speculation][trees]") {
  decant::Batch<Rig> batch(rig, 1, 8);
  batch.admit({}, {0});
  const Forest forest{{0, 1}, {1, -1}, {-1, -1}, {row_for(1), row_for(2)}};
  const Stored stored(forest.rows);
  RoundArrays arrays(1, 1);
  const auto refused = [&](auto change, ErrorCode code, const char* part) {
    decant::Drafts drafts = forest.drafts(arrays, 2);
    decant::VerifyOutputs results = arrays.results;
    change(drafts, results);
    check_refusal(refusal_of([&] { batch.verify(stored.logits(), drafts, results); }), code, {part});
  };
  refused([](auto& drafts, auto&) { drafts.mode = Verification::ratio; }, ErrorCode::unsupported, "by match");
  refused([](auto& drafts, auto&) { drafts.gamma = 256; }, ErrorCode::invalid_option, "[1, 255]");
  refused([](auto& drafts, auto&) { drafts.next_siblings = {}; }, ErrorCode::invalid_shape, "next_siblings");
  refused([](auto& drafts, auto&) { drafts.tokens = drafts.tokens.first(1); }, ErrorCode::invalid_shape, "tokens");
  refused([](auto& drafts, auto&) { drafts.ends = drafts.tokens.first(1); }, ErrorCode::unsupported, "ragged");
  refused([](auto&, auto& results) { results.nodes = {}; }, ErrorCode::invalid_shape, "nodes");
  check_refusal(refusal_of([&] { batch.draft(stored.logits(), forest.drafts(arrays, 2), 0); }), ErrorCode::unsupported,
                {"not trees"});
  CHECK(batch.output(0).empty());
}

}}
