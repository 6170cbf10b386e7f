#pragma once

#include <llama.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "decant/adapters/llama/candidates.hpp"
#include "decant/adapters/llama/logits.hpp"
#include "decant/engine/index.hpp"
#include "decant/engine/request_steps.hpp"
#include "decant/host/sample.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Where a sampler stands in a chain of llama.cpp's.
enum class LlamaPlace {
  anywhere,  ///< It selects a token, and leaves the kept candidates with their edited and tempered logits and their p.
  last,      ///< It leaves only the selected token, which is faster where many tokens are kept.
};

namespace detail::llama {

struct Stage;

/// Samples one row, and lists the kept tokens if there is somewhere to put them.
struct CandidateJob {
  static constexpr int sources = 1;

  Logits logits;
  Sampler sampler;
  RowState state;
  Outcome* outcome;
  llama_token_data_array* survivors;
  std::vector<llama_token_data>* spare;  ///< Holds them if that array is too short.

  Source source(std::int64_t task, int /*which*/) const { return source_of(logits, task); }

  template <class Row>
  void operator()(std::int64_t /*task*/, Row& row) const {
    const auto report = [&](Kept<Row>&& kept, Token token) {
      if (survivors == nullptr) return;
      const auto count = static_cast<std::size_t>(kept.count());
      if (count > survivors->size) spare->resize(count);
      llama_token_data* const out = count > survivors->size ? spare->data() : survivors->data;
      *survivors = {out, count, list_kept(kept, token, out), false};
    };
    *outcome = pick_token(row, RequestSteps<Chain<>>(sampler, state), history_of(state),
                          sampler.noise(static_cast<std::uint64_t>(state.length)), report);
  }
};

}

/// One sequence's request and history, with the verbs of a `llama_sampler`. A copy is a clone.
///
/// The tokens that it accepts before its first draw are the prompt. The noise depends on how many it has accepted, so
/// accept each token that is drawn. With the prompt accepted too, it gives the tokens of `generate`.
class LlamaSampler {
 public:
  /// Throws `Error` for a bad request, and for a `Beam`, log-probabilities or stop strings, which `generate` serves.
  LlamaSampler(const Request& request, Count vocab)
      : options_(request.decoding),
        rules_(pack(request, vocab)),
        vocab_(static_cast<std::int32_t>(vocab)),
        has_placeholders_(request.edits.placeholders),
        eos_(request.stop.eos.empty() ? LLAMA_TOKEN_NULL : request.stop.eos[0]) {
    detail::Checks()
        .that(request.logprobs == Logprobs{}, ErrorCode::unsupported,
              "a LlamaSampler reports no logprobs; use generate, or Batch::step with logits_of")
        .raise();
  }

  LlamaSampler(const Request& request, const llama_context* context)
      : LlamaSampler(request, detail::llama::vocab_size_of(context)) {
    model_eos_ = llama_vocab_eos(llama_model_get_vocab(llama_get_model(context)));
  }

  void accept(Token token) { accept({&token, 1}); }

  /// So that `accept({})` adds nothing, and not the token 0.
  void accept(std::initializer_list<Token> tokens) { accept({tokens.begin(), tokens.size()}); }

  void accept(SpanArgument<Token> tokens) {
    check_not_moved();
    const std::int64_t room = limits::history - Count(history_.size());
    detail::TokenChecks checks(vocab_);
    (has_placeholders_ && !prompt_length_ ? checks.count("accept", tokens.size(), room)
                                          : checks.tokens("accept", tokens, room))
        .raise();
    history_.insert(history_.end(), tokens.begin(), tokens.end());
  }

  /// Takes this prompt and this output in place of all that it has accepted, and goes on as if it had never stopped.
  void resume(SpanArgument<Token> prompt, SpanArgument<Token> output) {
    check_not_moved();
    detail::TokenChecks(vocab_)
        .prompt(prompt, has_placeholders_)
        .tokens("output", output, limits::history - Count(prompt.size()))
        .raise();
    std::vector<Token> history(prompt.begin(), prompt.end());
    history.insert(history.end(), output.begin(), output.end());
    history_ = std::move(history);
    prompt_length_ = prompt.size();
    index_.clear();
  }

  /// Forgets the prompt and the output.
  void reset() {
    history_.clear();
    prompt_length_.reset();
    index_.clear();
  }

  /// Draws and accepts a token, as `llama_sampler_sample` does, but reads the logits where they lie. The tokens that a
  /// backend sampler removed are banned. Throws `Error` for bad logits.
  Token sample(llama_context* context, std::int32_t index = -1) {
    check_not_moved();
    const detail::llama::Output output = detail::llama::output_of(context, index);
    const auto vocab = static_cast<std::size_t>(vocab_);
    detail::Checks()
        .size("the context's logits", static_cast<std::size_t>(detail::llama::vocab_size_of(context)), vocab)
        .raise();
    Span<const float> logits = output.logits;
    if (!output.tokens.empty()) {
      detail::TokenChecks(vocab_).tokens("the backend sampler's list", output.tokens, limits::vocab).raise();
      row_.assign(vocab, detail::banned());
      for (std::size_t i = 0; i < logits.size(); ++i) row_[static_cast<std::size_t>(output.tokens[i])] = logits[i];
      logits = row_;
    }
    const Token token = detail::token_or_raise(draw(logits, options_.sampler(), nullptr));
    accept(token);
    return token;
  }

  /// Selects among candidates in any order; the tokens that they lack are banned. Unless it returns `ok`, they are as
  /// they were. A forced token joins them, and if that leaves no room they move to this sampler's memory, which lasts
  /// until its next call.
  Status apply(llama_token_data_array& candidates, LlamaPlace place = LlamaPlace::anywhere) & {
    if (rules_.empty()) return Status::invalid_argument;
    if (candidates.size == 0) return Status::no_candidate;
    if (!spread(candidates)) return Status::invalid_argument;
    const Outcome outcome = draw(row_, options_.sampler(), place == LlamaPlace::anywhere ? &candidates : nullptr);
    if (outcome.status == Status::ok && place == LlamaPlace::last) {
      candidates = {candidates.data, 1, 0, false};
      candidates.data[0] = certain(outcome.token);
    }
    return outcome.status;
  }

  /// Why the request ends the output at the last accepted token, if it does. The sampler itself never stops.
  StopReason stop_reason() const {
    check_not_moved();
    if (!prompt_length_ || *prompt_length_ == history_.size()) return StopReason::none;
    return detail::stop_reason_of(state());
  }

 private:
  friend struct detail::llama::Stage;

  static llama_token_data certain(Token token) { return {token, 0, 1}; }

  void check_not_moved() const {
    if (rules_.empty()) detail::raise(ErrorCode::invalid_state, "the LlamaSampler has been moved from");
  }

  bool spread(const llama_token_data_array& candidates) {
    return detail::llama::spread({candidates.data, candidates.size}, vocab_, detail::thread_host().isa(), row_);
  }

  /// The token to give where a draw has failed and llama.cpp still needs one: the request's EOS, or else the lowest id
  /// that is not banned, or else the model's EOS, or else `LLAMA_TOKEN_NULL`.
  Token stand_in(const llama_token_data_array& candidates) {
    if (!prompt_length_) prompt_length_ = history_.size();
    if (eos_ != LLAMA_TOKEN_NULL) return eos_;
    spread(candidates);
    for (float& logit : row_) {
      if (!detail::is_finite(logit) && !detail::is_banned(logit)) logit = 0;
    }
    // Plain sampling keeps every token that is not banned.
    llama_token_data_array allowed{};
    if (draw(row_, detail::Sampler(Sampled{.seed = 0}), &allowed).status != Status::ok) return model_eos_;
    return std::ranges::min_element(allowed.data, allowed.data + allowed.size, {}, &llama_token_data::id)->id;
  }

  RowState state() const {
    // Only a Batch writes through a RowState.
    const Span<Token> tokens(const_cast<Token*>(history_.data()), history_.size());  // NOLINT(*-const-cast)
    return {rules_.data(), tokens, tokens.size(), prompt_length_.value_or(tokens.size())};
  }

  /// The state with an index that covers the history. An index that is full is built anew, with twice the room.
  RowState indexed_state() {
    RowState indexed = state();
    if (!prompt_length_ || !detail::needs_index(rules_)) return indexed;
    if (index_.empty() || history_.size() > index_capacity_) {
      const std::size_t room = history_.size() - *prompt_length_ + 256;
      index_ = detail::BuiltIndex(rules_, vocab_, detail::history_of(indexed), Count(room)).whole();
      index_capacity_ = history_.size() + room;
    }
    indexed.index = index_.data();
    detail::update_index(indexed);
    return indexed;
  }

  Outcome draw(const Logits& row, const detail::Sampler& sampler, llama_token_data_array* survivors) {
    Outcome outcome;
    detail::thread_host().run({1, vocab_, true},
                              detail::llama::CandidateJob{row, sampler, indexed_state(), &outcome, survivors, &spare_});
    if (outcome.status == Status::ok && !prompt_length_) prompt_length_ = history_.size();
    return outcome;
  }

  RowOptions options_;
  std::vector<std::byte> rules_;  // Empty only after a move.
  std::int32_t vocab_;
  bool has_placeholders_;
  Token eos_;  // The request's first, if it has any.
  Token model_eos_ = LLAMA_TOKEN_NULL;
  std::vector<Token> history_;
  std::optional<std::size_t> prompt_length_;  // Set by the first draw that succeeds.
  std::vector<std::byte> index_;              // Empty until the prompt's length is known.
  std::size_t index_capacity_ = 0;

  std::vector<float> row_;
  std::vector<llama_token_data> spare_;
};

}}
