#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "decant/engine/rules.hpp"
#include "decant/engine/validate.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

class Packer {
 public:
  template <class T>
  Packed<T> add(SpanArgument<T> list) {
    const Packed<T> packed{static_cast<std::uint32_t>(bytes_.size()), static_cast<std::uint32_t>(list.size())};
    const auto* const first = reinterpret_cast<const std::byte*>(list.data());
    bytes_.insert(bytes_.end(), first, first + list.size() * sizeof(T));
    return packed;
  }

  DECANT_LAZY
  PackedPhrases add(const PhraseList& list) {
    const Phrases phrases = list;
    return {add<Token>(phrases.tokens), add<std::int32_t>(phrases.ends)};
  }

  std::vector<std::byte> finish(const Rules& rules) && {
    std::memcpy(bytes_.data(), &rules, sizeof rules);
    return std::move(bytes_);
  }

 private:
  std::vector<std::byte> bytes_ = std::vector<std::byte>(sizeof(Rules));
};

DECANT_LAZY
void pack_biases(const Edits& edits, Packer& packer, Rules& rules) {
  std::vector<Token> tokens;
  std::vector<float> biases;
  for (const Bias& entry : edits.token_biases) {
    tokens.push_back(entry.token);
    biases.push_back(entry.bias);
  }
  rules.biased_tokens = packer.add<Token>(tokens);
  rules.token_biases = packer.add<float>(biases);

  PhraseList phrases;
  biases.clear();
  for (const PhraseBias& entry : edits.sequence_biases) {
    phrases.add(entry.phrase);
    biases.push_back(entry.bias);
  }
  rules.biased_phrases = packer.add(phrases);
  rules.phrase_biases = packer.add<float>(biases);
}

/// An EOS on its own is passed over, as in transformers.
inline bool counts_as_bad_word(const std::vector<Token>& phrase, const Request& request) {
  return phrase.size() > 1 || !holds(request.stop.eos, phrase[0]);
}

DECANT_LAZY
void pack_bans(const Request& request, Packer& packer, Rules& rules) {
  const Edits& edits = request.edits;
  PhraseList bad_words;
  for (const std::vector<Token>& phrase : edits.bad_words) {
    if (counts_as_bad_word(phrase, request)) bad_words.add(phrase);
  }
  rules.no_repeat = {edits.no_repeat_ngram};
  rules.bad_words = packer.add(bad_words);
  rules.suppress = packer.add<Token>(edits.suppress);
  rules.suppress_first = packer.add<Token>(edits.suppress_first);
  rules.allowed_tokens = packer.add<Token>(edits.allowed_tokens);
  if (!edits.allowed_sequences.empty()) rules.trie = packer.add<std::int32_t>(make_trie(edits.allowed_sequences));
  rules.min_new_tokens = edits.min_new_tokens;
  rules.forced_first = packer.add<Token>(edits.forced_first);
  rules.forced_last = packer.add<Token>(edits.forced_last);
}

}

/// Validates a request, and gives its edits and stop rules as bytes for `RowState::rules`. Copy them to memory of the
/// back end that is aligned to 8. They are not for storing: the text form is.
template <std::same_as<Request> R>
std::vector<std::byte> pack(const R& request, Count vocab) {
  detail::raise_if(validate(request, vocab));
  const Edits& edits = request.edits;
  detail::Packer packer;
  detail::Rules rules;
  detail::pack_biases(edits, packer, rules);
  rules.repetition = {edits.repetition_penalty, edits.repetition_window};
  rules.frequency = {edits.frequency_penalty, edits.presence_penalty};
  rules.dry = {edits.dry_multiplier, edits.dry_base, edits.dry_allowed_length, edits.dry_window};
  std::vector<Token> breakers = edits.dry_breakers;
  std::sort(breakers.begin(), breakers.end());
  rules.dry_breakers = packer.add<Token>(breakers);
  rules.eos_penalty = {{}, edits.eos_penalty_start, edits.eos_penalty_factor};
  detail::pack_bans(request, packer, rules);

  rules.eos = packer.add<Token>(request.stop.eos);
  rules.stop_sequences = packer.add(PhraseList(request.stop.sequences));
  rules.max_new_tokens = request.stop.max_new_tokens;

  rules.has_edits = edits != Edits{};
  rules.only_lowers = edits.repetition_penalty >= 1 && edits.frequency_penalty >= 0 && edits.presence_penalty >= 0 &&
                      edits.eos_penalty_factor <= 1 && edits.allowed_tokens.empty() && edits.allowed_sequences.empty();
  return std::move(packer).finish(rules);
}

}}
