// The bits that a view has for each token, and the edits that they stand for.
#pragma once

#include <cstdint>

#include "decant/core/view.hpp"
#include "decant/cuda/read/slice.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

/// Which parts of a view a reader applies, beside the mask.
struct Revisions {
  bool presents = false;  ///< It is shifted, or has only finite logits.
  bool biases = false;
  bool edited = false;
  std::uint8_t penalties = 0;

  __device__ static Revisions of(const View& view, bool with_layers) {
    const bool layered = with_layers && view.layers != nullptr;
    return {view.finite_only || view.shifted, layered && !view.layers->biases.tokens.empty(), view.edited,
            static_cast<std::uint8_t>(layered ? view.layers->penalty_count : 0)};
  }

  /// Whether they also concern the groups that have no marks.
  __device__ bool are_general() const { return presents || biases; }
  __device__ bool any() const { return are_general() || edited || penalties != 0; }
};

/// A group's words of the mask, of the overlay and of each penalty. A lane holds one word, so one load fetches all.
class Marks {
 public:
  enum Kind : std::uint8_t { allowed, touched, first_penalty };

  /// The first word of the kind that this lane holds, or null if the view has none.
  __device__ static const std::uint32_t* words_of(const View& view, Revisions revisions) {
    const std::uint32_t kind = lane_in_warp() / group_words;
    if (kind == allowed) return reinterpret_cast<const std::uint32_t*>(view.mask);
    if (kind == touched) return revisions.edited ? view.overlay.touched : nullptr;
    const std::uint32_t layer = kind - first_penalty;
    return layer < revisions.penalties ? view.layers->penalties[layer].tally.members : nullptr;
  }

  __device__ explicit Marks(std::uint32_t word) : word_(word) {}

  // A whole warp calls these together.

  /// A choice among a slice's tokens. The bits past the eighth mean nothing.
  __device__ std::uint32_t of(std::uint32_t kind, const Slice& slice) const {
    const auto word = [&](std::uint32_t i) {
      return __shfl_sync(all_lanes, word_, kind * group_words + i % group_words);
    };
    return __funnelshift_r(word(slice.offset / 32), word(slice.offset / 32 + 1), slice.offset);
  }

  __device__ bool any_edit() const { return __any_sync(all_lanes, word_ != 0 && lane_in_warp() >= group_words); }

 private:
  static_assert((first_penalty + Layers::most_penalties) * group_words == warp_size, "each lane holds one word");

  std::uint32_t word_;
};

__device__ inline void ban_fills(Slice& slice) {
#pragma unroll
  for (float& logit : slice.logits) logit = logit <= highest_fill ? banned() : logit;
}

__device__ __noinline__ inline Slice with_biases(const SortedBiases& biases, Slice slice) {
  // A slice that wraps is two runs of ids.
  for (std::uint32_t first = 0, end = 0; first < slice_size; first = end) {
    end = first == 0 ? lesser(group_size - slice.offset, slice_size) : slice_size;
    const Token start = slice.token(first);
    for (std::size_t bias = biases.first_from(start); bias < biases.tokens.size(); ++bias) {
      const std::uint32_t i = first + static_cast<std::uint32_t>(biases.tokens[bias] - start);
      if (i >= end) break;
      slice.set(i, biases.apply(bias, slice.at(i)));
    }
  }
  return slice;
}

__device__ __noinline__ inline Slice presented(const View& view, Slice slice) {
#pragma unroll
  for (float& logit : slice.logits) logit = view.present(logit);
  return slice;
}

__device__ inline void penalise(const PenaltyLayer layer, std::uint32_t members, Slice& slice) {
  // A long prompt has members in most slices. A repetition penalty needs no counts, and can try all at once.
  if (layer.penalty.scales) {
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) {
      const float logit = layer.penalty.if_plain(flush(slice.logits[i]), 1);
      const std::uint32_t done = is_nan(logit) ? 0 : members & 1U << i;
      slice.logits[i] = done != 0 ? logit : slice.logits[i];
      members ^= done;
    }
  }
#pragma unroll 1
  for (; members != 0; members &= members - 1) {
    const std::uint32_t i = lowest_bit(members);
    slice.set(i, layer.apply(slice.token(i), slice.at(i)));
  }
}

/// What logits whose fills are banned read as in the view, but for its mask. A whole warp calls this together.
__device__ __noinline__ inline Slice revised(const View& view, Revisions revisions, Slice slice, Marks marks) {
  if (revisions.are_general()) {
    if (revisions.presents) slice = presented(view, slice);
    if (revisions.biases) slice = with_biases(view.layers->biases, slice);
  }
#pragma unroll 1
  for (std::uint32_t kind = 0; kind < revisions.penalties; ++kind) {
    penalise(view.layers->penalties[kind], marks.of(Marks::first_penalty + kind, slice) & 0xff, slice);
  }
  if (revisions.edited) {
    const std::uint32_t touched = marks.of(Marks::touched, slice);
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) {
      if ((touched >> i & 1) != 0) slice.logits[i] = view.overlay.values[slice.token(i)];
    }
  }
  return slice;
}

}}}
