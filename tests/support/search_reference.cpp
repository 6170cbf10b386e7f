#include "support/search_reference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace test {

using decant::Completion;
using decant::StopReason;
using decant::Token;

namespace {

std::size_t at(std::int64_t index) { return static_cast<std::size_t>(index); }

Tokens joined(Tokens first, const Tokens& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

bool ends_with(const Tokens& tokens, const Tokens& end) {
  return end.size() <= tokens.size() && std::equal(end.rbegin(), end.rend(), tokens.rbegin());
}

bool leads_to(const Tokens& history, const Tokens& phrase) {
  return ends_with(history, Tokens(phrase.begin(), phrase.end() - 1));
}

}

bool Checksum::allows(const Tokens& before, Token token) {
  return std::accumulate(before.begin(), before.end(), token) % 3 != 1;
}

void Checksum::allow(decant::Span<std::int32_t> mask) const {
  for (Token token = 0; token < vocab; ++token) mask[token / 32] |= allows(output, token) ? 1 << token % 32 : 0;
}

void Checksum::advance(Token token) {
  if (!allows(output, token)) throw std::logic_error("a constraint is given a token that it bans");
  output.push_back(token);
}

void Checksum::rewind(std::size_t count) {
  if (count > output.size()) throw std::logic_error("a constraint is rewound past its start");
  output.resize(output.size() - count);
}

decant::GenerateOptions Problem::options() const {
  decant::GenerateOptions options;
  if (constrained) options.constraint = Checksum{toy.vocab_size};
  return options;
}

std::vector<float> Problem::row(const Tokens& output) const {
  const Tokens context = joined(joined(translates ? prompt : Tokens(), opening()), output);
  return reference::arrived(logits ? logits(context) : toy.logits(context));
}

std::vector<float> logs_of(std::vector<float> probabilities) {
  for (float& p : probabilities) p = static_cast<float>(std::log(double{p}));
  return probabilities;
}

std::vector<float> attention_of(const Tokens& decoded, std::size_t source_length) {
  std::uint64_t hash = 0;
  for (const Token token : decoded) hash = Toy::mix(hash ^ at(token));
  std::vector<float> weights(source_length);
  for (std::size_t i = 0; i < source_length; ++i) {
    weights[i] = i % 4 == 2 ? 0 : static_cast<float>(Toy::mix(hash + i) % 8) / 16;
  }
  return weights;
}

bool contains(const Tokens& tokens, const Tokens& phrase) {
  return std::search(tokens.begin(), tokens.end(), phrase.begin(), phrase.end()) != tokens.end();
}

namespace reference {
namespace {

const Tokens& source_of(const Problem& problem) {
  return problem.request.edits.source.empty() ? problem.prompt : problem.request.edits.source;
}

void penalise(std::vector<float>& row, const Problem& problem, const Tokens& history, const Tokens& output) {
  const decant::Request& request = problem.request;
  const decant::Edits& edits = request.edits;
  if (edits.dry_multiplier != 0 || edits.repetition_window != -1)
    throw std::logic_error("the reference lacks this edit");
  for (const decant::Bias& entry : edits.token_biases) row[at(entry.token)] += entry.bias;
  for (const decant::PhraseBias& entry : edits.sequence_biases) {
    if (leads_to(history, entry.phrase)) row[at(entry.phrase.back())] += entry.bias;
  }
  for (const Token token : std::set(source_of(problem).begin(), source_of(problem).end())) {
    if (edits.source_boost == 1) break;
    float& z = row[at(token)];
    z = z > 0 ? z * edits.source_boost : z / edits.source_boost;
  }
  for (const Token token : std::set(history.begin(), history.end())) {
    float& z = row[at(token)];
    z = z > 0 ? z / edits.repetition_penalty : z * edits.repetition_penalty;
    const auto n = static_cast<float>(std::count(output.begin(), output.end(), token));
    if (n > 0) z = std::fma(-n, edits.frequency_penalty, z) - edits.presence_penalty;
  }
  const double excess = static_cast<double>(output.size()) - static_cast<double>(edits.eos_penalty_start);
  for (const Token token : request.stop.eos) {
    float& z = row[at(token)];
    if (excess > 0 && std::isfinite(z))
      z = narrowed(z + std::abs(z) * (std::pow(double{edits.eos_penalty_factor}, excess) - 1));
  }
}

bool is_banned(const Problem& problem, const Tokens& history, const Tokens& output, Token token) {
  const decant::Edits& edits = problem.request.edits;
  const Tokens longer = joined(history, {token});
  const bool is_eos = contains(problem.request.stop.eos, {token});
  const auto goes_on = [&](const Tokens& sequence) {
    const Tokens whole = joined(sequence, {is_eos ? token : decant::no_token});
    const Tokens start = joined(output, {token});
    return start.size() <= whole.size() && std::equal(start.begin(), start.end(), whole.begin());
  };
  const auto repeats = [&](const Tokens& text, std::int64_t n) {
    return n > 0 && longer.size() >= at(n) && contains(text, Tokens(longer.end() - n, longer.end()));
  };
  return repeats(history, edits.no_repeat_ngram) || repeats(source_of(problem), edits.no_source_ngram) ||
         std::ranges::any_of(edits.bad_words, [&](const Tokens& phrase) { return ends_with(longer, phrase); }) ||
         contains(edits.suppress, {token}) || (output.empty() && contains(edits.suppress_first, {token})) ||
         (!edits.allowed_tokens.empty() && !contains(edits.allowed_tokens, {token})) ||
         (!edits.allowed_sequences.empty() && std::ranges::none_of(edits.allowed_sequences, goes_on)) ||
         (problem.constrained && !Checksum::allows(output, token));
}

std::vector<float> log_softmax(std::vector<float> row) {
  const float top = *std::max_element(row.begin(), row.end());
  std::uint64_t total = 0;
  for (const float logit : row) total += weight(logit, top, 1);
  const auto log_total = static_cast<float>(std::log(static_cast<double>(total) * 0x1p-40));
  for (float& logit : row) logit = (logit - top) - log_total;
  return row;
}

std::vector<float> logprobs_after(const Problem& problem, const Tokens& output) {
  const std::vector<float> row = edited(log_softmax(problem.row(output)), problem, output);
  return problem.beam().renormalize && std::ranges::max(row) != -INFINITY ? log_softmax(row) : row;
}

double normalised(const decant::Beam& beam, double sum, std::size_t length) {
  const auto n = static_cast<double>(length);
  return sum / std::pow(beam.length_form == decant::LengthForm::gnmt ? (5 + n) / 6 : n, double{beam.length_penalty});
}

double coverage(const Problem& problem, const Tokens& output) {
  std::vector<double> received(problem.prompt.size());
  Tokens decoded = problem.opening();
  for (const Token token : output) {
    const std::vector<float> weights = attention_of(decoded, received.size());
    for (std::size_t i = 0; i < received.size(); ++i) received[i] += weights[i];
    decoded.push_back(token);
  }
  double sum = 0;
  for (const double each : received) sum += each == 0 ? 0 : std::log(std::min(each, 1.0));
  return problem.beam().coverage * sum;
}

Completion extended(const Problem& problem, Completion path, Token token, float logprob) {
  path.tokens.push_back(token);
  path.logprobs.push_back(logprob);
  path.logprob += logprob;
  path.stop = stop_reason(problem.request, path.tokens);
  path.score = normalised(problem.beam(), path.logprob, path.tokens.size()) + coverage(problem, path.tokens);
  return path;
}

void keep_best(std::vector<Completion>& results, std::int64_t count) {
  std::stable_sort(results.begin(), results.end(), [](const auto& a, const auto& b) { return a.score > b.score; });
  results.resize(std::min(results.size(), at(count)));
}

Token race(const std::vector<double>& stakes, const Noise& noise) {
  Token winner = decant::no_token;
  double least = INFINITY;
  for (Token token = 0; at(token) < stakes.size(); ++token) {
    const double score = stakes[at(token)] == 0 ? INFINITY : noise.time(token) / stakes[at(token)];
    if (score < least) winner = token;
    least = std::min(least, score);
  }
  return winner;
}

}

std::vector<float> edited(std::vector<float> row, const Problem& problem, const Tokens& output) {
  const decant::Request& request = problem.request;
  const decant::Edits& edits = request.edits;
  if (edits == decant::Edits{} && !problem.constrained) return row;
  const Tokens history = joined(problem.opening(), output);
  penalise(row, problem, history, output);
  bool has_other = false;
  for (Token token = 0; at(token) < row.size(); ++token) {
    if (is_banned(problem, history, output, token)) row[at(token)] = -INFINITY;
    has_other = has_other || (row[at(token)] != -INFINITY && !contains(request.stop.eos, {token}));
  }
  for (const Token token : request.stop.eos) {
    if (has_other && output.size() < at(edits.min_new_tokens)) row[at(token)] = -INFINITY;
  }
  const auto force = [&](const Tokens& tokens) {
    if (!tokens.empty()) row.assign(row.size(), -INFINITY);
    for (const Token token : tokens) row[at(token)] = 0;
  };
  if (output.empty()) force(edits.forced_first);
  if (output.size() + 1 == at(request.stop.max_new_tokens)) force(edits.forced_last);
  return row;
}

Completion scored(const Problem& problem, const Tokens& output) {
  Completion path;
  for (const Token token : output)
    path = extended(problem, path, token, logprobs_after(problem, path.tokens)[at(token)]);
  return path;
}

Search beam_search(const Problem& problem, bool to_the_end) {
  const decant::Beam& beam = problem.beam();
  const decant::Stop& stop = problem.request.stop;
  const std::size_t width = at(beam.width);
  Search search;
  for (std::vector<Completion> live(1); !live.empty();) {
    ++search.steps;
    std::vector<std::tuple<double, std::size_t, float, Token>> candidates;
    for (std::size_t parent = 0; parent < live.size(); ++parent) {
      const std::vector<float> row = logprobs_after(problem, live[parent].tokens);
      for (Token token = 0; at(token) < row.size(); ++token) {
        const float logprob = row[at(token)];
        if (logprob != -INFINITY) candidates.emplace_back(-(live[parent].logprob + logprob), parent, -logprob, token);
      }
    }
    const std::size_t count = std::min(candidates.size(), width * (1 + stop.eos.size() + stop.sequences.size()));
    std::partial_sort(candidates.begin(), candidates.begin() + static_cast<std::ptrdiff_t>(count), candidates.end());

    std::vector<Completion> next;
    for (std::size_t i = 0; i < count && next.size() < width; ++i) {
      const auto [cost, parent, surprise, token] = candidates[i];
      Completion path = extended(problem, live[parent], token, -surprise);
      if (path.stop == StopReason::none) {
        next.push_back(std::move(path));
      } else if (i < width) {
        search.results.push_back(std::move(path));
      }
    }
    live = std::move(next);
    keep_best(search.results, beam.width);
    if (to_the_end || live.empty() || search.results.size() < width) continue;
    const bool longest = beam.early_stopping == decant::EarlyStopping::never && beam.length_penalty > 0;
    const double hope = normalised(beam, live[0].logprob, longest ? at(stop.max_new_tokens) : search.steps);
    if (beam.early_stopping == decant::EarlyStopping::eager || hope <= search.results.back().score) break;
  }
  keep_best(search.results, beam.results);
  return search;
}

std::vector<Completion> exhaustive_search(const Problem& problem) {
  std::vector<Completion> results;
  for (std::vector<Completion> open(1); !open.empty();) {
    const Completion path = std::move(open.back());
    open.pop_back();
    if (path.stop != StopReason::none) {
      const auto placed = [&](const Tokens& phrase) { return contains(path.tokens, phrase); };
      if (std::ranges::all_of(problem.beam().required, placed)) results.push_back(path);
      continue;
    }
    const std::vector<float> row = logprobs_after(problem, path.tokens);
    for (Token token = 0; at(token) < row.size(); ++token) {
      if (row[at(token)] != -INFINITY) open.push_back(extended(problem, path, token, row[at(token)]));
    }
  }
  keep_best(results, problem.beam().results);
  return results;
}

std::map<Tokens, double> odds_of_outputs(const Problem& problem) {
  const auto& options = std::get<decant::Sampled>(problem.request.decoding);
  std::map<Tokens, double> odds;
  for (std::map<Tokens, double> open{{{}, 1}}; !open.empty(); open.erase(open.begin())) {
    const auto& [output, chance] = *open.begin();
    const std::vector<float> row = edited(problem.row(output), problem, output);
    const Tokens kept = Kept(row).apply(options).tokens();
    const auto size = [&](Token token) { return std::exp(double{row[at(token)]} / options.temperature); };
    double total = 0;
    for (const Token token : kept) total += size(token);
    for (const Token token : kept) {
      const Tokens longer = joined(output, {token});
      (stop_reason(problem.request, longer) == StopReason::none ? open : odds)[longer] = chance * size(token) / total;
    }
  }
  return odds;
}

Weights kept_weights(const std::vector<float>& row, const decant::Sampled& options) {
  Kept kept(row);
  const std::vector<std::uint64_t> ranked = kept.apply(options).weights();
  Weights weights(row.size());
  for (std::size_t i = 0; i < ranked.size(); ++i) weights[at(kept.tokens()[i])] = ranked[i];
  return weights;
}

Token draw(const Weights& weights, Noise noise, std::uint32_t purpose) {
  noise.purpose = purpose;
  return race(std::vector<double>(weights.begin(), weights.end()), noise);
}

Ruling by_ratio(const Weights& p, const Weights& q, Token draft, Noise noise) {
  const __uint128_t p_total = std::accumulate(p.begin(), p.end(), std::uint64_t{0});
  const __uint128_t q_total = std::accumulate(q.begin(), q.end(), std::uint64_t{0});
  noise.purpose = 2;
  const Words words = noise(0);
  const double u = static_cast<double>((std::uint64_t{words[1]} << 32 | words[0]) >> 11) * 0x1p-53;
  if (u < static_cast<double>(p[at(draft)] * q_total) / static_cast<double>(q[at(draft)] * p_total))
    return {draft, true};
  return {correction(p, q, noise), false};
}

Token correction(const Weights& p, const Weights& q, Noise noise) {
  const __uint128_t p_total = std::accumulate(p.begin(), p.end(), std::uint64_t{0});
  const __uint128_t q_total = std::accumulate(q.begin(), q.end(), std::uint64_t{0});
  std::vector<double> stakes(p.size());
  for (std::size_t i = 0; i < p.size(); ++i) {
    const __uint128_t wanted = p[i] * q_total;
    const __uint128_t given = i < q.size() ? q[i] * p_total : 0;
    stakes[i] = wanted > given ? static_cast<double>(wanted - given) : 0;
  }
  noise.purpose = 3;
  return race(stakes, noise);
}

}
}
