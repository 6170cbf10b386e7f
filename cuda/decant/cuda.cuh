// decant's CUDA back end, with the rest of the library. It needs nvcc with -std=c++20, and sm_75 or later.
#pragma once

// First, since it sets the warnings for the headers that both share.
#include "decant/decant.hpp"
//
#include "decant/cuda/backend.cuh"
#include "decant/cuda/elements.cuh"
