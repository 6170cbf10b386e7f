// The built-in edits of a `Request`, in the order in which they apply. The range of each number is what its policy's
// `validate` accepts, and every token must lie in the vocabulary.
//
// To add an edit, write its policy in `policy/edits/`, give it a field at the end of `Edits`, and enter it here.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "decant/engine/packed.hpp"
#include "decant/engine/request.hpp"
#include "decant/policy/edits/bans.hpp"
#include "decant/policy/edits/biases.hpp"
#include "decant/policy/edits/dry.hpp"
#include "decant/policy/edits/length.hpp"
#include "decant/policy/edits/penalties.hpp"
#include "decant/policy/edits/source.hpp"
#include "decant/policy/edits/thinking.hpp"
#include "decant/policy/edits/trie.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

// These give a policy what it takes from a request, where that is not simply a field. Those that build a list are
// templates, so that only a program that packs a request compiles them.

inline constexpr auto eos_of = [](const Request& request) -> const std::vector<Token>& { return request.stop.eos; };
inline constexpr auto source_tokens = [](const Request& request) -> const std::vector<Token>& {
  return request.edits.source;
};
inline constexpr auto has_placeholders = [](const Request& request) { return request.edits.placeholders; };
inline constexpr auto first_index = [](const Request& /*request*/) { return Count(0); };
inline constexpr auto last_index = [](const Request& request) { return Count(request.stop.max_new_tokens - 1); };

/// The words of `ArrangedBiases`. Each token's biases keep their order, and that among tokens makes no difference.
inline constexpr auto arranged_biases = [](const auto& request) -> std::vector<std::int32_t> {
  const auto& given = request.edits.token_biases;
  std::vector<bool> raised;
  for (const Bias& item : given) {
    if (item.bias <= 0) continue;
    raised.resize(greater(raised.size(), static_cast<std::size_t>(item.token) + 1));
    raised[static_cast<std::size_t>(item.token)] = true;
  }
  std::vector<std::uint64_t> order;  // Whether its token is raised, the token, and the index.
  std::int32_t lowered = 0;
  for (const Bias& item : given) {
    const auto token = static_cast<std::size_t>(item.token);
    const bool raises = token < raised.size() && raised[token];
    lowered += raises ? 0 : 1;
    order.push_back(std::uint64_t{raises} << 63 | std::uint64_t{token} << 32 | order.size());
  }
  std::sort(order.begin(), order.end());
  std::vector<std::int32_t> words{lowered};
  for (const std::uint64_t key : order) words.push_back(given[key & UINT32_MAX].token);
  for (const std::uint64_t key : order) words.push_back(bit_cast<std::int32_t>(given[key & UINT32_MAX].bias));
  return words;
};

inline constexpr auto biased_phrases = [](const auto& request) -> PhraseList {
  PhraseList phrases;
  for (const auto& item : request.edits.sequence_biases) phrases.add(item.phrase);
  return phrases;
};

inline constexpr auto biases_of_phrases = [](const auto& request) -> std::vector<float> {
  std::vector<float> biases;
  for (const auto& item : request.edits.sequence_biases) biases.push_back(item.bias);
  return biases;
};

template <MemberOf<Edits, std::vector<Token>> list>
struct Sorted {
  std::vector<Token> operator()(const auto& request) const {
    auto tokens = request.edits.*list;
    std::sort(tokens.begin(), tokens.end());
    return tokens;
  }
};

/// The key of a list that a policy makes a `TokenSet` of.
template <MemberOf<Edits, std::vector<Token>> list>
constexpr auto set_key(std::string_view name) {
  return key(name, list, Sorted<list>(), limits::breakers);
}

inline bool is_bad_word(const std::vector<Token>& phrase, const Request& request) {
  return phrase.size() > 1 || !holds(request.stop.eos, phrase[0]);
}

inline constexpr auto bad_words_of = [](const auto& request) -> PhraseList {
  PhraseList phrases;
  for (const auto& phrase : request.edits.bad_words) {
    if (is_bad_word(phrase, request)) phrases.add(phrase);
  }
  return phrases;
};

inline constexpr auto trie_of = [](const auto& request) -> std::vector<std::int32_t> {
  return make_trie(request.edits.allowed_sequences);
};

// clang-format off
inline constexpr auto edit_table = tuple_of(
    entry<ArrangedBiases>(key("token_biases", &Edits::token_biases, arranged_biases)),
    entry<SequenceBias>(key("sequence_biases", &Edits::sequence_biases, biased_phrases),
                        biases_of_phrases),
    entry<SourceBoost>(source_tokens, key("source_boost", &Edits::source_boost)),
    entry<RepetitionPenalty>(key("repetition_penalty", &Edits::repetition_penalty),
                             key("repetition_window", &Edits::repetition_window),
                             key("repetition_spares_prompt", &Edits::repetition_spares_prompt),
                             set_key<&Edits::repetition_exempt>("repetition_exempt")),
    entry<FrequencyPenalty>(key("frequency_penalty", &Edits::frequency_penalty),
                            key("presence_penalty", &Edits::presence_penalty)),
    entry<Dry>(key("dry_multiplier", &Edits::dry_multiplier),
               key("dry_base", &Edits::dry_base),
               key("dry_allowed_length", &Edits::dry_allowed_length),
               key("dry_window", &Edits::dry_window),
               set_key<&Edits::dry_breakers>("dry_breakers"),
               has_placeholders),
    entry<EosLengthPenalty>(eos_of,
                            key("eos_penalty_start", &Edits::eos_penalty_start),
                            key("eos_penalty_factor", &Edits::eos_penalty_factor)),
    entry<NoRepeatNgram>(key("no_repeat_ngram", &Edits::no_repeat_ngram),
                         key("no_repeat_window", &Edits::no_repeat_window),
                         set_key<&Edits::no_repeat_exempt>("no_repeat_exempt"),
                         has_placeholders),
    entry<NoSourceNgram>(source_tokens, key("no_source_ngram", &Edits::no_source_ngram)),
    entry<BadWords>(key("bad_words", &Edits::bad_words, bad_words_of)),
    entry<Suppress>(key("suppress", &Edits::suppress)),
    entry<SuppressFirst>(key("suppress_first", &Edits::suppress_first)),
    entry<AllowedTokens>(key("allowed_tokens", &Edits::allowed_tokens)),
    entry<AllowedSequences>(key("allowed_sequences", &Edits::allowed_sequences, trie_of), eos_of),
    entry<UsersPolicies>(),  // A constraint's mask, and then the user's edits.
    entry<MinNewTokens>(eos_of, key("min_new_tokens", &Edits::min_new_tokens)),
    entry<ThinkingBudget>(key("start", &Thinking::start, nullptr, limits::thinking_phrase),
                          key("end", &Thinking::end, nullptr, limits::thinking_phrase),
                          key("budget", &Thinking::budget)),
    entry<ForcedTokens>(key("forced_first", &Edits::forced_first), first_index),
    entry<ForcedTokens>(key("forced_last", &Edits::forced_last), last_index));
// clang-format on

}}}
