// The includes and the types that `rig_jobs.inl` needs. nvcc compiles this too.
#pragma once

#include "decant/engine/batch.hpp"
#include "decant/engine/score.hpp"
#include "decant/engine/speculation/short_vocabulary.hpp"
#include "decant/policy/edits/penalties.hpp"
#include "decant/policy/sample.hpp"
#include "decant/search/beam/merge.hpp"
#include "decant/search/beam/offer.hpp"
#include "support/residual.hpp"
#include "support/script.hpp"

#ifndef DECANT_RIG_JOBS  // A shorter list has only jobs of `rig_jobs.inl`.
#include "decant/sharded.hpp"
#include "support/own_policies.hpp"
#include "whisper/timestamps.hpp"
#endif

namespace test {

using DecodingJob = decant::detail::ChainJob<decant::Chain<decant::detail::DecodingCuts>, decant::detail::StreamNoise>;
using ScriptJob = decant::detail::ChainJob<decant::Chain<Script>, decant::detail::StreamNoise>;

/// With any generator but `Philox`.
using StandardChain =
    decant::Chain<decant::RepetitionPenalty, decant::Temperature, decant::TopK, decant::Nucleus, decant::MinP>;
using StandardChainJob = decant::detail::ChainJob<StandardChain, decant::detail::SeedNoise>;

}
