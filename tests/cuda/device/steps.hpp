// One step of each public layer, on any back end. `feed` gives it new inputs, `step` only queues work, and `results`
// waits for all that the step wrote.
#pragma once

#include <cstdint>
#include <vector>

#include "decant/decant.hpp"
#include "support/rows.hpp"

namespace test {

using Words = std::vector<std::uint32_t>;

/// An array in a back end's memory.
template <class B, class T>
class Array : public B::template Buffer<T> {
 public:
  Array(B& backend, std::int64_t size)
      : B::template Buffer<T>(decant::detail::allocate<T>(backend, size)), backend_(backend) {}

  void write(const std::vector<T>& values) { backend_.upload(this->data(), decant::Span<const T>(values)); }

  void append_to(Words& words) const {
    const std::size_t count = this->size() * sizeof(T) / sizeof(std::uint32_t);
    words.resize(words.size() + count);
    backend_.download(words.data() + words.size() - count,
                      decant::Span<const std::uint32_t>(reinterpret_cast<const std::uint32_t*>(this->data()), count));
  }

 private:
  B& backend_;
};

template <class... Arrays>
Words words_of(const Arrays&... arrays) {
  Words words;
  (arrays.append_to(words), ...);
  return words;
}

struct Shape {
  int rows = 4;
  int vocab = 1501;
  float scale = 1;  ///< Multiplies the logits.
};

inline std::vector<float> logits_for(Shape shape, int seed) {
  constexpr const char* kinds[] = {"broad", "flat", "tied", "peaked"};
  std::vector<float> logits;
  for (int row = 0; row < shape.rows; ++row) {
    const auto row_seed = static_cast<std::uint64_t>(std::int64_t{seed} * shape.rows + row);
    for (const float logit : rows::make(kinds[(row + seed) % 4], shape.vocab, row_seed)) {
      logits.push_back(logit * shape.scale);
    }
  }
  return logits;
}

/// Each takes another route through the kernels.
inline decant::Decoding decoding_for(int seed) {
  using decant::Sampled;
  const decant::Decoding decodings[] = {Sampled{.seed = seed, .top_p = 0.9F},
                                        Sampled{.seed = seed, .temperature = 0.8F, .top_k = 50, .top_p = 0.9F},
                                        Sampled{.seed = seed, .temperature = 1.5F},
                                        decant::Greedy{},
                                        Sampled{.seed = seed, .top_k = 700, .min_p = 0.001F},
                                        Sampled{.seed = seed, .top_k = 1100, .top_p = 0.99F},
                                        Sampled{.seed = seed, .typical_p = 0.8F}};
  return decodings[seed % 7];
}

inline decant::Request request_for(int seed, int vocab) {
  decant::Request request{.decoding = decoding_for(seed),
                          .edits = {.repetition_penalty = 1.3F, .frequency_penalty = 0.5F, .no_repeat_ngram = 2},
                          .stop = {.max_new_tokens = 64},
                          .logprobs = {seed % 2 == 0 ? decant::LogprobKind::processed : decant::LogprobKind::raw, 3}};
  // Sums that depend on their order, and on some rows more of them than a team has lanes.
  for (int i = 0; i < (seed % 5 == 0 ? 600 : 6); ++i) {
    request.edits.token_biases.push_back({(seed + i % 5 * 61) % vocab, i < 5 ? 9 : static_cast<float>(i % 7 - 3) / 3});
  }
  return request;
}

template <class B>
class OutputArrays {
 public:
  OutputArrays(B& backend, int rows, int listed)
      : tokens_(backend, rows), statuses_(backend, rows), reports_(backend, rows), top_(backend, rows * listed) {}

  decant::Outputs outputs() { return {.tokens = tokens_, .statuses = statuses_, .reports = reports_, .top = top_}; }
  Words results() const { return words_of(tokens_, statuses_, reports_, top_); }

 private:
  Array<B, decant::Token> tokens_;
  Array<B, decant::Status> statuses_;
  Array<B, decant::Report> reports_;
  Array<B, decant::TokenLogprob> top_;
};

/// The engine form, with new logits, options and positions each time.
template <class B>
class SampleStep : public OutputArrays<B> {
 public:
  static constexpr int launches = 1;

  SampleStep(B& backend, Shape shape)
      : OutputArrays<B>(backend, shape.rows, listed),
        backend_(backend),
        shape_(shape),
        logits_(backend, shape.rows * shape.vocab),
        options_(backend, shape.rows),
        positions_(backend, shape.rows) {
    backend.reserve({shape.rows, shape.vocab}, 1);
  }

  void feed(int seed) {
    std::vector<decant::RowOptions> options;
    std::vector<std::uint64_t> positions;
    for (int row = seed; row < seed + shape_.rows; ++row) {
      const decant::Logprobs logprobs{decant::LogprobKind::processed, listed};
      options.emplace_back(decoding_for(row), row % 3 == 0 ? logprobs : decant::Logprobs{});
      positions.push_back(static_cast<std::uint64_t>(row * seed));
    }
    logits_.write(logits_for(shape_, seed));
    options_.write(options);
    positions_.write(positions);
  }

  void step() {
    decant::sample(backend_, {{logits_, shape_.rows, shape_.vocab}, options_, positions_}, this->outputs());
  }

 private:
  static constexpr int listed = 300;

  B& backend_;
  Shape shape_;
  Array<B, float> logits_;
  Array<B, decant::RowOptions> options_;
  Array<B, std::uint64_t> positions_;
};

template <class B>
decant::Batch<B> full_batch(B& backend, Shape shape) {
  decant::Batch<B> batch(backend, shape.rows, shape.vocab);
  for (int row = 0; row < shape.rows; ++row) {
    batch.admit(request_for(row, shape.vocab), std::vector<decant::Token>{row % shape.vocab, 1, 2});
  }
  return batch;
}

template <class B>
class BatchStep : public OutputArrays<B> {
 public:
  static constexpr int launches = 1;

  BatchStep(B& backend, Shape shape)
      : OutputArrays<B>(backend, shape.rows, 3),
        shape_(shape),
        batch_(full_batch(backend, shape)),
        logits_(backend, shape.rows * shape.vocab) {}

  void feed(int seed) { logits_.write(logits_for(shape_, seed)); }
  void step() { batch_.step({logits_, shape_.rows, shape_.vocab}, this->outputs()); }

 private:
  Shape shape_;
  decant::Batch<B> batch_;
  Array<B, float> logits_;
};

/// A round of speculation by ratio, with one draft from a drafter that is a little off.
template <class B>
class VerifyStep : public OutputArrays<B> {
 public:
  static constexpr int launches = 2;

  VerifyStep(B& backend, Shape shape)
      : OutputArrays<B>(backend, 2 * shape.rows, 3),
        shape_(shape),
        batch_(full_batch(backend, shape)),
        target_(backend, 2 * shape.rows * shape.vocab),
        drafter_(backend, shape.rows * shape.vocab),
        tokens_(backend, shape.rows),
        counts_(backend, shape.rows),
        verdicts_(backend, shape.rows) {
    backend.reserve({.tasks = 2 * shape.rows, .vocab = shape.vocab, .edits = true}, 2);
  }

  void feed(int seed) {
    const std::vector<float> target = logits_for({2 * shape_.rows, shape_.vocab, shape_.scale}, seed);
    std::vector<float> drafter = logits_for(shape_, seed + 1);
    const auto vocab = static_cast<std::size_t>(shape_.vocab);
    for (std::size_t i = 0; i < drafter.size(); ++i) drafter[i] = drafter[i] / 4 + target[i + i / vocab * vocab];
    target_.write(target);
    drafter_.write(drafter);
    batch_.draft(*drafts().logits, drafts(), 0);
  }

  void step() { batch_.verify({target_, 2 * shape_.rows, shape_.vocab}, drafts(), {this->outputs(), verdicts_}); }

  Words results() const {
    Words words = OutputArrays<B>::results();
    verdicts_.append_to(words);
    return words;
  }

 private:
  decant::Drafts drafts() {
    return {decant::Verification::ratio, 1, tokens_, counts_, decant::Logits(drafter_, shape_.rows, shape_.vocab)};
  }

  Shape shape_;
  decant::Batch<B> batch_;
  Array<B, float> target_;
  Array<B, float> drafter_;
  Array<B, decant::Token> tokens_;
  Array<B, std::int32_t> counts_;
  Array<B, decant::Verdict> verdicts_;
};

/// A beam for each row.
template <class B>
class BeamStep {
 public:
  static constexpr int launches = 2;

  BeamStep(B& backend, Shape shape)
      : shape_(shape),
        search_(backend, {decant::Beam{.width = shape.rows}, {.no_repeat_ngram = 1}, {.max_new_tokens = 64}},
                {std::vector<std::vector<decant::Token>>{{1, 2}}, shape.vocab}),
        logits_(backend, shape.rows * shape.vocab),
        tokens_(backend, shape.rows),
        parents_(backend, shape.rows) {}

  void feed(int seed) { logits_.write(logits_for(shape_, seed)); }
  void step() { search_.step({.logits = {logits_, shape_.rows, shape_.vocab}}, {tokens_, parents_}); }
  Words results() const { return words_of(tokens_, parents_); }

 private:
  Shape shape_;
  decant::BeamSearch<B> search_;
  Array<B, float> logits_;
  Array<B, decant::Token> tokens_;
  Array<B, std::int32_t> parents_;
};

}
