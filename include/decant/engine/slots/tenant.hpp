// What a request brings to a `Batch`, and what the host holds for it while it has a slot.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "decant/engine/pack.hpp"
#include "decant/engine/slots/constraint_tracker.hpp"
#include "decant/engine/slots/jobs.hpp"

namespace decant { inline namespace DECANT_ABI {

/// The arguments of one `Batch::admit`, for admitting many at once. `Own` are the batch's policies.
template <Policy... Own>
struct Admission {
  Request request{};
  std::vector<Token> prompt{};
  std::vector<Token> output{};
  AnyConstraint constraint{};
  std::optional<Chain<Own...>> policies{};  ///< From `chain`. Without them the request has none of your policies.
};

namespace detail {

/// An admission's arguments, wherever the caller keeps them.
template <class Own>
struct Applicant {
  const Request& request;
  const Own* policies;
  Span<const Token> prompt;
  Span<const Token> output;

  std::optional<Error> validate(std::int64_t vocab) const {
    if (std::optional<Error> error = decant::validate(request, vocab)) return error;
    const std::int64_t room = request.stop.max_new_tokens;
    return TokenChecks(vocab)
        .prompt(prompt, request.edits.placeholders)
        .tokens("output", output, limits::history)
        .that(Count(output.size()) <= room, ErrorCode::invalid_option, "output holds ", output.size(),
              " tokens; the limit is ", room, ", by max_new_tokens")
        .within("the prompt's length plus max_new_tokens", Count(prompt.size()) + room, 1, limits::history)
        .also(validate_unsearched(request.decoding))
        .also(validate_for_steps(request))
        .also(policies == nullptr ? std::nullopt : policies->validate())
        .error();
  }
};

template <AnyRequest R>
const auto& plain_part(const R& request) {
  if constexpr (is_request_with<R>) {
    return request.request;
  } else {
    return request;
  }
}

/// Null for a plain request.
template <class Own, AnyRequest R>
const Own* policies_in([[maybe_unused]] const R& request) {
  if constexpr (is_request_with<R>) {
    constexpr bool fits = std::same_as<decltype(request.policies), Own>;
    static_assert(fits, "a RequestWith<A, B> needs a Batch<Backend, A, B>, with the same policies in the same order");
    if constexpr (fits) return &request.policies;
  }
  return nullptr;
}

/// Owns the memory that a slot's state points to.
template <Backend B, class Own>
struct Tenant {
  RowOptions options;
  std::size_t prompt_length;
  BufferOf<B, std::byte> rules;
  BufferOf<B, Token> tokens;
  BufferOf<B, std::byte> index;         // Empty if no edit can use one.
  std::shared_ptr<const Own> policies;  // Null if it has none, as is the next. Forks share them.
  std::unique_ptr<ConstraintTracker<B>> tracker;

  /// The applicant is valid.
  Tenant(B& backend, const Applicant<Own>& given, AnyConstraint constraint, std::int64_t vocab)
      : options(given.request.decoding, given.request.logprobs),
        prompt_length(given.prompt.size()),
        tokens(allocate<Token>(backend, Count(prompt_length) + given.request.stop.max_new_tokens)) {
    const std::vector<std::byte> packed = pack(given.request, vocab);
    rules = uploaded(backend, packed);
    if (needs_index(packed)) {
      std::vector<Token> history(given.prompt.begin(), given.prompt.end());
      history.insert(history.end(), given.output.begin(), given.output.end());
      index =
          BuiltIndex(packed, vocab, {history, prompt_length}, Count(tokens.size() - history.size())).placed(backend);
    }
    if constexpr (!Own::is_empty) {
      if (given.policies != nullptr) policies = shared_copy(backend, *given.policies);
    }
    backend.upload(tokens.data(), given.prompt);
    backend.upload(tokens.data() + prompt_length, given.output);
    if (!constraint) return;
    tracker = std::make_unique<ConstraintTracker<B>>(backend, std::move(constraint), given.request, vocab);
    tracker->take(given.output);
  }

  /// A fork. The job that assigns it a slot copies the tokens.
  Tenant(B& backend, const Tenant& parent, std::optional<Count> stream)
      : options(stream ? parent.options.with_stream(*stream) : parent.options),
        prompt_length(parent.prompt_length),
        rules(backend.template allocate<std::byte>(parent.rules.size())),
        tokens(backend.template allocate<Token>(parent.tokens.size())),
        policies(parent.policies) {
    if (parent.tracker) tracker = std::make_unique<ConstraintTracker<B>>(backend, *parent.tracker);
    backend.copy(rules.data(), Span<const std::byte>(parent.rules));
    if (parent.index.size() == 0) return;
    index = backend.template allocate<std::byte>(parent.index.size());
    backend.copy(index.data(), Span<const std::byte>(parent.index));
  }

  Assignment<Own> assignment(Slot slot, std::size_t output_length, Slot parent = no_slot) const {
    const RowState state{
        rules.data(), tokens, prompt_length + output_length, prompt_length, tracker ? tracker->masks() : nullptr,
        index.data()};
    return {slot, options, state, policies.get(), parent};
  }
};

}
}}
