// Makes it an error for a policy to say `on_device` and leave its functions unmarked. A chain calls them from templates
// for both host and device, where nvcc would only warn, and then drop the call.
#pragma once

#include "decant/policy/chain.hpp"
#include "decant/policy/editor.hpp"
#include "decant/policy/kept.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Is compiled, and never called.
template <class Row, class P>
__device__ void must_be_marked_host_device(const P& policy, Editor<Row>& editor, Kept<Row>& kept) {
  if constexpr (Edit<P>) policy.edit(editor, History{});
  if constexpr (Cut<P>) policy.cut(kept);
  if constexpr (Draw<P>) policy.draw(kept);
}

template <class Row, class P>
__device__ void check_policy(const P* /*policy*/) {
  static_cast<void>(&must_be_marked_host_device<Row, P>);
}

template <class Row, class... Policies>
__device__ void check_policy(const Chain<Policies...>* /*chain*/) {
  (check_policy<Row>(static_cast<const Policies*>(nullptr)), ...);
}

/// A job that runs a user's chain keeps it in its member `policies`.
template <class Row, class Job>
__device__ void check_policies(const Job& job) {
  if constexpr (requires { job.policies; }) check_policy<Row>(&job.policies);
}

}}}
