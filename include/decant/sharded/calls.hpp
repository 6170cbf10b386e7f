// The calls that take a back end, for a `Sharded`. Each gives the usual call whole rows in place of the rank's own.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "decant/sharded/backend.hpp"
#include "decant/sharded/outlines.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail::sharded {

/// Runs `body(backend, whole rows, the drafter's whole rows)`.
template <class B, class C, class Body>
void call(Collective<B, C>& backend, const Logits& own, const Outline& outline, const Body& body) {
  backend.protocol().call(own, outline, [&](const Logits& whole, const std::optional<Logits>& drafter) {
    if constexpr (std::is_invocable_v<const Body&, Collective<B, C>&, const Logits&>) {
      body(backend, whole);
    } else {
      body(backend, whole, drafter);
    }
  });
}

/// Gives `check(backend, whole rows)` if the rank's own are sound. It makes no exchange.
template <class B, class C, class Check>
std::optional<Error> validate_call(const Collective<B, C>& backend, const Logits& own, const Outputs& outputs,
                                   const Check& check) {
  if (std::optional<Error> error = backend.protocol().check("logits", own, outputs.distribution)) return error;
  return check(backend, backend.protocol().shape_of(own));
}

/// Runs `draw(generator)` for a chain. If that throws, `rng` ends where the other ranks' generators do: unmoved if they
/// throw too, and past the whole call if they finish it.
template <class B, class C, SeededRng Rng, class Draw>
void with_generator_in_step(Collective<B, C>& backend, Rng& rng, std::int64_t rows, const Draw& draw) {
  if constexpr (std::copyable<Rng>) {
    Rng advanced = rng;
    const auto catch_up = [&](std::string_view /*cause*/) {
      if (!backend.protocol().awaits_results()) return;
      for (std::int64_t row = 0; row < (std::is_same_v<Rng, Philox> ? 1 : rows); ++row) take_seed(rng);
    };
    telling_of_failure([&] { draw(advanced); }, catch_up);
    rng = advanced;
  } else {
    draw(rng);
  }
}

template <class B, class C, class... Policies>
void sample_rows(Collective<B, C>& backend, const Inputs& inputs, const Outputs& outputs, const Policies&... policies) {
  call(backend, inputs.logits, outline_of_step(inputs, outputs, sizeof...(Policies) > 0),
       [&](auto& all, const Logits& whole) { decant::sample(all, with_logits(inputs, whole), outputs, policies...); });
}

template <class B, class C, class... Policies>
void score_rows(Collective<B, C>& backend, const Inputs& inputs, Span<const Token> tokens, const Outputs& outputs,
                const Policies&... policies) {
  call(backend, inputs.logits, outline_of_step(inputs, outputs, sizeof...(Policies) > 0),
       [&](auto& all, const Logits& whole) {
         decant::score(all, with_logits(inputs, whole), tokens, outputs, policies...);
       });
}

template <class B, class C, class... Policies>
void draft_rows(Collective<B, C>& backend, const Inputs& inputs, const Drafts& drafts, Count index, Count vocab,
                const Policies&... policies) {
  call(backend, inputs.logits, {.tasks = sequences_in(inputs), .always_gathers = true},
       [&](auto& all, const Logits& whole) {
         decant::draft(all, with_logits(inputs, whole), drafts, index, vocab, policies...);
       });
}

template <class B, class C, class... Policies>
void verify_rows(Collective<B, C>& backend, const Inputs& inputs, const Drafts& drafts, const VerifyOutputs& results,
                 const Policies&... policies) {
  const Route route = may_use_ratio(drafts) ? Route::gather : outline_of_step(inputs, results.outputs, false).route;
  call(backend, inputs.logits,
       outline_of_round(inputs.logits, drafts, results.outputs, Count(inputs.rows.size()), route,
                        sizeof...(Policies) > 0),
       [&](auto& all, const Logits& whole, const std::optional<Logits>& drafter) {
         decant::verify(all, with_logits(inputs, whole), with_logits(drafts, drafter), results, policies...);
       });
}

}

template <Backend B, class C>
void sample(Sharded<B, C>& backend, const Logits& logits, const Decoding& decoding, Position position,
            Span<Token> tokens, Span<Status> statuses) {
  const Route route = B::serial ? Route::two_exchanges : detail::sharded::route_of(Request{decoding}, {});
  detail::sharded::call(backend, logits, {logits.rows(), route}, [&](auto& all, const Logits& whole) {
    sample(all, whole, decoding, position, tokens, statuses);
  });
}

template <Backend B, class C, class... Policies, SeededRng Rng>
void sample(Sharded<B, C>& backend, const Logits& logits, const Chain<Policies...>& policies, Rng& rng,
            Span<Token> tokens, Span<Status> statuses, SpanArgument<History> histories) {
  detail::sharded::Outline outline{.tasks = logits.rows(), .always_gathers = true};
  if constexpr (std::is_same_v<Rng, Philox>) {
    outline.identity = detail::sharded::identity_of(rng);
  } else {
    outline.tasks_at_once = detail::SeedNoise::capacity;
  }
  detail::sharded::call(backend, logits, outline, [&](auto& all, const Logits& whole) {
    detail::sharded::with_generator_in_step(
        all, rng, logits.rows(), [&](Rng& drawn) { sample(all, whole, policies, drawn, tokens, statuses, histories); });
  });
}

template <Backend B, class C>
void sample(Sharded<B, C>& backend, const Inputs& inputs, const Outputs& outputs) {
  detail::sharded::sample_rows(backend, inputs, outputs);
}

template <Backend B, class C, ChainRange Range>
void sample(Sharded<B, C>& backend, const Inputs& inputs, const Outputs& outputs, const Range& policies) {
  detail::sharded::sample_rows(backend, inputs, outputs, policies);
}

template <Backend B, class C>
void score(Sharded<B, C>& backend, const Inputs& inputs, Span<const Token> tokens, const Outputs& outputs) {
  detail::sharded::score_rows(backend, inputs, tokens, outputs);
}

template <Backend B, class C, ChainRange Range>
void score(Sharded<B, C>& backend, const Inputs& inputs, Span<const Token> tokens, const Outputs& outputs,
           const Range& policies) {
  detail::sharded::score_rows(backend, inputs, tokens, outputs, policies);
}

template <Backend B, class C>
void score(Sharded<B, C>& backend, const Logits& logits, const Request& request, SpanArgument<Token> prompt,
           SpanArgument<Token> output, const Outputs& outputs, const Bitmask& mask = {}) {
  if (output.empty() && logits.rows() == 0) return;
  detail::sharded::call(
      backend, logits,
      {.tasks = logits.rows(),
       .route = detail::sharded::route_of(request, outputs, true),
       .distribution = outputs.distribution},
      [&](auto& all, const Logits& whole) { score(all, whole, request, prompt, output, outputs, mask); });
}

template <Backend B, class C>
void draft(Sharded<B, C>& backend, const Inputs& inputs, const Drafts& drafts, Count index, Count vocab) {
  detail::sharded::draft_rows(backend, inputs, drafts, index, vocab);
}

template <Backend B, class C, ChainRange Range>
void draft(Sharded<B, C>& backend, const Inputs& inputs, const Drafts& drafts, Count index, Count vocab,
           const Range& policies) {
  detail::sharded::draft_rows(backend, inputs, drafts, index, vocab, policies);
}

template <Backend B, class C>
void verify(Sharded<B, C>& backend, const Inputs& inputs, const Drafts& drafts, const VerifyOutputs& results) {
  detail::sharded::verify_rows(backend, inputs, drafts, results);
}

template <Backend B, class C, ChainRange Range>
void verify(Sharded<B, C>& backend, const Inputs& inputs, const Drafts& drafts, const VerifyOutputs& results,
            const Range& policies) {
  detail::sharded::verify_rows(backend, inputs, drafts, results, policies);
}

// Each of these checks one rank's arguments, and makes no exchange.

template <Backend B, class C>
[[nodiscard]] std::optional<Error> validate(const Sharded<B, C>& backend, const Logits& logits,
                                            const Decoding& decoding, Position position, Span<Token> tokens,
                                            Span<Status> statuses) {
  return detail::sharded::validate_call(backend, logits, {}, [&](const auto& all, const Logits& whole) {
    return validate(all, whole, decoding, position, tokens, statuses);
  });
}

template <Backend B, class C>
[[nodiscard]] std::optional<Error> validate(const Sharded<B, C>& backend, const Inputs& inputs,
                                            const Outputs& outputs) {
  return detail::sharded::validate_call(backend, inputs.logits, outputs, [&](const auto& all, const Logits& whole) {
    return validate(all, detail::sharded::with_logits(inputs, whole), outputs);
  });
}

template <Backend B, class C>
[[nodiscard]] std::optional<Error> validate(const Sharded<B, C>& backend, const Inputs& inputs,
                                            Span<const Token> tokens, const Outputs& outputs) {
  return detail::sharded::validate_call(backend, inputs.logits, outputs, [&](const auto& all, const Logits& whole) {
    return validate(all, detail::sharded::with_logits(inputs, whole), tokens, outputs);
  });
}

template <Backend B, class C>
[[nodiscard]] std::optional<Error> validate(const Sharded<B, C>& backend, const Inputs& inputs, const Drafts& drafts,
                                            Count index, Count vocab) {
  return detail::sharded::validate_call(backend, inputs.logits, {}, [&](const auto& all, const Logits& whole) {
    return validate(all, detail::sharded::with_logits(inputs, whole), drafts, index, vocab);
  });
}

template <Backend B, class C>
[[nodiscard]] std::optional<Error> validate(const Sharded<B, C>& backend, const Inputs& inputs, const Drafts& drafts,
                                            const VerifyOutputs& results) {
  return detail::sharded::validate_call(
      backend, inputs.logits, results.outputs, [&](const auto& all, const Logits& whole) {
        const Logits* const own = detail::sharded::drafter_in(drafts);
        if (std::optional<Error> error = own == nullptr ? std::nullopt : all.protocol().check("drafts: logits", *own))
          return error;
        const std::optional<Logits> drafter =
            own == nullptr ? std::nullopt : std::optional(all.protocol().shape_of(*own));
        return validate(all, detail::sharded::with_logits(inputs, whole), detail::sharded::with_logits(drafts, drafter),
                        results);
      });
}

}}
