#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>

#include "decant/core/config.hpp"

namespace decant { inline namespace DECANT_ABI {

enum class ErrorCode {
  invalid_option,  ///< A value outside its range.
  invalid_shape,   ///< Sizes that do not match, or a pointer that the back end cannot read.
  invalid_text,    ///< A line or a file that does not parse.
  invalid_state,   ///< A full batch, a released slot, a rewind past the start.
  invalid_logit,   ///< From calls that return no status: see `Status::invalid_logit`.
  no_candidate,    ///< Likewise: see `Status::no_candidate`.
  unsupported,     ///< Something that this call, model or machine cannot do.
  model,           ///< A model failed, or broke its contract.
  device,          ///< CUDA failed.
  communicator,    ///< That of a `Sharded` failed.
};

/// What decant throws. Without exceptions it prints the message and aborts: call `validate` first.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

  ErrorCode code() const noexcept { return code_; }

 private:
  ErrorCode code_;
};

namespace detail {

[[noreturn]] inline void raise(const Error& error) {
#if DECANT_EXCEPTIONS
  throw error;
#else
  std::fprintf(stderr, "decant: %s\n", error.what());
  std::abort();
#endif
}

inline void raise_if(const std::optional<Error>& error) {
  if (error) raise(*error);
}

}
}}
