// `Batch` and `BeamSearch` on a `Sharded`. Only the calls that read logits differ.
#pragma once

#include <cstdint>
#include <optional>

#include "decant/engine/batch.hpp"
#include "decant/search/beam_search.hpp"
#include "decant/sharded/calls.hpp"

namespace decant { inline namespace DECANT_ABI {

template <Backend B, class C, Policy... Own>
class Batch<Sharded<B, C>, Own...> : public Batch<detail::sharded::Collective<B, C>, Own...> {
  using Collective = detail::sharded::Collective<B, C>;
  using Base = Batch<Collective, Own...>;

 public:
  Batch(Sharded<B, C>& backend, Count slots, Count vocab)
      : Base(backend, slots, checked(backend, vocab)), ranks_(backend) {}

  void step(const Logits& logits, const Outputs& outputs, const Bitmask& mask = {}, const RowMap& map = {}) {
    const std::int64_t named = named_sequences(map, outputs.tokens.size());
    const detail::sharded::Outline outline{.tasks = named == 0 ? logits.rows() : named,
                                           .route = route(outputs, false),
                                           .always_gathers = has_policies,
                                           .distribution = outputs.distribution};
    detail::sharded::call(ranks_, logits, outline,
                          [&](auto& /*all*/, const Logits& whole) { Base::step(whole, outputs, mask, map); });
  }

  void draft(const Logits& logits, const Drafts& drafts, Count index, const Bitmask& mask = {},
             const RowMap& map = {}) {
    const std::int64_t named = named_sequences(map, drafts.counts.size());
    detail::sharded::call(ranks_, logits, {.tasks = named == 0 ? logits.rows() : named, .always_gathers = true},
                          [&](auto& /*all*/, const Logits& whole) { Base::draft(whole, drafts, index, mask, map); });
  }

  void verify(const Logits& logits, const Drafts& drafts, const VerifyOutputs& results, const Bitmask& mask = {},
              const RowMap& map = {}) {
    const detail::sharded::Outline outline = detail::sharded::outline_of_round(
        logits, drafts, results.outputs, named_sequences(map, results.verdicts.size()),
        route(results.outputs, detail::sharded::may_use_ratio(drafts)), has_policies);
    detail::sharded::call(ranks_, logits, outline,
                          [&](auto& /*all*/, const Logits& whole, const std::optional<Logits>& drafter) {
                            Base::verify(whole, detail::sharded::with_logits(drafts, drafter), results, mask, map);
                          });
  }

 private:
  static constexpr bool has_policies = sizeof...(Own) > 0;

  static Count checked(const Sharded<B, C>& backend, Count vocab) {
    return detail::sharded::checked_vocab(vocab, backend.shard());
  }

  /// 0 if each sequence has its own rows of the logits.
  std::int64_t named_sequences(const RowMap& map, Count outputs) const {
    if (!this->names_rows(map)) return 0;
    return map.slots.empty() ? outputs : Count(map.slots.size());
  }

  /// What the dearest request in the batch needs. The host finds that out as it goes.
  Route route(const Outputs& outputs, bool by_ratio) const {
    Route most = Route::one_exchange;
    if (B::serial) return most;
    this->each_options([&](const RowOptions& options) {
      const bool gathers = by_ratio && !options.sampler().cuts.is_greedy();
      most = detail::greater(most, gathers ? Route::gather : detail::sharded::route_of(options, outputs));
    });
    return most;
  }

  Collective ranks_;
};

template <Backend B, class C, class Policies>
class BeamSearch<Sharded<B, C>, Policies> : public BeamSearch<detail::sharded::Collective<B, C>, Policies> {
  using Collective = detail::sharded::Collective<B, C>;
  using Base = BeamSearch<Collective, Policies>;

 public:
  BeamSearch(Sharded<B, C>& backend, const Request& request, const BeamPrompts& prompts)
      : Base(backend, request, checked(backend, prompts)),
        ranks_(backend),
        identity_(detail::sharded::identity_of(request)) {}

  template <class... Own>
  BeamSearch(Sharded<B, C>& backend, const RequestWith<Own...>& own, const BeamPrompts& prompts)
      : Base(backend, own, checked(backend, prompts)),
        ranks_(backend),
        identity_(detail::sharded::identity_of(own.request)) {}

  template <class... Links>
  BeamSearch(Sharded<B, C>& backend, const Chain<Links...>& policies, const Stop& stop, const BeamPrompts& prompts)
      : Base(backend, policies, stop, checked(backend, prompts)),
        ranks_(backend),
        identity_(detail::sharded::identity_of(Request{.decoding = policies.last(), .stop = stop})) {}

  void step(BeamInputs inputs, const BeamOutputs& outputs) {
    const Logits own = inputs.logits;
    detail::sharded::call(ranks_, own,
                          {.tasks = this->prompts() * this->width(), .always_gathers = true, .identity = identity_},
                          [&](auto& /*all*/, const Logits& whole) {
                            inputs.logits = whole;
                            Base::step(inputs, outputs);
                          });
  }

 private:
  static const BeamPrompts& checked(const Sharded<B, C>& backend, const BeamPrompts& prompts) {
    detail::sharded::checked_vocab(prompts.vocab, backend.shard());
    return prompts;
  }

  Collective ranks_;
  std::uint64_t identity_;
};

}}
