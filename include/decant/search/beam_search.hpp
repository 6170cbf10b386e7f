#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "decant/engine/index.hpp"
#include "decant/engine/own_policies.hpp"
#include "decant/engine/pack.hpp"
#include "decant/search/beam/merge.hpp"
#include "decant/search/beam/offer.hpp"
#include "decant/search/beam/tree.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A view of several prompts. Made from braces or a temporary container, it keeps a copy of them to view.
class PromptList : public Span<const std::vector<Token>> {
 public:
  PromptList() = default;
  PromptList(std::initializer_list<std::vector<Token>> prompts) { keep(prompts); }

  template <std::convertible_to<const std::vector<Token>*> Pointer, std::integral Size>
  PromptList(Pointer first, Size size) : Span(first, size) {}

  template <detail::RangeOf<const std::vector<Token>> Range>
  PromptList(Range&& prompts)  // NOLINT(bugprone-forwarding-reference-overload): it excludes its own type
      requires(!std::same_as<std::remove_cvref_t<Range>, PromptList>)
      : Span(prompts) {
    if constexpr (detail::TemporaryContainer<Range>) keep(prompts);
  }

 private:
  void keep(const auto& prompts) {
    const std::vector<Token>* const first = std::data(prompts);
    kept_ = std::make_shared<const std::vector<std::vector<Token>>>(first, first + std::size(prompts));
    Span::operator=(Span(*kept_));
  }

  std::shared_ptr<const std::vector<std::vector<Token>>> kept_;
};

/// The prompts of a beam search, in the host's memory.
struct BeamPrompts {
  PromptList prompts{};
  Count vocab = 0;
  Count source_length = 0;  ///< For coverage: the length of a row of attention.
  PromptList sources{};     ///< Optional: each prompt's own `Edits::source`.
};

/// Beam search as a step, for an engine that owns its loop. Its state lies in the back end's memory, and `step`
/// neither waits nor, after the first, allocates. The other calls wait for the device.
template <Backend B, class Policies = Chain<>>
class BeamSearch {
 public:
  /// The request's decoding must be a `Beam`.
  BeamSearch(B& backend, const Request& request, const BeamPrompts& prompts)
      : BeamSearch(backend, Policies(), request, prompts) {}

  /// The same with edits of your own.
  template <class... Own>
  BeamSearch(B& backend, const RequestWith<Own...>& own, const BeamPrompts& prompts)
      : BeamSearch(backend, own.policies, own.request, prompts) {
    static_assert(detail::can_run<B, Policies>());
    detail::raise_if(validate(own, prompts.vocab));
  }

  /// From a chain of edits that ends with a `Beam`.
  template <class... Links>
  BeamSearch(B& backend, const Chain<Links...>& policies, const Stop& stop, const BeamPrompts& prompts)
      : BeamSearch(backend, policies.all_but_last(), Request{.decoding = policies.last(), .stop = stop}, prompts) {
    static_assert(!Policies::has_cuts, "a beam search takes no Temperature and no cuts");
    static_assert(B::serial || Policies::on_device, "every policy of a chain on the device must be a DevicePolicy");
    own_may_lift_bans_ = true;
  }

  std::int64_t width() const { return state_.width; }
  std::int64_t prompts() const { return Count(trees_.size()); }

  /// Extends each live beam by a token. Reorder the model's cache by the parents, then feed it the tokens.
  void step(const BeamInputs& inputs, const BeamOutputs& outputs) {
    check_usable();
    detail::raise_if(validate_step(inputs, outputs));
    backend_.run(
        {state_.beams, vocab_, transcripts_.tokens != nullptr},
        detail::beam::OfferJob<Policies>{state_, transcripts_, inputs, policies_, policy_states_, own_may_lift_bans_});
    backend_.launch(prompts(), detail::beam::MergeJob{state_, inputs, outputs});
  }

  BeamProgress progress(Count prompt) const { return detail::fetch(backend_, state_.progress + checked(prompt)); }

  /// The best results so far, at most `Beam::results`. Once no beam is live they are final.
  Generation results(Count prompt) {
    const detail::beam::Tree& tree = updated(prompt);
    Generation generation{.status = tree.progress().status};
    for (std::int64_t i = 0; i < detail::lesser<std::int64_t>(tree.progress().finished, results_wanted_); ++i) {
      generation.completions.push_back(tree.result(static_cast<std::size_t>(i)));
    }
    return generation;
  }

  /// The prefix that all live beams and all kept results share. It only grows. The view lasts until the next call.
  Span<const Token> settled(Count prompt) { return updated(prompt).shared_prefix(); }

 private:
  template <class T>
  using Buffer = detail::BufferOf<B, T>;

  BeamSearch(B& backend, const Policies& policies, const Request& request, const BeamPrompts& given)
      : backend_(static_cast<const typename B::Handle&>(backend)), policies_(policies), vocab_(given.vocab) {
    const Beam& beam = checked_beam(request, given);
    const detail::beam::RequiredTables tables(beam.required);
    results_wanted_ = beam.results;
    trees_.resize(given.prompts.size());

    detail::beam::State& state = state_;
    state.width = beam.width;
    state.beams = prompts() * beam.width;
    state.max_length = request.stop.max_new_tokens;
    state.offered = detail::lesser(beam.width + Count(request.stop.eos.size() + request.stop.sequences.size()), vocab_);
    state.source_length = detail::flush(beam.coverage) > 0 ? std::int64_t{given.source_length} : 0;
    state.length_penalty = beam.length_penalty;
    state.coverage = beam.coverage;
    state.length_form = beam.length_form;
    state.early_stopping = beam.early_stopping;
    state.reports_raw = request.logprobs.kind == LogprobKind::raw;
    state.renormalizes = beam.renormalize;
    const std::vector<std::byte> rules = place_rules(request, given.sources);
    state.required = {static_cast<int>(tables.phrases.size()), upload(tables.phrases), upload(tables.rest)};
    state.progress = upload(std::vector<BeamProgress>(trees_.size()));
    allocate(state.turns, prompts());
    allocate(state.nodes, state.beams * state.max_length);
    allocate(state.tips, 2 * state.beams);
    allocate(state.received, 2 * state.beams * state.source_length);
    allocate(state.offers, state.beams);
    allocate(state.best, state.beams * state.offered);
    allocate(state.results, state.beams);
    if constexpr (Policies::keeps_state) allocate(policy_states_, 2 * state.beams);
    if (Policies::has_edits || request.edits != Edits{} || request.thinking != Thinking{})
      start_transcripts(given.prompts);
    if (detail::needs_index(rules)) start_indexes(rules, given.prompts);
    backend.reserve({state.beams, vocab_, transcripts_.tokens != nullptr}, 1);
  }

  const Beam& checked_beam(const Request& request, const BeamPrompts& given) const {
    const Beam* const beam = std::get_if<Beam>(&request.decoding);
    if (beam == nullptr) detail::raise(ErrorCode::unsupported, "a BeamSearch needs a request whose decoding is a Beam");
    detail::TokenChecks checks(given.vocab);
    checks.also(policies_.validate()).also(validate(request, given.vocab)).raise();
    checks.within("the number of prompts", Count(given.prompts.size()), 1, limits::rows / beam->width)
        .that(given.sources.empty() || given.sources.size() == given.prompts.size(), ErrorCode::invalid_shape,
              "there are ", given.sources.size(), " sources for ", given.prompts.size(), " prompts")
        .within("source_length", given.source_length, 0, limits::source)
        .that(detail::flush(beam->coverage) == 0 || given.source_length > 0, ErrorCode::unsupported, "coverage is ",
              beam->coverage, ", which needs the attention of an encoder-decoder model, and none is reported")
        .raise();
    const std::int64_t beams = Count(given.prompts.size()) * beam->width;
    for (const std::vector<Token>& prompt : given.prompts) {
      checks.prompt(prompt, request.edits.placeholders, limits::history - request.stop.max_new_tokens)
          .within("prompts * width * (the prompt's length + max_new_tokens)",
                  beams * (Count(prompt.size()) + request.stop.max_new_tokens), 1, limits::beam_tokens);
    }
    checks.raise();
    return *beam;
  }

  template <class T>
  void allocate(T*& array, std::int64_t size) {
    memory_.push_back(detail::allocate<std::byte>(backend_, size * Count(sizeof(T))));
    array = reinterpret_cast<T*>(memory_.back().data());
  }

  template <class T>
  T* upload(const std::vector<T>& values) {
    T* array = nullptr;
    allocate(array, Count(values.size()));
    backend_.upload(array, Span<const T>(values));
    return array;
  }

  /// Gives the first prompt's.
  std::vector<std::byte> place_rules(Request request, Span<const std::vector<Token>> sources) {
    std::vector<std::vector<std::byte>> packed;
    for (const std::vector<Token>& source : sources) {
      request.edits.source = source;
      const std::int64_t size = Count(packed.emplace_back(pack(request, vocab_)).size());
      state_.rules_stride = detail::greater(state_.rules_stride, (size + 7) / 8 * 8);
    }
    if (packed.empty()) packed.push_back(pack(request, vocab_));
    std::vector<std::byte> all;
    for (std::size_t i = 0; i < packed.size(); ++i) {
      all.resize(i * static_cast<std::size_t>(state_.rules_stride));
      all.insert(all.end(), packed[i].begin(), packed[i].end());
    }
    state_.rules = reinterpret_cast<const detail::Rules*>(upload(all));
    return packed[0];
  }

  void start_transcripts(Span<const std::vector<Token>> prompts) {
    std::vector<detail::beam::Transcripts::Extent> extents;
    for (const std::vector<Token>& prompt : prompts) {
      extents.insert(extents.end(), static_cast<std::size_t>(width()), {static_cast<std::int32_t>(prompt.size()), 0});
      transcripts_.stride = detail::greater(transcripts_.stride, Count(prompt.size()) + state_.max_length);
    }
    transcripts_.extents = upload(extents);
    allocate(transcripts_.tokens, state_.beams * transcripts_.stride);
    allocate(transcripts_.paths, state_.beams * state_.max_length);
    for (std::int64_t beam = 0; beam < state_.beams; ++beam) {
      backend_.upload(transcripts_.tokens + beam * transcripts_.stride, Span<const Token>(prompts[beam / width()]));
    }
  }

  void start_indexes(const std::vector<std::byte>& rules, Span<const std::vector<Token>> prompts) {
    std::vector<detail::BuiltIndex> built;
    for (const std::vector<Token>& prompt : prompts) {
      built.emplace_back(rules, vocab_, History{prompt, prompt.size()}, state_.max_length);
      transcripts_.index_stride = detail::greater<std::int64_t>(transcripts_.index_stride, Count(built.back().size()));
    }
    allocate(transcripts_.indexes, state_.beams * transcripts_.index_stride);
    for (std::int64_t beam = 0; beam < state_.beams; ++beam) {
      backend_.upload(transcripts_.indexes + beam * transcripts_.index_stride,
                      built[static_cast<std::size_t>(beam / width())].in_use());
    }
  }

  std::optional<Error> validate_step(const BeamInputs& inputs, const BeamOutputs& outputs) const {
    if (std::optional<Error> error = validate(inputs.logits)) return error;
    constexpr ErrorCode shape = ErrorCode::invalid_shape;
    const std::int64_t rows = inputs.logits.rows();
    const auto beams = static_cast<std::size_t>(state_.beams);
    detail::MemoryChecks checks(backend_);
    checks
        .that(inputs.logits.vocab() == vocab_, shape, "logits has ", inputs.logits.vocab(),
              " tokens in a row; the search has ", vocab_)
        .that(rows == state_.beams || !inputs.rows.empty(), shape, "logits has ", rows, " rows; it must have ", beams)
        .also(validate(inputs.mask, rows, vocab_));
    if (state_.source_length > 0) {
      checks.array("attention", inputs.attention, static_cast<std::size_t>(rows * state_.source_length));
    }
    return checks.reaches("logits", inputs.logits.data())
        .reaches("mask", inputs.mask.row(0))
        .optional_array("rows", inputs.rows, beams)
        .array("tokens", outputs.tokens, beams)
        .array("parents", outputs.parents, beams)
        .optional_array("progress", outputs.progress, trees_.size())
        .error();
  }

  void check_usable() const {
    if (trees_.empty()) detail::raise(detail::moved_from("BeamSearch"));
  }

  std::int64_t checked(Count prompt) const {
    check_usable();
    detail::Checks().within("prompt", prompt, 0, prompts() - 1).raise();
    return prompt;
  }

  detail::beam::Tree& updated(Count prompt) {
    detail::beam::Tree& tree = trees_[static_cast<std::size_t>(checked(prompt))];
    tree.update(backend_, state_, prompt);
    return tree;
  }

  mutable typename B::Handle backend_;
  Policies policies_;
  detail::StateOf<Policies>* policy_states_ = nullptr;
  bool own_may_lift_bans_ = false;
  std::int64_t vocab_;
  std::int64_t results_wanted_ = 0;
  std::vector<Buffer<std::byte>> memory_;
  detail::beam::State state_{};
  detail::beam::Transcripts transcripts_;
  std::vector<detail::beam::Tree> trees_;
};

template <Backend B, class... Own>
BeamSearch(B&, const RequestWith<Own...>&, const BeamPrompts&) -> BeamSearch<B, Chain<Own...>>;

template <Backend B, class... Links>
BeamSearch(B&, const Chain<Links...>&, const Stop&, const BeamPrompts&)
    -> BeamSearch<B, decltype(std::declval<Chain<Links...>>().all_but_last())>;

}}
