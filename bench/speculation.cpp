// One round through `verify`, with drafts from a drafter whose logits are the target's, jittered.
#include <cstdint>
#include <string>
#include <vector>

#include "decant/decant.hpp"
#include "harness.hpp"

namespace bench {
namespace {

constexpr std::size_t gamma = 5;
constexpr std::size_t places = gamma + 1;
constexpr std::size_t positions = 64;

/// A round of drafts and its outcome, worked out before the clock starts.
struct Prepared {
  std::uint64_t position;
  decant::Token drafts[gamma];
  decant::Verdict verdict;
};

/// The peer `sample` draws plainly from as many rows as the round reaches.
void verify_rounds(benchmark::State& state, const decant::Sampled& decoding, decant::Verification mode) {
  const RowSet target("broad", usual_vocab, decant::Element::f32, 5 * places);
  const RowSet drafter("broad", usual_vocab, decant::Element::f32, 5 * places, 0.9F);
  const decant::RowOptions options(decoding);
  decant::Host host;
  decant::Token tokens[places];
  decant::Status statuses[places];
  const auto verify = [&](std::size_t first, Prepared& round) {
    decant::verify(host, {target.logits(first, places), {&options, 1}, {&round.position, 1}},
                   {.mode = mode, .gamma = gamma, .tokens = round.drafts, .logits = drafter.logits(first, gamma)},
                   {{tokens, statuses}, {&round.verdict, 1}});
  };

  std::vector<Prepared> rounds(5 * positions);
  double accepted = 0;
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    Prepared& round = rounds[i];
    round.position = i * places;
    std::int32_t count = 0;
    for (std::size_t place = 0; place < gamma; ++place) {
      decant::draft(host, {drafter.logits(i % 5 * places + place), {&options, 1}, {&round.position, 1}},
                    {.mode = mode, .gamma = gamma, .tokens = round.drafts, .counts = {&count, 1}}, place,
                    target.vocab());
    }
    verify(i % 5 * places, round);
    accepted += round.verdict.accepted;
  }

  const auto round_at = [&](std::size_t first, std::uint64_t call) -> Prepared& {
    return rounds[call / 5 % positions * 5 + first / places];
  };
  const auto plain = [&](std::size_t first, std::uint64_t call) {
    const Prepared& round = round_at(first, call);
    for (std::size_t place = 0; place < static_cast<std::size_t>(round.verdict.count); ++place) {
      const std::uint64_t position = round.position + place;
      decant::sample(host, {target.logits(first + place), {&options, 1}, {&position, 1}}, {{tokens, 1}, {statuses, 1}});
    }
  };
  compare(state, target, places, [&](std::size_t first, std::uint64_t call) { verify(first, round_at(first, call)); },
          {{"sample", plain}});

  const double mean = accepted / static_cast<double>(rounds.size());
  state.counters["acceptance"] = mean / gamma;
  state.counters["reads"] = state.counters["reads"] * places / (mean + 1);  // For each position reached.
}

/// Binary trees of 32 nodes, of which a round reaches from one to five. The peer `sample` draws from those.
void verify_trees(benchmark::State& state, const decant::Sampled& decoding) {
  constexpr std::size_t nodes = 32;
  const RowSet target("broad", usual_vocab, decant::Element::f32, nodes);
  const decant::RowOptions options(decoding);
  decant::Host host;
  decant::Token tokens[nodes];
  decant::Status statuses[nodes];
  const auto draw = [&](std::size_t node, std::uint64_t position) {
    decant::sample(host, {target.logits(node), {&options, 1}, {&position, 1}}, {{tokens, 1}, {statuses, 1}});
    return tokens[0];
  };
  const auto link = [](std::size_t node) { return node < nodes ? static_cast<std::int32_t>(node) : -1; };
  std::vector<std::int32_t> children;
  std::vector<std::int32_t> siblings;
  for (std::size_t node = 0; node < nodes; ++node) {
    children.push_back(link(2 * node + 1));
    siblings.push_back(node % 2 == 1 ? link(node + 1) : -1);
  }

  // Round i starts at the position 8 i, and accepts the second child i % 5 times.
  const auto along_path = [](std::uint64_t round, auto visit) {
    for (std::size_t depth = 0, node = 0; depth <= round % 5; ++depth, node = 2 * node + 2)
      visit(node, 8 * round + depth, depth < round % 5);
  };
  std::vector<std::vector<decant::Token>> drafts(5 * positions, std::vector<decant::Token>(nodes, decant::no_token));
  for (std::size_t round = 0; round < drafts.size(); ++round) {
    along_path(round, [&](std::size_t node, std::uint64_t position, bool accepts) {
      if (accepts) drafts[round][2 * node + 2] = draw(node, position);
    });
  }
  const auto verify = [&](std::size_t /*first*/, std::uint64_t call) {
    const std::uint64_t position = 8 * (call % drafts.size());
    decant::Verdict verdict;
    std::int32_t path[nodes];
    decant::verify(host, {target.logits(0, nodes), {&options, 1}, {&position, 1}},
                   {.mode = decant::Verification::match,
                    .gamma = nodes - 1,
                    .tokens = drafts[call % drafts.size()],
                    .first_children = children,
                    .next_siblings = siblings},
                   {{tokens, statuses}, {&verdict, 1}, 0, path});
  };
  const auto plain = [&](std::size_t /*first*/, std::uint64_t call) {
    along_path(call % drafts.size(),
               [&](std::size_t node, std::uint64_t position, bool /*accepts*/) { draw(node, position); });
  };
  compare(state, target, nodes, verify, {{"sample", plain, &target}});
  state.counters["reads"] = state.counters["reads"] * nodes / 3;
}

}

void add_speculation() {
  const std::pair<std::string, decant::Sampled> decodings[] = {
      {"top-k", {.seed = 1, .temperature = 0.8F, .top_k = 40, .top_p = 0.95F}},
      {"temperature", {.seed = 1, .temperature = 0.8F}},
      {"top-p", {.seed = 1, .top_p = 0.9F}}};
  for (const auto& entry : decodings) {
    for (const decant::Verification mode : {decant::Verification::match, decant::Verification::ratio}) {
      add("verify/" + entry.first + (mode == decant::Verification::match ? ", by match" : ", by ratio"),
          [=](benchmark::State& state) { verify_rounds(state, entry.second, mode); });
    }
    add("verify/" + entry.first + ", a tree", [=](benchmark::State& state) { verify_trees(state, entry.second); });
  }
}

}
