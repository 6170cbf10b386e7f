#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "decant/core/backend.hpp"
#include "decant/search/generation.hpp"
#include "decant/search/halt.hpp"
#include "decant/search/model.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Runs the `body` of a loop. The ranks of a `Sharded` compare what it was given when it makes its first `Runner`.
template <class B, class Body, class... Given>
auto run_loop([[maybe_unused]] B& backend, const Body& body, [[maybe_unused]] const Given&... given) {
  if constexpr (takes_slices<B>) {
    return backend.protocol().loop(body, given...);
  } else {
    return body();
  }
}

/// Runs a user's code between two steps of a loop. On a `Sharded`, what it throws waits for the next step, in which the
/// other ranks hear of it.
template <class B, class Fn>
void between_steps([[maybe_unused]] B& backend, const Fn& fn) {
  if constexpr (takes_slices<B>) {
    backend.protocol().between_calls(fn);
  } else {
    fn();
  }
}

using Prompts = Span<const Span<const Token>>;

/// For each prompt, the tokens that the decoder starts from.
using Openings = std::vector<std::vector<Token>>;

DECANT_LAZY
std::vector<Span<const Token>> views_of(Span<const std::vector<Token>> lists) { return {lists.begin(), lists.end()}; }

/// Runs a model on `copies` sequences for each prompt, and keeps track of what its cache holds.
template <Model M>
class Runner {
  static_assert(is_whole_model<M>());

 public:
  template <class B>
  Runner([[maybe_unused]] const B& backend, M& model, Prompts prompts, std::int64_t copies, bool use_cache, Halt& halt)
      : model_(model),
        halt_(halt),
        copies_(static_cast<std::int32_t>(copies)),
        caches_(CachedModel<M> && use_cache),
        slices_(takes_slices<B>),
        cached_(prompts.size() * static_cast<std::size_t>(copies)) {
    if constexpr (takes_slices<B>) backend.protocol().meet();
    if constexpr (CachedModel<M>) model.reset(static_cast<std::int32_t>(cached_.size()));
    if constexpr (EncoderDecoderModel<M>) {
      if (halt.allows_pass() && !encode_with(model, prompts, copies_)) halt.fail();
    }
  }

  bool caches() const { return caches_; }

  /// Adds a sequence to the next pass, by its last tokens: at least those that the cache lacks.
  void feed(std::int32_t sequence, Span<const Token> last_tokens, std::size_t length) {
    if (!caches_) rewind(sequence, 0);
    std::size_t& cached = cached_[static_cast<std::size_t>(sequence)];
    feeds_.push_back({sequence, sequence / copies_, cached, last_tokens.last(length - cached)});
    cached = CachedModel<M> ? length : 0;
  }

  void feed(std::int32_t sequence, Span<const Token> tokens) { feed(sequence, tokens, tokens.size()); }

  /// Gives nothing if the call has been halted, or is now.
  std::optional<Logits> forward(std::int64_t positions = 1) {
    if (!halt_.allows_pass()) return {};
    const std::int64_t rows = Count(feeds_.size()) * positions;
    auto& result = keep(model_.forward(Span<const Feed>(feeds_), static_cast<int>(positions)));
    feeds_.clear();
    if constexpr (MaybeLogits<Result>) {
      if (result.has_value()) return checked(*result, rows);
      halt_.fail();
      return {};
    } else {
      return checked(result, rows);
    }
  }

  /// Leaves at most so many tokens in a sequence's cache.
  void rewind(std::int32_t sequence, std::size_t length) {
    std::size_t& cached = cached_[static_cast<std::size_t>(sequence)];
    if (cached <= length) return;
    if constexpr (CachedModel<M>) {
      if (!model_.truncate(sequence, length)) {
        raise(ErrorCode::model, "the model could not cut the cache of sequence ", sequence, " from ", cached,
              " tokens to ", length);
      }
    }
    cached = length;
  }

  void reorder(Span<const std::int32_t> parents) {
    if constexpr (CachedModel<M>) {
      if (!caches_) return;
      model_.reorder(parents);
      spare_ = cached_;
      for (std::size_t i = 0; i < parents.size(); ++i) cached_[i] = spare_[static_cast<std::size_t>(parents[i])];
    }
  }

  /// Runs all but the last token of each opening once, and gives the result to all its copies.
  void share(const Openings& openings) {
    if (!caches_ || copies_ == 1) return;
    std::vector<std::int32_t> parents;
    for (const std::vector<Token>& opening : openings) {
      const auto first = static_cast<std::int32_t>(parents.size());
      if (opening.size() > 1) feed(first, {opening.data(), opening.size() - 1});
      parents.insert(parents.end(), static_cast<std::size_t>(copies_), first);
    }
    if (!feeds_.empty() && forward()) reorder(parents);
  }

 private:
  using Result = decltype(std::declval<M&>().forward(std::declval<Span<const Feed>>(), 1));

  /// What a model returns by value may own the logits, so it is kept until the next pass.
  auto& keep(Result&& result) {
    if constexpr (std::is_lvalue_reference_v<Result>) {
      return result;
    } else {
      return kept_.emplace(std::move(result));
    }
  }

  /// A plain range holds all rows.
  template <class Given>
  Logits checked(Given& given, std::int64_t rows) const {
    Logits logits = given;
    const std::int64_t whole = Count(model_.vocab_size());
    const std::int64_t width = !slices_ ? whole : LogitRange<Given&> ? logits.vocab() / rows : logits.vocab();
    if (LogitRange<Given&> && logits.vocab() == rows * width) logits = {logits.data(), logits.element(), rows, width};
    if (logits.rows() != rows || logits.vocab() != width) {
      raise(ErrorCode::model, "the model gave ", logits.rows(), " rows of ", logits.vocab(), " logits; it must give ",
            rows, " of ", width);
    }
    return logits;
  }

  M& model_;
  Halt& halt_;
  std::optional<std::conditional_t<std::is_lvalue_reference_v<Result>, Logits, std::remove_cvref_t<Result>>> kept_;
  std::int32_t copies_;
  bool caches_;
  bool slices_;  // The back end checks their width.
  std::vector<std::size_t> cached_;
  std::vector<std::size_t> spare_;
  std::vector<Feed> feeds_;
};

}}}
