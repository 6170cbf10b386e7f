#include "support/turns.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "decant/engine/index.hpp"
#include "decant/engine/sample.hpp"
#include "decant/engine/text/parse.hpp"
#include "decant/engine/text/print.hpp"
#include "support/reference.hpp"
#include "support/rows.hpp"

namespace test {
namespace {

std::vector<unsigned char> bytes_of(const decant::Logits& logits) {
  const auto elements = static_cast<std::size_t>((logits.rows() - 1) * logits.stride() + logits.vocab());
  std::vector<unsigned char> bytes(elements * decant::detail::size_of(logits.element()));
  Rig::download<unsigned char>(bytes.data(), {static_cast<const unsigned char*>(logits.data()), bytes.size()});
  return bytes;
}

/// What a `RowState` points to.
struct PlacedTurn {
  Rig::Buffer<std::byte> rules;
  Rig::Buffer<decant::Token> tokens;
  Rig::Buffer<std::uint32_t> mask;
  Rig::Buffer<std::byte> index;
};

std::vector<std::byte> index_for(const Turn& turn) {
  if (!turn.unindexed) return {};
  Tokens covered = turn.history();
  covered.resize(covered.size() - std::min(*turn.unindexed, turn.output.size()));
  return decant::make_index(turn.request, turn.row.size(), {covered, turn.prompt.size()});
}

bool near(float actual, float expected) {
  return actual == expected || std::fabs(actual - expected) <= 1e-5F + 1e-6F * std::fabs(std::max(expected, -3e38F));
}

}

Tokens Turn::history() const {
  Tokens tokens = prompt;
  tokens.insert(tokens.end(), output.begin(), output.end());
  return tokens;
}

Tokens Answer::kept() const {
  Tokens tokens;
  for (std::size_t id = 0; id < distribution.size(); ++id) {
    if (distribution[id] != -INFINITY) tokens.push_back(static_cast<decant::Token>(id));
  }
  return tokens;
}

std::vector<Answer> answers(std::vector<Turn>& turns, Layout layout) {
  const std::size_t count = turns.size();
  const std::size_t vocab = turns.at(0).row.size();
  std::vector<Row> rows;
  std::vector<decant::RowOptions> options;
  std::vector<std::uint64_t> positions;
  std::vector<decant::RowState> states;
  std::vector<PlacedTurn> memory;
  Mask masks;
  std::size_t width = 1;
  for (const Turn& turn : turns) {
    const Tokens history = turn.history();
    rows.push_back(turn.row);
    options.emplace_back(turn.request.decoding, turn.request.logprobs);
    positions.push_back(history.size());
    memory.push_back(
        {placed(decant::pack(turn.request, vocab)), placed(history), placed(turn.own_mask), placed(index_for(turn))});
    const auto* const own_mask = reinterpret_cast<const std::int32_t*>(memory.back().mask.data());
    states.push_back({memory.back().rules.data(), memory.back().tokens, history.size(), turn.prompt.size(),
                      turn.own_mask.empty() ? nullptr : own_mask,
                      memory.back().index.size() == 0 ? nullptr : memory.back().index.data()});
    const Mask mask = turn.mask.empty() ? Mask((vocab + 31) / 32, ~0U) : turn.mask;
    masks.insert(masks.end(), mask.begin(), mask.end());
    width = std::max(width, static_cast<std::size_t>(turn.request.logprobs.top));
  }

  const Stored stored(rows, layout);
  const std::vector<unsigned char> before = bytes_of(stored.logits());
  const auto placed_options = placed(options);
  const auto placed_positions = placed(positions);
  const auto placed_states = placed(states);
  const auto placed_masks = placed(masks);
  decant::Inputs inputs{
      .logits = stored.logits(), .options = placed_options, .positions = placed_positions, .states = placed_states};
  if (std::ranges::any_of(turns, [](const Turn& turn) { return !turn.mask.empty(); })) {
    inputs.mask = {placed_masks, count};
  }
  auto tokens = Rig::allocate<decant::Token>(count);
  auto statuses = Rig::allocate<decant::Status>(count);
  auto stops = Rig::allocate<decant::StopReason>(count);
  auto reports = Rig::allocate<decant::Report>(count);
  auto top = Rig::allocate<decant::TokenLogprob>(count * width);
  auto distribution = Rig::allocate<float>(count * vocab);
  decant::sample(rig, inputs, {tokens, statuses, stops, reports, top, distribution});
  if (bytes_of(stored.logits()) != before) throw std::logic_error("the caller's logits were written");

  std::vector<Answer> results(count);
  for (std::size_t i = 0; i < count; ++i) {
    Answer& result = results[i];
    turns[i].row = stored.rows()[i];
    result.top.resize(width);
    result.distribution.resize(vocab);
    Rig::download<decant::Token>(&result.outcome.token, {tokens.data() + i, 1});
    Rig::download<decant::Status>(&result.outcome.status, {statuses.data() + i, 1});
    Rig::download<decant::StopReason>(&result.stop, {stops.data() + i, 1});
    Rig::download<decant::Report>(&result.report, {reports.data() + i, 1});
    Rig::download<decant::TokenLogprob>(result.top.data(), {top.data() + i * width, width});
    Rig::download<float>(result.distribution.data(), {distribution.data() + i * vocab, vocab});
    for (; decant::Count(result.top.size()) > result.report.listed; result.top.pop_back()) {
      if (result.top.back() != decant::TokenLogprob{decant::no_token, -INFINITY}) {
        throw std::logic_error("a spare entry of the top list is not blank");
      }
    }
  }
  return results;
}

Answer answer(Turn turn) {
  std::vector<Turn> turns{std::move(turn)};
  return answers(turns)[0];
}

std::string difference(const Answer& actual, const Answer& expected) {
  std::ostringstream out;
  const auto compare = [&](bool same, const std::string& name, const auto& is, const auto& wanted) {
    if (!same && out.tellp() < 400) out << name << " is " << is << ", not " << wanted << "; ";
  };
  const decant::Report& is = actual.report;
  const decant::Report& wanted = expected.report;
  compare(actual.outcome == expected.outcome, "the token", actual.outcome, expected.outcome);
  compare(actual.stop == expected.stop, "the stop", to_string(actual.stop), to_string(expected.stop));
  compare(near(is.logprob, wanted.logprob), "the logprob", is.logprob, wanted.logprob);
  compare(is.rank == wanted.rank, "the rank", is.rank, wanted.rank);
  compare(is.listed == wanted.listed, "listed", is.listed, wanted.listed);
  for (std::size_t i = 0; i < std::min(actual.top.size(), expected.top.size()); ++i) {
    const auto [token, logprob] = expected.top[i];
    compare(actual.top[i].token == token, "top " + std::to_string(i), actual.top[i].token, token);
    compare(near(actual.top[i].logprob, logprob), "its logprob", actual.top[i].logprob, logprob);
  }
  for (std::size_t id = 0; id < expected.distribution.size(); ++id) {
    if (near(actual.distribution.at(id), expected.distribution[id])) continue;
    compare(false, "token " + std::to_string(id), actual.distribution[id], expected.distribution[id]);
  }
  return out.str();
}

decant::Request request_of(const std::string& line) { return decant::parse<decant::Request>(line); }

std::string describe(const Turn& turn) {
  std::string text = decant::to_string(turn.request) + "\nprompt ";
  decant::detail::print(text, turn.prompt);
  decant::detail::print(text += " output ", turn.output);
  if (turn.unindexed) text += decant::detail::concat(" indexed but for ", *turn.unindexed);
  return text;
}

int Dice::below(int n) { return static_cast<int>(rows::splitmix64(state_) % static_cast<std::uint64_t>(n)); }

Tokens Dice::tokens(const Tokens& pool, int fewest, int most) {
  Tokens tokens(static_cast<std::size_t>(between(fewest, most)));
  for (decant::Token& token : tokens) token = pick(pool);
  return tokens;
}

Mask Dice::mask(int vocab) {
  Mask words(static_cast<std::size_t>(vocab + 31) / 32);
  for (std::uint32_t& word : words) {
    const std::uint64_t bits = rows::splitmix64(state_);
    word = static_cast<std::uint32_t>(bits | bits >> 32);
  }
  return words;
}

Tokens Dice::phrase(const Tokens& pool, const Tokens& history) {
  if (one_in(2)) return tokens(pool, 1, 3);
  Tokens phrase(history.end() - std::min<std::ptrdiff_t>(below(4), std::ssize(history)), history.end());
  phrase.push_back(pick(pool));
  return phrase;
}

decant::Thinking Dice::thinking(const Tokens& pool) {
  return {tokens(pool, 1, 2), tokens(pool, 1, 3), pick({0, 1, 3, 8})};
}

decant::Decoding Dice::decoding() {
  if (one_in(4)) return decant::Greedy{};
  decant::Sampled sampled{.seed = below(1000), .temperature = pick({0.6F, 1.0F, 1.0F, 1.7F})};
  if (one_in(2)) sampled.top_k = pick({1, 2, 5, 12, 40});
  if (one_in(3)) sampled.top_p = pick({0.3F, 0.8F, 0.95F});
  if (one_in(5)) sampled.min_p = pick({0.01F, 0.2F});
  if (one_in(6)) sampled.min_tokens = between(2, 9);
  sampled.temperature_last = one_in(5);
  sampled.stream = below(3);
  return sampled;
}

decant::Request Dice::request(const Tokens& pool, const Tokens& history, std::size_t output_length, int rarity) {
  decant::Request request{.decoding = decoding()};
  decant::Edits& edits = request.edits;
  const auto length = static_cast<int>(output_length);
  const auto some = [&](int odds) { return one_in(odds) ? between(1, 5) : 0; };
  const auto bias = [&] { return pick({-INFINITY, -4.1F, -0.3F, 0.7F, 2.5F, 11.3F}); };
  if (!one_in(4)) request.stop.eos = tokens(pool, 1, 3);
  for (int i = some(rarity); i > 0; --i) request.stop.sequences.push_back(phrase(pool, history));
  request.stop.max_new_tokens = length + pick({1, 2, 5, 9, 14});

  for (int i = some(rarity); i > 0; --i) edits.token_biases.push_back({pick(pool), bias()});
  for (int i = some(rarity); i > 0; --i) edits.sequence_biases.push_back({phrase(pool, history), bias()});
  if (one_in(2)) edits.repetition_penalty = pick({0.8F, 1.1F, 1.3F, 2.0F, 50.0F});
  if (one_in(rarity)) edits.repetition_window = pick({0, 1, 3, 64, 100000});
  if (one_in(rarity)) edits.frequency_penalty = pick({-0.2F, 0.01F, 0.3F, 2.0F});
  if (one_in(rarity)) edits.presence_penalty = pick({-0.6F, 0.1F, 0.7F, 30.0F});
  if (one_in(rarity)) {
    edits.dry_multiplier = pick({0.8F, 3.1F});
    edits.dry_base = pick({1.0F, 1.1F, 1.75F});
    edits.dry_allowed_length = between(1, 3);
    edits.dry_window = pick({-1, -1, 0, 2, 9});
    edits.dry_breakers = tokens(pool, 0, 1);
  }
  if (one_in(rarity)) {
    edits.eos_penalty_start = std::max(length - between(-1, 4), 0);
    edits.eos_penalty_factor = pick({0.7F, 0.9F, 1.05F, 1.6F});
  }
  if (one_in(rarity)) edits.no_repeat_ngram = between(1, 4);
  for (int i = some(rarity); i > 0; --i) edits.bad_words.push_back(phrase(pool, history));
  if (one_in(rarity)) edits.suppress = tokens(pool, 1, 3);
  if (one_in(rarity)) edits.suppress_first = tokens(pool, 1, 3);
  if (one_in(3 * rarity)) edits.allowed_tokens = tokens(pool, 1, 12);
  for (int i = request.stop.eos.empty() ? 0 : some(3 * rarity); i > 0; --i) {
    Tokens sequence(history.end() - length, history.end());
    if (!sequence.empty() && one_in(4)) sequence.pop_back();
    for (const decant::Token token : tokens(pool, sequence.empty() ? 1 : 0, 2)) sequence.push_back(token);
    edits.allowed_sequences.push_back(sequence);
  }
  if (one_in(rarity)) edits.min_new_tokens = length + below(4);
  if (one_in(rarity)) edits.forced_first = tokens(pool, 1, 3);
  if (one_in(rarity)) edits.forced_last = tokens(pool, 1, 3);
  edits.repetition_spares_prompt = one_in(rarity);
  if (one_in(rarity)) edits.repetition_exempt = tokens(pool, 1, 3);
  if (one_in(2)) edits.no_repeat_window = pick({0, 1, 3, 9, 100000});
  if (one_in(rarity)) edits.no_repeat_exempt = tokens(pool, 1, 3);
  request.stop.after_minimum = one_in(2);
  if (one_in(rarity) && edits.allowed_sequences.empty()) request.thinking = thinking(pool);

  request.logprobs.kind = pick({decant::LogprobKind::none, decant::LogprobKind::raw, decant::LogprobKind::processed});
  if (request.logprobs.kind != decant::LogprobKind::none) request.logprobs.top = pick({0, 1, 5, 20});

  // These come from a copy, so that they leave the choices of other calls as they are.
  Dice more(state_ + 1);
  if (more.one_in(rarity)) edits.source_boost = more.pick({0.6F, 1.4F, 3.0F});
  if (more.one_in(rarity)) edits.no_source_ngram = more.between(1, 3);
  if (edits.source_boost != 1 || edits.no_source_ngram != 0) {
    edits.source = more.tokens(pool, 1, 12);
    for (const decant::Token token : more.phrase(pool, history)) edits.source.push_back(token);
  }
  return request;
}

Tokens best_tokens(const Row& row, std::size_t n) {
  Tokens tokens = reference::Kept(row).tokens();
  tokens.resize(std::min(n, tokens.size()));
  return tokens;
}

}
