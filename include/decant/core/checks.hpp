// Validation that keeps the first fault, and builds a message only when there is one.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "decant/core/error.hpp"
#include "decant/core/integers.hpp"
#include "decant/core/numerics/floats.hpp"
#include "decant/core/words.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

template <class... Parts>
[[noreturn]] void raise(ErrorCode code, const Parts&... parts) {
  raise(Error(code, concat(parts...)));
}

inline Error moved_from(std::string_view type) {
  return {ErrorCode::invalid_state, concat("this ", type, " has been moved from")};
}

class Checks {
 public:
  template <class... Parts>
  Checks& that(bool holds, ErrorCode code, const Parts&... message) {
    if (!holds) [[unlikely]] {
      fail(code, {message...});
    }
    return *this;
  }

  DECANT_OUTLINE Checks& also(std::optional<Error> error) {
    if (error && !error_) error_ = std::move(error);
    return *this;
  }

  DECANT_OUTLINE Checks& within(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high,
                                ErrorCode code = ErrorCode::invalid_option) {
    return that(low <= value && value <= high, code, name, " is ", value, "; it must lie in [", low, ", ", high, "]");
  }

  DECANT_OUTLINE Checks& at_least(std::string_view name, std::int64_t value, std::int64_t low) {
    return that(low <= value, ErrorCode::invalid_option, name, " is ", value, "; it must be at least ", low);
  }

  Checks& finite(std::string_view name, float value) { return real(name, value, true, "be finite"); }

  Checks& positive(std::string_view name, float value) {
    return real(name, value, flush(value) > 0, "be finite and above 0");
  }

  Checks& non_negative(std::string_view name, float value) {
    return real(name, value, flush(value) >= 0, "be finite and at least 0");
  }

  Checks& fraction(std::string_view name, float value) {
    return real(name, value, flush(value) >= 0 && value <= 1, "lie in [0, 1]");
  }

  Checks& positive_fraction(std::string_view name, float value) {
    return real(name, value, flush(value) > 0 && value <= 1, "lie in (0, 1]");
  }

  /// `holds` may be anything for a NaN, as it is under -ffast-math.
  DECANT_OUTLINE Checks& real(std::string_view name, float value, bool holds, std::string_view rule) {
    return that(is_finite(value) && holds, ErrorCode::invalid_option, name, " is ", value, "; it must ", rule);
  }

  DECANT_OUTLINE Checks& size(std::string_view name, std::size_t size, std::size_t expected) {
    return that(size == expected, ErrorCode::invalid_shape, name, " has ", size, " elements; it must have ", expected);
  }

  Checks& size_or_empty(std::string_view name, std::size_t count, std::size_t expected) {
    return count == 0 ? *this : size(name, count, expected);
  }

  Checks& seed(Seed seed) {
    return that(!seed.means_any(), ErrorCode::invalid_option,
                "seed is -1, which asks other engines for any seed; pick one yourself, as with std::random_device");
  }

  Checks& stream(std::int64_t value) { return within("stream", value, 0, UINT32_MAX); }

  /// The distance between the starts of rows of `length` elements.
  Checks& stride(std::string_view name, std::int64_t value, std::int64_t length) {
    return within(name, value, length, std::int64_t{1} << 40, ErrorCode::invalid_shape);
  }

  Checks& position(Position position) {
    return at_least("position", position.negative() ? static_cast<std::int64_t>(std::uint64_t{position}) : 0, 0);
  }

  bool passed() const { return !error_; }
  DECANT_OUTLINE std::optional<Error> error() { return std::move(error_); }
  void raise() const { raise_if(error_); }

 private:
  DECANT_OUTLINE void fail(ErrorCode code, std::initializer_list<Word> message) {
    if (!error_) error_.emplace(code, join(message));
  }

  std::optional<Error> error_;
};

}}}
