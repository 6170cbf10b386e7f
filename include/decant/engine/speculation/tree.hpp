// One sequence's drafts, as a tree. Node 0 is the last token of its history, and each other node is a draft. A chain is
// the tree in which node n has the one child n + 1.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/core/limits.hpp"
#include "decant/core/portable.hpp"
#include "decant/core/span.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

inline constexpr std::int32_t no_node = -1;

struct Tree {
  Span<Token> drafts{};                          ///< Of the nodes from 1 on.
  const std::int32_t* first_children = nullptr;  ///< For each node; null in a chain, as is the next.
  const std::int32_t* next_siblings = nullptr;

  DECANT_HOST_DEVICE bool is_chain() const { return first_children == nullptr; }
  DECANT_HOST_DEVICE std::int32_t nodes() const { return static_cast<std::int32_t>(drafts.size()) + 1; }
  DECANT_HOST_DEVICE Token token(std::int32_t node) const { return drafts[node - 1]; }

  DECANT_HOST_DEVICE std::int32_t first_child(std::int32_t node) const {
    return !is_chain() ? first_children[node] : node + 1 < nodes() ? node + 1 : no_node;
  }

  DECANT_HOST_DEVICE std::int32_t next_sibling(std::int32_t node) const {
    return is_chain() ? no_node : next_siblings[node];
  }

  /// The first child that holds this token, or `no_node`. The tree must be sound.
  DECANT_HOST_DEVICE std::int32_t child_with(std::int32_t node, Token wanted) const {
    std::int32_t child = first_child(node);
    DECANT_ROLLED
    while (child != no_node && token(child) != wanted) child = next_sibling(child);
    return child;
  }

  /// With no more than so many drafts.
  DECANT_HOST_DEVICE Tree first(std::int64_t count) const {
    return {drafts.first(static_cast<std::size_t>(greater<std::int64_t>(count, 0))), first_children, next_siblings};
  }
};

/// The drafts that lead to a node. The status is `idle` if none do, and `invalid_argument` if the tree is not sound.
struct Path {
  Span<const Token> drafts{};
  Status status = Status::ok;
};

/// Follows a tree's links backwards. A team shares one.
class Ancestry {
 public:
  /// A tree is sound if each link is `no_node` or leads to a draft, no two lead to the same, and they form no cycle.
  /// Only the root's path vouches for the last. The drafts are valid until the next call.
  template <class Team>
  DECANT_HOST_DEVICE Path path_to(Team& team, const Tree& tree, std::int32_t node) {
    if (tree.is_chain()) return {tree.drafts.first(static_cast<std::size_t>(node))};
    Path path;
    out_of_line([&] { path = search(team, tree, node); });
    return path;
  }

 private:
  static constexpr std::int32_t detached = -1;
  static constexpr std::int32_t in_cycle = -2;

  /// Where the link to a node starts, and of which kind it is. 0 is none.
  DECANT_HOST_DEVICE static std::uint32_t link_from(std::int32_t node, bool descends) {
    return static_cast<std::uint32_t>(2 * (node + 1) + (descends ? 1 : 0));
  }
  DECANT_HOST_DEVICE std::int32_t before(std::int32_t node) const {
    return static_cast<std::int32_t>(links_[node] / 2) - 1;
  }
  DECANT_HOST_DEVICE bool is_first_child(std::int32_t node) const { return links_[node] % 2 != 0; }

  template <class Team>
  DECANT_HOST_DEVICE Path search(Team& team, const Tree& tree, std::int32_t node) {
    const std::int32_t nodes = tree.nodes();
    const auto count = static_cast<std::size_t>(nodes);
    const auto claim = [&](std::int32_t to, std::uint32_t link) {
      return to == no_node || (to > 0 && to < nodes && Team::exchange(links_[to], link) == 0);
    };
    const auto has_bad_link = [&](std::size_t i) {
      const auto from = static_cast<std::int32_t>(i);
      const std::int32_t child = tree.first_children[from];
      const std::int32_t sibling = tree.next_siblings[from];
      return (from == 0 && sibling != no_node) || !claim(child, link_from(from, true)) ||
             !claim(sibling, link_from(from, false));
    };
    team.each(count, [&](std::size_t i) { links_[i] = 0; });
    if (team.any(count, has_bad_link) || (node == 0 && has_cycle(team, nodes))) return {{}, Status::invalid_argument};

    const std::int32_t depth = depth_of(node, nodes);
    if (depth < 0) return {{}, Status::idle};
    team.each(static_cast<std::size_t>(depth), [&](std::size_t i) {
      std::int32_t ancestor = node;
      DECANT_ROLLED
      for (std::int32_t level = depth; level > Count(i) + 1; ancestor = before(ancestor))
        level -= is_first_child(ancestor) ? 1 : 0;
      drafts_[i] = tree.token(ancestor);
    });
    return {{drafts_, depth}};
  }

  /// Many lanes each walk back from one node. A single lane marks its way, so that it passes each node once.
  template <class Team>
  DECANT_HOST_DEVICE bool has_cycle(Team& team, std::int32_t nodes) {
    const auto count = static_cast<std::size_t>(nodes);
    if constexpr (Team::serial) team.each(count, [&](std::size_t i) { drafts_[i] = no_node; });
    return team.any(count, [&](std::size_t i) {
      const auto start = static_cast<std::int32_t>(i);
      if constexpr (Team::serial) {
        std::int32_t node = start;
        for (; node > 0 && drafts_[node] == no_node; node = before(node)) drafts_[node] = start;
        return node > 0 && drafts_[node] == start;
      } else {
        return depth_of(start, nodes) == in_cycle;
      }
    });
  }

  DECANT_HOST_DEVICE std::int32_t depth_of(std::int32_t node, std::int32_t nodes) const {
    std::int32_t depth = 0;
    DECANT_ROLLED
    for (std::int32_t steps = 0; node > 0 && steps < nodes; node = before(node), ++steps)
      depth += is_first_child(node) ? 1 : 0;
    return node == 0 ? depth : node < 0 ? detached : in_cycle;
  }

  std::uint32_t links_[limits::nodes];
  Token drafts_[limits::nodes];  // Until a path is written, the marks of `has_cycle`.
};

}}}
