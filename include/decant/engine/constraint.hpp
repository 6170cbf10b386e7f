#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "decant/core/error.hpp"
#include "decant/core/span.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A user's rule for which tokens may come next. It runs on the host, sees the output alone, and forks by being copied.
///
/// `allow` sets the bits of the allowed tokens in one cleared row of a `Bitmask`. `advance` takes the next token, and
/// `rewind` takes back so many. If one of them throws, it must leave the constraint as it was.
template <class C>
concept Constraint = std::copy_constructible<C> &&
    requires(C& constraint, Span<std::int32_t> mask, Token token, std::size_t count) {
  constraint.allow(mask);
  constraint.advance(token);
  constraint.rewind(count);
};

namespace detail {

// Spelled as a trailing requires-clause, this sends Clang 14 into endless recursion on a copy.
template <class C, class Other>
concept ConstraintOtherThan = !std::same_as<C, Other> && Constraint<C>;

}

/// Holds any `Constraint` by value, or none.
class AnyConstraint {
 public:
  AnyConstraint() = default;

  template <detail::ConstraintOtherThan<AnyConstraint> C>
  AnyConstraint(C constraint) : held_(std::make_unique<Holder<C>>(std::move(constraint))), given_(true) {}

  AnyConstraint(const AnyConstraint& other) : held_(other ? other.held().clone() : nullptr), given_(other.given_) {}
  AnyConstraint(AnyConstraint&&) noexcept = default;
  AnyConstraint& operator=(const AnyConstraint& other) { return *this = AnyConstraint(other); }
  AnyConstraint& operator=(AnyConstraint&&) noexcept = default;
  ~AnyConstraint() = default;

  /// Throws if the constraint has been moved out, which must not pass for there being none.
  explicit operator bool() const {
    if (given_) held();
    return given_;
  }

  void allow(Span<std::int32_t> mask) { held().allow(mask); }
  void advance(Token token) { held().advance(token); }
  void rewind(std::size_t count) { held().rewind(count); }

 private:
  struct Interface {
    virtual ~Interface() = default;
    virtual std::unique_ptr<Interface> clone() const = 0;
    virtual void allow(Span<std::int32_t> mask) = 0;
    virtual void advance(Token token) = 0;
    virtual void rewind(std::size_t count) = 0;
  };

  template <class C>
  struct Holder final : Interface {
    explicit Holder(C value) : constraint(std::move(value)) {}
    std::unique_ptr<Interface> clone() const override { return std::make_unique<Holder>(constraint); }
    void allow(Span<std::int32_t> mask) override { constraint.allow(mask); }
    void advance(Token token) override { constraint.advance(token); }
    void rewind(std::size_t count) override { constraint.rewind(count); }

    C constraint;
  };

  Interface& held() const {
    if (!held_) detail::raise(Error(ErrorCode::invalid_state, "this AnyConstraint is empty, or has been moved from"));
    return *held_;
  }

  std::unique_ptr<Interface> held_;
  bool given_ = false;  // It stays set in the source of a move.
};

}}
