// How a user's own policies travel with a request, and how a job finds those of a sequence.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "decant/engine/request_steps.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A request with policies of your own, as in `RequestWith(request, MyEdit{2}, MyCut{0.5F})`. They are in the order of
/// a chain. The edits follow the request's bans and masks, the cuts follow its cuts, and a draw replaces its draw.
template <Policy... Own>
struct RequestWith {
  Request request;
  Chain<Own...> policies;

  explicit RequestWith(Request plain, const Own&... own) : request(std::move(plain)), policies(own...) {}
};

namespace detail {

template <class R>
inline constexpr bool is_request_with = false;
template <class... Own>
inline constexpr bool is_request_with<RequestWith<Own...>> = true;

template <class... Own>
inline constexpr bool suits_beams = !Chain<Own...>::has_cuts && !Chain<Own...>::has_draw;

}

/// A `Request` or a `RequestWith`.
template <class R>
concept AnyRequest = std::convertible_to<const R&, const Request&> || detail::is_request_with<R>;

/// The Error that using this request with so many tokens would throw, if any.
template <Policy... Own>
[[nodiscard]] std::optional<Error> validate(const RequestWith<Own...>& own, Count vocab = limits::vocab) {
  return detail::Checks()
      .also(validate(own.request, vocab))
      .also(own.policies.validate())
      .that(detail::suits_beams<Own...> || !std::holds_alternative<Beam>(own.request.decoding), ErrorCode::unsupported,
            "a beam search takes only edits of your own, and this request has a cut or a draw")
      .error();
}

namespace detail {

/// Gives both kinds of request one form.
template <AnyRequest R>
decltype(auto) with_policies(const R& request) {
  if constexpr (is_request_with<R>) {
    return request;
  } else {
    return RequestWith<>(request);
  }
}

/// Refuses policies that cannot run on this back end.
template <Backend B, class Own>
constexpr bool can_run() {
  static_assert(B::serial || (Own::on_device && std::is_trivially_copyable_v<Own>),
                "every policy on the device must be a DevicePolicy, and trivially copyable");
  return true;
}

/// What a slot of a `Batch` keeps of its policies.
template <class Own>
using SlotPolicies = ChainSteps<Own>;

/// Where the policies of each entry lie, in the back end's memory.
template <class Own>
struct OwnPolicies {
  const Own* values = nullptr;               ///< In the engine form, which works each state out from its history.
  const SlotPolicies<Own>* slots = nullptr;  ///< In a `Batch`, which keeps the states.

  DECANT_HOST_DEVICE bool has_draw(std::int64_t entry) const {
    return Own::has_draw && (slots == nullptr || slots[entry].has_draw());
  }

  /// With their state after the history and the drafts.
  DECANT_HOST_DEVICE ChainSteps<Own> after([[maybe_unused]] std::int64_t entry, [[maybe_unused]] const History& history,
                                           [[maybe_unused]] Span<const Token> drafts = {}) const {
    ChainSteps<Own> steps;
    if constexpr (!Own::is_empty) {
      steps = slots != nullptr ? slots[entry] : steps_of(values[entry], history);
      if (steps.chain != nullptr) advance_state(*steps.chain, steps.state, drafts);
    }
    return steps;
  }
};

template <class Range>
using ChainIn = std::remove_const_t<RangeElement<const Range>>;

}

/// A contiguous range of chains in a back end's memory, one for each of the `options` in `Inputs`.
template <class Range>
concept ChainRange = detail::Contiguous<const Range> && detail::is_chain<detail::ChainIn<Range>>;

namespace detail {

/// Checks the engine form's policies. Their values may lie on the device, so those are the caller's to validate.
template <Backend B, ChainRange Range, class Own = ChainIn<Range>>
OwnPolicies<Own> checked_policies(const B& backend, const Inputs& inputs, const Range& range) {
  static_assert(can_run<B, Own>());
  const Span<const Own> policies(range);
  MemoryChecks(backend)
      .array("policies", policies, inputs.options.size())
      .that(!Own::needs_history || !inputs.states.empty(), ErrorCode::invalid_shape,
            "states is empty; one of these policies needs each sequence's history")
      .raise();
  return {policies.data()};
}

}
}}
