// A chain with its state, in the form that `pipeline.hpp` runs.
#pragma once

#include <concepts>
#include <cstdint>

#include "decant/policy/history_index.hpp"
#include "decant/policy/state.hpp"
#include "decant/policy/traits.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// An edit together with its state, which makes it look like one that has none.
template <class P>
struct BoundEdit {
  const P& policy;
  const StateOf<P>& state;

  DECANT_HOST_DEVICE bool only_lowers() const { return detail::only_lowers(policy); }

  template <class Editor, class Past>
  DECANT_HOST_DEVICE void edit(Editor& row, [[maybe_unused]] const Past& history) const {
    if constexpr (EditWithState<P> && requires { policy.edit(row, history, state); }) {
      policy.edit(row, history, state);
    } else if constexpr (!EditWithState<P> && requires { policy.edit(row, history); }) {
      policy.edit(row, history);
    } else {
      constexpr bool ignores_it = IgnoresHistory<P>;
      static_assert(ignores_it,
                    "under speculation the history does not lie in one array; in this policy's edit, write "
                    "`const auto& history` in place of `const History& history`");
      if constexpr (ignores_it) edit(row, History{});
    }
  }
};

/// Without a chain it edits and cuts nothing, and draws by probability.
template <class Policies>
struct ChainSteps {
  static constexpr bool has_users_draw = Policies::has_draw;

  const Policies* chain = nullptr;
  StateOf<Policies> state{};

  DECANT_HOST_DEVICE bool has_edits() const { return Policies::has_edits && chain != nullptr; }
  DECANT_HOST_DEVICE static const HistoryIndex* index() { return nullptr; }
  DECANT_HOST_DEVICE bool may_walk_history() const { return has_edits(); }
  DECANT_HOST_DEVICE bool has_draw() const { return Policies::has_draw && chain != nullptr; }

  template <class Fn>
  DECANT_HOST_DEVICE void each_edit(const Fn& fn) const {
    each([&]<class P>([[maybe_unused]] const P& policy, [[maybe_unused]] const auto& own) {
      if constexpr (Edit<P>) fn(BoundEdit<P>{policy, own});
    });
  }

  /// What the first cut that reads any tokens needs; 0 if there is none.
  DECANT_HOST_DEVICE std::int64_t cuts_need_best() const {
    std::int64_t count = 0;
    each([&]<class P>([[maybe_unused]] const P& policy, const auto& /*state*/) {
      if constexpr (Cut<P>) count = count != 0 ? count : detail::needs_best(policy);
    });
    return count;
  }

  DECANT_HOST_DEVICE std::int64_t needs_best() const {
    std::int64_t count = cuts_need_best();
    each([&]<class P>([[maybe_unused]] const P& policy, const auto& /*state*/) {
      if constexpr (Draw<P> && !Cut<P>) count = count != 0 ? count : detail::needs_best(policy);
    });
    return count != 0 ? count : all_tokens;
  }

  template <class Kept>
  DECANT_HOST_DEVICE void cut(Kept& kept) const {
    each([&]<class P>([[maybe_unused]] const P& policy, [[maybe_unused]] const auto& own) {
      if constexpr (CutWithState<P>) {
        policy.cut(kept, own);
      } else if constexpr (Cut<P>) {
        policy.cut(kept);
      }
    });
  }

  template <class Kept>
  DECANT_HOST_DEVICE Token draw(Kept& kept) const {
    if (!has_draw()) return kept.draw();
    Token token = no_token;
    each([&]<class P>([[maybe_unused]] const P& policy, [[maybe_unused]] const auto& own) {
      static_assert(!std::same_as<P, Beam>, "a chain that ends with a Beam goes to a BeamSearch, not to sample");
      if constexpr (DrawWithState<P>) {
        token = policy.draw(kept, own);
      } else if constexpr (TokenDraw<P>) {
        token = policy.draw(kept);
      }
    });
    return token;
  }

 private:
  template <class Fn>
  DECANT_HOST_DEVICE void each(const Fn& fn) const {
    if (chain != nullptr) each_policy(*chain, state, fn);
  }
};

/// Works the state out from the history.
template <class Policies>
DECANT_HOST_DEVICE ChainSteps<Policies> steps_of(const Policies& chain, const History& history) {
  return {&chain, state_after(chain, history)};
}

}}}
