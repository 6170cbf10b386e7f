#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "decant/search/lookup.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Proposes what an `NgramLookup` would, for one context that only ever grows, in a time that does not grow with it.
class LookupIndex {
 public:
  explicit LookupIndex(const NgramLookup& lookup) : lookup_(lookup) {}

  DECANT_LAZY
  std::size_t propose(Span<const Token> context, Span<Token> drafts) {
    for (; indexed_ < context.size(); ++indexed_) {
      if (2 * (used_ + lookup_.longest_) > table_.size()) grow(context.size() - indexed_);
      each_run(context, indexed_, [&](Run& found, const Run& run) {
        used_ += found.end == 0 ? 1 : 0;
        found = run;
      });
    }
    std::size_t follower = 0;
    each_run(context, context.size(),
             [&](const Run& found, const Run& /*run*/) { follower = found.end != 0 ? found.end : follower; });
    return NgramLookup::copy_from(follower, context, drafts);
  }

 private:
  /// The latest place of some tokens. An entry is free if it ends at 0.
  struct Run {
    std::uint32_t end = 0;
    std::uint32_t key = 0;  // A hash of the tokens, with their number less 1 in the low 6 bits.
  };

  std::size_t home_of(const Run& run) const {
    const std::uint32_t mixed = run.key * 0x9e3779b1U;
    return static_cast<std::size_t>(std::uint64_t{mixed} * table_.size() >> 32);
  }

  /// Calls `fn(entry, run)` for each run that ends here, from the shortest on. The entry is that of its tokens, or
  /// free.
  template <class Fn>
  void each_run(Span<const Token> context, std::size_t end, Fn fn) {
    std::uint64_t hash = 0;
    for (std::size_t size = 1; size <= lesser(lookup_.longest_, end); ++size) {
      hash = ((hash ^ hash >> 32) + static_cast<std::uint32_t>(context[end - size]) + 1) * 0x9e3779b97f4a7c15;
      if (size < lookup_.shortest_) continue;
      const Run run{static_cast<std::uint32_t>(end), static_cast<std::uint32_t>(hash >> 38 << 6 | (size - 1))};
      const auto is_same = [&](const Run& other) {
        return other.key == run.key &&
               std::equal(context.begin() + (end - size), context.begin() + end, context.begin() + (other.end - size));
      };
      fn(find(run, is_same), run);
    }
  }

  template <class Same>
  Run& find(const Run& run, Same is_same) {
    std::size_t i = home_of(run);
    while (table_[i].end != 0 && !is_same(table_[i])) i = i + 1 == table_.size() ? 0 : i + 1;
    return table_[i];
  }

  /// Makes room for the runs of so many more tokens, and then for as many runs again.
  DECANT_LAZY
  void grow(std::size_t tokens) {
    const std::size_t runs = used_ + tokens * (lookup_.longest_ - lookup_.shortest_ + 1) + lookup_.longest_;
    for (const Run& run : std::exchange(table_, std::vector<Run>(4 * runs))) {
      if (run.end != 0) find(run, [](const Run& /*other*/) { return false; }) = run;
    }
  }

  NgramLookup lookup_;
  std::vector<Run> table_;
  std::size_t used_ = 0;
  std::size_t indexed_ = 0;  // It holds the runs that end before this position.
};

}}}
