// The kernels, written once. Include this after a vector layer, in a namespace of that layer's own, with DECANT_KERNEL
// and DECANT_VECTOR defined as the attributes of its functions.
//
// A layer has the types F (floats), I (32-bit integers) and M (a mask), each of `lanes` lanes, H, which holds
// sixteen 16-bit integers, and D, which holds some doubles. `load_column<c>` gives word c of `lanes` records of three
// words. A lambda would not inherit the attributes, so there are none here.

static_assert(sizeof(F) == lanes * sizeof(float) && sizeof(I) == lanes * sizeof(std::uint32_t));
static_assert(sizeof(H) == cells * sizeof(std::uint16_t), "an H has one lane for each cell");
static_assert(cells % lanes == 0, "a whole number of vectors covers the cells");
static_assert(stride % (4 * lanes) == 0, "loops take up to four vectors at a time, and have no remainder");

// clang-format off
#include "decant/host/kernels/penalise.inl"
#include "decant/host/kernels/read.inl"
#include "decant/host/kernels/scan.inl"
#include "decant/host/kernels/search.inl"
#include "decant/host/kernels/weigh.inl"
#include "decant/host/kernels/sift.inl"
#include "decant/host/kernels/log_softmax.inl"
#include "decant/host/kernels/race.inl"
// clang-format on

inline constexpr Kernels kernels{
    scan,        read, unzip, floor_cells, list_allowed, shift, clip,        pick,         count_reaching, largest,
    nth_largest, sort, total, sift,        measure,      rough, log_softmax, bound_groups, bound_tokens,
};
