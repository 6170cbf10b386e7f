// A drafter whose logits are for only some of the target's tokens, as those of EAGLE-3 are.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "decant/core/memory_checks.hpp"
#include "decant/core/view.hpp"
#include "decant/engine/memory.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// The target's id for each of the drafter's. Throws `Error` unless they lie in its vocabulary, and differ.
template <class Offset>
std::vector<Token> ids_from_offsets(Span<const Offset> d2t, Count vocab) {
  Checks()
      .within("vocab", vocab, 1, limits::vocab)
      .at_least("the size of d2t", Count(d2t.size()), 1)
      .that(Count(d2t.size()) <= vocab, ErrorCode::invalid_option, "d2t has ", d2t.size(),
            " entries, which is more than the target's vocab of ", vocab)
      .raise();
  std::vector<Token> ids;
  std::vector<bool> taken(static_cast<std::size_t>(vocab));
  for (const Count offset : d2t) {
    const std::int64_t own = Count(ids.size());
    if (offset < -own || offset >= vocab - own) {
      raise(ErrorCode::invalid_option, "d2t[", own, "] is ", offset, ", which leads outside the target's ", vocab,
            " tokens; an entry is an offset, so that the drafter's id i is the target's i + d2t[i]");
    }
    const auto id = static_cast<std::size_t>(own + offset);
    if (taken[id]) raise(ErrorCode::invalid_option, "d2t leads to the target's id ", id, " twice");
    taken[id] = true;
    ids.push_back(static_cast<Token>(id));
  }
  return ids;
}

/// Without logits it bans every token of the wide rows. With them, it copies each to its place there.
struct WidenJob {
  static constexpr std::int64_t part = 2048;  // The tokens of a task.

  Logits logits;
  const Token* ids;
  float* wide;
  std::int64_t vocab;

  DECANT_HOST_DEVICE std::int64_t width() const { return logits.data() == nullptr ? vocab : logits.vocab(); }
  DECANT_HOST_DEVICE std::int64_t parts() const { return divide_up(width(), +part); }

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    const std::int64_t row = task / parts();
    const auto first = static_cast<std::size_t>(task % parts() * part);
    const std::size_t count = lesser<std::size_t>(part, static_cast<std::size_t>(width()) - first);
    float* const to = wide + row * vocab;
    if (logits.data() == nullptr) return team.each(count, [=](std::size_t i) { to[first + i] = banned(); });
    const Source from = source_of(logits, row);
    const Token* const places = ids;
    team.each(count, [=](std::size_t i) { to[places[first + i]] = load_logit(from.logits, from.element, first + i); });
  }
};

}

/// Puts such a drafter's logits into the target's ids, for `draft` and `verify`. So bans, masks and the noise of a draw
/// mean the same tokens to both models.
template <Backend B>
class ShortVocabulary {
 public:
  /// The drafter's id i is the target's `i + d2t[i]`. The table is a range of integers in the host's memory. It takes 4
  /// bytes for each of the target's `vocab` tokens in each of `rows` rows.
  template <detail::Contiguous Table>
  requires detail::Integer<std::remove_const_t<detail::RangeElement<const Table>>> ShortVocabulary(B& backend,
                                                                                                   const Table& d2t,
                                                                                                   Count vocab,
                                                                                                   Count rows)
      : backend_(static_cast<const Handle&>(backend)),
        vocab_(vocab),
        rows_(rows),
        ids_(detail::uploaded(backend_,
                              detail::ids_from_offsets(Span<const detail::RangeElement<const Table>>(d2t), vocab))) {
    detail::Checks().within("rows", rows, 1, limits::rows).raise();
    wide_ = detail::allocate<float>(backend_, rows_ * vocab_);
    launch({}, rows_);
  }

  /// The same rows with a logit for each of the target's tokens, which is -inf where the drafter has none. They lie in
  /// the back end's memory, and last until the next call. It does not wait for the device, and a graph can capture it.
  Logits widen(const Logits& logits) {
    if (wide_.size() == 0) detail::raise(detail::moved_from("ShortVocabulary"));
    detail::MemoryChecks checks(backend_);
    checks.also(validate(logits))
        .that(logits.vocab() == Count(ids_.size()), ErrorCode::invalid_shape, "logits has ", logits.vocab(),
              " tokens in a row; d2t has ", ids_.size())
        .that(logits.rows() <= rows_, ErrorCode::invalid_shape, "logits has ", logits.rows(),
              " rows; the ShortVocabulary was made for ", rows_);
    checks.reaches("logits", logits.data()).raise();
    launch(logits, logits.rows());
    return {wide_.data(), logits.rows(), vocab_};
  }

 private:
  using Handle = typename B::Handle;

  void launch(const Logits& logits, std::int64_t rows) {
    const detail::WidenJob job{logits, ids_.data(), wide_.data(), vocab_};
    backend_.launch(rows * job.parts(), job);
  }

  Handle backend_;
  std::int64_t vocab_;
  std::int64_t rows_;
  detail::BufferOf<Handle, Token> ids_;
  detail::BufferOf<Handle, float> wide_;
};

}}
