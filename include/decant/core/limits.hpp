// Input past one of these limits is refused with an Error before any work is done.
#pragma once

#include <cstdint>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI { namespace limits {

inline constexpr std::int64_t vocab = 1 << 23;        ///< Tokens in a row. Their weights then sum within 64 bits.
inline constexpr std::int64_t rows = 1 << 20;         ///< Rows in a call, and slots in a `Batch`.
inline constexpr std::int64_t history = 1 << 24;      ///< Tokens in a sequence, prompt included.
inline constexpr std::int64_t list = 1 << 22;         ///< Tokens in one list of a request.
inline constexpr std::int64_t eos = 256;              ///< EOS ids in a request.
inline constexpr std::int64_t stop_sequences = 256;   ///< In a request.
inline constexpr std::int64_t stop_strings = 256;     ///< In a request.
inline constexpr std::int64_t stop_string = 1024;     ///< Bytes in one of them.
inline constexpr std::int64_t breakers = 4096;        ///< Tokens that break a repeat for DRY, or that an edit exempts.
inline constexpr std::int64_t thinking_phrase = 64;   ///< Tokens in the phrase that starts or ends thinking.
inline constexpr std::int64_t top_logprobs = 512;     ///< Best tokens, or named ones, reported for a row.
inline constexpr std::int64_t kept_list = 1024;       ///< Kept tokens listed for a row.
inline constexpr std::int64_t width = 256;            ///< Beams for a prompt.
inline constexpr std::int64_t required_phrases = 12;  ///< Phrases that a beam search must place.
inline constexpr std::int64_t required_length = 64;   ///< Tokens in one of them.
inline constexpr std::int64_t beam_tokens = 1 << 28;  ///< Beams in a search times the longest sequence.
inline constexpr std::int64_t source = 1 << 20;       ///< Source positions that coverage is taken over.
inline constexpr std::int64_t gamma = 64;             ///< Drafts in a chain.
inline constexpr std::int64_t nodes = 256;            ///< In a tree of drafts, with its root.
inline constexpr std::int64_t ragged = 1 << 14;       ///< Sequences in a ragged round.
inline constexpr std::int64_t line = 1 << 26;         ///< Bytes in a text form.

}}}
