#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "decant/engine/batch.hpp"
#include "decant/search/runner.hpp"
#include "decant/search/step_outputs.hpp"
#include "decant/search/streamer.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The completions of one call of `generate` or `speculate`: a batch, and what has come of it so far. A sequence's slot
/// is its number.
template <Backend B, class... Own>
class GenerationState {
 public:
  /// A step gives each sequence at most `places` tokens.
  GenerationState(B& backend, Prompts prompts, const Openings& openings, RequestWith<Own...> own, Count vocab,
                  const GenerateOptions& options, std::int64_t places)
      : options_(options),
        batch_(backend, Count(openings.size()) * options.completions, vocab),
        max_new_tokens_(own.request.stop.max_new_tokens),
        halt_(options),
        outputs_(backend, own.request.logprobs, vocab, batch_.capacity() * places),
        completions_(static_cast<std::size_t>(batch_.capacity())) {
    for (Slot slot = 0; slot < batch_.capacity(); ++slot) {
      streamers_.emplace_back(own.request, options, halt_, label(slot).prompt, label(slot).completion);
    }
    own.request.stop.strings.clear();
    const bool reads_prompts = lacks_source(own.request.edits);
    for (std::size_t i = 0; i < openings.size(); ++i) {
      const std::vector<Token>& opening = openings[i];
      if (reads_prompts) own.request.edits.source.assign(prompts[i].begin(), prompts[i].end());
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

  Halt& halt() { return halt_; }

  bool goes_on() const { return !halt_ && !unfinished_.empty(); }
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

  Streamed label(Slot slot) const {
    const auto copies = static_cast<std::int32_t>(options_.completions);
    return {slot / copies, slot % copies};
  }

  StepOutputs<B>& outputs() { return outputs_; }

  /// One pass of the model, and one token for each running sequence.
  template <class Runner>
  void step(Runner& runner) {
    begin_step(0);
    for (const Slot slot : running_) runner.feed(slot, sequence(slot));
    const std::optional<Logits> logits = runner.forward();
    if (!logits) return;
    batch_.step(*logits, outputs_.first(running_.size()));
    outputs_.read(running_.size());
    collect(1);
  }

  /// Takes in and streams the outputs of a step, once they are read. It had so many rows for each running sequence.
  void collect(std::size_t places) {
    for (std::size_t row = 0; row < running_.size() * places && !halt_; ++row) {
      const Slot slot = running_[row / places];
      if (outputs_.status(row) != Status::idle && !has_ended(slot)) take(slot, row);
    }
    std::erase_if(unfinished_, [&](Slot slot) { return has_ended(slot); });
  }

  /// Gives away the completions of a prompt. Any that have not ended were halted.
  Generation finish(std::size_t prompt) {
    Generation generation;
    const auto copies = static_cast<std::size_t>(options_.completions);
    for (std::size_t i = prompt * copies; i < (prompt + 1) * copies; ++i) {
      Completion& completion = completions_[i];
      if (completion.stop == StopReason::none) {
        completion.stop = halt_.reason();
        completion.status = halt_.status();
        streamers_[i].finish(completion);
      }
      if (generation.status == Status::ok) generation.status = completion.status;
      generation.completions.push_back(std::move(completion));
    }
    return generation;
  }

 private:
  bool has_ended(Slot slot) const { return completions_[static_cast<std::size_t>(slot)].stop != StopReason::none; }

  void take(Slot slot, std::size_t row) {
    Completion& completion = completions_[static_cast<std::size_t>(slot)];
    Streamer& streamer = streamers_[static_cast<std::size_t>(slot)];
    if (outputs_.status(row) == Status::constraint_failed) std::rethrow_exception(batch_.cause(slot));
    completion.status = outputs_.status(row);
    completion.stop = outputs_.stop(row);
    if (completion.status == Status::ok) {
      outputs_.add_to(completion, row);
      sequences_[static_cast<std::size_t>(slot)].push_back(outputs_.token(row));
      const bool goes_on = streamer.take(outputs_.token(row));
      if (streamer.is_cut()) completion.stop = StopReason::string;
      if (!goes_on && !has_ended(slot)) completion.stop = StopReason::cancelled;
    }
    if (has_ended(slot)) streamer.finish(completion);
  }

  const GenerateOptions& options_;
  Batch<B, Own...> batch_;
  std::int64_t max_new_tokens_;
  Halt halt_;
  StepOutputs<B> outputs_;
  std::vector<Slot> unfinished_;
  std::vector<Slot> running_;
  std::vector<Slot> chosen_;
  std::vector<std::vector<Token>> sequences_;
  std::vector<Completion> completions_;
  std::vector<Streamer> streamers_;
};

}}}
