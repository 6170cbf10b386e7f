// A team is the group of threads that does one task of a job: one thread on the host, and one block on the device.
//
// Its threads are called lanes. All lanes run the job's code, make the same calls with the same arguments, and get the
// same results, so a job reads like serial code. For that reason a job must not write to memory directly. It writes
// inside `once`, or inside a callback, which runs on one lane for each item, in any order. When a call returns, every
// lane can see what it wrote.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// The operations on a 32-bit word that callbacks may share. They are static, are atomic among the lanes of one team,
/// and return the word's earlier value.
template <class Team>
concept TeamAtomics = requires(std::uint32_t& word, std::uint32_t value) {
  { Team::exchange(word, value) } -> std::same_as<std::uint32_t>;
  { Team::fetch_or(word, value) } -> std::same_as<std::uint32_t>;
  { Team::fetch_add(word, value) } -> std::same_as<std::uint32_t>;
  { Team::fetch_max(word, value) } -> std::same_as<std::uint32_t>;
};

/// What a job may ask of its team. The function pointers here stand for any callable of the same signature.
template <class Team>
concept TeamLike = TeamAtomics<Team> &&
    requires(Team& team, std::size_t n, void (*action)(), void (*on_item)(std::size_t i),
             std::uint32_t (*key_of)(std::size_t i), void (*on_keyed_item)(std::size_t i, std::uint32_t key),
             bool (*test)(std::size_t i), std::uint64_t (*value_of)(std::size_t i),
             void (*on_memory)(std::uint32_t& memory)) {
  // A constant, which is true if the team has one lane and so runs callbacks in order.
  typename std::bool_constant<Team::serial>;

  // Waits until every lane has finished its earlier reads, and then runs the action on one lane.
  team.once(action);

  // Waits in the same way, and then calls `on_item(i)` for every i below n.
  team.each(n, on_item);

  // Like `each`, but items with equal keys run one after another, in order of i. A key is any type of 32 bits.
  team.each_by_key(n, key_of, on_keyed_item);

  // Whether `test(i)` holds for some i below n. It may stop at the first that does.
  { team.any(n, test) } -> std::same_as<bool>;

  // Calls `on_memory` on every lane, with one uninitialised object of a small, trivial type that they share.
  team.template with_shared<std::uint32_t>(on_memory);

  // The sum and the maximum of `value_of(i)` over every i below n. Both are 0 if n is 0.
  { team.sum(n, value_of) } -> std::same_as<std::uint64_t>;
  { team.largest(n, value_of) } -> std::same_as<std::uint64_t>;
};

}}}
