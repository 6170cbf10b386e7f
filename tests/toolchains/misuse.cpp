// Each macro turns on a mistake that must not compile.
#include <vector>

#include "decant/host/sample.hpp"
#include "decant/policy/draws.hpp"
#include "decant/policy/edits/penalties.hpp"
#include "decant/search/callbacks.hpp"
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
#elif defined(CALLBACK_RETURNS_NUMBER)
const decant::TokenCallback mistake = [](const decant::Streamed& /*next*/) { return 0; };
#elif defined(WRONG_ARGUMENTS)
void mistakes(decant::Host& host, std::vector<float>& row, std::vector<int>& ids, std::vector<long>& longs) {
  decant::sample(row, decant::Greedy{});
  decant::sample(ids, decant::Greedy{}, 0);
  decant::sample(row, decant::TopK{4}, 0);
  decant::sample(row, decant::Greedy{}, 0.5F);
  decant::sample(host, row, decant::Greedy{}, 0, longs, ids);
  decant::Logits(ids.data(), 1, 4);
}
#endif
