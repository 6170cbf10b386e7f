// The contract's edits, stop rules and log-probabilities, token by token. It shares no code with the library.
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <variant>

#include "support/reference.hpp"
#include "support/turns.hpp"

namespace test::reference {
namespace {

using decant::Token;

bool has(const Tokens& tokens, Token token) { return std::ranges::find(tokens, token) != tokens.end(); }

Tokens last(const Tokens& tokens, std::int64_t n) {
  return {tokens.end() - std::min<std::int64_t>(n, std::ssize(tokens)), tokens.end()};
}

Tokens window(const Tokens& tokens, std::int64_t n) { return n == -1 ? tokens : last(tokens, n); }

bool completes(const Tokens& history, const Tokens& phrase) {
  return last(history, std::ssize(phrase) - 1) == Tokens(phrase.begin(), phrase.end() - 1);
}

/// The tokens that have followed the last n of the history before.
std::set<Token> continuations(const Tokens& history, std::int64_t n) {
  const Tokens end = last(history, n);
  std::set<Token> tokens;
  for (std::int64_t next = n; next < std::ssize(history); ++next) {
    if (std::equal(end.begin(), end.end(), history.begin() + (next - n))) tokens.insert(*(history.begin() + next));
  }
  return tokens;
}

float saturated(float z) { return flushed(std::clamp(z, -FLT_MAX, FLT_MAX)); }

class Editing {
 public:
  explicit Editing(const Turn& turn)
      : turn_(turn),
        edits_(turn.request.edits),
        eos_(turn.request.stop.eos),
        history_(turn.history()),
        row_(arrived(turn.row)) {}

  Row run() {
    for (float& z : row_) z = flushed(z);
    for (const decant::Bias& entry : edits_.token_biases) add(entry.token, entry.bias);
    for (const decant::PhraseBias& entry : edits_.sequence_biases) {
      if (completes(history_, entry.phrase)) add(entry.phrase.back(), entry.bias);
    }
    penalise();
    dry();
    penalise_eos();
    ban_lists();
    constrain();

    if (length() < edits_.min_new_tokens) {
      const Row before = row_;
      for (const Token token : eos_) ban(token);
      if (std::ranges::count(row_, -INFINITY) == std::ssize(row_)) row_ = before;
    }
    end_thinking();
    if (length() == 0) force(edits_.forced_first);
    if (length() + 1 == turn_.request.stop.max_new_tokens) force(edits_.forced_last);
    return row_;
  }

 private:
  std::int64_t length() const { return std::ssize(turn_.output); }
  float& at(Token token) { return row_.at(static_cast<std::size_t>(token)); }
  bool is_token(Token token) const { return token >= 0 && token < std::ssize(row_); }
  void ban(Token token) {
    if (is_token(token)) at(token) = -INFINITY;
  }

  /// The history, with an id of its own for each placeholder.
  Tokens matchable() const {
    Tokens tokens = history_;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (edits_.placeholders && !is_token(tokens[i])) tokens[i] = -1 - static_cast<Token>(i);
    }
    return tokens;
  }

  void change(Token token, const auto& rule) {
    if (is_token(token) && std::isfinite(at(token))) at(token) = saturated(rule(at(token)));
  }

  void keep_only(const auto& allows) {
    for (Token token = 0; token < std::ssize(row_); ++token) {
      if (!allows(token)) ban(token);
    }
  }

  void add(Token token, float bias) {
    if (bias == -INFINITY) ban(token);
    change(token, [&](float z) { return z + flushed(bias); });
  }

  void penalise() {
    for (const Token token : std::set(edits_.source.begin(), edits_.source.end())) {
      change(token, [&](float z) { return z > 0 ? z * edits_.source_boost : z / edits_.source_boost; });
    }
    const float r = edits_.repetition_penalty;
    const Tokens seen = window(edits_.repetition_spares_prompt ? turn_.output : history_, edits_.repetition_window);
    for (const Token token : std::set(seen.begin(), seen.end())) {
      if (!has(edits_.repetition_exempt, token)) change(token, [&](float z) { return z > 0 ? z / r : z * r; });
    }
    std::map<Token, float> counts;
    for (const Token token : turn_.output) ++counts[token];
    for (const auto& entry : counts) {
      change(entry.first, [&](float z) { return std::fma(-entry.second, flushed(edits_.frequency_penalty), z); });
      change(entry.first, [&](float z) { return z - flushed(edits_.presence_penalty); });
    }
  }

  void dry() {
    if (edits_.dry_multiplier == 0) return;
    const Tokens seen = window(matchable(), edits_.dry_window);
    const auto breaks = [&](Token token) { return has(edits_.dry_breakers, token); };
    std::map<Token, int> excesses;
    for (int excess = 0; excess <= 64; ++excess) {
      const std::int64_t n = edits_.dry_allowed_length + excess;
      if (std::ranges::any_of(last(seen, n), breaks)) break;
      for (const Token token : continuations(seen, n)) excesses[token] = excess;
    }
    for (const auto& entry : excesses) {
      const double penalty = edits_.dry_multiplier * std::pow(double{edits_.dry_base}, entry.second);
      if (!breaks(entry.first)) change(entry.first, [&](float z) { return narrowed(z - std::min(penalty, 1e300)); });
    }
  }

  void penalise_eos() {
    if (length() <= edits_.eos_penalty_start) return;
    const auto excess = static_cast<double>(length() - edits_.eos_penalty_start);
    const double gain = std::min(std::pow(double{edits_.eos_penalty_factor}, excess), 1e200) - 1;
    for (const Token token : std::set(eos_.begin(), eos_.end())) {
      change(token, [&](float z) { return narrowed(z + std::fabs(z) * gain); });
    }
  }

  void ban_lists() {
    if (edits_.no_repeat_ngram > 0) {
      for (const Token token :
           continuations(window(matchable(), edits_.no_repeat_window), edits_.no_repeat_ngram - 1)) {
        if (!has(edits_.no_repeat_exempt, token)) ban(token);
      }
    }
    const std::int64_t n = edits_.no_source_ngram;
    for (std::int64_t end = n; n > 0 && end <= std::ssize(edits_.source); ++end) {
      const Tokens ngram(edits_.source.begin() + (end - n), edits_.source.begin() + end);
      if (std::ranges::all_of(ngram, [&](Token token) { return is_token(token); }) && completes(history_, ngram))
        ban(ngram.back());
    }
    for (const Tokens& word : edits_.bad_words) {
      if (completes(history_, word) && (word.size() > 1 || !has(eos_, word[0]))) ban(word.back());
    }
    for (const Token token : edits_.suppress) ban(token);
    for (const Token token : length() == 0 ? edits_.suppress_first : Tokens{}) ban(token);
  }

  bool masks_allow(Token id) const {
    const auto allows = [=](const Mask& mask) {
      return mask.empty() || (mask[static_cast<std::size_t>(id / 32)] >> id % 32 & 1) != 0;
    };
    return allows(turn_.mask) && allows(turn_.own_mask);
  }

  void end_thinking() {
    const decant::Thinking& thinking = turn_.request.thinking;
    if (thinking.budget < 0) return;
    std::optional<Tokens> thoughts;  // Since the start phrase.
    Tokens past;
    for (const Token token : history_) {
      past.push_back(token);
      if (thoughts) thoughts->push_back(token);
      if (thoughts && last(*thoughts, std::ssize(thinking.end)) == thinking.end) {
        thoughts.reset();
      } else if (last(past, std::ssize(thinking.start)) == thinking.start) {
        if (!thoughts || past.size() <= turn_.prompt.size()) thoughts.emplace();
      }
    }
    if (!thoughts || std::ssize(*thoughts) < thinking.budget) return;
    Tokens phrase = thinking.end;
    while (!completes(*thoughts, phrase)) phrase.pop_back();
    if (masks_allow(phrase.back())) force({phrase.back()});
  }

  void constrain() {
    keep_only([&](Token id) { return masks_allow(id); });
    keep_only([&](Token token) { return edits_.allowed_tokens.empty() || has(edits_.allowed_tokens, token); });
    if (edits_.allowed_sequences.empty()) return;
    Tokens next;
    for (const Tokens& sequence : edits_.allowed_sequences) {
      const auto [in_sequence, in_output] = std::ranges::mismatch(sequence, turn_.output);
      if (in_output != turn_.output.end()) continue;
      for (const Token token : in_sequence == sequence.end() ? eos_ : Tokens{*in_sequence}) next.push_back(token);
    }
    keep_only([&](Token token) { return has(next, token); });
  }

  void force(const Tokens& tokens) {
    if (!tokens.empty()) std::ranges::fill(row_, -INFINITY);
    for (const Token token : tokens) at(token) = 0;
  }

  const Turn& turn_;
  const decant::Edits& edits_;
  const Tokens& eos_;
  Tokens history_;
  Row row_;
};

Row log_softmax(const Row& row, const Kept& kept, double temperature) {
  const auto logit = [&](Token token) { return double{flushed(row[static_cast<std::size_t>(token)])}; };
  const double log_total = std::log(static_cast<double>(kept.weight()) * 0x1p-40);
  Row logprobs(row.size(), -INFINITY);
  for (const Token token : kept.tokens()) {
    logprobs[static_cast<std::size_t>(token)] =
        narrowed((logit(token) - logit(kept.tokens()[0])) / temperature - log_total);
  }
  return logprobs;
}

void report(const Tokens& ranking, const Row& logprobs, std::int64_t top, Answer& answer) {
  const auto rank = std::ranges::find(ranking, answer.outcome.token) - ranking.begin() + 1;
  for (const Token token : ranking) {
    if (std::ssize(answer.top) < top) answer.top.push_back({token, logprobs[static_cast<std::size_t>(token)]});
  }
  answer.report = {logprobs[static_cast<std::size_t>(answer.outcome.token)], static_cast<std::int32_t>(rank),
                   static_cast<std::int32_t>(answer.top.size())};
}

void report_raw(Row row, std::int64_t top, Answer& answer) {
  std::ranges::replace_if(
      row, [](float z) { return !std::isfinite(z); }, -INFINITY);
  const Kept all(row);
  if (all.status() != decant::Status::ok) return report({}, row, top, answer);
  report(all.tokens(), log_softmax(row, all, 1), top, answer);
}

}

Row edited(const Turn& turn) { return Editing(turn).run(); }

decant::StopReason stop_reason(const decant::Request& request, const Tokens& output) {
  const decant::Stop& stop = request.stop;
  if (!request.edits.forced_last.empty() && std::ssize(output) == stop.max_new_tokens)
    return decant::StopReason::length;
  if (!output.empty() && has(stop.eos, output.back())) return decant::StopReason::eos;
  const bool held_back = stop.after_minimum && std::ssize(output) < request.edits.min_new_tokens;
  for (const Tokens& sequence : stop.sequences) {
    if (!held_back && last(output, std::ssize(sequence)) == sequence) return decant::StopReason::sequence;
  }
  return std::ssize(output) >= stop.max_new_tokens ? decant::StopReason::length : decant::StopReason::none;
}

Answer answer(const Turn& turn) { return answer_from(edited(turn), turn); }

Answer answer_from(const Row& row, const Turn& turn) {
  Kept kept(row);
  if (kept.status() != decant::Status::ok) {
    return {
        .outcome = {0, kept.status()}, .stop = decant::StopReason::error, .distribution = Row(row.size(), -INFINITY)};
  }

  const auto* const sampled = std::get_if<decant::Sampled>(&turn.request.decoding);
  sampled == nullptr ? kept.top_k(1) : kept.apply(*sampled);
  Answer result{.outcome = sample(Kept(row), turn.request.decoding, turn.history().size()),
                .distribution = log_softmax(row, kept, kept.temperature())};
  Tokens output = turn.output;
  output.push_back(result.outcome.token);
  result.stop = stop_reason(turn.request, output);

  const decant::LogprobKind kind = turn.request.logprobs.kind;
  const std::int64_t top = turn.request.logprobs.top;
  if (kind == decant::LogprobKind::processed) report(kept.tokens(), result.distribution, top, result);
  if (kind == decant::LogprobKind::raw || kind == decant::LogprobKind::both) report_raw(arrived(turn.row), top, result);
  return result;
}

}
