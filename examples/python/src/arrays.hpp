// Python's arrays as decant's views, by way of DLPack.
#pragma once

#include <nanobind/ndarray.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "decant/core/bitmask.hpp"
#include "decant/core/logits.hpp"
#include "module.hpp"

namespace binding {

/// Whose arrays a call gives back. `other` has only `__dlpack__`.
enum class Library { numpy, torch, other };

/// A `cudaStream_t`.
using Stream = std::uintptr_t;

/// Where work runs.
struct Place {
  static constexpr int host = -1;

  int device = host;
  Stream stream = 0;

  /// From a name such as "cuda:1", or a `torch.device`. Without a stream it takes PyTorch's current one, if any.
  static Place named(nb::handle device, std::optional<Stream> stream);

  bool operator==(const Place&) const = default;
};

/// The arrays of one call, which it keeps alive. They must all lie where its logits do, and none is copied.
class Arrays {
 public:
  /// The logits may have up to so many dimensions. The work runs on `stream`, or else on the current one of their
  /// library.
  Arrays(nb::handle logits, std::size_t dimensions, std::optional<Stream> stream);

  /// For an object that works in one place.
  Arrays(nb::handle logits, std::size_t dimensions, const Place& home);

  const decant::Logits& logits() const { return logits_; }
  std::size_t dimensions() const { return first_.ndim(); }
  std::int64_t extent(std::size_t dimension) const { return first_.shape_ptr()[dimension]; }
  const Place& place() const { return place_; }
  Library library() const { return library_; }

  // `None` gives nothing in each of these.
  decant::Bitmask mask(nb::handle given);
  std::optional<decant::Logits> more_logits(const char* name, nb::handle given);
  decant::Span<const float> floats(const char* name, nb::handle given);
  decant::Span<std::int32_t> integers(const char* name, nb::handle given, bool written = false);

  /// Of the array that was read last.
  std::vector<std::int64_t> last_shape() const;

  /// Refuses that array if it has so many dimensions and another first one, as it has if its axes are swapped.
  void check_last(const char* name, std::size_t dimensions, std::int64_t first, const char* each) const;

 private:
  using View = nb::ndarray<nb::ro>;

  const View& read(const char* name, nb::handle given, bool written = false);

  View first_;
  Library library_;
  Place place_;
  decant::Logits logits_;
  std::vector<View> others_;
};

/// An int, or anything that stands for one.
std::int64_t integer_of(const char* name, nb::handle given);

/// A copy in the host's memory of a sequence or an array of ints. `None` is empty.
std::vector<std::int32_t> list_of(const char* name, nb::handle given);
std::vector<std::vector<std::int32_t>> lists_of(const char* name, nb::handle given);

/// An array of that library over memory that `owner` keeps. Its strides count elements.
nb::object array_over(void* data, nb::dlpack::dtype type, decant::Span<const std::size_t> shape,
                      const std::int64_t* strides, nb::handle owner, const Place& place, Library library);

}
