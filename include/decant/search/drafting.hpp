// The two ways in which `speculate` gets a round's drafts.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "decant/engine/speculation/short_vocabulary.hpp"
#include "decant/search/generation_state.hpp"
#include "decant/search/lookup_index.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A round's drafts, in the back end's memory and in the host's.
template <Backend B>
struct DraftTable {
  Mirrored<B, Token> tokens;
  Mirrored<B, std::int32_t> counts;
  Drafts drafts;

  void resize(std::size_t sequences, std::size_t gamma) {
    drafts.gamma = gamma;
    drafts.tokens = tokens.first(sequences * gamma);
    drafts.counts = counts.first(sequences);
  }

  void read() {
    tokens.read(drafts.tokens.size());
    counts.read(drafts.counts.size());
  }

  Span<const Token> of(std::size_t row) const {
    return tokens.copy().subspan(row * static_cast<std::size_t>(drafts.gamma), static_cast<std::size_t>(counts[row]));
  }

  /// Leaves each sequence no more drafts than it was to have.
  void limit(Span<const std::int32_t> most) {
    std::vector<std::int32_t> kept(most.begin(), most.end());
    for (std::size_t row = 0; row < kept.size(); ++row) kept[row] = lesser(kept[row], counts[row]);
    if (std::ranges::equal(kept, counts.copy())) return;
    counts.write(kept);
    counts.read(kept.size());
  }

  std::size_t longest() const {
    std::int32_t most = 0;
    for (const std::int32_t count : counts.copy()) most = greater(most, count);
    return static_cast<std::size_t>(most);
  }
};

/// A model's copy of a sequence, which runs ahead into the drafts. It has `padding` for ids that the model lacks.
class Script {
 public:
  /// `opening` stands in place of the sequence's first tokens. A decoder's start token need not be the target's.
  Script(Count vocab, Token padding, std::vector<Token> opening = {})
      : vocab_(vocab), padding_(padding), committed_(opening.size()), tokens_(std::move(opening)) {}

  /// The sequence, which only ever grows, then the drafts, padded to `places`.
  Span<const Token> with(const std::vector<Token>& sequence, Span<const Token> drafts, std::size_t places) {
    tokens_.resize(committed_);
    for (; committed_ < sequence.size(); ++committed_) add(sequence[committed_]);
    for (std::size_t i = 0; i < places; ++i) add(i < drafts.size() ? drafts[i] : padding_);
    return tokens_;
  }

 private:
  void add(Token token) { tokens_.push_back(token >= 0 && token < vocab_ ? token : padding_); }

  std::int64_t vocab_;
  Token padding_;
  std::size_t committed_;
  std::vector<Token> tokens_;
};

/// What a drafter is set up with.
struct DraftPlan {
  Prompts prompts;
  const GenerateOptions& options;
  Halt& halt;
  std::size_t sequences;
  std::size_t gamma;
  Token padding;
  bool has_sources;
  bool needs_logits;  // The round verifies by ratio, and is not greedy.
  Span<const std::int64_t> d2t;
  Count target_vocab;
};

template <Backend B, Model M>
class ModelDrafting {
 public:
  ModelDrafting(B& backend, M& model, const DraftPlan& plan)
      : backend_(backend),
        plan_(plan),
        sources_(readable_sources(model, plan)),
        source_views_(views_of(sources_)),
        runner_(backend, model, source_views_, plan.options.completions, plan.options.use_cache, plan.halt),
        scripts_(plan.sequences, script_for(model, plan)) {
    if (!plan.d2t.empty()) short_vocabulary_.emplace(backend, plan.d2t, plan.target_vocab, plan.sequences);
  }

  /// Gives each running sequence up to its count of drafts. It stops early after a pass that adds none.
  template <class... Own>
  void draft(GenerationState<B, Own...>& state, DraftTable<B>& table, Span<const std::int32_t> counts) {
    const std::vector<Slot>& running = state.running();
    const auto gamma = static_cast<std::size_t>(*std::max_element(counts.begin(), counts.end()));
    table.resize(running.size(), gamma);
    for (std::size_t place = 0; place < gamma && (place == 0 || table.longest() == place); ++place) {
      for (std::size_t row = 0; row < running.size(); ++row) {
        const Slot slot = running[row];
        const Span<const Token> drafts = place == 0 ? Span<const Token>() : table.of(row);
        runner_.feed(slot, scripts_[static_cast<std::size_t>(slot)].with(state.sequence(slot), drafts, place));
      }
      std::optional<Logits> logits = runner_.forward();
      if (!logits) return;
      if (short_vocabulary_) logits = short_vocabulary_->widen(*logits);
      state.batch().draft(*logits, table.drafts, place);
      if (plan_.needs_logits) table.drafts.logits = keep(*logits, gamma, place);
      table.read();
    }
    table.limit(counts);
  }

  void rewind(Slot slot, std::size_t length) { runner_.rewind(slot, length); }

 private:
  /// A drafter with a short vocabulary reads the target's ids.
  static Count readable_ids(M& model, const DraftPlan& plan) {
    return plan.d2t.empty() ? Count(model.vocab_size()) : plan.target_vocab;
  }

  static Script script_for(M& model, const DraftPlan& plan) {
    if constexpr (EncoderDecoderModel<M>) {
      return {readable_ids(model, plan), plan.padding, std::vector<Token>(1, model.decoder_start())};
    } else {
      return {readable_ids(model, plan), plan.padding};
    }
  }

  static std::vector<std::vector<Token>> readable_sources(M& model, const DraftPlan& plan) {
    std::vector<std::vector<Token>> sources;
    for (const Span<const Token> prompt : plan.prompts) {
      Script script(readable_ids(model, plan), plan.padding);
      const Span<const Token> tokens = script.with({prompt.begin(), prompt.end()}, {}, 0);
      sources.emplace_back(tokens.begin(), tokens.end());
    }
    return sources;
  }

  /// Copies one place's logits, which the next pass would overwrite, to where `verify` looks for them.
  Logits keep(const Logits& logits, std::size_t gamma, std::size_t place) {
    std::int64_t width = logits.vocab();
    if constexpr (takes_slices<B>) width = backend_.protocol().shard().length;
    const std::size_t bytes = static_cast<std::size_t>(width) * size_of(logits.element());
    if (kept_.size() < plan_.sequences * plan_.gamma * bytes) {
      kept_ = backend_.template allocate<std::byte>(plan_.sequences * plan_.gamma * bytes);
    }
    for (std::int64_t row = 0; row < logits.rows() && width > 0; ++row) {
      backend_.copy(kept_.data() + (static_cast<std::size_t>(row) * gamma + place) * bytes,
                    Span<const std::byte>(static_cast<const std::byte*>(logits.row(row)), bytes));
    }
    return {kept_.data(), logits.element(), logits.rows() * Count(gamma), width};
  }

  B& backend_;
  DraftPlan plan_;
  std::vector<std::vector<Token>> sources_;
  std::vector<Span<const Token>> source_views_;
  Runner<M> runner_;
  std::vector<Script> scripts_;
  BufferOf<B, std::byte> kept_;
  std::optional<ShortVocabulary<B>> short_vocabulary_;
};

template <Backend B, Proposer P>
class ProposerDrafting {
 public:
  ProposerDrafting(B& /*backend*/, P& proposer, const DraftPlan& plan) : proposer_(proposer) {
    for (const Span<const Token> prompt : plan.prompts) {
      const std::vector<Token> source(prompt.begin(), plan.has_sources ? prompt.end() : prompt.begin());
      contexts_.insert(contexts_.end(), static_cast<std::size_t>(plan.options.completions), {source, 0});
    }
    if constexpr (is_lookup) indexes_.assign(plan.sequences, LookupIndex(proposer));
  }

  /// The round shrinks to the longest proposal, which may be empty.
  template <class... Own>
  void draft(GenerationState<B, Own...>& state, DraftTable<B>& table, Span<const std::int32_t> most) {
    const std::vector<Slot>& running = state.running();
    const auto gamma = static_cast<std::size_t>(*std::max_element(most.begin(), most.end()));
    std::vector<Token> proposed(running.size() * gamma);
    std::vector<std::int32_t> counts;
    std::size_t longest = 0;
    for (std::size_t row = 0; row < running.size(); ++row) {
      const Span<Token> room(&proposed[row * gamma], most[row]);
      const Count count = room.empty() ? Count(0) : propose(running[row], state.sequence(running[row]), room);
      Checks().within("the number of proposed drafts", count, 0, most[row], ErrorCode::model).raise();
      counts.push_back(static_cast<std::int32_t>(count));
      longest = greater(longest, static_cast<std::size_t>(count));
    }
    for (std::size_t i = 0; i < running.size() * longest; ++i)
      proposed[i] = proposed[i / longest * gamma + i % longest];
    table.resize(running.size(), longest);
    table.tokens.write({proposed.data(), running.size() * longest});
    table.counts.write(counts);
    table.read();
  }

  void rewind(Slot /*slot*/, std::size_t /*length*/) {}

 private:
  struct Context {
    std::vector<Token> tokens;
    std::size_t taken;  // Of the sequence.
  };

  static constexpr bool is_lookup = std::same_as<std::remove_const_t<P>, NgramLookup>;

  Count propose(Slot slot, const std::vector<Token>& sequence, Span<Token> drafts) {
    Context& context = contexts_[static_cast<std::size_t>(slot)];
    for (; context.taken < sequence.size(); ++context.taken) context.tokens.push_back(sequence[context.taken]);
    if constexpr (is_lookup) {
      return indexes_[static_cast<std::size_t>(slot)].propose(context.tokens, drafts);
    } else {
      return proposer_.propose(Span<const Token>(context.tokens), drafts);
    }
  }

  P& proposer_;
  std::vector<Context> contexts_;
  std::vector<LookupIndex> indexes_;
};

}}}
