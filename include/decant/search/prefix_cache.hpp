// Keeps a model's cache from one call of `generate` or `speculate` to the next.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "decant/core/error.hpp"
#include "decant/search/model.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

struct CacheOwner;

}

/// A `CachedModel` that remembers which tokens its cache holds, and is fed only from the first that differs. So a later
/// turn of a conversation costs what is new in it. If the cache cannot be cut back, it is filled anew.
///
/// It views a model that has a name, and keeps a temporary one.
template <class M>
requires CachedModel<std::remove_reference_t<M>>
class PrefixCache {
  using Inner = std::remove_reference_t<M>;
  static_assert(detail::is_whole_model<Inner>());

 public:
  explicit PrefixCache(M&& model) : model_(std::forward<M>(model)), vocab_(Count(model_.vocab_size())) {}

  // A copy would not learn what the other has fed.
  PrefixCache(const PrefixCache&) = delete;
  PrefixCache& operator=(const PrefixCache&) = delete;
  ~PrefixCache() = default;

  /// Makes the next call start afresh. Call it if the model has been used in any other way, or if the same tokens now
  /// mean something else, as placeholders for another image do.
  void clear() { cleared_ = true; }

  std::int64_t vocab_size() const { return vocab_; }
  Token decoder_start() requires EncoderDecoderModel<Inner> { return model_.decoder_start(); }
  decltype(auto) attention() requires AttentionModel<Inner> { return model_.attention(); }

  void reset(std::int32_t sequences) {
    const auto count = static_cast<std::size_t>(sequences);
    begins_ = true;
    if (!std::exchange(cleared_, false) && trusted_ && count <= records_.size()) return;
    records_.assign(count, {});
    empty_model();
  }

  /// The decoder's cache depends on the sources, so it is kept only while they stay the same.
  bool encode(Span<const Span<const Token>> sources, std::int32_t copies) requires EncoderDecoderModel<Inner> {
    if (encoded_ && copies == copies_ && std::ranges::equal(sources, sources_, std::ranges::equal)) return true;
    if (const std::size_t count = sources.size() * static_cast<std::size_t>(copies);
        encoded_ || count != records_.size()) {
      records_.resize(count);
      empty_model();
    }
    sources_.clear();
    for (const Span<const Token> source : sources) sources_.emplace_back(source.begin(), source.end());
    copies_ = copies;
    return encode_sources();
  }

  auto forward(Span<const Feed> feeds, int positions) {
    using Result = decltype(result_of(std::declval<Given>()));
    bool intact = !std::exchange(begins_, false) || drop_all_but(feeds);
    for (const Feed& feed : feeds) intact = keep_common_prefix(feed, static_cast<std::size_t>(positions)) && intact;
    if (!intact) empty_model();
    if constexpr (EncoderDecoderModel<Inner>) {
      if (!intact && !encode_sources()) return Result();
    }

    unseen_.clear();
    for (const Feed& feed : feeds) {
      Record& record = records_[static_cast<std::size_t>(feed.sequence)];
      const Span<const Token> tokens(record.tokens);
      unseen_.push_back({feed.sequence, feed.source, record.held, tokens.last(tokens.size() - record.held)});
      record.held = tokens.size();
    }
    trusted_ = false;
    Result result = result_of(model_.forward(Span<const Feed>(unseen_), positions));
    trusted_ = result.has_value();
    return result;
  }

  bool truncate(std::int32_t sequence, std::size_t length) { return cut(static_cast<std::size_t>(sequence), length); }

  void reorder(Span<const std::int32_t> parents) {
    std::vector<std::int32_t> all(records_.size());
    std::iota(all.begin(), all.end(), 0);
    std::copy(parents.begin(), parents.end(), all.begin());
    std::vector<Record> next;
    next.reserve(all.size());
    for (const std::int32_t parent : all) next.push_back(records_[static_cast<std::size_t>(parent)]);
    trusted_ = false;
    model_.reorder(Span<const std::int32_t>(all));
    records_ = std::move(next);
    trusted_ = true;
  }

 private:
  struct Record {
    std::vector<Token> tokens;
    std::size_t held = 0;  // The model's cache has the first so many.
  };

  using Given = decltype(std::declval<Inner&>().forward(std::declval<Span<const Feed>>(), 1));

  /// The model's logits as an optional. What it returns by reference is viewed, and anything else is passed on.
  static auto result_of(Given&& given) {
    if constexpr (detail::MaybeLogits<Given>) {
      return given.has_value() ? pass_on(*given) : std::nullopt;
    } else {
      return pass_on(given);
    }
  }

  template <class T>
  static auto pass_on(T& logits) {
    if constexpr (!std::is_lvalue_reference_v<Given>) {
      return std::optional<std::remove_const_t<T>>(std::move(logits));
    } else if constexpr (detail::Contiguous<T>) {
      return std::optional(Span<const detail::RangeElement<T>>(logits));
    } else {
      return std::optional<Logits>(logits);
    }
  }

  /// Notes a feed's tokens, and cuts the cache back to where they part from what it holds. Says whether it could.
  bool keep_common_prefix(const Feed& feed, std::size_t positions) {
    const auto sequence = static_cast<std::size_t>(feed.sequence);
    std::vector<Token>& tokens = records_[sequence].tokens;
    const auto start = tokens.begin() + static_cast<std::ptrdiff_t>(feed.start);
    const auto parting = std::mismatch(start, tokens.end(), feed.tokens.begin(), feed.tokens.end()).first;
    // The logits are not in the cache, so the positions that are asked for are fed in any case.
    const std::size_t common =
        detail::lesser(static_cast<std::size_t>(parting - tokens.begin()), feed.start + feed.tokens.size() - positions);
    const bool intact = cut_back(sequence, common);
    const bool trusted = std::exchange(trusted_, false);
    tokens.resize(feed.start);
    tokens.insert(tokens.end(), feed.tokens.begin(), feed.tokens.end());
    trusted_ = trusted;
    return intact;
  }

  /// The sequences that a call's first pass leaves out are unused, or will be forked from others. What they hold would
  /// take room that a fresh run has.
  bool drop_all_but(Span<const Feed> feeds) {
    std::vector<bool> fed(records_.size());
    for (const Feed& feed : feeds) fed[static_cast<std::size_t>(feed.sequence)] = true;
    for (std::size_t i = 0; i < fed.size(); ++i) {
      if (!fed[i] && !cut_back(i, 0)) return false;
    }
    return true;
  }

  bool cut(std::size_t sequence, std::size_t length) {
    Record& record = records_[sequence];
    if (record.held <= length) return true;
    trusted_ = false;
    if (!model_.truncate(static_cast<std::int32_t>(sequence), length)) return false;
    record.held = length;
    trusted_ = true;
    return true;
  }

  /// A fresh run would not have made this cut, so the model's refusal is no fault.
  bool cut_back(std::size_t sequence, std::size_t length) {
#if DECANT_EXCEPTIONS
    try {
      return cut(sequence, length);
    } catch (const Error&) {
      return false;
    }
#else
    return cut(sequence, length);
#endif
  }

  void empty_model() {
    trusted_ = encoded_ = false;
    model_.reset(static_cast<std::int32_t>(records_.size()));
    for (Record& record : records_) record.held = 0;
    trusted_ = true;
  }

  bool encode_sources() {
    const std::vector<Span<const Token>> views(sources_.begin(), sources_.end());
    trusted_ = false;
    return trusted_ = encoded_ = detail::encode_with(model_, views, copies_);
  }

  friend struct detail::CacheOwner;

  M model_;
  std::int64_t vocab_;
  std::vector<Record> records_;  // One for each of the model's sequences, which may be more than this call has.
  bool trusted_ = false;         // The records are true. It is down during a call of the model, which may throw.
  bool cleared_ = false;
  bool begins_ = false;  // The call has had no pass yet.
  std::vector<Feed> unseen_;
  std::vector<std::vector<Token>> sources_;
  std::int32_t copies_ = 0;
  bool encoded_ = false;
};

template <class M>
PrefixCache(M&&) -> PrefixCache<M>;

namespace detail {

/// Finds the object whose cache a model fills.
struct CacheOwner {
  template <class M>
  static const void* of(const M& model) {
    return &model;
  }

  template <class M>
  static const void* of(const PrefixCache<M>& wrapper) {
    return of(wrapper.model_);
  }
};

}

}}
