// Speculative decoding: a cheap drafter proposes tokens, and the target checks them all in one pass.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "decant/host/host.hpp"
#include "decant/search/always_banned.hpp"
#include "decant/search/drafting.hpp"
#include "decant/search/prefix_cache.hpp"

namespace decant { inline namespace DECANT_ABI {

/// One completion's part in a round. The views last until the observer returns.
struct RoundEvent {
  std::int32_t prompt = 0;
  std::int32_t completion = 0;
  Span<const Token> accepted{};
  Span<const Token> rejected{};  ///< The first draft that failed, and those after it.

  /// The target's own token, in place of the first rejected draft or as a bonus after the last accepted one.
  /// `no_token` if the completion ended before it.
  Token corrected = no_token;
};

/// The length limit and the EOS ids are the request's.
struct SpeculateOptions {
  Verification mode = Verification::ratio;
  Count gamma = 5;               ///< The most drafts in a round.
  bool first_pass = true;        ///< The target gives the first token alone, and so fills its cache.
  bool skip_adjustment = false;  ///< See `Drafts::skip_adjustment`: it biases the output.
  Token padding = 0;             ///< Fed to the models for a missing draft, and for one that the request always bans.

  /// Sees each round before its tokens are streamed. A pass without drafts shows as a round with only `corrected`.
  std::function<void(const RoundEvent&)> on_round{};

  GenerateOptions generate{};
};

/// A prompt's completions, and counts over all of them.
struct Speculation : Generation {
  std::int64_t drafted = 0;
  std::int64_t accepted = 0;
  std::int64_t rounds = 0;         ///< Passes of the target that checked drafts of this prompt.
  std::int64_t target_passes = 0;  ///< All passes that served this prompt.

  /// 0 if nothing was drafted.
  double acceptance_rate() const {
    return drafted == 0 ? 0 : static_cast<double>(accepted) / static_cast<double>(drafted);
  }

  bool operator==(const Speculation&) const = default;
};

/// A smaller model of the target's kind, or a `Proposer`.
template <class D, class Target>
concept DrafterFor = (Model<D> && EncoderDecoderModel<D> == EncoderDecoderModel<Target>) || (!Model<D> && Proposer<D>);

namespace detail {

template <Backend B, Model D>
ModelDrafting<B, D> drafting_for(B& backend, D& drafter, const DraftPlan& plan) {
  return {backend, drafter, plan};
}

template <Backend B, Proposer D>
ProposerDrafting<B, D> drafting_for(B& backend, D& drafter, const DraftPlan& plan) requires(!Model<D>) {
  return {backend, drafter, plan};
}

template <Backend B, Model M, class D, class... Own>
class Speculator {
 public:
  /// The arguments have passed `check`.
  Speculator(B& backend, M& target, D& drafter, Prompts prompts, const RequestWith<Own...>& own,
             const SpeculateOptions& options)
      : options_(options),
        openings_(openings_for(target, prompts, own.request, options.generate)),
        state_(backend, openings_, own, target.vocab_size(), options.generate, options.gamma + 1),
        sequences_(state_.unfinished().size()),
        runner_(target, prompts, options.generate.completions, options.generate.use_cache, state_.halt()),
        drafting_(drafting_for(backend, drafter,
                               {prompts, options.generate, state_.halt(), sequences_,
                                static_cast<std::size_t>(options.gamma), options.padding, EncoderDecoderModel<M>,
                                is_by_ratio(options.mode, Sampler(own.request.decoding), Chain<Own...>::has_draw)})),
        table_{{backend, Count(sequences_) * options.gamma},
               {backend, Count(sequences_)},
               {.mode = options.mode, .skip_adjustment = options.skip_adjustment}},
        verdicts_(backend, Count(sequences_)),
        banned_(own.request, target.vocab_size()),
        results_(prompts.size()) {
    // The target reads its prompts as they are, with any placeholders.
    for (const Slot slot : state_.unfinished())
      scripts_.emplace_back(target.vocab_size(), options.padding, state_.sequence(slot));
  }

  static void check(M& target, D& drafter, Prompts prompts, const RequestWith<Own...>& own,
                    const SpeculateOptions& options) {
    Checks checks;
    checks
        .that(!std::holds_alternative<Beam>(own.request.decoding), ErrorCode::unsupported,
              "a beam search cannot be speculated")
        .also(validate(own, target.vocab_size()))
        .also(validate_round({.mode = options.mode, .gamma = options.gamma}))
        .within("padding", options.padding, 0, Count(target.vocab_size()) - 1);
    if constexpr (Model<D>) {
      checks.within("the drafter's vocab", Count(drafter.vocab_size()), 1, limits::vocab)
          .within("padding", options.padding, 0, Count(drafter.vocab_size()) - 1)
          .that(!CachedModel<D> || CacheOwner::of(target) != CacheOwner::of(drafter), ErrorCode::invalid_option,
                "the target and the drafter are one object, and cannot share its cache");
    }
    checks.within("the number of prompts", Count(prompts.size()), 1, limits::rows)
        .within("completions", options.generate.completions, 1, limits::rows)
        .raise();
    checks
        .within("prompts * completions * (gamma + 1)",
                Count(prompts.size()) * options.generate.completions * (options.gamma + 1), 1, limits::rows)
        .raise();
  }

  std::vector<Speculation> run() {
    for (bool first = options_.first_pass; state_.goes_on(); first = false) {
      std::size_t gamma = 0;
      for (const Slot slot : state_.unfinished()) gamma = greater(gamma, state_.room(slot));
      gamma = first ? 0 : lesser(gamma, static_cast<std::size_t>(options_.gamma));
      // A pass feeds each sequence as many positions, and none may go past its length limit. So those near it wait
      // until all are, which adds at most gamma passes to the whole call.
      state_.begin_step(gamma);
      if (gamma > 0) drafting_.draft(state_, table_, gamma);
      if (!state_.halt()) pass(gamma == 0 ? 0 : static_cast<std::size_t>(table_.drafts.gamma));
    }
    for (std::size_t prompt = 0; prompt < results_.size(); ++prompt) {
      static_cast<Generation&>(results_[prompt]) = state_.finish(prompt);
      include_opening<M>(options_.generate, openings_[prompt], results_[prompt]);
    }
    return std::move(results_);
  }

 private:
  /// One pass of the target over so many drafts, which may be none.
  void pass(std::size_t gamma) {
    const std::vector<Slot>& running = state_.running();
    const auto drafts_of = [&](std::size_t row) { return gamma == 0 ? Span<const Token>() : table_.of(row); };
    for (std::size_t row = 0; row < running.size(); ++row) {
      const Slot slot = running[row];
      const Span<const Token> drafts = drafts_of(row);
      // A proposer may copy from the prompt what no model can be fed after it, such as an image's id.
      Token fed[limits::gamma];
      for (std::size_t i = 0; i < drafts.size(); ++i) {
        fed[i] = banned_.holds(drafts[i], state_.length(slot) + i) ? options_.padding : drafts[i];
      }
      runner_.feed(slot,
                   scripts_[static_cast<std::size_t>(slot)].with(state_.sequence(slot), {fed, drafts.size()}, gamma));
    }
    const std::optional<Logits> logits = runner_.forward(Count(gamma + 1));
    if (!logits) return;
    StepOutputs<B>& written = state_.outputs();
    const Outputs outputs = written.first(running.size() * (gamma + 1));
    if (gamma == 0) {
      state_.batch().step(*logits, outputs);
    } else {
      state_.batch().verify(*logits, table_.drafts, {outputs, verdicts_.first(running.size()), options_.padding});
      verdicts_.read(running.size());
    }
    written.read(running.size() * (gamma + 1));

    // A prompt's completions are neighbours, and share its counts.
    std::int32_t last_served = -1;
    std::int32_t last_checked = -1;
    for (std::size_t row = 0; row < running.size(); ++row) {
      const Verdict verdict = gamma > 0 ? verdicts_[row] : Verdict{.count = written.status(row) == Status::ok ? 1 : 0};
      const auto accepted = static_cast<std::size_t>(verdict.accepted);
      const Streamed label = state_.label(running[row]);
      Speculation& result = results_[static_cast<std::size_t>(label.prompt)];
      result.drafted += verdict.drafted;
      result.accepted += verdict.accepted;
      if (std::exchange(last_served, label.prompt) != label.prompt) ++result.target_passes;
      if (verdict.drafted > 0 && std::exchange(last_checked, label.prompt) != label.prompt) ++result.rounds;

      if (verdict.stop == StopReason::none) {
        runner_.rewind(running[row], state_.sequence(running[row]).size() + accepted);
        drafting_.rewind(running[row], state_.sequence(running[row]).size() + accepted);
      }
      if (!options_.on_round) continue;
      const Span<const Token> drafts = drafts_of(row).first(static_cast<std::size_t>(verdict.drafted));
      options_.on_round({label.prompt, label.completion, drafts.first(accepted), drafts.last(drafts.size() - accepted),
                         verdict.count > verdict.accepted ? written.token(row * (gamma + 1) + accepted) : no_token});
    }
    state_.collect(gamma + 1);
  }

  const SpeculateOptions& options_;
  std::vector<std::vector<Token>> openings_;
  GenerationState<B, Own...> state_;
  std::size_t sequences_;
  Runner<M> runner_;
  decltype(drafting_for(std::declval<B&>(), std::declval<D&>(), std::declval<DraftPlan>())) drafting_;
  DraftTable<B> table_;
  Mirrored<B, Verdict> verdicts_;
  std::vector<Script> scripts_;
  AlwaysBanned banned_;
  std::vector<Speculation> results_;
};

template <Backend B, Model M, class D, class... Own>
std::vector<Speculation> speculate_all(B& backend, M& target, D& drafter, Prompts prompts,
                                       const RequestWith<Own...>& own, const SpeculateOptions& options) {
  Speculator<B, M, D, Own...>::check(target, drafter, prompts, own, options);
  return Speculator<B, M, D, Own...>(backend, target, drafter, prompts, own, options).run();
}

}

/// `generate_batch` with fewer passes of the target. The two vocabularies may differ at their ends.
template <Backend B, Model M, DrafterFor<M> D, AnyRequest R = Request>
std::vector<Speculation> speculate_batch(B& backend, M& target, D&& drafter, SpanArgument<std::vector<Token>> prompts,
                                         const R& request, const SpeculateOptions& options = {}) {
  const std::vector<Span<const Token>> views = detail::views_of(prompts);
  return detail::speculate_all(backend, target, drafter, views, detail::with_policies(request), options);
}

template <Backend B, Model M, DrafterFor<M> D, AnyRequest R = Request>
Speculation speculate(B& backend, M& target, D&& drafter, SpanArgument<Token> prompt, const R& request,
                      const SpeculateOptions& options = {}) {
  const Span<const Token> prompts[] = {prompt};
  return std::move(
      detail::speculate_all(backend, target, drafter, prompts, detail::with_policies(request), options)[0]);
}

/// This and the next run on a `Host` of their own.
template <Model M, DrafterFor<M> D, AnyRequest R = Request>
std::vector<Speculation> speculate_batch(M& target, D&& drafter, SpanArgument<std::vector<Token>> prompts,
                                         const R& request, const SpeculateOptions& options = {}) {
  Host host;
  return speculate_batch(host, target, drafter, prompts, request, options);
}

template <Model M, DrafterFor<M> D, AnyRequest R = Request>
Speculation speculate(M& target, D&& drafter, SpanArgument<Token> prompt, const R& request,
                      const SpeculateOptions& options = {}) {
  Host host;
  return speculate(host, target, drafter, prompt, request, options);
}

}}
