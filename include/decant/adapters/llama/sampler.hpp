#pragma once

#include <llama.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "decant/adapters/llama/logits.hpp"
#include "decant/engine/pack.hpp"
#include "decant/engine/report.hpp"
#include "decant/host/sample.hpp"

namespace decant::inline DECANT_ABI {

/// Where a sampler stands in a chain of llama.cpp's.
enum class LlamaPlace {
  anywhere,  ///< It selects a token, and leaves the kept candidates with their edited and tempered logits and their p.
  last,      ///< It only selects, which is faster where many tokens are kept.
};

namespace detail::llama {

/// Samples one row, and lists the kept tokens if there is somewhere to put them.
struct CandidateJob {
  static constexpr int sources = 1;

  Logits logits;
  Sampler sampler;
  RowState state;
  Outcome* outcome;
  std::vector<llama_token_data>* survivors;

  Source source(std::int64_t task, int /*which*/) const { return source_of(logits, task); }

  template <class Row>
  void operator()(std::int64_t /*task*/, Row& row) const {
    edit_row(row, state, sampler.cuts.horizon());
    outcome->status = row.status();
    if (outcome->status != Status::ok) return;
    Kept<Row> kept(row, sampler.noise(static_cast<std::uint64_t>(state.length)));
    sampler.cuts.cut(kept);
    outcome->token = kept.draw();
    if (survivors == nullptr) return;

    const LogSoftmax logprob(kept);
    survivors->clear();
    row.visit(kept.interval(), [&](Rank rank) {
      const float logit = logit_in(rank);
      const float tempered = std::clamp(logit / kept.temperature(), -largest_float, +largest_float);
      // The token is already chosen, so this p, which only later stages read, may come from libm.
      survivors->push_back({token_in(rank), tempered, std::exp(logprob(logit))});
    });
  }
};

}

/// One sequence's request and history, with the verbs of a `llama_sampler`. A copy is a clone.
///
/// The tokens that it accepts before its first draw are the prompt. The noise depends on how many it has accepted, so
/// accept each token that is drawn. With the prompt accepted too, it gives the tokens of `generate`.
class LlamaSampler {
 public:
  /// Throws `Error` for a bad request, and for a `Beam` or log-probabilities, which `generate` serves.
  LlamaSampler(const Request& request, Count vocab)
      : options_(request.decoding), rules_(pack(request, vocab)), vocab_(static_cast<std::int32_t>(vocab)) {
    detail::Checks()
        .that(request.logprobs.kind == LogprobKind::none, ErrorCode::unsupported,
              "a LlamaSampler reports no logprobs; use generate, or Batch::step with logits_of")
        .raise();
  }

  LlamaSampler(const Request& request, const llama_context* context)
      : LlamaSampler(request, detail::llama::vocab_size_of(context)) {}

  void accept(Token token) { accept({&token, 1}); }

  void accept(Span<const Token> tokens) {
    detail::TokenChecks(vocab_).tokens("accept", tokens, limits::history - Count(history_.size())).raise();
    history_.insert(history_.end(), tokens.begin(), tokens.end());
  }

  /// Forgets the prompt and the output.
  void reset() {
    history_.clear();
    prompt_length_.reset();
  }

  /// Draws and accepts a token, as `llama_sampler_sample` does, but reads the logits where they lie. Throws `Error`
  /// for bad logits.
  Token sample(llama_context* context, std::int32_t index = -1) {
    const Span<const float> logits = logits_of(context, index);
    detail::Checks().size("the context's logits", logits.size(), static_cast<std::size_t>(vocab_)).raise();
    const Token token = detail::token_or_raise(draw(logits, nullptr));
    accept(token);
    return token;
  }

  /// Selects among candidates in any order; the tokens that they lack are banned. Unless it returns `ok`, they are as
  /// they were. A forced token joins them, and if that leaves no room they move to memory that lasts until the next
  /// call.
  Status apply(llama_token_data_array& candidates, LlamaPlace place = LlamaPlace::anywhere) {
    if (candidates.size == 0) return Status::no_candidate;
    const Span<llama_token_data> given(candidates.data, candidates.size);
    row_.assign(static_cast<std::size_t>(vocab_), detail::banned());
    float* const row = row_.data();
    for (const llama_token_data& candidate : given) {
      if (candidate.id < 0 || candidate.id >= vocab_) return Status::invalid_argument;
      row[candidate.id] = candidate.logit;
    }

    const Outcome outcome = draw(row_, place == LlamaPlace::anywhere ? &survivors_ : nullptr);
    if (outcome.status != Status::ok) return outcome.status;
    if (place == LlamaPlace::last) {
      if (select(candidates, outcome.token)) return Status::ok;
      survivors_.assign(1, {outcome.token, 0, 1});
    }
    if (survivors_.size() <= given.size()) {
      std::copy(survivors_.begin(), survivors_.end(), given.begin());
    } else {
      candidates.data = survivors_.data();
    }
    candidates.size = survivors_.size();
    candidates.sorted = false;
    select(candidates, outcome.token);
    return Status::ok;
  }

  /// Why the request ends the output at the last accepted token, if it does. The sampler itself never stops.
  StopReason stop_reason() const {
    if (!prompt_length_ || *prompt_length_ == history_.size()) return StopReason::none;
    return detail::stop_reason_of(state());
  }

 private:
  /// Returns whether the token is among the candidates.
  static bool select(llama_token_data_array& candidates, Token token) {
    auto index = static_cast<std::size_t>(token);
    if (index >= candidates.size || candidates.data[index].id != token) {
      index = 0;
      while (index < candidates.size && candidates.data[index].id != token) ++index;
    }
    candidates.selected = static_cast<std::int64_t>(index);
    return index < candidates.size;
  }

  RowState state() const {
    // Only drafts are ever written through a RowState.
    const Span<Token> tokens(const_cast<Token*>(history_.data()), history_.size());  // NOLINT(*-const-cast)
    return {rules_.data(), tokens, tokens.size(), prompt_length_.value_or(tokens.size())};
  }

  Outcome draw(const Logits& row, std::vector<llama_token_data>* survivors) {
    Outcome outcome;
    detail::thread_host().run({1, vocab_, true},
                              detail::llama::CandidateJob{row, options_.sampler(), state(), &outcome, survivors});
    if (outcome.status == Status::ok && !prompt_length_) prompt_length_ = history_.size();
    return outcome;
  }

  RowOptions options_;
  std::vector<std::byte> rules_;
  std::int32_t vocab_;
  std::vector<Token> history_;
  std::optional<std::size_t> prompt_length_;  // Set by the first draw that succeeds.

  std::vector<float> row_;
  std::vector<llama_token_data> survivors_;
};

}
