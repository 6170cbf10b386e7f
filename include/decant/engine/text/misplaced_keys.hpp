// Tells the writer of a line where a key belongs, when it is another clause's or another engine's.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "decant/core/words.hpp"
#include "decant/engine/text/fields.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A key of transformers, llama.cpp or vLLM, and decant's for it. A line does not take the former, since their values
/// can differ in meaning. `docs/options.md` says how.
inline constexpr std::pair<std::string_view, std::string_view> foreign_keys[] = {
    {"allowed_token_ids", "allowed_tokens"},
    {"bad_words_ids", "bad_words"},
    {"begin_suppress_tokens", "suppress_first"},
    {"dry_penalty_last_n", "dry_window"},
    {"dry_sequence_breakers", "dry_breakers"},
    {"encoder_no_repeat_ngram_size", "no_source_ngram"},
    {"encoder_repetition_penalty", "source_boost"},
    {"eos_token_id", "eos"},
    {"epsilon_cutoff", "epsilon"},
    {"eta_cutoff", "eta"},
    {"forced_bos_token_id", "forced_first"},
    {"forced_eos_token_id", "forced_last"},
    {"logit_bias", "token_biases"},
    {"logprob_token_ids", "tokens"},
    {"logprobs", "top"},
    {"max_completion_tokens", "max_new_tokens"},
    {"max_length", "max_new_tokens"},
    {"max_tokens", "max_new_tokens"},
    {"min_keep", "min_tokens"},
    {"min_length", "min_new_tokens"},
    {"min_tokens", "min_new_tokens"},
    {"n_predict", "max_new_tokens"},
    {"n_probs", "top"},
    {"no_repeat_ngram_size", "no_repeat_ngram"},
    {"num_beams", "width"},
    {"renormalize_logits", "renormalize"},
    {"repeat_last_n", "repetition_window"},
    {"repeat_penalty", "repetition_penalty"},
    {"sequence_bias", "sequence_biases"},
    {"stop", "strings"},
    {"stop_strings", "strings"},
    {"stop_token_ids", "eos"},
    {"suppress_tokens", "suppress"},
    {"temp", "temperature"},
    {"thinking_token_budget", "budget"},
};

/// The name of the one of these clauses that takes the key, or an empty one.
template <class Clause, class... Others>
std::string_view clause_with(std::string_view key) {
  bool found = false;
  Fields<Clause>::each([&](std::string_view name, auto /*member*/) { found = found || name == key; });
  if constexpr (sizeof...(Others) > 0) {
    if (!found) return clause_with<Others...>(key);
  }
  return found ? Fields<Clause>::name : std::string_view();
}

/// The message for a key that does not belong where it stands. It is empty if the key belongs nowhere.
inline std::string misplaced_key(std::string_view key, bool whole_request) {
  std::string_view own = key;
  for (const auto& [theirs, ours] : foreign_keys) {
    if (theirs == key) own = ours;
  }
  const std::string_view strategy = clause_with<Sampled, Beam>(own);
  const std::string_view clause = strategy.empty() ? clause_with<Edits, Stop, Logprobs, Thinking>(own) : strategy;
  if (clause.empty()) return {};
  return concat("the key '", key, "' ", own == key ? "belongs" : concat("is another engine's; use ", own),
                " in the clause ", clause, "(...)",
                key.ends_with("_length") && own != key ? ", which does not count the prompt" : "",
                strategy.empty() && !whole_request ? ", which a Request has and a Decoding does not" : "");
}

}}}
