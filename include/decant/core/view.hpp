// A row as the sampler sees it: the caller's logits, which are never written, under layers and an overlay of
// edits, and a mask.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/element.hpp"
#include "decant/core/layers.hpp"
#include "decant/core/logits.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Engines mask a token with a finite fill, such as -1e4 or -1e9, where -inf would make NaNs. So a logit that arrives
/// at this value or below is a ban. It is -1e4 in bf16, and no model's logits lie there. Edits may go lower, and ban
/// nothing.
inline constexpr float highest_fill = -9984;
inline constexpr std::uint32_t highest_fill_bits = std::bit_cast<std::uint32_t>(highest_fill);

/// Whether a logit as it arrives is a fill or -inf.
DECANT_HOST_DEVICE inline bool arrives_banned(float raw) {
  return bits_of(raw) - highest_fill_bits <= banned_bits - highest_fill_bits;
}

/// A finite logit's log-probability in f32, as a beam search takes it.
DECANT_HOST_DEVICE inline float shifted_by(float logit, float top, float log_total) {
  return flush(greater(subtract(subtract(flush(logit), top), log_total), lowest_finite()));
}

/// Where a row lies. Without logits it is idle.
struct Source {
  const void* logits = nullptr;
  const std::int32_t* mask = nullptr;
  std::int32_t vocab = 0;
  Element element = Element::f32;
};

DECANT_HOST_DEVICE inline Source source_of(const Logits& logits, std::int64_t row, const std::int32_t* mask = nullptr) {
  return {logits.row(row), mask, static_cast<std::int32_t>(logits.vocab()), logits.element()};
}

/// A back end's scratch memory for the edits of one row. It needs no initial value.
struct Overlay {
  std::uint32_t* touched = nullptr;  ///< A bit for each token, in whole groups: it has an entry in `values`.
  std::int32_t* allowed = nullptr;   ///< As large: a mask that edits have narrowed.
  std::int32_t* spare = nullptr;     ///< As large: the next such mask.
  float* values = nullptr;           ///< One for each token.
  std::uint32_t* counts = nullptr;   ///< One for each token, used only within one edit.
};

struct View : Source {
  Overlay overlay{};
  const Layers* layers = nullptr;  ///< Only a `RowWithLayers` has any.
  bool edited = false;             ///< `overlay.touched` is in use.
  bool finite_only = false;        ///< NaN and +inf read as banned.
  bool shifted = false;            ///< Logits read as log-probabilities, by the two values below.
  float shift_top = 0;
  float shift_log_total = 0;

  DECANT_HOST_DEVICE bool has(Token token) const {
    return static_cast<std::uint32_t>(token) < static_cast<std::uint32_t>(vocab);
  }

  DECANT_HOST_DEVICE bool allows(Token token) const { return mask == nullptr || has_bit(mask, token); }
  DECANT_HOST_DEVICE bool touches(Token token) const { return edited && has_bit(overlay.touched, token); }

  /// A finite logit's log-probability. It never falls as the logit rises, so it maps maxima to maxima.
  DECANT_HOST_DEVICE float shift(float logit) const { return shifted_by(logit, shift_top, shift_log_total); }

  /// What a raw logit reads as, before masks and edits.
  DECANT_HOST_DEVICE float present(float raw) const {
    if (arrives_banned(raw)) return banned();
    if (!is_finite(raw)) return finite_only ? banned() : raw;
    return shifted ? shift(raw) : flush(raw);
  }

  /// A logit under the layers, and without the overlay and the mask.
  DECANT_DEVICE_OUTLINE DECANT_HOST_DEVICE float underlying(Token token) const {
    DECANT_ASSERT(has(token));
    const float logit = present(load_logit(logits, element, static_cast<std::size_t>(token)));
    return layers == nullptr ? logit : layers->apply(token, logit);
  }

  DECANT_HOST_DEVICE float operator[](Token token) const {
    DECANT_ASSERT(has(token));
    if (!allows(token)) return banned();
    return touches(token) ? overlay.values[token] : underlying(token);
  }
};

}}}
