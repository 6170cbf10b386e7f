#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/engine/memory.hpp"
#include "decant/search/generation.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The `Outputs` that a request needs, and the host's copy of them.
template <Backend B>
class StepOutputs {
 public:
  StepOutputs(B& backend, const Logprobs& wanted, std::int64_t vocab, std::int64_t rows)
      : wants_entropy_(wanted.entropy),
        tokens_(backend, rows, 1),
        statuses_(backend, rows, 1),
        stops_(backend, rows, 1),
        reports_(backend, rows, wanted.kind != LogprobKind::none ? 1 : 0),
        processed_(backend, rows, wanted.kind == LogprobKind::both ? 1 : 0),
        top_(backend, rows, wanted.top),
        named_(backend, rows, wanted.tokens.size()),
        kept_(backend, rows, wanted.kept ? Bitmask::words_for(vocab) : 0) {}

  Outputs first(std::size_t rows) const {
    return {.tokens = tokens_.first(rows),
            .statuses = statuses_.first(rows),
            .stops = stops_.first(rows),
            .reports = reports_.first(rows),
            .top = top_.first(rows),
            .top_width = top_.width,
            .processed_reports = processed_.first(rows),
            .named = named_.first(rows),
            .named_width = named_.width,
            .kept_masks = kept_.first(rows)};
  }

  void read(std::size_t rows) {
    [&](auto&... arrays) { (arrays.read(rows), ...); }(tokens_, statuses_, stops_, reports_, processed_, top_, named_,
                                                       kept_);
  }

  Token token(std::size_t row) const { return tokens_[row][0]; }
  Status status(std::size_t row) const { return statuses_[row][0]; }
  StopReason stop(std::size_t row) const { return stops_[row][0]; }

  /// Adds a row's token, and all that was reported of it.
  void add_to(Completion& completion, std::size_t row) const {
    completion.tokens.push_back(token(row));
    for (const Report& report : reports_[row]) {
      completion.logprobs.push_back(report.logprob);
      completion.ranks.push_back(report.rank);
      completion.logprob = (Exact(completion.logprob) + report.logprob).value();
      if (wants_entropy_) completion.entropies.push_back(report.entropy);
      if (top_.width > 0) completion.top.emplace_back(top_[row].begin(), top_[row].begin() + report.listed);
    }
    for (const Report& report : processed_[row]) completion.processed_logprobs.push_back(report.logprob);
    if (named_.width > 0) completion.named.emplace_back(named_[row].begin(), named_[row].end());
    if (kept_.width > 0) completion.kept.push_back(ids_in(kept_[row]));
  }

 private:
  /// So many elements for each row, which may be none.
  template <class T>
  struct Array {
    std::size_t width;
    Mirrored<B, T> elements;

    Array(B& backend, std::int64_t rows, Count size)
        : width(static_cast<std::size_t>(size)), elements(backend, rows * size) {}

    Span<T> first(std::size_t rows) const { return elements.first(rows * width); }
    Span<const T> operator[](std::size_t row) const { return elements.copy().subspan(row * width, width); }
    void read(std::size_t rows) {
      if (width > 0) elements.read(rows * width);
    }
  };

  static std::vector<Token> ids_in(Span<const std::int32_t> mask) {
    std::vector<Token> ids;
    for (std::size_t word = 0; word < mask.size(); ++word) {
      for (auto left = static_cast<std::uint32_t>(mask[word]); left != 0; left &= left - 1) {
        ids.push_back(static_cast<Token>(word * 32) + lowest_bit(left));
      }
    }
    return ids;
  }

  bool wants_entropy_;
  Array<Token> tokens_;
  Array<Status> statuses_;
  Array<StopReason> stops_;
  Array<Report> reports_;
  Array<Report> processed_;
  Array<TokenLogprob> top_;
  Array<TokenLogprob> named_;
  Array<std::int32_t> kept_;
};

}}}
