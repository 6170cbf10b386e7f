// `sample` for one row in the host's memory. Any thread may call it: each has a back end of its own.
#pragma once

#include <initializer_list>
#include <optional>

#include "decant/host/host.hpp"
#include "decant/policy/sample.hpp"

namespace decant { inline namespace DECANT_ABI {

namespace detail {

/// This thread's back end, for use within the calling expression. A call from the destructor of a static or
/// thread-local object can come after it has been destroyed, and then gets the spare one.
inline Host& thread_host(std::optional<Host>&& spare = {}) {
  thread_local bool gone = false;
  struct Owner {
    Host host;
    ~Owner() { gone = true; }
  };
  if (gone) return spare.emplace();
  thread_local Owner owner;
  return owner.host;
}

inline Error error_of(Status status) {
  if (status == Status::no_candidate) return {ErrorCode::no_candidate, "every token is banned"};
  if (status == Status::invalid_logit) return {ErrorCode::invalid_logit, "a logit that no ban covers is NaN or +inf"};
  if (status == Status::invalid_argument) {
    return {ErrorCode::invalid_option,
            "a policy passed on a NaN, a p above 1 or a temperature that is negative or infinite, or it drew an id "
            "that is no candidate"};
  }
  return {ErrorCode::invalid_state, concat("the row's status is ", to_string(status))};
}

inline Token token_or_raise(Outcome outcome) {
  if (outcome.status != Status::ok) raise(error_of(outcome.status));
  return outcome.token;
}

// A template, so that a program which never samples one row does not compile this.
template <class B = Host>
Outcome sample_valid_row(const Logits& row, const Decoding& decoding, Position position) {
  Outcome outcome;
  run_decoding<B>(thread_host(), {row, {}, {&outcome.token, 1}, {&outcome.status, 1}}, decoding, position);
  return outcome;
}

}

/// The Error that `sample` would throw for these arguments before it reads the logits, if any.
template <LogitRange Row = std::initializer_list<float>>
[[nodiscard]] std::optional<Error> validate(const Row& row, const Decoding& decoding, Position position) {
  return detail::Checks()
      .also(detail::validate_unsearched(decoding))
      .position(position)
      .also(validate(Logits(row)))
      .also(detail::host::validate_default_isa())
      .also(detail::host::validate_rounding())
      .error();
}

/// Picks the token that takes index `position` in its sequence. Throws `Error` for bad arguments and bad logits.
template <LogitRange Row = std::initializer_list<float>>
Token sample(const Row& row, const Decoding& decoding, Position position) {
  detail::raise_if(validate(row, decoding, position));
  return detail::token_or_raise(detail::sample_valid_row(row, decoding, position));
}

/// The same, with a status in place of the exception.
template <LogitRange Row = std::initializer_list<float>>
[[nodiscard]] Outcome try_sample(const Row& row, const Decoding& decoding, Position position) {
  if (validate(row, decoding, position)) return {0, Status::invalid_argument};
  return detail::sample_valid_row(row, decoding, position);
}

/// Picks a token with a chain of policies, whose edits see `history`.
template <LogitRange Row = std::initializer_list<float>, class... Policies, SeededRng Rng>
Token sample(const Row& row, const Chain<Policies...>& policies, Rng& rng, const History& history) {
  detail::Checks()
      .that(detail::is_sound(history), ErrorCode::invalid_shape, "history: prompt_length is ", history.prompt_length,
            "; it must lie in [0, ", history.tokens.size(), "]")
      .raise();
  Outcome outcome;
  sample(detail::thread_host(), row, policies, rng, {&outcome.token, 1}, {&outcome.status, 1}, {&history, 1});
  return detail::token_or_raise(outcome);
}

/// The same for a chain that needs no history.
template <LogitRange Row = std::initializer_list<float>, class... Policies, SeededRng Rng>
Token sample(const Row& row, const Chain<Policies...>& policies, Rng& rng) {
  static_assert(
      !Chain<Policies...>::needs_history,
      "an edit of this chain reads the history; pass a History, or if the edit is yours and does not, give it "
      "`static constexpr bool needs_history = false`");
  return sample(row, policies, rng, History{});
}

}}
