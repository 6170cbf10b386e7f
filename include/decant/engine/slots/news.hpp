// What the host must know of some slots before it can ask their constraints. It lies side by side, so that one copy
// brings it all.
#pragma once

#include <cstddef>
#include <cstdint>

#include "decant/engine/slots/state.hpp"
#include "decant/engine/speculation/layout.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

struct SlotNews {
  std::size_t length;  ///< Of its output.
  bool has_stopped;
  Span<const Token> recent;  ///< The end of the output, from its last token back.
  Tree tree;
};

/// One slot's news as words: a head, the recent tokens, the drafts, and any links.
struct NewsForm {
  enum Head : std::size_t { length, stopped, drafted, head_size };

  std::size_t recent = 0;
  std::size_t drafts = 0;
  bool has_links = false;

  DECANT_HOST_DEVICE std::size_t drafts_at() const { return head_size + recent; }
  DECANT_HOST_DEVICE std::size_t children_at() const { return drafts_at() + drafts; }
  DECANT_HOST_DEVICE std::size_t siblings_at() const { return children_at() + drafts + 1; }
  DECANT_HOST_DEVICE std::size_t size() const { return has_links ? siblings_at() + drafts + 1 : children_at(); }

  SlotNews read(std::int32_t* words) const {
    Tree tree{{words + drafts_at(), words[drafted]}};
    if (has_links) tree = {tree.drafts, words + children_at(), words + siblings_at()};
    return {static_cast<std::size_t>(words[length]), words[stopped] != 0, {words + head_size, recent}, tree};
  }
};

struct Constrained {
  std::int32_t sequence;
  Slot slot;
};

struct NewsJob {
  const Constrained* constrained;
  const RowState* states;
  const Progress* progress;
  DraftLayout drafts;
  NewsForm form;
  std::int32_t* words;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    const Constrained which = constrained[task];
    const Span<const Token> output = history_of(states[which.slot]).output();
    const Tree tree = form.drafts == 0 ? Tree() : drafts.in_use(which.sequence).first(Count(form.drafts));
    std::int32_t* const to = words + static_cast<std::size_t>(task) * form.size();
    team.each(greater(form.recent, form.drafts + 1), [&](std::size_t i) {
      const bool in_use = i <= tree.drafts.size();
      if (i < form.recent) to[NewsForm::head_size + i] = i < output.size() ? output[output.size() - 1 - i] : no_token;
      if (i < form.drafts) to[form.drafts_at() + i] = i < tree.drafts.size() ? tree.drafts[i] : no_token;
      if (i > form.drafts || !form.has_links) return;
      to[form.children_at() + i] = in_use ? tree.first_children[i] : no_node;
      to[form.siblings_at() + i] = in_use ? tree.next_siblings[i] : no_node;
    });
    team.once([&] {
      to[NewsForm::length] = progress[which.slot].length;
      to[NewsForm::stopped] = progress[which.slot].stop != StopReason::none ? 1 : 0;
      to[NewsForm::drafted] = tree.nodes() - 1;
    });
  }
};

}}}
