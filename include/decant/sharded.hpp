// Sampling from a vocabulary that is split among several ranks. It is not part of `decant.hpp`.
//
// Each rank edits its own slice of a row, and sends a *survey* of it: its best tokens, and those that could win the
// draw. If the request needs sums over the whole row, a second exchange brings them. Every rank then runs the usual job
// on the merged result, which is one more kind of row. What that row cannot answer is gathered whole.
//
// Start reading at `sharded/protocol.hpp`.
#pragma once

#include "decant/decant.hpp"

// As in `decant.hpp`.
#ifdef __NVCC__
#pragma nv_diagnostic push
#pragma nv_diag_suppress 20011, 20014
#endif

#include "decant/sharded/calls.hpp"
#include "decant/sharded/objects.hpp"

#ifdef __NVCC__
#pragma nv_diagnostic pop
#endif
