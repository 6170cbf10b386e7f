#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "decant/search/beam_search.hpp"
#include "decant/search/openings.hpp"
#include "decant/search/runner.hpp"
#include "decant/search/streamer.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::beam {

/// `generate` for a `Beam`: runs a model under a `BeamSearch`. A beam's sequence is its number.
template <Backend B, Model M, class... Own>
class Loop {
 public:
  Loop(B& backend, M& model, Prompts prompts, const Openings& openings, const RequestWith<Own...>& own,
       const GenerateOptions& options)
      : backend_(backend),
        model_(model),
        request_(own.request),
        options_(options),
        halt_(options),
        openings_(openings),
        search_(backend, own,
                {openings_, model.vocab_size(), source_length(prompts, options), sources(prompts, own.request)}),
        width_(static_cast<std::size_t>(search_.width())),
        words_(options.constraint ? static_cast<std::size_t>(Bitmask::words_for(Count(model.vocab_size()))) : 0),
        covers_(flush(std::get<Beam>(own.request.decoding).coverage) > 0),
        runner_(backend, model, prompts, search_.width(), options.use_cache, halt_),
        beams_(prompts.size() * width_),
        tokens_(backend, Count(beams_.size())),
        parents_(backend, Count(beams_.size())),
        rows_(backend, Count(beams_.size())),
        masks_(backend, Count(beams_.size() * words_)),
        progress_(backend, Count(prompts.size())) {
    for (std::size_t prompt = 0; prompt < prompts.size(); ++prompt) {
      live_.push_back(prompt * width_);
      beams_[live_.back()] = {openings_[prompt], openings_[prompt].size(), options.constraint};
      streams_.push_back({Streamer(request_, options, halt_, static_cast<std::int32_t>(prompt), 0)});
    }
  }

  std::vector<Generation> run() {
    while (!live_.empty() && step()) {
      for (std::size_t prompt = 0; prompt < openings_.size() && has_callbacks() && !halt_; ++prompt) stream(prompt);
      std::erase_if(live_, [&](std::size_t beam) { return streams_[beam / width_].ended; });
    }
    std::vector<Generation> generations;
    for (std::size_t prompt = 0; prompt < openings_.size(); ++prompt) {
      include_opening<M>(options_, openings_[prompt], generations.emplace_back(finish(prompt)));
    }
    return generations;
  }

 private:
  struct Hypothesis {
    std::vector<Token> unfed;  // What the model's cache lacks: the last token, or without a cache all of them.
    std::size_t length = 0;
    AnyConstraint constraint;
  };

  /// What the callbacks have had of a prompt's best result.
  struct Stream {
    Streamer streamer;
    Completion sent{};
    bool ended = false;  // By a callback. Its beams then get no logits, and so die in the next step.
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

  static std::vector<std::vector<Token>> sources(Prompts prompts, const Request& request) {
    std::vector<std::vector<Token>> lists;
    for (const Span<const Token> prompt : prompts) {
      if (lacks_source(request.edits)) lists.emplace_back(prompt.begin(), prompt.end());
    }
    return lists;
  }

  /// Returns false if the call has been halted.
  bool step() {
    if (halt_) return false;
    std::vector<std::int32_t> rows(beams_.size(), -1);
    std::vector<std::int32_t> masks(live_.size() * words_);
    for (std::size_t row = 0; row < live_.size(); ++row) {
      Hypothesis& beam = beams_[live_[row]];
      rows[live_[row]] = static_cast<std::int32_t>(row);
      runner_.feed(static_cast<std::int32_t>(live_[row]), beam.unfed, beam.length);
      if (beam.constraint) between_steps(backend_, [&] { beam.constraint.allow({&masks[row * words_], words_}); });
    }
    const std::optional<Logits> logits = runner_.forward();
    if (!logits) return false;
    BeamInputs inputs{.logits = *logits, .rows = rows_.write(rows)};
    if (words_ > 0) inputs.mask = Bitmask(masks_.write(masks), live_.size());
    select_with_attention(inputs);
    return true;
  }

  void select_with_attention(BeamInputs inputs) {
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
      if (next[b].constraint) between_steps(backend_, [&] { next[b].constraint.advance(tokens_[b]); });
      live_.push_back(b);
    }
    beams_ = std::move(next);
    if (!live_.empty()) runner_.reorder(parents_.copy());
  }

  void stream(std::size_t prompt) {
    Stream& stream = streams_[prompt];
    if (stream.ended || progress_[prompt].length < steps_) return;  // It ended before this step.
    const bool over = progress_[prompt].live == 0;
    const TokenCopy best = over ? search_.results(prompt).tokens() : TokenCopy();
    const Span<const Token> tokens = over ? Span<const Token>(best) : search_.settled(prompt);
    std::vector<Token>& sent = stream.sent.tokens;
    bool goes_on = true;
    while (goes_on && sent.size() < tokens.size()) {
      sent.push_back(tokens[sent.size()]);
      goes_on = stream.streamer.take(sent.back());
    }
    // Ending the call spares a search that is over.
    stream.ended = !goes_on && (!over || (!halt_ && sent.size() < tokens.size()));
    if (over || stream.ended) stream.streamer.finish(stream.sent);
  }

  bool has_callbacks() const { return options_.on_token || options_.on_text; }

  /// A search that was cut short has one completion: what the callbacks have had, or else what has settled.
  Generation finish(std::size_t prompt) {
    Stream& stream = streams_[prompt];
    Generation generation = search_.results(prompt);
    if (stream.ended || steps_ == 0 || progress_[prompt].live > 0) {
      if (!has_callbacks()) {
        const Span<const Token> settled = search_.settled(prompt);
        stream.sent.tokens.assign(settled.begin(), settled.end());
      }
      stream.streamer.finish(stream.sent);
      generation.status = stream.ended ? Status::ok : halt_.status();
      generation.completions = {
          {stream.sent.tokens, stream.ended ? StopReason::cancelled : halt_.reason(), generation.status}};
    }
    for (Completion& completion : generation.completions) {
      if (options_.spell) completion.text = text_of(completion.tokens);
    }
    return generation;
  }

  std::string text_of(const std::vector<Token>& tokens) const {
    TextStream text(request_, std::cref(options_.spell));
    for (const Token token : tokens) text.add(token);
    text.finish();
    return text.text();
  }

  B& backend_;
  M& model_;
  const Request& request_;
  const GenerateOptions& options_;
  Halt halt_;
  const Openings& openings_;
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
  std::vector<Stream> streams_;
};

}}}
