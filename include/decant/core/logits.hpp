#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "decant/core/checks.hpp"
#include "decant/core/element.hpp"
#include "decant/core/limits.hpp"
#include "decant/core/span.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A contiguous range of f32, f16, bf16 or f64.
template <class Range>
concept LogitRange = detail::Contiguous<Range> && Logit<detail::RangeElement<Range>>;

namespace detail {

template <class T>
concept NotLogits = !LogitRange<T> && !(std::is_pointer_v<T> && Logit<std::remove_pointer_t<T>>);

}

/// A read-only view of `rows` rows of `vocab` logits, whose starts lie `stride` elements apart.
class Logits {
 public:
  constexpr Logits() = default;

  /// For an element type that is known only at run time.
  constexpr Logits(const void* data, Element element, Count rows, Count vocab, std::optional<Count> stride = {})
      : data_(data), rows_(rows), vocab_(vocab), stride_(stride.value_or(vocab)), element_(element) {}

  template <class Pointer>
  constexpr Logits(const Pointer& data, Count rows, Count vocab, std::optional<Count> stride = {}) requires
      std::is_pointer_v<Pointer> && Logit<std::remove_pointer_t<Pointer>>
      : Logits(data, ElementOf<std::remove_cv_t<std::remove_pointer_t<Pointer>>>::value, rows, vocab, stride) {}

  /// Every call that takes this view checks the shape against the range's size.
  template <LogitRange Range>
  constexpr Logits(Range&& range, Count rows, Count vocab, std::optional<Count> stride = {})
      : Logits(detail::raw_pointer(std::data(range)), rows, vocab, stride) {
    detail::refuse_temporary<Range>();
    extent_ = Count(std::size(range));
  }

  template <detail::NotLogits Data>
  Logits(const Data&, Count, Count, std::optional<Count> = {}) = delete;  // logits are f32, f16, bf16 or f64

  /// One row.
  template <LogitRange Range>
  constexpr Logits(Range&& range)  // NOLINT(bugprone-forwarding-reference-overload): a Logits is no range
      : Logits(range, 1, std::size(range)) {
    detail::refuse_temporary<Range>();
  }

  DECANT_HOST_DEVICE constexpr const void* data() const { return data_; }
  DECANT_HOST_DEVICE constexpr Element element() const { return element_; }
  DECANT_HOST_DEVICE constexpr std::int64_t rows() const { return rows_; }
  DECANT_HOST_DEVICE constexpr std::int64_t vocab() const { return vocab_; }
  DECANT_HOST_DEVICE constexpr std::int64_t stride() const { return stride_; }

  /// The address of a row's first logit.
  DECANT_HOST_DEVICE const void* row(std::int64_t index) const {
    return static_cast<const char*>(data_) + static_cast<std::size_t>(index * stride_) * detail::size_of(element_);
  }

  [[nodiscard]] friend std::optional<Error> validate(const Logits& logits) {
    constexpr ErrorCode shape = ErrorCode::invalid_shape;
    const std::int64_t rows = logits.rows_;
    const std::int64_t stride = logits.stride_;
    const std::int64_t extent = logits.extent_;
    detail::Checks checks;
    checks.within("logits: vocab", logits.vocab_, 1, limits::vocab, shape)
        .within("logits: rows", rows, 1, limits::rows, shape)
        .stride("logits: stride", stride, logits.vocab_)
        .within("logits: element", static_cast<int>(logits.element_), 0, static_cast<int>(Element::f64), shape)
        .that(logits.data_ != nullptr, shape, "logits: the pointer is null")
        .that((reinterpret_cast<std::uintptr_t>(logits.data_) & (detail::size_of(logits.element_) - 1)) == 0, shape,
              "logits: the pointer is not aligned to its element type");
    if (checks.passed() && extent >= 0) {
      checks.that((rows - 1) * stride + logits.vocab_ <= extent && extent <= rows * stride, shape, "logits has ",
                  extent, " elements, which is not ", rows, " rows of ", logits.vocab_, " with a stride of ", stride);
    }
    return checks.error();
  }

 private:
  const void* data_ = nullptr;
  std::int64_t rows_ = 0;
  std::int64_t vocab_ = 0;
  std::int64_t stride_ = 0;
  std::int64_t extent_ = -1;  // The range's size, if the view was made from one.
  Element element_ = Element::f32;
};

[[nodiscard]] std::optional<Error> validate(const Logits& logits);

}}
