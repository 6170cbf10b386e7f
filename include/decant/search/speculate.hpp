// Speculative decoding: a cheap drafter proposes tokens, and the target checks them all in one pass.
#pragma once

#include <chrono>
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
#include "decant/search/gamma_tuner.hpp"
#include "decant/search/openings.hpp"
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

  /// Each round has as many drafts as pay, from none to `gamma`.
  bool auto_gamma = false;

  /// For `auto_gamma`. Without them it times the passes; but by ratio, where that would change a seed's tokens, and
  /// on a `Sharded`, whose ranks must choose alike, it takes the defaults, with a proposer's drafts for free.
  std::optional<PassCosts> costs{};

  /// For a drafter with a short vocabulary: its logit i is for the target's id `i + d2t[i]`. It is fed the target's
  /// ids.
  std::vector<std::int64_t> d2t{};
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
  Speculator(B& backend, M& target, D& drafter, Prompts prompts, const Openings& openings,
             const RequestWith<Own...>& own, const SpeculateOptions& options)
      : options_(options),
        by_ratio_(is_by_ratio(options.mode, Sampler(own.request.decoding), Chain<Own...>::has_draw)),
        openings_(openings),
        state_(backend, prompts, openings_, own, target.vocab_size(), options.generate, options.gamma + 1),
        sequences_(state_.unfinished().size()),
        runner_(backend, target, prompts, options.generate.completions, options.generate.use_cache, state_.halt()),
        drafting_(
            drafting_for(backend, drafter,
                         {prompts, options.generate, state_.halt(), sequences_, static_cast<std::size_t>(options.gamma),
                          options.padding, EncoderDecoderModel<M>, by_ratio_, options.d2t, target.vocab_size()})),
        table_{{backend, Count(sequences_) * options.gamma},
               {backend, Count(sequences_)},
               {.mode = options.mode, .skip_adjustment = options.skip_adjustment}},
        verdicts_(backend, Count(sequences_)),
        banned_(own.request, target.vocab_size()),
        results_(prompts.size()) {
    // The target reads its prompts as they are, with any placeholders.
    for (const Slot slot : state_.unfinished())
      scripts_.emplace_back(target.vocab_size(), options.padding, state_.sequence(slot));
    if (!options.auto_gamma) return;
    const PassCosts usual = Model<D> ? PassCosts() : PassCosts{.draft = 0};
    tuner_.emplace(static_cast<std::size_t>(options.gamma),
                   by_ratio_ || takes_slices<B> ? options.costs.value_or(usual) : options.costs, sequences_, by_ratio_);
  }

  static void check(M& target, D& drafter, Prompts prompts, const RequestWith<Own...>& own,
                    const SpeculateOptions& options) {
    Checks checks;
    checks
        .that(!std::holds_alternative<Beam>(own.request.decoding), ErrorCode::unsupported,
              "a beam search cannot be speculated")
        .also(validate(own, target.vocab_size()))
        .also(validate_round({.mode = options.mode, .gamma = options.gamma}))
        .within("padding", options.padding, 0, Count(target.vocab_size()) - 1)
        .also(validate_costs(options.costs.value_or(PassCosts())))
        .that(options.auto_gamma || !options.costs, ErrorCode::invalid_option, "costs are only for auto_gamma")
        .that(Model<D> || options.d2t.empty(), ErrorCode::invalid_option,
              "d2t is for a model's logits, and a proposer has none");
    if constexpr (Model<D>) {
      checks.within("the drafter's vocab", Count(drafter.vocab_size()), 1, limits::vocab)
          .that(!takes_slices<B> || (options.d2t.empty() && Count(drafter.vocab_size()) == Count(target.vocab_size())),
                ErrorCode::unsupported, "on a Sharded the drafter must have the target's vocabulary, and no d2t")
          .within("padding", options.d2t.empty() ? options.padding : 0, 0, Count(drafter.vocab_size()) - 1)
          .size_or_empty("d2t", options.d2t.size(), static_cast<std::size_t>(drafter.vocab_size()))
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
    if (!options.d2t.empty()) ids_from_offsets<std::int64_t>(options.d2t, target.vocab_size());
  }

  std::vector<Speculation> run() {
    for (bool drafts = !options_.first_pass; state_.goes_on(); drafts = true) round(drafts);
    for (std::size_t prompt = 0; prompt < results_.size(); ++prompt) {
      static_cast<Generation&>(results_[prompt]) = state_.finish(prompt);
      include_opening<M>(options_.generate, openings_[prompt], results_[prompt]);
    }
    return std::move(results_);
  }

 private:
  std::size_t count_for(Slot slot) const {
    return lesser(state_.room(slot), tuner_ ? tuner_->count_for(slot) : static_cast<std::size_t>(options_.gamma));
  }

  double now() const {
    return tuner_ ? std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count() : 0;
  }

  void round(bool with_drafts) {
    RoundTimes times;
    for (const Slot slot : state_.unfinished()) times.asked = with_drafts ? greater(times.asked, count_for(slot)) : 0;
    // A pass feeds each sequence as many positions, and none may go past its length limit. So those near it wait until
    // all are.
    state_.begin_step(times.asked);
    const bool rehearses = times.asked == 0 && tuner_ && tuner_->wants_rehearsal();
    const double start = now();
    if (times.asked > 0 || rehearses) {
      counts_.clear();
      for (const Slot slot : state_.running())
        counts_.push_back(rehearses ? 1 : static_cast<std::int32_t>(count_for(slot)));
      drafting_.draft(state_, table_, counts_);
      times.checked = rehearses ? 0 : static_cast<std::size_t>(table_.drafts.gamma);
      times.asked = greater<std::size_t>(times.asked, 1);
    }
    times.drafting = now() - start;
    if (state_.halt() || !pass(times.checked)) return;
    times.pass = now() - start - times.drafting;
    if (rehearses) {
      const std::vector<Verdict> verdicts = rehearsal_verdicts();
      tuner_->record(times, state_.running(), verdicts);
    } else if (tuner_) {
      tuner_->record(times, state_.running(), times.checked == 0 ? Span<const Verdict>() : verdicts_.copy());
    }
    conclude(times.checked);
  }

  /// What the target would have said of drafts that it was not shown.
  std::vector<Verdict> rehearsal_verdicts() {
    std::vector<Verdict> verdicts;
    for (std::size_t row = 0; row < state_.running().size(); ++row) {
      const Span<const Token> drafts = table_.of(row);
      verdicts.push_back({drafts.empty() ? 0 : 1, !drafts.empty() && drafts[0] == state_.outputs().token(row) ? 1 : 0});
    }
    return verdicts;
  }

  Span<const Token> drafts_of(std::size_t row, std::size_t gamma) const {
    return gamma == 0 ? Span<const Token>() : table_.of(row);
  }

  /// One pass of the target over so many drafts, which may be none. Says whether it took place.
  bool pass(std::size_t gamma) {
    const std::vector<Slot>& running = state_.running();
    for (std::size_t row = 0; row < running.size(); ++row) {
      const Slot slot = running[row];
      const Span<const Token> drafts = drafts_of(row, gamma);
      // A proposer may copy from the prompt what no model can be fed after it, such as an image's id.
      Token fed[limits::gamma];
      for (std::size_t i = 0; i < drafts.size(); ++i) {
        fed[i] = banned_.holds(drafts[i], state_.length(slot) + i) ? options_.padding : drafts[i];
      }
      runner_.feed(slot,
                   scripts_[static_cast<std::size_t>(slot)].with(state_.sequence(slot), {fed, drafts.size()}, gamma));
    }
    const std::optional<Logits> logits = runner_.forward(Count(gamma + 1));
    if (!logits) return false;
    StepOutputs<B>& written = state_.outputs();
    const Outputs outputs = written.first(running.size() * (gamma + 1));
    if (gamma == 0) {
      state_.batch().step(*logits, outputs);
    } else {
      state_.batch().verify(*logits, table_.drafts, {outputs, verdicts_.first(running.size()), options_.padding});
      verdicts_.read(running.size());
    }
    written.read(running.size() * (gamma + 1));
    return true;
  }

  /// Counts a pass, cuts the caches back, and streams the new tokens.
  void conclude(std::size_t gamma) {
    const std::vector<Slot>& running = state_.running();
    const StepOutputs<B>& written = state_.outputs();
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
        const std::size_t kept = state_.sequence(running[row]).size() + accepted;
        runner_.rewind(running[row], kept);
        drafting_.rewind(running[row], kept);
      }
      if (!options_.on_round) continue;
      const Span<const Token> drafts = drafts_of(row, gamma).first(static_cast<std::size_t>(verdict.drafted));
      options_.on_round({label.prompt, label.completion, drafts.first(accepted), drafts.last(drafts.size() - accepted),
                         verdict.count > verdict.accepted ? written.token(row * (gamma + 1) + accepted) : no_token});
    }
    state_.collect(gamma + 1);
  }

  const SpeculateOptions& options_;
  bool by_ratio_;
  const Openings& openings_;
  GenerationState<B, Own...> state_;
  std::size_t sequences_;
  Runner<M> runner_;
  decltype(drafting_for(std::declval<B&>(), std::declval<D&>(), std::declval<DraftPlan>())) drafting_;
  DraftTable<B> table_;
  Mirrored<B, Verdict> verdicts_;
  std::vector<Script> scripts_;
  AlwaysBanned banned_;
  std::optional<GammaTuner> tuner_;
  std::vector<std::int32_t> counts_;
  std::vector<Speculation> results_;
};

template <Backend B, Model M, class D, class... Own>
std::vector<Speculation> speculate_all(B& backend, M& target, D& drafter, Prompts prompts,
                                       const RequestWith<Own...>& own, const SpeculateOptions& options) {
  const auto body = [&] {
    Speculator<B, M, D, Own...>::check(target, drafter, prompts, own, options);
    return run_with_openings<Speculation>(
        backend, target, prompts, own.request, options.generate, [&](const Openings& openings) {
          return Speculator<B, M, D, Own...>(backend, target, drafter, prompts, openings, own, options).run();
        });
  };
  return run_loop(backend, body, target.vocab_size(), own.request, prompts, options);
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
