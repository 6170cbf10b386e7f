// How `generate` and `speculate` hand over an output while it grows.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <type_traits>
#include <utility>

#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A token that is final.
struct Streamed {
  std::int32_t prompt = 0;
  std::int32_t completion = 0;
  Token token = 0;
};

/// Text that is final, and not empty. The view lasts until the callback returns.
struct StreamedText {
  std::int32_t prompt = 0;
  std::int32_t completion = 0;
  std::string_view text{};
};

/// A callback's answer. What it ends has the stop reason `cancelled`.
enum class Flow : std::int32_t { go_on, end_completion, end_call };

namespace detail {

// A number is no answer, since the 0 with which a C function reports success would end the call.
template <class Result>
concept Answer = std::is_void_v<Result> || std::same_as<Result, Flow> || std::same_as<Result, bool> ||
    (!std::is_scalar_v<Result> && std::convertible_to<Result, bool>);

template <class F, class Event>
concept Answers = Answer<std::remove_cvref_t<std::invoke_result_t<F&, const Event&>>>;

// Spelled as a trailing requires-clause, this sends Clang 14 into endless recursion on a copy.
template <class F, class Event, class Other>
concept CallbackOtherThan = !std::same_as<F, Other> && Answers<F, Event>;

template <class F, class Event>
concept OtherFunction = (std::is_function_v<std::remove_pointer_t<F>> || requires { &F::operator(); }) &&
                        !Answers<F, Event>;

}

/// Holds any function of an `Event`, or none. The function may return a `Flow`; or a `bool`, where false ends the call;
/// or nothing.
template <class Event>
class Callback {
 public:
  Callback() = default;
  Callback(std::nullptr_t /*none*/) {}

  template <detail::CallbackOtherThan<Event, Callback> F>
  Callback(F function) {
    using Result = std::remove_cvref_t<std::invoke_result_t<F&, const Event&>>;
    std::function<Result(const Event&)> held(std::move(function));
    if (!held) return;
    held_ = [held = std::move(held)](const Event& event) {
      if constexpr (std::is_void_v<Result>) {
        held(event);
        return Flow::go_on;
      } else if constexpr (std::same_as<Result, Flow>) {
        return held(event);
      } else {
        return held(event) ? Flow::go_on : Flow::end_call;
      }
    };
  }

  template <detail::OtherFunction<Event> F>
  Callback(F /*function*/) {
    static_assert(detail::Answers<F, Event>,
                  "on_token must take a const Streamed&, and on_text a const StreamedText&; either must return "
                  "nothing, a bool or a Flow");
  }

  explicit operator bool() const { return static_cast<bool>(held_); }
  bool operator==(std::nullptr_t /*none*/) const { return !held_; }

  /// An empty one goes on.
  Flow operator()(const Event& event) const { return held_ ? held_(event) : Flow::go_on; }

 private:
  std::function<Flow(const Event&)> held_;
};

using TokenCallback = Callback<Streamed>;
using TextCallback = Callback<StreamedText>;

}}
