// A request's edits and stop rules as one block of bytes that jobs read in place: a `Rules`, then its lists.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/engine/request.hpp"
#include "decant/policy/edits/bans.hpp"
#include "decant/policy/edits/biases.hpp"
#include "decant/policy/edits/dry.hpp"
#include "decant/policy/edits/length.hpp"
#include "decant/policy/edits/penalties.hpp"
#include "decant/policy/edits/trie.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A list in the block, by its offset in bytes.
template <class T>
struct Packed {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
};

struct PackedPhrases {
  Packed<Token> tokens;
  Packed<std::int32_t> ends;
};

struct Rules {
  /// Tells this version's bytes from another's, and from memory that `pack` never wrote.
  static constexpr std::uint32_t own_stamp = 0xdec00000 | DECANT_VERSION_MAJOR << 12 | DECANT_VERSION_MINOR;

  std::uint32_t stamp = own_stamp;
  Packed<Token> biased_tokens;
  Packed<float> token_biases;
  PackedPhrases biased_phrases;
  Packed<float> phrase_biases;
  RepetitionPenalty repetition;
  FrequencyPenalty frequency;
  Dry dry;  // Without its breakers.
  Packed<Token> dry_breakers;
  EosLengthPenalty eos_penalty;  // Without its EOS ids.
  NoRepeatNgram no_repeat;
  PackedPhrases bad_words;
  Packed<Token> suppress;
  Packed<Token> suppress_first;
  Packed<Token> allowed_tokens;
  Packed<std::int32_t> trie;
  Count min_new_tokens;
  Packed<Token> forced_first;
  Packed<Token> forced_last;

  Packed<Token> eos;
  PackedPhrases stop_sequences;
  Count max_new_tokens;

  bool has_edits = false;

  /// No edit after the biases raises a logit, and none bans most of the row.
  bool only_lowers = false;

  template <class T>
  DECANT_HOST_DEVICE Span<const T> operator[](Packed<T> list) const {
    return {reinterpret_cast<const T*>(reinterpret_cast<const std::byte*>(this) + list.offset), list.size};
  }

  DECANT_HOST_DEVICE Phrases operator[](PackedPhrases list) const { return {(*this)[list.tokens], (*this)[list.ends]}; }

  /// The edits in the contract's order. Masks commute with all that precedes the minimum length, so they may come
  /// first.
  DECANT_HOST_DEVICE void edit(auto& row, const History& history) const {
    if (!has_edits) return;
    const Rules& in = *this;
    TokenBias{in[biased_tokens], in[token_biases]}.edit(row, history);
    SequenceBias{in[biased_phrases], in[phrase_biases]}.edit(row, history);
    repetition.edit(row, history);
    frequency.edit(row, history);
    Dry{dry.multiplier, dry.base, dry.allowed_length, dry.window, in[dry_breakers]}.edit(row, history);
    EosLengthPenalty{in[eos], eos_penalty.start, eos_penalty.factor}.edit(row, history);
    no_repeat.edit(row, history);
    BadWords{in[bad_words]}.edit(row, history);
    Suppress{in[suppress]}.edit(row, history);
    SuppressFirst{in[suppress_first]}.edit(row, history);
    AllowedTokens{in[allowed_tokens]}.edit(row, history);
    AllowedSequences{in[trie], in[eos]}.edit(row, history);
    MinNewTokens{in[eos], min_new_tokens}.edit(row, history);
    ForcedTokens{in[forced_first], 0}.edit(row, history);
    ForcedTokens{in[forced_last], max_new_tokens - 1}.edit(row, history);
  }

  DECANT_HOST_DEVICE bool is_eos(Token token) const { return holds((*this)[eos], token); }

  /// Why an output of `length` tokens ends, if it does. `back(i)` is the token i places before its last.
  template <class Back>
  DECANT_HOST_DEVICE StopReason stop_reason(std::int64_t length, Back back) const {
    if (length == 0) return StopReason::none;
    // A forced last token is often an EOS, which must not hide that the output was cut short.
    if (length == max_new_tokens && forced_last.size != 0) return StopReason::length;
    if (is_eos(back(0))) return StopReason::eos;
    const Phrases sequences = (*this)[stop_sequences];
    for (std::size_t s = 0; s < sequences.size(); ++s) {
      const Span<const Token> sequence = sequences[s];
      const std::int64_t size = Count(sequence.size());
      std::int64_t matched = 0;
      while (matched < lesser(size, length) && back(matched) == sequence[size - 1 - matched]) ++matched;
      if (matched == size) return StopReason::sequence;
    }
    return length >= max_new_tokens ? StopReason::length : StopReason::none;
  }
};

}}}
