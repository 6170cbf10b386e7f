#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <utility>
#include <variant>
#include <vector>

#include "decant/engine/batch.hpp"
#include "decant/search/runner.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The completions of one call of `generate` or `speculate`: a batch, and what has come of it so far. A sequence's slot
/// is its number.
template <Backend B, class... Own>
class GenerationState {
 public:
  /// A step gives each sequence at most `places` tokens.
  GenerationState(B& backend, const std::vector<std::vector<Token>>& openings, RequestWith<Own...> own, Count vocab,
                  const GenerateOptions& options, std::int64_t places)
      : options_(options),
        batch_(backend, Count(openings.size()) * options.completions, vocab),
        max_new_tokens_(own.request.stop.max_new_tokens),
        reports_wanted_(own.request.logprobs.kind != LogprobKind::none),
        top_wanted_(static_cast<std::size_t>(own.request.logprobs.top)),
        tokens_(backend, batch_.capacity() * places),
        statuses_(backend, batch_.capacity() * places),
        stops_(backend, batch_.capacity() * places),
        reports_(backend, reports_wanted_ ? batch_.capacity() * places : 0),
        top_(backend, batch_.capacity() * places * own.request.logprobs.top),
        completions_(static_cast<std::size_t>(batch_.capacity())) {
    for (const std::vector<Token>& opening : openings) {
      for (std::int64_t c = 0; c < options.completions; ++c) {
        unfinished_.push_back(batch_.admit(own, opening, {}, options.constraint));
        sequences_.push_back(opening);
        if (auto* sampled = std::get_if<Sampled>(&own.request.decoding))
          sampled->stream = (sampled->stream + 1) & UINT32_MAX;
      }
    }
    running_ = unfinished_;
  }

  Batch<B, Own...>& batch() { return batch_; }

  const std::vector<Slot>& unfinished() const { return unfinished_; }

  /// The sequences of this step, in the order of the batch's rows.
  const std::vector<Slot>& running() const { return running_; }

  /// Makes a step of the unfinished sequences that have room for so many drafts. The others wait.
  void begin_step(std::size_t drafts) {
    chosen_.clear();
    for (const Slot slot : unfinished_) {
      if (room(slot) >= drafts) chosen_.push_back(slot);
    }
    if (chosen_ == running_) return;
    batch_.arrange(chosen_);
    running_.swap(chosen_);
  }

  const std::vector<Token>& sequence(Slot slot) const { return sequences_[static_cast<std::size_t>(slot)]; }

  /// Of its output.
  std::size_t length(Slot slot) const { return completions_[static_cast<std::size_t>(slot)].tokens.size(); }

  /// The drafts that a running sequence has use for.
  std::size_t room(Slot slot) const {
    return static_cast<std::size_t>(drafts_wanted(max_new_tokens_, Count(length(slot))));
  }

  Streamed label(Slot slot, Token token) const {
    const auto copies = static_cast<std::int32_t>(options_.completions);
    return {slot / copies, slot % copies, token};
  }

  Outputs outputs(std::size_t rows) const {
    return {tokens_.first(rows),  statuses_.first(rows),          stops_.first(rows),
            reports_.first(rows), top_.first(rows * top_wanted_), {},
            top_wanted_};
  }

  /// One pass of the model, and one token for each running sequence.
  template <class Runner>
  void step(Runner& runner) {
    begin_step(0);
    for (const Slot slot : running_) runner.feed(slot, sequence(slot));
    batch_.step(runner.forward(), outputs(running_.size()));
    read(1);
    collect(1);
  }

  /// Fetches the outputs of a step that had so many rows for each running sequence.
  void read(std::size_t places) {
    const std::size_t rows = running_.size() * places;
    tokens_.read(rows);
    statuses_.read(rows);
    stops_.read(rows);
    if (reports_wanted_) reports_.read(rows);
    if (top_wanted_ > 0) top_.read(rows * top_wanted_);
  }

  Token token_at(std::size_t row) const { return tokens_[row]; }
  Status status_at(std::size_t row) const { return statuses_[row]; }

  /// Takes in and streams what `read` fetched.
  void collect(std::size_t places) {
    const std::size_t rows = running_.size() * places;
    bool cancelled = false;
    for (std::size_t row = 0; row < rows && !cancelled; ++row) {
      if (statuses_[row] != Status::idle) cancelled = !take(running_[row / places], row);
    }

    std::erase_if(unfinished_, [&](Slot slot) {
      StopReason& stop = completions_[static_cast<std::size_t>(slot)].stop;
      if (cancelled && stop == StopReason::none) stop = StopReason::cancelled;
      return stop != StopReason::none;
    });
  }

  /// Gives away the completions of a prompt.
  Generation finish(std::size_t prompt) {
    Generation generation;
    const auto copies = static_cast<std::size_t>(options_.completions);
    for (std::size_t i = prompt * copies; i < (prompt + 1) * copies; ++i) {
      if (generation.status == Status::ok) generation.status = completions_[i].status;
      generation.completions.push_back(std::move(completions_[i]));
    }
    return generation;
  }

 private:
  /// Returns whether to go on.
  bool take(Slot slot, std::size_t row) {
    Completion& completion = completions_[static_cast<std::size_t>(slot)];
    if (statuses_[row] == Status::constraint_failed) std::rethrow_exception(batch_.cause(slot));
    completion.status = statuses_[row];
    completion.stop = stops_[row];
    if (completion.status != Status::ok) return true;
    completion.tokens.push_back(tokens_[row]);
    sequences_[static_cast<std::size_t>(slot)].push_back(tokens_[row]);
    if (reports_wanted_) {
      completion.logprobs.push_back(reports_[row].logprob);
      completion.ranks.push_back(reports_[row].rank);
      completion.logprob = (Exact(completion.logprob) + reports_[row].logprob).value();
    }
    if (top_wanted_ > 0) {
      const TokenLogprob* const first = &top_[row * top_wanted_];
      completion.top.emplace_back(first, first + reports_[row].listed);
    }
    return !options_.on_token || options_.on_token(label(slot, tokens_[row]));
  }

  const GenerateOptions& options_;
  Batch<B, Own...> batch_;
  std::int64_t max_new_tokens_;
  bool reports_wanted_;
  std::size_t top_wanted_;
  Mirrored<B, Token> tokens_;
  Mirrored<B, Status> statuses_;
  Mirrored<B, StopReason> stops_;
  Mirrored<B, Report> reports_;
  Mirrored<B, TokenLogprob> top_;
  std::vector<Slot> unfinished_;
  std::vector<Slot> running_;
  std::vector<Slot> chosen_;
  std::vector<std::vector<Token>> sequences_;
  std::vector<Completion> completions_;
};

}}}
