// decant turns a language model's logits into tokens. This header needs C++20 and its standard library alone.
#pragma once

// The rules are templates for both host and device. With the host's rows they call host functions, and nvcc would warn
// although no kernel reaches them.
#ifdef __NVCC__
#pragma nv_diagnostic push
#pragma nv_diag_suppress 20011, 20014
#endif

#include "decant/compiled.hpp"
#include "decant/engine/batch.hpp"
#include "decant/engine/score.hpp"
#include "decant/engine/text/parse.hpp"
#include "decant/engine/text/print.hpp"
#include "decant/host/sample.hpp"
#include "decant/policy/draws.hpp"
#include "decant/search/generate.hpp"
#include "decant/search/prefix_cache.hpp"
#include "decant/search/speculate.hpp"

#ifdef __NVCC__
#pragma nv_diagnostic pop
#endif
