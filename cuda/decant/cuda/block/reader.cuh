// How a warp reads a group: eight neighbouring logits for each lane, in 16-byte loads whatever the row's alignment.
//
// The lanes' slices start at the group's first aligned address, and wrap around its end. So only the last lane of a
// misaligned row, and those at the end of the vocabulary, read one element at a time. Nothing outside the row is read.
#pragma once

#include <cuda_fp16.h>

#include <bit>
#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/core/limits.hpp"
#include "decant/core/view.hpp"
#include "decant/cuda/block/warp.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

inline constexpr std::uint32_t slice_size = group_size / warp_size;
inline constexpr std::uint32_t group_words = group_size / 32;

static_assert(slice_size == 8, "a slice of f32 is two loads of 16 bytes, and `Slice::each` chooses among eight");
static_assert(group_words <= warp_size, "one lane holds each word of a group's mask");
static_assert(limits::vocab * sizeof(double) <= UINT32_MAX, "a logit's offset in bytes is computed in 32 bits");
static_assert(std::endian::native == std::endian::little, "the host's data must have the device's byte order");

/// A lane's logits from one group. A choice among them is a word with bit i for `logits[i]`.
struct Slice {
  std::uint32_t group;
  std::uint32_t offset;  ///< Of `logits[0]` in the group.
  float logits[slice_size];

  __device__ std::uint32_t first_id() const { return group * group_size; }
  __device__ Token token(std::uint32_t i) const { return static_cast<Token>(first_id() + (offset + i) % group_size); }

  template <class Test>
  __device__ std::uint32_t where(Test test) const {
    std::uint32_t chosen = 0;
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) chosen |= test(logits[i]) ? 1U << i : 0;
    return chosen;
  }

  /// Bans the others.
  __device__ void keep(std::uint32_t chosen) {
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) logits[i] = (chosen >> i & 1) != 0 ? logits[i] : banned();
  }

  /// Calls `fn(i, rank)` for each chosen logit. It is for sparse choices: there is one copy of `fn`, in a loop.
  template <class Fn>
  __device__ void each(std::uint32_t chosen, Fn fn) const {
    for (; chosen != 0; chosen &= chosen - 1) {
      const std::uint32_t i = lowest_bit(chosen);
      // An index that is known only at run time would move the array out of its registers.
      const auto pair = [&](int first) { return (i & 1) != 0 ? logits[first + 1] : logits[first]; };
      const auto quad = [&](int first) { return (i & 2) != 0 ? pair(first + 2) : pair(first); };
      fn(i, rank_of((i & 4) != 0 ? quad(4) : quad(0), token(i)));
    }
  }

  /// The tokens ranked at or above `rank`, whose level is finite or the next above.
  __device__ std::uint32_t reaching(Rank rank) const {
    DECANT_ASSERT(level_in(rank) >= lowest_level && level_in(rank) <= highest_level + 1);
    // Ties with its logit reach it in the groups before its own, and do not in those after.
    const std::uint32_t pivot = ~low_word(rank) / group_size;
    const float least = threshold_at(level_in(rank) + (group > pivot ? 1 : 0));
    std::uint32_t chosen = where([=](float logit) { return logit >= least; });
    if (group == pivot) each(chosen, [&](std::uint32_t i, Rank other) { chosen ^= other < rank ? 1U << i : 0; });
    return chosen;
  }

  /// The lowest id of a chosen logit, or 2^32 - 1.
  __device__ std::uint32_t lowest_id(std::uint32_t chosen) const {
    if (chosen == 0) return 0xffffffff;
    const std::uint32_t wrapped = chosen & 0xffU << lesser(group_size - offset, slice_size);
    return static_cast<std::uint32_t>(token(lowest_bit(wrapped != 0 ? wrapped : chosen)));
  }
};

/// Reads a view's groups in two steps, so that a warp can have several in flight.
class Reader {
 public:
  struct Request {
    uint4 low;
    uint4 high;
    std::uint32_t mask_word;  ///< The first lanes hold the group's words of the mask.
  };

  /// It leaves fills as they are, for a scan that tells them by their maxima.
  __device__ explicit Reader(const Source& source)
      : source_(source), width_(static_cast<std::uint32_t>(size_of(source.element))) {
    DECANT_ASSERT(reinterpret_cast<std::uintptr_t>(source.logits) % width_ == 0);
    const auto to_boundary = static_cast<std::uint32_t>(-reinterpret_cast<std::uintptr_t>(source.logits) % 16);
    offset_ = (to_boundary >> lowest_bit(width_)) + lane_in_warp() * slice_size;
  }

  /// The view must outlive the reader.
  __device__ explicit Reader(const View& view) : Reader(static_cast<const Source&>(view)) {
    bans_fills_ = true;
    if (view.edited || view.finite_only || view.shifted) revisions_ = &view;
  }

  __device__ Request request(std::uint32_t group) const {
    Request request{};
    if (is_whole(group) && source_.element != Element::f64) {
      DECANT_ASSERT(reinterpret_cast<std::uintptr_t>(vectors(group)) % alignof(uint4) == 0);
      request.low = __ldg(vectors(group));
      if (source_.element == Element::f32) request.high = __ldg(vectors(group) + 1);
    }
    // A mask may be an edit's work, so it does not go through the read-only cache.
    const std::uint32_t word = group * group_words + lane_in_warp();
    if (source_.mask != nullptr && lane_in_warp() < group_words && word * 32 < vocab()) {
      request.mask_word = static_cast<std::uint32_t>(source_.mask[word]);
    }
    return request;
  }

  /// What the view shows, except that subnormals may remain. A whole warp calls this together.
  __device__ Slice receive(std::uint32_t group, const Request& request) const {
    Slice slice{group, offset_, {}};
    if (!is_whole(group)) {
      slice = read_singly(source_.logits, source_.element, source_.vocab, group, offset_);
    } else if (source_.element == Element::f64) {
      slice = read_doubles(vectors(group), group, offset_);
    } else {
      unpack(request, slice.logits);
    }
    if (bans_fills_) {
#pragma unroll
      for (float& logit : slice.logits) logit = arrives_banned(logit) ? banned() : logit;
    }
    if (revisions_ != nullptr) slice = revised(*revisions_, slice);
    if (source_.mask != nullptr) {
      slice.keep(bits_at(offset_, [&](std::uint32_t word) { return __shfl_sync(all_lanes, request.mask_word, word); }));
    }
    return slice;
  }

 private:
  __device__ std::uint32_t vocab() const { return static_cast<std::uint32_t>(source_.vocab); }

  __device__ bool is_whole(std::uint32_t group) const {
    return offset_ + slice_size <= group_size && group * group_size + offset_ + slice_size <= vocab();
  }

  __device__ const uint4* vectors(std::uint32_t group) const {
    return reinterpret_cast<const uint4*>(static_cast<const char*>(source_.logits) +
                                          (group * group_size + offset_) * width_);
  }

  /// A slice's bits, from the group's words.
  template <class Word>
  __device__ static std::uint32_t bits_at(std::uint32_t offset, Word word) {
    const std::uint32_t low = word(offset / 32 % group_words);
    return __funnelshift_r(low, word((offset / 32 + 1) % group_words), offset);
  }

  __device__ void unpack(const Request& request, float (&logits)[slice_size]) const {
    const std::uint32_t words[] = {request.low.x,  request.low.y,  request.low.z,  request.low.w,
                                   request.high.x, request.high.y, request.high.z, request.high.w};
    const auto half = [&](std::uint32_t i) { return static_cast<std::uint16_t>(words[i / 2] >> i % 2 * 16); };
    if (source_.element == Element::f32) {
#pragma unroll
      for (std::uint32_t i = 0; i < slice_size; ++i) logits[i] = float_of(words[i]);
    } else if (source_.element == Element::bf16) {
#pragma unroll
      for (std::uint32_t i = 0; i < slice_size; ++i) logits[i] = widen_bf16(half(i));
    } else {
#pragma unroll
      for (std::uint32_t i = 0; i < slice_size; ++i) logits[i] = __half2float(__ushort_as_half(half(i)));
    }
  }

  __device__ __noinline__ static Slice read_singly(const void* logits, Element element, Token vocab,
                                                   std::uint32_t group, std::uint32_t offset) {
    Slice slice{group, offset, {}};
    // One loop for each type, with no branch in it, so that its loads overlap.
    const auto read_as = [&](Element type) {
#pragma unroll
      for (std::uint32_t i = 0; i < slice_size; ++i) {
        const float logit = load_logit(logits, type, static_cast<std::size_t>(lesser(slice.token(i), vocab - 1)));
        slice.logits[i] = slice.token(i) < vocab ? logit : banned();
      }
    };
    if (element == Element::f32) read_as(Element::f32);
    if (element == Element::f16) read_as(Element::f16);
    if (element == Element::bf16) read_as(Element::bf16);
    if (element == Element::f64) read_as(Element::f64);
    return slice;
  }

  __device__ __noinline__ static Slice read_doubles(const uint4* vectors, std::uint32_t group, std::uint32_t offset) {
    double2 pairs[slice_size / 2];
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size / 2; ++i) pairs[i] = __ldg(reinterpret_cast<const double2*>(vectors) + i);
    Slice slice{group, offset, {}};
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i)
      slice.logits[i] = narrow(i % 2 == 0 ? pairs[i / 2].x : pairs[i / 2].y);
    return slice;
  }

  __device__ __noinline__ static Slice revised(const View& view, Slice slice) {
    if (view.finite_only || view.shifted) {
#pragma unroll
      for (float& logit : slice.logits) logit = view.present(logit);
    }
    if (view.edited) {
      const std::uint32_t* const words = view.overlay.touched + slice.group * group_words;
      const std::uint32_t touched = bits_at(slice.offset, [=](std::uint32_t word) { return words[word]; });
#pragma unroll
      for (std::uint32_t i = 0; i < slice_size; ++i) {
        if ((touched >> i & 1) != 0) slice.logits[i] = view.overlay.values[slice.token(i)];
      }
    }
    return slice;
  }

  Source source_;
  std::uint32_t width_;
  std::uint32_t offset_;
  bool bans_fills_ = false;
  const View* revisions_ = nullptr;
};

/// Groups that a warp has requested together.
template <int depth>
class InFlight {
 public:
  /// Requests the groups `group_at(i)` for i < depth. Those from `end` on do not exist.
  template <class GroupAt>
  __device__ InFlight(const Reader& reader, std::uint32_t end, GroupAt group_at) : end_(end) {
#pragma unroll
    for (std::uint32_t i = 0; i < depth; ++i) {
      groups_[i] = lesser(group_at(i), end);
      requests_[i] = reader.request(groups_[i]);
    }
  }

  /// Calls `fn(slice)` for each.
  template <class Fn>
  __device__ void receive(const Reader& reader, Fn fn) const {
#pragma unroll
    for (std::uint32_t i = 0; i < depth; ++i) {
      if (groups_[i] != end_) fn(reader.receive(groups_[i], requests_[i]));
    }
  }

 private:
  std::uint32_t end_;
  std::uint32_t groups_[depth];
  Reader::Request requests_[depth];
};

}}}
