// The calls that are timed, written once for the host and the device.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <memory>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "decant/engine/batch.hpp"
#include "decant/host/host.hpp"
#include "decant/search/beam_search.hpp"
#include "workload.hpp"

namespace bench {

/// What a step and a verification share: a batch that holds the sequences of every turn.
template <decant::Backend B>
class Serving : public Workload {
 public:
  Serving(std::unique_ptr<B> backend, Memory& memory, const Script& script)
      : Workload(memory, script),
        backend_(std::move(backend)),
        batch_(*backend_, script.sequences.size(), script.vocab),
        masks_(memory, script.masks, script.turns) {
    bool reports = false;
    std::size_t top = 0;
    for (const Sequence& sequence : script.sequences) {
      batch_.admit(sequence.request, sequence.prompt, sequence.output);
      reports = reports || sequence.request.logprobs.kind != decant::LogprobKind::none;
      top = std::max(top, static_cast<std::size_t>(sequence.request.logprobs.top));
    }
    outputs_ = {.tokens = output<decant::Token>("tokens", script.rows),
                .statuses = output<decant::Status>("statuses", script.rows),
                .stops = output<decant::StopReason>("stops", script.rows),
                .reports = output<decant::Report>("reports", reports ? script.rows : 0),
                .top = output<decant::TokenLogprob>("top", script.rows * top)};
  }

  void restart() override {
    decant::Slot slot = 0;
    for (const Sequence& sequence : script().sequences) {
      const std::size_t added = static_cast<std::size_t>(batch_.progress(slot).length) - sequence.output.size();
      if (added != 0) batch_.rewind(slot, added);
      ++slot;
    }
  }

  bool is_busy() const override {
    return std::ranges::all_of(outputs_.stops,
                               [](decant::StopReason stop) { return stop == decant::StopReason::none; });
  }

 protected:
  void prepare_turn(std::size_t /*step*/, std::size_t turn) override {
    masks_.turn_to(turn);
    std::vector<decant::Slot> slots(sequences());
    std::iota(slots.begin(), slots.end(), static_cast<decant::Slot>(turn * slots.size()));
    batch_.arrange(slots);
  }

  /// In a step.
  std::size_t sequences() const { return script().sequences.size() / script().turns; }

  /// Every `stride`th row of the step's mask, from row `first` on.
  decant::Bitmask mask(std::size_t first = 0, std::size_t stride = 1) const {
    if (script().masks.empty()) return {};
    const std::size_t words = script().masks.size() / script().turns / script().rows;
    return {masks_.data() + first * words, script().rows / stride, words, stride * words};
  }

  std::unique_ptr<B> backend_;
  decant::Batch<B> batch_;
  Input<std::int32_t> masks_;
  decant::Outputs outputs_;
};

template <decant::Backend B>
class Stepping final : public Serving<B> {
 public:
  using Serving<B>::Serving;

  void step() override { this->batch_.step(this->logits(), this->outputs_, this->mask()); }
};

template <decant::Backend B>
class Verifying final : public Serving<B> {
 public:
  Verifying(std::unique_ptr<B> backend, Memory& memory, Script& script)
      : Serving<B>(std::move(backend), memory, script),
        drawn_(script.drafts),
        drafter_logits_(memory, script.drafter_logits, script.turns),
        tokens_(memory, this->sequences() * drafts_per_round),
        verdicts_(this->template output<decant::Verdict>("verdicts", this->sequences())) {
    drafts_ = {.mode = decant::Verification::match, .gamma = drafts_per_round, .tokens = tokens_.span()};
    if (script.kind == Kind::ratio) {
      drafts_.mode = decant::Verification::ratio;
      drafts_.logits = decant::Logits(drafter_logits_.data(), script.element, tokens_.size(), script.vocab);
    }
  }

  void step() override {
    this->batch_.verify(this->logits(), drafts_, {.outputs = this->outputs_, .verdicts = verdicts_}, this->mask());
  }

 private:
  void prepare_turn(std::size_t step, std::size_t turn) override {
    Serving<B>::prepare_turn(step, turn);
    drafter_logits_.turn_to(turn);
    if constexpr (std::same_as<B, decant::Host>) {
      draw_drafts();
    } else {
      tokens_.fill_from(drawn_.at(step).data());
    }
  }

  void draw_drafts() requires std::same_as<B, decant::Host> {
    const Script& script = this->script();
    const decant::Logits all(drafter_logits_.data(), script.element, tokens_.size(), script.vocab);
    std::vector<std::int32_t> counts(this->sequences());
    const decant::Drafts drafts{
        .mode = drafts_.mode, .gamma = drafts_per_round, .tokens = tokens_.span(), .counts = counts};
    for (std::size_t i = 0; i < drafts_per_round; ++i) {
      const decant::Logits rows(all.row(decant::Count(i)), script.element, counts.size(), script.vocab,
                                drafts_per_round * script.vocab);
      this->batch_.draft(rows, drafts, i, this->mask(i, grouped_rows));
    }
    drawn_.push_back(tokens_.fetch());
  }

  std::vector<std::vector<decant::Token>>& drawn_;
  Input<std::byte> drafter_logits_;
  Array<decant::Token> tokens_;
  decant::Span<decant::Verdict> verdicts_;
  decant::Drafts drafts_;
};

template <decant::Backend B>
class VerifyingTrees final : public Serving<B> {
 public:
  VerifyingTrees(std::unique_ptr<B> backend, Memory& memory, const Script& script)
      : Serving<B>(std::move(backend), memory, script),
        tokens_(memory, script.rows),
        first_children_(memory, script.rows),
        next_siblings_(memory, script.rows),
        results_{.outputs = this->outputs_,
                 .verdicts = this->template output<decant::Verdict>("verdicts", this->sequences()),
                 .nodes = this->template output<std::int32_t>("nodes", script.rows)} {
    const auto link = [](std::size_t node) { return node < tree_nodes ? static_cast<std::int32_t>(node) : -1; };
    std::vector<std::int32_t> children;
    std::vector<std::int32_t> siblings;
    for (std::size_t row = 0; row < script.rows; ++row) {
      const std::size_t node = row % tree_nodes;
      children.push_back(link(2 * node + 1));
      siblings.push_back(node % 2 == 1 ? link(node + 1) : -1);
    }
    first_children_.fill_from(children.data());
    next_siblings_.fill_from(siblings.data());
  }

  void step() override {
    const decant::Drafts drafts{.mode = decant::Verification::match,
                                .gamma = tree_nodes - 1,
                                .tokens = tokens_.span(),
                                .first_children = first_children_.span(),
                                .next_siblings = next_siblings_.span()};
    this->batch_.verify(this->logits(), drafts, results_, this->mask());
  }

 private:
  void prepare_turn(std::size_t step, std::size_t turn) override {
    Serving<B>::prepare_turn(step, turn);
    tokens_.fill_from(&this->script().tree_tokens[turn * this->script().rows]);
  }

  Array<decant::Token> tokens_;
  Array<std::int32_t> first_children_;
  Array<std::int32_t> next_siblings_;
  decant::VerifyOutputs results_;
};

/// Its first step has one live beam for each prompt, and the later ones have all.
template <decant::Backend B>
class Searching final : public Workload {
 public:
  Searching(std::unique_ptr<B> backend, Memory& memory, const Script& script)
      : Workload(memory, script),
        backend_(std::move(backend)),
        prompts_(script.rows / grouped_rows, std::vector<decant::Token>(1)),
        outputs_{.tokens = output<decant::Token>("tokens", script.rows),
                 .parents = output<std::int32_t>("parents", script.rows),
                 .progress = output<decant::BeamProgress>("progress", prompts_.size())} {}

  void restart() override {
    const decant::Request request{.decoding = decant::Beam{.width = grouped_rows},
                                  .stop = {.max_new_tokens = script().steps + 1}};
    search_.emplace(*backend_, request, decant::BeamPrompts{.prompts = prompts_, .vocab = script().vocab});
  }

  void step() override { search_->step({.logits = logits()}, outputs_); }

  bool is_busy() const override {
    return std::ranges::all_of(outputs_.progress, [](const decant::BeamProgress& progress) {
      return static_cast<std::size_t>(progress.live) == grouped_rows;
    });
  }

 private:
  std::unique_ptr<B> backend_;
  std::vector<std::vector<decant::Token>> prompts_;
  decant::BeamOutputs outputs_;
  std::optional<decant::BeamSearch<B>> search_;
};

}
