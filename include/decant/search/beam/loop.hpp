#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "decant/search/beam_search.hpp"
#include "decant/search/runner.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::beam {

/// `generate` for a `Beam`: runs a model under a `BeamSearch`. A beam's sequence is its number.
template <Backend B, Model M, class... Own>
class Loop {
 public:
  Loop(B& backend, M& model, Prompts prompts, const RequestWith<Own...>& own, const GenerateOptions& options)
      : model_(model),
        options_(options),
        openings_(openings_for(model, prompts, options)),
        search_(backend, own, {openings_, model.vocab_size(), source_length(prompts, options)}),
        width_(static_cast<std::size_t>(search_.width())),
        words_(options.constraint ? static_cast<std::size_t>(Bitmask::words_for(Count(model.vocab_size()))) : 0),
        covers_(flush(std::get<Beam>(own.request.decoding).coverage) > 0),
        runner_(model, prompts, search_.width(), options.use_cache),
        beams_(prompts.size() * width_),
        tokens_(backend, Count(beams_.size())),
        parents_(backend, Count(beams_.size())),
        rows_(backend, Count(beams_.size())),
        masks_(backend, Count(beams_.size() * words_)),
        progress_(backend, Count(prompts.size())),
        streamed_(prompts.size()) {
    for (std::size_t prompt = 0; prompt < prompts.size(); ++prompt) {
      live_.push_back(prompt * width_);
      beams_[live_.back()] = {openings_[prompt], openings_[prompt].size(), options.constraint};
    }
  }

  std::vector<Generation> run() {
    bool going = true;
    while (going && !live_.empty()) {
      step();
      for (std::size_t prompt = 0; options_.on_token && going && prompt < openings_.size(); ++prompt)
        going = stream(prompt);
    }
    std::vector<Generation> generations;
    for (std::size_t prompt = 0; prompt < openings_.size(); ++prompt) {
      generations.push_back(search_.results(prompt));
      if (progress_[prompt].live > 0) generations.back().completions = {{streamed_[prompt], StopReason::cancelled}};
      include_opening<M>(options_, openings_[prompt], generations.back());
    }
    return generations;
  }

 private:
  struct Hypothesis {
    std::vector<Token> unfed;  // What the model's cache lacks: the last token, or without a cache all of them.
    std::size_t length = 0;
    AnyConstraint constraint;
  };

  static std::size_t source_length(Prompts prompts, const GenerateOptions& options) {
    Checks()
        .that(options.completions == 1, ErrorCode::invalid_option, "completions is ", options.completions,
              "; a beam search gives several with Beam::results")
        .raise();
    std::size_t longest = 0;
    for (const Span<const Token> prompt : prompts) longest = greater(longest, prompt.size());
    return AttentionModel<M> ? longest : 0;
  }

  void step() {
    std::vector<std::int32_t> rows(beams_.size(), -1);
    std::vector<std::int32_t> masks(live_.size() * words_);
    for (std::size_t row = 0; row < live_.size(); ++row) {
      Hypothesis& beam = beams_[live_[row]];
      rows[live_[row]] = static_cast<std::int32_t>(row);
      runner_.feed(static_cast<std::int32_t>(live_[row]), beam.unfed, beam.length);
      if (beam.constraint) beam.constraint.allow({&masks[row * words_], words_});
    }
    BeamInputs inputs{.logits = runner_.forward(), .rows = rows_.write(rows)};
    if (words_ > 0) inputs.mask = Bitmask(masks_.write(masks), live_.size());
    if constexpr (AttentionModel<M>) {
      if (covers_) {
        auto&& attention = model_.attention();  // A container that is returned by value lasts for the step.
        inputs.attention = attention;
        return select(inputs);
      }
    }
    select(inputs);
  }

  void select(const BeamInputs& inputs) {
    search_.step(inputs,
                 {tokens_.first(beams_.size()), parents_.first(beams_.size()), progress_.first(openings_.size())});
    tokens_.read(beams_.size());
    parents_.read(beams_.size());
    progress_.read(openings_.size());
    ++steps_;
    follow();
  }

  void follow() {
    live_.clear();
    std::vector<Hypothesis> next(beams_.size());
    for (std::size_t b = 0; b < beams_.size(); ++b) {
      if (Count(b % width_) >= progress_[b / width_].live) continue;
      const Hypothesis& parent = beams_[static_cast<std::size_t>(parents_[b])];
      next[b] = {runner_.caches() ? std::vector<Token>() : parent.unfed, parent.length + 1, parent.constraint};
      next[b].unfed.push_back(tokens_[b]);
      if (next[b].constraint) next[b].constraint.advance(tokens_[b]);
      live_.push_back(b);
    }
    beams_ = std::move(next);
    if (!live_.empty()) runner_.reorder(parents_.copy());
  }

  /// Returns whether to go on.
  bool stream(std::size_t prompt) {
    if (progress_[prompt].length < steps_) return true;  // It ended before this step.
    const TokenCopy best = progress_[prompt].live == 0 ? search_.results(prompt).tokens() : TokenCopy();
    const Span<const Token> tokens = progress_[prompt].live == 0 ? Span<const Token>(best) : search_.settled(prompt);
    for (std::vector<Token>& streamed = streamed_[prompt]; streamed.size() < tokens.size();) {
      streamed.push_back(tokens[streamed.size()]);
      if (!options_.on_token({static_cast<std::int32_t>(prompt), 0, streamed.back()})) return false;
    }
    return true;
  }

  M& model_;
  const GenerateOptions& options_;
  std::vector<std::vector<Token>> openings_;
  BeamSearch<B, Chain<Own...>> search_;
  std::size_t width_;
  std::size_t words_;  // Of a constraint's mask.
  bool covers_;
  std::int32_t steps_ = 0;
  Runner<M> runner_;
  std::vector<Hypothesis> beams_;
  std::vector<std::size_t> live_;
  Mirrored<B, Token> tokens_;
  Mirrored<B, std::int32_t> parents_;
  Mirrored<B, std::int32_t> rows_;
  Mirrored<B, std::int32_t> masks_;
  Mirrored<B, BeamProgress> progress_;
  std::vector<std::vector<Token>> streamed_;
};

}}}
