// The llama.cpp side of the examples: loading, contexts and text. decant has no part in it.
#pragma once

#include <llama-cpp.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace example {

/// What a context must hold.
struct Room {
  std::int64_t sequences = 1;
  std::int64_t length = 256;  ///< Of each sequence, and of an encoder's input.
  std::int64_t threads = 1;
};

enum class Part { decoder, encoder };

// Newer releases of llama.cpp deprecate these calls in favour of `llama_process`, which older ones lack.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
/// Runs the model on more tokens of sequence 0.
inline void feed(llama_context* context, std::vector<llama_token> tokens, Part part = Part::decoder) {
  // llama.cpp would abort.
  if (tokens.size() > llama_n_batch(context)) throw std::runtime_error("the tokens do not fit the context's n_batch");
  const llama_batch batch = llama_batch_get_one(tokens.data(), static_cast<std::int32_t>(tokens.size()));
  if ((part == Part::decoder ? llama_decode(context, batch) : llama_encode(context, batch)) != 0) {
    throw std::runtime_error("llama.cpp could not run the model");
  }
}
#pragma GCC diagnostic pop

class Engine {
 public:
  explicit Engine(const std::string& path) {
    llama_log_set(log_errors, nullptr);
    llama_backend_init();
    model_.reset(llama_model_load_from_file(path.c_str(), llama_model_default_params()));
    if (!model_) throw std::runtime_error("llama.cpp cannot load '" + path + "'");
  }

  const llama_vocab* vocab() const { return llama_model_get_vocab(model_.get()); }
  bool has_encoder() const { return llama_model_has_encoder(model_.get()); }
  std::int64_t trained_length() const { return llama_model_n_ctx_train(model_.get()); }

  llama_context_params params(const Room& room) const {
    // doc: llama_context
    llama_context_params params = llama_context_default_params();
    params.n_seq_max = static_cast<std::uint32_t>(room.sequences);  // One for each completion or beam.
    params.n_ctx = static_cast<std::uint32_t>(room.sequences * room.length);
    params.kv_unified = true;  // Forks then share their past. T5 needs it for several sequences.
    params.swa_full = true;    // Otherwise forks fill the cache of a sliding window early.
    if (has_encoder()) params.n_batch = params.n_ubatch = std::max(params.n_ubatch, params.n_ctx / params.n_seq_max);

    // These two keep the logits close to those of transformers.
    params.type_k = params.type_v = GGML_TYPE_F32;
    params.flash_attn_type = LLAMA_FLASH_ATTN_TYPE_DISABLED;
    // doc: end
    params.n_threads = params.n_threads_batch = static_cast<std::int32_t>(room.threads);
    return params;
  }

  /// The engine must outlive it.
  llama_context_ptr context(const llama_context_params& params) const {
    llama_context_ptr context(llama_init_from_model(model_.get(), params));
    if (!context) throw std::runtime_error("llama.cpp cannot make a context");
    return context;
  }

  /// With the special tokens that the model expects, such as the EOS that ends T5's input.
  std::vector<llama_token> tokenize(std::string_view text) const {
    const auto fill = [&](llama_token* tokens, std::int32_t room) {
      return llama_tokenize(vocab(), text.data(), static_cast<std::int32_t>(text.size()), tokens, room, true, true);
    };
    return filled<std::vector<llama_token>>(fill);
  }

  /// Empty for a special token.
  std::string spell(llama_token token) const {
    return filled<std::string>(
        [&](char* text, std::int32_t room) { return llama_token_to_piece(vocab(), token, text, room, 0, false); });
  }

  std::vector<llama_token> end_tokens() const {
    std::vector<llama_token> tokens;
    for (llama_token token = 0; token < llama_vocab_n_tokens(vocab()); ++token) {
      if (llama_vocab_is_eog(vocab(), token)) tokens.push_back(token);
    }
    return tokens;
  }

  /// The messages of the user and the model in turn, in the model's chat template, up to the start of the next answer.
  std::string chat(const std::vector<std::string>& messages) const {
    std::vector<llama_chat_message> turns;
    turns.reserve(messages.size());
    for (const std::string& message : messages)
      turns.push_back({turns.size() % 2 == 0 ? "user" : "assistant", message.c_str()});
    const char* const format = llama_model_chat_template(model_.get(), nullptr);
    const auto fill = [&](char* text, std::int32_t room) {
      return format == nullptr ? -1 : llama_chat_apply_template(format, turns.data(), turns.size(), true, text, room);
    };
    const std::int32_t size = fill(nullptr, 0);
    if (size < 0) throw std::runtime_error("the model has no chat template that llama.cpp knows");
    std::string text(static_cast<std::size_t>(size), ' ');
    fill(text.data(), size);
    return text;
  }

 private:
  static void log_errors(ggml_log_level level, const char* text, void* /*user*/) {
    if (level == GGML_LOG_LEVEL_ERROR) std::cerr << text;
  }

  /// Given too little room, these calls of llama.cpp return the size that they need, negated.
  template <class Container, class Fill>
  static Container filled(Fill fill) {
    const std::int32_t size = -fill(nullptr, 0);
    Container items;
    items.resize(static_cast<std::size_t>(size));
    if (size > 0) fill(items.data(), size);
    return items;
  }

  llama_model_ptr model_;
};

}
