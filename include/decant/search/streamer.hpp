#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "decant/search/generation.hpp"
#include "decant/search/halt.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Hands one completion's tokens and text to the caller's callbacks.
class Streamer {
 public:
  DECANT_LAZY
  Streamer(const Request& request, const GenerateOptions& options, Halt& halt, std::int32_t prompt,
           std::int32_t completion)
      : options_(&options), halt_(&halt), prompt_(prompt), completion_(completion) {
    if (options.spell) text_.emplace(request, std::cref(options.spell));
  }

  /// Says whether the callbacks let the completion go on.
  DECANT_LAZY
  bool take(Token token) {
    const std::string piece = text_ ? text_->add(token) : std::string();
    const Flow flow = options_->on_token({prompt_, completion_, token});
    halt_->heed(flow);
    send(piece);
    return flow == Flow::go_on && !hushed_;
  }

  bool is_cut() const { return text_ && text_->cut(); }

  /// Sends what was held back, and gives the completion its text.
  DECANT_LAZY
  void finish(Completion& completion) {
    if (!text_) return;
    send(text_->finish());
    completion.text = text_->text();
    completion.cut = text_->cut();
  }

 private:
  void send(const std::string& piece) {
    if (piece.empty() || hushed_ || halt_->is_hushed()) return;
    const Flow flow = options_->on_text({prompt_, completion_, piece});
    hushed_ = flow != Flow::go_on;
    halt_->heed(flow);
    if (flow == Flow::end_call) halt_->hush();
  }

  const GenerateOptions* options_;
  Halt* halt_;
  std::int32_t prompt_;
  std::int32_t completion_;
  std::optional<TextStream> text_;
  bool hushed_ = false;  // `on_text` has ended this completion.
};

}}}
