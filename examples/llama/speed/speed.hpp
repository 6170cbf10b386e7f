// Each measurement prints a Markdown table. It runs on one thread, and its rivals take turns, so that they meet the
// same load.
#pragma once

#include <ctime>

#include "../engine.hpp"
#include "decant/search/pass_costs.hpp"

namespace example {

/// The process's CPU time, which other processes disturb less than they do the clock on the wall.
inline double cpu_seconds() {
  timespec time{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

void time_sampling(const Engine& engine);

/// The costs are for speculation by ratio.
void time_speculation(const Engine& target, const Engine& drafter, const decant::PassCosts& costs);

}
