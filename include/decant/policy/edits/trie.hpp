#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/core/checks.hpp"
#include "decant/core/history.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail {

/// A node is its number of children, whether a sequence ends at it, its children's tokens in ascending order, and their
/// nodes' offsets. The root comes first.
DECANT_LAZY
std::vector<std::int32_t> make_trie(const std::vector<std::vector<Token>>& sequences) {
  std::vector<const std::vector<Token>*> sorted;
  sorted.reserve(sequences.size());
  for (const std::vector<Token>& sequence : sequences) sorted.push_back(&sequence);
  std::sort(sorted.begin(), sorted.end(), [](const auto* a, const auto* b) { return *a < *b; });

  struct Node {
    std::size_t first, last;  // Its sequences.
    std::size_t depth;
    std::size_t link;  // The word of its parent that takes its offset.
  };
  std::vector<std::int32_t> words;
  std::vector<Node> open{{0, sorted.size(), 0, 0}};
  while (!open.empty()) {
    const Node node = open.back();
    open.pop_back();
    const std::size_t start = words.size();
    if (node.depth > 0) words[node.link] = static_cast<std::int32_t>(start);

    std::size_t i = node.first;
    while (i < node.last && sorted[i]->size() == node.depth) ++i;
    words.insert(words.end(), {0, i > node.first ? 1 : 0});
    const std::size_t first_child = open.size();
    while (i < node.last) {
      const std::size_t first = i;
      words.push_back((*sorted[i])[node.depth]);
      while (i < node.last && (*sorted[i])[node.depth] == words.back()) ++i;
      open.push_back({first, i, node.depth + 1, 0});
    }
    words[start] = static_cast<std::int32_t>(open.size() - first_child);
    for (std::size_t child = first_child; child < open.size(); ++child) {
      open[child].link = words.size();
      words.push_back(0);
    }
  }
  return words;
}

}

/// A set of token sequences, in the form that `AllowedSequences` reads.
class Trie {
 public:
  DECANT_LAZY
  explicit Trie(const std::vector<std::vector<Token>>& sequences) : words_(detail::make_trie(sequences)) {}

  /// They may be copied to any back end's memory. They are not for storing.
  Span<const std::int32_t> words() const& {
    if (words_.empty()) detail::raise(detail::moved_from("Trie"));
    return words_;
  }
  Span<const std::int32_t> words() const&& = delete;

 private:
  std::vector<std::int32_t> words_;
};

/// Holds the output to one of a set of sequences, followed by an EOS. An empty `trie` is off.
struct AllowedSequences {
  Span<const std::int32_t> trie{};  ///< A `Trie`'s words.
  Span<const Token> eos{};

  static constexpr bool on_device = true;
  DECANT_HOST_DEVICE void edit(auto& row, const auto& history) const {
    if (trie.empty()) return;
    const std::int32_t* node = trie.data();
    for (const Token token : history.output()) {
      node = child(node, token);
      if (node == nullptr) return row.allow_only({});
    }
    row.allow_only({node + 2, node[0]}, node[1] != 0 ? eos : Span<const Token>{});
  }

 private:
  DECANT_HOST_DEVICE const std::int32_t* child(const std::int32_t* node, Token token) const {
    const std::int32_t* const tokens = node + 2;
    std::int32_t low = 0;
    for (std::int32_t high = node[0]; low < high;) {
      const std::int32_t middle = low + (high - low) / 2;
      if (tokens[middle] < token) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < node[0] && tokens[low] == token ? trie.data() + tokens[node[0] + low] : nullptr;
  }
};

}}
