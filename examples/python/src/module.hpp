// What all parts of the module share.
#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>
#include <optional>

#include "decant/core/checks.hpp"
#include "decant/engine/request.hpp"

namespace binding {

namespace nb = nanobind;
using namespace nb::literals;
using decant::ErrorCode;
using decant::Token;

void bind_batch(nb::module_& core);
void bind_beams(nb::module_& core);
void bind_config(nb::module_& core);
void bind_request(nb::module_& core);
void bind_results(nb::module_& core);
void bind_sample(nb::module_& core);
void bind_score(nb::module_& core);
void bind_text_stream(nb::module_& core);

template <class... Parts>
[[noreturn]] void refuse(ErrorCode code, const Parts&... parts) {
  throw decant::Error(code, decant::detail::concat(parts...));
}

/// A `TypeError`.
[[noreturn]] void refuse_type(const char* name, nb::handle given, const char* wanted);

/// An argument that is a `Request` or its line.
class RequestArgument {
 public:
  explicit RequestArgument(nb::handle given);

  const decant::Request& operator*() const { return parsed_ ? *parsed_ : *held_; }
  const decant::Request* operator->() const { return &**this; }

 private:
  const decant::Request* held_ = nullptr;
  std::optional<decant::Request> parsed_;
};

}
