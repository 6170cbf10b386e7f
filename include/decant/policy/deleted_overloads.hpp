// The likely wrong calls of `sample`. A compiler would answer each with a list of every overload. For a deleted one it
// shows the declaration, so the comment on that line is the message.
#pragma once

#include <concepts>
#include <type_traits>

#include "decant/core/backend.hpp"
#include "decant/core/logits.hpp"
#include "decant/policy/chain.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

template <class T>
concept NotARow = !LogitRange<T> && !Backend<T>;

template <class T>
concept NotADecoding = !std::convertible_to<const T&, Decoding> && !is_chain<T>;

template <class T, class Wanted>
concept Not = !std::convertible_to<T, Wanted>;

template <class Statuses, class Tokens>
concept NotOutputs = Not<Tokens, Span<Token>> || Not<Statuses, Span<Status>>;

}

// clang-format off
template <class Row, class How>
void sample(const Row&, const How&) = delete;  // sample(row, decoding, position) needs the position

template <detail::NotARow Row, class How, class Where>
void sample(const Row&, const How&, Where&&) = delete;  // the row must be a contiguous range of f32, f16, bf16 or f64

template <LogitRange Row, detail::NotADecoding How, class Where>
void sample(const Row&, const How&, Where&&) = delete;  // pass a Decoding, or policies joined by chain(...)

template <LogitRange Row, std::convertible_to<Decoding> How, detail::Not<Position> Where>
void sample(const Row&, const How&, Where&&) = delete;  // a Decoding needs a position, which is an integer

template <Backend B, class Rows, class How, class Where, class Tokens, detail::NotOutputs<Tokens> Statuses>
void sample(B&, const Rows&, const How&, Where&&, Tokens&&, Statuses&&) = delete;  // outputs: Token, then Status ranges
// clang-format on

}}
