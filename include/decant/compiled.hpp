// What DECANT_COMPILED has compiled once for a program: the kernels, and the jobs that hold no policy of a user's.
#pragma once

#include "decant/engine/sample.hpp"
#include "decant/engine/score.hpp"
#include "decant/engine/speculation/drafts.hpp"
#include "decant/engine/speculation/verify.hpp"
#include "decant/host/host.hpp"
#include "decant/policy/sample.hpp"
#include "decant/search/beam/offer.hpp"

#if DECANT_COMPILED_ELSEWHERE
#define DECANT_INSTANCE extern template
#elif defined(DECANT_COMPILED_HERE)
#define DECANT_INSTANCE template
#endif

#ifdef DECANT_INSTANCE
namespace decant { inline namespace DECANT_ABI { namespace detail::host {

#if !DECANT_COMPILED_ELSEWHERE
template const Kernels* kernels_for<>(Isa);
#endif

DECANT_INSTANCE void Executor::run(const Work&, const ChainJob<Chain<DecodingCuts>, StreamNoise>&);
DECANT_INSTANCE void Executor::run(const Work&, const SampleJob<>&);
DECANT_INSTANCE void Executor::run(const Work&, const ScoreJob<>&);
DECANT_INSTANCE void Executor::run(const Work&, const DraftJob<>&);
DECANT_INSTANCE void Executor::run(const Work&, const VerifyJob<>&);
DECANT_INSTANCE void Executor::run(const Work&, const beam::OfferJob<>&);

}}}
#undef DECANT_INSTANCE
#endif
