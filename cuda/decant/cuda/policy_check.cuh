// Makes it an error for a policy to say `on_device` and leave its functions unmarked. A chain calls them from templates
// for both host and device, where nvcc would only warn, and then drop the call.
#pragma once

#include "decant/policy/chain.hpp"
#include "decant/policy/pipeline.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Is compiled, and never called.
template <class Row, class P>
__device__ void must_be_marked_host_device(const P& policy, StateOf<P>& state, Editor<Row>& editor, Kept<Row>& kept) {
  if constexpr (HasEdit<P>) policy.edit(editor, History{});
  if constexpr (HasCut<P>) policy.cut(kept);
  if constexpr (HasDraw<P>) policy.draw(kept);
  if constexpr (EditWithState<P>) policy.edit(editor, History{}, state);
  if constexpr (CutWithState<P>) policy.cut(kept, state);
  if constexpr (DrawWithState<P>) policy.draw(kept, state);
  if constexpr (KeepsState<P>) policy.advance(state, 0);
  if constexpr (KeepsState<P> && Starts<P>) state = policy.start({});
  if constexpr (DeclaresOnlyLowers<P>) static_cast<void>(policy.only_lowers());
  if constexpr (DeclaresNeedsBest<P>) static_cast<void>(policy.needs_best());
}

template <class Row, class P>
__device__ void check_policy(const P* /*policy*/) {
  static_cast<void>(&must_be_marked_host_device<Row, P>);
}

template <class Row, class... Policies>
__device__ void check_policy(const Chain<Policies...>* /*chain*/) {
  (check_policy<Row>(static_cast<const Policies*>(nullptr)), ...);
}

/// A job that runs a user's chain names its type `Policies`.
template <class Row, class Job>
__device__ void check_policies(const Job& /*job*/) {
  if constexpr (requires { typename Job::Policies; })
    check_policy<Row>(static_cast<const typename Job::Policies*>(nullptr));
}

}}}
