// How a warp reads groups. Only the last lane of a misaligned row, and the one at the end of the vocabulary, read one
// element at a time. Nothing outside the row is read.
#pragma once

#include <cuda_fp16.h>

#include <bit>
#include <cstddef>
#include <cstdint>

#include "decant/core/assert.hpp"
#include "decant/cuda/read/marks.cuh"

namespace decant { inline namespace DECANT_ABI { namespace detail::device {

static_assert(std::endian::native == std::endian::little, "the host's data must have the device's byte order");

__device__ inline Slice read_doubles(const Source& source, Slice slice) {
  const auto* const logits = static_cast<const double*>(source.logits);
#pragma unroll 1
  for (std::uint32_t i = 0; i < slice_size; i += 2) {
    const Token first = lesser(slice.token(i), source.vocab - 1);
    const Token second = lesser(slice.token(i + 1), source.vocab - 1);
    const double2 pair = second == first + 1 ? __ldg(reinterpret_cast<const double2*>(logits + first))
                                             : double2{logits[first], logits[second]};
    slice.set(i, narrow(pair.x));
    slice.set(i + 1, narrow(pair.y));
  }
  return slice;
}

/// For the slices that vectors cannot read, and for f64.
__device__ __noinline__ inline Slice read_singly(const Source& source, std::uint32_t group, std::uint32_t offset) {
  Slice slice{group, offset, {}};
  // No branch parts the loads, so they overlap.
  const auto read_as = [&]<class Bits>(const Bits* logits, auto widen) {
    Bits bits[slice_size];
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) bits[i] = logits[lesser(slice.token(i), source.vocab - 1)];
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) slice.logits[i] = widen(bits[i]);
  };
  if (source.element == Element::f32) {
    read_as(static_cast<const float*>(source.logits), [](float logit) { return logit; });
  } else if (source.element == Element::f64) {
    slice = read_doubles(source, slice);
  } else {
    read_as(static_cast<const std::uint16_t*>(source.logits), [&](std::uint16_t bits) {
      return source.element == Element::bf16 ? widen_bf16(bits) : __half2float(__ushort_as_half(bits));
    });
  }
#pragma unroll
  for (std::uint32_t i = 0; i < slice_size; ++i)
    slice.logits[i] = slice.token(i) < source.vocab ? slice.logits[i] : banned();
  return slice;
}

/// What a reader shows.
enum class Shows : std::uint8_t {
  source,  ///< The logits as they arrive, fills included, under the mask.
  bounds,  ///< The view, though it may leave out layers that only lower logits.
  view,
};

/// Reads `depth` groups at a time, in two steps, so that a warp can work on some while others are on their way.
template <int depth, Shows shows>
class Reader {
 public:
  struct Request {
    std::uint32_t group;
    std::uint32_t marks;
    uint4 low;
    uint4 high;
  };

  struct Requests {
    Request of[depth];
  };

  /// The view must outlive the reader.
  __device__ Reader(const View& view, bool with_layers)
      : view_(view), element_(view.element), masked_(view.mask != nullptr) {
    if constexpr (shows != Shows::source) revisions_ = Revisions::of(view, with_layers);
    const auto width = static_cast<std::uint32_t>(size_of(element_));
    const auto address = reinterpret_cast<std::uintptr_t>(view.logits);
    DECANT_ASSERT(address % width == 0);
    offset_ = (static_cast<std::uint32_t>(-address % 16) >> lowest_bit(width)) + lane_in_warp() * slice_size;
    first_ = static_cast<const char*>(view.logits) + std::size_t{offset_} * width;
    group_bytes_ = group_size * width;

    // How many groups have a token at this offset.
    const auto groups_with = [&](std::uint32_t offset) {
      return (static_cast<std::uint32_t>(view.vocab) + group_size - 1 - offset) / group_size;
    };
    const bool wraps = offset_ + slice_size > group_size;
    whole_end_ = wraps || element_ == Element::f64 ? 0 : groups_with(offset_ + slice_size - 1);
    end_ = groups_with(wraps ? 0 : offset_);
    blank_ = element_ == Element::f16 ? 0xfc00fc00 : element_ == Element::bf16 ? 0xff80ff80 : banned_bits;
    if (masked_ || revisions_.any()) {
      const std::uint32_t word = lane_in_warp() % group_words;
      marks_ = Marks::words_of(view, revisions_);
      marks_end_ = marks_ == nullptr ? 0 : groups_with(word * 32);
      marks_ += marks_ == nullptr ? 0 : word;
    }
  }

  /// Requests the groups `group_at(i)`. One past the row's end reads as banned.
  template <class GroupAt>
  __device__ Requests request(GroupAt group_at) const {
    Requests requests;
#pragma unroll
    for (std::uint32_t i = 0; i < depth; ++i) {
      const uint4 blank{blank_, blank_, blank_, blank_};
      Request& request = requests.of[i] = {group_at(i), 0, blank, blank};
      const auto* const vectors = reinterpret_cast<const uint4*>(first_ + std::size_t{request.group} * group_bytes_);
      if (request.group < whole_end_) request.low = __ldg(vectors);
      if (request.group < whole_end_ && element_ == Element::f32) request.high = __ldg(vectors + 1);
      // These may be an edit's work, so they do not go through the read-only cache.
      if (request.group < marks_end_) request.marks = marks_[std::size_t{request.group} * group_words];
    }
    return requests;
  }

  /// Calls `fn(slice)` with what it shows. A whole warp calls this together.
  /// Each stage treats all the groups, so that no branch parts their arithmetic.
  template <class Fn>
  __device__ void receive(const Requests& requests, Fn fn) const {
    Slice slices[depth];
    const auto each = [&](auto stage) {
#pragma unroll
      for (int i = 0; i < depth; ++i) stage(slices[i], requests.of[i]);
    };
    const auto is_ragged = [&](const Request& request) { return request.group >= whole_end_ && request.group < end_; };
    bool ragged = false;
    each([&](Slice& slice, const Request& request) {
      slice = unpacked(request, [](const std::uint32_t* words, std::uint32_t i) { return float_of(words[i]); });
      ragged |= is_ragged(request);
    });
    if (element_ == Element::bf16) {
      each([&](Slice& slice, const Request& request) {
        slice =
            unpacked(request, [](const std::uint32_t* words, std::uint32_t i) { return widen_bf16(half(words, i)); });
      });
    }
    if (element_ == Element::f16) [[unlikely]] {
      each([&](Slice& slice, const Request& request) {
        slice = unpacked(request, [](const std::uint32_t* words, std::uint32_t i) {
          return __half2float(__ushort_as_half(half(words, i)));
        });
      });
    }
    if (ragged) [[unlikely]] {
      each([&](Slice& slice, const Request& request) {
        if (is_ragged(request)) slice = read_singly(view_, request.group, offset_);
      });
    }
    if constexpr (shows != Shows::source) each([](Slice& slice, const Request& /*request*/) { ban_fills(slice); });
    if (masked_ || revisions_.any()) [[unlikely]] {
      if (revisions_.any()) {
        each([&](Slice& slice, const Request& request) {
          if (revisions_.are_general() || Marks(request.marks).any_edit())
            slice = revised(view_, revisions_, slice, Marks(request.marks));
        });
      }
      if (masked_) {
        each([](Slice& slice, const Request& request) { slice.keep(Marks(request.marks).of(Marks::allowed, slice)); });
      }
    }
    each([&](const Slice& slice, const Request& /*request*/) { fn(slice); });
  }

 private:
  __device__ static std::uint16_t half(const std::uint32_t* words, std::uint32_t i) {
    return static_cast<std::uint16_t>(words[i / 2] >> i % 2 * 16);
  }

  template <class LogitAt>
  __device__ Slice unpacked(const Request& request, LogitAt logit_at) const {
    const std::uint32_t words[] = {request.low.x,  request.low.y,  request.low.z,  request.low.w,
                                   request.high.x, request.high.y, request.high.z, request.high.w};
    Slice slice{request.group, offset_, {}};
#pragma unroll
    for (std::uint32_t i = 0; i < slice_size; ++i) slice.logits[i] = logit_at(words, i);
    return slice;
  }

  const View& view_;
  Element element_;
  bool masked_;
  Revisions revisions_;
  std::uint32_t offset_;
  const char* first_;  // This lane's slice of group 0.
  std::uint32_t group_bytes_;
  std::uint32_t whole_end_;  // In the groups before this, vectors can read the slice.
  std::uint32_t end_;        // From this group on, the slice has no token.
  std::uint32_t blank_;      // A word of banned logits.
  const std::uint32_t* marks_ = nullptr;
  std::uint32_t marks_end_ = 0;
};

}}}
