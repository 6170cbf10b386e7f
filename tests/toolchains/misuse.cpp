// Each macro turns on a mistake that must not compile.
#include "decant/policy/draws.hpp"
#include "decant/policy/penalties.hpp"
#include "decant/policy/sample.hpp"
#include "support/rig.hpp"

struct HostOnly {
  static void cut(auto& kept) { kept.keep_first(1); }
};

#if defined(EDIT_AFTER_CUT)
const auto mistake = decant::chain(decant::TopK{4}, decant::RepetitionPenalty{2});
#elif defined(CUT_AFTER_DRAW)
const auto mistake = decant::chain(decant::GreedyDraw{}, decant::TopK{4});
#elif defined(HOST_POLICY_ON_DEVICE)
void mistake(decant::Philox& rng) { decant::sample(test::rig, {}, decant::chain(HostOnly{}), rng, {}, {}); }
#endif
