// What a context can take. Past most of these limits llama.cpp aborts the process.
#pragma once

#include <llama.h>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "decant/adapters/llama/releases.hpp"
#include "decant/core/integers.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::llama {

inline std::string architecture_of(const llama_model* model) {
  std::array<char, 64> name{};
  llama_model_meta_val_str(model, "general.architecture", name.data(), name.size());
  return name.data();
}

struct Limits {
  std::size_t length;                                       ///< Tokens in a sequence.
  std::string_view length_setting = "the context's n_ctx";  ///< Where that limit comes from.
  std::size_t tokens;                                       ///< In a batch.
  std::size_t outputs;                                      ///< In a batch.

  /// A batch takes one pass of the model only if its sequence ids are consecutive and rise.
  bool needs_rising_ids;

  /// `params`, which made the context, may be null.
  Limits(llama_context* context, const llama_context_params* params)
      : length(llama_n_ctx_seq(context)),
        tokens(llama_n_ubatch(context)),
        outputs(most_outputs(context, params)),
        needs_rising_ids(llama_n_ctx_seq(context) != llama_n_ctx(context) || has_state(llama_get_model(context))) {
    const llama_model* const model = llama_get_model(context);
    const auto trained = static_cast<std::size_t>(llama_model_n_ctx_train(model));
    if (may_have_position_table(model) && trained < length) {
      length = trained;
      length_setting = "the model's n_ctx_train";
    }
    // A context that gives embeddings makes every token an output.
    if (llama_get_embeddings(context) != nullptr) tokens = lesser(tokens, outputs);
  }

  /// Whether some layers keep a recurrent state, in place of keys and values.
  static bool has_state(const llama_model* model) {
    return llama_model_is_recurrent(model) || llama_model_is_hybrid(model);
  }

 private:
  /// A table of learned positions, such as GPT-2's, has `n_ctx_train` rows. No call says whether a model has one, and
  /// older releases report RoPE for StarCoder, which does not use it.
  static bool may_have_position_table(const llama_model* model) {
    return !llama_model_has_encoder(model) &&
           (llama_model_rope_type(model) == LLAMA_ROPE_TYPE_NONE || architecture_of(model) == "starcoder");
  }
};

}}}
