#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <cstddef>
#include <functional>
#include <span>
#include <stdexcept>
#include <vector>

#include "vocabulary.hpp"

namespace ngram {

/// A word n-gram model with Witten-Bell interpolation. After a context that was seen N times, with T different
/// followers,
///
///     p(token | context) = (count(context, token) + T * p(token | context less its oldest word)) / (N + T).
///
/// It keeps no state between calls, so threads and beams can share one.
class Model {
 public:
  static constexpr int max_order = 4;

  /// Trains on `corpus`. Order n predicts from the last n - 1 tokens, and a lower order can draft for a higher.
  Model(std::span<const Token> corpus, std::size_t vocab_size, int order) : unigrams_(vocab_size) {
    const auto in_vocabulary = [&](Token token) { return token >= 0 && index(token) < vocab_size; };
    if (order < 1 || order > max_order) throw std::invalid_argument("ngram: the order must be 1 to 4");
    if (corpus.empty()) throw std::invalid_argument("ngram: the corpus is empty");
    if (!std::ranges::all_of(corpus, in_vocabulary)) {
      throw std::invalid_argument("ngram: the corpus has a token outside the vocabulary");
    }
    train_unigrams(corpus);
    while (this->order() < order) levels_.push_back(train_level(corpus, levels_.size() + 1));
  }

  [[nodiscard]] std::size_t vocab_size() const { return unigrams_.size(); }
  [[nodiscard]] int order() const { return static_cast<int>(levels_.size()) + 1; }

  /// Fills `out`, of vocab_size() elements, with the log-probability of each token after `history`. All are finite.
  /// The history starts a paragraph and may be empty. Allocates nothing.
  void logits(std::span<const Token> history, std::span<float> out) const {
    if (out.size() != vocab_size()) throw std::invalid_argument("ngram: the row and the vocabulary differ in size");

    // A token takes its value from the longest context that it has followed, plus the back-off of each longer one.
    std::array<Match, max_order - 1> matches{};
    float backoff = 0;
    for (std::size_t length = levels_.size(); length > 0; --length) {
      const Level& level = levels_[length - 1];
      if (const Context* context = level.find(last_words(history, length))) {
        matches[length - 1] = {level.followers_of(*context), backoff};
        backoff += context->log_backoff;
      }
    }
    std::ranges::transform(unigrams_, out.begin(), [backoff](float unigram) { return unigram + backoff; });
    for (const Match& match : matches) {
      for (const Follower& follower : match.followers) {
        out[index(follower.token)] = follower.log_probability + match.log_backoff;
      }
    }
  }

 private:
  /// The newest word first, then zeros.
  using Words = std::array<Token, max_order - 1>;

  struct Occurrence {
    Words context;
    Token token;
    auto operator<=>(const Occurrence&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
  };

  struct Follower {
    Token token;
    float log_probability;
  };

  struct Context {
    Words words;
    float log_backoff;  ///< log(T / (N + T))
    std::size_t first_follower;
    std::size_t follower_count;
  };

  struct Match {
    std::span<const Follower> followers;
    float log_backoff;
  };

  /// All contexts of one length, sorted by their words. Each one's followers are sorted by token.
  struct Level {
    std::vector<Context> contexts;
    std::vector<Follower> followers;

    [[nodiscard]] const Context* find(const Words& words) const {
      const auto found = std::ranges::lower_bound(contexts, words, {}, &Context::words);
      return found != contexts.end() && found->words == words ? &*found : nullptr;
    }

    [[nodiscard]] std::span<const Follower> followers_of(const Context& context) const {
      return std::span(followers).subspan(context.first_follower, context.follower_count);
    }
  };

  static std::size_t index(Token token) { return static_cast<std::size_t>(token); }

  /// Looks no further back than the start of the paragraph, so every paragraph opens like an empty history.
  static Words last_words(std::span<const Token> history, std::size_t length) {
    static_assert(end_of_paragraph == 0, "the zeros that pad a short context must mean the start of a paragraph");
    Words words{};
    for (std::size_t i = 0; i < std::min(length, history.size()); ++i) {
      words[i] = history[history.size() - 1 - i];
      if (words[i] == end_of_paragraph) break;
    }
    return words;
  }

  void train_unigrams(std::span<const Token> corpus) {
    constexpr double prior = 1e-6;  // Keeps `unknown` finite, yet out of reach at any usual temperature.
    std::vector<double> counts(vocab_size(), prior);
    for (const Token token : corpus) counts[index(token)] += 1;
    const double total = static_cast<double>(corpus.size()) + prior * static_cast<double>(vocab_size());
    std::ranges::transform(counts, unigrams_.begin(),
                           [total](double count) { return static_cast<float>(std::log(count / total)); });
  }

  /// The levels of all shorter contexts must be trained.
  [[nodiscard]] Level train_level(std::span<const Token> corpus, std::size_t length) const {
    std::vector<Occurrence> occurrences(corpus.size());
    for (std::size_t i = 0; i < corpus.size(); ++i) occurrences[i] = {last_words(corpus.first(i), length), corpus[i]};
    std::ranges::sort(occurrences, std::less<>());

    Level level;
    for (auto first = occurrences.begin(); first != occurrences.end();) {
      const auto last = std::find_if(first, occurrences.end(),
                                     [first](const Occurrence& other) { return other.context != first->context; });
      add_context(level, {first, last});
      first = last;
    }
    return level;
  }

  /// Takes all occurrences of one context, sorted by token.
  void add_context(Level& level, std::span<const Occurrence> occurrences) const {
    const Words& words = occurrences.front().context;
    std::size_t distinct = 1;
    for (std::size_t i = 1; i < occurrences.size(); ++i) {
      if (occurrences[i].token != occurrences[i - 1].token) ++distinct;
    }
    const auto total = static_cast<double>(occurrences.size() + distinct);
    const double backoff = static_cast<double>(distinct) / total;
    level.contexts.push_back({words, static_cast<float>(std::log(backoff)), level.followers.size(), distinct});

    while (!occurrences.empty()) {
      const Token token = occurrences.front().token;
      const auto next = std::ranges::upper_bound(occurrences, token, {}, &Occurrence::token);
      const auto count = static_cast<std::size_t>(next - occurrences.begin());
      const double probability = static_cast<double>(count) / total + backoff * shorter_probability(words, token);
      level.followers.push_back({token, static_cast<float>(std::log(probability))});
      occurrences = occurrences.subspan(count);
    }
  }

  /// p(token | `words` less the oldest), from the last level trained. What followed a context followed its suffix
  /// too, so both searches succeed.
  [[nodiscard]] double shorter_probability(Words words, Token token) const {
    if (levels_.empty()) return std::exp(static_cast<double>(unigrams_[index(token)]));
    words[levels_.size()] = 0;
    const Level& level = levels_.back();
    const auto followers = level.followers_of(*level.find(words));
    const auto follower = std::ranges::lower_bound(followers, token, {}, &Follower::token);
    return std::exp(static_cast<double>(follower->log_probability));
  }

  std::vector<float> unigrams_;  ///< Log-probabilities, by token.
  std::vector<Level> levels_;    ///< Element i holds the contexts of i + 1 words.
};

}  // namespace ngram
