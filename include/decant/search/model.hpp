// What `generate` and `speculate` ask of a model.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

#include "decant/core/logits.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI {

/// One sequence's part of a forward pass. The tokens lie in the host's memory.
struct Feed {
  std::int32_t sequence = 0;   ///< Whose cache to use and extend.
  std::int32_t source = 0;     ///< Which of the encoded sources it attends to.
  std::size_t start = 0;       ///< The position of `tokens[0]`. The cache holds all before it; without one it is 0.
  Span<const Token> tokens{};  ///< At least as many as there are positions asked for.
};

namespace detail {

/// Logits, or nothing: a `std::optional` or a `std::expected` of them.
template <class Result>
concept MaybeLogits = requires(Result& result) {
  { result.has_value() } -> std::same_as<bool>;
  { *result } -> std::convertible_to<Logits>;
};

template <class Result>
concept PassResult = MaybeLogits<Result> || std::convertible_to<Result, Logits>;

}

/// `forward(feeds, positions)` gives, feed after feed, the logits that follow each of its last `positions` tokens. They
/// lie in the back end's memory, and stay valid until the next call. It may also return a container that holds them.
/// To report a failure without an exception, it returns a `std::optional` of either.
template <class M>
concept Model = requires(M& model, Span<const Feed> feeds, int positions) {
  { model.vocab_size() } -> std::integral;
  { model.forward(feeds, positions) } -> detail::PassResult;
};

/// A model that remembers what it was fed.
///
/// `reset(n)` starts n empty sequences. `truncate(sequence, length)` keeps so many tokens, or returns false.
/// `reorder(parents)` gives each sequence i a copy of what sequence `parents[i]` held.
template <class M>
concept CachedModel = Model<M> &&
    requires(M& model, std::int32_t n, std::size_t length, Span<const std::int32_t> parents) {
  model.reset(n);
  { model.truncate(n, length) } -> std::convertible_to<bool>;
  model.reorder(parents);
};

/// A model whose prompt goes to an encoder. `encode(sources, copies)` is called once, after any `reset`; each source
/// serves `copies` consecutive sequences, which begin with `decoder_start()`. It may return a `bool`, and false for a
/// failure.
template <class M>
concept EncoderDecoderModel = Model<M> &&
    requires(M& model, Span<const Span<const Token>> sources, std::int32_t copies) {
  model.encode(sources, copies);
  { model.decoder_start() } -> std::convertible_to<Token>;
};

/// A model that can serve a coverage penalty. `attention()` gives, for each feed of the last pass, how its last token
/// attends to the source: a row as long as the longest source, padded with 0, in the back end's memory.
template <class M>
concept AttentionModel = EncoderDecoderModel<M> && requires(M& model) {
  { model.attention() } -> std::convertible_to<Span<const float>>;
};

namespace detail {

template <class Pointer>
concept ToFunction = std::is_member_function_pointer_v<Pointer> || std::is_function_v<std::remove_pointer_t<Pointer>>;

// A function shows by its address whatever its signature. Overloads and templates have none, and show by a call.
// clang-format off
template <class M>
concept SeemsCached =
    ToFunction<decltype(&M::truncate)> || ToFunction<decltype(&M::reorder)> ||
    requires(M& model, std::int32_t n) { model.reset(n); } ||
    requires(M& model, std::int32_t n, std::size_t length) { model.truncate(n, length); } ||
    requires(M& model, Span<const std::int32_t> parents) { model.reorder(parents); };

/// An `encode` that takes text is a tokeniser's.
template <class M>
concept SeemsToEncode =
    ToFunction<decltype(&M::decoder_start)> ||
    (ToFunction<decltype(&M::encode)> && !requires(M& model, std::string text) { model.encode(text); }) ||
    requires(M& model) { model.decoder_start(); } ||
    requires(M& model, Span<const Span<const Token>> sources, std::int32_t copies) { model.encode(sources, copies); };
// clang-format on

/// Returns whether that went well.
template <EncoderDecoderModel M>
bool encode_with(M& model, Span<const Span<const Token>> sources, std::int32_t copies) {
  if constexpr (std::same_as<decltype(model.encode(sources, copies)), bool>) {
    return model.encode(sources, copies);
  } else {
    model.encode(sources, copies);
    return true;
  }
}

/// Refuses a model that has a part of a cache or of an encoder, since it would run without them.
template <Model M>
constexpr bool is_whole_model() {
  static_assert(CachedModel<M> || !SeemsCached<M>,
                "this model has a part of a CachedModel. It needs all of these, public: void reset(std::int32_t n); "
                "bool truncate(std::int32_t sequence, std::size_t length); "
                "void reorder(Span<const std::int32_t> parents)");
  static_assert(EncoderDecoderModel<M> || !SeemsToEncode<M>,
                "this model has a part of an EncoderDecoderModel. It needs both of these, public: "
                "void encode(Span<const Span<const Token>> sources, std::int32_t copies); Token decoder_start()");
  return true;
}

}

}}
