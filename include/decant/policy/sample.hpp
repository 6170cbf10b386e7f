// `sample` for a batch whose rows share one decoding or one chain.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "decant/core/backend.hpp"
#include "decant/core/logits.hpp"
#include "decant/core/memory_checks.hpp"
#include "decant/core/rng.hpp"
#include "decant/policy/chain.hpp"
#include "decant/policy/decoding_cuts.hpp"
#include "decant/policy/deleted_overloads.hpp"
#include "decant/policy/draws.hpp"
#include "decant/policy/pipeline.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// Row i draws from the stream after that of row i - 1.
struct StreamNoise {
  Noise first;

  DECANT_HOST_DEVICE Noise operator[](std::int64_t task) const {
    return {first.seed, first.position, first.stream + static_cast<std::uint32_t>(task)};
  }
};

/// Seeds from a generator on the host. They travel inside the job, so that nothing is allocated or waited for.
struct SeedNoise {
  static constexpr std::int64_t capacity = 256;
  std::uint64_t seeds[capacity];

  DECANT_HOST_DEVICE Noise operator[](std::int64_t task) const { return {seeds[task]}; }
};

struct Batched {
  Logits logits;
  Span<const History> histories;
  Span<Token> tokens;
  Span<Status> statuses;
};

template <class Chain, class Noises>
struct ChainJob {
  using Policies = Chain;

  static constexpr int sources = 1;

  Batched rows;
  std::int64_t first_row;
  Policies policies;
  Noises noises;

  DECANT_HOST_DEVICE Source source(std::int64_t task, int /*which*/) const {
    return source_of(rows.logits, first_row + task);
  }

  template <class Row>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Row& row) const {
    const std::int64_t index = first_row + task;
    const bool reads_history = (Policies::has_edits || Policies::keeps_state) && !rows.histories.empty();
    const History history = reads_history ? rows.histories[index] : History{};
    const Outcome outcome = is_sound(history) ? pick_token(row, steps_of(policies, history), history, noises[task])
                                              : Outcome{0, Status::invalid_argument};
    row.team().once([&] {
      rows.tokens[index] = outcome.token;
      rows.statuses[index] = outcome.status;
    });
  }
};

template <Backend B>
std::optional<Error> validate_batched(const B& backend, const Batched& rows) {
  const auto count = static_cast<std::size_t>(rows.logits.rows());
  MemoryChecks checks(backend);
  checks.also(validate(rows.logits));
  return checks.reaches("logits", rows.logits.data())
      .array("tokens", rows.tokens, count)
      .array("statuses", rows.statuses, count)
      .optional_array("histories", rows.histories, count)
      .error();
}

template <Backend B, class Policies, class Noises>
void run_chain(B& backend, const Batched& rows, std::int64_t first, std::int64_t count, const Policies& policies,
               const Noises& noises) {
  backend.run({count, rows.logits.vocab(), Policies::has_edits},
              ChainJob<Policies, Noises>{rows, first, policies, noises});
}

template <Backend B>
void run_decoding(B& backend, const Batched& rows, const Decoding& decoding, Position position) {
  const Sampler sampler(decoding);
  if (!sampler.cuts.is_greedy()) backend.refuse_capture("drawing at one position, which each replay would repeat,");
  run_chain(backend, rows, 0, rows.logits.rows(), chain(sampler.cuts), StreamNoise{sampler.noise(position)});
}

}

/// The Error that the `sample` below would throw for these arguments, if any.
template <Backend B>
[[nodiscard]] std::optional<Error> validate(const B& backend, const Logits& logits, const Decoding& decoding,
                                            Position position, Span<Token> tokens, Span<Status> statuses) {
  return detail::Checks()
      .also(detail::validate_unsearched(decoding))
      .position(position)
      .also(detail::validate_batched(backend, {logits, {}, tokens, statuses}))
      .error();
}

/// Picks a token for each row. Row i uses the decoding's `stream + i`. The logits, the tokens and the statuses lie in
/// the back end's memory. Bad logits fail their own row, with a status.
template <Backend B>
void sample(B& backend, const Logits& logits, const Decoding& decoding, Position position, Span<Token> tokens,
            Span<Status> statuses) {
  detail::raise_if(validate(backend, logits, decoding, position, tokens, statuses));
  detail::run_decoding(backend, {logits, {}, tokens, statuses}, decoding, position);
}

/// The same with a chain of policies. Its edits see `histories[i]`; these and their
/// tokens lie in the back end's memory too. A `Philox` moves on by one position, and any other generator by 64 bits
/// for each row.
template <Backend B, class... Policies, SeededRng Rng>
void sample(B& backend, const Logits& logits, const Chain<Policies...>& policies, Rng& rng, Span<Token> tokens,
            Span<Status> statuses, SpanArgument<History> histories) {
  static_assert(B::serial || Chain<Policies...>::on_device,
                "every policy of a chain on the device must be a DevicePolicy");
  const detail::Batched rows{logits, histories, tokens, statuses};
  detail::Checks()
      .also(policies.validate())
      .that(!policies.needs_history || !histories.empty(), ErrorCode::invalid_shape,
            "histories is empty; a policy of this chain needs one for each row")
      .also(detail::validate_batched(backend, rows))
      .raise();
  if constexpr (!(std::is_same_v<Policies, GreedyDraw> || ...)) {
    backend.refuse_capture("drawing with a generator, whose values each replay would repeat,");
  }
  backend.reserve({logits.rows(), logits.vocab(), policies.has_edits}, 1);
  if constexpr (std::is_same_v<Rng, Philox>) {
    detail::run_chain(backend, rows, 0, logits.rows(), policies, detail::StreamNoise{take(rng)});
  } else {
    detail::SeedNoise noises{};
    for (std::int64_t first = 0; first < logits.rows(); first += noises.capacity) {
      const std::int64_t count = detail::lesser(logits.rows() - first, +noises.capacity);
      for (std::int64_t i = 0; i < count; ++i) noises.seeds[i] = detail::take_seed(rng);
      detail::run_chain(backend, rows, first, count, policies, noises);
    }
  }
}

/// The same for a chain that needs no history.
template <Backend B, class... Policies, SeededRng Rng>
void sample(B& backend, const Logits& logits, const Chain<Policies...>& policies, Rng& rng, Span<Token> tokens,
            Span<Status> statuses) {
  static_assert(
      !Chain<Policies...>::needs_history,
      "an edit of this chain reads the history; pass the histories, or if the edit is yours and does not, give it "
      "`static constexpr bool needs_history = false`");
  sample(backend, logits, policies, rng, tokens, statuses, {});
}

}}
