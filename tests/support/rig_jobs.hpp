// The includes and the types that `rig_jobs.inl` needs. nvcc compiles this too.
#pragma once

#include "decant/policy/sample.hpp"

namespace test {

using DecodingJob = decant::detail::ChainJob<decant::Chain<decant::detail::DecodingCuts>, decant::detail::StreamNoise>;

}
